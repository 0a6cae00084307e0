"""Markup that is drawn once and used again, since little of a table changes from one frame to the next."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import ClassVar

from markupsafe import Markup

from parlour.core.pack import Pack

MOST_PRINTS = 16_384  # For all games and packs together.


class Prints:
    """Is a printed macro's first argument. It has the pack and no view: a print shows only what it was given."""

    line_end: ClassVar[str] = " "
    """What stands between the lines of a print."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.picture = pack.picture
        self.has_bytes = any(url.startswith("data:") for url in pack.pictures.values())

    def print(self, macro: Callable[..., str], *arguments: Hashable) -> Markup:
        return printed(self, macro, arguments)

    def print_card(self, macro: Callable[..., str], *arguments: Hashable) -> Markup:
        """For a piece that may carry the pack's own picture, which is too large to keep unless it is a link."""
        return (printed.__wrapped__ if self.has_bytes else printed)(self, macro, arguments)


@lru_cache(MOST_PRINTS)
def printed(prints: Prints, macro: Callable[..., str], arguments: tuple[Hashable, ...]) -> Markup:
    lines = str(macro(prints, *arguments)).split("\n")
    return Markup(prints.line_end.join(filter(None, map(str.strip, lines))))
