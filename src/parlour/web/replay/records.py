"""Records that come to the server and leave it. Their pictures pass one at a time, so a record may be of any size."""

import json
import mmap
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from parlour.core import REFEREE, BadInput, Game, Pack
from parlour.core.pack import json_pieces
from parlour.core.record import RECORD_FORMAT, Record, opens_a_workbench, recheck
from parlour.core.record_files import MOST_BYTES, outline
from parlour.packs import PackFormat
from parlour.packs.pictures import PREFIX, as_url, picture_bytes, reread_picture
from parlour.store.picture_links import Linker, name_in
from parlour.store.pictures import Pictures
from parlour.web.http.site import Site
from parlour.web.play.frames import log_lines, page_of

ONE_PIXEL = PREFIX + "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=="


def download(record: Record, pictures: Pictures) -> Iterator[str]:
    compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))

    def whole(picture: object) -> object:
        return pictures.data_url(picture) if isinstance(picture, str) else picture

    return json_pieces(record.to_json(), ("pack", "pictures"), compact, whole)


class UploadedPictures:
    """Puts links in the place of a record's pictures, which stay in its file until they are stored."""

    def __init__(self) -> None:
        self.linker = Linker()
        self.unlinked_bytes = 0

    def link(self, read: Callable[[], str]) -> str:
        if (url := read()).startswith(PREFIX):
            return self.linker.link(lambda: picture_bytes(read()))
        self.unlinked_bytes += len(url)  # A plug-in's own reader may keep other kinds.
        if name_in(url) or self.unlinked_bytes > MOST_BYTES:
            raise BadInput("This record is damaged: one of its pictures is not a picture.")
        return url

    def whole(self, url: str) -> str:
        return as_url(self.linker.new[name].read()) if (name := name_in(url)) else url

    def recheck(self, game_type: type[Game], pack: Pack) -> None:
        """Our own reader cares only for a picture's title, so the pictures themselves are checked apart."""
        is_ours = isinstance(game_type.pack_format, PackFormat)
        pictures = {
            title: ONE_PIXEL if is_ours and name_in(url) else self.whole(url)
            for title, url in pack.pictures.items()
        }
        recheck(game_type, replace(pack, pictures=pictures))
        for url, title in {url: title for title, url in pack.pictures.items() if is_ours}.items():
            if reread_picture(title, whole := self.whole(url)) != whole:
                raise BadInput(
                    f"This record is damaged: its picture for {title:.100} is not as Parlour writes it."
                )


def open_upload(site: Site, path: Path, name: str, visitor: str) -> str:
    """A job for the workshop. Gives the id of a table that replays the record."""
    pictures = UploadedPictures()
    try:
        with path.open("rb") as file:
            content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        stored = outline(content, RECORD_FORMAT, pictures.link)
        record = Record.from_json(stored, trusted=False, check=pictures.recheck)
        if record.workbench and not opens_a_workbench(record.opening):
            raise BadInput("This record is damaged: it is marked as a workbench's, but is of a game.")
        for state in (record.opening[0].state, record.state):
            page_of(state, 0)
        log_lines(record.scenes(), REFEREE, record.names)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    except Exception:  # It is anyone's file, so whatever fails to show it is the file's fault.
        raise BadInput(f"{name}: this is not a Parlour record, or is damaged.") from None
    return site.host.open_record(record, visitor, pictures.linker.new).id
