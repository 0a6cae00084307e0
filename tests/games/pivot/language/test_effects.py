"""What each action does in play. A row is a text, the steps after it is played, and all that changes."""

import pytest

from tests.games.pivot.scenario import cases, changes, check, take, trial

CARDS = """
Draw a card. | | Ace library0>hand0
Draw two additional cards. | | Ace library0>hand0, Bog library0>hand0
Draw another card. | | Ace library0>hand0
Discard a card. | choose Kite | Kite hand0>removed0
Discard up to two cards. | choose Well, done | Well hand0>removed0
Discard three cards. | choose Well, choose Kite | Well hand0>removed0, Kite hand0>removed0
Discard a clash card. | done |
Discard your hand. | | Well hand0>removed0, Kite hand0>removed0
Discard all cards. | | Well hand0>removed0, Kite hand0>removed0
Target opponent discards a card at random. | player 3 | Wick hand2>removed2
Target opponent discards two random cards. | player 2 | Pin hand1>removed1, Quip hand1>removed1
Remove the top two cards of target player's library from play. | player 2
    | Rod library1>removed1, Saw library1>removed1
Discard the top card of your library. | | Ace library0>removed0
Return a product card from your removed pile to your hand. | choose Dud | Dud removed0>hand0
Return target card from the removed pile to your hand. | choose Echo | Echo removed0>hand0
Return all clash cards from your removed pile to your hand. | | Echo removed0>hand0
Return a card from your removed pile to play pivoted. | choose Dud | Dud removed0>play0, Dud pivoted
Put a Gadget from your hand into play. Put a counter on it. | choose Kite | Kite hand0>play0, Kite counters 1
Shuffle your removed pile into your library. | | Dud removed0>library0, Echo removed0>library0
Shuffle your hand into your library. | | Well hand0>library0, Kite hand0>library0
Search your library for a Gadget and put it in your hand. | choose Ace | Ace library0>hand0
Search your library for up to two cards, put them into play, then shuffle. | choose Bog, choose Cook
    | Bog library0>play0, Cook library0>play0
Return this card to your hand. | |
"""
SYMBOLS = """
Gain 2 Metal. | | 0 has 2 Metal
Gain 1 Metal, 2 Energy and a Science. | | 0 has 1 Metal, 0 has 2 Energy, 0 has 1 Science
Gain 2 Metal or Energy. | option 2 | 0 has 2 Energy
Gain 1 Metal, Energy or Craft. | option 2 | 0 has 1 Energy
Gain 1 Metal, 2 Energy, or 3 Craft. | option 2 | 0 has 2 Energy
Gain 1 talent of any kind. | option 2 | 0 has 1 Craft
Gain 2 of any resource. | option 1 | 0 has 2 Metal
Pay 1 Metal and 1 Craft. | | Mine pivoted, Smith pivoted
Pay 2 Metal and 1 Craft. | |
"""
IN_PLAY = """
Pivot target character. | pick Clerk | Clerk pivoted
Unpivot target character. | pick Sage | Sage unpivoted
Pivot or unpivot target card. | option 2, pick Vat | Vat unpivoted
Remove target product from play. | pick Loom | Loom play1>removed1
Remove target product and target character. | pick Loom, pick Smith | Loom play1>removed1, Smith play0>removed0
Return target product to its owner's hand. | pick Loom | Loom play1>hand1
Shuffle target character into its owner's library. | pick Clerk | Clerk play1>library1
Put three counters on target product. | pick Toy | Toy counters 5
Add a counter to target product. | pick Vat | Vat counters 1
Remove a counter from target product. | pick Toy | Toy counters 1
Remove all counters from each card. | | Toy counters 0
Gain control of target product. | pick Loom | Loom play1>play0
Target opponent gains control of target resource you control. | player 3, pick Mine | Mine play0>play2
Gain control of target product. Return it to its owner's hand. | pick Loom | Loom play1>hand1
"""


@pytest.mark.parametrize(("text", "steps", "expected"), [*cases(CARDS), *cases(SYMBOLS), *cases(IN_PLAY)])
def test_an_action_does_what_it_says(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.parametrize(
    ("text", "steps", "seat", "place", "name"),
    [
        ("Put target product on top of its owner's library.", "pick Loom", 1, 0, "Loom"),
        ("Put target product on the bottom of its owner's library.", "pick Loom", 1, -1, "Loom"),
        ("Put a card from your hand on top of your library.", "choose Kite", 0, 0, "Kite"),
        ("Put a card from your removed pile on the bottom of your library.", "choose Dud", 0, -1, "Dud"),
        (
            "Search your library for a character and put it on top of your library.",
            "choose Cook",
            0,
            0,
            "Cook",
        ),
        ("Put this card on top of your library.", "", 0, 0, "Owl"),
    ],
)
def test_a_card_goes_to_the_end_of_the_library_that_is_named(text, steps, seat, place, name):
    assert take(trial(text), f"play Owl, {steps}").library(seat)[place] == name


def test_shuffling_reorders_only_the_library_that_is_named():
    before, table = trial(""), take(trial("Shuffle target opponent's library."), "play Owl, player 2")
    assert [table.library(seat) == before.library(seat) for seat in range(3)] == [True, False, True]


@pytest.mark.parametrize(
    ("text", "steps", "seat", "cards", "seen_by"),
    [
        ("Look at target opponent's hand.", "player 2", 1, ["Pin", "Quip"], [0, 1]),
        ("Target opponent reveals their hand.", "player 2", 1, ["Pin", "Quip"], [0, 1, 2, None]),
        ("Look at the top two cards of each opponent's library.", "", 1, ["Rod", "Saw"], [0]),
        ("Reveal the top card of your library.", "", 0, ["Ace"], [0, 1, 2, None]),
        ("Search your library for a Gadget and put it into your hand.", "choose Ace", 0, ["Ace"], [0]),
        (
            "Search your library for a Gadget, reveal it and put it into your hand.",
            "choose Ace",
            0,
            ["Ace"],
            [0, 1, 2, None],
        ),
    ],
)
def test_cards_are_shown_to_those_whom_the_text_names(text, steps, seat, cards, seen_by):
    state = take(trial(text), f"play Owl, {steps}").state

    def sees(viewer):
        player = state.view(viewer)["players"][seat]
        return set(cards) <= {*player["hand"], *(known["card"] for known in player["library"])}

    assert [viewer for viewer in (0, 1, 2, None) if sees(viewer)] == seen_by


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Cancel target card.", "", {"Pin hand1>removed1"}),
        ("Cancel target product unless its controller pays 1 Energy.", "no", {"Pin hand1>removed1"}),
        (
            "Cancel target product unless its controller pays 1 Energy.",
            "yes",
            {"Pin hand1>play1", "Dam pivoted"},
        ),
    ],
)
def test_a_card_that_waits_on_the_stack_can_be_cancelled(text, answer, expected):
    table = trial(text, timing="stack").next_turn()
    assert changes(table, f"play Pin, !pass, !play Owl, option 1, {answer}") == expected


def test_an_ability_can_be_cancelled_and_its_cost_stays_paid():
    text = "Pay 1 Metal: Draw a card.\nPivot: Cancel target activated ability."
    table = take(trial(text, "resource", timing="stack"), "play Owl")
    steps = "use Owl.1, !use Dam, !pass, !pass"
    assert "Ace library0>hand0" in changes(type(table)(table.state.clone()), steps)
    answered = "use Owl.1, !play Quip, !pass, !use Owl.2, option 2"
    assert changes(table, answered) == {"Mine pivoted", "Owl pivoted", "Quip hand1>removed1"}
