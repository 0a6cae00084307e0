"""Where things are drawn. A point is a complex number, and a tile measures 100 from its centre to a corner.

A pack says only which spaces and edges a tile's paths join, so `plan_of` finds each space a spot.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product

from parlour.games.solstice.engine.hexes import AXIAL, CELL_NAMES, COMPASS, EDGES, LETTERS

TO_AN_EDGE = 50 * math.sqrt(3)
CENTRES = {
    name: complex(TO_AN_EDGE * (2 * q + r), 150 * r) for name, (q, r) in zip(CELL_NAMES, AXIAL, strict=True)
}
SPOTS = [0j, *(cmath.rect(63 if step % 2 else 56, step * math.pi / 6) for step in range(12))]
GATES = [cmath.rect(TO_AN_EDGE, edge * math.pi / 3) for edge in range(EDGES)]
POINTS = SPOTS + GATES

LEAST_GAP = 52  # Between two spaces, so that a ship fits on each.
CLEARANCE = 24  # Between a path and a space that it passes.
COIN_GAP, FURTHEST_COIN = 46, 74  # From a yield's coin to anything else's, and to the tile's centre.
PLAQUE_CORNERS = [0, 14 + 9j, -14 + 9j, 14 - 9j, -14 - 9j]
PLANS_KEPT = 24
BRUSHING, CROSSING, OFF_THE_TILE = (
    150,
    60,
    15,
)  # What these faults cost a plan, against the length of its paths.
PULL_TO_THE_CENTRE = {"planet": 1.5, "rose": 9.0, "plain": -0.1}

# From a space, where the real axis is a plan's `outward`.
BESIDE = {
    "plaque": 56,
    "planet pepper": -8 - 32j,
    "planet vanilla": -8 + 32j,
    "factory pepper": 31 - 14j,
    "factory vanilla": 31 + 14j,
    "fortress": -36,
    "token": 33,
}

Line = tuple[int, int]


@dataclass(frozen=True)
class Plan:
    """`paths` is an SVG path's data. `outward` is the clearest way from each space, one unit long."""

    spots: tuple[complex, ...]
    paths: str
    outward: tuple[complex, ...]

    def beside(self, space: int, thing: str) -> complex:
        """Where something is drawn that belongs to a space, clear of a ship there and of the other things."""
        return self.spots[space] + BESIDE[thing] * self.outward[space]


def xy(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def turned(point: complex, rotation: int) -> complex:
    return point * GATES[rotation] / TO_AN_EDGE


def grid() -> str:
    """The outline of every cell, as an SVG path's data."""
    return "".join(f"M{xy(centre - 100j)}l87 50v100l-87 50-87-50v-100z" for centre in CENTRES.values())


@cache
def brushes(line: Line, spot: int) -> bool:
    start, end = POINTS[line[0]], POINTS[line[1]]
    along = (POINTS[spot] - start) / (end - start)
    return 0 < along.real < 1 and abs(along.imag * (end - start)) < CLEARANCE


@cache
def cross(one: Line, other: Line) -> bool:
    def parts(line: Line, ends: Line) -> bool:
        start, end = POINTS[line[0]], POINTS[line[1]]
        first, second = (((POINTS[each] - start) / (end - start)).imag for each in ends)
        return first * second < -1e-9

    return parts(one, other) and parts(other, one)


@cache
def line_cost(line: Line) -> float:
    return abs(POINTS[line[0]] - POINTS[line[1]]) ** 2 / 100


def lines_of(spots: tuple[int, ...], paths: list[Line], exits: list[Line]) -> list[Line]:
    """The paths between the spaces placed so far, and from them to their edges."""
    inner = [(spots[one], spots[other]) for one, other in paths if max(one, other) < len(spots)]
    return inner + [(spots[space], len(SPOTS) + edge) for space, edge in exits if space < len(spots)]


def untidiness(spots: tuple[int, ...], lines: list[Line]) -> float:
    brushings = sum(brushes(line, spot) for line in lines for spot in spots if spot not in line)
    crossings = sum(cross(one, other) for one, other in combinations(lines, 2))
    return sum(map(line_cost, lines)) + BRUSHING * brushings + CROSSING * crossings


def stroke(line: Line, spaces: tuple[int, ...]) -> str:
    """A path as SVG. It is straight, unless it has to bow round a space that it does not join."""
    start, end = POINTS[line[0]], POINTS[line[1]]
    for spot in spaces:
        if spot not in line and brushes(line, spot):
            sideways = (end - start) / abs(end - start) * 1j
            away = -math.copysign(2.2 * CLEARANCE, ((POINTS[spot] - start) / sideways).real)
            return f"M{xy(start)}Q{xy((start + end) / 2 + away * sideways)} {xy(end)}"
    return f"M{xy(start)} {xy(end)}"


def clearest_way(start: complex, lines: list[Line]) -> complex:
    """The way from a space to the emptiest part of the tile beside it."""
    busy = [
        POINTS[one] + (POINTS[other] - POINTS[one]) * part / 4 for one, other in lines for part in range(5)
    ]
    ways = [way / abs(way) * 44 for way in SPOTS[1:]]
    on_the_tile = [way for way in ways if abs(start + way) < TO_AN_EDGE - 10]
    return max(on_the_tile, key=lambda way: min(abs(start + way - point) for point in busy))


def ways_for(terrains: tuple[str, ...], plan: tuple[int, ...]) -> Iterator[tuple[complex, ...]]:
    """Each way to set the figures round a plan's spaces. A planet's go by its plaque, which is the plan's last spot."""
    ways = [
        SPOTS[1:] if terrain == "factory" else [SPOTS[plan[-1]] - SPOTS[spot] if terrain == "planet" else 1]
        for terrain, spot in zip(terrains, plan, strict=False)
    ]
    return product(*([way / abs(way) for way in each] for each in ways))


def crowding(terrains: tuple[str, ...], plan: tuple[int, ...], ways: tuple[complex, ...]) -> float:
    """On a tile with two yields, each coin should be on the tile, and clear of all that is not its own."""
    things = [(space, SPOTS[spot]) for space, spot in enumerate(plan[: len(terrains)])]
    if "planet" in terrains:
        planet = terrains.index("planet")
        plaque = SPOTS[plan[planet]] + BESIDE["plaque"] * ways[planet]
        things += [(planet, plaque + corner) for corner in PLAQUE_CORNERS]
    coins = [
        (space, SPOTS[plan[space]] + BESIDE[f"{terrain} {spice}"] * ways[space])
        for space, terrain in enumerate(terrains)
        if terrain in ("planet", "factory")
        for spice in ("pepper", "vanilla")
    ]
    overlap = sum(
        max(0, COIN_GAP - abs(coin - other)) ** 2
        for space, coin in coins
        for owner, other in things + coins
        if owner != space
    )
    return overlap + OFF_THE_TILE * sum(max(0, abs(coin) - FURTHEST_COIN) ** 2 for _, coin in coins)


@lru_cache(1024)
def plan_of(terrains: tuple[str, ...], path_texts: tuple[str, ...], exit_texts: tuple[str, ...]) -> Plan:
    """A beam search, a space at a time, for short paths that keep clear of each other."""
    paths = [(LETTERS.index(path[0]), LETTERS.index(path[-1])) for path in path_texts]
    exits = [(LETTERS.index(way[0]), COMPASS.index(way[2:])) for way in exit_texts]
    plaque = [(terrains.index("planet"), len(terrains))] if "planet" in terrains else []

    @cache
    def cost(spots: tuple[int, ...]) -> float:
        pulls = zip(terrains, spots, strict=False)
        off_centre = sum(PULL_TO_THE_CENTRE.get(kind, 0.3) * abs(SPOTS[spot]) for kind, spot in pulls)
        return off_centre + untidiness(spots, lines_of(spots, paths + plaque, exits))

    plans: list[tuple[int, ...]] = [()]
    for _ in range(len(terrains) + len(plaque)):
        longer = [
            (*plan, spot)
            for plan in plans
            for spot, point in enumerate(SPOTS)
            if all(abs(point - SPOTS[taken]) >= LEAST_GAP for taken in plan)
        ]
        # Every plan kept may have left no room for one more. Every other spot of the ring always fits.
        plans = sorted(longer, key=cost)[:PLANS_KEPT] or [tuple(range(1, 13, 2))[: len(plans[0]) + 1]]
    if terrains.count("planet") + terrains.count("factory") > 1:
        options = ((plan, ways) for plan in plans for ways in ways_for(terrains, plan))
        best, outward = min(options, key=lambda option: cost(option[0]) + crowding(terrains, *option))
    else:
        best = plans[0]
        way = SPOTS[best[-1]] - SPOTS[best[plaque[0][0]]] if plaque else -1j
        if "factory" in terrains:
            way = clearest_way(SPOTS[best[terrains.index("factory")]], lines_of(best, paths, exits))
        outward = (way / abs(way),) * len(terrains)
    strokes = (stroke(line, best[: len(terrains)]) for line in lines_of(best, paths, exits))
    return Plan(tuple(SPOTS[spot] for spot in best[: len(terrains)]), "".join(strokes), outward)
