"""What a pack's texts were understood to mean: storing that, showing it, and checking a stranger's copy of it."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from parlour.core import BadInput, Json, Pack
from parlour.games.pivot.dialects.keywords import keywords_of
from parlour.games.pivot.dialects.translation import Heading
from parlour.games.pivot.dialects.understanding import Dialect, understand
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.prospects import ability_value
from parlour.games.pivot.language import stored
from parlour.games.pivot.language.canonical import reading_of
from parlour.games.pivot.language.essence import essence
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.passages import Passage, abilities_in
from parlour.games.pivot.language.reading import MOST_ACTIVATED, read_lines, read_text
from parlour.games.pivot.language.words import TYPE_WORDS, Vocabulary
from parlour.packs import CheckedPack, Row
from parlour.packs.language import Language

LONGEST_STORED = (
    200_000  # Characters of JSON for one card. A text of the greatest length takes about a tenth.
)
TRAIT_LIKE = re.compile(rf"\b([A-Z][a-z]+)(?= (?i:{'|'.join(TYPE_WORDS)}))")


just_stored: dict[str, tuple[Json, Vocabulary, list[Ability]]] = {}
"""For each card of the last pack to be read: its stored form, and what that would be restored to."""
shared_vocabulary = lru_cache(maxsize=8)(Vocabulary)


def vocabulary_of(symbols: Iterable[Json], cards: Iterable[Json]) -> Vocabulary:
    kinds = {row["name"]: row["type"] for row in symbols}
    return shared_vocabulary(
        tuple(name for name, kind in kinds.items() if kind == "talent"),
        tuple(name for name, kind in kinds.items() if kind == "resource"),
        tuple(dict.fromkeys(trait for row in cards for trait in row.get("traits", ()))),
    )


def trait_types_of(cards: Iterable[Json]) -> tuple[tuple[str, str], ...]:
    types: dict[str, set[str]] = {}
    for row in cards:
        for trait in row.get("traits", ()):
            types.setdefault(trait, set()).add(row.get("type") or "")
    return tuple((trait, min(kinds)) for trait, kinds in types.items() if len(kinds) == 1)


def dialect_of(tables: Mapping[str, Sequence[Json]]) -> Dialect:
    cards, keywords = tables["cards"], keywords_of(tables.get("keywords", ()))
    return Dialect(vocabulary_of(tables["symbols"], cards), keywords, trait_types_of(cards))


def understood(row: Json, dialect: Dialect) -> list[Passage]:
    return understand(row["text"], dialect, Heading.of(row)).passages


def stored_form(row: Json, dialect: Dialect) -> Json:
    """Its abilities are None if the text does not read."""
    kept = {"text": row["text"], "abilities": None}
    with suppress(Unreadable):
        meaning = understand(row["text"], dialect, Heading.of(row))
        kept["abilities"] = stored.store(meaning.passages, dialect.vocabulary)
        just_stored[row["name"]] = kept, dialect.vocabulary, meaning.abilities
    return kept


def is_blocked(pack: Pack, row: Json) -> bool:
    """Whether a card's text did not read when its pack was checked. It is then printed, but never played."""
    return bool(pack.meanings.get("cards", {}).get(row["name"]) == {"text": row["text"], "abilities": None})


def passages_in(pack: Pack, row: Json, dialect: Dialect) -> list[Passage]:
    """A card's abilities: as stored, unless a program has changed its text since."""
    if not pack.meanings:
        return as_first_released(row, dialect)
    if pack.meanings["version"] > stored.VERSION:
        raise BadInput("This pack's cards were read by a newer Parlour. Upgrade to open it.")
    if is_blocked(pack, row):
        return []
    kept = pack.meanings["cards"].get(row["name"])
    if kept is None or kept["text"] != row["text"]:
        return understood(row, dialect)
    return stored.restore(kept["abilities"], dialect.vocabulary)


def abilities_of_row(pack: Pack, row: Json, dialect: Dialect) -> list[Ability]:
    """No two cards share an ability, since the engine tells abilities apart by identity."""
    if fresh := just_stored.get(row["name"]):
        kept, vocabulary, abilities = fresh
        is_its_own = kept is pack.meanings.get("cards", {}).get(row["name"])
        if is_its_own and (kept["text"], vocabulary) == (row["text"], dialect.vocabulary):
            return abilities
    return abilities_in(passages_in(pack, row, dialect))


def as_first_released(row: Json, dialect: Dialect) -> list[Passage]:
    """For a pack of format 1, whose texts are all in the plain language, and for one that a program has made."""
    vocabulary, text = dialect.vocabulary, row["text"]
    with suppress(Unreadable):
        return read_text(text, vocabulary, row["name"]).passages
    # A trait that no card has may since have become a word of the language.
    with suppress(Unreadable):
        traits = dict.fromkeys([*vocabulary.traits, *TRAIT_LIKE.findall(text)])
        passages = read_text(text, replace(vocabulary, traits=tuple(traits)), row["name"]).passages
        if len(traits) == len(vocabulary.traits) + 1:
            return passages
    return understood(row, dialect)


def is_sound(pack: Pack, row: Json, dialect: Dialect) -> bool:
    """Whether a card's stored abilities are those of its text, or else are what their own reading reads as."""
    kept, vocabulary = pack.meanings.get("cards", {}).get(row["name"]), dialect.vocabulary
    if len(json.dumps([row["text"], kept])) > LONGEST_STORED:
        return False
    passages = passages_in(pack, row, dialect)
    if kept is None or is_blocked(pack, row):
        return True
    with suppress(Unreadable):
        if stored.store(passages, vocabulary) == stored.store(understood(row, dialect), vocabulary):
            return True
    abilities = abilities_in(passages)
    for ability in abilities:
        ability_value(ability)
    words = [text for ability in abilities for text in (ability.text, *(s.label for s in ability.scripts))]
    lines = reading_of(passages, vocabulary)
    again = read_lines(lines, vocabulary).abilities
    fits = len(abilities) <= MOST_ACTIVATED and all(isinstance(text, str) for text in words)
    return fits and essence(abilities) == essence(again)


class PivotLanguage(Language):
    def meanings(self, pack: Pack) -> Json:
        dialect = dialect_of(pack.tables)
        just_stored.clear()
        cards = {row["name"]: stored_form(row, dialect) for row in pack.tables["cards"] if row["text"]}
        return {"version": stored.VERSION, "cards": cards}

    def readings(self, pack: Pack) -> dict[str, list[str]]:
        dialect = dialect_of(pack.tables)
        return {
            row["name"]: reading_of(passages_in(pack, row, dialect), dialect.vocabulary)
            for row in pack.tables["cards"]
        }

    def reading(self, checked: CheckedPack, row: Row) -> list[str]:
        if row.table != self.table or not row.sound or not checked.is_sound("symbols"):
            return []
        tables = {name: [each.values for each in checked.rows(name)] for name in checked.tables}
        try:
            dialect = dialect_of(tables | {"cards": [each.values for each in checked.tables["cards"]]})
            return reading_of(understood(row.values, dialect), dialect.vocabulary)
        except Unreadable:
            return []

    def fault_in(self, pack: Pack) -> str | None:
        dialect = dialect_of(pack.tables)
        for row in pack.tables["cards"]:
            try:
                sound = isinstance(row["text"], str) and is_sound(pack, row, dialect)
            except BadInput as error:
                return str(error)
            except Exception:  # Parts that no text gave can be put together in any way, and so fail in any.
                sound = False
            if not sound:
                return f"The abilities of {row['name']} are not what a card's text can say."
        return None
