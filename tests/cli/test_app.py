import json
import subprocess
import sys

import pytest
import typer

import parlour
from parlour.cli.app import app
from tests.cli.commands import run


def test_games_lists_each_game_with_how_its_options_are_set(capsys):
    out = run(capsys, "games").out
    assert [line.partition(":")[0] for line in out.splitlines() if line[0] != " "] == parlour.games()
    assert "draw_again=false|true" in out
    assert "decks=STARTER,STARTER" in out


def test_games_as_json(capsys):
    listed = {game["id"]: game for game in json.loads(run(capsys, "games", "--json").out)}
    assert listed["gustavor"]["players"] == [2, 3, 4]
    assert listed["gustavor"]["options"]["kind_once"] == ["player", "game"]


@pytest.mark.parametrize(("compiled", "note"), [(True, "is compiled"), (False, "is uncompiled")])
def test_the_version_says_which_build_it_is(capsys, monkeypatch, compiled, note):
    monkeypatch.setattr("parlour.cli.common.COMPILED", compiled)
    assert note in run(capsys, "--version").out


def every_command(command, *words):
    yield words
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from every_command(subcommand, *words, name)


@pytest.mark.parametrize("words", list(every_command(typer.main.get_command(app))), ids=" ".join)
def test_every_command_has_help(capsys, words):
    ran = run(capsys, *words, "--help")
    assert ran.status == 0
    assert ran.out.startswith(" ".join(["Usage: parlour", *words]))


def test_an_unknown_command_is_wrong_usage(capsys):
    assert run(capsys, "deal").status == 2


def test_help_imports_no_game_and_no_heavy_library():
    program = "import sys, parlour.cli\ntry: parlour.cli.main(['--help'])\nfinally: print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()[-1].split()
    heavy = {"fastapi", "sqlalchemy", "pydantic", "jinja2", "numpy", "lark", "PIL", "parlour.games.pivot"}
    assert "typer" in imported
    assert heavy.isdisjoint(imported)
