import gc
from collections import Counter
from types import FunctionType, ModuleType

import pytest

import parlour
from parlour.bots import LEVELS, Bot
from parlour.core import NEVER, Advisor, BadInput
from tests.high_card import KEEP, SWAP, HighCard, HighCardState, position


def advised(rate):
    game = HighCard()
    game.advisor = lambda: Advisor(rate=rate)
    return game


def choices(name, state, count=200):
    return Counter(parlour.bot(name, seed, simulations=8).choose(state) for seed in range(count))


def moves(name, seed):
    player, made = parlour.bot(name, seed, simulations=8), []
    for deal in range(10):
        state = HighCard().start(deal)
        while not state.is_over():
            made.append(player.choose(state))
            state.apply(made[-1])
    return made


class Spy(Bot):
    def decide(self, situation):
        self.situation = situation
        return KEEP


def states_within_reach(root):
    """Every state that references lead to, short of going through a module's globals."""
    seen, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
            seen[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return [thing for thing in seen.values() if isinstance(thing, HighCardState)]


def test_random_takes_each_action_about_equally():
    assert 80 < choices("random", position(8, 1, top=2))[SWAP] < 120


def test_medium_takes_the_best_rated_action():
    assert choices("medium", position(8, 1, top=2, game=advised(lambda state: [0, 1]))) == {SWAP: 200}


def test_medium_breaks_ties_at_random():
    assert 80 < choices("medium", position(8, 1, top=2, game=advised(lambda state: [1, 1])))[SWAP] < 120


def test_medium_searches_where_the_game_rates_nothing():
    assert choices("medium", position(1, 8, top=2, turn=2), count=5) == {SWAP: 5}


def test_easy_now_and_then_takes_a_worse_action():
    assert 15 < choices("easy", position(8, 1, top=2, game=advised(lambda state: [1, 0])))[SWAP] < 50


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_only_random_takes_an_action_rated_never(name):
    state = position(1, 8, top=2, game=advised(lambda state: [0, NEVER]))
    assert choices(name, state, count=40) == {KEEP: 40}


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_a_bot_still_moves_when_every_action_is_rated_never(name):
    state = position(1, 8, top=2, game=advised(lambda state: [NEVER, NEVER]))
    assert set(choices(name, state, count=10)) <= {KEEP, SWAP}


@pytest.mark.parametrize("name", LEVELS)
def test_one_seed_gives_the_same_moves_and_another_gives_others(name, monkeypatch):
    monkeypatch.setattr("parlour.bots.greedy.MediumBot.simulations", 8)
    assert moves(name, 1) == moves(name, 1) != moves(name, 2)


def test_bots_without_a_seed_differ():
    assert moves("random", None) != moves("random", None)


@pytest.mark.parametrize("name", LEVELS)
def test_choosing_leaves_the_state_as_it_was(name):
    state = HighCard().start(3)
    before = state.snapshot()
    parlour.bot(name, 1, simulations=20).choose(state)
    assert state.snapshot() == before


@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_plays_alike_in_states_that_its_seat_cannot_tell_apart(name):
    peeking = advised(lambda state: [state.hands[0].top(), state.deck.top()])
    lucky, unlucky = position(5, 6, top=8, game=peeking), position(5, 2, top=1, game=peeking)
    assert choices(name, lucky, count=30) == choices(name, unlucky, count=30)


def test_no_reference_leads_from_a_situation_to_the_true_state():
    def reachable(state):
        spy = Spy()
        spy.choose(state)
        assert spy.situation.view == state.view(0)
        return [each.snapshot() for each in states_within_reach(spy)]

    assert reachable(position(5, 6, top=8)) == reachable(position(5, 2, top=1)) != []


def test_samples_keep_what_the_seat_knows_and_vary_the_rest():
    spy = Spy()
    spy.choose(position(5, 6, top=8))
    samples = [spy.situation.sample(seed) for seed in range(100)]
    assert {sample.hands[0].top() for sample in samples} == {5}
    assert {sample.hands[1].top() for sample in samples} == {1, 2, 3, 4, 6, 7, 8}


def test_a_lone_action_is_taken_without_thought(monkeypatch):
    monkeypatch.setattr(HighCardState, "legal_actions", lambda state: [SWAP])
    assert Spy().choose(position(5, 6, top=8)) == SWAP


def test_there_is_nothing_to_choose_after_the_end():
    with pytest.raises(BadInput, match="The game is over"):
        parlour.bot("random").choose(position(5, 6, top=8, turn=4))


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(BadInput, match='Did you mean "medium"'):
        parlour.bot("meduim")
