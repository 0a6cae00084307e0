from importlib.metadata import EntryPoint

import pytest

import parlour
from parlour.core import registry
from tests.high_card import HighCard
from tests.hosting import Sitting, new_host


@pytest.fixture
def host(tmp_path, monkeypatch):
    entry = EntryPoint("high_card", "tests.high_card:HighCard", "parlour.games")
    monkeypatch.setitem(registry.installed(), "high_card", entry)
    return new_host(tmp_path)


@pytest.fixture
def high_card(host):
    """Opens a table of the toy, where `keep` shows nothing and `swap` draws a card."""
    return lambda *kinds, **terms: Sitting(host, HighCard(), kinds, **terms)


@pytest.fixture
def three(host):
    return Sitting(host, parlour.load("gustavor", players=3), clock=30)
