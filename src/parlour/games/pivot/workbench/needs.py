"""What a card's text needs around it to be seen working: the means to pay, and the cards that it speaks of."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from parlour.games.pivot.engine.amounts import CardCount, Matches, ThisTurn
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.effect import Condition, Effect
from parlour.games.pivot.engine.script import (
    DISCARDED,
    ENTERS,
    MOST,
    PLAYED,
    UNPIVOTED,
    Cards,
    Filter,
    Goods,
    How,
    Part,
    Party,
    Trigger,
    Who,
    Zone,
)
from parlour.games.pivot.engine.verbs.goods import Pay, PayX
from parlour.games.pivot.engine.verbs.in_play import RemoveCounters, Unpivot
from parlour.games.pivot.engine.verbs.players import OnPlayers
from parlour.games.pivot.engine.verbs.playing import PlayCard
from parlour.games.pivot.engine.verbs.rules import OnPlays
from parlour.games.pivot.engine.verbs.salvage import Salvage
from parlour.games.pivot.engine.verbs.sorting import Sort
from parlour.games.pivot.language.parts import parts_in, parts_of

DESIGNER, RIVAL = 0, 1
BOTH = (RIVAL, DESIGNER)
A_FEW = 2  # For "all", and "for each".
MOST_FOR_A_CLAUSE = 20
PILES = {Zone.LIBRARY: Zone.TOP, Zone.BOTTOM: Zone.TOP, Zone.PENDING: Zone.HAND}


@dataclass(frozen=True)
class Need:
    """So many cards that fit, for each of some seats.

    Those that are `counted` may be cards that are there already, and those `to_play` come with the means to pay.
    """

    filter: Filter
    zone: Zone
    seats: tuple[int, ...]
    count: int = 1
    counted: bool = False
    to_play: bool = False
    pivoted: bool = False
    counters: tuple[str, int] = ("", 0)


def seats_of(who: Who | None, otherwise: tuple[int, ...] = BOTH) -> tuple[int, ...]:
    if who is None:
        return otherwise
    if who.party is Party.TARGET and who.cards is not None:
        return seats_of(who.cards.filter.whose)
    return {Party.YOU: (DESIGNER,), Party.OPPONENT: (RIVAL,), Party.ACTOR: otherwise}.get(who.party, BOTH)


def all_parts(card: Card) -> list[Part]:
    return parts_in(*parts_of(card), *filter(None, [ability.discards for ability in card.abilities]))


def how_many(count: int) -> int:
    return A_FEW if count >= MOST else max(1, min(count, MOST_FOR_A_CLAUSE))


def counters_for(effect: Effect) -> tuple[str, int]:
    """What a card must have for an effect to take counters from it."""
    if not isinstance(effect, RemoveCounters):
        return "", 0
    printed = effect.amount.printed()
    return effect.kind, A_FEW if printed >= MOST else printed


def for_effect(effect: Effect, is_a_cost: bool) -> Iterator[Need]:
    cards = effect.cards
    if cards is None or cards.how not in (How.TARGET, How.CHOSEN, How.EACH) or cards.zone is Zone.SEATS:
        return
    if cards.zone is Zone.NAMES or isinstance(effect, OnPlayers):
        return
    count = A_FEW if cards.how is How.EACH else how_many(cards.count)
    if cards.zone is Zone.PENDING:
        yield Need(cards.filter, Zone.HAND, (RIVAL,), to_play=True)
    elif cards.zone is Zone.THEIR_HAND:
        yield Need(cards.filter, Zone.HAND, (RIVAL,), count)
    elif isinstance(effect, PlayCard):
        yield Need(cards.filter, cards.zone, seats_of(effect.who), count, to_play=not effect.free)
    elif isinstance(effect, Salvage | Sort) and effect.whose is not None:
        yield Need(cards.filter, cards.zone, seats_of(effect.whose), count)
    elif isinstance(effect, OnPlays):
        yield Need(cards.filter, Zone.HAND, seats_of(cards.filter.whose), to_play=True)
    elif cards.zone is Zone.PLAY:
        seats = (DESIGNER,) if is_a_cost else seats_of(cards.filter.whose, BOTH)
        if cards.filter.whose is not None and cards.filter.whose.party is Party.ACTOR:
            seats = seats_of(effect.who)
        yield Need(
            cards.filter,
            Zone.PLAY,
            seats,
            count,
            pivoted=isinstance(effect, Unpivot),
            counters=counters_for(effect),
        )
    else:
        count = max(count, how_many(effect.amount.printed()))
        yield Need(cards.filter, PILES.get(cards.zone, cards.zone), seats_of(effect.who), count)


def for_trigger(trigger: Trigger) -> Iterator[Need]:
    cards = trigger.cards
    if cards is not None and cards.how not in (How.THIS, How.HOST):
        seats, to_play = (
            seats_of(cards.filter.whose, seats_of(trigger.who)),
            trigger.event in (PLAYED, ENTERS),
        )
        zone = Zone.HAND if to_play or trigger.event == DISCARDED else Zone.PLAY
        count = how_many(trigger.nth or trigger.beyond + 1)
        yield Need(cards.filter, zone, seats, count, to_play=to_play, pivoted=trigger.event == UNPIVOTED)


def for_count(tally: CardCount, condition: Condition | None) -> Iterator[Need]:
    """Enough to meet a condition, or else a few to count."""
    seats = seats_of(tally.filter.whose, seats_of(tally.whose))
    count = A_FEW
    if condition is not None:
        seats, count = seats_of(condition.who, seats), min(condition.span.low, 2 * MOST_FOR_A_CLAUSE)
        if condition.rival is not None and condition.span.high < 0:
            seats, count = seats_of(condition.rival), -condition.span.high
        if condition.who is None or not condition.who.each:
            seats = seats[-1:]
    if count > 0:
        yield Need(tally.filter, PILES.get(tally.zone, tally.zone), seats, count, counted=True)


def needs_of(card: Card) -> list[Need]:
    """Those that are counted come last, when the others' cards are there."""
    parts = all_parts(card)
    costs = [demand for ability in card.abilities for demand in ability.demands]
    conditions = {part.tally: part for part in parts if isinstance(part, Condition)}
    owned = [part.filter for part in parts if isinstance(part, Cards | CardCount | ThisTurn | Matches)]
    needs: list[Need] = []
    clauses: list[Cards | None] = []
    for part in parts:
        if isinstance(part, Effect) and part.cards not in clauses:
            clauses.append(part.cards)
            needs += for_effect(part, part in costs)
        elif isinstance(part, Trigger):
            needs += for_trigger(part)
        elif isinstance(part, CardCount):
            needs += for_count(part, conditions.get(part))
        elif isinstance(part, ThisTurn) and part.event == PLAYED:
            count = conditions[part].span.low if part in conditions else 1
            seats = seats_of(conditions[part].who if part in conditions else part.whose)
            needs.append(Need(part.filter, Zone.HAND, seats[-1:], how_many(count), to_play=True))
        elif isinstance(part, Filter) and part not in owned:  # It is looked for among a library's top cards.
            needs.append(Need(part, Zone.TOP, (DESIGNER,)))
    for cards in (
        cards for ability in card.abilities for script in ability.scripts for cards in script.targets
    ):
        if cards.zone is Zone.PLAY and cards not in clauses:  # As in "the controller of target product".
            needs.append(Need(cards.filter, Zone.PLAY, seats_of(cards.filter.whose), how_many(cards.count)))
    return sorted(needs, key=lambda need: need.counted)


def answers_plays(card: Card) -> bool:
    """Whether it targets a play that waits to resolve, as there are only with the timing stack (P20)."""
    return any(isinstance(part, Cards) and part.zone is Zone.PENDING for part in all_parts(card))


def wants_a_hand_under(card: Card, size: int) -> bool:
    """Whether a condition of its holds only while some hand has fewer cards than this."""
    conditions = (part for part in all_parts(card) if isinstance(part, Condition) and part.rival is None)
    return any(
        isinstance(each.tally, CardCount) and each.tally.zone is Zone.HAND and each.span.high < size
        for each in conditions
    )


def counts_of(goods: list[Goods], times: int = 1) -> Counter[int]:
    counts: Counter[int] = Counter()
    for each in goods:
        counts[max(each.symbol, 0)] += each.count * times
    return counts


def means_for(card: Card, seat: int) -> Counter[int]:
    """By symbol, enough to play the card, use each ability once, and pay whatever its text asks of this seat."""
    means: Counter[int] = Counter()
    if seat == DESIGNER:
        means = sum((counts_of(ability.price) for ability in card.abilities), counts_of(card.cost))
    for part in all_parts(card):
        if isinstance(part, PayX) and seat == DESIGNER:
            means += counts_of([Goods(part.symbol, A_FEW)])
        if isinstance(part, Pay) and seat in seats_of(part.who):
            means += counts_of(part.goods, max(1, round(part.amount.usual()), part.amount.printed()))
    return means
