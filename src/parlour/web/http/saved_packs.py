"""The saved packs that games were last made from. Only a worker unpacks one, or checks it."""

import threading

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
    found = saved_items.open(label.owner, label.kind, label.id)
    if found is None:
        return None
    if found[1].get("pack") is not None:
        pack = Pack.from_json(found[1]["pack"])
    else:
        # What had errors when it was saved may have none for a newer Parlour.
        studio_pack = StudioPack(registry.game_type(label.game), RawPack.from_json(found[1]["manuscript"]))
        if not studio_pack.checked.is_playable:
            return None
        pack = studio_pack.pack
    _ = pack.digest  # It is pickled with the pack.
    return pack


class SavedPacks:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.kept: LRUCache[str, tuple[float, Pack | None]] = LRUCache(PACKS_KEPT)

    def get(self, label: SavedItem) -> Pack | None:
        with self.lock:
            version, pack = self.kept.get(label.id, (None, None))
        if version != label.updated_at:
            raise NotReadYet(label)
        return pack

    def keep(self, label: SavedItem, pack: Pack | None) -> None:
        with self.lock:
            self.kept[label.id] = label.updated_at, pack
