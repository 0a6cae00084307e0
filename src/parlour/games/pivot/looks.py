"""A card's art follows from its name, traits and symbols, so that any pack is illustrated."""

import random
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from parlour.core import Json
from parlour.games.pivot.language.words import phrase
from parlour.packs.look_pictures import BACK, ICON, Slot

COMPLEXIONS = 5
SPARE_HUES = (25, 245, 145, 310, 85, 195, 350, 115, 275, 55, 170, 330)
SPARE_CHROMA = 14
SKIES = (10, 30, 45, 160, 180, 200, 220, 240, 260, 285, 310, 345)
CONTRAST = 45  # The least difference in hue between an emblem and its sky.
MUDDY = range(70, 125)  # Yellows turn brown in the shade.
FLATTERING = 50


@cache
def looks() -> Json:
    return tomllib.loads(Path(__file__).with_name("looks.toml").read_text(encoding="utf-8"))


@cache
def by_word(section: str) -> dict[str, str]:
    return {stem: drawing for drawing, words in looks()[section].items() for stem in phrase(words)}


def symbols_of(rows: Sequence[Json]) -> dict[str, Json]:
    """A symbol that we have not drawn is shown as its first letters, in a colour of its own."""
    drawn, initials = looks()["symbols"], [row["name"][0].upper() for row in rows]
    symbols = {}
    for place, row in enumerate(rows):
        name = row["name"]
        hue, chroma = drawn.get(name.lower(), (SPARE_HUES[place % len(SPARE_HUES)], SPARE_CHROMA))
        symbols[name] = {
            "name": name,
            "type": row["type"],
            "glyph": name.lower() if name.lower() in drawn else None,
            "letters": name[: 1 if initials.count(initials[place]) == 1 else 2].title(),
            "hue": hue,
            "colour": f"tone={hue} chroma={chroma}",
        }
    return symbols


def called_for(section: str, row: Json) -> list[str]:
    """The last telling word of a name is usually the thing itself, as in "Clockwork Owl"."""
    stems = [*reversed(phrase(row["name"])), *phrase(" ".join(row["traits"]))]
    return [by_word(section)[stem] for stem in stems if stem in by_word(section)][:1]


def layers_of(row: Json, dice: random.Random) -> list[str]:
    if row["type"] != "character":
        return called_for("emblems", row) or [dice.choice(looks()["spares"][row["type"]])]
    clothes, hair = (dice.choice(looks()["people"][part]) for part in ("clothes", "hair"))
    return [clothes, "head", *hair.split(), *called_for("worn", row)]


def look_of(row: Json, symbols: Sequence[Json]) -> Json:
    """`symbols` are those that the card gives or costs. The emblem is coloured after the first."""
    dice = random.Random(row["name"])
    layers = layers_of(row, dice)
    tint = looks()["tints"].get(layers[0], symbols[0]["hue"] if symbols else dice.choice(SKIES))
    tint = (FLATTERING if tint in MUDDY else tint) + dice.randint(-15, 15)
    hue = dice.choice([sky for sky in SKIES if CONTRAST < (sky - tint) % 360 < 360 - CONTRAST])
    return {
        "colours": f"hue={hue} tint={tint % 360}",
        "scene": dice.choice(looks()["scenes"][row["type"]]),
        "mirrored": dice.random() < 0.5,
        "layers": layers,
        "complexion": dice.randrange(COMPLEXIONS),
    }


def slots(tables: Mapping[str, Sequence[Json]]) -> Iterator[Slot]:
    yield Slot(BACK, sample=("cards", {}))
    yield from (Slot(ICON, row["name"]) for row in tables["symbols"])
