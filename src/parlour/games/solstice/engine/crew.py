"""Where the crew cards are, and what each viewer knows of that (S7, S24).

A *bag* is some cards of one nation, as a number with four bits for the count of each kind. A *zone* is
the cards of one team's nation that one *holder* has: a seat, or the `RESERVE`. The size of every zone is
public. For each viewer and zone there is a bag of the cards that they know to be there.
"""

from typing import Final, final

from mypy_extensions import i64

from parlour.core.chance import Chance
from parlour.core.events import REFEREE, SPECTATOR
from parlour.games.solstice.engine.box import BITS_A_CARD, Card, Nation

MOST_TEAMS: Final = 4
RESERVE: Final = 4
HOLDERS: Final = 5
ZONES: Final = HOLDERS * MOST_TEAMS
ONLOOKER: Final = 4  # The row of `known` for a spectator: what is public.
ROWS: Final = 5
COUNT: Final = 0xF
ONE_OF_EACH: Final = 0x111111111111


def zone(holder: int, team: int) -> int:
    return holder * MOST_TEAMS + team


def count(bag: i64, card: Card) -> int:
    return bag >> i64(card.shift) & COUNT


def size(bag: i64) -> int:
    cards: i64 = 0
    while bag:
        cards += bag & COUNT
        bag >>= BITS_A_CARD
    return cards


def spread(bag: int, nation: Nation) -> list[Card]:
    """Each copy in a bag, in the pack's order."""
    cards: list[Card] = []
    for card in nation.crew:
        for _ in range(count(bag, card)):
            cards.append(card)
    return cards


def one_fewer_of_each(bag: i64) -> int:
    return bag - ((bag | bag >> 1 | bag >> 2 | bag >> 3) & ONE_OF_EACH)


@final
class Crew:
    def __init__(self, bags: list[int], known: list[int]) -> None:
        self.bags = bags
        self.known = known

    @staticmethod
    def nobody() -> "Crew":
        return Crew([0] * ZONES, [0] * (ROWS * ZONES))

    def clone(self) -> "Crew":
        return Crew(self.bags.copy(), self.known.copy())

    def known_to(self, viewer: int, place: int) -> int:
        if viewer == REFEREE:
            return self.bags[place]
        return self.known[(ONLOOKER if viewer == SPECTATOR else viewer) * ZONES + place]

    def open_reserve(self, team: int, nation: Nation) -> None:
        place = zone(RESERVE, team)
        self.bags[place] = nation.all_crew
        for row in range(ROWS):
            self.known[row * ZONES + place] = nation.all_crew

    def move(self, card: Card, source: int, destination: int, witnesses: int) -> None:
        """Moves one card between zones. Those who do not see it can no longer be sure of what they knew was there."""
        self.bags[source] -= card.one
        self.bags[destination] += card.one
        known = self.known
        for row in range(ROWS):
            there = known[row * ZONES + source]
            if witnesses >> row & 1:
                known[row * ZONES + destination] += card.one
                if count(there, card):
                    known[row * ZONES + source] = there - card.one
            elif there:
                known[row * ZONES + source] = one_fewer_of_each(there)

    def move_all(self, source: int, destination: int) -> None:
        """Moves a whole zone face down. Everyone still knows of the cards that they knew of."""
        self.bags[destination] += self.bags[source]
        self.bags[source] = 0
        for start in range(0, ROWS * ZONES, ZONES):
            self.known[start + destination] += self.known[start + source]
            self.known[start + source] = 0

    def show(self, place: int, seat: int) -> None:
        self.known[seat * ZONES + place] = self.bags[place]

    def deduce(self, seat: int, team: int) -> None:
        """A seat that knows all of a nation's zones but one knows that one too."""
        zones = [zone(holder, team) for holder in range(HOLDERS)]
        unsure = [place for place in zones if self.known_to(seat, place) != self.bags[place]]
        if len(unsure) == 1:
            self.show(unsure[0], seat)

    def redeal(self, viewer: int, team: int, nation: Nation, chance: Chance) -> None:
        """Deals afresh the cards of one nation that the viewer cannot place."""
        unplaced = nation.all_crew
        for holder in range(HOLDERS):
            unplaced -= self.known_to(viewer, zone(holder, team))
        if unplaced == 0:
            return
        cards = spread(unplaced, nation)
        chance.shuffle(cards)
        for holder in range(HOLDERS):
            place = zone(holder, team)
            bag = self.known_to(viewer, place)
            for _ in range(size(self.bags[place]) - size(bag)):
                bag += cards.pop().one
            self.bags[place] = bag

    def forget(self, seat: int, team: int) -> None:
        """Leaves a seat knowing only what is public, its own hand and its own team's reserve."""
        for place in range(ZONES):
            self.known[seat * ZONES + place] = self.known[ONLOOKER * ZONES + place]
        for back in range(MOST_TEAMS):
            self.show(zone(seat, back), seat)
        self.show(zone(RESERVE, team), seat)
