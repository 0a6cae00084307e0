"""Putting a text into the plain card language, by a pack's keywords, spelling.txt, the phrasebook and endings.txt."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from parlour.core import Json
from parlour.games.pivot.dialects.chart import ITSELF, LEFT_AS_IT_IS, Chart, TooLong
from parlour.games.pivot.dialects.keywords import NO_KEYWORDS, Keywords
from parlour.games.pivot.dialects.markup import is_flavour, symbols_called
from parlour.games.pivot.dialects.needs import with_pairs
from parlour.games.pivot.dialects.patterns import Found, matching, rewritten, rows_of, table
from parlour.games.pivot.dialects.phrasebook import phrase_files, phrasebook
from parlour.games.pivot.dialects.tokens import BULLET, NO_WORDS, QUOTES, TOKEN, tokens_of
from parlour.games.pivot.language.lexicon import lexicon_of
from parlour.games.pivot.language.words import Phrase, Vocabulary, phrase, stem_of

OWN_NAME = re.compile(
    r"(?<!~)~(?:this~)?(?!~)|[\[{<]*\bCARD_?NAME\b[\]}>]*|[\[{<]+(?:name|this)[\]}>]+", re.IGNORECASE
)
QUOTED_LINE = re.compile(r'(?:^|(?<=\. ))"[^"\n]+"(?: ?[-–—].*)?$', re.MULTILINE)
OPENER = (
    r"(?i:(?:when|whenever|at the|once|twice|while|as long as|during|if|after|the first|each time|every time|for each) "
    r"|(?:pivot|tap|exert|exhaust|pay|spend|sacrifice|discard|remove|banish|\d+) (?:[^.¶]*? )?(?::|-)"
    r"|[^.¶:]*? (?:worth|costs?|can't|cannot|gets? [+−]|ha(?:s|ve) [+−]|enters?|pay \d+ [^.¶]*less|an additional) )"
)
TITLE = re.compile(
    r"(?<=¶ )(?:(?P<label>Ability|ABILITY|(?:Pok[eé] )?(?:Power|Body)|\[ Ability \]) (?:[:-] )?)?"
    rf"(?:(?P<loud>(?:[A-Z]+(?:'T)? (?:'S |'LL |'RE |' [MD] |, )?){{1,6}}?)(?:[.:?-] )*(?=[A-Z][a-z]|\d)"
    rf"(?={OPENER}|Your? |This |Opposing |Opponents |Chosen |Each |All |Other |Players |You "
    r"|(?:[A-Z][a-z]+ )?(?i:characters|products|resources|cards) )"
    rf"|(?P<quiet>(?:[A-Z][a-z]+ (?:'s |of |the |and |to |in |for |a )*){{1,4}})"
    rf"(?:[:-] (?:¶ )?|(?(label)¶ |¶ (?=Once)))(?={OPENER}|(?(label)[A-Z]|(?!))"
    r"|You (?:may|can) (?:pivot|tap|exert|exhaust|discard|pay) ))"
)
SHOUTED = re.compile(r"\. (?=[A-Z]{2,} (?:[A-Z]+ )+(?:When|At |While|Your? |This |Once ))")
SHORT_NAME = 3
A_TURN = re.compile(r"\b(?:PER|EACH|EVERY|OF|YOUR|THIS|A|NEXT) TURN|^TURN")
TIMING = frozenset(
    [
        "t",
        "p",
        "e",
        "pvt",
        "etb",
        "ltb",
        "eot",
        "sot",
        "opt",
        "upkeep",
        "ally",
        "combo",
        "tap",
        "exert",
        "exhaust",
        "sac",
        "scrap",
        "trash",
        "banish",
        "destroy",
        "equip",
        "limit",
        "max",
        "unique",
        "legendary",
        "opp",
    ]
)
"""Besides the words of the plain language, those that would bear on an ability if they stood before it."""
COSTS_AND_TRIGGERS = frozenset(
    phrase(
        "landfall battlecry deathrattle fanfare death entry arrival removal cip dies destroyed banished trashed tapped "
        "piv kneel bow rest tribute rmv rem rfp ret disc exile bounce untap ready unpiv refresh kicker cycling"
    )
)
"""These can be a name only before a trigger, which has no room for another, or for a cost."""
LIMITING = frozenset(
    ["pivot", "once", "twice", "when", "on", "if", "only", "turn", "discard", "pay", "remove"]
)
FILLERS = frozenset(
    ["a", "the", "of", "and", "to", "in", "for", "it", "is", "this", "that", "with", "up", "back"]
)


@dataclass(frozen=True)
class Heading:
    """What else is printed on a card, where that bears on what its text means."""

    name: str = ""
    type: str = ""
    points: int = 0

    @classmethod
    def of(cls, row: Json) -> "Heading":
        return cls(row["name"], row["type"], row["points"])

    @property
    def tags(self) -> set[str]:
        """Its type, "staying" unless it is a clash card, and "points" or "no_points"."""
        return {
            self.type,
            "" if self.type == "clash" else "staying",
            "points" if self.points else "no_points",
        }


@lru_cache(maxsize=16)
def marks_of(vocabulary: Vocabulary) -> dict[tuple[str, ...], str]:
    return {phrase(name): "¤" for name in vocabulary.traits} | {
        phrase(name): "§" for name in vocabulary.symbols
    }


@lru_cache(maxsize=16)
def name_lengths(vocabulary: Vocabulary) -> dict[str, list[int]]:
    """For the first word of each symbol and trait, how many words such names have, with the most first."""
    lengths: dict[str, list[int]] = {}
    for stems in sorted(filter(None, marks_of(vocabulary)), key=len, reverse=True):
        lengths.setdefault(stems[0], []).append(len(stems))
    return lengths


@cache
def known_words() -> set[str]:
    """The words of the plain language and of the tables."""
    written = " ".join(row for name in ["spelling.txt", *phrase_files()] for row in rows_of(name))
    words = re.findall(r"[^\W\d_]+(?:'t)?", re.sub(r"\{\w+[}:]|\w+\((?!s\))|\w+:", " ", written))
    return {stem_of(word)[0] for word in words + lexicon_of(NO_WORDS).spellings}


@lru_cache(maxsize=4096)
def is_known(word: str) -> bool:
    return word[0] not in "§¤" and stem_of(word)[0] in known_words()


def without_titles(tokens: list[str], vocabulary: Vocabulary) -> list[str]:
    """Drops the name that an ability is given, as in "Overclock - Pivot: Draw a card."

    The name must have a word that means nothing here, or none that could be a rule, and a whole ability must follow it.
    """

    def dropped(title: re.Match[str]) -> str:
        own = {stem for stems in marks_of(vocabulary) for stem in stems}
        words = (title["loud"] or title["quiet"]).split()
        strange = any(not is_known(word) and stem_of(word)[0] not in own for word in words if word.isalpha())
        stems = {stem_of(word)[0] for word in words if word.isalpha()} - FILLERS
        plain = lexicon_of(NO_WORDS).beginnings
        telling = any((stem,) in plain or stem in own or stem in TIMING for stem in stems)
        shouted = (
            title["loud"]
            and len(words) > 1
            and not A_TURN.search(title["loud"])
            and title.string != title.string.upper()
        )
        named = (shouted or (title["label"] and title["quiet"])) and (
            len(words) > 2 or stems.isdisjoint(TIMING | LIMITING)
        )
        before_a_trigger = title.string.startswith(("When", "At the"), title.end())
        idle = stems and not telling and (before_a_trigger or stems.isdisjoint(COSTS_AND_TRIGGERS))
        return "" if strange or named or idle else title[0]

    text = SHOUTED.sub(". ¶ ", f"¶ {' '.join(tokens)} ")
    return TITLE.sub(dropped, text).split()[1:]


def spelt_out(token: str, vocabulary: Vocabulary) -> str:
    """The one symbol that a count's unit is short for: its capital, its first letters or its consonants."""
    if len(token) == 1:
        named = symbols_called(token, vocabulary.symbols) if token.isupper() and token not in "AX" else []
    elif token.isalpha() and len(token) > 2 and not is_known(token):
        short = token.lower()
        skeleton = ".*".join(short) if set(short).isdisjoint("aeiou") else f"^{short}.."
        named = [symbol for symbol in vocabulary.symbols if re.search(skeleton, symbol.lower())]
    else:
        named = []
    return named[0] if len(named) == 1 and named[0].isalpha() else token


def is_listed(before: str, token: str) -> bool:
    """Whether a word stands where a symbol with no count would, as in "Pivot: Sci or Art"."""
    return before in (":", "or", "/", "+", "X") and token.istitle() and len(token) == SHORT_NAME


def with_marks(tokens: list[str], vocabulary: Vocabulary) -> list[str]:
    """Marks the pack's own words, which no table may change. Of the rest, only unknown words keep their capitals.

    One that is a word of the language too, such as a trait Control, must be written with a capital.
    """
    marks, plain = marks_of(vocabulary), lexicon_of(NO_WORDS).beginnings
    lengths = name_lengths(vocabulary)
    tokens = [
        spelt_out(token, vocabulary) if before.isdigit() or is_listed(before, token) else token
        for before, token in pairwise(["", *tokens])
    ]
    stems = [stem_of(token)[0] for token in tokens]
    marked, at = [], 0
    while at < len(tokens):
        token, run = tokens[at], Phrase()
        if stems[at] in lengths:
            runs = (tuple(stems[at : at + length]) for length in lengths[stems[at]])
            run = next((run for run in runs if run in marks), ())
        if run and (run not in plain or (token[0].isupper() and at and tokens[at - 1] not in "¶.:•")):
            marked.append(marks[run] + "_".join(tokens[at : at + len(run)]))
            at += len(run)
        else:
            marked.append(token.lower() if is_known(token) else token)
            at += 1
    return marked


@lru_cache(maxsize=8)
def as_tokens(text: str, vocabulary: Vocabulary, keywords: Keywords = NO_KEYWORDS) -> str:
    """A text as the tables take it."""
    text = QUOTED_LINE.sub(lambda line: "" if is_flavour(line[0]) else line[0], text.translate(QUOTES))
    text = OWN_NAME.sub("this card", re.sub(r'^"([^"]*)"$', r"\1", text))
    tokens = with_marks(without_titles(keywords.expanded(tokens_of(text)), vocabulary), vocabulary)
    return f" ¶ {' '.join(tokens)} ¶ "


@lru_cache(maxsize=8)
def rough_words(plain: str) -> set[str]:
    """All that `words_in` would find among a text's tokens, and perhaps more."""
    return with_pairs(TOKEN.findall(plain.lower())) | {"¶", "§", "¤", "•" if BULLET.search(plain) else ""}


def found_in(plain: str, file_name: str, vocabulary: Vocabulary, tags: set[str]) -> Iterator[Found]:
    """The rows of a table that match a text. Most texts lack their words, and are passed over quickly."""
    words = rough_words(plain)
    if rules := [rule for rule in table(file_name) if rule.pattern.may_match(words, tags)]:
        yield from matching(as_tokens(plain, vocabulary), rules, tags)


def is_misread(plain: str, vocabulary: Vocabulary, tags: set[str]) -> bool:
    """Whether a text that reads as it stands has a wording that is known to mean something else."""
    return any(found_in(plain, "misread.txt", vocabulary, tags))


def as_text(tokens: str) -> str:
    """Tokens as sentences, each with its capital and its full stop."""
    lines = []
    for line in re.sub(r"[§¤](\S+)", lambda word: word[1].replace("_", " "), tokens).split("¶"):
        line = re.sub(r" (?=[,:;)]|'(?:s\b| ))|(?<=[(+]) |(?<= −) ", "", line)
        sentences = filter(None, map(str.strip, line.split(" .")))
        lines.append(" ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences))
    return "\n".join(filter(None, lines))


class Translation(NamedTuple):
    """`remarks` are words that were left out on a guess."""

    tokens: str
    remarks: tuple[str, ...] = ()


def spelt(tokens: str, tags: set[str]) -> list[str]:
    return rewritten(tokens, table("spelling.txt"), tags).split()


@lru_cache(maxsize=64)
def translated(tokens: str, heading: Heading) -> Translation:
    words = spelt(tokens, heading.tags)
    try:
        found = Chart(phrasebook(), words, heading.tags).translation()
    except TooLong:
        return Translation(tokens)
    plain = rewritten(f" ¶ {' '.join(found.words)} ", table("endings.txt"), heading.tags)
    remarks = (
        as_text(f" {' '.join(words[at] for at in places)} ".replace(ITSELF, "it")) for places in found.remarks
    )
    name = f"¤“{'_'.join(heading.name.split())}”"
    return Translation(plain.replace("@printed", str(heading.points)).replace("@name", name), tuple(remarks))


def stop_in(sentence: str, heading: Heading) -> tuple[list[str], int] | None:
    """If no phrases make up a sentence: its words as spelt, and the place of the first that none reaches."""
    words = spelt(sentence, heading.tags)
    with suppress(TooLong):
        chart = Chart(phrasebook(), words, heading.tags)
        if chart.translation().cost >= LEFT_AS_IT_IS:
            place = chart.furthest
            if words[:place].count("(") > words[: place - 1].count(")"):
                place = max(at for at in range(place) if words[at] == "(")
            return [word.lstrip("§¤").lower() for word in words[1:-1]], max(place - 1, 0)
    return None
