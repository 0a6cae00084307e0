"""Making one column of several."""

from collections.abc import Callable, Sequence

from parlour.packs.cells import FAILED_FORMULA
from parlour.packs.markup import is_struck_out, says_nothing
from parlour.packs.raw_sheets import Grid


def gather(grid: Grid, places: Sequence[int], header: str, join: Callable[[list[str]], str]) -> None:
    """`join` gets a row's cells at `places`, without dashes. A cell that must be refused stands for them all."""
    for row in grid:
        cells = ["" if says_nothing(row[place]) else row[place] for place in places]
        bad = next((cell for cell in cells if FAILED_FORMULA.fullmatch(cell) or is_struck_out(cell)), None)
        row[min(places)] = header if row is grid[0] else bad or join(cells)
        for place in sorted(places)[:0:-1]:
            del row[place]
