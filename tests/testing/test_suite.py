"""The contract suite passes an honest game, and every one of its checks fails some dishonest one."""

import ast
import traceback
from pathlib import Path

import pytest

import parlour.testing
from parlour.core import redeal
from parlour.core.rulebook import Rule, Rulebook, Section
from parlour.testing import BrokenContract, check_game, random_states, untested_rules
from tests.high_card import KEEP, TURNS, HighCard, HighCardState
from tests.testing.faults import FAULTS


def check():
    game = HighCard()
    check_game(game, seeds=range(6), render=game.page, possible=game.is_possible)


def failure_of(name):
    owner, method, wrong, breaks = FAULTS[name]
    honest = getattr(owner, method)
    if getattr(honest, "__self__", None) is owner:
        honest = honest.__func__
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, method, lambda *args, **keywords: wrong(honest, *args, **keywords))
        with pytest.raises(BrokenContract, match=breaks) as caught:
            check()
    return caught.value


def test_an_honest_game_passes():
    check()


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_reported_with_its_promise_and_place(name):
    assert str(failure_of(name)).startswith("<High Card for 2>, seed ")


def test_every_check_is_failed_by_some_fault():
    checks = {
        (path.name, node.lineno)
        for path in Path(parlour.testing.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "").startswith("require")
    }
    failed = {
        (Path(frame.filename).name, frame.lineno)
        for name in FAULTS
        for frame in traceback.extract_tb(failure_of(name).__cause__.__traceback__)
    }
    assert len(checks) > 30
    assert checks - failed == set()


def test_a_face_down_pile_must_be_dealt_afresh_in_a_game_without_secrets(monkeypatch):
    monkeypatch.setattr(HighCard, "has_secrets", False)
    monkeypatch.setattr(HighCardState, "deal_unknown", lambda state, viewer: redeal([], viewer, state.chance))
    with pytest.raises(BrokenContract, match="deals afresh"):
        check()


def test_random_states_run_from_the_deal_to_the_end_or_the_limit():
    assert [state.turn for state in random_states(HighCard(), seed=1)] == list(range(TURNS + 1))
    assert [state.turn for state in random_states(HighCard(), seed=1, limit=2)] == [0, 1]


def test_choose_picks_the_moves_of_the_game_that_is_checked():
    game, seen = HighCard(), []

    def keep(state):
        seen.append(state.snapshot())
        return KEEP

    check_game(game, seeds=[1], choose=keep)
    state = game.start(1)
    for snapshot in seen:
        assert snapshot == state.snapshot()
        state.apply(KEEP)
    assert state.is_over()


def test_a_rule_is_untested_until_a_mark_names_it(tmp_path, monkeypatch):
    rules = tuple(Rule(name, name, "printed", "") for name in ("T1", "T10", "T2"))
    monkeypatch.setattr(HighCard, "rulebook", lambda: Rulebook(sections=(Section("Play", rules),)))
    (tmp_path / "test_rules.py").write_text('@pytest.mark.rule("T10")\n# @pytest.mark.rule("T2")\n')
    assert untested_rules(HighCard, tmp_path) == ["T1", "T2"]
