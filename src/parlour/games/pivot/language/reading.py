"""Reading a card's whole text, and saying what is wrong with one that does not read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from parlour.games.pivot.engine.script import Ability
from parlour.games.pivot.language.abilities import CardReader
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.parser import Parsed, Stopped, lexicon_of, near_spellings, parse
from parlour.games.pivot.language.words import Vocabulary, Word, split
from parlour.packs.cells import DASHES

LONGEST_TEXT = 1000
MOST_ACTIVATED = 24
MOST_REPAIRS = 3
LIKENESS = 60  # In per cent, for a word to be tried in place of another.
QUOTES = str.maketrans({**dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys('"“”„«»')})
BULLET = re.compile(r"\.?\s*(?:•|\n[-*])\s*")
FOREIGN = {"tap": "pivot", "untap": "unpivot", "exhaust": "pivot", "ready": "unpivot", "counter": "cancel"}
FOREIGN |= {"creature": "character", "land": "resource", "artifact": "product", "spell": "clash card"}


@dataclass(frozen=True)
class Meaning:
    """`strangers` are traits that the text names and no card in the pack has."""

    abilities: list[Ability]
    strangers: list[str]


@lru_cache(maxsize=8192)
def read_text(text: str, vocabulary: Vocabulary, name: str = "") -> Meaning:
    """What a card's text means. It may call the card by its `name`. Raises `Unreadable` with advice."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(f"it is {len(text):,} characters long, and a card can have {LONGEST_TEXT:,}.")
    reader, strangers = CardReader(vocabulary), []
    for line in lines_of(text):
        reader.new_line()
        for sentence in filter(None, map(str.strip, re.split(r"[.!](?!\d)", line))):
            sentence, parsed = parse_naming(sentence, vocabulary, name)
            strangers += parsed.strangers
            try:
                reader.take(sentence, parsed.tree)
            except Unreadable as fault:
                raise Unreadable(f'in "{sentence}", {fault}.{example_like(sentence, vocabulary)}') from None
    abilities = reader.abilities()
    if len(abilities) > MOST_ACTIVATED:
        raise Unreadable(f"it has {len(abilities)} abilities, and a card can have {MOST_ACTIVATED}.")
    return Meaning(abilities, strangers)


def lines_of(text: str) -> list[str]:
    """A line that was only broken to fit its cell is joined up again, and a bulleted list becomes a sentence."""
    text = BULLET.sub("; ", text.translate(QUOTES).translate(DASHES))
    text = re.sub(r"([:-])\s*; ", r"\1 ", text).removeprefix("; ")
    return re.sub(r"(?<=[,:;])\n|(?<![.!])\n(?=[a-z])", " ", text).splitlines()


def parse_naming(sentence: str, vocabulary: Vocabulary, name: str) -> tuple[str, Parsed]:
    """A card's own name means "this card", but only where the sentence does not read as it stands."""
    own_name = rf"(?<!\w){re.escape(name.translate(QUOTES))}(?!\w)"
    renamed = re.sub(own_name, "this card", sentence, flags=re.IGNORECASE) if name else sentence
    stop: Word | None = None
    for attempt in dict.fromkeys((sentence, renamed)):
        try:
            parsed = parse(attempt, vocabulary)
        except Stopped as stopped:
            stop = stopped.word
        else:
            if not parsed.strangers or attempt == renamed:
                return attempt, parsed
    place = f'at "{stop.text}" in' if stop else f'after "{split(renamed)[-1].text}", the last word of'
    mended = repaired(renamed, vocabulary, MOST_REPAIRS)
    advice = (
        f' The nearest wording that reads is "{mended}."' if mended else example_like(renamed, vocabulary)
    )
    raise Unreadable(f'reading stopped {place} "{sentence}".{advice}')


def repaired(sentence: str, vocabulary: Vocabulary, changes: int) -> str | None:
    """The sentence with a few words respelt, added or dropped so that it reads, if that can be done."""
    stop = stop_in(sentence, vocabulary)
    if stop is None:
        return sentence if means_something(sentence, vocabulary) else None
    for attempt in changes_near(sentence, stop, vocabulary) if changes else ():
        further = stop_in(attempt, vocabulary)
        is_better = further is None or len(attempt) - further < len(sentence) - stop
        if is_better and (mended := repaired(attempt, vocabulary, changes - 1)):
            return mended
    return None


def stop_in(sentence: str, vocabulary: Vocabulary) -> int | None:
    try:
        parse(sentence, vocabulary)
    except Stopped as stopped:
        return stopped.word.start if stopped.word else len(sentence)
    return None


def means_something(sentence: str, vocabulary: Vocabulary) -> bool:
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
        for spelling in ours + near_spellings(word.text, lexicon, LIKENESS):
            spelling = spelling.capitalize() if word.start == 0 else spelling
            yield sentence[: word.start] + spelling + sentence[word.start + len(word.text) :]
    head, tail = sentence[:stop].rstrip(), f" {sentence[stop:]}".rstrip()
    for missing in (",", ":", " from play", " a", " 1", " card") if head else ():
        yield f"{head}{missing}{tail}"


@cache
def phrasebook() -> list[str]:
    return Path(__file__).with_name("phrasebook.txt").read_text(encoding="utf-8").splitlines()


def example_like(sentence: str, vocabulary: Vocabulary) -> str:
    from rapidfuzz import fuzz, process, utils

    symbol = vocabulary.symbols[-1] if vocabulary.symbols else "?"
    examples = [line.format(symbol=symbol) for line in phrasebook() if symbol != "?" or "{" not in line]
    sentence = re.sub(r"(?i)\b(?:destroy|exile|sacrifice|kill)\b(.*)", r"remove\1 from play", sentence)
    if stop_in(sentence, vocabulary) is None and means_something(sentence, vocabulary):
        examples.append(f"{sentence[0].upper()}{sentence[1:]}.")
    best = process.extractOne(
        sentence, examples, scorer=fuzz.token_sort_ratio, processor=utils.default_process
    )
    return f' The nearest wording that reads is "{best[0]}"' if best else ""
