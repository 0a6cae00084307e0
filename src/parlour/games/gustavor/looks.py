"""Which picture and colour a card gets, so that a pack with no art of its own is still illustrated."""

import re
import zlib
from collections.abc import Mapping, Sequence

from parlour.core import Json
from parlour.packs.look_pictures import BACK, Slot

COLOURS = 8
BY_WORD = {
    "helm": "helm|bosun|mate|pilot|navigator",
    "captain": "captain|admiral|noble|lord|lady|señora|duke|queen|king",
    "guard": "guard|watch|knight|soldier",
    "wizard": "star|wizard|witch|mage|oracle",
    "scribe": "scribe|sage|page|scholar|map",
    "diver": "diver|pearl",
    "siren": "siren|mermaid|merfolk",
    "stowaway": "stowaway|thief|cutpurse|spy",
    "corsair": "corsair|pirate|smuggler|rogue",
    "crab": "crab|rat",
    "kraken": "kraken|serpent|beast|monster|dragon",
    "sailor": "boy|deckhand|sailor|crew",
}


def portrait(card: Json) -> str:
    """The id of a symbol in art.svg: by a word in the card's name or kind, or else any that stays the same."""
    if card["type"] != "character":
        return str(card["type"])
    for text in (card["name"], card["kind"] or ""):
        for symbol, words in BY_WORD.items():
            if re.search(rf"\b(?:{words})", text, re.IGNORECASE):
                return symbol
    return list(BY_WORD)[zlib.crc32(card["name"].encode()) % len(BY_WORD)]


def looks(rows: list[Json]) -> list[Json]:
    """Each row's portrait and colour."""
    kinds = list(dict.fromkeys(row["kind"] for row in rows if row["kind"]))
    return [
        {
            "portrait": portrait(row),
            "colour": f"kind-{kinds.index(row['kind']) % COLOURS}"
            if row["type"] == "character" and row["kind"]
            else "",
        }
        for row in rows
    ]


def slots(tables: Mapping[str, Sequence[Json]]) -> list[Slot]:
    """A Conflict's back is another, as all may see when one is on top of the pile (G8)."""
    return [
        Slot(BACK, "", ("cards", {"type": "character"})),
        Slot(BACK, "conflict", ("cards", {"type": "conflict"})),
    ]
