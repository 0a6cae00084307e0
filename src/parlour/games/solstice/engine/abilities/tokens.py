"""The Solstice tokens: the crew who spend them (K2, K4, K7), and the captain who moves one (C6)."""

from typing import final

from parlour.games.solstice.engine import numbering, sky
from parlour.games.solstice.engine.ability import ASTROLABE, GARDEN
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import Token
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain


def singularities(position: Position) -> list[int]:
    """The actions that pick an uncovered Singularity."""
    return [
        numbering.SPACE + space
        for space in position.chart.landmarks()
        if position.barred[space] & sky.SINGULARITY
    ]


@final
class PlantGarden(Behaviour):
    """The Astronomer."""

    def usable(self, position: Position) -> bool:
        player = position.player_on_turn()
        galleon = player.galleon()
        if galleon is None or player.tokens(GARDEN) == 0:
            return False
        return (
            position.chart.terrain(galleon.space) is not Terrain.ROSE
            and position.token_at(galleon.space) is None
        )

    def begin(self, position: Position) -> None:
        sky.spend_token(position, GARDEN)
        sky.add_token(position, Token(GARDEN, position.on_turn, position.player_on_turn().ships[0].space))

    def needs(self) -> str:
        return "This takes a Skerry garden in your slots, and your Galleon on a space with no token, off the Rose."


@final
class SetAstrolabe(Behaviour):
    """The Engineer."""

    def targets(self, position: Position) -> list[int]:
        return singularities(position) if position.player_on_turn().tokens(ASTROLABE) else []

    def resolve(self, position: Position, target: int) -> None:
        sky.spend_token(position, ASTROLABE)
        sky.add_token(position, Token(ASTROLABE, position.on_turn, numbering.space_in(target)))

    def needs(self) -> str:
        return "This takes an Astrolabe in your slots, and an uncovered Singularity."


@final
class TradeLace(Behaviour):
    """The Commodore, whose work is in `construction`."""

    def needs(self) -> str:
        return "This card trades a Lace of yours, during Construction."


@final
class ShiftAstrolabe(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            return singularities(position)
        placed = [numbering.TOKEN + token.space for token in position.tokens if token.word == ASTROLABE]
        return placed if placed and singularities(position) else []

    def resolve(self, position: Position, target: int) -> None:
        if position.subject == NOWHERE:
            position.ask_again(self, numbering.space_in(target))
            return
        token = position.token_at(position.subject)
        assert token is not None
        sky.add_token(position, Token(ASTROLABE, token.seat, numbering.space_in(target)))
        sky.remove_token(position, token)

    def needs(self) -> str:
        return "This moves an Astrolabe that is on the map to an uncovered Singularity."
