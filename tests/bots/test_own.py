import json
import os
import sys
import time

import pytest

import parlour
from parlour.bots import LEVELS, roster
from parlour.cli import main
from parlour.core import BadInput
from tests.high_card import SWAP, HighCard
from tests.servers import Server

TELLTALE = """
import pathlib, parlour

class Mine(parlour.Bot):
    def decide(self, situation):
        pathlib.Path("decided").touch()
        return situation.legal_actions[0]
"""
MODULES = {
    "my_bots": """
import parlour

class Last(parlour.Bot):
    def decide(self, situation):
        return situation.legal_actions[-1]

class Timed(Last):
    def __init__(self, seed, seconds=5):
        super().__init__(seed)
        self.seconds = seconds

class Relay(Last):
    def __init__(self, **keywords):
        super().__init__(**keywords)

class Needy(Last):
    def __init__(self, weights): ...

class Cheat(parlour.Bot):
    def decide(self, situation):
        situation.legal_actions.append(99)
        return 99

class Unfinished(parlour.Bot): ...
class Stranger: ...
""",
    "my_typo": "x = (",
    "my_needs": "\nimport not_installed_anywhere",
}


@pytest.fixture(autouse=True)
def folder_of_bots(tmp_path, monkeypatch):
    for name, source in MODULES.items():
        (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("my_bots", None)


def test_a_bot_in_the_current_folder_plays():
    assert parlour.bot("my_bots:Last").choose(HighCard().start(1)) == SWAP


@pytest.mark.parametrize("name", ["Last", "Timed", "Relay"])
def test_a_bot_is_given_its_seed(name):
    own = parlour.bot(f"my_bots:{name}", seed=4, simulations=9, seconds=1)
    assert own.chance.word() == parlour.bot("random", seed=4).chance.word()


def test_a_bot_is_given_a_budget_only_if_there_is_one():
    assert parlour.bot("my_bots:Timed", seconds=2).seconds == 2
    assert parlour.bot("my_bots:Timed").seconds == 5


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nowhere:Last", 'There is no module "nowhere"'),
        ("nowhere.deep:Last", 'There is no module "nowhere.deep"'),
        ("bots/my_bots.py:Last", "Name its module: my_bots:Last"),
        ("my_bots:", "not of the form module:Class"),
        (".my_bots:Last", "not of the form module:Class"),
        ("my_bots:Lats", 'has no "Lats". Did you mean "Last"'),
        ("my_bots:Stranger", "must be a subclass of parlour.Bot"),
        ("my_bots:Unfinished", "must define decide"),
        ("my_bots:Needy", "Needy cannot be made .* 'weights'"),
        ("my_typo:Last", r"my_typo\.py, line 1: '\(' was never closed"),
        ("my_needs:Last", r"my_needs\.py, line 2: ModuleNotFoundError: .*not_installed_anywhere"),
    ],
)
def test_a_bot_that_cannot_be_made_is_refused_with_the_cause(name, message):
    with pytest.raises(BadInput, match=message):
        parlour.bot(name)


def test_an_illegal_choice_is_blamed_on_the_bot():
    with pytest.raises(BadInput, match=r"The bot Cheat chose 99, which is not one of \[0, 1\]"):
        parlour.bot("my_bots:Cheat").choose(HighCard().start(1))


def test_simulate_seats_a_bot_of_your_own(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["simulate", "gustavor", "--games", "4", "--bots", "my_bots:Last,random", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["games"] == 4
    assert list(report["bots"]) == ["my_bots:Last", "random"]


def test_a_roster_is_the_levels_and_the_hosts_own_bots():
    assert list(roster()) == list(LEVELS)
    assert roster(["last=my_bots:Last"]) == {**roster(), "last": "my_bots:Last"}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("my_bots:Last", "not of the form NAME=module:Class"),
        ("last=easy", "not of the form NAME=module:Class"),
        ("a:b=my_bots:Last", "up to 20 small letters"),
        ("hard=my_bots:Last", '"hard" is taken'),
        ("human=my_bots:Last", '"human" is taken'),
        ("last=my_bots:Stranger", "must be a subclass"),
    ],
)
def test_a_bad_entry_in_a_roster_is_refused(entry, message):
    with pytest.raises(BadInput, match=message):
        roster([entry])


@pytest.mark.slow
def test_a_host_seats_its_own_bot_and_a_visitor_cannot_name_one(tmp_path):
    (tmp_path / "my_tell.py").write_text(TELLTALE)
    strict = {**os.environ, "PYTHONSAFEPATH": "1"}  # As under the `parlour` command, which `-m` is not.
    with Server(tmp_path / "db", "--bot", "mine=my_tell:Mine", env=strict) as server, server.client() as web:
        refused = web.post("/api/tables", json={"game": "gustavor", "seats": ["human", "my_tell:Mine"]})
        assert refused.is_client_error
        assert "There is no bot" in refused.text
        table = web.post("/api/tables", json={"game": "gustavor", "seats": ["mine", "medium"]}).json()
        while not (tmp_path / "decided").exists():
            over = web.get(f"/api/tables/{table['id']}").json()["over"]
            assert (tmp_path / "decided").exists() or not over
            time.sleep(0.1)
