"""Why an action is not allowed, in words for the player who tried it."""

from typing import Final

from parlour.core.errors import IllegalAction
from parlour.games.solstice.engine import codes, conquest, construction, exploration, hands, sky
from parlour.games.solstice.engine.abilities.captains import Command
from parlour.games.solstice.engine.abilities.stand_ins import Push
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.hexes import EDGES
from parlour.games.solstice.engine.pieces import Ship
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Spices

ASKED: Final = {
    Phase.NATION: ("Choose a nation that no opponent has.", "S1"),
    Phase.CAPTAINS: ("Choose two of your own nation's captains that nobody has yet.", "S5"),
    Phase.CREW: ("Choose five crew from those left in your nation's reserve.", "S5"),
    Phase.TOKENS: ("Choose how many tokens to take. Your nation has three in all.", "S6"),
    Phase.EXPLORATION: ("A turn begins with Exploration: pick one of the tiles that you drew.", "S11"),
    Phase.PLACEMENT: ("Place your tile first.", "S11"),
    Phase.TACTICS: ("In Tactics you sail, play crew and spend Bonuses. Building comes next.", "S15"),
    Phase.CONSTRUCTION: ("Tactics is over. Build, recruit or conquer, or end your turn.", "S10"),
    Phase.OVER: ("The game is over.", "S1"),
}


def refusal(table: Position, action: int) -> IllegalAction:
    phase = table.phase
    if table.voters:
        return IllegalAction("A draw has been proposed: agree to it, or refuse.", "S22")
    if table.pending is not None:
        return bad_target(table, table.pending, action)
    if action == codes.PROPOSE and phase is not Phase.OVER:
        return IllegalAction("You may propose a draw once a turn, in Tactics or Construction.", "S23")
    if phase is Phase.PLACEMENT and codes.PLACE <= action < codes.CELL:
        return bad_placement(table, (action - codes.PLACE) // EDGES)
    if phase is Phase.TACTICS and action >= codes.SAIL:
        return bad_voyage(table, table.player_on_turn().ship(codes.ship_in(action)), codes.space_in(action))
    if phase is Phase.TACTICS and codes.PLAY <= action < codes.DISCARD:
        return bad_play(table, action)
    if phase is Phase.CONSTRUCTION and codes.RECRUIT <= action <= codes.LACE_PLANET:
        return bad_purchase(table, action)
    if phase is Phase.CONSTRUCTION and codes.CONQUER <= action < codes.SAIL:
        return bad_conquest(table, codes.space_in(action))
    reason, rule = ASKED[phase]
    return IllegalAction(reason, rule)


def unusable(table: Position, ability: Ability) -> IllegalAction:
    if isinstance(ability, Command):
        ability = table.player_on_turn().captain().ability
    if isinstance(ability, Push):
        ships = [ship for other in table.opponents() for ship in other.ships]
        if len(ships) == 1 and sky.is_immovable(table, ships[0]):
            return immovable(table, ships[0])
    return IllegalAction(ability.needs(), ability.rule)


def immovable(table: Position, ship: Ship) -> IllegalAction:
    return IllegalAction(f"Nothing can move {table.players[ship.seat].captain().name}'s Galleon.", "C11")


def bad_target(table: Position, ability: Ability, action: int) -> IllegalAction:
    if isinstance(ability, Push) and codes.SHIP <= action < codes.FORTRESS:
        ship = table.ship_at(codes.space_in(action))
        if ship is not None and sky.is_immovable(table, ship):
            return immovable(table, ship)
    return IllegalAction(ability.needs(), ability.rule)


def bad_placement(table: Position, cell: int) -> IllegalAction:
    chart = table.chart
    if chart.tiles[cell] is not None:
        return IllegalAction("There is a tile there already.", "S12")
    if not chart.is_open(cell):
        return IllegalAction("No exit on the map leads to that cell.", "S12")
    if cell not in exploration.cells_for(chart, exploration.chosen_tile(table)):
        return IllegalAction("A planet may not go beside another while there is room elsewhere.", "S12")
    return IllegalAction("Turn the tile so that one of its exits meets an exit on the map.", "S12")


def bad_voyage(table: Position, ship: Ship | None, space: int) -> IllegalAction:
    if ship is None:
        return IllegalAction("You have no such ship.", "S15")
    if ship.idle:
        return IllegalAction("A Frigate that has changed sides acts from your next turn.", "C3")
    if ship.moves_left() == 0:
        return IllegalAction("That ship has no moves left this turn.", "C5" if ship.slowed_by else "S16")
    if not table.chart.has_space(space):
        return IllegalAction("There is no such space on the map.", "S9")
    if table.barred[space] & sky.SINGULARITY:
        return IllegalAction("No ship can enter a Singularity without an Astrolabe on it.", "S14")
    if table.ship_at(space) is not None:
        return IllegalAction("A space holds one ship.", "S16")
    if not sky.is_free(table, space, table.player_on_turn()):
        if table.is_fortified(space) and table.is_opponent(table.owner(space)):
            return IllegalAction("An enemy Fortress bars that planet. An attack destroys it.", "S14")
        return IllegalAction("An enemy Skerry garden bars that space. An attack destroys it.", "K2")
    if space in table.chart.within(ship.space, ship.moves_left()):
        return IllegalAction("Ships, enemy Fortresses and gardens, or Singularities bar the way.", "S14")
    return IllegalAction(f"That is too far: the ship can sail {ship.moves_left()} more this turn.", "S16")


def bad_play(table: Position, action: int) -> IllegalAction:
    for card in hands.kinds_in_hand(table, table.on_turn):
        if action == codes.PLAY + card.number:
            return unusable(table, card.ability)
    for bonus in table.player_on_turn().slots:
        if action == codes.SPEND + bonus.number:
            if bonus.ability is None:
                return IllegalAction("A token is used by playing your nation's crew card for it.", "S6")
            return unusable(table, bonus.ability)
    return IllegalAction("You do not hold that.", "S15")


def too_dear(table: Position, cost: Spices, rule: str) -> IllegalAction:
    player = table.player_on_turn()
    have = f"you have {player.pepper} and {player.vanilla}"
    return IllegalAction(f"That costs {cost.pepper} Pepper and {cost.vanilla} Vanilla, and {have}.", rule)


def bad_purchase(table: Position, action: int) -> IllegalAction:
    player, box = table.player_on_turn(), table.box
    cost, goods = construction.price(table, action), construction.goods(table, action)
    if action == codes.ENLIST and cost is None:
        return IllegalAction("Your captain cannot recruit several crew at one price.", "C12")
    if goods is construction.FRIGATE and player.frigates() >= box.frigates_afloat:
        return IllegalAction(f"You cannot build a Frigate while you have {player.frigates()}.", "S14")
    if goods is construction.FRIGATE and player.frigates_built >= box.frigates_a_game:
        return IllegalAction(f"You have built all of your {box.frigates_a_game} Frigates.", "S18")
    if not goods.usable(table):
        return unusable(table, goods)
    if cost is not None:
        return too_dear(table, cost, "C12" if action == codes.ENLIST else "S18")
    lace = construction.lace_price(action)
    return IllegalAction(f"That takes {lace} Lace, and a Commodore in hand for each.", "K7")


def bad_conquest(table: Position, planet: int) -> IllegalAction:
    ship = table.ship_at(planet)
    if ship is not None and ship.seat == table.on_turn:
        if conquest.can_claim(table, ship):
            return too_dear(table, table.chart.tile_under(planet).price, "S17")
        if ship.idle:
            return IllegalAction("A Frigate that has changed sides acts from your next turn.", "C3")
        if table.is_fortified(planet) and table.is_opponent(table.owner(planet)):
            return IllegalAction("A planet cannot be conquered while its Fortress stands.", "S17")
    return IllegalAction(construction.ANNEX.needs(), "S17")
