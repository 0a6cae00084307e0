"""What a viewer knows. Cards, tiles and spaces go by their names."""

from typing import Any

from parlour.core.pile import Pile
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import construction, numbering, prices, set_up, sky, turn
from parlour.games.solstice.engine.abilities.attacks import is_safe
from parlour.games.solstice.engine.abilities.vocabulary import stored_effect
from parlour.games.solstice.engine.ability import FORTRESSES
from parlour.games.solstice.engine.behaviour import AgainstOpponent
from parlour.games.solstice.engine.collection import income, spice_facts
from parlour.games.solstice.engine.crew import RESERVE, size, spread, zone
from parlour.games.solstice.engine.hexes import CELL_NAMES, COMPASS, NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import Player, Ship, ship_name
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain


def cards_view(position: Position, viewer: int, holder: int, teams: list[int]) -> list[dict[str, Any]]:
    """Each card's nation, which its back shows, and its name if the viewer knows that it is there."""
    cards: list[dict[str, Any]] = []
    for team in teams:
        place, nation = zone(holder, team), position.players[team].nation
        if nation is not None:
            names: list[str | None] = [
                card.name for card in spread(position.crew.known_to(viewer, place), nation)
            ]
            names.extend([None] * (size(position.crew.bags[place]) - len(names)))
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


def player_view(position: Position, player: Player, viewer: int) -> dict[str, Any]:
    box = position.box
    return {
        "team": player.team,
        "direction": COMPASS[box.directions[set_up.order_of(position, player)]],
        "nation": None if player.nation is None else player.nation.name,
        "captains": [captain.name for captain in player.captains],
        "command": player.command,
        "pepper": player.pepper,
        "vanilla": player.vanilla,
        "income": spice_facts(income(position, player)),
        "slots": [bonus.name for bonus in player.slots],
        "hand": cards_view(position, viewer, player.seat, list(range(box.teams))),
        "reserve": cards_view(position, viewer, RESERVE, [player.team]),
        "ships": [ship_view(ship) for ship in player.ships],
        "planets": [SPACE_NAMES[planet] for planet in player.planets],
        "team_planets": position.planets_held(player.team),
        "frigates_left": box.frigates_a_game - player.frigates_built,
        "out": player.is_out(),
    }


def pending_view(position: Position) -> dict[str, Any] | None:
    """`space` or `seat` is the first choice, where an ability has two."""
    ability = position.pending
    if ability is None:
        return None
    shown: dict[str, Any] = {"word": ability.word, "amount": ability.amount, "space": None, "seat": None}
    if position.payer != NO_SEAT:
        shown["seat"] = position.payer
    elif position.subject != NOWHERE and isinstance(ability, AgainstOpponent):
        shown["seat"] = position.subject
    elif position.subject != NOWHERE:
        shown["space"] = SPACE_NAMES[position.subject]
    return shown


def prices_view(position: Position, player: Player) -> dict[str, list[int]]:
    """What each purchase costs a player, by its action's text."""
    costs = {
        numbering.PLAIN_TEXTS[action]: construction.price(position, player, action)
        for action in range(numbering.RECRUIT, numbering.LACE_CREW)
    }
    for ship in player.ships:
        if position.chart.terrain(ship.space) is Terrain.PLANET:
            costs[f"conquer {SPACE_NAMES[ship.space]}"] = prices.of_planet(position, player, ship.space)
    return {text: [cost.pepper, cost.vanilla] for text, cost in costs.items() if cost is not None}


def parts_view(position: Position) -> dict[str, Any]:
    """What only abilities with parts bring about. All of it is public."""
    under_way = [player for player in position.players if player.captains]
    walled = [player for player in under_way if player.walled or player.captain().armoured & FORTRESSES]
    return {
        "pending": None if position.pending is None else stored_effect(position.pending),
        "agenda": [stored_effect(effect) for effect in position.agenda],
        "discounts": [stored_effect(effect) for effect in position.discounts],
        "played": size(position.played),
        "exploring_again": position.exploring_again,
        "shielded": [
            SPACE_NAMES[ship.space] for each in under_way for ship in each.ships if is_safe(position, ship)
        ],
        "walled": [SPACE_NAMES[at] for each in walled for at in each.planets if position.is_fortified(at)],
        "prices": [prices_view(position, player) if player.captains else {} for player in position.players],
    }


def tile_names(position: Position, pile: Pile, viewer: int) -> list[str | None]:
    return [None if tile is None else position.box.tiles[tile].name for tile in pile.seen_by(viewer)]


def view(position: Position, viewer: int) -> dict[str, Any]:
    chart = position.chart
    return {
        "phase": position.phase.value,
        "round": position.round,
        "turn": position.turns,
        "on_turn": position.on_turn,
        "goal": position.box.goal,
        "players": [player_view(position, player, viewer) for player in position.players],
        "tiles": [
            {"cell": CELL_NAMES[cell], "name": tile.name, "rotation": chart.rotations[cell]}
            for cell, tile in enumerate(chart.tiles)
            if tile is not None
        ],
        "fortresses": [SPACE_NAMES[planet] for planet in position.fortresses],
        "tokens": [sky.token_facts(token) for token in position.tokens],
        "levies": [
            {"seat": levy.seat, "at": SPACE_NAMES[levy.planet], **spice_facts(levy.spice)}
            for levy in position.levies
        ],
        "pile": tile_names(position, position.pile, viewer),
        "drawn": tile_names(position, position.drawn, viewer),
        "to_place": min(position.to_place, position.drawn.size()),
        "crossings": position.crossings,
        "extra_range": position.extra_range,
        "pending": pending_view(position),
        "proposed": position.proposed,
        "voters": position.voters.copy(),
        "stalemate": turn.is_stalemate(position),
        "quiet_rounds": position.round - position.last_conquest,
        "winners": position.winners(),
        **({"parts": parts_view(position)} if position.box.has_parts else {}),
    }
