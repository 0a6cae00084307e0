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
from parlour.cli.running import Bots, ClusterAddress, Decks, Jobs, Page, Seed, Simulations

if TYPE_CHECKING:
    from parlour.lab.tune import Tuned

VARY_HELP = (
    "What may change: 'cards/Kraken/points=1..6', 'cards/Recall/cost={1..3} Energy', 'decks/DECK/CARD=0..4', "
    "or an option's name. May be repeated. By default, the cells behind the findings."
)
GOAL_HELP = (
    "sides or seats (for equal win rates), loops (for none), piece:NAME, wins:SIDE=45..55%, played:NAME=30..100%, "
    "turns=10..14, draws=0..5% or short=0..2%. May be repeated. By default, to mend the findings."
)


def tune(
    game_id: GameId,
    out: Annotated[Path, typer.Option(help="Where to write the changed pack: a .xlsx, a .zip or a folder.")],
    vary: Annotated[list[str] | None, typer.Option(metavar="WHAT=VALUES", help=VARY_HELP)] = None,
    aims: Annotated[list[str] | None, typer.Option("--goal", metavar="GOAL", help=GOAL_HELP)] = None,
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
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Search for small changes that mend a pack's findings, or that meet your own goals."""
    from parlour.lab import mend
    from parlour.lab.goals import parse_goal
    from parlour.lab.knobs import Design, parse_knobs
    from parlour.lab.simulate import Match
    from parlour.lab.tune import Budget
    from parlour.packs import export
    from parlour.packs.format import format_of

    game = load_game(game_id, running.table_size(players, bots, decks), pack, parse_settings(settings))
    game = running.with_decks(game, decks)
    pack_format = format_of(type(game))
    design = Design(type(game), game.players, pack_format.open(pack), game.options)
    match = Match.between(game, running.bot_names(bots), seed, simulations)
    knobs, goals = parse_knobs(vary or [], design), [parse_goal(aim, game) for aim in aims or []]
    running.check_writable(page)
    export.plan(pack_format, design.raw, out, force)
    budget = Budget(tries, games, confirm)
    with running.working(jobs, cluster, mend.most_games(knobs, goals, budget)) as (runner, announce):
        tuned = mend.tune(design, match, knobs, goals, runner, budget, announce)
    if as_json:
        print_json(tuned.to_json())
    else:
        print_tuned(tuned, confirm)
    export.export(pack_format, tuned.design.raw, out, force)
    note(f"Wrote {out}.")
    if page is not None:
        running.write_file(page, tuned.to_html(match, confirm, running.pack_title(pack)).encode())
    if tuned.interrupted:
        running.leave_unfinished(runner)


def print_tuned(tuned: "Tuned", confirm: int) -> None:
    from parlour.cli.terminal import show

    for finding in tuned.findings:
        show(f"To mend: {finding}")
    show(tuned.headline())
    for name, before, after in tuned.changes_in_words():
        show(f"  {name}: {before} -> {after}")
    if not tuned.after:
        return
    rows = [("", "before", "after", "goal"), *tuned.readings()]
    width = max(len(row[0]) for row in rows)
    show(f"\nOn {confirm:,} fresh games, with 95% intervals:")
    for name, before, after, verdict in rows:
        show(f"{name:{width}}  {before:26}{after:26}{verdict}")
    if not tuned.met:
        show("\nA goal was missed. Vary more cells or wider ranges, or raise --tries and --games.")
