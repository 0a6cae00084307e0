"""Loading a game by its id, with its pack and options."""

from functools import partial
from os import PathLike
from pathlib import Path

from parlour.core import Game, Pack, registry
from parlour.core.collecting import without_collecting


def games() -> list[str]:
    """The ids of the installed games, plug-ins included."""
    return registry.game_ids()


@without_collecting()
def load(
    game: str,
    /,
    players: int | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    **options: object,
) -> Game:
    """A game, ready to start. `pack` is a folder, zip, workbook or CSV file; without one, the stand-ins."""
    game_type = registry.game_type(game)
    if pack is not None and not isinstance(pack, Pack):
        from parlour.packs.problems import playable

        pack = playable(partial(game_type.read_pack, Path(pack)))
    return game_type(players, pack, options)
