"""The printed crew's actions (K1 to K7)."""

from typing import Final, final

from parlour.core.events import Event, only
from parlour.games.solstice.engine import hands, numbering, sky
from parlour.games.solstice.engine.ability import ASTROLABE, GARDEN
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import GALLEON, Ship, Token
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain

FASTEST_FRIGATE: Final = 7


def singularities(position: Position) -> list[int]:
    """The actions that pick an uncovered Singularity."""
    return [
        numbering.SPACE + space
        for space in position.chart.landmarks()
        if position.barred[space] & sky.SINGULARITY
    ]


def speed_up(position: Position, ship: Ship, moves: int) -> None:
    ship.moves += moves
    if position.watched():
        position.tell(Event("speed_up", position.on_turn, {**sky.ship_facts(ship), "moves": moves}))


@final
class Abduct(Behaviour):
    """The Janissary."""

    def targets(self, position: Position) -> list[int]:
        return [
            numbering.PLAYER + other.seat
            for other in position.opponents()
            if hands.hand_size(position, other.seat)
        ]

    def resolve(self, position: Position, target: int) -> None:
        seat = target - numbering.PLAYER
        card = hands.steal(position, seat)
        if position.watched():
            both = only(seat) | only(position.on_turn)
            position.tell(Event("abduct", position.on_turn, {"victim": seat}, {"card": card.name}, both))

    def needs(self) -> str:
        return "Taking a crew card needs an opponent who has one in hand."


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
class Cross(Behaviour):
    """The Boatswain."""

    def usable(self, position: Position) -> bool:
        for ship in position.player_on_turn().ships:  # noqa: SIM110 - a generator is slow once compiled.
            if ship.moves_left() > 0:
                return True
        return False

    def begin(self, position: Position) -> None:
        position.crossings += self.amount

    def needs(self) -> str:
        return "A crossing is for a ship that still has moves."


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
class Sabotage(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.subject == NOWHERE:
            return [numbering.PLAYER + other.seat for other in position.opponents() if other.slots]
        return sorted(
            {numbering.DISCARD + bonus.number for bonus in position.players[position.subject].slots}
        )

    def resolve(self, position: Position, target: int) -> None:
        if position.subject == NOWHERE:
            position.ask_again(self, target - numbering.PLAYER)
            return
        bonus = position.box.bonuses[target - numbering.DISCARD]
        position.players[position.subject].slots.remove(bonus)
        if position.watched():
            position.tell(
                Event("sabotage", position.on_turn, {"victim": position.subject, "bonus": bonus.name})
            )

    def needs(self) -> str:
        return "Sabotage discards a Bonus or a token from an opponent's slots."


@final
class Hasten(Behaviour):
    """The Officer of the Watch."""

    def targets(self, position: Position) -> list[int]:
        return [
            numbering.SHIP + ship.space
            for ship in position.player_on_turn().ships
            if ship.number != GALLEON and not ship.idle and ship.sailed == 0 and ship.moves < FASTEST_FRIGATE
        ]

    def resolve(self, position: Position, target: int) -> None:
        ship = position.ship_on(numbering.space_in(target))
        speed_up(position, ship, min(self.amount, FASTEST_FRIGATE - ship.moves))

    def needs(self) -> str:
        return f"This is for a Frigate of yours that has yet to move, up to {FASTEST_FRIGATE} moves."


@final
class TradeLace(Behaviour):
    """The Commodore, whose work is in `construction`."""

    def needs(self) -> str:
        return "This card trades a Lace of yours, during Construction."
