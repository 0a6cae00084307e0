from collections import Counter

import pytest

import parlour
from benchmarks.rigging import design, named, rewrite
from tests.lab.studies import report_on


def test_a_trial_deals_two_recruits_in_place_of_the_same_two_starters_and_all_know_it():
    game = parlour.load("estoril", players=3)
    state = game.balance().start(1, lambda seat, pool: ["Poet", "Matador", "Poet"][seat])
    hands = [Counter(tile["name"] for tile in each["hand"]) for each in state.full_view()["players"]]
    assert (hands[0] - hands[1], hands[1] - hands[2]) == ({"Poet": 2}, {"Matador": 2})
    assert [hand.total() for hand in hands] == [6, 6, 6]
    assert state.resample(0, 2).full_view()["players"] == state.full_view()["players"]
    state.playout(1)
    assert state.is_over()


@pytest.mark.slow
def test_an_overpowered_recruit_is_the_reports_first_finding():
    """The Double Agents lose their skill, with which the bots make them about as strong as the plant."""
    plain = rewrite(design("estoril"), "characters", lambda cell: cell("skills") == "Double Agent", skills="")
    game = rewrite(plain, "characters", named("Poet"), strength=7, points=9).game()
    first = report_on(game, games=10, trials=1600).to_json()["findings"][0]
    assert first["headline"] == "Poet is stronger than the other recruits."
