"""One table on which to try a card's text, and what changed there, in words.

    seat  in play                                  hand         library         removed
    0     Smith, Sage (pivoted), Mine, Toy (2)     Well, Kite   Ace, Bog, Cook  Dud, Echo
    1     Clerk, Dam, Loom, Fog                    Pin, Quip    Rod, Saw
    2     Vat (pivoted)                            Wick         Yarn

Toy has two counters, and every library goes on with Filler. The card on trial is Owl, in seat 0's hand.
"""

from collections import Counter

from tests.games.pivot.positions import BASICS, card, names_in, position

CARDS = {
    "Well": card("resource"),
    "Kite": card("product", cost="1 Metal, 1 Craft", points=1, traits="Gadget"),
    "Ace": card("product", cost="5 Energy", traits="Gadget"),
    "Bog": card("resource"),
    "Cook": card("character", talents="Craft"),
    "Clerk": card("character", talents="Science"),
    **{name: card("product") for name in ("Dud", "Pin", "Rod", "Saw", "Vat", "Yarn")},
    **{name: card("clash") for name in ("Echo", "Quip", "Wick")},
}


def trial(text, type="clash", **options):
    table = position(
        play=["Smith, Sage, Mine, Toy", "Clerk, Dam, Loom, Fog", "Vat"],
        hands=["Owl, Well, Kite", "Pin, Quip", "Wick"],
        libraries=["Ace, Bog, Cook,", "Rod, Saw,", "Yarn,"],
        removed=["Dud, Echo"],
        players=3,
        options=options,
        Owl=card(type, text, talents="Craft" * (type == "character")),
        **CARDS,
    )
    things = {thing.card.name: thing for player in table.state.players for thing in player.things}
    things["Sage"].pivoted = things["Vat"].pivoted = True
    things["Toy"].counters = 2
    return table


def take(table, steps):
    """Windows are passed, except before a step that starts with "!", which answers in the first one."""
    steps = names_in(steps)
    for step, following in zip(steps, [*steps[1:], ""], strict=False):
        (table.step if following.startswith("!") else table.do)(step.removeprefix("!"))
    return table


def places(table):
    return Counter(
        (name, f"{zone}{seat}")
        for seat, player in enumerate(table.view["players"])
        for zone, names in {
            "play": table.in_play(seat),
            "hand": player["hand"],
            "library": table.library(seat),
            "removed": player["removed"],
        }.items()
        for name in names
    )


def marks(table):
    printed = {**BASICS, **CARDS, "Owl": {"points": 0}}
    return {
        thing["card"]: {
            "pivoted" if thing["pivoted"] else "unpivoted",
            f"counters {thing['counters']}",
            f"worth {thing['worth'] - printed[thing['card']]['points']:+}",
            *(mark for mark in ("shielded", "frozen") if thing[mark]),
        }
        for thing in table.things()
    }


def changes(table, steps):
    """Such as "Ace library0>hand0", "Toy worth +1" and "0 has 2 Metal". That Owl itself is played goes unsaid."""
    places_before, marks_before = places(table), marks(table)
    take(table, steps)
    gone, come = dict(list(places_before - places(table))), places(table) - places_before
    said = {f"{name} {gone[name]}>{place}" for name, place in come}
    said -= {"Owl hand0>removed0", "Owl hand0>play0"}
    for name, now in marks(table).items():
        said |= {
            f"{name} {mark}" for mark in now - marks_before.get(name, {"unpivoted", "counters 0", "worth +0"})
        }
    for seat, player in enumerate(table.view["players"]):
        said |= {f"{seat} has {count} {symbol}" for symbol, count in player["pool"].items()}
    return said


def cases(text):
    """The rows of a table with columns between bars. A row may go on in indented lines."""
    rows = text.strip().replace("\n    ", " ").splitlines()
    return [tuple(cell.strip().replace("\\n", "\n") for cell in row.split("|")) for row in rows]


def check(text, steps, expected, type="clash", **options):
    """Plays Owl, takes the steps, and requires just these changes, with no question left open."""
    table = trial(text, type, **options)
    assert changes(table, f"play Owl, {steps}") == set(names_in(expected))
    assert table.asked[1] == "main"
