import pytest

from parlour.packs import PackError
from parlour.packs.decks import ListReader, write_list

NAMES = ["Café Owner", "Smith's Mate", "2 Stroke Engine", "Stroke Engine", "Model 9", "Fox", "Xylophone"]
READER = ListReader(NAMES, ["character", "clash"])


@pytest.mark.parametrize(
    "line",
    [
        *[
            "4 Fox",
            "4x Fox",
            "4 x fox",
            "4X FOX",
            "4× Fox",
            "x4 Fox",
            "4xFox",
            "4\tFox",
            "4,Fox",
            '"4";"Fox"',
        ],
        *["Fox x4", "Fox 4", "Fox (4)", "Fox: 4", "Fox,4", "Fox ×4", "Fox 4x", "Fox - 4", "Fox (x4)"],
        *["- 4 Fox", "* 4x Fox", "• Fox x4", "1. 4 Fox", "- [ ] 4 Fox", "4. Fox", "| 4 | Fox |"],
        *[
            "4 Fox (CORE) 12",
            "4 Fox [CORE]",
            "4 [CORE] Fox",
            "4 Fox # for now",
            "Fox (CORE) x4",
            "\ufeff4\xa0Fox",
        ],
    ],
)
def test_a_count_comes_before_or_after_the_name(line):
    assert READER.read(line) == {"Fox": 4}


@pytest.mark.parametrize(
    ("line", "deck"),
    [
        ("2 Stroke Engine", {"2 Stroke Engine": 1}),
        ("2x Stroke Engine", {"Stroke Engine": 2}),
        ("3 2 Stroke Engine", {"2 Stroke Engine": 3}),
        ("Model 9", {"Model 9": 1}),
        ("Model 9 2", {"Model 9": 2}),
        ("2 Xylophone", {"Xylophone": 2}),
        ("2 cafe owner\r\n1 Smith’s Mate\r\nCAFÉ OWNER", {"Café Owner": 3, "Smith's Mate": 1}),
    ],
)
def test_names_keep_their_own_numbers_and_match_in_any_spelling(line, deck):
    assert READER.read(line) == deck


def test_headings_notes_and_a_sideboard_hold_no_cards():
    text = (
        "// Mine\nDeck\nCount,Name\nCharacters (2)\nBig things:\nClashes\n2 Fox\nTotal: 2\nSideboard\n3 Fox"
    )
    assert READER.read(text) == {"Fox": 2}


@pytest.mark.parametrize("line", ["3 Xylofone", "Xylofone (3)", "Xylofone"])
def test_a_misspelt_card_is_refused_with_its_line_and_the_nearest_name(line):
    with pytest.raises(PackError, match=r'mine\.txt, line 2: .*"Xylofone".*Did you mean "Xylophone"'):
        READER.read(f"1 Fox\n{line}", "mine.txt")


def test_a_written_list_reads_back():
    deck = dict.fromkeys(NAMES, 2)
    assert READER.read(write_list(deck, "Two\nof each")) == deck


@pytest.mark.parametrize("line", ["Total Eclipse", "Total Eclipse x3"])
def test_an_unknown_card_is_not_taken_for_the_lists_total(line):
    with pytest.raises(PackError, match='no card "Total Eclipse"'):
        READER.read(f"1 Fox\nTotal cards: 4\n{line}")
