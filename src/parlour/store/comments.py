"""What playtesters say of a game, or of one of its pieces. A comment outlasts its table."""

import time
from collections import Counter
from dataclasses import dataclass, fields

import sqlalchemy as sa

from parlour.core import BadInput
from parlour.store.database import Database, new_id, storable
from parlour.store.playtests import FinishedGame, holds_version
from parlour.store.room import ROW_BYTES, Room, sender
from parlour.store.schema import comments, playtests

LONGEST_COMMENT = 1000
MOST_FOR_A_GAME = 20  # From one player.
MOST_FOR_A_PACK = 5000


@dataclass(frozen=True)
class Comment:
    """`piece` is a row's title, or empty for the game as a whole. `playtest` is None once its table is deleted."""

    id: str
    version: int
    playtest: str | None
    name: str
    piece_table: str
    piece: str
    text: str
    done: bool
    made_at: float


class Comments:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)

    def add(self, game: FinishedGame, visitor: str, name: str, about: tuple[str, str], text: str) -> None:
        """`about` is a table and a title, or two empty texts."""
        comment = Comment(new_id(), game.version, game.id, name, *about, text, False, time.time())
        size = ROW_BYTES + len(f"{name}{comment.piece}{text}".encode())
        self.room.require(size)
        row = vars(comment) | {"pack": game.pack, "visitor": visitor, "size": size, "address": sender.get()}
        count = sa.select(sa.func.count()).where(comments.c.pack == game.pack)
        theirs = count.where(comments.c.playtest == game.id, comments.c.visitor == visitor)
        listed = sa.select(playtests.c.id).where(playtests.c.id == game.id).with_for_update()
        with self.database.writing() as connection:
            if not (holds_version(connection, game.pack, game.version) and connection.scalar(listed)):
                raise BadInput("This game or its pack has just been deleted, so the comment was not sent.")
            if connection.execute(theirs).scalar_one() >= MOST_FOR_A_GAME:
                raise BadInput(f"A player can leave {MOST_FOR_A_GAME} comments on a game. Delete one first.")
            if connection.execute(count).scalar_one() >= MOST_FOR_A_PACK:
                raise BadInput(f"This pack has {MOST_FOR_A_PACK:,} comments, which is the limit.")
            connection.execute(comments.insert(), row)

    def by_player(self, playtest: str, visitor: str) -> list[Comment]:
        return self.where(MOST_FOR_A_GAME, comments.c.playtest == playtest, comments.c.visitor == visitor)

    def on_version(self, pack: str, version: int, most: int) -> list[Comment]:
        return self.where(most, comments.c.pack == pack, comments.c.version == version)

    def on_piece(self, pack: str, table: str, title: str, most: int) -> list[Comment]:
        """Those that are not done, whichever version they are on."""
        about = comments.c.piece_table == table, comments.c.piece == storable(title)
        return self.where(most, comments.c.pack == pack, ~comments.c.done, *about)

    def where(self, most: int, *conditions: sa.ColumnElement[bool]) -> list[Comment]:
        """Those that are not done come first, and then the latest."""
        query = sa.select(*(comments.c[each.name] for each in fields(Comment))).where(*conditions)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(comments.c.done, comments.c.made_at.desc()).limit(most))
            return [Comment(*row) for row in rows]

    def waiting(self, pack: str) -> tuple[Counter[int], Counter[tuple[str, str]]]:
        """How many are not done: by version, and by what they are about."""
        query = sa.select(comments.c.version, comments.c.piece_table, comments.c.piece)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(comments.c.pack == pack, ~comments.c.done)).all()
        return Counter(row.version for row in rows), Counter((row.piece_table, row.piece) for row in rows)

    def versions(self, pack: str) -> set[int]:
        with self.database.reading() as connection:
            return set(
                connection.scalars(sa.select(comments.c.version).where(comments.c.pack == pack).distinct())
            )

    def mark(self, pack: str, id: str, done: bool) -> None:
        update = comments.update().where(comments.c.pack == pack, comments.c.id == storable(id))
        with self.database.writing() as connection:
            connection.execute(update.values(done=done))

    def delete(self, pack: str, id: str, by: str | None = None) -> None:
        """With `by`, only if that visitor wrote it."""
        delete = comments.delete().where(comments.c.pack == pack, comments.c.id == storable(id))
        with self.database.deleting() as connection:
            connection.execute(delete if by is None else delete.where(comments.c.visitor == by))
