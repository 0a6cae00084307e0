"""A record as the steps of a replay, and the frame of each."""

from dataclasses import dataclass

from parlour.core import REFEREE, SPECTATOR, BadInput, Scene
from parlour.core.record import Record
from parlour.tables.table import Table
from parlour.web.play.frames import LOG_LINES, Frame, FrameContext, draw, log_lines


@dataclass(frozen=True)
class Step:
    """A scene of the replay, and how many moves had been made by the end of it."""

    scene: Scene
    moves: int


def steps_of(record: Record) -> list[Step]:
    """Every scene in which something happens, or after which somebody must decide."""
    moves = [record.opening, *(move.scenes for move in record.moves)]
    steps = [Step(scene, number) for number, scenes in enumerate(moves) for scene in scenes]
    return [step for step in steps if step.scene.events or step is steps[-1] or step is steps[0]]


def viewer_named(record: Record, view: str) -> int:
    viewers = {"all": REFEREE, "spectator": SPECTATOR} | {
        str(seat): seat for seat in range(record.game.players)
    }
    if view not in viewers:
        raise BadInput(f'There is no view "{view}". Choose from: {", ".join(viewers)}.')
    return viewers[view]


def frame_at(table: Table, steps: list[Step], step: int, viewer: int) -> Frame:
    if not 0 <= step < len(steps):
        raise BadInput(f"There is no step {step}: they run from 0 to {len(steps) - 1}.")
    scene, names = steps[step].scene, table.head.names
    events = scene.shown_to(viewer)
    earlier = [each.scene for each in steps[max(0, step - LOG_LINES) : step]]
    return Frame(
        draw(scene.state, viewer, FrameContext(table.head, table.id, replay=True), events),
        log_lines(earlier, viewer, names, new=False) + log_lines([scene], viewer, names),
        fresh_log=True,
        pace=table.game.presenter().pace(events),
    )
