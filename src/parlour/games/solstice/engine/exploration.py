"""Drawing and placing tiles (S11, S12, C9)."""

from parlour.core.events import EVERYONE, Event, only
from parlour.games.solstice.engine import codes, sky
from parlour.games.solstice.engine.chart import Chart
from parlour.games.solstice.engine.hexes import CELL_NAMES, CELLS, EDGES, NOWHERE
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Tile


def draw_tiles(table: Position) -> None:
    """A captain who draws more than are placed keeps them hidden until each is chosen."""
    wanted = table.player_on_turn().captain().tiles_drawn
    table.to_place = table.box.tiles_a_turn
    seen_by = only(table.on_turn) if wanted > table.to_place else EVERYONE
    for _ in range(min(wanted, table.pile.size())):
        audience = table.pile.audience_at(-1) | seen_by
        table.drawn.put_on_top(table.pile.draw(), audience)
    if table.watched() and table.drawn.size() > 0:
        table.reveal()
        names = [table.box.tiles[tile].name for tile in table.drawn.cards()]
        table.tell(Event("draw", table.on_turn, {"count": len(names)}, {"tiles": names}, seen_by))


def has_room(chart: Chart) -> bool:
    for cell in range(CELLS):  # noqa: SIM110 - a generator is slow once compiled.
        if chart.is_open(cell):
            return True
    return False


def ask_for_a_tile(table: Position) -> bool:
    """Whether there is one more to place. If there is not, any that are left go under the pile."""
    drawn = table.drawn
    if drawn.size() == 0:
        return False
    if table.to_place > 0 and has_room(table.chart):
        table.phase = Phase.EXPLORATION
        if drawn.size() == 1:
            choose(table, drawn.top())
        return True
    if table.watched():
        table.tell(Event("put_under", table.on_turn, {"count": drawn.size(), "no_room": table.to_place > 0}))
    while drawn.size() > 0:
        audience = drawn.audience_at(0)
        table.pile.put_under(drawn.take(0), audience)
    return False


def choose(table: Position, tile: int) -> None:
    table.drawn.take(table.drawn.cards().index(tile))
    table.drawn.put_on_top(tile, EVERYONE)
    table.phase = Phase.PLACEMENT


def chosen_tile(table: Position) -> Tile:
    return table.box.tiles[table.drawn.top()]


def cells_for(chart: Chart, tile: Tile) -> list[int]:
    """A planet does not go beside another, where that is possible."""
    cells = [cell for cell in range(CELLS) if chart.is_open(cell)]
    if tile.planet == NOWHERE:
        return cells
    return [cell for cell in cells if not chart.beside_planet(cell)] or cells


def placements(table: Position) -> list[int]:
    tile = chosen_tile(table)
    actions: list[int] = []
    for cell in cells_for(table.chart, tile):
        facing = table.chart.facing[cell]
        for rotation in range(EDGES):
            if tile.open_edges[rotation] & facing:
                actions.append(codes.PLACE + cell * EDGES + rotation)
    return actions


def lay(table: Position, tile: Tile, cell: int, rotation: int) -> None:
    table.chart = table.chart.with_tile(tile, cell, rotation)
    sky.survey_tile(table, cell)


def place(table: Position, cell: int, rotation: int) -> None:
    tile = table.box.tiles[table.drawn.draw()]
    lay(table, tile, cell, rotation)
    table.to_place -= 1
    table.phase = Phase.EXPLORATION
    if table.watched():
        facts = {"tile": tile.name, "cell": CELL_NAMES[cell], "planet": tile.planet != NOWHERE}
        table.tell(Event("place", table.on_turn, facts))
