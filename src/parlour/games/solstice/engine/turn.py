"""The order of a turn (S10), and the agreed draw (S22, S23)."""

from parlour.core.events import Event
from parlour.games.solstice.engine import collection, exploration, sailing
from parlour.games.solstice.engine.ability import COLLECTION
from parlour.games.solstice.engine.behaviour import set_off
from parlour.games.solstice.engine.pieces import NOT_SLOWED, Player
from parlour.games.solstice.engine.position import NO_EFFECTS, Phase, Position


def begin_turn(position: Position) -> None:
    position.turns += 1
    position.phase = Phase.EXPLORATION
    if position.watched():
        position.tell(Event("turn", position.on_turn, {"round": position.round}))
    player = position.player_on_turn()
    player.walled = False
    for ship in player.ships:
        ship.shielded = False
    exploration.draw_tiles(position, player.captain().tiles_drawn, player.captain().tiles_placed)
    explore(position)


def explore(position: Position) -> None:
    """Asks for the next tile, or else collects and goes on to Tactics."""
    if exploration.ask_for_a_tile(position):
        return
    position.pause()
    position.to_place = 0
    position.phase = Phase.TACTICS
    if position.exploring_again:
        position.exploring_again = False
        return
    collection.collect(position)
    for ship in position.player_on_turn().ships:
        ship.moves = max(0, sailing.full_moves(position, ship) - len(ship.slowed_by))  # C5.
    set_off(position, COLLECTION)


def end_tactics(position: Position) -> None:
    position.phase = Phase.CONSTRUCTION
    position.crossings = position.extra_range = position.played = 0
    for ship in position.player_on_turn().ships:
        ship.moves = ship.sailed = 0
        ship.slowed_by = NOT_SLOWED


def end_turn(position: Position) -> None:
    for ship in position.player_on_turn().ships:
        ship.idle = False
    position.proposed = False
    position.discounts = NO_EFFECTS
    this_round = position.round
    pass_on(position)
    while position.player_on_turn().is_out():
        pass_on(position)
    begin_turn(position)
    if position.round > this_round and is_stalemate(position):
        call_vote(position, unasked=True)


def pass_on(position: Position) -> None:
    position.on_turn = (position.on_turn + 1) % position.box.players
    if position.on_turn == position.starter:
        position.round += 1


def has_a_galleon_to_build(player: Player) -> bool:
    """The second captain brings the second Galleon, and there is no third (S18)."""
    return player.galleon() is None and player.command + 1 < len(player.captains)


def is_stalemate(position: Position) -> bool:
    box = position.box
    if position.round - position.last_conquest > box.stalemate_rounds:
        return True
    for player in position.players:
        afloat = player.captain().frigates_afloat if player.captains else box.frigates_afloat
        frigates_left = afloat > 0 and player.frigates_built < box.frigates_a_game
        if not player.is_out() and (player.ships or frigates_left or has_a_galleon_to_build(player)):
            return False
    return True


def call_vote(position: Position, unasked: bool) -> None:
    """Asks the players whether to end in a draw. Whoever proposes one has agreed to it."""
    seats = [player.seat for player in position.in_turn_order(position.on_turn) if not player.is_out()]
    position.voters = seats if unasked else seats[1:]
    position.proposed = True
    if position.watched():
        position.tell(Event("propose", None if unasked else position.on_turn, {}))


def vote(position: Position, agrees: bool) -> None:
    if position.watched():
        position.tell(Event("vote", position.voters[0], {"agrees": agrees}))
    position.voters = position.voters[1:] if agrees else []
    if agrees and not position.voters:
        position.phase = Phase.OVER
        if position.watched():
            position.tell(Event("drawn_game", None, {}))
