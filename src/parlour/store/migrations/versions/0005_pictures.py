"""Pictures move out of packs, one pack at a time, and links take their places.

A table's pack is named by its content, so one that changes gets its new digest, and its tables follow.
"""

import base64
import hashlib
import json
import secrets
import zlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

PREFIX = "data:image/webp;base64,"


def upgrade() -> None:
    op.create_table(
        "pictures",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "picture_links",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("digest", sa.String, sa.ForeignKey("pictures.digest"), nullable=False, index=True),
        sa.Column("size", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for name, holder in (("item_pictures", "belongings.id"), ("pack_pictures", "packs.digest")):
        op.create_table(
            name,
            sa.Column("holder", sa.String, sa.ForeignKey(holder, ondelete="CASCADE"), primary_key=True),
            sa.Column("link", sa.String, sa.ForeignKey("picture_links.name"), primary_key=True, index=True),
            sqlite_with_rowid=False,
        )
    for id in run("SELECT id FROM belongings WHERE kind = 'pack'").scalars().all():
        move_from_item(id)
    for digest in run("SELECT digest FROM packs").scalars().all():
        move_from_pack(digest)


def run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def unpacked(query: str, key: str) -> Any:
    return json.loads(zlib.decompress(run(query, key=key).scalar_one()))


def packed(content: object) -> bytes:
    return zlib.compress(json.dumps(content, separators=(",", ":")).encode(), level=3)


def link_all(*parts: Any) -> list[str]:
    """Stores the pictures of one holder's parts, writes links into them, and gives the links' names."""
    names: dict[str, str] = {}
    for pictures in (part.get("pictures", {}) for part in parts if part):
        for title, url in pictures.items():
            if not url.startswith(PREFIX):
                continue
            content = base64.b64decode(url.removeprefix(PREFIX))
            digest = hashlib.sha256(content).hexdigest()
            if digest not in names:
                names[digest] = secrets.token_urlsafe(16)
                row = {"name": names[digest], "digest": digest, "size": len(content), "content": content}
                run("INSERT INTO pictures VALUES (:digest, :size, :content) ON CONFLICT DO NOTHING", **row)
                run("INSERT INTO picture_links VALUES (:name, :digest, :size)", **row)
            pictures[title] = f"/pictures/{names[digest]}.webp"
    return list(names.values())


def move_from_item(id: str) -> None:
    content = unpacked("SELECT content FROM belongings WHERE id = :key", id)
    if names := link_all(content.get("manuscript"), content.get("pack")):
        run("UPDATE belongings SET content = :content WHERE id = :id", content=packed(content), id=id)
        for name in names:
            run("INSERT INTO item_pictures VALUES (:id, :name)", id=id, name=name)


def move_from_pack(old: str) -> None:
    content = unpacked("SELECT content FROM packs WHERE digest = :key", old)
    if names := link_all(content):
        keys = {"old": old, "new": hashlib.sha256(json.dumps(content).encode()).hexdigest()}
        run(
            "INSERT INTO packs (digest, content, address) "
            "SELECT :new, :content, address FROM packs WHERE digest = :old",
            content=packed(content),
            **keys,
        )
        run("UPDATE tables SET pack = :new WHERE pack = :old", **keys)
        run("DELETE FROM packs WHERE digest = :old", **keys)
        for name in names:
            run("INSERT INTO pack_pictures VALUES (:new, :name)", name=name, **keys)
