"""The parts of a text that are not read as its own words: an ability in quotes, and a card's name."""

import re
from typing import NamedTuple

LEADS = r"named|called|(?:gain|get|add|generate)s?|has|have|ve|and|abilit(?:y|ies):?|give [^\"'.:\n]{1,60}?"
"""The words that may stand before a quotation."""
QUOTED = re.compile(rf'\b({LEADS}) ["“]([^"“”\n]+)["”]', re.IGNORECASE)
CAPITALISED = r"[^\W\da-z_][\w'-]*"
BARE_NAME = re.compile(
    rf"(?<!ly )(?<![Tt]he )\b(named|called) ({CAPITALISED}(?: (?:of |the )*{CAPITALISED})*)(?![^“]*”)"
)
FIRST_MARK = 0xE000  # The marks that stand in for them are characters for private use.
SHORTEST_ABILITY = 4


class Quotation(NamedTuple):
    words: str
    is_name: bool


def set_aside(text: str) -> tuple[str, dict[str, Quotation]]:
    """The text with a mark in the place of each quotation, and what each mark stands for."""
    found: dict[str, Quotation] = {}

    def marked(quoted: re.Match[str]) -> str:
        lead, words = quoted.groups()
        is_name = lead.lower() in ("named", "called")
        if not (
            is_name or ":" in words or (len(words.split()) >= SHORTEST_ABILITY and not words[0].isdigit())
        ):
            return quoted[0]
        found[mark := chr(FIRST_MARK + len(found))] = Quotation(words, is_name)
        return f"{lead} {mark}"

    return (QUOTED.sub(marked, text) if '"' in text or "“" in text else text), found


def with_names_quoted(text: str) -> str:
    """A name without quotes is the words with capitals after "named"."""
    return BARE_NAME.sub(r"\1 “\2”", text) if "named " in text or "called " in text else text


def sentences_in(line: str) -> list[str]:
    """For a line whose only quotes are curly ones round its quotations. A full stop within them may end both."""
    line = with_names_quoted(line)
    stop = r"[.!](?!\d|[^“]*”)|(?<=\.”) (?=[A-Z])" if "”" in line else r"[.!](?!\d)"
    return list(filter(None, map(str.strip, re.split(stop, line))))


def stopped(sentence: str) -> str:
    return sentence if sentence.endswith(".”") else f"{sentence}."
