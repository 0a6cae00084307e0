"""Parsing one sentence by the grammar.

Lark's LALR parser is fed token by token, so that each phrase is read as something that can come next. That
lets a pack call a trait "Control" or a resource "Top" without harm to the rest of the language.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from parlour.games.pivot.language.words import (
    SAME_PHRASE,
    SAME_WORD,
    VERBS,
    Meanings,
    Phrase,
    Vocabulary,
    Word,
    phrase,
    split,
)

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

LARGEST_NUMBER = 99
SLIP = 78  # How alike, in per cent, an unknown word and a known one must be to take it for a slip.
END = "$END"


class Stopped(Exception):
    """Reading stopped at this word, or with None because the sentence ended too soon."""

    def __init__(self, word: Word | None) -> None:
        self.word = word


@dataclass(frozen=True)
class Parsed:
    """`strangers` are words that were taken for traits, although no card in the pack has them."""

    tree: "Tree[Token]"
    strangers: list[str]


@cache
def lark() -> "Lark":
    from lark import Lark

    return Lark(
        Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8"), parser="lalr", lexer="basic"
    )


@cache
def terminals() -> dict[str, str]:
    """Each phrase in the grammar, and its terminal's name."""
    return {terminal.pattern.value: terminal.name for terminal in lark().terminals}


@dataclass(frozen=True)
class Lexicon:
    meanings: Meanings
    beginnings: set[Phrase]
    spellings: list[str]

    def matches(self, words: list[Word], at: int) -> list[tuple[int, str, Any]]:
        """What the words from `at` may be, as a length, a terminal and a value, with the longest first."""
        if at < len(words) and words[at].stem.isascii() and words[at].stem.isdigit():
            digits = words[at].stem
            found: list[tuple[int, str, Any]] = []
            if len(digits) <= len(str(LARGEST_NUMBER)):
                found.append((1, "NUMBER", int(digits)))
        else:
            found = []
        stems: Phrase = ()
        for word in words[at:]:
            stems += (word.stem,)
            if stems not in self.beginnings:
                break
            found[:0] = [(len(stems), *meaning) for meaning in self.meanings.get(stems, ())]
        return found

    def starts(self, terminal: str, words: list[Word], at: int) -> bool:
        return any(name == terminal for _, name, _ in self.matches(words, at))


@lru_cache(maxsize=16)
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    meanings: Meanings = {}
    texts = [*vocabulary.symbols, *vocabulary.traits, *SAME_WORD]
    for text, name in terminals().items():
        for spelling in [text, *SAME_PHRASE.get(text, ())]:
            meanings.setdefault(phrase(spelling), []).append((name, text))
            texts.append(spelling)
    for stems, more in vocabulary.meanings.items():
        meanings[stems] = meanings.get(stems, []) + more
    beginnings = {stems[:end] for stems in meanings for end in range(1, len(stems) + 1)}
    spellings = [
        word.text for text in texts for word in split(text) if word.text.isalpha() or "'t" in word.text
    ]
    spellings += [stems[0] for stems, more in vocabulary.meanings.items() if more[0][0] in ("TYPE", "NUMBER")]
    return Lexicon(meanings, beginnings, list(dict.fromkeys(spellings)))


def near_spellings(word: str, lexicon: Lexicon, cutoff: int) -> list[str]:
    from rapidfuzz import fuzz, process

    forms = [form for spelling in lexicon.spellings for form in (spelling, f"{spelling}s")]
    found = process.extract(
        word, forms, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=cutoff, limit=6
    )
    return [form for form, _, _ in found]


def candidates(lexicon: Lexicon, words: list[Word], at: int) -> Iterator[tuple[int, str, Any]]:
    """The tokens that the words from `at` might begin with, the likeliest first."""
    word = words[at]
    if word.stem in ("or", "and") and lexicon.starts("TYPE", words, at + 1):
        yield 1, "_OR_TYPE", None
    if word.stem == "or" and lexicon.starts("SYMBOL", words, at + 1):
        yield 1, "_OR_SYMBOL", None
    if (
        word.inflected
        and word.stem in VERBS.split()
        and at > 0
        and words[at - 1].stem in ("and", "then", ",")
    ):
        yield 0, terminals()["they"], None  # "Each opponent draws a card and discards a card."
    matches = lexicon.matches(words, at)
    yield from (
        match for match in matches if match[1] == "TRAIT" and lexicon.starts("TYPE", words, at + match[0])
    )
    yield from matches


def is_strange_trait(lexicon: Lexicon, words: list[Word], at: int) -> bool:
    """A capitalised word before a card type is a trait, even one that no card has yet, unless it is a slip."""
    word = words[at]
    return (
        word.text.isalpha()
        and (at == 0 or word.text[0].isupper())
        and (word.stem,) not in lexicon.beginnings
        and lexicon.starts("TYPE", words, at + 1)
        and not near_spellings(word.text, lexicon, SLIP)
    )


def next_token(
    lexicon: Lexicon, words: list[Word], at: int, expected: Container[str]
) -> tuple[int, str, Any]:
    for candidate in candidates(lexicon, words, at):
        if candidate[1] in expected:
            return candidate
    raise Stopped(words[at])


def parse(sentence: str, vocabulary: Vocabulary) -> Parsed:
    """Each token's value is a pair: what it means, and its last word."""
    from lark import Token, UnexpectedToken

    lexicon, words = lexicon_of(vocabulary), split(sentence)
    parser = lark().parse_interactive()
    strangers: list[Word] = []
    at = 0
    try:
        while at < len(words):
            expected = parser.choices()  # type: ignore[no-untyped-call]
            if "TRAIT" in expected and is_strange_trait(lexicon, words, at):
                strangers.append(words[at])
                length, terminal, value = 1, "TRAIT", 1 << len(vocabulary.traits)
            else:
                length, terminal, value = next_token(lexicon, words, at, expected)
            token = Token(terminal, "")
            token.value = (value, words[at + length - 1])
            parser.feed_token(token)
            at += length
        return Parsed(parser.feed_token(Token(END, "")), [word.text for word in strangers])
    except (UnexpectedToken, Stopped):
        if strangers and strangers[0] is words[0]:
            raise Stopped(words[0]) from None  # It is likelier a verb that we lack than a trait.
        raise Stopped(words[at] if at < len(words) else None) from None
