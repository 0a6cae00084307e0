"""The README and the docs say what the code does: their examples run, and their links lead somewhere."""

import contextlib
import io
import re
import shlex
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import parlour
from tests.cli.commands import run
from tests.servers import Server

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
EXAMPLE = re.compile(r"^```(python|sh)\n(.*?)^```", re.DOTALL | re.MULTILINE)
FEW_GAMES = ["--games", "8"]
SHORTER = {
    "simulate": FEW_GAMES,
    "arena": FEW_GAMES,
    "compare": FEW_GAMES,
    "explore": FEW_GAMES,
    "tune": ["--games", "20", "--tries", "2", "--confirm", "20"],
}


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


class Reader:
    """Follows a page from the top, in an empty folder. Runs are cut short, and servers stay on loopback."""

    def __init__(self, capsys, monkeypatch, stack):
        self.capsys, self.monkeypatch, self.stack = capsys, monkeypatch, stack
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.dask_port = str(free.getsockname()[1])

    def python(self, code):
        """An example that opens with a file's name is saved for the others to import."""
        if named := re.match(r"# (\w+)\.py\n", code):
            Path(f"{named[1]}.py").write_text(code, encoding="utf-8")
            self.stack.callback(sys.modules.pop, named[1], None)
            return
        if "http://127.0.0.1:8000" in code:
            code = code.replace(
                "http://127.0.0.1:8000", self.stack.enter_context(Server("example.sqlite")).url
            )
        exec(code, {})

    def sh(self, lines):
        for line in lines.replace("\\\n", " ").replace(":8786", f":{self.dask_port}").splitlines():
            program, *arguments = shlex.split(line, comments=True)
            getattr(self, f"run_{program}")(arguments)

    def run_parlour(self, arguments):
        if arguments[0] == "serve":
            Server("served.sqlite", *arguments[1:], "--host", "127.0.0.1").stop()
            return
        if arguments[0] in SHORTER:
            arguments += SHORTER[arguments[0]] + ([] if "--cluster" in arguments else ["--jobs", "1"])
        self.monkeypatch.setattr("sys.stdin", io.StringIO("1\nquit\n"))
        ran = run(self.capsys, *arguments)
        assert ran.status == 0, (arguments, ran.err)

    def run_dask(self, arguments):
        port = ["--port", self.dask_port] if arguments[0] == "scheduler" else []
        command = [sys.executable, "-m", "dask", *arguments[:-1], *port, "--no-dashboard"]
        process = self.stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        self.stack.callback(process.terminate)

    # These would take minutes, so it is only checked that what they name is there.

    def run_make(self, arguments):
        assert re.search(rf"^{arguments[0]}:", (ROOT / "Makefile").read_text(), re.MULTILINE)

    def run_pip(self, arguments):
        for folder, extras in re.findall(r" (\.[\w/]*)(?:\[(.*?)\])?", " ".join(arguments)):
            project = tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"]
            assert not extras or set(extras.split(",")) <= set(project["optional-dependencies"])

    def run_python(self, arguments):
        assert (ROOT / arguments[0]).is_file()


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if EXAMPLE.search(text_of(page))])
def test_the_examples_run(page, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with contextlib.ExitStack() as stack:
        reader = Reader(capsys, monkeypatch, stack)
        for language, example in EXAMPLE.findall(text_of(page)):
            getattr(reader, language)(example)


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", text_of(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)", text_of("README.md"))) == set(PAGES) - {"README.md"}


@pytest.mark.parametrize("game", ["gustavor", "estoril", "pivot", "solstice", "hearts"])
def test_every_block_of_a_tensor_is_documented_in_order(game):
    section = text_of("observations.md").split(f"## {game.capitalize()}\n")[1].split("\n## ")[0]
    documented = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| ([^|]+)\|", section, re.MULTILINE)))
    loaded = parlour.load(game)
    assert documented == list(loaded.features(loaded.start(0).view(0), 0))


def test_pivots_page_counts_its_stand_ins():
    assert f"There are {len(parlour.load('pivot').pack.tables['cards'])} cards" in text_of("pivot.md")
