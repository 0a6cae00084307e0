"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def column(name: str, kind: Any, *more: Any, **flags: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **flags)


def table_id(**flags: Any) -> sa.Column[Any]:
    return column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), **flags)


def upgrade() -> None:
    op.create_table("packs", column("digest", sa.String, primary_key=True), column("content", sa.LargeBinary))
    op.create_table(
        "tables",
        column("id", sa.String, primary_key=True),
        column("version", sa.Integer),
        column("pack", sa.String, sa.ForeignKey("packs.digest"), index=True),
        column("head", sa.Text),
        column("open", sa.Boolean),
        sa.Column("due_at", sa.Double, index=True),
        column("updated_at", sa.Double),
        sa.Column("review", sa.LargeBinary),
    )
    op.create_table(
        "entries",
        table_id(primary_key=True),
        column("number", sa.Integer, primary_key=True, autoincrement=False),
        column("content", sa.LargeBinary),
    )
    op.create_table(
        "members", table_id(primary_key=True), column("visitor", sa.String, primary_key=True, index=True)
    )
    op.create_table(
        "messages",
        column("id", sa.Integer, primary_key=True),
        table_id(index=True),
        column("seat", sa.Integer),
        column("text", sa.Text),
    )
    op.create_table(
        "presence",
        column("id", sa.String, primary_key=True),
        table_id(index=True),
        column("visitor", sa.String),
        column("server", sa.String),
        column("seen_at", sa.Double),
    )
    op.create_table(
        "belongings",
        column("id", sa.String, primary_key=True),
        column("owner", sa.String, index=True),
        column("kind", sa.String),
        column("game", sa.String),
        column("name", sa.String),
        column("shared", sa.Boolean),
        column("content", sa.LargeBinary),
        column("updated_at", sa.Double),
    )
    op.create_table(
        "simulations",
        column("id", sa.String, primary_key=True),
        column("owner", sa.String, index=True),
        column("game", sa.String),
        sa.Column("pack", sa.String, sa.ForeignKey("belongings.id", ondelete="CASCADE"), index=True),
        column("title", sa.Text),
        column("planned", sa.Integer),
        column("played", sa.Integer),
        column("status", sa.String, index=True),
        column("summary", sa.Text),
        column("started_at", sa.Double),
        column("seen_at", sa.Double),
        sa.Column("report", sa.LargeBinary),
    )
