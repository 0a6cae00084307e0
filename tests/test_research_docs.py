"""The pages for researchers and plug-in authors say what the code does."""

import re
import sys
from pathlib import Path

import pytest

import parlour

DOCS = Path(__file__).parents[1] / "docs"


@pytest.fixture
def run_examples(tmp_path, monkeypatch):
    """Runs a page's Python. An example that opens with a file's name is saved for the others to import."""
    monkeypatch.syspath_prepend(tmp_path)
    saved = []

    def run(page):
        examples = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
        for code in examples:
            if named := re.match(r"# (\w+)\.py\n", code):
                (tmp_path / f"{named[1]}.py").write_text(code, encoding="utf-8")
                saved.append(named[1])
            else:
                exec(code, {})
        return len(examples)

    yield run
    for module in saved:
        sys.modules.pop(module, None)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["add-a-game.md", "research.md"])
def test_the_examples_run(run_examples, page):
    assert run_examples(page) > 1


@pytest.mark.slow
def test_the_example_of_a_bot_plays(run_examples):
    run_examples("bots.md")
    state = parlour.load("hearts").start(1)
    assert parlour.bot("my_bots:Sampler", seed=1).choose(state) in state.legal_actions()


@pytest.mark.parametrize("game", ["gustavor", "estoril", "pivot", "solstice", "hearts"])
def test_every_block_of_a_tensor_is_documented_in_order(game):
    page = (DOCS / "observations.md").read_text(encoding="utf-8")
    section = page.split(f"## {game.capitalize()}\n")[1].split("\n## ")[0]
    documented = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| ([^|]+)\|", section, re.MULTILINE)))
    loaded = parlour.load(game)
    assert documented == list(loaded.features(loaded.start(0).view(0), 0))
