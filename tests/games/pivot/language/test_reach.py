"""How far a word reaches in its sentence: "for each", "may", "unless", "the" and "your"."""

import pytest

from tests.games.pivot.scenario import cases, check, take, trial

# A text, the steps after playing it, and what changes.
PLAYS = """
Gain 1 Metal, then gain 1 Energy for each character you control. | | 0 has 1 Metal, 0 has 2 Energy
Gain 1 Metal and 1 Energy for each character you control. | | 0 has 2 Metal, 0 has 2 Energy
Discard your hand unless you pay 1 Metal and 1 Craft. | yes | Mine pivoted, Smith pivoted
Discard your hand unless you pay 1 Metal and 1 Craft. | no | Well hand0>removed0, Kite hand0>removed0
Pivot target product unless its controller pays 1 Energy and 1 Science. | pick Loom, no | Loom pivoted
Pivot target product unless its controller pays 1 Energy, then draw a card. | pick Loom, yes
    | Dam pivoted, Ace library0>hand0
You may discard a card and pay 1 Metal. | yes, choose Well | Well hand0>removed0, Mine pivoted
You may remove two counters from a product. | yes, pick Toy | Toy counters 0
You may remove two counters from target product. | pick Toy, yes | Toy counters 0
Remove the environment from play. | | Fog play1>removed1
Pivot the characters you control. | | Smith pivoted
Put a resource card from your hand into play. Put it on top of your library. | choose Well | Well hand0>library0
"""
BEYOND_MEANS = """
You may discard a card and pay 5 Energy. |
You may pay 1 Metal and discard three cards. |
You may remove three counters from a product you control. |
You may remove three counters from target product. | pick Toy
Discard your hand unless you pay 1 Metal and 1 Energy. |
"""


@pytest.mark.parametrize(("text", "steps", "expected"), cases(PLAYS))
def test_a_word_reaches_as_far_as_it_does_in_english(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.parametrize(("text", "steps"), cases(BEYOND_MEANS))
def test_an_offer_cannot_be_accepted_when_any_part_of_its_price_is_out_of_reach(text, steps):
    assert take(trial(text), f"play Owl, {steps}").legal == ["no"]


def test_an_offer_can_be_accepted_when_its_first_part_makes_the_second_possible():
    table = trial("You may return a product you control to your hand and discard three cards.")
    assert take(table, "play Owl").legal == ["yes", "no"]


def test_a_card_that_you_played_can_go_to_your_hand():
    text = "Whenever you play a product, return it to your hand."
    check(text, "play Kite", "Mine pivoted, Smith pivoted", "resource")
