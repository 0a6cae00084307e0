"""Reading a card's text as its author wrote it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from parlour.games.pivot.dialects.keywords import NO_KEYWORDS, Keywords
from parlour.games.pivot.dialects.markup import without_markup
from parlour.games.pivot.dialects.tokens import QUOTES
from parlour.games.pivot.dialects.translation import (
    Heading,
    Translation,
    as_text,
    as_tokens,
    is_known,
    is_misread,
    marks_of,
    translated,
)
from parlour.games.pivot.language import Meaning, Unreadable, Vocabulary, read_text
from parlour.games.pivot.language.quotations import LEADS, Quotation, set_aside, with_names_quoted
from parlour.games.pivot.language.reading import LONGEST_TEXT
from parlour.games.pivot.language.words import phrase, stem_of
from parlour.packs.limits import MOST_ROWS

SINGLE_QUOTED = re.compile(rf"(?i)\b({LEADS}) '(\S.*?)'(?!\w)")
BEFORE_QUOTES = re.compile(r'(?i)(?:(?<=token)(s?) with|() (?:gains?|gets?|has|have):)(?= ")')
CAPITALS = r"[A-Z][\w']*(?: (?:of |the )*[A-Z][\w']*)*"
SUBTITLED = re.compile(rf"\b(named|called) ({CAPITALS} [-–—] {CAPITALS})(?= in play|[,.])")
BARE_NAME = re.compile(
    r"""\b(have|has|controls?|(?:deck|library) for) ("[A-Z][\w' -]+"|[A-Z][a-z']+(?: (?:of |the )*[A-Z][a-z']+)+)"""
    r"(?= in play|,|\.| and )"
)
UNTYPED_TOKEN = re.compile(r"¤(\S+) (?=tokens? )")


@dataclass(frozen=True)
class Dialect:
    """All that a pack adds to the language."""

    vocabulary: Vocabulary
    keywords: Keywords = NO_KEYWORDS
    trait_types: tuple[tuple[str, str], ...] = ()  # For each trait that only cards of one type have.

    def words_of(self, text: str) -> str:
        return without_markup(text, self.vocabulary.symbols, self.keywords.by_first_word)

    def knows(self, word: str) -> bool:
        return is_known(word) or word.lower() in self.keywords.by_first_word

    def translations(self, words: str, heading: Heading) -> list[Translation]:
        attempts, quoted = self.as_tokens(words, heading)
        each = (translated(tokens, heading) for tokens in attempts)
        return [one._replace(tokens=self.with_token_types(one.tokens).translate(quoted)) for one in each]

    def as_tokens(self, words: str, heading: Heading) -> tuple[list[str], dict[int, str]]:
        """First with the card's name taken for "this card", then with it left alone; and what is in quotes."""
        words, name = words.translate(QUOTES), heading.name.translate(QUOTES)
        words = words.replace("named ~", f'named "{name}"') if name else words
        words = SINGLE_QUOTED.sub(r'\1 "\2"', BEFORE_QUOTES.sub(r"\1 has", self.with_names(words, name)))
        words, quotations = set_aside(with_names_quoted(words))
        for mark, quotation in quotations.items():
            if quotation.words.endswith("."):
                words = re.sub(rf"(?<={mark})(?= [A-Z])", ".", words)
        attempts = dict.fromkeys([re.sub(self.naming(name), "~", words) if name else words, words])
        quoted = {ord(mark): self.as_one_token(quotation) for mark, quotation in quotations.items()}
        return [as_tokens(text, self.vocabulary, self.keywords) for text in attempts], quoted

    def naming(self, name: str) -> str:
        """A pattern for a card's name, for it without a subtitle, or for a word of it that means nothing else."""
        parts = (part for part in re.findall(r"[^\W\d_]{3,}", name) if self.is_strange(part))
        short = [f"(?i:the ){part.lower()}|(?i:the )?{part}" for part in parts]
        first = re.split(r", | [-–—] ", name)[0]
        if " " in first and any(map(self.is_strange, re.findall(r"\w+", first))):
            short.insert(0, re.escape(first))
        return rf"(?<!\w)(?:{'|'.join([f'(?i:(?:the )?{re.escape(name)})', *short])})(?![\w-]| (?i:counter|token))"

    def is_strange(self, word: str) -> bool:
        own = {stem for stems in marks_of(self.vocabulary) for stem in stems}
        return not self.knows(word) and stem_of(word)[0] not in own

    def with_names(self, words: str, own_name: str) -> str:
        """Capitals or quotes where a card belongs are another card's name, unless they are words of the game."""

        def named(found: re.Match[str]) -> str:
            name = found[2].strip('"')
            strange = any(map(self.is_strange, re.findall(r"\w+", name)))
            return f'{found[1]} a card named "{name}"' if strange and name != own_name else found[0]

        return BARE_NAME.sub(named, SUBTITLED.sub(r'\1 "\2"', words))

    def with_token_types(self, tokens: str) -> str:
        """A "Gadget token" is of the type that the pack's Gadgets are."""

        def typed(token: re.Match[str]) -> str:
            kinds = (
                kind
                for trait, kind in self.trait_types
                if phrase(trait) == phrase(token[1].replace("_", " "))
            )
            return f"¤{token[1]} {next(kinds, '')} ".replace("  ", " ")

        return UNTYPED_TOKEN.sub(typed, tokens) if " token" in tokens else tokens

    def as_one_token(self, quotation: Quotation) -> str:
        """It is marked like a pack's own words, so that it comes through whole."""
        words = quotation.words
        if not quotation.is_name:
            words = as_text(self.translations(words, Heading(type="product"))[0].tokens).removesuffix(".")
        return f"¤“{'_'.join(words.split())}”"


def understand(text: str, dialect: Dialect, heading: Heading) -> Meaning:
    """What a card's text means. Raises `Unreadable`, for `advice.explained` to put in the author's words."""
    return plainly(text, dialect, heading).meaning


class Plainly(NamedTuple):
    """A text in the plain language, its meaning, and any words that were left out on a guess."""

    text: str
    meaning: Meaning
    remarks: tuple[str, ...] = ()


@lru_cache(maxsize=MOST_ROWS)
def plainly(text: str, dialect: Dialect, heading: Heading) -> Plainly:
    """A text that reads as it stands is not translated, unless it is a known misreading."""
    vocabulary = dialect.vocabulary
    words = dialect.words_of(text)
    if len(words) > LONGEST_TEXT or not re.search(r"[^\s.]", words):
        return Plainly(words, read_text(words, vocabulary))
    as_it_stands = None
    with suppress(Unreadable):
        meaning = read_text(words, vocabulary, heading.name)
        if not is_misread(words, vocabulary, heading.tags):
            as_it_stands = Plainly(words, meaning)
            # Any capitalised word before a type is taken for a trait, as in "Enemy products".
            if not any(map(dialect.knows, meaning.unknown_traits)):
                return as_it_stands
    faults = []
    for tokens, remarks in dialect.translations(words, heading):
        plain = as_text(tokens) or "."
        try:
            return Plainly(plain, read_text(plain, vocabulary), remarks)
        except Unreadable as fault:
            faults.append(fault)
    if as_it_stands is None:
        raise faults[0]
    return as_it_stands
