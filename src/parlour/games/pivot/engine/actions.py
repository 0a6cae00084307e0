"""Decisions as numbers and as text. A card in a pile is named by its print, and one in play by its id."""

from typing import Final

from parlour.games.pivot.engine import legality, opening, plays, resolution, triggers, turn
from parlour.games.pivot.engine.agenda import Batch, Play, Task, Window
from parlour.games.pivot.engine.cards import OPTION, PASS, PICK, SEAT, Box
from parlour.games.pivot.engine.position import Phase, Position

WORDS: Final = ("pass", "done", "yes", "no", "keep", "redraw", "suggested")


def text_of(box: Box, action: int) -> str:
    if action < SEAT:
        return WORDS[action]
    if action < OPTION:
        return f"player {action - SEAT + 1}"
    if action < PICK:
        return f"option {action - OPTION + 1}"
    if action < box.use:
        return f"pick {action - PICK + 1}"
    if action < box.play:
        number, index = divmod(action - box.use, box.stride)
        return f"use {number + 1}.{index + 1}"
    if action < box.choose:
        return f"play {box.cards[action - box.play].name}"
    return f"choose {box.cards[action - box.choose].name}"


def allowed(table: Position) -> list[int]:
    step = table.top()
    if step is None:
        if table.phase is Phase.MAIN:
            return legality.free_actions(table, table.players[table.seat], True)
        return [] if table.phase is Phase.OVER else opening.options(table)
    if isinstance(step, Window):
        return legality.free_actions(table, table.players[table.seat], False)
    if isinstance(step, Play):
        return plays.options(table, step)
    if isinstance(step, Task):
        return resolution.task_options(table, step)
    assert isinstance(step, Batch)
    return [OPTION + index for index in range(len(triggers.next_up(table, step)))]


def worth_a_thought(table: Position) -> list[int]:
    """The legal actions, less those that only gather what paying would gather anyway."""
    step = table.top()
    if isinstance(step, Window) or (step is None and table.phase is Phase.MAIN):
        return legality.free_actions(
            table, table.players[table.seat], step is None, table.box.resource_window
        )
    return allowed(table)


def perform(table: Position, action: int) -> None:
    table.gathering = False
    step = table.top()
    if table.phase is Phase.OPENING:
        opening.choose_opening(table, action)
        return
    if table.phase is Phase.HANDS:
        if not opening.settle_hand(table, action):
            return
        turn.start_first_turn(table)
    elif step is None or isinstance(step, Window):
        act_freely(table, step, action)
    elif isinstance(step, Play):
        plays.decide(table, step, action)
    elif isinstance(step, Task):
        resolution.answer(table, step, action)
    elif isinstance(step, Batch):
        triggers.start_trigger(table, step, triggers.next_up(table, step)[action - OPTION])
    turn.play_on(table)


def act_freely(table: Position, window: Window | None, action: int) -> None:
    box, player = table.box, table.players[table.seat]
    if action == PASS:
        if window is None:
            turn.end_turn(table)
        else:
            window.waiting &= ~player.bit
    elif action >= box.play:
        plays.play_card(table, player, box.cards[action - box.play])
    else:
        thing = table.thing((action - box.use) // box.stride)
        assert thing is not None
        plays.activate(table, thing, (action - box.use) % box.stride)
