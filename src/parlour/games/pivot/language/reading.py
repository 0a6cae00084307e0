"""Reading a card's whole text, and saying what is wrong with one that does not read."""

import re
from dataclasses import dataclass

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.language.abilities import CardReader
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.parser import Parsed, Stopped, parse
from parlour.games.pivot.language.passages import Passage
from parlour.games.pivot.language.quotations import sentences_in, set_aside
from parlour.games.pivot.language.words import Vocabulary, Word
from parlour.packs.cells import DASHES

LONGEST_TEXT = 1000
MOST_ACTIVATED = 24
QUOTES = str.maketrans({**dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys('"“”„«»')})
SIGNED = re.compile(r"(?<=[a-z] )([+-])(\d+)(?= )", re.IGNORECASE)
SIGNS = {"+": "more", "-": "less"}
MAY_CHANGE = re.compile(r"[-+•;\n]")
BULLET = re.compile(r"\.?\s*(?:•|\n[-*])\s*")


@dataclass(frozen=True)
class Meaning:
    """`unknown_traits` are traits that the text names and no card in the pack has."""

    abilities: list[Ability]
    unknown_traits: list[str]
    passages: list[Passage]


class BadSentence(Unreadable):
    """Reading stopped at a `word`, or with None at the end. With a `reason`, it parsed but makes no sense."""

    def __init__(self, sentence: str, word: str | None = None, reason: str = "") -> None:
        self.sentence, self.word, self.reason = sentence, word, reason
        place = f'at "{word}" in' if word else f'after "{sentence.split()[-1]}", the last word of'
        super().__init__(
            f'in "{sentence}", {reason}.' if reason else f'reading stopped {place} "{sentence}".'
        )


def read_text(text: str, vocabulary: Vocabulary, name: str = "") -> Meaning:
    """What a card's text means. It may call the card by its `name`. Raises `Unreadable`."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(f"it is {len(text):,} characters long, and a card can have {LONGEST_TEXT:,}.")
    meaning = read_lines(lines_of(text), vocabulary, name)
    if not meaning.abilities and text.strip():
        raise Unreadable("it has no sentence. Leave the cell empty for a card that does nothing.")
    return meaning


def read_lines(lines: list[str], vocabulary: Vocabulary, name: str = "") -> Meaning:
    """The same for lines of any length, such as those of a reading."""
    reader, unknown_traits = CardReader(vocabulary), []
    for line in lines:
        reader.new_line()
        for sentence in sentences_in(line):
            sentence, parsed = parse_naming(sentence, vocabulary, name)
            unknown_traits += parsed.unknown_traits
            try:
                reader.take(sentence, parsed.tree)
            except Unreadable as fault:
                raise BadSentence(sentence, reason=str(fault)) from None
    abilities = reader.abilities()
    if len(abilities) > MOST_ACTIVATED:
        raise Unreadable(f"it has {len(abilities)} abilities, and a card can have {MOST_ACTIVATED}.")
    return Meaning(abilities, unknown_traits, reader.finished())


def lines_of(text: str) -> list[str]:
    """A line that was only broken to fit its cell is joined up again, and a bulleted list becomes a sentence."""
    text, quotations = set_aside(text)
    text = "\n".join(map(str.strip, text.translate(QUOTES).translate(DASHES).splitlines()))
    if MAY_CHANGE.search(text):
        text = BULLET.sub("; ", SIGNED.sub(lambda signed: f"{signed[2]} {SIGNS[signed[1]]}", text))
        text = re.sub(r"([:-])\s*; ", r"\1 ", text).removeprefix("; ")
        text = re.sub(r"(?<=[,:;])\n|(?<![.!])\n(?=[a-z])", " ", text)
    for mark, (words, is_name) in quotations.items():
        text = text.replace(mark, f"“{words.translate(QUOTES) if is_name else ' '.join(lines_of(words))}”")
    return text.splitlines()


def with_this_card(sentence: str, name: str) -> str:
    if not name or name.casefold() not in sentence.casefold():
        return sentence  # Most cards never name themselves, and need no pattern compiled.
    return re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "this card", sentence, flags=re.IGNORECASE)


def parse_naming(sentence: str, vocabulary: Vocabulary, name: str) -> tuple[str, Parsed]:
    """A card's own name means "this card", but only where the sentence does not read as it stands."""
    renamed = with_this_card(sentence, name.translate(QUOTES))
    stop: Word | None = None
    for attempt in dict.fromkeys((sentence, renamed)):
        try:
            parsed = parse(attempt, vocabulary)
        except Stopped as stopped:
            stop = stopped.word
        else:
            if not parsed.unknown_traits or attempt == renamed:
                return attempt, parsed
    raise BadSentence(sentence, stop.text if stop else None)
