import random
from types import SimpleNamespace

import pytest

import parlour
from parlour.lab.effects import Draw, Effect, Effects, Trials
from parlour.lab.findings import piece_findings
from parlour.lab.simulate import Match

NAMES = [f"card {number}" for number in range(12)]


def effects_of(trials, seed, bonus=0.0, players=2, unused=()):
    """Seats draw two cards each. Card 0 adds `bonus` to seat 0's or takes it from it, in a game of two."""
    chance = random.Random(seed)
    effects = Effects(SimpleNamespace(pools={"cards": NAMES}))
    for _ in range(trials):
        hands = [chance.choices(NAMES, k=2) for _ in range(players)]
        lead = bonus * (hands[0].count(NAMES[0]) - hands[1].count(NAMES[0]))
        winner = 0 if chance.random() < 1 / players + lead else chance.randrange(1, players)
        effects.add(
            [
                Draw(("cards", name), (seat == winner) - 1 / players, name not in unused)
                for seat, hand in enumerate(hands)
                for name in hand
            ]
        )
    return effects


def test_the_intervals_hold_the_true_effect_about_19_times_in_20():
    estimates = [effects_of(150, seed, bonus=0.2).effect("cards", NAMES[0]).estimate() for seed in range(100)]
    assert 90 <= sum(each.low < 0.2 < each.high for each in estimates) <= 99


@pytest.mark.parametrize("players", [2, 4])
def test_equal_cards_seldom_give_a_finding(players):
    runs = [piece_findings(effects_of(150, seed, players=players).all()) for seed in range(40)]
    assert sum(any(found) for found in runs) <= 1


def test_a_card_that_was_never_used_is_unmeasured_and_no_finding():
    effects = effects_of(600, 1, bonus=-0.25, unused=[NAMES[0]]).all()
    assert (effects[-1].name, effects[-1].unmeasured) == (NAMES[0], "the bots never used it")
    assert effects[-1].to_json()["effect"] is None
    assert piece_findings(effects)[1] == []
    assert piece_findings(effects_of(600, 1, bonus=-0.25).all())[1][0].subject == NAMES[0]


def test_the_games_own_deals_can_settle_what_the_trials_only_suggest():
    effects = [Effect("cards", "A", 200, 200, 0.075, 0.03), Effect("cards", "B", 200, 200, 0.03, 0.03)]
    assert piece_findings(effects) == piece_findings(effects, {"A": (0.0, 0.02)}) == ([], [])
    strong, _ = piece_findings(effects, {"A": (0.08, 0.02), "B": (0.2, 0.02)})
    assert [finding.subject for finding in strong] == ["A"]


def test_a_few_trials_measure_nothing():
    assert {effect.unmeasured for effect in effects_of(10, 1).all()} == {"too few trials"}


@pytest.mark.parametrize("game", [game for game in parlour.games() if parlour.load(game).balance()])
@pytest.mark.slow
def test_a_trial_hands_pieces_of_the_pools_to_large_and_small_tables_and_repeats(game):
    sizes = parlour.load(game).sizes
    for players in (sizes[-1], sizes[0]):
        trials = Trials(Match.between(parlour.load(game, players=players), ["medium"]))
        draws = trials.play(3)
        assert len(draws) >= players
        assert all(name in trials.balance.pools[pool] for pool, name in (draw.piece for draw in draws))
    assert trials.play(3) == draws


def test_most_trials_of_a_game_with_decks_give_all_seats_one_starter_and_some_mix_them():
    game = parlour.load("pivot")
    balance = game.balance()
    states = [balance.start(seed, lambda _, pool: balance.pools[pool][0]) for seed in range(32)]
    sides = [set(game.summary(state).sides) for state in states]
    assert 24 <= sum(len(each) == 1 for each in sides) < 32
    assert set().union(*sides) == set(game.pack.decks)
    assert all(game.pieces_on_table(state) == game.pieces_in_box(state) for state in states)
