"""What to vary to mend each of a report's findings, from the smallest change up."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from parlour.core.balance import Cure
from parlour.lab import goals
from parlour.lab.finding import Finding
from parlour.lab.findings import findings
from parlour.lab.goals import Goal
from parlour.lab.knobs import CellKnob, Design, Knob, Settings
from parlour.lab.study import Study
from parlour.packs import CheckedPack

MOST_REMEDIES = 6
PIECES_A_SIDE, STEPS_A_PIECE = 3, 3
OWN_SHARE = 0.8
"""The share of a piece's plays that a side must make, for the piece to count as its own."""


@dataclass(frozen=True)
class Remedy:
    """Each of `rungs` is a larger change than the last. They move the goal's one figure up if it `raises` it.

    One that `waits` may not be needed once the others have worked.
    """

    finding: str
    goal: Goal
    rungs: list[Settings]
    raises: bool = False
    waits: bool = False


class Prescriber:
    """No two of its remedies change one piece."""

    def __init__(self, design: Design, study: Study) -> None:
        self.design, self.study = design, study
        self.taken: set[str] = set()

    @cached_property
    def checked(self) -> CheckedPack:
        return self.design.pack_format.review(self.design.raw)

    def knob(self, piece: str, cure: Cure) -> Knob | None:
        """Its first value is the present one."""
        balance = self.study.balance
        if balance is None or piece in self.taken or (lever := balance.lever(piece, cure)) is None:
            return None
        for row in self.checked.tables[lever.table]:
            if all(row.values.get(column, value) == value for column, value in lever.row.items()):
                self.taken.add(piece)
                now = self.design.pack_format.page(self.design.raw, lever.table).cell(
                    row.number, lever.column
                )
                name = f"{lever.table}/{piece}/{lever.column}"
                return CellKnob(name, now, (now, *lever.values), True, lever.table, row.number, lever.column)
        return None

    def for_piece(self, finding: Finding, piece: str, cure: Cure, goal: Goal) -> Remedy | None:
        if (knob := self.knob(piece, cure)) is None:
            return None
        rungs: list[Settings] = [{knob: value} for value in knob.values[1:]]
        return Remedy(finding.headline, goal, rungs, raises=cure in (Cure.STRONGER, Cure.EASIER))

    def for_finding(self, finding: Finding) -> Remedy | None:
        piece = finding.subject
        if finding.kind == "pieces" and self.study.effects:
            is_strong = any(each.name == piece and each.value > 0 for each in self.study.effects.all())
            return self.for_piece(
                finding, piece, Cure.WEAKER if is_strong else Cure.STRONGER, goals.piece(piece)
            )
        if finding.kind == "overpriced":
            return self.for_piece(finding, piece, Cure.EASIER, goals.value(piece))
        if finding.kind == "dead" and self.study.evidence and self.study.evidence.usage.of(piece).lacks():
            return self.for_piece(finding, piece, Cure.EASIER, goals.played(piece))
        if finding.kind == "loops":
            tries = (
                self.for_piece(finding, each, Cure.LIMITED, goals.no_loop(each)) for each in finding.pieces
            )
            return next(filter(None, tries), None)
        return None

    def for_side(self, side: str) -> Remedy:
        """Weakens the pieces that are the side's own and that it plays most, a step each in turn."""
        assert self.study.evidence is not None
        plays = self.study.evidence.usage.plays_by_side
        own = [
            piece
            for piece, count in sorted(plays[side].items(), key=lambda item: (-item[1], item[0]))
            if count >= OWN_SHARE * sum(each[piece] for each in plays.values())
        ]
        helpful = {each.name: each.value for each in (self.study.effects.all() if self.study.effects else [])}
        own.sort(key=lambda piece: -max(helpful.get(piece, 0.0), 0.0) * plays[side][piece])
        knobs: list[Knob] = []
        for piece in own:
            if len(knobs) < PIECES_A_SIDE and piece in helpful and (knob := self.knob(piece, Cure.WEAKER)):
                knobs.append(knob)
        rungs: list[Settings] = []
        for step in range(1, STEPS_A_PIECE + 1):
            for knob in (each for each in knobs if step < len(each.values)):
                rungs.append({**(rungs[-1] if rungs else {}), knob: knob.values[step]})
        return Remedy("The sides do not win equally often.", goals.even_side(side), rungs, waits=True)

    def remedies(self) -> Iterator[Remedy]:
        found, count = findings(self.study), 0
        for finding in found:
            if count < MOST_REMEDIES and (remedy := self.for_finding(finding)):
                count += 1
                yield remedy
        if any(finding.kind == "sides" for finding in found):
            yield from map(self.for_side, sorted(self.study.tally.sides))


def knobs_of(remedies: list[Remedy]) -> list[Knob]:
    return list(dict.fromkeys(knob for remedy in remedies for rung in remedy.rungs for knob in rung))
