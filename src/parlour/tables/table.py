"""One table, as it stood when it was read, and the moves that are made on it before it is saved."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from parlour.core import Game, Pack, Scene, State
from parlour.core.options import settle
from parlour.core.record import Move, Record, winners_without
from parlour.store.pictures import New
from parlour.tables import clocks
from parlour.tables.cache import TableCache
from parlour.tables.entry import Author, Entry
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import Head


class Table:
    def __init__(
        self, id: str, version: int, head: Head, digest: str, cache: TableCache, pack: Pack | None = None
    ):
        self.id = id
        self.version = version
        self.head = head
        self.digest = digest
        self.cache = cache
        self.pack = pack  # Given only while the table is new, and its pack not yet stored.
        self.new_pictures: New = {}  # Those of that pack which came as bytes.
        self.new: dict[int, Entry] = {}
        self.stored_head: str | None = None
        """The head's JSON as it was read, by which an observer tells what has changed. A new table has none."""
        self._game: Game | None = None

    # Looking.

    @property
    def game(self) -> Game:
        if self._game is None or self.head.status == "lobby":  # In the lobby, decks are still being chosen.
            self._game = self.cache.game(self.head, self.digest, self.pack)
        return self._game

    @property
    def state(self) -> State:
        return self.entry(self.head.tip).state

    def entry(self, number: int) -> Entry:
        return self.new.get(number) or self.cache.entry(self.id, number, self.game)

    def latest_for(self, seat: int | None) -> int:
        """The last entry that this viewer may know of: an unfinished move is its maker's own."""
        return self.head.tip if seat is not None and seat == self.head.to_act else self.head.settled

    def back_from(self, number: int) -> Iterator[Entry]:
        """The line of play that led to an entry, from that entry back to the deal."""
        entry = self.entry(number)
        yield entry
        while entry.follows is not None:
            entry = self.entry(entry.follows)
            yield entry

    def require_over(self) -> None:
        if self.head.status != "over" and not self.head.workbench:
            raise NotNow("A record holds every secret, so there is none until the game is over.")

    def require_real_game(self) -> None:
        if self.head.workbench:
            raise NotAllowed("This is a workbench, not a game, so that cannot be done here.")

    def record(self) -> Record:
        self.require_over()
        opening, *entries = reversed(list(self.back_from(self.head.settled)))
        head, moves, people = self.head, [], set()
        for entry in entries:
            if entry.author is Author.PERSON:
                people.add(entry.seat)
            # Tables that were stored before there was COVER have BOT for a covering bot too.
            covered = entry.author is Author.COVER or (entry.author is Author.BOT and entry.seat in people)
            if entry.seat is not None:
                moves.append(Move(entry.seat, entry.action, entry.scenes, covered))
        seed, version = int(head.seed), head.rules_version
        is_replay = any(seat.is_free for seat in head.seats)
        bots = head.recorded_bots if is_replay else [seat.bot for seat in head.seats]
        return Record(
            self.game, seed, head.names, opening.scenes, moves, version, head.resigned, head.workbench, bots
        )

    # Playing.

    def start(self) -> None:
        self.add(Author.DEALER, None, "", self.game.opening(int(self.head.seed)))
        self.follow_orders()

    def copy_play(self, opening: list[Scene], moves: Sequence[Move]) -> None:
        """Starts from the scenes of another game, without running its rules."""
        self._game = self.game
        self.add(Author.DEALER, None, "", opening)
        for move in moves:
            self.add(Author.COVER if move.covered else Author.BOT, move.seat, move.action, move.scenes)

    def answer(self, seat: int, prompt: str, texts: Sequence[str]) -> None:
        """A person's answer to a prompt: one action, or several parts of one move."""
        asked = self.head.prompt_for(seat)
        if asked is None and self.head.status == "playing":
            raise NotNow("It is not your move.")
        if prompt != asked:
            raise NotNow("That question has been answered already.")
        for place, text in enumerate(texts):
            if place > 0 and not (self.head.to_act == seat and self.state.mid_move()):
                raise NotNow("The move was over before all of its parts were made.")
            self.play(self.state.parse(text), Author.PERSON)
        head = self.head
        head.played = True
        if head.vote is not None and (head.vote.kind, head.vote.seat) == ("cover", seat):
            head.vote, head.notice = None, f"{head.names[seat]} is here."
        clocks.arrive(head, [seat])
        self.follow_orders()

    def play_for_bot(self, action: int) -> None:
        is_own_seat = self.head.seats[self.state.to_act()].bot is not None
        self.play(action, Author.BOT if is_own_seat else Author.COVER)

    def play(self, action: int, author: Author) -> None:
        state = self.state.clone()
        seat, text = state.to_act(), state.describe(action)
        self.add(author, seat, text, state.step(action))
        head = self.head
        head.unattended = 0 if author is Author.PERSON else head.unattended + 1
        if head.status == "playing" and head.unattended >= self.game.decision_limit:
            self.end([], "The bots could not finish this game.")

    def require_playing(self, seat: int) -> None:
        if self.head.status != "playing":
            raise NotNow("The game is not being played just now.")
        if self.head.seats[seat].resigned:
            raise NotAllowed("You have resigned from this game.")

    def set_orders(self, seat: int, orders: Mapping[str, object]) -> None:
        self.require_playing(seat)
        chosen = settle(self.game.presenter().orders, orders)
        self.head.seats[seat].orders |= {name: chosen[name] for name in orders}
        self.follow_orders()

    def follow_orders(self) -> None:
        """Makes the choices that people need not be asked about."""
        head, presenter = self.head, self.game.presenter()
        bench_type = self.game.workbench_type if head.trial else None
        while (seat := head.person_to_act) is not None:
            if bench_type and bench_type(self.game).waits_at(self.state):
                return
            orders = {order.name: order.default for order in presenter.orders} | head.seats[seat].orders
            action = presenter.automatic(self.state, orders, head.among_people)
            if action is None:
                return
            self.play(action, Author.ORDERS)

    def add(self, author: Author, seat: int | None, action: str, scenes: list[Scene]) -> None:
        follows = None if author is Author.DEALER else self.head.tip
        entry = self.new[self.head.entries] = Entry(self.head.entries, follows, author, seat, action, scenes)
        self.head.entries += 1
        self.move_to(entry)

    def go_back_to(self, number: int) -> None:
        self.new[self.head.entries] = Entry(self.head.entries, number, Author.UNDO)
        self.head.entries += 1
        self.head.winners, self.head.cut_short = [], ""  # A workbench can go back from its end.
        self.move_to(self.entry(number))

    def move_to(self, entry: Entry) -> None:
        head = self.head
        settled = next(each for each in self.back_from(entry.number) if not each.is_draft)
        before = -1 if head.status == "lobby" else head.settled
        head.status, head.tip, head.settled = "playing", entry.number, settled.number
        head.turn = self.game.summary(settled.state).turns
        if entry.state.is_over():
            self.end(winners_without(entry.state, head.resigned))
            return
        head.to_act = entry.state.to_act()
        head.seats[head.to_act].prompts += 1
        if settled.number != before:
            self.note_new_move(entry, before)

    def note_new_move(self, entry: Entry, settled_before: int) -> None:
        """Everyone can now see that play has moved on, or gone back."""
        head = self.head
        if entry.author is Author.PERSON:
            head.notice = ""
            if not self.game.has_secrets:
                head.device_news = {}
        if head.vote is not None and head.vote.kind == "undo":
            head.drop_vote("has lapsed, as play has moved on")
        if head.clock:
            unseen = takewhile(lambda each: each.number > settled_before, self.back_from(head.settled))
            clocks.allow_for_scenes(head, self.game.presenter(), list(unseen)[::-1])
            clocks.start(head)

    def end(self, winners: list[int], cut_short: str = "") -> None:
        head = self.head
        head.status, head.winners, head.cut_short = "over", winners, cut_short
        head.to_act = head.deadline = head.vote = None
