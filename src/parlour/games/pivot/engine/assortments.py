"""Counts that go by how cards differ: their traits or types, and the sets that they make."""

from typing import ClassVar, final

from parlour.games.pivot.engine.agenda import Scope
from parlour.games.pivot.engine.amounts import CardCount
from parlour.games.pivot.engine.effect import USUAL_TALLY, Tally
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import MOST, Filter, Zone
from parlour.games.pivot.engine.selectors import fits, fits_card, fitting, seats
from parlour.games.pivot.engine.speech import Speaker


@final
class Variety(Tally):
    """How many different traits, or else types, there are `among` some cards in play or in removed piles."""

    NAME: ClassVar[str] = "variety"

    def __init__(self, among: CardCount | None = None, by_type: bool = False) -> None:
        super().__init__()
        self.among = among or CardCount()
        self.by_type = by_type

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        among, found = self.among, 0
        if among.zone is Zone.PLAY:
            cards = [thing.card for thing in fitting(position, among.filter, scope)]
        else:
            holders = position.clockwise(seats(position, among.whose, scope))
            cards = [position.box.cards[number] for holder in holders for number in holder.removed]
            cards = [card for card in cards if fits_card(among.filter, card, scope)]
        for card in cards:
            found |= card.type if self.by_type else card.traits
        return found.bit_count()

    def words(self, say: Speaker) -> str:
        noun = ("type" if self.by_type else "trait") + "s" * say.plural
        return f"different {noun} among {say.in_the_plural(self.among)}"


@final
class Sets(Tally):
    """How many sets the cards in play make, of so many of each of some `members`. No card is used twice (P48)."""

    NAME: ClassVar[str] = "sets"

    def __init__(self, members: list[Filter] | None = None, counts: list[int] | None = None) -> None:
        super().__init__()
        self.members = members or []
        self.counts = counts or []

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        """By Hall's theorem, it is the fewest that any group of members allows, from the cards that fit one."""
        places = range(len(self.members))
        roles = [
            sum([1 << place for place in places if fits(position, self.members[place], thing, scope)])
            for player in position.players
            for thing in player.things
        ]
        sets = MOST
        for group in range(1, 1 << len(self.members)):
            needed = sum([self.counts[place] for place in places if group >> place & 1])
            sets = min(sets, len([role for role in roles if role & group]) // needed)
        return sets

    def usual(self) -> float:
        return USUAL_TALLY / 2

    def words(self, say: Speaker) -> str:
        members = [
            f"{count} {say.nouns(member, count != 1, Zone.PLAY, member is self.members[-1])}"
            for member, count in zip(self.members, self.counts, strict=True)
        ]
        return f"set{'s' * say.plural} of {' and '.join(members)}"
