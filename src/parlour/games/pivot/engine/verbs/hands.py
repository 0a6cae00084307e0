"""Drawing, discarding, and seeing a hand."""

from typing import ClassVar, final

from parlour.core.events import EVERYONE
from parlour.games.pivot.engine import piles
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.amounts import HandGap
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.effect import ONE, USUAL_TALLY, Amount, Number
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ACTOR, MOST, YOU, Who
from parlour.games.pivot.engine.selectors import seats
from parlour.games.pivot.engine.speech import Speaker, counted
from parlour.games.pivot.engine.values import CARD, GLIMPSE, USUAL_CARD, side_of
from parlour.games.pivot.engine.verbs.base import Deed, OnPiles
from parlour.games.pivot.engine.victory import draw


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
        return piles.choices(position, player.hand.cards(), self.objects().filter)

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        return player.hand.size() == 0

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        piles.discard(position, player, action - position.box.choose)
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a card in your hand to discard for {card}.", "P27"

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        able = len(self.candidates(position, play, player))
        return self.objects().up_to or able >= self.amount.value(position, play, None)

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
        return f"discard {say.cards(self.objects())}{say.per(self.amount)}"


@final
class DiscardAtRandom(Deed):
    """An amount of `MOST` is the whole hand."""

    NAME: ClassVar[str] = "discard at random"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return piles.discard_at_random(position, player, self.amount.value(position, play, None))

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
        return 1

    def words(self, say: Speaker) -> str:
        return f"reveal {say.whose(self.who)} hand"


class Look(Deed):
    """A player sees something of the piles of `whose` players."""

    def __init__(self, whose: Who = YOU, amount: Amount = ONE) -> None:
        super().__init__(None, amount)
        self.whose = whose

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        for holder in position.clockwise(seats(position, self.whose, play)):
            self.look(position, player, holder)
        return 1

    def look(self, position: Position, player: Player, holder: Player) -> None:
        raise NotImplementedError

    def usual_value(self) -> float:
        return GLIMPSE


@final
class LookAtHand(Look):
    NAME: ClassVar[str] = "look at hand"

    def look(self, position: Position, player: Player, holder: Player) -> None:
        piles.show_hand(position, player, holder, player.bit)

    def words(self, say: Speaker) -> str:
        return f"look at {say.whose(self.whose)} hand"
