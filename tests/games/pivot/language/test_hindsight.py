"""Words that look back at cards and players, rank cards, or change the usual course of a turn."""

from dataclasses import replace

import pytest

from parlour.games.pivot.pack_format import FORMAT
from tests.games.pivot.language.test_variants import restored
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.games.pivot.scenario import cases, check

LOOKING_BACK = """
Discard a card. If it is a Gadget, gain 1 Metal. | choose Kite | Kite hand0>removed0, 0 has 1 Metal
Discard a card. If it is a Gadget, gain 1 Metal. | choose Well | Well hand0>removed0
Discard a card. Gain 1 Energy for each symbol in its cost. | choose Kite | Kite hand0>removed0, 0 has 2 Energy
Remove the top 2 cards of your library. Gain 1 Metal for each Gadget among the milled cards.
    | | Ace library0>removed0, Bog library0>removed0, 0 has 1 Metal
Reveal the top card of your library. Gain 1 Metal for each symbol in its cost. | | 0 has 5 Metal
Reveal your hand. Gain 1 Metal for each resource among the revealed cards. | | 0 has 1 Metal
Remove target product. Gain 1 Metal for each victory point it is worth. | pick Toy | Toy play0>removed0, 0 has 1 Metal
Each opponent may discard a card. Each opponent who did not gains 1 Metal. | yes, choose Pin, no
    | Pin hand1>removed1, 2 has 1 Metal
You may pay 1 Metal. Gain 1 Science. If the price was paid, gain 1 Energy. | no | 0 has 1 Science
You may pay 1 Metal. Gain 1 Science. If the price was paid, gain 1 Energy. | yes
    | Mine pivoted, 0 has 1 Science, 0 has 1 Energy
Choose X up to 3. Gain 1 Metal for each X. | option 3 | 0 has 2 Metal
Gain 1 Metal for each 3 cards you control rounded up. | | 0 has 2 Metal
Gain 1 Metal for each card you control counting at most 3. | | 0 has 3 Metal
Gain 2 Metal. Gain 1 Energy for each unspent Metal you have. | | 0 has 2 Metal, 0 has 2 Energy
The player on your right draws a card. | | Yarn library2>hand2
Discard all Gadget cards. | choose Kite, done | Kite hand0>removed0
Return a randomly chosen product from your removed pile to your hand. | | Dud removed0>hand0
Search your library for a Gadget and put it into your removed pile. | choose Ace | Ace library0>removed0
Choose a card from target opponent's hand to be put on top of their library. | player 2, choose Pin | Pin hand1>library1
Reveal the top card of your library. Play a product from among them for free. | choose Ace | Ace library0>play0
If you have played 1 other clash card this turn, gain 1 Metal. | |
If you control no more characters than each opponent, gain 1 Metal. | |
If you control no fewer environments than an opponent, gain 1 Metal. | | 0 has 1 Metal
"""
RANKS = """
Remove each product with the highest cost. | | Loom play1>removed1
Remove the product you control worth the most. | pick Toy | Toy play0>removed0
Gadgets are worth 2 more points this turn. Target product is worth exactly 0 points. | pick Toy | Toy worth -1
"""
WRECK = card("clash", "Remove target product from play.")
RECALL = card("clash", "Return target product to its owner's hand.")


def facing(text, clash):
    """Seat 0 has played a clash card on its own Owl."""
    table = position(["Owl"], ["Blow, Toy"], Owl=card("product", text), Blow=clash)
    return table.do("play Blow", "pick Owl")


@pytest.mark.parametrize(("text", "steps", "expected"), cases(LOOKING_BACK))
def test_words_go_by_what_an_earlier_effect_did(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.rule("P48")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(RANKS))
def test_cards_are_ranked_and_their_points_fixed(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.rule("P49")
def test_uses_are_counted_for_a_game_or_for_all_copies():
    table = position(["Owl"], Owl=card("product", "Once each game: Gain 1 Metal.")).do("use Owl")
    assert restored(table.next_turn(2)).refusal("use Owl") == "P49"
    table = position(["Owl, Owl"], Owl=card("product", "Once each turn for all copies: Gain 1 Metal."))
    assert table.do("use 1.1").legal == ["pass"]
    assert "use 2.1" in table.next_turn(2).legal


@pytest.mark.rule("P50")
@pytest.mark.parametrize(
    ("text", "after_wreck", "after_recall"),
    [
        ("When this card is destroyed, return it to play.", ["Owl"], []),
        ("This card can't be destroyed.", ["Owl"], []),
        ("This card is unaffected by clash cards.", ["Owl"], ["Owl"]),
        ("If this card would be destroyed while it is not your turn, draw a card instead.", [], []),
        ("If this card would leave play by an opponent's cards, draw a card instead.", [], []),
        ("If this card would leave play by you, draw a card instead.", ["Owl"], ["Owl"]),
    ],
)
def test_a_card_is_destroyed_only_by_going_to_the_removed_pile(text, after_wreck, after_recall):
    assert [facing(text, clash).in_play(0) for clash in (WRECK, RECALL)] == [after_wreck, after_recall]


@pytest.mark.rule("P50")
def test_a_replacement_may_be_declined():
    text = "If this card would leave play, you may discard a card instead."
    assert restored(facing(text, RECALL)).do("yes", "choose Toy").in_play(0) == ["Owl"]
    assert sorted(restored(facing(text, RECALL)).do("no").hand(0)) == ["Owl", "Toy"]


def test_another_card_of_the_pile_is_never_the_one_that_has_just_gone():
    text = "When this card is destroyed, return another card from your removed pile to your hand."
    pack = pack_of({**BASICS, "Owl": card("product", text), "Blow": WRECK})
    table = position(["Owl"], ["Blow"], pack=replace(pack, meanings=FORMAT.language.meanings(pack)))
    assert table.do("play Blow", "pick Owl").legal == ["choose Blow"]


@pytest.mark.rule("P51")
def test_cards_change_the_course_of_a_turn():
    text = (
        "You keep up to 2 unspent Metal between turns. Your usual draw is 1 more card. Pivot: Gain 3 Metal."
    )
    owl = card("product", text + "\nThis card doesn't wait to be pivoted.")
    table = position(hands=["Owl"], Owl=owl).do("play Owl", "use Owl").next_turn(2)
    assert (table.of(0)["pool"], table.of(0)["hand_size"]) == ({"Metal": 2}, 3)


@pytest.mark.rule("P51")
def test_a_rule_stops_activated_abilities_but_not_talents():
    table = position(["Law, Mine, Smith"], Law=card("product", "Cards can't use activated abilities."))
    assert (table.refusal("use Mine"), table.do("use Smith").of(0)["pool"]) == ("P51", {"Craft": 1})


@pytest.mark.rule("P51")
def test_what_a_trigger_adds_to_a_gain_does_not_set_it_off_again():
    table = position(["Owl, Mine"], Owl=card("product", "Whenever you gain Metal, gain 1 Metal."))
    assert table.do("use Mine").of(0)["pool"] == {"Metal": 2}


@pytest.mark.parametrize(
    ("text", "price"),
    [("Products cost 9 less Metal to a minimum of 1.", 1), ("Products cost nothing.", 0)],
)
def test_a_discount_has_a_floor_or_is_whole(text, price):
    table = position(["Law"], ["Buy"], Law=card("product", text), Buy=card("product", cost="3 Metal"))
    assert table.of(0)["prices"]["Buy"].get("Metal", 0) == price


def test_draws_are_limited_and_a_goal_is_set():
    law = card("product", "You can't draw more than 1 card each turn. You need 1 victory point to win.")
    table = position(
        ["Law"], ["Spark, Gem"], Law=law, Spark=card("clash", "Draw 3 cards."), Gem=card("product", points=1)
    )
    assert table.do("play Spark").of(0)["hand_size"] == 2
    assert table.step("play Gem").state.winners() == [0]


def test_a_card_that_answers_a_play_knows_which():
    snare = card(
        "clash", "Play this card only if it answers a product played by an opponent. Remove it from play."
    )
    table = position(hands=["Gem, Snare", "Snare"], Snare=snare, Gem=card("product"))
    assert table.refusal("play Snare") == "P30"
    assert table.step("play Gem").do("play Snare").in_play(0) == []


@pytest.mark.rule("P51")
def test_a_card_ends_its_players_turn():
    table = position(hands=["Nap"], Nap=card("clash", "Your turn ends.")).do("play Nap")
    assert table.state.on_turn == 1
