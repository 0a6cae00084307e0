"""Taking cards from another player's removed pile (P54)."""

from typing import Any, ClassVar, final

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine import piles, zones
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.effect import USUAL_MOST
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ALTERS,
    CLAIMS,
    ENTERS,
    ENVIRONMENT,
    MOST,
    YOU,
    Cards,
    How,
    Who,
    Zone,
)
from parlour.games.pivot.engine.selectors import fits_card, seats
from parlour.games.pivot.engine.speech import PLACES, Speaker
from parlour.games.pivot.engine.values import CARD, GLIMPSE, THING, side_of
from parlour.games.pivot.engine.variants import alter_cards
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.libraries import may_go


@final
class Salvage(Rule):
    """They go to their owner's hand or library, or into play. There, as a rule, it is its player's claim on them."""

    NAME: ClassVar[str] = "salvage"

    def __init__(self, cards: Cards | None = None, whose: Who = YOU, to: Zone = Zone.PLAY) -> None:
        super().__init__(cards)
        self.whose = whose
        self.to = to

    def bears_on(self) -> int:
        return CLAIMS

    def covers_newcomers(self) -> bool:
        return False

    def on_starting(self, position: Position, thing: CardInPlay) -> None:
        zones.settle_control(position, thing)

    def on_ending(self, position: Position, thing: CardInPlay) -> None:
        zones.settle_control(position, thing)

    def holders(self, position: Position, scope: Scope) -> list[Player]:
        """There is at most one, once targets are chosen."""
        return position.clockwise(seats(position, self.whose, scope))

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        cards, able = self.objects(), []
        for holder in self.holders(position, play)[:1]:
            taker = player if self.to is Zone.PLAY else holder
            able = [card for card in holder.removed if may_go(position, taker, card, Zone.REMOVED, self.to)]
        return piles.choices(position, piles.untaken(play, cards, player, able), cards.filter, play)

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        done = 0
        for action in self.candidates(position, play, player):
            if action in self.candidates(position, play, player):
                done += self.take(position, play, player, action)
        return done

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        holder, card = self.holders(position, play)[0], position.box.cards[action - position.box.choose]
        if position.watched():
            facts: dict[str, Any] = {"from": Zone.REMOVED.value, "to": self.to.value, "by": player.seat}
            position.tell(Event("fetch", holder.seat, facts, {"card": card.name}, EVERYONE))
        piles.note_taken(play, self.objects(), player, card.number)
        holder.removed.remove(card.number)
        if self.to is not Zone.PLAY:
            zones.put_away(position, holder, card.number, self.to)
            return 1
        if card.type == ENVIRONMENT:
            zones.clear_environment_slot(position, player.seat, None)
        thing = zones.put_in_place(position, holder, card)
        if holder is not player:
            self.make(position, play, thing)
        if position.ruling & ALTERS:
            alter_cards(position)
        happened(position, ENTERS, player.seat, thing)
        play.add_pick(self.objects().clause, thing)
        return 1

    def origin(self) -> str | None:
        return "their removed"

    def destination(self) -> str:
        return self.to.value

    def usual_value(self) -> float:
        each = (
            THING
            if self.to is Zone.PLAY
            else (CARD if self.to is Zone.HAND else GLIMPSE) * side_of(self.whose)
        )
        return each * min(self.objects().count, USUAL_MOST)

    def card_value(self, judge: Appraiser, holder: Player, card: Card) -> float:
        if self.to is Zone.PLAY:
            return judge.arrival_value(judge.me, card)
        share = 1.0 if self.to is Zone.HAND else 0.5 if self.to is Zone.TOP else 0.05
        return share * judge.held_value(card) * judge.stake(holder.seat)

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        position, cards = judge.position, self.objects()
        wanted = MOST if cards.how is How.EACH else self.wanted(position, scope)
        totals: list[float] = []
        for holder in self.holders(position, scope):
            prints = [position.box.cards[number] for number in holder.removed]
            values = [
                self.card_value(judge, holder, card)
                for card in prints
                if fits_card(cards.filter, card, scope)
            ]
            totals.append(sum(sorted(values, reverse=True)[:wanted], 0.0))
        return max(totals) if totals else 0.0

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return self.card_value(judge, self.holders(judge.position, play)[0], judge.chosen(action))

    def words(self, say: Speaker) -> str:
        taken = f"{say.cards(self.objects())} from {say.whose(self.whose)} removed pile"
        place = "into play" if self.to is Zone.PLAY else PLACES[self.to].format(say.whose(self.whose))
        return f"{'shuffle' if self.to is Zone.LIBRARY else 'put'} {taken} {place}"
