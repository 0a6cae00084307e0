"""What a run of words may be, among the grammar's phrases and a pack's own words."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple, final

from parlour.games.pivot.language.grammar import grammar
from parlour.games.pivot.language.words import (
    FIRST_READINGS,
    LAST_READINGS,
    NO_KIND_OF_COUNTER,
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
from parlour.packs.cells import key
from parlour.packs.names import identity

MOST_DIGITS = 2
SLIP = 78  # How alike, in per cent, an unknown word and a known one must be to take it for a slip.


class Interpretation(NamedTuple):
    """One way to take the next few words as a terminal of the grammar."""

    length: int
    terminal: str
    value: Any = None


@final
class Branch:
    """The phrases that begin with some words. `readings` are of those words or fewer, with the longest first."""

    def __init__(self, readings: list[Interpretation]) -> None:
        self.readings = readings
        self.longer: dict[str, Branch] = {}


def tree_of(meanings: Meanings, beginnings: set[Phrase]) -> Branch:
    branches: dict[Phrase, Branch] = {(): Branch([])}
    for stems in sorted(beginnings, key=len):
        shorter = branches[stems[:-1]]
        own = [Interpretation(len(stems), *meaning) for meaning in meanings.get(stems, ())]
        branches[stems] = shorter.longer[stems[-1]] = Branch(own + shorter.readings)
    return branches[()]


@final
class Lexicon:
    """`unknown_trait` is the trait that no card has."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        meanings, spellings = plain_words()
        own = vocabulary.meanings
        self.meanings: Meanings = meanings | {stems: meanings.get(stems, []) + own[stems] for stems in own}
        self.beginnings = {stems[:end] for stems in self.meanings for end in range(1, len(stems) + 1)}
        self.phrases = tree_of(self.meanings, self.beginnings)
        known = [*spellings_in([*vocabulary.symbols, *vocabulary.traits]), *spellings]
        known += [stems[0] for stems, more in own.items() if more[0][0] in ("TYPE", "NUMBER")]
        self.spellings = list(dict.fromkeys(known))
        self.unknown_trait = 1 << len(vocabulary.traits)
        self.lookalikes = lookalikes_in(vocabulary)

    def matches(self, words: list[Word], at: int) -> list[Interpretation]:
        """What the words from `at` may be, with the longest first."""
        branch, end = self.phrases, at
        while end < len(words) and (longer := branch.longer.get(words[end].stem)) is not None:
            branch, end = longer, end + 1
        found = branch.readings
        if self.lookalikes:
            found = [each for each in found if self.is_spelt_out(each, words[at : at + each.length])]
        stem = words[at].stem if at < len(words) else ""
        if stem.isdigit() and stem.isascii() and len(stem) <= MOST_DIGITS:
            return [*found, Interpretation(1, "NUMBER", int(stem))]
        return found

    def is_spelt_out(self, reading: Interpretation, words: list[Word]) -> bool:
        letters = self.lookalikes.get(reading[1:], "") if reading.terminal in ("SYMBOL", "TRAIT") else ""
        return identity("".join(word.text for word in words)).startswith(letters)

    def starts(self, terminal: str, words: list[Word], at: int) -> bool:
        return any(reading.terminal == terminal for reading in self.matches(words, at))

    def readings(self, words: list[Word], at: int) -> Iterator[Interpretation]:
        """The tokens that the words from `at` might begin with, the likeliest first."""
        word = words[at]
        joined = at > 0 and words[at - 1].stem in ("and", "or", "then", ",")
        if joined and word.inflected and word.stem in VERBS:
            yield Interpretation(
                0, grammar().terminals["they"]
            )  # "Each opponent draws a card and discards a card."
        if word.stem == "," and all(later.stem != ":" for later in words[at:]):
            yield Interpretation(1, "OPTION_COMMA")  # Commas between costs never offer a choice.
        matches = self.matches(words, at)
        for reading in matches:
            if reading.terminal == "TRAIT" and self.starts("TYPE", words, at + reading.length):
                yield reading
        if not matches and self.is_strange_trait(words, at):
            yield Interpretation(1, "TRAIT", self.unknown_trait)
        for reading in matches:
            if reading.terminal not in LAST_READINGS:
                yield reading
        if joined:
            yield Interpretation(0, "_LIKEWISE")  # "If you control a Gadget and a Machine".
        yield from (reading for reading in matches if reading.terminal in LAST_READINGS)
        yield Interpretation(0, "_NO_COMMA")
        if self.is_kind_of_counter(words, at):
            yield Interpretation(1, "KIND", word.text.casefold())
        if at and any(later.stem == "turn" for later in words[at:]):
            yield Interpretation(0, "_WHICH")  # "For each product you have played this turn".

    def is_kind_of_counter(self, words: list[Word], at: int) -> bool:
        """Any word before "counter" names a kind, unless the language has another use for it."""
        word = words[at]
        if at + 1 == len(words) or words[at + 1].stem != "counter" or not word.text.isalpha():
            return False
        uses = {terminal for terminal, _ in self.meanings.get((word.stem,), ())}
        is_free = uses <= {"SYMBOL", "TRAIT"} or word.stem in ("time", "coin")
        return is_free and len(word.text) > 2 and word.stem not in NO_KIND_OF_COUNTER

    def is_strange_trait(self, words: list[Word], at: int) -> bool:
        """A capitalised word before a card type is a trait, even one that no card has yet, unless it is a slip."""
        word = words[at]
        return (
            word.text.isalpha()
            and (at == 0 or word.text[0].isupper())
            and (word.stem,) not in self.beginnings
            and self.starts("TYPE", words, at + 1)
            and not self.near_spellings(word.text, SLIP)
        )

    def near_spellings(self, word: str, cutoff: int) -> list[str]:
        from rapidfuzz import fuzz, process

        forms = [form for spelling in self.spellings for form in (spelling, f"{spelling}s")]
        found = process.extract(
            word, forms, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=cutoff, limit=6
        )
        return [form for form, _, _ in found]


@cache
def spellings_of_terminals() -> dict[str, list[str]]:
    """How each terminal that carries no value can be written, with the likelier readings first."""
    plain = {name: [text, *SAME_PHRASE.get(text, ())] for text, name in grammar().terminals.items()}
    return FIRST_READINGS | plain | LAST_READINGS


def spellings_in(texts: list[str]) -> list[str]:
    return [word.text for text in texts for word in split(text) if word.text.isalpha() or "'t" in word.text]


@cache
def plain_words() -> tuple[Meanings, list[str]]:
    """The phrases that every pack has, and the words in them."""
    meanings: Meanings = {}
    texts = list(SAME_WORD)
    for terminal, spellings in spellings_of_terminals().items():
        texts += spellings
        for stems in dict.fromkeys(map(phrase, spellings)):
            meanings.setdefault(stems, []).append((terminal, None))
    return meanings, spellings_in(texts)


@lru_cache(maxsize=16)
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)


def lookalikes_in(vocabulary: Vocabulary) -> dict[tuple[str, object], str]:
    """The letters of each symbol or trait that only its marks tell from another. A text must spell those out."""
    names: dict[tuple[str, object], str] = {
        **{("SYMBOL", number): name for number, name in enumerate(vocabulary.symbols)},
        **{("TRAIT", 1 << number): name for number, name in enumerate(vocabulary.traits)},
    }
    uses = Counter((terminal, key(name)) for (terminal, _), name in names.items())
    return {
        meaning: identity("".join(word.text for word in split(name)))
        for meaning, name in names.items()
        if uses[meaning[0], key(name)] > 1
    }
