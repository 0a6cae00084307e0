"""Other card games' ways of laying out a sheet of cards, turned into ours."""

import re

from parlour.games.pivot.engine.box import TYPES
from parlour.packs.layout.gathering import gather
from parlour.packs.layout.headers import Headers
from parlour.packs.markup import says_nothing
from parlour.packs.raw_sheets import Grid

TYPE_LINE = re.compile(rf"({'|'.join(TYPES)}) ?[-–—:] ?(\w.*)", re.IGNORECASE)
SYMBOL_COST = re.compile(r"([^\W\d_]+)[ _]cost|cost[ _:(]+([^\W\d_]+)\)?", re.IGNORECASE)
NO_SYMBOLS = ("total", "converted", "old", "new", "card", "play", "casting")


def reshape(known: Headers, grid: Grid) -> None:
    split_type_lines(known.places(grid[0]), grid)
    if all(SYMBOL_COST.fullmatch(grid[0][place]) for place in known.candidates(grid[0]).get("cost", ())):
        gather_costs(grid)


def split_type_lines(places: dict[str, int], grid: Grid) -> None:
    """`Product — Gadget Tool` is a product with two traits. Commas part traits of several words."""
    headers, *rows = grid
    lines = [(row, TYPE_LINE.fullmatch(row[places["type"]])) for row in rows if "type" in places]
    if not any(line for _, line in lines):
        return
    place = places.get("traits", len(headers))
    if "traits" not in places:
        for row in grid:
            row.insert(place, "")
        headers[place] = "traits"
    for row, line in lines:
        if line:
            traits = [line[2]] if "," in line[2] else line[2].split()
            written = [row[place]] if row[place] and not says_nothing(row[place]) else []
            row[places["type"]], row[place] = line[1], ", ".join(traits + written)


def gather_costs(grid: Grid) -> None:
    """Makes one column of `Metal cost`, `Craft cost` and the like."""
    found = {place: SYMBOL_COST.fullmatch(header) for place, header in enumerate(grid[0])}
    symbols = {
        place: symbol
        for place, match in found.items()
        if match and (symbol := match[1] or match[2]).lower() not in NO_SYMBOLS
    }

    def cost(counts: list[str]) -> str:
        bare = (count.removesuffix(".0") for count in counts)
        pairs = zip(bare, symbols.values(), strict=True)
        return ", ".join(f"{count} {name}" for count, name in pairs if count not in ("", "0"))

    if len(symbols) > 1:
        gather(grid, list(symbols), "cost", cost)
