"""Games that show a finding. A run keeps only their actions, and a page makes records of those that it shows."""

import gzip
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from parlour.core import REFEREE, Game, Scene, State
from parlour.core.record import Record
from parlour.core.record_files import MOST_UNZIPPED_BYTES

MOST_MOVES = 2000
LONGEST_SIDE = 60
MOST_BYTES, MOST_PLAIN_BYTES = 12_000_000, 200_000_000
"""Of the records in one page, compressed and not. Later games are only told in words."""


def seat_names(sides: Sequence[str], players: int) -> list[str]:
    if not sides:
        return [f"Seat {seat + 1}" for seat in range(players)]
    return [f"{side[:LONGEST_SIDE]} (seat {seat + 1})" for seat, side in enumerate(sides)]


def staged(state: State, seed: int, names: Sequence[str]) -> Record:
    """A record that begins at a position which no deal gives."""
    game: Game = state.game
    return Record(
        game, seed, list(names), [Scene([], state.clone(), False)], rules_version=game.rules_version
    )


@dataclass(frozen=True)
class Example:
    """`title` tells it from the run's other games, and `begin` gives its record before the first move."""

    title: str
    outcome: str
    begin: Callable[[], Record]
    actions: Sequence[int]

    def record(self, most_moves: int | None = None) -> Record:
        record = self.begin()
        for action in self.actions[:most_moves]:
            record.play(action)
        return record


@dataclass(frozen=True)
class Shown:
    """A game in a page. `file` is its compressed record, or empty if there was no room for it."""

    number: int
    title: str
    outcome: str
    log: list[str]
    file: bytes
    is_cut: bool


class Showcase:
    """The games of one page, each once."""

    def __init__(self) -> None:
        self.games: dict[str, Shown] = {}
        self.plain_bytes = 0

    def show(self, example: Example) -> Shown:
        if example.title not in self.games:
            record = example.record(MOST_MOVES)
            words = record.game.presenter()
            events = (event for scene in record.scenes() for event in scene.shown_to(REFEREE))
            log = [line for event in events if (line := words.narrate(event, record.names))]
            is_cut = len(example.actions) > MOST_MOVES
            self.games[example.title] = Shown(
                len(self.games) + 1, example.title, example.outcome, log, self.file_of(record), is_cut
            )
        return self.games[example.title]

    def file_of(self, record: Record) -> bytes:
        zipped = sum(len(each.file) for each in self.games.values())
        if zipped > MOST_BYTES or self.plain_bytes > MOST_PLAIN_BYTES:
            return b""
        plain = json.dumps(record.to_json(), separators=(",", ":")).encode()
        self.plain_bytes += len(plain)
        return gzip.compress(plain, compresslevel=6, mtime=0) if len(plain) <= MOST_UNZIPPED_BYTES else b""
