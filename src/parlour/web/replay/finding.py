"""The table that a replay's address names."""

from starlette.requests import Request

from parlour.store.playtests import PREFIX
from parlour.tables.errors import NoSuchTable
from parlour.tables.table import Table
from parlour.web.http.site import site_of, visitor_of


def replayed(request: Request, id: str) -> Table:
    """A playtest's own id opens its finished game for the pack's designers. Nothing that they get has the table's."""
    host = site_of(request).host
    game = host.playtests.for_designer(visitor_of(request), id) if id.startswith(PREFIX) else None
    if id.startswith(PREFIX) and game is None:
        raise NoSuchTable("There is no such game. It may have been deleted, or be of somebody else's pack.")
    return host.get(game.table_id if game else id)
