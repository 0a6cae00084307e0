"""Why a text does not read, in its author's own words, and wordings that mean the same and do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice, product

from parlour.games.pivot.dialects.patterns import Rule, matching, table
from parlour.games.pivot.dialects.tokens import tokens_of
from parlour.games.pivot.dialects.translation import (
    Heading,
    as_text,
    is_known,
    known_words,
    marks_of,
    stop_in,
)
from parlour.games.pivot.dialects.understanding import Dialect, understand
from parlour.games.pivot.language import Unreadable
from parlour.games.pivot.language.reading import BadSentence
from parlour.games.pivot.language.words import stem_of

MOST_SLIPS = 3
MOST_ATTEMPTS = 16
LONG_WORD = 9  # A word of so many letters may have two slips, and a shorter one only one.
SENTENCE_END = re.compile(r"(?<=[.!])\s+(?![^()]*\))|\n")


@dataclass(frozen=True)
class Advice:
    """Each of the `wordings` is the whole text put right, and reads."""

    message: str
    wordings: tuple[str, ...] = ()


def explained(fault: Unreadable, text: str, dialect: Dialect, heading: Heading) -> Advice:
    """Advice on a text that `understand` refused with this fault."""
    if not isinstance(fault, BadSentence):
        return Advice(str(fault))
    return Refusal(fault, text, dialect, heading).advice()


class Refusal:
    """`sentence` is the author's own, of which the fault's is the translation."""

    def __init__(self, fault: BadSentence, text: str, dialect: Dialect, heading: Heading) -> None:
        self.fault, self.text, self.dialect, self.heading = fault, text, dialect, heading
        self.words = dialect.words_of(text)
        self.translation = self.translated(self.words)
        self.sentence = max(SENTENCE_END.split(self.words), key=self.likeness).rstrip(".!")

    def translated(self, words: str) -> str:
        return self.dialect.translations(words, self.heading)[0].tokens

    def likeness(self, sentence: str) -> float:
        from rapidfuzz import fuzz

        return fuzz.ratio(as_text(self.translated(sentence)), self.fault.sentence)

    def advice(self) -> Advice:
        if meanings := self.meanings():
            choice = " or ".join(f'"{" ".join(meaning.split())}"' for meaning in meanings)
            return Advice(
                f'in "{self.sentence}", the meaning may be {choice} Write the one that you mean.', meanings
            )
        place = str(BadSentence(self.sentence, self.word(), self.fault.reason))
        if slips := self.slips():
            wording = respelt(self.sentence, slips)
            return Advice(
                f'{place} The nearest wording that reads is "{wording}."', (respelt(self.text, slips),)
            )
        return Advice(f"{place} {self.reason()}".strip())

    def reads(self, text: str) -> bool:
        try:
            understand(text, self.dialect, self.heading)
        except Unreadable:
            return False
        return True

    # Where reading stopped.

    def strange_words(self, text: str) -> list[str]:
        """Those that neither the language nor the pack has."""
        own = {stem for stems in marks_of(self.dialect.vocabulary) for stem in stems}
        own |= {
            stem_of(word)[0] for word in (*tokens_of(self.heading.name), *self.dialect.keywords.by_first_word)
        }
        words = (word for word in tokens_of(text) if word.isalpha() and not is_known(word))
        return list(dict.fromkeys(word for word in words if stem_of(word)[0] not in own))

    def word(self) -> str | None:
        """The author's word at which reading stopped: in the phrasebook, or else in its translation."""
        theirs, ours = tokens_of(self.sentence), tokens_of(self.fault.sentence.lower())
        if strange := [word for word in self.strange_words(self.sentence) if word.lower() in ours]:
            return strange[0]
        tokens = self.dialect.as_tokens(self.sentence, self.heading)[0][0]
        if stopped := stop_in(tokens, self.heading):
            ours, place = stopped
        elif self.fault.word and self.fault.word.lower() in ours:
            place = ours.index(self.fault.word.lower())
        else:
            return self.fault.word
        changes = SequenceMatcher(None, ours, [word.lower() for word in theirs]).get_opcodes()
        for kind, start, end, first, _ in changes:
            if start <= place < end:
                return theirs[min(first + (place - start) * (kind == "equal"), len(theirs) - 1)]
        return None

    # What to write instead.

    def meanings(self) -> tuple[str, ...]:
        """The whole text once for each thing that it may mean."""
        for rule, _ in matching(self.translation, table("two_meanings.txt"), self.heading.tags):
            choices = (Rule(rule.pattern, choice) for choice in rule.replacement.split(" || "))
            wordings = tuple(as_text(choice.applied(self.translation)) for choice in choices)
            if all(map(self.reads, wordings)):
                return wordings
        return ()

    def slips(self) -> dict[str, str]:
        """The right spelling of each misspelt word, if that is all that is wrong and there is only one way."""
        strange = [
            word for word in self.strange_words(self.words) if word.lower() in self.translation.lower()
        ]
        if not 0 < len(strange) <= MOST_SLIPS:
            return {}
        ways = islice(product(*(self.near_spellings(word) for word in strange)), MOST_ATTEMPTS)
        mends = [dict(zip(strange, way, strict=True)) for way in ways]
        good = [mend for mend in mends if self.reads(respelt(self.text, mend))]
        return good[0] if len(good) == 1 else {}

    def near_spellings(self, word: str) -> Iterator[str]:
        from rapidfuzz.distance import OSA

        vocabulary = self.dialect.vocabulary
        own = [
            *vocabulary.symbols,
            *vocabulary.traits,
            *(each.words[0] for each in self.dialect.keywords.each),
        ]
        for stem in dict.fromkeys([*own, *sorted(known_words())]):
            distance, near = min(
                (OSA.distance(word.lower(), form.lower()), form) for form in (stem, f"{stem}s")
            )
            if distance <= 1 + (len(word) >= LONG_WORD) and len(word) > 2:
                yield near[0].upper() + near[1:] if word[0].isupper() else near

    def reason(self) -> str:
        """What the sentence asks for that Pivot does not have, or else what it leaves unsaid."""
        vocabulary = self.dialect.vocabulary
        sentence = self.translated(self.sentence)
        for rule, _ in matching(sentence, table("lacking.txt"), self.heading.tags):
            return rule.replacement
        for rule, match in matching(sentence, table("unsaid.txt"), self.heading.tags):
            found = {name: words.strip() for name, words in match.groupdict("").items()}
            if not self.fault.reason:
                return rule.replacement.format(**found, symbols=", ".join(vocabulary.symbols))
        later = matching(self.translation, table("lacking.txt"), self.heading.tags)
        return next((rule.replacement for rule, _ in later), "")


def respelt(text: str, slips: dict[str, str]) -> str:
    return re.sub(r"[^\W\d_]+", lambda word: slips.get(word[0], word[0]), text)
