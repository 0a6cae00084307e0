"""`parlour tune`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli import running
from parlour.cli.common import (
    AsJson,
    GameId,
    PackPath,
    Players,
    Settings,
    load_game,
    note,
    parse_settings,
    print_json,
)
from parlour.cli.running import Bots, ClusterAddress, Decks, Jobs, Seed, Simulations

if TYPE_CHECKING:
    from parlour.lab.goals import Gauge
    from parlour.lab.tune import Tuned

VARY_HELP = (
    "What may change: 'cards/Kraken/points=1..6', 'cards/Recall/cost={1..3} Energy', 'decks/DECK/CARD=0..4', "
    "or an option's name. May be repeated."
)
GOAL_HELP = (
    "sides or seats (for equal win rates), wins:SIDE=45..55%, turns=10..14 or draws=0..5%. May be repeated."
)


def tune(
    game_id: GameId,
    vary: Annotated[list[str], typer.Option(metavar="WHAT=VALUES", help=VARY_HELP)],
    goals: Annotated[list[str], typer.Option("--goal", metavar="GOAL", help=GOAL_HELP)],
    out: Annotated[Path, typer.Option(help="Where to write the changed pack: a .xlsx, a .zip or a folder.")],
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
    players: Players = None,
    tries: Annotated[int, typer.Option(min=1, help="How many versions to try.")] = 30,
    games: Annotated[int, typer.Option(min=20, help="How many games each version plays.")] = 300,
    confirm: Annotated[int, typer.Option(min=20, help="How many fresh games confirm the result.")] = 2000,
    bots: Bots = "medium",
    simulations: Simulations = None,
    seed: Seed = 0,
    pack: PackPath = None,
    decks: Decks = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    as_json: AsJson = False,
) -> None:
    """Search the cells and options that you name for a version that meets your goals."""
    from parlour.lab.goals import parse_goal
    from parlour.lab.knobs import Design, parse_knobs
    from parlour.lab.simulate import Match
    from parlour.lab.tune import Budget, Tuner
    from parlour.packs import export
    from parlour.packs.format import format_of

    game = load_game(game_id, running.table_size(players, bots, decks), pack, parse_settings(settings))
    game = running.with_decks(game, decks)
    pack_format = format_of(type(game))
    design = Design(type(game), game.players, pack_format.open(pack), game.options)
    match = Match.between(game, running.bot_names(bots), seed, simulations)
    tuner = Tuner(design, match, parse_knobs(vary, design), [parse_goal(goal) for goal in goals])
    export.plan(pack_format, design.raw, out, force)
    budget = Budget(tries, games, confirm)
    with running.working(jobs, cluster, budget.most_games) as (runner, announce):
        tuned = tuner.run(runner, budget, announce)
    if as_json:
        print_json(tuned.to_json())
    else:
        print_tuned(tuned, confirm)
    export.export(pack_format, tuned.design.raw, out, force)
    note(f"Wrote {out}.")
    if not tuned.after:
        running.leave_unfinished(runner)


def reading(gauge: "Gauge") -> str:
    style, estimate = ".1%" if gauge.is_rate else ".1f", gauge.estimate
    return f"{estimate.value:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"


def print_tuned(tuned: "Tuned", confirm: int) -> None:
    from parlour.lab.knobs import OptionKnob

    print(
        f"The best of {tuned.tried} versions "
        + ("has these changes:" if tuned.changes else "changes nothing.")
    )
    for knob, value in tuned.changes.items():
        hint = (
            f" (a pack holds no options: play with --set {knob.name}={value})"
            if isinstance(knob, OptionKnob)
            else ""
        )
        print(f"  {knob.name}: {knob.current or '(empty)'} -> {value}{hint}")
    if not tuned.after:
        print("\nThe run was stopped, so this is not confirmed.")
        return
    before = {gauge.name: reading(gauge) for gauge in tuned.before}
    width = max(len(gauge.name) for gauge in tuned.after)
    print(f"\nOn {confirm:,} fresh games, with 95% intervals:")
    print(f"{'':{width}}  {'before':26}{'after':26}goal")
    for gauge in tuned.after:
        style = ".1%" if gauge.is_rate else ".3g"
        goal = f"{gauge.low:{style}} to {gauge.high:{style}}: {'met' if gauge.met else 'missed'}"
        print(f"{gauge.name:{width}}  {before.get(gauge.name, ''):26}{reading(gauge):26}{goal}")
    if not tuned.met:
        print("\nA goal was missed. Vary more cells or wider ranges, or raise --tries and --games.")
