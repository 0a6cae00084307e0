import pytest

import parlour
from parlour.games.estoril import staging
from parlour.games.estoril.standings import Standings
from parlour.testing import random_states
from tests.games.estoril.positions import position


def standings(state, seat):
    return Standings(state.game.box).of(state.view(seat))


def test_tiles_beyond_six_score_as_discards_and_a_placed_tile_still_counts():
    table = position({"#0 I": "0 PT1A/4", "#0 II": "1 UK1/2"}, hands=["DE1/1 " * 6, "US1S/3"])
    mine, theirs = standings(table.state, 0)
    assert (mine["characters"], mine["discards"], mine["missions"], mine["total"]) == (9, 1, [6, 0, 0, 0], 16)
    assert (theirs["total"], theirs["guessed"]) == (11, False)


def test_a_rival_is_taken_to_have_kept_the_most_points_whatever_they_discarded():
    def seen_after(discard):
        table = position(hands=["PT1/4 PT2A/1 " + "DE1/2 " * 5, "UK1"]).play(f"discard {discard}")
        return standings(table.state, 0)[0], standings(table.state, 1)[0]

    (own, guess), (other_own, other_guess) = seen_after("PT1/4"), seen_after("PT2A/1")
    assert (own["total"], other_own["total"]) == (18, 15)
    assert guess == other_guess == {**other_own, "guessed": True}


@pytest.mark.parametrize("rewards", ["early", "late"])
def test_every_tile_is_counted_once_throughout_and_the_last_standing_is_the_score(rewards):
    game = parlour.load("estoril", players=3, rewards=rewards)
    for state in random_states(game, seed=1):
        view = state.full_view()
        counts = [len(Standings(game.box).holding(view, seat)[0]) for seat in range(3)]
        assert [len(Standings(game.box).holding(state.view(None), seat)[0]) for seat in range(3)] == counts
    assert [row["total"] for row in standings(state, 0)] == [each["total"] for each in view["scores"]]


def test_a_reward_that_is_won_counts_while_it_still_lies_on_its_board():
    placed = {"#0 I": "0 PT1", "#1 I": "1 UK1D"}
    table = position(placed, rewards={"0": "IT5/4"}, late=True)
    assert table.tile("#0 reward") == "IT5/4"
    assert standings(table.state, 1)[0]["characters"] == 4


def test_a_mission_is_shown_against_the_best_rival():
    rows = [{"measures": [1, 5]}, {"measures": [3, 2]}, {"measures": [2, 0]}]
    missions = [{"most": "women"}, {"most": "fewest strength"}]
    assert staging.races(missions, rows, 0) == [(1, 3, False), (5, 0, False)]
    assert staging.races(missions, rows, 2) == [(2, 3, False), (0, 2, True)]
    assert staging.races(missions, rows, None) == [(3, 2, True), (0, 2, True)]
