"""Cards in play, and the players who hold them."""

from typing import Any, Final, final

from parlour.core.pile import Pile
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.box import TYPES, USE_BITS, Box, Card
from parlour.games.pivot.engine.script import MOST

AWAY: Final = -1
NO_KINDS: Final[dict[str, int]] = {}
NO_SKIPS: Final = [0, 0, 0]
NO_NAME: Final = -1
FIRST_TYPE: Final = (
    -2
)  # What can be named besides prints counts down from here: the types, and then the traits.
FIRST_TRAIT: Final = FIRST_TYPE - len(TYPES)


@final
class CardInPlay:
    """A card in play, known by its `number`. One that is `AWAY` never changes: it is how the card last was."""

    def __init__(self, card: Card, owner: int, controller: int, number: int) -> None:
        self.card = card  # Its print, or a variant of that while rules alter it.
        self.owner = owner
        self.controller = controller
        self.number = number
        self.pivoted = False
        self.counters = 0  # Of every kind together.
        self.kinds = NO_KINDS  # How many of those have each name. It is replaced, never changed.
        self.token = False
        self.host = AWAY  # The number of the card that it is attached to.
        self.named = NO_NAME  # The print, type or trait that it has named.
        self.new_to = 0  # For a product, the seats that have not begun a turn since it arrived (P13).
        self.removed = False  # Whether it left for the removed pile.
        self.uses = 0  # How often each of its abilities was used this turn, `USE_BITS` apiece.

    def in_play(self) -> bool:
        return self.number != AWAY

    def is_loose(self) -> bool:
        return self.in_play() and self.host == AWAY

    def is_waiting(self) -> bool:
        """Whether it is a product that its controller cannot yet pivot to pay for an ability (P12)."""
        return self.new_to >> self.controller & 1 != 0

    def counters_of(self, kind: str) -> int:
        return self.kinds.get(kind, 0) if kind else self.counters

    def add_counters(self, kind: str, count: int) -> int:
        """Returns the change, which may be less than asked. Of no kind, plain counters are taken first (P35)."""
        change = max(-self.counters_of(kind), min(count, MOST - self.counters))
        self.counters += change
        if kind or (change < 0 and self.kinds):
            kinds = {**self.kinds, kind: self.kinds.get(kind, 0) + change} if kind else self.kinds.copy()
            excess = sum(kinds.values()) - self.counters
            for name in sorted(kinds):
                taken = max(0, min(excess, kinds[name]))
                kinds[name] -= taken
                excess -= taken
            self.kinds = {name: kinds[name] for name in sorted(kinds) if kinds[name]}
        return change

    def times_used(self, index: int) -> int:
        return self.uses >> USE_BITS * index & (1 << USE_BITS) - 1 if self.uses else 0

    def note_use(self, index: int) -> None:
        self.uses += 1 << USE_BITS * index

    def refund_use(self, ability: Ability) -> None:
        if ability in self.card.counted and self.times_used(self.card.counted.index(ability)):
            self.uses -= 1 << USE_BITS * self.card.counted.index(ability)

    def clone(self) -> "CardInPlay":
        copy = CardInPlay(self.card, self.owner, self.controller, self.number)
        copy.pivoted = self.pivoted
        copy.counters = self.counters
        copy.kinds = self.kinds
        copy.token = self.token
        copy.host = self.host
        copy.named = self.named
        copy.new_to = self.new_to
        copy.uses = self.uses
        return copy


@final
class Player:
    """`deck` is the list that they brought. Clones share it, `glimpsed` and `opening`, which are never changed."""

    def __init__(
        self, seat: int, deck: list[int], library: Pile, hand: Pile, glimpsed: Pile, pool: list[int]
    ) -> None:
        self.seat = seat
        self.bit = 1 << seat
        self.deck = deck
        self.deck_name = ""
        self.library = library
        self.hand = hand
        self.glimpsed = glimpsed  # What others know the deck to hold, of cards since shuffled away.
        self.pool = pool  # Unspent talents and resources, by symbol.
        self.things: list[CardInPlay] = []
        self.removed: list[int] = []
        self.opening: list[int] = []  # The cards chosen to start in play, until they are shown (P4).
        self.redraws = 0
        self.characters_played = 0
        self.resources_played = 0
        self.arrivals = 0  # How many of their cards have come into play, which numbers the next.
        self.points = 0  # As last counted.
        self.goal = 0  # The points that they need to win, likewise.
        self.bonus = 0  # Points that they have gained, and that are on no card (P41).
        self.skips = (
            NO_SKIPS  # How many of each of `STEPS` they have yet to skip. It is replaced, never changed.
        )

    def thing(self, number: int) -> CardInPlay | None:
        for thing in self.things:
            if thing.number == number:
                return thing
        return None

    def uses_by_name(self, thing: CardInPlay, ability: Ability) -> int:
        """How often their copies of a card have used an ability this turn (P49)."""
        copies = [
            each
            for each in self.things
            if each.card.number == thing.card.number and ability in each.card.counted
        ]
        return sum([each.times_used(each.card.counted.index(ability)) for each in copies])

    def clone(self) -> "Player":
        copy = Player(
            self.seat, self.deck, self.library.clone(), self.hand.clone(), self.glimpsed, self.pool.copy()
        )
        copy.deck_name = self.deck_name
        copy.things = [thing.clone() for thing in self.things]
        copy.removed = self.removed.copy()
        copy.opening = self.opening
        copy.redraws = self.redraws
        copy.characters_played = self.characters_played
        copy.resources_played = self.resources_played
        copy.arrivals = self.arrivals
        copy.points = self.points
        copy.goal = self.goal
        copy.bonus = self.bonus
        copy.skips = self.skips
        return copy


def answers_to(card: Card, named: int) -> bool:
    if named >= NO_NAME:
        return card.number == named
    return (
        card.type == 1 << FIRST_TYPE - named
        if named > FIRST_TRAIT
        else card.traits >> FIRST_TRAIT - named & 1 != 0
    )


def kinds_to_name(box: Box) -> list[str]:
    return [f"the type {name}" for name in TYPES] + [f"the trait {name}" for name in box.pack.trait_names]


def name_of(box: Box, named: int) -> str | None:
    if named == NO_NAME:
        return None
    return box.cards[named].name if named >= 0 else kinds_to_name(box)[FIRST_TYPE - named]


def name_as_fraction(box: Box, named: int) -> float:
    """Above 0 for a print, and below it for a type or a trait."""
    return (named + 1) / (len(box.cards) if named >= 0 else len(TYPES) + len(box.pack.trait_names))


def facts_of(thing: CardInPlay) -> dict[str, Any]:
    """How events and views name a card. Its `id` counts from 1, and is None once it has left play."""
    return {"card": thing.card.name, "id": thing.number + 1 if thing.in_play() else None}


def counterpart(thing: CardInPlay, players: list[Player]) -> CardInPlay:
    """The same card among the players of a cloned position."""
    return (players[thing.controller].thing(thing.number) if thing.in_play() else None) or thing
