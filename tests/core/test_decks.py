import pytest

from parlour.core import BadInput
from parlour.core.decks import DECKS, DeckRules


class Pairs(DeckRules):
    def __init__(self):
        self.starters = {"Owls": {"Owl": 2}}

    def faults(self, deck):
        return [] if sum(deck.values()) == 2 else ["A deck has two cards."]


def test_decks_are_given_as_a_list_or_as_names_between_commas():
    own = {"name": "Deck 3", "cards": {"Owl": 2}}
    assert DECKS.parse(["Owls", None, {"Owl": 2, "Fox": 0}]) == ["Owls", None, own]
    assert DECKS.parse([own]) == [own]
    assert DECKS.parse("Owls, ,Foxes") == ["Owls", None, "Foxes"]
    assert DECKS.parse(DECKS.default) is None


@pytest.mark.parametrize("value", [3, [3], [{"Owl": -1}], [{"Owl": "2"}], [{2: 2}], {"Owl": 2}])
def test_anything_else_is_refused(value):
    with pytest.raises(BadInput):
        DECKS.parse(value)


def test_a_choice_is_a_known_starter_or_a_legal_deck():
    assert Pairs().settle("OWLS") == "Owls"
    with pytest.raises(BadInput, match='Did you mean "Owls"'):
        Pairs().settle("Owl")
    with pytest.raises(BadInput, match="two cards"):
        Pairs().settle({"name": "Mine", "cards": {"Owl": 3}})
