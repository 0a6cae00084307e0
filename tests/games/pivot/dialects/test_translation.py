"""Other games' wordings mean what the plain ones do."""

import re
from pathlib import Path

import pytest

from parlour.games.pivot.dialects.patterns import table
from parlour.games.pivot.dialects.translation import Heading, as_text
from parlour.games.pivot.dialects.understanding import Dialect, understand
from parlour.games.pivot.language import Vocabulary, read_text
from parlour.games.pivot.language.canonical import reading_of
from parlour.games.pivot.language.essence import essence
from parlour.games.pivot.meanings import vocabulary_of
from parlour.games.pivot.pack_format import FORMAT
from tests.games.pivot.dialects.reading import PLAIN, meaning, plain_meaning, rows
from tests.games.pivot.language.test_wording import ON_THE_PAGE, PAGE
from tests.games.pivot.random_cards import VOCABULARY, Designer

WORDINGS = rows(Path(__file__).with_name("wordings.txt"))


@pytest.mark.parametrize(("text", "plain"), WORDINGS)
def test_a_dialect_means_what_the_plain_wording_does(text, plain):
    assert meaning(text) == plain_meaning(plain)


@pytest.mark.parametrize("text", [*ON_THE_PAGE, *(plain for text, plain in WORDINGS if plain != text)])
def test_the_tables_keep_the_meaning_of_a_plain_text(text):
    """So a sentence means the same beside one that needs them."""
    translation = as_text(PLAIN.translations(text, Heading("Owl", "product"))[0].tokens)
    assert plain_meaning(translation) == plain_meaning(text), translation


def test_the_tables_keep_the_meaning_of_every_stand_in():
    cards, symbols = (FORMAT.stand_in.tables[name] for name in ("cards", "symbols"))
    vocabulary = vocabulary_of(symbols, cards)
    for row in cards:
        translation = as_text(Dialect(vocabulary).translations(row["text"], Heading.of(row))[0].tokens)
        ours, theirs = (read_text(text, vocabulary, row["name"]) for text in (row["text"], translation))
        assert essence(theirs.abilities) == essence(ours.abilities), translation


def test_a_packs_own_words_are_never_translated():
    vocabulary = Vocabulary(("Tap",), ("Life", "Dark Mana"), ("Creature", "Enemy"))
    text = understand(
        "{T}: +2 life, +1 Dark Mana. Destroy chosen Enemy Creature.", Dialect(vocabulary), Heading()
    )
    plain = read_text("Pivot: Gain 2 Life, gain 1 Dark Mana. Remove target Enemy Creature.", vocabulary)
    assert essence(text.abilities) == essence(plain.abilities)


@pytest.mark.parametrize(
    ("name", "text", "plain"),
    [
        ("Tap Room", "Tap Tap Room: Draw 1.", "Pivot: Draw a card."),
        ("Draw", "Draw 2.", "Draw 2 cards."),
        ("Gadget", "Destroy a Gadget.", "Remove a Gadget."),
    ],
)
def test_a_cards_name_may_be_words_of_the_language(name, text, plain):
    assert essence(understand(text, PLAIN, Heading(name)).abilities) == plain_meaning(plain)


def test_worth_double_adds_the_printed_points():
    doubled = understand("Worth double while you have a Gadget", PLAIN, Heading("Owl", "product", 3))
    assert essence(doubled.abilities) == plain_meaning("This is worth 3 more points while you have a Gadget.")


@pytest.mark.slow
def test_every_row_of_every_table_compiles_and_fills_only_its_own_slots():
    for rule in table("spelling.txt") + table("endings.txt") + table("two_meanings.txt"):
        assert set(re.findall(r"\{(\w+)\}", rule.replacement)) <= set(rule.pattern.regex.groupindex)
    for rule in table("lacking.txt") + table("unsaid.txt") + table("doubts.txt"):
        assert set(re.findall(r"\{(\w+)\}", rule.replacement)) <= {*rule.pattern.regex.groupindex, "symbols"}


@pytest.mark.parametrize(("text", "plain"), re.findall(r"\| \*(.+)\* \| (.+) \|", PAGE))
def test_the_reference_shows_true_translations(text, plain):
    assert meaning(text) == plain_meaning(plain)


def test_a_reading_is_never_taken_for_a_misreading():
    designer = Designer(3, VOCABULARY)
    for text in [*(designer.card()["text"] for _ in range(60)), *(plain for _, plain in WORDINGS)]:
        reading = "\n".join(reading_of(read_text(text, VOCABULARY, "Owl").passages, VOCABULARY))
        assert meaning(reading) == plain_meaning(reading), reading
