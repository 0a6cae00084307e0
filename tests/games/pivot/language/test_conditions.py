"""Conditions, offers and choices."""

import pytest

from tests.games.pivot.scenario import cases, check, take, trial

TRUE_AND_FALSE = """
you control two characters | you control three characters
you control a character | you control exactly one character
you control two or more characters | you control more than two characters
you control two or fewer characters | you control fewer than two characters
you control no environments | you control no products
you don't control a Machine | you don't control any Gadgets
you control a Gadget and a resource | you control a Gadget and a Machine
you control a Machine or a Gadget | you control a Machine or two Gadgets
you control another product | you control another environment
an opponent controls a Machine | each opponent controls a Machine
no opponent controls a Gadget | no player controls a Gadget
each player controls a product | a player controls two products
you have two cards in hand | you have at least three cards in your hand
you have a clash card in your removed pile | you have a resource card in your removed pile
you have 30 or more cards in your library | your library is empty
an opponent's removed pile is empty | your hand is empty
an opponent has 3 victory points | you have 2 or more victory points
an opponent has more victory points than you | you have more victory points than each opponent
you control more characters than an opponent does | you have fewer cards in hand than an opponent
there is an environment in play | there are four or more products
there are two counters on your products | there are no pivoted cards
a product has two counters on it | a product has three counters on it
a character you control is pivoted | a resource is pivoted
a product you control is a Gadget | a product you control is a Machine
it is your turn | it is not your turn
it is an opponent's turn or you control a Gadget | it is an opponent's turn and you control a Gadget
"""
JOINED = """
If you control a Machine, gain 1 Metal. Otherwise, gain 1 Energy. | | 0 has 1 Energy
If you control a Gadget, gain 1 Metal. Otherwise, gain 1 Energy. | | 0 has 1 Metal
Gain 1 Metal. If you control a Gadget, gain 2 Energy instead. | | 0 has 2 Energy
Gain 1 Metal. If you control a Machine, gain 2 Energy instead. | | 0 has 1 Metal
Remove each product from play if it is pivoted. | | Vat play2>removed2
Pivot target product. If it is a Machine, gain 1 Metal. | pick Loom | Loom pivoted, 0 has 1 Metal
You may draw a card and gain 1 Metal. | yes | Ace library0>hand0, 0 has 1 Metal
You may draw a card and gain 1 Metal. Gain 1 Energy. | no | 0 has 1 Energy
You may pay 1 Metal. If you do, draw a card. | yes | Mine pivoted, Ace library0>hand0
You may pay 1 Metal. If you do, draw a card. If you don't, gain 1 Energy. | no | 0 has 1 Energy
You may pay 1 Metal. If you do, unpivot all Machines. If you don't, gain 1 Energy. | yes | Mine pivoted
You may pay 1 Metal. Otherwise, gain 1 Energy. | no | 0 has 1 Energy
Each opponent may discard a card to draw a card. | no, yes, choose Wick | Wick hand2>removed2, Yarn library2>hand2
Remove target product unless its controller pays 1 Energy. | pick Loom, yes | Dam pivoted
Remove target product unless its controller pays 1 Energy. | pick Loom, no | Loom play1>removed1
Gain 1 Metal unless you control a Gadget. Gain 1 Energy unless it is not your turn. | | 0 has 1 Energy
Draw a card or gain 1 Metal. | option 1 | Ace library0>hand0
Either draw a card, gain 1 Metal, or pivot target resource. | option 3, pick Dam | Dam pivoted
Draw a card, then gain 1 Metal or 1 Energy. | option 2 | Ace library0>hand0, 0 has 1 Energy
Choose one: Draw a card and gain 1 Metal; or gain 2 Energy. | option 1 | Ace library0>hand0, 0 has 1 Metal
Choose one: Draw a card, gain 1 Metal, or gain 2 Energy. | option 2 | 0 has 1 Metal
Choose one -\\n• Draw a card.\\n• Gain 2 Energy. | option 2 | 0 has 2 Energy
"""


@pytest.mark.parametrize(("true", "false"), cases(TRUE_AND_FALSE))
def test_a_condition_holds_only_when_it_is_so(true, false):
    check(f"If {true}, gain 1 Metal. Gain 1 Energy if {false}.", "", "0 has 1 Metal")


@pytest.mark.parametrize(("text", "steps", "expected"), cases(JOINED))
def test_clauses_combine(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.parametrize(
    "price",
    [
        "pay 2 Metal",
        "discard three cards",
        "discard three cards at random",
        "pivot two characters you control",
        "remove a counter from this card",
        "unpivot this card",
    ],
)
def test_an_offer_that_cannot_be_met_in_full_can_only_be_declined(price):
    assert take(trial(f"You may {price} to draw a card.", "product"), "play Owl").legal == ["no"]


def test_options_are_named_in_their_own_words_and_need_targets():
    table = take(
        trial("Choose one: Pivot target clash card; or draw a card, gain 1 Metal or Energy."), "play Owl"
    )
    assert table.legal == ["option 2", "option 3"]
    table = take(trial("Draw a card, pivot target resource, or gain 1 Metal."), "play Owl")
    assert table.view["decision"]["options"] == ["Draw a card", "Pivot target resource", "Gain 1 Metal"]
