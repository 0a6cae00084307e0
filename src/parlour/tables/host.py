"""Opening and changing tables. The database is the truth: nothing is told to anyone before it is saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from time import time
from typing import TypeVar

from parlour.bots import LEVELS
from parlour.core import BadInput, Game, ParlourError, secret_seed
from parlour.core.errors import suggestion
from parlour.core.record import Record
from parlour.store import Database, Outdated, SavedItems, StoredTable, Tables, Talk
from parlour.store.co_designers import CoDesigners
from parlour.store.comments import Comments
from parlour.store.database import new_id
from parlour.store.devices import Devices
from parlour.store.exports import Exports
from parlour.store.picture_links import Linker
from parlour.store.pictures import New
from parlour.store.playtests import Playtests
from parlour.store.room import Room, sender
from parlour.tables import clocks, seating
from parlour.tables.admission import BotMove, require_room
from parlour.tables.cache import TableCache
from parlour.tables.errors import NoSuchTable, NotAllowed, NotNow, TooMuch
from parlour.tables.head import Head, Playtest, Seat
from parlour.tables.limits import Limits
from parlour.tables.table import Table

Result = TypeVar("Result")
Observer = Callable[[Table], None]

BOT_LEASE_SECONDS = 5
"""How long the server that saved a change has to get a bot's move in, before any other may."""
MOST_ATTEMPTS = 20


class Host:
    def __init__(
        self, database: Database, limits: Limits | None = None, own_bots: Mapping[str, str] | None = None
    ):
        self.database = database
        self.limits = limits or Limits()
        self.room = Room(database, self.limits.stored_bytes, self.limits.share_of(self.limits.stored_bytes))
        self.tables = Tables(database, self.room)
        self.pictures = self.tables.pictures
        self.talk = Talk(database)
        self.saved_items = SavedItems(database, self.room)
        self.devices = Devices(database, self.room)
        self.co_designers = CoDesigners(database, self.room)
        self.playtests = Playtests(database, self.room)
        self.comments = Comments(database, self.room)
        self.exports = Exports(database, self.room)
        self.cache = TableCache(self.tables)
        self.bots = {level: level for level in LEVELS} | dict(own_bots or {})
        """What each name that a request may use stands for. Only the command line adds to it."""
        self.thinking: dict[tuple[str, int], BotMove] = {}
        """The tables, each with its last entry, for which a bot's move has been asked of a worker."""
        self.saving: set[str] = set()
        """The tables whose changes are waiting for the database."""
        self.observers: list[Observer] = []

    def bot_seat(self, number: int, level: str) -> Seat:
        if level not in self.bots:
            raise BadInput(f'There is no bot "{level}". {suggestion(level, self.bots)}')
        return seating.bot_seat(number, level)

    def get(self, table_id: str) -> Table:
        stored = self.tables.get(table_id)
        if stored is None:
            raise NoSuchTable
        return self.opened(stored)

    def opened(self, stored: StoredTable) -> Table:
        table = Table(
            stored.id, stored.version, Head.model_validate_json(stored.head), stored.pack, self.cache
        )
        table.stored_head = stored.head
        return table

    def change(
        self, table_id: str, edit: Callable[[Table], Result], untold: Observer | None = None
    ) -> tuple[Table, Result]:
        """Edits and saves. If another change got in first, `edit` is run again on what that left.

        A table in play is not read back. Saving checks its version, and so does a refusal.
        The caller takes it on itself to tell the observer that is left `untold`.
        """
        remembered = self.cache.last_saved(table_id)
        for _ in range(MOST_ATTEMPTS):
            table = self.opened(remembered) if remembered else self.get(table_id)
            unchecked, remembered = remembered, None
            visitors = table.head.visitors
            try:
                result = edit(table)
            except ParlourError:
                if unchecked is None or self.get(table_id).version == unchecked.version:
                    raise
                continue
            table.version += 1
            new_visitors = None if table.head.visitors == visitors else table.head.visitors
            self.saving.add(table_id)
            try:
                self.tables.save(stored := for_store(table), entries_for_store(table), new_visitors)
            except Outdated:
                continue
            finally:
                self.saving.discard(table_id)
            self.cache.note_saved(stored)
            self.saved(table, untold)
            return table, result
        raise TooMuch("The table is very busy. Try again.")

    def arrive(self, table: Table, visitor: str) -> Table:
        """Notes that a visitor has opened the table, if its clock was waiting for them."""
        if not any(table.head.seats[seat].awaited for seat in table.head.seats_of(visitor)):
            return table
        return self.change(table.id, lambda now: clocks.arrive(now.head, now.head.seats_of(visitor)))[0]

    def open_table(
        self,
        game: Game,
        seats: Sequence[Seat],
        host: str | None = None,
        hints: bool = False,
        clock: int | None = None,
        opener: str | None = None,
        host_token: str | None = None,
        playtest: Playtest | None = None,
    ) -> Table:
        """A new table, which starts as soon as it has no free seat. `opener` is the host unless it is given."""
        table = self.blank(game, seating.with_distinct_names(seats), host)
        table.head.hints, table.head.clock, table.head.host_token = hints, clock, host_token
        table.head.playtest = playtest
        seating.start_if_full(table, opener or host)
        return self.create(table)

    def open_record(self, record: Record, visitor: str, new_pictures: New | None = None) -> Table:
        """A table that is over, to replay a record at. `new_pictures` has the links that are not stored yet."""
        seats = [
            Seat(name=name, resigned=number in record.resigned) for number, name in enumerate(record.names)
        ]
        table = self.resumed(record, len(record.moves), seats, visitor)
        table.head.recorded_bots = record.bots
        if table.head.status != "over":
            table.end(record.winners(), record.why_unfinished())
        table.new_pictures = {**table.new_pictures, **(new_pictures or {})}
        return self.create(table)

    def play_on(self, record: Record, moves: int, seat: int, level: str, visitor: str) -> Table:
        """A new table against bots, from the point in a record after so many moves."""
        if record.workbench:
            raise NotAllowed("This is a workbench, not a game, so it cannot be played on against bots.")
        if not 0 <= seat < record.game.players or not 0 <= moves <= len(record.moves):
            raise BadInput("There is no such seat or move in this game.")
        seats = [self.bot_seat(number, level) for number in range(record.game.players)]
        seats[seat] = Seat(name=record.names[seat], visitor=visitor)
        table = self.resumed(record, moves, seating.with_distinct_names(seats), visitor)
        if table.head.status == "over":
            raise NotNow("The game is over at that point. Step back, then play on.")
        table.follow_orders()
        return self.create(table)

    def rematch(self, table_id: str, visitor: str | None = None) -> str:
        """The id of a table with the same people and settings. Everyone who asks gets the same one."""
        old = self.get(table_id)
        old.require_real_game()
        if old.head.status != "over":
            raise NotNow("Finish this game first.")
        if old.head.rematch and self.tables.get(old.head.rematch):
            return old.head.rematch
        kept = {"name", "bot", "visitor", "token", "deck", "orders"}
        seats = [Seat(**seat.model_dump(include=kept)) for seat in old.head.seats]
        new = self.open_table(
            old.game,
            seats,
            old.head.host,
            old.head.hints,
            old.head.clock,
            visitor,
            playtest=old.head.playtest,
        )

        def point_to_it(table: Table) -> None:
            if table.head.rematch == old.head.rematch:
                table.head.rematch = new.id

        chosen = self.change(table_id, point_to_it)[0].head.rematch or new.id
        if chosen != new.id:
            self.tables.delete(new.id)
        return chosen

    def blank(self, game: Game, seats: Sequence[Seat], host: str | None) -> Table:
        head = Head(
            game=game.id,
            options=game.options,
            seats=list(seats),
            seed=str(secret_seed()),
            rules_version=game.rules_version,
            host=host,
            address=sender.get(),
            played=False,
        )
        # Pictures that are bytes still are a game's own. Their links are alike each time, so tables share one pack.
        linker = Linker(secret=game.pack.digest)
        links = linker.linked(game.pack.pictures)
        pack = replace(game.pack, pictures=links) if linker.new else game.pack
        table = Table(new_id(), 0, head, pack.digest, self.cache, pack)
        table.new_pictures = linker.new
        return table

    def resumed(self, record: Record, moves: int, seats: list[Seat], visitor: str) -> Table:
        table = self.blank(record.game, seats, visitor)
        table.head.seed, table.head.rules_version = str(record.seed), record.rules_version
        table.head.workbench = record.workbench
        table.copy_play(record.opening, record.moves[:moves])
        return table

    def create(self, table: Table) -> Table:
        head = table.head
        require_room(head, self.limits, self.tables, list(self.thinking.values()))
        self.tables.create(
            for_store(table),
            table.game.pack,
            entries_for_store(table),
            head.visitors,
            table.new_pictures,
            head.playtest.pack if head.playtest else None,
        )
        self.saved(table)
        return table

    def saved(self, table: Table, untold: Observer | None = None) -> None:
        self.cache.remember(table.id, list(table.new.values()))
        table.new = {}
        for observer in self.observers:
            if observer != untold:
                observer(table)


def for_store(table: Table) -> StoredTable:
    head = table.head
    move_due = time() + BOT_LEASE_SECONDS if head.bot_to_act else head.deadline
    due_at = min(filter(None, (move_due, head.vote.deadline if head.vote else None)), default=None)
    return StoredTable(
        table.id,
        table.version,
        table.digest,
        head.model_dump_json(),
        head.status != "over" or head.trial is not None,  # A workbench can be undone from its end.
        due_at,
        address=head.address,
        played=head.played,
    )


def entries_for_store(table: Table) -> dict[int, dict[str, object]]:
    return {number: entry.to_json() for number, entry in table.new.items()}
