"""Playing random games, and holding every step of them to the contract."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from parlour.bots import bot
from parlour.core import REFEREE, Chance, Game, Json, ParlourError, Scene, State
from parlour.core.record import restore_scenes, store_scenes
from parlour.testing import checks
from parlour.testing.checks import BrokenContract, require, require_equal, require_json
from parlour.testing.twins import Render, check_twin_moves, check_twins, who

# How long a secret is looked for. A short game can end by chance without one, many times running.
GAMES_SEARCHED = 200
STATES_SEARCHED = 20_000

Choose = Callable[[State], int]


def random_states(
    game: Game, seed: int, limit: int = 10_000, choose: Choose | None = None
) -> Iterator[State]:
    """A copy of each state of one game, from the first to the last. Moves are random unless `choose` picks them."""
    state, chance = game.start(seed), Chance.seeded(seed + 1)
    for _ in range(limit):
        yield state.clone()
        if not (legal := state.legal_actions()) or state.is_over():
            return
        state.apply(chance.pick(legal) if choose is None else choose(state))


def check_game(
    game: Game,
    seeds: Iterable[int] = range(2),
    limit: int = 400,
    render: Render | None = None,
    choose: Choose | None = None,
    possible: Callable[[Any], bool] | None = None,
) -> None:
    """Raises `BrokenContract` unless a game for each seed keeps every promise.

    Up to `limit` steps of each are checked one by one; a longer game is then played out and checked at its
    end. `render`, given a state and a seat, draws a page that must be the same for twins. `choose`, given a
    state, picks the next move, for a game that random moves would cut short or never finish. `possible`,
    given a state, says whether its hidden cards fit what play has shown, which must hold of every resample.
    """
    for seed in seeds:
        step = 0
        try:
            check_opening(game, seed)
            chance = Chance.seeded(seed)
            for step, state in enumerate(random_states(game, seed, limit, choose)):  # noqa: B007
                check_state(state, chance, render)
                if possible is not None:
                    check_resamples(state, chance, possible)
            step += checks.play_on(state, seed, game.decision_limit)
            check_state(state, chance, render)
            step = 0
            check_seed(game, seed)
            check_secrets_vary(game, seed)
            check_bots(game, seed)
        except BrokenContract as broken:
            raise BrokenContract(
                f"{game!r}, seed {seed}, step {step}: it is not true that {broken}"
            ) from broken


def check_resamples(state: State, chance: Chance, possible: Callable[[Any], bool]) -> None:
    require(possible(state), "the true state is a possible one")
    for seat in [*range(state.game.players), None]:
        require(possible(state.resample(seat, chance.seed())), f"a resample for {who(seat)} is possible")


def check_opening(game: Game, seed: int) -> None:
    scenes = game.opening(seed)
    require_equal(game.start(seed).snapshot(), scenes[-1].state.snapshot(), "one seed gives one deal")
    require_json(scenes[-1].state.snapshot(), "a snapshot is JSON-ready")
    check_scenes(game, scenes)


def check_seed(game: Game, seed: int) -> None:
    first, second = game.start(seed), game.opening(seed)[-1].state
    require_equal(first.playout(seed, 500), second.playout(seed, 500), "one seed gives one game")
    require_equal(first.snapshot(), second.snapshot(), "one seed gives one game")
    start = game.start(seed)
    samples = [start.resample(0, other).snapshot() for other in range(2)]
    require(samples[0] != samples[1], "resamples vary with their seed")


def check_secrets_vary(game: Game, seed: int) -> None:
    """A resample that changes nothing passes every twin test, so some resample must be seen to differ."""
    start = game.start(seed)
    if not game.has_secrets and start.view(None) == start.full_view():
        return  # Nothing lies face down.
    for seat in [*range(game.players), None]:
        states = chain.from_iterable(random_states(game, seed + more) for more in range(GAMES_SEARCHED))
        varied = any(
            hidden_from(state, seat) != hidden_from(state.resample(seat, step), seat)
            for step, state in enumerate(islice(states, STATES_SEARCHED))
        )
        require(varied, f"a resample for {who(seat)} deals afresh what it cannot see")


def hidden_from(state: State, seat: int | None) -> list[Json]:
    """What other seats know, or in a game where all know the same, what lies face down."""
    if not state.game.has_secrets:
        return [state.full_view()]
    return [state.view(other) for other in range(state.game.players) if other != seat]


def check_state(state: State, chance: Chance, render: Render | None, action: int | None = None) -> None:
    """Checks a state, and one move from it: `action`, or else a random one."""
    checks.check_legal_actions(state)
    checks.check_illegal_actions(state, chance)
    checks.check_texts(state)
    checks.check_pieces(state)
    check_features(state, chance.below(state.game.players))
    if action is None and not state.is_over():
        action = chance.pick(state.legal_actions())
    checks.check_copies(state, action)
    for seat in [*range(state.game.players), None]:
        twin = check_twins(state, seat, chance.seed(), render)
        if action is not None:
            check_twin_moves(state, twin, seat, action, chance)
    check_words(state)
    if action is not None:
        quiet, watched = state.clone(), state.clone()
        quiet.apply(action)
        scenes = watched.step(action)
        require_equal(watched.snapshot(), quiet.snapshot(), "`step` does what `apply` does")
        require_equal(scenes[-1].state.snapshot(), quiet.snapshot(), "a move's last scene is the new state")
        check_scenes(state.game, scenes)


def check_scenes(game: Game, scenes: list[Scene]) -> None:
    stored = store_scenes(scenes)
    require_json(stored, "scenes are JSON-ready")
    presenter, names = game.presenter(), seat_names(game)
    for scene, restored in zip(scenes, restore_scenes(game, stored), strict=True):
        require_equal(restored.state.full_view(), scene.state.full_view(), "a stored scene shows the same")
        for viewer in [*range(game.players), REFEREE]:
            for event in scene.shown_to(viewer):
                require(presenter.narrate(event, names) != "", "an event's line says something")


def check_features(state: State, seat: int) -> None:
    blocks = state.game.features(state.view(seat), seat)
    require_equal(shape_of(blocks), opening_shape(state.game), "features have one shape")
    for name, block in blocks.items():
        require(all(-1 <= number <= 1 for number in set(block)), f"the features {name} run from -1 to 1")
    if (observer := state.game.observer()) is not None:
        # It is written after one more number, which must be left alone.
        tensor = array("f", [0.0] * (1 + sum(map(len, blocks.values()))))
        observer.write(state, seat, memoryview(tensor), 1)
        require(tensor[0] == 0, "the observer writes from its start")
        numbers = islice(tensor, 1, None)
        written = {name: list(islice(numbers, len(block))) for name, block in blocks.items()}
        expected = {name: array("f", block).tolist() for name, block in blocks.items()}
        require_equal(written, expected, "the observer writes the features of the view")


def shape_of(blocks: dict[str, list[float]]) -> list[list[object]]:
    return [[name, len(block)] for name, block in blocks.items()]


def opening_shape(game: Game) -> list[list[object]]:
    return shape_of(game.features(game.start(0).view(0), 0))


def check_words(state: State) -> None:
    game = state.game
    presenter, names, rules = game.presenter(), seat_names(game), game.rulebook().rules
    if state.is_over():
        outcome = presenter.outcome(state.view(None), names)
        require(bool(outcome.reason), "the end has a reason")
        require(len(outcome.rows) in (0, game.players), "the score has a row for each seat")
        return
    seat = state.to_act()
    view = state.view(seat)
    prompt = presenter.prompt(view, seat, names)
    require(bool(prompt.text) and bool(presenter.text(view, seat, names)), "a decision is put into words")
    require(not prompt.rule or prompt.rule in rules, f"a prompt cites a rule: {prompt.rule!r} is not one")
    for action in state.legal_actions():
        require(bool(presenter.label(view, state.describe(action), names)), "every action has a label")


def check_bots(game: Game, seed: int) -> None:
    """The game's advice is usable: bots that follow it choose legal actions."""
    state = game.start(seed)
    players = [bot("easy", seed), bot("medium", seed), bot("hard", seed, simulations=12)]
    for step in range(30):
        if state.is_over():
            return
        try:
            state.apply(players[step % len(players)].choose(state))
        except ParlourError as error:
            raise BrokenContract(f"bots choose legal actions: {error}") from error


def seat_names(game: Game) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(game.players)]


def untested_rules(game: type[Game], tests: Path) -> list[str]:
    """The ids in a game's rulebook that no `pytest.mark.rule(...)` in a folder of tests names."""
    sources = "\n".join(path.read_text(encoding="utf-8") for path in tests.rglob("test_*.py"))
    marks = " ".join(
        re.findall(r"^\s*(?:@|pytestmark = )pytest\.mark\.rule\(([^)]*)\)", sources, re.MULTILINE)
    )
    return [rule for rule in game.rulebook().rules if f'"{rule}"' not in marks]
