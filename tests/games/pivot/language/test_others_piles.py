"""The top cards of other players' libraries, and their removed piles."""

import pytest

from parlour.core import Chance
from parlour.games.pivot.narration import narrate
from parlour.games.pivot.prompts import question
from parlour.testing.twins import check_twins
from tests.games.pivot.language.test_readings import assert_reads_back
from tests.games.pivot.language.test_variants import best, restored
from tests.games.pivot.positions import card, position
from tests.games.pivot.scenario import cases, check

NAMES = ["North", "South", "West"]
TOPS = """
Look at the top 2 cards of target opponent's library. Discard one of them.
    | player 2, choose Saw | Saw library1>removed1
Reveal the top card of target opponent's library. Put it into their hand. | player 3 | Yarn library2>hand2
Reveal the top card of your library. Put the revealed card into your hand. | | Ace library0>hand0
Target opponent reveals the top card of their library. If it is a product, they put it into play.
    | player 2 | Rod library1>play1
Target opponent reveals the top card of their library. If it is a resource, they discard it. | player 2 |
Target opponent looks at the top 2 cards of their library and puts one into their hand and discards the rest.
    | player 2, choose Saw | Saw library1>hand1, Rod library1>removed1
Each player reveals the top card of their library. If it is a Gadget, they put it into their hand.
    | | Ace library0>hand0
Reveal the top card of your library and discard it if it is a Gadget. | | Ace library0>removed0
Discard a card and gain 1 Metal if it is a Gadget. | choose Well | Well hand0>removed0
Each player reveals the top card of their library and discards it if it is a Gadget. | | Ace library0>removed0
Each opponent looks at the top card of their library. They may discard it. | no, yes | Yarn library2>removed2
Each opponent discards a card. If it is a product, they gain 1 Metal. | choose Pin, choose Wick
    | Pin hand1>removed1, Wick hand2>removed2, 1 has 1 Metal
Reveal the top 2 cards of your library. The player on your left discards one of them. Put the rest into your hand.
    | choose Ace | Ace library0>removed0, Bog library0>hand0
Reveal cards from your library until you reveal 2 non-product cards. Put them into your hand and discard the rest.
    | | Ace library0>removed0, Bog library0>hand0, Cook library0>hand0
Target opponent reveals cards from their library until they reveal a product. They put it into play.
    | player 3 | Yarn library2>play2
Target opponent puts a card from your removed pile into your hand. | player 2, choose Dud | Dud removed0>hand0
"""
MEDDLE = "Look at the top three cards of target opponent's library. Put them back in any order."


@pytest.mark.rule("P36")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(TOPS))
def test_any_librarys_top_cards_are_dealt_with_as_the_text_says(text, steps, expected):
    check(text, steps, expected)
    assert_reads_back(text)


def test_only_the_player_who_sorts_anothers_cards_knows_their_order():
    table = position(hands=["Owl"], libraries=["Spark,", "Tower, Mine, Toy,"], Owl=card("clash", MEDDLE))
    restored(table.do("play Owl", "player 2"))
    assert "of theirs to put back" in question(table.state.view(0), 0, NAMES)
    assert best(table) != "choose Tower"
    table.step("choose Toy")
    for seat in (0, 1, None):
        check_twins(table.state, seat, Chance.seeded(1).below(99))
    restored(table).do("choose Mine", "choose Tower")
    known = [[each["card"] for each in table.state.view(seat)["players"][1]["library"]] for seat in (0, 1)]
    assert known == [["Toy", "Mine", "Tower"], []]
    line = narrate(table.told("fetch")[0], NAMES)
    assert line == "North puts Toy from the top of South's library on top of South's library."


def test_a_revealed_card_that_is_played_is_remembered_as_one_copy():
    owl = card("clash", "Reveal the top card of your library. Play a product from among them for free.")
    table = position(hands=["Owl"], libraries=["Toy,"], Owl=owl).do("play Owl", "choose Toy")
    assert table.state.view(1)["players"][0]["glimpsed"] == []


def test_a_bot_that_chooses_for_another_takes_their_best_card_away():
    owl = card("clash", "Reveal the top 2 cards of your library. Target opponent discards one of them.")
    table = position(hands=["Owl"], libraries=["Toy, Tower,"], Owl=owl).do("play Owl", "player 2")
    assert table.asked[0] == 1 and best(table) == "choose Tower"


@pytest.mark.rule("P54")
def test_a_card_from_anothers_removed_pile_enters_under_your_control_and_goes_back_to_them():
    text = "Put a product from target opponent's removed pile into play pivoted."
    gift = card("product", "When this card enters play, gain 1 Metal.", points=5)
    table = position(hands=["Owl, Wreck"], removed=["Loom", "Toy, Gift"], Owl=card("clash", text), Gift=gift)
    assert table.do("play Owl", "player 2").legal == ["choose Gift", "choose Toy"]
    assert best(restored(table)) == "choose Gift"
    restored(table.do("choose Gift"))
    assert table.pivoted(0) == ["Gift"] and table.of(0)["pool"] == {"Metal": 1}
    assert table.do("play Wreck", "pick Gift").of(1)["removed"] == ["Toy", "Gift"]
    assert_reads_back(text)


@pytest.mark.rule("P54")
def test_a_whole_removed_pile_goes_to_its_owners_library():
    text = "Shuffle target player's removed pile into their library."
    table = position(hands=["Owl"], removed=["", "Toy, Toy"], Owl=card("clash", text)).do(
        "play Owl", "player 2"
    )
    assert (table.of(1)["removed"], table.of(1)["library_size"]) == ([], 40)
    assert_reads_back(text)
