"""What befalls players themselves: their own points and goal (P41), their hand's limit (P43), their turns (P45)."""

from typing import ClassVar, Final, final

from parlour.core.events import Event
from parlour.games.pivot.engine import piles
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.amounts import GoalGap
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Ending, Position
from parlour.games.pivot.engine.script import (
    ANY_SYMBOL,
    ANYONE,
    AWARDS,
    CURFEWS,
    DEALS,
    DRAW_STEP,
    GOALS,
    HANDS,
    KEEPS,
    MOST,
    SCORED,
    STEPS,
    STINTS,
    TURN,
    Party,
    Who,
)
from parlour.games.pivot.engine.selectors import seats
from parlour.games.pivot.engine.speech import DURATIONS, Speaker, counted
from parlour.games.pivot.engine.values import A_TURN, CARD, GLIMPSE, SYMBOL, VICTORY, side_of
from parlour.games.pivot.engine.verbs.base import Deed, Rule
from parlour.games.pivot.engine.victory import finish, lose

MOST_TURNS_AHEAD: Final = (
    9  # Extra turns that can wait, and steps of one kind that a player can have to skip.
)


@final
class Score(Deed):
    """Points that a player keeps for good. An amount below 0 is a loss."""

    NAME: ClassVar[str] = "score"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        before = player.bonus
        player.bonus = max(-MOST, min(MOST, before + self.amount.value(position, play, None)))
        position.stale = True
        if player.bonus != before and position.watched():
            position.tell(Event("score", player.seat, {"change": player.bonus - before}))
        if player.bonus > before:
            happened(position, SCORED, player.seat, None)
        return abs(player.bonus - before)

    def is_price(self) -> bool:
        return self.amount.printed() < 0

    def usual_value(self) -> float:
        return self.amount.usual() * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        points = self.amount.value(judge.position, scope, None)
        return points * judge.stake(player.seat) + judge.if_it_wins(player.seat, points)

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        return (
            f"{'lose' if count < 0 else 'gain'} {counted(abs(count), 'victory point')}{say.per(self.amount)}"
        )


@final
class Decide(Deed):
    """A player `wins` the game, or else loses it."""

    NAME: ClassVar[str] = "decide"

    def __init__(self, wins: bool = True) -> None:
        super().__init__()
        self.wins = wins

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        if self.wins:
            finish(position, player.bit, Ending.CARD)
        else:
            lose(position, player, Ending.CARD)
        return 1

    def usual_value(self) -> float:
        """It usually hangs on a condition that is hard to meet."""
        return (CARD if self.wins else -CARD) * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return (VICTORY if self.wins else -VICTORY) * judge.stake(player.seat)

    def words(self, say: Speaker) -> str:
        return "win the game" if self.wins else "lose the game"


@final
class ExtraTurn(Deed):
    NAME: ClassVar[str] = "extra turn"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        if len(position.extra_turns) >= MOST_TURNS_AHEAD:
            return 0
        position.extra_turns = [*position.extra_turns, player.seat]
        if position.watched():
            position.tell(Event("extra_turn", player.seat, {}))
        return 1

    def usual_value(self) -> float:
        return A_TURN * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        draws = judge.position.box.quotas.draws
        return A_TURN * judge.stake(player.seat) + judge.off_the_library(player, draws, 0.0)

    def words(self, say: Speaker) -> str:
        return "take an extra turn after this one"


@final
class Skip(Deed):
    """A player skips their next `step`, which is a place in `STEPS`."""

    NAME: ClassVar[str] = "skip"

    def __init__(self, step: int = TURN) -> None:
        super().__init__()
        self.step = step

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        if player.skips[self.step] >= MOST_TURNS_AHEAD:
            return 0
        player.skips = player.skips.copy()
        player.skips[self.step] += 1
        if position.watched():
            position.tell(Event("must_skip", player.seat, {"step": STEPS[self.step]}))
        return 1

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        return player.skips[self.step] < MOST_TURNS_AHEAD

    def is_price(self) -> bool:
        return True

    def loss(self) -> float:
        return 2 * CARD if self.step == DRAW_STEP else A_TURN if self.step == TURN else A_TURN / 2

    def usual_value(self) -> float:
        return -self.loss() * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return -self.loss() * judge.stake(player.seat)

    def words(self, say: Speaker) -> str:
        return f"skip {say.own(self)} next {STEPS[self.step]}"


class OnPlayers(Rule):
    """A rule for the players who are its filter's `whose`."""

    def players(self) -> Who:
        return self.objects().filter.whose or ANYONE

    def may_last_for_good(self) -> bool:
        return True

    def usual_value(self) -> float:
        return self.benefit() * side_of(self.players()) * (0.1 if self.is_brief() else 1.0)

    def promise(self) -> float:
        """It counts once, and not for each turn."""
        return self.usual_value() / 4

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        players = judge.position.clockwise(seats(judge.position, self.players(), scope))
        values = [self.value_to(judge, scope, player) for player in players]
        return max(values) if values and self.players().party is Party.TARGET else sum(values, 0.0)

    def value_to(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return self.benefit() * judge.stake(player.seat)


class OnPoints(OnPlayers):
    def sign(self) -> int:
        """1 if a greater amount brings a player nearer to winning."""
        raise NotImplementedError

    def benefit(self) -> float:
        return self.amount.usual() * self.sign()

    def value_to(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        points = self.amount.value(judge.position, scope, None) * self.sign()
        lasting = 0.05 if self.is_brief() else 1.0
        return points * lasting * judge.stake(player.seat) + judge.if_it_wins(player.seat, points)

    def stated(self, say: Speaker, verb: str, purpose: str) -> str:
        count, who = self.amount.printed(), say.agreeing(say.player(self.players()), verb)
        points = f"{abs(count)} {'fewer' if count < 0 else 'more'} victory point{'s' * (abs(count) != 1)}"
        return f"{who} {points}{purpose}{say.per(self.amount)}{DURATIONS[self.duration]}"


@final
class Award(OnPoints):
    """Points that players have for as long as it holds."""

    NAME: ClassVar[str] = "award"

    def bears_on(self) -> int:
        return AWARDS

    def sign(self) -> int:
        return 1

    def words(self, say: Speaker) -> str:
        return self.stated(say, "have", "")


@final
class Goal(OnPoints):
    NAME: ClassVar[str] = "goal"

    def bears_on(self) -> int:
        return GOALS

    def sign(self) -> int:
        return -1

    def words(self, say: Speaker) -> str:
        if isinstance(self.amount, GoalGap):
            needs = f"need {counted(self.amount.points, 'victory point')} to win{DURATIONS[self.duration]}"
            return say.agreeing(say.player(self.players()), needs)
        return self.stated(say, "need", " to win")


@final
class HandLimit(OnPlayers):
    """An amount of `MOST` lifts every limit. The turn asks for its candidates, of a player who is over it."""

    NAME: ClassVar[str] = "hand limit"

    def bears_on(self) -> int:
        return HANDS

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return [position.box.choose + card for card in player.hand.cards()]

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        piles.discard(position, player, action - position.box.choose)
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"{card} allows you fewer cards in hand. Choose one to discard.", "P43"

    def verb(self) -> str:
        return "discard"

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return -judge.held_value(judge.chosen(action))

    def benefit(self) -> float:
        return GLIMPSE if self.amount.printed() == MOST else -CARD

    def words(self, say: Speaker) -> str:
        if self.amount.printed() == MOST:
            return (
                say.agreeing(say.player(self.players()), "have no maximum hand size")
                + DURATIONS[self.duration]
            )
        return f"{say.whose(self.players())} maximum hand size is {self.amount.printed()}{DURATIONS[self.duration]}"


@final
class Stint(OnPlayers):
    """Its players can draw only so many cards in a turn."""

    NAME: ClassVar[str] = "stint"

    def bears_on(self) -> int:
        return STINTS

    def benefit(self) -> float:
        return -CARD * max(1, 3 - self.amount.printed())

    def words(self, say: Speaker) -> str:
        most = counted(self.amount.printed(), "card")
        return f"{say.player(self.players())} can't draw more than {most} each turn{DURATIONS[self.duration]}"


@final
class TurnDraw(OnPlayers):
    """It changes how many cards its players draw as their turns start (P7)."""

    NAME: ClassVar[str] = "turn draw"

    def bears_on(self) -> int:
        return DEALS

    def benefit(self) -> float:
        return CARD * self.amount.usual()

    def promise(self) -> float:
        return self.usual_value()

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        change = counted(abs(count), "fewer card" if count < 0 else "more card")
        return f"{say.whose(self.players())} usual draw is {change}{DURATIONS[self.duration]}"


@final
class Keep(OnPlayers):
    """So many of an unspent symbol outlast a turn. Of `ANY_SYMBOL`, it is all of them (P51)."""

    NAME: ClassVar[str] = "keep"

    def __init__(self, symbol: int = ANY_SYMBOL) -> None:
        super().__init__()
        self.symbol = symbol

    def bears_on(self) -> int:
        return KEEPS

    def keeps(self, symbol: int) -> bool:
        return self.symbol == symbol or self.symbol == ANY_SYMBOL

    def benefit(self) -> float:
        return SYMBOL

    def words(self, say: Speaker) -> str:
        most = f"up to {self.amount.printed()} " * (self.amount.printed() < MOST)
        kept = f"keep {most}unspent {say.symbols[self.symbol]} between turns{DURATIONS[self.duration]}"
        return say.agreeing(say.player(self.players()), kept)


@final
class Curfew(OnPlayers):
    """If it is their turn, it ends once nothing more is under way (P51)."""

    NAME: ClassVar[str] = "curfew"

    def bears_on(self) -> int:
        return CURFEWS

    def benefit(self) -> float:
        return -A_TURN

    def value_to(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return -CARD * judge.stake(player.seat) if player.seat == judge.position.on_turn else 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.whose(self.players())} turn ends"
