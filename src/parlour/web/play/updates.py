"""The frames that bring a page up to date, from what it was last shown.

Nothing is sent unless it changes the page, so not even the timing of a message tells of a hidden move.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from parlour.core import Json, Scene
from parlour.tables.entry import Author, Entry
from parlour.tables.table import Table
from parlour.web.play.frames import (
    FrameContext,
    Viewpoint,
    draw_frame,
    log_lines,
    recent_log,
    terms_of,
)
from parlour.web.play.regions import Page, PageContext, Regions

Since = Literal["now", "last-move"]

MOST_ENTRIES_BEHIND = 200
MOST_FRAMES = 80


@dataclass(eq=False, slots=True)
class Shown:
    """What a page has been sent. It never changes, and pages that have been sent the same share one.

    A page that has just connected has no `entry`, and starts from `since`.
    """

    viewpoint: Viewpoint
    since: Since = "now"
    version: int = -1
    entry: int | None = None
    page: Page = field(default_factory=dict)


def missed_entries(table: Table, shown: Shown, viewpoint: Viewpoint) -> list[Entry] | None:
    """Those that the page has yet to see, in order. None if it must start afresh, as after an undo."""
    if (shown.entry is None and shown.since == "now") or (viewpoint.covered and viewpoint.news):
        return None
    missed: list[Entry] = []
    for entry in islice(table.back_from(table.latest_for(viewpoint.seat)), MOST_ENTRIES_BEHIND):
        if shown.entry is None:
            if entry.seat == viewpoint.seat and entry.author is Author.PERSON:
                return missed[::-1]
        elif entry.number <= shown.entry:
            return missed[::-1] if entry.number == shown.entry else None
        missed.append(entry)
    return missed[::-1] if shown.entry is None else None


def changes(held: Page, page: Page) -> Page:
    return {name: markup for name, markup in page.items() if held.get(name) != markup}


class Update:
    """One version of a table, on its way to the pages. How it stands is drawn once for each viewpoint."""

    def __init__(self, table: Table, regions: Regions) -> None:
        self.table = table
        self.regions = regions
        self.terms = terms_of(table.head)
        self.drawn: dict[tuple[Viewpoint, bool], Shown] = {}

    def draw(self, scene: Scene, events: list[Json], viewpoint: Viewpoint, around: FrameContext) -> Page:
        viewer, names = viewpoint.viewer, self.terms["names"]
        t = PageContext(self.regions, scene.state, viewer, names, events, around.prompt_id is not None)
        t.place("#table", draw_frame(t, scene.state, around, self.terms))
        return t.page

    def shown_after(self, before: Shown, visitor: str) -> Shown:
        """What a page has, once it has been sent its `frames`."""
        table = self.table
        viewpoint, is_host = Viewpoint.of(table, visitor, before.viewpoint.seat), table.head.host == visitor
        if (shown := self.drawn.get((viewpoint, is_host))) is None:
            latest = table.latest_for(viewpoint.seat)
            scene, around = table.entry(latest).scenes[-1], FrameContext.present(table, viewpoint, is_host)
            page = self.draw(scene, scene.shown_to(viewpoint.viewer), viewpoint, around)
            shown = self.drawn[viewpoint, is_host] = Shown(viewpoint, "now", table.version, latest, page)
        return shown

    def finish(self) -> None:
        self.regions.note_update([shown.page for shown in self.drawn.values()])

    def frames(self, shown: Shown, visitor: str, animated: bool = True) -> Iterator[Json]:
        """Each is drawn as it is asked for. Unless `animated`, passing scenes are only told of in the log.

        A frame has the `regions` that differ from the one before, its lines of the `log`, and its `pace` in
        seconds. With `fresh_log`, the lines replace those shown so far. A `passing` frame is always followed
        by another. One that `interrupts` is shown at once, in place of any that the page has yet to show.
        """
        table, held, before, first_time = self.table, shown.page, shown.viewpoint, shown.entry is None
        presenter, names = table.game.presenter(), self.terms["names"]
        now = Viewpoint.of(table, visitor, before.seat)
        # A device that gains or loses a seat may be in other hands, so nothing is carried over.
        told_differs = now.news != before.news and (bool(now.news) or before.covered)
        changed_hands = not first_time and (now.held != before.held or told_differs)
        # Otherwise, what led up to this is shown to whoever had the device.
        witness = before if before.seat is not None and not first_time else now
        missed = None if changed_hands else missed_entries(table, shown, now)

        scenes = [scene for entry in missed or [] for scene in entry.scenes]
        # With a change of viewer, the last scene too is played to the old one.
        ending = [scenes.pop()] if scenes and witness == now else []
        passing = [(scene, events) for scene in scenes if (events := scene.shown_to(witness.viewer))]
        log: list[Json] = []
        fresh = first_time
        if first_time and missed and missed[0].follows is not None:
            log = recent_log(table, missed[0].follows, now)
        for place, (scene, events) in enumerate(passing):
            log += log_lines([scene], witness.viewer, names)
            if animated and len(passing) - place <= MOST_FRAMES:
                around = FrameContext.passing(table, witness, table.head.host == visitor)
                page = self.draw(scene, events, witness, around)
                yield frame(changes(held, page), log, fresh, presenter.pace(events), passing=True)
                held, log, fresh = page, [], False

        if missed is None or first_time or witness != now:
            log, fresh = recent_log(table, table.latest_for(now.seat), now), True
        else:
            log += log_lines(ending, now.viewer, names)
        # In new hands the whole page is sent, since which regions differ would tell of what was there.
        changed = changes({} if changed_hands else held, self.shown_after(shown, visitor).page)
        if changed or log or changed_hands or held is not shown.page:
            pace = presenter.pace(ending[0].shown_to(now.viewer)) if ending else 0.0
            yield frame(
                changed, log, fresh, pace, interrupts=changed_hands or (now.covered and bool(now.news))
            )


def frame(
    regions: Page,
    log: list[Json],
    fresh_log: bool,
    pace: float,
    passing: bool = False,
    interrupts: bool = False,
) -> Json:
    return {
        "regions": regions,
        "log": log,
        "fresh_log": fresh_log,
        "pace": pace,
        "passing": passing,
        "interrupts": interrupts,
    }
