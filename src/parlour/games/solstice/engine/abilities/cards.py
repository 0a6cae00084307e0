"""Effects on crew cards and Bonuses, the player's own or an opponent's."""

from typing import final

from parlour.core.events import Event, only
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import collection, hands, numbering
from parlour.games.solstice.engine.ability import range_named
from parlour.games.solstice.engine.behaviour import AgainstOpponent, Behaviour
from parlour.games.solstice.engine.box import Bonus, Card
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position


class AgainstHand(AgainstOpponent):
    def can_strike(self, position: Position, other: Player) -> bool:
        return hands.hand_size(position, other.seat) > 0

    def needs(self) -> str:
        near = f", and a ship{range_named(self)}" if self.reach else ""
        return f"This needs an opponent who has crew in hand{near}."


@final
class Spy(AgainstHand):
    def strike(self, position: Position, other: Player) -> None:
        hands.look(position, other.seat)
        if position.watched():
            cards = {"cards": [card.name for card in hands.hand(position, other.seat)]}
            position.tell(
                Event("spy", position.on_turn, {"victim": other.seat}, cards, only(position.on_turn))
            )


@final
class Abduct(AgainstHand):
    """The Janissary."""

    def strike(self, position: Position, other: Player) -> None:
        for _ in range(min(self.amount, hands.hand_size(position, other.seat))):
            card = hands.steal(position, other.seat)
            if position.watched():
                both = only(other.seat) | only(position.on_turn)
                position.tell(
                    Event("abduct", position.on_turn, {"victim": other.seat}, {"card": card.name}, both)
                )


def discard(position: Position, seat: int, card: Card) -> None:
    hands.discard(position, seat, card)
    if position.watched():
        position.tell(Event("dismiss", position.on_turn, {"victim": seat, "dismissed": card.name}))


def cards_held(position: Position, seat: int) -> list[int]:
    """The actions that pick a card from a hand."""
    return [numbering.CREW + card.number for card in hands.kinds_in_hand(position, seat)]


@final
class Dismiss(AgainstHand):
    """Cards go from an opponent's hand to their reserves, face up: at random, or one that they pick."""

    def strike(self, position: Position, other: Player) -> None:
        if self.theirs:
            position.payer = other.seat
            position.pending = self
            return
        for _ in range(min(self.amount, hands.hand_size(position, other.seat))):
            discard(position, other.seat, hands.random_card(position, other.seat))

    def targets(self, position: Position) -> list[int]:
        return (
            super().targets(position) if position.payer == NO_SEAT else cards_held(position, position.payer)
        )

    def resolve(self, position: Position, target: int) -> None:
        if position.payer == NO_SEAT:
            super().resolve(position, target)
        else:
            discard(position, position.payer, position.box.cards[target - numbering.CREW])
            position.payer = NO_SEAT


@final
class Sabotage(AgainstOpponent):
    """Empties a slot. With the word `seize` the player keeps what was there, which cannot be a token."""

    def at_stake(self, position: Position, other: Player) -> list[Bonus]:
        if self.word != "seize":
            return other.slots
        has_room = position.has_a_free_slot(position.player_on_turn())
        return [bonus for bonus in other.slots if has_room and not bonus.token]

    def can_strike(self, position: Position, other: Player) -> bool:
        return len(self.at_stake(position, other)) > 0

    def strike(self, position: Position, other: Player) -> None:
        position.ask_again(self, other.seat)

    def targets(self, position: Position) -> list[int]:
        if position.subject == NOWHERE:
            return super().targets(position)
        slots = self.at_stake(position, position.players[position.subject])
        return sorted({numbering.DISCARD + bonus.number for bonus in slots})

    def resolve(self, position: Position, target: int) -> None:
        if position.subject == NOWHERE:
            super().resolve(position, target)
            return
        bonus = position.box.bonuses[target - numbering.DISCARD]
        position.players[position.subject].slots.remove(bonus)
        if self.word == "seize":
            position.player_on_turn().slots.append(bonus)
        if position.watched():
            position.tell(
                Event(self.word, position.on_turn, {"victim": position.subject, "bonus": bonus.name})
            )

    def needs(self) -> str:
        near = f", if they have a ship{range_named(self)}" if self.reach else ""
        if self.word == "seize":
            return f"This moves a Bonus to a free slot of yours from an opponent's{near}."
        return f"Sabotage discards a Bonus or a token from an opponent's slots{near}."


@final
class Favour(Behaviour):
    def usable(self, position: Position) -> bool:
        return position.has_a_free_slot(position.player_on_turn())

    def begin(self, position: Position) -> None:
        for _ in range(self.amount):
            collection.earn_bonus(position, position.player_on_turn())

    def needs(self) -> str:
        return "A Bonus needs a free slot."
