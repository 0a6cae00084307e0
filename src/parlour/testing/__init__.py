"""The contract suite, which every game must pass, ours or a plug-in.

def test_contract():
    check_game(parlour.load("hearts"))
"""

from parlour.testing.checks import BrokenContract
from parlour.testing.suite import check_game, random_states, untested_rules
from parlour.testing.twins import check_twins

__all__ = ["BrokenContract", "check_game", "check_twins", "random_states", "untested_rules"]
