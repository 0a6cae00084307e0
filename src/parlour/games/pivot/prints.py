"""A pack's cards as markup, drawn once for all the tables that use the pack."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from weakref import WeakValueDictionary

from markupsafe import Markup

from parlour.core import Json, Pack
from parlour.games.pivot.faces import faces_of
from parlour.games.pivot.looks import symbols_of
from parlour.games.pivot.staging import rows_for

MOST_PRINTS = 4096  # For all packs together.


class Prints:
    """Stands in for a macro's `t`, with the pack and no view: a print shows only what it was given."""

    def __init__(self, pack: Pack) -> None:
        symbols = symbols_of(pack.tables["symbols"])
        self.faces = faces_of(pack)
        self.extra: Json = {
            "faces": self.faces,
            "symbols": symbols,
            "print": self.print,
            "rows_for": rows_for,
        }

    def picture(self, name: str) -> None:
        """Pictures are too large to keep, so a card that has one is drawn afresh."""

    @lru_cache(MOST_PRINTS)  # noqa: B019 (it is meant to keep a pack's prints after its last table has gone)
    def print(self, macro: Callable[..., str], *arguments: Hashable) -> Markup:
        return Markup(re.sub(r"\s*\n\s*", " ", macro(self, *arguments)).strip())


in_use = WeakValueDictionary[str, Prints]()


def prints_of(pack: Pack) -> Prints:
    return in_use.get(pack.digest) or in_use.setdefault(pack.digest, Prints(pack))
