"""`parlour arena`"""

from typing import Annotated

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
from parlour.cli.running import ClusterAddress, Jobs, Seed, Simulations
from parlour.core import Game, Json


def arena(
    game_id: GameId,
    bots: Annotated[str, typer.Option(help="Two or more: easy,medium,hard. Your own is module:Class.")],
    games: Annotated[
        int, typer.Option(min=2, help="How many games each two bots play. An odd number is rounded up.")
    ] = 200,
    players: Players = None,
    simulations: Simulations = None,
    seed: Seed = 0,
    pack: PackPath = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    as_json: AsJson = False,
) -> None:
    """Play every bot against every other on the same deals, and rate them with 95% intervals."""
    from parlour.lab.arena import Arena, Fixtures

    game, deals = load_game(game_id, players, pack, parse_settings(settings)), (games + 1) // 2
    contest = Arena(Fixtures.between(game, running.bot_names(bots), seed, simulations))
    with running.working(jobs, cluster, deals) as (runner, _):
        contest.run(runner, deals)
    if as_json:
        print_json(contest.to_json())
    else:
        print_results(game, contest.to_json())
    if contest.deals.total() < deals:
        running.leave_unfinished(runner)


def print_results(game: Game, results: Json) -> None:
    print(f"{game.title}, {game.players} players. {stand_in_note(game)}".strip())
    print(f"{results['games']:,} games. Nobody won {results['undecided']:,}, which count as half.\n")
    names = [f"{each['bot']} against {each['against']}" for each in results["pairings"]]
    width = max(map(len, names))
    print(f"{'':{width}}{'rating':>8}  95% interval")
    for each in results["ratings"]:
        low, high = each["interval"]
        print(f"{each['bot']:{width}}{each['rating']:+8}  {low:+} to {high:+}")
    print(f"\n{'':{width}}{'score':>8}  95% interval")
    for name, each in zip(names, results["pairings"], strict=True):
        low, high = each["interval"]
        print(f"{name:{width}}{each['score']:8.1%}  {low:.1%} to {high:.1%}")
