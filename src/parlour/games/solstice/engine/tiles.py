"""What is printed on a tile (S9)."""

from enum import Enum
from typing import Any, Final, final

from parlour.games.solstice.engine.hexes import COMPASS, EDGES, LETTERS, NOWHERE


class Terrain(Enum):
    PLAIN = "plain"
    PLANET = "planet"
    FACTORY = "factory"
    ANCHORAGE = "anchorage"
    SINGULARITY = "singularity"
    ROSE = "rose"


class Role(Enum):
    """Where a tile starts (S8)."""

    CENTRE = "centre"
    APPROACH = "approach"
    HOME = "home"
    PILE = "pile"


@final
class Spices:
    """A price or a yield. It never changes."""

    def __init__(self, pepper: int, vanilla: int) -> None:
        self.pepper = pepper
        self.vanilla = vanilla
        self.total = pepper + vanilla

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spices) and self.pepper == other.pepper and self.vanilla == other.vanilla

    def __hash__(self) -> int:
        return hash((self.pepper, self.vanilla))


NO_SPICES: Final = Spices(0, 0)
YIELDING: Final = [Terrain.PLANET, Terrain.FACTORY]
YIELD_COLUMNS: Final = [("pepper", "vanilla"), ("second_pepper", "second_vanilla")]


@final
class Tile:
    """Its spaces are numbered from 0, in the order of their letters."""

    def __init__(self, number: int, row: dict[str, Any]) -> None:
        self.number = number
        self.name: str = row["name"]
        self.role = Role(row["role"])
        self.terrains = [Terrain(word) for word in row["spaces"]]
        self.harvests = [NO_SPICES] * len(self.terrains)  # By space.
        sources = [space for space, terrain in enumerate(self.terrains) if terrain in YIELDING]
        for space, (pepper, vanilla) in zip(sources, YIELD_COLUMNS, strict=False):
            self.harvests[space] = Spices(row.get(pepper, 0), row.get(vanilla, 0))
        self.price = Spices(row["price_pepper"], row["price_vanilla"])
        self.planet = self.terrains.index(Terrain.PLANET) if Terrain.PLANET in self.terrains else NOWHERE
        self.paths: list[list[int]] = [[] for _ in self.terrains]
        for path in row["paths"]:
            one, other = LETTERS.index(path[0]), LETTERS.index(path[-1])
            self.paths[one].append(other)
            self.paths[other].append(one)
        for ends in self.paths:
            ends.sort()
        exits = [NOWHERE] * EDGES
        for way_out in row["exits"]:
            letter, edge = way_out.split()
            exits[COMPASS.index(edge)] = LETTERS.index(letter)
        # By rotation: the space that each edge leads to, and a bit for each edge that has an exit.
        self.exits = [exits[EDGES - turns :] + exits[: EDGES - turns] for turns in range(EDGES)]
        self.open_edges = [
            sum([1 << edge for edge in range(EDGES) if turned[edge] != NOWHERE]) for turned in self.exits
        ]
        self.steps = [self.steps_from(space) for space in range(len(self.terrains))]

    def steps_from(self, start: int) -> list[int]:
        """The moves to each space without leaving the tile or passing a Singularity, or else `NOWHERE`."""
        steps = [NOWHERE] * len(self.terrains)
        steps[start] = 0
        reached = [start]
        for space in reached:
            if self.terrains[space] is not Terrain.SINGULARITY:
                for other in self.paths[space]:
                    if steps[other] == NOWHERE:
                        steps[other] = steps[space] + 1
                        reached.append(other)
        return steps
