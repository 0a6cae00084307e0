"""When the engine is compiled again, and what the checks of the client catch."""

import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
STATIC = "src/parlour/web/static"
USES_AN_EXEMPT_SCRIPT = """import { say } from "/static/table/api.js";

/** @param {string} text */
export const greet = (text) => say(text);
"""
SERVICE_WORKER = (
    'addEventListener("push", (event) => event.waitUntil(registration.showNotification("Go")));\n'
)


@pytest.fixture
def digest(monkeypatch):
    monkeypatch.delenv("PARLOUR_COMPILE", raising=False)
    return runpy.run_path(str(ROOT / "scripts/engine.py"))["digest"]


@pytest.fixture
def package(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(
        ROOT / "src/parlour", tmp_path / "parlour", ignore=ignore, copy_function=shutil.copy
    )


def append(file, text):
    with file.open("a", encoding="utf-8") as opened:
        opened.write(text)


def test_a_copy_whose_uncompiled_files_have_changed_keeps_its_engine(digest, package):
    for name in ["web/static/base.css", "core/game.py", "core/advisor.py", "games/pivot/__init__.py"]:
        append(package / name, "\n\n")
    assert digest(package) == digest(ROOT / "src/parlour")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("core/pile.py", "\n"),
        ("games/pivot/features.py", "\n"),
        ("games/solstice/engine/abilities/new.py", ""),
        ("core/advisor.py", "NEVER: Final = -2e9\n"),
    ],
)
def test_a_change_to_what_is_compiled_or_inlined_needs_a_new_engine(digest, package, name, text):
    append(package / name, text)
    assert digest(package) != digest(ROOT / "src/parlour")


@pytest.fixture
def lint_client(tmp_path):
    """Runs `make lint-client` on a copy of the shared client, with more files."""
    subprocess.run(["make", "--silent", "node_modules/.installed"], cwd=ROOT, check=True)
    for file in [ROOT / "Makefile", ROOT / ".gitignore", *ROOT.glob("*.json")]:
        shutil.copy2(file, tmp_path)
    shutil.copytree(ROOT / STATIC, tmp_path / STATIC)
    for name in ["node_modules", "scripts"]:
        (tmp_path / name).symlink_to(ROOT / name)

    def run(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        command = ["make", "--silent", "lint-client"]
        return subprocess.run(
            command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    return run


@pytest.mark.slow
def test_good_scripts_pass_even_if_they_import_an_exempt_one(lint_client):
    ran = lint_client({"new.js": USES_AN_EXEMPT_SCRIPT, "new-worker.js": SERVICE_WORKER})
    assert ran.returncode == 0, ran.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("new.css", "a {\n  colr: red;\n}\n", "noUnknownProperty"),
        ("new.js", "debugger;\n", "noDebugger"),
        ("new.js", "export const a  = 1\n", "formatting"),
        ("new.js", "export const same = (a) => a;\n", "implicitly has an 'any' type"),
        ("new.js", USES_AN_EXEMPT_SCRIPT.replace("say", "shout"), "no exported member 'shout'"),
        ("new-worker.js", 'document.title = "Go";\n', "Cannot find name 'document'"),
    ],
)
def test_a_new_file_is_checked_without_being_listed(lint_client, name, text, complaint):
    ran = lint_client({name: text})
    assert ran.returncode != 0
    assert complaint in ran.stdout
