"""Owners' ways of laying out a sheet of characters, turned into ours."""

from parlour.games.estoril.pack_missions import skill_named
from parlour.packs import BadCell, cells
from parlour.packs.layout.gathering import gather
from parlour.packs.layout.headers import Headers, header_key
from parlour.packs.raw_sheets import Grid

IS_WOMAN = dict.fromkeys(("f", "female", "w", "woman", "♀"), "yes") | dict.fromkeys(
    ("m", "male", "man", "♂"), "no"
)


def reshape(known: Headers, grid: Grid) -> None:
    found = known.places(grid[0])
    genders = [place for place, header in enumerate(grid[0]) if header_key(header) in ("gender", "sex")]
    if "woman" not in found and len(genders) == 1:
        words = {row[genders[0]].lower() for row in grid[1:]}
        if words.isdisjoint(("0", "1", "x", "yes", "no")):  # These do not say which is meant.
            gather(grid, genders, "woman", lambda cell: IS_WOMAN.get(cell[0].lower(), cell[0]))
    skills = {place: skill for place, header in enumerate(grid[0]) if (skill := skill_named(header))}
    if "skills" not in found and len(skills) > 1:
        gather(
            grid,
            list(skills),
            "skills",
            lambda marks: ", ".join(filter(None, map(symbols, skills.values(), marks))),
        )


def symbols(skill: str, mark: str) -> str:
    """What a tick or a number in a skill's own column says."""
    mark = mark.removesuffix(".0")
    try:
        return skill if mark and cells.flag(mark) else ""
    except BadCell:
        return f"{skill} x{mark}"
