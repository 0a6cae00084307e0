"""`parlour simulate`"""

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
    parse_settings,
    print_json,
    stand_in_note,
)
from parlour.cli.running import Bots, ClusterAddress, Decks, Jobs, Page, Seed, Simulations

if TYPE_CHECKING:
    from parlour.lab.report import Report

MOST_FINDINGS = 10


def simulate(
    game_id: GameId,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    bots: Bots = "medium",
    simulations: Simulations = None,
    seed: Seed = 0,
    pack: PackPath = None,
    decks: Decks = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    page: Page = None,
    figures: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE.csv", help="Write the report's figures.")
    ] = None,
    trials: Annotated[
        int | None,
        typer.Option(min=0, help="Further games that measure each piece. With a report, as many as --games."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each game's record here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report win rates with 95% intervals."""
    from parlour.lab.report import Report
    from parlour.lab.simulate import Match
    from parlour.lab.study import Study

    game = load_game(game_id, running.table_size(players, bots, decks), pack, parse_settings(settings))
    match = Match.between(running.with_decks(game, decks), running.bot_names(bots), seed, simulations)
    running.check_writable(page)
    running.check_writable(figures)
    if trials is None:
        trials = games if page or figures else 0
    running.make_folder(records)
    study = Study(match, games, trials, explains=bool(page or figures or records))
    if records is not None:
        name = f"game-{{:0{len(str(games))}}}.json"
        study.on_game = lambda seen: (
            study.example(seen).record().write(records / name.format(seen.number + 1))
        )
    with running.working(jobs, cluster, games) as (runner, _):
        study.run(runner)
    report = Report(study)
    if as_json:
        print_json(report.to_json())
    else:
        print_report(report)
    if page is not None:
        running.write_file(page, report.to_html(running.pack_title(pack)).encode())
    if figures is not None:
        running.write_file(figures, report.to_csv())
    if study.cut_short:
        running.leave_unfinished(runner)


def print_report(report: "Report") -> None:
    game, tally = report.game, report.tally
    print(f"{game.title}, {game.players} players. {stand_in_note(game)}".strip())
    print(f"{tally.games:,} games: {tally.draws:,} drawn, {tally.unfinished:,} unfinished.")
    turns = tally.median_turns()
    print(f"The median game took {turns.value:.3g} turns a player ({turns.low:.3g} to {turns.high:.3g}).\n")
    rows = [figure for section in ("seats", "bots", "sides") for figure in report.sections[section]]
    width = max(len(row.label) for row in rows)
    print(f"{'':{width}}{'games':>9}{'wins':>8}  95% interval")
    for row in rows:
        rate = row.estimate
        print(f"{row.label:{width}}{row.count:9,}{rate.value:8.1%}  {rate.low:.1%} to {rate.high:.1%}")
    if report.findings:
        print()
    for finding in report.findings[:MOST_FINDINGS]:
        print(f"- {finding.headline} {finding.detail}")
    if more := len(report.findings[MOST_FINDINGS:]):
        print(f"The report and --json have {more} more.")
