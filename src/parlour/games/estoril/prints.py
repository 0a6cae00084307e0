"""Markup that is drawn once and used again, since little of a table changes from one frame to the next."""

import json
from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup

from parlour.core import Json, Pack
from parlour.games.estoril import portraits, staging, words

MOST_PRINTS = 4096  # For all packs together.


class Prints:
    """Stands in for a macro's `t`, with the pack and no view: a print shows only what it was given."""

    def __init__(self, pack: Pack) -> None:
        characters = pack.tables["characters"]
        self.has_pictures = bool(pack.pictures)
        self.picture = pack.pictures.get
        self.extra: Json = {
            "tiles": {row["name"]: row for row in characters},
            "looks": portraits.looks(characters),
            "flags": portraits.flag_looks(pack.tables),
            "words": words,
            "staging": staging,
            "print": self.print,
        }

    def print(self, macro: Callable[..., str], *arguments: object) -> Markup:
        draw = printed.__wrapped__ if self.has_pictures else printed  # Pictures are too large to keep.
        return draw(self, macro, json.dumps(arguments))


@lru_cache(MOST_PRINTS)
def printed(prints: Prints, macro: Callable[..., str], arguments: str) -> Markup:
    lines = str(macro(prints, *json.loads(arguments))).split("\n")
    return Markup("\n".join(filter(None, map(str.strip, lines))))
