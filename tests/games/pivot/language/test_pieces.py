"""Tokens, attached cards, kinds of counter, and choices that are made as an effect is carried out."""

import pytest

import parlour
from parlour.games.pivot.language import Unreadable, read_text
from parlour.testing import checks
from tests.games.pivot.positions import card, position
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases, check

TOKEN = "Gadget Product Token (1 VP)"
MINT = card("clash", "Create two Gadget product tokens worth 1 victory point.")
CROWN = card("clash", "Attach to target character. That character is worth 2 more victory points.")

CHOICES = """
Each opponent discards a card or draws a card. | option 2, option 1, choose Wick
    | Rod library1>hand1, Wick hand2>removed2
Each player gains 1 Metal or Energy. | option 1, option 2, option 1 | 0 has 1 Metal, 1 has 1 Energy, 2 has 1 Metal
Target opponent chooses one: they discard their hand; or you gain 2 Metal. | player 2, option 2 | 0 has 2 Metal
Draw a card. You choose one: discard a product card; or pay 1 Metal. | option 1, choose Ace | Ace library0>removed0
"""


@pytest.mark.rule("P33")
def test_tokens_score_have_a_face_and_are_gone_once_they_leave():
    bounce = card("clash", "Return target product to its owner's hand.")
    table = position(hands=["Mint, Bounce"], Mint=MINT, Bounce=bounce).do("play Mint")
    game = table.state.game
    assert (table.in_play(0), table.of(0)["points"]) == ([TOKEN, TOKEN], 2)
    assert f"{TOKEN} [new, token]" in game.presenter().text(table.state.view(0), 0, ["Ann", "Bo"])
    assert game.features(table.state.view(0), 0)["marks"][0] == 1
    assert game.restore(table.state.snapshot()).view(0) == table.state.view(0)
    table.do("play Bounce", "pick 1")
    assert (table.in_play(0), table.hand(0), table.of(0)["removed"]) == ([TOKEN], [], ["Mint", "Bounce"])
    checks.check_pieces(table.state)


@pytest.mark.rule("P33")
def test_a_copy_has_its_models_print_and_a_player_owns_fifty_tokens_at_most():
    cards = {
        "Echo": card("clash", "Create a token copy of target resource."),
        "Flood": card("clash", "Create 99 product tokens."),
    }
    table = position(play=["", "Mine"], hands=["Echo, Flood"], **cards).do("play Echo", "pick Mine")
    assert table.do("use Mine").of(0)["pool"] == {"Metal": 1}
    assert len(table.do("play Flood").in_play(0)) == 50


def test_a_bot_makes_the_tokens_that_win():
    table = position(play=["Tower, Tower"], hands=["Mint, Mine, Spark"], Mint=MINT)
    assert table.state.describe(parlour.bot("medium", 1).choose(table.state)) == "play Mint"


@pytest.mark.rule("P34")
def test_an_attached_card_acts_on_its_host_and_leaves_with_it():
    fire = card("clash", "Remove target character.")
    table = position(play=["Smith", "Sage"], hands=["Crown, Fire"], Crown=CROWN, Fire=fire).step("play Crown")
    assert table.state.describe(parlour.bot("medium", 1).choose(table.state)) == "pick 1"
    table.do("pick Sage")
    assert (table.in_play(0), table.of(1)["points"]) == (["Smith", "Crown"], 2)
    assert table.thing("Crown")["host"] == {"card": "Sage", "id": 101}
    table.state = table.state.game.restore(table.state.snapshot())
    assert table.do("play Fire", "pick Sage").of(0)["removed"] == ["Crown", "Fire"]


@pytest.mark.rule("P34")
def test_a_clash_card_that_finds_no_host_is_removed():
    leech = card(
        "clash", "Attach this card to a character. Whenever the attached card becomes pivoted, draw a card."
    )
    assert position(hands=["Leech"], Leech=leech).do("play Leech").of(0)["removed"] == ["Leech"]
    table = position(play=["Smith, Sage"], hands=["Leech"], Leech=leech).do("play Leech", "pick Smith")
    assert [table.do(f"use {name}").of(0)["hand_size"] for name in ("Sage", "Smith")] == [0, 1]


@pytest.mark.rule("P35")
def test_kinds_of_counter_are_told_apart_and_plain_words_mean_them_all():
    text = (
        "Put 2 charge counters on this card. Put a rust counter on it. Put a counter on it.\n"
        "This card is worth 1 more point for each charge counter on it.\n"
        "Remove two rust counters from this card: Draw a card.\nRemove two counters from this card: Draw a card."
    )
    table = position(hands=["Cell"], Cell=card("product", text)).do("play Cell")
    assert (table.thing("Cell")["counters"], table.of(0)["points"]) == (4, 2)
    assert table.refusal("use Cell.1") == "P30"
    table.state = table.state.game.restore(table.state.snapshot())
    assert table.do("use Cell.2").thing("Cell")["kinds"] == {"charge": 1, "rust": 1}


@pytest.mark.parametrize(("text", "steps", "expected"), cases(CHOICES))
def test_a_choice_is_made_as_it_is_carried_out(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.rule("P26")
def test_an_option_that_cannot_be_paid_is_not_offered():
    toll = card("clash", "You choose one: pay 1 Metal; or discard your hand.")
    assert position(hands=["Toll"], Toll=toll).step("play Toll").legal == ["option 2"]
    table = position(play=["Mine"], hands=["Toll"], Toll=toll)
    assert table.step("play Toll").legal == ["option 1", "option 2"]


def test_choices_too_many_to_be_modes_are_made_one_by_one():
    table = position(hands=["Feast"], Feast=card("clash", "Gain 1 Metal or Energy. " * 7))
    table.do("play Feast", *["option 1"] * 4, *["option 2"] * 3)
    assert table.of(0)["pool"] == {"Metal": 4, "Energy": 3}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Create a Gadget token.", "a character, a resource or a product"),
        ("Create a Golem product token.", "traits that a card in the pack has"),
        ("The attached card can't unpivot.", "never says"),
        ("Target opponent chooses one: draw a card; or discard a card.", 'with "they" or "you"'),
        ("Gain 1 Metal for each product you have drawn this turn.", "secret"),
        ("Put a damage counter on this card.", "damage"),
    ],
)
def test_what_would_be_unclear_is_refused(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_text(text, VOCABULARY)


def test_the_check_warns_of_a_kind_of_counter_that_nothing_makes(tmp_path):
    text = "Put a charge counter on this card. Draw a card for each chrage counter on it."
    (tmp_path / "cards.csv").write_text(f"name,type,text\nCell,product,{text}\n")
    warnings = parlour.load("pivot", pack=tmp_path).pack.warnings
    assert [each for each in warnings if "counters" in each] == [
        "cards.csv, row 2, column text: Cell: nothing in the pack makes chrage counters."
    ]
