"""`parlour pack`"""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli import running
from parlour.cli.common import AsJson, GameId, PackPath, load_game, note, print_json, stand_in_note
from parlour.cli.compare import PACK_HELP
from parlour.core import BadInput, registry
from parlour.core.english import counted
from parlour.core.pack import HIGHEST_VERSION
from parlour.studio.images.targets import ADVICE, Target

app = typer.Typer(no_args_is_help=True, help="Work with your own cards.", rich_markup_mode=None)


@app.command()
def check(
    game_id: GameId,
    path: Annotated[Path, typer.Argument(help="A folder, zip, workbook or CSV file.")],
    as_json: AsJson = False,
) -> None:
    """Read a pack, and report everything that is wrong with it."""
    from parlour.packs.format import PackFormat

    game_type = registry.game_type(game_id)
    pack = game_type.read_pack(path)
    for warning in pack.warnings:
        note(f"Warning: {warning}")
    if as_json:
        language = game_type.pack_format.language if isinstance(game_type.pack_format, PackFormat) else None
        readings = {"readings": language.readings(pack)} if language else {}
        print_json({"tables": pack.tables, "decks": pack.decks, "stand_ins": pack.stand_ins, **readings})
        return
    for name, rows in pack.tables.items():
        print(f"{name}: {len(rows)} rows" + (" (our stand-in)" if name in pack.stand_ins else ""))
    print("The pack can be played.")


@app.command()
def diff(
    game_id: GameId,
    pack_a: Annotated[str, typer.Argument(help=f"The older. {PACK_HELP}")],
    pack_b: Annotated[str, typer.Argument(help=f"The newer. {PACK_HELP}")],
    as_json: AsJson = False,
) -> None:
    """Say what changed between two packs, card by card."""
    from parlour.cli.changes import opened, print_changes
    from parlour.studio.diff import Diff

    changes = Diff(opened(game_id, pack_a), opened(game_id, pack_b))
    if as_json:
        print_json(changes.to_json())
    else:
        print_changes(changes)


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
    from parlour.packs.problems import playable

    pack_format = format_of(registry.game_type(game_id))
    raw = pack_format.open(pack)
    checked = playable(lambda: pack_format.publish(pack_format.review(raw)))
    writer.export(pack_format, raw, path, force)
    if raw.pictures and path.suffix.lower() == ".xlsx":
        note("Warning: a workbook cannot hold the pictures. Export a folder or a .zip to keep them.")
    print(f"Wrote {path}.")
    if checked.stand_ins:
        print(f"It starts from our stand-ins, not the publisher's: {', '.join(checked.stand_ins)}.")


@app.command("print")
def print_sheets(
    game_id: GameId,
    path: Annotated[
        Path | None,
        typer.Argument(help="A .html page to print from a browser, or a .pdf. By default GAME.html."),
    ] = None,
    pack: PackPath = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    backs: Annotated[
        bool, typer.Option(help="Follow each sheet with its backs, to print on both sides.")
    ] = True,
    decks: Annotated[
        list[str] | None,
        typer.Option("--deck", metavar="NAME_OR_FILE", help="Print only this deck. May be repeated."),
    ] = None,
    single: Annotated[bool, typer.Option("--single", help="One copy of each piece, as a proof.")] = False,
    since: Annotated[
        str | None, typer.Option(metavar="OLDER_PACK", help="Print only what has changed since this pack.")
    ] = None,
    version: Annotated[
        int, typer.Option(min=0, max=HIGHEST_VERSION, help="A number for the pieces to carry in small type.")
    ] = 0,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is there.")] = False,
) -> None:
    """Write print-and-play sheets, at true size with cut marks and backs."""
    from parlour.cli.changes import opened
    from parlour.rendering.browser import as_pdf
    from parlour.studio import printing
    from parlour.studio.reprint import changed_since

    game = load_game(game_id, None, pack, {})
    game = type(game)(None, replace(game.pack, version=version)) if version else game
    path = path or Path(f"{game.id}.html")
    if path.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise BadInput(f"{path}: sheets are written as .html or .pdf. For your own cards, use --pack.")
    running.check_writable(path)
    if path.exists() and not force:
        raise BadInput(f"{path} is there already. Choose another path, or add --force to replace it.")
    cards = [
        printing.deck_of(game, running.read_deck(game, Path(deck)) if Path(deck).is_file() else deck)
        for deck in decks or []
        if deck
    ]
    only = changed_since(opened(game_id, since).usual_game, game, cards) if since else None
    page = printing.sheets(
        game, pack.resolve().stem if pack else "", paper.lower(), backs, cards, single, only
    )
    running.write_file(path, as_pdf(page) if path.suffix.lower() == ".pdf" else page.encode())
    for warning in printing.small_print(game, cards, only):
        note(f"Warning: {warning}")
    sides = ", on both sides, turning on the long edge" if backs else ""
    print(f"Print it at 100%, not fitted to the page{sides}. {stand_in_note(game)}".strip())


@app.command()
def images(
    game_id: GameId,
    folder: Annotated[Path, typer.Argument(help="Where to write them. It is made if it is not there.")],
    pack: PackPath = None,
    target: Annotated[
        Target,
        typer.Option(
            "--for",
            case_sensitive=False,
            help="A PNG for each piece, Tabletop Simulator, Screentop, or a print shop.",
        ),
    ] = Target.PNG,
) -> None:
    """Draw the pieces as image files, for other programs or a print shop."""
    from rich.console import Console
    from rich.progress import Progress

    from parlour.packs.pictures import read_for_print
    from parlour.rendering.browser import browser_for_pictures
    from parlour.studio.images.export import Export
    from parlour.studio.images.folder import ExportFolder

    with read_for_print() if target in (Target.PNG, Target.PRINTER) else nullcontext():
        game = load_game(game_id, None, pack, {})
    images = Export(game, target, pack.resolve().stem if pack else "", folder.resolve().as_uri())
    browser_for_pictures()
    written = ExportFolder(folder, f"{game.id}-{target.value}", images.names)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Drawing", total=images.sides)
        written.write(images.files(lambda: progress.advance(bar)))
    for warning in images.warnings():
        note(f"Warning: {warning}")
    print(f"Wrote {counted(len(images.plan.images), 'image')} in {folder}. {ADVICE[target]}")
    if game.pack.stand_ins:
        print(stand_in_note(game))
