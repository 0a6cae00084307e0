"""A game's rules as people read them, from the `rules.toml` in its folder."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

MARKS = {
    "printed": "The publisher's leaflet says so.",
    "reported": "Not in the leaflet, but published accounts of the game say so.",
    "ruling": "Our choice, where the sources are silent.",
    "stand-in": "Ours, in place of a part of the game that we do not have.",
}


@dataclass(frozen=True)
class Rule:
    """`ruling` is what we add to a rule that is otherwise printed or reported."""

    id: str
    title: str
    mark: str
    text: str
    ruling: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[Rule, ...]
    intro: str = ""


@dataclass(frozen=True)
class Rulebook:
    """`summary` teaches the game in a few paragraphs. `stand_ins` says which content is ours."""

    summary: tuple[str, ...] = ()
    stand_ins: str = ""
    sections: tuple[Section, ...] = ()

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for section in self.sections for rule in section.rules}


@cache
def read_rulebook(path: Path) -> Rulebook:
    """The rulebook in a file, or an empty one where there is no file."""
    if not path.exists():
        return Rulebook()
    book = tomllib.loads(path.read_text(encoding="utf-8"))
    sections = tuple(
        Section(section["title"], tuple(Rule(**rule) for rule in section["rule"]), section.get("intro", ""))
        for section in book["section"]
    )
    return Rulebook(tuple(book["summary"]), book.get("stand_ins", ""), sections)
