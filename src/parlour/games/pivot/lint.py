"""What a designer should know of a card, although it can be played."""

from collections.abc import Container, Iterable, Iterator

from parlour.games.pivot.engine.ability import Ability, Kind, Script
from parlour.games.pivot.engine.amounts import CountersOn
from parlour.games.pivot.engine.box import Card, symbols_in, total_of
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.script import (
    ANY_SYMBOL,
    DISCARDED,
    ENTERS,
    LEAVES,
    MOST,
    OF_THE_PRINT,
    PIVOTED,
    PLAYED,
    PRODUCT,
    Filter,
    Goods,
    How,
    Party,
    Zone,
)
from parlour.games.pivot.engine.selectors import fits_print
from parlour.games.pivot.engine.verbs.earmarks import Earmark
from parlour.games.pivot.engine.verbs.goods import Gain, Pay, PayX
from parlour.games.pivot.engine.verbs.hands import Discard
from parlour.games.pivot.engine.verbs.in_play import AddCounters, Move, Pivot, RemoveCounters, Unpivot
from parlour.games.pivot.engine.verbs.libraries import Fetch
from parlour.games.pivot.engine.verbs.making import Copy, Create
from parlour.games.pivot.engine.verbs.players import Award, Decide, Goal, Score
from parlour.games.pivot.engine.verbs.rules import Control, Worth
from parlour.games.pivot.language.nodes import merged
from parlour.games.pivot.language.parts import parts_of


def effects_of(card: Card) -> Iterator[Effect]:
    return (effect for ability in card.every_ability() for effect in ability.effects())


def symbols_gained(cards: Iterable[Card]) -> int:
    gains = [effect for card in cards for effect in effects_of(card) if isinstance(effect, Gain | Earmark)]
    return symbols_in([goods for effect in gains for goods in effect.goods if goods.count])


def raises_points(card: Card) -> bool:
    return any(
        isinstance(e, Control | Create | Copy | Score | Award | Goal | Decide)
        or (isinstance(e, Worth) and e.amount.printed() > 0)
        for e in effects_of(card)
    )


def cancels_only(card: Card) -> bool:
    return all(any(cards.zone is Zone.PENDING for cards in script.targets) for script in card.on_play.scripts)


def can_touch(effect: Effect, card: Card) -> bool:
    """Whether an effect can be turned on the very card that has it."""
    cards = effect.cards
    if cards is None or cards.how is How.THIS:
        return cards is not None
    theirs = cards.filter.whose is not None and cards.filter.whose.party is Party.OPPONENT
    return cards.zone is Zone.PLAY and fits_print(cards.filter, card) and not (cards.filter.other or theirs)


def repays(script: Script, price: list[Goods]) -> bool:
    own = [e for e in script.effects if isinstance(e, Gain) and e.who.party is not Party.OPPONENT]
    gains = [goods for effect in own for goods in effect.goods]
    enough = all(
        sum(g.count for g in gains if owed.symbol in (g.symbol, ANY_SYMBOL)) >= owed.count for owed in price
    )
    return enough and total_of(gains) >= total_of(price)


def undoes(script: Script, cost: Effect, card: Card) -> bool:
    """Whether a script puts back what a cost took."""
    if isinstance(cost, AddCounters):
        return True
    if isinstance(cost, RemoveCounters):
        added = [
            e.amount.printed() for e in script.effects if isinstance(e, AddCounters) and can_touch(e, card)
        ]
        return sum(added) >= cost.amount.printed()
    if isinstance(cost, Discard | Move):
        back = Zone.HAND if isinstance(cost, Discard) else Zone.PLAY
        fetched = [e.cards for e in script.effects if isinstance(e, Fetch) and e.to is back and e.cards]
        is_own = cost.cards is not None and cost.cards.how is How.THIS
        return (
            not is_own
            and sum(cards.count for cards in fetched if cards.zone.value == cost.destination())
            >= cost.amount.printed()
        )
    wanted = cost.cards.filter.types if cost.cards else 0
    raised = [e.cards for e in script.effects if isinstance(e, Unpivot) and e.cards]
    return isinstance(cost, Pivot) and any(c.how is not How.THIS and c.filter.types & wanted for c in raised)


def unpivots(script: Script, card: Card) -> bool:
    return any(isinstance(effect, Unpivot) and can_touch(effect, card) for effect in script.effects)


def stands_up_again(card: Card, script: Script, price: list[Goods]) -> bool:
    """Whether a card that was pivoted for a script can be unpivoted, by that or by another of its abilities."""
    for other in card.abilities:
        on_pivoting = other.trigger is not None and other.trigger.event == PIVOTED
        only_paid_for = not (other.pivots or other.own_costs or other.demands or other.discards)
        at_will = other.kind is Kind.ACTIVATED and only_paid_for and other.most_uses == MOST
        helps = (on_pivoting or at_will) and any(unpivots(each, card) for each in other.scripts)
        if helps and repays(script, merged(price + other.price)):
            return True
    return unpivots(script, card)


def is_free_for_ever(card: Card, ability: Ability) -> bool:
    """Whether using an ability leaves its player able to use it again at once, and no poorer."""
    if any(isinstance(effect, PayX) for effect in ability.effects()):
        return False
    if ability.most_uses < MOST or 0 < ability.random_discards < MOST:
        return False
    costs = ability.own_costs + ability.demands + ([ability.discards] if ability.discards else [])
    for script in ability.scripts:
        ready = not ability.pivots or stands_up_again(card, script, ability.price)
        leaves = any(isinstance(e, Move) and e.cards and e.cards.how is How.THIS for e in script.effects)
        if (
            ready
            and not leaves
            and repays(script, ability.price)
            and all(undoes(script, cost, card) for cost in costs)
        ):
            return True
    return False


def costs_only_its_return(card: Card, ability: Ability) -> bool:
    """Whether an ability takes its card back to the hand as soon as it is played, and pays for playing it again."""
    waits = ability.pivots and card.type == PRODUCT
    if waits or ability.demands or ability.discards or 0 < ability.random_discards < MOST:
        return False
    returns = [isinstance(cost, Move) and cost.to is Zone.HAND for cost in ability.own_costs] == [True]
    return returns and any(repays(script, merged(card.cost + ability.price)) for script in ability.scripts)


def returns_for_free(card: Card) -> bool:
    """Whether a card that pays for itself comes straight back to the hand, with no limit to the turn."""
    if card.makes_goods:
        return False
    if card.stays and any(costs_only_its_return(card, ability) for ability in card.activated):
        return True
    at_once = PLAYED | ENTERS | (0 if card.stays else LEAVES)
    for ability in card.abilities:
        own = ability.trigger and ability.trigger.event & at_once and ability.trigger.cards
        if ability.kind is Kind.ON_PLAY or (own and own.how is How.THIS):
            for script in ability.scripts:
                back = [e for e in script.effects if isinstance(e, Move) and e.to is Zone.HAND]
                if repays(script, card.cost) and any(
                    can_touch(e, card) and (card.type == PRODUCT or (e.cards and e.cards.how is How.THIS))
                    for e in back
                ):
                    return True
    return False


def doubts_about(card: Card, most_uses: int) -> Iterator[str]:
    for ability in card.activated:
        if card.stays and is_free_for_ever(card, ability):
            yield (
                f'"{ability.text}" can be repeated for free without end. Only the limit of {most_uses} a turn '
                'stops it (P25). Give it a cost, or add "Use this only once each turn."'
            )
    if returns_for_free(card):
        yield "it costs nothing and returns to the hand, so it can be repeated for free without end."
    if not card.stays:
        for ability in card.abilities:
            if is_idle_on_a_clash_card(card, ability):
                yield (
                    f'"{ability.text}" works only in play, and a clash card does not stay there (P14). '
                    'Add "This card stays in play."'
                )


def is_idle_on_a_clash_card(card: Card, ability: Ability) -> bool:
    if ability.kind is Kind.REPLACING:
        return True
    if ability.trigger is not None:
        cards = ability.trigger.cards
        return not (cards and cards.how is How.THIS and ability.trigger.event & (PLAYED | LEAVES | DISCARDED))
    if ability.kind is Kind.STANDING:
        return any(
            effect not in card.discounts and not effect.bit & OF_THE_PRINT and not effect.own_traits()
            for effect in ability.rules
        )
    return ability in card.activated


def unknown_names(card: Card, names: Container[str]) -> Iterator[str]:
    """`names` are those of the pack's cards, without their capitals."""
    for name in dict.fromkeys(part.name for part in parts_of(card) if isinstance(part, Filter) and part.name):
        if name.casefold() not in names:
            yield f'no card in the pack is named "{name}". A name with small words or stops goes in quotes.'


def unpayable(cards: list[Card], symbols: tuple[str, ...]) -> Iterator[tuple[Card, str, str]]:
    """Each card with a cost that nothing in the pack can pay, with the column at fault and the reason."""
    given = reachable_symbols(cards)
    counters = any(
        isinstance(effect, AddCounters)
        for card in cards
        for effect in [*effects_of(card), *(cost for each in card.activated for cost in each.own_costs)]
    )
    made = {part.kind for card in cards for part in parts_of(card) if isinstance(part, AddCounters)}
    for card in cards:
        named = {
            part.kind for part in parts_of(card) if isinstance(part, RemoveCounters | CountersOn | Filter)
        }
        for kind in sorted(named - made - {""}):
            yield card, "text", f"nothing in the pack makes {kind} counters."
        prices = [goods for effect in effects_of(card) if isinstance(effect, Pay) for goods in effect.goods]
        prices += [goods for ability in card.activated for goods in ability.price]
        for column, needs in (("cost", card.needs), ("text", symbols_in(prices))):
            if missing := [name for bit, name in enumerate(symbols) if (needs & ~given) >> bit & 1]:
                yield (
                    card,
                    column,
                    f"nothing in the pack gives {' or '.join(missing)}, so this cannot be paid.",
                )
        for ability in card.activated:
            for cost in [*ability.own_costs, *ability.demands, *filter(None, [ability.discards])]:
                assert cost.cards is not None
                if isinstance(cost, RemoveCounters) and not counters:
                    yield (
                        card,
                        "text",
                        f'nothing in the pack makes counters, so "{cost.text}" cannot be paid.',
                    )
                elif not any(fits_print(cost.cards.filter, other) for other in cards):
                    yield card, "text", f'no card in the pack fits, so "{cost.text}" cannot be paid.'


def reachable_symbols(cards: list[Card]) -> int:
    """The symbols that can be had, starting from characters and resources, which can begin in play (P3)."""
    given, more = -1, 0
    while more != given:
        given = more
        for card in cards:
            if card.makes_goods or not card.needs & ~given:
                for ability in card.every_ability():
                    if not symbols_in(ability.price) & ~given:
                        gains = [e for e in ability.effects() if isinstance(e, Gain | Earmark)]
                        more |= symbols_in([goods for effect in gains for goods in effect.goods])
    return given
