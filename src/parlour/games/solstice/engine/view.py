"""What a viewer knows. Cards, tiles and spaces go by their names."""

from typing import Any

from parlour.core.pile import Pile
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import muster, sky, turn
from parlour.games.solstice.engine.abilities.crew import Sabotage
from parlour.games.solstice.engine.collection import income, spice_facts
from parlour.games.solstice.engine.crew import RESERVE, size, spread, zone
from parlour.games.solstice.engine.hexes import CELL_NAMES, COMPASS, NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import Player, Ship, ship_name
from parlour.games.solstice.engine.position import Position


def cards_view(table: Position, viewer: int, holder: int, teams: list[int]) -> list[dict[str, Any]]:
    """Each card's nation, which its back shows, and its name if the viewer knows that it is there."""
    cards: list[dict[str, Any]] = []
    for team in teams:
        place, nation = zone(holder, team), table.players[team].nation
        if nation is not None:
            names: list[str | None] = [
                card.name for card in spread(table.crew.known_to(viewer, place), nation)
            ]
            names.extend([None] * (size(table.crew.bags[place]) - len(names)))
            cards.extend([{"nation": nation.name, "name": name} for name in names])
    return cards


def ship_view(ship: Ship) -> dict[str, Any]:
    return {
        "name": ship_name(ship.number),
        "at": SPACE_NAMES[ship.space],
        "moves": ship.moves_left(),
        "sailed": ship.sailed,
        "slowed": len(ship.slowed_by),
        "idle": ship.idle,
    }


def player_view(table: Position, player: Player, viewer: int) -> dict[str, Any]:
    box = table.box
    return {
        "team": player.team,
        "direction": COMPASS[box.directions[muster.order_of(table, player)]],
        "nation": None if player.nation is None else player.nation.name,
        "captains": [captain.name for captain in player.captains],
        "command": player.command,
        "pepper": player.pepper,
        "vanilla": player.vanilla,
        "income": spice_facts(income(table, player)),
        "slots": [bonus.name for bonus in player.slots],
        "hand": cards_view(table, viewer, player.seat, list(range(box.teams))),
        "reserve": cards_view(table, viewer, RESERVE, [player.team]),
        "ships": [ship_view(ship) for ship in player.ships],
        "planets": [SPACE_NAMES[planet] for planet in player.planets],
        "team_planets": table.planets_held(player.team),
        "frigates_left": box.frigates_a_game - player.frigates_built,
        "out": player.is_out(),
    }


def pending_view(table: Position) -> dict[str, Any] | None:
    """`space` or `seat` is the first choice, where an ability has two."""
    ability = table.pending
    if ability is None:
        return None
    shown: dict[str, Any] = {"word": ability.word, "amount": ability.amount, "space": None, "seat": None}
    if table.payer != NO_SEAT:
        shown["seat"] = table.payer
    elif table.subject != NOWHERE and isinstance(ability, Sabotage):
        shown["seat"] = table.subject
    elif table.subject != NOWHERE:
        shown["space"] = SPACE_NAMES[table.subject]
    return shown


def tile_names(table: Position, pile: Pile, viewer: int) -> list[str | None]:
    return [None if tile is None else table.box.tiles[tile].name for tile in pile.seen_by(viewer)]


def view(table: Position, viewer: int) -> dict[str, Any]:
    chart = table.chart
    return {
        "phase": table.phase.value,
        "round": table.round,
        "turn": table.turns,
        "on_turn": table.on_turn,
        "goal": table.box.goal,
        "players": [player_view(table, player, viewer) for player in table.players],
        "tiles": [
            {"cell": CELL_NAMES[cell], "name": tile.name, "rotation": chart.rotations[cell]}
            for cell, tile in enumerate(chart.tiles)
            if tile is not None
        ],
        "fortresses": [SPACE_NAMES[planet] for planet in table.fortresses],
        "tokens": [sky.token_facts(token) for token in table.tokens],
        "levies": [
            {"seat": levy.seat, "at": SPACE_NAMES[levy.planet], **spice_facts(levy.spice)}
            for levy in table.levies
        ],
        "pile": tile_names(table, table.pile, viewer),
        "drawn": tile_names(table, table.drawn, viewer),
        "to_place": min(table.to_place, table.drawn.size()),
        "crossings": table.crossings,
        "extra_range": table.extra_range,
        "pending": pending_view(table),
        "proposed": table.proposed,
        "voters": table.voters.copy(),
        "stalemate": turn.is_stalemate(table),
        "quiet_rounds": table.round - table.last_conquest,
        "winners": table.winners(),
    }
