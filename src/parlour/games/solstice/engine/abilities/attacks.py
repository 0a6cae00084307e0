"""Attacks by a Galleon or a Frigate, and their range (S15, S16). They stand in for the base game's."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import numbering, sky
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Position


def marks(position: Position, start: int, reach: int) -> list[int]:
    """The actions that pick an enemy ship, an enemy Fortress or any token in range (S16)."""
    actions: list[int] = []
    for space in position.chart.within(start, reach):
        if position.barred[space]:
            ship = position.ship_at(space)
            if ship is not None and position.is_opponent(ship.seat):
                actions.append(numbering.SHIP + space)
            if position.is_fortified(space) and position.is_opponent(position.owner(space)):
                actions.append(numbering.FORTRESS + space)
        if position.token_at(space) is not None:
            actions.append(numbering.TOKEN + space)
    return actions


def fire(position: Position, start: int, target: int) -> None:
    space = numbering.space_in(target)
    position.extra_range = 0
    if target >= numbering.TOKEN:
        token = position.token_at(space)
        assert token is not None
        tell_of_shot(position, start, sky.token_facts(token))
        sky.remove_token(position, token)
    elif target >= numbering.FORTRESS:
        tell_of_shot(position, start, {"owner": position.owner(space), "at": SPACE_NAMES[space]})
        sky.set_fortress(position, space, False)
    else:
        ship = position.ship_on(space)
        tell_of_shot(position, start, sky.ship_facts(ship))
        sky.remove_ship(position, ship)


def tell_of_shot(position: Position, start: int, facts: dict[str, object]) -> None:
    if position.watched():
        position.tell(Event("attack", position.on_turn, {**facts, "origin": SPACE_NAMES[start]}))


@final
class Attack(Behaviour):
    """The Gunner."""

    def targets(self, position: Position) -> list[int]:
        player = position.player_on_turn()
        galleon = player.galleon()
        if galleon is None:
            return []
        return marks(position, galleon.space, player.captain().reach + position.extra_range)

    def resolve(self, position: Position, target: int) -> None:
        fire(position, position.player_on_turn().ships[0].space, target)

    def needs(self) -> str:
        return "An attack needs an enemy ship, an enemy Fortress or a token within your Galleon's range."


@final
class Raid(Behaviour):
    """A Frigate attacks, at range `amount`."""

    def marks_for(self, position: Position, ship: Ship) -> list[int]:
        if ship.number == GALLEON or ship.idle:
            return []
        return marks(position, ship.space, self.amount + position.extra_range)

    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            return self.marks_for(position, position.ship_on(position.subject))
        return [
            numbering.SHIP + ship.space
            for ship in position.player_on_turn().ships
            if self.marks_for(position, ship)
        ]

    def resolve(self, position: Position, target: int) -> None:
        if position.subject == NOWHERE:
            position.ask_again(self, numbering.space_in(target))
        else:
            fire(position, position.subject, target)

    def needs(self) -> str:
        return "A raid needs an enemy ship, an enemy Fortress or a token within range of a Frigate of yours."


@final
class Aim(Behaviour):
    def usable(self, position: Position) -> bool:
        return len(position.player_on_turn().ships) > 0

    def begin(self, position: Position) -> None:
        position.extra_range += self.amount

    def needs(self) -> str:
        return "More range is of no use without a ship."
