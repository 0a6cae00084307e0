"""The course of a turn (P7) and its windows (P18, P19), and the loop that plays on to the next decision."""

from typing import Final

from parlour.core.events import Event
from parlour.games.pivot.engine import legality, plays, resolution, triggers, zones
from parlour.games.pivot.engine.agenda import Batch, Lasting, Occasion, Play, Stage, Step, Task, Window
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import TURN_ENDS, TURN_STARTS, Duration
from parlour.games.pivot.engine.victory import call_off, check_victory, draw

CARDS_A_TURN: Final = 2


def play_on(table: Position) -> None:
    while True:
        check_victory(table)
        if table.phase is Phase.OVER:
            clear_up(table)
            return
        step = table.top()
        if table.fired and not is_busy(step):
            table.agenda.append(Batch(table.fired))
            table.fired = []
        elif advance_turn(table) if step is None else advance(table, step):
            return


def is_busy(step: Step | None) -> bool:
    """Triggers wait until the play that set them off has finished."""
    return isinstance(step, Task) or (isinstance(step, Play) and step.stage is not Stage.PENDING)


def advance(table: Position, step: Step) -> bool:
    """Works on the agenda's last step. Returns whether `table.seat` must now decide."""
    if isinstance(step, Window):
        return offer(table, step)
    if isinstance(step, Task):
        table.seat = step.seat
        return resolution.work_on(table, step)
    if isinstance(step, Play):
        table.seat = step.seat
        if step.is_being_prepared():
            return plays.prepare(table, step)
        if step.stage is Stage.PENDING:
            resolution.begin(table, step)
        else:
            resolution.conclude(table, step)
        return False
    assert isinstance(step, Batch)
    waiting = triggers.next_up(table, step)
    if len(waiting) > 1:
        table.seat = waiting[0].seat
        return True
    if waiting:
        triggers.start_trigger(table, step, waiting[0])
    else:
        table.agenda.pop()
    return False


def offer(table: Position, window: Window) -> bool:
    """Clockwise, until all have passed in a row. A seat is skipped only if all can see that it has no answer."""
    triggers.break_chain(table)
    while window.waiting & table.alive:
        player = table.players[table.first_of(window.waiting & table.alive, window.seat)]
        window.seat = table.seat = player.seat
        if player.hand.size() > 0 or table.gathering or len(legality.free_actions(table, player, False)) > 1:
            return True
        window.waiting &= ~player.bit
    table.agenda.pop()
    return False


def advance_turn(table: Position) -> bool:
    phase = table.phase
    playing = table.is_in(table.on_turn)
    if phase is Phase.MAIN and playing:
        triggers.break_chain(table)
        table.seat = table.on_turn
        return True
    if phase is Phase.UNPIVOT and playing:
        draw_for_turn(table)
    elif phase is Phase.DRAW and playing:
        table.phase = Phase.MAIN
    else:
        table.phase = Phase.END
        expired = [rule for rule in table.lasting if ends_with_turn(table, rule)]
        if expired:
            zones.end_rules(table, expired)
        else:
            start_turn(table, table.first_of(table.alive, table.on_turn + 1))
    return False


def ends_with_turn(table: Position, rule: Lasting) -> bool:
    duration = rule.effect.duration
    if duration is Duration.END_OF_NEXT_TURN:
        return rule.seat == table.on_turn and rule.turn < table.turn
    return duration is Duration.END_OF_TURN


def start_first_turn(table: Position) -> None:
    """Who starts is random, and settled once the hands are kept (P5, P6)."""
    table.starter = table.seat = table.chance.below(len(table.players))
    table.reveal()
    start_turn(table, table.seat)


def start_turn(table: Position, seat: int) -> None:
    """Talents and resources have vanished with the last turn, whoever's it was (P9, P10)."""
    table.show_step()
    table.turn += 1
    table.on_turn = seat
    table.phase = Phase.UNPIVOT
    table.plays = 0
    for player in table.players:
        player.characters_played = player.resources_played = 0
        for symbol in range(len(player.pool)):
            player.pool[symbol] = 0
        for thing in player.things:
            thing.uses = 0
    if table.watched():
        table.tell(Event("turn", seat, {"turn": table.turn}))
    due = [rule for rule in table.lasting if rule.effect.duration is Duration.NEXT_TURN and rule.seat == seat]
    zones.end_rules(table, due)
    check_victory(table)
    if table.phase is Phase.OVER:
        return
    for thing in table.players[seat].things:
        thing.waiting = False
        zones.unpivot(table, thing)
    triggers.fire(table, TURN_STARTS, seat, None)
    table.agenda.append(plays.window_for(table, Occasion.UNPIVOT, seat))


def draw_for_turn(table: Position) -> None:
    """The first turn of the game has no draw, and so no window for one."""
    table.phase = Phase.DRAW
    if table.turn > 1:
        table.agenda.append(plays.window_for(table, Occasion.DRAW, table.on_turn))
        draw(table, table.players[table.on_turn], CARDS_A_TURN)


def end_turn(table: Position) -> None:
    table.phase = Phase.END
    table.agenda.append(plays.window_for(table, Occasion.END, table.on_turn))
    triggers.fire(table, TURN_ENDS, table.on_turn, None)


def clear_up(table: Position) -> None:
    for step in table.agenda:
        if isinstance(step, Play):
            call_off(table, step)
    table.agenda = []
    table.fired = []
    table.gathering = False
