import json
import random
from collections import Counter

import pytest

import parlour
from parlour.core import BadInput
from parlour.lab.arena import Arena, Fixtures, ratings_for
from tests.cli.commands import run


class Lowest(parlour.Bot):
    def decide(self, situation):
        return min(situation.legal_actions)


class AlsoLowest(Lowest):
    pass


def arena_of(*bots, players=2):
    return Arena(Fixtures.between(parlour.load("gustavor", players), bots, 0, None))


def test_ratings_give_back_the_strengths_that_made_the_results():
    true = [-200, 50, 150]
    wins = {(a, b): 1 / (1 + 10 ** ((true[b] - true[a]) / 400)) for a in range(3) for b in range(3) if a != b}
    assert ratings_for(wins, [0, 0, 0]) == pytest.approx(true, abs=0.5)


@pytest.mark.parametrize("players", [2, 3])
def test_bots_that_play_alike_split_every_deal(players, monkeypatch):
    monkeypatch.setattr("parlour.bots.levels.own_bot_type", lambda name: globals()[name[2:]])
    fixtures = arena_of("x:Lowest", "x:AlsoLowest", players=players).fixtures
    assert {fixtures(deal).scores for deal in range(6)} == {(0.5,)}


def test_a_clean_sweep_has_a_finite_rating_and_an_honest_interval():
    arena = arena_of("medium", "random")
    arena.deals[(1.0,)] = 5
    results = arena.to_json()
    assert results["pairings"][0]["score"] == 1
    assert 0.5 < results["pairings"][0]["interval"][0] < 0.7
    assert results["ratings"][0]["interval"][0] < results["ratings"][0]["rating"] < 300


def test_intervals_hold_the_true_gap_about_as_often_as_they_say():
    chance, held, arena = random.Random(1), 0, arena_of("easy", "medium")
    for _ in range(40):
        arena.deals = Counter((((chance.random() < 0.64) + (chance.random() < 0.64)) / 2,) for _ in range(50))
        low, high = next(each["interval"] for each in arena.to_json()["ratings"] if each["bot"] == "easy")
        held += low <= 50 <= high
        assert high - low < 100
    assert held >= 35


@pytest.mark.slow
def test_the_command_ranks_the_bots(capsys):
    command = ["arena", "gustavor", "--bots", "random,medium,easy", "--games", "59", "--jobs", "1"]
    results = json.loads(run(capsys, *command, "--json").out)
    assert [each["bot"] for each in results["ratings"]] == ["medium", "easy", "random"]
    assert (results["games"], len(results["pairings"])) == (180, 3)
    assert "random against medium" in run(capsys, *command, "--games", "2").out


@pytest.mark.parametrize("bots", [["easy"], ["easy", "easy"], ["easy", "meduim"]])
def test_a_wrong_list_of_bots_is_refused(bots):
    with pytest.raises(BadInput):
        arena_of(*bots)
