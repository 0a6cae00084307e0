"""Abilities that are granted, blanked, borrowed and copied, and cards that effects play or name."""

import pytest

import parlour
from parlour.games.pivot.language import Unreadable, read_text
from parlour.testing import checks
from parlour.testing.twins import check_twins
from tests.games.pivot.positions import card, position
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases, check

NAMES = ["Ann", "Bo"]
PLAYS = """
Play a product from your hand for free. | choose Kite | Kite hand0>play0
Play a product from your hand. | choose Kite | Kite hand0>play0, Smith pivoted, Mine pivoted
Play a product from your removed pile for free. | choose Dud | Dud removed0>play0
Your products have "Pivot: Draw a card" until end of turn. | use Toy | Toy pivoted, Ace library0>hand0
Copy an ability of target resource. | pick Dam, option 1 | 0 has 1 Energy
Pivot each card named Loom. | | Loom pivoted
Pivot a product. Remove each card that costs less than it. | pick Toy
    | Toy pivoted, Smith play0>removed0, Sage play0>removed0, Mine play0>removed0, Clerk play1>removed1,
    Dam play1>removed1, Fog play1>removed1, Vat play2>removed2
Name a product. Return each card with the chosen name to its owner's hand. | choose Loom | Loom play1>hand1
Target character counts as a Gadget. Pivot each Gadget. | pick Clerk |  Toy pivoted, Clerk pivoted
Choose a clash card from target opponent's hand to be discarded. | player 2, choose Quip | Quip hand1>removed1
Exchange control of target product for target character. | pick Toy, pick Clerk | Toy play0>play1, Clerk play1>play0
"""
SENSELESS = """
Your products have "Draw a card and gain 1 Metal". | an activated ability, a trigger or a rule
Your products have "Pivot: Fly away". | within the quotes
Your products have "Characters have no abilities". | cannot gain that rule
Pivot each card with the chosen name. | never says "name a card"
Pivot a product. Pivot target card with the same name as it. | a target is chosen first
Copy target product. | only a clash card
Play a product from your library. | a hand or a removed pile
Choose a card from each opponent's hand to be discarded. | which one player
"""


def restored(table):
    checks.check_copies(table.state, table.state.legal_actions()[0])
    table.state = table.state.game.restore(table.state.snapshot())
    return table


def best(table):
    return table.state.describe(parlour.bot("medium", 1).choose(table.state))


@pytest.mark.rule("P39")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(PLAYS))
def test_a_text_does_what_it_says(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.parametrize(("text", "reason"), cases(SENSELESS))
def test_what_cannot_be_is_refused(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_text(text, VOCABULARY)


@pytest.mark.rule("P38")
def test_a_granted_ability_pays_is_shown_and_goes_with_its_giver():
    guild = card("product", 'Your characters have "Pivot: Gain 1 Metal".')
    table = restored(position(["Guild, Smith, Sage"], ["Toy, Wreck"], Guild=guild))
    game, view = table.state.game, table.state.view(0)
    assert "Smith [has “Pivot: Gain 1 Metal.”]" in game.presenter().text(view, 0, NAMES)
    assert game.presenter().label(view, "use 2.2", NAMES) == "Smith. Pivot: Gain 1 Metal."
    assert game.features(view, 0)["alterations"][4:8] == [0, 0.1, 0, 0]
    assert table.do("play Toy").pivoted(0) == ["Smith", "Sage"]
    assert table.do("play Wreck", "pick Guild").thing("Smith")["altered"] is None


@pytest.mark.rule("P38")
def test_a_blank_card_keeps_its_talents_and_loses_its_rules_triggers_and_instructions():
    cards = {
        "Hush": card("environment", "Characters have no abilities."),
        "Bard": card("character", "This card is worth 3 more points.\nPivot: Draw a card.", talents="Craft"),
        "Page": card("character", "Draw a card.\nWhen this card enters play, draw a card."),
    }
    table = position(["Bard"], ["Hush, Page, Fog"], **cards)
    assert table.of(0)["points"] == 3
    restored(table.do("play Hush").do("play Page"))
    assert (table.of(0)["points"], table.hand(0), table.refusal("use Bard.2")) == (0, ["Fog"], "P38")
    assert "use 1.1" in table.legal
    assert table.do("play Fog").of(0)["points"] == 3


@pytest.mark.rule("P38")
def test_an_effect_blanks_a_card_that_blanks_others_and_uses_are_kept_count_of():
    cards = {
        "Hush": card("product", "Characters have no abilities."),
        "Mute": card("clash", "Target product has no abilities until end of turn."),
        "Bard": card("character", "Once each turn: Gain 1 Metal."),
        "Gift": card("clash", 'Target character gains "Pivot: Draw a card".'),
    }
    table = position(["Bard", "Hush"], ["Mute, Gift"], **cards).do("play Mute", "pick Hush").do("use Bard")
    assert table.do("play Gift", "pick Bard").refusal("use Bard") == "P25"
    assert table.next_turn().thing("Bard")["altered"]["blank"]


def test_borrowed_rules_and_triggers_outlast_their_model():
    cards = {
        "Idol": card("product", "This card is worth 2 more points.\nAt the end of your turn, draw a card."),
        "Mask": card("product", "This card gains all abilities of target product."),
    }
    table = position(["", "Idol"], ["Mask, Wreck"], **cards).do("play Mask", "pick Idol")
    restored(table.do("play Wreck", "pick Idol"))
    assert (table.of(0)["points"], table.next_turn().hand(0)) == (2, ["Filler"])


def test_a_bot_blanks_the_card_that_scores_by_its_text():
    cards = {
        "Idol": card("product", "This card is worth 5 more points."),
        "Mute": card("clash", "Target product has no abilities."),
    }
    assert best(position(["Press", "Loom, Idol"], ["Mute"], **cards).step("play Mute")) == "pick 102"


@pytest.mark.rule("P40")
def test_a_copy_has_its_own_targets_is_not_played_and_copies_no_copier():
    cards = {
        "Twice": card("clash", "Play a clash card from your hand twice."),
        "Fan": card("product", "Whenever you play a clash card, gain 1 Metal."),
        "Ape": card("product", "Pivot: Copy an ability of another target product."),
    }
    table = position(["Fan, Ape", "Toy, Loom, Ape"], ["Twice, Wreck"], **cards).step(
        "play Twice", "choose Wreck"
    )
    restored(restored(table).step("pick Toy")).do("pick Loom")
    assert (table.in_play(1), table.of(0)["pool"], table.of(0)["removed"]) == (
        ["Ape"],
        {"Metal": 2},
        ["Wreck", "Twice"],
    )
    assert table.do("use Ape", "pick 103").asked == (0, "main")


def test_a_clash_card_on_the_stack_is_copied_and_one_that_is_firm_is_not_cancelled():
    cards = {
        "Echo": card("clash", "Copy target clash card."),
        "Veto": card("clash", "Cancel target clash card."),
        "Rock": card("clash", "This card can't be cancelled. Gain 2 Metal."),
    }
    table = position(hands=["Rock", "Echo, Veto"], options={"timing": "stack"}, **cards)
    table.step("play Rock", "play Veto", "option 1", "play Echo", "option 1").do()
    assert [player["pool"] for player in table.view["players"]] == [{"Metal": 2}] * 2


@pytest.mark.rule("P39")
def test_a_free_play_is_past_the_allowance_but_not_past_a_ban():
    cards = {
        "Gift": card("clash", "Play a card from your hand for free."),
        "Ban": card("product", "Products can't be played."),
    }
    table = position(["Ban"], ["Gift, Smith, Sage, Loom"], **cards).do("play Smith").step("play Gift")
    assert (table.legal, table.refusal("choose Loom")) == (["choose Sage"], "P39")
    assert table.do("choose Sage").in_play(0) == ["Ban", "Smith", "Sage"]


def test_a_named_card_is_shown_remembered_and_barred():
    censor = card(
        "product", "When you play this card, name a card. Opponents can't play cards with the chosen name."
    )
    table = position(hands=["Censor", "Spark, Mine"], removed=["", "Spark"], Censor=censor).step(
        "play Censor"
    )
    assert best(table) == "choose Spark"
    restored(table.do("choose Spark")).next_turn()
    assert (table.thing("Censor")["named"], table.refusal("play Spark"), "play Mine" in table.legal) == (
        "Spark",
        "P26",
        True,
    )


@pytest.mark.parametrize(
    ("text", "steps", "known"),
    [
        ("Choose a card from target opponent's hand to be discarded.", ["player 2"], [3, 0]),
        ("Reveal a card at random from target opponent's hand.", ["player 2"], [1, 1]),
    ],
)
def test_only_those_who_are_shown_a_hand_learn_of_it(text, steps, known):
    table = position(hands=["Spy", "Toy, Toy, Loom"], players=3, Spy=card("clash", text)).step(
        "play Spy", *steps
    )
    assert [len(table.state.view(seat)["players"][1]["hand"]) for seat in (0, 2)] == known
    for seat in (0, 1, 2, None):
        check_twins(table.state, seat, 1)


def test_a_pack_without_these_ideas_keeps_its_actions_and_tensor():
    plain, gifted = (
        position(Owl=card("product", text)).state for text in ("", 'Products have "Pivot: Gain 1 Metal".')
    )
    assert plain.game.action_count == 77 + 200 + 200 * 2 + 2 * 13 < gifted.game.action_count
    blocks = [set(state.game.features(state.view(0), 0)) for state in (plain, gifted)]
    assert blocks[1] - blocks[0] == {"alterations"}
    assert "standings" not in blocks[0]
