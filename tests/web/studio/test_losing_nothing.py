import contextlib
import html
import re
import sqlite3

import pytest

from benchmarks.rigging import design
from parlour.packs.look_pictures import OwnArt
from parlour.store import Database
from parlour.store.database import pack_json, unpack_json
from parlour.tables.host import Host
from tests.packs.owners import owners_pivot
from tests.packs.saving import png
from tests.web.studio.designs import KRAKEN, cards_csv, text_of, workbook

pytestmark = pytest.mark.slow


def book(mistakes=False, **lists):
    owners = owners_pivot(mistakes)
    owners.raw.lists = {f"{name}.txt": text for name, text in lists.items()} or owners.raw.lists
    return {"Mine.xlsx": owners.workbook()}


def decks_of(designer, pack):
    return re.findall(r"<h3>(.*?)</h3>", designer.get(pack, params={"table": "decks"}).text)


def fields_of(response):
    """The hidden fields and the ticked boxes."""
    found = re.findall(r'<input type="(?:hidden|checkbox)" name="([^"]+)" value="([^"]*)"', response.text)
    return {name: html.unescape(value) for name, value in found if name != "once"}


def test_an_owner_sees_their_own_two_problems_and_is_rid_of_them_by_uploading_again(ann):
    pack = ann.upload(book(mistakes=True), "pivot")
    assert "2 problems to mend" in ann.get(pack).text
    assert "2 problems to mend" in ann.get("/studio").text
    assert decks_of(ann, pack) == []
    assert "Ready to play" in ann.send(f"{pack}/upload", book()).text
    shelf = ann.get("/studio").text
    assert "Ready to play" in shelf and re.search(r'Changed <time data-seconds="\d{10}', shelf)


def test_a_deck_goes_with_its_column_but_one_that_was_typed_or_came_alone_stays(ann):
    pack = ann.upload(book(First="40 Digger 1", Second="3 Digger 2"), "pivot")
    ann.save(f"{pack}/list", name="Typed", list="40 Digger 3")
    dek = b'<Deck><Cards Quantity="40" Name="Digger 4"/></Deck>'
    ann.send(f"{pack}/upload", {"Loose.csv": b"Qty,Name,Set\n40,Digger 5,A", "Online.dek": dek})
    page = ann.send(f"{pack}/upload", book(First="41 Digger 1"))
    assert "Ready to play" in page.text and "were removed: Second." in page.text
    assert sorted(decks_of(ann, pack)) == ["First", "Loose", "Online", "Typed"]
    ann.send(f"{pack}/upload", {"online.txt": b"42 Digger 4"})
    assert sorted(decks_of(ann, pack)) == ["First", "Loose", "Typed", "online"]


def test_uploading_a_picture_does_not_hide_a_file_that_was_not_read(ann):
    pack = ann.upload({"cards.csv": cards_csv(), "Kraken.png": b"no picture"})
    assert "Kraken.png" in ann.send(f"{pack}/upload", {"Prince Gustavor.png": png()}).text
    assert "Ready to play" in ann.send(f"{pack}/upload", {"Kraken.png": png()}).text


def test_a_rename_carries_into_our_decks_which_are_dropped_not_blamed_when_a_card_goes(ann):
    pack = ann.post("/studio/pivot/stand-in/copy").url.path
    page = design("pivot").pack_format.raw_stand_in.pages["cards"]
    rows = {page.cell(number, "name"): f"{pack}/rows/cards/{number}" for number in page.numbers()}
    assert "to know of" not in ann.save(rows["Riveter"], **{"cell-name": "Welder"}).text
    assert "2 Welder\n" in ann.get(pack, params={"table": "decks"}).text
    deleted = ann.post(rows["Forge Master"] + "/delete", was=ann.was(rows["Forge Master"]))
    assert "Ready to play" in deleted.text and "A stand-in deck no longer fits" in deleted.text
    assert "Ironworks" not in decks_of(ann, pack)


def mend(column, was, typed, title="Kraken"):
    return {
        f"{part}/cards/14/{column}": text
        for part, text in {"was": was, "cell": typed, "title": title}.items()
    }


def test_going_on_without_the_files_saves_the_mends(ann):
    pack = ann.upload({"mine.xlsx": workbook(points="lots"), "Kraken.png": b"no picture"})
    assert "Ready to play" in ann.post(f"{pack}/overlook", **mend("points", "lots", "6")).text
    assert "Kraken,character,Beast,6" in ann.csv(pack)


def test_a_mend_that_another_tab_overtook_comes_back_and_can_be_sent_again(ann):
    pack = ann.upload({"mine.xlsx": workbook(points="lots")})
    ann.save(pack + KRAKEN, **{"cell-points": 8})
    refused = ann.post(f"{pack}/mend", **mend("points", "lots", "6"))
    assert "It is now “8”. Here is what you typed. 6" in text_of(refused)
    ann.post(f"{pack}/mend", **fields_of(refused), **{"cell/cards/14/points": "6"})
    assert "Kraken,character,Beast,6" in ann.csv(pack)


def test_a_mend_is_not_given_to_another_card_that_has_taken_its_row(ann):
    pack = ann.upload({"mine.xlsx": workbook(points="")})
    ann.send(f"{pack}/upload", {"mine.xlsx": workbook(name="Squid", points="")})
    assert "what you typed, to copy. 6" in text_of(ann.post(f"{pack}/mend", **mend("points", "", "6")))
    assert "Squid,character,Beast,," in ann.csv(pack)


@pytest.mark.parametrize("meanwhile", ["changed", "deleted"])
def test_a_refused_row_keeps_its_words_and_its_picture(ann, pack, meanwhile):
    opened, typed = ann.was(pack + KRAKEN), {"cell-name": "Squid", "cell-type": "character", "cell-points": 2}
    ann.post(pack + KRAKEN + ("/delete" if meanwhile == "deleted" else ""), was=opened, **{"cell-points": 7})
    refused = ann.post(pack + KRAKEN, {"picture": ("any.png", png())}, was=opened, **typed)
    assert f"This was {meanwhile} somewhere else" in refused.text and 'value="Squid"' in refused.text
    action = re.search(r'action="([^"]*)" enctype', refused.text)[1]
    saved = ann.post(action, **fields_of(refused), **typed)
    assert "/pictures/" in saved.text and "Squid,character" in ann.csv(pack)


def test_refused_headers_and_a_deleted_list_keep_what_was_typed(ann):
    pack = ann.upload(book(First="40 Digger 1", Second="40 Digger 2"), "pivot")
    refused = ann.post(f"{pack}/headers/cards", was="stale", **{"header-0": "my title"})
    assert (refused.status_code, 'value="my title"' in refused.text) == (422, True)
    ann.save(f"{pack}/list?file=First.txt", delete="")
    refused = ann.post(f"{pack}/list?file=First.txt", name="First", list="44 Digger 9")
    assert "deleted somewhere else" in refused.text and "44 Digger 9" in refused.text


@pytest.mark.parametrize("button", [{}, {"another": ""}])
def test_a_save_that_breaks_the_pack_says_so(ann, pack, button):
    assert "Saved, but" not in ann.save(pack + KRAKEN, **button, **{"cell-points": 3}).text
    broken = ann.save(pack + KRAKEN, **button, **{"cell-type": "prince"})
    assert "Saved, but the pack cannot be played now: it has 1 problem." in broken.text


def test_a_pack_that_was_stored_without_its_look_has_it_at_a_table_and_plays_as_it_did(ann, server):
    sheet = b"name,type,cost,talents,points,traits,text,Artist\nOwl,character,,Art,1,,,Brush\n"
    files = {"cards.csv": sheet, "decks/Owls.txt": b"40 Owl\n", "back.png": png()}
    pack_id = ann.upload(files, "pivot").rpartition("/")[2]
    database = sqlite3.connect(server.database)
    with contextlib.closing(database), database:
        (blob,) = database.execute("select content from belongings where id = ?", [pack_id]).fetchone()
        stored = unpack_json(blob)
        [owl] = stored["pack"]["tables"]["cards"]
        del stored["has_look"], stored["pack"]["pictures"], owl["artist"]
        owl["points"] = 7  # As if that release had read the cell otherwise.
        database.execute("update belongings set content = ? where id = ?", [pack_json(stored), pack_id])
    table = ann.post("/play/pivot", pack=pack_id).url.path
    with contextlib.closing(Database(server.database)) as database:
        pack = Host(database).get(table[3:]).game.pack
    assert pack.tables["cards"] == [owl | {"artist": "Brush"}]
    assert ann.get(OwnArt(pack).back("")).headers["content-type"] == "image/webp"


def test_a_pack_that_was_stored_with_errors_about_our_decks_can_be_played(ann, server):
    pack_id = ann.upload(book(), "pivot").rpartition("/")[2]
    database = sqlite3.connect(server.database)
    with contextlib.closing(database), database:
        (blob,) = database.execute("select content from belongings where id = ?", [pack_id]).fetchone()
        stored = unpack_json(blob) | {"pack": None}
        del stored["manuscript"]["list_sources"]
        database.execute("update belongings set content = ? where id = ?", [pack_json(stored), pack_id])
    assert "Ready to play" in ann.get("/studio").text
    assert ann.post("/play/pivot", pack=pack_id).url.path.startswith("/t/")
