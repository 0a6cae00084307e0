"""The decisions: which are allowed, what each does, and its text."""

from typing import Final

from parlour.games.estoril.engine import order, placing, resolution, rounds, skills
from parlour.games.estoril.engine.grid import QUARTERS, SPOTS
from parlour.games.estoril.engine.numbering import (
    ASSASSINATE,
    BY_TILE,
    CHOOSE,
    CONSPIRE,
    CONTROL,
    DISCARD,
    PASS,
    PEEK,
    PICK,
    PLACE,
    RALLY,
    SEDUCE,
    SET_DIE,
    SHIELD,
    TILE_VERBS,
    TURN,
    tile_of,
    verb_of,
    with_tile,
)
from parlour.games.estoril.engine.position import Phase, Position

TURNS: Final = ["turn right", "turn half", "turn left"]
SKILL_VERBS: Final = ["assassinate", "seduce", "shield", "control"]


def one_for_each(verb: int, tiles: list[int]) -> list[int]:
    """One action for each different tile. Copies must be next to each other in the list."""
    actions: list[int] = []
    previous = -1
    for tile in tiles:
        if tile != previous:
            actions.append(with_tile(verb, tile))
        previous = tile
    return actions


def allowed(position: Position) -> list[int]:
    phase = position.phase
    if phase is Phase.PICK:
        return one_for_each(PICK, position.players[position.actor].hand)
    if phase is Phase.PLACE:
        return placing.open_spots(position, PLACE)
    if phase is Phase.SKILL:
        return or_pass(resolution.skill_uses(position))
    if phase is Phase.DISCARD:
        return one_for_each(DISCARD, position.players[position.actor].hand)
    if phase is Phase.PEEK:
        return or_pass(placing.peek_targets(position, PEEK))
    if phase is Phase.PLOT:
        reward = position.open_site().rewards[position.target]
        return one_for_each(CHOOSE, [reward.tile.number, position.pile[-1].tile.number])
    if phase is Phase.LURE:
        return placing.free_spots(position.open_site(), PLACE)
    if phase is Phase.SHIFT:
        return order.shifts(position, SET_DIE - 1)
    if phase is Phase.TURN:
        return or_pass(list(range(TURN, TURN + QUARTERS - 1)))
    if phase is Phase.SPLIT:
        return one_for_each(CHOOSE, [reward.tile.number for reward in position.open_site().rewards])
    return []


def or_pass(actions: list[int]) -> list[int]:
    actions.append(PASS)
    return actions


def perform(position: Position, action: int) -> None:
    phase = position.phase
    if phase is Phase.PICK:
        placing.pick(position, tile_of(action))
    elif phase is Phase.PLACE:
        placing.place(position, action - PLACE)
    elif phase is Phase.SKILL:
        use_skill(position, action)
    elif phase is Phase.DISCARD:
        rounds.discard(position, tile_of(action))
    elif phase is Phase.PEEK and action == PASS:
        placing.end_turn(position)
    elif phase is Phase.PEEK:
        placing.peek(position, action - PEEK)
    elif phase is Phase.PLOT:
        skills.plot(position, tile_of(action))
    elif phase is Phase.LURE:
        skills.lure(position, action - PLACE)
    elif phase is Phase.SHIFT:
        order.shift(position, action - SET_DIE + 1)
    elif phase is Phase.TURN and action == PASS:
        placing.offer_peek(position)
    elif phase is Phase.TURN:
        placing.turn_board(position, action - TURN + 1)
    else:
        resolution.split(position, tile_of(action))
    play_on(position)


def use_skill(position: Position, action: int) -> None:
    if action == PASS:
        skills.pass_up(position)
    elif action < SEDUCE:
        skills.assassinate(position, action - ASSASSINATE)
    elif action < SHIELD:
        skills.seduce(position, action - SEDUCE)
    elif action < CONTROL:
        skills.shield(position, action - SHIELD)
    elif action < CONSPIRE:
        skills.take_control(position, action - CONTROL)
    elif action < RALLY:
        skills.conspire(position, action - CONSPIRE)
    else:
        skills.use_nationalism(position)


def play_on(position: Position) -> None:
    """Plays on until somebody has a decision, or the game is over."""
    while True:
        phase = position.phase
        if phase is Phase.PLACING:
            placing.find_placer(position)
        elif phase is Phase.RESOLVING:
            resolution.resolve(position)
        elif phase is Phase.CLEARING:
            rounds.clear_up(position)
        elif phase is Phase.ORDERING:
            order.settle_order(position)
        else:
            return


def text_of(position: Position, action: int) -> str:
    if action == PASS:
        return "pass"
    if action < TURN:
        return f"place {position.name_of(action - PLACE)}"
    if action < PEEK:
        return TURNS[action - TURN]
    if action < SET_DIE:
        return f"peek {placing.name_of_peek_target(position, action - PEEK)}"
    if action < ASSASSINATE:
        return f"die {action - SET_DIE + 1}"
    if action < CONSPIRE:
        return f"{SKILL_VERBS[(action - ASSASSINATE) // SPOTS]} {position.name_of((action - ASSASSINATE) % SPOTS)}"
    if action < RALLY:
        return "conspire" if action == CONSPIRE else "conspire 2"
    if action < BY_TILE:
        return "rally"
    return f"{TILE_VERBS[verb_of(action)]} {position.box.tiles[tile_of(action)].name}"
