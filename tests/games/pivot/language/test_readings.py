"""A card's reading: what it says, and that it reads back as itself."""

import json

import pytest
from typer.testing import CliRunner

import parlour
from parlour.cli.app import app
from parlour.games.pivot.language import read_text
from parlour.games.pivot.language.canonical import reading_of
from parlour.games.pivot.language.essence import essence
from parlour.games.pivot.meanings import dialect_of
from tests.games.pivot.language.test_wording import ON_THE_PAGE
from tests.games.pivot.random_cards import VOCABULARY, Designer
from tests.games.pivot.scenario import cases

# Texts with one meaning, and then their reading.
READINGS = """
Draw two cards. | draw 2 card | Draw 2 cards.
Put a counter on Owl. | Place 1 counter on this. | Put 1 counter on this card.
Draw a card, then discard a card. | Draw a card. Discard one card. | Draw 1 card. Discard a card.
When played, remove a character from play. | When Owl is played, remove one character.
    | When you play this card, remove 1 of any player's characters from play.
Pivot target product. Put a counter on it. | Pivot target product and put a counter on that product.
    | Pivot target product. Put 1 counter on the targeted card.
Whenever an opponent plays a product, they discard a card.
    | When another player plays a product, that player discards a card.
    | Whenever an opponent plays a product, the triggering player discards a card.
1 Energy, pivot: Gain 1 Energy and 2 Metal. | Pivot, pay 1 Energy: Gain 2 Metal and 1 Energy.
    | Pivot, pay 1 Energy: Gain 2 Metal and 1 Energy.
Pivot: Gain 1 resource of any kind. | Pivot: Choose one: gain 1 Metal; or gain 1 Energy.
    | Pivot: Gain 1 Metal or Energy.
Draw a card if you don't control any products. | If you control no products, draw a card.
    | If you control no products, draw 1 card.
Draw a card. If you control a Gadget, draw two cards instead.
    | If you control a Gadget, draw two cards. Otherwise, draw a card.
    | If you control 1 or more Gadget cards, draw 2 cards. Otherwise, draw 1 card.
This card is worth +1 point for each counter on it. | Owl is worth 1 VP per counter on Owl.
    | This card is worth 1 more victory point for each counter on this card.
Pivot: Draw a card and Owl is worth 1 more point. | Pivot: Draw a card, then this is worth +1 VP.
    | Pivot: Draw 1 card. From now on, this card is worth 1 more victory point.
"""


def reading(text):
    return reading_of(read_text(text, VOCABULARY, "Owl").passages, VOCABULARY)


def assert_reads_back(text, vocabulary=VOCABULARY, name="Owl"):
    meaning = read_text(text, vocabulary, name)
    lines = reading_of(meaning.passages, vocabulary)
    again = read_text("\n".join(lines), vocabulary)
    assert reading_of(again.passages, vocabulary) == lines, text
    assert essence(again.abilities) == essence(meaning.abilities), text


@pytest.mark.parametrize(("text", "other", "expected"), cases(READINGS))
def test_texts_with_one_meaning_have_one_reading(text, other, expected):
    assert reading(text) == reading(other) == [expected]


def test_each_ability_has_a_line():
    assert reading("Products can't unpivot, then Gadgets cost you 1 less Metal.") == [
        "Each product can't unpivot.",
        "Each Gadget card costs you 1 less Metal.",
    ]


def test_the_reading_of_every_example_and_stand_in_reads_back_as_itself():
    for text in ON_THE_PAGE:
        assert_reads_back(text)
    tables = parlour.load("pivot").pack.tables
    for row in tables["cards"]:
        assert_reads_back(row["text"], dialect_of(tables).vocabulary, row["name"])


@pytest.mark.parametrize(
    "text",
    [
        "For each counter on target card, put three counters on it.",
        "At the end of this turn, pivot or unpivot a card.",
        "When a product enters play, for each counter on it, put a counter on it.",
        "Each opponent draws a card. Look at the acting player's hand.",
        "Whenever you play a Gadget, spend a talent of any kind unless you control a Machine.",
        "You may pay 1 Metal to draw a card or gain 1 Energy.",
        "You may put a counter on a product to put 2 counters on a character or draw a card.",
        "Draw a card or you may pay 1 Metal to draw two cards.",
        "Target opponent may draw a card, then you may pay 1 Metal to draw a card.",
        "Each player may draw a card, then you may reveal your hand or draw two cards.",
        "You may pivot a product and a character unless you pay 1 Metal.",
        "If you control a Gadget, discard a card unless you pay 1 Metal for each product and 1 Energy.",
        "You may discard a card or pay 1 Metal. Otherwise, draw a card.",
        "You may discard a card. Otherwise, choose one: draw a card; or flip a coin.",
        "You may discard a card. Otherwise, target player may flip a coin, then you draw a card.",
        "You may discard a card. Otherwise, draw a card for each symbol in its cost.",
        "Draw a card or put a product card and a character card from your hand into play pivoted.",
        "For each counter on a product, put a counter on a character. Pivot it.",
        "Put a counter on target product and target character for each counter on it.",
        "Gadgets are worth 1 more point. Draw a card for each counter on them.",
        "Pivot a character if a product is pivoted. Put a counter on it.",
        "At the end of this turn, choose target character and then draw a card.",
        "Pivot target card if you control a product that costs less than it.",
        "If it is your turn, target player draws a card unless you pay 1 Metal, and the acting player draws a card.",
    ],
)
def test_a_reading_keeps_words_whose_order_matters(text):
    assert_reads_back(text)


@pytest.mark.slow
def test_the_reading_of_a_random_card_reads_back_as_itself():
    designer = Designer(3)
    for _ in range(60):
        assert_reads_back(designer.text(2))


def test_the_check_gives_each_cards_reading(tmp_path):
    (tmp_path / "cards.csv").write_text(
        "name,type,text\nOwl,product,Tap: put a counter on ~\nRock,resource,\n"
    )
    result = CliRunner().invoke(app, ["pack", "check", "pivot", str(tmp_path), "--json"])
    assert json.loads(result.stdout)["readings"] == {
        "Owl": ["Pivot: Put 1 counter on this card."],
        "Rock": [],
    }
