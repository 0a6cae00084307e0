"""Checking the words of a pack: its keywords, and each card's text."""

import csv
from dataclasses import replace
from functools import cache
from pathlib import Path

from parlour.games.pivot.dialects.advice import explained
from parlour.games.pivot.dialects.doubts import doubts_about, left_out
from parlour.games.pivot.dialects.keywords import NO_KEYWORDS, Keywords, is_taken
from parlour.games.pivot.dialects.translation import Heading
from parlour.games.pivot.dialects.understanding import Dialect, plainly
from parlour.games.pivot.language import Unreadable
from parlour.packs import CheckedPack, Row

MOST_KEYWORDS = 500


def read_keywords(checked: CheckedPack) -> Keywords:
    keywords, rows = NO_KEYWORDS, checked.rows("keywords")
    if len(rows) > MOST_KEYWORDS:
        checked.refuse(f"There are {len(rows):,} keywords, and a pack can have {MOST_KEYWORDS}.")
        return keywords
    for row in rows:
        if is_taken(row["keyword"]):
            checked.warn(
                f'"{row["keyword"]}" is in the card language, and keeps its meaning.', row, "keyword"
            )
        try:
            keywords = keywords.adding(row["keyword"], row["meaning"])
        except Unreadable as fault:
            checked.refuse(str(fault), row, "meaning")
    return keywords


@cache
def our_cards() -> set[tuple[str, str]]:
    """The stand-ins' names and texts. Two can cancel at tables with the timing stack, which needs no warning."""
    with (Path(__file__).parent / "pack" / "cards.csv").open(encoding="utf-8", newline="") as file:
        return {(row["name"], row["text"]) for row in csv.DictReader(file)}


def check_text(checked: CheckedPack, row: Row, dialect: Dialect, timing: str) -> bool:
    """Whether a card's text reads. If not, that card alone is kept out of play."""
    text, heading = row["text"], Heading.of(row.values)
    try:
        plain, meaning, remarks = plainly(text, dialect, heading)
    except Unreadable as fault:
        advice = explained(fault, text, dialect, heading)
        problem = row.problem(f"{heading.name}: {advice.message}", "text")
        checked.errors.append(replace(problem, remedies=advice.wordings, local=True))
        return False
    for trait in meaning.unknown_traits:
        checked.warn(f"{heading.name}: no card in the pack has the trait {trait}.", row, "text")
    tags = heading.tags if (heading.name, text) in our_cards() else heading.tags | {timing}
    guesses = (left_out(remark, dialect.words_of(text)) for remark in remarks)
    for doubt in (*doubts_about(plain, dialect.vocabulary, tags), *guesses):
        checked.warn(f"{heading.name}: {doubt}", row, "text")
    return True
