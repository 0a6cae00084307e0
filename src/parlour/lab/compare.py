"""Two versions of a game, played on the same seeds so that most of the luck cancels."""

import math
from collections import defaultdict
from dataclasses import dataclass

from parlour.core import Json
from parlour.lab.intervals import Z95, Contrast, Estimate, z_allowing_for
from parlour.lab.pages import render
from parlour.lab.runners import Runner
from parlour.lab.simulate import ORDINALS, Match, Result, grouped

LENGTH = "mean turns a player"
FEWEST_PAIRS = 30
"""With fewer, no difference is called clear."""


def measures(result: Result) -> dict[str, float]:
    """What one game adds to each figure that it bears on."""
    players = len(result.bots)
    found = {
        LENGTH: result.summary.turns / players,
        "drawn": float(result.finished and not result.winners),
        "unfinished": float(not result.finished),
    }
    found |= {f"seat {seat + 1} wins": result.share(seat) for seat in range(players)}
    found |= {
        f"going {ORDINALS[place]} wins": result.share(seat) for place, seat in enumerate(result.turn_order())
    }
    if len(bots := grouped(result.bots)) > 1:
        found |= {f"{name} bot wins": result.share(*seats) for name, seats in bots.items()}
    return found | {
        f"side {side} wins": result.share(*seats) for side, seats in result.seats_by_side().items()
    }


@dataclass(frozen=True)
class Pairing:
    a: Match
    b: Match

    def __call__(self, number: int) -> tuple[Result, Result]:
        return self.a.play(number), self.b.play(number)


@dataclass(frozen=True)
class Difference:
    """A figure in each version, and B's less A's. It is `clear` if it stands after allowing for all the figures."""

    name: str
    a: float | None
    b: float | None
    change: Estimate | None
    clear: bool = False

    def cells(self) -> list[str]:
        """A, B, the difference and its interval, in words."""
        style, change = ".2f" if self.name == LENGTH else ".1%", self.change
        cells = ["-" if value is None else format(value, style) for value in (self.a, self.b)]
        if change is None:
            return [*cells, "", ""]
        return [*cells, f"{change.value:+{style}}", f"{change.low:+{style}} to {change.high:+{style}}"]

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "a": None if self.a is None else round(self.a, 6),
            "b": None if self.b is None else round(self.b, 6),
            "difference": self.change and round(self.change.value, 6),
            "interval": self.change and self.change.interval,
            "clear": self.clear,
        }


class Comparison:
    def __init__(self, a: Match, b: Match) -> None:
        self.pairing = Pairing(a, b)
        self.games = 0
        self.contrasts: defaultdict[str, Contrast] = defaultdict(Contrast)

    def run(self, runner: Runner, games: int) -> None:
        for pair in runner.run(self.pairing, games):
            self.add(*pair)

    def add(self, first: Result, second: Result) -> None:
        self.games += 1
        a, b = measures(first), measures(second)
        for name in a | b:
            self.contrasts[name].add((a.get(name, 0), name in a, b.get(name, 0), name in b))

    def difference(self, name: str) -> Difference:
        contrast = self.contrasts[name]
        total_a, count_a, total_b, count_b = contrast.sums
        a, b = (total_a / count_a if count_a else None), (total_b / count_b if count_b else None)
        if a is None or b is None:
            return Difference(name, a, b, None)
        # However alike the pairs have been, the next might differ: allow for one that does.
        error = math.sqrt(contrast.variance() + 1 / (count_a * count_b))
        sure = Estimate.around(b - a, z_allowing_for(len(self.contrasts)) * error)
        clear = min(count_a, count_b) >= FEWEST_PAIRS and sure.clear_of(0) != 0
        return Difference(name, a, b, Estimate.around(b - a, Z95 * error), clear)

    def differences(self) -> list[Difference]:
        names = list(self.contrasts)
        sides = sorted(name for name in names if name.startswith("side "))
        return [self.difference(name) for name in [*(name for name in names if name not in sides), *sides]]

    def headline(self) -> str:
        clear = [each.name for each in self.differences() if each.clear]
        return f"They differ in: {', '.join(clear)}." if clear else "No difference stands out from luck."

    def to_html(self, titles: tuple[str, str], planned: int) -> str:
        match = self.pairing.b
        return render(
            "compare.html",
            comparison=self,
            titles=titles,
            planned=planned,
            match=match,
            game=match.game,
            pack_title="",
        )

    def to_json(self) -> Json:
        match = self.pairing.a
        figures = [difference.to_json() for difference in self.differences()]
        return {"game": match.game.id, "seed": str(match.seed), "games": self.games, "figures": figures}
