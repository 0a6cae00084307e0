"""What holds of every installed game, apart from the contract."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import parlour
from parlour.core import registry
from parlour.core.rulebook import MARKS
from parlour.testing import untested_rules

SOURCE = Path(__file__).parents[2] / "src"
OURS = [game for game in parlour.games() if (SOURCE / "parlour/games" / game).is_dir()]

FINGERPRINT = """
import hashlib, json, sys, parlour
game, digest = parlour.load(sys.argv[1]), hashlib.sha256()
for seed in (1, 2, 2**128 + 3):
    state = game.start(seed)
    bots = [parlour.bot(name, seed=1, simulations=6) for name in ("easy", "medium", "hard")]
    for step in range(40):
        if not state.is_over():
            state.apply(bots[step % 3].choose(state))
    state.playout(seed=4, limit=2000)
    digest.update(json.dumps([state.snapshot(), state.resample(0, 5).snapshot()]).encode())
print(digest.hexdigest())
"""


@pytest.mark.slow
@pytest.mark.parametrize("game", OURS)
def test_one_seed_gives_one_game_under_any_hash_seed_and_build(game):
    def fingerprint(**environment):
        command = [sys.executable, "-c", FINGERPRINT, game]
        return subprocess.check_output(command, env={**os.environ, **environment})

    assert fingerprint(PYTHONHASHSEED="1") == fingerprint(PYTHONHASHSEED="2", PYTHONPATH=str(SOURCE))


@pytest.mark.parametrize("game", OURS)
def test_every_rule_has_a_mark_and_a_test(game):
    game_type = registry.game_type(game)
    rules = game_type.rulebook().rules
    assert rules
    assert {rule.mark for rule in rules.values()} <= set(MARKS)
    assert untested_rules(game_type, Path(__file__).parent / game) == []


@pytest.mark.parametrize("game", OURS)
def test_the_stand_in_pack_is_clean_and_labelled(game):
    loaded = parlour.load(game)
    assert loaded.pack.warnings == ()
    assert set(loaded.pack.tables) <= set(loaded.pack.stand_ins)
    assert "stand-in" in loaded.rulebook().stand_ins
    assert json.loads(json.dumps(loaded.pack.to_json())) == loaded.pack.to_json()
