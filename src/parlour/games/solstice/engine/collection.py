"""What planets, factories and anchorages yield (S13)."""

from parlour.core.events import Event
from parlour.games.solstice.engine.box import SLOTS
from parlour.games.solstice.engine.hexes import SPACE_NAMES
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices, Terrain


def income(table: Position, player: Player) -> Spices:
    """What the player's planets and factories yield, as things stand."""
    chart = table.chart
    pepper = vanilla = 0
    for planet in player.planets:
        harvest = chart.tile_under(planet).harvest
        pepper += harvest.pepper
        vanilla += harvest.vanilla
    for ship in player.ships:
        if chart.terrain(ship.space) is Terrain.FACTORY:
            harvest = chart.tile_under(ship.space).harvest
            pepper += harvest.pepper
            vanilla += harvest.vanilla
    return Spices(pepper, vanilla)


def collect(table: Position) -> None:
    player = table.player_on_turn()
    harvest = income(table, player)
    if table.levies:
        harvest = after_levies(table, player, harvest)
    pepper, vanilla = player.pepper, player.vanilla
    table.gain(player, harvest.pepper, harvest.vanilla)
    if table.watched():
        pepper, vanilla = player.pepper - pepper, player.vanilla - vanilla
        facts = {"pepper": pepper, "vanilla": vanilla, "lost": harvest.total - pepper - vanilla}
        table.tell(Event("collect", player.seat, facts))
    for ship in player.ships:
        if table.chart.terrain(ship.space) is Terrain.ANCHORAGE:
            earn_bonus(table, player)


def after_levies(table: Position, player: Player, harvest: Spices) -> Spices:
    """Hands over the spices that others have claimed from this player's planets (C7)."""
    for levy in table.levies:
        if levy.planet in player.planets:
            spice = levy.spice
            harvest = Spices(harvest.pepper - spice.pepper, harvest.vanilla - spice.vanilla)
            table.gain(table.players[levy.seat], spice.pepper, spice.vanilla)
            if table.watched():
                facts = {"victim": player.seat, "at": SPACE_NAMES[levy.planet], **spice_facts(spice)}
                table.tell(Event("levy_paid", levy.seat, facts))
    table.levies = [levy for levy in table.levies if levy.planet not in player.planets]
    return harvest


def earn_bonus(table: Position, player: Player) -> None:
    """A full slot takes no Bonus (S6)."""
    if len(player.slots) < SLOTS:
        bonus = table.box.bonuses[table.chance.pick(table.box.bonus_odds)]
        player.slots.append(bonus)
        if table.watched():
            table.reveal()
            table.tell(Event("bonus", player.seat, {"bonus": bonus.name}))


def spice_facts(spices: Spices) -> dict[str, int]:
    return {"pepper": spices.pepper, "vanilla": spices.vanilla}
