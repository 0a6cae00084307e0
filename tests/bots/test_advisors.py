"""A user's own advisor, and the plans that an advisor can offer."""

import gc
from dataclasses import dataclass

import pytest

import parlour
from parlour.core import NEVER, Advisor, BadInput
from tests.high_card import KEEP, SWAP, position


@dataclass
class Line:
    action: int
    rating: float = 0.0

    def follow(self, state):
        state.apply(self.action)


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_a_bot_goes_by_the_advisor_that_it_is_given(name):
    state, reckless = position(8, 3, top=4), Advisor(rate=lambda state: [NEVER, 0])
    assert {parlour.bot(name, seed, advisor=reckless).choose(state) for seed in range(10)} == {SWAP}


def test_hard_judges_by_the_given_advisors_evaluation():
    def low_cards_win(state):
        return [1 - hand.top() / 8 for hand in state.hands]

    advisor = Advisor(play_out=lambda state, seed: None, evaluate=low_cards_win)
    assert parlour.bot("hard", 1, simulations=20, advisor=advisor).choose(position(8, 3, top=4)) == SWAP


@pytest.mark.parametrize(
    ("name", "advisor", "message"), [("random", Advisor(), "takes no advisor"), ("hard", len, "must be a")]
)
def test_an_advisor_that_cannot_be_used_is_refused(name, advisor, message):
    with pytest.raises(BadInput, match=message):
        parlour.bot(name, advisor=advisor)


@pytest.mark.parametrize(("name", "choice"), [("medium", SWAP), ("hard", KEEP)])
def test_medium_takes_the_first_plan_and_hard_compares_them(name, choice):
    advisor = Advisor(plan=lambda *_: [Line(SWAP), Line(KEEP)])
    assert parlour.bot(name, 1, simulations=200, advisor=advisor).choose(position(8, 3, top=4)) == choice
    assert gc.isenabled()


def test_planning_is_paid_for_from_the_budget():
    spent = []

    def plan(state, seed, last, more):
        while more():
            spent.append("plan")
        return [Line(SWAP), Line(KEEP)]

    advisor = Advisor(plan=plan, play_out=lambda state, seed: spent.append("simulation"))
    parlour.bot("hard", 1, simulations=25, advisor=advisor).choose(position(8, 3, top=4))
    assert spent == ["plan"] * 7 + ["simulation"] * 18
