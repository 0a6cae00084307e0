"""The nearest wording that reads, for a sentence that does not."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from parlour.games.pivot.language.abilities import CardReader
from parlour.games.pivot.language.lexicon import lexicon_of
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.parser import Stopped, parse, readings_of
from parlour.games.pivot.language.words import Vocabulary, split

MOST_REPAIRS = 3
MOST_ATTEMPTS = 120
LIKENESS = 60  # In per cent, for a word to be tried in place of another.
FOREIGN = {
    **dict.fromkeys(("tap", "exhaust"), "pivot"),
    **dict.fromkeys(("untap", "ready"), "unpivot"),
    **dict.fromkeys(("destroy", "exile", "sacrifice", "kill"), "remove"),
    "counter": "cancel",
    "graveyard": "removed pile",
    "token": "counter",
    "creature": "character",
    "land": "resource",
    "artifact": "product",
    "spell": "clash card",
}
"""Words from other card games, and ours for them."""


def nearest_wording(sentence: str, vocabulary: Vocabulary) -> str:
    """The sentence with a few words changed if that is enough, and otherwise the example most like it."""
    attempts = iter(range(MOST_ATTEMPTS))
    for drops in (False, True):
        if mended := repaired(sentence, vocabulary, 1 if drops else MOST_REPAIRS, drops, attempts):
            return f"{mended[0].upper()}{mended[1:]}."
    return example_like(sentence, vocabulary)


def repaired(
    sentence: str, vocabulary: Vocabulary, changes: int, drops: bool, attempts: Iterator[int]
) -> str | None:
    stop = stop_in(sentence, vocabulary)
    if stop is None:
        return sentence if means_something(sentence, vocabulary) else None
    if not changes:
        return None
    near = shortenings(sentence, stop) if drops else changes_near(sentence, stop, vocabulary)
    for attempt, _ in zip(near, attempts, strict=False):
        further = stop_in(attempt, vocabulary)
        is_better = further is None or len(attempt) - further < len(sentence) - stop
        if is_better and (mended := repaired(attempt, vocabulary, changes - 1, drops, attempts)):
            return mended
    return None


def stop_in(sentence: str, vocabulary: Vocabulary) -> int | None:
    try:
        readings_of(split(sentence), lexicon_of(vocabulary))
    except Stopped as stopped:
        return stopped.word.start if stopped.word else len(sentence)
    return None


def means_something(sentence: str, vocabulary: Vocabulary) -> bool:
    """Whether a sentence reads, supposing that an earlier one gave "it" and "they" a meaning."""
    reader = CardReader(vocabulary)
    reader.this()
    reader.target_opponent()
    try:
        reader.take(sentence, parse(sentence, vocabulary).tree)
    except Unreadable:
        return False
    return True


def changes_near(sentence: str, stop: int, vocabulary: Vocabulary) -> Iterator[str]:
    """A slip may be in the word where reading stopped, or in the rest of a phrase that starts about there."""
    lexicon = lexicon_of(vocabulary)
    known = {stem for stems in lexicon.meanings for stem in stems}
    rest = [word for word in split(sentence) if word.start >= stop and word.text.isalpha()]
    for word in [word for word in rest if word.stem not in known or word.stem in FOREIGN][:1]:
        ours = [FOREIGN[word.stem] + "s" * word.inflected] if word.stem in FOREIGN else []
        for spelling in ours + lexicon.near_spellings(word.text, LIKENESS):
            spelling = spelling[0].upper() + spelling[1:] if word.text[0].isupper() else spelling
            yield sentence[: word.start] + spelling + sentence[word.start + len(word.text) :]
    if number := re.match(r"[0-9]{3,}", sentence[stop:]):
        yield f"{sentence[:stop]}99{sentence[stop + number.end() :]}"
    head, tail = sentence[:stop].rstrip(), f" {sentence[stop:]}".rstrip()
    symbol = [f" {name}" for name in vocabulary.symbols[-1:]]
    for missing in (",", ":", " a", " 1", " card", " victory points", *symbol) if head else ():
        yield f"{head}{missing}{tail}"


def shortenings(sentence: str, stop: int) -> Iterator[str]:
    """The sentence without the word where reading stopped, or without its last few words."""
    head, tail = sentence[:stop], sentence[stop:]
    if head and tail and not re.match(r"(?i)(?:no|not|never|\w+'t)\b", tail):
        yield head.rstrip() + re.sub(r"^.[\w']*", "", tail)
    if len(tail) < len(head):
        yield head.strip()
        yield head.strip().rpartition(" ")[0]


@cache
def phrasebook() -> list[str]:
    return Path(__file__).with_name("phrasebook.txt").read_text(encoding="utf-8").splitlines()


def examples(vocabulary: Vocabulary) -> list[str]:
    symbols = vocabulary.symbols
    return [
        line.format(symbol=symbols and symbols[-1]) for line in phrasebook() if symbols or "{" not in line
    ]


def example_like(sentence: str, vocabulary: Vocabulary) -> str:
    from rapidfuzz import fuzz, utils

    wanted = utils.default_process(sentence)

    def likeness(example: str) -> float:
        plain = utils.default_process(example)
        return fuzz.token_sort_ratio(wanted, plain) + fuzz.ratio(wanted, plain)

    return max(examples(vocabulary), key=likeness)
