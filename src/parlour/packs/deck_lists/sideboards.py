"""Finding the cards of a list that are not in the deck: sideboards, and others that their owner set aside."""

import re

from parlour.packs.cells import key
from parlour.packs.deck_lists.lines import COMMENT, Kind, Line
from parlour.packs.deck_lists.words import SIDEBOARD, Part

USUAL_SIDEBOARD = 15
MATCH_UP = re.compile(r"\W*(?:vs|versus|against|for|if|when|in|out)\b", re.IGNORECASE)
ENTRIES = (Kind.CARD, Kind.UNKNOWN, Kind.FAULT)


class Sideboards:
    """Follows a list from the top. A sideboard runs to its stated number, or to the deck's next heading."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.last_deck_heading = max(
            (at for at, line in enumerate(lines) if line.part is Part.DECK), default=0
        )
        self.heading: Line | None = None
        self.spare = 0
        self.has_parts = False
        self.in_deck = 0
        self.titles: set[str] = set()
        self.comments: set[str] = set()

    def mark(self) -> None:
        """Gives every line that is in a sideboard that `part`."""
        self.doubt_title()
        after_gap = False
        for at, line in enumerate(self.lines):
            if line.kind is Kind.HEADING and line.part is Part.SIDEBOARD:
                self.heading, self.spare, self.has_parts = line, 0, False
            elif self.heading and line.kind is not Kind.BLANK and self.ends_at(at, after_gap):
                self.heading = None
            if self.heading and line.kind in ENTRIES:
                line.part = Part.SIDEBOARD
                self.spare += line.copies if line.kind is Kind.CARD or line.count else 0
            elif not self.heading:
                self.note(line)
            after_gap = line.kind is Kind.BLANK or (after_gap and line.kind is Kind.NOTE and not line.written)

    def doubt_title(self) -> None:
        """A deck may be called "Ideas" or "Tokens"."""
        rest = (line for line in self.lines if line.kind not in (Kind.BLANK, Kind.NOTE))
        first = next(rest, None)
        if first is None or first.kind is not Kind.HEADING or first.part is not Part.SIDEBOARD:
            return
        has_more = any(line.kind is Kind.HEADING and line.part is not Part.SIDEBOARD for line in rest)
        is_comment = COMMENT.match(first.text) is not None
        if not SIDEBOARD.search(first.text) and not self.last_deck_heading and (is_comment or not has_more):
            first.part = Part.SPARES

    def note(self, line: Line) -> None:
        if line.kind is Kind.CARD and line.part is not Part.SIDEBOARD:
            self.in_deck += line.copies
        elif line.kind is Kind.HEADING and line.part is not Part.DECK:
            self.titles.add(key(line.written))
        elif line.kind is Kind.NOTE and line.written:
            self.comments.add(key(line.written))

    def ends_at(self, at: int, after_gap: bool) -> bool:
        line, stated = self.lines[at], self.heading.count if self.heading else None
        if line.kind is Kind.HEADING and line.part in (Part.DECK, Part.LEADER):
            return True
        if line.kind is Kind.HEADING or (line.kind is Kind.NOTE and line.written):
            self.has_parts |= line.kind is Kind.HEADING and not self.spare and stated != 0
            if stated is not None and self.spare <= stated:
                return self.spare == stated and line.kind is Kind.HEADING
            if self.has_parts or not self.spare or key(line.written) in self.titles:
                return False
            if line.part is Part.TYPE:
                return bool(self.titles) or not self.in_deck
            is_like_the_decks = bool(self.titles) if line.kind is Kind.HEADING else len(self.comments) > 1
            return (is_like_the_decks or not self.in_deck) and after_gap and not MATCH_UP.match(line.written)
        if line.kind is not Kind.CARD or not after_gap:
            return False
        if self.spare == stated or (self.spare > 0 and not self.in_deck and at > self.last_deck_heading):
            line.remark = "the sideboard was taken to end above this line. To say so, write Deck there."
            return True
        return False


def unheaded_sideboard(lines: list[Line], smallest: int) -> list[Line]:
    """The last block, if it is set off as MTGO and Arena set off a sideboard and the deck is whole without it."""
    kept = [line for line in lines if line.kind is not Kind.TOTAL]
    while kept and kept[-1].kind is not Kind.CARD:
        kept.pop()
    block: list[Line] = []
    while kept and kept[-1].kind is Kind.CARD and kept[-1].part is not Part.SIDEBOARD:
        block.append(kept.pop())
    above = [line for line in kept if line.kind is not Kind.BLANK]
    if not above or above[-1].kind is not Kind.CARD or above[-1] is kept[-1]:
        return []
    copies = sum(line.copies for line in block)
    rest = sum(line.copies for line in kept if line.kind is Kind.CARD and line.part is not Part.SIDEBOARD)
    return block[::-1] if copies <= USUAL_SIDEBOARD and rest >= max(smallest, copies + 1) else []
