"""Our Hearts and our search beside OpenSpiel's C++ ones: that they agree, and how fast they are."""

import itertools
import random
import statistics

import pyspiel

import parlour
from benchmarks.timing import heading, rates, rounded, row
from examples.hearts.tests.agreement import Referee, play_alike
from parlour.bots.tree import Node, Tree
from parlour.core import Advisor
from parlour_hearts import Hearts
from parlour_hearts.engine.cards import ALL_POINTS, DECK_SIZE
from parlour_hearts.engine.heuristics import evaluate

DEALS = 20
PLAYOUTS = 100
SIMULATIONS = 1000
UCT_C = 13.0  # For returns from 0 to 26.


class UnadvisedHearts(Hearts):
    """With no ratings and random playouts, as OpenSpiel's search has."""

    def advisor(self):
        return Advisor(evaluate=evaluate)


def their_bot(seed):
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.ISMCTSBot(seed, evaluator, UCT_C, SIMULATIONS, final_policy_type=policy)


def agreement(games):
    heading(
        "Hearts: agreement with OpenSpiel", "passing", "games alike at every step", "moon shots among them"
    )
    for pass_cards in (True, False):
        referee = Referee(pass_cards)
        results = [play_alike(*referee.deal(seed), seed) for seed in range(games)]
        row("on" if pass_cards else "off", f"{len(results):,}", sum(ALL_POINTS in each for each in results))


def stepped(ours, theirs):
    choice = random.Random(0).choice

    def our_games():
        for dealt in ours:
            state = dealt.clone()
            while not state.is_over():
                state.apply(choice(state.legal_actions()))
        return DEALS * DECK_SIZE

    def their_games():
        for dealt in theirs:
            state = dealt.clone()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
        return DEALS * DECK_SIZE

    return our_games, their_games


def playouts(ours, theirs):
    """Python cannot call OpenSpiel's playouts, but a search of one simulation runs them from its root.

    So its loop over playouts is in C++ too. Ours is in Python, which counts against us.
    """
    evaluator, seeds = pyspiel.RandomRolloutEvaluator(PLAYOUTS, 0), itertools.count()
    bot = pyspiel.MCTSBot(theirs[0].get_game(), evaluator, UCT_C, 1, 10, False, 0, False)

    def our_playouts():
        return sum(dealt.clone().playout(next(seeds)) for dealt in ours for _ in range(PLAYOUTS))

    def their_playouts():
        for dealt in theirs:
            assert bot.mcts_search(dealt).explore_count == 1
        return DEALS * PLAYOUTS * DECK_SIZE

    return our_playouts, their_playouts


def searches(choose, states):
    def work():
        for state in states:
            choose(state)
        return len(states) * SIMULATIONS

    return work


def textbook_search(state):
    """`hard` tries each action on one resample. This deals a new one for every simulation, as OpenSpiel does."""
    tree, root, seat = Tree(state.game.advisor()), Node(), state.to_act()
    for seed in range(0, 2 * SIMULATIONS, 2):
        tree.simulate(root, state.resample(seat, seed), seed + 1)


def first_choice(ours, theirs):
    ours, theirs = ours.clone(), theirs.clone()
    while len(legal := ours.legal_actions()) == 1:
        ours.apply(legal[0])
        theirs.apply_action(legal[0])
    return ours, theirs


def speed(seconds):
    referee = Referee(pass_cards=False)
    referee.ours = UnadvisedHearts(options={"pass_cards": False})
    deals = [referee.deal(seed) for seed in range(DEALS)]
    ours, theirs = zip(*deals, strict=True)
    our_choices, their_choices = zip(*(first_choice(*deal) for deal in deals[:5]), strict=True)
    their_search = searches(their_bot(0).step, their_choices)
    contests = {
        "decisions stepped from Python": stepped(ours, theirs),
        "decisions in compiled playouts": playouts(ours, theirs),
        "simulations of `hard`": (
            searches(parlour.bot("hard", 0, SIMULATIONS).choose, our_choices),
            their_search,
        ),
        "simulations, a resample for each": (searches(textbook_search, our_choices), their_search),
    }
    heading("Hearts without passing: speed", "a CPU second", "Parlour", "OpenSpiel", "ratio", "over rounds")
    for name, (our_work, their_work) in contests.items():
        found = rates({"ours": our_work, "theirs": their_work}, seconds)
        ratios = [one / other for one, other in zip(found["ours"], found["theirs"], strict=True)]
        medians = [rounded(statistics.median(each)) for each in found.values()]
        row(name, *medians, f"{statistics.median(ratios):.2f}", f"{min(ratios):.2f} to {max(ratios):.2f}")
