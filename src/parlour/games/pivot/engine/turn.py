"""The course of a turn (P7) and its windows (P18, P19), and the loop that plays on to the next decision."""

from typing import Any

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import (
    history,
    legality,
    piles,
    plays,
    resolution,
    triggers,
    unpivoting,
    zones,
)
from parlour.games.pivot.engine.agenda import (
    HELD_CLAUSE,
    Batch,
    Job,
    Lasting,
    Occasion,
    Play,
    PlayStage,
    Step,
    Task,
    Window,
)
from parlour.games.pivot.engine.chains import break_chain
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    BARES,
    CURFEWS,
    DRAW_STEP,
    GUARDS,
    HANDS,
    KEEPS,
    RATIONS,
    RESTS,
    STEPS,
    TURN,
    TURN_ENDS,
    TURN_STARTS,
    UNPIVOT_STEP,
    Duration,
)
from parlour.games.pivot.engine.selectors import total_for
from parlour.games.pivot.engine.standing import hand_limit, most_kept, turn_draws
from parlour.games.pivot.engine.victory import call_off, check_victory, draw


def play_on(position: Position) -> None:
    while True:
        check_victory(position)
        if position.phase is Phase.OVER:
            clear_up(position)
            return
        if position.ruling & BARES:
            piles.keep_revealed(position)
        step = position.top()
        if position.fired and not is_busy(step):
            position.agenda.append(Batch(position.fired))
            position.fired = []
        elif advance_turn(position) if step is None else advance(position, step):
            return


def is_busy(step: Step | None) -> bool:
    """Whether a play is still resolving. The triggers that it set off wait until it has finished."""
    return isinstance(step, Task) or (isinstance(step, Play) and step.stage is not PlayStage.PENDING)


def advance(position: Position, step: Step) -> bool:
    """Works on the agenda's last step. Returns whether `position.seat` must now decide."""
    if isinstance(step, Window):
        return offer(position, step)
    if isinstance(step, Task):
        position.seat = step.seat
        return resolution.work_on(position, step)
    if isinstance(step, Play):
        position.seat = step.seat
        if step.is_being_prepared():
            return plays.prepare(position, step)
        if step.stage is PlayStage.PENDING:
            resolution.begin(position, step)
        else:
            resolution.conclude(position, step)
        return False
    assert isinstance(step, Batch)
    waiting = triggers.next_up(position, step)
    if len(waiting) > 1:
        position.seat = waiting[0].seat
        return True
    if waiting:
        triggers.start_trigger(position, step, waiting[0])
    else:
        position.agenda.pop()
    return False


def offer(position: Position, window: Window) -> bool:
    """Offers a window to the next seat clockwise. A seat is skipped only if all can see that it has no answer."""
    break_chain(position)
    while window.waiting & position.alive:
        player = position.players[position.first_of(window.waiting & position.alive, window.seat)]
        window.seat = position.seat = player.seat
        if (
            player.hand.size() > 0
            or position.gathering
            or len(legality.free_actions(position, player, False)) > 1
        ):
            return True
        window.waiting &= ~player.bit
    position.agenda.pop()
    return False


def advance_turn(position: Position) -> bool:
    phase = position.phase
    playing = position.is_in(position.on_turn)
    if (
        phase is Phase.MAIN
        and playing
        and position.ruling & CURFEWS
        and total_for(position, CURFEWS, position.players[position.on_turn])
    ):
        end_turn(position)
        return False
    if phase is Phase.MAIN and playing:
        break_chain(position)
        position.seat = position.on_turn
        return True
    if phase is Phase.UNPIVOT and playing:
        draw_for_turn(position)
    elif phase is Phase.DRAW and playing:
        position.phase = Phase.MAIN
    elif position.ruling & HANDS and playing and not position.closing:
        position.closing = True
        trim_hand(position, position.players[position.on_turn])
    else:
        position.phase = Phase.END
        expired = [rule for rule in position.lasting if ends_with_turn(position, rule)]
        if expired:
            zones.end_rules(position, expired)
        else:
            start_turn(position, pass_the_turn(position))
    return False


def trim_hand(position: Position, player: Player) -> None:
    """The last thing in a turn is to discard down to any limit on the hand (P43)."""
    rule = hand_limit(position, player)
    if rule is not None and player.hand.size() > rule.effect.amount.printed():
        play = rule.resumed(player.seat, position.players)
        play.stage = PlayStage.RESOLVING
        excess = player.hand.size() - rule.effect.amount.printed()
        position.agenda.append(play)
        position.agenda.append(Task(Job.CHOOSE, player.seat, play.resume, play.resume + 1, excess))


def pass_the_turn(position: Position) -> int:
    """Whose turn is next. Extra turns come first, the latest first, and then the order goes on as it was (P45)."""
    last = position.on_turn if position.regular == NO_SEAT else position.regular
    while True:
        if position.extra_turns:
            seat, position.regular = position.extra_turns[-1], last
            position.extra_turns = position.extra_turns[:-1]
        else:
            seat = last = position.first_of(position.alive, last + 1)
            position.regular = NO_SEAT
        if position.is_in(seat) and not skips(position, position.players[seat], TURN):
            return seat


def skips(position: Position, player: Player, step: int) -> bool:
    """Whether a player must skip a step that is due, which is then one fewer to skip."""
    if not player.skips[step]:
        return False
    player.skips = player.skips.copy()
    player.skips[step] -= 1
    if position.watched():
        position.tell(Event("skip", player.seat, {"step": STEPS[step]}))
    return True


def ends_with_turn(position: Position, rule: Lasting) -> bool:
    duration = rule.effect.duration
    if duration is Duration.END_OF_NEXT_TURN:
        return rule.seat == position.on_turn and rule.turn < position.turn
    return duration is Duration.END_OF_TURN


def start_first_turn(position: Position) -> None:
    """Who starts is drawn by lot once the hands are kept, unless the table has decided (P5, P6)."""
    first = position.box.first
    position.starter = position.seat = (
        position.chance.below(len(position.players)) if first == NO_SEAT else first
    )
    position.reveal()
    start_turn(position, position.seat)


def start_turn(position: Position, seat: int) -> None:
    """Starts a turn. Every player's talents and resources vanish first (P9, P10)."""
    position.show_step()
    if position.history:
        history.turn_over(position)
    position.turn += 1
    position.on_turn = seat
    position.phase = Phase.UNPIVOT
    position.plays = 0
    position.closing = False
    keeping = position.ruling & KEEPS != 0
    for player in position.players:
        player.characters_played = player.resources_played = 0
        for symbol in range(len(player.pool)):
            player.pool[symbol] = (
                min(player.pool[symbol], most_kept(position, player, symbol)) if keeping else 0
            )
        for thing in player.things:
            thing.uses &= thing.card.kept_uses
            thing.new_to &= ~(1 << seat)  # P13
    if position.watched():
        facts: dict[str, Any] = {"turn": position.turn}
        position.tell(Event("turn", seat, facts if position.regular == NO_SEAT else {**facts, "extra": True}))
    due = [
        rule for rule in position.lasting if rule.effect.duration is Duration.NEXT_TURN and rule.seat == seat
    ]
    zones.end_rules(position, due)
    check_victory(position)
    if position.phase is Phase.OVER:
        return
    choice = unpivot_for_turn(position, position.players[seat])
    happened(position, TURN_STARTS, seat, None)
    position.agenda.append(plays.window_for(position, Occasion.UNPIVOT, seat))
    if choice is not None:
        unpivoting.ask(position, choice)


def unpivot_for_turn(position: Position, player: Player) -> Play | None:
    """Returns the choice that is left to the player, if there is one (P56)."""
    choice: Play | None = None
    if not skips(position, player, UNPIVOT_STEP):
        things = player.things.copy()
        if position.ruling & (RATIONS | RESTS):
            choice = unpivoting.hold_back(position, player)
            things = [
                thing for thing in things if choice is None or not choice.has_picked(HELD_CLAUSE, thing)
            ]
        for thing in things:
            zones.unpivot(position, thing, NO_SEAT)
    if position.ruling & GUARDS:
        served = [rule for rule in position.lasting if rule.effect.duration is Duration.NEXT_UNPIVOT]
        zones.end_rules(position, [rule for rule in served if rule.thing in player.things])
    return choice


def draw_for_turn(position: Position) -> None:
    """Makes the turn's draw. The first turn of the game has none, and so no window for one."""
    position.phase = Phase.DRAW
    if position.turn > 1 and not skips(position, position.players[position.on_turn], DRAW_STEP):
        position.agenda.append(plays.window_for(position, Occasion.DRAW, position.on_turn))
        player = position.players[position.on_turn]
        draw(position, player, turn_draws(position, player))


def end_turn(position: Position) -> None:
    position.phase = Phase.END
    position.agenda.append(plays.window_for(position, Occasion.END, position.on_turn))
    happened(position, TURN_ENDS, position.on_turn, None)


def clear_up(position: Position) -> None:
    for step in position.agenda:
        if isinstance(step, Play):
            call_off(position, step)
    position.agenda = []
    position.fired = []
    position.gathering = False
