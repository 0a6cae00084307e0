"""Why an action is not allowed, in words for the player who tried it."""

from typing import Final

from parlour.core.errors import IllegalAction
from parlour.games.solstice.engine import conquest, construction, exploration, hands, numbering, prices, sky
from parlour.games.solstice.engine.abilities.attacks import Attack
from parlour.games.solstice.engine.abilities.building import has_a_fortress_to_build
from parlour.games.solstice.engine.abilities.captains import Command
from parlour.games.solstice.engine.abilities.sequences import obstacle
from parlour.games.solstice.engine.abilities.voyages import Push
from parlour.games.solstice.engine.ability import Effect, kinds_named
from parlour.games.solstice.engine.behaviour import behaviour_of, can_do_any
from parlour.games.solstice.engine.hexes import EDGES
from parlour.games.solstice.engine.pieces import Ship
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Spices

ASKED: Final = {
    Phase.NATION: ("Choose a nation that no opponent has.", "S1"),
    Phase.CAPTAINS: ("Choose two of your own nation's captains that nobody has yet.", "S5"),
    Phase.CREW: ("Choose your crew from those left in your nation's reserve.", "S5"),
    Phase.TOKENS: ("Choose how many tokens to take. Your nation has three in all.", "S6"),
    Phase.EXPLORATION: ("A turn begins with Exploration: pick one of the tiles that you drew.", "S11"),
    Phase.PLACEMENT: ("Place your tile first.", "S11"),
    Phase.TACTICS: ("In Tactics you sail, play crew and spend Bonuses. Building comes next.", "S15"),
    Phase.CONSTRUCTION: ("Tactics is over. Build, recruit or conquer, or end your turn.", "S10"),
    Phase.OVER: ("The game is over.", "S1"),
}


def refusal(position: Position, action: int) -> IllegalAction:
    phase = position.phase
    if position.voters:
        return IllegalAction("A draw has been proposed: agree to it, or refuse.", "S22")
    if position.pending is not None:
        return bad_target(position, position.pending, action)
    if action == numbering.PROPOSE and phase is not Phase.OVER:
        return IllegalAction("You may propose a draw once a turn, in Tactics or Construction.", "S23")
    if phase is Phase.PLACEMENT and numbering.PLACE <= action < numbering.CELL:
        return bad_placement(position, (action - numbering.PLACE) // EDGES)
    if phase is Phase.TACTICS and action >= numbering.SAIL:
        return bad_voyage(
            position, position.player_on_turn().ship(numbering.ship_in(action)), numbering.space_in(action)
        )
    if phase is Phase.TACTICS and numbering.PLAY <= action < numbering.DISCARD:
        return bad_play(position, action)
    if phase is Phase.CONSTRUCTION and numbering.RECRUIT <= action <= numbering.LACE_PLANET:
        return bad_purchase(position, action)
    if phase is Phase.CONSTRUCTION and numbering.CONQUER <= action < numbering.SAIL:
        return bad_conquest(position, numbering.space_in(action))
    reason, rule = ASKED[phase]
    return IllegalAction(reason, rule)


def unusable(position: Position, effects: list[Effect]) -> IllegalAction:
    effect = obstacle(position, effects)
    if isinstance(effect, Command) and position.player_on_turn().captain().ability.effects:
        return unusable(position, position.player_on_turn().captain().ability.effects)
    if isinstance(effect, Push):
        ships = effect.enemy_ships(position)
        if len(ships) == 1 and sky.is_immovable(position, ships[0]):
            return immovable(position, ships[0])
    if isinstance(effect, Command):
        return IllegalAction(effect.needs(), position.player_on_turn().captain().ability.all_effects[0].rule)
    return IllegalAction(effect.needs() + sheltered(position, effect), effect.rule)


def sheltered(position: Position, effect: Effect) -> str:
    """A sentence to add, if an attack may have been meant for something that cannot be hit."""
    if isinstance(effect, Attack):
        for other in position.opponents():
            if other.walled or other.captain().armoured or [ship for ship in other.ships if ship.shielded]:
                return " What is shielded cannot be attacked."
    return ""


def immovable(position: Position, ship: Ship) -> IllegalAction:
    captain = position.players[ship.seat].captain()
    return IllegalAction(f"Nothing can move {captain.name}'s {kinds_named(ship.kind())}.", "C11")


def bad_target(position: Position, effect: Effect, action: int) -> IllegalAction:
    if isinstance(effect, Push) and numbering.SHIP <= action < numbering.FORTRESS:
        ship = position.ship_at(numbering.space_in(action))
        if ship is not None and sky.is_immovable(position, ship):
            return immovable(position, ship)
    return IllegalAction(behaviour_of(effect).needs() + sheltered(position, effect), effect.rule)


def bad_placement(position: Position, cell: int) -> IllegalAction:
    chart = position.chart
    if chart.tiles[cell] is not None:
        return IllegalAction("There is a tile there already.", "S12")
    if not chart.is_open(cell):
        return IllegalAction("No exit on the map leads to that cell.", "S12")
    if cell not in exploration.cells_for(chart, exploration.chosen_tile(position)):
        return IllegalAction("A planet may not go beside another while there is room elsewhere.", "S12")
    return IllegalAction("Turn the tile so that one of its exits meets an exit on the map.", "S12")


def bad_voyage(position: Position, ship: Ship | None, space: int) -> IllegalAction:
    if ship is None:
        return IllegalAction("You have no such ship.", "S15")
    if ship.idle:
        return IllegalAction("A Frigate that has changed sides acts from your next turn.", "C3")
    if ship.moves_left() == 0:
        return IllegalAction("That ship has no moves left this turn.", "C5" if ship.slowed_by else "S16")
    if not position.chart.has_space(space):
        return IllegalAction("There is no such space on the map.", "S9")
    if position.barred[space] & sky.SINGULARITY:
        return IllegalAction("No ship can enter a Singularity without an Astrolabe on it.", "S14")
    if position.ship_at(space) is not None:
        return IllegalAction("A space holds one ship.", "S16")
    if not sky.is_free(position, space, position.player_on_turn()):
        if position.is_fortified(space) and position.is_opponent(position.owner(space)):
            return IllegalAction("An enemy Fortress bars that planet. An attack destroys it.", "S14")
        return IllegalAction("An enemy Skerry garden bars that space. An attack destroys it.", "K2")
    if space in position.chart.within(ship.space, ship.moves_left()):
        return IllegalAction("Ships, enemy Fortresses and gardens, or Singularities bar the way.", "S14")
    return IllegalAction(f"That is too far: the ship can sail {ship.moves_left()} more this turn.", "S16")


def bad_play(position: Position, action: int) -> IllegalAction:
    for card in hands.kinds_in_hand(position, position.on_turn):
        if action == numbering.PLAY + card.number:
            if can_do_any(position, card.ability.effects):
                return IllegalAction(
                    "Its cost is paid with other cards from your hand, and you have too few.", "S27"
                )
            return unusable(position, card.ability.effects)
    for bonus in position.player_on_turn().slots:
        if action == numbering.SPEND + bonus.number:
            if bonus.ability is None:
                return IllegalAction("A token is used by playing your nation's crew card for it.", "S6")
            return unusable(position, bonus.ability.effects)
    return IllegalAction("You do not hold that.", "S15")


def too_dear(position: Position, cost: Spices, rule: str) -> IllegalAction:
    player = position.player_on_turn()
    have = f"you have {player.pepper} and {player.vanilla}"
    return IllegalAction(f"That costs {cost.pepper} Pepper and {cost.vanilla} Vanilla, and {have}.", rule)


def bad_purchase(position: Position, action: int) -> IllegalAction:
    player, box = position.player_on_turn(), position.box
    cost, goods = construction.price(position, player, action), construction.goods(position, action)
    if action == numbering.ENLIST and cost is None:
        return IllegalAction("Your captain cannot recruit several crew at one price.", "C12")
    if goods is construction.FRIGATE and player.frigates() >= player.captain().frigates_afloat:
        return IllegalAction(f"You cannot build a Frigate while you have {player.frigates()}.", "S14")
    if goods is construction.FRIGATE and player.frigates_built >= box.frigates_a_game:
        return IllegalAction(f"You have built all of your {box.frigates_a_game} Frigates.", "S18")
    if goods is construction.FORTRESS and not has_a_fortress_to_build(position):
        return IllegalAction("There is no Fortress left for you to build, until one is destroyed.", "S18")
    if not goods.usable(position):
        return unusable(position, [goods])
    if cost is not None:
        return too_dear(position, cost, "C12" if action == numbering.ENLIST else "S18")
    lace = construction.lace_price(action)
    return IllegalAction(f"That takes {lace} Lace, and a Commodore in hand for each.", "K7")


def bad_conquest(position: Position, planet: int) -> IllegalAction:
    ship = position.ship_at(planet)
    if ship is not None and ship.seat == position.on_turn:
        if conquest.can_claim(position, ship):
            return too_dear(position, prices.of_planet(position, position.player_on_turn(), planet), "S17")
        if ship.idle:
            return IllegalAction("A Frigate that has changed sides acts from your next turn.", "C3")
        if position.is_fortified(planet) and position.is_opponent(position.owner(planet)):
            return IllegalAction("A planet cannot be conquered while its Fortress stands.", "S17")
    return IllegalAction(construction.ANNEX.needs(), "S17")
