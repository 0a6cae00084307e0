"""The report on people's games, from their records."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from markupsafe import Markup

from parlour.core import BadInput, Game, Json
from parlour.core.record import Record
from parlour.rendering.files import FOLDER
from parlour.rendering.templates import render
from parlour.studio.figures import GROUPS, Figures
from parlour.studio.outcomes import Outcome, Setting, outcome_of

UNFINISHED, WORKBENCH, REPEATED, VOID = "unfinished", "workbench", "repeated", "not played"
REASONS = {
    UNFINISHED: "unfinished",
    WORKBENCH: "of a workbench",
    REPEATED: "given twice",
    VOID: "given up before a move, or mostly played by a covering bot",
}


@dataclass
class Played:
    """The games on one pack. `game` has its usual options."""

    title: str
    game: Game
    games: list[Json] = field(default_factory=list)
    outcomes: dict[Setting, list[Outcome]] = field(default_factory=dict)

    def figures(self) -> list[Figures]:
        return [Figures(setting, games) for setting, games in self.outcomes.items()]


class PlaytestReport:
    """Versions, and packs that differ in more than their pictures, are reported apart."""

    def __init__(self, game: type[Game]) -> None:
        self.game = game
        self.by_digest: dict[str, Played] = {}
        self.seen: set[bytes] = set()
        self.left_out: list[tuple[Path, str]] = []
        self.guessed = 0
        """How many records did not say which seats were bots."""

    def add(self, path: Path) -> None:
        record = Record.read(path)
        if record.game.id != self.game.id:
            raise BadInput(f"{path}: this is a record of {record.game.id}, not {self.game.id}.")
        if record.workbench:
            self.left_out.append((path, WORKBENCH))
            return
        try:
            outcome = outcome_of(record)
        except (LookupError, TypeError, ValueError, ArithmeticError) as error:
            raise BadInput(f"{path}: this record is damaged: {error!r}.") from error
        game = record.game
        pack = replace(game.pack, pictures={})
        moves = repr((pack.digest, record.seed, [(move.seat, move.action) for move in record.moves]))
        fingerprint = hashlib.sha256(moves.encode()).digest()
        # A game that bots alone could not finish counts as that, as it does in the lab.
        is_over = outcome.result.finished or outcome.resigned or len(record.moves) >= game.decision_limit
        if (
            reason := REPEATED
            if fingerprint in self.seen
            else UNFINISHED
            if not is_over
            else VOID
            if outcome.void
            else ""
        ):
            self.left_out.append((path, reason))
            return
        self.seen.add(fingerprint)
        self.guessed += record.bots is None
        if pack.digest not in self.by_digest:
            self.by_digest[pack.digest] = Played(self.title_for(game), self.game(None, pack))
        played = self.by_digest[pack.digest]
        played.outcomes.setdefault(outcome.setting, []).append(outcome)
        if outcome.people:
            played.games.append(listing(path, record, outcome))

    def title_for(self, game: Game) -> str:
        is_ours = game.pack.digest == self.game().pack.digest
        title = (
            f"Version {game.pack.version}" if game.pack.version else "Our stand-ins" if is_ours else "A pack"
        )
        alike = sum(each.title.partition(" (")[0] == title for each in self.by_digest.values())
        return f"{title} ({alike + 1})" if alike else title

    @property
    def packs(self) -> list[Played]:
        return sorted(self.by_digest.values(), key=lambda played: played.game.pack.version)

    def notes(self) -> list[str]:
        counts = Counter(reason for _, reason in self.left_out)
        notes = [f"Left out, as {REASONS[reason]}: {count:,}." for reason, count in counts.items()]
        if self.guessed:
            notes.append(
                f"Records that do not say which seats were bots, so their names were gone by: {self.guessed:,}."
            )
        return notes

    def to_json(self) -> Json:
        packs = [
            {
                "title": played.title,
                "version": played.game.pack.version or None,
                "games": played.games,
                "tables": [figures.to_json() for figures in played.figures()],
            }
            for played in self.packs
        ]
        return {
            "game": self.game.id,
            "games": len(self.seen),
            "left_out": [{"file": str(path), "reason": reason} for path, reason in self.left_out],
            "packs": packs,
        }

    def to_html(self) -> str:
        styles = Markup((FOLDER / "static/studio/figures.css").read_text(encoding="utf-8"))
        return render(
            "studio/playtest-report.html", report=self, game=self.game, groups=GROUPS, styles=styles
        )


def listing(path: Path, record: Record, outcome: Outcome) -> Json:
    result = outcome.result
    return {
        "file": str(path),
        "names": record.names,
        "bots": [bot or None for bot in result.bots],
        "sides": list(result.summary.sides),
        "winners": list(result.winners),
        "turns": result.summary.turns,
        "ending": outcome.ending,
    }
