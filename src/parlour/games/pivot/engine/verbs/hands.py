"""Drawing, discarding, and seeing a hand."""

from typing import Any, ClassVar, final

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine import hidden, piles, zones
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.amounts import HandGap
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.effect import ONE, USUAL_TALLY, Amount, Effect, Number
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ACTOR, MOST, YOU, Cards, Who, Zone
from parlour.games.pivot.engine.selectors import seats
from parlour.games.pivot.engine.speech import PLACES, Speaker, counted
from parlour.games.pivot.engine.values import CARD, GLIMPSE, USUAL_CARD, side_of
from parlour.games.pivot.engine.verbs.base import Deed, OnPiles
from parlour.games.pivot.engine.victory import draw


def note_cards(
    position: Position, play: Play, effect: Effect, player: Player, cards: list[int], removed: bool
) -> None:
    for card in cards:
        play.note_card(effect, player.seat, position.box.cards[card], removed)


@final
class Draw(Deed):
    NAME: ClassVar[str] = "draw"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return draw(position, player, self.amount.value(position, play, None))

    def usual_value(self) -> float:
        return CARD * self.amount.usual() * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return judge.off_the_library(player, self.amount.value(judge.position, scope, None), CARD)

    def words(self, say: Speaker) -> str:
        if isinstance(self.amount, HandGap):
            until = say.agreeing(say.player(YOU if self.who is YOU else ACTOR), "have")
            return f"draw cards until {until} {counted(self.amount.size, 'card')} in hand"
        return f"draw {counted(self.amount.printed(), 'card')}{say.per(self.amount)}"


@final
class Discard(Deed):
    NAME: ClassVar[str] = "discard"

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        return self.amount.value(position, play, None)

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return piles.choices(position, player.hand.cards(), self.objects().filter, play)

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        return player.hand.size() == 0

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        piles.discard(position, player, action - position.box.choose)
        play.note_card(self, player.seat, position.box.cards[action - position.box.choose], True)
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a card in your hand to discard for {card}.", "P27"

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        able = len(self.candidates(position, play, player))
        return (
            self.objects().up_to
            or self.objects().count == MOST
            or able >= self.amount.value(position, play, None)
        )

    def is_price(self) -> bool:
        return True

    def usual_value(self) -> float:
        return -CARD * self.amount.usual() * side_of(self.who) * 0.6

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        count = min(self.amount.value(judge.position, scope, None), player.hand.size())
        if self.result >= 0 and self.objects().up_to:
            count = min(count, int(USUAL_TALLY))  # As many as what follows is taken to count.
        return -CARD * count * judge.stake(player.seat) * 0.8

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        """A discard that is counted earns something, which is taken to be an unseen card."""
        return (USUAL_CARD if self.result >= 0 else 0.0) - judge.held_value(judge.chosen(action))

    def words(self, say: Speaker) -> str:
        if isinstance(self.amount, HandGap):
            return f"discard down to {counted(self.amount.size, 'card')} in hand"
        if self.objects().count == MOST and not self.objects().up_to:
            return f"discard each {say.nouns(self.objects().filter, False, Zone.HAND)}"
        return f"discard {say.cards(self.objects())}{say.per(self.amount)}"


@final
class DiscardAtRandom(Deed):
    """An amount of `MOST` is the whole hand."""

    NAME: ClassVar[str] = "discard at random"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        count = piles.discard_at_random(position, player, self.amount.value(position, play, None))
        note_cards(position, play, self, player, player.removed[len(player.removed) - count :], True)
        return count

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        return self.amount.printed() == MOST or self.amount.value(position, play, None) <= player.hand.size()

    def is_price(self) -> bool:
        return True

    def usual_value(self) -> float:
        return -CARD * self.amount.usual() * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        count = min(self.amount.value(judge.position, scope, None), player.hand.size())
        return -CARD * count * judge.stake(player.seat) * 1.1

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        if count != MOST:
            return f"discard {counted(count, 'card')} at random{say.per(self.amount)}"
        if isinstance(self.amount, Number):
            return f"discard {say.own(self)} hand"
        return f"discard all cards{say.per(self.amount)}"


@final
class RevealHand(OnPiles):
    NAME: ClassVar[str] = "reveal hand"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        piles.show_hand(position, player, player, EVERYONE)
        note_cards(position, play, self, player, player.hand.cards(), False)
        return 1

    def words(self, say: Speaker) -> str:
        return f"reveal {say.whose(self.who)} hand"


class Look(Deed):
    """A player sees something of the piles of `whose` players."""

    def __init__(self, whose: Who = YOU, amount: Amount = ONE) -> None:
        super().__init__(None, amount)
        self.whose = whose

    def usual_value(self) -> float:
        return GLIMPSE


@final
class LookAtHand(Look):
    NAME: ClassVar[str] = "look at hand"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        for holder in position.clockwise(seats(position, self.whose, play)):
            piles.show_hand(position, player, holder, player.bit)
        return 1

    def words(self, say: Speaker) -> str:
        return f"look at {say.whose(self.whose)} hand"


@final
class RevealAtRandom(OnPiles):
    NAME: ClassVar[str] = "reveal at random"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        cards = player.hand.cards()
        position.chance.shuffle(cards)
        shown = cards[: self.amount.printed()]
        piles.show_cards(position, player, shown)
        note_cards(position, play, self, player, sorted(shown), False)
        return len(shown)

    def usual_value(self) -> float:
        return -GLIMPSE / 2 * side_of(self.who)

    def words(self, say: Speaker) -> str:
        return f"reveal {counted(self.amount.printed(), 'card')} at random from {say.whose(self.who)} hand"


@final
class RevealCard(Deed):
    """A player shows one card of their choice, which stays in their hand."""

    NAME: ClassVar[str] = "reveal card"

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return piles.choices(position, player.hand.cards(), self.objects().filter, play)

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        return player.hand.size() == 0

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        piles.show_cards(position, player, [action - position.box.choose])
        play.note_card(self, player.seat, position.box.cards[action - position.box.choose], False)
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a card in your hand to reveal for {card}.", "P26"

    def destination(self) -> str:
        return "hand"

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        return bool(self.candidates(position, play, player))

    def is_price(self) -> bool:
        return True

    def words(self, say: Speaker) -> str:
        return f"reveal {say.cards(self.objects())} from {say.own(self)} hand"


@final
class Pluck(Deed):
    """A player looks at the hand of one other, and chooses what they discard, or put on their library."""

    NAME: ClassVar[str] = "pluck"

    def __init__(self, cards: Cards | None = None, whose: Who = YOU) -> None:
        super().__init__(cards)
        self.whose = whose
        self.to = Zone.REMOVED

    def holder(self, position: Position, scope: Scope) -> Player | None:
        holders = position.clockwise(seats(position, self.whose, scope))
        return holders[0] if holders else None

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        holder = self.holder(position, play)
        if holder is not None and not all(entry & player.bit for entry in holder.hand.entries):
            piles.show_hand(position, player, holder, player.bit)
        return self.wanted(position, play)

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        holder = self.holder(position, play)
        return piles.choices(
            position, [] if holder is None else holder.hand.cards(), self.objects().filter, play
        )

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        holder = self.holder(position, play)
        return holder is None or holder.hand.size() == 0

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        holder = self.holder(position, play)
        assert holder is not None
        if self.to is not Zone.REMOVED:
            self.bury(position, holder, action - position.box.choose)
            return 1
        piles.discard(position, holder, action - position.box.choose)
        play.note_card(self, holder.seat, position.box.cards[action - position.box.choose], True)
        return 1

    def bury(self, position: Position, holder: Player, card: int) -> None:
        """The card is shown, as a discarded one would be."""
        piles.show_cards(position, holder, [card])
        if position.watched():
            facts: dict[str, Any] = {"from": Zone.HAND.value, "to": self.to.value}
            position.tell(
                Event("fetch", holder.seat, facts, {"card": position.box.cards[card].name}, EVERYONE)
            )
        hidden.take_card(holder.hand, card)
        zones.put_away(position, holder, card, self.to)

    def destination(self) -> str:
        return self.to.value

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a card in that hand that {card} describes.", "P27"

    def verb(self) -> str:
        return "discard" if self.to is Zone.REMOVED else "fetch"

    def usual_value(self) -> float:
        return -USUAL_CARD * min(self.objects().count, USUAL_TALLY) * side_of(self.whose)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        holders = judge.position.clockwise(seats(judge.position, self.whose, scope))
        losses = [
            -USUAL_CARD * min(self.objects().count, each.hand.size()) * judge.stake(each.seat)
            for each in holders
        ]
        return max(losses) if losses else 0.0

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        holder = self.holder(judge.position, play)
        return judge.held_value(judge.chosen(action)) * (-1.0 if holder is judge.me else 1.0)

    def words(self, say: Speaker) -> str:
        chosen = f"choose {say.cards(self.objects())} from {say.whose(self.whose)} hand"
        if self.to is Zone.REMOVED:
            return f"{chosen} to be discarded"
        return f"{chosen} to be put {PLACES[self.to].format('their')}"
