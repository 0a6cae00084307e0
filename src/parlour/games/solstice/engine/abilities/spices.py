"""Gaining, trading and taking spices, and paying fewer."""

from typing import final

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import collection, numbering
from parlour.games.solstice.engine.ability import Effect, range_named
from parlour.games.solstice.engine.behaviour import AgainstOpponent, Behaviour
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices


def splits(total: int, pepper: int, vanilla: int) -> list[int]:
    """The actions that pick so many spices in all out of these."""
    return [
        numbering.spices(total - each, each)
        for each in range(total + 1)
        if each <= vanilla and total - each <= pepper
    ]


@final
class Trade(Behaviour):
    """The Merchant. Its target is what the player gets."""

    def targets(self, position: Position) -> list[int]:
        player = position.player_on_turn()
        actions: list[int] = []
        for amount in range(1, self.amount + 1):
            if player.vanilla >= amount:
                actions.append(numbering.spices(amount, 0))
            if player.pepper >= amount:
                actions.append(numbering.spices(0, amount))
        return actions

    def resolve(self, position: Position, target: int) -> None:
        got = numbering.spices_in(target)
        position.gain(position.player_on_turn(), got.pepper - got.vanilla, got.vanilla - got.pepper)
        if position.watched():
            position.tell(Event("trade", position.on_turn, collection.spice_facts(got)))

    def needs(self) -> str:
        return f"A trade gives up to {self.amount} spices of yours for as many of the other kind."


@final
class Supply(Behaviour):
    """Spices from the bank, once or for each of a `thing`."""

    def usable(self, position: Position) -> bool:
        return collection.times(position, position.player_on_turn(), self) > 0

    def begin(self, position: Position) -> None:
        if self.names_spices():
            player = position.player_on_turn()
            collection.supply(position, player, collection.spices_from(position, player, self))
        else:
            position.pending = self

    def targets(self, position: Position) -> list[int]:
        times = collection.times(position, position.player_on_turn(), self)
        total = min(self.amount * times, numbering.AMOUNTS - 1)
        return splits(total, total, total)

    def resolve(self, position: Position, target: int) -> None:
        collection.supply(position, position.player_on_turn(), numbering.spices_in(target))

    def needs(self) -> str:
        if self.thing:
            return "This gives spices for each one of something, so you need at least one, and take them all."
        return f"Choose spices that come to {self.amount} in all."


@final
class Take(AgainstOpponent):
    """An opponent loses spices, or as many of them as they have. The player gains them, unless they `spoil`."""

    def at_stake(self, other: Player) -> Spices:
        if self.names_spices():
            return Spices(min(self.pepper, other.pepper), min(self.vanilla, other.vanilla))
        return Spices(other.pepper, other.vanilla)

    def hauls(self, other: Player) -> list[int]:
        stake = self.at_stake(other)
        return splits(min(self.amount, stake.total), stake.pepper, stake.vanilla)

    def can_strike(self, position: Position, other: Player) -> bool:
        return self.at_stake(other).total > 0

    def strike(self, position: Position, other: Player) -> None:
        if self.names_spices():
            self.hand_over(position, other, self.at_stake(other))
        elif self.theirs:
            position.payer = other.seat
            position.pending = self
        else:
            position.ask_again(self, other.seat)

    def targets(self, position: Position) -> list[int]:
        seat = position.payer if self.theirs else position.subject
        return super().targets(position) if seat == NO_SEAT else self.hauls(position.players[seat])

    def resolve(self, position: Position, target: int) -> None:
        if target < numbering.SPICES:
            super().resolve(position, target)
            return
        seat = position.payer if self.theirs else position.subject
        self.hand_over(position, position.players[seat], numbering.spices_in(target))
        position.payer, position.subject = NO_SEAT, NOWHERE

    def hand_over(self, position: Position, other: Player, spices: Spices) -> None:
        other.pay(spices)
        if self.word != "spoil":
            position.gain(position.player_on_turn(), spices.pepper, spices.vanilla)
        if position.watched():
            facts = {"victim": other.seat, **collection.spice_facts(spices)}
            position.tell(Event(self.word, position.on_turn, facts))

    def needs(self) -> str:
        near = f", and a ship{range_named(self)}" if self.reach else ""
        if self.word == "tribute" and self.amount == 1:
            return f"Tribute is one spice, from an opponent who has it{near}."
        spice = (
            "spices" if bool(self.pepper) == bool(self.vanilla) else "Pepper" if self.pepper else "Vanilla"
        )
        return f"This takes {self.amount}, or all there is, from an opponent who has {spice}{near}."


@final
class Harvest(Behaviour):
    """One of the player's planets yields again."""

    def targets(self, position: Position) -> list[int]:
        planets = position.player_on_turn().planets
        return [numbering.SPACE + planet for planet in planets if position.chart.harvest(planet).total]

    def resolve(self, position: Position, target: int) -> None:
        collection.supply(
            position, position.player_on_turn(), position.chart.harvest(numbering.space_in(target))
        )

    def needs(self) -> str:
        return "This is for a planet of yours that yields spices."


@final
class Discount(Behaviour):
    """It lasts until the end of the turn, and `prices` applies it. If it names no spice, the player does."""

    def targets(self, position: Position) -> list[int]:
        if self.names_spices():
            return [numbering.spices(self.pepper, self.vanilla)]
        return splits(self.amount, self.amount, self.amount)

    def begin(self, position: Position) -> None:
        if self.names_spices():
            self.resolve(position, numbering.spices(self.pepper, self.vanilla))
        else:
            position.pending = self

    def of(self, target: int) -> Effect:
        off = numbering.spices_in(target)
        return self.with_parts({"pepper": off.pepper, "vanilla": off.vanilla})

    def resolve(self, position: Position, target: int) -> None:
        discount = self.of(target)
        position.discounts = [*position.discounts, discount]
        if position.watched():
            stored: list[object] = [discount.word, discount.amount, discount.parts(), []]
            position.tell(Event("discount", position.on_turn, {"effect": stored}))

    def needs(self) -> str:
        return f"Choose which spices come off the price: {self.amount} in all."
