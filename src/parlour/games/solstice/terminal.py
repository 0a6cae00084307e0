"""The table as text."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.games.solstice.engine.box import Box
from parlour.games.solstice.engine.chart import FAR, Chart
from parlour.games.solstice.engine.hexes import (
    AXIAL,
    CELL_NAMES,
    CELLS,
    COMPASS,
    LETTERS,
    NOWHERE,
    RADIUS,
    SPACE_NAMES,
    first_space,
    space_named,
)
from parlour.games.solstice.engine.tiles import Terrain, Tile
from parlour.games.solstice.words import boons, captain_text, landmark, ship_title, tile_caption

LEGEND = "Each tile's spaces, a to e, and where their paths lead:"


def chart_of(box: Box, view: Json) -> Chart:
    tiles = {tile.name: tile for tile in box.tiles}
    chart = Chart.blank()
    for laid in view["tiles"]:
        chart.lay(tiles[laid["name"]], CELL_NAMES.index(laid["cell"]), laid["rotation"])
    return chart


def joins(chart: Chart, tile: Tile, cell: int, rotation: int) -> str:
    """What a tile would be joined to, and where its other exits would lead."""
    joined, loose = [], []
    for edge, space in enumerate(tile.exits[rotation]):
        if space != NOWHERE:
            beyond = chart.space_beyond(cell, edge)
            if beyond == NOWHERE:
                loose.append(COMPASS[edge])
            else:
                joined.append(f"{LETTERS[space]} to {SPACE_NAMES[beyond]}")
    return f"joining {', '.join(joined)}" + (f"; open to the {', '.join(loose)}" if loose else "")


def nearest_planet(chart: Chart, view: Json, space: str) -> str:
    """How far it is to a planet that the side on turn does not hold. Empty if there is no way to one."""
    side = view["players"][view["on_turn"]]["team"]
    held = [planet for player in view["players"] if player["team"] == side for planet in player["planets"]]
    distances = chart.distances(space_named(space))
    moves, planet = min(
        (
            (distances[each], each)
            for each in chart.landmarks()
            if chart.terrain(each) is Terrain.PLANET and SPACE_NAMES[each] not in held
        ),
        default=(FAR, NOWHERE),
    )
    return f", {moves} from {chart.tile_under(planet).name}" if 0 < moves < FAR else ""


def things_on_the_map(view: Json, names: Sequence[str]) -> dict[str, list[str]]:
    things: dict[str, list[str]] = {name: [] for name in SPACE_NAMES}
    for name, player in zip(names, view["players"], strict=True):
        for planet in player["planets"]:
            things[planet].append(f"held by {name}" + (", with a Fortress" * (planet in view["fortresses"])))
        for ship in player["ships"]:
            things[ship["at"]].append(f"{name}'s {ship_title(ship['name'])}")
    for key, note in (("shielded", "shielded"), ("walled", "the Fortress is shielded")):
        for space in view.get("parts", {}).get(key, []):
            things[space].append(note)
    for token in view["tokens"]:
        things[token["at"]].append(f"{names[token['owner']]}'s {token['token']}")
    return things


def sketch(chart: Chart) -> list[str]:
    """The cells in their places: a tile in brackets, and an open cell by its bare name."""
    rows = [" " * 3 * abs(row - RADIUS) for row in range(2 * RADIUS + 1)]
    for cell in range(CELLS):
        name = CELL_NAMES[cell]
        mark = f"[{name}]" if chart.tiles[cell] else name.lower() if chart.is_open(cell) else "."
        rows[AXIAL[cell][1] + RADIUS] += f"{mark:^6}"
    return [row.rstrip() for row in rows]


def spaces(chart: Chart, things: dict[str, list[str]]) -> list[str]:
    """Each tile's paths on one line, and a line for each of its spaces that is worth one."""
    lines = []
    for cell, tile in enumerate(chart.tiles):
        if tile is None:
            continue
        own = range(first_space(cell), first_space(cell) + len(tile.terrains))
        ways = (
            f"{SPACE_NAMES[space][-1]}: {' '.join(SPACE_NAMES[end] for end in chart.links[space])}"
            for space in own
        )
        lines.append(f"{CELL_NAMES[cell]}  " + " | ".join(ways).replace(CELL_NAMES[cell], ""))
        for space, terrain in zip(own, tile.terrains, strict=True):
            notes = [landmark(tile, space - own.start)] * (terrain is not Terrain.PLAIN) + things[
                SPACE_NAMES[space]
            ]
            if notes:
                lines.append(f"      {SPACE_NAMES[space]}: {'; '.join(notes)}")
    return lines


def player_lines(box: Box, view: Json, player: Json, name: str) -> list[str]:
    if player["out"]:
        return [f"{name}: out"]
    standing = f"{player['team_planets']} of {view['goal']} planets"
    purse = ", ".join(
        f"{player[kind]} {kind.title()} (+{player['income'][kind]})" for kind in ("pepper", "vanilla")
    )
    lines = [f"{name}, {player['nation'] or 'no nation yet'}: {standing}, {purse}"]
    for captain in box.captains:
        if [captain.name] == player["captains"][player["command"] :][:1]:
            lines.append(f"  {captain.name}: {captain_text(captain)}")
    ships = [
        f"{ship_title(ship['name'])} at {ship['at']}"
        + (f" ({ship['moves']} to sail)" if ship["moves"] else "")
        for ship in player["ships"]
    ]
    crew = [card["name"] or "?" for card in player["hand"]]
    held = {"Ships": ships, "Crew": crew, "Slots": player["slots"]}
    return lines + [f"  {title}: {', '.join(items)}" for title, items in held.items() if items]


def tile_lines(tile: Tile) -> list[str]:
    spaces = (f"{letter} {terrain.value}" for letter, terrain in zip(LETTERS, tile.terrains, strict=False))
    paths = (
        f"{LETTERS[one]}-{LETTERS[end]}" for one, ends in enumerate(tile.paths) for end in ends if one < end
    )
    return [f"Drawn: {tile_caption(tile)}", f"  Spaces: {', '.join(spaces)}. Paths: {', '.join(paths)}."]


def draw(box: Box, view: Json, names: Sequence[str]) -> str:
    """The table as text. The map is left out during the set-up."""
    lines = []
    if view["round"]:
        chart = chart_of(box, view)
        lines += [*sketch(chart), "", LEGEND, *spaces(chart, things_on_the_map(view, names)), ""]
    for name, player in zip(names, view["players"], strict=True):
        lines += player_lines(box, view, player, name)
    if view["round"]:
        lines.append(f"Round {view['round']}. Tiles in the pile: {len(view['pile'])}.")
    lines += boons(view)
    lines += [line for tile in box.tiles if tile.name in view["drawn"] for line in tile_lines(tile)]
    return "\n".join(lines)
