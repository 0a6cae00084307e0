"""Drawing and placing tiles (S11, S12, C9)."""

from parlour.core.events import EVERYONE, Event, only
from parlour.games.solstice.engine import numbering, sky
from parlour.games.solstice.engine.chart import Chart
from parlour.games.solstice.engine.hexes import CELL_NAMES, CELLS, EDGES, NOWHERE
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Tile


def draw_tiles(position: Position, wanted: int, to_place: int) -> None:
    """A captain who draws more than are placed keeps them hidden until each is chosen."""
    position.to_place = to_place
    seen_by = only(position.on_turn) if wanted > position.to_place else EVERYONE
    for _ in range(min(wanted, position.pile.size())):
        audience = position.pile.audience_at(-1) | seen_by
        position.drawn.put_on_top(position.pile.draw(), audience)
    if position.watched() and position.drawn.size() > 0:
        position.reveal()
        names = [position.box.tiles[tile].name for tile in position.drawn.cards()]
        position.tell(Event("draw", position.on_turn, {"count": len(names)}, {"tiles": names}, seen_by))


def has_room(chart: Chart) -> bool:
    for cell in range(CELLS):  # noqa: SIM110 - a generator is slow once compiled.
        if chart.is_open(cell):
            return True
    return False


def ask_for_a_tile(position: Position) -> bool:
    """Whether there is one more to place. If there is not, any that are left go under the pile."""
    drawn = position.drawn
    if drawn.size() == 0:
        return False
    if position.to_place > 0 and has_room(position.chart):
        position.phase = Phase.EXPLORATION
        if drawn.size() == 1:
            choose(position, drawn.top())
        return True
    if position.watched():
        position.tell(
            Event("put_under", position.on_turn, {"count": drawn.size(), "no_room": position.to_place > 0})
        )
    while drawn.size() > 0:
        audience = drawn.audience_at(0)
        position.pile.put_under(drawn.take(0), audience)
    return False


def choose(position: Position, tile: int) -> None:
    position.drawn.take(position.drawn.cards().index(tile))
    position.drawn.put_on_top(tile, EVERYONE)
    position.phase = Phase.PLACEMENT


def chosen_tile(position: Position) -> Tile:
    return position.box.tiles[position.drawn.top()]


def cells_for(chart: Chart, tile: Tile) -> list[int]:
    """The cells that a tile may go in. A planet goes beside another only if it has to."""
    cells = [cell for cell in range(CELLS) if chart.is_open(cell)]
    if tile.planet == NOWHERE:
        return cells
    return [cell for cell in cells if not chart.beside_planet(cell)] or cells


def placements(position: Position) -> list[int]:
    tile = chosen_tile(position)
    actions: list[int] = []
    for cell in cells_for(position.chart, tile):
        facing = position.chart.facing[cell]
        for rotation in range(EDGES):
            if tile.open_edges[rotation] & facing:
                actions.append(numbering.PLACE + cell * EDGES + rotation)
    return actions


def lay(position: Position, tile: Tile, cell: int, rotation: int) -> None:
    position.chart = position.chart.with_tile(tile, cell, rotation)
    sky.survey_tile(position, cell)


def place(position: Position, cell: int, rotation: int) -> None:
    tile = position.box.tiles[position.drawn.draw()]
    lay(position, tile, cell, rotation)
    position.to_place -= 1
    position.phase = Phase.EXPLORATION
    if position.watched():
        facts = {"tile": tile.name, "cell": CELL_NAMES[cell], "planet": tile.planet != NOWHERE}
        position.tell(Event("place", position.on_turn, facts))
