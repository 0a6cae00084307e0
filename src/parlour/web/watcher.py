"""Keeping one open page up to date: what it has been shown, and so what it is sent next.

Nothing is sent unless it changes the page, so not even the timing of a message tells of a hidden move.
"""

from itertools import islice
from typing import Literal

from parlour.core import Json
from parlour.host.entry import Author, Entry
from parlour.host.table import Table
from parlour.web.frames import Frame, Viewpoint, log_lines, passing_frame, present_frame, recent_log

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
        if table.version <= self.version:
            return []
        self.version = table.version
        before, first_time = self.viewpoint, self.shown is None
        now = self.viewpoint = Viewpoint.of(table, self.visitor, before.seat)
        # What led up to this is shown to whoever had the device, if that seat is still theirs.
        witness = before if before.seat in table.head.seats_of(self.visitor) and not first_time else now
        is_host = table.head.host == self.visitor
        latest = table.latest_for(now.seat)
        missed = self.missed(table, latest)
        self.shown = latest

        scenes = [scene for entry in missed or [] for scene in entry.scenes]
        last = present_frame(table, now, is_host)
        # With a change of viewer, the last scene too is played to the old one.
        passing = [
            scene for scene in (scenes[:-1] if witness == now else scenes) if scene.shown_to(witness.viewer)
        ]
        frames = [passing_frame(table, scene, witness, is_host) for scene in passing[-MOST_FRAMES:]]
        if scenes and witness == now:
            last.log = log_lines(scenes[-1:], now.viewer, table.head.names)
            last.pace = table.game.presenter().pace(scenes[-1].shown_to(now.viewer))
        if missed is None or first_time or witness != now or len(passing) > MOST_FRAMES:
            last.log, last.fresh_log = recent_log(table, latest, now), True
        if frames and first_time and missed:
            earlier = [] if missed[0].follows is None else recent_log(table, missed[0].follows, now)
            frames[0].log, frames[0].fresh_log = earlier + frames[0].log, True
        return self.worth_sending(frames, last)

    def missed(self, table: Table, latest: int) -> list[Entry] | None:
        """The entries that the page has yet to see, in order. None if it must start afresh, as after an undo."""
        if self.shown is None and self.since == "now":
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

    def worth_sending(self, frames: list[Frame], last: Frame) -> list[Json]:
        unchanged = hash(last.html) == self.html_digest
        self.html_digest = hash(last.html)
        if unchanged and not frames and not last.log:
            return []
        return [vars(frame) for frame in (*frames, last)]
