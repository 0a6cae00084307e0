"""Playing many games between bots, and counting who wins."""

import hashlib
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from parlour.bots import bot
from parlour.core import BadInput, Game, Json, State, Summary
from parlour.core.watching import turn_of
from parlour.lab.intervals import Z95, Estimate, median, wilson

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


@dataclass(frozen=True)
class Result:
    bots: tuple[str, ...]
    finished: bool
    winners: tuple[int, ...]
    summary: Summary

    def share(self, *seats: int) -> float:
        """How much of the win these seats took. A draw or an unfinished game is nobody's."""
        return sum(seat in self.winners for seat in seats) / len(self.winners) if self.winners else 0.0

    def seats_by_side(self) -> dict[str, list[int]]:
        """Each deck's or nation's seats. None where all are of one side, as that shows nothing about it."""
        seats = grouped(self.summary.sides)
        return seats if len(seats) > 1 else {}

    def turn_of(self, seat: int) -> int:
        """How many turns the seat had begun by the end."""
        return turn_of(seat, self.summary.turns, self.summary.starter or 0, len(self.bots))

    def turn_order(self) -> list[int]:
        """The seats from the one that started, if the game says which did."""
        starter, players = self.summary.starter, len(self.bots)
        return [] if starter is None else [(starter + step) % players for step in range(players)]


def grouped(names: Sequence[str]) -> dict[str, list[int]]:
    return {name: [seat for seat, each in enumerate(names) if each == name] for name in names}


@dataclass(frozen=True)
class Match:
    """A run of games. Each is settled by the seed and its own number, so they can be played in any order."""

    game: Game
    bots: tuple[str, ...]
    seed: int = 0
    simulations: int | None = None

    @classmethod
    def between(
        cls, game: Game, bots: Sequence[str], seed: int = 0, simulations: int | None = None
    ) -> "Match":
        """One bot name fills every seat."""
        if len(bots) not in (1, game.players):
            raise BadInput(
                f"{len(bots)} bots were named for {game.players} seats. Name one, or one for each seat."
            )
        for name in bots:
            bot(name, simulations=simulations)
        if game.pack.pictures:  # The pack travels with the work, and bots do not look at it.
            game = type(game)(game.players, replace(game.pack, pictures={}), game.options)
        return cls(game, tuple(bots) * (game.players // len(bots)), seed, simulations)

    def seed_for(self, *purpose: object) -> int:
        digest = hashlib.blake2b(repr((self.seed, *purpose)).encode(), digest_size=7).digest()
        return int.from_bytes(digest, "little")

    def start(self, number: int) -> State:
        return self.game.for_match(number).start(self.seed_for(number))

    def play(self, number: int) -> Result:
        return self.play_on(self.start(number), number)

    def play_on(self, state: State, number: int, watch: Callable[[State, int], None] | None = None) -> Result:
        """Plays to the end or the game's limit. The bots move on one seat with each number."""
        game = state.game
        names = tuple(self.bots[(seat - number) % game.players] for seat in range(game.players))
        players = [
            bot(name, self.seed_for(number, seat), self.simulations) for seat, name in enumerate(names)
        ]
        for _ in range(game.decision_limit):
            if state.is_over():
                break
            action = players[state.to_act()].choose(state)
            if watch is not None:
                watch(state, action)
            state.apply(action)
        return Result(names, state.is_over(), tuple(state.winners()), game.summary(state))

    def results(self, games: int) -> Iterator[Result]:
        return map(self.play, range(games))


@dataclass
class WinRecord:
    """How a seat, bot or side did. `due` is the wins that it would have if all at the table were equal."""

    games: int = 0
    wins: float = 0.0
    due: float = 0.0

    def add(self, result: Result, seats: Sequence[int]) -> None:
        self.games += 1
        self.wins += result.share(*seats)
        self.due += len(seats) / len(result.bots) if result.winners else 0.0

    @property
    def fair_rate(self) -> float:
        return self.due / max(self.games, 1)

    def rate(self, z: float = Z95) -> Estimate:
        return wilson(self.wins, self.games, z)

    def to_json(self) -> Json:
        rate = self.rate()
        return {
            "games": self.games,
            "wins": round(self.wins, 6),
            "win_rate": round(rate.value, 6),
            "interval": rate.interval,
        }


class Tally:
    """Running totals. Added to in the order of the games' numbers, it is the same wherever they were played."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = self.unfinished = self.draws = 0
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        self.seats = [WinRecord() for _ in range(match.game.players)]
        self.turn_order: defaultdict[int, WinRecord] = defaultdict(WinRecord)
        self.bots = {name: WinRecord() for name in match.bots}
        self.sides: defaultdict[str, WinRecord] = defaultdict(WinRecord)
        self.matchups: defaultdict[tuple[str, str], WinRecord] = defaultdict(WinRecord)

    def add(self, result: Result) -> None:
        self.games += 1
        self.unfinished += not result.finished
        self.draws += result.finished and not result.winners
        self.lengths[result.summary.turns] += 1
        if result.winners:
            self.endings[result.summary.ending] += 1
        for seat, standing in enumerate(self.seats):
            standing.add(result, [seat])
        for place, seat in enumerate(result.turn_order()):
            self.turn_order[place].add(result, [seat])
        for name, seats in grouped(result.bots).items():
            self.bots[name].add(result, seats)
        sides = result.seats_by_side()
        for side, seats in sides.items():
            self.sides[side].add(result, seats)
        for side, rival in itertools.permutations(sides, 2):
            self.matchups[side, rival].add(result, sides[side])

    def median_turns(self) -> Estimate:
        """Turns a player in the median game."""
        return median(self.lengths, self.match.game.players)

    def to_json(self) -> Json:
        return {
            "game": self.match.game.id,
            "seed": str(self.match.seed),
            "games": self.games,
            "unfinished": self.unfinished,
            "draws": self.draws,
            "median_turns": round(self.median_turns().value, 2),
            "median_turns_interval": self.median_turns().interval,
            "endings": dict(sorted(self.endings.items())),
            "seats": [standing.to_json() for standing in self.seats],
            "turn_order": [standing.to_json() for standing in self.turn_order.values()],
            "bots": {name: standing.to_json() for name, standing in self.bots.items()},
            "sides": {side: self.sides[side].to_json() for side in sorted(self.sides)},
            "matchups": [
                {"side": side, "against": rival, **self.matchups[side, rival].to_json()}
                for side, rival in sorted(self.matchups)
            ],
        }
