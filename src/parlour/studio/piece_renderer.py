"""Drawing a pack's pieces away from any table, with the game's own `pieces.html`."""

import contextlib
from collections.abc import Sequence

from markupsafe import Markup

from parlour.core import Game, Json, Pack
from parlour.packs import CheckedPack, Row, Table
from parlour.packs.format import format_of
from parlour.rendering.direction import isolator_of
from parlour.rendering.templates import environment, has_file


class PieceRenderer:
    """Templates know it as `t`. A game without `pieces.html` gets plain cards that list their cells."""

    def __init__(self, game: Game) -> None:
        self.pack = game.pack
        self.picture = game.pack.picture
        self.tables = {table.name: table for table in format_of(type(game)).tables}
        self.isolator = isolator_of(game.pack)
        self.extra = game.presenter().context({}, [])
        name = f"{game.id}/pieces.html" if has_file(type(game), "pieces.html") else "studio/plain.html"
        self.macros = vars(environment.get_template(name).module)

    def front(self, table: str, row: Json) -> Markup:
        return Markup(self.isolator.markup(self.macros["piece"](self, table, row)))

    def back(self, table: str, row: Json) -> Markup:
        reverse = self.macros.get("reverse")
        return Markup(self.isolator.markup(reverse(self, table, row)) if reverse else "").strip()


class PartialRenderer:
    """Draws what it can of a pack that may have errors. `whole` is its game, if it can be played."""

    def __init__(self, game_type: type[Game], checked: CheckedPack, whole: Game | None = None) -> None:
        self.flawed = {(error.table, error.number) for error in checked.errors if not error.local}
        self.renderer: PieceRenderer | None = None
        if whole is not None:
            self.renderer = PieceRenderer(whole)
            return
        tables = {
            name: [row.values for row in rows if not self.is_flawed(row)]
            for name, rows in checked.tables.items()
        }
        pack_format = format_of(game_type)

        def renderer_of(pack: Pack) -> PieceRenderer:
            # Only its meanings say which of a pack's rows are out of play.
            marked = pack_format.with_meanings(pack) if any(error.local for error in checked.errors) else pack
            return PieceRenderer(game_type(None, marked))

        if not self.flawed:
            self.renderer = renderer_of(Pack(tables, checked.decks, pictures=checked.pictures))
            return
        filled = {
            table.name: filled_out(table, tables[table.name], pack_format.stand_in.tables.get(table.name, []))
            for table in pack_format.tables
        }
        for attempt in (filled, tables):
            # A game counts on its check having passed, so it may fail in any way on rows that have not.
            with contextlib.suppress(Exception):
                self.renderer = renderer_of(Pack(single(attempt), pictures=checked.pictures))
                break

    def is_flawed(self, row: Row) -> bool:
        return not row.sound or (row.table, row.number) in self.flawed

    def of(self, row: Row) -> Markup | None:
        if self.renderer is None or self.is_flawed(row):
            return None
        with contextlib.suppress(Exception) if self.flawed else contextlib.nullcontext():
            return self.renderer.front(row.table, row.values)
        return None

    def back_of(self, table: str, row: Json) -> Markup:
        with contextlib.suppress(Exception) if self.flawed else contextlib.nullcontext():
            return self.renderer.back(table, row) if self.renderer else Markup()
        return Markup()


def filled_out(table: Table, rows: Sequence[Json], stand_ins: Sequence[Json]) -> list[Json]:
    """The rows, and then the stand-ins that do not clash with them, which makes enough for a game."""

    def identities(row: Json) -> set[str]:
        return {repr(row[table.title_column]), repr([row.get(column) for column in table.unique])}

    taken = {identity for row in rows for identity in identities(row)}
    return [*rows, *(row for row in stand_ins if taken.isdisjoint(identities(row)))]


def single(tables: dict[str, list[Json]]) -> dict[str, list[Json]]:
    """One copy of each row, as the error may be that there are far too many."""
    return {
        name: [row | {"count": 1} if "count" in row else row for row in rows] for name, rows in tables.items()
    }
