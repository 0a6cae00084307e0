"""Frames: the table as one viewer is shown it at one moment, and the lines of the log that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from parlour.core import SPECTATOR, Json, Scene, State
from parlour.rendering.templates import board_of, render
from parlour.tables import undo
from parlour.tables.entry import Author
from parlour.tables.head import Head, Seat
from parlour.tables.table import Table
from parlour.web.play.board_context import BoardContext

LOG_LINES = 60
LOG_ENTRIES = 200


@dataclass(frozen=True)
class Viewpoint:
    """`seat` is whose view is shown, and `held` all the seats on this device.

    `pass_to` is the seat that a shared device is waiting to be handed to.
    """

    seat: int | None = None
    pass_to: int | None = None
    held: tuple[int, ...] = ()

    @property
    def viewer(self) -> int:
        return SPECTATOR if self.seat is None else self.seat

    @classmethod
    def of(cls, table: Table, visitor: str, holding: int | None) -> "Viewpoint":
        """`holding` is the seat that last had the device, where several share it."""
        head = table.head
        held = tuple(head.seats_of(visitor))
        if len(held) < 2:
            return cls(held[0] if held else None, None, held)
        holding = holding if holding in held else None
        next_up = head.to_act if head.to_act in held and not head.bot_to_act else None
        if table.game.has_secrets and head.status != "over":
            return cls(holding, None, held) if next_up in (None, holding) else cls(None, next_up, held)
        return cls(next((seat for seat in (next_up, holding) if seat is not None), held[0]), None, held)


@dataclass(frozen=True)
class FrameContext:
    """What the frame's templates need besides the game. `live` is false for a scene that play has moved on from."""

    head: Head
    table_id: str = ""
    live: bool = False
    is_host: bool = False
    can_back_out: bool = False
    pass_to: int | None = None
    held: tuple[int, ...] = ()
    replay: bool = False


@dataclass
class Frame:
    """`fresh_log` says that `log` replaces the lines shown so far. `pace` is in seconds.

    A `passing` frame is always followed by another.
    """

    html: str
    log: list[Json] = field(default_factory=list)
    fresh_log: bool = False
    pace: float = 0.0
    passing: bool = False


def log_lines(scenes: Iterable[Scene], viewer: int, names: Sequence[str], new: bool = True) -> list[Json]:
    return [
        {"text": text, "seat": event["seat"], "new": new}
        for scene in scenes
        for event in scene.shown_to(viewer)
        if (text := scene.state.game.presenter().narrate(event, names))
    ]


def recent_log(table: Table, number: int, viewpoint: Viewpoint) -> list[Json]:
    """The lines up to an entry, with those since the viewer's last move marked as new."""
    lines: list[Json] = []
    new = viewpoint.seat is not None
    for entry in islice(table.back_from(number), LOG_ENTRIES):
        new = new and not (entry.seat == viewpoint.seat and entry.author is Author.PERSON)
        lines[:0] = log_lines(entry.scenes, viewpoint.viewer, table.head.names, new)
        if len(lines) >= LOG_LINES:
            break
    return lines


def draw(state: State, viewer: int, around: FrameContext, events: Sequence[Json] = ()) -> str:
    head, game = around.head, state.game
    presenter = game.presenter()
    prompt_id = head.prompt_for(viewer) if around.live else None
    board_context = BoardContext(state, viewer, head.names, events, asked=prompt_id is not None)
    ended = around.live and head.status == "over"
    told = (presenter.narrate(event, head.names) for event in reversed(events))
    return render(
        "table/frame.html",
        t=board_context,
        board=board_of(game),
        game=type(game),
        stand_ins=game.pack.stand_ins,
        around=around,
        head=head,
        prompt_id=prompt_id,
        ended=ended,
        outcome=presenter.outcome(board_context.view, head.names) if ended and state.is_over() else None,
        caption=next(filter(None, told), ""),
        orders=presenter.orders,
    )


def passing_frame(table: Table, scene: Scene, viewpoint: Viewpoint, is_host: bool) -> Frame:
    viewer, events = viewpoint.viewer, scene.shown_to(viewpoint.viewer)
    around = FrameContext(table.head, table.id, is_host=is_host, held=viewpoint.held)
    html = draw(scene.state, viewer, around, events)
    return Frame(html, pace=table.game.presenter().pace(events), passing=True)


def present_frame(table: Table, viewpoint: Viewpoint, is_host: bool) -> Frame:
    """The table as it stands, with no log."""
    scene = table.entry(table.latest_for(viewpoint.seat)).scenes[-1]
    can_back_out = undo.last_part_chosen(table, viewpoint.seat) is not None
    around = FrameContext(
        table.head, table.id, True, is_host, can_back_out, viewpoint.pass_to, viewpoint.held
    )
    return Frame(draw(scene.state, viewpoint.viewer, around, scene.shown_to(viewpoint.viewer)))


def page_of(state: State, seat: int | None) -> str:
    """What a seat would be shown of a state that is at no table: the page for the twin test."""
    seats = [Seat(name=f"Player {number + 1}", visitor="") for number in range(state.game.players)]
    head = Head(
        game=state.game.id, options={}, seats=seats, seed="", rules_version=0, winners=state.winners()
    )
    head.status, head.to_act = ("over", None) if state.is_over() else ("playing", state.to_act())
    held = () if seat is None else (seat,)
    return draw(state, SPECTATOR if seat is None else seat, FrameContext(head, live=True, held=held))
