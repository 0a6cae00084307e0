r"""The phrasebook: for each kind of phrase, the ways in which people write it, and the plain words for each.

The files in `phrases` list the kinds. A line such as `action:` starts or continues one, and each row below it is
`pattern => plain words`, in the notation of patterns.py. A row without an arrow keeps the words that it matched, and
one with `~>` or `~~>` is used reluctantly. These differ from that notation:

    {cards}  {cards2}   a phrase of that kind, which stands for its own plain words. Under a * they add up
    draw                also "draws" and "drawing", and what the plain language takes for the same word
    {symbol} {trait} {digits} {quote} {word} {strange} {token} {chat} {plural} {inflected}   one token: see chart.py
    after(a|b)          looks at a single token
    swap( it ; {cards} ; {deed} )   the third with the second in place of its first "it", which it must have
    every( old ; new ; {deed} )     the same for each, and there may be none
    has( a b ; {x} )  lacks( a b ; {x} )   {x}, if it has one of these words, or has none
    given( {x} )  first( {x} ; y )   {x}, if it was matched; the first of these that was
    same( {x} ; {y} )   {x}, if they say the same
    singular( {x} )     without its plural ending
    sum( {n} - 2 )      a number, worked out with + - or /, if that is whole and 0 or more

A row whose plain words cannot be made does not match.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from parlour.games.pivot.dialects.patterns import FOLDER, rows_of
from parlour.games.pivot.language.words import NUMBERS, stem_of

PIECE = re.compile(r"\\.|(?:not_)?(?:after|before)\(|on\(|\{\w+\}|\{\w+:|\]\*|[()\[\]|}]|[^\s()\[\]|{}]+")
PLAIN_PIECE = re.compile(r"\w+\(|\{\w+\}|\\;|[^\s{}]+")
TOKEN_KINDS = frozenset(
    ["symbol", "trait", "digits", "quote", "word", "strange", "token", "chat", "plural", "inflected"]
)
EDGES = {"^": "after(¶|.)", "$": "before(¶|.|;|\\))"}
VALUES = {"a": 1, "an": 1, **{word: number for number, word in enumerate(NUMBERS.split())}}
RELUCTANCE = 15  # A row costs 1, and so much more for each ~ in its arrow.

Words = tuple[str, ...]


class Unfit(Exception):
    """A row's plain words cannot be made from what it matched."""


def swap(old: Words, new: Words, words: Words) -> Words:
    for at in range(len(words)):
        if words[at : at + len(old)] == old:
            return words[:at] + new + words[at + len(old) :]
    raise Unfit


def every(old: Words, new: Words, words: Words) -> Words:
    return tuple(each for word in words for each in (new if (word,) == old else (word,)))


def only_if(holds: bool, words: Words) -> Words:
    if not holds:
        raise Unfit
    return words


def worked_out(words: Words) -> Words:
    if len(words) != 3 or not all(word.isdigit() or word in VALUES for word in words[::2]):
        raise Unfit
    one, other = (int(word) if word.isdigit() else VALUES[word] for word in words[::2])
    value = {"+": one + other, "-": one - other, "/": one / other if other else -1}[words[1]]
    return only_if(value >= 0 and value == int(value), (str(int(value)),))


def gist(words: Words) -> list[object]:
    return [VALUES.get(word, int(word) if word.isdecimal() else word.rstrip("s")) for word in words]


FUNCTIONS: dict[str, Callable[..., Words]] = {
    "swap(": swap,
    "every(": every,
    "given(": lambda words: only_if(bool(words), words),
    "first(": lambda *choices: next(filter(None, choices), ()),
    "singular(": lambda words: tuple(stem_of(word)[0] for word in words),
    "has(": lambda wanted, words: only_if(not set(wanted).isdisjoint(words), words),
    "lacks(": lambda unwanted, words: only_if(set(unwanted).isdisjoint(words), words),
    "same(": lambda one, other: only_if(gist(one) == gist(other), one),
    "sum(": worked_out,
}


class Call(NamedTuple):
    function: Callable[..., Words]
    arguments: list["Plain"]


Plain = list[str | Call]


def plain_words(pieces: list[str]) -> list[Plain]:
    """Reads up to the bracket that closes a call, from pieces that are in reverse."""
    arguments: list[Plain] = [[]]
    while pieces and (piece := pieces.pop()) != ")":
        if piece == ";":
            arguments.append([])
        else:
            part = Call(FUNCTIONS[piece], plain_words(pieces)) if piece.endswith("(") else piece.lstrip("\\")
            arguments[-1].append(part)
    return arguments


def filled(plain: Plain, found: Mapping[str, Words]) -> Words:
    words: Words = ()
    for part in plain:
        if isinstance(part, Call):
            words += part.function(*(filled(argument, found) for argument in part.arguments))
        else:
            words += found.get(part, ()) if part[0] == "{" else (part,)
    return words


class Row(NamedTuple):
    """With no `plain` words, it keeps those that it matched."""

    source: str
    plain: Plain | None
    cost: int


@dataclass(eq=False)
class Step:
    """A place in a pattern, and what may come next: a token by one of its keys, a phrase by its kind, or a test.

    What is matched to get here is kept under `name`. A pattern may end at a step that has a `row`.
    """

    name: str = ""
    tokens: dict[str, list["Step"]] = field(default_factory=dict)
    phrases: dict["Step", list["Step"]] = field(default_factory=dict)
    tests: list[tuple["Test", "Step"]] = field(default_factory=list)
    row: Row | None = None


class Test(NamedTuple):
    """`sort` is "before", "after" or "on", and `about` is a kind's first step, some keys or some tags."""

    sort: str
    about: Step | frozenset[str]
    wanted: bool


Entry = tuple[str | Step | Test, Step]


class Part(NamedTuple):
    """Some of a pattern: the ways into it, and the steps at which it can end."""

    first: list[Entry]
    last: list[Step]
    optional: bool = False


def link(steps: Iterable[Step], entries: list[Entry]) -> None:
    for step in steps:
        for way, following in entries:
            if isinstance(way, str):
                step.tokens.setdefault(way, []).append(following)
            elif isinstance(way, Step):
                step.phrases.setdefault(way, []).append(following)
            else:
                step.tests.append((way, following))


def single(way: str | Step | Test, name: str = "") -> Part:
    step = Step(name)
    return Part([(way, step)], [step])


class Phrasebook:
    """Each kind of phrase is the first step that all its rows share."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.kinds: dict[str, Step] = {}
        self.rows: list[Row] = []
        self.openers: dict[Step, frozenset[str]] = {}
        self.pieces: list[str] = []
        self.closer = ""
        kind = Step()
        for line in lines:
            if re.fullmatch(r"\w+:", line):
                kind = self.kind(line[:-1])
            else:
                self.add(kind, line)

    def kind(self, name: str) -> Step:
        return self.kinds.setdefault(name, Step())

    def add(self, kind: Step, line: str) -> None:
        pattern, arrow, plain = (*re.split(r" (=>|~+>)(?: |$)", line, maxsplit=1), "", "")[:3]
        pattern = re.sub(r"[$^]", lambda edge: EDGES[edge[0]], pattern)
        self.pieces = PIECE.findall(pattern)[::-1]
        words = plain_words(PLAIN_PIECE.findall(plain)[::-1])[0] if arrow else None
        self.rows.append(Row(line, words, 1 + RELUCTANCE * arrow.count("~")))
        self.finish(kind, self.options(), self.rows[-1])

    def finish(self, kind: Step, part: Part, row: Row) -> Step:
        link([kind], part.first)
        for step in part.last:
            step.row = row
        return kind

    def options(self) -> Part:
        """Reads up to the bracket that closes this group."""
        done, option, closer = Part([], []), Part([], [], True), "|"
        while closer == "|":
            while self.pieces and self.pieces[-1] not in ("|", ")", "]", "]*", "}"):
                part = self.part(self.pieces.pop())
                link(option.last, part.first)
                option = Part(
                    option.first + part.first * option.optional,
                    part.last + option.last * part.optional,
                    option.optional and part.optional,
                )
            done = Part(done.first + option.first, done.last + option.last, done.optional or option.optional)
            option, closer = Part([], [], True), self.pieces.pop() if self.pieces else ""
        self.closer = closer
        return done

    def part(self, piece: str) -> Part:
        if piece in ("(", "["):
            inner = self.options()
            if self.closer == "]*":
                link(inner.last, inner.first)
            return inner._replace(optional=inner.optional or piece == "[")
        if piece.endswith("(") and piece != "\\(":
            return single(self.test(piece[:-1]))
        if piece[0] != "{":
            return single(piece.removeprefix("\\"))
        if piece[-1] == ":":
            inner = self.options()
            own = single(self.finish(Step(), inner, Row("", None, 0)), f"{piece[:-1]}}}")
            return own._replace(optional=inner.optional)
        name = piece[1:-1].rstrip("23456789")
        return single(f"{{{name}}}" if name in TOKEN_KINDS else self.kind(name), piece)

    def test(self, opener: str) -> Test:
        sort, inner = opener.removeprefix("not_"), self.options()
        if sort == "before":
            return Test(sort, self.finish(Step(), inner, Row("", [], 0)), sort == opener)
        return Test(sort, frozenset(str(way) for way, _ in inner.first), sort == opener)

    def openers_of(self, step: Step) -> frozenset[str]:
        """The keys of which the next token must have one, for anything to match from this step."""
        if step not in self.openers:
            later = [*step.phrases, *(following for _, following in step.tests)]
            self.openers[step] = frozenset(step.tokens).union(
                *map(self.openers_of, later), [""] * bool(step.row)
            )
        return self.openers[step]


def phrase_files() -> list[str]:
    return [f"phrases/{path.name}" for path in sorted((FOLDER / "phrases").glob("*.txt"))]


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(line for name in phrase_files() for line in rows_of(name))
