"""Solstice's large counts: speeds, and the shape of games between `medium` bots.

make build && .venv/bin/python -m benchmarks.solstice [speed] [modes] [uses] [nations] [captains]
    [randomly] [dash] [wins]

Nations and seats rotate in every run of games.
"""

import itertools
import sys
from collections import Counter

import parlour
from benchmarks.matches import played, report_speeds, run, share
from benchmarks.solstice_dash import round_of_the_dash
from benchmarks.solstice_wins import misses_a_win
from benchmarks.timing import heading, row
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.lab.simulate import Match, WinRecord
from tests.fixtures.release_packs.tables import release_game

MODES = {
    "Duel": {"players": 2},
    "three players": {"players": 3},
    "Free For All": {"players": 4},
    "Team": {"players": 4, "teams": True},
}
MODE_GAMES = 120
USE_GAMES = 1000
DUELS = 3000
CAPTAIN_ROUNDS = 15  # Of every pairing of captains from two nations.
FRESH_SEEDS = 100_000  # The pack was not tuned on any from here on.
RANDOM_DUELS = 150
RANDOM_DECISIONS = 20_000
DASHES = {"medium": 400, "hard": 40}
DASH_SIMULATIONS = 20
SEARCHED_DUELS = 200
LACE_PLANET = "three Lace for a planet"


def tables():
    return {mode: parlour.load("solstice", **options) for mode, options in MODES.items()}


def speed():
    report_speeds("Solstice", tables())


def modes():
    columns = ["", "had a winner", "unfinished", "median turns a player", "wins by turn order"]
    heading(f"Solstice: {MODE_GAMES} games between `medium` bots", *columns)
    for mode, game in tables().items():
        tally = played(Match.between(game, ["medium"]), MODE_GAMES)
        decided = 1 - (tally.draws + tally.unfinished) / tally.games
        order = ", ".join(f"{each.rate().value:.0%}" for each in tally.turn_order.values())
        row(mode, f"{decided:.1%}", tally.unfinished, f"{tally.median_turns().value:.1f}", order)


def nations():
    heading(f"Solstice: {DUELS:,} Duels between `medium` bots", "nation", "Duels", "wins")
    tally = played(Match.between(parlour.load("solstice"), ["medium"]), DUELS)
    for nation, standing in sorted(tally.sides.items()):
        row(nation, f"{standing.games:,}", share(standing))


def share_of(count, games):
    return share(WinRecord(games, count))


def duel_between(game, pair, seed):
    """Each seat is given its first captain. `medium` makes its other choices, and plays."""
    state, bot = game.start(seed), parlour.bot("medium", seed)
    for _ in range(game.decision_limit):
        if state.is_over():
            break
        if state.player_on_turn().nation is None:
            nation, captain = pair[state.on_turn]
            state.apply(numbering.NATION + nation.number)
            state.apply(numbering.CAPTAIN + captain.number)
        state.apply(bot.choose(state))
    return state


def captains():
    game, wins, first = parlour.load("solstice"), Counter(), 0
    sides = [(nation, captain) for nation in game.box.nations for captain in nation.captains]
    pairs = [
        pair for pair in itertools.permutations(sides, 2) if pair[0][0] is not pair[1][0]
    ] * CAPTAIN_ROUNDS
    for seed, pair in enumerate(pairs, FRESH_SEEDS):
        state = duel_between(game, pair, seed)
        wins.update(pair[seat][1] for seat in state.winners())
        first += state.winners() == [state.starter]
    heading(f"Solstice: {len(pairs):,} Duels between `medium` bots with given captains", "", "wins")
    row("The first player", share_of(first, len(pairs)))
    for _, captain in sides:
        row(captain.name, share_of(wins[captain], 2 * len(pairs) // len(sides)))


def randomly():
    heading(f"Solstice: {RANDOM_DUELS} random Duels", "pack", f"won within {RANDOM_DECISIONS:,} decisions")
    for name, game in {"stand-in": parlour.load("solstice"), "release": release_game("solstice")}.items():
        states = [game.start(seed) for seed in range(RANDOM_DUELS)]
        for seed, state in enumerate(states):
            state.playout(seed, RANDOM_DECISIONS)
        row(name, share_of(sum(bool(state.winners()) for state in states), RANDOM_DUELS))


def dash():
    """On the release's pack, whose French can cross the map in one turn."""
    others = [nation.name for nation in release_game("solstice").box.nations if nation.name != "French"]
    games = [release_game("solstice", nations=["French", other]) for other in others]
    heading("Solstice: Duels lost to the dash", "bot", "the French", "Duels", "by round 3", "in any round")
    for (name, duels), advances in itertools.product(DASHES.items(), (False, True)):
        bots = (parlour.bot(name, seed, DASH_SIMULATIONS) for seed in range(duels))
        ends = [
            round_of_the_dash(games[seed % len(games)], seed, bot, advances) for seed, bot in enumerate(bots)
        ]
        lost = [end for end in ends if end]
        shares = share_of(sum(end <= 3 for end in lost), duels), share_of(len(lost), duels)
        row(name, "advance" if advances else "wait at home", duels, *shares)


def wins():
    game = release_game("solstice")
    missed = sum(
        misses_a_win(game.for_match(seed).start(seed), parlour.bot("medium", seed))
        for seed in range(SEARCHED_DUELS)
    )
    heading("Solstice: Duels between `medium` bots, on the release's pack", "Duels", "with a sure win missed")
    row(SEARCHED_DUELS, share_of(missed, SEARCHED_DUELS))


def always_on_captains(state, action):
    """Those whose ability makes a difference here. Anna Peeters' does when a push must pass her Galleon over."""
    player, pending = state.player_on_turn(), state.pending
    captain = player.captain()
    word = captain.ability.word
    if pending is None:
        has_spare = numbering.TILE <= action < numbering.PLACE and state.drawn.size() > state.box.tiles_a_turn
        return [captain] if has_spare or action == numbering.ENLIST else []
    if pending.word == "attack" and word == "refit" and not state.extra_range:
        return [] if numbering.space_in(action) in state.chart.links[player.galleon().space] else [captain]
    if pending.word == "push" and state.subject < 0:
        return [each.captain() for each in state.opponents() if each.captain().immovable and each.galleon()]
    return []


def pieces_used(state, action):
    if state.round == 0:
        return []
    box, used = state.box, [captain.name for captain in always_on_captains(state, action)]
    if numbering.PLAY <= action < numbering.SPEND:
        card = box.cards[action - numbering.PLAY]
        used.append(card.title)
        if card.ability.role == "command":
            used.append(state.player_on_turn().captain().name)
        elif card.ability.role in TOKEN_NAMES:
            used.append(TOKEN_NAMES[card.ability.role])
    elif numbering.SPEND <= action < numbering.DISCARD:
        used.append(box.bonuses[action - numbering.SPEND].name)
    elif action == numbering.LACE_PLANET:
        used += [LACE_PLANET, *["Dutch Commodore", "Lace"] * 3]
    elif numbering.LACE_CREW <= action < numbering.LACE_PLANET:
        used += ["Dutch Commodore", "Lace"]
    return used


def uses():
    """From quick starts, since the bots' own set-ups leave out what they think least of."""
    game, counts = parlour.load("solstice", players=4), Counter()
    match = Match.between(game, ["medium"])
    for number in range(USE_GAMES):
        state = game.for_match(number).start(match.seed_for(number))
        while state.round == 0:
            state.apply(numbering.QUICK_START)
        match.play_on(state, number, lambda state, action: counts.update(pieces_used(state, action)))
    groups = {"Bonuses and tokens": [*(bonus.name for bonus in game.box.bonuses), LACE_PLANET]}
    for nation in game.box.nations:
        groups[f"{nation.name} captains"] = [captain.name for captain in nation.captains]
        groups[f"{nation.name} crew"] = [card.title for card in nation.crew]
    heading(f"Solstice: uses in {USE_GAMES:,} games of Free For All between `medium` bots", "", "uses")
    for group, pieces in groups.items():
        row(group, ", ".join(f"{piece} {counts[piece]:,}" for piece in pieces))
    if unused := [piece for pieces in groups.values() for piece in pieces if not counts[piece]]:
        sys.exit(f"Never used: {', '.join(unused)}.")


if __name__ == "__main__":
    run(speed, modes, uses, nations, captains, randomly, dash, wins)
