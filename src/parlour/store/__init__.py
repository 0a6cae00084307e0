"""What a server keeps, in SQLite or PostgreSQL. It knows rows and transactions, and nothing of play."""

from parlour.store.belongings import Belonging, Belongings
from parlour.store.database import Database, StoreUnavailable
from parlour.store.tables import Outdated, StoredTable, Tables
from parlour.store.talk import Message, Talk

__all__ = [
    "Belonging",
    "Belongings",
    "Database",
    "Message",
    "Outdated",
    "StoreUnavailable",
    "StoredTable",
    "Tables",
    "Talk",
]
