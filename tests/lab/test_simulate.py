from collections import Counter

import pytest

import parlour
from parlour.core import BadInput, Summary
from parlour.lab.simulate import Match, Result, Tally

GAME = parlour.load("gustavor", players=3)


def tally_of(*results):
    tally = Tally(Match.between(GAME, ["easy", "medium", "medium"]))
    for finished, winners in results:
        tally.add(Result(tally.match.bots, finished, winners, Summary(12, "an ending")))
    return tally.to_json()


def test_a_shared_win_is_split_and_draws_and_unfinished_games_stand_apart():
    tally = tally_of((True, (0,)), (True, (0, 2)), (True, ()), (False, ()))
    assert (tally["games"], tally["draws"], tally["unfinished"], tally["median_turns"]) == (4, 1, 1, 4)
    assert [seat["wins"] for seat in tally["seats"]] == [1.5, 0, 0.5]
    assert {name: bot["win_rate"] for name, bot in tally["bots"].items()} == {"easy": 0.375, "medium": 0.125}


def test_a_rate_has_its_wilson_interval():
    tally = tally_of(*[(True, (0,))] * 81, *[(True, (1,))] * 182)
    assert tally["seats"][0]["interval"] == pytest.approx([0.2553, 0.3662], abs=1e-4)


def test_bots_move_on_one_seat_with_each_game():
    match = Match.between(GAME, ["easy", "medium", "random"])
    assert [match.play(number).bots.index("easy") for number in range(4)] == [0, 1, 2, 0]


def test_a_game_is_settled_by_the_seed_and_its_number_alone():
    match = Match.between(GAME, ["random"], seed=5)
    results = [match.play(number) for number in range(6)]
    assert [match.play(number) for number in reversed(range(6))] == results[::-1]
    assert [Match.between(GAME, ["random"], seed=6).play(number) for number in range(6)] != results


def test_a_capped_game_is_unfinished_and_no_draw(monkeypatch):
    monkeypatch.setattr(type(GAME), "decision_limit", 1)
    tally = Tally(Match.between(GAME, ["random"]))
    tally.add(tally.match.play(0))
    assert (tally.unfinished, tally.draws) == (1, 0)


@pytest.mark.parametrize(
    ("bots", "message"), [(["easy", "hard"], "2 bots were named for 3 seats"), (["medum"], "medium")]
)
def test_bots_that_do_not_fit_are_refused_before_any_game(bots, message):
    with pytest.raises(BadInput, match=message):
        Match.between(GAME, bots)


def test_a_short_run_gives_every_nation_as_many_games():
    game = parlour.load("solstice", players=4)
    nations = Counter(
        name for number in range(0, 240, 16) for name in game.for_match(number).options["nations"]
    )
    assert list(nations.values()) == [10] * 6
