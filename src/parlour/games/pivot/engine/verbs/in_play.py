"""What is done once to cards in play, or to a play that waits."""

from typing import ClassVar, final

from parlour.core.events import NOBODY, Event
from parlour.games.pivot.engine import zones
from parlour.games.pivot.engine.agenda import Manner, Play, PlayStage, Scope, Window
from parlour.games.pivot.engine.amounts import Excess
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.legality import can_cancel, pending_places
from parlour.games.pivot.engine.pieces import CardInPlay, Player, facts_of
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    DESTROYED,
    DOUBLES,
    GOES,
    GUARDS,
    LEAVES,
    MOST,
    PIVOTED,
    RETURNED,
    Cards,
    How,
    Zone,
)
from parlour.games.pivot.engine.selectors import worth
from parlour.games.pivot.engine.speech import PLACES, Speaker, counted, counter_named
from parlour.games.pivot.engine.standing import doubled, is_guarded, is_sealed
from parlour.games.pivot.engine.values import CARD, COUNTER, SYMBOL, THING, VICTORY
from parlour.games.pivot.engine.verbs.base import Deed, OnCards
from parlour.games.pivot.engine.victory import call_off


class Turning(OnCards):
    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        turned = self.turn(position, thing, play)
        if turned and position.watched():
            position.tell(Event(self.NAME, thing.controller, facts_of(thing)))
        return turned

    def turn(self, position: Position, thing: CardInPlay, play: Play) -> bool:
        raise NotImplementedError

    def use_of(self, judge: Appraiser, thing: CardInPlay) -> float:
        """What it is worth that a card is unpivoted. That matters only in its controller's own turn."""
        position = judge.position
        if (
            not self.would_change(thing)
            or thing.controller != position.on_turn
            or position.phase is Phase.END
        ):
            return 0.0
        return (thing.card.promise if thing.card.activated else 0.0) * judge.stake(thing.controller)

    def words(self, say: Speaker) -> str:
        return f"{self.NAME} {say.cards(self.objects())}"


@final
class Pivot(Turning):
    NAME: ClassVar[str] = "pivot"

    def turn(self, position: Position, thing: CardInPlay, play: Play) -> bool:
        return zones.pivot(position, thing, play.doer(), play.actor)

    def would_change(self, thing: CardInPlay) -> bool:
        return not thing.pivoted

    def is_a_pivot(self) -> bool:
        return True

    def can_pay_with(self, thing: CardInPlay) -> bool:
        """A new product cannot be pivoted for any ability (P12)."""
        return not thing.pivoted and not thing.is_waiting()

    def is_price(self) -> bool:
        return True

    def is_hostile(self) -> bool:
        return True

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return 0.0 if is_guarded(judge.position, thing, PIVOTED, scope.seat) else -self.use_of(judge, thing)


@final
class Unpivot(Turning):
    NAME: ClassVar[str] = "unpivot"

    def turn(self, position: Position, thing: CardInPlay, play: Play) -> bool:
        return zones.unpivot(position, thing, play.doer())

    def would_change(self, thing: CardInPlay) -> bool:
        return thing.pivoted

    def benefit(self) -> float:
        return SYMBOL

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return self.use_of(judge, thing)


@final
class Move(OnCards):
    """Cards leave play for one of their owners' piles."""

    NAME: ClassVar[str] = "move"

    def __init__(self, cards: Cards | None = None, to: Zone = Zone.REMOVED) -> None:
        super().__init__(cards)
        self.to = to

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        things = self.reached(position, play)
        if len(things) == 1 and not things[0].in_play():
            return int(self.move_from_elsewhere(position, play, things[0]))
        return self.act_on(position, play, things)

    def act_on(self, position: Position, play: Play, candidates: list[CardInPlay]) -> int:
        things = self.touched(position, play, candidates)
        if position.ruling & GUARDS and not play.paying:
            things = [thing for thing in things if not self.is_prevented(position, play, thing)]
        return zones.leave(position, things, self.to, play.doer(), play.actor)

    def is_prevented(self, position: Position, scope: Scope, thing: CardInPlay) -> bool:
        manner = DESTROYED if self.to is Zone.REMOVED else RETURNED if self.to is Zone.HAND else 0
        return is_guarded(position, thing, LEAVES | manner, scope.seat, scope.source.card)

    def move_from_elsewhere(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        """Moves a card that is not in play: a resolving clash card, or a trigger's own removed card."""
        owner, card, trigger = position.players[thing.owner], thing.card.number, play.ability.trigger
        how = self.objects().how
        delayed = play.manner is Manner.DELAYED
        trigger = play.script.effects[play.resume].awaits() if delayed else trigger
        follows = trigger is not None and trigger.event & GOES != 0 and (how is How.THIS or how is How.CAUSE)
        spent = delayed and how is How.THIS and not thing.card.stays
        if self.to is Zone.REMOVED or not position.is_in(owner.seat):
            return False
        if how is How.THIS and play.holding:
            play.holding = False
        elif (spent or (follows and thing.removed)) and card in owner.removed:
            if is_sealed(position, owner, Zone.REMOVED, self.to):
                return False
            owner.removed.remove(card)
        else:
            return False
        if position.watched():
            position.tell(Event("leave", owner.seat, {**facts_of(thing), "to": self.to.value}))
        zones.put_away(position, owner, card, self.to)
        return True

    def destination(self) -> str:
        return self.to.value

    def is_price(self) -> bool:
        return True

    def is_loss(self) -> bool:
        return self.to is not Zone.HAND

    def is_hostile(self) -> bool:
        return True

    def benefit(self) -> float:
        return CARD - THING if self.to is Zone.HAND else -THING

    def after_paying(self, value: float) -> float:
        return value / 8

    def usual_price(self) -> float:
        return THING

    def is_in_vain(self, position: Position, scope: Scope, thing: CardInPlay) -> bool:
        if not self.is_prevented(position, scope, thing):
            return False
        return self not in scope.ability.own_costs and self not in scope.ability.demands

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        if not thing.in_play() or self.is_in_vain(judge.position, scope, thing):
            return 0.0
        card, owner = thing.card, 0.0 if thing.token else judge.stake(thing.owner)
        value = -judge.thing_value(thing)
        if self.to is Zone.HAND:
            value += max(0.0, judge.print_value(card) - card.total_cost * SYMBOL - 0.1) * owner
        elif self.to is Zone.TOP:
            value += max(0.0, judge.print_value(card) - card.total_cost * SYMBOL - CARD) * owner
        return value + card.legacy * judge.stake(thing.controller)

    def words(self, say: Speaker) -> str:
        times = self.objects().times
        if isinstance(times, Excess):
            size = times.less.printed()
            return f"remove down to {size} {say.nouns(self.objects().filter, size != 1, Zone.PLAY, False)}"
        cards = say.cards(self.objects())
        if self.to is Zone.REMOVED:
            return f"remove {cards} from play"
        say.last_player = None
        place = PLACES[self.to].format("its owner's")
        return f"{'shuffle' if self.to is Zone.LIBRARY else 'put'} {cards} {place}"


class Marking(OnCards):
    """Putting counters on cards, or taking them off. Those of no `kind` are plain ones, or any that are there."""

    def __init__(self, cards: Cards | None = None, kind: str = "") -> None:
        super().__init__(cards)
        self.kind = kind

    def sign(self) -> int:
        raise NotImplementedError

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        count = self.sign() * self.amount.value(position, play, thing)
        if position.ruling & DOUBLES and count > 0 and not play.paying:
            count = doubled(position, thing, self.kind, count)
        return zones.mark(position, thing, self.kind, count)

    def benefit(self) -> float:
        return COUNTER * self.amount.usual() * self.sign()

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        position = judge.position
        counters, kinds, points = thing.counters, thing.kinds, worth(position, thing)
        change = thing.add_counters(self.kind, self.sign() * self.amount.value(position, scope, thing))
        gained = worth(position, thing) - points
        thing.counters, thing.kinds = counters, kinds
        value = gained + change * (SYMBOL if thing.card.spends_counters else 0.02)
        return value * judge.stake(thing.controller) + judge.if_it_wins(thing.controller, gained)


@final
class AddCounters(Marking):
    NAME: ClassVar[str] = "add counters"

    def sign(self) -> int:
        return 1

    def words(self, say: Speaker) -> str:
        counters = counted(self.amount.printed(), counter_named(self.kind))
        return f"put {counters} on {say.cards(self.objects())}{say.per(self.amount)}"


@final
class RemoveCounters(Marking):
    """An amount of `MOST` is all that a card has. It comes to the number of counters."""

    NAME: ClassVar[str] = "remove counters"

    def sign(self) -> int:
        return -1

    def would_change(self, thing: CardInPlay) -> bool:
        return thing.counters_of(self.kind) > 0

    def has_enough(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        return self.amount.printed() == MOST or self.amount.value(position, play, thing) <= thing.counters_of(
            self.kind
        )

    def can_pay_with(self, thing: CardInPlay) -> bool:
        return thing.counters_of(self.kind) >= self.fewest()

    def fewest(self) -> int:
        """How many it needs as a cost."""
        return 1 if self.amount.printed() == MOST else self.amount.printed()

    def act_on(self, position: Position, play: Play, candidates: list[CardInPlay]) -> int:
        before = sum([thing.counters for thing in candidates])
        super().act_on(position, play, candidates)
        taken = before - sum([thing.counters for thing in candidates])
        if play.paying:
            play.note_result(self, play.seat, taken)
        return taken

    def is_price(self) -> bool:
        return True

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        counters = (
            f"all {counter_named(self.kind)}s" if count == MOST else counted(count, counter_named(self.kind))
        )
        return f"remove {counters} from {say.cards(self.objects())}{say.per(self.amount)}"


def hand_back(position: Position, play: Play) -> None:
    play.holding = False
    if position.watched():
        position.tell(Event("leave", play.seat, {**facts_of(play.source), "to": Zone.HAND.value}))
    zones.put_away(position, position.players[play.seat], play.source.card.number, Zone.HAND)


def is_firm(play: Play) -> bool:
    return play.plays_a_card() and play.source.card.firm


@final
class Cancel(Deed):
    NAME: ClassVar[str] = "cancel"

    def __init__(self, cards: Cards | None = None) -> None:
        super().__init__(cards)
        self.to_hand = False  # Whether a card goes back to its player's hand, and not to their removed pile.

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        done = 0
        for pick in play.picks:
            if pick.clause != self.objects().clause:
                continue
            target, window = position.agenda[pick.number], position.agenda[pick.number + 1]
            if isinstance(target, Play) and target.stage is PlayStage.PENDING and not is_firm(target):
                if position.watched():
                    position.tell(Event("cancel", target.seat, facts_of(target.source)))
                if self.to_hand and target.holding:
                    hand_back(position, target)
                call_off(position, target)
                if isinstance(window, Window):
                    window.waiting = NOBODY
                done += 1
        return done

    def usual_value(self) -> float:
        return CARD

    def value(self, judge: Appraiser, scope: Scope) -> float:
        best = -VICTORY
        for place in pending_places(judge.position):
            play = judge.position.agenda[place]
            if isinstance(play, Play) and can_cancel(judge.position, self.objects(), scope, place):
                best = max(best, 0.0 if is_firm(play) else -judge.pending_value(play))
        return best / 2 if self.to_hand and best > 0 else best

    def words(self, say: Speaker) -> str:
        return f"cancel {say.cards(self.objects())}" + " and return it to its owner's hand" * self.to_hand
