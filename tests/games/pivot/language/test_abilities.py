"""Costs and triggers. Owl is a resource card here, so that it stays in play and can pivot at once."""

import pytest

from tests.games.pivot.scenario import cases, changes, check, take, trial

COSTS = """
Pivot | | Owl pivoted
Pivot this card, pay 1 Metal | | Owl pivoted, Mine pivoted
1 Metal and 1 Craft | | Mine pivoted, Smith pivoted
Pivot a product you control | pick Toy | Toy pivoted
Pivot two other cards | pick Toy, pick Mine | Toy pivoted, Mine pivoted
Pivot a character and a product | pick Smith, pick Toy | Smith pivoted, Toy pivoted
Remove this card from play | | Owl play0>removed0
Remove a character you control from play | pick Sage | Sage play0>removed0
Return a product you control to your hand | pick Toy | Toy play0>hand0
Put two counters on this card | | Owl counters 2
Remove two counters from a product | pick Toy | Toy counters 0
Discard a Gadget card | choose Kite | Kite hand0>removed0
Discard two cards at random | | Kite hand0>removed0, Well hand0>removed0
Discard your hand | | Kite hand0>removed0, Well hand0>removed0
"""
TOO_DEAR = """
Pay 2 Metal
Pivot two characters
Remove a Machine from play
Remove a counter from this card
Discard a clash card
Discard three cards at random
"""
# A trigger, some steps that set it off, and how often they do.
TRIGGERS = """
When you play this card | | 1
When played | | 1
When this card enters play | | 1
Whenever you play a Gadget | play Kite | 1
Whenever you play another card | play Kite, pass, play Pin | 1
Whenever an opponent plays a clash card | pass, play Pin, play Quip | 1
Whenever a product is played | play Kite, pass, play Pin | 2
Whenever a product enters play under an opponent's control | play Kite, pass, play Pin | 1
When this card is removed from play | use Owl.1, pick Owl | 1
Whenever a character you control leaves play | use Owl.1, pick Sage, use Owl.1, pick Clerk | 1
Whenever a resource becomes pivoted | use Mine, use Smith | 1
Whenever a card you control becomes unpivoted | use Mine, pass, pass, pass | 2
Whenever you draw a card | pass, pass, pass | 2
Whenever an opponent draws a card | pass, pass, pass | 4
Whenever you activate an ability | use Mine, use Owl.1, pick Vat | 1
At the start of your turn | pass, pass, pass | 1
At the beginning of each opponent's turn | pass, pass, pass | 2
At the end of your turn | pass, pass | 1
At the end of each turn | pass, pass | 2
"""
REFERENCES = """
Whenever you play a product, put a counter on it. | play Kite
    | Kite hand0>play0, Kite counters 1, Mine pivoted, Smith pivoted
Whenever a resource becomes pivoted, that player draws a card. | use Mine
    | Mine pivoted, 0 has 1 Metal, Ace library0>hand0
Remove a Gadget from play: Gain 1 Metal for each counter on it. | use Owl, pick Toy
    | Toy play0>removed0, 0 has 2 Metal
Pivot: Gain 1 Metal or 1 Energy. | use Owl.2 | Owl pivoted, 0 has 1 Energy
Pay 1 Metal or 1 Craft: Draw a card. | use Owl.2 | Smith pivoted, Ace library0>hand0
Pivot: Gain 1 Metal. Draw a card. | use Owl | Owl pivoted, 0 has 1 Metal, Ace library0>hand0
Pivot: Gain 1 Metal.\\nDraw a card. | | Ace library0>hand0
This card enters play pivoted. Draw a card. | | Owl pivoted, Ace library0>hand0
This card enters play with three counters on it. | | Owl counters 3
"""


@pytest.mark.parametrize(("cost", "steps", "paid"), cases(COSTS))
def test_a_cost_is_paid_and_then_the_ability_acts(cost, steps, paid):
    table = take(trial(f"{cost}: Draw a card.", "resource"), "play Owl")
    assert changes(table, f"use Owl, {steps}") == {*paid.split(", "), "Ace library0>hand0"}


@pytest.mark.parametrize("cost", TOO_DEAR.strip().splitlines())
def test_an_ability_whose_cost_cannot_be_met_is_refused(cost):
    assert take(trial(f"{cost}: Draw a card.", "resource"), "play Owl").refusal("use Owl") == "P30"


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("Pay 0 Metal: Draw a card. Use this only twice each turn.", 2),
        ("Once per turn, 0 Metal: Draw a card.", 1),
    ],
)
def test_an_ability_can_be_limited_to_so_many_times_a_turn(text, times):
    table = take(trial(text, "resource"), "play Owl" + ", use Owl" * times)
    assert table.refusal("use Owl") == "P25"
    assert len(table.next_turn(3).do("use Owl").told("use")) == times + 1


def test_an_ability_can_be_limited_to_ones_own_turn():
    table = take(
        trial("Pay 0 Metal: Draw a card. Use this only on your turn.", "resource"), "play Owl, use Owl"
    )
    assert table.step("pass", "pass", "pass", "pass").asked == (0, "window")
    assert table.refusal("use Owl") == "P30"


@pytest.mark.parametrize(("trigger", "steps", "times"), cases(TRIGGERS))
def test_a_trigger_fires_each_time_that_its_event_happens(trigger, steps, times):
    text = f"Pay 0 Metal: Remove target card.\n{trigger}, put a counter on each Gadget with any counters."
    table = take(trial(text, "resource"), f"play Owl, {steps}")
    assert table.thing("Toy")["counters"] == 2 + int(times)


@pytest.mark.parametrize(("text", "steps", "expected"), cases(REFERENCES))
def test_sentences_gather_into_abilities_and_refer_to_their_causes(text, steps, expected):
    check(text, steps, expected, "resource")


def test_a_trigger_can_follow_its_card_to_the_removed_pile():
    text = "Pivot: Remove this card.\nWhen this card is removed from play, put it on top of your library."
    check(text, "use Owl", "Owl hand0>library0", "resource")


def test_an_ability_may_cost_nothing_but_its_one_use_a_turn():
    table = trial("Once each turn: Draw a card.", "product")
    assert changes(table, "play Owl, use Owl") == {"Ace library0>hand0"}
    assert not [action for action in table.legal if action.startswith("use Owl")]
