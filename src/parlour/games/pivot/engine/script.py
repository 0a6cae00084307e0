"""What a card's text means: the parts that the card language builds and the engine runs.

They are put together once, as a pack is read, and never changed afterwards.
"""

from enum import Enum
from typing import Final, final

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


class Verb(Enum):
    IF = "if"
    ELSE = "else"
    MAY = "may"
    DRAW = "draw"
    DISCARD = "discard"
    DISCARD_AT_RANDOM = "discard at random"
    FETCH = "fetch"
    MILL = "remove from the top"
    SHUFFLE = "shuffle"
    LOOK_AT_HAND = "look at hand"
    LOOK_AT_TOP = "look at top"
    REVEAL_HAND = "reveal hand"
    GAIN = "gain"
    PAY = "pay"
    CANCEL = "cancel"
    # What is done to cards in play.
    PIVOT = "pivot"
    UNPIVOT = "unpivot"
    MOVE = "move"
    ADD_COUNTERS = "add counters"
    REMOVE_COUNTERS = "remove counters"
    CONTROL = "control"
    # Rules that hold for a time.
    STAY = "stay"
    WORTH = "worth"
    COST = "cost"
    SHIELD = "shield"
    FREEZE = "freeze"
    BAR = "bar"
    EXTRA_PLAY = "extra play"


PRICE_VERBS: Final = (
    Verb.PAY,
    Verb.DISCARD,
    Verb.DISCARD_AT_RANDOM,
    Verb.PIVOT,
    Verb.MOVE,
    Verb.REMOVE_COUNTERS,
)


class Zone(Enum):
    PLAY = "play"
    HAND = "hand"
    LIBRARY = "library"
    TOP = "top"
    BOTTOM = "bottom"
    REMOVED = "removed"
    PENDING = "pending"  # Plays that wait to resolve.
    SEATS = "seats"  # Where a target that is a player is found.


class Duration(Enum):
    ALWAYS = "always"
    END_OF_TURN = "until end of turn"
    NEXT_TURN = "until their next turn"
    END_OF_NEXT_TURN = "until the end of their next turn"
    WHILE_IN_PLAY = "while its source is in play"


class Party(Enum):
    YOU = "you"
    OPPONENT = "opponent"
    PLAYER = "player"
    TARGET = "target"
    ACTOR = "actor"  # Whichever player is carrying out the effect.
    CAUSER = "causer"  # The player who set off the trigger.
    CONTROLLER = "controller"
    OWNER = "owner"


class How(Enum):
    """How an effect comes by its cards."""

    THIS = "this"
    TARGET = "target"
    CHOSEN = "chosen"  # As the effect resolves.
    EACH = "each"
    RECALLED = "recalled"  # "It": those of an earlier clause.
    CAUSE = "cause"  # "It": the card that set off the trigger.
    AFFECTED = "affected"  # "It": each in turn of the cards that this very effect touches.


class Measure(Enum):
    CARDS = "cards"
    COUNTERS = "counters"
    PLAYERS = "players"
    POINTS = "points"
    MATCHES = "matches"  # How many of some cards pass a filter.
    DONE = "done"  # 1 if the last effect did anything.
    ON_TURN = "on turn"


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

# The kinds of rule, as bits for the same reason.
PRICES: Final = 1
BARS: Final = 2
SHIELDS: Final = 4
FREEZES: Final = 8
SCORES: Final = 16
RULE_BITS: Final = {
    Verb.COST: PRICES,
    Verb.BAR: BARS,
    Verb.SHIELD: SHIELDS,
    Verb.FREEZE: FREEZES,
    Verb.WORTH: SCORES,
}


@final
class Span:
    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high


@final
class Goods:
    """So many of one talent or resource."""

    def __init__(self, symbol: int, count: int) -> None:
        self.symbol = symbol
        self.count = count


@final
class Who:
    """Some players. `cards` are those whose controller or owner is meant, or the clause that targets one."""

    def __init__(self, party: Party, each: bool = False, cards: "Cards | None" = None) -> None:
        self.party = party
        self.each = each
        self.cards = cards


@final
class Filter:
    """A description of cards, such as "other pivoted Gadget products you control". Sets are bit masks."""

    def __init__(self) -> None:
        self.types = ANY_CARD
        self.traits = 0
        self.any_traits = 0
        self.without_traits = 0
        self.talents = 0
        self.pivoted = False
        self.unpivoted = False
        self.other = False
        self.whose: Who | None = None
        self.cost: Span | None = None
        self.worth: Span | None = None
        self.counters: Span | None = None


@final
class Cards:
    """The cards, or for a target perhaps the player, that a clause is about. `clause` numbers it on its card."""

    def __init__(self, how: How, filter: Filter, clause: int) -> None:
        self.how = how
        self.filter = filter
        self.clause = clause
        self.zone = Zone.PLAY
        self.count = 1
        self.up_to = False
        self.recalled = False  # Whether a later "it" means these.


@final
class Tally:
    """Something to count, among what `whose` players have. "For each" goes by whole lots of it."""

    def __init__(self, measure: Measure, whose: Who, filter: Filter) -> None:
        self.measure = measure
        self.whose = whose
        self.filter = filter
        self.zone = Zone.PLAY
        self.cards: Cards | None = None
        self.lot = 1


@final
class Condition:
    """The tally of one or each of some players lies in a span. With a `rival`, their lead over them does."""

    def __init__(self, tally: Tally, span: Span, who: Who | None = None, rival: Who | None = None) -> None:
        self.tally = tally
        self.span = span
        self.who = who
        self.rival = rival
        self.alternatives: list[Condition] = []  # Any of these will do as well.


@final
class Effect:
    """One instruction, carried out by each of `who` in turn. Its amount is `count` for each of `per`.

    `IF`, `ELSE` and `MAY` govern the `span` effects that follow them. Any other effect's `conditions` are asked
    of each card that it would touch.
    """

    def __init__(self, verb: Verb, who: Who) -> None:
        self.verb = verb
        self.rule_bit = RULE_BITS.get(verb, 0)
        self.who = who
        self.cards: Cards | None = None
        self.count = 1
        self.per: Tally | None = None
        self.goods: list[Goods] = []
        self.whose: Who | None = None  # Whose hand is looked at, or whom a shield stops.
        self.to = Zone.REMOVED
        self.shown = False
        self.duration = Duration.ALWAYS
        self.conditions: list[Condition] = []
        self.span = 0
        self.lasts = False  # Whether it makes a rule that holds for a time.
        self.volatile = False  # Whether that rule can change as cards pivot or are drawn, or turns pass.
        self.text = ""


@final
class Script:
    """One way to carry out an ability: all of it, or one of the modes of a "choose one"."""

    def __init__(self, label: str, effects: list[Effect], targets: list[Cards]) -> None:
        self.label = label
        self.effects = effects
        self.targets = targets


@final
class Trigger:
    def __init__(self, event: int, who: Who, cards: Cards | None) -> None:
        self.event = event
        self.who = who
        self.cards = cards


class Kind(Enum):
    ON_PLAY = "on play"
    ACTIVATED = "activated"
    TRIGGERED = "triggered"
    STANDING = "standing"


@final
class Ability:
    def __init__(self, kind: Kind, text: str, scripts: list[Script]) -> None:
        self.kind = kind
        self.text = text
        self.scripts = scripts
        self.trigger: Trigger | None = None
        # What it costs to activate.
        self.pivots = False
        self.price: list[Goods] = []
        self.own_costs: list[Effect] = []  # What else is done to its own card.
        self.demands: list[Effect] = []  # One for each other card that must be given up or pivoted.
        self.discards: Effect | None = None
        self.random_discards = 0
        self.most_uses = MOST
        self.own_turn_only = False
        self.only_gains = False
        self.gives: list[Goods] = []  # Set if all that it says is "Pivot: Gain" so much.
