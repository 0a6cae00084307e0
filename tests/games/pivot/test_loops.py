import pytest

import parlour
from parlour.games.pivot import loop_play
from parlour.lab.study import demonstration
from tests.games.pivot.positions import BASICS, card, pack_of


def loops_among(**cards):
    return parlour.load("pivot", pack=pack_of(BASICS | cards)).balance().loops()


def product(text, cost=""):
    return card("product", text, cost)


@pytest.mark.parametrize(
    ("cards", "result"),
    [
        (
            {"A": product("Pay 2 Energy: Gain 3 Metal."), "B": product("Pay 1 Metal: Gain 1 Energy.")},
            "gains 1 Metal for nothing",
        ),
        (
            {
                "A": product("Pay 1 Energy: Gain 1 Craft."),
                "B": product("Pay 1 Craft: Gain 1 Metal."),
                "C": product("Pay 1 Metal: Gain 2 Energy."),
            },
            "gains 1 Energy",
        ),
        (
            {
                "A": card("resource", "Pivot: Gain 3 Metal."),
                "B": product("Pay 2 Metal: Unpivot target resource."),
            },
            "gains 1 Metal",
        ),
        (
            {
                "A": product("When you play this card, gain 3 Metal.", "1 Metal"),
                "B": product("Pay 1 Metal: Return another target product you control to its owner's hand."),
            },
            "gains 1 Metal",
        ),
        (
            {
                "A": card("clash", "Gain 3 Energy.", "1 Energy"),
                "B": product("Pay 1 Energy: Return a clash card from your removed pile to your hand."),
            },
            "gains 1 Energy",
        ),
        (
            {
                "A": product("Pay 1 Metal: Put a counter on this card."),
                "B": product("Whenever a counter is put on a card you control, gain 1 Metal."),
            },
            "gains 1 counter on A",
        ),
        (
            {
                "A": product("Whenever you draw a card, put a counter on this card."),
                "B": product("Whenever a counter is put on a card you control, draw a card."),
            },
            "set each other off",
        ),
        (
            {
                "A": product("Pay 1 Metal: Gain 2 Energy."),
                "B": product("Whenever you gain Energy, gain 1 Metal."),
            },
            "gains 2 Energy",
        ),
        ({"A": product("Pay 1 of any symbol: Gain 2 Energy.")}, "gains 1 Energy"),
    ],
)
def test_a_loop_is_found_and_its_demonstration_can_be_played(cards, result):
    (loop,) = [each for each in loops_among(**cards).found if set(cards) <= set(each.cards)][:1]
    assert result in loop.result
    assert len(demonstration(loop).record().moves) == len(loop.actions) > 0


@pytest.mark.parametrize(
    "second",
    [
        "Pay 2 Metal: Gain 1 Energy.",
        "Pay 3 Metal: Gain 1 Energy.",
        "Pivot, pay 1 Metal: Gain 1 Energy.",
        "Pay 1 Metal: Gain 1 Energy. Use this only twice each turn.",
        "Pay 1 Metal, discard a card: Gain 1 Energy.",
        "Pay 1 Metal: If you control nine or more characters, gain 1 Energy.",
    ],
)
def test_cards_that_gain_nothing_or_must_stop_are_no_loop(second):
    search = loops_among(A=product("Pay 1 Energy: Gain 2 Metal."), B=product(second))
    assert (search.found, search.complete) == ((), True)


def test_a_loop_names_what_can_spend_its_gain_and_is_not_repeated_with_bystanders():
    (loop,) = loops_among(
        A=product("Pay 1 Energy: Gain 2 Metal."),
        B=product("Pay 1 Metal: Gain 1 Energy."),
        Sink=product("Pay 4 Metal: Draw a card."),
    ).found
    assert (loop.cards, loop.outlets) == (("A", "B"), ("Sink",))


def test_a_search_that_reaches_its_limit_says_so(monkeypatch):
    monkeypatch.setattr(loop_play, "MOST_LOOPS", 1)
    gainers = {name: product("Pay 1 Energy: Gain 2 Metal.") for name in "AB"}
    search = loops_among(C=product("Pay 1 Metal: Gain 1 Energy."), **gainers)
    assert (len(search.found), search.complete) == (1, False)
