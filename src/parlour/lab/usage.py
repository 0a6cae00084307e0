"""For each card: how often it is played when held, on which turn, and what it was short of."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from parlour.core import Json
from parlour.core.english import listed
from parlour.core.watching import PASSED_OVER, Holding
from parlour.lab.intervals import Z95, Estimate, median, wilson
from parlour.lab.witness import Seen

FEWEST_HELD = 30
"""A card that the games' seats held less often takes its figures from the trials, if they had it more often."""
NOTABLE_LACK = 0.2


@dataclass
class Use:
    """`held` counts the seats that played it or ended a turn with it, and `turns_kept` those turns."""

    name: str
    in_trials: bool
    held: int = 0
    turns_played: Counter[int] = field(default_factory=Counter)
    turns_kept: int = 0
    short_of: Counter[str] = field(default_factory=Counter)

    def add(self, holding: Holding) -> None:
        self.held += 1
        if holding.played:
            self.turns_played[holding.played] += 1
        self.turns_kept += holding.turns_kept
        self.short_of.update(holding.short_of)

    @property
    def played(self) -> int:
        return self.turns_played.total()

    def rate(self, z: float = Z95) -> Estimate:
        return wilson(self.played, self.held, z)

    @property
    def median_turn(self) -> int | None:
        return round(median(self.turns_played).value) if self.played else None

    @property
    def passed_over(self) -> float:
        """The share of the turns that ended with it in hand, in which it could have been played."""
        return self.short_of[PASSED_OVER] / max(self.turns_kept, 1)

    def lacks(self) -> dict[str, float]:
        """The share of those turns in which it was short of each thing, the commonest first."""
        ranked = sorted(self.short_of.items(), key=lambda item: (-item[1], item[0]))
        return {lack: count / self.turns_kept for lack, count in ranked if lack != PASSED_OVER}

    def lacks_in_words(self) -> str:
        shares = [f"{lack} ({share:.0%})" for lack, share in self.lacks().items() if share >= NOTABLE_LACK]
        return listed(shares[:3], "")

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "source": "trials" if self.in_trials else "games",
            "held": self.held,
            "played": self.played,
            "play_rate": round(self.rate().value, 6),
            "interval": self.rate().interval,
            "median_turn": self.median_turn,
            "short_of": {lack: round(share, 6) for lack, share in self.lacks().items()},
            "passed_over": round(self.passed_over, 6),
        }


class Usage:
    """Running totals, with the trials apart from the games."""

    def __init__(self) -> None:
        self.uses: dict[tuple[str, bool], Use] = {}
        self.plays_by_side: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, seen: Seen) -> None:
        for notes in seen.seats:
            for name, holding in notes.holdings.items():
                if (name, seen.is_trial) not in self.uses:
                    self.uses[name, seen.is_trial] = Use(name, seen.is_trial)
                self.uses[name, seen.is_trial].add(holding)
        for side, notes in zip(() if seen.is_trial else seen.result.summary.sides, seen.seats, strict=False):
            self.plays_by_side[side].update(filter(notes.has_played, notes.holdings))

    def of(self, name: str) -> Use:
        games, trials = (self.uses.get((name, each)) or Use(name, each) for each in (False, True))
        return games if games.held >= min(FEWEST_HELD, trials.held) else trials

    def all(self) -> list[Use]:
        """The least played first."""
        uses = map(self.of, {name for name, _ in self.uses})
        return sorted(uses, key=lambda use: (use.rate().value, use.name))
