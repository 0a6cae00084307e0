"""Attacks by a Galleon or a Frigate, and their range (S15, S16). They stand in for the base game's."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import codes, sky
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Position


def marks(table: Position, start: int, reach: int) -> list[int]:
    """The actions that pick an enemy ship, an enemy Fortress or any token in range (S16)."""
    actions: list[int] = []
    for space in table.chart.within(start, reach):
        if table.barred[space]:
            ship = table.ship_at(space)
            if ship is not None and table.is_opponent(ship.seat):
                actions.append(codes.SHIP + space)
            if table.is_fortified(space) and table.is_opponent(table.owner(space)):
                actions.append(codes.FORTRESS + space)
        if table.token_at(space) is not None:
            actions.append(codes.TOKEN + space)
    return actions


def fire(table: Position, start: int, target: int) -> None:
    space = codes.space_in(target)
    table.extra_range = 0
    if target >= codes.TOKEN:
        token = table.token_at(space)
        assert token is not None
        tell_of_shot(table, start, sky.token_facts(token))
        sky.remove_token(table, token)
    elif target >= codes.FORTRESS:
        tell_of_shot(table, start, {"owner": table.owner(space), "at": SPACE_NAMES[space]})
        sky.set_fortress(table, space, False)
    else:
        ship = table.ship_on(space)
        tell_of_shot(table, start, sky.ship_facts(ship))
        sky.remove_ship(table, ship)


def tell_of_shot(table: Position, start: int, facts: dict[str, object]) -> None:
    if table.watched():
        table.tell(Event("attack", table.on_turn, {**facts, "origin": SPACE_NAMES[start]}))


@final
class Attack(Ability):
    """The Gunner."""

    def targets(self, table: Position) -> list[int]:
        player = table.player_on_turn()
        galleon = player.galleon()
        if galleon is None:
            return []
        return marks(table, galleon.space, player.captain().reach + table.extra_range)

    def resolve(self, table: Position, target: int) -> None:
        fire(table, table.player_on_turn().ships[0].space, target)

    def needs(self) -> str:
        return "An attack needs an enemy ship, an enemy Fortress or a token within your Galleon's range."


@final
class Raid(Ability):
    """A Frigate attacks, at range `amount`."""

    def marks_for(self, table: Position, ship: Ship) -> list[int]:
        if ship.number == GALLEON or ship.idle:
            return []
        return marks(table, ship.space, self.amount + table.extra_range)

    def targets(self, table: Position) -> list[int]:
        if table.subject != NOWHERE:
            return self.marks_for(table, table.ship_on(table.subject))
        return [
            codes.SHIP + ship.space for ship in table.player_on_turn().ships if self.marks_for(table, ship)
        ]

    def resolve(self, table: Position, target: int) -> None:
        if table.subject == NOWHERE:
            table.ask_again(self, codes.space_in(target))
        else:
            fire(table, table.subject, target)

    def needs(self) -> str:
        return "A raid needs an enemy ship, an enemy Fortress or a token within range of a Frigate of yours."


@final
class Aim(Ability):
    def usable(self, table: Position) -> bool:
        return len(table.player_on_turn().ships) > 0

    def begin(self, table: Position) -> None:
        table.extra_range += self.amount

    def needs(self) -> str:
        return "More range is of no use without a ship."
