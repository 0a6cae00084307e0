"""Keeping one open page up to date: what it has been shown, and so what it is sent next.

Nothing is sent unless it changes the page, so not even the timing of a message tells of a hidden move.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Literal

from parlour.core import Json
from parlour.tables.entry import Author, Entry
from parlour.tables.table import Table
from parlour.web.play.frames import Frame, Viewpoint, log_lines, passing_frame, present_frame, recent_log

Since = Literal["now", "last-move"]

MOST_ENTRIES_BEHIND = 200
MOST_FRAMES = 80


class Watcher:
    def __init__(self, visitor: str, holding: int | None = None, since: Since = "now") -> None:
        self.visitor = visitor
        self.viewpoint = Viewpoint(holding)
        self.since = since
        self.version = -1
        self.shown: int | None = None
        self.html_digest = 0

    def catch_up(self, table: Table) -> list[Json]:
        return [vars(frame) for frame in self.frames(table)]

    def frames(self, table: Table, hurried: Callable[[], bool] = lambda: False) -> Iterator[Frame]:
        """Each is drawn as it is asked for. While `hurried`, passing scenes are only told of in the log."""
        if table.version <= self.version:
            return
        self.version = table.version
        before, first_time = self.viewpoint, self.shown is None
        now = self.viewpoint = Viewpoint.of(table, self.visitor, before.seat)
        # A device that gains or loses a seat may be in other hands, so nothing is carried over.
        told_differs = now.news != before.news and (bool(now.news) or before.covered)
        changed_hands = not first_time and (now.held != before.held or told_differs)
        # Otherwise, what led up to this is shown to whoever had the device.
        witness = before if before.seat is not None and not first_time else now
        is_host, names = table.head.host == self.visitor, table.head.names
        latest = table.latest_for(now.seat)
        missed = None if changed_hands else self.missed(table, latest)
        self.shown = latest

        scenes = [scene for entry in missed or [] for scene in entry.scenes]
        # With a change of viewer, the last scene too is played to the old one.
        ending = scenes[-1:] if witness == now else []
        passing = [scene for scene in scenes[: len(scenes) - len(ending)] if scene.shown_to(witness.viewer)]
        untold: list[Json] = []
        fresh = first_time
        if first_time and missed and missed[0].follows is not None:
            untold = recent_log(table, missed[0].follows, now)
        for place, scene in enumerate(passing):
            untold += log_lines([scene], witness.viewer, names)
            if len(passing) - place <= MOST_FRAMES and not hurried():
                yield replace(passing_frame(table, scene, witness, is_host), log=untold, fresh_log=fresh)
                untold, fresh, self.html_digest = [], False, 0

        last = present_frame(table, now, is_host)
        if missed is None or first_time or witness != now:
            last.log, last.fresh_log = recent_log(table, latest, now), True
        else:
            last.log = untold + log_lines(ending, now.viewer, names)
        last.interrupts = changed_hands or (now.covered and bool(now.news))
        if ending:
            last.pace = table.game.presenter().pace(ending[0].shown_to(now.viewer))
        if last.log or changed_hands or hash(last.html) != self.html_digest:
            self.html_digest = hash(last.html)
            yield last

    def missed(self, table: Table, latest: int) -> list[Entry] | None:
        """The entries that the page has yet to see, in order. None if it must start afresh, as after an undo."""
        if (self.shown is None and self.since == "now") or (self.viewpoint.covered and self.viewpoint.news):
            return None
        missed: list[Entry] = []
        for entry in islice(table.back_from(latest), MOST_ENTRIES_BEHIND):
            if self.shown is None:
                if entry.seat == self.viewpoint.seat and entry.author is Author.PERSON:
                    return missed[::-1]
            elif entry.number <= self.shown:
                return missed[::-1] if entry.number == self.shown else None
            missed.append(entry)
        return missed[::-1] if self.shown is None else None
