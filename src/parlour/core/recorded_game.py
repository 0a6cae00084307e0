"""A record as a researcher reads it: its moves, and each state as any seat saw it."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from parlour.core.contract import Json, State
from parlour.core.errors import BadInput
from parlour.core.record import Record


@dataclass(frozen=True)
class RecordedMove:
    """One decision. It is `covered` if a bot made it in a person's seat."""

    seat: int
    text: str
    covered: bool


class RecordedGame:
    """A game, finished or not. State `n` is the one before move `n`, so there is one more state than moves."""

    def __init__(self, record: Record) -> None:
        self.game, self.names, self.workbench = record.game, record.names, record.workbench
        self.winners = record.winners()
        self.moves = [RecordedMove(move.seat, move.action, move.covered) for move in record.moves]
        self._scenes = [record.opening, *(move.scenes for move in record.moves)]

    def state(self, number: int) -> State:
        """A copy that holds every secret, and can be played on. -1 is the last."""
        return self._stored(number).clone()

    def view(self, number: int, seat: int | None) -> Json:
        """What the seat knew then, or with None a spectator."""
        return self._stored(number).view(seat)

    def action(self, number: int) -> int:
        """A move as one of the game's action numbers."""
        if not -len(self.moves) <= number < len(self.moves):
            raise BadInput(f"There is no move {number}: this game has {len(self.moves)}, counted from 0.")
        number %= len(self.moves)
        return self._stored(number).parse(self.moves[number].text)

    def _stored(self, number: int) -> State:
        if not -len(self._scenes) <= number < len(self._scenes):
            raise BadInput(f"There is no state {number}: this game's run from 0 to {len(self.moves)}.")
        return self._scenes[number][-1].state


def read_record(path: str | PathLike[str]) -> RecordedGame:
    """The game in a record file, from a table, the terminal or the lab."""
    return RecordedGame(Record.read(Path(path)))
