"""Effects that hold others: a condition, a cost, and a choice between them (S27)."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import counting, hands, numbering, sky
from parlour.games.solstice.engine.abilities import cards
from parlour.games.solstice.engine.abilities.spices import splits
from parlour.games.solstice.engine.ability import Effect
from parlour.games.solstice.engine.behaviour import Behaviour, behaviour_of, can_do_any, start
from parlour.games.solstice.engine.collection import spice_facts
from parlour.games.solstice.engine.position import Position


@final
class Condition(Behaviour):
    """Its first branch if it holds, and otherwise its second, if it has one."""

    def holds(self, position: Position) -> bool:
        own = counting.count(position, position.player_on_turn(), self.thing)
        if self.test == "at least":
            return own >= self.amount
        if self.test == "at most":
            return own <= self.amount
        others = [counting.count(position, other, self.thing) for other in position.opponents()]
        if self.test == "fewer":
            return own < (min(others) if self.every else max(others))
        return own > (max(others) if self.every else min(others))

    def branch(self, position: Position) -> list[Effect]:
        if self.holds(position):
            return self.branches[0]
        return self.branches[1] if len(self.branches) > 1 else []

    def usable(self, position: Position) -> bool:
        return can_do_any(position, self.branch(position))

    def begin(self, position: Position) -> None:
        start(position, self.branch(position))

    def needs(self) -> str:
        return "Its condition is not met."


class Cost(Behaviour):
    """It is never paid for effects of which none could be used."""

    def payments(self, position: Position) -> list[int]:
        raise NotImplementedError

    def targets(self, position: Position) -> list[int]:
        payments = self.payments(position)
        return payments if payments and can_do_any(position, self.branches[0]) else []


@final
class Pay(Cost):
    def payments(self, position: Position) -> list[int]:
        player = position.player_on_turn()
        if not self.names_spices():
            return splits(self.amount, player.pepper, player.vanilla)
        can_pay = player.pepper >= self.pepper and player.vanilla >= self.vanilla
        return [numbering.spices(self.pepper, self.vanilla)] if can_pay else []

    def begin(self, position: Position) -> None:
        if self.names_spices() and not self.may:
            self.resolve(position, numbering.spices(self.pepper, self.vanilla))
        else:
            position.pending = self

    def resolve(self, position: Position, target: int) -> None:
        paid = numbering.spices_in(target)
        position.player_on_turn().pay(paid)
        position.agenda = self.branches[0] + position.agenda
        if position.watched():
            position.tell(Event("pay", position.on_turn, spice_facts(paid)))

    def needs(self) -> str:
        if self.names_spices():
            return f"This costs {self.pepper} Pepper and {self.vanilla} Vanilla."
        return f"This costs {self.amount} of your spices."


@final
class Scuttle(Cost):
    """The cost of one of the player's Frigates."""

    def payments(self, position: Position) -> list[int]:
        return [numbering.SHIP + ship.space for ship in self.own_ships(position)]

    def resolve(self, position: Position, target: int) -> None:
        ship = position.ship_on(numbering.space_in(target))
        sky.remove_ship(position, ship)
        position.agenda = self.branches[0] + position.agenda
        if position.watched():
            position.tell(Event("scuttle", position.on_turn, sky.ship_facts(ship)))

    def needs(self) -> str:
        return "This costs a Frigate of yours."


@final
class Forfeit(Cost):
    """The cost of another card from the hand."""

    def payments(self, position: Position) -> list[int]:
        is_enough = hands.hand_size(position, position.on_turn) > cards_taken(position, self.branches[0])
        return cards.cards_held(position, position.on_turn) if is_enough else []

    def resolve(self, position: Position, target: int) -> None:
        cards.discard(position, position.on_turn, position.box.cards[target - numbering.CREW])
        position.agenda = self.branches[0] + position.agenda

    def needs(self) -> str:
        return "This costs another crew card from your hand."


@final
class Either(Behaviour):
    def targets(self, position: Position) -> list[int]:
        first = numbering.first_option(position.box)
        return [first + place for place, branch in enumerate(self.branches) if can_do_any(position, branch)]

    def resolve(self, position: Position, target: int) -> None:
        start(position, self.branches[target - numbering.first_option(position.box)])

    def needs(self) -> str:
        return "Choose one of its effects that can be used now."


def cards_taken(position: Position, effects: list[Effect]) -> int:
    """How many cards must be discarded before these effects do anything."""
    if len(effects) != 1:
        return 0
    only = effects[0]
    if only.word == "command":
        return cards_taken(position, position.player_on_turn().captain().ability.effects)
    if isinstance(only, Condition):
        return cards_taken(position, only.branch(position))
    if isinstance(only, Either):
        usable = [cards_taken(position, branch) for branch in only.branches if can_do_any(position, branch)]
        return min(usable) if usable else 0
    return int(isinstance(only, Forfeit)) + cards_taken(position, only.branches[0]) if only.branches else 0


def obstacle(position: Position, effects: list[Effect]) -> Behaviour:
    """Of effects that cannot be used, the first whose own `needs` are not met."""
    first = behaviour_of(effects[0])
    if isinstance(first, Condition) and first.branch(position):
        return obstacle(position, first.branch(position))
    if isinstance(first, Either) or (isinstance(first, Cost) and first.payments(position)):
        return obstacle(position, first.branches[0])
    return first
