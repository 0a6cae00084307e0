"""The notation of the phrasebook, the search over it, and the soundness of its files."""

import re

import pytest

from parlour.games.pivot.dialects import chart
from parlour.games.pivot.dialects.chart import Chart
from parlour.games.pivot.dialects.patterns import rows_of
from parlour.games.pivot.dialects.phrasebook import TOKEN_KINDS, Phrasebook, phrase_files, phrasebook
from parlour.games.pivot.dialects.translation import Heading
from parlour.games.pivot.dialects.understanding import understand
from parlour.games.pivot.language import Unreadable
from tests.games.pivot.dialects.reading import PLAIN

TOY = r"""
passage:
{deed} [and {deed}]* ¶ => {deed} ¶
deed:
(take|grab) {n} [{thing}] => gain {n} first( {thing} ; nothing )
take {n} not_before(less) {word} ~> guess {word}
on(clash) rush => hurry
{n} less than {n2} => sum( {n2} - {n} )
pick {thing} , {deed} => swap( it ; {thing} ; {deed} )
toss (it|{thing})
n:
{digits}
thing:
{symbol}|apple
filler:
please
remark:
\( {word} \)
"""


def toy(text, tags=()):
    book = Phrasebook(TOY.strip().splitlines())
    found = Chart(book, f"¶ {text} ¶".split(), set(tags)).translation()
    return " ".join(found.words[:-1]), [list(places) for places in found.remarks]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("grabs 2 §Metal", "gain 2 §Metal"),
        ("taking 2", "gain 2 nothing"),
        ("take 2 apples and take 3 pears", "gain 2 apples guess pears"),
        ("please take please 2 apple", "gain 2 apple"),
        ("2 less than 5", "3"),
        ("pick apple , toss it", "toss apple"),
    ],
)
def test_the_simplest_phrases_are_found(text, plain):
    assert toy(text) == (plain, [])


@pytest.mark.parametrize("text", ["5 less than 2", "pick apple , toss apple", "rush", "take 2 apple kindly"])
def test_a_sentence_that_no_row_can_word_is_left_as_it_is(text):
    assert toy(text) == (text, [])


def test_a_row_may_be_for_one_type_of_card():
    assert toy("rush", ["clash"]) == ("hurry", [])


def test_the_places_of_a_remark_are_told():
    assert toy("take 2 ( ripe ) apple") == ("gain 2 apple", [[3, 4, 5]])


def test_every_kind_has_rows_and_a_use():
    lines = [line for name in phrase_files() for line in rows_of(name)]
    defined = {line[:-1] for line in lines if re.fullmatch(r"\w+:", line)}
    patterns = " ".join(re.split(r" (?:=|~+)>", line)[0] for line in lines)
    used = {name.rstrip("23456789") for name in re.findall(r"\{(\w+)\}", patterns)}
    assert used - TOKEN_KINDS == defined - {"passage", "remark"}


def test_every_row_uses_only_what_its_pattern_matches():
    for row in phrasebook().rows:
        pattern, _, plain = re.sub(r" ~+>", " =>", row.source).partition(" =>")
        assert set(re.findall(r"\{(\w+)\}", plain)) <= set(re.findall(r"\{(\w+)[}:]", pattern)), row.source


def test_no_kind_starts_with_itself():
    book = phrasebook()
    assert all(book.openers_of(kind) for kind in book.kinds.values())


def test_a_text_that_takes_too_much_work_is_refused(monkeypatch):
    text = "Draw 1 and then get 2 Metal, and after that draw 3."
    assert understand(text, PLAIN, Heading("Easy", "clash")).abilities
    monkeypatch.setattr(chart, "MOST_WORK", 50)
    with pytest.raises(Unreadable):
        understand(text, PLAIN, Heading("Tiring", "clash"))
