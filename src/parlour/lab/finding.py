"""One thing that a study shows beyond doubt."""

from dataclasses import dataclass

from parlour.core import Json
from parlour.lab.examples import Example
from parlour.lab.intervals import Estimate


@dataclass(frozen=True)
class Finding:
    """`kind` names its family, and `subject` what it is about. `games` show it, and it names `pieces`."""

    kind: str
    subject: str
    headline: str
    detail: str
    games: tuple[Example, ...] = ()
    pieces: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "subject": self.subject,
            "headline": self.headline,
            "detail": self.detail,
            "pieces": list(self.pieces),
            "games": [game.title for game in self.games],
        }


def span(rate: Estimate) -> str:
    return f"{rate.value:.1%} of games ({rate.low:.1%} to {rate.high:.1%})"
