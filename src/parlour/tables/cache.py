"""A cache of what is in the store. Games and entries never change there, but a table does."""

import json
import threading

from cachetools import LRUCache

from parlour.core import Game, Pack, registry
from parlour.core.options import as_stored
from parlour.store import StoredTable, Tables
from parlour.store.database import unpack_json
from parlour.tables.entry import Entry
from parlour.tables.errors import NoSuchTable
from parlour.tables.head import Head

READ_AHEAD = 32
MOST_SCENES = 4000
MOST_TABLES = 4000


def weight(entry: Entry) -> int:
    return min(max(len(entry.scenes), 1), MOST_SCENES)


class TableCache:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.lock = threading.Lock()
        self.packs: LRUCache[str, Pack] = LRUCache(16)
        self.games: LRUCache[str, Game] = LRUCache(128)
        self.entries: LRUCache[tuple[str, int], Entry] = LRUCache(MOST_SCENES, weight)
        self.packed: LRUCache[tuple[str, int], bytes] = LRUCache(2000)
        self.in_play: LRUCache[str, StoredTable] = LRUCache(MOST_TABLES)

    def last_saved(self, table_id: str) -> StoredTable | None:
        """The table as this server left it. Another may have changed or deleted it since."""
        with self.lock:
            return self.in_play.get(table_id)

    def note_saved(self, stored: StoredTable) -> None:
        with self.lock:
            self.in_play[stored.id] = stored

    def game(self, head: Head, digest: str, pack: Pack | None = None) -> Game:
        options = head.options
        if any(seat.deck for seat in head.seats):
            options = {**options, "decks": [seat.deck for seat in head.seats]}
        key = json.dumps([head.game, len(head.seats), digest, options])
        with self.lock:
            game, pack = self.games.get(key), pack or self.packs.get(digest)
        if game is None:
            pack = pack or self.tables.pack(digest)
            game_type = registry.game_type(head.game)
            game = game_type(len(head.seats), pack, as_stored(game_type.declared_options, options))
            with self.lock:
                self.games[key], self.packs[digest] = game, pack
        return game

    def entry(self, table_id: str, number: int, game: Game) -> Entry:
        with self.lock:
            entry, packed = self.entries.get((table_id, number)), self.packed.pop((table_id, number), None)
        if entry is not None:
            return entry
        if packed is None:
            # Entries are read backwards, so the earlier ones are likely to be wanted next.
            found = self.tables.entries(table_id, number - READ_AHEAD, number)
            if number not in found:
                raise NoSuchTable
            packed = found.pop(number)
            with self.lock:
                self.packed.update({(table_id, earlier): blob for earlier, blob in found.items()})
        entry = Entry.from_json(number, unpack_json(packed), game)
        self.remember(table_id, [entry])
        return entry

    def remember(self, table_id: str, entries: list[Entry]) -> None:
        """Only for entries that have been committed: a lost race leaves another under the same number."""
        with self.lock:
            self.entries.update({(table_id, entry.number): entry for entry in entries})
