"""Which cards and players the words pick out, and how many."""

import pytest

from tests.games.pivot.positions import card, names_in, position
from tests.games.pivot.scenario import cases, check, take, trial

DESCRIPTIONS = """
card | Smith, Sage, Mine, Toy, Clerk, Dam, Loom, Fog, Vat
product | Toy, Loom, Vat
product or environment | Toy, Loom, Vat, Fog
resource or target environment | Mine, Dam, Fog
resource, environment or product | Mine, Dam, Fog, Toy, Loom, Vat
non-character non-product card | Mine, Dam, Fog
Gadget | Toy
Gadget or Machine product | Toy, Loom
non-Gadget product | Loom, Vat
pivoted card | Sage, Vat
unpivoted character | Smith, Clerk
character you control | Smith, Sage
product that is pivoted | Vat
product controlled by an opponent without counters | Loom, Vat
product that you control that has a counter on it | Toy
product you don't control | Loom, Vat
product an opponent controls | Loom, Vat
character with Science | Sage, Clerk
resource that gives Energy | Dam
card that gives Science | Sage, Clerk
card with two or more counters on it | Toy
product with no counters | Loom, Vat
product that costs 2 | Toy
product that costs 2 or less | Toy, Vat
product costing more than 2 | Loom
product worth at least 1 victory point | Toy, Loom
product with fewer than 3 victory points you control | Toy
"""
QUANTITIES = """
Pivot two target characters. | pick Smith, pick Clerk | Smith pivoted, Clerk pivoted
Pivot up to two target characters. | pick Clerk, done | Clerk pivoted
Pivot any number of resources. | pick Dam, pick Mine | Mine pivoted, Dam pivoted
Pivot a resource. | pick Dam | Dam pivoted
Pivot all resources. | | Mine pivoted, Dam pivoted
Pivot all your characters and products. | | Smith pivoted, Toy pivoted
Pivot one of your resources. | pick Mine | Mine pivoted
Pivot each product target opponent controls. | player 2 | Loom pivoted
Remove the environment from play. | | Fog play1>removed1
Pivot each resource. Put a counter on them. | | Mine pivoted, Dam pivoted, Mine counters 1, Dam counters 1
Pivot a resource. Put a counter on that card. | pick Dam | Dam pivoted, Dam counters 1
"""
PLAYERS = """
Each player draws a card. | | Ace library0>hand0, Rod library1>hand1, Yarn library2>hand2
Each opponent gains 1 Metal. | | 1 has 1 Metal, 2 has 1 Metal
Target player gains 1 Metal. | player 1 | 0 has 1 Metal
An opponent gains 1 Metal. They draw a card. | player 3 | 2 has 1 Metal, Yarn library2>hand2
Each opponent discards a card and draws a card. | choose Pin, choose Wick
    | Pin hand1>removed1, Wick hand2>removed2, Rod library1>hand1, Yarn library2>hand2
Each opponent removes a product they control from play. | pick Loom, pick Vat
    | Loom play1>removed1, Vat play2>removed2
Remove target product from play. Its controller draws a card. | pick Vat | Vat play2>removed2, Yarn library2>hand2
Gain control of target product. Its owner gains 1 Metal. | pick Vat | Vat play2>play0, 2 has 1 Metal
"""
AMOUNTS = """
Gain 1 Metal for each product. | | 0 has 3 Metal
Gain 2 Metal for each character you control. | | 0 has 4 Metal
Gain 1 Metal for every two cards in play. | | 0 has 4 Metal
Gain 1 Metal for each card in your hand. | | 0 has 2 Metal
Gain 1 Metal for each clash card in your removed pile. | | 0 has 1 Metal
Gain 1 Metal for each card in target opponent's hand. | player 3 | 0 has 1 Metal
For each character, gain 1 Metal. | | 0 has 3 Metal
Gain 1 Metal for each opponent. | | 0 has 2 Metal
Gain Energy equal to the number of counters on target card. | pick Toy | 0 has 2 Energy
Draw cards equal to the number of Gadgets you control. | | Ace library0>hand0
Put a counter on each product for each counter on it. | | Toy counters 4
Each opponent gains 1 Metal for each card they control. | | 1 has 4 Metal, 2 has 1 Metal
"""


@pytest.mark.parametrize(("words", "expected"), cases(DESCRIPTIONS))
def test_a_description_fits_just_these_cards(words, expected):
    table = take(trial(f"Put a counter on target {words}."), "play Owl")
    offered = {thing["card"] for thing in table.things() if f"pick {thing['id']}" in table.legal}
    assert offered == set(names_in(expected))


@pytest.mark.parametrize(
    ("text", "steps", "expected"), [*cases(QUANTITIES), *cases(PLAYERS), *cases(AMOUNTS)]
)
def test_an_effect_reaches_as_far_as_it_says(text, steps, expected):
    check(text, steps, expected)


def test_other_leaves_out_the_card_itself():
    check("Pivot each other product you control.", "", "Toy pivoted", "product")
    assert len(take(trial("Pivot another target product you control.", "product"), "play Owl").legal) == 1


def test_a_card_can_call_itself_by_name():
    check(
        "Put a counter on Owl. Owl is worth +2 points per counter on it.",
        "",
        "Owl counters 1, Owl worth +2",
        "product",
    )


def test_a_play_needs_as_many_targets_as_it_says():
    assert trial("Pivot three target resources.").refusal("play Owl") == "P26"


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("Pivot: Gain 1 Energy or Metal.", True),
        ("Pivot: Gain 1 Energy. If you control a Gadget, gain 1 Metal.", True),
        ("Pivot: Gain 2 Metal that pays only for Gadgets.", True),
        ("Pivot, pay 1 Metal: Gain 2 Energy.", False),
        ("Pivot: Each opponent gains 1 Metal.", False),
        ("When you play this card, gain 1 Metal.", False),
    ],
)
def test_a_card_gives_what_its_controller_could_pivot_it_for(text, fits):
    cards = {"Well": card("resource", text), "Owl": card("clash", "Pivot each resource that gives Metal.")}
    table = position(play=["", "Well"], hands=["Owl"], **cards).do("play Owl")
    assert table.pivoted(1) == ["Well"] * fits
