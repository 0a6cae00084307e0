"""What goes on from an earlier effect: the top cards of a library, results, and luck. And conditions for playing."""

import pytest

import parlour
from parlour.core import Chance
from parlour.games.pivot.language import Unreadable, read_text
from parlour.testing.twins import check_twins
from tests.games.pivot.positions import card, position
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases, check, take, trial

LOOK = "Look at the top three cards of your library. "

# The library begins Ace (a Gadget), Bog (a resource), Cook (a character). The hand has Well and Kite.
CASES = """
Reveal the top card of your library. If it is a Gadget, put it into your hand. | | Ace library0>hand0
Reveal the top card of your library. If it is a resource, put it into your hand. | |
Reveal cards from your library until you reveal a character. Put it into your hand and discard the rest. |
    | Cook library0>hand0, Ace library0>removed0, Bog library0>removed0
Look at the top two cards of your library. Put a resource from among them into play pivoted. | choose Bog
    | Bog library0>play0, Bog pivoted
Look at the top card of your library. You may discard it. | yes | Ace library0>removed0
Draw until you have four cards in hand. | | Ace library0>hand0, Bog library0>hand0
Each opponent discards down to one card. | choose Pin | Pin hand1>removed1
Discard any number of cards, then draw that many. | choose Well, done | Well hand0>removed0, Ace library0>hand0
Each opponent discards their hand. Gain 1 Metal for each card discarded this way. |
    | Pin hand1>removed1, Quip hand1>removed1, Wick hand2>removed2, 0 has 3 Metal
Each opponent discards their hand and gains that much Metal. |
    | Pin hand1>removed1, Quip hand1>removed1, Wick hand2>removed2, 1 has 2 Metal, 2 has 1 Metal
You may discard your hand. Draw that many cards. | no |
Flip a coin. Discard your hand. Gain that much Metal. | | Well hand0>removed0, Kite hand0>removed0, 0 has 2 Metal
Pivot each product. Gain 1 Metal for each product pivoted this way. | | Toy pivoted, Loom pivoted, 0 has 2 Metal
As an additional cost, remove a character you control. Draw a card. | pick Sage
    | Sage play0>removed0, Ace library0>hand0
As an additional cost to play this card, discard a card. | choose Kite | Kite hand0>removed0
Play this card only if you control a Gadget. Draw a card. | | Ace library0>hand0
"""


@pytest.mark.parametrize(("text", "steps", "expected"), cases(CASES))
def test_a_text_plays_as_it_reads(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.rule("P36")
@pytest.mark.parametrize(
    ("text", "steps", "top", "bottom"),
    [
        ("Put one into your hand and the rest on the bottom.", "choose Bog", ["Filler"], ["Ace", "Cook"]),
        ("Put them back in any order.", "choose Cook, choose Ace, choose Bog", ["Cook", "Ace", "Bog"], []),
        (
            "Put any number of them on the bottom and the rest on top in any order.",
            "choose Bog, done, choose Cook, choose Ace",
            ["Cook", "Ace", "Filler"],
            ["Bog"],
        ),
    ],
)
def test_the_top_cards_go_where_they_are_sent_and_stay_secret(text, steps, top, bottom):
    table = take(trial(LOOK + text), "play Owl")
    game = table.state.game
    for step in steps.split(", "):
        assert (
            game.presenter().prompt(table.state.view(0), 0, list("ABC")).text.startswith("Owl: choose a card")
        )
        for seat in (0, 1, None):
            check_twins(table.state, seat, 1)
        table.state = game.restore(table.state.snapshot())
        take(table, step)
    library = table.library(0)
    assert (library[: len(top)], library[len(library) - len(bottom) :]) == (top, bottom)
    assert table.state.view(1)["players"][0]["library"] == table.state.view(1)["players"][0]["hand"] == []


@pytest.mark.rule("P36")
def test_a_rival_loses_track_of_a_known_card_that_is_sorted_unseen():
    table = trial(f"Reveal the top card of your library. {LOOK}Put one into your hand.")
    seen = take(table, "play Owl, choose Bog").state.view(1)["players"][0]
    assert (seen["library"], seen["hand"], seen["glimpsed"]) == ([], [], ["Ace"])


def test_a_bot_keeps_the_best_of_the_cards_that_it_sees():
    dig = card("clash", LOOK + "Put one into your hand and the rest on the bottom.")
    table = position(hands=["Dig"], libraries=["Mine, Tower, Spark,"], Dig=dig).step("play Dig")
    assert table.state.describe(parlour.bot("medium", 1).choose(table.state)) == "choose Tower"


def test_a_coin_and_a_die_give_each_result_and_what_follows_goes_by_it():
    text = "Flip a coin. If heads, gain 1 Craft. If tails, gain 1 Science. Roll a d4. Gain that much Metal."
    seen = set()
    for seed in range(40):
        table = position(hands=["Luck"], Luck=card("clash", text))
        table.state.chance = Chance.seeded(seed)
        coin, die = (event["result"] for event in table.do("play Luck").told("roll"))
        assert table.of(0)["pool"] == {"Craft" if coin else "Science": 1, "Metal": die}
        seen.add((coin, die))
    assert seen == {(coin, die) for coin in (0, 1) for die in (1, 2, 3, 4)}


@pytest.mark.rule("P30")
def test_a_card_is_played_only_if_its_condition_holds_and_its_other_costs_can_be_met():
    cards = {
        "Picky": card("clash", "Play only if you control a Machine."),
        "Greedy": card("clash", "As an additional cost, discard a clash card."),
        "Hungry": card("product", "As an additional cost, remove a resource you control.", cost="1 Metal"),
        "Idle": card("product", "Pay 0 Metal: Draw a card. Use this only if your hand is empty."),
    }
    table = position(play=["Mine, Idle"], hands=["Greedy, Hungry"], **cards)
    assert [table.refusal(action) for action in ("play Greedy", "play Hungry", "use Idle")] == ["P30"] * 3
    assert table.do("use Mine").do("play Hungry", "pick Mine").in_play(0) == ["Idle", "Hungry"]
    assert position(hands=["Picky"], **cards).refusal("play Picky") == "P30"
    assert position(hands=["Greedy, Greedy"], **cards).do("play Greedy", "choose Greedy").hand(0) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Put the rest on the bottom.", "first look at"),
        (LOOK + "Draw a card. Put the rest on the bottom.", "first look at"),
        ("Look at the top card of your library. If it is a Gadget, draw a card.", "first reveal"),
        ("Reveal the top two cards of your library. If it is a Gadget, draw a card.", "one of them"),
        (LOOK + "Pivot it.", "not in play"),
        ("Draw that many cards.", "no number"),
        ("Pivot two cards. Gain 1 Metal for each product pivoted this way.", "all that was pivoted"),
        ("Draw a card. Gain 1 Metal for each card discarded this way.", "discarded nothing"),
        ("Each player flips a coin. If heads, draw a card.", "several players"),
        ("As an additional cost, pay 1 Metal.", "Symbols go under cost"),
    ],
)
def test_what_would_be_unclear_is_refused(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_text(text, VOCABULARY)
