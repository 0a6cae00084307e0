"""Decisions as numbers and as text. A card in a pile is named by its print, and one in play by its id."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.pivot.engine import legality, plays, resolution, set_up, triggers, turn
from parlour.games.pivot.engine.agenda import Batch, Play, Task, Window
from parlour.games.pivot.engine.box import Box
from parlour.games.pivot.engine.numbering import OPTION, PASS, PICK, SEAT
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
    if action < box.activate:
        return f"choose {box.cards[action - box.choose].name}"
    card, ability = box.in_piles[action - box.activate]
    return f"activate {card.name}.{card.in_piles.index(ability) + 1}"


def allowed(position: Position) -> list[int]:
    step = position.top()
    if step is None:
        if position.phase is Phase.MAIN:
            return legality.free_actions(position, position.players[position.seat], True)
        return [] if position.phase is Phase.OVER else set_up.options(position)
    if isinstance(step, Window):
        return legality.free_actions(position, position.players[position.seat], False)
    if isinstance(step, Play):
        return plays.options(position, step)
    if isinstance(step, Task):
        return resolution.task_options(position, step)
    assert isinstance(step, Batch)
    return [OPTION + index for index in range(len(triggers.next_up(position, step)))]


def random_action(position: Position, chance: Chance) -> int:
    step = position.top()
    if isinstance(step, Window) or (step is None and position.phase is Phase.MAIN):
        return legality.random_free_action(position, position.players[position.seat], step is None, chance)
    return chance.pick(allowed(position))


def worth_a_thought(position: Position) -> list[int]:
    """The legal actions that a bot considers. It leaves out pivots that paying would make anyway."""
    step = position.top()
    if isinstance(step, Window) or (step is None and position.phase is Phase.MAIN):
        return legality.free_actions(
            position, position.players[position.seat], step is None, position.box.resource_window
        )
    return allowed(position)


def perform(position: Position, action: int) -> None:
    position.gathering = False
    position.recorded = None
    step = position.top()
    if position.phase is Phase.OPENING:
        set_up.choose_opening(position, action)
        return
    if position.phase is Phase.HANDS:
        if not set_up.settle_hand(position, action):
            return
        turn.start_first_turn(position)
    elif step is None or isinstance(step, Window):
        act_freely(position, step, action)
    elif isinstance(step, Play):
        plays.decide(position, step, action)
    elif isinstance(step, Task):
        resolution.answer(position, step, action)
    elif isinstance(step, Batch):
        triggers.start_trigger(position, step, triggers.next_up(position, step)[action - OPTION])
    turn.play_on(position)


def act_freely(position: Position, window: Window | None, action: int) -> None:
    box, player = position.box, position.players[position.seat]
    if action == PASS:
        if window is None:
            turn.end_turn(position)
        else:
            window.waiting &= ~player.bit
    elif action >= box.activate:
        plays.activate_in_pile(position, player, action)
    elif action >= box.play:
        plays.play_card(position, player, box.cards[action - box.play])
    else:
        thing = position.thing((action - box.use) // box.stride)
        assert thing is not None
        plays.activate(position, thing, (action - box.use) % box.stride)
