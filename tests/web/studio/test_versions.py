import re

import pytest

from tests.clients import eventually
from tests.picture_packs import pack_zip, webp
from tests.web.studio.designs import GAMES, KRAKEN, text_of, workbook

pytestmark = pytest.mark.slow


def marks(response):
    return set(re.findall(r'class="version-mark">(v\d+)', response.raise_for_status().text))


def printed(response):
    """The names on the fronts of Gustavor's sheets."""
    return re.findall(r'<span class="name[^>]*>([^<]*)', response.raise_for_status().text)


def test_an_upload_is_the_next_version_and_any_two_are_compared_card_by_card(ann, pack):
    ann.send(f"{pack}/upload", {"again.xlsx": workbook(points=7)})
    ann.send(f"{pack}/upload", {"the same.xlsx": workbook(points=7)})
    ann.save(pack + KRAKEN, **{"cell-name": "Leviathan"})
    ann.post(f"{pack}/versions/2/note", note="<b>Too strong</b>")
    page = ann.get(f"{pack}/versions")
    assert "1 change from version 2 to 3" in text_of(page)
    assert "Uploaded again.xlsx" in page.text and "Renamed Kraken to Leviathan" in page.text
    assert "&lt;b&gt;Too strong" in page.text and "<b>Too strong" not in page.text
    assert "<del>9</del><ins>7</ins>" in ann.get(f"{pack}/versions?old=1&new=3").text
    assert "<del>7</del><ins>9</ins>" in ann.get(f"{pack}/versions?old=2&new=1").text
    assert ann.get(f"{pack}/versions?old=4").status_code == 404
    assert ann.post(f"{pack}/versions/3/note", note="x" * 301).status_code == 422


def test_going_back_is_a_new_version_with_the_old_cells_and_pictures(ann):
    pack = ann.upload({"a.zip": pack_zip("gustavor", [webp(1)])})
    first = ann.get(f"{pack}/download.zip").content
    ann.send(f"{pack}/upload", {"b.zip": pack_zip("gustavor", [webp(2)])})
    ann.save(pack + KRAKEN, **{"cell-points": 9})
    for _ in range(2):
        page = ann.post(f"{pack}/versions/1/restore")
    assert marks(page) == {"v4"} and "Went back to version 1" in page.text
    assert webp(1) in first and webp(1) in ann.get(f"{pack}/download.zip").content
    assert "No changes from version 1 to 4" in text_of(ann.get(f"{pack}/versions?old=1"))
    assert "Kraken,character,Beast,9" in ann.csv(f"{pack}~3")
    assert ann.save(pack + KRAKEN).status_code == 200 and marks(ann.get(pack)) == {"v4"}
    assert ann.post(f"{pack}~3{KRAKEN}").status_code == 403
    assert [ann.post(f"{pack}/versions/{number}/delete").status_code for number in (3, 3, 4)] == [
        200,
        200,
        422,
    ]
    assert ann.get(f"{pack}~3").status_code == 404


@pytest.mark.parametrize("use", ["print", "play", "note"])
def test_a_version_that_has_been_used_never_changes(ann, pack, use):
    for points in (1, 2):
        ann.save(pack + KRAKEN, **{"cell-points": points})
    assert marks(ann.get(pack)) == {"v2"}
    {
        "print": lambda: ann.get(f"{pack}/print"),
        "play": lambda: ann.post("/play/gustavor", pack=pack.rpartition("/")[2]),
        "note": lambda: ann.post(f"{pack}/versions/2/note", note="Weaker"),
    }[use]().raise_for_status()
    assert marks(ann.save(pack + KRAKEN, **{"cell-points": 3})) == {"v3"}
    assert "Kraken,character,Beast,2" in ann.csv(f"{pack}~2")


def test_the_balance_of_two_versions_is_compared_on_their_own_cards(ann, pack):
    ann.save(pack + KRAKEN, **{"cell-points": 40, "cell-count": 60})
    ann.send(f"{pack}/upload", {"again.xlsx": workbook(points=9)})
    form = re.search(
        r'action="([^"]*/compare)">\s*<input[^>]*"other" value="([^"]*)',
        ann.get(f"{pack}/versions?new=2").text,
    )
    report = ann.post(form[1], other=form[2], games=60, players=2).raise_for_status().url.path
    eventually(lambda: not ann.get(f"{report}/progress").json()["live"])
    text = text_of(ann.get(report))
    assert "version 1" in text and "version 2" in text and "No difference" not in text
    assert "comparing version 1 with version 2" in text_of(ann.get(pack))


def test_only_what_changed_is_printed(ann, pack):
    assert "nothing to print" in ann.get(f"{pack}/print?since=1").text
    ann.save(pack + KRAKEN, **{"cell-points": 4, "cell-count": 2})
    sheets = ann.get(f"{pack}/print?since=1")
    assert (printed(sheets), marks(sheets)) == (["Kraken"] * 2, {"v2"})
    ann.save(pack + KRAKEN, **{"cell-count": 5})
    assert printed(ann.get(f"{pack}/print?since=2")) == ["Kraken"] * 3


@pytest.mark.parametrize("game", GAMES)
def test_every_piece_carries_its_version_in_the_gallery_and_in_print(ann, game):
    pack = ann.post(f"/studio/{game}/stand-in/copy").url.path
    gallery, sheets = ann.get(pack).text, ann.get(f"{pack}/print?single=true").text
    assert gallery.count('"version-mark">v1<') == gallery.count(' id="row-') > 0
    assert sheets.count('"version-mark">v1<') == sheets.count('class="cut-out ')
    assert not marks(ann.get(f"/studio/{game}/stand-in"))


def test_playtesters_get_the_last_version_that_works_while_the_newest_is_broken(ann, bob, pack):
    ann.post(f"{pack}/share", shared=True)
    ann.save(pack + KRAKEN, **{"cell-points": "many"})
    offered = re.search(r'name="pack" value="([^"]*)"', bob.get(pack).text)[1]
    assert marks(bob.post("/play/gustavor", pack=offered)) == {"v1"}
    ann.save(pack + KRAKEN, **{"cell-points": 3})
    assert bob.post("/play/gustavor", pack=offered).status_code == 422
