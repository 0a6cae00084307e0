"""Frames: the table as one viewer is shown it at one moment, and the lines of the log that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup, escape

from parlour.core import SPECTATOR, Game, Json, Scene, State
from parlour.rendering.direction import isolator_of
from parlour.rendering.templates import board_of, macros_of
from parlour.tables import undo, votes
from parlour.tables.entry import Author
from parlour.tables.head import Head, Seat
from parlour.tables.table import Table
from parlour.web.play.board_context import BoardContext, view_for

LOG_LINES = 60
LOG_ENTRIES = 200


class Viewpoint(NamedTuple):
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
        has_secrets = table.game.has_secrets and head.status != "over" and not head.workbench
        if has_secrets and (news or (len(held) > 1 and next_up not in (None, holding))):
            return cls(None, next_up, held, news, covered=True)
        if has_secrets and len(held) > 1:
            return cls(holding, None, held)
        return cls(
            next((seat for seat in (next_up, holding, *held) if seat is not None), None), None, held, news
        )


@dataclass(slots=True)
class FrameContext:
    """What the frame's templates need besides the game. `live` is false for a scene that play has moved on from."""

    head: Head
    table_id: str = ""
    live: bool = False
    prompt_id: str | None = None
    is_host: bool = False
    can_back_out: bool = False
    can_undo: bool = False
    pass_to: int | None = None
    held: tuple[int, ...] = ()
    news: str = ""
    covered: bool = False
    replay: bool = False

    @classmethod
    def passing(cls, table: Table, viewpoint: Viewpoint, is_host: bool) -> "FrameContext":
        return cls(table.head, table.id, is_host=is_host, held=viewpoint.held)

    @classmethod
    def present(cls, table: Table, viewpoint: Viewpoint, is_host: bool) -> "FrameContext":
        return cls(
            table.head,
            table.id,
            live=True,
            prompt_id=table.head.prompt_for(viewpoint.seat),
            is_host=is_host,
            can_back_out=undo.last_part_chosen(table, viewpoint.seat) is not None,
            can_undo=viewpoint.seat is not None and votes.can_ask_to_undo(table, viewpoint.seat),
            pass_to=viewpoint.pass_to,
            held=viewpoint.held,
            news=viewpoint.news,
            covered=viewpoint.covered,
        )


def terms_of(head: Head) -> Json:
    """As much of a head as the bar and the seats show. Unlike a head, it is the same from move to move."""
    seats = [
        {
            "name": seat.name,
            "bot": seat.bot,
            "played_by": seat.played_by,
            "resigned": seat.resigned,
            "covered": seat.covered,
            "has_page": bool(seat.visitor),
        }
        for seat in head.seats
    ]
    people = head.people
    return {
        "seats": seats,
        "names": head.names,
        "people": people,
        "among_people": head.among_people,
        "workbench": head.workbench,
        "covered": [seat for seat in people if head.seats[seat].covered],
        "playing": head.status == "playing",
        "paused": head.paused,
        "hints": head.hints,
        "allows_hints": head.allows_hints,
        "clock": head.clock,
        "playtest": head.playtest is not None,
    }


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


class Chrome(NamedTuple):
    """All that the shared frame shows round the game's parts and the question. Most scenes leave it as it was."""

    terms: Json
    table_id: str
    own: int | None
    held: tuple[int, ...]
    is_host: bool
    replay: bool
    orders: Json
    acting: int | None
    can_undo: bool
    can_back_out: bool
    ended: bool
    buttons: list[tuple[str, str]]


def draw_frame(t: BoardContext, state: State, around: FrameContext, terms: Json) -> str:
    """The frame that all games share, with the game's own parts in it."""
    head, game, board = around.head, state.game, vars(board_of(state.game))
    own = None if around.replay else t.seat
    ended = around.live and head.status == "over"
    # The game's parts come first, since actions that they leave out get buttons.
    parts = {
        "board": t.place("#board", board["board"](t)),
        "hand": t.place("#hand", board["hand"](t)) if "hand" in board else "",
        "controls": t.place("#controls", board["controls"](t)) if t.asked and "controls" in board else "",
        "question": t.place("#question", question(t, game, around, ended)),
        "notices": notices(t, state, around, ended) if around.live or around.covered else "",
    }
    tallies = [
        t.place(f"#tally {seat}", board["seat"](t, seat)) if "seat" in board else None for seat in t.seats
    ]
    chrome = Chrome(
        terms,
        around.table_id,
        own,
        around.held,
        around.is_host,
        around.replay,
        {} if own is None else head.seats[own].orders,
        head.to_act if around.live else None,
        around.can_undo,
        around.can_back_out,
        ended,
        [(action, t.label(action)) for action in t.undrawn()],
    )
    layout = t.region(f"#frame {t.seat}", draw_chrome, game, chrome, parts, tallies)
    marks = {
        "data-players": len(t.names),
        "data-seat": own,
        "data-device": around.held[0] if around.held and around.pass_to is None else around.pass_to,
        "data-prompt": around.prompt_id,
        "data-notice": escape(head.notice) if around.live and head.notice and not ended else None,
        "data-news": escape(around.news) if around.news and not around.covered else None,
        "data-yours": "" if around.prompt_id or around.pass_to is not None else None,
        "data-live": "" if around.live else None,
        "data-over": "" if ended else None,
    }
    attributes = [
        name if value == "" else f'{name}="{value}"' for name, value in marks.items() if value is not None
    ]
    return f'<div id="table" {" ".join(attributes)}>{layout}</div>'


def draw_chrome(t: BoardContext, game: Game, chrome: Chrome, parts: Json, tallies: list[str | None]) -> str:
    frame, terms = macros_of("table/frame.html"), chrome.terms
    seats = [
        t.region(
            f"#seat {seat}",
            frame.seat,
            seat,
            terms,
            seat == chrome.acting,
            seat == chrome.own,
            chrome.replay,
            tally,
        )
        for seat, tally in zip(t.seats, tallies, strict=True)
    ]
    answers = t.region(
        "#answers",
        frame.answers,
        parts["controls"],
        chrome.buttons,
        terms,
        chrome.held,
        chrome.can_back_out,
        chrome.ended,
    )
    visit = {
        "table_id": chrome.table_id,
        "seat": chrome.own,
        "held": chrome.held,
        "is_host": chrome.is_host,
        "replay": chrome.replay,
        "orders": chrome.orders,
    }
    can_hint = t.asked and terms["allows_hints"]
    bar = t.region("#bar", macros_of("table/bar.html").bar, game, terms, visit, can_hint, chrome.can_undo)
    return t.region("#layout", frame.layout, bar, seats, answers, parts)


def question(t: BoardContext, game: Game, around: FrameContext, ended: bool) -> str:
    frame, head = macros_of("table/frame.html"), around.head
    if t.asked and t.prompt:
        return Markup(frame.prompt(t.prompt, game.id, head))
    told = (game.presenter().board_line(event, lambda: t.view, t.names)[0] for event in reversed(t.events))
    caption = next(filter(None, told), "")
    mine = head.seats[t.seat] if t.seat is not None and not around.replay else None
    return Markup(frame.status(caption, head, mine, around.live, ended))


def notices(t: BoardContext, state: State, around: FrameContext, ended: bool) -> str:
    """What is laid over the table, if anything."""
    macros, head, game, found = macros_of("table/notices.html"), around.head, state.game, []
    if ended:
        outcome = game.presenter().outcome(t.view, t.names) if state.is_over() else None
        winner_resigned = bool(state.winners()) and set(state.winners()) <= set(head.resigned)
        found.append(macros.ending(around, t.seat, outcome, winner_resigned))
    if around.live and head.vote:
        found.append(macros.request(head, around.held))
    if around.covered:
        found.append(macros.hand_over(type(game), around))
    return t.place("#notices", Markup().join(found)) if found else ""


def draw(state: State, viewer: int, around: FrameContext, events: Sequence[Json] = ()) -> str:
    """A frame in one piece."""
    t = BoardContext(state, viewer, around.head.names, events, asked=around.prompt_id is not None)
    return isolator_of(state.game.pack).markup(draw_frame(t, state, around, terms_of(around.head)), t.names)


def page_of(state: State, seat: int | None) -> str:
    """What a seat would be shown of a state that is at no table: the page for the twin test."""
    seats = [Seat(name=f"Player {number + 1}", visitor="") for number in range(state.game.players)]
    head = Head(
        game=state.game.id, options={}, seats=seats, seed="", rules_version=0, winners=state.winners()
    )
    head.status, head.to_act = ("over", None) if state.is_over() else ("playing", state.to_act())
    held = () if seat is None else (seat,)
    around = FrameContext(head, live=True, prompt_id=head.prompt_for(seat), held=held)
    return draw(state, SPECTATOR if seat is None else seat, around)
