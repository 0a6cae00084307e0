"""What the log and the labels call a place. A terminal prints the spaces' codes, and a browser draws a map."""

from collections.abc import Callable
from functools import cached_property

from parlour.core import Json
from parlour.games.solstice.engine.tiles import Terrain
from parlour.games.solstice.geometry import CENTRES
from parlour.games.solstice.prints import SolsticePrints
from parlour.games.solstice.staging import Sky

NOUNS = {
    Terrain.FACTORY: "the factory",
    Terrain.ANCHORAGE: "the anchorage",
    Terrain.SINGULARITY: "the Singularity",
}


class Codes:
    def name(self, place: str) -> str:
        return place

    def at(self, place: str) -> str:
        """Where something is, with its preposition."""
        return f"at {place}"


class Landmarks(Codes):
    """Names a space or a cell by the nearest planet, since planets have their names on the map."""

    def __init__(self, prints: SolsticePrints, view: Callable[[], Json]) -> None:
        self.prints = prints
        self.view = view

    @cached_property
    def sky(self) -> Sky:
        return Sky(self.prints, self.view())

    def terrain(self, place: str) -> Terrain:
        """Plain for a cell, or for a space whose tile has gone."""
        return self.sky.terrain(place) if place[2:] and place[:2] in self.sky.laid else Terrain.PLAIN

    def near(self, place: str) -> str:
        sky = self.sky
        planets = [cell for cell in sky.laid if Terrain.PLANET in sky.tile(cell).terrains and cell != place]
        point = sky.point(place) if place[2:] else CENTRES[place]
        nearest = min(planets, key=lambda cell: round(abs(CENTRES[cell] - point)))
        return f"near {sky.tile(nearest).name}"

    def name(self, place: str) -> str:
        terrain = self.terrain(place)
        if terrain is Terrain.PLANET:
            return self.sky.tile(place).name
        if terrain is Terrain.ROSE:
            return "the Rose of the winds"
        return f"{NOUNS.get(terrain, 'a space')} {self.near(place)}"

    def at(self, place: str) -> str:
        is_named = self.terrain(place) in (Terrain.PLANET, Terrain.ROSE)
        return f"at {self.name(place)}" if is_named else self.near(place)
