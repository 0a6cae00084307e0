"""Regions: the named parts of a page. One is drawn again only when something that it was made from has changed.

A region's macro is given a `t` that notes all that it reads. So no template lists what it depends on, and none
can get that wrong. Where a region stands in another there is only a marker, which `regions.js` fills in.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from markupsafe import Markup, escape

from parlour.core import Json, Prompt, State
from parlour.rendering.direction import isolator_of
from parlour.web.play.board_context import BoardContext, Macro

Page = dict[str, bytes]
"""Each region's markup by its name, in UTF-8, which takes a third of the room that a sent `str` does."""

DRAWINGS_KEPT = 5
"""Of each region: enough for two viewers, each asked and not, and one more."""
SPARE_REGIONS = 100


class Drawing:
    """A region's markup with that of the regions inside it, and all that was read to make them."""

    __slots__ = ("arguments", "calls", "can", "extra", "facts", "handled", "macro", "page", "view")

    def __init__(self, macro: Macro | None, arguments: tuple[object, ...]) -> None:
        self.macro = macro  # None if it cannot be used again.
        self.arguments = arguments
        self.page: Page = {}
        self.facts: Json = {}
        self.view: Json = {}
        self.extra: Json = {}
        self.can: dict[str, bool] = {}
        self.calls: dict[tuple[Callable[..., object], str], object] = {}
        self.handled: tuple[str, ...] = ()

    def holds_for(self, t: "PageContext") -> bool:
        return (
            self.facts.items() <= t.facts.items()
            and (not self.view or self.view.items() <= t.view.items())
            and (not self.extra or self.extra.items() <= t.extra.items())
            and (not self.can or all(t.can(action) == legal for action, legal in self.can.items()))
            and (
                not self.calls
                or all(call(t, given) == result for (call, given), result in self.calls.items())
            )
        )

    def include(self, inner: "Drawing") -> None:
        if inner.macro is None:
            self.macro = None
        self.page |= inner.page
        self.facts |= inner.facts
        self.view |= inner.view
        self.extra |= inner.extra
        self.can |= inner.can
        self.calls |= inner.calls
        self.handled += inner.handled


class Region:
    """A name, its marker, and its latest drawings for any viewer, newest first."""

    __slots__ = ("drawings", "marker", "name")

    def __init__(self, name: str) -> None:
        self.name = str(escape(name))
        self.marker = Markup(f"<!--region {self.name}-->")
        self.drawings: list[Drawing] = []


class Regions(dict[str, Region]):
    """One table's regions. Only one thread at a time may draw with them."""

    def __missing__(self, name: str) -> Region:
        region = self[name] = Region(name)
        return region

    def prune(self, page: Page) -> None:
        """Forgets those of pieces that have left the game, once there are many."""
        if len(self) > 2 * len(page) + SPARE_REGIONS:
            for name in [name for name, region in self.items() if region.name not in page]:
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
        self.facts: Json = {name: getattr(self, name) for name in FACTS}
        isolator = isolator_of(state.game.pack)
        self.isolator = isolator if isolator.is_needed(names) else None

    def encoded(self, markup: str) -> bytes:
        if self.isolator is not None:  # It looks for text after a tag, and a region follows one.
            markup = self.isolator.markup(f">{markup}", self.names)[1:]
        return markup.encode()

    def place(self, name: str, markup: str) -> str:
        region = self.regions[name]
        self.add({region.name: self.encoded(markup)})
        return region.marker

    def region(self, name: str, macro: Macro, *arguments: object) -> str:
        region = self.regions[name]
        self.drawing_of(region, macro, arguments)
        return region.marker

    def drawing_of(self, region: Region, macro: Macro, arguments: tuple[object, ...]) -> Drawing:
        """Puts a region on the page: as it was drawn before if that still holds, or else drawn anew."""
        drawings = region.drawings
        for drawing in drawings:
            if drawing.macro is macro and drawing.arguments == arguments and drawing.holds_for(self):
                if drawing is not drawings[0]:
                    drawings.remove(drawing)
                    drawings.insert(0, drawing)
                self._drawn.update(drawing.handled)
                self.add(drawing.page)
                return drawing
        drawing = Drawing(macro, arguments)
        markup = self.encoded(macro(RegionContext(self, drawing), *arguments))
        # Markup that came out the same is kept once, and is quicker to compare.
        markup = next((old for each in drawings if (old := each.page[region.name]) == markup), markup)
        drawing.page[region.name] = markup
        self.add({region.name: markup})
        region.drawings = [drawing, *drawings[: DRAWINGS_KEPT - 1]]
        return drawing

    def add(self, regions: Page) -> None:
        expected = len(self.page) + len(regions)
        self.page |= regions
        if len(self.page) != expected:
            raise ValueError(f"A page has two regions of one name, among {sorted(regions)}.")


class NotedMapping(Mapping[str, Any]):
    """Notes the entries that are read. What is absent cannot be noted, so such a drawing is used only once."""

    __slots__ = ("_drawing", "_read", "_source")

    def __init__(self, source: Json, read: Json, drawing: Drawing) -> None:
        self._source, self._read, self._drawing = source, read, drawing

    def __getitem__(self, key: str) -> Any:
        if key not in self._source:
            self._drawing.macro = None
        value = self._read[key] = self._source[key]
        return value

    def __iter__(self) -> Iterator[str]:
        self._drawing.macro = None
        return iter(self._source)

    def __len__(self) -> int:
        self._drawing.macro = None
        return len(self._source)


FACTS = ("seat", "seats", "names", "events", "offered", "asked")


class RegionContext:
    """The `t` of a region's macro. It offers what `BoardContext` does, and notes what is read in the drawing.

    An attribute is noted the first time that it is read, and is a plain one from then on.
    """

    def __init__(self, t: PageContext, drawing: Drawing) -> None:
        self._t = t
        self._drawing = drawing
        self.picture = t.picture  # A table keeps its pack.

    def __getattr__(self, name: str) -> Any:
        drawing = self._drawing
        if name in FACTS:
            value = drawing.facts[name] = self._t.facts[name]
        elif name in ("view", "extra"):
            value = NotedMapping(getattr(self._t, name), getattr(drawing, name), drawing)
        else:
            raise AttributeError(name)
        setattr(self, name, value)
        return value

    @property
    def prompt(self) -> Prompt | None:
        prompt = self._drawing.calls[getattr, "prompt"] = self._t.prompt
        return prompt

    def happened(self, kind: str) -> Json | None:
        event = self._drawing.calls[BoardContext.happened, kind] = self._t.happened(kind)
        return event

    def label(self, action: str) -> str:
        if not self.can(action):  # Asked again of another view, it might have no answer.
            self._drawing.macro = None
        label = self._drawing.calls[BoardContext.label, action] = self._t.label(action)
        return label

    def can(self, action: str) -> bool:
        legal = self._drawing.can[action] = self._t.can(action)
        return legal

    def act(self, action: str, name: str) -> Markup:
        if self.asked and self.can(action):
            self._drawing.handled += (action,)
        return self._t.act(action, name)

    def handled(self, *actions: str) -> str:
        self._drawing.handled += actions
        return self._t.handled(*actions)

    def region(self, name: str, macro: Macro, *arguments: object) -> str:
        region = self._t.regions[name]
        self._drawing.include(self._t.drawing_of(region, macro, arguments))
        return region.marker
