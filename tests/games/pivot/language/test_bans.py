"""Bans, playing revealed, naming kinds, unlike cards, and what abilities and targets cost."""

import pytest

from parlour.core import Chance
from parlour.games.pivot.prompts import question
from parlour.games.pivot.words import abilities_of
from tests.games.pivot.language.test_readings import assert_reads_back
from tests.games.pivot.language.test_variants import best, restored
from tests.games.pivot.positions import card, position
from tests.games.pivot.scenario import cases, check
from tests.games.pivot.test_random_cards import check_state

SEARCH = "Search your library for a product and put it into your hand."
TEXTS = f"""
You can't search libraries this turn. {SEARCH} | |
You can't take cards from your library to your hand this turn. Draw a card. | | Ace library0>hand0
You can't take cards from your library to your hand this turn. Reveal the top card of your library.
    Put it into your hand and discard the rest. | | Ace library0>removed0
You can't take cards from your removed pile to your hand this turn. Return all cards from your removed pile
    to your hand. | |
Opponents can't take cards from their removed pile to their hand this turn. Return all products from your
    removed pile to your hand. | | Dud removed0>hand0
Machines can't be returned to a hand this turn. Return each Gadget or Machine to its owner's hand. | | Toy play0>hand0
Machines can't be returned to a hand this turn. Remove each Machine. | | Loom play1>removed1
Machines can't change control this turn. Gain control of each product. | | Vat play2>play0
Machines can't change control this turn. Exchange control of target Gadget for target Machine. | pick Toy, pick Loom |
Machines can't be removed by clash cards this turn. Remove each Gadget or Machine. | | Toy play0>removed0
Machines can't be destroyed by characters this turn. Remove each Machine. | | Loom play1>removed1
Name a card type. Pivot each card of the chosen type. | option 2 | Mine pivoted, Dam pivoted
Name a trait. Pivot each card with the chosen trait. | option 2 | Loom pivoted
"""


def checked(table):
    check_state(table.state, Chance.seeded(1))
    return restored(table)


def under(rule, play=("", ""), **others):
    """Seat 1 has a card with this rule."""
    assert_reads_back(rule)
    return position(play=[play[0], f"Owl, {play[1]}"], Owl=card("environment", rule), **others)


def all_pivoted(table):
    for thing in table.state.players[1].things:
        thing.pivoted = thing.card.name != "Owl"
    return table


@pytest.mark.rule("P56")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(TEXTS))
def test_a_text_does_what_it_says(text, steps, expected):
    check(text, steps, expected)
    assert_reads_back(text)


def test_a_search_sets_off_a_trigger_even_if_nothing_is_found():
    table = under(
        "When an opponent searches their library, draw a card.", hands=["Seek"], Seek=card("clash", SEARCH)
    )
    assert table.do("play Seek", "done").of(1)["hand_size"] == 1


@pytest.mark.rule("P56")
def test_a_player_unpivots_as_many_as_every_limit_allows():
    rule = " ".join(
        f"Players can't unpivot more than {most} as turns start." for most in ("2 cards", "1 resource")
    )
    table = checked(all_pivoted(under(rule, ["", "Mine, Dam, Toy, Press"])).do("pass"))
    assert question(table.view, 1, ["North", "South"]) == "Owl: choose a card to unpivot."
    assert len(table.legal) == 4 and best(table) != table.state.describe(table.action("pick Toy"))
    assert checked(table.step("pick Mine")).refusal("pick Dam") == table.refusal("done") == "P56"
    assert table.do("pick Toy").pivoted(1) == ["Dam", "Press"] and table.asked == (1, "main")


def test_nobody_is_asked_who_is_within_the_limit():
    table = all_pivoted(
        under("Players can't unpivot more than 1 resource as turns start.", ["", "Mine, Toy"])
    )
    assert table.do("pass").asked == (1, "main") and table.pivoted(1) == []


def test_a_card_may_stay_pivoted_and_a_bot_leaves_it_so_for_points():
    rule = "Gadgets may stay pivoted as turns start. Pivoted Gadgets are worth 2 more points."
    table = checked(all_pivoted(under(rule, ["", "Mine, Toy"])).do("pass"))
    assert best(table) == "done" and table.do("done").pivoted(1) == ["Toy"]


@pytest.mark.parametrize(
    "text",
    [
        "Search your library for up to 3 products with different names, reveal them and put them into your hand.",
        "Return up to 3 products with different names from your removed pile to your hand.",
        "Return up to 3 target products with different names from your removed pile to your hand.",
        "Reveal the top 3 cards of your library. Put up to 3 cards with different names from among them into play.",
        "Put up to 3 products with different names from target player's removed pile into play.",
    ],
)
def test_a_name_is_taken_only_once(text):
    pile = "Toy, Toy, Loom"
    table = position(hands=["Owl"], libraries=[pile], removed=[pile], Owl=card("clash", text)).do("play Owl")
    table.do(*["player 1"] * ("player" in text), "choose Toy")
    assert sorted(checked(table).legal) == ["choose Loom", "done"]
    assert_reads_back(text)


def test_a_card_remembers_the_trait_that_it_named():
    owl = card("environment", "Name a trait. Cards with the chosen trait are worth 1 more point.")
    table = checked(position(play=["Loom", "Toy"], hands=["Owl"], Owl=owl).do("play Owl"))
    assert table.view["decision"]["options"] == ["Gadget", "Machine"] and best(table) == "option 2"
    assert checked(table.do("option 2")).thing("Owl")["named"] == "the trait Machine"
    assert [table.thing(name)["worth"] for name in ("Loom", "Toy")] == [4, 1]


@pytest.mark.rule("P57")
def test_a_revealed_hand_shows_each_card_that_comes_into_it():
    table = under(
        "Each opponent plays with their hand revealed.", hands=["Spark, Toy", "Dam"], libraries=["Loom,"]
    )
    seen = checked(table.do("play Spark")).state.view(None)["players"]
    assert [each["hand"] for each in seen] == [["Toy", "Loom"], []]


@pytest.mark.rule("P57")
def test_a_revealed_library_shows_each_card_that_is_drawn_and_the_next():
    table = under(
        "You play with the top card of your library revealed.", libraries=["Dam,", "Toy, Loom, Mine, Fog"]
    )
    own, other = checked(table.do("pass")).state.view(0)["players"]
    assert (other["hand"], other["library"], own["library"]) == (
        ["Toy", "Loom"],
        [{"depth": 1, "card": "Mine"}],
        [],
    )


@pytest.mark.rule("P58")
def test_abilities_cost_more_but_paying_does_not():
    table = checked(under("Abilities of cards cost 1 more Metal.", ["Press, Press, Mine", ""]))
    face = {"abilities": [{"text": "Pivot: Draw a card."}]}
    assert abilities_of(table.thing("Press"), face) == ["Pivot: Draw a card. (Its price is now 1 Metal.)"]
    assert table.do("use Press").pivoted(0) == ["Press", "Mine"] and table.legal == ["pass"]


def test_abilities_cost_less():
    pump = card("product", "Pivot, pay 2 Metal: Draw a card.")
    table = under("Abilities of products cost 1 less of any symbol.", ["Pump, Mine", ""], Pump=pump)
    assert table.do("use Pump").of(0)["hand_size"] == 1


TOLL = "Targeting each Machine costs opponents 1 Metal."


@pytest.mark.rule("P58")
@pytest.mark.parametrize(("play", "able"), [("Mine", False), ("Mine, Mine", True)])
def test_a_toll_is_paid_with_the_cards_own_cost(play, able):
    axe = card("clash", "Remove target product.", "1 Metal")
    table = under(TOLL, [play, "Loom"], hands=["Axe"], Axe=axe)
    assert ("play Axe" in table.legal) == able
    if able:
        assert checked(table.step("play Axe")).do("pick Loom").pivoted(0) == ["Mine", "Mine"]


@pytest.mark.parametrize(
    "text", ["When played, pivot target product.", "Choose X up to 1. Pivot X target products."]
)
def test_a_trigger_and_a_late_target_pay_a_toll_too(text):
    for play, pivoted in (("Mine", ["Loom"]), ("Dam", [])):
        table = under(TOLL, [play, "Loom"], hands=["Axe"], Axe=card("character", text)).step("play Axe")
        table.do(*["option 2"] * ("X" in text), *["pick Loom"] * bool(pivoted))
        assert (table.pivoted(1), len(table.pivoted(0)), table.asked[1]) == (pivoted, len(pivoted), "main")


def test_no_state_keeps_which_card_won_its_coin_flip():
    rule = "If an opponent would draw a card and a flipped coin is heads, nothing happens instead."
    table = under(rule, hands=["Flood"], Flood=card("clash", "Draw 12 cards."))
    scenes = table.state.step(table.action("play Flood"))
    assert {event.fleeting for scene in scenes for event in scene.events if event.kind == "instead"} == {True}
