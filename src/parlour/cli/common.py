"""Arguments and small jobs that several commands share."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from parlour.core import COMPILED, Game, registry

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `parlour games` lists it.")]
Players = Annotated[int | None, typer.Option(help="How many play. By default, as few as the game seats.")]
PackPath = Annotated[
    Path | None, typer.Option("--pack", help="Your own cards: a folder, zip, workbook or CSV file.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="A game option. May be repeated.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def build_note() -> str:
    if COMPILED:
        return "The engine is compiled."
    return "The engine is uncompiled, so bots are slower. Compiling it needs a C compiler: see the README."


def note(message: str) -> None:
    """Says something beside a command's result."""
    print(message, file=sys.stderr)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def parse_settings(settings: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for setting in settings or []:
        name, equals, value = setting.partition("=")
        if not equals:
            raise typer.BadParameter(f'"{setting}" is not of the form OPTION=VALUE.', param_hint="--set")
        options[name.strip()] = value
    return options


def load_game(game_id: str, players: int | None, pack: Path | None, options: dict[str, object]) -> Game:
    from parlour.packs.problems import playable

    game_type = registry.game_type(game_id)
    game = game_type(players, playable(lambda: game_type.read_pack(pack)), options)
    for warning in game.pack.warnings:
        note(f"Warning: {warning}")
    return game


def stand_in_note(game: Game) -> str:
    if not game.pack.stand_ins:
        return ""
    return f"These are our stand-ins, not the publisher's: {', '.join(game.pack.stand_ins)}."
