"""The words by which deck lists head their parts and their columns."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from parlour.packs.cells import key


class Part(Enum):
    """What a heading begins."""

    DECK = auto()
    TYPE = auto()
    LEADER = auto()
    SPARES = auto()  # Some mean a part of the deck by these words, and some a sideboard.
    SIDEBOARD = auto()


def keys(words: str) -> frozenset[str]:
    return frozenset(key(word) for word in words.split(","))


PARTS = {
    Part.DECK: keys("deck, deck list, main, main deck, mainboard, main list, MD, mazo, mazzo, デッキ"),
    Part.LEADER: keys("commander, commanders, identity, investigator, hero, leader"),
    Part.SPARES: keys("reserves, bench, extra, extras, backup, backups, optional, options, flex, other, out"),
    Part.SIDEBOARD: keys(
        "sideboard, side deck, side, SB, maybeboard, maybe, maybes, considering, considerations, "
        "under consideration, companion, tokens, tokens & extras, wishlist, wishboard, acquireboard, cut, cuts, "
        "removed, spare, spares, ideas, swaps, alternates, alternatives, not in deck, not in the deck, "
        "not included, unused, to try, extra deck, outside the game, scratchpad, avatar, planes, schemes, "
        "conspiracy, attractions, contraptions, stickers, réserve, reserva, banquillo, サイドボード"
    ),
}
NAMES = keys("name, card, card name, title, card title")
COUNTS = keys(
    "count, copies, qty, quantity, quantities, amount, how many, number of copies, no of copies, # of copies, "
    "card count, in deck, qty in deck, deck count, deck qty, main qty, anzahl, menge, quantité, qté, cantidad, "
    "quantità, quantidade, aantal, antal, ilość, количество, 枚数, 数量"
)
LOOSE_COUNTS = keys("#, number, no, num, nr, n, x, total, cards, main, deck, main deck, mainboard")
"""Headers that mean the count when no other does."""
BOARDS = keys("board, section, zone, category, categories, location, part, group, pile")
HEADER_WORDS = keys("card, cards, list, name, count, copies, qty, quantity, amount, about, metadata")
SIDEBOARD = re.compile(
    r"\W*(?:(?:my|the|possible) )?(?:side[ -]?(?:board|deck)|maybe[ -]?board)\b", re.IGNORECASE
)
IN_BRACKETS = re.compile(r"\([^()]*\)|\{[^{}]*\}")
NOT_IN_USE = re.compile(
    r"\b(?:(?:not|no longer) (?:using|used|playing|played|running|in)|left out|t(?:ak(?:e|en)|ook) out"
    r"|cut (?:from|for now)"
    r"|did(?:n.?t| not) make|side ?board|maybe ?board|(?:might|may|could|to) (?:add|try|buy|test))\b",
    re.IGNORECASE,
)
PERHAPS_NOT_IN_USE = re.compile(
    r"\b(?:maybe|side|spares?|swaps?|cuts?|consider\w*|ideas?|wish\w*|want\w*|possibl\w+|replace\w*|later)\b",
    re.IGNORECASE,
)


def hinted_part(title: str) -> Part | None:
    """For a heading in a person's own words, such as "Not using for now"."""
    return (
        Part.SIDEBOARD
        if NOT_IN_USE.search(title)
        else Part.SPARES
        if PERHAPS_NOT_IN_USE.search(title)
        else None
    )


class Headings:
    """The headings that need no guessing. `types` are the types of a game's cards."""

    def __init__(self, types: Iterable[str]) -> None:
        self.types = {key(word) + ending for word in types for ending in ("", "s", "es")}
        self.types |= {key(word)[:-1] + "ies" for word in self.types if word.endswith("y")}

    def part(self, title: str) -> Part | None:
        """What a heading of these words begins, whatever numbers and remarks stand with them."""
        words = [key(word) for word in re.findall(r"[^\W\d_]+", IN_BRACKETS.sub("", title))]
        if not words:
            return None
        bare = "".join(word for word in words if word not in ("card", "cards", "x"))
        if bare not in self.types:
            for part, known in PARTS.items():
                if bare in known:
                    return part
        usual = self.types | HEADER_WORDS | PARTS[Part.DECK]
        return Part.TYPE if bare in self.types or all(word in usual for word in words) else None
