"""How each card of a pack is drawn. A card's art follows from its name, traits and symbols, so any pack has some."""

import re
import tomllib
import zlib
from functools import cache
from pathlib import Path

from parlour.core import Json, Pack
from parlour.games.pivot.card_set import card_set_of
from parlour.games.pivot.engine.cards import Card
from parlour.games.pivot.language.reading import lines_of
from parlour.games.pivot.language.words import phrase

BACKDROPS = 6
SPARE_HUES = (4, 205, 130, 285, 40, 175, 330, 85, 240, 22, 155, 310)


@cache
def looks() -> Json:
    return tomllib.loads(Path(__file__).with_name("looks.toml").read_text(encoding="utf-8"))


@cache
def emblems_by_word() -> dict[str, str]:
    return {stem: emblem for emblem, words in looks()["emblems"].items() for stem in phrase(words)}


def symbols_of(pack: Pack) -> dict[str, Json]:
    """A symbol that we have not drawn is shown as its first letters, in a colour of its own."""
    rows, drawn = pack.tables["symbols"], looks()["symbols"]
    initials = [row["name"][0].upper() for row in rows]
    return {
        row["name"]: {
            "name": row["name"],
            "type": row["type"],
            "glyph": row["name"].lower() if row["name"].lower() in drawn else None,
            "letters": row["name"][: 1 if initials.count(initials[place]) == 1 else 2].title(),
            "hue": drawn.get(row["name"].lower(), SPARE_HUES[place % len(SPARE_HUES)]),
        }
        for place, row in enumerate(rows)
    }


def emblem_of(row: Json, dice: int) -> str:
    """The last telling word of a name is usually the thing itself, as in "Clockwork Owl"."""
    if row["type"] != "character":
        for stem in [*reversed(phrase(row["name"])), *phrase(" ".join(row["traits"]))]:
            if stem in emblems_by_word():
                return emblems_by_word()[stem]
    spares: list[str] = looks()["spares"][row["type"]]
    return spares[dice % len(spares)]


def face_of(row: Json, card: Card, symbols: dict[str, Json], order: list[str]) -> Json:
    dice = zlib.crc32(row["name"].encode())
    gives = [symbols[name] for bit, name in enumerate(order) if card.gives >> bit & 1]
    cost = [{**symbols[name], "count": count} for name, count in row["cost"].items()]
    tones = gives or cost
    return {
        **{column: row[column] for column in ("name", "type", "points", "traits")},
        "cost": cost,
        "gives": gives,
        "talents": [symbols[name] for name in row["talents"]],
        "lines": lines_of(row["text"]),
        "length": len(row["text"]) + 20 * row["text"].count("\n"),
        "abilities": [
            {"text": ability.text, "gathers": bool(ability.gives) and card.makes_goods}
            for ability in card.activated
        ],
        "hue": (tones[0]["hue"] if tones else dice % 360) + dice // 7 % 25 - 12,
        "second_hue": (tones[-1]["hue"] if tones else dice % 360) + dice // 11 % 41 - 20,
        "backdrop": dice // 13 % BACKDROPS,
        "emblem": emblem_of(row, dice // 17),
        "caption": caption(row),
    }


def faces_of(pack: Pack) -> dict[str, Json]:
    cards, symbols = card_set_of(pack), symbols_of(pack)
    rows = zip(pack.tables["cards"], cards.cards, strict=True)
    return {row["name"]: face_of(row, card, symbols, cards.symbols) for row, card in rows}


def goods_in_words(goods: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in goods.items())


def caption(row: Json) -> str:
    """All that is printed on a card but its name, as a line of text."""
    parts = [" ".join([*row["traits"], row["type"]])]
    if row["cost"]:
        parts.append(f"costs {goods_in_words(row['cost'])}")
    if row["talents"]:
        parts.append(f"gives {' or '.join(row['talents'])}")
    if row["points"]:
        parts.append(f"{row['points']} VP")
    return re.sub(r"\s+", " ", f"{'; '.join(parts)}. {row['text']}").strip()
