"""The expressions that amounts and conditions are made of."""

from typing import ClassVar, final

from parlour.games.pivot.engine import history, piles
from parlour.games.pivot.engine.agenda import SEATS_APART, Lasting, Play, PlayStage, Scope
from parlour.games.pivot.engine.effect import ONE, USUAL_MOST, Amount, Effect, Tally
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ANYONE, MOST, PLAYED, Cards, Filter, How, Party, Span, Who, Zone
from parlour.games.pivot.engine.selectors import awards, fits, fits_card, fitting, referred, seats, worth
from parlour.games.pivot.engine.speech import PILES, Speaker, counter_named, is_anyone, one, with_article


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
    """How many whole lots something makes."""

    NAME: ClassVar[str] = "lots"

    def __init__(self, size: int = 1, whole: Amount = ONE) -> None:
        self.size = size
        self.whole = whole

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        return self.whole.value(position, scope, affected) // self.size

    def words(self, say: Speaker) -> str:
        return f"{self.size} {say.in_the_plural(self.whole)}"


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

    def value(self, position: Position, scope: Scope, affected: CardInPlay | None) -> int:
        if not isinstance(scope, Lasting) and not (
            isinstance(scope, Play) and scope.stage is PlayStage.RESOLVING
        ):
            return self.guess
        total = 0
        for pick in scope.picks:
            if pick.clause == self.clause and not (self.own and pick.number % SEATS_APART != scope.actor):
                total += pick.number // SEATS_APART
        return total

    def words(self, say: Speaker) -> str:
        if self.did == "X":
            return "X"
        noun = {"rolled": "pip", "flipped": "head"}.get(self.did, "card")
        return f"{noun}{'s' * say.plural} {self.did} this way"

    def statement(self, say: Speaker, span: Span) -> str:
        if self.did == "flipped" and span.low == span.high and span.low in (0, 1):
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
        cards = [player.library.card_at(place) for place in piles.places_seen(scope, player)]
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


@final
class Players(PlayersTally):
    NAME: ClassVar[str] = "players"

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        return 1

    def words(self, say: Speaker) -> str:
        if self.whose.party is Party.OPPONENT or self.whose.party is Party.PLAYER:
            say.last_player = self.whose
            return f"{self.whose.party.value}{'s' * say.plural}"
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
class ThisTurn(PlayersTally):
    """How many cards whose print fits have been played, drawn, discarded or lost from play this turn."""

    NAME: ClassVar[str] = "this turn"

    def __init__(self, event: int = PLAYED, filter: Filter | None = None, whose: Who = ANYONE) -> None:
        super().__init__(whose)
        self.event = event
        self.filter = filter or Filter()

    def of_player(self, position: Position, scope: Scope, player: Player) -> int:
        return history.times(position, self.event, player.seat, self.filter, scope)

    def is_volatile(self) -> bool:
        return True

    def words(self, say: Speaker) -> str:
        cards = say.nouns(self.filter, say.plural, Zone.PLAY)
        return f"{cards} {say.agreeing(say.player(self.whose, False), 'have')} {history.DEEDS[self.event]} this turn"

    def holding(self, say: Speaker, bound: str) -> str:
        cards = say.nouns(self.filter, bound != "exactly 1", Zone.PLAY)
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
