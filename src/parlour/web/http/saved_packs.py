"""The saved packs that games were last made from. Only a worker unpacks one, or checks it."""

import threading
from dataclasses import replace

from cachetools import LRUCache

from parlour.core import Pack, registry
from parlour.packs.raw_pack import RawPack
from parlour.store.saved_items import SavedItem, SavedItems
from parlour.studio.studio_pack import StudioPack

PACKS_KEPT = 8


class NotReadYet(Exception):
    """The request is to be started again once a worker has read this pack."""

    def __init__(self, label: SavedItem) -> None:
        self.label = label


def read_pack(saved_items: SavedItems, label: SavedItem) -> Pack | None:
    """None if it cannot be played."""
    if (content := saved_items.content(label)) is None:
        return None
    pack = None if content.get("pack") is None else Pack.from_json(content["pack"])
    if pack is None or not content.get("has_look"):
        studio_pack = StudioPack(registry.game_type(label.game), RawPack.from_json(content["manuscript"]))
        if pack is not None:
            pack = studio_pack.with_look(pack)
        elif studio_pack.checked.is_playable:  # What had errors may have none for a newer Parlour.
            pack = studio_pack.pack
        else:
            return None
    pack = replace(pack, version=label.version)
    _ = pack.digest  # It is pickled with the pack.
    return pack


class SavedPacks:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.kept: LRUCache[str, tuple[float, Pack | None]] = LRUCache(PACKS_KEPT)

    def get(self, label: SavedItem) -> Pack | None:
        with self.lock:
            version, pack = self.kept.get(label.ref, (None, None))
        if version != label.updated_at:
            raise NotReadYet(label)
        return pack

    def keep(self, label: SavedItem, pack: Pack | None) -> None:
        with self.lock:
            self.kept[label.ref] = label.updated_at, pack
