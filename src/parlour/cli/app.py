"""The list of commands, and how errors leave them."""

import sys
from typing import Annotated

import typer

from parlour.cli import (
    arena,
    compare,
    deck,
    explore,
    games,
    pack,
    play,
    replay,
    report,
    serve,
    simulate,
    tune,
)
from parlour.cli.common import build_note
from parlour.cli.streams import allow_any_text
from parlour.core import ParlourError

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.command()(serve.serve)
app.command()(games.games)
app.command()(play.play)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(tune.tune)
app.command()(explore.explore)
app.command()(arena.arena)
app.command()(report.report)
app.add_typer(pack.app, name="pack")
app.add_typer(deck.app, name="deck")


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Parlour {version('parlour')}. {build_note()}")
        raise typer.Exit


@app.callback()
def parlour(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version and the build.")
    ] = False,
) -> None:
    """Tabletop games with every rule enforced and every secret kept."""


def main(arguments: list[str] | None = None) -> None:
    """Exits with 0 on success, 1 for refused input and 2 for wrong usage."""
    allow_any_text()
    try:
        app(arguments, prog_name="parlour")
    except ParlourError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
