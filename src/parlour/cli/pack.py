"""`parlour pack`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.common import AsJson, GameId, PackPath, note, print_json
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


@app.command()
def export(
    game_id: GameId,
    path: Annotated[Path, typer.Argument(help="A .xlsx workbook, a .zip, or a folder for CSV files.")],
    pack: PackPath = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
) -> None:
    """Write out the stand-in pack, or your own, to edit in a spreadsheet."""
    from parlour.packs import export as writer
    from parlour.packs.format import format_of

    pack_format = format_of(registry.game_type(game_id))
    manuscript = pack_format.open(pack)
    checked = pack_format.publish(pack_format.review(manuscript))
    writer.export(pack_format, manuscript, path, force)
    if manuscript.pictures and path.suffix.lower() == ".xlsx":
        note("Warning: a workbook cannot hold the pictures. Export a folder or a .zip to keep them.")
    print(f"Wrote {path}.")
    if checked.stand_ins:
        print(f"It starts from our stand-ins, not the publisher's: {', '.join(checked.stand_ins)}.")
