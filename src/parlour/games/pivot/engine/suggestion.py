"""A sound choice of cards to start in play, for a player who would rather not choose."""

from typing import Final

from parlour.games.pivot.engine.box import Card, CardSet
from parlour.games.pivot.engine.script import ANY_SYMBOL, CHARACTER, RESOURCE

OPENING_EACH: Final = 2


def can_open_with(pack: CardSet, deck: list[int], chosen: list[int], card: Card) -> bool:
    """Up to two characters and up to two resources (P3), from the deck (P4)."""
    if card.type not in (CHARACTER, RESOURCE):
        return False
    alike = copies = 0
    for other in chosen:
        if pack.cards[other].type == card.type:
            alike += 1
        if other == card.number:
            copies += 1
    return alike < OPENING_EACH and (copies == 0 or copies < deck.count(card.number))


def suggested_opening(pack: CardSet, deck: list[int], chosen: list[int]) -> list[int]:
    """Fills up a choice with the cards that give most of what the deck costs, and promise most besides."""
    demand = [0.0] * len(pack.symbols)
    for number in deck:
        for goods in pack.cards[number].cost:
            if goods.symbol != ANY_SYMBOL:
                demand[goods.symbol] += goods.count / len(deck)
    opening = chosen.copy()
    while True:
        best: Card | None = None
        best_merit = -1.0
        for number in deck:
            card = pack.cards[number]
            if card is not best and can_open_with(pack, deck, opening, card):
                merit = card.points + card.promise + usefulness(card, demand)
                if merit > best_merit:
                    best, best_merit = card, merit
        if best is None:
            return sorted(opening)
        opening.append(best.number)
        for ability in best.sources:
            for goods in ability.gives:
                demand[goods.symbol] *= 1 - 0.5 / len(best.sources)


def usefulness(card: Card, demand: list[float]) -> float:
    best = total = 0.0
    for ability in card.sources:
        served = 0.0
        for goods in ability.gives:
            served += goods.count * demand[goods.symbol]
        best = max(best, served)
        total += served
    return best + total / 2
