import csv
import html
import re

import pytest

import parlour
from parlour.packs.files import open_files
from parlour.packs.pictures import read_picture
from tests.packs.saving import BY_TYPE, png
from tests.web.studio.designs import GAMES, KRAKEN, cards_csv, text_of, workbook

pytestmark = pytest.mark.slow


def test_a_pack_with_errors_is_kept_and_drawn_but_cannot_be_played(ann):
    pack = ann.upload(
        {"cards.csv": cards_csv().replace(b",prince,", b",prinse,").replace(b"1 & 2", b"2-Jan")}
    )
    page = ann.get(pack)
    assert "cards.csv, row 2, column type · Prince Gustavor" in text_of(page)
    assert "cards.csv, row 15, column positions" in text_of(page)
    assert 'value="prince">' in page.text
    assert (page.text.count("Needs mending"), page.text.count('class="piece-frame gustavor"')) == (2, 20)
    assert "has errors" in ann.post("/play/gustavor", pack=pack.rpartition("/")[2]).text
    assert ann.get(f"{pack}/print").status_code == 422
    assert "2-Jan" in ann.csv(pack)


def test_mending_leaves_alone_a_cell_that_has_changed_since_it_was_shown(ann):
    pack = ann.upload({"mine.xlsx": workbook(points="lots", count="few")})
    ann.save(pack + KRAKEN, **{"cell-points": 8})
    fixes = {"points": ("lots", 1), "count": ("few", 2)}
    fields = {
        f"{part}/cards/14/{name}": fixes[name][part == "cell"] for name in fixes for part in ("was", "cell")
    }
    assert "Ready to play" in ann.post(f"{pack}/mend", **fields).text
    assert "Kraken,character,Beast,8,,2" in ann.csv(pack)


def test_a_misspelt_header_is_renamed_and_a_missing_one_added(ann):
    rows = [line.rpartition(b",")[0] for line in cards_csv().replace(b"points", b"pionts").splitlines()]
    pack = ann.upload({"cards.csv": b"\n".join(rows)})
    assert f'href="{pack}/headers/cards"' in ann.get(pack).text
    assert "Ready to play" in ann.save(f"{pack}/headers/cards", **{"header-3": "points"}).text
    assert ann.csv(pack).startswith(
        "name,type,kind,points,positions,count\r\nPrince Gustavor,prince,,4,,\r\n"
    )


def test_cells_beyond_the_headers_are_shown_before_they_are_dropped(ann):
    pack = ann.upload({"cards.csv": cards_csv().replace(b"Beast,5,,1", b"Beast,5,,1,stray")})
    assert "saving drops them: stray" in ann.get(pack + KRAKEN).text
    assert "Ready to play" in ann.save(pack + KRAKEN).text


def test_a_file_that_could_not_be_read_can_be_done_without(ann):
    pack = ann.upload({"cards.csv": cards_csv(), "Kraken.png": b"no picture"})
    assert "This picture cannot be read" in ann.get(pack).text
    assert "Ready to play" in ann.post(f"{pack}/overlook").text


def test_a_preview_draws_the_edit_names_its_errors_and_saves_nothing(ann, pack):
    def preview(**cells):
        return ann.post(
            f"{pack}{KRAKEN}/preview", **{f"cell-{name}": text for name, text in cells.items()}
        ).json()

    assert ">Squid<" in preview(name="Squid")["piece"]
    wrong = preview(points="x")
    assert (wrong["piece"], list(wrong["notes"])) == (None, ["cell-points"])
    second_prince = preview(type="prince")
    assert "2 Princes" in second_prince["notes"][""][0]["text"]
    assert ">Kraken<" in second_prince["piece"]
    assert "Kraken,character,Beast,9" in ann.csv(pack)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_piece_is_drawn_while_another_row_is_wrong(ann, game):
    for table in parlour.load(game).pack_format.tables:
        if table.size:
            pack = ann.post(f"/studio/{game}/stand-in/copy").url.path
            ann.save(f"{pack}/rows/{table.name}/2", **{f"cell-{table.title_column}": ""})
            assert ann.post(f"{pack}/rows/{table.name}/3/preview").json()["piece"], table.name


def test_rows_are_added_and_deleted_and_a_designers_own_column_is_kept(ann):
    pack = ann.upload(
        {"cards.csv": cards_csv().replace(b"count", b"count,Notes").replace(b"5,,1", b"5,,1,big")}
    )
    assert ">big</textarea>" in ann.get(pack + KRAKEN).text
    eel = {
        "cell-name": "Eel",
        "cell-type": "character",
        "cell-kind": "Beast",
        "cell-points": 2,
        "own-6": "=new",
    }
    assert ann.save(f"{pack}/rows/cards/new", **eel).url.fragment == "row-24"
    ann.post(f"{pack}/rows/cards/3/delete", was=ann.was(f"{pack}/rows/cards/3"))
    written = ann.csv(pack)
    assert "Eel,character,Beast,2,,,'=new" in written and "5,,1,big" in written and "Cabin Boy" not in written
    assert ann.get(f"{pack}/rows/cards/3").status_code == 404


def test_a_save_that_would_replace_an_unseen_change_asks_first_and_keeps_what_was_typed(ann, pack):
    opened = ann.was(pack + KRAKEN)
    ann.save(pack + KRAKEN, **{"cell-points": 7})
    refused = ann.post(pack + KRAKEN, was=opened, **{"cell-name": "Squid"})
    assert (refused.status_code, 'value="Squid"' in refused.text) == (422, True)
    assert "Kraken,character,Beast,7" in ann.csv(pack)
    ann.post(
        pack + KRAKEN, was=re.search(r'name="was" value="(\w+)"', refused.text)[1], **{"cell-name": "Squid"}
    )
    assert "Squid," in ann.csv(pack)


def test_a_picture_follows_its_card_through_a_change_of_name(ann, pack):
    assert ann.save(pack + KRAKEN, {"picture": ("any.png", b"no picture")}).status_code == 422
    ann.save(pack + KRAKEN, {"picture": ("any.png", png())})
    renamed = ann.save(pack + KRAKEN, **{"cell-name": "Squid"}).text
    assert "/pictures/" in renamed and "to know of" not in renamed
    assert "/pictures/" not in ann.save(pack + KRAKEN, **{"no-picture": "on"}).text


def test_a_deck_list_is_checked_as_it_is_typed_and_mended_from_the_packs_page(ann):
    pack = ann.post("/studio/pivot/stand-in/copy").url.path
    card = parlour.load("pivot").pack.tables["cards"][0]["name"]
    notes = ann.post(f"{pack}/list/preview", name="Mine", list=f"# Mine\n40 {card}x").json()["notes"]["list"]
    assert notes[0]["text"].startswith("line 2:") and f'Did you mean "{card}"' in notes[0]["text"]
    page = ann.save(f"{pack}/list", name="Mine & yours", list=f"39 {card}")
    link = html.unescape(re.search(r'href="([^"]*)">Edit<', page.text)[1])
    assert "Ready to play" in ann.save(link, name="Mine", list=f"40 {card}").text
    decks = text_of(ann.get("/new/pivot", params={"pack": pack.rpartition("/")[2]}))
    assert all(name in decks for name in ("Mine", *parlour.load("pivot").pack.decks))


def test_a_pack_with_a_sheet_for_each_type_is_mended_edited_and_downloaded_as_such(ann):
    conflicts = "Copies,Name,Positions\nlots,Scuffle,1 & 2\n"
    pack = ann.upload(BY_TYPE | {"Conflicts.csv": conflicts, "Treasure.csv": "name,cuont\nGold,7\n"})
    page = ann.get(pack)
    assert "Conflicts.csv, row 2, column Copies · Scuffle" in text_of(page)
    assert f'href="{pack}/headers/cards"' in page.text
    [place] = re.findall(r'name="cell/(cards/\d+)/count"', page.text)
    ann.post(f"{pack}/mend", **{f"was/{place}/count": "lots", f"cell/{place}/count": "3"})
    [misspelt] = re.findall(r'name="(header-\d+)" value="cuont"', ann.get(f"{pack}/headers/cards").text)
    assert "Ready to play" in ann.save(f"{pack}/headers/cards", **{misspelt: "count"}).text
    ann.save(f"{pack}/rows/{place}", **{"cell-name": "Brawl"})
    assert (
        "Ready to play"
        in ann.save(f"{pack}/rows/cards/new", **{"cell-name": "Hex", "cell-type": "devol"}).text
    )

    def downloaded(sheet, *headers):
        rows = csv.DictReader(ann.csv(pack, sheet).splitlines())
        return [tuple(row[header] for header in headers) for row in rows]

    assert downloaded("Characters", "Card Name", "Qty", "Artist") == [
        ("Rope Hand", "9", "me"),
        ("Tall Duke", "9", ""),
    ]
    assert downloaded("Conflicts", "Name", "type", "Copies") == [("Brawl", "conflict", "3")]
    assert downloaded("Treasure", "name", "type", "count") == [
        ("Gold", "treasure", "7"),
        ("Hex", "devol", ""),
    ]


def test_a_column_under_another_header_is_edited_in_place(ann):
    pack = ann.upload({"cards.csv": cards_csv().replace(b"count", b"Qty")})
    assert 'name="own-' not in ann.get(pack + KRAKEN).text
    ann.save(pack + KRAKEN, **{"cell-count": 2})
    assert ",Qty\r\n" in ann.csv(pack) and "Kraken,character,Beast,5,,2\r\n" in ann.csv(pack)


def test_a_rename_takes_its_picture_and_our_lists_along_and_leaves_its_lookalike_alone(ann):
    pack, ours = ann.post("/studio/pivot/stand-in/copy").url.path, parlour.load("pivot").pack
    deck, cards = next(iter(ours.decks.items()))
    rows = {row["name"]: f"{pack}/rows/cards/{at}" for at, row in enumerate(ours.tables["cards"], 2)}
    one, other = list(cards)[:2]
    ann.save(rows[one], {"picture": ("a.png", png(colour="red"))}, **{"cell-name": "Moth"})
    ann.save(rows[other], {"picture": ("b.png", png(colour="blue"))})
    for slip in ("moth", ""):
        assert "needs a name that no other card has" in ann.save(rows[other], **{"cell-name": slip}).text
    for name in ("Moth+", "**Owl**", "Owl+"):
        page = ann.save(rows[other], **{"cell-name": name})
    assert "Ready to play" in page.text
    again = parlour.load("pivot").pack_format
    raw = again.find_tables(open_files({"a.zip": ann.get(f"{pack}/download.zip").content}), "a.zip")
    mine = again.publish(again.review(raw))
    assert (mine.decks[deck]["Moth"], mine.decks[deck]["Owl+"]) == (cards[one], cards[other])
    assert [mine.picture(name) for name in ("Moth", "Owl+")] == [
        read_picture("a.png", png(colour=colour)) for colour in ("red", "blue")
    ]
