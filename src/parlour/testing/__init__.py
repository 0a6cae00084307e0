"""The contract suite, which every game must pass, ours or a plug-in.

def test_contract():
    check_game(parlour.load("hearts"), render=page_of)
"""

from parlour.testing.checks import BrokenContract
from parlour.testing.suite import check_game, random_states, untested_rules
from parlour.testing.twins import check_twins, page_of

__all__ = ["BrokenContract", "check_game", "check_twins", "page_of", "random_states", "untested_rules"]
