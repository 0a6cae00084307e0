"""Numbers that are counted or chosen, wherever a number stands, and choices that come before their use."""

import pytest

from parlour.core import Chance
from tests.games.pivot.language.test_readings import assert_reads_back
from tests.games.pivot.language.test_variants import best, restored
from tests.games.pivot.positions import card, position
from tests.games.pivot.scenario import cases, check

X = """
Choose X up to 3. Pivot X target products. | option 3, pick Toy, pick Loom | Toy pivoted, Loom pivoted
Choose X up to 3. Pivot X target products. | option 1 |
Choose X up to 1. Return up to X cards from your removed pile to your hand. | option 2, choose Dud | Dud removed0>hand0
Choose X up to 3. Discard X cards. | option 2, choose Kite | Kite hand0>removed0
Choose X up to 3. Remove the top X cards of your library. | option 3 | Ace library0>removed0, Bog library0>removed0
Let X be the number of characters you control. Look at the top X cards of your library. Discard all of them.
    | | Ace library0>removed0, Bog library0>removed0
Choose X up to 3. Look at the top 3 cards of your library. Put X of them into your hand. | option 2, choose Cook
    | Cook library0>hand0
Choose X up to 3. Remove each product that costs X or less. | option 3 | Toy play0>removed0, Vat play2>removed2
Choose X up to 3. Remove each product that costs exactly X. | option 4 | Loom play1>removed1
"""
EXCESS = """
Gain 1 Metal for each card you control beyond 1. | | 0 has 3 Metal
Gain 1 Metal for each card you control beyond 9. | |
Gain 1 Metal for each card in your hand beyond the number of cards in target opponent's hand. | player 3 | 0 has 1 Metal
If you control more cards than an opponent, let X be the difference and gain 1 Metal for each X. | | 0 has 3 Metal
If you have fewer points than target opponent, let X be the difference. Gain 1 Metal for each X.
    | player 2 | 0 has 2 Metal
If you have fewer points than target opponent, let X be the difference. Gain 1 Metal for each X. | player 3 |
Each product is worth 1 more point for each counter on it beyond 1 this turn. | | Toy worth +1
Remove all counters from each product. Gain 1 Metal for each counter removed this way. | | Toy counters 0, 0 has 2 Metal
Each opponent discards a card. Each opponent who discarded a clash card this way gains 1 Metal.
    | choose Pin, choose Wick | Pin hand1>removed1, Wick hand2>removed2, 2 has 1 Metal
Each player removes down to 3 cards. | pick Toy, pick Fog | Toy play0>removed0, Fog play1>removed1
Gadgets receive twice as many counters this turn. Put 2 counters on each product you control. | | Toy counters 6
Gadgets receive twice as many rust counters this turn. Put 2 counters on each product you control. | | Toy counters 4
"""
CHOOSING = """
Choose target product. Pivot it. Its controller gains 1 Metal. | pick Loom | Loom pivoted, 1 has 1 Metal
Choose target opponent. Gain 1 Metal. They draw a card. | player 3 | 0 has 1 Metal, Yarn library2>hand2
Target opponent chooses a card they control. Gain control of it. | player 2, pick Dam | Dam play1>play0
Choose two different: Draw a card; or gain 1 Metal; or pivot target product. | option 2, pick Loom
    | Ace library0>hand0, Loom pivoted
Choose two different: Gain 1 Energy; or gain 1 Metal; or draw a card. | option 1 | 0 has 1 Metal, 0 has 1 Energy
Choose target opponent who controls no characters. They draw a card. | player 3 | Yarn library2>hand2
Target opponent puts a randomly chosen card from their hand on top of their library. | player 3 | Wick hand2>library2
Reveal the top card of target opponent's library. Remove it if it is a product. | player 2 | Rod library1>removed1
Remove each product not named Toy. | | Loom play1>removed1, Vat play2>removed2
Put all cards from your hand on the bottom of your library. | | Well hand0>library0, Kite hand0>library0
"""


@pytest.mark.parametrize(("text", "steps", "expected"), [*cases(X), *cases(EXCESS), *cases(CHOOSING)])
def test_a_text_plays_as_it_reads_and_reads_back(text, steps, expected):
    check(text, steps, expected)
    assert_reads_back(text)


@pytest.mark.rule("P46")
def test_targets_that_go_by_x_respect_protection_and_set_off_triggers():
    table = position(
        ["", "Shy, Wary, Loom"],
        ["Owl"],
        Owl=card("clash", "Choose X up to 3. Pivot target product that costs X or less."),
        Shy=card("product", "This card can't be targeted."),
        Wary=card("product", "Whenever this card is targeted, draw a card."),
    )
    restored(table.do("play Owl", "option 3"))
    assert table.legal == [f"pick {table.thing('Wary')['id']}"]
    assert table.do("pick Wary").of(1)["hand_size"] == 1


def test_a_bot_pays_the_x_that_its_targets_need_and_gives_up_its_worst_card():
    table = position(
        ["Mine, Mine, Mine", "Tower, Loom"],
        ["Owl"],
        Owl=card("clash", "Pay X Metal. Remove X target products."),
    )
    assert best(table.do("play Owl")) == "option 3"
    table = position(
        ["", "Tower, Toy"],
        ["Owl"],
        Owl=card("clash", "Target opponent chooses a product they control. Remove it."),
    )
    assert best(table.do("play Owl", "player 2")) == f"pick {table.thing('Toy')['id']}"


@pytest.mark.rule("P30")
def test_a_cost_of_all_counters_needs_one_and_is_counted():
    text = "Remove all counters from this card: Gain 1 Metal for each counter removed this way."
    table = position(["Owl"], Owl=card("product", text))
    assert table.refusal("use Owl") == "P30"
    table.state.players[0].things[0].counters = 3
    assert table.do("use Owl").of(0)["pool"] == {"Metal": 3}
    assert_reads_back(text)


def test_each_player_goes_by_their_own_coin():
    text = "Each player flips a coin. Each player who has 1 or more heads flipped gains 1 Metal."
    table = position(hands=["Owl"], players=6, Owl=card("clash", text))
    table.state.chance = Chance.seeded(0)
    table.do("play Owl")
    heads = [event["result"] for event in table.told("roll")]
    assert [table.of(seat)["pool"].get("Metal", 0) for seat in range(6)] == heads and set(heads) == {0, 1}


def test_only_a_player_who_meets_its_condition_can_be_a_target():
    owl = card("clash", "Choose target opponent who controls more products than you. They discard a card.")
    assert position(["Toy", "Toy"], ["Owl"], Owl=owl).refusal("play Owl") == "P26"
    table = position(["Toy", "Toy", "Toy, Toy"], ["Owl"], players=3, Owl=owl)
    assert restored(table.step("play Owl")).legal == ["player 3"]


def test_the_play_that_a_card_answers_can_be_cancelled():
    text = "Play this card only if it answers a product played by an opponent. Cancel it."
    table = position(hands=["Tower", "Owl"], options={"timing": "stack"}, Owl=card("clash", text))
    assert table.step("play Tower", "play Owl").do("option 1").of(0)["removed"] == ["Tower"]
    assert_reads_back(text)


def test_a_last_time_covers_only_the_removal_of_what_the_sentence_made():
    text = "Create a product token, then remove it at the end of this turn."
    table = position(hands=["Owl"], Owl=card("clash", text)).do("play Owl")
    assert len(table.in_play(0)) == 1 and table.next_turn().in_play(0) == []
    assert_reads_back(text)
