"""Versions of the stand-in packs for which the lab's right answer is known."""

from collections import Counter

from parlour.core import registry
from parlour.lab.knobs import Design
from parlour.packs.raw_pack import RawPack


def design(game, players=2, **options):
    return Design(registry.game_type(game), players, RawPack(), options)


def rewrite(design, table, where, **cells):
    """Sets cells in each row for which `where`, given a way to read the row's cells, holds."""
    page = design.pack_format.own_page(design.raw, table)
    rows = [
        number for number in page.numbers() if where(lambda column, number=number: page.cell(number, column))
    ]
    assert rows
    for number in rows:
        for column, text in cells.items():
            page.write(number, column, str(text))
    return design


def named(name):
    return lambda cell: cell("name") == name


def every(_):
    return True


PLANTS = {
    "gustavor": ("cards", "Pearl Diver", {"points": 15}),
    "estoril": ("characters", "Reporter", {"strength": 9, "points": 9}),
    "pivot": ("cards", "Tin Sparrow", {"cost": "1 Science", "points": 10}),
    "solstice": ("captains", "Inés de Valcárcel", {"ability": "refit", "amount": 7, "second": 7}),
}
"""For each game, an ordinary piece and the cells that make it overpowered."""


def planted(game):
    table, name, cells = PLANTS[game]
    return rewrite(design(game), table, named(name), **cells)


ALIKE = {
    "gustavor": [("cards", lambda cell: cell("type") == "character", {"kind": "", "points": 2, "count": 3})],
    "estoril": [
        ("characters", every, {"flag": "PT", "strength": 2, "points": 2, "skills": "Diplomacy", "woman": ""})
    ],
    "pivot": [
        (
            "cards",
            every,
            {"type": "product", "cost": "", "talents": "", "points": 2, "traits": "", "text": ""},
        )
    ],
    "solstice": [
        ("captains", every, {"ability": "supply", "amount": 1, "second": ""}),
        ("crew", lambda cell: cell("action") != "command", {"action": "supply", "amount": 1}),
        ("bonuses", every, {"effect": "wind", "amount": 2}),
    ],
}


def alike(game):
    """Every piece that the report measures is the same as the rest of its list, but for its name."""
    version = design(game)
    for table, where, cells in ALIKE[game]:
        rewrite(version, table, where, **cells)
    return version


STRONG_DECK = "Ironworks"


def ever_stronger_decks():
    """Versions in which one more of the deck's own products is worth one more point, each with all the changes."""
    version, points = design("pivot", decks=[STRONG_DECK]), {}
    pack = version.game().pack
    products = {row["name"]: row["points"] for row in pack.tables["cards"] if row["type"] == "product"}
    shared = {name for title, deck in pack.decks.items() if title != STRONG_DECK for name in deck}
    own = Counter(
        {name: count for name, count in pack.decks[STRONG_DECK].items() if name in products.keys() - shared}
    )
    for name, _ in own.most_common(4) * 4:
        points[name] = points.get(name, products[name]) + 1
        yield rewrite(version, "cards", named(name), points=points[name]), points
