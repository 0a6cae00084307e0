"""A pack's own keywords and synonyms."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from parlour.core import Json
from parlour.games.pivot.dialects.tokens import NO_WORDS, tokens_of
from parlour.games.pivot.language import Unreadable
from parlour.games.pivot.language.lexicon import lexicon_of
from parlour.games.pivot.language.words import NUMBERS, phrase

AMOUNTS = ("N", "X")
MOST_TOKENS = 400
OPENS_AN_ABILITY = re.compile(r"(?i)^(?:when|at |on )|:")


@dataclass(frozen=True)
class Keyword:
    """In its `words` and its `meaning`, N or X stands for a number. A meaning with a full stop is a sentence."""

    words: tuple[str, ...]
    meaning: tuple[str, ...]

    def at(self, tokens: list[str], place: int) -> list[str] | None:
        """What it means where it stands at this place, or None if it does not."""
        amounts, meaning = {}, list(self.meaning)
        found = tokens[place : place + len(self.words)]
        for word, token in zip(self.words, found, strict=False):
            if word in AMOUNTS and (token.isdigit() or token in AMOUNTS or token.lower() in NUMBERS.split()):
                amounts[word] = token
            elif token.lower() in (f"{word.lower()}s", f"{word.lower()}es") and not self.is_sentence:
                meaning[-1] += "s" * (len(meaning) == 1 or meaning[-1] == "card")
            elif token.lower() != word.lower():
                return None
        return [amounts.get(token, token) for token in meaning] if len(found) == len(self.words) else None

    @property
    def is_sentence(self) -> bool:
        return self.meaning[-1] == "."


@dataclass(frozen=True)
class Keywords:
    each: tuple[Keyword, ...] = ()

    def __hash__(self) -> int:
        return hash((len(self.each), self.each[-1:]))  # It is hashed for every card.

    def adding(self, word: str, meaning: str) -> "Keywords":
        """These and one more, whose meaning may use them. A word that the language has keeps its own meaning."""
        if is_taken(word):
            return self
        words, tokens = tokens_of(word), self.expanded(tokens_of(meaning))
        if not words or not tokens or words[0] in AMOUNTS:
            raise Unreadable("a keyword starts with a word or a sign, and needs a meaning.")
        if unused := [amount for amount in AMOUNTS if amount in words and amount not in tokens]:
            raise Unreadable(f"the keyword has the number {unused[0]}, and its meaning does not use it.")
        while tokens[-1] in "¶‡":
            tokens[-1:] = ["."] * (tokens[-1] == "¶" and tokens[-2] != ".")
        return Keywords((*self.each, Keyword(tuple(words), tuple(tokens))))

    @cached_property
    def by_first_word(self) -> dict[str, list[Keyword]]:
        """The longest first."""
        index: dict[str, list[Keyword]] = {}
        for keyword in sorted(self.each, key=lambda each: -len(each.words)):
            for ending in ("", "s", "es"):
                index.setdefault(keyword.words[0].lower() + ending, []).append(keyword)
        return index

    def at(self, tokens: list[str], place: int) -> Iterator[tuple[Keyword, list[str]]]:
        for keyword in self.by_first_word.get(tokens[place].lower(), ()) if place < len(tokens) else ():
            if (meaning := keyword.at(tokens, place)) is not None:
                yield keyword, meaning

    def expanded(self, tokens: list[str]) -> list[str]:
        """The text with each keyword's meaning in its place.

        One that is a whole ability gets a line of its own, so that the next sentence is no part of it.
        """
        done: list[str] = []
        place = 0
        while place < len(tokens):
            keyword, meaning = next(self.at(tokens, place), (None, [tokens[place]]))
            place += len(keyword.words) if keyword else 1
            if keyword and keyword.is_sentence:
                following = "".join(tokens[place : place + 1])
                listed = following in (",", ";") and any(self.at(tokens, place + 1))
                ability = OPENS_AN_ABILITY.search(" ".join(meaning))
                alone = (ability or done[-1:] in ([], ["¶"])) and (listed or following in "¶.(")
                meaning = [*meaning[:-1], "‡", *["¶"] * bool(alone)]
                place += bool(alone and following in (",", ";", "."))
            done += meaning
            if keyword and len(done) > MOST_TOKENS:
                raise Unreadable(f"with its keywords written out, it has over {MOST_TOKENS} words.")
        return done


NO_KEYWORDS = Keywords()


def is_taken(word: str) -> bool:
    return phrase(word) in lexicon_of(NO_WORDS).meanings


def keywords_of(rows: Iterable[Json]) -> Keywords:
    keywords = NO_KEYWORDS
    for row in rows:
        keywords = keywords.adding(row["keyword"], row["meaning"])
    return keywords
