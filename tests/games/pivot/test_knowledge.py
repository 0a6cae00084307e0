"""What a seat knows of the others' cards, and what a resample invents."""

from collections import Counter

import pytest

import parlour
from parlour.bots.search import search
from parlour.core import Chance
from parlour.testing import check_twins
from parlour.testing.twins import check_twin_moves
from tests.games.pivot.positions import BASICS, Table, card, pack_of, position
from tests.games.pivot.scenario import take, trial

OPENING = ("choose Smith", "choose Mine", "done")
MINE = {"Smith": 5, "Mine": 10, "Toy": 25}
SECRET = {"Smith": 1, "Mine": 1, "Tower": 19, "Wreck": 19}
OTHER = {"Smith": 2, "Mine": 8, "Loom": 30}


def dealt(theirs):
    game = parlour.load("pivot", 2, pack_of(BASICS), decks=[MINE, theirs])
    return Table(game.start(3)).step(*OPENING, *OPENING[: 2 if theirs is SECRET else 3]).state


def decks_imagined(state, viewer=0, seat=1, seeds=range(30)):
    return [state.resample(viewer, seed).full_view()["players"][seat]["deck"] for seed in seeds]


def seen(table, viewer, seat):
    return table.state.view(viewer)["players"][seat]


def test_a_deck_and_its_name_are_shown_to_their_own_seat_alone():
    state = parlour.load("pivot", decks=["Ironworks", "Observatory"]).start(1)
    assert state.view(1)["players"][1]["deck_name"] == "Observatory"
    for viewer in (0, None):
        twin = state.resample(viewer, 1)
        assert not any(word in str(state.view(viewer)) for word in ("Observatory", "Tin Sparrow"))
        assert "Observatory" not in str([twin.snapshot(), twin.game.options, twin.game.decks])


def test_a_resample_never_uses_the_true_list():
    first, second = dealt(SECRET), dealt(OTHER)
    assert first.view(0) == second.view(0)
    for seed in range(5):
        assert first.resample(0, seed).snapshot() == second.resample(0, seed).snapshot()
    assert SECRET not in decks_imagined(first)


def test_a_bot_chooses_alike_whatever_the_opposing_deck_really_is():
    states = [Table(dealt(deck)).do("keep", "keep").state for deck in (SECRET, OTHER)]
    for state in states:
        while state.to_act() != 0 or len(state.legal_actions()) == 1:
            state.apply(state.parse("pass"))
    findings = [search(parlour.Situation(each), Chance.seeded(1), 6) for each in states]
    assert findings[0] == findings[1]


def test_invented_decks_vary_are_legal_and_hold_every_card_seen():
    theirs = {name: 4 for name in BASICS if name != "Filler"}
    game = parlour.load("pivot", 2, pack_of(BASICS, copies=4), decks=[theirs, theirs])
    state = game.start(2)
    state.playout(seed=2, limit=60)
    shown = state.view(0)["players"][1]
    owned = [t["card"] for player in state.view(0)["players"] for t in player["in_play"] if t["owner"] == 1]
    cards_seen = Counter(owned + shown["removed"] + shown["hand"])
    decks = decks_imagined(state)
    assert cards_seen.total() > 4
    assert len({str(deck) for deck in decks}) > 3
    for deck in decks:
        assert game.deck_rules().faults(deck) == []
        assert Counter(deck).total() == 44
        assert Counter(deck) >= cards_seen


def test_ones_own_deck_is_kept_and_only_its_order_is_guessed():
    state = dealt(SECRET)
    assert decks_imagined(state, 0, 0, range(3)) == [MINE] * 3
    assert len({str(Table(state.resample(0, seed)).library(0)) for seed in range(3)}) == 3


def test_the_cards_seen_point_to_the_starter_most_like_them():
    game = parlour.load("pivot", decks=["Ironworks", "Conservatory"])
    state = Table(game.start(1)).step("suggested", "suggested").state
    starter = Counter(game.pack.decks["Conservatory"])
    assert all((Counter(deck) & starter).total() > 25 for deck in decks_imagined(state))
    assert any(deck != starter for deck in decks_imagined(state))


def test_a_card_seen_going_to_a_hand_or_a_library_stays_there_in_every_resample():
    text = "Return target character to its owner's hand. Put target product on top of its owner's library."
    table = take(trial(text), "play Owl, pick Clerk, pick Loom")
    for seed in range(10):
        twin = Table(table.state.resample(2, seed))
        assert ("Clerk" in twin.hand(1), twin.library(1)[0]) == (True, "Loom")
    assert seen(table.next_turn(), 2, 1)["hand"] == ["Clerk", "Loom"]


def test_a_private_look_is_remembered_by_the_looker_alone():
    table = take(trial("Look at target opponent's hand."), "play Owl, player 2")
    assert {str(Table(table.state.resample(0, seed)).hand(1)) for seed in range(10)} == {"['Pin', 'Quip']"}
    assert len({str(Table(table.state.resample(2, seed)).hand(1)) for seed in range(10)}) > 5


def test_a_card_shuffled_away_cannot_be_followed_but_is_known_to_be_in_the_deck():
    table = take(trial("Shuffle target product into its owner's library."), "play Owl, pick Loom")
    assert (seen(table, 0, 1)["library"], seen(table, 0, 1)["glimpsed"]) == ([], ["Loom"])
    assert all("Loom" in deck for deck in decks_imagined(table.state))


def test_a_card_that_leaves_a_known_hand_unseen_could_be_any_of_them():
    text = "Look at target opponent's hand. They put a card from their hand on top of their library."
    tables = [take(trial(text), f"play Owl, player 2, choose {name}") for name in ("Pin", "Quip")]
    assert tables[0].state.view(0) == tables[1].state.view(0)
    assert (seen(tables[0], 0, 1)["hand"], seen(tables[0], 0, 1)["glimpsed"]) == ([], ["Pin", "Quip"])
    assert seen(tables[0], 1, 1)["library"] == [{"depth": 1, "card": "Pin"}]
    for viewer in (0, 1, 2, None):
        check_twins(tables[0].state, viewer, 1)


@pytest.mark.parametrize("held", ["Toy", "Spark"])
def test_being_asked_does_not_show_whether_a_hand_holds_the_card(held):
    rob = card("clash", "Each opponent discards a product card.")
    assert position(hands=["Rob", held], Rob=rob).step("play Rob").asked == (1, "choose")


@pytest.mark.parametrize(
    ("text", "fleeting"),
    [
        ("Draw two cards.", [False]),
        ("Each player draws a card.", [False, False]),
        ("Shuffle your library. Draw a card.", [False]),
        ("Draw a card. Draw a card.", [True, True]),
        ("Draw a card. Shuffle your hand into your library.", [True]),
        ("Look at the top card of your library. Put it into your hand. Draw a card.", [True]),
    ],
)
def test_a_draw_is_fleeting_where_no_state_keeps_what_it_brought(text, fleeting):
    def before(library):
        return position(hands=["Dig"], libraries=[library, "Mine, Dam"], Dig=card("clash", text)).state

    state, twin = before("Toy, Loom"), before("Loom, Toy")
    action = state.parse("play Dig")
    for viewer in (0, 1, None):
        check_twin_moves(state, twin, viewer, action, Chance.seeded(0))
    events = [event for scene in state.step(action) for event in scene.events]
    assert [event.fleeting for event in events if event.kind == "draw"] == fleeting
