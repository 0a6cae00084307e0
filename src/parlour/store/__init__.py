"""What a server keeps, in SQLite or PostgreSQL. It knows rows and transactions, and nothing of play."""

from parlour.store.database import Database, StoreUnavailable
from parlour.store.saved_items import SavedItem, SavedItems
from parlour.store.tables import Outdated, StoredTable, Tables
from parlour.store.talk import Message, Talk

__all__ = [
    "Database",
    "Message",
    "Outdated",
    "SavedItem",
    "SavedItems",
    "StoreUnavailable",
    "StoredTable",
    "Tables",
    "Talk",
]
