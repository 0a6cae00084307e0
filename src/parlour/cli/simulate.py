"""`parlour simulate`"""

import time
from typing import Annotated

import typer

from parlour.cli.common import (
    AsJson,
    GameId,
    PackPath,
    Players,
    Settings,
    build_note,
    load_game,
    note,
    parse_settings,
    print_json,
    stand_in_note,
)
from parlour.core import COMPILED, Json


def simulate(
    game_id: GameId,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    bots: Annotated[
        str,
        typer.Option(help="One bot for every seat, or one for each: hard,medium. Your own is module:Class."),
    ] = "medium",
    simulations: Annotated[
        int | None, typer.Option(min=1, help="The hard bot's budget for a decision.")
    ] = None,
    seed: Annotated[int, typer.Option(help="One seed gives one result.")] = 0,
    pack: PackPath = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report win rates with 95% intervals."""
    from rich.console import Console
    from rich.progress import track

    from parlour.lab.simulate import Match, Tally

    names = [name.strip() for name in bots.split(",")]
    game = load_game(
        game_id, players or (len(names) if len(names) > 1 else None), pack, parse_settings(settings)
    )
    tally = Tally(Match.between(game, names, seed, simulations))
    if not COMPILED:
        note(build_note())
    started = time.perf_counter()
    for result in track(
        tally.match.results(games), "Playing", games, console=Console(stderr=True), transient=True
    ):
        tally.add(result)
    note(f"Played in {time.perf_counter() - started:.1f} s.")
    if as_json:
        print_json(tally.to_json())
    else:
        print(f"{game.title}, {game.players} players. {stand_in_note(game)}")
        print_tally(tally.to_json())


def print_tally(tally: Json) -> None:
    print(f"{tally['games']:,} games: {tally['draws']:,} drawn, {tally['unfinished']:,} unfinished.")
    print(f"The median game took {tally['median_turns']:g} turns a player.\n")
    print(f"{'':10}{'wins':>9}{'rate':>8}  95% interval")
    seats = {f"Seat {seat}": figures for seat, figures in enumerate(tally["seats"], 1)}
    for name, figures in (seats | tally["bots"]).items():
        low, high = figures["interval"]
        print(f"{name:10}{figures['wins']:9,.1f}{figures['win_rate']:8.1%}  {low:.1%} to {high:.1%}")
