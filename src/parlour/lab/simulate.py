"""Playing many games between bots, and counting who wins."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from parlour.bots import bot
from parlour.core import BadInput, Game, Json, Summary
from parlour.lab.intervals import wilson


@dataclass(frozen=True)
class Result:
    bots: tuple[str, ...]
    finished: bool
    winners: tuple[int, ...]
    summary: Summary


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
        return cls(game, tuple(bots) * (game.players // len(bots)), seed, simulations)

    def seed_for(self, *purpose: object) -> int:
        digest = hashlib.blake2b(repr((self.seed, *purpose)).encode(), digest_size=7).digest()
        return int.from_bytes(digest, "little")

    def play(self, number: int) -> Result:
        """The bots move on one seat with each game."""
        game = self.game.for_match(number)
        names = tuple(self.bots[(seat - number) % game.players] for seat in range(game.players))
        players = [
            bot(name, self.seed_for(number, seat), self.simulations) for seat, name in enumerate(names)
        ]
        state = game.start(self.seed_for(number))
        for _ in range(game.decision_limit):
            if state.is_over():
                break
            state.apply(players[state.to_act()].choose(state))
        return Result(names, state.is_over(), tuple(state.winners()), game.summary(state))

    def results(self, games: int) -> Iterator[Result]:
        return map(self.play, range(games))


@dataclass
class Tally:
    """Wins by seat and by bot. A shared win is split; a draw or an unfinished game is nobody's."""

    match: Match
    games: int = 0
    unfinished: int = 0
    draws: int = 0
    wins: dict[int | str, Fraction] = field(default_factory=dict)
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.games += 1
        self.unfinished += not result.finished
        self.draws += result.finished and not result.winners
        self.lengths[result.summary.turns] += 1
        for seat in result.winners:
            for winner in (seat, result.bots[seat]):
                self.wins[winner] = self.wins.get(winner, Fraction()) + Fraction(1, len(result.winners))

    def median_turns(self) -> float:
        """Turns a player in the median game."""
        passed = 0
        for turns, count in sorted(self.lengths.items()):
            passed += count
            if 2 * passed >= self.games:
                return round(turns / self.match.game.players, 2)
        return 0.0

    def figures(self, winner: int | str) -> Json:
        wins = float(self.wins.get(winner, 0))
        interval = [round(bound, 6) for bound in wilson(wins, self.games)]
        return {"wins": round(wins, 6), "win_rate": round(wins / max(self.games, 1), 6), "interval": interval}

    def to_json(self) -> Json:
        return {
            "game": self.match.game.id,
            "seed": str(self.match.seed),
            "games": self.games,
            "unfinished": self.unfinished,
            "draws": self.draws,
            "median_turns": self.median_turns(),
            "seats": [self.figures(seat) for seat in range(self.match.game.players)],
            "bots": {name: self.figures(name) for name in self.match.bots},
        }
