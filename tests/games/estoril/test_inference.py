"""The bots read their rivals' play, from nothing but what the seat knows."""

import pytest

import parlour
from parlour.core import BadInput
from parlour.games.estoril.engine.heuristics import rate
from parlour.games.estoril.engine.inference import infer, informed_outlook
from tests.games.estoril.positions import STAND_IN, Table, position
from tests.games.estoril.test_knowledge import GAMES, check_world, watch

SAMPLES = 100


def suppositions(table):
    for seed in range(SAMPLES):
        sample = table.state.resample(table.state.to_act(), seed)
        infer(sample, SAMPLES + seed)
        yield Table(sample)


def share(table, at, name):
    return sum(each.tile(at) == name for each in suppositions(table)) / SAMPLES


def after_a_placement(at):
    """Seat 1 has put its British tile face down. #2 favours the British by 5, and #4 the Germans."""
    boards = [row | {"effect": "flag +5"} if row["effect"] == "flag" else row for row in STAND_IN["boards"]]
    table = position(
        boards="2 1 4 / 3 0 5",
        turns={"4": 3},
        rewards=dict.fromkeys("012345", "IT5/9"),
        hands=["PT3 PT4", "UK1 DE1"],
        markers=2,
        tables=STAND_IN | {"boards": boards},
    )
    return table.play("pick PT3", "place #1 I", "pick UK1", f"place {at}")


def test_a_face_down_tile_is_taken_for_one_that_suits_its_board_though_it_may_be_a_bluff():
    assert 0.62 < share(after_a_placement("#2 I"), "#2 I", "UK1") < 0.95
    assert 0.05 < share(after_a_placement("#4 I"), "#4 I", "UK1") < 0.38


def after_a_peek(then):
    """Seat 1 has looked at the reward of #5, and placed once more. Half of the unseen recruits are rich."""
    rewards = dict.fromkeys("01234", "") | {"5": "US0"}
    pile = "US0 IT5/9 " * 5 + "IT5/9"
    table = position(rewards=rewards, pile=pile, hands=["PT1 PT2 PT3", "UK1 UK2"], markers=3)
    table.play("pick PT1", "place #1 I", "pick UK1", "place #5 II", "peek #5 reward")
    return table.play("pick PT2", "place #2 I", "pick UK2", f"place {then}")


def test_a_reward_is_taken_for_rich_if_the_rival_who_peeked_comes_back_to_it():
    keen, cool = after_a_peek("#5 I"), after_a_peek("#4 I")
    assert share(keen, "#5 reward", "IT5/9") > 0.75
    assert share(cool, "#5 reward", "IT5/9") < 0.45


def test_medium_thinks_more_of_that_board_too():
    def appeal(table):
        state = table.play("pick PT3").state
        return dict(zip(table.choices(), rate(state), strict=True))["place #5 III"]

    def guess(table):
        return next(each.worth for each in reversed(informed_outlook(table.state).guesses) if each)

    assert guess(after_a_peek("#5 I")) > guess(after_a_peek("#4 I")) + 3
    unread = after_a_peek("#5 I")
    unread.state = unread.state.game.restore(unread.state.snapshot() | {"placements": []})
    assert appeal(after_a_peek("#5 I")) > appeal(unread)


def test_a_rival_is_taken_to_have_discarded_a_poor_tile():
    table = position(hands=["PT1", "UK1/5 UK2/5 UK3/5 DE1/5 DE2/5 DE3/5 US0"]).play("discard DE3/5")
    while table.state.to_act() != 0:
        table.play(table.choices()[0])
    discarded = [each.view()["players"][1]["discards"] for each in suppositions(table)]
    assert 0.7 * SAMPLES < discarded.count(["US0"]) < SAMPLES


@pytest.mark.parametrize(
    ("setup", "players"),
    [("stand-in", 2), *(pytest.param(setup, 3, marks=pytest.mark.slow) for setup in GAMES)],
)
def test_inference_rests_on_what_the_seat_knows_and_contradicts_none_of_it(setup, players):
    game = parlour.load("estoril", players=players, **GAMES[setup])
    for step, (state, observer) in enumerate(watch(game, 2, 1)):
        if state.to_act() == 1 and (players > 2 or step % 3 == 0):
            truth, twin = state.clone(), state.resample(1, step)
            assert rate(truth) == rate(twin)
            assert truth.snapshot() == state.snapshot()
            samples = [truth.resample(1, 5), twin.resample(1, 5)]
            for sample in samples:
                infer(sample, step)
            assert samples[0].snapshot() == samples[1].snapshot()
            assert samples[0].view(1) == state.view(1)
            check_world(observer, samples[0])


def test_a_snapshot_keeps_the_evidence_and_opens_without_it():
    state = after_a_peek("#5 I").state
    stored = state.snapshot()
    assert rate(state.game.restore(stored)) == rate(state)
    del stored["placements"]
    bare = state.game.restore(stored)
    assert bare.view(0) == state.view(0)
    assert parlour.bot("hard", 1, simulations=8).choose(bare) in state.legal_actions()


@pytest.mark.parametrize(
    "placements", [[[2, 0, -1]], [[0, 3, -1]], [[0, 0, 3]], [[0, 0, 36]], [[0, 0]], [[0, 0, -1]] * 13]
)
def test_a_snapshot_with_impossible_placements_is_refused(placements):
    state = after_a_peek("#5 I").state
    with pytest.raises(BadInput):
        state.game.restore(state.snapshot() | {"placements": placements})
