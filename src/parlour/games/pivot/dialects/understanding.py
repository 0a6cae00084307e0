"""Reading a card's text as its author wrote it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from parlour.games.pivot.dialects.keywords import NO_KEYWORDS, Keywords
from parlour.games.pivot.dialects.markup import without_markup
from parlour.games.pivot.dialects.tokens import QUOTES
from parlour.games.pivot.dialects.translation import (
    Heading,
    as_text,
    as_tokens,
    is_known,
    marks_of,
    put_right,
    translated,
)
from parlour.games.pivot.language import Meaning, Unreadable, Vocabulary, read_text
from parlour.games.pivot.language.quotations import LEADS, Quotation, set_aside, with_names_quoted
from parlour.games.pivot.language.reading import LONGEST_TEXT
from parlour.games.pivot.language.words import phrase, stem_of
from parlour.packs.limits import MOST_ROWS

SINGLE_QUOTED = re.compile(rf"(?i)\b({LEADS}) '(\S.*?)'(?!\w)")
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

    def translations(self, words: str, heading: Heading) -> list[str]:
        """As tokens: first with the card's own name taken for "this card", and then with it left alone."""
        words, name = words.translate(QUOTES), heading.name.translate(QUOTES)
        words = words.replace("named ~", f'named "{name}"') if name else words
        words, quotations = set_aside(
            with_names_quoted(SINGLE_QUOTED.sub(r'\1 "\2"', self.with_names(words, name)))
        )
        for mark, quotation in quotations.items():
            if quotation.words.endswith("."):
                words = re.sub(rf"(?<={mark})(?= [A-Z])", ".", words)
        attempts = [words]
        if name and name.casefold() in words.casefold():
            attempts.insert(0, re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "~", words, flags=re.IGNORECASE))
        tokens = {ord(mark): self.as_one_token(quotation) for mark, quotation in quotations.items()}
        return [
            self.with_token_types(
                translated(as_tokens(attempt, self.vocabulary, self.keywords), heading)
            ).translate(tokens)
            for attempt in dict.fromkeys(attempts)
        ]

    def with_names(self, words: str, own_name: str) -> str:
        """Capitals or quotes where a card belongs are another card's name, unless they are words of the game."""

        def named(found: re.Match[str]) -> str:
            name = found[2].strip('"')
            own = {stem for stems in marks_of(self.vocabulary) for stem in stems}
            strange = [
                word
                for word in re.findall(r"\w+", name)
                if not self.knows(word) and stem_of(word)[0] not in own
            ]
            return f'{found[1]} a card named "{name}"' if strange and name != own_name else found[0]

        return BARE_NAME.sub(named, words)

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
            words = as_text(self.translations(words, Heading(type="product"))[0]).removesuffix(".")
        return f"¤“{'_'.join(words.split())}”"


def understand(text: str, dialect: Dialect, heading: Heading) -> Meaning:
    """What a card's text means. Raises `Unreadable`, for `advice.explained` to put in the author's words."""
    return plainly(text, dialect, heading)[1]


@lru_cache(maxsize=MOST_ROWS)
def plainly(text: str, dialect: Dialect, heading: Heading) -> tuple[str, Meaning]:
    """A text in the plain language, and its meaning.

    A text that reads as it stands is not translated, so the tables change no plain text but known misreadings.
    """
    vocabulary = dialect.vocabulary
    words = dialect.words_of(text)
    if len(words) > LONGEST_TEXT or not re.search(r"[^\s.]", words):
        return words, read_text(words, vocabulary)
    as_it_stands = None
    with suppress(Unreadable):
        plain = put_right(words, vocabulary, heading.tags)
        as_it_stands = plain, read_text(plain, vocabulary, heading.name)
        # Any capitalised word before a type is taken for a trait, as in "Enemy products".
        if not any(map(dialect.knows, as_it_stands[1].unknown_traits)):
            return as_it_stands
    faults = []
    for tokens in dialect.translations(words, heading):
        plain = as_text(tokens) or "."
        try:
            return plain, read_text(plain, vocabulary)
        except Unreadable as fault:
            faults.append(fault)
    if as_it_stands is None:
        raise faults[0]
    return as_it_stands
