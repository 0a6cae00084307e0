"""The table as text."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.games.solstice.engine.box import Box
from parlour.games.solstice.engine.chart import Chart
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
)
from parlour.games.solstice.engine.tiles import Terrain, Tile
from parlour.games.solstice.words import captain_text, landmark, ship_title, tile_caption


def chart_of(box: Box, view: Json) -> Chart:
    tiles = {tile.name: tile for tile in box.tiles}
    chart = Chart.blank()
    for laid in view["tiles"]:
        chart.lay(tiles[laid["name"]], CELL_NAMES.index(laid["cell"]), laid["rotation"])
    return chart


def exits(tile: Tile, rotation: int) -> str:
    turned = zip(tile.exits[rotation], COMPASS, strict=True)
    return ", ".join(f"{LETTERS[space]} {edge}" for space, edge in turned if space != NOWHERE)


def things_on_the_map(view: Json, names: Sequence[str]) -> dict[str, list[str]]:
    things: dict[str, list[str]] = {name: [] for name in SPACE_NAMES}
    for name, player in zip(names, view["players"], strict=True):
        for planet in player["planets"]:
            things[planet].append(f"held by {name}" + (", with a Fortress" * (planet in view["fortresses"])))
        for ship in player["ships"]:
            things[ship["at"]].append(f"{name}'s {ship_title(ship['name'])}")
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
            notes = [landmark(tile, terrain)] * (terrain is not Terrain.PLAIN) + things[SPACE_NAMES[space]]
            if notes:
                lines.append(f"      {SPACE_NAMES[space]}: {'; '.join(notes)}")
    return lines


def player_lines(box: Box, view: Json, player: Json, name: str) -> list[str]:
    if player["out"]:
        return [f"{name}: out"]
    standing = f"{player['team_planets']} of {view['goal']} planets"
    purse = f"{player['pepper']} Pepper, {player['vanilla']} Vanilla"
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


def draw(box: Box, view: Json, names: Sequence[str]) -> str:
    chart = chart_of(box, view)
    lines = [*sketch(chart), "", *spaces(chart, things_on_the_map(view, names)), ""]
    for name, player in zip(names, view["players"], strict=True):
        lines += player_lines(box, view, player, name)
    lines.append(f"Round {view['round']}. Tiles in the pile: {len(view['pile'])}.")
    lines += [f"Drawn: {tile_caption(tile)}" for tile in box.tiles if tile.name in view["drawn"]]
    return "\n".join(lines)
