"""What is under way. The agenda is a stack of these steps, and the last one is being worked on."""

from enum import Enum
from typing import TYPE_CHECKING, Final, final

from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine.ability import Ability, Kind, Script
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player, counterpart
from parlour.games.pivot.engine.script import Goods

if TYPE_CHECKING:
    from parlour.games.pivot.engine.verbs.base import Rule

COST_CLAUSE: Final = -1
NAME_CLAUSE: Final = -2
PLACE_CLAUSE: Final = -3  # Where a card was going when a replacement held it up, by its place in `Zone`.
DISCOUNT_CLAUSE: Final = -4  # What the effect that has a card played takes off its price.
BALANCE_CLAUSE: Final = -5  # A rule's own count: of earmarked symbols that are left, or of turns gone by.
HELD_CLAUSE: Final = -6  # The cards that a turn's start has left for their controller to unpivot,
RAISED_CLAUSE: Final = -7  # and those of them that have been chosen.
NAMES_TAKEN: Final = -8  # Less a clause's number, the prints that it has taken "with different names".
COUNTS_APART: Final = 100  # A pick's number can hold both a symbol and a printed count.
SEATS_APART: Final = 8  # A pick's number can hold both a count and a seat.


@final
class Pick:
    """What was chosen for a clause: a card in play; or by `number` a seat, a removed card or a pending play's place."""

    def __init__(self, clause: int, thing: CardInPlay | None, number: int) -> None:
        self.clause = clause
        self.thing = thing
        self.number = number


NO_PICKS: Final[list[Pick]] = []
NO_SIGHTS: Final[dict[int, tuple[int, int]]] = {}


class Step:
    def clone(self, players: list[Player]) -> "Step":
        raise NotImplementedError


class Scope(Step):
    """What the words of an ability refer to: "you", "this card", "it", "that player" and its targets."""

    def __init__(self, seat: int, source: CardInPlay, ability: Ability) -> None:
        self.seat = seat
        self.source = source
        self.ability = ability
        self.script: Script = ability.scripts[0]
        self.picks = NO_PICKS  # Replaced, never changed.
        self.actor = seat
        self.causer = seat
        self.cause: CardInPlay | None = None
        self.done = False  # Whether its last effect did anything, for "if you do".
        self.sights = NO_SIGHTS  # By whose library. Replaced, never changed.

    def sight(self, seat: int) -> tuple[int, int]:
        """Of the top cards of a library, how many it has put back, and how many it is still looking at."""
        return self.sights.get(seat, (0, 0))

    def set_sight(self, seat: int, placed: int, depth: int) -> None:
        self.sights = {**self.sights, seat: (placed, depth)}

    def add_pick(self, clause: int, thing: CardInPlay | None, number: int = 0) -> None:
        self.picks = [*self.picks, Pick(clause, thing, number)]

    def note_result(self, effect: Effect, seat: int, count: int) -> None:
        if effect.result >= 0:
            self.add_pick(effect.result, None, count * SEATS_APART + seat)

    def note_card(self, effect: Effect, seat: int, card: Card, removed: bool) -> None:
        """Keeps a card that everybody has seen, for words such as "the discarded card"."""
        if effect.result >= 0:
            seen = CardInPlay(card, seat, seat, AWAY)
            seen.removed = removed
            self.add_pick(effect.result, seen)

    def picked(self, clause: int) -> int:
        count = 0
        for pick in self.picks:
            if pick.clause == clause:
                count += 1
        return count

    def total(self, clause: int) -> int:
        return sum([pick.number for pick in self.picks if pick.clause == clause])

    def note_discount(self, goods: Goods) -> None:
        self.add_pick(DISCOUNT_CLAUSE, None, (goods.symbol + 1) * COUNTS_APART + goods.count)

    def discount(self) -> Goods | None:
        for pick in self.picks:
            if pick.clause == DISCOUNT_CLAUSE:
                return Goods(pick.number // COUNTS_APART - 1, pick.number % COUNTS_APART)
        return None

    def has_picked(self, clause: int, thing: CardInPlay) -> bool:
        return any(pick.clause == clause and pick.thing is thing for pick in self.picks)

    def has_picked_number(self, clause: int, number: int) -> bool:
        return any(pick.clause == clause and pick.number == number for pick in self.picks)

    def refer_as(self, other: "Scope", players: list[Player]) -> None:
        """Takes on another scope's references, as they are among these players."""
        self.script = other.script
        self.actor = other.actor
        self.causer = other.causer
        self.cause = None if other.cause is None else counterpart(other.cause, players)
        for pick in other.picks:
            thing = pick.thing
            self.add_pick(pick.clause, None if thing is None else counterpart(thing, players), pick.number)


class PlayStage(Enum):
    MODE = "mode"
    TARGETS = "targets"
    COSTS = "costs"
    PENDING = "pending"
    RESOLVING = "resolving"
    CANCELLED = "cancelled"


class Manner(Enum):
    """How a play came about. Only a usual one can be answered (P39)."""

    USUAL = "usual"
    PROMPTED = "prompted"  # A card that an effect has its player play, and pay for.
    FREE = "free"
    COPY = "copy"
    DELAYED = "delayed"  # What an earlier play left for later.


@final
class Play(Scope):
    """A card being played, or an ability that was activated or has triggered."""

    def __init__(self, seat: int, source: CardInPlay, ability: Ability) -> None:
        super().__init__(seat, source, ability)
        self.stage = PlayStage.MODE
        self.progress = 0  # Target clauses settled, and after them cards discarded as a cost.
        self.paying = False  # Whether its costs are being paid, within one action.
        self.holding = False  # Whether its card has left the hand, and is not yet anywhere else.
        self.manner = Manner.USUAL
        self.resume = 0  # For a delayed one, the place of the effect that governs what is left to do.

    def is_paid_for(self) -> bool:
        return self.manner is Manner.USUAL or self.manner is Manner.PROMPTED

    def has_a_price(self) -> bool:
        return self.is_paid_for() and self.ability.trigger is None

    def plays_a_card(self) -> bool:
        return self.ability.kind is Kind.ON_PLAY and not (
            self.manner is Manner.COPY or self.manner is Manner.DELAYED
        )

    def text(self) -> str:
        return self.script.effects[self.resume].text if self.manner is Manner.DELAYED else self.ability.text

    def doer(self) -> int:
        """The seat that proposes its changes. A cost is nobody's doing (P32)."""
        return NO_SEAT if self.paying else self.seat

    def is_being_prepared(self) -> bool:
        return (
            self.stage is PlayStage.MODE or self.stage is PlayStage.TARGETS or self.stage is PlayStage.COSTS
        )

    def clone(self, players: list[Player]) -> "Play":
        copy = Play(self.seat, counterpart(self.source, players), self.ability)
        copy.refer_as(self, players)
        copy.stage = self.stage
        copy.progress = self.progress
        copy.holding = self.holding
        copy.manner = self.manner
        copy.resume = self.resume
        copy.done = self.done
        copy.sights = self.sights
        return copy


class Job(Enum):
    RUN = "run"
    CONSENT = "consent"
    CHOOSE = "choose"
    OPTION = "option"


@final
class Task(Step):
    """One player's part in the play that is resolving: its effects from `at` up to `end`.

    A `CHOOSE` task is about the one effect, for which `left` more cards are wanted. An `OPTION` task's
    effects are the options of a choice.
    """

    def __init__(self, job: Job, seat: int, at: int, end: int, left: int) -> None:
        self.job = job
        self.seat = seat
        self.at = at
        self.end = end
        self.left = left

    def clone(self, players: list[Player]) -> "Task":
        return Task(self.job, self.seat, self.at, self.end, self.left)


class Occasion(Enum):
    """What a window follows (P18)."""

    UNPIVOT = "unpivot"
    DRAW = "draw"
    PLAY = "play"
    ABILITY = "ability"
    END = "end"


@final
class Window(Step):
    """A chance to answer. It is `seat`'s now, and `waiting` are the seats that have yet to pass."""

    def __init__(
        self, occasion: Occasion, opener: int, seat: int, waiting: int, card: int, aimed: int
    ) -> None:
        self.occasion = occasion
        self.opener = opener
        self.seat = seat
        self.waiting = waiting
        self.card = card
        self.aimed = aimed  # The seats that the play targets, or whose cards it does.

    def clone(self, players: list[Player]) -> "Window":
        return Window(self.occasion, self.opener, self.seat, self.waiting, self.card, self.aimed)


@final
class Batch(Step):
    """Triggers that fired together, and have yet to resolve (P25)."""

    def __init__(self, plays: list[Play]) -> None:
        self.plays = plays

    def clone(self, players: list[Player]) -> "Batch":
        return Batch([play.clone(players) for play in self.plays])


@final
class Lasting(Scope):
    """A rule in force since `turn`: for one `thing`, or else for all that its effect describes."""

    def __init__(
        self,
        seat: int,
        source: CardInPlay,
        ability: Ability,
        effect: "Rule",
        thing: CardInPlay | None,
        turn: int,
    ) -> None:
        super().__init__(seat, source, ability)
        self.effect = effect
        self.thing = thing
        self.turn = turn

    def is_printed(self) -> bool:
        """Whether it holds because its card is in play, rather than because an effect resolved."""
        return self.ability.kind is Kind.STANDING

    def is_blanked(self) -> bool:
        return self.source.card.blank and self.is_printed()

    def resumed(self, seat: int, players: list[Player]) -> Play:
        """A play that takes up where the one that made this rule left off."""
        play = Play(seat, self.source, self.ability)
        play.refer_as(self, players)
        play.manner, play.resume = Manner.DELAYED, self.script.effects.index(self.effect)
        return play

    def clone(self, players: list[Player]) -> "Lasting":
        thing = None if self.thing is None else counterpart(self.thing, players)
        source = counterpart(self.source, players)
        copy = Lasting(self.seat, source, self.ability, self.effect, thing, self.turn)
        copy.refer_as(self, players)
        return copy
