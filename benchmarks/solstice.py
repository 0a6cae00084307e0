"""Solstice's large counts: speed, the shape of games between `medium` bots, and the bots' strength.

    make build && .venv/bin/python benchmarks/solstice.py [speed] [modes] [nations] [uses] [bots] [hard]

Times are the process's own CPU time. Nations and seats rotate in every run of games.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable

import parlour
from parlour.bots.base import Situation
from parlour.bots.search import search
from parlour.core import Chance, Game, State
from parlour.core.balance import Balance
from parlour.games.solstice.engine import codes
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.lab.simulate import Match, Standing, Tally

MODES = {
    "Duel": {"players": 2},
    "three players": {"players": 3},
    "Free For All": {"players": 4},
    "Team": {"players": 4, "teams": True},
}
GAMES = 1000
DUELS = 3000
SIMULATIONS = 300


def rate(work: Callable[[], int]) -> float:
    """How many things a second some work does, at the best of three tries."""

    def once() -> float:
        started = time.process_time()
        return work() / (time.process_time() - started)

    return max(once() for _ in range(3))


def middle_games(game: Game) -> list[State]:
    """Tactics in the fourth round of some games between `medium` bots."""
    states = [game.start(seed) for seed in range(10)]
    for seed, state in enumerate(states):
        bot = parlour.bot("medium", seed)
        while state.round < 4 or state.phase.value != "tactics" or state.pending:
            state.apply(bot.choose(state))
    return states


def speed_of(game: Game) -> list[float]:
    states = middle_games(game)

    def simulate() -> int:
        findings = [search(Situation(state), Chance.seeded(1), simulations=40) for state in states]
        return sum(finding.simulations for each in findings for finding in each)

    return [
        rate(lambda: sum(game.start(seed).playout(seed) for seed in range(200))),
        rate(lambda: sum(1 for state in states * 3000 if state.clone())),
        rate(lambda: sum(1 for seed, state in enumerate(states * 2000) if state.resample(0, seed))),
        rate(simulate),
    ]


def speed() -> None:
    print(f"{'':14}{'decisions/s':>13}{'clones/s':>13}{'resamples/s':>13}{'simulations/s':>15}")
    for mode, options in MODES.items():
        decisions, clones, resamples, simulations = speed_of(parlour.load("solstice", **options))
        print(f"{mode:14}{decisions:13,.0f}{clones:13,.0f}{resamples:13,.0f}{simulations:15,.0f}")


def tally(bots: list[str], games: int, **options: object) -> Tally:
    match = Match.between(parlour.load("solstice", **options), bots, simulations=SIMULATIONS)
    totals = Tally(match)
    for result in match.results(games):
        totals.add(result)
    return totals


def share(standing: Standing) -> str:
    wins = standing.rate()
    return f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"


def modes() -> None:
    for mode, options in MODES.items():
        started = time.process_time()
        totals = tally(["medium"], GAMES, **options)
        order = ", ".join(f"{each.rate().value:.0%}" for each in totals.turn_order.values())
        print(
            f"{mode}: {1 - (totals.draws + totals.unfinished) / GAMES:.1%} of {GAMES:,} games had a winner, in a "
            f"median of {totals.median_turns().value:.1f} turns a player; wins in turn order {order}; "
            f"{dict(totals.endings)}; {time.process_time() - started:.0f} s"
        )


def nations() -> None:
    for nation, standing in sorted(tally(["medium"], DUELS).sides.items()):
        print(f"{nation} won {share(standing)} of {standing.games:,} Duels")


def passive_use(state: State, action: int) -> bool:
    """Whether an ability that is always on makes a difference to this action."""
    word = state.player_on_turn().captain().ability.word
    if word == "survey":
        return codes.TILE <= action < codes.PLACE and state.drawn.size() > state.box.tiles_a_turn
    if word == "refit" and state.pending and state.pending.word == "attack":
        return codes.space_in(action) not in state.chart.links[state.player_on_turn().ships[0].space]
    return word == "enlist" and action == codes.ENLIST


def pieces_used(state: State, action: int, balance: Balance) -> list[str]:
    box, used = state.box, [balance.used_by(state, action)]
    if state.round and passive_use(state, action):
        used.append(state.player_on_turn().captain().name)
    if state.pending and state.pending.word == "push" and state.subject < 0:
        ships = [(other.captain(), other.galleon()) for other in state.opponents()]
        used += [captain.name for captain, galleon in ships if captain.immovable and galleon]
    if codes.PLAY <= action < codes.SPEND:
        card = box.cards[action - codes.PLAY]
        used += [card.title, TOKEN_NAMES.get(card.ability.word)]
    if codes.LACE_CREW <= action <= codes.LACE_PLANET:
        used += ["Lace", "Three Lace for a planet" if action == codes.LACE_PLANET else None]
    return [piece for piece in set(used) if piece]


def uses() -> None:
    """Anna Peeters counts as used when an opponent's push has to pass her Galleon over."""
    game, counts = parlour.load("solstice", players=4), Counter()
    match, balance = Match.between(game, ["medium"]), game.balance()
    for number in range(GAMES):
        state = game.for_match(number).start(match.seed_for(number))
        match.play_on(state, number, lambda state, action: counts.update(pieces_used(state, action, balance)))
    box = game.box
    pieces = [
        *(captain.name for captain in box.captains),
        *(card.title for card in box.cards),
        *(bonus.name for bonus in box.bonuses),
        "Three Lace for a planet",
    ]
    print(
        f"Uses in {GAMES:,} games of Free For All:", ", ".join(f"{each} {counts[each]:,}" for each in pieces)
    )
    if unused := [piece for piece in pieces if not counts[piece]]:
        sys.exit(f"Never used: {', '.join(unused)}.")


def bots() -> None:
    for level, rival in (("easy", "random"), ("medium", "random"), ("medium", "easy")):
        print(f"{level} beat {rival} in {share(tally([level, rival], 400).bots[level])} of 400 Duels")


def hard() -> None:
    match = Match.between(parlour.load("solstice"), ["hard", "medium"], simulations=SIMULATIONS)
    totals, costs, clock = Tally(match), [], time.process_time()

    def time_it(state: State, action: int) -> None:
        nonlocal clock
        if state.to_act() == number % 2 and len(state.legal_actions()) > 1:
            costs.append(time.process_time() - clock)
        clock = time.process_time()

    for number in range(120):
        totals.add(match.play_on(match.game.for_match(number).start(match.seed_for(number)), number, time_it))
    print(
        f"hard, at {SIMULATIONS} simulations, beat medium in {share(totals.bots['hard'])} of {totals.games} Duels, "
        f"at {sum(costs) / len(costs):.2f} s a decision and {max(costs):.2f} s at most"
    )


PARTS = {part.__name__: part for part in (speed, modes, nations, uses, bots, hard)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part {', '.join(sorted(unknown))}. Choose from: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
