"""A pack in the studio. It is kept as its author wrote it, so it may have errors."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace
from functools import cached_property

from parlour.core import Game, Json, Pack
from parlour.packs import CheckedPack, PackFormat, Table
from parlour.packs.export import deck_lists
from parlour.packs.format import format_of
from parlour.packs.look_pictures import OwnArt
from parlour.packs.names import searchable
from parlour.packs.pages import Page
from parlour.packs.problems import playable
from parlour.packs.raw_pack import RawPack
from parlour.store.saved_items import ref_of
from parlour.studio.piece_renderer import PartialRenderer
from parlour.tables.errors import NotFound

STAND_IN = "stand-in"


@dataclass(frozen=True)
class StudioPack:
    """It is `mine` if the visitor may edit it. An `earlier` version is nobody's, even if they are its `designer`."""

    game: type[Game]
    raw: RawPack
    id: str | None = None
    name: str = "Our stand-ins"
    mine: bool = False
    shared: bool = False
    version: int = 0
    earlier: bool = False
    designer: bool = False
    owner: bool = False

    @property
    def ref(self) -> str:
        """How a request names this pack and version. It is empty for the stand-in."""
        return ref_of(self.id, self.version) if self.id and self.earlier else self.id or ""

    @property
    def url(self) -> str:
        return f"/studio/{self.game.id}/{self.ref or STAND_IN}"

    @property
    def newest_url(self) -> str:
        return f"/studio/{self.game.id}/{self.id or STAND_IN}"

    @property
    def format(self) -> PackFormat:
        return format_of(self.game)

    @cached_property
    def checked(self) -> CheckedPack:
        return self.format.recalled_review(self.raw)

    @cached_property
    def published(self) -> Pack:
        return playable(lambda: self.format.publish(self.checked))

    @cached_property
    def pack(self) -> Pack:
        """Raises `PackError` while it cannot be played."""
        return replace(self.published, version=self.version) if self.version else self.published

    @cached_property
    def usual_game(self) -> Game:
        return self.game(None, self.pack)

    @cached_property
    def sketches(self) -> PartialRenderer:
        return PartialRenderer(self.game, self.checked, self.usual_game if self.checked.is_playable else None)

    @cached_property
    def index(self) -> dict[str, list[str]]:
        """What a search looks through, for each line of each table."""
        return {
            table.name: [searchable(" ".join(cells)) for cells in self.page(table.name).grid]
            for table in self.format.tables
        }

    @cached_property
    def lists(self) -> dict[str, str]:
        return deck_lists(self.format, self.raw)

    @property
    def takes_decks(self) -> bool:
        return bool(self.format.raw_stand_in.lists)

    @property
    def stand_ins(self) -> tuple[str, ...]:
        return self.pack.stand_ins if self.checked.is_playable else tuple(self.checked.stand_ins)

    def copy(self) -> "StudioPack":
        """One to edit, with nothing worked out yet."""
        return replace(self, raw=self.raw.copy())

    def table(self, name: str) -> Table:
        for table in self.format.tables:
            if table.name == name:
                return table
        raise NotFound(f"{self.game.title} has no such table.")

    def page(self, table: str) -> Page:
        return self.format.page(self.raw, table)

    def own_page(self, table: str) -> Page:
        return self.format.own_page(self.raw, table)

    def with_look(self, stored: Pack) -> Pack:
        """What an earlier release made of these cells, with their look. It plays as it did."""
        tables = dict(stored.tables)
        for table in self.format.tables:
            if table.look and table.name in tables:
                looks = defaultdict[object, deque[Json]](deque)  # Rows may share a title.
                for row in self.checked.tables[table.name]:
                    look = {
                        each.name: row.values[each.name] for each in table.look if each.name in row.values
                    }
                    looks[row.values.get(table.title_column)].append(look)
                tables[table.name] = [
                    row | alike.popleft() if (alike := looks[row.get(table.title_column)]) else row
                    for row in tables[table.name]
                ]
        art = OwnArt(Pack(pictures=self.checked.pictures)).pictures
        return replace(stored, tables=tables, pictures=stored.pictures | art)

    def to_json(self) -> Json:
        """Tables are opened with `pack`, which is None while it cannot be played."""
        return {
            "manuscript": self.raw.to_json(),
            "pack": self.published.to_json() if self.checked.is_playable else None,
            "has_look": True,  # An earlier release left the look out of `pack`.
        }
