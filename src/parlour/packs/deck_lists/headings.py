"""Telling a person's own headings from cards that the pack lacks, by the lines round them."""

import itertools
import re
from collections import Counter
from dataclasses import dataclass

from parlour.packs.deck_lists.lines import Form, Kind, Line
from parlour.packs.deck_lists.words import Part
from parlour.packs.names import Names, identity

MOST_GUESSES = 200
YEARS = range(1990, 2100)
SLIP = 82
"""How alike, out of 100, a heading can be to a card's name before it is taken for a misspelling."""


@dataclass(frozen=True)
class Below:
    """The run of cards under a line."""

    lines: int
    copies: int
    form: Form | None


class Outline:
    """A list's lines without its notes, and what stands above and below each."""

    def __init__(self, lines: list[Line], names: Names) -> None:
        self.lines = [line for line in lines if line.kind is not Kind.NOTE or line.written]
        self.names = names
        forms = Counter(line.form for line in self.lines if line.kind is Kind.CARD)
        self.usual_form = max(forms, key=lambda form: forms[form], default=Form.NONE)
        self.uncounted = forms[Form.NONE]
        # An unknown card that is written like the others still adds to its heading's number.
        self.adds = [
            line.part is None
            and (
                line.kind is Kind.CARD
                or (line.kind is Kind.UNKNOWN and line.form in (Form.FIRST, Form.TIMES))
            )
            for line in self.lines
        ]
        copies = (line.copies if adds else 0 for line, adds in zip(self.lines, self.adds, strict=True))
        self.before = list(itertools.accumulate(copies, initial=0))
        self.breaks = {self.before[-1]} | {self.before[at] for at, adds in enumerate(self.adds) if not adds}
        self.runs = [Below(0, 0, None)] * (len(self.lines) + 1)
        for at in reversed(range(len(self.lines))):
            line, after = self.lines[at], self.runs[at + 1]
            if self.adds[at]:
                rest = after if self.adds[at + 1 : at + 2] == [True] else Below(0, 0, None)
                self.runs[at] = Below(rest.lines + 1, rest.copies + line.copies, line.form)
            elif line.kind in (Kind.BLANK, Kind.NOTE):
                self.runs[at] = after

    def below(self, at: int) -> Below:
        return self.runs[at + 1]

    def opens(self, at: int) -> bool:
        """Whether a line is the first of a block."""
        return at == 0 or self.lines[at - 1].kind in (Kind.BLANK, Kind.NOTE, Kind.TOTAL)

    def adds_up(self, at: int) -> bool:
        """Whether a line's number is the sum of the cards from there to some gap or heading."""
        count = self.lines[at].count
        start = self.before[at + 1]
        return bool(count) and start + (count or 0) in self.breaks

    def is_slip(self, line: Line) -> bool:
        from rapidfuzz import fuzz, process

        known = list(self.names.by_identity)
        return bool(process.extractOne(identity(line.written), known, scorer=fuzz.ratio, score_cutoff=SLIP))

    def ends_in_a_card(self, line: Line) -> bool:
        """Such as "Jo: 4 Fox"."""
        ends = (line.text[count.end() :] for count in re.finditer(r"\d[x×]? ", line.text))
        return any(self.names.candidates(end) for end in ends)

    def settle(self) -> None:
        """Makes a heading of each unknown line that can only be one, or most likely is."""
        numbered = [
            at
            for at, line in enumerate(self.lines)
            if line.kind in (Kind.HEADING, Kind.UNKNOWN) and self.opens(at) and self.adds_up(at)
        ]
        guesses, closes_at = 0, None
        for at, line in enumerate(self.lines):
            if line.kind is Kind.UNKNOWN and guesses < MOST_GUESSES:
                guesses += 1
                if at == 0 and line.count in YEARS:
                    line.count, line.form = None, Form.NONE
                if line.count is None:
                    self.settle_title(at)
                else:
                    self.settle_numbered(at, numbered not in ([], [at]), closes_at == self.before[at])
            elif line.kind is Kind.CARD:
                self.doubt_card(at)
            if line.kind is Kind.HEADING and line.hint and self.before[at]:
                line.part, line.guessed = line.hint, False
            if line.kind is Kind.HEADING and line.count is not None:
                closes_at = self.before[at + 1] + line.count
                self.check_number(at)

    def settle_title(self, at: int) -> None:
        """A line without a number is a title or a heading only where the cards have their counts."""
        if self.ends_in_a_card(self.lines[at]):
            return
        line, on_top = self.lines[at], self.before[at] == 0
        after_guess = at > 0 and self.lines[at - 1].kind is Kind.HEADING and self.lines[at - 1].guessed
        leads = self.below(at).lines > 0 or (self.before[at] < self.before[-1] and not self.adds[at + 1])
        stands_apart = (on_top and self.below(at).lines == 0) or (
            self.kind_at(at + 1) is Kind.BLANK and on_top
        )
        counted = self.usual_form is not Form.NONE and self.uncounted * 4 <= sum(self.adds)
        if (self.opens(at) or after_guess) and leads and (counted or stands_apart) and not self.is_slip(line):
            line.kind, line.guessed = Kind.HEADING, True

    def kind_at(self, at: int) -> Kind | None:
        return self.lines[at].kind if at < len(self.lines) else None

    def settle_numbered(self, at: int, has_fellows: bool, follows_a_full_part: bool) -> None:
        """`has_fellows` if another heading of the list has its sum."""
        line, below = self.lines[at], self.below(at)
        opens, adds_up = self.opens(at), self.adds_up(at)
        if line.form is Form.TIMES and (line.part is None or not adds_up):
            return
        if line.count == 0 and line.form is not Form.FIRST:
            is_heading = sure = True
        elif line.part is not None:
            is_heading, sure = adds_up or (opens and below.lines > 1), adds_up
        elif line.form not in (below.form, self.usual_form):
            placed = opens or self.kind_at(at - 1) is Kind.HEADING or self.kind_at(at + 1) is Kind.CARD
            stale = opens and below.lines > 0 and (has_fellows or line.count == below.lines > 1)
            sure = adds_up and placed and line.form is not Form.FIRST
            is_heading = sure or (stale and line.form is not Form.FIRST and not self.is_slip(line))
        else:
            placed = follows_a_full_part or (
                opens and (has_fellows or (below.lines != 1 and line.form is not Form.FIRST))
            )
            is_heading, sure = adds_up and placed and not self.is_slip(line), False
        if is_heading:
            line.kind, line.guessed = Kind.HEADING, not sure

    def doubt_card(self, at: int) -> None:
        """A title or a heading may have the name of a card."""
        line, below = self.lines[at], self.below(at)
        if line.form is self.usual_form or not self.opens(at) or line.part is not None:
            return
        if line.form in (Form.BRACKETS, Form.LAST) and below.form is self.usual_form:
            if below.copies == line.count and self.kind_at(at + 1) is Kind.CARD:
                line.kind, line.guessed = Kind.HEADING, True
        elif line.count is None and self.before[at] == 0:
            line.remark = f'"{line.written}" was counted as one card. If it is a title, start it with #.'

    def check_number(self, at: int) -> None:
        line, below = self.lines[at], self.below(at)
        if line.part is Part.SIDEBOARD or line.remark or self.adds_up(at) or line.count == below.lines:
            return
        if line.count != below.copies:
            line.remark = (
                f'"{line.text}" was taken for a heading, and the cards below it add up to {below.copies}.'
            )
            line.guessed = False


def pass_over_chatter(lines: list[Line]) -> None:
    """Where all the cards stand between code fences, as in a chat, the unknown lines outside are notes."""
    fences = [at for at, line in enumerate(lines) if line.kind is Kind.NOTE and line.text.startswith("```")]
    outside = [*lines[: fences[0]], *lines[fences[-1] :]] if len(fences) > 1 else []
    if all(line.kind is not Kind.CARD for line in outside):
        for line in outside:
            if line.kind is Kind.UNKNOWN and line.form in (Form.NONE, Form.LAST):
                line.kind, line.written, line.count, line.guessed = Kind.NOTE, "", None, True


def second_deck(lines: list[Line], smallest: int) -> Line | None:
    """A title that has a whole deck above it and another below."""
    copies = [line.copies if line.kind is Kind.CARD and line.part is None else 0 for line in lines]
    size = sum(copies)
    for line, above in zip(lines, itertools.accumulate(copies), strict=True):
        is_title = line.kind in (Kind.HEADING, Kind.NOTE) and line.part in (None, Part.DECK)
        if is_title and 0 < smallest <= min(above, size - above) and re.search(r"\w", line.text):
            return line
    return None
