"""One view, set out for the table's templates: what stands where on the map, and what can be picked there."""

import marshal
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from parlour.core import Json
from parlour.core.english import listed
from parlour.games.solstice import terminal, words
from parlour.games.solstice.engine.chart import Chart
from parlour.games.solstice.engine.hexes import (
    CELL_NAMES,
    LETTERS,
    NEIGHBOURS,
    NOWHERE,
    SPACE_NAMES,
    space_named,
)
from parlour.games.solstice.engine.tiles import Spices, Terrain, Tile
from parlour.games.solstice.geometry import BESIDE, CENTRES, turned, xy
from parlour.games.solstice.prints import SolsticePrints

BY_VALUE = 2  # Later versions of marshal write equal lists differently, by what else refers to them.
MOST_LANDS = 512


class Voyage(NamedTuple):
    """`moves` is 0, and `course` empty, where a crossing leaves the way in doubt."""

    action: str
    space: str
    moves: int
    course: str


class Berth(NamedTuple):
    """A cell that the tile in hand may go in. `best` is the rotation that joins the most exits."""

    cell: str
    rotations: list[int]
    best: int


class Sky:
    def __init__(self, prints: SolsticePrints, view: Json) -> None:
        self.prints = prints
        self.view = view
        self.laid = {tile["cell"]: tile for tile in view["tiles"]}
        self.manned = {ship["at"] for player in view["players"] for ship in player["ships"]}

    @cached_property
    def land(self) -> "Sky":
        """The map with nothing on it. It is the same object until the map changes, so a region can be given it."""
        lasting = {key: self.view[key] for key in ("tiles", "parts") if key in self.view}
        return land_of(self.prints, marshal.dumps(lasting, BY_VALUE))

    @cached_property
    def chart(self) -> Chart:
        return terminal.chart_of(self.prints.box, self.view)

    def tile(self, space: str) -> Tile:
        return self.prints.tiles[self.laid[space[:2]]["name"]]

    def terrain(self, space: str) -> Terrain:
        return self.tile(space).terrains[LETTERS.index(space[2])]

    def called(self, space: str) -> str:
        if self.terrain(space) is Terrain.PLAIN:
            return space
        return f"{space} ({words.landmark(self.tile(space), LETTERS.index(space[2]))})"

    def neighbours(self, cell: str) -> list[str]:
        around = (CELL_NAMES[each] for each in NEIGHBOURS[CELL_NAMES.index(cell)] if each != NOWHERE)
        return [self.laid[each]["name"] for each in around if each in self.laid]

    def centre(self, cell: str) -> str:
        return xy(CENTRES[cell[:2]])

    def point(self, space: str, thing: str = "") -> complex:
        """Where a space is drawn. If its tile is no longer there, that is the middle of the cell."""
        cell, laid = space[:2], self.laid.get(space[:2])
        if laid is None:
            return CENTRES[cell]
        plan, place = self.prints.plan(laid["name"]), LETTERS.index(space[2])
        spot = plan.beside(place, thing) if self.is_aside(space, thing) else plan.spots[place]
        return CENTRES[cell] + turned(spot, laid["rotation"])

    def at(self, space: str, thing: str = "") -> str:
        return xy(self.point(space, thing))

    def is_aside(self, space: str, thing: str) -> bool:
        """Whether a token is drawn to one side, to make room for a ship."""
        return space in self.manned if thing == "token" else thing in BESIDE

    def course(self, path: Sequence[str], by_paths: bool = True) -> str:
        """The points that a ship passes, with the middle of each edge that it crosses."""
        points = [self.point(path[0])]
        for before, space in pairwise(path):
            if by_paths and before[:2] != space[:2]:
                points.append((CENTRES[before[:2]] + CENTRES[space[:2]]) / 2)
            points.append(self.point(space))
        return ",".join(map(xy, points))

    def fleets(self, events: Sequence[Json]) -> list[tuple[int, str, str, int, str | None]]:
        """Each ship's seat, name and space, by how much it is slowed, and its course if it has just moved."""
        wakes = self.wakes(events)
        return [
            (seat, ship["name"], ship["at"], ship["slowed"], wakes.get(ship["at"]))
            for seat, player in enumerate(self.view["players"])
            for ship in player["ships"]
        ]

    def tokens(self) -> list[tuple[Json, str]]:
        return [(token, self.at(token["at"], "token")) for token in self.view["tokens"]]

    def holdings(self) -> list[tuple[int, str, bool]]:
        """Each planet that is held: by which seat, where, and whether it has a Fortress."""
        players, fortresses = self.view["players"], self.view["fortresses"]
        return [
            (seat, at, at in fortresses) for seat, player in enumerate(players) for at in player["planets"]
        ]

    def wakes(self, events: Sequence[Json]) -> dict[str, str]:
        """The course of each ship that has just moved, by the space where it ended."""
        moves = (event for event in events if "path" in event)
        return {event["at"]: self.course(event["path"], event["kind"] != "jump") for event in moves}

    def voyages(self, ship: Json, offered: Sequence[str]) -> Iterator[Voyage]:
        """With no crossing, a ship passes only spaces that it could stop on, so those alone give its way."""
        start = f"sail {ship['name']} "
        ends = {action.removeprefix(start) for action in offered if action.startswith(start)}
        if self.view["crossings"]:
            yield from (Voyage(start + end, end, 0, "") for end in sorted(ends))
            return
        paths = [[ship["at"]]] if ends else []
        for path in paths:
            for link in self.chart.links[space_named(path[-1])]:
                if (end := SPACE_NAMES[link]) in ends:
                    ends.remove(end)
                    paths.append([*path, end])
                    yield Voyage(start + end, end, len(path), self.course(paths[-1]))

    def berths(self, offered: Sequence[str]) -> Iterator[Berth]:
        rotations: dict[str, list[int]] = {}
        for action in offered:
            _, cell, rotation = action.split()
            rotations.setdefault(cell, []).append(int(rotation))
        tile = self.prints.tiles[self.view["drawn"][-1]]
        for cell, legal in rotations.items():
            facing = self.chart.facing[CELL_NAMES.index(cell)]
            joins = [(tile.open_edges[rotation] & facing).bit_count() for rotation in legal]
            yield Berth(cell, legal, legal[joins.index(max(joins))])

    def closed_cells(self, offered: Sequence[str]) -> list[str]:
        """The empty cells that the tile in hand may not go in."""
        berths = {action.split()[1] for action in offered}
        return [cell for cell in CELL_NAMES if cell not in self.laid and cell not in berths]

    def price(self, action: str, listed: Spices, seat: int | None = None) -> Spices:
        """What a purchase costs a seat, by default the one on turn, after any discount."""
        prices = self.view["parts"]["prices"] if "parts" in self.view else None
        own = prices[self.view["on_turn"] if seat is None else seat] if prices else {}
        return Spices(*own[action]) if action in own else listed

    def is_shielded(self, space: str) -> bool:
        return "parts" in self.view and space in self.view["parts"]["shielded"]

    def is_walled(self, planet: str) -> bool:
        return "parts" in self.view and planet in self.view["parts"]["walled"]

    def boons(self) -> list[str]:
        return words.boons(self.view)

    def slots(self, player: Json) -> int:
        captains = player["captains"]
        return self.prints.captains[captains[player["command"]]].slots if captains else self.prints.box.slots

    def most_spice(self, player: Json) -> int:
        names = player["captains"]
        return (
            self.prints.captains[names[player["command"]]].most_spice if names else self.prints.box.most_spice
        )

    @staticmethod
    def has_galleon(player: Json) -> bool:
        return any(ship["name"] == "galleon" for ship in player["ships"])

    def is_shooting(self) -> bool:
        pending = self.view["pending"] or {"word": ""}
        return bool(
            pending["word"] in ("attack", "destroy") or (pending["word"] == "raid" and pending["space"])
        )

    def harm(self, action: str) -> str:
        """What the side on turn would lose by aiming an ability so, as a question. Empty if it loses nothing."""
        view, (verb, _, where) = self.view, action.partition(" ")
        if verb not in ("token", "cell") or not view["pending"]:
            return ""
        teams = [player["team"] for player in view["players"]]
        ours = [seat for seat, team in enumerate(teams) if team == teams[view["on_turn"]]]
        hit = [token for token in view["tokens"] if token["at"].startswith(where)]
        lost = [
            token["token"] for token in hit if token["owner"] in ours and view["pending"]["word"] != "shift"
        ]
        uncovered = [token["at"] for token in hit if self.terrain(token["at"]) is Terrain.SINGULARITY]
        ships = (ship for seat in ours for ship in view["players"][seat]["ships"])
        lost += [words.ship_title(ship["name"]) for ship in ships if ship["at"] in uncovered]
        return f"This destroys your own side's {listed(lost)}. Go ahead?" if lost else ""

    def order_to_captain(self, offered: Sequence[str]) -> str | None:
        """The action that plays a Chief Mate, if it is legal."""
        plays = (action for action in offered if action.startswith("play "))
        return next((play for play in plays if self.prints.cards[play[5:]].ability.role == "command"), None)

    def sources(self, seat: int) -> list[str]:
        """The spaces that a seat collects from."""
        player = self.view["players"][seat]
        worked = (Terrain.FACTORY, Terrain.ANCHORAGE)
        return [
            *player["planets"],
            *(ship["at"] for ship in player["ships"] if self.terrain(ship["at"]) in worked),
        ]

    def prizes(self, seat: int) -> list[str]:
        """The planets that a seat's ships stand on, and that its side does not hold."""
        players = self.view["players"]
        held = [
            planet for each in players if each["team"] == players[seat]["team"] for planet in each["planets"]
        ]
        spaces = [
            ship["at"] for ship in players[seat]["ships"] if ship["at"] not in held and not ship["idle"]
        ]
        return [space for space in spaces if self.terrain(space) is Terrain.PLANET]

    @staticmethod
    def stacks(cards: Sequence[Json]) -> tuple[tuple[str, str | None, int], ...]:
        """Each nation and name among some crew cards, with how many there are."""
        counts = Counter((card["nation"], card["name"]) for card in cards)
        return tuple((nation, name, count) for (nation, name), count in counts.items())


@lru_cache(MOST_LANDS)
def land_of(prints: SolsticePrints, lasting: bytes) -> Sky:
    return Sky(prints, marshal.loads(lasting) | {"players": []})
