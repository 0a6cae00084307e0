"""Preventing and replacing changes, and asking what has happened this turn."""

import pytest

from tests.games.pivot.positions import card, position
from tests.games.pivot.scenario import cases, check

SHIELD = card("product", "Opponents can't remove your other products from play.")

# Owl is a product. Each row is its text, the steps after playing it, and what changes.
CASES = """
If this card would leave play, put a counter on it instead.\\nPay 0 Metal: Remove this card from play.
    | use Owl | Owl counters 1
If a Gadget would leave play, return it to its owner's hand instead.\\nRemove target product.
    | pick Toy | Toy play0>hand0
If a Gadget would leave play, draw a card instead.\\nRemove each Gadget and each Machine. |
    | Ace library0>hand0, Loom play1>removed1
If you would draw a card, draw two cards instead.\\nDraw a card. | | Ace library0>hand0, Bog library0>hand0
If an opponent would draw a card, they gain 1 Metal instead.\\nEach opponent draws two cards. |
    | 1 has 2 Metal, 2 has 2 Metal
If a Machine would become pivoted, put a counter on it instead.\\nPivot target product. | pick Loom | Loom counters 1
If a character would become unpivoted, gain 1 Energy instead.\\nUnpivot each character. | | 0 has 1 Energy
Gadgets can't be removed from play.\\nRemove each Gadget. If you do, draw a card. | |
Gadgets can't be removed from play.\\nIf a Gadget would leave play, draw a card instead.\\nRemove each Gadget. | |
Gadgets can't be removed by opponents.\\nRemove each Gadget. | | Toy play0>removed0
Machines can't be pivoted by you.\\nPivot each Machine and each Gadget. | | Toy pivoted
Gain 1 Metal for each product you have played this turn. | | 0 has 1 Metal
Draw two cards. Gain 1 Metal for each card you've drawn this turn. |
    | Ace library0>hand0, Bog library0>hand0, 0 has 2 Metal
Remove each Machine. If an opponent has lost a product this turn, gain 1 Metal. | | Loom play1>removed1, 0 has 1 Metal
If you did not play a resource this turn, gain 1 Metal. | | 0 has 1 Metal
Pay 0 Metal: If you haven't played a resource this turn, gain 1 Metal. | play Well, use Owl | Well hand0>play0
The second time each turn you draw a card, gain 1 Metal.\\nDraw three cards. |
    | Ace library0>hand0, Bog library0>hand0, Cook library0>hand0, 0 has 1 Metal
Whenever a card becomes pivoted, gain 1 Metal. This triggers only once each turn.\\nPivot each product. |
    | Toy pivoted, Loom pivoted, Owl pivoted, 0 has 1 Metal
Whenever you discard a card, gain 1 Metal.\\nDiscard your hand. |
    | Well hand0>removed0, Kite hand0>removed0, 0 has 2 Metal
Whenever a counter is put on a Gadget, gain 1 Metal.\\nPut two counters on each Gadget. |
    | Toy counters 4, 0 has 1 Metal
"""


@pytest.mark.rule("P32")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(CASES))
def test_a_text_plays_as_it_reads(text, steps, expected):
    check(text, steps, expected, "product")


@pytest.mark.rule("P32")
def test_a_cost_is_paid_whatever_protects_or_would_replace_it():
    text = "This can't be removed.\nIf this would leave play, draw a card instead.\nRemove this card: Gain 1 Metal."
    table = position(play=["Owl"], Owl=card("product", text)).do("use Owl")
    assert (table.of(0)["removed"], table.of(0)["pool"], table.hand(0)) == (["Owl"], {"Metal": 1}, [])


def test_two_replacements_each_apply_once_and_are_logged():
    twin = card("product", "If you would draw a card, draw two cards instead.")
    table = position(play=["Twin, Twin"], hands=["Spark"], Twin=twin).do("play Spark")
    assert table.of(0)["hand_size"] == 4
    line = table.state.game.presenter().narrate(table.told("instead")[0], ["Ann", "Bo"])
    assert line == "Ann's Twin steps in. If you would draw a card, draw two cards instead."


def test_protection_by_kind_stops_only_that_kind_of_card():
    cards = {
        "Safe": card("product", "This card can't be targeted by clash cards."),
        "Claw": card("character", "Pivot: Pivot target product."),
    }
    table = position(play=["Claw", "Safe"], hands=["Wreck"], **cards)
    assert table.refusal("play Wreck") == "P26"
    assert table.do("use Claw", "pick Safe").pivoted(1) == ["Safe"]


def test_a_bot_does_not_aim_at_what_cannot_be_removed():
    table = position(play=["", "Shield, Tower"], hands=["Wreck"], Shield=SHIELD).step("play Wreck")
    ratings = dict(zip(table.legal, table.state.game.advisor().rate(table.state), strict=True))
    assert ratings[f"pick {table.thing('Tower')['id']}"] == 0
    assert table.thing("Tower")["guarded"]


def test_what_has_happened_is_stored_shown_to_agents_and_forgotten_with_the_turn():
    diary = card("product", "This card is worth 1 more point for each clash card you have played this turn.")
    table = position(play=["Diary"], hands=["Spark"], Diary=diary).do("play Spark")
    game = table.state.game
    assert table.view["this_turn"] == [{"deed": "played", "seat": 0, "card": "Spark", "times": 1}]
    assert sum(game.features(table.state.view(0), 0)["this_turn"]) == pytest.approx(0.2)
    table.state = game.restore(table.state.snapshot())
    assert (table.of(0)["points"], table.view["this_turn"][0]["card"]) == (1, "Spark")
    assert (table.next_turn().of(0)["points"], table.view["this_turn"]) == (0, [])
