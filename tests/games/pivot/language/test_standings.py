"""What waits for later, turns, players' own points and goals, whoever has the most, and limits."""

import pytest

from parlour.games.pivot.language import Unreadable, read_text
from parlour.games.pivot.words import notices
from tests.games.pivot.language.test_variants import NAMES, best, restored
from tests.games.pivot.positions import card, position
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases, check

RANKS = """
The player with the most cards in hand draws a card. | |
Each player with the most cards in hand draws a card. | | Ace library0>hand0, Rod library1>hand1
The player with the fewest cards in hand draws two cards. They gain 1 Metal.
    | | Yarn library2>hand2, Filler library2>hand2, 2 has 1 Metal
The opponent with the most victory points gains 1 Energy. | | 1 has 1 Energy
Each player who controls a character gains 1 Metal. | | 0 has 1 Metal, 1 has 1 Metal
"""
SENSELESS = """
Draw a card and gain 1 Metal at the start of your next turn. | say the time first
This card can't unpivot at the start of your next turn. | say the time first
At the end of this turn, at the start of your next turn, draw a card. | cannot leave more
Draw a card for each X. | what X is
"""
HEARD = """
Whenever you sacrifice a product, gain 1 Science. | play Wreck, pick Toy | 1
Whenever you sacrifice a product, gain 1 Science. | play Wreck, pick Loom | 0
Whenever you remove a product from play, gain 1 Science. | play Wreck, pick Loom | 1
Whenever an opponent removes a product from play, gain 1 Science. | play Wreck, pick Loom | 0
Whenever you pivot a resource for Metal, gain 1 Science. | use Mine, use Dam | 1
Whenever you gain Energy, gain 1 Science. | use Mine, use Dam | 1
Whenever you pivot a resource, gain 1 Science. | use Mine, use Dam | 2
Whenever you discard a clash card, gain 1 Science. | play Purge | 2
Whenever you draw a card after the first 1 each turn, gain 1 Science. | play Feast | 2
"""


def turns(table, count):
    return [table.next_turn().view["on_turn"] for _ in range(count)]


def said(table):
    return [words for _, words in notices(table.view, [*NAMES, "Cy"])]


@pytest.mark.rule("P42")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(RANKS))
def test_players_are_picked_out_once_by_what_they_have(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.parametrize(("text", "reason"), cases(SENSELESS))
def test_what_cannot_wait_is_refused(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_text(text, VOCABULARY)


@pytest.mark.parametrize(("text", "steps", "times"), cases(HEARD))
def test_a_trigger_hears_who_did_what(text, steps, times):
    cards = {
        "Owl": card("character", text),
        "Purge": card("clash", "Discard your hand."),
        "Feast": card("clash", "Draw 3 cards."),
    }
    table = position(["Owl, Toy, Mine, Dam", "Loom"], ["Wreck, Purge, Feast, Smith"], **cards)
    assert table.do(*steps.split(", ")).of(0)["pool"].get("Science", 0) == int(times)


@pytest.mark.rule("P44")
def test_what_is_left_for_later_keeps_its_target_is_shown_and_happens_once():
    fuse = card(
        "clash",
        "Pivot target product. At the start of your next turn, remove it. Gain 1 Metal. Now, draw a card.",
    )
    table = restored(position(["", "Toy, Loom"], ["Fuse"], Fuse=fuse).do("play Fuse", "pick Loom"))
    assert (table.hand(0), table.of(0)["pool"]) == (["Filler"], {})
    assert "To come: At the start of your next turn" in table.state.game.presenter().text(
        table.view, 0, NAMES
    )
    assert table.next_turn().in_play(1) == ["Toy", "Loom"]
    assert (table.next_turn().in_play(1), table.of(0)["pool"], table.view["rules"]) == (
        ["Toy"],
        {"Metal": 1},
        [],
    )


def test_a_rule_waits_for_each_opponents_own_turn():
    ban = card(
        "clash",
        "At the start of each opponent's next turn, that player can't play clash cards until end of turn.",
    )
    table = position(hands=["Ban", "Spark", "Spark"], players=3, Ban=ban).step("play Ban")
    assert "play Spark" in table.legal
    assert [table.do().next_turn().refusal("play Spark") for _ in range(2)] == ["P26", "P26"]
    assert "play Spark" in table.next_turn(2).legal


@pytest.mark.parametrize(
    ("time", "metal"),
    [
        ("The next time you play a resource or character", 1),
        ("Until end of turn, whenever you play a resource or character", 2),
    ],
)
def test_a_trigger_that_was_left_happens_once_or_for_its_time(time, metal):
    table = position(hands=["Owl, Smith, Dam"], Owl=card("clash", f"{time}, gain 1 Metal."))
    assert table.do("play Owl").do("play Smith").do("play Dam").of(0)["pool"] == {"Metal": metal}
    assert table.next_turn().view["rules"] == []


def test_a_card_misses_one_unpivoting():
    ice = card("clash", "Pivot target product. It can't unpivot at the start of its controller's next turn.")
    table = position(["", "Toy"], ["Ice"], Ice=ice).do("play Ice", "pick Toy")
    assert (table.next_turn().pivoted(1), table.next_turn(2).pivoted(1)) == (["Toy"], [])


def test_triggers_that_were_left_and_feed_each_other_end_as_a_chain():
    loop = card("clash", "Until end of turn, whenever you gain Metal, gain 1 Metal. Now, gain 1 Metal.")
    assert position(hands=["Loop"], Loop=loop).do("play Loop").view["ending"] == "endless chain"


@pytest.mark.rule("P45")
def test_an_extra_turn_comes_next_and_the_order_then_goes_on():
    table = position(hands=["Toy", "", "Warp"], players=3, Warp=card("clash", "Take an extra turn."))
    table.step("pass", "play Warp")
    assert said(table) == ["Cy has an extra turn to come."]
    assert said(restored(table.do())) == ["Cy is taking an extra turn."]
    assert table.state.game.features(table.state.view(2), 2)["standings"][2] == 1
    assert turns(table, 3) == [1, 2, 0]


@pytest.mark.rule("P45")
def test_a_turn_a_draw_and_an_unpivoting_are_each_skipped_once():
    text = (
        "Target opponent skips their next turn, skips their next draw and skips their next unpivot step. "
        "Pivot each product."
    )
    table = restored(position(["", "Toy"], ["Nap"], Nap=card("clash", text)).do("play Nap", "player 2"))
    assert turns(table, 2) == [0, 1]
    assert (table.hand(1), table.pivoted(1), said(table)) == ([], ["Toy"], [])
    assert (turns(table, 2), len(table.hand(1)), table.pivoted(1)) == ([0, 1], 2, [])


@pytest.mark.rule("P41")
def test_own_points_and_a_changed_goal_decide_the_game():
    cards = {
        "Fame": card("clash", "Gain 2 victory points."),
        "Wall": card("product", "Opponents need 3 more points to win."),
    }
    table = position(["Tower, Tower", "Wall"], ["Fame, Wreck"], **cards).do("play Fame")
    assert said(restored(table)) == ["Ann needs 23 points to win.", "Ann has 2 points on no card."]
    assert table.do("play Wreck", "pick Wall").view["winners"] == [0]


@pytest.mark.parametrize(
    "text", ["Gain 2 victory points.", "You need 2 fewer points to win this turn.", "You win the game."]
)
def test_a_bot_plays_the_card_that_wins(text):
    table = position(["Tower, Tower"], ["Mine, Owl, Spark"], Owl=card("clash", text))
    assert (best(table), table.do("play Owl").view["winners"]) == ("play Owl", [0])


def test_a_printed_award_follows_whoever_has_the_most_and_a_card_can_make_a_player_lose():
    cards = {
        "Cup": card("environment", "The player with the most Gadgets has 3 more points."),
        "Doom": card("clash", "Each opponent loses the game."),
    }
    table = position(["Cup, Toy", "Toy"], ["Wreck, Doom"], **cards)
    assert [player["points"] for player in table.view["players"]] == [1, 1]
    assert table.do("play Wreck", "pick 2").of(1)["points"] == 4
    assert (
        table.state.game.presenter().outcome(table.do("play Doom").view, NAMES).reason
        == "A card made Bo lose."
    )


@pytest.mark.rule("P43")
def test_the_lowest_hand_limit_holds_as_a_turn_ends_unless_it_is_lifted():
    cards = {
        "Two": card("environment", "Each player's maximum hand size is 2."),
        "One": card("product", "Your maximum hand size is 1."),
        "Bag": card("product", "You have no maximum hand size."),
    }
    table = position(["Two, One", "Bag"], ["Toy, Loom, Mine", "Toy, Loom"], **cards).next_turn()
    assert table.state.game.presenter().prompt(table.view, 0, NAMES).text == "One: choose 2 cards to discard."
    assert restored(table).do("choose Toy", "choose Mine").hand(0) == ["Loom"]
    assert (table.next_turn().view["on_turn"], len(table.hand(1))) == (0, 4)


@pytest.mark.rule("P43")
def test_a_limit_on_plays_counts_one_that_still_waits():
    law = card("environment", "Players can't play more than one clash card each turn.")
    table = position(["Law"], ["Spark, Spark", "Spark"], options={"timing": "stack"}, Law=law)
    assert table.step("play Spark", "play Spark").refusal("play Spark") == "P43"
    assert "play Spark" in table.do().next_turn(2).legal


@pytest.mark.rule("P43")
def test_no_card_comes_into_play_past_a_limit():
    cards = {
        "Law": card("environment", "Players can't control more than two products."),
        "Grab": card(
            "clash",
            "Create three product tokens. Gain control of each product. "
            "Return all products from your removed pile to play.",
        ),
    }
    table = position(["Law, Toy", "Loom"], ["Grab, Tower"], removed=["Press"], **cards).do("play Grab")
    assert (table.in_play(0), table.refusal("play Tower")) == (["Law", "Toy", "Product Token"], "P43")
