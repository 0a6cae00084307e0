import random

import pytest

from examples.hearts.tests.agreement import Referee, play_alike
from parlour_hearts.engine.cards import DECK_SIZE, PENALTY_CARDS, listed


@pytest.mark.parametrize("pass_cards", [True, False])
def test_moves_and_scores_agree_with_openspiel(pass_cards):
    referee = Referee(pass_cards)
    results = [play_alike(*referee.deal(seed), seed) for seed in range(300)]
    assert any(sum(scores) == 78 for scores in results), "no game had a moon shot"


def test_they_agree_when_a_hand_is_all_points_which_no_random_deal_gives():
    referee = Referee(pass_cards=False)
    for seed in range(30):
        chance = random.Random(seed)
        hand = chance.sample(listed(PENALTY_CARDS), 13)
        deck = chance.sample([card for card in range(DECK_SIZE) if card not in hand], 39)
        for place, card in enumerate(hand):
            deck.insert(4 * place, card)
        assert sum(play_alike(*referee.deal_deck(deck, 0), seed)) in (26, 78)
