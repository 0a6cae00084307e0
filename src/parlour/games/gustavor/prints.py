"""A pack's cards and their looks, for markup that is drawn once."""

from parlour.core import Pack
from parlour.core.prints import Prints
from parlour.games.gustavor.looks import looks


class GustavorPrints(Prints):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.cards = {row["name"]: row for row in pack.tables["cards"]}
        self.looks = looks(pack.tables["cards"])
