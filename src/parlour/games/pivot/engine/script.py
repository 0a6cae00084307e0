"""The nouns of a card's text: the players, cards and events that its effects are about.

They are put together once, as a pack is read, and never changed afterwards.
"""

from enum import Enum
from typing import ClassVar, Final, final

CHARACTER: Final = 1
RESOURCE: Final = 2
PRODUCT: Final = 4
CLASH: Final = 8
ENVIRONMENT: Final = 16
ANY_CARD: Final = 31
ABILITY: Final = 32
"""An activated ability that waits to resolve. It is no card, but it can be cancelled like one."""

MOST: Final = 999
"""Where amounts, counters and unspent symbols stop (P29). As a count, it means "all"."""
ENDLESS: Final = 10**9
"""The open end of a span."""
ANY_SYMBOL: Final = -1
"""In a price, what any talent or resource can pay. Below 0, it is how many symbols go unpaid (P37)."""


class Zone(Enum):
    PLAY = "play"
    HAND = "hand"
    LIBRARY = "library"
    TOP = "top"
    BOTTOM = "bottom"
    REMOVED = "removed"
    PENDING = "pending"  # Plays that wait to resolve.
    SEATS = "seats"  # Where a target that is a player is found.
    THEIR_HAND = "their hand"  # That of another player than the one who chooses.
    NAMES = "names"  # All the cards of the pack.


class Duration(Enum):
    ALWAYS = "always"
    END_OF_TURN = "until end of turn"
    NEXT_TURN = "until their next turn"
    END_OF_NEXT_TURN = "until the end of their next turn"
    WHILE_IN_PLAY = "while its source is in play"
    NEXT_UNPIVOT = "as its controller's next turn starts"


class Party(Enum):
    YOU = "you"
    OPPONENT = "opponent"
    PLAYER = "player"
    TARGET = "target"
    ACTOR = "actor"  # Whichever player is carrying out the effect.
    CAUSER = "causer"  # The player who set off the trigger.
    CONTROLLER = "controller"
    OWNER = "owner"
    SUCH = "such"  # Those who pass a test, such as having the most cards.
    LEFT = "left"  # The player whose turn follows yours.
    RIGHT = "right"
    PLAYERS_BUT = "player but"  # All but those of `Who.but`.
    OPPONENTS_BUT = "opponent but"
    FOES = "its controller's opponents"  # Those against whom a rule protects a card.
    BOUND = "the same player"  # In the conditions of a rule for players, each of them in turn.


class How(Enum):
    """How an effect comes by its cards."""

    THIS = "this"
    TARGET = "target"
    CHOSEN = "chosen"  # As the effect resolves.
    EACH = "each"
    RECALLED = "recalled"  # "It": those of an earlier clause.
    CAUSE = "cause"  # "It": the card that set off the trigger.
    HOST = "host"  # The card that this one is attached to.
    MADE = "made"  # The tokens that an effect makes.
    AFFECTED = "affected"  # "It": each in turn of the cards that this very effect touches.


# What a trigger can wait for. They are bits, so that a table can tell at once that nothing waits.
PLAYED: Final = 1
ENTERS: Final = 2
LEAVES: Final = 4
PIVOTED: Final = 8
UNPIVOTED: Final = 16
DRAWS: Final = 32
ACTIVATES: Final = 64
TURN_STARTS: Final = 128
TURN_ENDS: Final = 256
DISCARDS: Final = 512
MARKED: Final = 1024  # Counters are put on a card.
UNMARKED: Final = 2048
REMOVES: Final = 1 << 12  # A player sends a card from play to the removed pile.
SACRIFICES: Final = 1 << 13  # The same, with a card that they control.
DISCARDED: Final = 1 << 14  # `DISCARDS`, for a trigger that asks which card.
PIVOTS: Final = 1 << 15  # `PIVOTED`, for a trigger that asks who did it.
YIELDS: Final = 1 << 16  # A card is pivoted for symbols.
GAINS: Final = 1 << 17
ANNOUNCED: Final = 1 << 18  # A card's play is made, though it may yet be cancelled. Nothing waits for this.
SCORED: Final = 1 << 19  # A player gains points of their own.
TARGETED: Final = 1 << 20
DESTROYED: Final = 1 << 21  # `LEAVES`, for the removed pile only.
# `LEAVES` and `DESTROYED` as they are remembered from opponents' last turns (P53). Nothing waits for these.
LOST_LATELY: Final = 1 << 22
DESTROYED_LATELY: Final = 1 << 23
# After these, a card may be in the removed pile.
GOES: Final = LEAVES | DESTROYED | REMOVES | SACRIFICES | DISCARDED
WOULD: Final = 32
"""An event's bit is shifted so far to stand for its being proposed."""
USED_IN_A_PILE: Final = 1 << 24
"""An ability of a card in a hand or a removed pile is activated (P55). It is only remembered, and never fired."""
SEARCHES: Final = 1 << 25  # It is never remembered.
# These are only prevented, and never fired.
RETURNED: Final = 1 << 26  # `LEAVES`, for a hand.
CLAIMED: Final = 1 << 27  # A card changes control.

# The kinds of rule, as bits for the same reason.
PRICES: Final = 1
BARS: Final = 2
SHIELDS: Final = 4
GUARDS: Final = 8
SCORES: Final = 16
CLAIMS: Final = 32
STAYS: Final = 64
ALLOWS: Final = 128
ALTERS: Final = 1 << 8
WAITS: Final = 1 << 9
AWARDS: Final = 1 << 10
GOALS: Final = 1 << 11
HANDS: Final = 1 << 12
CROWDS: Final = 1 << 13
FIRM: Final = 1 << 14
RARE: Final = 1 << 15
FIXES: Final = 1 << 16
STINTS: Final = 1 << 17
DEALS: Final = 1 << 18
KEEPS: Final = 1 << 19
HASTES: Final = 1 << 20
MUTES: Final = 1 << 21
QUICK: Final = 1 << 22
UNCOUNTED: Final = 1 << 23
IMMUNE: Final = 1 << 24
CURFEWS: Final = 1 << 25
DOUBLES: Final = 1 << 28
UNSEARCHED: Final = 1 << 29
SEALS: Final = 1 << 30
BARES: Final = 1 << 31
RATIONS: Final = 1 << 32
RESTS: Final = 1 << 33
FEES: Final = 1 << 34
TOLLS: Final = 1 << 35
# These have another kind's bit too, so that a table without that kind never asks about them.
LOCKS: Final = MUTES | 1 << 26
EARMARKED: Final = 1 << 27
EARMARKS: Final = PRICES | EARMARKED
OF_THE_PRINT: Final = FIRM | RARE | QUICK | UNCOUNTED  # These are never in force, but part of their card.

# What a player can be made to skip, by its place in `Player.skips`.
STEPS: Final = ("turn", "draw", "unpivot step")
TURN: Final = 0
DRAW_STEP: Final = 1
UNPIVOT_STEP: Final = 2


class Part:
    """A part of what a text means. A pack stores it as its `NAME`, and the fields that differ from a new one's.

    So every kind can be made without arguments, and a field's name and first value are part of that format.
    """

    NAME: ClassVar[str] = ""


@final
class Span(Part):
    NAME: ClassVar[str] = "span"

    def __init__(self, low: int = 0, high: int = 0) -> None:
        self.low = low
        self.high = high

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high


@final
class Goods(Part):
    """So many of one talent or resource."""

    NAME: ClassVar[str] = "goods"

    def __init__(self, symbol: int = -1, count: int = 1) -> None:
        self.symbol = symbol
        self.count = count


@final
class Who(Part):
    """Some players. `cards` are those whose controller or owner is meant, or the clause that picks them."""

    NAME: ClassVar[str] = "who"

    def __init__(self, party: Party = Party.YOU, each: bool = False, cards: "Cards | None" = None) -> None:
        self.party = party
        self.each = each
        self.cards = cards
        self.test: Part | None = None  # For `Party.SUCH`, a `Condition` that is asked of each of its players.
        self.but: Who | None = None


YOU: Final = Who(Party.YOU)
ACTOR: Final = Who(Party.ACTOR)
ANYONE: Final = Who(Party.PLAYER, True)
OPPONENTS: Final = Who(Party.OPPONENT, True)


@final
class Filter(Part):
    """A description of cards, such as "other pivoted Gadget products you control". Sets are bit masks."""

    NAME: ClassVar[str] = "filter"

    def __init__(self) -> None:
        self.types = ANY_CARD
        self.traits = 0
        self.any_traits = 0
        self.or_types = 0  # Cards of these types need none of `any_traits`.
        self.without_traits = 0
        self.talents = 0
        self.gives = 0  # Symbols that it can be pivoted for.
        self.pivoted = False
        self.unpivoted = False
        self.other = False
        self.whose: Who | None = None
        self.cost: Span | None = None
        self.worth: Span | None = None
        self.worth_base: Cards | None = None  # If there is one, `worth` is how much more than this.
        self.counters: Span | None = None
        self.kind = ""  # Of those counters. Without one, every kind counts.
        self.name = ""
        self.not_named = False  # Whether it is every card but the one with that name.
        self.has_chosen_name = False  # Whether it is the card that "name a card" named.
        self.naming = "name"  # Or "type" or "trait", if that is what was named and it must have.
        self.namesake: Cards | None = None
        self.base: Cards | None = (
            None  # If there is one, `cost` is how much more than this, or than X, it costs.
        )
        self.rank = 0  # 1 for the highest of the cards that fit otherwise, and -1 for the lowest (P48).
        self.by_worth = False  # Whether that is by points, and not by cost.
        self.bare = False  # Whether nothing is attached to it.
        self.distinct = False  # Whether no two of the cards that are chosen may have one name.

    def is_relative(self) -> bool:
        """Whether it depends on what an ability's words refer to, even for a card that is not in play."""
        return self.has_chosen_name or self.namesake is not None or self.base is not None

    def others(self) -> "list[Cards | None]":
        """The cards that it compares with."""
        return [self.namesake, self.base, self.worth_base]


@final
class Cards(Part):
    """The cards, or for a target perhaps the player, that a clause is about. `clause` numbers it on its card."""

    NAME: ClassVar[str] = "cards"

    def __init__(self, how: How = How.THIS, filter: Filter | None = None, clause: int = 0) -> None:
        self.how = how
        self.filter = filter or Filter()
        self.clause = clause
        self.zone = Zone.PLAY
        self.count = 1
        self.up_to = False
        self.recalled = False  # Whether a later "it" means these.
        self.at_random = False  # Whether chance does the choosing.
        self.did = ""  # For cards that an earlier effect showed, such as "discarded".
        self.times: Part | None = None  # The `Amount` X, if that is how many. `count` is then a guess.
        self.aimed = False  # Whether they are targets that are chosen late: by X (P46), or each time (P44).


@final
class Trigger(Part):
    """What an ability waits for: an event that `who` brings about, or that happens to their `cards`."""

    NAME: ClassVar[str] = "trigger"

    def __init__(self, event: int = 0, who: Who = ANYONE, cards: Cards | None = None) -> None:
        self.event = event
        self.nth = 0  # If it waits only for a player's first such event of the turn, 1; and so on.
        self.beyond = 0  # How many of a player's such events it lets go by each turn.
        self.symbol = ANY_SYMBOL  # What is gained.
        self.by: Who | None = None  # For a replacement, whose card would do it.
        self.by_a_coin = False  # For a replacement, whether a coin must come up heads.
        self.who = who
        self.cards = cards
