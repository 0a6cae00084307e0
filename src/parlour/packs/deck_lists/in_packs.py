"""Checking the deck lists that come with a pack. Its author is not blamed for those that we wrote."""

from collections.abc import Callable
from pathlib import PurePosixPath

from parlour.core.decks import Deck
from parlour.packs.checked_pack import CheckedPack
from parlour.packs.deck_lists.lines import Kind, Line
from parlour.packs.deck_lists.warnings import first_few
from parlour.packs.deck_lists.words import Part
from parlour.packs.decks import ListReader
from parlour.packs.files import DECKS
from parlour.packs.names import identity
from parlour.packs.problems import PackError, Problem
from parlour.packs.stand_ins import MOST_APART, filled_lines


def entries(lines: list[Line]) -> list[Line]:
    return [
        line for line in lines if line.kind in (Kind.CARD, Kind.UNKNOWN) and line.part is not Part.SIDEBOARD
    ]


def is_ours(text: str, ours: str, reader: ListReader) -> bool:
    """Whether a list is as we wrote it, but for cards that were renamed."""
    if filled_lines(text)[:1] != filled_lines(ours)[:1]:
        return False
    lines, our_lines = entries(reader.lines(text)), entries(reader.lines(ours))
    return len(lines) == len(our_lines) and all(
        line.count == our.count and (line.kind is Kind.CARD or line.written == our.written)
        for line, our in zip(lines, our_lines, strict=True)
    )


def left_over(checked: CheckedPack, file_name: str, reader: ListReader) -> Problem | None:
    """One problem for a list whose unknown cards are many, and all from our decks."""
    ours = {line.written for text in checked.our_lists.values() for line in entries(reader.lines(text))}
    lines = reader.lines(checked.lists[file_name])
    unknown = [line.written for line in entries(lines) if line.kind is Kind.UNKNOWN]
    if len(unknown) <= MOST_APART or not ours.issuperset(unknown):
        return None
    lacking = f"{len(unknown)} of its cards are stand-ins that this pack no longer has: {first_few(unknown)}."
    return Problem(f"{lacking} Replace them, or delete the list.", file_name)


def check_lists(checked: CheckedPack, reader: ListReader, faults: Callable[[Deck], list[str]]) -> list[str]:
    """Fills in `decks`. A list of the author's must be legal. Returns the names of ours that were dropped."""
    titles: dict[str, str] = {}
    for file_name, text in checked.lists.items():
        title, warnings = PurePosixPath(file_name).stem, []
        if (first := titles.setdefault(identity(title), file_name)) != file_name:
            checked.errors.append(
                Problem(f"this and {first} are both the deck {title}. Keep one.", file_name)
            )
            continue
        try:
            reading = reader.review(text, file_name)
            problems, warnings = (
                [Problem(fault, file_name) for fault in faults(reading.cards)],
                reading.warnings,
            )
        except PackError as error:
            problems = error.problems
        if not problems:
            checked.decks[title] = reading.cards
        elif any(is_ours(text, ours, reader) for ours in checked.our_lists.values()):
            checked.dropped_lists.append(file_name)
            continue
        else:
            summary = left_over(checked, file_name, reader) if len(problems) > MOST_APART else None
            checked.errors += [summary] if summary else problems
        checked.warnings += warnings
    if DECKS in checked.stand_ins and not checked.decks:
        checked.stand_ins.remove(DECKS)
    return [PurePosixPath(file_name).stem for file_name in checked.dropped_lists]
