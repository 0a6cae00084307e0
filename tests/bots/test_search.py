import math

import pytest

import parlour
from parlour.bots import Situation
from parlour.bots.search import DEFAULT_SIMULATIONS, search
from parlour.bots.tree import MOST_NODES, Node, Tree
from parlour.core import NEVER, Advisor, BadInput, Chance
from tests.high_card import KEEP, SWAP, HighCard, position

LAST_TURN = 3


class Stopwatch:
    """A clock that moves on by a hundredth of a second with each simulation, and at no other time."""

    def __init__(self):
        self.simulations = 0

    def now(self):
        return self.simulations / 100

    def play_out(self, state, seed):
        self.simulations += 1
        state.playout(seed)

    def game(self, **advice):
        game = HighCard()
        game.advisor = lambda: Advisor(play_out=self.play_out, **advice)
        return game


@pytest.fixture
def stopwatch(monkeypatch):
    stopwatch = Stopwatch()
    monkeypatch.setattr("parlour.bots.search.time.perf_counter", stopwatch.now)
    return stopwatch


def findings(state, simulations, seed=1):
    return search(Situation(state), Chance.seeded(seed), simulations)


@pytest.mark.parametrize(
    ("state", "right"),
    [
        pytest.param(position(8, 7, top=1, turn=LAST_TURN), KEEP, id="keeps a seven that will lose"),
        pytest.param(position(1, 2, top=3, turn=LAST_TURN), SWAP, id="swaps a two that would win"),
        pytest.param(position(8, 3, top=4), KEEP, id="keeps the highest card from the start"),
    ],
)
def test_the_search_plays_the_odds_with_no_advisor(state, right):
    assert [parlour.bot("hard", seed, simulations=200).choose(state) for seed in range(5)] == [right] * 5


def test_prospects_are_the_chance_of_winning():
    keep, swap = findings(position(8, 7, top=1, turn=LAST_TURN), simulations=2000)
    assert (keep.action, swap.action) == (KEEP, SWAP)
    assert keep.prospects == pytest.approx(6 / 7, abs=0.04)
    assert swap.prospects == pytest.approx(1 / 2, abs=0.05)


def test_the_tree_learns_the_seats_own_later_moves():
    # Played on at random, an eight is thrown away half the time, and wins only three games in four.
    assert findings(position(8, 3, top=4), simulations=1000)[0].prospects > 0.93


def test_a_full_tree_stops_growing_but_the_search_goes_on():
    tree, root = Tree(Advisor()), Node()
    tree.size = MOST_NODES
    for seed in range(10):
        tree.simulate(root, position(8, 3, top=4), seed)
    assert (tree.size, root.visits, root.children) == (MOST_NODES, 10, {})


def test_enough_simulations_overrule_a_bad_rating(stopwatch):
    state = position(8, 7, top=1, turn=LAST_TURN, game=stopwatch.game(rate=lambda state: [0, 1]))
    assert findings(state, simulations=400)[0].action == KEEP


def test_a_trusted_rating_overrules_a_few_simulations(stopwatch):
    game = stopwatch.game(rate=lambda state: [0, 1], trust=10)
    assert findings(position(8, 7, top=1, turn=LAST_TURN, game=game), simulations=20)[0].action == SWAP


def test_only_the_best_rated_actions_are_compared(stopwatch):
    state = position(8, 3, top=4, game=stopwatch.game(rate=lambda state: [0, 1], breadth=1))
    assert [finding.action for finding in findings(state, simulations=10)] == [SWAP]


@pytest.mark.parametrize(
    ("budget", "spent"),
    [
        ({}, DEFAULT_SIMULATIONS),
        ({"simulations": 1}, 1),
        ({"simulations": 37}, 37),
        ({"seconds": 0.25}, 25),
        ({"seconds": 0.001}, 1),
        ({"seconds": 15}, 1500),
        ({"seconds": 0.25, "simulations": 9}, 9),
        ({"seconds": 0.25, "simulations": 900}, 25),
    ],
)
def test_a_budget_is_spent_to_within_one_simulation(stopwatch, budget, spent):
    parlour.bot("hard", 1, **budget).choose(position(5, 3, top=4, game=stopwatch.game()))
    assert stopwatch.simulations == spent


def test_no_time_is_spent_when_only_one_action_is_worth_a_thought(stopwatch):
    state = position(5, 3, top=4, game=stopwatch.game(rate=lambda state: [NEVER, 0]))
    assert parlour.bot("hard", 1, seconds=1).choose(state) == SWAP
    assert stopwatch.simulations == 0


@pytest.mark.parametrize(
    "budget",
    [{"simulations": each} for each in (0, -1, 2.5, "9")]
    + [{"seconds": each} for each in (0, -1, math.inf, math.nan, "1")],
    ids=str,
)
def test_a_senseless_budget_is_refused(budget):
    with pytest.raises(BadInput, match=f"A bot's {next(iter(budget))} must be"):
        parlour.bot("hard", **budget)


def test_a_search_plays_on_the_resamples_that_inference_has_been_through():
    def infer(sample, seed):
        inferred.append(sample.snapshot())
        sample.chance = Chance.seeded(0)

    def play_out(state, seed):
        streams.append(state.chance.snapshot())

    inferred, streams, game = [], [], HighCard()
    game.advisor = lambda: Advisor(play_out=play_out, infer=infer)
    findings(game.start(1), 2)
    assert len(inferred) == 1
    assert streams == [Chance.seeded(0).snapshot()] * 2
