"""A match with its trials: all that a balance report is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from parlour.core import Game
from parlour.core.balance import Loop, Loops
from parlour.core.english import listed
from parlour.core.record import Record
from parlour.lab.effects import Draw, Effects, Trials
from parlour.lab.evidence import Claim, Evidence
from parlour.lab.examples import Example, seat_names, staged
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match, Result, Tally
from parlour.lab.witness import Seen, witness


@dataclass(frozen=True)
class Schedule:
    """Spreads the trials among the games, so that a run cut short has some of each."""

    games: int
    trial_count: int
    trials: Trials
    is_watched: bool

    def __call__(self, number: int) -> tuple[Result | Seen, list[tuple[Seen, list[Draw]]]]:
        match = self.trials.match
        due = range(number * self.trial_count // self.games, (number + 1) * self.trial_count // self.games)
        trials = [self.trials.witness(each) for each in due]
        if self.is_watched:
            return witness(match, self.trials.balance, match.start(number), number), trials
        return match.play(number), trials


def loops_of(game: Game, _: int) -> Loops | None:
    balance = game.balance()
    return None if balance is None else balance.loops()


def find_loops(game: Game, runner: Runner) -> Loops | None:
    """None if the game can have none, or the run was stopped first."""
    return next(runner.results(partial(loops_of, game), 1), None)


def demonstration(loop: Loop) -> Example:
    names = seat_names((), loop.start.game.players)
    title = f"{listed(loop.cards)} going round"
    return Example(title, "on a staged table", partial(staged, loop.start, 0, names), loop.actions)


class Study:
    """Games as they are really played give the tally. Trials, being staged, count only towards the pieces' figures.

    A study that `explains` also watches its games, as one with trials does by default. In trials, one seat is
    handed one of the pieces in `focus`, which measures those more closely.
    """

    def __init__(
        self, match: Match, games: int, trials: int = 0, explains: bool = False, focus: Sequence[str] = ()
    ) -> None:
        self.match = match
        self.planned = games
        self.tally = Tally(match)
        explains = explains or trials > 0
        self.balance = balance = match.game.balance() if explains else None
        self.effects = Effects(balance) if balance and trials else None
        self.evidence = (
            Evidence(match.game.players, balance.short_game if balance else 0) if explains else None
        )
        self.schedule = Schedule(games, trials if self.effects else 0, Trials(match, tuple(focus)), explains)
        self.on_game: Callable[[Seen], None] = lambda _: None

    def run(self, runner: Runner) -> None:
        self.look_for_loops(runner)
        self.play(runner, self.schedule)

    def look_for_loops(self, runner: Runner) -> None:
        if self.evidence is not None:
            self.evidence.loops = find_loops(self.match.game, runner)

    def play(self, runner: Runner, schedule: Schedule) -> None:
        for game, trials in runner.run(schedule, schedule.games):
            if isinstance(game, Result):
                self.tally.add(game)
                continue
            assert self.evidence is not None
            self.tally.add(game.result)
            self.evidence.add_game(game)
            self.on_game(game)
            for seen, draws in trials:
                assert self.effects is not None
                self.effects.add(draws)
                self.evidence.add_trial(seen, draws)

    @property
    def cut_short(self) -> bool:
        return self.tally.games < self.planned

    def examples(self, claim: Claim) -> tuple[Example, ...]:
        return tuple(map(self.example, self.evidence.showing(claim))) if self.evidence else ()

    def example(self, seen: Seen) -> Example:
        match, number, result = self.match, seen.number, seen.result
        names = seat_names(result.summary.sides, match.game.players)

        def begin() -> Record:
            if seen.is_trial:
                return staged(self.schedule.trials.start(number)[0], match.seed_for("trial", number), names)
            record = Record.begin(match.game.for_match(number), match.seed_for(number), names)
            record.bots = list(result.bots)
            return record

        outcome = "drawn" if result.finished else "unfinished"
        if result.winners:
            outcome = f"won by {names[result.winners[0]]} in turn {result.turn_of(result.winners[0])}"
        return Example(f"{'Trial' if seen.is_trial else 'Game'} {number + 1}", outcome, begin, seen.actions)
