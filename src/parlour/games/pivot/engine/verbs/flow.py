"""The effects that govern the `span` effects after them: "if", "otherwise", "may" and choices.

They are made as an ability's sentences are flattened into scripts, and are worded as those sentences.
"""

from typing import ClassVar, final

from parlour.games.pivot.engine.agenda import Job, Play, Scope, Task
from parlour.games.pivot.engine.amounts import asks_if_done
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import Span
from parlour.games.pivot.engine.selectors import all_hold, seats


class Governor(Effect):
    def __init__(self, span: int = 0) -> None:
        super().__init__()
        self.span = span

    def governed(self) -> int:
        return self.span


@final
class If(Governor):
    NAME: ClassVar[str] = "if"

    def run(self, position: Position, play: Play, task: Task) -> None:
        if not all_hold(position, self, play, None):
            task.at += self.span
            play.done = False

    def passed_over(self, judge: Appraiser, scope: Scope) -> int:
        return 0 if asks_if_done(self) or all_hold(judge.position, self, scope, None) else self.span


@final
class Else(Governor):
    """It is the last thing that its `If` governs, so it is reached only to be jumped over."""

    NAME: ClassVar[str] = "else"

    def run(self, position: Position, play: Play, task: Task) -> None:
        task.at += self.span
        play.done = False


@final
class Offer(Governor):
    NAME: ClassVar[str] = "may"

    def run(self, position: Position, play: Play, task: Task) -> None:
        first = task.at
        task.at += self.span
        play.done = False
        for player in reversed(position.clockwise(seats(position, self.who, play))):
            position.agenda.append(Task(Job.CONSENT, player.seat, first, task.at, 0))

    def asks_a_player(self) -> bool:
        return True

    def value_among(self, judge: Appraiser, scope: Scope, effects: list[Effect], after: int) -> float:
        """What is only offered is taken to be declined where it does harm, unless more hangs on it."""
        offered = judge.run_value(effects, scope, after, after + self.span)
        return offered if asks_next(effects, after + self.span) else max(0.0, offered)


def asks_next(effects: list[Effect], at: int) -> bool:
    """Whether the effect here is an "if you do" or an "if you don't"."""
    return at < len(effects) and isinstance(effects[at], If) and asks_if_done(effects[at])


@final
class Choice(Governor):
    """Each of `who` picks one of the `Option`s that follow, as the effect is carried out."""

    NAME: ClassVar[str] = "choice"

    def run(self, position: Position, play: Play, task: Task) -> None:
        first = task.at
        task.at += self.span
        play.done = False
        for player in reversed(position.clockwise(seats(position, self.who, play))):
            position.agenda.append(Task(Job.OPTION, player.seat, first, task.at, 0))

    def asks_a_player(self) -> bool:
        return True

    def value_among(self, judge: Appraiser, scope: Scope, effects: list[Effect], after: int) -> float:
        """Another player is taken to pick what is worst for the judge."""
        total, actor = 0.0, scope.actor
        for player in judge.position.clockwise(seats(judge.position, self.who, scope)):
            values = [
                value_to_chooser(judge, scope, effects, span, player.seat)
                for span in options_in(effects, after, after + self.span)
            ]
            total += max(values) if player is judge.me else min(values)
        scope.actor = actor
        return total


@final
class Option(Governor):
    """Its `text` is its label. It is never run, as its `Choice` sends a player straight to what it governs."""

    NAME: ClassVar[str] = "option"


def options_in(effects: list[Effect], at: int, end: int) -> list[Span]:
    """Where the effects of each option begin and end."""
    spans: list[Span] = []
    while at < end:
        spans.append(Span(at + 1, at + 1 + effects[at].governed()))
        at = spans[-1].high
    return spans


def value_to_chooser(judge: Appraiser, scope: Scope, effects: list[Effect], span: Span, seat: int) -> float:
    scope.actor = seat
    return judge.run_value(effects, scope, span.low, span.high)
