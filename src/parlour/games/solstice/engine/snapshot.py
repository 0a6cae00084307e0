"""A position as it is stored. Spaces and cells go by name, and all else by its row's number in the pack.

-1 is no seat, team or subject. `crew` lists the cards in each seat's hand and then in the reserves, and
`known` holds such a list for each seat and then for a spectator. `parts` is there only if
the pack's abilities have them.
"""

from typing import Any

from parlour.core.pile import Pile
from parlour.games.solstice.engine import sky
from parlour.games.solstice.engine.abilities.vocabulary import restored_effect, stored_effect
from parlour.games.solstice.engine.crew import HOLDERS, ROWS, ZONES, spread, zone
from parlour.games.solstice.engine.hexes import CELL_NAMES, CELLS, NOWHERE, SPACE_NAMES, space_named
from parlour.games.solstice.engine.pieces import Levy, Player, Ship, Token
from parlour.games.solstice.engine.position import NO_TEAM, Phase, Position
from parlour.games.solstice.engine.tiles import Spices


def save_ship(ship: Ship) -> dict[str, Any]:
    return {
        "number": ship.number,
        "at": SPACE_NAMES[ship.space],
        "moves": ship.moves,
        "sailed": ship.sailed,
        "idle": ship.idle,
        "slowed_by": ship.slowed_by.copy(),
    }


def load_ship(seat: int, stored: dict[str, Any]) -> Ship:
    ship = Ship(seat, stored["number"], space_named(stored["at"]))
    ship.moves = stored["moves"]
    ship.sailed = stored["sailed"]
    ship.idle = stored["idle"]
    ship.slowed_by = list(stored["slowed_by"])
    return ship


def save_player(player: Player) -> dict[str, Any]:
    return {
        "nation": None if player.nation is None else player.nation.name,
        "captains": [captain.number for captain in player.captains],
        "command": player.command,
        "pepper": player.pepper,
        "vanilla": player.vanilla,
        "slots": [bonus.name for bonus in player.slots],
        "ships": [save_ship(ship) for ship in player.ships],
        "planets": [SPACE_NAMES[planet] for planet in player.planets],
        "frigates_built": player.frigates_built,
        "tokens_taken": player.tokens_taken,
    }


def load_player(position: Position, seat: int, stored: dict[str, Any]) -> Player:
    box = position.box
    bonuses = {bonus.name: bonus for bonus in box.bonuses}
    ships = [load_ship(seat, ship) for ship in stored["ships"]]
    planets = [space_named(planet) for planet in stored["planets"]]
    player = Player(seat, seat % box.teams, ships, planets, [bonuses[name] for name in stored["slots"]])
    if stored["nation"] is not None:
        player.nation = {nation.name: nation for nation in box.nations}[stored["nation"]]
    player.captains = [box.captains[number] for number in stored["captains"]]
    player.command = stored["command"]
    player.pepper = stored["pepper"]
    player.vanilla = stored["vanilla"]
    player.frigates_built = stored["frigates_built"]
    player.tokens_taken = stored["tokens_taken"]
    return player


def save_bags(position: Position, bags: list[int], start: int) -> list[list[int]]:
    holders: list[list[int]] = [[] for _ in range(HOLDERS)]
    for team in range(position.box.teams):
        nation = position.players[team].nation
        if nation is not None:
            for holder, cards in enumerate(holders):
                cards.extend([card.number for card in spread(bags[start + zone(holder, team)], nation)])
    return holders


def load_bags(position: Position, bags: list[int], start: int, stored: list[list[int]]) -> None:
    for holder in range(HOLDERS):
        for number in stored[holder]:
            card = position.box.cards[number]
            team = position.team_of(card.nation)
            if team == NO_TEAM:
                raise ValueError(f"nobody plays the nation of the {card.title}")
            bags[start + zone(holder, team)] += card.one


def save(position: Position) -> dict[str, Any]:
    chart, pending = position.chart, position.pending
    return {
        "players": [save_player(player) for player in position.players],
        "crew": save_bags(position, position.crew.bags, 0),
        "known": [save_bags(position, position.crew.known, row * ZONES) for row in range(ROWS)],
        "tiles": [
            [CELL_NAMES[cell], tile.number, chart.rotations[cell]]
            for cell, tile in enumerate(chart.tiles)
            if tile is not None
        ],
        "pile": position.pile.snapshot(),
        "drawn": position.drawn.snapshot(),
        "fortresses": [SPACE_NAMES[planet] for planet in position.fortresses],
        "tokens": [[token.word, token.seat, SPACE_NAMES[token.space]] for token in position.tokens],
        "levies": [
            [levy.seat, SPACE_NAMES[levy.planet], levy.spice.pepper, levy.spice.vanilla]
            for levy in position.levies
        ],
        "phase": position.phase.value,
        "starter": position.starter,
        "on_turn": position.on_turn,
        "turns": position.turns,
        "round": position.round,
        "last_conquest": position.last_conquest,
        "victors": position.victors,
        "to_place": position.to_place,
        "crossings": position.crossings,
        "extra_range": position.extra_range,
        "proposed": position.proposed,
        "pending": None if pending is None else stored_effect(pending),
        "subject": position.subject,
        "payer": position.payer,
        "voters": position.voters.copy(),
        **({"parts": save_parts(position)} if position.box.has_parts else {}),
    }


def save_parts(position: Position) -> dict[str, Any]:
    player = position.player_on_turn()
    return {
        "agenda": [stored_effect(effect) for effect in position.agenda],
        "discounts": [stored_effect(effect) for effect in position.discounts],
        "played": [card.number for card in spread(position.played, player.flag())] if position.played else [],
        "picked_seat": position.picked_seat,
        "picked_ship": None if position.picked_ship == NOWHERE else SPACE_NAMES[position.picked_ship],
        "exploring_again": position.exploring_again,
        "unbidden": position.unbidden,
        "shielded": [
            SPACE_NAMES[ship.space] for each in position.players for ship in each.ships if ship.shielded
        ],
        "walled": [each.seat for each in position.players if each.walled],
    }


def load_parts(position: Position, stored: dict[str, Any]) -> None:
    position.agenda = [restored_effect(effect) for effect in stored["agenda"]]
    position.discounts = [restored_effect(effect) for effect in stored["discounts"]]
    position.played = sum([position.box.cards[number].one for number in stored["played"]])
    position.picked_seat = stored["picked_seat"]
    position.picked_ship = NOWHERE if stored["picked_ship"] is None else space_named(stored["picked_ship"])
    position.exploring_again = stored["exploring_again"]
    position.unbidden = stored["unbidden"]
    for player in position.players:
        player.walled = player.seat in stored["walled"]
        for ship in player.ships:
            ship.shielded = SPACE_NAMES[ship.space] in stored["shielded"]


def load(position: Position, stored: dict[str, Any]) -> None:
    if len(stored["players"]) != position.box.players:
        raise ValueError(f"it is for {len(stored['players'])} players")
    position.players = [load_player(position, seat, player) for seat, player in enumerate(stored["players"])]
    load_bags(position, position.crew.bags, 0, stored["crew"])
    for row in range(ROWS):
        load_bags(position, position.crew.known, row * ZONES, stored["known"][row])
    load_map(position, stored)
    position.pile = Pile.restore(stored["pile"])
    position.drawn = Pile.restore(stored["drawn"])
    position.phase = Phase(stored["phase"])
    position.starter = stored["starter"]
    position.on_turn = stored["on_turn"]
    position.turns = stored["turns"]
    position.round = stored["round"]
    position.last_conquest = stored["last_conquest"]
    position.victors = stored["victors"]
    position.to_place = stored["to_place"]
    position.crossings = stored["crossings"]
    position.extra_range = stored["extra_range"]
    position.proposed = stored["proposed"]
    position.pending = None if stored["pending"] is None else restored_effect(stored["pending"])
    position.subject = stored["subject"]
    position.payer = stored["payer"]
    position.voters = list(stored["voters"])
    if "parts" in stored:
        load_parts(position, stored["parts"])


def load_map(position: Position, stored: dict[str, Any]) -> None:
    for cell, tile, rotation in stored["tiles"]:
        position.chart.lay(position.box.tiles[tile], CELL_NAMES.index(cell), rotation)
    position.fortresses = [space_named(planet) for planet in stored["fortresses"]]
    position.tokens = [Token(word, seat, space_named(space)) for word, seat, space in stored["tokens"]]
    position.levies = [
        Levy(seat, space_named(planet), Spices(pepper, vanilla))
        for seat, planet, pepper, vanilla in stored["levies"]
    ]
    for number in range(CELLS):
        sky.survey_tile(position, number)
