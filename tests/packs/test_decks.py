import re

import pytest

from parlour.packs import PackError
from parlour.packs.deck_lists.renaming import rename_card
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


@pytest.mark.parametrize(
    "line",
    [
        *[
            "4 Fox (AB1) 12 *F*",
            "4x Fox (ab1) 12a [Early,Ramp] ^Have,#37d67a^",
            "4 Fox (LST) AB1-12",
            "4 Fox|AB1|2",
        ],
        *[
            "4 [AB1:12] Fox",
            "4 [AB1#12] Fox",
            "4 [] Fox",
            "4 Fox AB1 12",
            "4 Fox PR-AB AB05",
            "4 Fox <art> [AB1] (F)",
        ],
        *[
            "4x Fox (First Box) ●●●●● ●",
            "4x Fox ••",
            "4 Fox AB1-012",
            "* 4x [Fox](https://example.org/1) _(Box)_",
        ],
        *[
            "4x [url=https://example.org/1]Fox[/url] [i](First Box)[/i]",
            "**4x Fox**",
            "4x **Fox**",
            "4 [[Fox]]",
        ],
        *[
            "four Fox",
            "4 copies of Fox",
            "Fox - 4 copies",
            "Fox [4]",
            "Fox(4)",
            "(4) Fox",
            "4 - Fox",
            "Fox = 4",
        ],
        *[
            "Fox ..... 4",
            "Fox x4 (First Box)",
            "4 Fox - for the opening",
            "4 Fox*",
            "4 Fox ✅",
            "4 <b>Fox</b>&nbsp;",
            "4,Fox,First Box",
        ],
        *["Fox\tFirst Box\t4", "Characters: 4 Fox", "2 Fox, 2 Fox", "Characters (4): 1 Fox; Fox x3"],
    ],
)
def test_sets_marks_and_remarks_do_not_change_a_line(line):
    assert READER.read(line) == {"Fox": 4}


DECK = {"Fox": 4, "Xylophone": 2}
PROGRAMS = {
    "Arena": "About\nName Fox\n\nCompanion\n1 Model 9\n\nDeck\n4 Fox (AB1) 1"
    "\n2 Xylophone (AB1) 2\n\nSideboard\n1 Fox",
    "Archidekt": "1x Model 9 (ab1) 3 [Maybeboard{noDeck}{noPrice},Ramp]\n4x Fox [Ramp]\n2x Xylophone [Draw{top}]",
    "Archidekt by category": "Draw\n4x Fox\n\nMaybeboard\n1x Model 9\n\nRamp\n2x Xylophone\n\nSideboard\n1x Fox",
    "Deckstats": "//Main\n4 [AB1#1] Fox\n\n//Sideboard\n1 Model 9\n\n//Main\n2 Xylophone",
    "Forge": "[metadata]\nName=Fox\nAI Hints=none\n[Sideboard]\n1 Model 9|AB1\n[Main]\n4 Fox|AB1|1\n2 Xylophone|AB1",
    "XMage": "NAME:Mine\n4 [AB1:1] Fox\nSB: 1 [AB1:9] Model 9\n2 [AB1:2] Xylophone"
    "\nLAYOUT MAIN:(1,1)(NONE,false,50)|()",
    "NetrunnerDB": "Night out\nSomebody: A Title (Box)\n\nEvent (4)\n4x Fox (Box) ••"
    "\n\nCode Gate (2)\n2x Xylophone (Box)"
    "\n\n8 influence spent (max 15, available 7)\n6 cards (min 5)\nCards up to Box\n\nDeck built on example.org.",
    "ArkhamDB": "Night out\n\nSomebody\nPacks: From One to Two"
    "\n\nAssets\nHand\n4x Fox (One)\n\nSkills\n2x Xylophone (Two)",
    "Pokémon": "Pokémon: 1\n4 Fox AB1 12\n\nTrainer: 2\n2 Xylophone PR-AB 3\n\nEnergy: 0\n\nTotal Cards: 6",
    "MTGO .dek": '<?xml version="1.0" encoding="utf-16"?>\n<Deck><NetDeckID>0</NetDeckID>\n'
    '<Cards CatID="1" Quantity="4" Sideboard="false" Name="Fox"/><Cards Quantity="3" Sideboard="true" Name="Fox"/>'
    '<Cards Quantity="2" Sideboard="false" Name="Xylophone"/></Deck>',
    "Cockatrice": '\n<cockatrice_deck version="1"><deckname>Fox</deckname>'
    '<zone name="side"><card number="1" name="Fox"/>'
    '</zone><zone name="main"><card number="4" name="Fox"/>'
    '<card number="2" name="Xylophone"/></zone></cockatrice_deck>',
    "MTGO CSV": 'Card Name,Quantity,ID #,Sideboarded\n"Fox",4,71,No\n"Fox",1,71,Yes\nXylophone,2,72,No',
    "Moxfield CSV": '"Count","Tradelist Count","Name","Note"\n"4","0","Fox","two\nlines"\n"2","1","Xylophone",""',
    "CSV with boards": "My deck;;\n\nBoard;Karte;Anzahl\nmain;Fox;4,0\nside;Fox;1\nmain;Xylophone;2x\n;Total;7",
    "CSV with two counts": "Card\tCost\tMain\tSide\nFox\t3\t4\t1\nXylophone\t1\t2\t\nModel 9\t1\t\t2",
    "Markdown": "| # | Card | Qty |\n|---|---|--:|\n| 1 | Fox | 4 |\n| 2 | Xylophone | 2 |",
    "own headings": "Whole thing (6)\n\nEarly (4)\n4 Fox\nLate [2]\n2 Xylophone\n~~1 Model 9~~",
    "own headings like the cards": "Early (4)\nFox (4)\n\nLate (2)\nXylophone (2)",
    "a heading with a card's name": "Model 9 (6)\n4 Fox\n2 Xylophone",
    "a heading in one's own words": "2026 league\n\nPeople\n4 Fox\n2 Xylophone\n\nnot using for now:\n1 Fox",
    "a chat": "this went 3-1\n```\n4 Fox\n2 Xylophone\n```\nwhat do you think",
    "a sentence": "4 Fox and 2 Xylophone. SB: 1 Model 9",
    "a sideboard first": "Sideboard (3 cards)\n3 Model 9\n\n4 Fox\n2 Xylophone",
    "a sideboard with parts": "Characters\n4 Fox\n2 Xylophone\n\nSideboard\nCharacters\n1 Fox\n\nClashes\n1 Model 9",
    "a sideboard by match-up": "Early:\n4 Fox\n2 Xylophone\n\nSideboard:\n1 Fox\n\nAgainst owls:\n1 Unknown Thing",
    "a sideboard on one line": "4 Fox\nSideboard: 1 Fox, 2 Model 9\n# no sideboard here\n2 Xylophone",
}


@pytest.mark.parametrize("text", PROGRAMS.values(), ids=PROGRAMS)
def test_a_list_reads_as_its_writer_meant(text):
    assert READER.read(text) == DECK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Fox (4)\nDragon Egg (3)", 'Line 2: there is no card "Dragon Egg"'),
        ("Fox (4)\nDragon Egg (2)\nXylophone (2)", 'Line 2: there is no card "Dragon Egg"'),
        ("Dragon Egg (3)\n4 Fox", 'Line 1: there is no card "Dragon Egg"'),
        ("6 Dragon Egg\n4 Fox\n2 Xylophone", 'Line 1: there is no card "Dragon Egg"'),
        ("4 Fox\nDragon Egg\n2 Xylophone", 'Line 2: there is no card "Dragon Egg"'),
        ("Dragon Egg\nFox\nXylophone", 'Line 1: there is no card "Dragon Egg"'),
        ("4 Fox\n2 Character", 'Line 2: there is no card "Character"'),
        ("4 Fox+ (AB1) 12", 'Line 1: there is no card "Fox+". Did you mean "Fox"?'),
        ("4 Fox Cub AB1 12", 'no card "Fox Cub"'),
        ("2 Fox (3)", '"Fox" has two numbers'),
        ("4 Fox, 2 Dragon Egg", 'no card "Dragon Egg"'),
        ("Qty,Name,Set\n#REF!,Fox,A", 'Line 2: "#REF!" is not a count of "Fox"'),
        ("#N/A\tFox", "Line 1: #N/A is a formula with no result"),
        ("[19:44] Jo: 4 Fox\n2 Xylophone", "Line 1: there is no card"),
        ("3-4 Fox", "3-4 is not one count"),
        ("10001\n10001", "cards go by name"),
        ("1,Fox,4", "any of its numbers could be the count"),
        ("Name,Cost,Set\nFox,4,A", 'Line 1: no column is headed "count"'),
        ("Name,Qty,Copies\nFox,4,2", 'could be under "Qty" or "Copies"'),
        ("Name,Qty,Set\nFox,some,A", 'Line 2: "some" is not a count of "Fox"'),
        ("Name,Qty,Set\nDragon Egg,2,A\nFox,2,A", 'Line 2: there is no card "Dragon Egg"'),
        ('<Deck>\n<Cards Quantity="2" Name="Dragon Egg"/></Deck>', 'Line 2: there is no card "Dragon Egg"'),
        ('<Deck>\n<Cards Quantity="2" Name="Fox"/>', "this XML cannot be read"),
        ('<!DOCTYPE d [<!ENTITY a "b">]><Deck/>', "a deck list has no DOCTYPE"),
        ("4 Fox\n" * 40_000, "200 kB at most"),
    ],
    ids=lambda value: value[:30],
)
def test_a_line_that_may_hold_a_card_is_refused_by_its_number(text, message):
    with pytest.raises(PackError, match=re.escape(message)):
        READER.read(text)


@pytest.mark.parametrize(
    ("text", "size", "warning"),
    [
        ("4 Fox\nConsidering:\n2 Xylophone", 4, "Line 3: a sideboard.* was left out: 2 Xylophone"),
        ("4 Fox\n\n2 Xylophone", 6, "Line 3: the lines from here on may be a sideboard"),
        ("Dragon Egg\n4 Fox", 4, 'Line 1: "Dragon Egg" was taken for a title'),
        ("Fox\n\n4 Xylophone\n2 Model 9", 7, 'Line 1: "Fox" was counted as one card'),
        ("Characters (5)\n4 Fox", 4, "Line 1: .* add up to 4"),
        ("4 Fox\nTotal: 5", 4, "Line 2: this says 5 cards, and the deck has 4"),
        ("4 Fox (Red)\n2 Xylophone", 6, r'Line 1: .*"\(Red\)" after Fox'),
        ("Qty,Name,Set\n2,,A\n4,**Fox**,A", 4, "Line 2: this row has no card's name"),
        ("4 Fox+|AB1|1", 4, "Line 1: the . after Fox was taken for Forge's mark"),
        ("4 Fox\nSide projects:\n2 Fox", 6, 'Line 2: any cards under "Side projects" were counted'),
        ("Fox (AB1) 4", 1, "Line 1: its last number was taken for the card's number in a set"),
        ("Commander\n1 Fox\n\nDeck\n2 Xylophone", 3, 'Line 1: any cards under "Commander" were counted'),
    ],
)
def test_what_is_left_out_or_guessed_is_told(text, size, warning):
    reading = READER.review(text)
    assert sum(reading.cards.values()) == size
    assert len(reading.warnings) == 1
    assert re.match(warning, str(reading.warnings[0]))


def test_a_plain_list_and_one_with_true_sums_have_no_warning():
    assert READER.review("// Mine\nEarly (6)\n4 Fox (AB1) 1\n2 Xylophone\n\nTotal: 6").warnings == []


def test_the_exact_name_wins_and_a_name_that_fits_two_cards_is_refused():
    reader = ListReader(["Model", "Model 9", "Rosé", "Rosè", "Fox", "Fox (Red)"])
    assert reader.read("Model (9)\n2 Fox (Red) (AB1) 3") == {"Fox (Red)": 2, "Model": 9}
    with pytest.raises(PackError, match='could be "Rosé" or "Rosè"'):
        reader.read("2 rose")


def test_a_deck_that_is_named_like_a_sideboard_reads_back():
    assert READER.read(write_list(DECK, "Sideboard")) == DECK
    assert READER.read("# Ideas\n4x Fox\n2x Xylophone\n") == DECK


@pytest.mark.parametrize("new", ["Stroke Engine II", 'Tom & "Jo", Ltd'])
@pytest.mark.parametrize("text", PROGRAMS.values(), ids=PROGRAMS)
def test_a_renamed_card_is_renamed_in_a_list_of_any_form(text, new):
    renamed = rename_card(text, "Xylophone", new, NAMES)
    reader = ListReader([new if name == "Xylophone" else name for name in NAMES], ["character", "clash"])
    assert reader.read(renamed) == {"Fox": 4, new: 2}
    changed = [old for old, now in zip(text.split("\n"), renamed.split("\n"), strict=True) if old != now]
    assert len(changed) == 1


@pytest.mark.parametrize(
    ("text", "old", "new", "renamed"),
    [
        (
            "# Fox\r\n 2x FOX (AB1) 3 # a Fox\r\nSB: 1 Fox",
            "Fox",
            "Cub",
            "# Fox\r\n 2x Cub (AB1) 3 # a Fox\r\nSB: 1 Cub",
        ),
        ("- smith’s  mate ×2\n", "Smith's Mate", "Cub", "- Cub ×2\n"),
        ("2 2 Stroke Engine, 1 Stroke Engine", "Stroke Engine", "Cub", "2 2 Stroke Engine, 1 Cub"),
        ("2 Fox\n", "Fox", "Model", "2 Model\n"),
        ("Fox 9\n", "Fox", "Model", "9x Model\n"),
    ],
)
def test_renaming_keeps_the_rest_as_it_was_written(text, old, new, renamed):
    assert rename_card(text, old, new, NAMES) == renamed


def test_two_whole_decks_in_one_list_get_a_warning():
    reading = ListReader(NAMES, smallest=4).review("Name: One\n4 Fox\nName: Two\n5 Xylophone")
    assert [str(each) for each in reading.warnings] == [
        "Line 3: another deck may begin here. All were counted as one, of 9 cards."
    ]


@pytest.mark.parametrize("change", ["-2 Fox", "+2 Fox", "− 2 Fox", "- +2x Fox", "Fox -2"])
def test_a_note_of_a_change_is_not_counted_in_silence(change):
    (warning,) = READER.review(f"4 Fox\n4 Xylophone\n{change}").warnings
    assert str(warning).startswith("Line 3: these were added to the deck, whatever their sign")


def test_a_sign_on_every_line_is_a_mark_of_the_list():
    assert READER.review("-4 Fox\n- 4 Xylophone").warnings == []


def test_cards_that_are_cut_for_now_are_left_out():
    assert READER.read("4 Fox\n\n**Cut for now**\n2 Xylophone") == {"Fox": 4}
