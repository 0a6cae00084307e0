"""Choosing between prices. A pack of format 1, which has no meanings, keeps offering every option."""

import pytest

from parlour.games.pivot.pack_format import FORMAT
from tests.games.pivot.positions import BASICS, card, pack_of, position


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Pay 1 Energy or remove this card from play.", 1),
        ("Pay 1 Metal or remove this card from play.", 2),
        ("If it is your turn, discard three cards or pivot a product you control.", 1),
        ("Pay 1 Energy or discard three cards.", 2),
    ],
)
def test_a_price_that_cannot_be_met_is_not_offered_while_another_option_is(text, offered):
    cards = {"Owl": card("product", f"Once each turn: {text}"), **BASICS}
    for pack, count in ((FORMAT.with_meanings(pack_of(cards)), offered), (pack_of(cards), 2)):
        table = position(play=["Owl, Mine, Toy"], pack=pack)
        table.step("use Owl")
        assert len(table.legal) == count
