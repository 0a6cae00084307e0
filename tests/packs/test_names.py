"""Which names are the same, and which one a user's writing means."""

import pytest

from parlour.packs.names import Names, identity

SIGNED = [
    ("Moth", "Moth+"),
    ("Moth+", "Moth++"),
    ("Moth", "Moth-"),
    ("Moth-", "Moth--"),
    ("Moth", "Moth*"),
    ("Moth", "Moth ★"),
    ("Moth 🔥", "Moth 🌊"),
    ("Moth 1", "Moth -1"),
    ("+1 Sword", "-1 Sword"),
    ("Mark 1.5", "Mark 15"),
    ("Moth", "Moth 2"),
    ("C", "C#"),
    ("ハト", "バト"),
    ("バン", "パン"),
    ("कल", "काल"),
    ("दिन", "दीन"),
    ("ปา", "ป่า"),
    ("=", "≠"),
]


@pytest.mark.parametrize(("one", "other"), SIGNED)
def test_a_sign_or_a_mark_is_never_dropped(one, other):
    assert identity(one) != identity(other)
    assert Names([one]).find(other) is None
    assert Names([other]).find(one) is None
    assert [Names([one, other]).find(name.upper()) for name in (one, other)] == [one, other]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Owl's Nest", "OWL’S  nest"),
        ("Café", "Cafe\u0301"),
        ("ガラス", "ｶﾞﾗｽ"),
        ("Moth+", "Ｍｏｔｈ＋"),
        ("A-B", "a–b"),
    ],
)
def test_case_spacing_and_the_forms_of_characters_make_no_other_name(name, written):
    assert identity(name) == identity(written)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Señora", "senora"),
        ("Owl's Nest", "owls_nest"),
        ("Half-Moon, Rising", "half moon rising"),
        ("Moth+", "moth +"),
        ("Charge!", "charge"),
        ("Straße", "STRASSE"),
        ("Fire // Ice", "Fire/Ice"),
        ("Unit 7", "unit-7"),
        ("Ace ❤️", "ace ❤"),
    ],
)
def test_a_hurried_writing_finds_the_one_name_that_it_can_mean(name, written):
    assert identity(name) != identity(written)
    assert Names([name, "Other"]).find(written) == name


def test_a_writing_that_fits_two_names_finds_neither():
    names = Names(["Côte", "Côté"])
    assert (names.find("cote"), names.candidates("cote")) == (None, ["Côte", "Côté"])
    assert names.find("CÔTÉ") == "Côté"


def test_an_exclamation_may_be_left_out_but_not_added():
    assert Names(["Charge"]).find("Charge!") is None
    assert Names(["Charge", "Charge!"]).find("charge") == "Charge"
