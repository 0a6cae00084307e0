"""Dealing afresh what a viewer does not know. `crew` keeps track of who knows which cards."""

from parlour.core.pile import redeal
from parlour.games.solstice.engine.position import Position


def deal_unknown(position: Position, viewer: int) -> None:
    """Deals afresh the tiles and crew that the viewer cannot place, and drops what others know in private."""
    redeal([position.pile, position.drawn], viewer, position.chance)
    for team in range(position.box.teams):
        nation = position.players[team].nation
        if nation is not None:
            position.crew.redeal(viewer, team, nation, position.chance)
    for player in position.players:
        if player.seat != viewer:
            position.crew.forget(player.seat, player.team)
