"""A pack as the table draws it: its pieces by name, and markup that is drawn once and used again."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import ClassVar

from markupsafe import Markup

from parlour.core import Json, Pack
from parlour.core.prints import Prints
from parlour.games.solstice import geometry, words
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.games.solstice.engine.box import Box, Card
from parlour.games.solstice.looks import PRINTED_NATIONS, Looks
from parlour.packs.look_pictures import OwnArt


class SolsticePrints(Prints):
    words = words
    grid = geometry.grid()
    centres: ClassVar = {
        cell: [round(point.real), round(point.imag)] for cell, point in geometry.CENTRES.items()
    }
    xy = staticmethod(geometry.xy)

    def __init__(self, pack: Pack, box: Box) -> None:
        super().__init__(pack)
        self.box = box
        self.art = OwnArt(pack)
        self.looks = Looks(box)
        self.rows = {row["name"]: row for row in pack.tables["tiles"]}
        self.card_rows: dict[tuple[str, ...], Json] = {
            **{(table, row["name"]): row for table in ("captains", "bonuses") for row in pack.tables[table]},
            **{("crew", row["nation"], row["name"]): row for row in pack.tables["crew"]},
        }
        self.tiles = {tile.name: tile for tile in box.tiles}
        self.nations = {nation.name: nation for nation in box.nations}
        self.captains = {captain.name: captain for captain in box.captains}
        self.cards = {card.title: card for card in box.cards}
        self.bonuses = {bonus.name: bonus for bonus in box.bonuses}
        self.nation_of = {captain.name: nation for nation in box.nations for captain in nation.captains}
        self.token_words = {name: word for word, name in TOKEN_NAMES.items()}
        self._plans: dict[str, geometry.Plan] = {}

    def picture_in(self, table: str, *identity: str) -> str | None:
        """The pack's picture for a card, given its name, or for crew its nation and name."""
        return self.picture(self.card_rows.get((table, *identity)))

    def print_tile(self, macro: Callable[..., str], name: str | None, *arguments: Hashable) -> Markup:
        """A tile with a picture is too large to keep."""
        has_picture = self.art.pictures or (name and self.picture(self.rows[name]))
        return (self.print_card if has_picture else self.print)(macro, name, *arguments)

    def plan(self, tile: str) -> geometry.Plan:
        if tile not in self._plans:
            row = self.rows[tile]
            self._plans[tile] = geometry.plan_of(*(tuple(row[key]) for key in ("spaces", "paths", "exits")))
        return self._plans[tile]

    def own_crew(self, nation: str) -> list[Card]:
        """Its crew, but for those that most nations have."""
        nations = Counter(card.name for card in self.box.cards)
        return [card for card in self.nations[nation].crew if nations[card.name] <= len(self.nations) / 2]

    def is_stand_in(self, nation: str) -> bool:
        return "captains" in self.pack.stand_ins and nation not in PRINTED_NATIONS
