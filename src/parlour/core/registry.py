"""The installed games. Ours and plug-ins alike are named by the `parlour.games` entry point."""

import logging
from functools import cache
from typing import TYPE_CHECKING

from parlour.core.errors import BadInput, suggestion
from parlour.core.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def installed() -> "dict[str, EntryPoint]":
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="parlour.games")}


@cache
def game_types() -> dict[str, type[Game]]:
    """The games that load, by id in order. A broken plug-in gets a warning, and does not stop the others."""
    found = {}
    for game_id in sorted(installed()):
        try:
            found[game_id] = game_type(game_id)
        except BadInput as error:
            logging.getLogger(__name__).warning("%s", error)
    return found


def game_ids() -> list[str]:
    return list(game_types())


def game_type(game_id: str) -> type[Game]:
    """Imports this game alone."""
    if game_id not in installed():
        raise BadInput(f'There is no game "{game_id}". {suggestion(str(game_id), sorted(installed()))}')
    entry = installed()[game_id]
    try:
        loaded = entry.load()
    except Exception as error:
        raise BadInput(f'The game "{game_id}" cannot be loaded from {entry.value}: {error!r}.') from error
    if not (isinstance(loaded, type) and issubclass(loaded, Game) and getattr(loaded, "id", None) == game_id):
        raise BadInput(f'The entry point {entry.value} must name a subclass of Game with the id "{game_id}".')
    return loaded
