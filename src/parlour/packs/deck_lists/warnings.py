"""What the owner of a deck list should know of how it was read: all that was left out, or read by a guess."""

from collections.abc import Iterator
from typing import TypeAlias

from parlour.packs.deck_lists.headings import second_deck
from parlour.packs.deck_lists.lines import Kind, Line
from parlour.packs.deck_lists.sideboards import unheaded_sideboard
from parlour.packs.deck_lists.words import Part

MOST_NAMED = 6

Doubts: TypeAlias = Iterator[tuple[Line, str]]


def first_few(items: list[str]) -> str:
    more = len(items) - MOST_NAMED
    return ", ".join(items[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def left_out(spares: list[Line]) -> Doubts:
    if spares:
        named = [f"{line.copies} {line.card}" if line.card else f'"{line.text}"' for line in spares]
        yield spares[0], f"a sideboard, or other cards that are set aside, was left out: {first_few(named)}."


def guesses(lines: list[Line]) -> Doubts:
    if titles := [line for line in lines if line.guessed]:
        named = first_few([f'"{line.text}"' for line in titles])
        what = "was taken for a title or a note" if len(titles) == 1 else "were taken for titles or notes"
        yield titles[0], f"{named} {what}, and not counted."
    cards = [line for line in lines if line.kind is Kind.CARD]
    wordy = [line for line in cards if line.passed]
    # Where most lines have words after the name, those are the names of sets.
    if wordy and len(wordy) < max(3, len(cards) / 2):
        named = first_few([f'"{" ".join(line.passed)}" after {line.card}' for line in wordy])
        yield wordy[0], f"these words were taken for a set or a remark, not for part of a name: {named}."
    for line in lines:
        if line.remark:
            yield line, line.remark
        elif line.kind is Kind.HEADING and line.part in (Part.LEADER, Part.SPARES):
            advice = "To leave them out, write Sideboard instead."
            yield line, f'any cards under "{line.written}" were counted in the deck. {advice}'


def changes(lines: list[Line]) -> Doubts:
    """A sign that every count has is a list's mark. One that only some have may be a change to the deck."""
    cards = [line for line in lines if line.kind is Kind.CARD and line.count is not None]
    if len({line.sign for line in cards}) > 1:
        signed = [line for line in cards if line.sign]
        named = first_few([f"{line.sign}{line.copies} {line.card}" for line in signed])
        advice = "If they are notes of changes, start them with #."
        yield signed[0], f"these were added to the deck, whatever their sign: {named}. {advice}"


def counts(lines: list[Line], size: int, spare: int, smallest: int) -> Doubts:
    if block := unheaded_sideboard(lines, smallest):
        share = f"{sum(line.copies for line in block)} of {size} cards"
        advice = "To leave them out, write Sideboard above them."
        yield block[0], f"the lines from here on may be a sideboard, and were counted ({share}). {advice}"
    if title := second_deck(lines, smallest):
        yield title, f"another deck may begin here. All were counted as one, of {size} cards."
    totals = [line for line in lines if line.kind is Kind.TOTAL and line.count is not None]
    stated = [line.copies for line in totals]
    if totals and {size, size + spare}.isdisjoint([*stated, sum(stated)]):
        yield totals[-1], f"this says {stated[-1]} cards, and the deck has {size}."


def doubts(lines: list[Line], size: int, smallest: int) -> list[tuple[Line, str]]:
    """In the order of their lines."""
    spares = [line for line in lines if line.part is Part.SIDEBOARD and line.kind is not Kind.HEADING]
    others = [line for line in lines if line.part is not Part.SIDEBOARD]
    spare = sum(line.copies for line in spares)
    found = [*left_out(spares), *guesses(others), *changes(others), *counts(lines, size, spare, smallest)]
    return sorted(found, key=lambda doubt: doubt[0].number)
