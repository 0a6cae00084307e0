"""A pack's cards and their looks, for markup that is drawn once."""

from collections import Counter
from collections.abc import Hashable

from parlour.core import Json, Pack
from parlour.core.prints import Prints
from parlour.games.gustavor.line_ups import crew
from parlour.games.gustavor.looks import looks
from parlour.games.gustavor.staging import conflict_counts
from parlour.games.gustavor.words import titles
from parlour.packs.look_pictures import OwnArt


def printed_on(card: Json) -> Hashable:
    """All that tells a card from another. It is the same for a row and for its card in a view."""
    plain = map(card.get, ("name", "type", "kind", "points", "picture"))
    return (*plain, *card.get("positions", ()))


class GustavorPrints(Prints):
    """`cards`, `looks` and `titles` go by the row's number, since cards may share a name."""

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.cards = pack.tables["cards"]
        self.looks = looks(self.cards)
        self.art = OwnArt(pack)
        self.titles = titles(self.cards)
        self.numbers = {printed_on(row): number for number, row in enumerate(self.cards)}
        self.extra: Json = {"prints": self, "crew": crew, **conflict_counts(pack)}

    def number(self, card: Json) -> int:
        return self.numbers[printed_on(card)]

    def title(self, card: Json) -> str:
        return self.titles[self.number(card)]

    def tally(self, cards: list[Json]) -> list[tuple[str, int]]:
        """Each title among some cards, in order, with its number of copies."""
        return sorted(Counter(map(self.title, cards)).items(), key=lambda entry: entry[0].lower())
