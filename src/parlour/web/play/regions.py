"""Regions: the named parts of a page. One is drawn again only when something that it was made from has changed.

A region's macro is given a `t` that notes all that it reads. So no template lists what it depends on, and none
can get that wrong. Where a region stands in another there is only a marker, which `regions.js` fills in.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from markupsafe import Markup, escape

from parlour.core import Json, Prompt, State
from parlour.rendering.direction import isolator_of
from parlour.web.play.board_context import BoardContext, Macro

Page = dict[str, bytes]
"""Each region's markup by its name, in UTF-8, which takes a third of the room that a sent `str` does."""

DRAWINGS_KEPT = 5
"""Of each region: enough for two viewers, each asked and not, and one more."""
LATELY = 2  # Updates.
FACTS = ("seat", "seats", "names", "events", "offered", "asked")
read_facts = attrgetter(*FACTS)
NOTHING: Mapping[Any, Any] = {}  # Shared by all the drawings that read none of something.


class Drawing:
    """A region's markup with that of the regions inside it, and all that was read to make them.

    `facts`, `view` and `extra` have the entries that were read, and `replies` what calls to `t` gave.
    """

    __slots__ = ("arguments", "extra", "facts", "handled", "macro", "page", "replies", "used", "view")

    def __init__(self, macro: Macro | None, arguments: tuple[object, ...], noted: "RegionContext") -> None:
        self.macro = macro if noted.is_reusable else None
        self.arguments = arguments
        self.page = noted.page
        self.facts = noted.facts or NOTHING
        self.view = noted.view._read or NOTHING
        self.extra = noted.extra._read or NOTHING
        self.replies = noted.replies or NOTHING
        self.handled = noted.offers
        self.used = noted.t.regions.updates

    def holds_for(self, t: "PageContext") -> bool:
        if self.facts and not self.facts.items() <= t.facts.items():
            return False
        if self.view and not self.view.items() <= t.view.items():
            return False
        if self.extra and not self.extra.items() <= t.extra.items():
            return False
        return not self.replies or all(
            call(t, given) == reply for (call, given), reply in self.replies.items()
        )


class Region:
    """A name, its marker, and its latest drawings for any viewer, newest first."""

    __slots__ = ("drawings", "marker", "name")

    def __init__(self, name: str) -> None:
        self.name = str(escape(name))
        self.marker = Markup(f"<!--region {self.name}-->")
        self.drawings: list[Drawing] = []


class Regions(dict[str, Region]):
    """One table's regions. Only one thread at a time may draw with them."""

    updates = 0

    def __missing__(self, name: str) -> Region:
        region = self[name] = Region(name)
        return region

    def note_update(self, pages: Sequence[Page]) -> None:
        """Now and then it forgets the drawings that are not in these pages and have not been used lately."""
        self.updates += 1
        if self.updates % LATELY:
            return
        lately, shown = self.updates - LATELY, set().union(*pages)
        for name, region in list(self.items()):
            # A region inside one that is used again is not looked at, so its latest drawings count as used.
            latest = len(pages) if region.name in shown else 0
            if len(region.drawings) > latest:
                region.drawings[latest:] = [each for each in region.drawings[latest:] if each.used >= lately]
            if not (region.drawings or latest):
                del self[name]


class PageContext(BoardContext):
    """A `t` that gathers regions in `page`, and gives markers in their place."""

    def __init__(
        self,
        regions: Regions,
        state: State,
        viewer: int,
        names: Sequence[str],
        events: Sequence[Json],
        asked: bool,
    ) -> None:
        super().__init__(state, viewer, names, events, asked)
        self.regions = regions
        self.page: Page = {}
        self.facts: Json = dict(zip(FACTS, read_facts(self), strict=True))
        isolator = isolator_of(state.game.pack)
        self.isolator = isolator if isolator.is_needed(names) else None

    def encoded(self, markup: str) -> bytes:
        if self.isolator is not None:  # It looks for text after a tag, and a region follows one.
            markup = self.isolator.markup(f">{markup}", self.names)[1:]
        return markup.encode()

    def place(self, name: str, markup: str) -> str:
        region = self.regions[name]
        if region.name in self.page:
            raise same_name([region.name])
        self.page[region.name] = self.encoded(markup)
        return region.marker

    def region(self, name: str, macro: Macro, *arguments: object) -> str:
        region = self.regions[name]
        self.drawing_of(region, macro, arguments)
        return region.marker

    def drawing_of(self, region: Region, macro: Macro, arguments: tuple[object, ...]) -> Drawing:
        """Puts a region on the page: as it was drawn before if that still holds, or else drawn anew."""
        drawings, page = region.drawings, self.page
        for drawing in drawings:
            if drawing.arguments == arguments and drawing.macro is macro and drawing.holds_for(self):
                if drawing is not drawings[0]:
                    drawings.remove(drawing)
                    drawings.insert(0, drawing)
                drawing.used = self.regions.updates
                if drawing.handled:
                    self._drawn.update(drawing.handled)
                expected = len(page) + len(drawing.page)
                page |= drawing.page
                if len(page) != expected:
                    raise same_name(drawing.page)
                return drawing
        noted = RegionContext(self)
        markup = self.encoded(macro(noted, *arguments))
        if region.name in page:
            raise same_name([region.name])
        for old in drawings:  # Markup that came out the same is kept once, and is quicker to compare.
            if old.page[region.name] == markup:
                markup = old.page[region.name]
                break
        page[region.name] = noted.page[region.name] = markup
        drawing = Drawing(macro, arguments, noted)
        region.drawings = [drawing, *drawings[: DRAWINGS_KEPT - 1]]
        return drawing


def same_name(names: Iterable[str]) -> ValueError:
    return ValueError(f"A page has two regions of one name, among {sorted(names)}.")


class NotedMapping(Mapping[str, Any]):
    """Notes the entries that are read. An absence cannot be noted, so a drawing that met one is used only once."""

    __slots__ = ("_met_absence", "_read", "_source")  # Any other name would hide an entry from a template.

    def __init__(self, source: Json) -> None:
        self._source = source
        self._read: Json = {}
        self._met_absence = False

    def __getitem__(self, key: str) -> Any:
        if key not in self._source:
            self._met_absence = True
        value = self._read[key] = self._source[key]
        return value

    def __iter__(self) -> Iterator[str]:
        self._met_absence = True
        return iter(self._source)

    def __len__(self) -> int:
        self._met_absence = True
        return len(self._source)


def noted_fact(name: str) -> property:
    def read(self: "RegionContext") -> object:
        value = self.facts[name] = self.t.facts[name]
        return value

    return property(read)


class RegionContext:
    """The `t` of a region's macro. It offers what `BoardContext` does, and notes all that is read."""

    seat, seats, names, events, offered, asked = map(noted_fact, FACTS)

    def __init__(self, t: PageContext) -> None:
        self.t = t
        self.picture = t.picture  # A table keeps its pack.
        self.view, self.extra = NotedMapping(t.view), NotedMapping(t.extra)
        self.facts: Json = {}
        self.replies: dict[tuple[Callable[..., object], str], object] = {}
        self.offers: tuple[str, ...] = ()
        self.page: Page = {}
        self.is_single_use = False

    @property
    def is_reusable(self) -> bool:
        return not (self.is_single_use or self.view._met_absence or self.extra._met_absence)

    @property
    def prompt(self) -> Prompt | None:
        prompt = self.replies[getattr, "prompt"] = self.t.prompt
        return prompt

    def happened(self, kind: str) -> Json | None:
        event = self.replies[BoardContext.happened, kind] = self.t.happened(kind)
        return event

    def can(self, action: str) -> bool:
        legal = self.replies[BoardContext.can, action] = self.t.can(action)
        return legal

    def label(self, action: str) -> str:
        if not self.can(action):  # Asked again of another view, it might have no answer.
            self.is_single_use = True
        label = self.replies[BoardContext.label, action] = self.t.label(action)
        return label

    def act(self, action: str, name: str) -> Markup:
        if self.asked and self.can(action):
            self.offers += (action,)
        return self.t.act(action, name)

    def handled(self, *actions: str) -> str:
        self.offers += actions
        return self.t.handled(*actions)

    def place(self, name: str, markup: str) -> str:
        marker, name = self.t.place(name, markup), self.t.regions[name].name
        self.page[name] = self.t.page[name]
        return marker

    def region(self, name: str, macro: Macro, *arguments: object) -> str:
        region = self.t.regions[name]
        inner = self.t.drawing_of(region, macro, arguments)
        self.page |= inner.page
        self.offers += inner.handled
        if inner.macro is None:
            self.is_single_use = True
        if inner.facts:
            self.facts.update(inner.facts)
        if inner.view:
            self.view._read.update(inner.view)
        if inner.extra:
            self.extra._read.update(inner.extra)
        if inner.replies:
            self.replies.update(inner.replies)
        return region.marker
