import datetime

import pytest

from parlour.core import Pack
from parlour.packs import PackError, files, limits
from tests.packs.saving import HEADERS, ods, png, xlsx, zipped

GRID = [["name", "size", "price", "tags"], ["Kite", "large", 3, "red"], ["Ball", "", 4, ""]]


def test_a_lone_file_is_known_by_its_headers_and_the_other_tables_keep_their_stand_ins(read):
    pack = read('TAGS,price,Size,name\n"red, new",,LARGE,Kite\n', "notes.dat")
    assert pack.tables == {
        "toys": [{"name": "Kite", "size": "large", "price": 1, "tags": ["red", "new"], "wooden": False}],
        "shops": [{"name": "Hamm's", "street": "High Street"}],
    }
    assert (pack.stand_ins, pack.warnings) == (("shops",), ())


def test_every_problem_is_reported_at_once_by_sheet_row_and_column(refusal):
    assert refusal(f"My toys\n\n{HEADERS}Kite,lage,3,\n\n,small,many,\n").splitlines() == [
        'mine.csv, row 4, column size: "lage" is not known here. Did you mean "large"?',
        "mine.csv, row 6, column name: this cannot be empty. Its name.",
        'mine.csv, row 6, column price: "many" is not a whole number. Write a number from -9 to 99.',
    ]


def test_unknown_columns_are_left_alone_with_a_warning(read):
    pack = read("name,size,,price,tags,woden\nKite,large,stray,3,,yes\n")
    assert pack.tables["toys"][0]["wooden"] is False
    assert "place 3 of each row have no header" in pack.warnings[0]
    assert pack.warnings[1].endswith(
        'column woden: this column is not used, and was left alone. Did you mean "wooden"?'
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "name,size,prise,tags\nKite,large,3,\n",
            'row 1: there is no column "price". Is "prise" meant for it?',
        ),
        ("name,size,price,tags,Price\nKite,large,3,,4\n", "column Price: there are two columns"),
        (HEADERS + "Kite,large,3,red,new\n", "row 2: it has more cells than there are headers"),
        (HEADERS + "Kite,large,3,\nKITE,small,3,\n", 'row 3, column name: "KITE" is already in row 2'),
        (HEADERS + 'Kite,large,3,"red\nBall,small,1,\n', "row 2: a quote"),
        (HEADERS + 'Kite,large,3,"red\nBall,small,1,"a, b"\n', "row 2: a quote"),
        (HEADERS + "#REF!,large,3,\n", "column name: this is a formula with no result"),
        ("", "no table was found"),
        ("Kite,large,3,\n", r"toys (name, size, price, tags, wooden)"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "cannot be opened"),
        (bytes(range(256)), "this is not text"),
        (HEADERS.encode("utf-16-le"), "this is not text"),
    ],
)
def test_a_file_that_could_be_misread_is_refused(refusal, content, message):
    assert message in refusal(content)


def test_numbers_that_differ_only_in_sign_are_not_repeats(read):
    assert len(read(HEADERS + "Kite,large,3,\nKite,large,-3,\n").tables["toys"]) == 2


def test_a_sheet_named_for_a_table_never_falls_back_to_the_stand_in(refusal):
    message = refusal({"toys.csv": "Kite,large,3,\n", "shops.csv": "name,street\nA,B\n"})
    assert message.startswith("toys.csv: its row of headers was not found")


def test_two_versions_of_one_table_are_refused(refusal):
    assert "both hold the table toys" in refusal(
        dict.fromkeys(["a.csv", "b.csv"], HEADERS + "Kite,large,3,\n")
    )


def test_a_guessed_encoding_is_owned_up_to(read):
    pack = read((HEADERS + "Piñata,large,3,\n").encode("cp1252"))
    assert pack.tables["toys"][0]["name"] == "Piñata"
    assert 'If "Piñata" is not what you wrote' in pack.warnings[0]


def test_a_letter_that_was_lost_in_saving_is_pointed_out(read):
    assert '"?eref" looks as if it lost a letter' in read(HEADERS + "Peyk-i ?eref,large,3,\n").warnings[0]
    assert read(HEADERS + "Who goes there?,large,3,\n").warnings == ()


def test_a_missing_file_is_named(toys, tmp_path):
    with pytest.raises(PackError, match=r"nowhere\.csv: it cannot be read"):
        toys.read(tmp_path / "nowhere.csv")


def test_a_cell_merged_downwards_fills_its_rows(read):
    pack = read(xlsx({"Toys": GRID}, lambda _, sheet: sheet.merge_range("B2:B3", "large")), "mine.xlsx")
    assert [toy["size"] for toy in pack.tables["toys"]] == ["large", "large"]


def test_a_workbooks_dates_and_failed_formulas_are_refused_and_its_results_are_read(refusal):
    def finish(workbook, sheet):
        sheet.write_formula("B3", '=LOWER("SMALL")', None, "small")
        sheet.write_datetime("C2", datetime.date(2026, 1, 2), workbook.add_format({"num_format": "d-mmm"}))
        sheet.write_formula("C3", "=1/0", None, "#DIV/0!")
        sheet.write_formula("D3", "=A1", None, "")

    first, second, third = refusal(xlsx({"Toys": GRID}, finish), "mine.xlsx").splitlines()
    assert first.startswith('Toys, row 2, column price: "2026-01-02" looks like a date')
    assert second.startswith("Toys, row 3, column price: this is a formula with no result (#DIV/0!)")
    assert third.startswith("Toys, row 3, column tags: this is a formula with no result")


def test_pictures_go_to_the_rows_of_their_names_and_are_stored_with_the_pack(read):
    pack = read({"images/top.PNG": png((2000, 1000)), "images/Tops and Co.png": png()})
    assert list(pack.pictures) == ["Top"]
    assert pack.pictures["Top"].startswith("data:image/webp;base64,")
    assert 'The picture "Tops and Co" has the name of no card' in pack.warnings[0]
    assert Pack.from_json(pack.to_json()) == pack


def test_a_file_that_is_no_picture_is_reported_with_the_other_problems(refusal):
    message = refusal({"Top.png": "<svg/>", "toys.csv": HEADERS + "Top,tiny,1,\n"})
    assert "Top.png: this picture cannot be read" in message
    assert "toys.csv, row 2, column size" in message


def test_too_many_rows_are_refused_but_empty_ones_do_not_count(read, refusal):
    assert "over 20,000 rows" in refusal(HEADERS + "a,,,\n" * (limits.MOST_ROWS + 100))
    assert len(read(HEADERS + "Kite,large,3,\n" + ",,,\n" * 2 * limits.MOST_ROWS).tables["toys"]) == 1


def test_a_stray_cell_far_away_is_refused_before_the_sheet_is_laid_out(refusal):
    assert "stray cell" in refusal(
        xlsx({"Toys": GRID}, lambda _, sheet: sheet.write("ZZ90000", "x")), "a.xlsx"
    )
    assert "stray cell" in refusal(ods({"Toys": [GRID[0], GRID[0]]}, repeat_last=900_000), "a.ods")


def test_one_limit_covers_all_that_unpacks(refusal, monkeypatch):
    monkeypatch.setattr(files, "MOST_BYTES", limits.MEGABYTE)
    inner = zipped({"toys.csv": " " * 600_000})
    assert "over 1 MB" in refusal(zipped({"toys.csv": " " * 2_000_000}), "a.zip")
    assert "over 1 MB" in refusal(zipped({"a.xlsx": inner, "b.xlsx": inner}), "a.zip")
    assert "over 1 MB" in refusal(" " * 2_000_000)


def test_a_row_of_totals_and_a_code_fence_are_no_pieces(read):
    pack = read(f"```csv\n{HEADERS}Kite,large,3,\nTotal,small,4,\nTOTAL:,,7,\n```\n")
    assert [toy["name"] for toy in pack.tables["toys"]] == ["Kite", "Total"]
    assert pack.warnings == ("mine.csv, row 5: this is a row of totals, and was left alone.",)
