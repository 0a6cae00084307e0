"""What the families of verbs have in common. An effect does as much as it can, and skips what is gone (P26)."""

from parlour.core.events import Event
from parlour.games.pivot.engine import paying, zones
from parlour.games.pivot.engine.agenda import Job, Lasting, Play, PlayStage, Scope, Task
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.effect import ONE, Amount, Effect
from parlour.games.pivot.engine.numbering import PICK
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    IMMUNE,
    TARGETED,
    YOU,
    Cards,
    Duration,
    Goods,
    How,
    Party,
    Who,
    Zone,
)
from parlour.games.pivot.engine.selectors import all_hold, fits, is_immune, referred, seats
from parlour.games.pivot.engine.standing import is_shielded, with_toll
from parlour.games.pivot.engine.triggers import fire
from parlour.games.pivot.engine.values import CARD, SYMBOL, VICTORY, aimed


class Deed(Effect):
    """What each of some players does."""

    def run(self, position: Position, play: Play, task: Task) -> None:
        players = position.clockwise(seats(position, self.who, play))
        play.done = False
        if self.asks_a_player():
            for player in reversed(players):
                play.actor = player.seat
                play.note_result(self, player.seat, 0)
                wanted = self.begin_choosing(position, play, player)
                position.agenda.append(Task(Job.CHOOSE, player.seat, task.at - 1, task.at, wanted))
            return
        by_chance = self.cards is not None and self.cards.at_random
        for player in players:
            if position.phase is not Phase.OVER and play.stage is PlayStage.RESOLVING:
                play.actor = player.seat
                count = (
                    self.draw_lots(position, play, player)
                    if by_chance
                    else self.carry_out(position, play, player)
                )
                play.note_result(self, player.seat, count)
                play.done = play.done or count > 0

    def asks_a_player(self) -> bool:
        return self.cards is not None and self.cards.how is How.CHOSEN and not self.cards.at_random

    def draw_lots(self, position: Position, play: Play, player: Player) -> int:
        """One player's part, where chance picks among the candidates."""
        done = 0
        for _ in range(self.objects().count):
            candidates = self.candidates(position, play, player)
            if candidates and position.phase is not Phase.OVER:
                position.reveal()
                done += self.take(position, play, player, candidates[position.chance.below(len(candidates))])
        return done

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        """One player's part, where nothing is chosen. Returns how many cards or times it came to."""
        raise NotImplementedError

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        """Readies a player's choice, and returns how many cards are wanted."""
        return self.wanted(position, play)

    def wanted(self, position: Position, scope: Scope) -> int:
        times = self.objects().times
        return times.value(position, scope, None) if isinstance(times, Amount) else self.objects().count

    def objects(self) -> Cards:
        """Its cards, for a verb that always has some."""
        cards = self.cards
        assert cards is not None
        return cards

    def value(self, judge: Appraiser, scope: Scope) -> float:
        among, actor = seats(judge.position, self.who, scope), scope.actor
        one = self.who.party is Party.TARGET
        value = -VICTORY if one else 0.0
        for player in judge.position.players:
            if among & player.bit:
                scope.actor = player.seat
                part = self.value_for(judge, scope, player)
                value = max(value, part) if one else value + part
        scope.actor = actor
        return value

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        """The worth of one player's part."""
        return self.usual_value()


class OnPiles(Deed):
    """What is done to the pile of each of `who`, which a card's own player is told to do."""

    def subject(self) -> Who:
        return self.who if self.who.party is Party.SUCH else YOU


def can_aim_at(position: Position, play: Play, thing: CardInPlay) -> bool:
    """For a target that is chosen late."""
    toll = with_toll(position, thing, play.seat, [])
    if toll and not paying.purse_of(position, position.players[play.seat], paying.NOTHING).covers(toll):
        return False
    return not is_shielded(position, thing, play.seat, play.source.card)


class OnCards(Deed):
    """What is done to cards in play. It can also be part of an ability's cost."""

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return self.act_on(position, play, self.reached(position, play))

    def reached(self, position: Position, play: Play) -> list[CardInPlay]:
        cards = self.objects()
        things = referred(position, cards, play, None)
        if cards.how is How.EACH and cards.recalled:
            for thing in things:
                play.add_pick(cards.clause, thing)
        elif cards.how is How.TARGET:
            things = [
                thing for thing in things if not is_shielded(position, thing, play.seat, play.source.card)
            ]
        return things

    def act_on(self, position: Position, play: Play, candidates: list[CardInPlay]) -> int:
        done = 0
        for thing in self.touched(position, play, candidates):
            # Taking one environment can displace another (P16).
            if thing.in_play() and self.change(position, play, thing):
                done += 1
        return done

    def touched(self, position: Position, play: Play, candidates: list[CardInPlay]) -> list[CardInPlay]:
        if position.ruling & IMMUNE and not play.paying:
            candidates = [thing for thing in candidates if not is_immune(position, thing, play)]
        return [thing for thing in candidates if thing.in_play() and all_hold(position, self, play, thing)]

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        """Does it to one card, and returns whether that changed anything."""
        raise NotImplementedError

    def would_change(self, thing: CardInPlay) -> bool:
        return True

    def has_enough(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        """Whether a card has all that the effect would take from it."""
        return True

    def pay_with(self, position: Position, play: Play, thing: CardInPlay) -> None:
        """Does it to a card as part of a cost, which nothing prevents or replaces (P32)."""
        play.paying = True
        self.act_on(position, play, [thing])
        play.paying = False

    def is_a_pivot(self) -> bool:
        return False

    def can_pay_with(self, thing: CardInPlay) -> bool:
        """Whether a card can meet it as part of a cost."""
        return True

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        cards = self.objects()
        return [
            PICK + thing.number
            for holder in position.players
            for thing in holder.things
            if fits(position, cards.filter, thing, play)
            and self.would_change(thing)
            and not play.has_picked(cards.clause, thing)
            and (not cards.aimed or can_aim_at(position, play, thing))
        ]

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        thing = position.thing(action - PICK)
        assert thing is not None
        play.add_pick(self.objects().clause, thing)
        if self.objects().aimed:
            toll = with_toll(position, thing, play.seat, [])
            paying.pay(position, position.players[play.seat], toll, paying.NOTHING)
            if toll and position.watched():
                position.tell(Event("pay", play.seat, {"goods": paying.goods_shown(position, toll)}))
            fire(position, TARGETED, play.seat, thing)
        return self.act_on(position, play, [thing])

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        cards = self.objects()
        if cards.how is How.THIS:
            return self.has_enough(position, play, play.source) and self.would_change(play.source)
        if cards.how is How.TARGET or cards.how is How.CAUSE:
            return all(
                self.has_enough(position, play, thing) for thing in referred(position, cards, play, None)
            )
        if cards.how is not How.CHOSEN or cards.up_to:
            return True
        return len(self.candidates(position, play, player)) >= self.wanted(position, play)

    def usual_value(self) -> float:
        return aimed(self.objects(), self.benefit())

    def benefit(self) -> float:
        """What it usually gives the controller of one card."""
        return -SYMBOL / 2

    def after_paying(self, value: float) -> float:
        """What an ability is usually worth each turn, given that its own card pays this for it."""
        return value + self.usual_value()

    def usual_price(self) -> float:
        """What it usually costs that another card pays this for an ability."""
        return SYMBOL / 2

    def value(self, judge: Appraiser, scope: Scope) -> float:
        if self.who.party is Party.YOU:
            return self.value_on_cards(judge, scope)
        return super().value(judge, scope)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        value = self.value_on_cards(judge, scope)
        return value / 2 if self.asks_a_player() and player is not judge.me else value

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        cards, position = self.objects(), judge.position
        if (cards.how is How.TARGET or cards.how is How.CHOSEN) and not scope.picked(cards.clause):
            return self.value_on_the_best(judge, scope)
        value, points = 0.0, 0
        for thing in referred(position, cards, scope, None):
            if all_hold(position, self, scope, thing):
                value += self.value_on(judge, scope, thing)
                if thing.controller == judge.seat:
                    points += self.points_added(position, scope, thing)
        return value + judge.if_it_wins(judge.seat, points)

    def value_on_the_best(self, judge: Appraiser, scope: Scope) -> float:
        cards, position = self.objects(), judge.position
        values: list[float] = []
        for player in position.players:
            for thing in player.things:
                if fits(position, cards.filter, thing, scope) and (
                    cards.how is How.CHOSEN or not is_shielded(position, thing, scope.seat, scope.source.card)
                ):
                    values.append(self.value_on(judge, scope, thing))
        values.sort()
        total = 0.0
        for _ in range(min(self.wanted(position, scope), len(values))):
            value = values.pop()
            if value > 0 or not cards.up_to:
                total += value
        return total

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        """Its worth on one card."""
        return 0.0

    def points_added(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        return 0

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        thing = judge.position.thing(action - PICK)
        assert thing is not None
        return self.value_on(judge, play, thing) + (CARD if self.result >= 0 else 0.0)


class Rule(OnCards):
    """What holds for a time: printed on a card in play, or made by an effect. `bit` says what it bears on."""

    def __init__(self, cards: Cards | None = None, amount: Amount = ONE) -> None:
        super().__init__(cards, amount)
        self.duration = Duration.ALWAYS
        self.volatile = False  # Whether it can change as cards pivot or are drawn, or turns pass.
        self.bit = self.bears_on()

    def bears_on(self) -> int:
        return 0

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        if self.objects().how is How.EACH and self.covers_newcomers():
            self.make(position, play, None)
            return 1
        return super().carry_out(position, play, player)

    def make(self, position: Position, play: Play, thing: CardInPlay | None) -> None:
        zones.add_rule(
            position, Lasting(play.seat, play.source, play.ability, self, thing, position.turn), play
        )

    def covers_newcomers(self) -> bool:
        """Whether "each product" goes on meaning whatever fits, rather than those that did at first."""
        return True

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        self.make(position, play, thing)
        return True

    def on_starting(self, position: Position, thing: CardInPlay) -> None:
        """What follows when it comes to hold for one card."""

    def on_ending(self, position: Position, thing: CardInPlay) -> None:
        """What follows when it ends for one card that is still in play."""

    def priced(self, position: Position, scope: Scope, cost: list[Goods]) -> list[Goods]:
        """For a rule that bears on prices, the price of a card that it governs."""
        return cost

    def charged(self, position: Position, scope: Scope, thing: CardInPlay, cost: list[Goods]) -> list[Goods]:
        """For a rule on using or targeting a card in play, what a price comes to under it."""
        return cost

    def stops(
        self, position: Position, scope: Scope, thing: CardInPlay, seat: int, source: Card | None
    ) -> bool:
        """For a rule that protects a card, whether it holds against this seat and the card that it uses."""
        return True

    def prevents(self) -> int:
        """The event that it keeps from happening to its cards."""
        return 0

    def applies_to_next(self, position: Position, scope: Scope, player: Player) -> bool:
        """For a rule on plays, whether it holds for a player's next, given those that they have made this turn."""
        return True

    def keeps(self, symbol: int) -> bool:
        """For a rule on unspent symbols, whether it is about this one."""
        return False

    def is_about(self, pile: Zone) -> bool:
        """For a rule on players' piles, whether it is about this one."""
        return False

    def doubles(self, kind: str) -> bool:
        """Whether its cards receive twice as many counters of a kind."""
        return False

    def earmarks(self) -> int:
        """For a rule that holds symbols for certain cards, which symbol."""
        raise NotImplementedError

    def progress(self, rule: Lasting) -> str:
        """For a rule that keeps a count, how that stands, in words to follow its text."""
        return ""

    def limit_in_words(self) -> str:
        """For a rule that forbids only too many, what it allows."""
        return ""

    def is_once(self) -> bool:
        """Whether it ends with the first play or event that it holds for."""
        return False

    def may_last_for_good(self) -> bool:
        """Whether an effect can make it for no card in particular, without saying when it ends."""
        return self.is_once()

    # For a rule that waits (P44).

    def is_for_a_turn(self) -> bool:
        """Whether it waits for one certain turn to start or end. If so, `is_due` knows which."""
        return False

    def is_due(self, position: Position, rule: Lasting, seat: int) -> bool:
        return False

    # For a rule that alters cards (P38).

    def layer(self, rule: Lasting) -> int:
        return 0

    def altered(self, position: Position, rule: Lasting, card: Card) -> Card:
        return card

    def own_traits(self) -> int:
        """Those that its own card has wherever it is."""
        return 0

    def is_brief(self) -> bool:
        return self.duration is not Duration.ALWAYS and self.duration is not Duration.WHILE_IN_PLAY

    def promise(self) -> float:
        """What it brings for each turn that it stands printed on a card in play."""
        return self.usual_value()
