import json

import pytest

import parlour
from parlour.core import BadInput, IllegalAction
from parlour.core.record import Record

SEED = 2**128 + 9


@pytest.fixture
def record():
    begun = Record.begin(parlour.load("gustavor", players=3, draw_again=True), SEED, ["Ada", "Bo", "Çy"])
    for _ in range(12):
        begun.play(begun.state.legal_actions()[0])
    return begun


def test_a_record_reads_back_whole_and_plays_on_to_the_same_end(record, tmp_path):
    record.write(tmp_path / "game.json")
    read = Record.read(tmp_path / "game.json")
    assert read.to_json() == record.to_json()
    assert read.to_json()["seed"] == str(SEED)
    ends = [each.state for each in (record, read)]
    for state in ends:
        state.playout(seed=1)
    assert ends[0].is_over() and ends[0].snapshot() == ends[1].snapshot()


def test_its_moves_and_seed_give_the_same_game_again(record):
    state = record.game.start(SEED)
    for move in record.moves:
        assert state.to_act() == move.seat
        state.apply(state.parse(move.action))
    assert state.snapshot() == record.state.snapshot()


def test_an_illegal_move_is_not_recorded(record):
    before = record.to_json()
    with pytest.raises(IllegalAction):
        record.play(min(set(range(record.game.action_count)) - set(record.state.legal_actions())))
    assert record.to_json() == before


def test_when_resigning_ends_a_game_the_others_win(record):
    assert record.winners() == []
    record.resigned = [1]
    assert record.winners() == [0, 2]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "from a newer Parlour"),
        ({"game": "chess"}, 'no game "chess"'),
        ({"names": ["Ada"]}, "seats 2 to 4 players"),
        ({"names": ["Ada", "Bo"]}, "it is for 3 players"),
        ({"opening": []}, "damaged"),
        ({"moves": [{"seat": 0}]}, "it has no 'action'"),
        ({"resigned": [7]}, "a seat that the game did not have"),
        ({"seed": "soon"}, "damaged"),
        ({"options": {"draw_agian": True}}, 'Did you mean "draw_again"'),
    ],
)
def test_a_damaged_record_is_refused_with_its_name_and_the_cause(record, tmp_path, change, message):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record.to_json() | change))
    with pytest.raises(BadInput, match=rf"game\.json: .*{message}"):
        Record.read(path)


@pytest.mark.parametrize("content", [b"", b"[]", b"7", b"\xff\xfe\x00", b'{"format": 1', b"[" * 100_000])
def test_a_file_that_is_no_record_is_refused(tmp_path, content):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(BadInput, match="not a Parlour record"):
        Record.read(tmp_path / "game.json")


def test_a_failed_save_leaves_the_last_one_whole(record, tmp_path):
    path = tmp_path / "game.json"
    record.write(path)
    saved = path.read_bytes()
    (tmp_path / "game.json.part").mkdir()
    record.play(record.state.legal_actions()[0])
    with pytest.raises(BadInput, match="cannot be written"):
        record.write(path)
    assert path.read_bytes() == saved
