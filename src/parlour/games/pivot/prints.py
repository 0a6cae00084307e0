"""A pack's cards as markup, drawn once for all the tables that use the pack."""

from weakref import WeakValueDictionary

from parlour.core import Json, Pack
from parlour.core.prints import Prints
from parlour.games.pivot.faces import faces_of
from parlour.games.pivot.looks import symbols_of
from parlour.games.pivot.staging import rows_for


class PivotPrints(Prints):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.faces = faces_of(pack)
        self.extra: Json = {
            "faces": self.faces,
            "symbols": symbols_of(pack.tables["symbols"]),
            "print": self.print,
            "rows_for": rows_for,
        }


in_use = WeakValueDictionary[str, PivotPrints]()


def prints_of(pack: Pack) -> PivotPrints:
    return in_use.get(pack.digest) or in_use.setdefault(pack.digest, PivotPrints(pack))
