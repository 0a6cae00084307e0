"""Playing one deal in our Hearts and in OpenSpiel's at once. Both number the cards alike."""

import random

import pyspiel

import parlour
from parlour_hearts.engine.cards import ALL_POINTS, DECK_SIZE
from parlour_hearts.engine.rules import scores


class Referee:
    def __init__(self, pass_cards):
        self.ours = parlour.load("hearts", pass_cards=pass_cards)
        self.theirs = pyspiel.load_game("hearts", {"pass_cards": pass_cards})

    def deal(self, seed):
        """The same deal, and the same direction to pass in, as a state of each."""
        chance = random.Random(seed)
        deck = chance.sample(range(DECK_SIZE), DECK_SIZE)
        return self.deal_deck(deck, chance.choice(self.theirs.new_initial_state().legal_actions()))

    def deal_deck(self, deck, direction):
        ours, theirs = self.ours.dealt(deck, direction), self.theirs.new_initial_state()
        ours.set_up()
        for outcome in [direction, *deck]:
            theirs.apply_action(outcome)
        return ours, theirs


def play_alike(ours, theirs, seed):
    """Plays at random, asserts that the two agree at every step, and returns the scores."""
    chance = random.Random(seed)
    while not theirs.is_terminal():
        assert (ours.to_act(), ours.legal_actions()) == (theirs.current_player(), theirs.legal_actions()), (
            theirs
        )
        card = chance.choice(ours.legal_actions())
        ours.apply(card)
        theirs.apply_action(card)
    assert ours.is_over()
    assert scores(ours) == [ALL_POINTS - value for value in theirs.returns()], theirs
    return scores(ours)
