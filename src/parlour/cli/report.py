"""`parlour report`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli import running
from parlour.cli.common import AsJson, GameId, print_json, stand_in_note
from parlour.cli.running import Jobs, Page, Seed
from parlour.cli.terminal import show
from parlour.core import BadInput, registry
from parlour.core.english import counted

if TYPE_CHECKING:
    from parlour.studio.figures import Figures
    from parlour.studio.playtest_report import PlaytestReport

MOST_PIECES_SHOWN = 10


def report(
    game_id: GameId,
    records: Annotated[list[Path], typer.Argument(metavar="RECORD...", help="Records, or folders of them.")],
    games: Annotated[
        int, typer.Option(min=0, help="How many games the bots play beside each size of table of each pack.")
    ] = 200,
    bot: Annotated[str, typer.Option("--bots", help="The bot that plays them.")] = "medium",
    seed: Seed = 0,
    jobs: Jobs = None,
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Show the figures of people's recorded games beside the bots', with 95% intervals."""
    from parlour.studio.outcomes import BotGames
    from parlour.studio.playtest_report import PlaytestReport

    found = PlaytestReport(registry.game_type(game_id))
    running.check_writable(page)
    for path in records:
        for file in files_in(path):
            found.add(file)
    if not found.packs:
        raise BadInput(" ".join(["There is no finished game to report on.", *found.notes()]))
    # Where the records hold games of bots alone, those stand for the bots.
    wanted = [
        (BotGames(setting.match(played.game, bot, seed)), outcomes)
        for played in found.packs
        for setting, outcomes in played.outcomes.items()
        if games and all(outcome.people for outcome in outcomes)
    ]
    stopped = None
    if wanted:
        with running.working(jobs, None, games * len(wanted)) as (runner, _):
            for task, outcomes in wanted:
                outcomes += runner.run(task, games)
            stopped = runner if runner.stop.is_set() else None
    if page is not None:
        running.write_file(page, found.to_html().encode(errors="replace"))
    if as_json:
        print_json(found.to_json() | {"interrupted": stopped is not None})
    else:
        print_report(found)
    if stopped is not None:
        running.leave_unfinished(stopped)


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (each for each in path.rglob("*") if each.name.lower().endswith((".json", ".json.gz")))
    if found := sorted(each for each in files if not each.name.startswith(".") and each.is_file()):
        return found
    raise BadInput(f"{path}: this folder holds no records.")


def print_report(found: "PlaytestReport") -> None:
    show(" ".join([f"{found.game.title}: {counted(len(found.seen), 'game')}.", *found.notes()]))
    for played in found.packs:
        for figures in played.figures():
            show(
                f"\n{played.title}, {figures.setting.in_words(played.game)}. {stand_in_note(played.game)}".rstrip()
            )
            print_figures(figures)


def print_figures(figures: "Figures") -> None:
    from parlour.studio.figures import GROUPS

    counts = (
        f"{GROUPS[group]}: {counted(len(games), 'game')}." for group, games in figures.groups.items() if games
    )
    show(" ".join([*counts, figures.caution]).strip())
    for section in figures.sections:
        rows = list(section.rows.items())
        shown = rows[:MOST_PIECES_SHOWN] if section.key == "pieces" else rows
        show(f"\n{section.title}, with 95% intervals")
        for name, row in shown:
            show(f"  {name[:1].upper()}{name[1:]}")
            for group, figure in row.items():
                value, count = section.shown(figure.estimate.value), section.basis(figure)
                show(f"    {GROUPS[group]:20}{value:>6} {count:14} ({section.span(figure)})")
        if more := len(rows) - len(shown):
            show(f"  --report and --json have {more} more.")
