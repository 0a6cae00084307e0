"""What a card in a hand or a removed pile does with itself, by an ability that is activated there (P55)."""

from typing import Any, ClassVar, final

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine import hidden, legality, piles, zones
from parlour.games.pivot.engine.agenda import Manner, Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import CLASH, Cards, Zone
from parlour.games.pivot.engine.speech import PILES, Speaker
from parlour.games.pivot.engine.values import CARD, GLIMPSE, SYMBOL, THING
from parlour.games.pivot.engine.verbs.base import OnCards
from parlour.games.pivot.engine.verbs.libraries import may_go, place_in_words
from parlour.games.pivot.engine.verbs.playing import start_card


class FromItsPile(OnCards):
    """It takes its own card from a `zone`, if a copy is still there."""

    def __init__(self, cards: Cards | None = None, zone: Zone = Zone.HAND) -> None:
        super().__init__(cards)
        self.zone = zone

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        card = position.box.cards[play.source.card.number]
        return legality.is_in_pile(player, card, self.zone) and self.can_be_begun(
            position, player, card.number
        )

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        if play.source.in_play() or not self.can_do_in_full(position, play, player):
            return 0
        self.send(position, play, player, position.box.cards[play.source.card.number])
        return 1

    def pay_with(self, position: Position, play: Play, thing: CardInPlay) -> None:
        self.carry_out(position, play, position.players[play.seat])

    def send(self, position: Position, play: Play, player: Player, card: Card) -> None:
        raise NotImplementedError

    def lift(self, player: Player, card: Card) -> None:
        if self.zone is Zone.HAND:
            hidden.take_card(player.hand, card.number)
        else:
            player.removed.remove(card.number)

    def loss(self, judge: Appraiser, card: Card) -> float:
        """What it costs that the card leaves its pile. One that is far too dear to play is worth little in a hand."""
        if self.zone is not Zone.HAND:
            return GLIMPSE
        means = sum([thing.card.most_given for thing in judge.me.things]) + 2
        return judge.held_value(card) if card.total_cost <= means else min(SYMBOL, judge.held_value(card))

    def pile_in_words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects())} from your {PILES[self.zone]}"


@final
class Emerge(FromItsPile):
    NAME: ClassVar[str] = "emerge"

    def __init__(self, cards: Cards | None = None, zone: Zone = Zone.HAND, to: Zone = Zone.REMOVED) -> None:
        super().__init__(cards, zone)
        self.to = to

    def can_be_begun(self, position: Position, player: Player, card: int) -> bool:
        return may_go(position, player, card, self.zone, self.to) and not (
            self.to is Zone.PLAY and position.box.cards[card].type == CLASH
        )

    def send(self, position: Position, play: Play, player: Player, card: Card) -> None:
        if self.to is Zone.REMOVED:
            piles.discard(position, player, card.number)
            return
        if position.watched():
            facts: dict[str, Any] = {"from": self.zone.value, "to": self.to.value}
            position.tell(Event("fetch", player.seat, facts, {"card": card.name}, EVERYONE))
        self.lift(player, card)
        if self.to is Zone.PLAY:
            play.source = zones.enter(position, player, card)
        else:
            zones.put_away(position, player, card.number, self.to)

    def is_price(self) -> bool:
        return self.zone is Zone.HAND and self.to is not Zone.PLAY

    def benefit(self) -> float:
        return THING if self.to is Zone.PLAY else CARD if self.to is Zone.HAND else -GLIMPSE

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        card = thing.card
        if self.to is Zone.PLAY:
            return judge.arrival_value(judge.position.players[scope.seat], card) - GLIMPSE
        return (judge.held_value(card) if self.to is Zone.HAND else 0.0) - self.loss(judge, card)

    def words(self, say: Speaker) -> str:
        if self.to is Zone.REMOVED:
            return f"discard {self.pile_in_words(say)}"
        verb = "shuffle" if self.to is Zone.LIBRARY else "put"
        return f"{verb} {self.pile_in_words(say)} {place_in_words(say, self, self.to)}"


@final
class PlayItself(FromItsPile):
    """For free, so that its ability's cost stands in for its own."""

    NAME: ClassVar[str] = "play itself"

    def can_be_begun(self, position: Position, player: Player, card: int) -> bool:
        return legality.can_play_free(position, player, position.box.cards[card])

    def send(self, position: Position, play: Play, player: Player, card: Card) -> None:
        self.lift(player, card)
        start_card(position, player.seat, card, Manner.FREE).holding = True

    def note_played(self, play: Play, thing: CardInPlay) -> None:
        if thing.in_play():
            play.source = thing

    def benefit(self) -> float:
        return THING

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return judge.card_value(judge.position.players[scope.seat], thing.card) - SYMBOL

    def words(self, say: Speaker) -> str:
        return f"play {self.pile_in_words(say)} for free"
