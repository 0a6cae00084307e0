"""The expressions that amounts and conditions are made of."""

from typing import ClassVar, final

from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import history, piles
from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.agenda import SEATS_APART, Lasting, Occasion, Play, PlayStage, Scope, Window
from parlour.games.pivot.engine.effect import (
    ONE,
    USUAL_MOST,
    USUAL_TALLY,
    Amount,
    Condition,
    Effect,
    Number,
    Tally,
)
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ANY_SYMBOL,
    ANYONE,
    ENTERS,
    MOST,
    PLAYED,
    Cards,
    Filter,
    How,
    Party,
    Span,
    Who,
    Zone,
)
from parlour.games.pivot.engine.selectors import (
    awards,
    fits,
    fits_card,
    fitting,
    holds,
    known,
    last_worth,
    referred,
    seats,
    worth,
)
from parlour.games.pivot.engine.speech import PILES, Speaker, counter_named, is_anyone, one, with_article
from parlour.games.pivot.engine.values import VICTORY, is_about_itself


@final
class Times(Amount):
    """So many for each of something."""

    NAME: ClassVar[str] = "times"

    def __init__(self, count: int = 1, each: Amount = ONE) -> None:
        self.count = count
        self.each = each

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        times = max(0, min(MOST, self.each.value(position, scope, affected)))
        return max(-MOST, min(MOST, self.count * times))

    def printed(self) -> int:
        return self.count

    def usual(self) -> float:
        return max(-USUAL_MOST, min(USUAL_MOST, self.count)) * self.each.usual()

    def words(self, say: Speaker) -> str:
        return self.each.words(say)


@final
class Lots(Amount):
    """How many lots something makes, up to `most`. A part of one counts only if it is rounded `up`."""

    NAME: ClassVar[str] = "lots"

    def __init__(self, size: int = 1, whole: Amount = ONE) -> None:
        self.size = size
        self.whole = whole
        self.up = False
        self.most = MOST

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        whole = self.whole.value(position, scope, affected) + (self.size - 1 if self.up else 0)
        return min(self.most, whole // self.size)

    def words(self, say: Speaker) -> str:
        words = self.whole.words(say) if self.size == 1 else f"{self.size} {say.in_the_plural(self.whole)}"
        return words + " rounded up" * self.up + f" counting at most {self.most}" * (self.most < MOST)


@final
class Excess(Tally):
    """How far a count is above another, or 0."""

    NAME: ClassVar[str] = "excess"

    def __init__(self, whole: Amount = ONE, less: Amount = ONE) -> None:
        super().__init__()
        self.whole = whole
        self.less = less

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return max(
            0, self.whole.value(position, scope, affected) - self.less.value(position, scope, affected)
        )

    def usual(self) -> float:
        return USUAL_TALLY / 2

    def words(self, say: Speaker) -> str:
        whole = self.whole.words(say)
        if isinstance(self.less, Number):
            return f"{whole} beyond {self.less.count}"
        return f"{whole} beyond the number of {say.in_the_plural(self.less)}"


@final
class Lead(Tally):
    """By how much a comparison of players holds. Where it holds for several, it is the widest gap."""

    NAME: ClassVar[str] = "lead"

    def __init__(self, test: Condition | None = None) -> None:
        super().__init__()
        self.test = test or Condition()

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        who = self.test.who
        assert who is not None
        leads = [
            self.of_player(position, scope, each) for each in position.clockwise(seats(position, who, scope))
        ]
        return max(0, min(leads) if who.each else max(leads)) if leads else 0

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        tally, rival, sign = self.test.tally, self.test.rival, 1 if self.test.span.holds(1) else -1
        assert rival is not None
        own = tally.of_player(position, scope, player)
        others = position.clockwise(seats(position, rival, scope) & ~player.bit)
        gaps = [sign * (own - tally.of_player(position, scope, other)) for other in others]
        return (min(gaps) if rival.each else max(gaps)) if gaps else 0


@final
class Exemption(Tally):
    """1 while its `test` holds. A rule with "unless" has the condition that this is 0."""

    NAME: ClassVar[str] = "exemption"

    def __init__(self, test: Condition | None = None) -> None:
        super().__init__()
        self.test = test or Condition()

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return int(holds(position, self.test, scope, affected))


@final
class HandGap(Amount):
    """How far the hand of the player who acts is `over` a size, or else under it."""

    NAME: ClassVar[str] = "hand gap"

    def __init__(self, size: int = 0, over: bool = False) -> None:
        self.size = size
        self.over = over

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        gap = position.players[scope.actor].hand.size() - self.size
        return max(0, gap if self.over else -gap)


@final
class GoalGap(Amount):
    """How far some points are above those that the pack asks for to win."""

    NAME: ClassVar[str] = "goal gap"

    def __init__(self, points: int = 0) -> None:
        self.points = points

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return self.points - position.box.quotas.points

    def usual(self) -> float:
        return float(max(-USUAL_MOST, min(USUAL_MOST, self.points - VICTORY)))


def is_under_way(scope: Scope) -> bool:
    """Whether its effects have begun, and so are not only being weighed by a bot."""
    return isinstance(scope, Lasting) or (isinstance(scope, Play) and scope.stage is PlayStage.RESOLVING)


@final
class Result(Tally):
    """What an earlier effect came to: how many cards it `did` that to, or what was rolled. It is kept under `clause`.

    It is the `own` result of the player who acts, or else everybody's. Until it is known, a bot takes the `guess`.
    """

    NAME: ClassVar[str] = "result"

    def __init__(self, clause: int = -1, did: str = "", guess: int = 2) -> None:
        super().__init__()
        self.clause = clause
        self.did = did
        self.guess = guess
        self.own = False
        self.several = False  # Whether more than one coin is flipped.

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        if not is_under_way(scope):
            return self.guess
        total = 0
        for pick in scope.picks:
            if pick.clause == self.clause and not (self.own and pick.number % SEATS_APART != scope.actor):
                total += pick.number // SEATS_APART
        return total

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        own = [pick for pick in scope.picks if pick.clause == self.clause]
        return sum([pick.number // SEATS_APART for pick in own if pick.number % SEATS_APART == player.seat])

    def is_a_deed(self) -> bool:
        return self.did == "done"

    def holding(self, say: Speaker, bound: str) -> str:
        return f"have {bound} {'heads flipped' if self.did == 'flipped' else 'pips rolled'}"

    def words(self, say: Speaker) -> str:
        if self.did == "X":
            return "X"
        if self.did == "taken off":
            return f"counter{'s' * say.plural} removed this way"
        noun = {"rolled": "pip", "flipped": "head"}.get(self.did, "card")
        return f"{noun}{'s' * say.plural} {self.did} this way"

    def statement(self, say: Speaker, span: Span) -> str:
        if self.did == "paid":
            return "the price was paid"
        if self.did == "flipped" and not self.several and span.low == span.high and span.low in (0, 1):
            return "it is heads" if span.holds(1) else "it is tails"
        return (
            f"the result is {say.bound(span, False)}"
            if self.did == "rolled"
            else super().statement(say, span)
        )


@final
class Revealed(Tally):
    """How many fit a description, of the top cards that have been revealed and are still to be dealt with."""

    NAME: ClassVar[str] = "revealed"

    def __init__(self, filter: Filter | None = None) -> None:
        super().__init__()
        self.filter = filter or Filter()

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        if not (isinstance(scope, Play) and scope.stage is PlayStage.RESOLVING):
            return 1  # A bot hopes for the best.
        player = position.players[scope.seat]
        cards = [player.library.card_at(place) for place in piles.places_seen(scope, player, player)]
        return len(piles.choices(position, cards, self.filter, scope))

    def statement(self, say: Speaker, span: Span) -> str:
        return f"1 of them is {one(say.nouns(self.filter, False, Zone.LIBRARY))}"


class PlayersTally(Tally):
    """What players have or are."""

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        among, total = seats(position, self.whose, scope), 0
        for player in position.players:
            if among & player.bit:
                total += self.of_player(position, scope, player)
        return total


@final
class CardCount(PlayersTally):
    NAME: ClassVar[str] = "card count"

    def __init__(self, filter: Filter | None = None, zone: Zone = Zone.PLAY, whose: Who = ANYONE) -> None:
        super().__init__(whose)
        self.filter = filter or Filter()
        self.zone = zone

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        if self.zone is Zone.HAND:
            return player.hand.size()
        if self.zone is Zone.LIBRARY:
            return player.library.size()
        total = 0
        if self.zone is Zone.REMOVED:
            for card in player.removed:
                if fits_card(self.filter, position.box.cards[card], scope):
                    total += 1
            return total
        for thing in player.things:
            if fits(position, self.filter, thing, scope):
                total += 1
        return total

    def is_volatile(self) -> bool:
        return self.zone is not Zone.PLAY

    def words(self, say: Speaker) -> str:
        cards = say.nouns(self.filter, say.plural, self.zone)
        if self.zone is not Zone.PLAY:
            return f"{cards} in {say.whose(self.whose)} {PILES[self.zone]}"
        return f"{cards} in play" if is_anyone(self.filter.whose) else cards

    def holding(self, say: Speaker, bound: str) -> str:
        cards = say.nouns(self.filter, bound != "exactly 1", self.zone)
        if self.zone is Zone.PLAY:
            return f"control {bound} {cards}"
        return f"have {bound} {cards} in {PILES[self.zone]}"


@final
class Names(Tally):
    """How many different names the cards in play have that fit a description."""

    NAME: ClassVar[str] = "names"

    def __init__(self, filter: Filter | None = None) -> None:
        super().__init__()
        self.filter = filter or Filter()

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return len({thing.card.number for thing in fitting(position, self.filter, scope)})

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        return len(
            {thing.card.number for thing in player.things if fits(position, self.filter, thing, scope)}
        )

    def words(self, say: Speaker) -> str:
        return f"differently named {say.nouns(self.filter, say.plural, Zone.PLAY)}"

    def holding(self, say: Speaker, bound: str) -> str:
        return f"control {bound} differently named {say.nouns(self.filter, bound != 'exactly 1', Zone.PLAY)}"


@final
class Points(PlayersTally):
    NAME: ClassVar[str] = "points"

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        total = awards(position, player)
        for thing in player.things:
            total += worth(position, thing)
        return total

    def holding(self, say: Speaker, bound: str) -> str:
        return f"have {bound} victory points"

    def words(self, say: Speaker) -> str:
        return f"victory point{'s' * say.plural} {say.agreeing(say.player(self.whose), 'have')}"


@final
class Unspent(PlayersTally):
    NAME: ClassVar[str] = "unspent"

    def __init__(self, symbol: int = ANY_SYMBOL, whose: Who = ANYONE) -> None:
        super().__init__(whose)
        self.symbol = symbol

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        return sum(player.pool) if self.symbol == ANY_SYMBOL else player.pool[self.symbol]

    def is_volatile(self) -> bool:
        return True

    def holding(self, say: Speaker, bound: str) -> str:
        return f"have {bound} unspent {say.symbols[self.symbol]}"

    def words(self, say: Speaker) -> str:
        return f"unspent {say.symbols[self.symbol]} {say.agreeing(say.player(self.whose), 'have')}"


@final
class Playing(PlayersTally):
    """How many cards whose print fits are being played, with their windows still open."""

    NAME: ClassVar[str] = "playing"

    def __init__(self, filter: Filter | None = None, whose: Who = ANYONE) -> None:
        super().__init__(whose)
        self.filter = filter or Filter()

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        total = 0
        for step in position.agenda:
            if isinstance(step, Window) and step.occasion is Occasion.PLAY and step.opener == player.seat:
                total += int(fits_card(self.filter, position.box.cards[step.card], scope))
        return total

    def is_volatile(self) -> bool:
        return True

    def statement(self, say: Speaker, span: Span) -> str:
        return f"it answers {one(say.nouns(self.filter, False, Zone.PLAY))} played by {say.player(self.whose, False)}"


@final
class Players(PlayersTally):
    NAME: ClassVar[str] = "players"

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        return 1

    def words(self, say: Speaker) -> str:
        if self.whose.party is Party.OPPONENT or self.whose.party is Party.PLAYER:
            say.last_player = self.whose
            return f"{self.whose.party.value}{'s' * say.plural}"
        if self.whose.party is Party.SUCH or self.whose.but is not None:
            return say.player(self.whose).removeprefix("each ")
        return "the acting player" if self.whose.party is Party.ACTOR else say.player(self.whose)


@final
class OnTurn(PlayersTally):
    NAME: ClassVar[str] = "on turn"

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        return 1 if player.seat == position.on_turn else 0

    def is_volatile(self) -> bool:
        return True

    def statement(self, say: Speaker, span: Span) -> str:
        return f"it is {'' if span.holds(1) else 'not '}{say.whose(self.whose, False)} turn"


@final
class OnExtraTurn(Tally):
    NAME: ClassVar[str] = "on an extra turn"

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return 0 if position.regular == NO_SEAT else 1

    def is_volatile(self) -> bool:
        return True

    def statement(self, say: Speaker, span: Span) -> str:
        return f"it is {'' if span.holds(1) else 'not '}an extra turn"


@final
class ThisTurn(PlayersTally):
    """How many cards whose print fits have been played, drawn, discarded or lost from play this turn."""

    NAME: ClassVar[str] = "this turn"

    def __init__(self, event: int = PLAYED, filter: Filter | None = None, whose: Who = ANYONE) -> None:
        super().__init__(whose)
        self.event = event
        self.filter = filter or Filter()

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        times = history.times(position, self.event, player.seat, self.filter, scope)
        if (
            not self.filter.other
            or player.seat != scope.seat
            or not fits_card(self.filter, scope.source.card, scope)
        ):
            return times
        arriving = scope.ability.kind is Kind.ON_PLAY or is_about_itself(scope.ability, PLAYED | ENTERS)
        return max(0, times - int(is_under_way(scope) if arriving else scope.source.is_waiting()))

    def is_volatile(self) -> bool:
        return True

    def words(self, say: Speaker) -> str:
        cards = say.nouns(self.filter, say.plural, Zone.PLAY)
        return f"{cards} {say.agreeing(say.player(self.whose, False), 'have')} {history.DEEDS[self.event]} this turn"

    def holding(self, say: Speaker, bound: str) -> str:
        cards = say.nouns(self.filter, bound != "exactly 1", Zone.PLAY)
        for event, kept in history.LATELY.items():
            if kept == self.event:
                return f"have {history.DEEDS[event]} {bound} {cards} in opponents' last turns"
        return f"have {history.DEEDS[self.event]} {bound} {cards} this turn"


@final
class Done(Tally):
    """1 if the last effect did anything."""

    NAME: ClassVar[str] = "done"

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return 1 if scope.done else 0

    def statement(self, say: Speaker, span: Span) -> str:
        return "that is done" if span.holds(1) else "that is not done"


class CardsTally(Tally):
    """What is so of certain cards, whoever has them."""

    def __init__(self, cards: Cards | None = None) -> None:
        super().__init__()
        self.cards = cards or Cards()


@final
class CountersOn(CardsTally):
    NAME: ClassVar[str] = "counters on"

    def __init__(self, cards: Cards | None = None, kind: str = "") -> None:
        super().__init__(cards)
        self.kind = kind

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        total = 0
        for thing in referred(position, self.cards, scope, affected):
            total += thing.counters_of(self.kind)
        return total

    def words(self, say: Speaker) -> str:
        return f"{counter_named(self.kind)}{'s' * say.plural} on {say.cards(self.cards)}"


class Measure(CardsTally):
    """What some cards add up to, even if they have left play. Until they are known, a bot guesses."""

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        things = referred(position, self.cards, scope, affected)
        if not things and self.cards.how is not How.EACH and not is_under_way(scope):
            return int(USUAL_TALLY)
        return sum([self.of_card(position, scope, thing) for thing in things])

    def of_card(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        raise NotImplementedError


@final
class CostOf(Measure):
    NAME: ClassVar[str] = "cost of"

    def of_card(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        return thing.card.total_cost

    def words(self, say: Speaker) -> str:
        return f"symbol{'s' * say.plural} in the cost of {say.cards(self.cards)}"


@final
class WorthOf(Measure):
    NAME: ClassVar[str] = "worth of"

    def of_card(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        return last_worth(position, thing)

    def words(self, say: Speaker) -> str:
        return f"victory point{'s' * say.plural} of {say.cards(self.cards)}"


@final
class Among(Measure):
    NAME: ClassVar[str] = "among"

    def __init__(self, cards: Cards | None = None, filter: Filter | None = None) -> None:
        super().__init__(cards)
        self.filter = filter or Filter()

    def of_card(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        return int(fits_card(self.filter, thing.card, scope))

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        things = [thing for thing in known(self.cards, scope) if thing.owner == player.seat]
        return sum([self.of_card(position, scope, thing) for thing in things])

    def holding(self, say: Speaker, bound: str) -> str:
        cards = say.nouns(self.filter, bound != "exactly 1", Zone.REMOVED)
        return f"have {self.cards.did} {bound} {cards} this way"

    def words(self, say: Speaker) -> str:
        return f"{say.nouns(self.filter, say.plural, Zone.REMOVED)} among {say.cards(self.cards)}s"


@final
class Matches(CardsTally):
    """How many of the cards fit a description."""

    NAME: ClassVar[str] = "matches"

    def __init__(self, cards: Cards | None = None, filter: Filter | None = None) -> None:
        super().__init__(cards)
        self.filter = filter or Filter()

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        total = 0
        for thing in referred(position, self.cards, scope, affected):
            if fits(position, self.filter, thing, scope):
                total += 1
        return total

    def statement(self, say: Speaker, span: Span) -> str:
        cards = say.cards(self.cards, True)
        if self.cards.how is How.EACH:
            cards = with_article(cards.removeprefix("each "))
        kind = say.nouns(self.filter, False, Zone.PLAY)
        if kind == "pivoted card" or kind == "unpivoted card":
            return f"{cards} is {kind.removesuffix(' card')}"
        counters = self.filter.counters
        if counters is not None and kind == f"card with {say.counters(counters, self.filter.kind)}":
            return f"{cards} has {say.counters(counters, self.filter.kind)}"
        return f"{cards} is {with_article(kind)}"


def asks_if_done(effect: Effect) -> bool:
    return any(isinstance(condition.tally, Done) for condition in effect.conditions)
