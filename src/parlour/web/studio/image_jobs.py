"""Drawing an export of images in a worker, and storing its zip."""

import logging
import tempfile
import threading
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import IO

from parlour.core import Pack, ParlourError, registry
from parlour.core.decks import Deck
from parlour.packs.raw_pack import RawPack
from parlour.store import StoreUnavailable
from parlour.store.exports import StoredExport
from parlour.store.saved_items import PACK, ref_of
from parlour.studio.images.export import Export
from parlour.studio.images.targets import Target
from parlour.studio.job_control import Progress, reported
from parlour.web.http.errors import status_and_message
from parlour.web.http.site import Site

log = logging.getLogger(__name__)


class Cancelled(Exception):
    """The export was deleted while it was being drawn."""


def write_zip(
    file: IO[bytes], export: Export, progress: Progress, cancelled: threading.Event
) -> dict[str, tuple[int, int]]:
    """Gives where each file's bytes start and end. They are not compressed again, so they can be sent from there."""

    def tick() -> None:
        if cancelled.is_set():
            raise Cancelled
        progress.tick()

    spans = {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_STORED) as archive:
        for name, content in export.files(tick):
            archive.writestr(name, content)
            spans[name] = file.tell() - len(content), file.tell()
    return spans


def pictures_for(site: Site, stored: StoredExport, pack: Pack) -> dict[str, str]:
    """What is drawn at 300 dpi takes each picture's print copy, where there is one."""
    copies: dict[str, str] = {}
    if stored.pack and Target(stored.target) in (Target.PNG, Target.PRINTER):
        found = site.saved_items.open(stored.owner, PACK, ref_of(stored.pack, pack.version))
        copies = RawPack.from_json(found[1]["manuscript"]).print_copies if found else {}
    return site.host.pictures.embedded({title: copies.get(url, url) for title, url in pack.pictures.items()})


def draw(
    site: Site, stored: StoredExport, pack: Pack, title: str, decks: Sequence[Deck], address: str
) -> None:
    """`address` is the URL under which Tabletop Simulator will ask for the sheets."""
    store, target, cancelled = site.host.exports, Target(stored.target), threading.Event()
    try:
        with reported(store, stored.id, cancelled) as progress, tempfile.TemporaryFile() as file:
            with_pictures = replace(pack, pictures=pictures_for(site, stored, pack))
            game = registry.game_type(stored.game)(None, with_pictures)
            export = Export(game, target, title, address, decks, site.settings.limits.export_seconds)
            store.change(stored.id, planned=export.sides)
            spans = write_zip(file, export, progress, cancelled)
            sheets = {image.name: spans[image.name] for image in export.plan.images if target is Target.TTS}
            store.finish(stored.id, file, sheets, "\n".join(export.warnings(stored=True)))
            store.drop_oldest(stored.owner)
    except Cancelled:
        pass
    except Exception as error:
        if not isinstance(error, ParlourError):
            log.exception("An export of images failed.")
        with suppress(StoreUnavailable):  # It is then shown as lost.
            store.fail(stored.id, status_and_message(error)[1])
