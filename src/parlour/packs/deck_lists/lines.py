"""What one line of a deck list says, taken by itself."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from parlour.packs.cells import DASHES, FAILED_FORMULA, tidy
from parlour.packs.deck_lists.words import SIDEBOARD, Headings, Part, hinted_part
from parlour.packs.names import Names, identity

LONGEST_LINE = 300
MOST_ENDINGS = 8
MOST_ON_A_LINE = 200
NUMBER_WORDS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]

COMMENT = re.compile(r"#|//|;;|[-=_*~]{3}|```|sep=.$|<!--")
LIST_MARK = re.compile(r"(?:[-*+•·◦▪‣>→☐☑✓✔]\s*)+(?:\[[ xX]?\]\s*)?|\[[ xX]?\]\s*")
SIGNED = re.compile(r"(?:[-*•] )?([-+]) ?\d|.*\w \(?([-+])\d+\)?$")
NUMBERED = re.compile(r"(\d{1,9})[.)]\s+")
MARKUP = re.compile(
    r"\[/?(?:[biu]|url|color|size|card|c|list|\*)(?:=[^\]]*)?\]|</?(?:[biu]|li|em|strong|br)\s?/?>|&nbsp;?"
    r"|(?<=\])\(https?:[^)\s]*\)|\*\*|`|\[\[|\]\]|(?<!\w)_(?=\()|(?<=\))_(?!\w)"
)
ITALICS = re.compile(r"(?<!\S)\*(?![FE]\*)([^*\s][^*]*)\*")
COUNT_FIRST = re.compile(
    rf"(?:[x×]\s?(\d+)\s|(\d+|{'|'.join(NUMBER_WORDS)})(?: cop(?:y|ies)(?: of)?| of|\s?[x×*])?\s"
    r"|(\d+)[,;:|]|(\d+)[x×*]|[(\[]x?(\d+)x?[)\]])[\s,;:|]*(?:[-=→•]\s)?(.+)",
    re.IGNORECASE,
)
COUNT_LAST = re.compile(
    r"(.+?)(?P<gap>(?:[\s,;:|]|\s?=|\.\.)[\s,;:|=.•→-]*[(\[]?[x×*]?\s?|[×*(])"
    r"(\d+)\s?(?P<unit>[x×]|cop(?:y|ies)|cards?)?[)\]]?",
    re.IGNORECASE,
)
SET_FIRST = re.compile(r"(?:\[[^\[\]]{0,24}\]|\((?!\d+\))\w{2,8}\))\s*")
# What may follow a name. The first group of each is what a person could have meant as part of the name.
ENDINGS = [
    re.compile(ending)
    for ending in (
        r"\s(?:#|//)(?:\s.*|\D.*)?$()",
        r"\s?(?:\^[^^]*\^|\*\w+\*|\*\*|\{[^{}]*\}|<[^<>]*>|\s[•·●○∙][•·●○∙\s]*|[•●]+)$()",
        r"\s?(?:\((?!\d+\))[A-Z\d_-]{2,8}\)|\[(?!\d+\])[^\[\]]*\])(?:\s#?(?:[A-Z\d]{1,5}-)?[A-Z]{0,4}\d+[\w★†]?)?$()",
        r"\s?(\((?![x×]?\s?\d+\s?(?:[x×]|cop\w+|cards?)?\))[^()]*\))(?:\s#?(?:[A-Z\d]{1,5}-)?\d+[\w★†]?)?$",
        r"\|[A-Za-z\d_]*[A-Za-z][A-Za-z\d_]*(?:\|[^|]*){0,2}$()",
        r"\s([A-Z\d]{0,2}[A-Z][A-Z\d]{1,4}(?:-[A-Z\d]{1,4})? [A-Z]{0,4}\d{1,4}[a-z]?(?: [PR]H)?)$",
        r"\s([A-Z][A-Z\d]{1,4}-[A-Z]{0,3}\d{2,4}|#\d+|\d+/\d+|\[\d+\])$",
        r"\s((?:-{1,2}|<-+|->|←)\s[^\W\d].*)$",
        r"(\s[^\w\s+()\[\]-]+|[*?!]+)$",
    )
]
SET_NUMBER_ALONE = re.compile(r"[)\]]\s\d+$")
FORGE_FOIL = re.compile(r"(\d+ [^|]*[^|+])\+(\|[A-Z\d_]{2,8}(?:\|[^|]*){0,2})")
SEVERAL = re.compile(r"[,;] (?:and )?| (?:and|&) (?=\d)")
BEFORE_A_COUNT = re.compile(r"; |(?:,(?: and)?| and| &) (?=\d)")
LATER_LABEL = re.compile(r"(?<=[.;,]) (?=(?:SB|side|sideboard):)", re.IGNORECASE)
TAGS = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)")
LABELLED = re.compile(r"([^\d:]{2,30}?)(?:\s?\(\d+\))?\s?:\s*(.+)")
FACT = re.compile(
    r"(?:name|deck|deck ?name|title|author|format|description|notes?|comments?|packs|tags|date|version|player"
    r"|created(?: by)?|(?:last )?updated|source|url|link|xp|experience|layout \w+)\s*[:=].*|https?://\S+"
    r"|\d+ (?:influence spent|agenda points?)\b.*|cards up to .*|deck(?:list)? \[?(?:built|published|created) .*",
    re.IGNORECASE,
)
TOTAL = re.compile(
    r"\W*(?:(?:(?:grand |sub-?|deck )?total(?: cards| size)?|deck size|cards? (?:total|count))[\W\d]*(?:cards)?\W*"
    r"|\d+ (?:cards?(?: in total| total)?|total(?: cards)?)(?: \(min \d+\))?\W*)",
    re.IGNORECASE,
)


class Kind(Enum):
    BLANK = auto()
    NOTE = auto()
    TOTAL = auto()
    HEADING = auto()
    CARD = auto()
    UNKNOWN = auto()  # A heading or a card that the pack lacks: the lines round it decide.
    FAULT = auto()


class Form(Enum):
    """Where a line has its count."""

    NONE = auto()
    FIRST = auto()
    LAST = auto()
    BRACKETS = auto()
    TIMES = auto()


@dataclass
class Line:
    """`written` is a name or a heading as it was written, and `card` the pack's spelling of a card's.

    `passed` are words after the name that were passed over. `remark` is a fault, or else a doubt about the line.
    A heading is `guessed` if it could also be a card. `hint` is the part that the line would begin, were it one.
    """

    number: int
    kind: Kind
    text: str = ""
    written: str = ""
    card: str = ""
    count: int | None = None
    form: Form = Form.NONE
    part: Part | None = None
    passed: list[str] = field(default_factory=list)
    remark: str = ""
    guessed: bool = False
    hint: Part | None = None
    sign: str = ""  # A + or - before the count, which may be a list's mark or a change.

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count


def without_endings(text: str) -> Iterator[tuple[str, list[str]]]:
    """The text with ever more set codes and remarks taken off its end, and the doubtful among those."""
    passed: list[str] = []
    for _ in range(MOST_ENDINGS):
        yield text, passed
        found = next(filter(None, (ending.search(text) for ending in ENDINGS)), None)
        if found is None or not found.start():
            return
        text, passed = text[: found.start()].rstrip(), [*filter(None, [found[1].strip()]), *passed]


def counted(text: str) -> Iterator[tuple[str, int | None, Form]]:
    """Each name and count that a text might mean, the most literal first: "3 Speed Loom" may be one card."""
    yield text, None, Form.NONE
    if first := COUNT_FIRST.fullmatch(text):
        number = next(filter(None, first.groups())).lower()
        count = NUMBER_WORDS.index(number) + 1 if number in NUMBER_WORDS else int(number)
        yield first[6], count, Form.FIRST
        if code := SET_FIRST.match(first[6]):
            yield first[6][code.end() :], count, Form.FIRST
    if last := COUNT_LAST.fullmatch(text):
        times = re.search("[x×*]|cop", f"{last['gap']}{last['unit']}", re.IGNORECASE)
        form = Form.TIMES if times else Form.BRACKETS if text[-1] in ")]" else Form.LAST
        yield last[1], int(last[3]), form


def readings(number: int, text: str) -> Iterator[list[Line]]:
    """All that a line might mean, in groups that leave out ever more of it."""
    for shorter, passed in without_endings(text):
        group = [
            Line(number, Kind.UNKNOWN, text, name, "", count, form, passed=passed)
            for name, count, form in counted(shorter)
        ]
        yield group
        last = group[-1]
        if last.form not in (Form.NONE, Form.FIRST) and not SET_NUMBER_ALONE.search(shorter):
            for name, more in list(without_endings(last.written))[1:]:
                yield [replace(last, written=name, passed=[*more, *passed])]


class LineReader:
    def __init__(self, names: Iterable[str], types: Iterable[str]) -> None:
        self.names = Names(names)
        self.headings = Headings(types)

    def read_all(self, rows: Iterable[tuple[int, str]]) -> list[Line]:
        texts = [(number, tidy(text).translate(DASHES)) for number, text in rows]
        marks = [int(mark[1]) for _, text in texts if (mark := NUMBERED.match(text))]
        # "1. 2. 3." numbers the lines, whereas "4. 4. 2." counts their cards.
        runs_on = all(later in (1, mark + 1) for mark, later in zip([0, *marks], marks, strict=False))
        lines: list[Line] = []
        heading = ""
        for number, text in texts:
            if mark := NUMBERED.match(text):
                text = ("" if runs_on else f"{mark[1]} ") + text[mark.end() :]
            if (heading == "[metadata]" and "=" in text) or (heading == "about" and text.startswith("Name ")):
                lines.append(Line(number, Kind.NOTE, text))
            else:
                for piece in [text] if COMMENT.match(text) else LATER_LABEL.split(text, maxsplit=1):
                    lines += self.read(number, piece)
            if lines[-1].kind is Kind.HEADING:
                heading = text.lower()
        return lines

    def read(self, number: int, whole: str) -> list[Line]:
        """More than one only for a line that lists several cards."""
        if not whole.strip(',;|" '):
            return [Line(number, Kind.BLANK)]
        if whole.startswith("#") and (failed := FAILED_FORMULA.match(whole)):
            return [
                Line(number, Kind.FAULT, remark=f"{failed[0]} is a formula with no result. Write the value.")
            ]
        if COMMENT.match(whole) or whole.startswith("LAYOUT "):
            return [self.comment(number, whole)]
        if len(whole) > LONGEST_LINE:
            return self.several(number, whole) or [self.long_line(number, whole)]
        text = whole[mark.end() :] if (mark := LIST_MARK.match(whole)) else whole
        text = text.strip(",;| ")
        struck = text.startswith("~~") and text.endswith("~~")
        bare = ITALICS.sub(r"\1", MARKUP.sub("", text))
        for plain in dict.fromkeys((text, bare.replace('"', "").strip("~,;| "))):
            if found := self.card(number, plain):
                return [self.checked(found, whole, struck)]
        if not (several := self.several(number, plain)):
            return [self.other(number, plain)]
        return several

    def card(self, number: int, text: str) -> Line | None:
        for group in readings(number, text):
            exact = (line for line in group if identity(line.written) in self.names.by_identity)
            for line in itertools.chain(exact, group):
                if found := self.names.candidates(line.written):
                    return self.named(line, found)
        if (foil := FORGE_FOIL.fullmatch(text)) and (plain := self.card(number, foil[1] + foil[2])):
            return replace(plain, remark=f"the + after {plain.written} was taken for Forge's mark of a foil.")
        return None

    def named(self, line: Line, found: list[str]) -> Line:
        if len(found) > 1:
            either = " or ".join(f'"{name}"' for name in found[:4])
            return replace(
                line, kind=Kind.FAULT, remark=f'"{line.written}" could be {either}. Write it exactly.'
            )
        line = replace(line, kind=Kind.CARD, card=found[0])
        rest = line.text.replace(line.written, "", 1)
        for tag in (square or curved for square, curved in TAGS.findall(rest)):
            # Of several categories, the first says where a card is.
            if "{noDeck}" in (first := tag.split(",")[0]) or self.headings.part(first) is Part.SIDEBOARD:
                line.part = Part.SIDEBOARD
            elif "{noDeck}" in tag:
                line.remark = f'this was counted, as its first category is "{first}".'
        if line.count is None and SET_NUMBER_ALONE.search(rest):
            line.remark = "its last number was taken for the card's number in a set, so this is one copy."
        return line

    def checked(self, line: Line, whole: str, struck: bool) -> Line:
        """A line that names a card may still be a heading, or not be meant to count."""
        if line.kind is not Kind.CARD:
            return line
        if line.count is not None and (signed := SIGNED.match(whole.replace(line.written, "card", 1))):
            line.sign = signed[1] or signed[2]
        if struck:
            line.part = Part.SIDEBOARD
        elif line.count is None and whole.endswith(":") and not line.card.endswith(":"):
            remark = "this was taken for a heading, as it ends in a colon. For the card, write its count."
            part = self.headings.part(line.text)
            return Line(line.number, Kind.HEADING, line.text, line.written, part=part, remark=remark)
        return line

    def several(self, number: int, text: str) -> list[Line]:
        """The cards of `SB: 2 Fox` or `Characters: 2 Fox, 3 Owl`. Empty for any other line."""
        part = None
        if (label := LABELLED.fullmatch(text)) and (part := self.headings.part(label[1])):
            text = label[2]
        aside = Part.SIDEBOARD if part is Part.SIDEBOARD else None
        if (
            (part is None and not SEVERAL.search(text))
            or not re.search(r"[^\W\d]", text)
            or TOTAL.fullmatch(text)
        ):
            return []
        whole = self.card(number, text) if part and len(text) <= LONGEST_LINE else None
        gaps = BEFORE_A_COUNT if text[0].isdigit() else SEVERAL  # A name may have a comma in it.
        pieces = [piece.strip() for piece in gaps.split(text) if piece.strip()]
        if not (1 if part else 2) <= len(pieces) <= MOST_ON_A_LINE or max(map(len, pieces)) > LONGEST_LINE:
            return []
        lines = [whole] if whole else [self.card(number, each) or unknown(number, each) for each in pieces]
        is_card = [line.kind is Kind.CARD for line in lines]
        is_counted = [line.count is not None for line in lines]
        if aside or (part is Part.LEADER and all(is_card)) or (any(is_card) and all(is_counted)):
            return [replace(line, part=aside or line.part) for line in lines]
        return []

    def comment(self, number: int, text: str) -> Line:
        """`// Sideboard` and `## Characters` are headings. Any other comment is a note."""
        title = text[:LONGEST_LINE].strip("#/;-=_*~ ")
        if (part := self.headings.part(title)) in (None, Part.LEADER, Part.SPARES):
            return Line(number, Kind.NOTE, text, title if text.startswith(("#", "//", "--", "==")) else "")
        line = replace(unknown(number, title), kind=Kind.HEADING, text=text, part=part)
        return replace(line, count=None) if line.form is Form.LAST else line  # "# Deck 2" gives no count.

    def long_line(self, number: int, text: str) -> Line:
        if FACT.fullmatch(text):
            return Line(number, Kind.NOTE)
        remark = f"this line is over {LONGEST_LINE} characters long. If it is a note, start it with #."
        return Line(number, Kind.FAULT, remark=remark)

    def other(self, number: int, text: str) -> Line:
        """A line that names no card."""
        if not re.search(r"\w", text):
            return Line(number, Kind.NOTE, text)
        if TOTAL.fullmatch(text):
            total = re.search(r"\d+", text)
            return Line(number, Kind.TOTAL, text, count=int(total[0]) if total else None)
        line = unknown(number, text.removesuffix(":").rstrip("* "))
        part = Part.SIDEBOARD if SIDEBOARD.match(text) else self.headings.part(text)
        if part is None and FACT.fullmatch(text):
            return Line(number, Kind.NOTE, text)
        if part is not None and line.form in (Form.FIRST, Form.TIMES) and not SIDEBOARD.search(text):
            return replace(line, part=part)  # "4 Product" may be a card that the pack lacks.
        if part is None and line.form not in (Form.FIRST, Form.TIMES):
            line.hint = hinted_part(text)
        if part is not None or (text.endswith(":") and line.form not in (Form.FIRST, Form.TIMES)):
            return replace(line, kind=Kind.HEADING, part=part)
        return replace(line, kind=Kind.HEADING) if re.fullmatch(r"\[[^\d\[\]]+\]", text) else line


def unknown(number: int, text: str) -> Line:
    """The likeliest name and count of a line that names no card."""
    groups = list(readings(number, text))
    lines = [line for group in groups for line in group]
    first = [line for line in lines if line.form is Form.FIRST]
    last = [line for line in lines if line.count is not None and not SET_NUMBER_ALONE.search(line.text)]
    return (first or last or lines)[-1]
