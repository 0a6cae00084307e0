"""What the playtest figures keep of one game, whether people or bots played it."""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass

from parlour.core import Game, IllegalAction, Json, State, Summary
from parlour.core.balance import Balance
from parlour.core.english import counted
from parlour.core.record import Record
from parlour.lab.simulate import Match, Result
from parlour.tables.head import COVERING_BOT
from parlour.tables.seating import BOT_NAMES

PERSON = ""
"""In place of a bot's name."""
BOT = "medium"
OLD_BOT_NAME = re.compile(rf"(?:{'|'.join(BOT_NAMES)})(?: \(\d\))?|Player \d \((?!you\))[^\d)][^)]*\)")


@dataclass(frozen=True)
class Setting:
    """A size of table and its options. Games are counted together only if they share one."""

    players: int
    options: str

    @classmethod
    def of(cls, game: Game) -> "Setting":
        chosen = {
            option.name: game.options[option.name]
            for option in game.declared_options
            if not option.secret and len(option.choices) > 1 and game.options[option.name] != option.default
        }
        return cls(game.players, json.dumps(chosen, sort_keys=True))

    def __str__(self) -> str:
        return f"{self.players} {self.options}"

    def in_words(self, usual: Game) -> str:
        """It names the options that differ from the usual game's, which its pack may have set."""
        chosen = {
            name: value
            for name, value in json.loads(self.options).items()
            if value != usual.options.get(name)
        }
        options = (
            f"{option.title}: {option.choices.get(chosen[option.name], chosen[option.name])}"
            for option in usual.declared_options
            if option.name in chosen
        )
        return " · ".join([counted(self.players, "player"), *options])

    def match(self, game: Game, bot: str = BOT, seed: int = 0) -> Match:
        """Bots at such a table, with that game's pack."""
        return Match.between(type(game)(self.players, game.pack, json.loads(self.options)), [bot], seed)


@dataclass(frozen=True)
class Outcome:
    """`result.bots` has `PERSON` for a seat whose person made most of its moves. `used` has each seat's pieces.

    A game is `void` if it says nothing of how people play: one resigned before moving, or bots played for them all.
    """

    setting: Setting
    result: Result
    used: tuple[tuple[str, ...], ...]
    resigned: bool = False
    void: bool = False

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.result.bots) if bot == PERSON]

    @property
    def ending(self) -> str:
        if not self.result.finished:
            return "resigned" if self.resigned else "unfinished"
        return self.result.summary.ending if self.result.winners else "drawn"

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Json) -> "Outcome":
        result = stored["result"]
        summary = Summary(**result["summary"] | {"sides": tuple(result["summary"]["sides"])})
        return cls(
            Setting(**stored["setting"]),
            Result(tuple(result["bots"]), result["finished"], tuple(result["winners"]), summary),
            tuple(map(tuple, stored["used"])),
            stored["resigned"],
            stored["void"],
        )


class Uses:
    """The pieces that each seat puts to use, in a game that can say so."""

    def __init__(self, players: int, balance: Balance | None) -> None:
        self.balance = balance
        self.pieces: list[set[str]] = [set() for _ in range(players)]

    def note(self, state: State, action: int) -> None:
        if self.balance is not None and (piece := self.balance.used_by(state, action)):
            self.pieces[state.to_act()].add(piece)

    def all(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(sorted(each)) for each in self.pieces)


def bots_in(record: Record) -> list[str | None]:
    """A record that does not say is judged by the names that Parlour gives to bots."""
    if record.bots is not None:
        return record.bots
    return ["unknown" if OLD_BOT_NAME.fullmatch(name) else None for name in record.names]


def outcome_of(record: Record) -> Outcome:
    game, state, seated = record.game, record.opening[-1].state, bots_in(record)
    uses = Uses(game.players, game.balance())
    made: Counter[tuple[int, bool]] = Counter()  # By seat, and whether a bot covered.
    for move in record.moves:
        legal = state.legal_actions()
        made[move.seat, move.covered] += len(legal) > 1  # A table makes a forced move unasked.
        with suppress(IllegalAction):  # A rule may have been fixed since.
            if not move.covered and (action := state.parse(move.action)) in legal:
                uses.note(state, action)
        state = move.scenes[-1].state

    def player(seat: int) -> str:
        stayed = seat in record.resigned or made[seat, False] >= made[seat, True]
        return seated[seat] or (PERSON if stayed else COVERING_BOT)

    players = tuple(map(player, range(game.players)))
    void = any(not made[seat, False] for seat in record.resigned) or (
        None in seated and PERSON not in players
    )
    result = Result(players, state.is_over(), tuple(record.winners()), game.summary(state))
    return Outcome(Setting.of(game), result, uses.all(), bool(record.resigned), void)


class OutOfTime(Exception):
    """The game was given up."""


@dataclass(frozen=True)
class BotGames:
    """A task for a runner. `deadline` is by the monotonic clock."""

    match: Match
    deadline: float = float("inf")

    def __call__(self, number: int) -> Outcome:
        match = self.match
        game = match.game.for_match(number)
        uses = Uses(game.players, game.balance())

        def watch(state: State, action: int) -> None:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            uses.note(state, action)

        result = match.play_on(game.start(match.seed_for(number)), number, watch)
        return Outcome(Setting.of(match.game), result, uses.all())
