"""Rules that hold while a card is in play, or for a time."""

import pytest

from tests.games.pivot.scenario import cases, check, take, trial

STANDING = """
Products are worth 1 more victory point. | | Toy worth +1, Loom worth +1, Vat worth +1
Your Gadgets are each worth 2 points less. | | Toy worth -2
Opponents' Machines are worth -1 VP. | | Loom worth -1
This card is worth 1 victory point for each character you control. | | Owl worth +2
Products are worth 1 more victory point for each counter on them. | | Toy worth +2
Pivoted characters are worth 1 more victory point. | use Smith
    | Sage worth +1, Smith worth +1, Smith pivoted, 0 has 1 Craft
As long as you control a Gadget, this card is worth 2 more victory points. | | Owl worth +2
If you control a Machine, this card is worth 2 more victory points. | |
Target product is worth 2 more victory points. | pick Vat | Vat worth +2
Products you control can't be targeted by opponents. | | Toy shielded
Characters can't unpivot. | | Smith frozen, Sage frozen, Clerk frozen
Gadgets are worth 1 more point. Pivot them. | | Toy worth +1, Toy pivoted
Pay 0 Metal: Draw a card. Gadgets are worth 1 more point. Pivot them. | use Owl
    | Toy worth +1, Toy pivoted, Ace library0>hand0
Gadgets are worth 1 more point. Draw a card for each counter on them. |
    | Toy worth +1, Ace library0>hand0, Bog library0>hand0
Products are worth 1 more point. They are worth 1 more point for each counter on them. |
    | Toy worth +3, Loom worth +1, Vat worth +1
Machines are worth 1 more point. Their controller discards their hand. |
    | Loom worth +1, Pin hand1>removed1, Quip hand1>removed1
"""
# What Kite costs seat 0, which is printed as 1 Craft and 1 Metal, and what the free Pin costs seat 1.
PRICES = [
    ("Products you play cost 1 less Metal.", {"Craft": 1}, {}),
    ("Products cost 2 Energy more.", {"Craft": 1, "Metal": 1, "Energy": 2}, {"Energy": 2}),
    ("Gadgets cost you 1 less Metal and 1 less Craft to play.", {}, {}),
    ("Products cost 1 more Metal for opponents.", {"Craft": 1, "Metal": 1}, {"Metal": 1}),
    ("Cards cost 1 more Metal for each character you control.", {"Craft": 1, "Metal": 3}, {"Metal": 2}),
]
# For how many turns after this one each lasts, at a table of three.
DURATIONS = [
    ("{} until end of turn.", [True, False, False, False, False]),
    ("This turn, {}.", [True, False, False, False, False]),
    ("{} until your next turn.", [True, True, True, False, False]),
    ("{} until the end of your next turn.", [True, True, True, True, False]),
    ("{} during your turn.", [True, False, False, True, False]),
    ("{}.", [True] * 5),
]


@pytest.mark.parametrize(("text", "steps", "expected"), cases(STANDING))
def test_a_rule_holds_for_the_cards_that_it_describes(text, steps, expected):
    check(text, steps, expected, "resource")


@pytest.mark.parametrize(("text", "kite", "pin"), PRICES)
def test_a_rule_changes_prices(text, kite, pin):
    table = take(trial(text, "product"), "play Owl")
    assert (table.of(0)["prices"]["Kite"], table.of(1)["prices"]["Pin"]) == (kite, pin)


def test_a_card_can_set_its_own_price():
    table = trial("This card costs 1 more Metal for each Gadget you control.", "product")
    assert take(table, "play Owl").pivoted(0) == ["Sage", "Mine"]


@pytest.mark.parametrize(("frame", "holds"), DURATIONS)
def test_a_rule_lasts_as_long_as_it_says(frame, holds):
    table = take(trial(frame.format("Machines are worth 1 more victory point"), "product"), "play Owl")
    assert [table.next_turn(turn > 0).thing("Loom")["worth"] == 4 for turn in range(5)] == holds


@pytest.mark.parametrize(
    ("rule", "meanwhile"),
    [
        ("Machines are worth 1 more victory point", "Loom worth +1"),
        ("Gain control of all Machines until this card leaves play", "Loom play1>play0"),
    ],
)
def test_a_rule_can_end_with_its_card(rule, meanwhile):
    text = f"{rule}.\nPay 0 Metal: Remove this card from play."
    check(text, "", meanwhile, "product")
    check(text, "use Owl", "", "product")


def test_a_clash_card_stays_for_as_long_as_it_says():
    table = take(
        trial("This card stays in play until your next turn. Your products can't be targeted."), "play Owl"
    )
    assert table.next_turn(2).thing("Toy")["shielded"]
    assert (table.next_turn().thing("Toy")["shielded"], table.of(0)["removed"][-1]) == (False, "Owl")
    assert "Owl" in take(trial("This card stays in play."), "play Owl").next_turn(4).in_play(0)


@pytest.mark.parametrize(("by", "may"), [("", False), (" by opponents", True)])
def test_a_shield_stops_the_players_that_it_names(by, may):
    table = trial(f"Gadgets can't be targeted{by}.\nPivot: Pivot target product you control.", "resource")
    assert (f"use {take(table, 'play Owl').thing('Owl')['id']}.1" in table.legal) == may


def test_a_card_that_cannot_unpivot_stays_pivoted_as_its_turn_starts():
    table = take(trial("Pivot target resource. It can't unpivot until your next turn."), "play Owl, pick Dam")
    assert (table.next_turn().pivoted(1), table.next_turn(3).pivoted(1)) == (["Dam"], [])


@pytest.mark.parametrize(
    ("text", "own"), [("Opponents can't play products.", True), ("Products can't be played.", False)]
)
def test_players_can_be_barred_from_playing_cards(text, own):
    table = take(trial(text, "product"), "play Owl")
    assert ("play Kite" in table.legal) == own
    table.next_turn()
    assert (table.refusal("play Pin"), "play Quip" in table.legal) == ("P26", True)


def test_a_card_can_allow_a_further_resource():
    assert take(trial("", "resource"), "play Owl").refusal("play Well") == "P9"
    check("You may play an additional resource each turn.", "play Well", "Well hand0>play0", "resource")
