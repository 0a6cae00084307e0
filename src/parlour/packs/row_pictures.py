"""Which picture each row gets: the file that its `picture` cell names, or else the one named after it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from parlour.core import Json
from parlour.core.errors import nearest
from parlour.core.pack import NO_PICTURE, PICTURE
from parlour.packs.cells import key
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.columns import Column, Table
from parlour.packs.limits import LONGEST_CELL
from parlour.packs.names import UNFIT_FOR_FILE_NAMES, Names, identity
from parlour.packs.pictures import stem

MOST_LISTED = 5
MOST_SUGGESTIONS = 100  # Each looks through every name.
ONE_OF_THEM = f"Keep one, or name one in a column {PICTURE}."


class PictureColumn(Column):
    """It refuses nothing, as a game plays without its pictures."""

    def plain(self, cell: str) -> str:
        return cell

    def value_of(self, cell: str) -> str | None:
        if identity(cell) in ("", "-"):
            return None
        return NO_PICTURE if identity(cell) == NO_PICTURE else cell[:LONGEST_CELL]


PICTURE_COLUMN = PictureColumn(
    PICTURE,
    str,
    "Its picture's file, or none. Empty means the file that is named after it.",
    None,
    optional=True,
    synonyms=("image",),
)


def takes_pictures(table: Table) -> bool:
    """Whether its rows are drawn, and the game has not taken the column's name for something else."""
    return table.size is not None and all(key(column.name) != PICTURE for column in table.columns)


def with_picture_column(table: Table) -> Table:
    return replace(table, columns=(*table.columns, PICTURE_COLUMN)) if takes_pictures(table) else table


def note_picture_cells(table: Table, rows: list[Row]) -> list[Row]:
    """Leaves the key `picture` only in the rows that name one, so that the others are as the game declared."""
    if takes_pictures(table):
        for row in rows:
            row.names_picture = row.values.get(PICTURE) is not None
            if not row.names_picture:
                row.values.pop(PICTURE, None)
    return rows


def without_look(table: Table, rows: list[Json]) -> list[Json]:
    looks = {PICTURE, *(column.name for column in table.look)}
    return [{column: value for column, value in row.items() if column not in looks} for row in rows]


def name_of(row: Row) -> str:
    return str(row.values.get("name") or "")


def quoted(texts: Iterable[str]) -> str:
    return " and ".join(f'"{text}"' for text in list(texts)[:MOST_LISTED])


class PictureFinder:
    """Finds pictures for some names and cells. `pictures` holds each by its title, as in a `RawPack`."""

    def __init__(self, pictures: Mapping[str, str], names: Iterable[str]) -> None:
        self.pictures = pictures
        self.spellings = {identity(name): name for name in names if name}
        self.names = Names(self.spellings)
        self.by_file_name: dict[str, list[str]] = defaultdict(list)
        for name in self.spellings:
            self.by_file_name[UNFIT_FOR_FILE_NAMES.sub("-", name)].append(name)
        self.suggestions = 0
        self.by_stem: dict[str, list[str]] = defaultdict(list)
        self.by_name: dict[str, list[str]] = defaultdict(list)
        for title in pictures:
            self.by_stem[identity(stem(title))].append(title)
            if len(meant := self.names_for(title)) == 1:
                self.by_name[identity(meant[0])].append(title)

    def names_for(self, title: str) -> list[str]:
        """The names that a file could be named after."""
        whole, short = identity(title), identity(stem(title))
        exact = [name for name in (whole, short) if name in self.spellings][:1]
        found = exact or self.by_file_name.get(short) or self.names.candidates(short)
        return [self.spellings[name] for name in found]

    def named_after(self, name: str) -> list[str]:
        """The titles that fit a name best. There are several only if their pictures differ."""
        titles = self.by_name.get(identity(name), [])
        exact = [title for title in titles if identity(stem(title)) == identity(name)]
        return [name] if name in self.pictures else self.different(exact or titles)

    def named_in(self, cell: str) -> list[str]:
        """The titles that fit a cell best. Its folders and suffix count only where files share a name."""
        if cell in self.pictures:
            return [cell]
        path = "/" + identity(cell).replace("\\", "/")
        titles = self.by_stem.get(identity(stem(cell))) or self.by_stem.get(path.rpartition("/")[2], [])
        paths = {title: "/" + identity(title) for title in titles if stem(title) != title}
        fitting = [title for title, own in paths.items() if own.endswith(path) or path.endswith(own)]
        return self.different(fitting or titles)

    def different(self, titles: list[str]) -> list[str]:
        return titles[:1] if len({self.pictures[title] for title in titles}) == 1 else titles

    def nearest(self, title: str, known: Iterable[str]) -> str | None:
        self.suggestions += 1
        return nearest(stem(title), known) if self.suggestions <= MOST_SUGGESTIONS else None

    def title_for(self, row: Row) -> str | None:
        """The picture that a row shows."""
        cell = row[PICTURE] if row.names_picture else ""
        if cell == NO_PICTURE:
            return None
        found = self.named_in(cell) if cell else []
        if len(found) != 1:
            found = self.named_after(name_of(row))
        return found[0] if len(found) == 1 else None


def match_pictures(pictures: Mapping[str, str], checked: CheckedPack) -> None:
    """Fills in `checked.pictures`, and warns of each file or cell that is in doubt or comes to nothing."""
    rows = [row for rows in checked.tables.values() for row in rows]
    if not pictures:
        rows = [row for row in rows if row.names_picture]
    finder = PictureFinder(pictures, map(name_of, rows))
    mentioned = match_cells(finder, [row for row in rows if row.names_picture], checked)
    first_rows = {name_of(row): row for row in reversed(rows) if name_of(row)}
    by_default = {name_of(row) for row in rows if not row.names_picture}
    for name in sorted(first_rows):
        found = finder.named_after(name)
        if len(found) == 1:
            checked.pictures[name] = pictures[found[0]]
        elif found and name in by_default:
            message = f"{quoted(found)} could each be its picture, so it has none. {ONE_OF_THEM}"
            checked.warn(message, first_rows[name], "name")
        mentioned.update(found)
    for title in pictures:
        if title not in mentioned and (reason := why_unused(finder, title)):
            checked.warn(f'The picture "{title}" {reason}')


def match_cells(finder: PictureFinder, rows: list[Row], checked: CheckedPack) -> set[str]:
    """Returns the titles that the rows' cells could mean."""
    rows = [row for row in rows if row[PICTURE] != NO_PICTURE]
    if rows and not finder.pictures:
        checked.warn(
            f'there is no picture "{rows[0][PICTURE]:.80}", nor any other. '
            "Put the pictures in a folder or zip with the spreadsheet.",
            rows[0],
            PICTURE,
        )
        return set()
    mentioned: set[str] = set()
    for row in rows:
        cell = row[PICTURE]
        found = finder.named_in(cell)
        mentioned.update(found)
        if len(found) == 1:
            checked.pictures[cell] = finder.pictures[found[0]]
        elif found:
            checked.warn(f"this could be {quoted(found)}. Write one of those.", row, PICTURE)
        else:
            close = finder.nearest(cell, finder.pictures)
            advice = f' Did you mean "{close}"?' if close else ""
            checked.warn(f'there is no picture "{cell:.80}".{advice}', row, PICTURE)
    return mentioned


def why_unused(finder: PictureFinder, title: str) -> str | None:
    """None for a mere copy of the picture that its card has."""
    names = finder.names_for(title)
    if len(names) > 1:
        return f"could be for {quoted(names)}, and was left alone. Name the file exactly as its card."
    if names:
        used = finder.named_after(names[0])
        if finder.pictures[title] in (finder.pictures[each] for each in used):
            return None
        return f'was left alone, as {quoted(used)} is closer to the name "{names[0]}". {ONE_OF_THEM}'
    close = finder.nearest(title, finder.spellings.values())
    advice = f'Is it for "{close}"?' if close else f"Name the file after its card, or in a column {PICTURE}."
    return f"has the name of no card, and was left alone. {advice}"
