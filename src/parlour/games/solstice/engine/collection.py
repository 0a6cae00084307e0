"""What planets, factories and anchorages yield (S13)."""

from parlour.core.events import Event
from parlour.games.solstice.engine import counting
from parlour.games.solstice.engine.ability import Effect
from parlour.games.solstice.engine.hexes import SPACE_NAMES
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices, Terrain


def income(position: Position, player: Player) -> Spices:
    """What the player's planets, factories and captain yield, as things stand."""
    chart = position.chart
    pepper = vanilla = 0
    for planet in player.planets:
        harvest = chart.harvest(planet)
        pepper += harvest.pepper
        vanilla += harvest.vanilla
    for ship in player.ships:
        if chart.terrain(ship.space) is Terrain.FACTORY:
            harvest = chart.harvest(ship.space)
            pepper += harvest.pepper
            vanilla += harvest.vanilla
    if position.box.has_parts and player.captains and not player.is_out():
        for effect in player.captain().income:
            harvest = spices_from(position, player, effect)
            pepper += harvest.pepper
            vanilla += harvest.vanilla
    return Spices(pepper, vanilla)


def times(position: Position, player: Player, effect: Effect) -> int:
    """How often an effect gives its spices: once, or for each of a thing."""
    return counting.count(position, player, effect.thing) if effect.thing else 1


def spices_from(position: Position, player: Player, effect: Effect) -> Spices:
    each = times(position, player, effect)
    return Spices(effect.pepper * each, effect.vanilla * each)


def supply(position: Position, player: Player, spices: Spices) -> None:
    position.gain(player, spices.pepper, spices.vanilla)
    if position.watched():
        position.tell(Event("supply", player.seat, spice_facts(spices)))


def collect(position: Position) -> None:
    player = position.player_on_turn()
    harvest = income(position, player)
    if position.levies:
        harvest = after_levies(position, player, harvest)
    pepper, vanilla = player.pepper, player.vanilla
    position.gain(player, harvest.pepper, harvest.vanilla)
    if position.watched():
        pepper, vanilla = player.pepper - pepper, player.vanilla - vanilla
        facts = {"pepper": pepper, "vanilla": vanilla, "lost": harvest.total - pepper - vanilla}
        position.tell(Event("collect", player.seat, facts))
    for ship in player.ships:
        if position.chart.terrain(ship.space) is Terrain.ANCHORAGE:
            earn_bonus(position, player)


def after_levies(position: Position, player: Player, harvest: Spices) -> Spices:
    """Hands over the spices that others have claimed from this player's planets (C7)."""
    for levy in position.levies:
        if levy.planet in player.planets:
            spice = levy.spice
            harvest = Spices(harvest.pepper - spice.pepper, harvest.vanilla - spice.vanilla)
            position.gain(position.players[levy.seat], spice.pepper, spice.vanilla)
            if position.watched():
                facts = {"victim": player.seat, "at": SPACE_NAMES[levy.planet], **spice_facts(spice)}
                position.tell(Event("levy_paid", levy.seat, facts))
    position.levies = [levy for levy in position.levies if levy.planet not in player.planets]
    return harvest


def earn_bonus(position: Position, player: Player) -> None:
    """Draws a Bonus for the player, unless their slots are full (S6)."""
    if position.has_a_free_slot(player):
        bonus = position.box.bonuses[position.chance.pick(position.box.bonus_odds)]
        player.slots.append(bonus)
        if position.watched():
            position.reveal()
            position.tell(Event("bonus", player.seat, {"bonus": bonus.name}))


def spice_facts(spices: Spices) -> dict[str, int]:
    return {"pepper": spices.pepper, "vanilla": spices.vanilla}
