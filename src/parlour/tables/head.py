"""All that there is to know of a table, apart from its entries. It is stored as JSON, so a new field needs
a default."""

import hashlib
import unicodedata
from typing import Any, Literal

from pydantic import BaseModel

from parlour.core import BadInput
from parlour.core.english import listed

LONGEST_NAME = 24
COVERING_BOT = "medium"


def hashed(token: str) -> str:
    """How a token or cookie is stored. They are long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def one_line(text: str, longest: int, what: str) -> str:
    """A person's words, without control characters or stray spaces."""
    shown = "".join(char for char in text if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs"))
    line = " ".join(shown.split())
    if not line:
        raise BadInput(f"{what} cannot be empty.")
    if len(line) > longest:
        raise BadInput(f"{what} can have {longest} characters at most, and this has {len(line)}.")
    return line


class Seat(BaseModel):
    """A bot's, a person's, or free. `visitor`, `token` and `link` are hashes of the ways to hold it."""

    name: str = ""
    bot: str | None = None
    visitor: str | None = None
    token: str | None = None
    link: str | None = None
    deck: Any = None
    orders: dict[str, Any] = {}
    covered: bool = False
    resigned: bool = False
    prompts: int = 0
    awaited: bool = False
    """Whether the game has started, with a clock, and this person has yet to open it."""
    watching_until: float = 0.0
    """When this person's page will have shown the moves so far. It is kept only where there is a clock."""

    @property
    def is_free(self) -> bool:
        return not (self.bot or self.visitor or self.token)

    @property
    def is_person(self) -> bool:
        """Whether a person is in the game here, even if a bot covers for them."""
        return not (self.bot or self.is_free or self.resigned)

    @property
    def played_by(self) -> str | None:
        """The bot that makes this seat's moves just now, if any."""
        return self.bot or (COVERING_BOT if self.covered or self.resigned else None)


class Vote(BaseModel):
    """A request to undo `seat`'s last move, or to have a bot cover for it.

    A person who is about to be covered for has until `deadline` to say that they are there.
    """

    kind: Literal["undo", "cover"]
    seat: int
    waiting_for: list[int]
    deadline: float | None = None


class Playtest(BaseModel):
    """The saved pack whose designers will see the game once it is over, with its name at the time."""

    pack: str
    name: str
    version: int


class Trial(BaseModel):
    """What a workbench was opened for, and where from: the address of an `editor`, or else of a `gallery`."""

    piece: str
    left_out: int = 0
    """How many rows of the pack could not be used."""
    editor: str = ""
    gallery: str = ""
    typed: dict[str, str] = {}
    """The editor's fields, which may not have been saved."""
    has_new_picture: bool = False

    def way_back(self, table_id: str) -> str:
        return f"{self.editor}/tried/{table_id}" if self.editor else self.gallery


class Head(BaseModel):
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    seed: str
    rules_version: int
    host: str | None = None
    host_token: str | None = None
    """The hash of the token with which a program may delete the table."""
    address: str = ""
    """The hashed address that opened the table, and whose share it counts towards."""
    played: bool = True
    """Whether a person has ever moved here."""
    hints: bool = False
    clock: int | None = None
    """Seconds for each move."""
    playtest: Playtest | None = None
    recorded_bots: list[str | None] | None = None
    """Who played, by the record that this table replays. Its own seats are free."""
    workbench: bool = False
    """Whether this is a designer's trial of a card, or the replay of one. It counts in no statistics."""
    trial: Trial | None = None
    """Only a table that was opened as a workbench has one. It lets the host rearrange the table."""

    status: Literal["lobby", "playing", "over"] = "lobby"
    entries: int = 0
    tip: int = 0
    """The entry that holds the present state."""
    settled: int = 0
    """The latest that all may know of. Those after it are parts of an unfinished move."""
    turn: int = 0
    to_act: int | None = None
    deadline: float | None = None
    unattended: int = 0
    """How many decisions have been made since a person last made one."""
    winners: list[int] = []
    cut_short: str = ""
    """Why the table ended before its game did."""
    vote: Vote | None = None
    notice: str = ""
    """What came of the last request or clock, until a person next moves."""
    device_news: dict[str, str] = {}
    """For each visitor whose device has gained or lost a seat, what it has yet to be told."""
    rematch: str | None = None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def names_of(self, seats: list[int]) -> str:
        return listed([self.seats[seat].name for seat in seats])

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def resigned(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.resigned]

    @property
    def among_people(self) -> bool:
        return len(self.people) > 1 and not self.workbench

    @property
    def allows_hints(self) -> bool:
        return (self.hints or not self.among_people) and not self.workbench

    @property
    def bot_to_act(self) -> str | None:
        return None if self.to_act is None or self.paused else self.seats[self.to_act].played_by

    @property
    def person_to_act(self) -> int | None:
        return None if self.to_act is None or self.seats[self.to_act].played_by else self.to_act

    @property
    def paused(self) -> bool:
        """Whether every person has stepped away. No bot moves until one of them is back."""
        return self.status == "playing" and bool(self.people) and not self.attended

    @property
    def attended(self) -> bool:
        """Whether any person is playing, and so may be waiting for a bot."""
        return any(not self.seats[seat].covered for seat in self.people)

    @property
    def visitors(self) -> set[str]:
        return {visitor for visitor in (self.host, *(seat.visitor for seat in self.seats)) if visitor}

    def seats_of(self, visitor: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.visitor == visitor]

    def beside(self, seat: int) -> list[int]:
        """The seats on the same device as this one, itself included."""
        visitor = self.seats[seat].visitor
        return self.seats_of(visitor) if visitor else [seat]

    def drop_vote(self, why: str) -> None:
        """Ends the open request, and adds the reason to the notice."""
        if self.vote is not None:
            name = self.seats[self.vote.seat].name
            what = f"to undo {name}'s move" if self.vote.kind == "undo" else f"for a bot in {name}'s seat"
            self.vote, self.notice = None, f"{self.notice} The request {what} {why}.".strip()

    def prompt_for(self, seat: int | None) -> str | None:
        """The id of the question that this seat must answer. It counts that seat's own questions only."""
        if seat is None or seat != self.person_to_act:
            return None
        return f"{seat}-{self.seats[seat].prompts}"
