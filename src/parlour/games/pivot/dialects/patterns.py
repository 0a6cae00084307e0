r"""The notation of the tables in this package, and applying one of their rows to a text.

A text is held as its tokens, each followed by one space. A row is `pattern => replacement`, and with `=>>` it
is applied until nothing changes. A line that starts with a space continues the row above.

    draw(s)            "draw" or "draws". In a replacement, (s) is an "s" if any in the pattern matched one
    (a b|c)  [a b|c]   one of these; one of these or nothing. A * after ] means any number
    {cards}  {cards2}  a slot from slots.txt, which the replacement can repeat. {=cards} is those words again
    {x: a|b}           a slot made on the spot
    ^  $               the start and the end of a sentence. ¶ is the break between lines
    after(a|b)  not_after(a|b)  before(...)  not_before(...)    what stands beside it, and is left alone
    on(clash|product)  the row is only for such cards. See `Heading.tags`
    \(  \)  \[  \]     brackets in the text
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

FOLDER = Path(__file__).parent
PIECE = re.compile(
    r"\\.|[\w']+\(s\)|\)\(s\)|(?:not_)?(?:after|before)\(|on\(|\{=?\w+\}|\{\w+:|\]\*|[()\[\]|}]|[^\s()\[\]|{}]+"
)
OPENERS = {
    "(": "(?:{})",
    "[": "(?:{})?",
    "before(": "(?={})",
    "not_before(": "(?!{})",
}
CLOSERS = (")", ")(s)", "]", "]*", "}")
EDGES = {"^": "after(¶|.|\\()", "$": "before(¶|.|\\(|\\))"}
MOST_REPEATS = 12

Needs = list[frozenset[str]]
"""A text can match only if it has a word of each of these sets."""


def rows_of(file_name: str) -> Iterator[str]:
    text = re.sub(r"\n +", " ", (FOLDER / file_name).read_text(encoding="utf-8"))
    return (line for line in text.splitlines() if line and not line.startswith("#"))


@cache
def slots() -> dict[str, str]:
    return dict(row.split(" = ", 1) for row in rows_of("slots.txt"))


@cache
def slot(name: str) -> tuple[str, Needs]:
    """A slot's regular expression, which may also be given as such, between slashes."""
    source = slots()[name.rstrip("23456789")]
    if source.startswith("/"):
        return source[1:-1], [frozenset(source[1])] if source[1] in "§¤" else []
    return Compiler(source, captures=False).options()


class Compiler:
    """Turns a pattern into a regular expression."""

    def __init__(self, source: str, captures: bool = True) -> None:
        self.pieces = PIECE.findall(source)[::-1]
        self.captures = captures
        self.names: set[str] = set()
        self.tags: set[str] = set()
        self.closer = ""

    def options(self) -> tuple[str, Needs]:
        """Reads up to the bracket that closes this group."""
        options = self.each_option()
        if len(options) == 1:
            return options[0]
        needed = [needs[0] for _, needs in options if needs]
        either = [frozenset().union(*needed)] if len(needed) == len(options) else []
        return "|".join(regex for regex, _ in options), either

    def each_option(self) -> list[tuple[str, Needs]]:
        options: list[tuple[str, Needs]] = [("", [])]
        while self.pieces and (piece := self.pieces.pop()) not in CLOSERS:
            if piece == "|":
                options.append(("", []))
            else:
                regex, needs = self.part(piece)
                options[-1] = (options[-1][0] + regex, options[-1][1] + needs)
            piece = ""
        self.closer = piece
        return options

    def part(self, piece: str) -> tuple[str, Needs]:
        if piece in EDGES:
            return Compiler(EDGES[piece]).options()[0], []
        if piece in OPENERS:
            captures = self.captures
            self.captures &= "before" not in piece
            regex, needs = self.options()
            self.captures = captures
            if self.closer == ")(s)":
                return self.inflected(re.sub(r" (?=\||$)", "", regex), needs)
            shape = "(?:{})*" if self.closer == "]*" else OPENERS[piece]
            return shape.format(regex), needs if piece in ("(", "before(") else []
        if piece in ("after(", "not_after("):
            words = [regex for regex, _ in self.each_option()]
            if piece == "not_after(":
                return "".join(f"(?<! {each})" for each in words), []
            return f"(?:{'|'.join(f'(?<= {each})' for each in words)})", []
        if piece == "on(":
            self.tags = {regex.strip() for regex, _ in self.each_option()}
            return "", []
        if piece.startswith("{="):
            return f"(?P={piece[2:-1]})", []
        if piece.startswith("{"):
            name = piece[1:-1]
            regex, needs = self.options() if piece.endswith(":") else slot(name)
            return self.named(name, regex), needs
        if piece.endswith("(s)"):
            stem = piece.removesuffix("(s)")
            return self.inflected(stem, [frozenset((stem,))])
        word = piece.removeprefix("\\")
        return f"{re.escape(word)} ", [frozenset((word,))]

    def inflected(self, stems: str, needs: Needs) -> tuple[str, Needs]:
        ending = self.named(f"ending{len(self.names)}", "(?:e?s)?")
        forms = [frozenset(word + end for word in words for end in ("", "s", "es")) for words in needs]
        return f"(?:{stems}){ending} ", forms

    def named(self, name: str, regex: str) -> str:
        if not self.captures or name in self.names:
            return f"(?:{regex})"
        self.names.add(name)
        return f"(?P<{name}>{regex})"


@dataclass(frozen=True)
class Pattern:
    source: str
    needs: Needs
    tags: set[str]

    @classmethod
    def of(cls, pattern: str) -> "Pattern":
        compiler = Compiler(pattern)
        source, needs = compiler.options()
        return cls(source, sorted(needs, key=len), compiler.tags)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled only once some text has the words that it needs, which few patterns ever meet."""
        return re.compile(f"(?<= )(?:{self.source})", re.IGNORECASE)

    def may_match(self, words: set[str], tags: set[str]) -> bool:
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
        inflected = any(ending for name, ending in found.items() if name.startswith("ending"))
        words = re.sub(r"\{(\w+)\}", lambda name: found.get(name[1], name[0]), self.replacement)
        words = re.sub(r"(?<=\w)\(s\)", "s" if inflected else "", words).replace("\\", "")
        return "".join(f"{word} " for word in words.split())


Found = tuple[Rule, re.Match[str]]


@cache
def table(file_name: str) -> list[Rule]:
    rows = (re.split(r" (=>>?)(?: |$)", row, maxsplit=1) for row in rows_of(file_name))
    return [Rule(Pattern.of(pattern), replacement, arrow == "=>>") for pattern, arrow, replacement in rows]


def words_in(text: str) -> set[str]:
    """The tokens of a text, with a pack's own words as their marks alone."""
    return {word[0] if word[0] in "§¤" else word for word in text.lower().split()}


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
