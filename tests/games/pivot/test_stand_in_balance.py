"""Decks that break the cards of release 9da9641 do not break today's stand-ins."""

from functools import cache
from pathlib import Path

import pytest

import parlour
from parlour.games.pivot.engine.script import CLASH
from parlour.games.pivot.engine.verbs.hands import Draw
from parlour.games.pivot.lint import effects_of
from parlour.lab.simulate import Match

RELEASE = Path(__file__).parents[2] / "fixtures/release_packs/pivot"
GAMES = 8
BREAKERS = {
    "milling": {"Antique Dealer": 3, "Lightning Rod": 3, "Lost in the Post": 34},
    "free machines": {"Pattern Maker": 2, "Slag Heap": 2, "Rolling Mill": 14, "Steam Hammer": 22},
}


@cache
def stand_ins(released):
    return parlour.load("pivot", pack=RELEASE if released else None).pack


def quick_wins(deck, released):
    """How many games the deck wins by its fourth turn."""
    game = parlour.load("pivot", pack=stand_ins(released), decks=[{"name": "Breaker", "cards": deck}])
    wins = 0
    for result in Match.between(game, ["medium"]).results(GAMES):
        seat = result.summary.sides.index("Breaker")
        wins += result.winners == (seat,) and result.turn_of(seat) <= 4
    return wins


@pytest.mark.slow
@pytest.mark.parametrize("name", BREAKERS)
def test_a_deck_that_raced_the_releases_starters_no_longer_does(name):
    assert quick_wins(BREAKERS[name], released=True) >= GAMES / 2
    assert quick_wins(BREAKERS[name], released=False) == 0


@pytest.mark.slow
def test_unpivoting_does_not_speed_milling_to_a_win_by_the_fourth_turn():
    deck = {"Stall Holder": 4, "Lightning Rod": 9, "Overtime": 18, "Lost in the Post": 25, "Opening Day": 4}
    assert quick_wins(deck, released=False) == 0


def free_draws(released):
    cards = parlour.load("pivot", pack=stand_ins(released)).box.cards
    free = [card for card in cards if card.type == CLASH and not card.cost]
    return {card.name for card in free if any(isinstance(effect, Draw) for effect in effects_of(card))}


def test_no_free_card_replaces_itself():
    """A deck of such cards would have its whole library in its first turn."""
    assert free_draws(released=True) == {"Hard Pruning", "Idle Gossip"}
    assert free_draws(released=False) == set()
