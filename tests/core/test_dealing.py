import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parlour.core
from parlour.core import Chance, Pile, deal_hands, only, redeal
from tests.test_docs import text_of


def possible_deals(cards, sizes, lacks):
    found = set()
    for order in itertools.permutations(cards):
        rest = iter(order)
        hands = tuple(tuple(sorted(itertools.islice(rest, size))) for size in sizes)
        if all(set(hand).isdisjoint(lacked) for hand, lacked in zip(hands, lacks, strict=True)):
            found.add(hands)
    return found


def dealt(cards, sizes, lacks, seed):
    return tuple(tuple(sorted(hand)) for hand in deal_hands(cards, sizes, lacks, Chance.seeded(seed)))


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 2), st.sets(st.integers(0, 4), max_size=3)), max_size=3), st.data())
def test_a_deal_is_found_exactly_when_there_is_one(hands, data):
    sizes, lacks = [size for size, _ in hands], [lacked for _, lacked in hands]
    cards = data.draw(st.lists(st.integers(0, 4), min_size=sum(sizes), max_size=sum(sizes)))
    if possible := possible_deals(cards, sizes, lacks):
        assert dealt(cards, sizes, lacks, 1) in possible
        assert dealt(cards[::-1], sizes, lacks, 1) == dealt(cards, sizes, lacks, 1)
    else:
        with pytest.raises(ValueError, match="No deal"):
            dealt(cards, sizes, lacks, 1)


@pytest.mark.parametrize(
    ("sizes", "lacks"),
    [([1, 1, 1], [{0}, {1}, {2}]), ([1, 2, 3], [{0, 1, 2}, {2, 3}, {5}]), ([3, 2, 1], [{0, 1}, (), {1, 4}])],
)
def test_possible_deals_are_about_equally_likely(sizes, lacks):
    cards = list(range(sum(sizes)))
    possible = possible_deals(cards, sizes, lacks)
    counts = Counter(dealt(cards, sizes, lacks, seed) for seed in range(120 * len(possible)))
    assert set(counts) == possible
    assert 80 < min(counts.values()) <= max(counts.values()) < 160


def test_cards_and_places_must_match():
    with pytest.raises(ValueError, match="as many cards as places"):
        deal_hands([1, 2, 3], [1, 1], [(), ()], Chance.seeded(0))


def test_redealing_keeps_what_was_seen_and_what_a_pile_lacks():
    envelopes = set()
    for seed in range(40):
        envelope, mine, theirs = Pile.of([0]), Pile.of([1, 2], only(0)), Pile.of([3, 4, 5, 6], only(1))
        theirs.show(1, only(0))
        redeal([envelope, mine, theirs], 0, Chance.seeded(seed), [{3}, (), {}])
        assert (mine.cards(), theirs.card_at(1), theirs.audience_at(0)) == ([1, 2], 4, only(1))
        assert sorted(envelope.cards() + theirs.cards()) == [0, 3, 4, 5, 6]
        envelopes.add(envelope.top())
    assert envelopes == {0, 5, 6}


def test_the_reference_has_every_name():
    members = [name for name in dir(Pile) if name[0] != "_" and name != "entries"]
    page = text_of("core.md")
    assert [
        name
        for name in [*parlour.core.__all__, *members]
        if not any(f"{mark}{name}" in page for mark in "`.")
    ] == []
