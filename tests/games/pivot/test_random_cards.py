"""Random games with random cards from the grammar.

For a larger run, give a range of seeds: PIVOT_SEEDS=100:2000 pytest tests/games/pivot/test_random_cards.py
"""

import os
import random
from collections import Counter

import pytest

import parlour
from parlour.core import Chance
from parlour.games.pivot.card_set import card_set_of
from parlour.games.pivot.engine.numbering import DONE, NO, PASS
from parlour.games.pivot.engine.script import ENVIRONMENT, MOST
from parlour.games.pivot.engine.selectors import awards, worth
from parlour.games.pivot.engine.standing import goal_of
from parlour.testing import checks
from parlour.testing.suite import check_features, check_scenes
from parlour.testing.twins import check_twin_moves, check_twins
from tests.games.pivot.positions import BASICS, pack_of
from tests.games.pivot.random_cards import Designer, themes

pytestmark = pytest.mark.slow

SEEDS = range(*map(int, os.environ.get("PIVOT_SEEDS", "0:12").split(":")))
CARDS = 14
PLAIN = {"Smith": 2, "Sage": 3, "Mine": 3, "Dam": 3}
STEPS = 500
CHECKED_STEPS = 12
SETTLES_WITHIN = 20_000


def random_game(seed):
    """Timings, table sizes and options all take turns as the seed rises."""
    designer, players = Designer(seed), (2, 2, 3, 4, 6, 5)[seed // 2 % 6]
    cards = {f"Card {number}": designer.card() for number in range(CARDS)}
    options = {
        "timing": ("immediate", "stack")[seed % 2],
        "resource_window": seed % 5 == 4,
        "environments": ("shared", "shared", "each")[seed % 3],
        "deck_out": ("eliminates", "ends", "eliminates", "all_win")[seed // 3 % 4],
    }
    pack = pack_of({**cards, **BASICS})
    most = {card.name: card.most_copies for card in card_set_of(pack).cards}
    decks = [{name: min(most[name], designer.random.randint(2, 3)) for name in cards} for _ in range(players)]
    decks = [{**deck, **PLAIN, "Toy": 1 + list(deck.values()).count(1)} for deck in decks]
    print("\n".join(f"{name}, {row['type']}: {row['text']}" for name, row in cards.items()))
    return parlour.load("pivot", players, pack, decks=decks, **options)


def check_books(state):
    """There is a legal action, nobody is in debt, and the points that the rules keep count of are true."""
    checks.check_legal_actions(state)
    environments = [sum(each.card.type == ENVIRONMENT for each in player.things) for player in state.players]
    assert (max if state.box.own_environments else sum)(environments) <= 1
    for player in state.players:
        assert 0 <= min(player.pool) <= max(player.pool) <= MOST
        if state.turn and not state.is_over():
            points = sum(worth(state, thing) for thing in player.things) + awards(state, player)
            assert player.points == points and player.goal == goal_of(state, player)
            assert points < player.goal or not state.is_in(player.seat)


def check_state(state, chance):
    action = None if state.is_over() else chance.pick(state.legal_actions())
    checks.check_pieces(state)
    checks.check_illegal_actions(state, chance)
    checks.check_copies(state, action)
    check_features(state, max(state.to_act(), 0))
    for seat in {max(state.to_act(), 0), chance.below(state.game.players), None}:
        twin = check_twins(state, seat, chance.below(1000))
        if action is not None:
            check_twin_moves(state, twin, seat, action, chance)


def check_it_settles(state):
    """Once everybody declines all that they may, the turn ends: nothing goes on of itself."""
    turn = state.turn
    for _ in range(SETTLES_WITHIN):
        if state.is_over() or state.turn > turn:
            return
        legal = state.legal_actions()
        state.apply(next((action for action in (PASS, NO, DONE) if action in legal), legal[0]))
    pytest.fail(f"Turn {turn} goes on without end.")


@pytest.mark.parametrize("seed", SEEDS)
def test_random_cards_never_crash_stall_or_leak(seed):
    game, chance, sampler = random_game(seed), Chance.seeded(seed), random.Random(seed)
    state, bot, quiet, busy = game.start(seed), parlour.bot("medium", seed), [], []
    for _ in range(STEPS):
        check_books(state)
        if state.is_over():
            break
        (busy if state.mid_move() or len(state.agenda) > 1 else quiet).append(state.clone())
        state.apply(bot.choose(state) if chance.below(4) == 0 else chance.pick(state.legal_actions()))
    sampled = [
        each for kind in (quiet, busy) for each in sampler.sample(kind, min(len(kind), CHECKED_STEPS // 2))
    ]
    for each in [*sampled, state]:
        check_state(each, chance)
        if not each.is_over():
            check_scenes(game, each.clone().step(chance.pick(each.legal_actions())))
    check_it_settles(state.clone())
    game.advisor().play_out(state, seed)
    check_books(state)
    checks.check_pieces(state)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_action_is_any_legal_one_all_equally_likely(seed):
    game = parlour.load("pivot") if seed == 0 else random_game(seed)
    state, chance, rounds = game.start(seed), Chance.seeded(seed), 25
    for number in range(120):
        if state.is_over():
            break
        if number % 6 == 0:
            legal = state.legal_actions()
            drawn = Counter(state.random_action(chance) for _ in range(rounds * len(legal)))
            assert drawn.keys() == set(legal) and max(drawn.values()) < 1.9 * rounds
        state.apply(state.random_action(chance))


def test_the_random_cards_use_the_whole_grammar():
    designer = Designer(0)
    for _ in range(len(themes()) + 50):
        designer.text(1)
    assert set(themes()) - designer.used == set()
