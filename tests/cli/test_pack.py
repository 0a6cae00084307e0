import json

from tests.cli.commands import run


def test_an_exported_workbook_checks_as_the_stand_in(capsys, tmp_path):
    assert "stand-ins" in run(capsys, "pack", "export", "gustavor", tmp_path / "mine.xlsx").out
    checked = run(capsys, "pack", "check", "gustavor", tmp_path / "mine.xlsx", "--json")
    document = json.loads(checked.out)
    assert (checked.status, checked.err, document["stand_ins"]) == (0, "", ["cards"])
    assert document["tables"]["cards"][0]["points"] == 4


def test_a_refused_pack_exits_with_1_and_every_problem(capsys, tmp_path):
    run(capsys, "pack", "export", "gustavor", tmp_path)
    cards = tmp_path / "cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"prince,", b"prinse,").replace(b"1 & 2", b"2-Jan"))
    checked = run(capsys, "pack", "check", "gustavor", tmp_path, "--json")
    assert (checked.status, checked.out) == (1, "")
    assert 'cards.csv, row 2, column type: "prinse" is not known here. Did you mean "prince"?' in checked.err
    assert "column positions" in checked.err


def test_export_needs_force_to_replace_a_file(capsys, tmp_path):
    command = ("pack", "export", "gustavor", tmp_path / "mine.zip")
    assert [
        run(capsys, *command).status,
        run(capsys, *command).status,
        run(capsys, *command, "--force").status,
    ] == [0, 1, 0]
