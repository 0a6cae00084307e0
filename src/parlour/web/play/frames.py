"""Frames: the table as one viewer is shown it at one moment, and the lines of the log that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from parlour.core import SPECTATOR, Json, Scene, State
from parlour.rendering.direction import isolator_of
from parlour.rendering.templates import board_of, render
from parlour.tables import undo, votes
from parlour.tables.entry import Author
from parlour.tables.head import Head, Seat
from parlour.tables.table import Table
from parlour.web.play.board_context import BoardContext, view_for

LOG_LINES = 60
LOG_ENTRIES = 200


@dataclass(frozen=True)
class Viewpoint:
    """`seat` is whose view is shown, and `held` all the seats on this device.

    `pass_to` is the seat that a shared device is waiting to be handed to. `news` tells of a seat that the
    device has gained or lost. While it is `covered`, it is shown only what a spectator is.
    """

    seat: int | None = None
    pass_to: int | None = None
    held: tuple[int, ...] = ()
    news: str = ""
    covered: bool = False

    @property
    def viewer(self) -> int:
        return SPECTATOR if self.seat is None else self.seat

    @classmethod
    def of(cls, table: Table, visitor: str, holding: int | None) -> "Viewpoint":
        """`holding` is the seat that last had the device, where several share it."""
        head = table.head
        held, news = tuple(head.seats_of(visitor)), head.device_news.get(visitor, "")
        holding = holding if holding in held else None
        next_up = head.person_to_act if head.person_to_act in held else None
        has_secrets = table.game.has_secrets and head.status != "over"
        if has_secrets and (news or (len(held) > 1 and next_up not in (None, holding))):
            return cls(None, next_up, held, news, covered=True)
        if has_secrets and len(held) > 1:
            return cls(holding, None, held)
        return cls(
            next((seat for seat in (next_up, holding, *held) if seat is not None), None), None, held, news
        )


@dataclass(frozen=True)
class FrameContext:
    """What the frame's templates need besides the game. `live` is false for a scene that play has moved on from."""

    head: Head
    table_id: str = ""
    live: bool = False
    is_host: bool = False
    can_back_out: bool = False
    can_undo: bool = False
    pass_to: int | None = None
    held: tuple[int, ...] = ()
    news: str = ""
    covered: bool = False
    replay: bool = False


@dataclass
class Frame:
    """`fresh_log` says that `log` replaces the lines shown so far. `pace` is in seconds.

    A `passing` frame is always followed by another. One that `interrupts` is shown at once, in place of any
    that the page has yet to show.
    """

    html: str
    log: list[Json] = field(default_factory=list)
    fresh_log: bool = False
    pace: float = 0.0
    passing: bool = False
    interrupts: bool = False


def log_lines(scenes: Iterable[Scene], viewer: int, names: Sequence[str], new: bool = True) -> list[Json]:
    lines = []
    for scene in scenes:
        presenter, view = scene.state.game.presenter(), partial(view_for, scene.state, viewer)
        for event in scene.shown_to(viewer):
            text, place = presenter.board_line(event, view, names)
            if text:
                text = isolator_of(scene.state.game.pack).text(text, names)
                lines.append(
                    {"text": text, "seat": event["seat"], "new": new} | ({"place": place} if place else {})
                )
    return lines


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
    told = (
        presenter.board_line(event, lambda: board_context.view, head.names)[0] for event in reversed(events)
    )
    html = render(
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
        winner_resigned=ended and bool(state.winners()) and set(state.winners()) <= set(head.resigned),
        caption=next(filter(None, told), ""),
        orders=presenter.orders,
    )
    return isolator_of(game.pack).markup(html, head.names)


def passing_frame(table: Table, scene: Scene, viewpoint: Viewpoint, is_host: bool) -> Frame:
    viewer, events = viewpoint.viewer, scene.shown_to(viewpoint.viewer)
    around = FrameContext(table.head, table.id, is_host=is_host, held=viewpoint.held)
    html = draw(scene.state, viewer, around, events)
    return Frame(html, pace=table.game.presenter().pace(events), passing=True)


def present_frame(table: Table, viewpoint: Viewpoint, is_host: bool) -> Frame:
    """The table as it stands, with no log."""
    scene = table.entry(table.latest_for(viewpoint.seat)).scenes[-1]
    around = FrameContext(
        table.head,
        table.id,
        live=True,
        is_host=is_host,
        can_back_out=undo.last_part_chosen(table, viewpoint.seat) is not None,
        can_undo=viewpoint.seat is not None and votes.can_ask_to_undo(table, viewpoint.seat),
        pass_to=viewpoint.pass_to,
        held=viewpoint.held,
        news=viewpoint.news,
        covered=viewpoint.covered,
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
