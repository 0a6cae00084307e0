"""The installed games. Ours and plug-ins alike are named by the `parlour.games` entry point."""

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


def game_ids() -> list[str]:
    return sorted(installed())


def game_type(game_id: str) -> type[Game]:
    if game_id not in installed():
        raise BadInput(f'There is no game "{game_id}". {suggestion(str(game_id), game_ids())}')
    loaded: type[Game] = installed()[game_id].load()
    return loaded
