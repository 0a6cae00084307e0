"""`parlour explore`"""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli import running
from parlour.cli.common import (
    AsJson,
    GameId,
    PackPath,
    Settings,
    load_game,
    note,
    parse_settings,
    print_json,
    stand_in_note,
)
from parlour.cli.running import ClusterAddress, Jobs, Page

if TYPE_CHECKING:
    from parlour.lab.explore_report import ExploreReport

USUAL_MINUTES = 4


def explore(
    game_id: GameId,
    pack: PackPath = None,
    minutes: Annotated[
        float | None, typer.Option(help=f"How long to search. By default, {USUAL_MINUTES}.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="How many games to play in all, in place of --minutes.")
    ] = None,
    seed: Annotated[int, typer.Option(help="With --games, one seed gives one result.")] = 0,
    settings: Settings = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the deck lists and the records here.")
    ] = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Search a pack for its strongest legal decks, and for cards that loop."""
    from parlour.lab.explore import Allowance, Exploration
    from parlour.lab.explore_report import ExploreReport
    from parlour.lab.simulate import Match

    if minutes is not None and games is not None:
        raise typer.BadParameter("give --minutes or --games, not both.", param_hint="--games")
    if minutes is not None and not 0 < minutes < math.inf:
        raise typer.BadParameter("it must be a number above 0.", param_hint="--minutes")
    match = Match.between(load_game(game_id, None, pack, parse_settings(settings)), ["medium"], seed)
    allowance = Allowance(games, None if games else 60 * (minutes or USUAL_MINUTES))
    exploration = Exploration(match, allowance)
    running.make_folder(out)
    running.check_writable(page)
    with running.working(jobs, cluster, 1, allowance.spent) as (runner, announce):
        exploration.run(runner, announce)
    report = ExploreReport(exploration)
    if as_json:
        print_json(report.to_json())
    else:
        print_report(report)
    if out is not None:
        for deck in report.decks:
            running.write_file(out / f"deck-{deck.number}.txt", deck.as_list.encode())
        for name, record in report.records():
            record.write(out / name)
            note(f"Wrote {out / name}.")
    if page is not None:
        running.write_file(page, report.to_html(running.pack_title(pack)).encode())
    if exploration.cut_short:
        running.leave_unfinished(runner)


def print_report(report: "ExploreReport") -> None:
    from parlour.cli.terminal import show
    from parlour.lab.card_findings import loop_in_words

    show(f"{report.game.title}. {stand_in_note(report.game)}".strip())
    show(f"{report.method()}\n{report.headline()}")
    for deck in report.decks:
        show(f"\n{deck.name}: {deck.kind}\n{deck.in_words()}")
        show("  " + ", ".join(f"{count} {name}" for name, count in deck.contender.deck.items()))
    for loop in report.loops:
        show("\n" + " ".join(loop_in_words(loop)))
    if report.loop_note():
        show(f"\n{report.loop_note()}")
