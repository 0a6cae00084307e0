"""The latest checks of one game's packs, by their content."""

import hashlib
import json
import threading
from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from parlour.packs.checked_pack import CheckedPack
from parlour.packs.raw_pack import RawPack

CHARACTERS_KEPT = 6_000_000
FEWEST_KEPT, MOST_KEPT = 3, 30


class Reviews:
    def __init__(self, review: Callable[[RawPack], CheckedPack]) -> None:
        self.review = review
        self.lock = threading.Lock()
        self.kept: LRUCache[bytes, tuple[CheckedPack, int]] = LRUCache(CHARACTERS_KEPT, lambda each: each[1])

    def of(self, raw: RawPack) -> CheckedPack:
        literal = [page.literal for page in raw.pages.values()]
        text = json.dumps([replace(raw, pictures={}, list_sources={}).to_json(), literal])
        key = hashlib.sha256(text.encode()).digest()
        with self.lock:
            found = self.kept.get(key)
        if found is None:
            weight = min(max(len(text), CHARACTERS_KEPT // MOST_KEPT), CHARACTERS_KEPT // FEWEST_KEPT)
            found = self.review(raw), weight
            with self.lock:
                self.kept[key] = found
        return found[0]
