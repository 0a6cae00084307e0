import json
import os
import signal
import subprocess
import sys

import pytest

from tests.cli.commands import run
from tests.patience import PATIENCE_SECONDS

QUICK = ("gustavor", "--games", 20, "--jobs", 1)
# Says when it has played some games, so that the test interrupts a run that is under way.
HERALD = """
import sys, parlour

class Herald(parlour.Bot):
    decisions = 0

    def decide(self, situation):
        Herald.decisions += 1
        if Herald.decisions == 20_000:
            print("under way", file=sys.stderr, flush=True)
        return self.chance.pick(situation.legal_actions)
"""


def test_simulate_prints_one_json_document_and_writes_the_report(capsys, tmp_path):
    ran = run(
        capsys,
        "simulate",
        *QUICK,
        "--bots",
        "medium,random,easy",
        "--json",
        "--report",
        tmp_path / "r.html",
        "--csv",
        tmp_path / "r.csv",
    )
    document = json.loads(ran.out)
    assert (ran.status, document["games"], document["trials"], len(document["seats"])) == (0, 20, 20, 3)
    assert sum(bot["wins"] for bot in document["bots"].values()) == 20
    assert "<h2>Findings</h2>" in (tmp_path / "r.html").read_text()
    assert "seats,Seat 3," in (tmp_path / "r.csv").read_text()


def test_simulate_labels_the_stand_ins(capsys):
    assert "stand-ins" in run(capsys, "simulate", *QUICK).out


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["simulate", *QUICK, "--report", "no/such/folder.html"], 1, "there is no folder"),
        (["simulate", *QUICK, "--deck", "owls.txt"], 1, "bring no decks"),
        (["simulate", *QUICK, "--players", 0], 1, "seats 2 to 4"),
        (["simulate", *QUICK, "--cluster", "anywhere"], 2, "its own number of workers"),
        (["compare", *QUICK], 2, "name two packs"),
        (
            ["tune", *QUICK, "--vary", "draw_again", "--goal", "sides", "--out", "unwritten"],
            1,
            "these games have none",
        ),
    ],
)
def test_what_cannot_be_done_is_refused_in_words(capsys, arguments, status, message):
    ran = run(capsys, *arguments)
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err


def test_compare_takes_options_for_one_side(capsys):
    command = ("compare", *QUICK, "--games", 60, "--set-b", "draw_again=true")
    length = json.loads(run(capsys, *command, "--json").out)["figures"][0]
    assert length["interval"][0] < length["difference"] < length["interval"][1] < 0
    assert "B: stand-in draw_again=true" in run(capsys, *command, "--games", 2).out


@pytest.mark.slow
def test_tune_writes_the_changed_pack_and_lists_the_changes(capsys, tmp_path):
    aim = ("--vary", "cards/Treasure/count=1|3", "--goal", "turns=1..8", "--tries", 4, "--confirm", 40)
    ran = run(capsys, "tune", *QUICK, *aim, "--out", tmp_path / "tuned.xlsx")
    assert "cards/Treasure/count: 7 -> 1" in ran.out
    assert "On 40 fresh games" in ran.out
    checked = json.loads(run(capsys, "pack", "check", "gustavor", tmp_path / "tuned.xlsx", "--json").out)
    assert checked["tables"]["cards"][-1]["count"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_has_finished(jobs, tmp_path):
    (tmp_path / "herald.py").write_text(HERALD)
    command = [
        "simulate",
        "gustavor",
        "--games",
        "200000",
        "--bots",
        "herald:Herald",
        "--json",
        "--jobs",
        jobs,
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "parlour", *command],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert "under way\n" in process.stderr
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE_SECONDS)
    document = json.loads(out)
    assert (process.returncode, document["interrupted"]) == (130, True)
    assert 0 < document["games"] < 200_000
    assert "Traceback" not in err
