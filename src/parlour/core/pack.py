"""A game's content: its cards, boards or tiles, as plain rows."""

import hashlib
import itertools
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from parlour.core.contract import Json
from parlour.core.errors import BadInput

PACK_FORMAT = 2
HIGHEST_VERSION = 999_999
PICTURE = "picture"
NO_PICTURE = "none"


def json_pieces(
    stored: Json,
    path: tuple[str, ...],
    dumps: Callable[[object], str] = json.dumps,
    convert: Callable[[object], object] = lambda value: value,
) -> Iterator[str]:
    """JSON in pieces. The values of the object that `path` leads to are converted and written one at a time."""
    yield "{"
    for number, (key, value) in enumerate(stored.items()):
        start = f"{', ' if number else ''}{dumps(key)}: "
        if path[:1] == (key,):
            yield start
            yield from json_pieces(value, path[1:], dumps, convert)
        else:
            yield start + dumps(value if path else convert(value))
    yield "}"


@dataclass(frozen=True)
class Pack:
    """Content that has passed its game's checks. It is JSON-ready, and never changed once made.

    `tables` holds each table's rows, keyed by column. `decks` holds each deck list, as card name to count.
    `stand_ins` names the tables that are ours rather than the user's, and `warnings` what the check noticed.
    `pictures` holds a `data:` URL for each picture, under the name of the rows that show it. A row that names its
    picture has the key `picture`, whose text is then the picture's key, or `none`. A server's packs hold links to its
    stored pictures instead.
    `meanings` holds what the game understood by the rows' texts, in a form of its own.
    `version` is its number in a studio, which its pieces carry in small type, or 0 if it has none.
    """

    tables: dict[str, list[Json]] = field(default_factory=dict)
    decks: dict[str, dict[str, int]] = field(default_factory=dict)
    stand_ins: tuple[str, ...] = ()
    warnings: tuple[str, ...] = field(default=(), compare=False)
    pictures: dict[str, str] = field(default_factory=dict)
    meanings: Json = field(default_factory=dict)
    version: int = field(default=0, kw_only=True)

    @cached_property
    def digest(self) -> str:
        """Names the content: packs with equal digests play alike."""
        digest = hashlib.sha256()
        for piece in json_pieces(
            self.to_json(), ("pictures",), json.JSONEncoder(check_circular=False).encode
        ):
            digest.update(piece.encode())
        return digest.hexdigest()

    def picture(self, piece: Json | str | None) -> str | None:
        """The picture of a row, or of the first row with a name."""
        if not self.pictures or piece is None:
            return None
        row = {"name": piece} if isinstance(piece, str) else piece
        name = str(row.get("name", ""))
        namesakes = self.rows_by_name.get(name, [row])
        if isinstance(piece, str) or (PICTURE not in row and all(PICTURE in each for each in namesakes)):
            row = namesakes[0]
        named = str(row.get(PICTURE, ""))
        return None if named == NO_PICTURE else self.pictures.get(named) or self.pictures.get(name)

    @cached_property
    def rows_by_name(self) -> dict[str, list[Json]]:
        found: dict[str, list[Json]] = {}
        for row in itertools.chain(*self.tables.values()):
            if "name" in row:
                found.setdefault(str(row["name"]), []).append(row)
        return found

    def to_json(self) -> Json:
        stored: Json = {"tables": self.tables, "decks": self.decks, "stand_ins": list(self.stand_ins)}
        stored |= {"version": self.version} if self.version else {}
        pictures = {"pictures": self.pictures} if self.pictures else {}
        if not self.meanings:  # Format 2 adds nothing else, and a pack's digest must stay the same.
            return {"format": 1, **stored, **pictures}
        return {"format": PACK_FORMAT, **stored, **pictures, "meanings": self.meanings}

    @classmethod
    def from_json(cls, stored: Json) -> "Pack":
        if stored["format"] > PACK_FORMAT:
            raise BadInput(
                f"This pack is in format {stored['format']}, from a newer Parlour. Upgrade to open it."
            )
        pictures, meanings = stored.get("pictures", {}), stored.get("meanings", {})
        if type(version := stored.get("version", 0)) is not int or not 0 <= version <= HIGHEST_VERSION:
            raise BadInput(f"This pack is damaged: its version is no number up to {HIGHEST_VERSION:,}.")
        stand_ins = tuple(stored["stand_ins"])
        return cls(stored["tables"], stored["decks"], stand_ins, (), pictures, meanings, version=version)


class PackReader(Protocol):
    def read(self, source: Path | None) -> Pack:
        """The pack in a user's file or folder, or with None the stand-in. Raises `BadInput` if it is unfit."""

    def recheck(self, pack: Pack) -> None:
        """Raises `BadInput` unless `read` could have given this pack. It is for content from anyone's JSON."""
