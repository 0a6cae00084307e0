"""A pack's cards as markup, drawn once for all the tables that use the pack."""

from functools import partial
from weakref import WeakValueDictionary

from parlour.core import Json, Pack
from parlour.core.prints import Prints
from parlour.games.pivot.faces import Faces
from parlour.games.pivot.looks import symbols_of
from parlour.games.pivot.staging import in_order, name_of, pairs, rows_for
from parlour.packs.look_pictures import OwnArt


class PivotPrints(Prints):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.faces = Faces(pack)
        art = OwnArt(pack)
        self.extra: Json = {
            "art": art,
            "faces": self.faces,
            "symbols": symbols_of(pack.tables["symbols"]),
            "print": self.print_card if art.pictures else self.print,
            "rows_for": rows_for,
            "in_order": partial(in_order, self.faces),
            "name_of": partial(name_of, self.faces),
            "pairs": pairs,
        }


in_use = WeakValueDictionary[str, PivotPrints]()


def prints_of(pack: Pack) -> PivotPrints:
    return in_use.get(pack.digest) or in_use.setdefault(pack.digest, PivotPrints(pack))
