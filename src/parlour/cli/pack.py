"""`parlour pack`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.common import AsJson, GameId, note, print_json
from parlour.core import registry

app = typer.Typer(no_args_is_help=True, help="Work with your own cards.", rich_markup_mode=None)


@app.command()
def check(
    game_id: GameId,
    path: Annotated[Path, typer.Argument(help="A folder, zip, workbook or CSV file.")],
    as_json: AsJson = False,
) -> None:
    """Read a pack, and report everything that is wrong with it."""
    pack = registry.game_type(game_id).read_pack(path)
    for warning in pack.warnings:
        note(f"Warning: {warning}")
    if as_json:
        print_json({"tables": pack.tables, "decks": pack.decks, "stand_ins": pack.stand_ins})
        return
    for name, rows in pack.tables.items():
        print(f"{name}: {len(rows)} rows" + (" (our stand-in)" if name in pack.stand_ins else ""))
    print("The pack can be played.")
