"""Showing that one bot is stronger than another."""

from math import comb

from parlour.lab.simulate import Match

MOST_LUCK = 0.01


def assert_beats(game, stronger, weaker, wins, games, simulations=None):
    """`stronger` wins at least `wins` of `games` outright, which a coin must do under 1% of the time."""
    luck = sum(comb(games, heads) for heads in range(wins, games + 1)) / 2**games
    assert luck < MOST_LUCK, f"A coin would pass this test {luck:.1%} of the time."
    match, won = Match.between(game, [stronger, weaker], seed=1, simulations=simulations), 0
    for number in range(games):
        result = match.play(number)
        assert result.finished
        won += result.share(result.bots.index(stronger)) == 1
        if won == wins:
            return
    raise AssertionError(f"{stronger} won {won} of {games} games against {weaker}, and needs {wins}.")
