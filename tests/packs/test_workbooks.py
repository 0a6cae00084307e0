"""Formulas, merged cells and what is hidden, in each format of workbook."""

import io
import zipfile
from pathlib import Path

import pytest

from tests.packs.saving import ods, xlsx, zipped

FIXTURES = Path(__file__).parent.parent / "fixtures/workbooks"
GRID = [["name", "size", "price", "tags"], ["Kite", "large", 3, "red"], ["Ball", "small", 4, ""]]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_each_format_that_libreoffice_saves_reads_alike(toys, suffix):
    checked = toys.review(toys.open(FIXTURES / f"toys.{suffix}"))
    assert [(row["name"], row["size"], row["price"], row["tags"]) for row in checked.rows("toys")] == [
        ("Kite", "large", 3, []),
        ("Ball", "small", 3, []),
        ("Yo-yo", "small", 0, []),
    ]
    assert [error.where for error in checked.errors] == [
        f"Toys, row {row}, column {column}" for row in (6, 7) for column in ("price", "tags")
    ]
    assert all("a formula with no result" in error.message for error in checked.errors)
    assert "(#DIV/0!)" in checked.errors[0].message
    assert list(map(str, checked.warnings)) == [
        "Draft: this sheet is hidden, and was left alone, as a visible one holds the table toys.",
        'Toys, row 5: "Yo-yo" is hidden, and was read like any other row. To leave it out, delete it.',
        'Toys, row 3: "Kite" is struck out, and was read like any other row. To leave it out, delete it.',
        "Toys, row 8: this is a row of totals, and was left alone.",
    ]


def test_the_zero_that_stands_for_an_uncalculated_formula_is_refused(refusal):
    message = refusal(xlsx({"Toys": GRID}, lambda _, sheet: sheet.write_formula("C3", "=2*2")), "a.xlsx")
    assert message.startswith("Toys, row 3, column price: this is a formula with no result, as it was never")


@pytest.mark.parametrize(
    "cell",
    [
        '<table:table-cell table:formula="of:=2*2"/>',
        '<table:table-cell table:formula="of:=X" office:value-type="string" office:string-value="">'
        "<text:p>#BEZUG!</text:p></table:table-cell>",
    ],
)
def test_an_open_document_formula_without_a_result_is_refused(refusal, cell):
    with zipfile.ZipFile(io.BytesIO(ods({"Toys": [GRID[0], ["Kite", "large", "3", ""]]}))) as saved:
        parts = {name: saved.read(name).decode() for name in saved.namelist()}
    three = '<table:table-cell office:value-type="string"><text:p>3</text:p></table:table-cell>'
    parts["content.xml"] = parts["content.xml"].replace(three, cell)
    assert refusal(zipped(parts), "a.ods").startswith("Toys, row 2, column price: this is a formula with no")


def test_an_old_workbook_from_a_program_that_cannot_calculate_is_refused(refusal):
    message = refusal((FIXTURES / "uncalculated-by-xlwt.xls").read_bytes(), "a.xls")
    assert message.startswith("Toys, row 2, column price: this is a formula with no result, as it was never")


def test_a_hidden_sheet_is_read_if_no_other_holds_its_table(read):
    def finish(workbook, sheet):
        sheet.hide()

    pack = read(xlsx({"Cover": [], "Toys": GRID}, finish), "a.xlsx")
    assert len(pack.tables["toys"]) == 2
    assert pack.warnings == ("Toys: this sheet is hidden, and was read as the table toys.",)


def test_a_filter_that_hides_many_rows_does_not_bury_the_other_warnings(read):
    def finish(_, sheet):
        for row in range(1, 500):
            sheet.set_row(row, options={"hidden": True})

    pack = read(xlsx({"Toys": [GRID[0], *([f"Toy {n}", "small"] for n in range(100))]}, finish), "a.xlsx")
    assert len(pack.warnings) == 21
    assert pack.warnings[-1] == "Toys, row 101: 80 more rows are hidden and were read, down to this one."


def test_a_value_merged_across_two_columns_gets_a_warning(read):
    pack = read(xlsx({"Toys": GRID}, lambda _, sheet: sheet.merge_range("C3:D3", 4)), "a.xlsx")
    assert pack.warnings == (
        "Toys, row 3, column price: this cell is merged across, and was read for this column only.",
    )
