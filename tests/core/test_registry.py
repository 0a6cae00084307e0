from importlib.metadata import EntryPoint

import pytest

import parlour
from parlour.core import BadInput, registry


@pytest.fixture
def install(monkeypatch):
    def add(name, value):
        monkeypatch.setitem(registry.installed(), name, EntryPoint(name, value, "parlour.games"))
        registry.game_types.cache_clear()

    yield add
    registry.game_types.cache_clear()


def test_an_entry_point_is_all_that_a_game_needs(install):
    install("high_card", "tests.high_card:HighCard")
    assert "high_card" in parlour.games()
    assert parlour.load("high_card").title == "High Card"


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("no_such_module:Snap", "cannot be loaded from no_such_module:Snap: ModuleNotFoundError"),
        ("tests.high_card:CARDS", "must name a subclass of Game"),
        ("tests.high_card:HighCard", 'with the id "snap"'),
    ],
)
def test_a_broken_plug_in_is_named_and_does_not_stop_the_others(install, caplog, value, message):
    working = parlour.games()
    install("snap", value)
    assert parlour.games() == working
    assert message in caplog.text
    with pytest.raises(BadInput, match=message):
        parlour.load("snap")
