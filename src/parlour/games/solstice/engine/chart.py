"""The tiles laid so far, as a graph of spaces.

A chart never changes. Laying or lifting a tile makes a new one, so clones share theirs, along with all the
distances that have been worked out on it.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from parlour.games.solstice.engine.ability import ANYWHERE
from parlour.games.solstice.engine.hexes import (
    CELLS,
    EDGES,
    NEIGHBOURS,
    NOWHERE,
    SPACES,
    SPACES_A_TILE,
    UNVISITED,
    cell_of,
    first_space,
    opposite,
    unvisited,
)
from parlour.games.solstice.engine.tiles import Spices, Terrain, Tile

FAR: Final = 200  # More moves than any way takes.
FAR_SINGULARITY: Final = FAR + 1  # A Singularity that no way has reached.
NO_LINKS: Final[list[int]] = []
NO_MORE: Final = 0xFF


@final
class Chart:
    def __init__(
        self, tiles: list[Tile | None], rotations: list[int], links: list[list[int]], facing: list[int]
    ) -> None:
        self.tiles = tiles
        self.rotations = rotations
        self.links = links  # By space, in rising order: the spaces one path away.
        self.facing = facing  # By cell: a bit for each edge that a neighbour's exit faces.
        self.tensor: Any = None  # Its blocks of an observation, once `observer` has written them.
        self._packed_links: bytes | None = None
        self._landmarks: list[int] | None = None
        self._unreached: list[int] | None = None
        self._distances: list[list[int] | None] | None = None
        self._paths: list[list[int] | None] | None = None

    @staticmethod
    def blank() -> "Chart":
        tiles: list[Tile | None] = [None] * CELLS
        return Chart(tiles, [0] * CELLS, [NO_LINKS] * SPACES, [0] * CELLS)

    def with_tile(self, tile: Tile, cell: int, rotation: int) -> "Chart":
        chart = Chart(self.tiles.copy(), self.rotations.copy(), self.links.copy(), self.facing.copy())
        chart.lay(tile, cell, rotation)
        return chart

    def without_tile(self, lifted: int) -> "Chart":
        chart = Chart.blank()
        for cell, tile in enumerate(self.tiles):
            if tile is not None and cell != lifted:
                chart.lay(tile, cell, self.rotations[cell])
        return chart

    def lay(self, tile: Tile, cell: int, rotation: int) -> None:
        """Adds a tile in place, so the chart must not be shared yet. Exits that face each other form a path (S9)."""
        self.tiles[cell] = tile
        self.rotations[cell] = rotation
        first = first_space(cell)
        for place, ends in enumerate(tile.paths):
            self.links[first + place] = [first + end for end in ends]
        exits = tile.exits[rotation]
        for edge in range(EDGES):
            neighbour = NEIGHBOURS[cell][edge]
            if exits[edge] != NOWHERE and neighbour != NOWHERE:
                self.facing[neighbour] |= 1 << opposite(edge)
                beyond = self.space_beyond(cell, edge)
                if beyond != NOWHERE:
                    self.link(first + exits[edge], beyond)
                    self.link(beyond, first + exits[edge])

    def link(self, space: int, other: int) -> None:
        links = self.links[space].copy()
        place = 0
        while place < len(links) and links[place] < other:
            place += 1
        links.insert(place, other)
        self.links[space] = links

    def space_beyond(self, cell: int, edge: int) -> int:
        """The space whose exit faces this edge of a cell, or `NOWHERE`."""
        if self.facing[cell] >> edge & 1 == 0:
            return NOWHERE
        neighbour = NEIGHBOURS[cell][edge]
        tile = self.tiles[neighbour]
        assert tile is not None
        return first_space(neighbour) + tile.exits[self.rotations[neighbour]][opposite(edge)]

    def is_open(self, cell: int) -> bool:
        """Whether a cell is empty and has an exit facing it, so that any tile fits in some rotation."""
        return self.facing[cell] != 0 and self.tiles[cell] is None

    def beside_planet(self, cell: int) -> bool:
        for neighbour in NEIGHBOURS[cell]:
            if neighbour != NOWHERE:
                tile = self.tiles[neighbour]
                if tile is not None and tile.planet != NOWHERE:
                    return True
        return False

    def has_space(self, space: int) -> bool:
        tile = self.tiles[cell_of(space)]
        return tile is not None and space % SPACES_A_TILE < len(tile.terrains)

    def spaces_of(self, cell: int) -> list[int]:
        first = first_space(cell)
        return list(range(first, first + len(self.tile_under(first).terrains)))

    def tile_under(self, space: int) -> Tile:
        tile = self.tiles[cell_of(space)]
        assert tile is not None
        return tile

    def terrain(self, space: int) -> Terrain:
        return self.tile_under(space).terrains[space % SPACES_A_TILE]

    def harvest(self, space: int) -> Spices:
        return self.tile_under(space).harvests[space % SPACES_A_TILE]

    def landmarks(self) -> list[int]:
        """Every space that is not plain."""
        found = self._landmarks
        if found is None:
            found = []
            for cell, tile in enumerate(self.tiles):
                if tile is not None:
                    for place, terrain in enumerate(tile.terrains):
                        if terrain is not Terrain.PLAIN:
                            found.append(first_space(cell) + place)
            self._landmarks = found
        return found

    def packed_links(self) -> bytes:
        """`links` in one small piece of memory: rows of equal length, where `NO_MORE` follows each space's."""
        packed = self._packed_links
        if packed is None:
            width = 1
            for ends in self.links:
                width = max(width, len(ends) + 1)
            rows = bytearray(bytes([NO_MORE]) * (SPACES * width))
            for space, ends in enumerate(self.links):
                for place, end in enumerate(ends):
                    rows[space * width + place] = end
            packed = self._packed_links = bytes(rows)
        return packed

    def within(self, start: int, reach: int) -> list[int]:
        """The other spaces up to `reach` paths away, over anything (S16)."""
        if reach == 1:
            return self.links[start]
        if reach >= ANYWHERE:
            return [space for space in range(SPACES) if space != start and self.has_space(space)]
        found, seen, done = [start], unvisited(), 0
        seen[start] = 0
        for _ in range(reach):
            ring_start, done = done, len(found)
            for place in range(ring_start, done):
                for other in self.links[found[place]]:
                    if seen[other] == UNVISITED:
                        seen[other] = 0
                        found.append(other)
        return found[1:]

    def distances(self, start: int) -> list[int]:
        """The moves to each space under an empty sky, going round Singularities. At least `FAR` if none."""
        rows = self._distances
        if rows is None:
            rows = self._distances = [None] * SPACES
        row = rows[start]
        if row is None:
            row = rows[start] = self.distances_from_any([start])
        return row

    def paths_from(self, start: int) -> list[int]:
        """The range to each space, which is counted over anything (S16). `FAR` if there is no way."""
        rows = self._paths
        if rows is None:
            rows = self._paths = [None] * SPACES
        row = rows[start]
        if row is None:
            row = rows[start] = self.spread_from([start], [FAR] * SPACES)
        return row

    def distances_from_any(self, starts: list[int]) -> list[int]:
        return self.spread_from(starts, self.unreached().copy())

    def spread_from(self, starts: list[int], row: list[int]) -> list[int]:
        links, reached = self.links, starts.copy()
        for start in starts:
            row[start] = 0
        for space in reached:
            moves: i64 = row[space] + 1
            for other in links[space]:
                so_far: i64 = row[other]
                if so_far >= FAR:
                    row[other] = moves
                    if so_far != FAR_SINGULARITY:
                        reached.append(other)
        return row

    def unreached(self) -> list[int]:
        row = self._unreached
        if row is None:
            row = self._unreached = [FAR] * SPACES
            for space in self.landmarks():
                if self.terrain(space) is Terrain.SINGULARITY:
                    row[space] = FAR_SINGULARITY
        return row
