"""Which cards might make a loop, from what each of their abilities needs and makes.

This is hopeful: it ignores conditions, and most amounts. `loop_play` then tries each set with the real rules.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from parlour.games.pivot.engine.ability import Ability, Kind, Script
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.effect import Effect, Number
from parlour.games.pivot.engine.script import (
    ACTIVATES,
    ANY_SYMBOL,
    DISCARDED,
    DISCARDS,
    DRAWS,
    ENTERS,
    GAINS,
    LEAVES,
    MARKED,
    MOST,
    PIVOTED,
    PIVOTS,
    PLAYED,
    REMOVES,
    SACRIFICES,
    TURN_ENDS,
    TURN_STARTS,
    UNMARKED,
    UNPIVOTED,
    YIELDS,
    How,
    Zone,
)
from parlour.games.pivot.engine.selectors import fits_print
from parlour.games.pivot.engine.verbs.goods import Gain, Pay
from parlour.games.pivot.engine.verbs.hands import Discard, DiscardAtRandom, Draw
from parlour.games.pivot.engine.verbs.in_play import AddCounters, Move, Pivot, RemoveCounters, Unpivot
from parlour.games.pivot.engine.verbs.libraries import Fetch
from parlour.games.pivot.engine.verbs.making import Copy, Create
from parlour.games.pivot.engine.verbs.playing import PlayCard
from parlour.games.pivot.engine.verbs.rules import Cost
from parlour.games.pivot.engine.verbs.sorting import Sort

LARGEST_LOOP = 4
MOST_BRANCHES = 200_000
MOST_STARTERS = 2

Token: TypeAlias = tuple[str, int]
"""Something that is used up and can be made: a kind, and a symbol, an event or a card's number."""
SYMBOL, EVENT, READY, IN_HAND, IN_PLAY, COUNTER = "symbol", "event", "ready", "in hand", "in play", "counter"
ANY_CARD_IN_HAND: Token = (IN_HAND, -1)

EVENTS: dict[type, int] = {
    Pivot: PIVOTED | PIVOTS,
    Gain: GAINS,
    PlayCard: PLAYED | ENTERS,
    Unpivot: UNPIVOTED,
    Draw: DRAWS,
    Discard: DISCARDS | DISCARDED,
    DiscardAtRandom: DISCARDS | DISCARDED,
    AddCounters: MARKED,
    RemoveCounters: UNMARKED,
    Move: LEAVES | REMOVES | SACRIFICES,
    Create: ENTERS,
    Copy: ENTERS,
}


@dataclass(eq=False)
class Step:
    """One use of a card. It `needs` one token of each set. `profit` is the symbols that it gains, less its price."""

    card: Card
    kind: Kind
    needs: list[frozenset[Token]] = field(default_factory=list)
    makes: set[Token] = field(default_factory=set)
    profit: int = 0

    def need(self, *tokens: Token) -> None:
        self.needs.append(frozenset(tokens))


def events(bits: int) -> list[Token]:
    return [(EVENT, 1 << bit) for bit in range(bits.bit_length()) if bits >> bit & 1]


class Steps:
    """Every step of a pack that can be taken more than a few times in a turn."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.all = [
            step
            for card in cards
            for ability in card.abilities
            for script in ability.scripts
            if (step := self.step_of(card, ability, script))
        ]
        self.known: dict[frozenset[Token], list[Step]] = {}
        self.makers: defaultdict[Token, list[Step]] = defaultdict(list)
        for step in self.all:
            for token in step.makes:
                self.makers[token].append(step)

    def touched(self, kind: str, effect: Effect, card: Card) -> list[Token]:
        cards = effect.cards
        if cards is None or cards.how is How.THIS:
            return [(kind, card.number)]
        return [(kind, each.number) for each in self.cards if fits_print(cards.filter, each)]

    def step_of(self, card: Card, ability: Ability, script: Script) -> Step | None:
        step = Step(card, ability.kind)
        if ability.most_uses < MOST:
            return None
        if ability.trigger is not None:
            if ability.trigger.nth or ability.trigger.event & (TURN_STARTS | TURN_ENDS):
                return None
            own = ability.trigger.cards is not None and ability.trigger.cards.how is How.THIS
            step.need(*events(ability.trigger.event))
            if own and ability.trigger.event & (PLAYED | ENTERS | LEAVES):
                step.need((IN_PLAY, card.number))
        elif ability.kind is Kind.STANDING:
            discounts = [rule for rule in ability.rules if isinstance(rule, Cost)]
            step.makes = {(SYMBOL, goods.symbol) for rule in discounts for goods in rule.goods}
            if (SYMBOL, ANY_SYMBOL) in step.makes:
                step.makes |= {(SYMBOL, goods.symbol) for each in self.cards for goods in each.cost}
            step.need(*events(PLAYED))
            step.profit = MOST
            return step if step.makes else None
        else:
            self.add_costs(step, ability)
        for effect in [*ability.own_costs, *ability.demands, *script.effects]:
            self.add_effect(step, effect)
        return step

    def add_costs(self, step: Step, ability: Ability) -> None:
        card = step.card
        price = card.cost if ability.kind is Kind.ON_PLAY else ability.price
        step.profit -= 0 if ability.kind is Kind.ON_PLAY and card.discounts else total_of(price)
        if ability.kind is Kind.ON_PLAY:
            step.need((IN_HAND, card.number))
            step.makes |= {(IN_PLAY, card.number), (READY, card.number), *events(PLAYED | ENTERS)}
        else:
            step.makes.update(events(ACTIVATES))
        if ability.pivots:
            step.need((READY, card.number))
            step.makes.update(events(PIVOTED | PIVOTS | YIELDS))
        if ability.discards is not None or ability.random_discards:
            step.need(ANY_CARD_IN_HAND)
            step.makes.update(events(DISCARDS | DISCARDED))
        for cost in [*ability.own_costs, *ability.demands]:
            if isinstance(cost, Pivot | RemoveCounters):
                step.need(*self.touched(READY if isinstance(cost, Pivot) else COUNTER, cost, card))
            elif isinstance(cost, Move):
                step.need(*self.touched(IN_PLAY, cost, card), (IN_PLAY, -1))
        for goods in price if step.profit else []:
            step.need((SYMBOL, goods.symbol))

    def add_effect(self, step: Step, effect: Effect) -> None:
        card, makes = step.card, step.makes
        makes.update(events(EVENTS.get(type(effect), 0)))
        if isinstance(effect, Gain):
            makes.update([(SYMBOL, ANY_SYMBOL), *((SYMBOL, goods.symbol) for goods in effect.goods)])
            times = effect.amount.printed() if isinstance(effect.amount, Number) else MOST
            step.profit += times * total_of(effect.goods)
        elif isinstance(effect, Pay):
            for goods in effect.goods:
                step.need((SYMBOL, goods.symbol))
        elif isinstance(effect, PlayCard) and effect.objects().zone is Zone.REMOVED:
            makes.update([*self.touched(IN_HAND, effect, card), *self.touched(IN_PLAY, effect, card)])
        elif isinstance(effect, Unpivot | AddCounters):
            makes.update(self.touched(READY if isinstance(effect, Unpivot) else COUNTER, effect, card))
        elif isinstance(effect, Draw | Sort):
            makes.add(ANY_CARD_IN_HAND)
        elif isinstance(effect, Create | Copy):
            makes.add((IN_PLAY, -1))
        elif isinstance(effect, Move | Fetch) and effect.to is Zone.HAND:
            makes.add(ANY_CARD_IN_HAND)
            if effect.objects().zone is not Zone.LIBRARY:  # A library holds only so many copies.
                makes.update(self.touched(IN_HAND, effect, card))
        elif isinstance(effect, Fetch) and effect.to is Zone.PLAY:
            makes.update([*self.touched(IN_PLAY, effect, card), *events(ENTERS)])

    def making(self, need: frozenset[Token]) -> list[Step]:
        if need not in self.known:
            steps = (step for token in sorted(need) for step in self.makers.get(token, ()))
            self.known[need] = list(dict.fromkeys(steps))
        return self.known[need]

    def drop_unsustainable(self) -> None:
        """Drops the steps that need what nothing makes, and then those that needed them."""
        while True:
            kept = [step for step in self.all if all(self.making(need) for need in step.needs)]
            if len(kept) == len(self.all):
                return
            self.all, self.known, alive = kept, {}, set(kept)
            for makers in self.makers.values():
                makers[:] = [step for step in makers if step in alive]


def cards_of(steps: list[Step]) -> frozenset[int]:
    return frozenset(step.card.number for step in steps)


def unmet(steps: list[Step]) -> list[frozenset[Token]]:
    return [need for step in steps for need in step.needs if all(need.isdisjoint(s.makes) for s in steps)]


class LoopSearch:
    """Sets of cards whose steps make all that they need. `complete` is False once it has had to stop short."""

    def __init__(self, cards: list[Card]) -> None:
        self.steps = Steps(cards)
        self.starters = [step for step in self.steps.all if step.kind in (Kind.ON_PLAY, Kind.ACTIVATED)]
        self.steps.drop_unsustainable()
        self.branches = 0
        self.complete = True

    def of_size(self, size: int) -> Iterator[frozenset[int]]:
        seen: set[frozenset[Step]] = set()
        for step in self.steps.all:
            yield from self.grow([step], size, seen)

    def grow(self, steps: list[Step], size: int, seen: set[frozenset[Step]]) -> Iterator[frozenset[int]]:
        cards = cards_of(steps)
        if len(cards) > size or frozenset(steps) in seen:
            return
        self.branches += 1
        if self.branches > MOST_BRANCHES:
            self.complete = False
            return
        seen.add(frozenset(steps))
        if needs := unmet(steps):
            further = min(map(self.steps.making, needs), key=len)
        elif all(step.kind is Kind.TRIGGERED for step in steps):
            if len(cards) == size:
                yield from self.with_starters(steps)
            return
        else:
            if len(cards) == size and (all(s.profit == 0 for s in steps) or any(s.profit > 0 for s in steps)):
                yield cards
            further = self.boosters(steps) if len(cards) < size else []
        for step in further if self.complete else ():
            if len(cards) < size or step.card.number in cards:
                yield from self.grow([*steps, step], size, seen)

    def boosters(self, steps: list[Step]) -> list[Step]:
        """Triggers and discounts that might tip a loop that loses a little, or give a point to one that is level."""
        return [
            step
            for step in self.steps.all
            if step.kind in (Kind.TRIGGERED, Kind.STANDING)
            and step.makes
            and step not in steps
            and not unmet([*steps, step])
        ]

    def with_starters(self, triggers: list[Step]) -> Iterator[frozenset[int]]:
        """Triggers that set each other off need a play to start them."""
        awaited = {token for step in triggers for token in step.needs[0]}
        starters = [step for step in self.starters if step.makes & awaited]
        for starter in sorted(starters, key=lambda step: len(step.needs))[:MOST_STARTERS]:
            yield cards_of([*triggers, starter])
