"""A view as numbers, for learning agents. Seats are listed from the observer's own, clockwise."""

from collections import Counter
from collections.abc import Iterable

from parlour.core import Json, one_hot
from parlour.games.solstice.engine.abilities.vocabulary import ALL_WORDS, WORDS, restored_effect
from parlour.games.solstice.engine.ability import ASTROLABE, GARDEN, NO_PARTS, TOKEN_NAMES, Effect, flattened
from parlour.games.solstice.engine.box import CAPTAINS_CHOSEN, CREW_A_NATION, Box
from parlour.games.solstice.engine.hexes import CELL_NAMES, CELLS, EDGES, SPACE_NAMES, SPACES, first_space
from parlour.games.solstice.engine.numbering import AMOUNTS
from parlour.games.solstice.engine.observer import KINDS, share
from parlour.games.solstice.engine.pieces import ship_name
from parlour.games.solstice.engine.position import Phase
from parlour.games.solstice.engine.tiles import Terrain

SPACE_NUMBERS = {name: number for number, name in enumerate(SPACE_NAMES)}


def plane(values: Iterable[tuple[str, float]]) -> list[float]:
    """A number for each space, which is 0 unless it is given."""
    numbers = [0.0] * SPACES
    for space, value in values:
        numbers[SPACE_NUMBERS[space]] = value
    return numbers


def joined(blocks: Iterable[list[float]]) -> list[float]:
    return [number for block in blocks for number in block]


def map_features(box: Box, view: Json) -> dict[str, list[float]]:
    tiles = {tile.name: tile for tile in box.tiles}
    terrains = {terrain: [0.0] * SPACES for terrain in Terrain}
    where = [0.0] * (CELLS * len(tiles))
    rotations = [0.0] * (CELLS * EDGES)
    for laid in view["tiles"]:
        cell, tile = CELL_NAMES.index(laid["cell"]), tiles[laid["name"]]
        where[cell * len(tiles) + tile.number] = rotations[cell * EDGES + laid["rotation"]] = 1.0
        for place, terrain in enumerate(tile.terrains):
            terrains[terrain][first_space(cell) + place] = 1.0
    return {"tiles": where, "rotations": rotations, "terrain": joined(terrains.values())}


def pieces_features(box: Box, view: Json, seat: int) -> list[float]:
    player = view["players"][seat]
    ships = player["ships"]
    numbers = {ship_name(number): number for number in range(box.largest_fleet)}
    gardens = [token for token in view["tokens"] if token["token"] == TOKEN_NAMES[GARDEN]]
    return joined(
        [
            plane((ship["at"], 1.0) for ship in ships if ship["name"] == "galleon"),
            plane((ship["at"], share(numbers[ship["name"]], len(numbers))) for ship in ships),
            plane((ship["at"], share(ship["moves"]) or -share(ship["slowed"])) for ship in ships),
            plane((planet, 1.0) for planet in player["planets"]),
            plane((garden["at"], 1.0) for garden in gardens if garden["owner"] == seat),
        ]
    )


def cards_features(box: Box, cards: list[Json]) -> list[float]:
    known = Counter((card["nation"], card["name"]) for card in cards)
    shares = (known[box.nations[card.nation].name, card.name] / card.count for card in box.cards)
    return [share(len(cards), CREW_A_NATION), *shares]


def player_features(box: Box, player: Json) -> list[float]:
    captains = [*player["captains"][player["command"] :], *[None] * CAPTAINS_CHOSEN][:CAPTAINS_CHOSEN]
    return [
        *one_hot(player["nation"], [nation.name for nation in box.nations]),
        *joined(one_hot(name, [captain.name for captain in box.captains]) for name in captains),
        share(player["pepper"], box.most_spice),
        share(player["vanilla"], box.most_spice),
        share(player["team_planets"], box.goal),
        share(player["frigates_left"], box.frigates_a_game),
        *(share(player["slots"].count(bonus.name), box.slots) for bonus in box.bonuses),
        *cards_features(box, player["hand"]),
        *cards_features(box, player["reserve"]),
    ]


def effect_features(effect: Effect | None) -> list[float]:
    parts = NO_PARTS | (effect.parts() if effect else {})
    return [
        *one_hot(effect.word if effect else None, ALL_WORDS),
        *(share(parts[name]) for name in ("pepper", "vanilla", "reach", "further")),
        *(float(parts[name] >> bit & 1) for name in ("ship", "target") for bit in range(KINDS)),
        *(float(parts[name]) for name in ("every", "same", "may", "theirs")),
    ]


def parts_features(parts: Json) -> dict[str, list[float]]:
    """The blocks that only a pack with phrases has."""
    pending = restored_effect(parts["pending"]) if parts["pending"] else None
    waiting = [restored_effect(stored) for stored in parts["agenda"]]
    coming = Counter(effect.word for effect in flattened(waiting + ([pending] if pending else [])))
    discounts = [restored_effect(stored) for stored in parts["discounts"]]
    return {
        "effect": effect_features(pending),
        "agenda": [
            *(share(coming[word]) for word in ALL_WORDS),
            share(parts["played"]),
            float(parts["exploring_again"]),
        ],
        "discounts": [
            share(sum(each.amount for each in discounts if each.target >> bit & 1)) for bit in range(KINDS)
        ],
        "shields": [
            *plane((at, 1.0) for at in parts["shielded"]),
            *plane((at, 1.0) for at in parts["walled"]),
        ],
    }


def features(box: Box, view: Json, seat: int) -> dict[str, list[float]]:
    seats = [(seat + step) % box.players for step in range(box.players)]
    pending = view["pending"] or {}
    placing = view["drawn"][-1] if view["phase"] == Phase.PLACEMENT.value else None
    astrolabes = [token for token in view["tokens"] if token["token"] == TOKEN_NAMES[ASTROLABE]]
    return {
        "seat": one_hot(seat, range(box.players)),
        "phase": one_hot(view["phase"], [phase.value for phase in Phase]),
        "on_turn": one_hot(view["on_turn"], seats),
        **map_features(box, view),
        "pieces": joined(pieces_features(box, view, each) for each in seats),
        "fortresses": plane((planet, 1.0) for planet in view["fortresses"]),
        "astrolabes": plane((token["at"], 1.0) for token in astrolabes),
        "levies": plane((levy["at"], float(levy["pepper"] - levy["vanilla"])) for levy in view["levies"]),
        "players": joined(player_features(box, view["players"][each]) for each in seats),
        "pile": [
            share(len(view["pile"]), len(box.tiles)),
            *(float(t.name in view["pile"]) for t in box.tiles),
        ],
        "drawn": [float(tile.name in view["drawn"]) for tile in box.tiles],
        "placing": one_hot(placing, [tile.name for tile in box.tiles]),
        "pending": [*one_hot(pending.get("word"), WORDS), share(pending.get("amount", 0), AMOUNTS)],
        "subject": [*one_hot(pending.get("space"), SPACE_NAMES), *one_hot(pending.get("seat"), seats)],
        "this_turn": [share(view[key]) for key in ("to_place", "crossings", "extra_range")],
        "draw": [
            float(view["proposed"]),
            float(bool(view["voters"])),
            share(view["quiet_rounds"], box.stalemate_rounds),
        ],
        **(parts_features(view["parts"]) if box.has_parts else {}),
    }
