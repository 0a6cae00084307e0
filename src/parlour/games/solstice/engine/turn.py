"""The order of a turn (S10), and the agreed draw (S22, S23)."""

from parlour.core.events import Event
from parlour.games.solstice.engine import collection, exploration, sailing
from parlour.games.solstice.engine.pieces import NOT_SLOWED, Player
from parlour.games.solstice.engine.position import Phase, Position


def begin_turn(table: Position) -> None:
    table.turns += 1
    table.phase = Phase.EXPLORATION
    if table.watched():
        table.tell(Event("turn", table.on_turn, {"round": table.round}))
    exploration.draw_tiles(table)
    explore(table)


def explore(table: Position) -> None:
    """Asks for the next tile, or else collects and goes on to Tactics."""
    if exploration.ask_for_a_tile(table):
        return
    table.pause()
    table.to_place = 0
    collection.collect(table)
    table.phase = Phase.TACTICS
    for ship in table.player_on_turn().ships:
        ship.moves = max(0, sailing.full_moves(table, ship) - len(ship.slowed_by))  # C5.


def end_tactics(table: Position) -> None:
    table.phase = Phase.CONSTRUCTION
    table.crossings = table.extra_range = 0
    for ship in table.player_on_turn().ships:
        ship.moves = ship.sailed = 0
        ship.slowed_by = NOT_SLOWED


def end_turn(table: Position) -> None:
    for ship in table.player_on_turn().ships:
        ship.idle = False
    table.proposed = False
    this_round = table.round
    pass_on(table)
    while table.player_on_turn().is_out():
        pass_on(table)
    begin_turn(table)
    if table.round > this_round and is_stalemate(table):
        call_vote(table, unasked=True)


def pass_on(table: Position) -> None:
    table.on_turn = (table.on_turn + 1) % table.box.players
    if table.on_turn == table.starter:
        table.round += 1


def has_a_galleon_to_build(player: Player) -> bool:
    """The second captain brings the second Galleon, and there is no third (S18)."""
    return player.galleon() is None and player.command + 1 < len(player.captains)


def is_stalemate(table: Position) -> bool:
    box = table.box
    if table.round - table.last_conquest > box.stalemate_rounds:
        return True
    for player in table.players:
        frigates_left = box.frigates_afloat > 0 and player.frigates_built < box.frigates_a_game
        if not player.is_out() and (player.ships or frigates_left or has_a_galleon_to_build(player)):
            return False
    return True


def call_vote(table: Position, unasked: bool) -> None:
    """Whoever proposes a draw has agreed to it."""
    seats = [player.seat for player in table.in_turn_order(table.on_turn) if not player.is_out()]
    table.voters = seats if unasked else seats[1:]
    table.proposed = True
    if table.watched():
        table.tell(Event("propose", None if unasked else table.on_turn, {}))


def vote(table: Position, agrees: bool) -> None:
    if table.watched():
        table.tell(Event("vote", table.voters[0], {"agrees": agrees}))
    table.voters = table.voters[1:] if agrees else []
    if agrees and not table.voters:
        table.phase = Phase.OVER
        if table.watched():
            table.tell(Event("drawn_game", None, {}))
