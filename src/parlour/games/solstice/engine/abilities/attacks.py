"""Attacks by a Galleon or a Frigate, their range, and shelter from them (S15, S16)."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import collection, numbering, sky
from parlour.games.solstice.engine.ability import (
    ANY_MARK,
    ANYWHERE,
    FORTRESSES,
    FRIGATES,
    GALLEONS,
    LOSS,
    SHIPS,
    SINKING,
    TOKENS,
    kinds_named,
    own_named,
)
from parlour.games.solstice.engine.behaviour import Behaviour, behaviour_of, set_off
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import GALLEON, Player, Ship
from parlour.games.solstice.engine.position import Position


def marks(position: Position, start: int, reach: int, kinds: int) -> list[int]:
    """The actions that pick an enemy ship, an enemy Fortress or any token in range (S16), of these kinds."""
    actions: list[int] = []
    for space in position.chart.within(start, reach):
        if position.barred[space]:
            ship = position.ship_at(space)
            if ship is not None and ship.kind() & kinds and is_exposed(position, ship):
                actions.append(numbering.SHIP + space)
            if kinds & FORTRESSES and position.is_fortified(space) and is_fortress_exposed(position, space):
                actions.append(numbering.FORTRESS + space)
        if kinds & TOKENS and position.token_at(space) is not None:
            actions.append(numbering.TOKEN + space)
    return actions


def is_safe(position: Position, ship: Ship) -> bool:
    """Whether no attack can hit it."""
    return ship.shielded or position.players[ship.seat].captain().armoured & ship.kind() != 0


def is_exposed(position: Position, ship: Ship) -> bool:
    return position.is_opponent(ship.seat) and not is_safe(position, ship)


def is_fortress_exposed(position: Position, planet: int) -> bool:
    owner = position.players[position.owner(planet)]
    return (
        position.is_opponent(owner.seat) and not owner.walled and owner.captain().armoured & FORTRESSES == 0
    )


def fire(position: Position, start: int, target: int) -> None:
    """Destroys a target. `start` is `NOWHERE` if no ship attacks it."""
    space = numbering.space_in(target)
    if start != NOWHERE:
        position.extra_range = 0
    if target >= numbering.TOKEN:
        token = position.token_at(space)
        assert token is not None
        tell_of_shot(position, start, sky.token_facts(token))
        sky.remove_token(position, token)
    elif target >= numbering.FORTRESS:
        tell_of_shot(position, start, {"owner": position.owner(space), "at": SPACE_NAMES[space]})
        sky.set_fortress(position, space, False)
        position.pick(position.owner(space), space)
    else:
        ship = position.ship_on(space)
        tell_of_shot(position, start, sky.ship_facts(ship))
        sky.remove_ship(position, ship)
        position.pick(ship.seat, space)
        make_amends(position, position.players[ship.seat])
        set_off(position, SINKING)


def make_amends(position: Position, loser: Player) -> None:
    """What a captain gives for a lost ship. It is not their turn, so it is never anything that has a choice."""
    captain = loser.captain()
    if LOSS in captain.triggers:
        if position.watched():
            position.tell(Event("trigger", loser.seat, {"captain": captain.name}))
        for effect in captain.triggers[LOSS]:
            if effect.names_spices():
                collection.supply(position, loser, collection.spices_from(position, loser, effect))
            else:
                for _ in range(effect.amount):
                    collection.earn_bonus(position, loser)


def tell_of_shot(position: Position, start: int, facts: dict[str, object]) -> None:
    if position.watched():
        origin: dict[str, object] = {} if start == NOWHERE else {"origin": SPACE_NAMES[start]}
        position.tell(Event("attack", position.on_turn, {**facts, **origin}))


@final
class Attack(Behaviour):
    """The Gunner. Where a Frigate could fire, its word is `raid`, and the ship is picked first."""

    def as_used(self, position: Position) -> Behaviour:
        """A captain may let Frigates make the attacks that a Galleon makes at its own range."""
        if self.ship == GALLEONS and self.reach == 0 and position.player_on_turn().captain().frigate_reach:
            return behaviour_of(self.with_parts({"word": "raid", "ship": SHIPS}))
        return self

    def marks_for(self, position: Position, ship: Ship) -> list[int]:
        captain = position.player_on_turn().captain()
        own_reach = captain.reach if ship.number == GALLEON else max(captain.frigate_reach, 1)
        reach = (self.reach or own_reach) + self.further + position.extra_range
        return marks(position, ship.space, reach, self.target)

    def usable(self, position: Position) -> bool:
        return len(self.as_used(position).targets(position)) > 0

    def begin(self, position: Position) -> None:
        position.pending = self.as_used(position)

    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            return self.marks_for(position, position.ship_on(position.subject))
        if self.ship == GALLEONS:
            galleon = position.player_on_turn().galleon()
            return [] if galleon is None else self.marks_for(position, galleon)
        return [
            numbering.SHIP + ship.space for ship in self.own_ships(position) if self.marks_for(position, ship)
        ]

    def resolve(self, position: Position, target: int) -> None:
        if self.ship == GALLEONS:
            fire(position, position.player_on_turn().ships[0].space, target)
        elif position.subject == NOWHERE:
            position.ask_again(self, numbering.space_in(target))
        else:
            fire(position, position.subject, target)

    def needs(self) -> str:
        mark = "ship, an enemy Fortress or a token" if self.target == ANY_MARK else kinds_named(self.target)
        if self.reach == ANYWHERE:
            return f"This attack needs {own_named(self.ship)}, and an enemy {mark}."
        if self.ship == GALLEONS and self.reach + self.further == 0:
            return f"An attack needs an enemy {mark} within your Galleon's range."
        attack = "A raid" if self.ship == FRIGATES else "This attack"
        return f"{attack} needs an enemy {mark} within its range of {own_named(self.ship)}."


@final
class Destroy(Behaviour):
    """Removes something anywhere on the map. It is no attack, so it needs no ship, and no shield stops it."""

    def targets(self, position: Position) -> list[int]:
        actions = [numbering.SHIP + ship.space for ship in self.enemy_ships(position)]
        if self.target & FORTRESSES:
            enemies = [
                planet for planet in position.fortresses if position.is_opponent(position.owner(planet))
            ]
            actions += [numbering.FORTRESS + planet for planet in enemies]
        if self.target & TOKENS:
            actions += [numbering.TOKEN + token.space for token in position.tokens]
        return actions

    def resolve(self, position: Position, target: int) -> None:
        fire(position, NOWHERE, target)

    def needs(self) -> str:
        return f"This needs an enemy {kinds_named(self.target)} on the map."


@final
class Shield(Behaviour):
    """Own ships or Fortresses cannot be attacked until the player's next turn."""

    def targets(self, position: Position) -> list[int]:
        return [
            numbering.SHIP + ship.space for ship in self.own_ships(position) if not is_safe(position, ship)
        ]

    def has_walls_to_man(self, position: Position) -> bool:
        player = position.player_on_turn()
        return self.ship & FORTRESSES != 0 and not player.walled and position.fortresses_of(player) > 0

    def usable(self, position: Position) -> bool:
        return len(self.targets(position)) > 0 or self.has_walls_to_man(position)

    def begin(self, position: Position) -> None:
        if not self.every and self.ship != GALLEONS:
            position.pending = self
            return
        for target in self.targets(position):
            self.shelter(position, position.ship_on(numbering.space_in(target)))
        if self.has_walls_to_man(position):
            position.player_on_turn().walled = True
            if position.watched():
                position.tell(Event("wall", position.on_turn, {}))

    def resolve(self, position: Position, target: int) -> None:
        self.shelter(position, position.pick_ship(numbering.space_in(target)))

    def shelter(self, position: Position, ship: Ship) -> None:
        ship.shielded = True
        if position.watched():
            position.tell(Event("shield", position.on_turn, sky.ship_facts(ship)))

    def needs(self) -> str:
        return f"This is for a {kinds_named(self.ship)} of yours that could be attacked."


@final
class Aim(Behaviour):
    def usable(self, position: Position) -> bool:
        return len(position.player_on_turn().ships) > 0

    def begin(self, position: Position) -> None:
        position.extra_range += self.amount

    def needs(self) -> str:
        return "More range is of no use without a ship."
