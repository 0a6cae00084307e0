"""The database as it is today. A change here needs a migration, and a test checks that they agree.

A device is the hash of a browser's cookie. A visitor is the same, unless `devices` says otherwise.
An address is the hash of a network address.
Times are seconds since the epoch.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()


def table_id(primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String, owner, nullable=False, primary_key=primary_key, index=not primary_key)


def address(index: bool = True) -> Column[str]:
    """Whose share a row counts towards. It is empty for nobody's."""
    return Column("address", String, nullable=False, server_default="", index=index)


packs = Table(
    "packs",
    metadata,
    Column("digest", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
    address(),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("pack", String, ForeignKey("packs.digest"), nullable=False, index=True),
    Column("head", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("due_at", Double, index=True),
    Column("updated_at", Double, nullable=False),
    Column("review", LargeBinary),
    address(index=False),
    Column("size", BigInteger, nullable=False, server_default="0"),
    Column("played", Boolean, nullable=False, server_default=true()),
    Column("archived", Boolean, nullable=False, server_default=false()),
    Index("ix_tables_shares", "address", "open", "size"),
    Index("ix_tables_archived", "archived", "open"),
)

entries = Table(
    "entries",
    metadata,
    table_id(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)

archives = Table(
    "archives",
    metadata,
    table_id(primary_key=True),
    Column("first", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)

members = Table(
    "members",
    metadata,
    table_id(primary_key=True),
    Column("visitor", String, primary_key=True, index=True),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Integer, primary_key=True),
    table_id(),
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("id", String, primary_key=True),
    table_id(),
    Column("visitor", String, nullable=False),
    Column("server", String, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("looking", Boolean, nullable=False, server_default=true()),
)

replies = Table(
    "replies",
    metadata,
    # SQLite numbers only an INTEGER by itself, and gives that 64 bits.
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("request", String, nullable=False, unique=True),
    Column("claimed_at", Double, nullable=False, index=True),
    Column("reply", LargeBinary),
)

saved_items = Table(
    "belongings",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("game", String, nullable=False),
    Column("name", String, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("updated_at", Double, nullable=False),
    address(),
    Column("version", Integer, nullable=False, server_default="1"),
    # The visitor whose edits still go into that version. Without one, the next edit begins another.
    Column("editor", String),
)


def pack_id(primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("belongings.id", ondelete="CASCADE")
    return Column("pack", String, owner, nullable=False, primary_key=primary_key, index=not primary_key)


pack_versions = Table(
    "pack_versions",
    metadata,
    pack_id(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("note", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("author", String, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("playable", Boolean),
    # The newest has neither of these two, since its content is the pack's own.
    Column("whole", Boolean),
    Column("content", LargeBinary),
    address(),
)


def of_version(primary_key: bool = False) -> tuple[Column[str], Column[int], ForeignKeyConstraint]:
    return (
        Column("pack", String, nullable=False, primary_key=primary_key, index=not primary_key),
        Column("version", Integer, nullable=False, primary_key=primary_key, autoincrement=False),
        ForeignKeyConstraint(
            ["pack", "version"], ["pack_versions.pack", "pack_versions.number"], ondelete="CASCADE"
        ),
    )


playtests = Table(
    "playtests",
    metadata,
    Column("id", String, primary_key=True),
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, unique=True),
    *of_version(),
    Column("outcome", LargeBinary),
    address(),
)

comments = Table(
    "comments",
    metadata,
    Column("id", String, primary_key=True),
    *of_version(),
    Column("playtest", String, ForeignKey("playtests.id", ondelete="SET NULL"), index=True),
    Column("visitor", String, nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("piece_table", String, nullable=False),
    Column("piece", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("done", Boolean, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("size", Integer, nullable=False),
    address(),
)

bot_games = Table(
    "bot_games",
    metadata,
    *of_version(primary_key=True),
    Column("setting", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
    address(),
)

co_designers = Table(
    "co_designers",
    metadata,
    Column("id", String, primary_key=True),
    pack_id(),
    Column("name", String, nullable=False),
    # A row has the hash of its invitation until somebody takes that up, and then their visitor.
    Column("invitation", String, unique=True),
    Column("visitor", String, index=True),
    Column("invited_from", String, nullable=False),
    address(),
)

private_keys = Table(
    "private_keys",
    metadata,
    Column("visitor", String, primary_key=True),
    Column("digest", String, nullable=False, unique=True),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String, primary_key=True),
    Column("visitor", String, nullable=False, index=True),
    # The visitor whose things it has set aside, and goes back to.
    Column("former", String, index=True),
    Column("sealed_key", LargeBinary),
    address(),
)

pictures = Table(
    "pictures",
    metadata,
    Column("digest", String, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

picture_links = Table(
    "picture_links",
    metadata,
    Column("name", String, primary_key=True),
    Column("digest", String, ForeignKey("pictures.digest"), nullable=False, index=True),
    Column("size", Integer, nullable=False),
    sqlite_with_rowid=False,
)


def picture_uses(name: str, holder: str) -> Table:
    return Table(
        name,
        metadata,
        Column("holder", String, ForeignKey(holder, ondelete="CASCADE"), primary_key=True),
        Column("link", String, ForeignKey("picture_links.name"), primary_key=True, index=True),
        sqlite_with_rowid=False,
    )


item_pictures = picture_uses("item_pictures", "belongings.id")
pack_pictures = picture_uses("pack_pictures", "packs.digest")

# The links of a pack's earlier versions, each with the first and the last that has it.
version_pictures = picture_uses("version_pictures", "belongings.id")
version_pictures.append_column(Column("first", Integer, nullable=False))
version_pictures.append_column(Column("last", Integer, nullable=False))

simulations = Table(
    "simulations",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False, index=True),
    Column("game", String, nullable=False),
    Column("pack", String, ForeignKey("belongings.id", ondelete="CASCADE"), index=True),
    Column("title", Text, nullable=False),
    Column("planned", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("status", String, nullable=False, index=True),
    Column("summary", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("report", LargeBinary),
    address(),
    Column("version", Integer),
)

exports = Table(
    "exports",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False, index=True),
    Column("game", String, nullable=False),
    Column("pack", String, ForeignKey("belongings.id", ondelete="CASCADE"), index=True),
    Column("target", String, nullable=False),
    Column("planned", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("status", String, nullable=False, index=True),
    Column("notes", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("shared", LargeBinary),
    address(),
)

export_parts = Table(
    "export_parts",
    metadata,
    Column("export", String, ForeignKey("exports.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", String, primary_key=True),
    Column("visitor", String, nullable=False, index=True),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("site", String, nullable=False),
    Column("updated_at", Double, nullable=False),
    address(),
    Column("device", String, nullable=False, server_default="", index=True),
)
