r"""The notation of the tables in this package, and applying one of their rows to a text.

A text is held as its tokens, each followed by one space. A row is `pattern => replacement`, and with `=>>` it
is applied until nothing changes. A line that starts with a space continues the row above.

    draw(s)            "draw" or "draws". In a replacement, (s) is an "s" if the first in the pattern matched one
    (a b|c)  [a b|c]   one of these; one of these or nothing. A * after ] means any number
    {cards}  {cards2}  a slot from slots.txt, which the replacement can repeat. {=cards} is those words again
    {x: a|b}           a slot made on the spot
    ^  $               the start and the end of a sentence. ¶ is the break between lines
    after(a|b)  not_after(a|b)  before(...)  not_before(...)    what stands beside it, and is left alone
    on(clash|product)  the row is only for such cards. See `Heading.tags`
    sum( {n} - 2 )     in a replacement, a number worked out with + - or /. One that is not whole and 0 or more is "?"
    \(  \)  \[  \]     brackets in the text
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from parlour.games.pivot.dialects.needs import (
    Part,
    Words,
    beside,
    in_turn,
    literal,
    one_of,
    rarity,
    with_endings,
    with_pairs,
)
from parlour.games.pivot.language.words import NUMBERS

FOLDER = Path(__file__).parent
PIECE = re.compile(
    r"\\.|[\w']+\(s\)|\)\(s\)|(?:not_)?(?:after|before)\(|on\(|\{=?\w+\}|\{\w+:|\]\*|[()\[\]|}]|[^\s()\[\]|{}]+"
)
CLOSERS = (")", ")(s)", "]", "]*", "}")
EDGES = {"^": r"(?<= [¶.(] )", "$": r"(?=[¶.()] )"}
MOST_REPEATS = 12
SUM = re.compile(r"sum\( +(\w+) +([-+/]) +(\w+) +\)")
VALUES = {"a": 1, "an": 1, **{word: number for number, word in enumerate(NUMBERS.split())}}


def rows_of(file_name: str) -> Iterator[str]:
    text = re.sub(r"\n +", " ", (FOLDER / file_name).read_text(encoding="utf-8"))
    return (line for line in text.splitlines() if line and not line.startswith("#"))


@cache
def slots() -> dict[str, str]:
    return dict(row.split(" = ", 1) for row in rows_of("slots.txt"))


@cache
def slot(name: str) -> Part:
    """A slot may also be given as a regular expression, between slashes."""
    source = slots()[name.rstrip("23456789")]
    if not source.startswith("/"):
        return Compiler(source, captures=False).group()
    return Part(source[1:-1], (frozenset(source[1]),) if source[1] in "§¤" else ())


class Compiler:
    """Turns a pattern into a regular expression."""

    def __init__(self, source: str, captures: bool = True) -> None:
        self.pieces = PIECE.findall(source)[::-1]
        self.captures = captures
        self.names: set[str] = set()
        self.tags: set[str] = set()
        self.closer = ""

    def group(self) -> Part:
        """Reads up to the bracket that closes this group."""
        return one_of(self.options())

    def options(self) -> list[Part]:
        options: list[list[Part]] = [[]]
        closer = ""
        while self.pieces and not closer:
            if (piece := self.pieces.pop()) in CLOSERS:
                closer = piece
            elif piece == "|":
                options.append([])
            else:
                options[-1].append(self.part(piece))
        self.closer = closer
        return [in_turn(parts) for parts in options]

    def part(self, piece: str) -> Part:
        if piece in EDGES:
            return beside(EDGES[piece])
        if piece in ("(", "["):
            return self.bracketed(piece)
        if piece.endswith("(") and piece != "\\(":
            return self.condition(piece)
        if piece.startswith("{="):
            return Part(f"(?P={piece[2:-1]})")
        if piece.startswith("{"):
            inner = self.group() if piece.endswith(":") else slot(piece[1:-1])
            return inner._replace(regex=self.named(piece[1:-1], inner.regex))
        if piece.endswith("(s)"):
            return self.inflected(literal(piece.removesuffix("(s)")))
        return literal(piece.removeprefix("\\"))

    def bracketed(self, opener: str) -> Part:
        inner = self.group()
        if self.closer == ")(s)":
            return self.inflected(inner)
        if opener == "(":
            return inner._replace(regex=f"(?:{inner.regex})")
        return inner._replace(
            regex=f"(?:{inner.regex}){'*' if self.closer == ']*' else '?'}", needs=(), optional=True
        )

    def condition(self, opener: str) -> Part:
        captures, self.captures = self.captures, False
        options = self.options()
        self.captures = captures
        match opener:
            case "before(":
                ahead = one_of(options)
                return beside(f"(?={ahead.regex})")._replace(needs=ahead.needs)
            case "not_before(":
                return beside(f"(?!{one_of(options).regex})")
            case "after(":
                return beside(f"(?:{'|'.join(f'(?<= {each.regex})' for each in options)})")
            case "not_after(":
                return beside("".join(f"(?<! {each.regex})" for each in options))
        self.tags = {each.regex.strip() for each in options}
        return beside("")

    def inflected(self, words: Part) -> Part:
        stems = re.sub(r" (?=\||$)", "", words.regex)
        ending = self.named(f"ending{len(self.names)}", "(?:e?s)?")
        return with_endings(words)._replace(regex=f"(?:{stems}){ending} ")

    def named(self, name: str, regex: str) -> str:
        if not self.captures or name in self.names:
            return f"(?:{regex})"
        self.names.add(name)
        return f"(?P<{name}>{regex})"


@dataclass(frozen=True)
class Pattern:
    source: str
    needs: list[Words]
    tags: set[str]

    @classmethod
    def of(cls, pattern: str) -> "Pattern":
        compiler = Compiler(pattern)
        whole = compiler.group()
        return cls(whole.regex, sorted(whole.needs, key=rarity), compiler.tags)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled only once some text has the words that it needs, which few patterns ever meet."""
        return re.compile(f"(?<= )(?:{self.source})", re.IGNORECASE)

    def may_match(self, words: set[str], tags: set[str]) -> bool:
        if self.needs and words.isdisjoint(self.needs[0]):
            return False
        return not any(map(words.isdisjoint, self.needs)) and not (self.tags and self.tags.isdisjoint(tags))


@dataclass(frozen=True)
class Rule:
    pattern: Pattern
    replacement: str
    repeats: bool = False

    def applied(self, text: str) -> str:
        for _ in range(MOST_REPEATS if self.repeats else 1):
            text, before = self.pattern.regex.sub(self.filled, text), text
            if text == before:
                break
        return text

    def filled(self, match: re.Match[str]) -> str:
        found = match.groupdict("")
        endings = (match[name] for name in found if name.startswith("ending"))
        inflected = next((ending for ending in endings if ending is not None), "")
        words = re.sub(r"\{(\w+)\}", lambda name: found.get(name[1], name[0]), self.replacement)
        words = re.sub(r"(?<=\w)\(s\)", "s" if inflected else "", words).replace("\\", "")
        return "".join(f"{word} " for word in SUM.sub(worked_out, words).split())


def worked_out(found: re.Match[str]) -> str:
    one, other = (int(word) if word.isdigit() else VALUES[word.lower()] for word in found.group(1, 3))
    value = {"+": one + other, "-": one - other, "/": one / other if other else -1}[found[2]]
    return str(int(value)) if value >= 0 and value == int(value) else "?"


Found = tuple[Rule, re.Match[str]]


@cache
def table(file_name: str) -> list[Rule]:
    rows = (re.split(r" (=>>?)(?: |$)", row, maxsplit=1) for row in rows_of(file_name))
    return [Rule(Pattern.of(pattern), replacement, arrow == "=>>") for pattern, arrow, replacement in rows]


def words_in(text: str) -> set[str]:
    """The tokens of a text and their pairs, with a pack's own words as their marks alone."""
    return with_pairs([word[0] if word[0] in "§¤" else word for word in text.lower().split()])


def rewritten(text: str, rules: list[Rule], tags: set[str]) -> str:
    words = words_in(text)
    for rule in rules:
        if rule.pattern.may_match(words, tags) and (changed := rule.applied(text)) != text:
            text, words = changed, words_in(changed)
    return text


def matching(text: str, rules: list[Rule], tags: set[str]) -> Iterator[Found]:
    words = words_in(text)
    for rule in rules:
        if rule.pattern.may_match(words, tags) and (match := rule.pattern.regex.search(text)):
            yield rule, match
