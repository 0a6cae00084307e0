"""The path that a change takes: it is proposed, may be prevented or replaced, is applied, recorded, and triggers.

Whatever makes a change asks `goes_ahead` first, if cards can stop its kind, and calls `happened` afterwards.
"""

from typing import Final

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import history
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import PLACE_CLAUSE, Job, Play, PlayStage, Task
from parlour.games.pivot.engine.chains import A_CHANGE, count_an_effect, count_work
from parlour.games.pivot.engine.pieces import CardInPlay, facts_of
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import WOULD, Zone
from parlour.games.pivot.engine.selectors import are_met, seats, settle_ranks
from parlour.games.pivot.engine.standing import is_guarded
from parlour.games.pivot.engine.triggers import fire, set_off, takes_a_use

DEEPEST_REPLACEMENT: Final = 8


def goes_ahead(
    position: Position, event: int, seat: int, thing: CardInPlay | None, by: int, to: Zone = Zone.REMOVED
) -> bool:
    """Proposes a change to a seat or its card (P32). `by` is the seat whose card does it, or `NO_SEAT`."""
    if thing is not None and is_guarded(position, thing, event, by):
        return False
    if not position.listening & event << WOULD:
        return True
    play = replacement(position, event, seat, thing, by)
    if play is not None and play.ability.asks:
        play.add_pick(PLACE_CLAUSE, None, list(Zone).index(to))
        position.fired.append(play)
    elif play is not None:
        run_instead(position, play)
    return play is None


def replacement(position: Position, event: int, seat: int, cause: CardInPlay | None, by: int) -> Play | None:
    """The first that applies, clockwise from the seat concerned. None replaces what it has itself brought about."""
    if len(position.replacing) >= DEEPEST_REPLACEMENT or position.phase is Phase.OVER:
        return None
    for step in range(len(position.players)):
        for thing in position.players[(seat + step) % len(position.players)].things:
            for ability in thing.card.replacing:
                if not is_at_work(position, thing, ability):
                    play = set_off(position, thing, ability, event, seat, cause)
                    if play is not None and applies(position, play, by):
                        return play
    return None


def applies(position: Position, play: Play, by: int) -> bool:
    trigger = play.ability.trigger
    if (
        trigger is not None
        and trigger.by is not None
        and (by == NO_SEAT or not seats(position, trigger.by, play) >> by & 1)
    ):
        return False
    ability = play.ability
    if not are_met(position, ability.conditions, play, None) or not takes_a_use(
        position, play.source, ability
    ):
        return False
    return trigger is None or not trigger.by_a_coin or throw(position, play.seat, 2) == 1


def throw(position: Position, seat: int, sides: int) -> int:
    """With 2 sides it is a coin, whose heads are 1 and tails 0."""
    result = position.chance.below(sides) + (0 if sides == 2 else 1)
    if position.watched():
        position.tell(Event("roll", seat, {"sides": sides, "result": result}, fleeting=True))
        position.reveal()
    return result


def is_at_work(position: Position, thing: CardInPlay, ability: Ability) -> bool:
    plays = (
        [step for step in position.agenda if isinstance(step, Play)] if ability.asks else position.replacing
    )
    return any(each.source is thing and each.ability is ability for each in plays)


def run_instead(position: Position, play: Play) -> None:
    """Its effects ask nothing of anybody, so they are carried out on the spot."""
    if position.watched():
        facts = {**facts_of(play.source), "text": play.ability.text}
        by_a_coin = play.ability.trigger is not None and play.ability.trigger.by_a_coin
        position.tell(Event("instead", play.seat, facts, fleeting=by_a_coin))
    position.replacing.append(play)
    play.stage = PlayStage.RESOLVING
    effects = play.script.effects
    task = Task(Job.RUN, play.seat, 0, len(effects), 0)
    while task.at < task.end and position.phase is not Phase.OVER:
        settle_ranks(position, play, task.at)
        task.at += 1
        count_an_effect(position)
        effects[task.at - 1].run(position, play, task)
    position.replacing.pop()


def happened(position: Position, event: int, seat: int, thing: CardInPlay | None, card: int = -1) -> None:
    """Records a change that a seat made or that befell its card, and notes what it triggers.

    `card` is the print of one that is not in play, if everybody has seen it.
    """
    if position.box.pack.remembered & event:
        history.note(position, event, seat, card if thing is None else thing.card.number)
    count_work(position, A_CHANGE)
    if position.phase is not Phase.OVER:
        fire(position, event, seat, thing)
