"""The printed crew's actions (K1 to K7)."""

from typing import Final, final

from parlour.core.events import Event, only
from parlour.games.solstice.engine import codes, hands, sky
from parlour.games.solstice.engine.ability import ASTROLABE, GARDEN, Ability
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import GALLEON, Ship, Token
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain

FASTEST_FRIGATE: Final = 7


def singularities(table: Position) -> list[int]:
    """The actions that pick an uncovered Singularity."""
    return [codes.SPACE + space for space in table.chart.landmarks() if table.barred[space] & sky.SINGULARITY]


def speed_up(table: Position, ship: Ship, moves: int) -> None:
    ship.moves += moves
    if table.watched():
        table.tell(Event("speed_up", table.on_turn, {**sky.ship_facts(ship), "moves": moves}))


@final
class Abduct(Ability):
    """The Janissary."""

    def targets(self, table: Position) -> list[int]:
        return [
            codes.PLAYER + other.seat for other in table.opponents() if hands.hand_size(table, other.seat)
        ]

    def resolve(self, table: Position, target: int) -> None:
        seat = target - codes.PLAYER
        card = hands.steal(table, seat)
        if table.watched():
            both = only(seat) | only(table.on_turn)
            table.tell(Event("abduct", table.on_turn, {"victim": seat}, {"card": card.name}, both))

    def needs(self) -> str:
        return "Taking a crew card needs an opponent who has one in hand."


@final
class PlantGarden(Ability):
    """The Astronomer."""

    def usable(self, table: Position) -> bool:
        player = table.player_on_turn()
        galleon = player.galleon()
        if galleon is None or player.tokens(GARDEN) == 0:
            return False
        return (
            table.chart.terrain(galleon.space) is not Terrain.ROSE and table.token_at(galleon.space) is None
        )

    def begin(self, table: Position) -> None:
        sky.spend_token(table, GARDEN)
        sky.add_token(table, Token(GARDEN, table.on_turn, table.player_on_turn().ships[0].space))

    def needs(self) -> str:
        return "This takes a Skerry garden in your slots, and your Galleon on a space with no token, off the Rose."


@final
class Cross(Ability):
    """The Boatswain."""

    def usable(self, table: Position) -> bool:
        for ship in table.player_on_turn().ships:  # noqa: SIM110 - a generator is slow once compiled.
            if ship.moves_left() > 0:
                return True
        return False

    def begin(self, table: Position) -> None:
        table.crossings += self.amount

    def needs(self) -> str:
        return "A crossing is for a ship that still has moves."


@final
class SetAstrolabe(Ability):
    """The Engineer."""

    def targets(self, table: Position) -> list[int]:
        return singularities(table) if table.player_on_turn().tokens(ASTROLABE) else []

    def resolve(self, table: Position, target: int) -> None:
        sky.spend_token(table, ASTROLABE)
        sky.add_token(table, Token(ASTROLABE, table.on_turn, codes.space_in(target)))

    def needs(self) -> str:
        return "This takes an Astrolabe in your slots, and an uncovered Singularity."


@final
class Sabotage(Ability):
    def targets(self, table: Position) -> list[int]:
        if table.subject == NOWHERE:
            return [codes.PLAYER + other.seat for other in table.opponents() if other.slots]
        return sorted({codes.DISCARD + bonus.number for bonus in table.players[table.subject].slots})

    def resolve(self, table: Position, target: int) -> None:
        if table.subject == NOWHERE:
            table.ask_again(self, target - codes.PLAYER)
            return
        bonus = table.box.bonuses[target - codes.DISCARD]
        table.players[table.subject].slots.remove(bonus)
        if table.watched():
            table.tell(Event("sabotage", table.on_turn, {"victim": table.subject, "bonus": bonus.name}))

    def needs(self) -> str:
        return "Sabotage discards a Bonus or a token from an opponent's slots."


@final
class Hasten(Ability):
    """The Officer of the Watch."""

    def targets(self, table: Position) -> list[int]:
        return [
            codes.SHIP + ship.space
            for ship in table.player_on_turn().ships
            if ship.number != GALLEON and not ship.idle and ship.sailed == 0 and ship.moves < FASTEST_FRIGATE
        ]

    def resolve(self, table: Position, target: int) -> None:
        ship = table.ship_on(codes.space_in(target))
        speed_up(table, ship, min(self.amount, FASTEST_FRIGATE - ship.moves))

    def needs(self) -> str:
        return f"This is for a Frigate of yours that has yet to move, up to {FASTEST_FRIGATE} moves."


@final
class TradeLace(Ability):
    """The Commodore, whose work is in `construction`."""

    def needs(self) -> str:
        return "This card trades a Lace of yours, during Construction."
