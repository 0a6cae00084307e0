"""Every word of a piece can be read, on paper and on the screen."""

import pytest

import parlour
from parlour.studio import piece_renderer
from tests.cli.commands import run
from tests.web.studio.proofs import proofs, share_of
from tests.web.studio.wordy_packs import ARABIC, HEBREW, NAMES, PACKS, write_pack

pytestmark = pytest.mark.browser

GREEN = (0, 255, 0)
SKIN = (246, 231, 191)
PRINTED_COLUMNS = {
    "cards": ("name", "kind", "traits", "text"),
    "characters": ("name", "flag"),
    "captains": ("name", "galleon"),
}


def printed(capsys, folder, game_id):
    """The game with its wordy pack, and each row with its piece. Those of the first long name have a picture."""
    pack = write_pack(folder / "pack", PACKS[game_id](), [(NAMES[0], GREEN)])
    path = folder / "sheets.pdf"
    assert not run(capsys, "pack", "print", game_id, path, "--pack", pack, "--single", "--no-backs").status
    game = parlour.load(game_id, pack=pack)
    rows = [row for table in game.pack_format.tables if table.size for row in game.pack.tables[table.name]]
    return list(zip(rows, proofs(game, path), strict=True))


def cells_of(row, table):
    cells = [row.get(column) or "" for column in PRINTED_COLUMNS.get(table, ("name",))]
    return [cell if isinstance(cell, str) else " ".join(cell) for cell in cells]


def check(pieces):
    lost = {row["name"]: words for row, proof in pieces if (words := proof.lost(*cells_of(row, proof.table)))}
    assert lost == {}
    by_name = {
        name: [proof for row, proof in pieces if row["name"] == name] for name in (HEBREW, ARABIC, NAMES[0])
    }
    assert all(by_name.values())
    for proof in by_name[HEBREW]:
        assert proof.across("!") < proof.across("ה") < proof.across("מ")
    for proof in by_name[ARABIC]:
        arabic = [letter for letter in proof.letters if "\u0600" <= letter.text <= "\u06ff"]
        bracket = next(letter for letter in proof.letters if letter.text in "()")
        on_its_line = [letter for letter in arabic if bracket.box[1] < letter.centre[1] < bracket.box[3]]
        assert all(bracket.centre[0] < letter.centre[0] for letter in on_its_line)
    for proof in by_name[NAMES[0]]:
        assert share_of(proof.picture, GREEN) > 0.05, proof.table


@pytest.mark.parametrize("game_id", PACKS)
def test_a_pdf_shows_every_word_and_picture_of_every_piece(capsys, tmp_path, game_id):
    pieces = printed(capsys, tmp_path, game_id)
    check(pieces)
    for row, proof in pieces:
        if proof.table == "captains" and row["name"] != NAMES[0]:
            upper_half = proof.picture.crop((0, 0, proof.picture.width, proof.picture.height * 0.35))
            assert share_of(upper_half, SKIN) > 0.01, f"{row['name']} has no portrait"


def test_plain_cards_show_every_word_too(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(piece_renderer, "has_file", lambda game, name: False)
    pieces = printed(capsys, tmp_path, "pivot")
    check(pieces)
    assert "plain-piece" in pieces[1][1].markup and not pieces[1][1].lost("12Metal 10Science")
