"""Every installed game keeps the contract, at every table size."""

import random
from collections import Counter
from contextlib import suppress

import pytest

import parlour
from parlour.core import BadInput, Chance, registry
from parlour.testing import check_game
from parlour.testing.suite import check_state
from tests.games.decisions import KINDS, RARE, expected_kinds, kinds_of, verb_of
from tests.sizes import TABLES

WITH_OPTIONS = [
    ("pivot", 2, {"timing": "stack"}),
    ("pivot", 2, {"resource_window": True}),
    ("solstice", 4, {"teams": True}),
]
MOST_GAMES = 200
CHECKS_OF_A_KIND = 3
DRAWN_GAME = 0  # The seed of the one game in which a draw is proposed, refused and then agreed.


class Player:
    """Plays as `medium` does, but for a share of random moves. It never proposes a draw."""

    def __init__(self, seed, wildness):
        self.bot, self.chance, self.wildness = parlour.bot("medium", seed), random.Random(seed), wildness

    def choose(self, state):
        if self.chance.random() >= self.wildness:
            return self.bot.choose(state)
        return self.chance.choice(
            [each for each in state.legal_actions() if verb_of(state, each) != "propose"]
        )


def decisions(game, seed, choose):
    """Each state of a game, with the action that is then taken in it. The last comes with None."""
    state = game.start(seed)
    for _ in range(game.decision_limit):
        if state.is_over():
            yield state, None
            return
        action = choose(state)
        yield state, action
        state.apply(action)


@pytest.mark.parametrize(
    ("game", "players"), [pytest.param(*table, marks=[pytest.mark.slow] * (table[1] > 3)) for table in TABLES]
)
def test_the_first_steps_keep_the_contract(game, players):
    check_game(parlour.load(game, players=players), seeds=[0], limit=25)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options"), [(*table, {}) for table in TABLES] + WITH_OPTIONS, ids=str
)
def test_every_state_of_a_game_played_to_a_win_keeps_the_contract(game, players, options):
    loaded = parlour.load(game, players=players, **options)
    played = list(decisions(loaded, 1, Player(1, wildness=0.2).choose))
    end, actions = played[-1][0], iter(action for _, action in played)
    assert end.winners()
    check_game(loaded, seeds=[1], limit=len(played), choose=lambda state: next(actions))
    assert list(actions) == [None]


def variants(game, players):
    """The game as it comes, and with each other choice of each option that this table size allows."""
    games = [parlour.load(game, players=players)]
    for option in registry.game_type(game).declared_options:
        for choice in list(option.choices)[1:]:
            with suppress(BadInput):
                games.append(parlour.load(game, players=players, **{option.name: choice}))
    return games


def explorer(seed, taken):
    """A player who tries what has been tried least. Every fourth one mostly passes, so that the cards run out."""
    player = Player(seed, wildness=0.1)

    def choose(state):
        texts = {state.describe(action): action for action in state.legal_actions()}
        if seed % 4 == 1 and "pass" in texts and player.chance.random() < 0.9:
            return texts["pass"]
        if seed == DRAWN_GAME:
            for text in ("propose draw", "agree" if taken["refuse"] else "refuse"):
                if text in texts:
                    taken[text] += 1
                    return texts[text]
        texts.pop("propose draw", None)
        rarest = min(texts, key=lambda text: (taken[text], player.chance.random()))
        setting_up = rarest.split()[0] in ("nation", "captain", "crew")
        if setting_up or player.chance.random() < 0.3:
            taken[rarest] += 1
            return texts[rarest]
        return player.choose(state)

    return choose


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [table for table in TABLES if table[0] in KINDS])
def test_every_phase_and_kind_of_decision_is_met_and_keeps_the_contract(game, players):
    """One game does not meet the rare kinds, so more are played, and the first few of each kind are checked."""
    expected, games = expected_kinds(game, players), variants(game, players)
    met, taken, chance = Counter(), Counter(), Chance.seeded(0)
    for seed in range(MOST_GAMES):
        for state, action in decisions(games[seed % len(games)], seed, explorer(seed, taken)):
            kinds = kinds_of(state, action)
            if any(met[kind] < CHECKS_OF_A_KIND for kind in kinds):
                check_state(state, chance, None, action)
                met.update(kinds)
        if expected <= set(met):
            break
    assert set(met) - RARE.get(game, set()) == expected
