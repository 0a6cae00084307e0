import pytest

import parlour
from tests.clients import ApiTable
from tests.packs.saving import png
from tests.web.studio.designs import GAMES, KRAKEN, cards_csv, text_of, workbook

pytestmark = pytest.mark.slow

CHANGES = [
    "rename",
    "share",
    "delete",
    "upload",
    "mend",
    "overlook",
    "headers/cards",
    "rows/cards/14",
    "list",
]


@pytest.mark.parametrize("game", GAMES)
def test_every_games_workbook_comes_back_as_a_playable_pack_with_every_row_shown(ann, game):
    pack = ann.upload({"mine.xlsx": ann.get(f"/studio/{game}/stand-in/download.xlsx").content}, game)
    for table, rows in parlour.load(game).pack.tables.items():
        page = ann.get(pack, params={"table": table})
        assert "Ready to play" in page.text and "undrawn" not in page.text
        assert page.text.count(' id="row-') == min(len(rows), 120)
        assert ann.get(f"{pack}/rows/{table}/new").status_code == 200
    assert ann.post(f"/play/{game}", pack=pack.rpartition("/")[2]).url.path.startswith("/t/")


def test_a_pack_is_private_until_shared_and_stays_its_owners(ann, bob, pack):
    def looks():
        paths = ["", "/download.zip", "/print"]
        play = bob.post("/play/gustavor", pack=pack.rpartition("/")[2])
        return [bob.get(pack + path).status_code for path in paths] + [play.status_code]

    assert looks() == [404, 404, 404, 422]
    assert "Deep Sea" not in bob.get("/studio").text
    assert {bob.post(f"{pack}/{change}", shared=True).status_code for change in CHANGES} == {404}
    ann.post(f"{pack}/share", shared=True)
    assert looks() == [200] * 4
    assert {bob.post(f"{pack}/{change}", shared=False).status_code for change in CHANGES} == {403}
    copy = bob.post(f"{pack}/copy").url.path
    ann.post(f"{pack}/share", shared=False)
    assert looks() == [404, 404, 404, 422]
    assert "Kraken,character,Beast,9" in bob.csv(copy)
    assert ann.get(copy).status_code == 404


def test_a_table_keeps_the_cards_that_it_started_with(ann, pack):
    ann.save(pack + KRAKEN, **{"cell-count": 900})
    table = ApiTable(ann.client, "gustavor", ["human", "human"], {"pack": pack.rpartition("/")[2]})
    before = table.look(0)
    ann.save(pack + KRAKEN, **{"cell-name": "Minnow"})
    ann.post(f"{pack}/delete")
    assert ann.get(pack).status_code == 404
    assert table.look(0) == before
    assert "Kraken" in str(before["view"])


def test_a_folder_brings_its_name_and_its_pictures_but_not_its_litter(ann):
    files = {
        "Sea/cards.csv": cards_csv(),
        "Sea/art/kraken.png": png(),
        "Sea/.DS_Store": b"\0",
        "Sea/a.bak": b"8",
    }
    page = ann.get(ann.upload(files))
    assert "<h1>Sea</h1>" in page.text and "to know of" not in page.text
    assert page.text.count("/pictures/") == 1
    painted = ann.get(ann.upload(files | {"Sea/art/Siren.psd": b"8BPS"}))
    assert "Siren.psd" in painted.text and "cannot be used as a picture" in painted.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "Choose a workbook"),
        ({"notes.csv": b"a,b\n1,2\n"}, "notes.csv: no table was found"),
        ({"mine.xlsx": workbook(points=1)[:900]}, "mine.xlsx: this file is damaged"),
    ],
)
def test_files_that_hold_no_pack_are_refused_and_change_nothing(ann, pack, files, message):
    for address in ("/studio/gustavor", f"{pack}/upload"):
        refused = ann.send(address, files)
        assert (refused.status_code, message in text_of(refused)) == (422, True)
    assert ann.get("/studio").text.count('class="ticket"') == 1
    assert "Kraken,character,Beast,9" in ann.csv(pack)


def test_uploading_again_replaces_only_what_it_brings(ann, pack):
    ann.send(f"{pack}/upload", {"Kraken.png": png()})
    assert "Kraken,character,Beast,9" in ann.csv(pack)
    assert "/pictures/" in ann.send(f"{pack}/upload", {"again.xlsx": workbook(points=7)}).text
    assert "Kraken,character,Beast,7" in ann.csv(pack)


def test_a_designers_words_stay_text_in_pages_and_headers(ann):
    words = '<i>"x</i>'
    pack = ann.upload({"mine.xlsx": workbook(name=words, kind=words)})
    ann.post(f"{pack}/rename", name=f"{words}\r\nÉ/..")
    for path in ("/studio", pack, pack + KRAKEN, f"{pack}/print", f"{pack}?q={words}"):
        assert "&lt;i&gt;&#34;x" in (page := ann.get(path).text) and '<i>"x' not in page
    disposition = ann.get(f"{pack}/download.xlsx").headers["content-disposition"]
    assert disposition == "attachment; filename*=UTF-8''-i--x--i-%20%C3%89-...xlsx"
