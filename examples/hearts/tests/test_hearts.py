from collections import Counter
from pathlib import Path

import pytest

import parlour
from parlour.testing import check_game, check_twins, page_of, random_states, untested_rules
from parlour_hearts import Hearts
from parlour_hearts.engine.cards import CODES, NAMES

ONE_SUIT_EACH = [" ".join(code for code in CODES if code.endswith(suit)) for suit in "CDHS"]
MIXED = [
    "2C 3C 4C 5C 6C 7C 2D 3D 4D 2H 3H 2S 3S",
    "8C 9C 10C JC QC KC 5D 6D 7D 4H 5H 4S 5S",
    "AC 8D 9D 10D JD 6H 7H 8H 6S 7S 8S 9S 10S",
    "QD KD AD 9H 10H JH QH KH AH JS QS KS AS",
]


def deal(hands, direction=0):
    cards = [[CODES.index(code) for code in hand.split()] for hand in hands]
    state = Hearts().dealt([card for each in zip(*cards, strict=True) for card in each], direction)
    state.set_up()
    return state


def play(state, codes):
    for code in codes.split():
        state.apply(state.parse(code))
    return state


def choices(state):
    return {CODES[card] for card in state.legal_actions()}


def refusal(state, code):
    with pytest.raises(parlour.IllegalAction) as caught:
        play(state, code)
    return caught.value.rule


def points(state):
    return [player["points"] for player in state.view(None)["players"]]


@pytest.mark.parametrize("pass_cards", [True, False])
def test_hearts_keeps_the_contract(pass_cards):
    def holds_nothing_it_lacks(state):
        return not any(player.hand & player.lacks for player in state.players)

    check_game(parlour.load("hearts", pass_cards=pass_cards), seeds=[3], possible=holds_nothing_it_lacks)


def test_no_page_shows_a_secret():
    for step, state in enumerate(random_states(parlour.load("hearts"), seed=4)):
        check_twins(state, [0, 1, 2, 3, None][step % 5], step, render=page_of)


def test_every_rule_has_a_test():
    assert len(Hearts.rulebook().rules) == 10
    assert untested_rules(Hearts, Path(__file__).parent) == []


@pytest.mark.rule("H1")
def test_the_whole_deck_is_dealt_in_four_hands_of_thirteen():
    hands = [Hearts().start(1).view(seat)["hand"] for seat in range(4)]
    assert [len(hand) for hand in hands] == [13] * 4
    assert sorted(name for hand in hands for name in hand) == sorted(NAMES)


@pytest.mark.rule("H2")
def test_passed_cards_are_seen_only_once_everyone_has_passed():
    state = play(deal(MIXED, direction=1), "2C 3C 4C 8C 9C 10C AC 8D 9D QD KD")
    assert state.mid_move()
    assert state.view(1)["received"] == []
    play(state, "AD")
    assert state.view(1)["received"] == ["2♣", "3♣", "4♣"]
    assert state.to_act() == 1


@pytest.mark.rule("H2")
def test_chance_picks_the_direction_unless_passing_is_off():
    def directions(game):
        return {game.start(seed).view(None)["pass_direction"] for seed in range(40)}

    assert directions(parlour.load("hearts")) == {"none", "left", "across", "right"}
    assert directions(parlour.load("hearts", pass_cards="false")) == {"none"}


@pytest.mark.rule("H3")
def test_the_two_of_clubs_leads():
    assert choices(deal(MIXED)) == {"2C"}
    assert refusal(deal(MIXED), "3C") == "H3"


@pytest.mark.rule("H4")
def test_suit_must_be_followed():
    state = play(deal(MIXED), "2C 8C")
    assert choices(state) == {"AC"}
    assert refusal(state, "8D") == refusal(state, "9C") == "H4"


@pytest.mark.rule("H5")
def test_no_points_go_on_the_first_trick_unless_a_hand_is_all_points():
    state = play(deal(MIXED), "2C 8C AC")
    assert choices(state) == {"QD", "KD", "AD", "JS", "KS", "AS"}
    assert refusal(state, "QS") == "H5"
    assert "AH" in choices(play(deal(ONE_SUIT_EACH), "2C 2D"))


@pytest.mark.rule("H6")
def test_hearts_are_not_led_until_a_point_has_been_played():
    state = play(deal(MIXED), "2C 8C AC AD")
    assert refusal(state, "6H") == "H6"
    assert "AH" in choices(play(state, "6S QS 2S 4S"))


@pytest.mark.rule("H7", "H8")
def test_the_highest_card_of_the_suit_led_takes_the_trick_and_its_points():
    state = play(deal(MIXED), "2C 8C AC AD 6S QS 2S 4S")
    assert (state.to_act(), points(state)) == (3, [0, 0, 0, 13])
    assert points(play(state, "9H 2H 4H 6H")) == [0, 0, 0, 17]


@pytest.mark.rule("H9", "H10")
def test_taking_every_point_shoots_the_moon():
    state = deal(ONE_SUIT_EACH)
    state.playout(seed=1)
    assert (points(state), state.winners()) == ([0, 26, 26, 26], [0])
    assert Hearts().presenter().outcome(state.view(None), "NESW").reason == "N shot the moon."


@pytest.mark.rule("H10")
def test_a_tie_for_the_fewest_points_shares_the_win():
    ends = [Hearts().start(seed) for seed in range(20)]
    for state in ends:
        state.playout(seed=1)
        assert [points(state)[seat] for seat in state.winners()] == [min(points(state))] * len(
            state.winners()
        )
    assert any(len(state.winners()) > 1 for state in ends)


@pytest.mark.parametrize("seed", range(8))
def test_the_cards_played_so_far_could_have_been_played_from_any_resample(seed):
    game, played = parlour.load("hearts", pass_cards=False), []
    for step, state in enumerate(random_states(game, seed)):
        down = {name for player in state.view(None)["players"] for name in player["played"]}
        played += [CODES[NAMES.index(name)] for name in down if CODES[NAMES.index(name)] not in played]
        players = state.resample([0, 1, 2, 3, None][step % 5], step).full_view()["players"]
        hands = [
            " ".join(CODES[NAMES.index(name)] for name in each["hand"] + each["played"]) for each in players
        ]
        assert play(deal(hands), " ".join(played)).view(None) == state.view(None)


def test_a_seat_remembers_where_its_passed_cards_went():
    state = play(deal(MIXED, direction=2), "2H 3H 2S 8C 9C 10C AC 8D 9D QD KD AD")
    assert all({"2♥", "3♥", "2♠"} <= set(state.resample(0, seed).view(2)["hand"]) for seed in range(20))


def test_an_unseen_card_is_as_likely_in_any_hand_that_can_hold_it():
    state = play(deal(MIXED), "2C 8C AC AD")
    samples = [state.resample(0, seed).full_view()["players"] for seed in range(600)]
    holders = Counter(seat for players in samples for seat in range(4) if "K♣" in players[seat]["hand"])
    assert set(holders) == {1, 2}
    assert 260 < holders[1] < 340
