"""Workbenches: tables at which a designer tries a piece. Only `open_workbench` makes one that can be rearranged."""

from parlour.core import BadInput, Game
from parlour.core.workbench import Edit, Workbench
from parlour.tables.entry import Author
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import Seat, Trial
from parlour.tables.host import Host
from parlour.tables.table import Table


def workbench_of(game: Game) -> Workbench:
    if game.workbench_type is None:
        raise BadInput(f"{game.title} has no workbench.")
    return game.workbench_type(game)


def open_workbench(host: Host, game: Game, trial: Trial, visitor: str) -> Table:
    bench = workbench_of(game)
    seats = [Seat(name=name, visitor=visitor, orders=dict(bench.orders)) for name in bench.names]
    table = host.blank(game, seats, visitor)
    table.head.workbench, table.head.trial = True, trial
    table.copy_play(bench.opening(trial.piece, int(table.head.seed)), [])
    table.follow_orders()
    return host.create(table)


def own_trial(table: Table, visitor: str) -> Trial:
    if table.head.trial is None:
        raise NotAllowed("This table is not a workbench, so nothing on it can be placed by hand.")
    if table.head.host != visitor:
        raise NotAllowed("This workbench is somebody else's.")
    return table.head.trial


def rearrange(table: Table, visitor: str, edit: Edit) -> None:
    """An edit is stored as a move of the seat that is to act, so it is undone and replayed as any other."""
    own_trial(table, visitor)
    if table.head.to_act is None:
        raise NotNow("The game is over. Undo to go on.")
    if edit.seat not in range(len(table.head.seats)):
        raise BadInput(f"There is no seat {edit.seat + 1} at this table.")
    scenes = workbench_of(table.game).change(table.state.clone(), edit)
    table.add(Author.PERSON, table.head.to_act, f"by hand: {edit.verb}", scenes)
    table.head.played, table.head.unattended = True, 0
    table.follow_orders()
