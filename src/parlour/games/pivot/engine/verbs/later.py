"""Leaving effects for later (P44), and going on with what a replacement held up (P32)."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import zones
from parlour.games.pivot.engine.agenda import BALANCE_CLAUSE, PLACE_CLAUSE, Lasting, Play, Scope, Task
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.pieces import facts_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    DRAWS,
    PIVOTED,
    TURN_ENDS,
    TURN_STARTS,
    UNPIVOTED,
    WAITS,
    Cards,
    Party,
    Trigger,
    Zone,
)
from parlour.games.pivot.engine.selectors import seats
from parlour.games.pivot.engine.values import CARD
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.goods import Gain
from parlour.games.pivot.engine.victory import draw


@final
class Later(Rule):
    """The `span` effects after it wait for its trigger: `once`, or each time for as long as it lasts.

    With `next_turn`, it waits for the next turn of each of its trigger's players, after letting `skips` of them
    go by. Like the effects of flow.py, it is made as sentences are flattened, and is worded as its sentence.
    """

    NAME: ClassVar[str] = "later"

    def __init__(self, trigger: Trigger | None = None, once: bool = True, next_turn: bool = False) -> None:
        super().__init__(Cards())
        self.trigger = trigger or Trigger()
        self.once = once
        self.next_turn = next_turn
        self.skips = 0
        self.span = 0

    def bears_on(self) -> int:
        return WAITS

    def governed(self) -> int:
        return self.span

    def awaits(self) -> Trigger | None:
        return self.trigger

    def is_once(self) -> bool:
        return self.once

    def is_for_a_turn(self) -> bool:
        return self.once and self.trigger.event & (TURN_STARTS | TURN_ENDS) != 0

    def is_for_others(self) -> bool:
        return self.next_turn and self.trigger.who.party is not Party.YOU

    def is_due(self, position: Position, rule: Lasting, seat: int) -> bool:
        whose = rule.causer if self.is_for_others() else rule.seat
        if self.next_turn and (seat != whose or rule.turn == position.turn):
            return False
        if rule.total(BALANCE_CLAUSE) < self.skips:
            rule.add_pick(BALANCE_CLAUSE, None, 1)
            return False
        return True

    def progress(self, rule: Lasting) -> str:
        return f" ({rule.total(BALANCE_CLAUSE)} gone by)" if self.skips else ""

    def asks_a_player(self) -> bool:
        """It may, when its time comes."""
        return True

    def run(self, position: Position, play: Play, task: Task) -> None:
        task.at += self.span
        play.done = True
        causers = [play.causer]
        if self.is_for_others():
            causers = [player.seat for player in position.clockwise(seats(position, self.trigger.who, play))]
        for causer in causers:
            rule = Lasting(play.seat, play.source, play.ability, self, None, position.turn)
            zones.add_rule(position, rule, play)
            rule.actor, rule.causer = play.seat, causer
        if position.watched():
            position.tell(Event("later", play.seat, {"card": play.source.card.name, "text": self.text}))

    def usual_value(self) -> float:
        return 0.0

    def value_among(self, judge: Appraiser, scope: Scope, effects: list[Effect], after: int) -> float:
        """The table will have changed by then, so symbols are taken to be worth what they usually are."""
        governed = effects[after : after + self.span]
        if self.is_for_others() or any(isinstance(effect, Gain) for effect in governed):
            return sum([effect.usual_value() for effect in governed], 0.0)
        return 0.8 * judge.run_value(effects, scope, after, after + self.span)


@final
class Proceed(Effect):
    """What was to be replaced happens after all. It is made as the replacement is flattened, and has no words."""

    NAME: ClassVar[str] = "proceed"

    def run(self, position: Position, play: Play, task: Task) -> None:
        trigger, thing = play.ability.trigger, play.cause or play.source
        assert trigger is not None
        play.source.refund_use(play.ability)
        if trigger.event == DRAWS:
            if position.is_in(play.causer):
                draw(position, position.players[play.causer], 1)
        elif not thing.in_play():
            return
        elif trigger.event & (PIVOTED | UNPIVOTED):
            pivots = trigger.event == PIVOTED
            turned = zones.pivot(position, thing) if pivots else zones.unpivot(position, thing, NO_SEAT)
            if turned and position.watched():
                position.tell(Event("pivot" if pivots else "unpivot", thing.controller, facts_of(thing)))
        else:
            place = next(pick.number for pick in play.picks if pick.clause == PLACE_CLAUSE)
            zones.leave(position, [thing], list(Zone)[place])

    def value(self, judge: Appraiser, scope: Scope) -> float:
        trigger, thing = scope.ability.trigger, scope.cause
        if trigger is None or trigger.event & (PIVOTED | UNPIVOTED):
            return 0.0
        return CARD * judge.stake(scope.causer) if thing is None else -judge.thing_value(thing)
