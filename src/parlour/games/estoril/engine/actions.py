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
    """Copies of a tile are one action. They must be next to each other in the list."""
    actions: list[int] = []
    previous = -1
    for tile in tiles:
        if tile != previous:
            actions.append(with_tile(verb, tile))
        previous = tile
    return actions


def allowed(table: Position) -> list[int]:
    phase = table.phase
    if phase is Phase.PICK:
        return one_for_each(PICK, table.players[table.actor].hand)
    if phase is Phase.PLACE:
        return placing.open_spots(table, PLACE)
    if phase is Phase.SKILL:
        return or_pass(resolution.skill_uses(table))
    if phase is Phase.DISCARD:
        return one_for_each(DISCARD, table.players[table.actor].hand)
    if phase is Phase.PEEK:
        return or_pass(placing.peek_targets(table, PEEK))
    if phase is Phase.PLOT:
        reward = table.open_site().rewards[table.target]
        return one_for_each(CHOOSE, [reward.tile.number, table.pile[-1].tile.number])
    if phase is Phase.LURE:
        return placing.free_spots(table.open_site(), PLACE)
    if phase is Phase.SHIFT:
        return order.shifts(table, SET_DIE - 1)
    if phase is Phase.TURN:
        return or_pass(list(range(TURN, TURN + QUARTERS - 1)))
    if phase is Phase.SPLIT:
        return one_for_each(CHOOSE, [reward.tile.number for reward in table.open_site().rewards])
    return []


def or_pass(actions: list[int]) -> list[int]:
    actions.append(PASS)
    return actions


def perform(table: Position, action: int) -> None:
    phase = table.phase
    if phase is Phase.PICK:
        placing.pick(table, tile_of(action))
    elif phase is Phase.PLACE:
        placing.place(table, action - PLACE)
    elif phase is Phase.SKILL:
        use_skill(table, action)
    elif phase is Phase.DISCARD:
        rounds.discard(table, tile_of(action))
    elif phase is Phase.PEEK and action == PASS:
        placing.end_turn(table)
    elif phase is Phase.PEEK:
        placing.peek(table, action - PEEK)
    elif phase is Phase.PLOT:
        skills.plot(table, tile_of(action))
    elif phase is Phase.LURE:
        skills.lure(table, action - PLACE)
    elif phase is Phase.SHIFT:
        order.shift(table, action - SET_DIE + 1)
    elif phase is Phase.TURN and action == PASS:
        placing.offer_peek(table)
    elif phase is Phase.TURN:
        placing.turn_board(table, action - TURN + 1)
    else:
        resolution.split(table, tile_of(action))
    play_on(table)


def use_skill(table: Position, action: int) -> None:
    if action == PASS:
        skills.pass_up(table)
    elif action < SEDUCE:
        skills.assassinate(table, action - ASSASSINATE)
    elif action < SHIELD:
        skills.seduce(table, action - SEDUCE)
    elif action < CONTROL:
        skills.shield(table, action - SHIELD)
    elif action < CONSPIRE:
        skills.take_control(table, action - CONTROL)
    elif action < RALLY:
        skills.conspire(table, action - CONSPIRE)
    else:
        skills.use_nationalism(table)


def play_on(table: Position) -> None:
    """Until somebody has a decision, or the game is over."""
    while True:
        phase = table.phase
        if phase is Phase.PLACING:
            placing.find_placer(table)
        elif phase is Phase.RESOLVING:
            resolution.resolve(table)
        elif phase is Phase.CLEARING:
            rounds.clear_up(table)
        elif phase is Phase.ORDERING:
            order.settle_order(table)
        else:
            return


def text_of(table: Position, action: int) -> str:
    if action == PASS:
        return "pass"
    if action < TURN:
        return f"place {table.name_of(action - PLACE)}"
    if action < PEEK:
        return TURNS[action - TURN]
    if action < SET_DIE:
        return f"peek {placing.name_of_peek_target(table, action - PEEK)}"
    if action < ASSASSINATE:
        return f"die {action - SET_DIE + 1}"
    if action < CONSPIRE:
        return (
            f"{SKILL_VERBS[(action - ASSASSINATE) // SPOTS]} {table.name_of((action - ASSASSINATE) % SPOTS)}"
        )
    if action < RALLY:
        return "conspire" if action == CONSPIRE else "conspire 2"
    if action < BY_TILE:
        return "rally"
    return f"{TILE_VERBS[verb_of(action)]} {table.box.tiles[tile_of(action)].name}"
