"""On every screen, whatever Pivot asks for can be picked."""

import pytest

import parlour
from parlour.games.pivot.prompts import TIPS
from tests.games.pivot.positions import BASICS, card, position
from tests.targets import check_every_decision

pytestmark = pytest.mark.browser

CROWD = ", ".join(["Smith"] * 8 + ["Sage"] + ["Mine"] * 9 + ["Toy"] * 5 + ["Press"] * 7)
CARDS = {
    "Veto": card("clash", "Choose one: Cancel target card; or remove target environment from play."),
    "Peek": card("clash", "Look at target player's hand."),
    "Plan": card("clash", "Search your library for a card and put it into your hand."),
    "Owl": card("product", "At the end of your turn, you may draw a card for each counter on this card."),
    "Kiln": card("product", "Pivot, remove a resource you control from play: Draw a card."),
} | {f"Spare {letter}": card("product") for letter in "ABCDEFGHIJKLMNOPQRST"}
CONTROLS = "button:is([data-show], .pile, .hold)"
SMALL = """(buttons) => buttons.filter((button) => button.checkVisibility()
    && Math.min(button.offsetWidth, button.offsetHeight) < 32).map((button) => button.ariaLabel)"""


def made_by_hand(players):
    """What games between bots may not meet: crowded playmats, a deep stack, and every sort of target."""
    spares = ", ".join(name for name in CARDS if name.startswith("Spare"))
    hands = [", ".join([*BASICS, "Veto, Peek, Plan"]), "Spark, Spark, Spark"]

    def after(*steps, timing="immediate"):
        mats = [f"{CROWD}, Kiln, Owl, Owl", f"{CROWD}, Fog", *[CROWD] * (players - 2)]
        table = position(mats, hands, [spares], players=players, options={"timing": timing}, **CARDS)
        next(thing for thing in table.state.players[0].things if thing.card.name == "Owl").counters = 1
        for step in steps:
            while timing == "stack" and table.asked[0] > 1:
                table.step("pass")
            table.step(step)
        return table.state

    stacked = ("play Tower", "play Spark", "play Spark", "play Spark", "play Veto")
    return {
        "throng": after("play Wreck"),
        "player": after("play Peek"),
        "search": after("play Plan"),
        "modes": after(*stacked, timing="stack"),
        "stack": after(*stacked, "option 1", timing="stack"),
        "environment": after("play Veto", "option 2"),
        "sacrifice": after("use Kiln"),
        "triggers": after("pass"),
        "offer": after("pass", "option 1"),
    }


def local_choices(opened):
    """Steps that bring forward each rival with something to pick, and open each card's abilities."""

    def steps(player):
        page = player.page
        assert page.locator(CONTROLS).evaluate_all(SMALL) == []
        for name, selector in {"tab": "button[data-show]:has(i)", "abilities": ".thing[data-opens]"}.items():
            for opener in page.query_selector_all(selector):
                opener.dispatch_event("click")
                opened.add(name)
                yield
        page.evaluate("document.querySelector('.abilities:not([hidden]) .tool')?.click()")

    return steps


@pytest.mark.parametrize(("players", "timing", "seed"), [(2, "immediate", 1), (6, "stack", 2)])
def test_every_legal_target_is_reachable_uncovered_and_large_enough(person, sit, players, timing, seed):
    game, opened = parlour.load("pivot", players, timing=timing), set()
    extra, steps = made_by_hand(players), local_choices(opened)
    check_every_decision(person("phone"), sit, game, TIPS, seeds=[seed], extra=extra, steps=steps)
    assert opened == ({"abilities", "tab"} if players > 2 else {"abilities"})
