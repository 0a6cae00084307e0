"""A designer's pack: what is read, what is refused, and what the check warns of."""

import csv

import pytest

import parlour
from parlour.core import BadInput
from parlour.games.pivot import Pivot

SYMBOLS = "name,type\nScience,talent\nCraft,talent\nMetal,resource\nEnergy,resource\n"
ROWS = [
    ["Élève", "character", "", "craft, Science", "0", "", ""],
    ["Quarry", "resource", "", "", "", "", "Pivot: Gain 1 Metal."],
    ["2 Way Radio", "product", "1 Craft, 2 metals", "", "4", "Gadget", ""],
]
ENDLESS = "can be repeated for free without end"


@pytest.fixture
def read(tmp_path):
    """Reads a pack of `ROWS` and one more card, which is Trial, in row 5."""

    def read(text="", type="product", cost="", talents=""):
        (tmp_path / "symbols.csv").write_text(SYMBOLS)
        with (tmp_path / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            header = ["name", "type", "cost", "talents", "points", "traits", "text"]
            csv.writer(file).writerows([header, *ROWS, ["Trial", type, cost, talents, "", "", text]])
        return Pivot.read_pack(tmp_path)

    return read


def doubts(pack):
    return [warning for warning in pack.warnings if "Trial" in warning]


def test_a_small_pack_without_decks_loads_and_is_played_to_the_end(read):
    pack = read("Draw a card.", "clash")
    assert pack.tables["cards"][0]["talents"] == ["Science", "Craft"]
    assert pack.tables["cards"][2]["cost"] == {"Craft": 1, "Metal": 2}
    assert ["were dropped" in warning for warning in pack.warnings] == [True]
    state, bot = parlour.load("pivot", pack=pack).start(1), parlour.bot("medium", seed=1)
    while not state.is_over():
        state.apply(bot.choose(state))
    assert state.view(None)["ending"] == "victory points"


@pytest.mark.parametrize(
    "cost", ["2 Metal, 1 Craft", "2 metal 1 craft", "Metal + Metal + Craft", "Craft; Metal x2"]
)
def test_a_cost_is_read_as_people_write_it(read, cost):
    assert read(cost=cost).tables["cards"][-1]["cost"] == {"Craft": 1, "Metal": 2}


def test_text_that_does_not_read_is_refused_with_its_place_card_word_and_nearest_wording(read):
    with pytest.raises(BadInput) as refused:
        read("Pivot: Drow a card.")
    assert (
        'cards.csv, row 5, column text: Trial: reading stopped at "Drow" in "Pivot: Drow a card". '
        'The nearest wording that reads is "Pivot: Draw a card."'
    ) in str(refused.value)


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"cost": "2 Metl"}, 'column cost: "Metl" is no talent or resource.*Did you mean "Metal"'),
        ({"cost": "3?"}, "column cost: .*is not a cost"),
        ({"cost": "X Metal"}, "column cost: .*Write that in the text"),
        ({"talents": "Craft"}, "column talents: only a character has talents"),
        ({"type": "character", "talents": "Metal"}, 'column talents: "Metal" is no talent'),
    ],
)
def test_a_cell_that_makes_no_sense_is_refused(read, cells, reason):
    with pytest.raises(BadInput, match=f"row 5, {reason}"):
        read(**cells)


@pytest.mark.parametrize(
    ("text", "type"),
    [
        ("Pay 0 Metal: Draw a card.", "product"),
        ("Pay 1 Metal: Gain 2 Metal.", "product"),
        ("Pivot: Draw a card and unpivot this card.", "product"),
        ("Pivot: Gain 1 Metal and unpivot target resource.", "resource"),
        ("Put a counter on this card: Gain 1 Metal.", "product"),
        ("Discard your hand: Gain 1 Metal.", "product"),
        ("Pivot a character: Unpivot target character and gain 1 Metal.", "product"),
        ("Pivot: Gain 1 Metal.\nWhenever this card becomes pivoted, unpivot it.", "resource"),
        ("Pivot: Gain 2 Metal.\nPay 1 Metal: Unpivot this card.", "resource"),
        ("Discard a card: Return a card from your removed pile to your hand and gain 1 Metal.", "product"),
        ("Return this card to your hand: Draw a card.", "product"),
        ("Draw a card. Return this card to your hand.", "clash"),
        ("Gain 1 Metal.\nWhen this card is removed from play, return it to your hand.", "clash"),
    ],
)
def test_what_can_be_repeated_for_free_without_end_gets_a_warning(read, text, type):
    [warning] = doubts(read(text, type))
    assert warning.startswith("cards.csv, row 5, column text: Trial: ")
    assert ENDLESS in warning


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Pay 1 Energy: Draw a card.", "nothing in the pack gives Energy"),
        ("You may pay 1 Energy. If you do, draw a card.", "nothing in the pack gives Energy"),
        ("Pivot, pay 1 Energy: Gain 2 Energy.", "nothing in the pack gives Energy"),
        ("Remove a counter from this card: Draw a card.", "nothing in the pack makes counters"),
        ("Discard a clash card: Draw a card.", "no card in the pack fits"),
        ("Pivot an environment: Draw a card.", "no card in the pack fits"),
    ],
)
def test_an_ability_that_nothing_can_pay_for_gets_a_warning(read, text, reason):
    [warning] = doubts(read(text))
    assert reason in warning


@pytest.mark.parametrize("text", ["", "Pivot: Gain 1 Energy."])
def test_a_card_that_nothing_can_pay_for_gets_a_warning(read, text):
    assert doubts(read(text, cost="1 Energy")) == [
        "cards.csv, row 5, column cost: Trial: nothing in the pack gives Energy, so this cannot be paid."
    ]


@pytest.mark.parametrize(
    ("text", "type", "reason"),
    [
        ("Pivot target Widget product.", "clash", "no card in the pack has the trait Widget"),
        ("Pivot: Draw a card.", "clash", "works only in play"),
    ],
)
def test_text_that_can_do_nothing_gets_a_warning(read, text, type, reason):
    [warning] = doubts(read(text, type))
    assert reason in warning


@pytest.mark.parametrize(
    "text",
    [
        "Pivot: Draw a card.",
        "Pay 2 Metal: Gain 1 Metal.",
        "Pay 1 Metal: Each opponent gains 1 Metal.",
        "Pay 1 Metal, return this card to your hand: Draw a card.",
        "Pivot, return this card to your hand: Draw a card.",
        "Pay 1 Metal: Gain 2 Metal. Use this only once each turn.",
        "Pivot: Unpivot another target product.",
        "Pivot: Gain 1 Metal.\nPay 2 Metal: Unpivot this card.",
        "Discard a card at random: Gain 1 Metal.",
        "Remove this card from play: Gain 1 Metal.",
        "Put a counter on this card.\nRemove a counter from this card: Draw a card.",
    ],
)
def test_a_sound_card_gets_none(read, text):
    assert doubts(read(text)) == []
