"""Whether the order of a player's triggers can matter (P25). It is judged on what lies face up."""

from collections.abc import Hashable

from parlour.games.pivot.engine import triggers, turn
from parlour.games.pivot.engine.agenda import Batch, Manner, Play, Scope
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.script import WOULD, Cards, Duration, Filter, How, Part, Party, Who
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.flow import Else, If
from parlour.games.pivot.engine.verbs.in_play import Marking, Turning
from parlour.games.pivot.engine.verbs.making import Attach
from parlour.games.pivot.engine.verbs.naming import NameCard
from parlour.games.pivot.engine.verbs.playing import Mimic
from parlour.games.pivot.engine.victory import check_victory
from parlour.games.pivot.language.parts import parts_in

MOST_TRIED = 6  # Each further trigger doubles the work of trying every order.


def cannot_matter(position: PivotState, batch: Batch) -> bool:
    """False wherever there is any doubt."""
    plays = [play for play in batch.plays if play.seat == position.seat]
    if are_identical(position, plays):
        return True
    if position.listening >> WOULD:  # What is done instead may touch a hidden card.
        return False
    return len(plays) <= MOST_TRIED and all(map(only_marks_its_card, plays)) and all_orders_agree(position)


def are_identical(position: PivotState, plays: list[Play]) -> bool:
    """They are one ability, and whatever its words refer to is the same for each, or cannot be told apart."""
    ability = plays[0].ability
    if any(play.ability is not ability or play.manner is Manner.DELAYED for play in plays):
        return False
    parts = [part for script in ability.scripts for effect in script.effects for part in parts_in(effect)]
    if any(map(refers_to_the_cause, parts)) and len({(play.cause, play.causer) for play in plays}) > 1:
        return False
    return not any(map(refers_to_its_card, parts)) or are_alike(position, plays)


def refers_to_the_cause(part: Part) -> bool:
    return (isinstance(part, Cards) and part.how is How.CAUSE) or (
        isinstance(part, Who) and part.party is Party.CAUSER
    )


def refers_to_its_card(part: Part) -> bool:
    return (
        (isinstance(part, Cards) and part.how in (How.THIS, How.HOST))
        or isinstance(part, Attach | NameCard | Mimic)
        or (isinstance(part, Filter) and part.has_chosen_name)
        or (isinstance(part, Filter) and part.other)
        or (isinstance(part, Rule) and part.duration is Duration.WHILE_IN_PLAY)
    )


def are_alike(position: PivotState, plays: list[Play]) -> bool:
    """Their cards bear the same marks, have triggered equally often, and nothing else singles one out."""
    sources = [play.source for play in plays]
    scopes: list[Scope] = [rule for rule in position.lasting if not rule.is_printed()]
    for step in position.agenda:
        if isinstance(step, Batch):
            scopes += [play for play in step.plays if play not in plays]
        elif isinstance(step, Play):
            scopes.append(step)
    singled_out = {rule.thing for rule in position.lasting} | {play.cause for play in plays}
    for scope in scopes:
        singled_out |= {scope.source, scope.cause, *(pick.thing for pick in scope.picks)}
    singled_out |= {position.thing(thing.host) for player in position.players for thing in player.things}
    marks = {(marks_of(source), sources.count(source)) for source in sources}
    return len(marks) == 1 and singled_out.isdisjoint(sources)


def marks_of(thing: CardInPlay) -> Hashable:
    place = thing.owner, thing.controller, thing.in_play(), thing.removed
    counters = thing.counters, tuple(thing.kinds.items())
    return (
        place,
        thing.card,
        thing.named,
        thing.token,
        thing.host,
        thing.pivoted,
        counters,
        thing.new_to,
        thing.uses,
    )


def only_marks_its_card(play: Play) -> bool:
    """Such a trigger asks nothing and touches no hidden card, so it can be tried out."""
    effects = play.script.effects
    if len(play.ability.scripts) > 1 or play.script.targets:
        return False
    return not any(refers_to_the_cause(part) for effect in effects for part in parts_in(effect)) and all(
        isinstance(effect, If | Else)
        or (isinstance(effect, Marking | Turning) and effect.objects().how is How.THIS)
        for effect in effects
    )


def all_orders_agree(position: PivotState) -> bool:
    """Whether every order leaves the same table, or has the same winner, and none sets off another trigger."""
    trials = [position]
    results: set[Hashable] = set()
    while trials:
        following: dict[Hashable, PivotState] = {}
        for trial in (after(each, place) for each in trials for place in places_left(each, position.seat)):
            if trial.fired:
                return False
            marks = tuple(marks_of(thing) for player in trial.players for thing in player.things)
            if trial.phase is Phase.OVER:
                results.add(trial.victors)
            elif left := places_left(trial, position.seat):
                plays = batch_of(trial).plays
                following[marks, *((plays[at].source.number, plays[at].ability) for at in left)] = trial
            else:
                results.add(marks)
        trials = list(following.values())
    return len(results) == 1


def batch_of(position: PivotState) -> Batch:
    batch = position.top()
    assert isinstance(batch, Batch)
    return batch


def places_left(position: PivotState, seat: int) -> list[int]:
    return [place for place, play in enumerate(batch_of(position).plays) if play.seat == seat]


def after(position: PivotState, place: int) -> PivotState:
    """A copy in which one trigger of the batch has resolved."""
    trial = position.clone()
    batch = batch_of(trial)
    triggers.start_trigger(trial, batch, batch.plays[place])
    while trial.phase is not Phase.OVER and trial.agenda[-1] is not batch:
        turn.advance(trial, trial.agenda[-1])
        check_victory(trial)
    return trial
