import itertools
import json
import os
import random
import subprocess
import sys

import pytest

import parlour
from parlour.core.record import Record
from tests.cli.commands import run


@pytest.fixture
def typing(monkeypatch):
    """Types the given answers, then closes the terminal."""

    def type_in(answers):
        answers = iter(answers)

        def answer(_):
            for text in answers:
                return text
            raise EOFError

        monkeypatch.setattr("builtins.input", answer)

    return type_in


@pytest.fixture
def saved(capsys, typing, tmp_path):
    """A record of a game that was left after two answers."""
    typing(["1", "keep", "quit"])
    path = tmp_path / "game.json"
    assert run(capsys, "play", "gustavor", "--seed", 3, "--record", path).status == 0
    return path


@pytest.mark.slow
@pytest.mark.parametrize("game", parlour.games())
def test_a_whole_game_is_played_by_numbers_and_replayed_to_the_same_end(
    capsys, typing, tmp_path, game, monkeypatch
):
    chance, path = random.Random(0), tmp_path / "game.json"
    typing(str(chance.choice([1, 1, 2, 3])) for _ in range(5000))
    writes = []
    with monkeypatch.context() as patched:
        patched.setattr(Record, "write", lambda record, _: writes.append(record))
        played = run(capsys, "play", game, "--seed", 1, "--record", path)
    writes[-1].write(path)
    assert played.status == 0
    verdict = played.out.splitlines()[-1]
    assert verdict.startswith("Won by Player")
    assert run(capsys, "replay", path).out.splitlines()[-1] == verdict


def test_a_refused_answer_names_its_rule_and_is_asked_again(capsys, typing):
    typing(["swap 1 2", "9", "REPLACE  2"])
    out = run(capsys, "play", "gustavor", "--seed", 3).out
    assert "only straight after a replacement. (G7)" in out
    assert "must replace one in your own Line-Up. (G6)" in out
    assert "Swap your cards into any order" in out


def test_a_stopped_game_plays_on_from_its_record(capsys, typing, saved):
    before = Record.read(saved)
    typing(["1", "keep"])
    assert run(capsys, "play", "gustavor", "--resume", saved).status == 0
    moves = [move.action for move in Record.read(saved).moves]
    assert moves[: len(before.moves) + 2] == [*(move.action for move in before.moves), "replace 1", "keep"]


def test_playing_on_takes_a_resignation_back(capsys, typing, saved):
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"resigned": [0]}))
    assert "Player 1 (you) resigned." in run(capsys, "replay", saved).out
    typing([])
    run(capsys, "play", "gustavor", "--resume", saved)
    assert Record.read(saved).resigned == []


def test_a_new_game_never_replaces_a_record(capsys, saved):
    before = saved.read_bytes()
    refused = run(capsys, "play", "gustavor", "--record", saved)
    assert (refused.status, saved.read_bytes()) == (1, before)
    assert "--resume" in refused.err


def test_a_deck_list_is_played_in_the_first_seat(capsys, typing, tmp_path):
    cards = next(iter(parlour.load("pivot").pack.decks.values()))
    deck, path = tmp_path / "Mine.txt", tmp_path / "game.json"
    deck.write_text("\n".join(f"{count} {name}" for name, count in cards.items()), encoding="utf-8")
    typing([])
    run(capsys, "play", "pivot", "--deck", deck, "--record", path)
    assert Record.read(path).game.options["decks"][0] == {"name": "Mine", "cards": cards}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["gustavr"], 1, 'Did you mean "gustavor"?'),
        (["gustavor", "--seat", 3], 1, "no seat 3 at a table of 2"),
        (["gustavor", "--players", 0], 1, "seats 2 to 4 players, not 0"),
        (["gustavor", "--players", 4, "--bots", "easy,hard"], 1, "2 bots were named for 3 opponents"),
        (["gustavor", "--bots", "hrad"], 1, 'Did you mean "hard"?'),
        (["gustavor", "--set", "draw_again=maybe"], 1, "Choose from: false, true"),
        (["gustavor", "--set", "draw_again"], 2, "OPTION=VALUE"),
        (["gustavor", "--record", "no/such/folder.json"], 1, "there is no folder"),
        (["gustavor", "--resume", "missing.json"], 1, "missing.json: cannot be read"),
        (["gustavor", "--resume", "game.json", "--players", 3], 2, "its own players"),
    ],
)
def test_what_cannot_be_played_is_refused_in_words(capsys, arguments, status, message):
    refused = run(capsys, "play", *arguments)
    assert refused.status == status
    assert message in refused.err


def test_a_replay_for_one_seat_tells_none_of_anothers_secrets(capsys, tmp_path):
    record, path = Record.begin(parlour.load("hearts"), 1, list("ABCD")), tmp_path / "game.json"
    record.write(path)
    hands = [record.state.view(seat)["hand"] for seat in range(4)]
    everything, own = (run(capsys, "replay", path, *seat).out for seat in ([], ["--seat", 1]))
    assert all(card in everything for card in itertools.chain(*hands))
    assert [card for card in itertools.chain(*hands) if card in own] == hands[0]


def test_a_name_in_a_record_cannot_steer_the_terminal(capsys, saved):
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"names": ["\x1b[2JAda", "Bo"]}))
    out = run(capsys, "replay", saved).out
    assert "Ada" in out and "\x1b" not in out


def test_a_terminal_without_unicode_gets_plainer_characters():
    program = (
        "from parlour.cli import main\n"
        "try: main(['play', 'gustavor', '--seed', '3'])\n"
        "finally: print('\\u22123 \\u30ac')"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program],
        input=b"\xff\n1\nkeep\nquit\n",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=False,
    )
    assert (ran.returncode, ran.stdout.splitlines()[-1]) == (0, b"-3 ?")
