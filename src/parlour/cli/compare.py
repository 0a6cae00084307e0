"""`parlour compare`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli import running
from parlour.cli.common import (
    AsJson,
    GameId,
    Players,
    Settings,
    load_game,
    parse_settings,
    print_json,
    stand_in_note,
)
from parlour.cli.running import Bots, ClusterAddress, Decks, Jobs, Page, Seed, Simulations

if TYPE_CHECKING:
    from parlour.lab.compare import Comparison

STAND_IN = "stand-in"
PACK_HELP = f'A pack, or the word "{STAND_IN}".'


def compare(
    game_id: GameId,
    pack_a: Annotated[str, typer.Argument(help=PACK_HELP)] = STAND_IN,
    pack_b: Annotated[str | None, typer.Argument(help=f"{PACK_HELP} By default, the same as PACK_A.")] = None,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many games each version plays.")] = 1000,
    bots: Bots = "medium",
    simulations: Simulations = None,
    seed: Seed = 0,
    decks: Decks = None,
    settings: Settings = None,
    settings_a: Annotated[
        list[str] | None, typer.Option("--set-a", metavar="OPTION=VALUE", help="An option for A alone.")
    ] = None,
    settings_b: Annotated[
        list[str] | None, typer.Option("--set-b", metavar="OPTION=VALUE", help="An option for B alone.")
    ] = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Play two packs or two sets of options on the same seeds, and report the differences."""
    from parlour.lab.compare import Comparison
    from parlour.lab.simulate import Match

    if pack_b is None and not (settings_a or settings_b):
        raise typer.BadParameter("name two packs, or give --set-a or --set-b.", param_hint="PACK_B")

    def match(pack: str, own_settings: list[str] | None) -> Match:
        options = parse_settings(settings) | parse_settings(own_settings)
        size = running.table_size(players, bots, decks)
        game = load_game(game_id, size, None if pack == STAND_IN else Path(pack), options)
        return Match.between(running.with_decks(game, decks), running.bot_names(bots), seed, simulations)

    versions = {"A": (pack_a, settings_a), "B": (pack_b or pack_a, settings_b)}
    matches = {letter: match(*version) for letter, version in versions.items()}
    comparison = Comparison(*matches.values())
    running.check_writable(page)
    with running.working(jobs, cluster, games) as (runner, _):
        comparison.run(runner, games)
    if as_json:
        print_json(comparison.to_json() | {"interrupted": comparison.games < games})
    else:
        for letter, (pack, own_settings) in versions.items():
            print(
                f"{letter}: {' '.join([pack, *(own_settings or [])])}. {stand_in_note(matches[letter].game)}".strip()
            )
        print_comparison(comparison)
    if page is not None:
        a, b = (" ".join([Path(pack).name, *(own or [])]) for pack, own in versions.values())
        running.write_file(page, comparison.to_html((a, b), games).encode())
    if comparison.games < games:
        running.leave_unfinished(runner)


def print_comparison(comparison: "Comparison") -> None:
    differences = comparison.differences()
    width = max((len(each.name) for each in differences), default=0)
    print(f"{comparison.games:,} games each, on the same seeds.\n")
    print(f"{'':{width}}{'A':>8}{'B':>8}{'B - A':>9}  95% interval")
    for each in differences:
        a, b, change, interval = each.cells()
        print(
            f"{each.name:{width}}{a:>8}{b:>8}{change:>9}  {interval}".rstrip() + ("  *" if each.clear else "")
        )
    if any(each.clear for each in differences):
        print("\n* More than luck would explain, allowing for the number of figures.")
    else:
        print("\nNo difference stands out from luck, allowing for the number of figures.")
