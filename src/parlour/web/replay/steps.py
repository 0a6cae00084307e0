"""A finished table as the steps of a replay, and the frame of each."""

import threading
from bisect import bisect_right
from dataclasses import dataclass
from operator import attrgetter, itemgetter

from cachetools import LRUCache, cached

from parlour.core import REFEREE, SPECTATOR, BadInput, Json, Scene
from parlour.tables.table import Table
from parlour.web.play.frames import LOG_LINES, FrameContext, draw, log_lines

MOST_PLACES = 300_000


@dataclass(frozen=True)
class Step:
    """A scene of the replay, and how many moves had been made by the end of it."""

    scene: Scene
    moves: int


@dataclass(frozen=True)
class Frame:
    """A step as `screen.js` shows it. `pace` is in seconds."""

    html: str
    log: list[Json]
    pace: float
    fresh_log: bool = True


@cached(
    LRUCache(MOST_PLACES, lambda places: min(len(places), MOST_PLACES)),
    attrgetter("id", "head.settled"),
    threading.Lock(),
)
def places_of(table: Table) -> list[tuple[int, int, int]]:
    """For each step: the number of its entry, its scene's place there, and the moves made so far."""
    line = [
        (entry.number, [bool(scene.events) for scene in entry.scenes])
        for entry in table.back_from(table.head.settled)
    ]
    scenes = [
        ((number, place, moves), eventful)
        for moves, (number, each) in enumerate(reversed(line))
        for place, eventful in enumerate(each)
    ]
    return [where for at, (where, eventful) in enumerate(scenes) if eventful or at in (0, len(scenes) - 1)]


class Steps:
    """The first and last scenes of a finished table, and every one in which something happens.

    Only their places are kept, so a step costs the same however many games are being replayed.
    """

    def __init__(self, table: Table) -> None:
        table.require_over()
        self.table = table
        self.places = places_of(table)

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, step: int) -> Step:
        number, place, moves = self.places[step]
        return Step(self.table.entry(number).scenes[place], moves)

    def before_move(self, move: int) -> int:
        return bisect_right(self.places, move, key=itemgetter(2)) - 1


def viewer_named(table: Table, view: str) -> int:
    viewers = {"all": REFEREE, "spectator": SPECTATOR} | {
        str(seat): seat for seat in range(table.game.players)
    }
    if view not in viewers:
        raise BadInput(f'There is no view "{view}". Choose from: {", ".join(viewers)}.')
    return viewers[view]


def frame_at(table: Table, steps: Steps | list[Step], step: int, viewer: int) -> Frame:
    if not 0 <= step < len(steps):
        raise BadInput(f"There is no step {step}: they run from 0 to {len(steps) - 1}.")
    scene, names = steps[step].scene, table.head.names
    events = scene.shown_to(viewer)
    earlier = [steps[each].scene for each in reversed(range(max(0, step - LOG_LINES), step))][::-1]
    return Frame(
        draw(scene.state, viewer, FrameContext(table.head, table.id, replay=True), events),
        log_lines(earlier, viewer, names, new=False) + log_lines([scene], viewer, names),
        pace=table.game.presenter().pace(events),
    )
