import pytest

from parlour.packs import BadCell, cells

WHOLE = cells.Whole(-99, 9999)


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        ("7", 7),
        ("+7", 7),
        ("−2", -2),
        ("- 2", -2),
        ("(2)", -2),
        ("3.0", 3),
        ("1.20E+01", 12),
        ("3,00", 3),
        ("'4", 4),
        ("１２", 12),
    ],
)
def test_a_number_reads_however_it_is_spelt(cell, number):
    assert WHOLE(cell) == number


@pytest.mark.parametrize(
    "cell", ["1 2", "1.000", "1,000", "2.5", "1e3", "1.25E+01", "5%", "two", "-", "10000"]
)
def test_what_might_be_another_number_is_refused(cell):
    with pytest.raises(BadCell, match="from -99 to 9999"):
        WHOLE(cell)


@pytest.mark.parametrize("cell", ["2-Jan", "Jan-02", "02. Jan", "2026-01-02", "1/2/2026", "01-févr"])
def test_a_date_is_called_a_date(cell):
    with pytest.raises(BadCell, match="looks like a date"):
        WHOLE(cell)


def test_tidying_drops_what_cannot_be_seen_and_keeps_line_breaks():
    assert cells.tidy("\ufeff Cafe\u0301\u00a0 au\u200b lait\x00 \r\n two ") == "Café au lait\ntwo"


def test_a_misspelt_word_gets_a_suggestion():
    with pytest.raises(BadCell, match='Did you mean "large"'):
        cells.OneOf("small", "large")("lrage")
