"""Giving a row a picture in the studio, and keeping each row's own through other edits."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.core import BadInput
from parlour.core.pack import NO_PICTURE, PICTURE
from parlour.packs import Table
from parlour.packs.limits import MOST_FILES
from parlour.packs.pictures import stem
from parlour.packs.row_pictures import name_of
from parlour.packs.shown_pictures import Place, ShownPictures, show_pictures
from parlour.studio.studio_pack import StudioPack


def shown_in(studio_pack: StudioPack) -> ShownPictures:
    return ShownPictures(studio_pack.format, studio_pack.raw)


def has_picture(studio_pack: StudioPack, table: Table, number: int) -> bool:
    return bool(studio_pack.raw.pictures and shown_in(studio_pack).titles.get((table.name, number)))


def set_picture(studio_pack: StudioPack, table: Table, number: int, picture: str | None) -> None:
    """Sets or removes the picture of this row alone."""
    shown, place, pictures = shown_in(studio_pack), (table.name, number), studio_pack.raw.pictures
    if place not in shown.rows:
        raise BadInput("Fill in the row before you give it a picture.")
    title = shown.own_title(place)
    if picture is None:
        if title is not None:
            del pictures[title]
            if shown.cell(place):
                studio_pack.own_page(table.name).write(number, PICTURE, "")
        title = None
    elif title is None and len(pictures) >= MOST_FILES:
        raise BadInput(f"This pack has {MOST_FILES:,} pictures, which is the limit.")
    else:
        named = "" if shown.cell(place) == NO_PICTURE else stem(shown.cell(place))
        title = title or shown.new_title(named or name_of(shown.rows[place]), place)
        pictures[title] = picture
    others = {other: each for other, each in shown.titles.items() if each}
    show_pictures(studio_pack.format, studio_pack.raw, others | {place: title})


@contextmanager
def keeping_pictures(studio_pack: StudioPack) -> Iterator[None]:
    """After the edit each row shows the picture that it did, unless its `picture` cell was changed.

    A picture that only one row shows is renamed with it, and deleted with it.
    """
    pictures = studio_pack.raw.pictures
    if not pictures:
        yield
        return
    before = shown_in(studio_pack)
    yield
    after = shown_in(studio_pack)
    wanted: dict[Place, str | None] = {}
    for place, title in before.titles.items():
        if title is None:
            continue
        if place not in after.rows:
            if before.own_title(place) and not studio_pack.page(place[0]).grid[place[1] - 1]:
                del pictures[title]
        elif after.cell(place) == before.cell(place):
            wanted[place] = title_after(place, title, before, after)
            if before.own_title(place) and (new := wanted[place]):
                pictures[new] = pictures.pop(title)
    if any(after.titles[place] != title for place, title in wanted.items()):
        show_pictures(studio_pack.format, studio_pack.raw, wanted)


def title_after(place: Place, title: str, before: ShownPictures, after: ShownPictures) -> str:
    """The title of the picture that a row is to show, if its name alone would now give it another."""
    found = after.titles[place]
    if found == title:
        return title
    if not before.own_title(place):
        # A copy of a row that gets a name of its own takes the picture that was waiting for that name.
        return found if found and not before.uses[found] else title
    name = name_of(after.rows[place])
    return after.new_title(name, place) if name else title
