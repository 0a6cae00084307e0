"""A pack's tiles and boards as markup, drawn once."""

import json
from collections.abc import Callable

from markupsafe import Markup

from parlour.core import Json, Pack
from parlour.core.prints import Prints
from parlour.games.estoril import portraits, staging, words


class EstorilPrints(Prints):
    line_end = "\n"

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        characters = pack.tables["characters"]
        self.extra: Json = {
            "tiles": {row["name"]: row for row in characters},
            "looks": portraits.looks(characters),
            "flags": portraits.flag_looks(pack.tables),
            "words": words,
            "staging": staging,
            "print": self.print_parts,
        }

    def print_parts(self, macro: Callable[..., str], *parts: object) -> Markup:
        """For parts of a view, which are lists and dicts and so cannot be keys."""
        return self.print_card(with_parts, macro, json.dumps(parts))


def with_parts(prints: Prints, macro: Callable[..., str], parts: str) -> str:
    return macro(prints, *json.loads(parts))
