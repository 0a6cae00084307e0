"""A pack's own keywords and synonyms."""

import pytest

import parlour
from parlour.core import BadInput, Pack
from parlour.games.pivot import Pivot
from parlour.packs.export import as_files
from tests.games.pivot.dialects.reading import advice_on, dialect_with, meaning, plain_meaning
from tests.games.pivot.scenario import cases

OURS = dialect_with(
    {
        "Salvage N": "When this card is destroyed, gain N Metal.",
        "Forage": "Draw 1, then discard 1.",
        "Sturdy": "This card can't be targeted.",
        "Hoard N": "Forage. Gain N Energy.",
        "contraption": "product",
        "crank": "pivot",
        "🔩": "Energy",
        "mill N": "Discard N cards.",
    }
)
TEXTS = """
Salvage 2 | When this card is destroyed, gain 2 Metal.
Salvage 3. Draw a card. | When this card is destroyed, gain 3 Metal.\\nDraw a card.
Sturdy, salvage two (You get Metal when it goes.)
    | This card can't be targeted.\\nWhen this card is destroyed, gain 2 Metal.
Crank: Forage. Gain 1 🔩. | Pivot: Draw a card, then discard a card. Gain 1 Energy.
Forage, then crank all contraptions. | Draw a card, then discard a card, then pivot all products.
Hoard 2 | Draw a card, then discard a card. Gain 2 Energy.
Pay 1 Metal: Forage (once per turn). | Pay 1 Metal: Draw a card, then discard a card. Use this only once each turn.
Mill 2. | Discard 2 cards.
"""
CARDS = "name,type,cost,talents,points,traits,text\nOwl,resource,2 ore,,,,Dig 2\n"


def read(folder, keywords):
    (folder / "cards.csv").write_text(CARDS)
    (folder / "keywords.csv").write_text(f"keyword,meaning\nOre,Metal\n{keywords}\n")
    return Pivot.read_pack(folder)


@pytest.mark.parametrize(("text", "plain"), cases(TEXTS))
def test_a_keyword_stands_for_its_meaning(text, plain):
    assert meaning(text, OURS) == plain_meaning(plain)


def test_a_misspelt_keyword_is_mended():
    assert advice_on("Salvaeg 2", OURS).wordings == ("Salvage 2",)


def test_a_pack_keeps_its_keywords_and_its_cards_their_words(tmp_path):
    pack = Pack.from_json(read(tmp_path, "Dig N,Pivot: Gain N Ore.").to_json())
    Pivot.pack_format.recheck(pack)
    assert (pack.tables["cards"][0]["text"], pack.tables["cards"][0]["cost"]) == ("Dig 2", {"Metal": 2})
    assert parlour.load("pivot", pack=pack).start(1).playout(seed=1, limit=20) == 20
    assert "keywords.csv" in as_files(Pivot.pack_format, Pivot.pack_format.open(tmp_path))


def test_a_pack_without_keywords_has_no_such_table():
    stand_in = Pivot.read_pack(None)
    assert "keywords" not in [*stand_in.tables, *stand_in.stand_ins]
    assert "keywords.csv" not in as_files(Pivot.pack_format, Pivot.pack_format.open(None))


def test_a_word_of_the_language_keeps_its_meaning(tmp_path):
    pack = read(tmp_path, "Pivot,Turn it sideways.\nDig N,Pivot: Gain N Ore.")
    assert any('"Pivot" is in the card language' in warning for warning in pack.warnings)


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ("Dig N,Draw a card.", "row 3, column meaning: the keyword has the number N"),
        ("Aa,Ore Ore Ore Ore Ore Ore Ore Ore\nBb," + "Aa " * 8 + "\nCc," + "Bb " * 8, "over 400 words"),
    ],
)
def test_a_keyword_that_cannot_work_is_refused(tmp_path, keywords, reason):
    with pytest.raises(BadInput, match=reason):
        read(tmp_path, keywords)


def test_a_sheet_of_notes_that_is_called_keywords_is_left_alone(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS.replace("2 ore", "").replace("Dig 2", ""))
    (tmp_path / "keywords.csv").write_text("keyword,to do\nDig,think of something\n")
    assert "keywords" not in Pivot.read_pack(tmp_path).tables
