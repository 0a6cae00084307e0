"""Versions, playtests, co-designers and private keys. Every pack that is there becomes its version 1."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def required(name: str, kind: Any, *more: Any, **how: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **how)


def address() -> sa.Column[str]:
    return required("address", sa.String, server_default="", index=True)


def of_pack(name: str = "pack", **how: Any) -> sa.Column[str]:
    return required(name, sa.String, sa.ForeignKey("belongings.id", ondelete="CASCADE"), **how)


def of_version(primary_key: bool = False) -> list[Any]:
    return [
        required("pack", sa.String, primary_key=primary_key, index=not primary_key),
        required("version", sa.Integer, primary_key=primary_key, autoincrement=False),
        sa.ForeignKeyConstraint(
            ["pack", "version"], ["pack_versions.pack", "pack_versions.number"], ondelete="CASCADE"
        ),
    ]


def upgrade() -> None:
    add_versions()
    add_playtests()
    add_people()


def add_versions() -> None:
    op.add_column("belongings", required("version", sa.Integer, server_default="1"))
    op.add_column("belongings", sa.Column("editor", sa.String))
    op.add_column("simulations", sa.Column("version", sa.Integer))
    op.create_table(
        "pack_versions",
        of_pack(primary_key=True),
        required("number", sa.Integer, primary_key=True, autoincrement=False),
        required("note", sa.Text),
        required("summary", sa.Text),
        required("author", sa.String),
        required("made_at", sa.Double),
        sa.Column("playable", sa.Boolean),
        sa.Column("whole", sa.Boolean),
        sa.Column("content", sa.LargeBinary),
        address(),
    )
    op.execute(
        "INSERT INTO pack_versions (pack, number, note, summary, author, made_at, address) "
        "SELECT id, 1, '', '', '', updated_at, address FROM belongings WHERE kind = 'pack'"
    )
    op.create_table(
        "version_pictures",
        of_pack("holder", primary_key=True),
        required("link", sa.String, sa.ForeignKey("picture_links.name"), primary_key=True, index=True),
        required("first", sa.Integer),
        required("last", sa.Integer),
        sqlite_with_rowid=False,
    )


def add_playtests() -> None:
    op.create_table(
        "playtests",
        required("id", sa.String, primary_key=True),
        required("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), unique=True),
        *of_version(),
        sa.Column("outcome", sa.LargeBinary),
        address(),
    )
    op.create_table(
        "comments",
        required("id", sa.String, primary_key=True),
        *of_version(),
        sa.Column("playtest", sa.String, sa.ForeignKey("playtests.id", ondelete="SET NULL"), index=True),
        required("visitor", sa.String, index=True),
        required("name", sa.String),
        required("piece_table", sa.String),
        required("piece", sa.Text),
        required("text", sa.Text),
        required("done", sa.Boolean),
        required("made_at", sa.Double),
        required("size", sa.Integer),
        address(),
    )
    op.create_table(
        "bot_games",
        *of_version(primary_key=True),
        required("setting", sa.String, primary_key=True),
        required("content", sa.LargeBinary),
        address(),
    )


def add_people() -> None:
    op.create_table(
        "co_designers",
        required("id", sa.String, primary_key=True),
        of_pack(index=True),
        required("name", sa.String),
        sa.Column("invitation", sa.String, unique=True),
        sa.Column("visitor", sa.String, index=True),
        required("invited_from", sa.String),
        address(),
    )
    op.create_table(
        "private_keys",
        required("visitor", sa.String, primary_key=True),
        required("digest", sa.String, unique=True),
    )
    op.create_table(
        "devices",
        required("id", sa.String, primary_key=True),
        required("visitor", sa.String, index=True),
        sa.Column("former", sa.String, index=True),
        sa.Column("sealed_key", sa.LargeBinary),
        address(),
    )
    op.add_column("push_subscriptions", required("device", sa.String, server_default=""))
    op.execute("UPDATE push_subscriptions SET device = visitor")
    op.create_index("ix_push_subscriptions_device", "push_subscriptions", ["device"])
