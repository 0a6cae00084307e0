"""How an effect is used: whether it can be, what it asks for, and what it then does."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.ability import Effect
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import Player, Ship
from parlour.games.solstice.engine.position import Position


class Behaviour(Effect):
    """An effect as the player on turn uses it. It never changes: what is chosen for it is kept in the position.

    Once begun it is the position's `pending` effect, and its `targets` are the legal actions until `resolve`
    has dealt with one.
    """

    def usable(self, position: Position) -> bool:
        return len(self.targets(position)) > 0

    def begin(self, position: Position) -> None:
        position.pending = self

    def targets(self, position: Position) -> list[int]:
        return []

    def resolve(self, position: Position, target: int) -> None:
        """`position.pending` has been cleared. An effect with a second choice calls `position.ask_again`."""
        raise NotImplementedError

    def needs(self) -> str:
        """What it takes to use this: the reason given when it, or a target for it, is refused."""
        raise NotImplementedError

    def fits(self, position: Position, ship: Ship, kinds: int) -> bool:
        """Whether a ship is of these kinds and, if this effect follows up another, the one that was picked."""
        if ship.kind() & kinds == 0:
            return False
        return not self.same or position.picked_ship == NOWHERE or position.picked_ship == ship.space

    def is_in_range(self, position: Position, space: int) -> bool:
        if self.reach == 0:
            return True
        for ship in position.player_on_turn().ships:
            if ship.kind() & self.ship and space in position.chart.within(ship.space, self.reach):
                return True
        return False

    def own_ships(self, position: Position) -> list[Ship]:
        """Those that it is for, and that can act this turn."""
        ships = position.player_on_turn().ships
        return [ship for ship in ships if not ship.idle and self.fits(position, ship, self.ship)]

    def enemy_ships(self, position: Position) -> list[Ship]:
        """Those that it is for, and that are in its range."""
        return [
            ship
            for other in position.opponents()
            for ship in other.ships
            if self.fits(position, ship, self.target) and self.is_in_range(position, ship.space)
        ]


class AgainstOpponent(Behaviour):
    """An effect on one opponent, or on each in turn. With a range, it is for those who have a ship in it."""

    def can_strike(self, position: Position, other: Player) -> bool:
        raise NotImplementedError

    def strike(self, position: Position, other: Player) -> None:
        raise NotImplementedError

    def victims(self, position: Position) -> list[Player]:
        only = position.picked_seat if self.same else self.seat
        return [
            other
            for other in position.opponents()
            if (only == NO_SEAT or only == other.seat)
            and self.can_strike(position, other)
            and (self.reach == 0 or self.has_in_range(position, other))
        ]

    def has_in_range(self, position: Position, other: Player) -> bool:
        for ship in other.ships:  # noqa: SIM110 - a generator is slow once compiled.
            if ship.kind() & self.target and self.is_in_range(position, ship.space):
                return True
        return False

    def begin(self, position: Position) -> None:
        if self.every:
            each = [self.with_parts({"every": False, "seat": other.seat}) for other in self.victims(position)]
            position.agenda = each + position.agenda
        elif self.seat != NO_SEAT:
            self.strike(position, position.players[self.seat])
        elif self.same and position.picked_seat != NO_SEAT and not self.may:
            self.strike(position, position.players[position.picked_seat])
        else:
            position.pending = self

    def targets(self, position: Position) -> list[int]:
        return [numbering.PLAYER + other.seat for other in self.victims(position)]

    def resolve(self, position: Position, target: int) -> None:
        position.pick(target - numbering.PLAYER, NOWHERE)
        self.strike(position, position.players[target - numbering.PLAYER])


def behaviour_of(effect: Effect) -> Behaviour:
    """Every effect is made by `vocabulary.effect`, from a subclass of `Behaviour`."""
    assert isinstance(effect, Behaviour)
    return effect


def can_do_any(position: Position, effects: list[Effect]) -> bool:
    """An ability can be played if any of its effects would do something (S27)."""
    for effect in effects:  # noqa: SIM110 - a generator is slow once compiled.
        if behaviour_of(effect).usable(position):
            return True
    return False


def start(position: Position, effects: list[Effect]) -> None:
    """Sets going effects of which one is known to be usable. `agenda.carry_on` does those that have to wait."""
    if len(effects) == 1:
        behaviour_of(effects[0]).begin(position)
    else:
        position.agenda = effects + position.agenda


def set_off(position: Position, occasion: str) -> None:
    """Lines up what the captain of the player on turn does unasked on this occasion."""
    captain = position.player_on_turn().captain()
    if captain.triggers and occasion in captain.triggers and can_do_any(position, captain.triggers[occasion]):
        position.agenda = captain.triggers[occasion] + position.agenda
        position.unbidden = True
        if position.watched():
            position.tell(Event("trigger", position.on_turn, {"captain": captain.name}))
