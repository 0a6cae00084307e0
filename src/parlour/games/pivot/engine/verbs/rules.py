"""What holds for a time."""

from typing import ClassVar, final

from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import history, zones
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.effect import ONE, USUAL_MOST, USUAL_TALLY, Amount
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ALLOWS,
    ANNOUNCED,
    ANY_SYMBOL,
    ANYONE,
    BARS,
    CLAIMED,
    CLAIMS,
    CROWDS,
    DESTROYED,
    DOUBLES,
    FIRM,
    FIXES,
    GUARDS,
    HASTES,
    IMMUNE,
    LEAVES,
    LOCKS,
    MOST,
    MUTES,
    PRICES,
    QUICK,
    RARE,
    RETURNED,
    SCORES,
    SHIELDS,
    STAYS,
    UNCOUNTED,
    UNPIVOTED,
    Cards,
    Duration,
    Filter,
    Goods,
    How,
    Party,
    Who,
    Zone,
)
from parlour.games.pivot.engine.selectors import fits_card, referred, seats, worth
from parlour.games.pivot.engine.speech import (
    DURATIONS,
    ORDINALS,
    Speaker,
    counted,
    counter_named,
    is_anyone,
    symbol_of,
)
from parlour.games.pivot.engine.standing import crowding, is_guarded, is_shielded
from parlour.games.pivot.engine.values import COUNTER, GLIMPSE, SYMBOL, THING
from parlour.games.pivot.engine.verbs.base import Rule


@final
class Control(Rule):
    NAME: ClassVar[str] = "control"

    def bears_on(self) -> int:
        return CLAIMS

    def covers_newcomers(self) -> bool:
        return False

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        if is_guarded(position, thing, CLAIMED, play.seat):
            return False
        if thing.controller != play.actor and crowding(position, position.players[play.actor], thing.card):
            return False
        return super().change(position, play, thing)

    def on_starting(self, position: Position, thing: CardInPlay) -> None:
        zones.settle_control(position, thing)

    def on_ending(self, position: Position, thing: CardInPlay) -> None:
        zones.settle_control(position, thing)

    def is_hostile(self) -> bool:
        return True

    def benefit(self) -> float:
        return -2 * THING if self.duration is Duration.ALWAYS else -SYMBOL

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        if thing.controller == scope.actor or is_guarded(judge.position, thing, CLAIMED, scope.seat):
            return 0.0
        swing = judge.thing_value(thing) * (judge.stake(scope.actor) / judge.stake(thing.controller) - 1)
        win = judge.if_it_wins(scope.actor, worth(judge.position, thing))
        return swing * (0.05 if self.is_brief() else 1.0) + win

    def words(self, say: Speaker) -> str:
        return f"gain control of {say.cards(self.objects())}{DURATIONS[self.duration]}"


@final
class Exchange(Rule):
    """The controllers of its card and of one `other` take each other's, if both can."""

    NAME: ClassVar[str] = "exchange"

    def __init__(self, cards: Cards | None = None, other: Cards | None = None) -> None:
        super().__init__(cards)
        self.other = other or Cards()

    def bears_on(self) -> int:
        return CLAIMS

    def covers_newcomers(self) -> bool:
        return False

    def pair(self, position: Position, scope: Scope) -> list[CardInPlay]:
        things = [
            thing
            for cards in (self.objects(), self.other)
            for thing in referred(position, cards, scope, None)
            if thing.in_play()
            and not is_guarded(position, thing, CLAIMED, scope.seat)
            and not (cards.how is How.TARGET and is_shielded(position, thing, scope.seat, scope.source.card))
        ]
        return things if len(things) == 2 and things[0].controller != things[1].controller else []

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        things = self.pair(position, play)
        takers = [thing.controller for thing in reversed(things)]
        for place, thing in enumerate(things):
            if thing.in_play():
                play.actor = takers[place]
                self.make(position, play, thing)
        play.actor = player.seat
        return len(things)

    def on_starting(self, position: Position, thing: CardInPlay) -> None:
        zones.settle_control(position, thing)

    def on_ending(self, position: Position, thing: CardInPlay) -> None:
        zones.settle_control(position, thing)

    def usual_value(self) -> float:
        return THING

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        """Each card that is known counts as changing sides, and one that is yet to be chosen as a usual one."""
        value = 0.0
        for cards in (self.objects(), self.other):
            things = referred(judge.position, cards, scope, None)
            value += THING / 4 if not things else -2 * judge.thing_value(things[0])
        return value

    def words(self, say: Speaker) -> str:
        return f"exchange control of {say.cards(self.objects())} for {say.cards(self.other)}{DURATIONS[self.duration]}"


@final
class Firm(Rule):
    """Its own card's play cannot be cancelled."""

    NAME: ClassVar[str] = "firm"

    def bears_on(self) -> int:
        return FIRM

    def benefit(self) -> float:
        return 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects())} can't be cancelled"


@final
class Quick(Rule):
    """Its own card can be played whenever a clash card can (P51)."""

    NAME: ClassVar[str] = "quick"

    def bears_on(self) -> int:
        return QUICK

    def benefit(self) -> float:
        return 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects())} may be played at any time"


@final
class Uncounted(Rule):
    """Its own card is played besides the turn's character or resource (P51)."""

    NAME: ClassVar[str] = "uncounted"

    def bears_on(self) -> int:
        return UNCOUNTED

    def benefit(self) -> float:
        return 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects())} doesn't count towards the turn's limit"


@final
class Haste(Rule):
    NAME: ClassVar[str] = "haste"

    def bears_on(self) -> int:
        return HASTES

    def benefit(self) -> float:
        return GLIMPSE

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return thing.card.promise * judge.stake(thing.controller) if thing.is_waiting() else 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} doesn't wait to be pivoted{DURATIONS[self.duration]}"


@final
class Mute(Rule):
    NAME: ClassVar[str] = "mute"

    def bears_on(self) -> int:
        return MUTES

    def is_hostile(self) -> bool:
        return True

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        turns = min(0.5, judge.turns_left) if self.is_brief() else judge.turns_left
        has_some = len(thing.card.activated) > thing.card.talent_count()
        return -thing.card.promise * turns * judge.stake(thing.controller) if has_some else 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} can't use activated abilities{DURATIONS[self.duration]}"


@final
class Lock(Rule):
    """Its cards cannot be pivoted to pay for anything, though an effect can pivot them (P51)."""

    NAME: ClassVar[str] = "lock"

    def bears_on(self) -> int:
        return LOCKS

    def is_hostile(self) -> bool:
        return True

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        turns = min(0.5, judge.turns_left) if self.is_brief() else judge.turns_left
        pivots = any(ability.pivots for ability in thing.card.activated)
        return -thing.card.promise * turns * judge.stake(thing.controller) if pivots else 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} can't pivot{DURATIONS[self.duration]}"


@final
class Doubling(Rule):
    NAME: ClassVar[str] = "doubling"

    def __init__(self, cards: Cards | None = None, kind: str = "") -> None:
        super().__init__(cards)
        self.kind = kind

    def bears_on(self) -> int:
        return DOUBLES

    def doubles(self, kind: str) -> bool:
        return self.kind in ("", kind)

    def benefit(self) -> float:
        return COUNTER / 4

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return (COUNTER if thing.counters_of(self.kind) else GLIMPSE) * judge.stake(thing.controller)

    def words(self, say: Speaker) -> str:
        counters = f"{counter_named(self.kind)}s{DURATIONS[self.duration]}"
        return f"{say.cards(self.objects(), True)} receives twice as many {counters}"


@final
class FixedWorth(Rule):
    """Its cards are worth its amount, whatever other rules would add (P48)."""

    NAME: ClassVar[str] = "fixed worth"

    def bears_on(self) -> int:
        return FIXES

    def benefit(self) -> float:
        return (self.amount.usual() - THING) * (0.1 if self.is_brief() else 1.0)

    def promise(self) -> float:
        return self.usual_value() * 0.05

    def points_added(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        return self.amount.printed() - worth(position, thing)

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        points = self.points_added(judge.position, scope, thing)
        return points * judge.stake(thing.controller) * (0.05 if self.is_brief() else 1.0)

    def words(self, say: Speaker) -> str:
        points = counted(self.amount.printed(), "victory point")
        return f"{say.cards(self.objects(), True)} is worth exactly {points}{DURATIONS[self.duration]}"


@final
class Rare(Rule):
    """A deck may hold only so many copies of its card (P2)."""

    NAME: ClassVar[str] = "rare"

    def bears_on(self) -> int:
        return RARE

    def benefit(self) -> float:
        return 0.0

    def words(self, say: Speaker) -> str:
        return f"limit {self.amount.printed()} per deck"


@final
class Stay(Rule):
    """It keeps a clash card in play (P14)."""

    NAME: ClassVar[str] = "stay"

    def bears_on(self) -> int:
        return STAYS

    def on_ending(self, position: Position, thing: CardInPlay) -> None:
        zones.leave(position, [thing], Zone.REMOVED)

    def benefit(self) -> float:
        return 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects())} stays in play{DURATIONS[self.duration]}"


@final
class Worth(Rule):
    NAME: ClassVar[str] = "worth"

    def bears_on(self) -> int:
        return SCORES

    def benefit(self) -> float:
        return self.amount.usual() * (1.0 if self.duration is Duration.ALWAYS else 0.1)

    def promise(self) -> float:
        """Its points count once, and not for each turn."""
        return self.usual_value() * 0.05

    def points_added(self, position: Position, scope: Scope, thing: CardInPlay) -> int:
        return self.amount.value(position, scope, thing)

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        points = self.amount.value(judge.position, scope, thing)
        value = points * judge.stake(thing.controller) * (0.05 if self.is_brief() else 1.0)
        return value + judge.if_it_wins(thing.controller, points)

    def words(self, say: Speaker) -> str:
        cards, count = say.cards(self.objects(), True), self.amount.printed()
        points = f"{abs(count)} {'less' if count < 0 else 'more'} victory point{'s' * (abs(count) != 1)}"
        return f"{cards} is worth {points}{say.per(self.amount)}{DURATIONS[self.duration]}"


class Protection(Rule):
    """It holds against the cards of `whose` players."""

    def __init__(self, cards: Cards | None = None, whose: Who = ANYONE) -> None:
        super().__init__(cards)
        self.whose = whose

    def stops(
        self, position: Position, scope: Scope, thing: CardInPlay, seat: int, source: Card | None
    ) -> bool:
        if self.whose.party is Party.FOES:
            return seat != thing.controller
        return is_anyone(self.whose) or seats(position, self.whose, scope) >> seat & 1 != 0

    def benefit(self) -> float:
        return SYMBOL / 4

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return GLIMPSE * judge.stake(thing.controller)

    def against(self, say: Speaker) -> str:
        return "" if is_anyone(self.whose) else f" by {say.player(self.whose, False)}"


class Ward(Protection):
    """It holds against any card of theirs, or only against those whose print fits `sources`."""

    def __init__(
        self, cards: Cards | None = None, whose: Who = ANYONE, sources: Filter | None = None
    ) -> None:
        super().__init__(cards, whose)
        self.sources = sources

    def stops(
        self, position: Position, scope: Scope, thing: CardInPlay, seat: int, source: Card | None
    ) -> bool:
        if self.sources is not None and source is not None and not fits_card(self.sources, source, scope):
            return False
        return super().stops(position, scope, thing, seat, source)

    def against(self, say: Speaker) -> str:
        if self.sources is None:
            return super().against(say)
        cards = say.nouns(self.sources, True, Zone.PLAY)
        whose = "" if is_anyone(self.whose) else " " + say.agreeing(say.player(self.whose, False), "control")
        return f" by {cards}{whose}"


@final
class Immunity(Ward):
    NAME: ClassVar[str] = "immunity"

    def bears_on(self) -> int:
        return IMMUNE

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} is unaffected{self.against(say)}{DURATIONS[self.duration]}"


@final
class Shield(Ward):
    NAME: ClassVar[str] = "shield"

    def bears_on(self) -> int:
        return SHIELDS

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} can't be targeted{self.against(say)}{DURATIONS[self.duration]}"


@final
class Guard(Ward):
    """No effect can make its `event` happen to its cards."""

    NAME: ClassVar[str] = "guard"

    def __init__(self, cards: Cards | None = None, whose: Who = ANYONE, event: int = LEAVES) -> None:
        super().__init__(cards, whose)
        self.event = event

    def bears_on(self) -> int:
        return GUARDS

    def prevents(self) -> int:
        return self.event

    def stops(
        self, position: Position, scope: Scope, thing: CardInPlay, seat: int, source: Card | None
    ) -> bool:
        return (source is not None or self.sources is None) and super().stops(
            position, scope, thing, seat, source
        )

    def words(self, say: Speaker) -> str:
        cards = say.cards(self.objects(), True)
        if self.event == CLAIMED:
            return f"{cards} can't change control{DURATIONS[self.duration]}"
        if self.event == RETURNED:
            return f"{cards} can't be returned to a hand{self.against(say)}{DURATIONS[self.duration]}"
        if self.event == DESTROYED:
            return f"{cards} can't be destroyed{self.against(say)}{DURATIONS[self.duration]}"
        if self.event == LEAVES:
            return f"{cards} can't be removed from play{self.against(say)}{DURATIONS[self.duration]}"
        return f"{cards} can't be pivoted by {say.player(self.whose, False)}{DURATIONS[self.duration]}"


@final
class Freeze(Rule):
    NAME: ClassVar[str] = "freeze"

    def __init__(self, cards: Cards | None = None, in_step: bool = False) -> None:
        super().__init__(cards)
        self.in_step = in_step  # Whether it holds only as turns start.

    def bears_on(self) -> int:
        return GUARDS

    def prevents(self) -> int:
        return UNPIVOTED

    def stops(
        self, position: Position, scope: Scope, thing: CardInPlay, seat: int, source: Card | None
    ) -> bool:
        """One that is only for the start of a turn leaves effects free to unpivot the card."""
        return seat == NO_SEAT or not (self.in_step or self.duration is Duration.NEXT_UNPIVOT)

    def covers_newcomers(self) -> bool:
        return self.duration is not Duration.NEXT_UNPIVOT

    def is_hostile(self) -> bool:
        return True

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        turns = 1.0 if self.is_brief() else judge.turns_left
        return -thing.card.promise * judge.stake(thing.controller) * turns * float(thing.pivoted)

    def words(self, say: Speaker) -> str:
        step = " as turns start" * self.in_step
        return f"{say.cards(self.objects())} can't unpivot{step}{DURATIONS[self.duration]}"


class OnPlays(Rule):
    """A rule for cards that are yet to be played. Their filter's `whose` is who plays them."""

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        return self.usual_value() if judge.position.on_turn == judge.seat else 0.0

    def players(self) -> Who:
        return self.objects().filter.whose or ANYONE

    def made_so_far(self, position: Position, scope: Scope, player: Player) -> int:
        return history.times(position, ANNOUNCED, player.seat, self.objects().filter, scope)

    def players_in_words(self, say: Speaker) -> str:
        who = self.players()
        players = f"{who.party.value}s" if who.party in (Party.OPPONENT, Party.PLAYER) else say.player(who)
        say.last_player = say.last_player if who.party in (Party.YOU, Party.ACTOR) else who
        return players

    def kind_in_words(self, say: Speaker, plural: bool) -> str:
        cards = self.objects()
        say.named.append(cards)
        say.last_clause = cards.clause
        return say.nouns(cards.filter, plural, Zone.PLAY, False)


def repriced(cost: list[Goods], changes: list[Goods], times: int, floor: int) -> list[Goods]:
    result = cost.copy()
    for change in changes:
        place = 0
        while place < len(result) and result[place].symbol != change.symbol:
            place += 1
        if place == len(result):
            result.append(Goods(change.symbol, 0))
        count = change.count * times
        if floor:
            now = total_of(result) if change.symbol == ANY_SYMBOL else result[place].count
            count = max(count, min(0, floor - now))
        result[place] = Goods(change.symbol, result[place].count + count)
    return result


def changes_in_words(say: Speaker, goods: list[Goods], floor: int) -> str:
    changes: list[str] = []
    for each in sorted(goods, key=symbol_of):
        way, symbol = "less" if each.count < 0 else "more", say.symbols[each.symbol]
        # "And 1 more Metal" would be read as a gain.
        changes.append(f"{abs(each.count)} " + (f"{symbol} {way}" if changes else f"{way} {symbol}"))
    change = "nothing" if total_of(goods) == -MOST else " and ".join(changes)
    return change + f" to a minimum of {floor}" * (floor > 0)


@final
class Cost(OnPlays):
    """Cards cost its `goods` more, as many times as its amount.

    It may be only for a player's `nth` such card of each turn, or `once`, for the next that is played.
    It takes no symbol below its `floor`, nor for `ANY_SYMBOL` the whole cost. `MOST` less is nothing to pay.
    """

    NAME: ClassVar[str] = "cost"

    def __init__(self, cards: Cards | None = None, amount: Amount = ONE) -> None:
        super().__init__(cards, amount)
        self.goods: list[Goods] = []
        self.nth = 0
        self.once = False
        self.floor = 0

    def bears_on(self) -> int:
        return PRICES

    def applies_to_next(self, position: Position, scope: Scope, player: Player) -> bool:
        return not self.nth or self.made_so_far(position, scope, player) + 1 == self.nth

    def is_once(self) -> bool:
        return self.once

    def is_brief(self) -> bool:
        return self.once or super().is_brief()

    def priced(self, position: Position, scope: Scope, cost: list[Goods]) -> list[Goods]:
        return repriced(cost, self.goods, self.amount.value(position, scope, None), self.floor)

    def benefit(self) -> float:
        change = -USUAL_MOST if self.is_free() else total_of(self.goods)
        return -SYMBOL * self.amount.usual() * change / USUAL_TALLY

    def is_free(self) -> bool:
        return total_of(self.goods) == -MOST

    def words(self, say: Speaker) -> str:
        own = self.objects().how is How.THIS
        if self.once or self.nth:
            which = f"the {'next' if self.once else ORDINALS[self.nth - 1]} {self.kind_in_words(say, False)}"
            cards = f"{which} {say.agreeing(say.player(self.players(), False), 'play')}{' each turn' * bool(self.nth)}"
            payer = ""
        else:
            cards = say.cards(self.objects()) if own else f"each {self.kind_in_words(say, False)}"
            payer = "" if own or is_anyone(self.players()) else f" {say.player(self.players(), False)}"
        change = changes_in_words(say, self.goods, self.floor)
        return f"{cards} costs{payer} {change}{say.per(self.amount)}{DURATIONS[self.duration]}"


@final
class Bar(OnPlays):
    NAME: ClassVar[str] = "bar"

    def bears_on(self) -> int:
        return BARS

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        return self.usual_value()

    def words(self, say: Speaker) -> str:
        return f"{self.players_in_words(say)} can't play {self.kind_in_words(say, True)}{DURATIONS[self.duration]}"


@final
class Cap(OnPlays):
    """Each of its players can play only so many such cards in a turn."""

    NAME: ClassVar[str] = "cap"

    def bears_on(self) -> int:
        return BARS

    def applies_to_next(self, position: Position, scope: Scope, player: Player) -> bool:
        return self.made_so_far(position, scope, player) >= self.amount.printed()

    def limit_in_words(self) -> str:
        return f"to play only {counted(self.amount.printed(), 'such card')} a turn"

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        return self.usual_value()

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        most = (
            f"{self.players_in_words(say)} can't play more than {count} {self.kind_in_words(say, count != 1)}"
        )
        return f"{most} each turn{DURATIONS[self.duration]}"


@final
class Room(OnPlays):
    """No further such card comes under the control of a player who has so many."""

    NAME: ClassVar[str] = "room"

    def bears_on(self) -> int:
        return CROWDS

    def limit_in_words(self) -> str:
        return f"only {counted(self.amount.printed(), 'such card')} in play"

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        return self.usual_value()

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        most = f"{self.players_in_words(say)} can't control more than {count} {self.kind_in_words(say, count != 1)}"
        return most + DURATIONS[self.duration]


@final
class ExtraPlay(OnPlays):
    NAME: ClassVar[str] = "extra play"

    def bears_on(self) -> int:
        return ALLOWS

    def benefit(self) -> float:
        return SYMBOL / 4

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        who = say.player(self.players())
        cards = f"{count} additional {self.kind_in_words(say, count != 1)}"
        return f"{who} may play {cards}{DURATIONS[self.duration] or ' each turn'}"
