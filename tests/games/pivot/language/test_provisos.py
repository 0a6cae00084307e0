"""Words that narrow what symbols pay for, when a trigger or a replacement works, and how a card can pivot."""

import pytest

from parlour.core import Chance
from tests.games.pivot.language.test_variants import best, restored
from tests.games.pivot.positions import card, position

FORGE = card("resource", "Pivot: Gain 4 Metal that pays only for Machines.")


@pytest.mark.rule("P52")
def test_earmarked_symbols_pay_first_and_only_for_their_cards():
    gear = card("product", cost="1 Metal, 1 any", traits="Machine")
    table = position(["Forge, Smith"], ["Loom, Toy, Gear"], Forge=FORGE, Gear=gear)
    assert table.refusal("play Loom") == "P11"
    assert best(table) == f"use {table.thing('Forge')['id']}.1"
    table.step("use Forge")
    assert table.asked == (0, "main") and table.refusal("play Toy") == "P11"
    restored(table.do("play Loom"))
    assert table.view["rules"][0]["text"].endswith("(1 left)") and table.pivoted(0) == ["Forge"]
    table.do("play Gear")
    assert table.view["rules"] == [] and table.pivoted(0) == ["Forge", "Smith"]


@pytest.mark.rule("P52")
def test_earmarked_symbols_vanish_with_the_turn_and_a_bot_gains_none_in_vain():
    table = position(["Forge"], ["Toy"], Forge=FORGE)
    assert best(table) == "pass"
    assert table.do("use Forge").next_turn().view["rules"] == []


@pytest.mark.rule("P39")
@pytest.mark.parametrize("pile", ["hand", "removed pile"])
@pytest.mark.parametrize("symbol", ["Metal", "of any symbol"])
def test_a_card_is_played_at_a_discount_and_can_then_be_spoken_of(pile, symbol):
    owl = card("clash", f"You may play a product from your {pile} for 2 less {symbol}. Put a counter on it.")
    held, gone = ("Loom, Filler", "") if pile == "hand" else ("", "Loom, Filler")
    table = position(["Mine"], [f"Owl, {held}"], removed=[gone], Owl=owl).do("play Owl", "yes")
    assert table.legal == ["choose Loom"]
    restored(table).do("choose Loom")
    assert table.thing("Loom")["counters"] == 1 and table.pivoted(0) == ["Mine"]
    assert sorted(table.hand(0) + table.of(0)["removed"]) == ["Filler", "Owl"]


def test_a_discount_that_is_declined_does_not_linger():
    owl = card("clash", "You may play a product from your hand for 2 less Metal.")
    assert position(["Mine"], ["Owl, Loom"], Owl=owl).do("play Owl", "no").refusal("play Loom") == "P11"


def test_a_trigger_whose_condition_fails_keeps_its_use():
    text = "Whenever you play a clash card, gain 1 Metal. This triggers only once each turn. "
    owl = card("product", text + "This triggers only if you control a Gadget.")
    table = position(["Owl"], ["Spark, Spark, Spark, Gift"], Owl=owl, Gift=card("product", traits="Gadget"))
    assert table.do("play Spark").of(0)["pool"] == {}
    assert table.do("play Gift").do("play Spark").do("play Spark").of(0)["pool"] == {"Metal": 1}


@pytest.mark.parametrize(("others", "pool"), [("Toy", {"Metal": 1}), ("Loom", {})])
def test_as_long_as_after_a_trigger_is_a_condition(others, pool):
    owl = card("product", "When played, as long as you control a Gadget, gain 1 Metal.")
    assert position([others], ["Owl"], Owl=owl).do("play Owl").of(0)["pool"] == pool


@pytest.mark.rule("P50")
def test_a_replacement_can_be_limited_and_one_that_is_declined_is_not_used():
    owl = card("product", "Once each turn, if this card would be destroyed, nothing happens instead.")
    table = position(["Owl"], ["Wreck, Wreck"], Owl=owl)
    assert restored(table.do("play Wreck", "pick Owl")).in_play(0) == ["Owl"]
    assert table.do("play Wreck", "pick Owl").in_play(0) == []
    owl = card("product", "Once each turn, if a Gadget would be destroyed, you may draw a card instead.")
    table = position(["Owl, Toy, Toy"], ["Wreck, Wreck"], Owl=owl).do("play Wreck", "pick Toy", "no")
    assert table.do("play Wreck", "pick Toy", "yes").in_play(0) == ["Owl", "Toy"]


def test_a_replacement_can_go_by_a_coin():
    owl = card(
        "product", "If this card would leave play and a flipped coin is heads, nothing happens instead."
    )
    outcomes = set()
    for seed in range(8):
        table = position(["Owl"], ["Wreck"], Owl=owl)
        table.state.chance = Chance.seeded(seed)
        [flip] = table.do("play Wreck", "pick Owl").told("roll")
        outcomes.add((flip["result"], len(table.in_play(0))))
    assert outcomes == {(0, 0), (1, 1)}


@pytest.mark.rule("P51")
def test_a_card_that_cannot_pivot_pays_for_nothing_but_an_effect_can_pivot_it():
    table = position(
        ["Owl, Smith, Mine, Crank"],
        ["Toy, Nudge"],
        Owl=card("product", "Characters can't pivot."),
        Crank=card("product", "Pivot a character: Draw a card."),
        Nudge=card("clash", "Pivot target character."),
    )
    assert [table.refusal(each) for each in ("play Toy", "use Smith", "use Crank")] == ["P11", "P51", "P30"]
    assert table.do("play Nudge", "pick Smith").pivoted(0) == ["Smith"]


def test_a_card_that_stays_pivoted_in_the_unpivot_step_can_be_unpivoted_by_an_effect():
    owl = card("product", "Resources can't unpivot as turns start.")
    table = position(["Owl, Mine"], ["Lift"], Owl=owl, Lift=card("clash", "Unpivot target resource."))
    assert table.do("use Mine").next_turn(2).pivoted(0) == ["Mine"]
    assert table.do("play Lift", "pick Mine").pivoted(0) == []


@pytest.mark.rule("P53")
def test_only_losses_in_opponents_last_turns_are_remembered():
    owl = card(
        "clash", "Play this card only if you have lost a product in opponents' last turns. Draw a card."
    )
    table = position(["Toy, Loom"], ["Owl, Wreck", "Wreck"], players=3, Owl=owl).do("play Wreck", "pick Toy")
    assert "play Owl" not in table.next_turn(3).legal
    table.next_turn().do("play Wreck", "pick Loom").next_turn(2)
    assert "play Owl" in restored(table).legal
    assert "play Owl" not in table.next_turn(3).legal


def test_an_effect_can_wait_for_a_later_turn_than_the_next():
    table = position(hands=["Owl"], Owl=card("clash", "At the start of your second next turn, gain 1 Metal."))
    assert restored(table.do("play Owl").next_turn(2)).of(0)["pool"] == {}
    assert table.next_turn(2).of(0)["pool"] == {"Metal": 1} and table.view["rules"] == []


def test_an_extra_turn_can_be_told_from_an_ordinary_one():
    table = position(hands=["Owl, Owl"], Owl=card("clash", "If it is not an extra turn, take an extra turn."))
    assert table.do("play Owl").next_turn().asked == (0, "main")
    assert table.do("play Owl").next_turn().asked == (1, "main")
