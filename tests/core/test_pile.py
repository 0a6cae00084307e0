import json

from parlour.core import EVERYONE, NOBODY, REFEREE, SPECTATOR, Chance, Pile, only, redeal


def mixed():
    pile = Pile.of([1, 2])
    pile.put_on_top(3, only(0) | only(2))
    pile.put_under(4, EVERYONE)
    return pile


def test_each_viewer_is_shown_the_cards_that_they_have_seen():
    assert mixed().seen_by(0) == [4, None, None, 3]
    assert mixed().seen_by(1) == mixed().seen_by(SPECTATOR) == [4, None, None, None]
    assert mixed().seen_by(REFEREE) == [4, 1, 2, 3]


def test_no_card_is_followed_through_a_shuffle():
    pile = mixed()
    pile.shuffle(Chance.seeded(1))
    assert pile.seen_by(0) == [None] * 4
    assert sorted(pile.cards()) == [1, 2, 3, 4]


def test_a_stored_pile_keeps_who_saw_what():
    stored = json.loads(json.dumps(mixed().snapshot()))
    assert stored == [[4, None], 1, 2, [3, [0, 2]]]
    assert Pile.restore(stored).entries == mixed().entries


def redealt(hand, deck, seed):
    piles = [Pile.of([9], only(0)), Pile.of(hand, only(1)), Pile.of(deck, NOBODY)]
    redeal(piles, 0, Chance.seeded(seed))
    return piles


def test_a_redeal_moves_only_unseen_cards_and_keeps_who_has_looked():
    deals = [redealt([1], [2, 3], seed) for seed in range(30)]
    assert {own.top() for own, _, _ in deals} == {9}
    assert {hand.seen_by(1)[0] for _, hand, _ in deals} == {1, 2, 3}
    assert all(sorted(hand.cards() + deck.cards()) == [1, 2, 3] for _, hand, deck in deals)


def test_a_redeal_says_nothing_of_the_true_deal():
    first, second = redealt([1], [2, 3, 4], 5), redealt([4], [3, 1, 2], 5)
    assert [pile.snapshot() for pile in first] == [pile.snapshot() for pile in second]
