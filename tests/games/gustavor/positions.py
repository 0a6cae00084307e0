"""Gustavor positions, drawn in text. A character is named for its kind and points, as in `Thief-2`."""

import re
from collections import Counter

import parlour
from parlour.core import Pack

FILLER = "Extra0 Extra0 Extra0"
POSITIONS = {"all": [1, 2, 3, 4]}


def row(name, count, prince_kind=None):
    blank = {"name": name, "kind": None, "points": None, "positions": [], "count": count}
    if name == "Prince":
        return {**blank, "type": "prince", "kind": prince_kind, "points": 0}
    if name in ("Rock", "Devol", "Treasure"):
        return {**blank, "type": name.lower()}
    if name.startswith("Conflict"):
        scored = name.removeprefix("Conflict")
        return {
            **blank,
            "type": "conflict",
            "positions": POSITIONS.get(scored) or list(map(int, scored.split("&"))),
        }
    kind, points = re.fullmatch(r"([A-Za-z]+)(-?\d+)", name).groups()
    return {**blank, "type": "character", "kind": kind, "points": int(points)}


def game_of(cards, players=2, treasures=7, prince_kind=None, **options):
    counts = Counter(cards.split()) + Counter(Treasure=treasures)
    pack = Pack({"cards": [row(name, count, prince_kind) for name, count in counts.items()]})
    return parlour.load("gustavor", players=players, pack=pack, **options)


def position(line_ups, pile, chests=(), kinds=(), discards="", rest=FILLER, **setup):
    """Seat 0's turn has just begun. `pile` is listed from the top, and `rest` lies under it."""
    pile = f"{pile} {rest}"
    if "Prince" not in " ".join([*line_ups, pile, discards]):
        pile += " Prince"
    game = game_of(" ".join([*line_ups, pile, discards]), len(line_ups), **setup)
    names = [card["name"] for card in game.pack.tables["cards"]]

    def numbers(cards):
        return [names.index(card) for card in cards.split()]

    chests = chests or [0] * len(line_ups)
    kinds = kinds or [""] * len(line_ups)
    players = [
        {"line_up": numbers(cards), "treasures": chest, "kinds": used.split()}
        for cards, chest, used in zip(line_ups, chests, kinds, strict=True)
    ]
    # The last seat is about to keep its order, which starts seat 0's turn.
    table = game.restore(
        game.start(seed=0).snapshot()
        | {"players": players, "pile": numbers(pile)[::-1], "discards": numbers(discards)}
        | {"treasures": game.box.treasures - sum(chests), "phase": "arrange", "on_turn": len(line_ups) - 1}
        | {"drawn": -1, "defender": -1, "victor": -1, "winner": -1}
    )
    return play(table, "keep")


def play(table, *texts):
    for text in texts:
        table.apply(table.parse(text))
    return table


def choices(table):
    return [table.describe(action) for action in table.legal_actions()]


def line_up(table, seat):
    return " ".join(card["name"] for card in table.view(None)["players"][seat]["line_up"])


def chests(table):
    return [player["treasures"] for player in table.view(None)["players"]]


def discards(table):
    return " ".join(card["name"] for card in table.view(None)["discards"])
