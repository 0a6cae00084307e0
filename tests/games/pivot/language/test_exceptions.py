"""All players but one, types or traits, rules with "unless", and counts of unlike cards."""

import pytest

from tests.games.pivot.language.test_readings import assert_reads_back, reading
from tests.games.pivot.language.test_variants import restored
from tests.games.pivot.positions import card, position
from tests.games.pivot.scenario import cases, check

TEXTS = """
Target opponent gains 1 Metal. Each player but the targeted player gains 1 Energy.
    | player 2 | 1 has 1 Metal, 0 has 1 Energy, 2 has 1 Energy
Each opponent but target opponent discards their hand. | player 2 | Wick hand2>removed2
Pivot target product. Each player but its controller may gain 1 Metal. | pick Loom, no, yes
    | Loom pivoted, 2 has 1 Metal
Gain 1 Metal for each player but the player on your left. | | 0 has 2 Metal
Pivot each Gadget or resource. | | Toy pivoted, Mine pivoted, Dam pivoted
Pivot Machine and environment cards. | | Loom pivoted, Fog pivoted
Pivot each environment or Gadget character. | | Fog pivoted
Put a resource or a Gadget from your hand into play. | choose Kite | Kite hand0>play0
Pivot a Gadget card or a resource. | pick Dam | Dam pivoted
Pivot a Gadget product or a character. | pick Clerk | Clerk pivoted
Each product is worth 1 more point this turn unless it is pivoted. | | Toy worth +1, Loom worth +1
Gadgets are worth 1 more point this turn unless an opponent controls more Machines than you. | |
Gadgets are worth 1 more point this turn unless an opponent controls more Gadgets than you. | | Toy worth +1
Gain control of target product unless you control a Gadget. | pick Loom |
Pivot target Gadget. Put a counter on each product worth up to 1 more than it. | pick Toy
    | Toy pivoted, Toy counters 3, Vat counters 1
Remove target Gadget. Pivot each card worth more than the targeted card. | pick Toy | Toy play0>removed0, Loom pivoted
Pivot target Gadget. Discard each product worth no more than it. | pick Toy, choose Kite, done
    | Toy pivoted, Kite hand0>removed0
Gain 1 Metal for each different trait among products. | | 0 has 2 Metal
Gain 1 Metal for each different type among cards you control. | | 0 has 3 Metal
If there are 2 or more different types among cards in your removed pile, gain 1 Metal. | | 0 has 1 Metal
Gain 1 Metal for each set of a character and a resource. | | 0 has 2 Metal
Gain 1 Metal for each set of a character, a product and a resource you control. | | 0 has 1 Metal
Discard any number of cards. Let X be the number of cards discarded this way. Pivot X target products.
    | choose Well, done, pick Loom | Well hand0>removed0, Loom pivoted
"""


@pytest.mark.parametrize(("text", "steps", "expected"), cases(TEXTS))
def test_a_text_does_what_it_says(text, steps, expected):
    check(text, steps, expected)
    assert_reads_back(text)


def test_a_trait_before_two_types_without_articles_covers_both():
    assert reading("Pivot each Gadget product or character.") == ["Pivot each Gadget character or product."]


def test_a_card_is_protected_from_all_but_whoever_has_it():
    owl = card("environment", "Each product can't be targeted by its controller's opponents.")
    table = position(play=["Toy", "Owl, Loom"], hands=["Wreck"], Owl=owl).step("play Wreck")
    assert table.legal == [f"pick {table.thing('Toy')['id']}"]


@pytest.mark.parametrize(
    "proviso", ["unless it is their turn", "as long as it is not their turn", "if it is not their turn"]
)
def test_each_player_is_bound_by_their_own_turn(proviso):
    text = f"Players can't play clash cards {proviso}."
    table = position(play=["Owl"], hands=["Spark, Spark", "Spark"], Owl=card("environment", text))
    assert restored(table.step("play Spark")).asked == (1, "window") and table.legal == ["pass"]
    assert "play Spark" in table.do().next_turn().legal
    assert_reads_back(text)


@pytest.mark.rule("P48")
@pytest.mark.parametrize(
    ("play", "sets"), [("Both", 0), ("Both, Toy", 1), ("Both, Both, Toy", 1), ("Both, Both, Toy, Toy", 2)]
)
def test_no_card_counts_twice_towards_sets(play, sets):
    owl = card(
        "environment", "This card is worth 1 more point for each set of a Gadget and a Machine you control."
    )
    table = position(play=[f"Owl, {play}", "Loom"], Owl=owl, Both=card("product", traits="Gadget Machine"))
    assert table.thing("Owl")["worth"] == sets


def test_a_cancelled_card_can_go_back_to_its_hand():
    owl = card("clash", "Cancel target clash card and return it to its owner's hand.")
    table = position(hands=["Spark", "Owl"], options={"timing": "stack"}, Owl=owl)
    table.step("play Spark", "play Owl").do("option 1")
    assert table.state.view(1)["players"][0]["hand"] == ["Spark"] == table.hand(0)
    assert restored(table).of(0)["removed"] == []


@pytest.mark.rule("P44")
def test_what_happens_each_time_has_a_new_target_each_time():
    text = "This turn, whenever you play a product, pivot target resource. Put a counter on it. Now, pivot a Gadget."
    ward = card("resource", "This card can't be targeted.")
    table = position(
        play=["Toy", "Mine, Dam, Ward"], hands=["Owl, Press, Press"], Owl=card("clash", text), Ward=ward
    )
    assert len(table.do("play Owl", "pick Toy").step("play Press").legal) == 2
    restored(table).do("pick Dam").step("play Press").do("pick Mine")
    assert table.pivoted(1) == ["Mine", "Dam"] and table.thing("Dam")["counters"] == 1
    assert_reads_back(text)
