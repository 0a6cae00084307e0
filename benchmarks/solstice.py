"""Solstice's large counts: speeds, and the shape of games between `medium` bots.

make build && .venv/bin/python -m benchmarks.solstice [speed] [modes] [uses] [nations]

Nations and seats rotate in every run of games.
"""

import itertools
import statistics
import sys
from collections import Counter

import parlour
from benchmarks.matches import played, report_speeds, run, share, watched
from benchmarks.speeds import positions
from benchmarks.timing import heading, rates, rounded, row
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.lab.simulate import Match

MODES = {
    "Duel": {"players": 2},
    "three players": {"players": 3},
    "Free For All": {"players": 4},
    "Team": {"players": 4, "teams": True},
}
MODE_GAMES = 480  # Each seating of the nations comes as often as any other, in all but Free For All.
USE_GAMES = 1000
DUELS = 3000
LACE_PLANET = "three Lace for a planet"


def tables():
    return {mode: parlour.load("solstice", **options) for mode, options in MODES.items()}


def playouts_from(states):
    seeds = itertools.count()
    return lambda: sum(state.clone().playout(next(seeds)) for state in states)


def speed():
    """Random players soon agree to a draw, so playouts from the deal alone would never meet a full map."""
    report_speeds("Solstice", tables())
    heading("Solstice: random playouts from all stages of `medium` games", "", "decisions in a CPU second")
    found = rates({mode: playouts_from(positions(game)) for mode, game in tables().items()}, seconds=1.0)
    for mode, each in found.items():
        row(mode, rounded(statistics.median(each)))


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
    game, counts = parlour.load("solstice", players=4), Counter()
    match = Match.between(game, ["medium"])
    for number in range(USE_GAMES):
        watched(match, number, lambda state, action, _: counts.update(pieces_used(state, action)))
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
    run(speed, modes, uses, nations)
