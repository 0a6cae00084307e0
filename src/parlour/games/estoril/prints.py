"""A pack's tiles and boards as markup, drawn once."""

import marshal
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from parlour.core import Json, Pack
from parlour.core.prints import Prints
from parlour.games.estoril import looks, staging, words
from parlour.packs.look_pictures import OwnArt

BY_VALUE = 2  # Later versions of marshal write equal lists differently, by what else refers to them.


class EstorilPrints(Prints):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        characters = pack.tables["characters"]
        art = OwnArt(pack)
        self.extra: Json = {
            "art": art,
            "signs": looks.own_signs(art),
            "tiles": {row["name"]: row for row in characters},
            "board_rows": {str(row["number"]): row for row in pack.tables["boards"]},
            "mission_rows": {row["name"]: row for row in pack.tables["missions"]},
            "looks": looks.looks(characters),
            "flags": looks.flag_looks(pack.tables),
            "emblem_of": looks.emblem_of,
            "aim_symbol": looks.aim_symbol,
            "words": words,
            "staging": staging,
            "print": self.print_parts,
        }

    def print_parts(self, macro: Callable[..., str], *parts: Any) -> Markup:
        """Prints a macro whose arguments are lists and dicts, which cannot be cache keys as they are."""
        return self.print_card(with_parts, macro, marshal.dumps(parts, BY_VALUE))


def with_parts(prints: Prints, macro: Callable[..., str], parts: bytes) -> str:
    return macro(prints, *marshal.loads(parts))
