"""Readers for single cells. Each takes a cell's tidied text, never empty, and gives a JSON-ready value."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeAlias

from parlour.core.errors import suggestion

CellReader: TypeAlias = Callable[[str], Any]

MONTH_STARTS = "jan|ene|f[eé][bv]|m[aä]r|a[pbv]r|ma[yi]|ju[nli]|aug|ago|aoû|se[pt]|o[cku]t|nov|d[eéi][cz]"
MONTH = rf"(?:{MONTH_STARTS})[^\W\d]*\.?"
DATE = re.compile(
    rf"\d{{1,2}}[-/. ]+{MONTH}(?:[-/. ]+\d{{2,4}})?|{MONTH}[-/. ]+\d{{1,4}}(?:,? \d{{4}})?"
    r"|(?:\d{4}[-/.]\d{1,2}[-/.]\d{1,2}|\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4})(?:[ T]\d+:[\d:]+(?: ?[ap]m)?)?",
    re.IGNORECASE,
)
SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,15})?[eE]\+0[0-9]")  # As a spreadsheet writes it: 1.20E+01.
# What a spreadsheet shows for a formula that failed, in any language.
FAILED_FORMULA = re.compile(r"#(?:[¡¿]?[A-ZÀ-ÞА-Я]{3,}(?:/0)?[!?]|N/[AD]|NV)|(?:Err|Fehler) ?: ?\d{3}")
UNCALCULATED = "#UNCALCULATED!"
DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # What text that is copied from a terminal may bring.
CONTROLS = [chr(code) for code in range(0x20) if not chr(code).isspace()]
INVISIBLE = str.maketrans(dict.fromkeys(["\ufeff", "\u200b", "\u200e", "\u2060", "\u00ad", *CONTROLS]))


class BadCell(ValueError):
    """A cell that cannot be read. The message says why, and what to write instead."""


def tidy(cell: str) -> str:
    """A cell without stray or invisible spaces, its accents composed and its line breaks kept."""
    if cell.isascii() and cell.isprintable():
        return " ".join(cell.split())
    lines = unicodedata.normalize("NFC", COLOUR_CODE.sub("", cell)).translate(INVISIBLE).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def key(words: str) -> str:
    """What two spellings of one name share: its letters and digits, without case or accents."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", words).casefold() if char.isalnum())
    return letters or words


def looks_like_date(cell: str) -> bool:
    return DATE.fullmatch(cell) is not None


def text(cell: str) -> str:
    return cell


def name(cell: str) -> str:
    """Text on one line, short enough for a card."""
    if len(cell) > 80:
        raise BadCell(f"this is {len(cell)} characters long, and a name can have 80.")
    return cell.replace("\n", " ")


@dataclass(frozen=True)
class Whole:
    """A whole number within bounds."""

    lowest: int
    highest: int

    def __call__(self, cell: str) -> int:
        digits = unicodedata.normalize("NFKC", cell).translate(DASHES).lstrip("'")
        digits = re.sub(r"^\((.+)\)$", r"-\1", digits)  # How accountants write a negative number.
        if SCIENTIFIC.fullmatch(digits):
            digits = f"{Decimal(digits).normalize():f}"
        match = re.fullmatch(r"([-+]? ?[0-9]{1,12})(?:[.,](?:00?|0{4,}))?", digits)
        if match is None:
            fault = "looks like a date" if looks_like_date(cell) else "is not a whole number"
            raise BadCell(f'"{cell}" {fault}. Write a number from {self.lowest} to {self.highest}.')
        if not self.lowest <= (number := int(match[1].replace(" ", ""))) <= self.highest:
            raise BadCell(f"{number} is out of range. Write a number from {self.lowest} to {self.highest}.")
        return number


class OneOf:
    """One of a few words, in any case."""

    def __init__(self, *words: str) -> None:
        self.words = words
        self.by_key = {key(word): word for word in words}

    def __call__(self, cell: str) -> str:
        if key(cell) not in self.by_key:
            raise BadCell(f'"{cell}" is not known here. {suggestion(cell, self.words)}'.strip())
        return self.by_key[key(cell)]


@dataclass(frozen=True)
class ListOf:
    """Several values, parted by commas, semicolons or line breaks."""

    each: CellReader

    def __call__(self, cell: str) -> list[Any]:
        return [self.each(part.strip()) for part in re.split(r"[,;\n]", cell) if part.strip()]


def flag(cell: str) -> bool:
    word = key(cell)
    if word in ("yes", "y", "true", "1", "x", "✓", "✔"):
        return True
    if word in ("no", "n", "false", "0", "-"):
        return False
    raise BadCell(f'"{cell}" is neither yes nor no. Write yes, or leave it empty.')
