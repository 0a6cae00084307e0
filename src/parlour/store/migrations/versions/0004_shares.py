"""Who stored what, and the compact form of finished games. What is already stored belongs to no address."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table in ("tables", "packs", "belongings", "simulations", "push_subscriptions"):
        op.add_column(table, sa.Column("address", sa.String, nullable=False, server_default=""))
    for table in ("packs", "belongings", "simulations", "push_subscriptions"):
        op.create_index(f"ix_{table}_address", table, ["address"])
    op.add_column("tables", sa.Column("size", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("played", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("tables", sa.Column("archived", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        "UPDATE tables SET size = length(head)"
        " + (SELECT coalesce(sum(length(content)), 0) FROM entries WHERE table_id = tables.id)"
    )
    op.create_index("ix_tables_shares", "tables", ["address", "open", "size"])
    op.create_index("ix_tables_archived", "tables", ["archived", "open"])
    op.create_table(
        "archives",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("first", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
