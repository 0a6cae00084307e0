"""Abilities that are activated in a hand or a removed pile."""

import pytest

import parlour
from parlour.games.pivot.faces import Faces
from parlour.games.pivot.prompts import label
from parlour.testing.suite import check_features
from tests.games.pivot.language.test_readings import assert_reads_back
from tests.games.pivot.language.test_variants import best, restored
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.games.pivot.scenario import cases, changes, trial

pytestmark = pytest.mark.rule("P55")

CYCLER = card(
    "product", "Pay 1 Metal, discard this card from your hand: Draw a card.", cost="9 Energy", points=1
)
FROM_THE_HAND = """
Pay 1 Metal, discard this card from your hand: Draw a card. | | Mine pivoted, Ace library0>hand0 | removed
Pay 1 Metal: Put this card from your hand into play pivoted. Put a counter on it.
    | | Mine pivoted, Owl pivoted, Owl counters 1 | in_play
Discard a card: Play this card from your hand for free. Put a counter on it. \\nGain 1 Energy.
    | choose Well | Well hand0>removed0, 0 has 1 Energy, Owl counters 1 | in_play
"""


@pytest.mark.parametrize(("text", "steps", "expected", "place"), cases(FROM_THE_HAND))
def test_an_ability_is_used_from_the_hand(text, steps, expected, place):
    table = trial(text, "product")
    assert changes(table, f"activate Owl.1, {steps}") == set(expected.split(", "))
    assert "Owl" in str(table.of(0)[place]) and "activate Owl.1" not in table.legal
    assert_reads_back(text)


def test_it_is_no_ability_of_the_card_in_play_and_other_packs_keep_their_actions():
    assert position(["Owl, Mine"], Owl=CYCLER).refusal("use Owl") == "P7"
    plain, cycling = (
        parlour.load("pivot", pack=pack_of({"Owl": row, **BASICS})) for row in (card("product"), CYCLER)
    )
    assert cycling.box.action_count == plain.box.action_count + 1 and cycling.box.choose == plain.box.choose


def test_the_card_is_shown_and_cannot_pay_for_itself():
    owl = card("product", "Discard a card: Put this card from your hand into play.")
    assert position(hands=["Owl"], Owl=owl).refusal("activate Owl.1") == "P30"
    table = restored(position(hands=["Owl, Toy"], Owl=owl).step("activate Owl.1"))
    assert table.legal == ["choose Toy"] and table.state.view(1)["players"][0]["hand"] == ["Owl"]


def test_a_clash_card_is_played_again_from_the_removed_pile_and_then_buried():
    again = "Pay 1 Metal: Play this card from your removed pile for free. "
    owl = card(
        "clash", f"Draw a card.\n{again}Put this card from your removed pile on the bottom of your library."
    )
    table = position(["Mine"], ["Owl"], Owl=owl)
    assert table.refusal("activate Owl.1") == "P55"
    table.do("play Owl").do("activate Owl.1")
    assert (table.of(0)["hand_size"], table.of(0)["removed"], table.library(0)[-1]) == (2, [], "Owl")


def test_copies_in_a_pile_share_their_uses():
    owl = card("product", "Once each turn: Return this card from your removed pile to your hand.")
    table = position(removed=["Owl, Owl"], Owl=owl).do("activate Owl.1")
    assert restored(table).refusal("activate Owl.1") == "P55"
    check_features(table.state, 0)
    assert "activate Owl.1" in table.next_turn(2).legal


def test_a_planning_bot_wins_with_a_card_from_its_removed_pile():
    owl = card("product", "Pay 1 Metal: Put this card from your removed pile into play.", points=2)
    state = position(["Mine, Tower, Tower"], removed=["Owl"], Owl=owl).state
    assert state.describe(parlour.bot("hard", 1).choose(state)) == "activate Owl.1"


def test_a_bot_trades_a_card_that_it_cannot_pay_for():
    table = position(["Mine"], ["Owl"], libraries=["Toy," * 30], Owl=CYCLER)
    assert best(table) == "activate Owl.1"
    assert (
        label(table.view, "activate Owl.1", ["A", "B"], Faces(table.state.game.pack))
        == "Use Owl from your hand"
    )


def test_a_bot_keeps_a_card_that_it_can_soon_pay_for():
    assert best(position(["Mine"], ["Owl"], Owl={**CYCLER, "cost": {"Metal": 2}, "points": 4})) == "pass"
