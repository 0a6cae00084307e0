"""`parlour replay`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.common import stand_in_note
from parlour.cli.terminal import narrate, show, show_ending
from parlour.core import REFEREE, BadInput
from parlour.core.record import Record


def replay(
    path: Annotated[
        Path, typer.Argument(metavar="RECORD", help="A record, from a table or `play --record`.")
    ],
    seat: Annotated[int | None, typer.Option(help="Show only what this seat saw, counting from 1.")] = None,
    tables: Annotated[bool, typer.Option("--tables", help="Draw the table after every move.")] = False,
) -> None:
    """Tell a recorded game as it was played."""
    record = Record.read(path)
    game, names = record.game, record.names
    if seat is not None and not 1 <= seat <= game.players:
        raise BadInput(f"There is no seat {seat}: this game had {game.players}.")
    viewer = None if seat is None else seat - 1
    show(f"{game.title}: {', '.join(names)}. Seed {record.seed}. {stand_in_note(game)}")
    steps = [record.opening, *(move.scenes for move in record.moves)]
    for scenes in steps:
        narrate(scenes, REFEREE if viewer is None else viewer, names)
        state = scenes[-1].state
        if (tables and not state.mid_move()) or scenes is steps[-1]:
            view = state.full_view() if viewer is None else state.view(viewer)
            show(f"\n{game.presenter().text(view, viewer, names)}\n")
    if record.state.is_over():
        show_ending(record)
    elif record.workbench:
        show(record.why_unfinished())
    else:
        show(f"{record.why_unfinished()} `parlour play {game.id} --resume {path}` plays on.")
