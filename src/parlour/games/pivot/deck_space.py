"""Building and changing legal decks for `parlour explore`, from what each card costs and gives."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from parlour.core import Chance
from parlour.core.deck_space import DeckSpace
from parlour.core.decks import Deck
from parlour.core.english import listed
from parlour.games.pivot.engine.box import LARGEST_DECK, SMALLEST_DECK, TYPES, Card, CardSet, symbols_in
from parlour.games.pivot.engine.script import ANY_SYMBOL
from parlour.games.pivot.engine.state import PivotState

T = TypeVar("T")
Copies = Counter[Card]

PAYERS = (4, 4, 6, 8, 10, 12, 14, 16, 18)
"""How many of a new deck's cards may be those that pay. Four start in play (P3)."""
HANDFULS = (1, 2, 2, 3, 4, 4, 8, LARGEST_DECK)
COMPANIONS = (0, 0, 0, 1, 1, 2)
LOOKS = 40
LASTS = 3  # The turns for which a card is expected to be in play.


def any_of(items: Sequence[T], chance: Chance) -> T:
    return items[chance.below(len(items))]


def best_of(items: Sequence[T], looks: int, merit: Callable[[T], float], chance: Chance) -> T:
    """The best of a few, so that a good one is likely and any is possible."""
    return max((any_of(items, chance) for _ in range(looks)), key=merit)


def merit(card: Card) -> float:
    return (card.points + LASTS * card.promise + card.impact + 0.5) / (2 + card.total_cost)


def wants(card: Card) -> int:
    return card.needs | symbols_in([goods for ability in card.activated for goods in ability.price])


def serves(card: Card, symbol: int) -> bool:
    return bool(card.gives if symbol == ANY_SYMBOL else card.gives >> symbol & 1)


def demand_of(deck: Copies) -> Counter[int]:
    """How much of each symbol a deck asks for."""
    demand = Counter[int]()
    for card, copies in deck.items():
        for goods in card.cost + [goods for ability in card.activated for goods in ability.price]:
            demand[goods.symbol] += copies * goods.count
    return demand


def symbols_of(deck: Copies) -> int:
    symbols = 0
    for card in +deck:
        symbols |= card.gives | wants(card)
    return symbols


class PivotDeckSpace(DeckSpace):
    """*Payers* are the characters and resources that can be pivoted to pay, and *plays* are all the other cards."""

    def __init__(self, pack: CardSet) -> None:
        self.pack = pack
        self.most = {card: min(pack.most_copies, card.most_copies) for card in pack.cards}
        self.payers = [card for card in pack.cards if card.gives] or pack.cards
        self.plays = [card for card in pack.cards if not card.gives] or pack.cards

    def copies(self, deck: Deck) -> Copies:
        return Copies({self.pack.cards[self.pack.numbers[name]]: count for name, count in deck.items()})

    def leads(self, chance: Chance) -> list[str]:
        cards = [card for card in self.pack.cards if not card.gives or card.has_text or not card.only_pays]
        luck = {card: merit(card) + chance.fraction() for card in cards or self.pack.cards}
        return [card.name for card in sorted(luck, key=lambda card: -luck[card])]

    def around(self, cards: Sequence[str], chance: Chance) -> Deck:
        deck = self.copies(dict.fromkeys(cards, 1))
        room = SMALLEST_DECK - any_of(PAYERS if self.pack.most_copies > 8 else PAYERS[4:], chance)
        for _ in range(max(any_of(COMPANIONS, chance), -(-room // self.pack.most_copies) - len(deck))):
            deck[self.suited(self.plays, deck, chance, looks=3)] = 1
        for card in deck:
            deck[card] = min(self.most[card], -(-room // len(deck)))
        return self.completed(deck, SMALLEST_DECK, chance)

    def suited(self, cards: Sequence[Card], deck: Copies, chance: Chance, looks: int) -> Card:
        """A card that is not in the deck and asks for few symbols that are new to it, if there is one."""
        symbols = symbols_of(deck)
        leeway = chance.below(3) if symbols.bit_count() < 2 else int(chance.below(6) == 0)
        drawn = [any_of(cards, chance) for _ in range(LOOKS)]
        drawn = [card for card in drawn if not deck[card]] or drawn
        fitting = [card for card in drawn if (wants(card) & ~symbols).bit_count() <= leeway]
        return max(fitting[:looks] or drawn[:1], key=merit)

    def payer(self, deck: Copies, chance: Chance) -> Card:
        """A card that gives what the deck is shortest of."""
        short = {
            symbol: count / (1 + sum(n for card, n in deck.items() if serves(card, symbol))) ** 1.5
            for symbol, count in demand_of(deck).items()
        }
        symbols = symbols_of(deck)

        def use(card: Card) -> float:
            served = sorted((need for symbol, need in short.items() if serves(card, symbol)), reverse=True)
            worth = sum(need / (1 + 2 * place) for place, need in enumerate(served)) + merit(card) / 10
            return worth / (1 + card.total_cost / 4 + (card.needs & ~symbols).bit_count())

        return best_of(
            [card for card in self.payers if deck[card] < self.most[card]] or self.payers, 12, use, chance
        )

    def completed(self, deck: Copies, size: int, chance: Chance) -> Deck:
        """Makes a deck legal: it loses cards at random if it has too many, and gains payers if too few."""
        deck = +Copies({card: min(count, self.most[card]) for card, count in deck.items()})
        size = min(size, sum(self.most.values()))
        while deck.total() > size:
            deck[any_of(list(deck.elements()), chance)] -= 1
        while deck.total() < size:
            card = self.payer(deck, chance)
            if deck[card] >= self.most[card]:
                card = any_of([each for each in self.pack.cards if deck[each] < self.most[each]], chance)
            deck[card] += min(2, self.most[card] - deck[card], size - deck.total())
        return {card.name: deck[card] for card in sorted(+deck, key=lambda card: (card.type, card.number))}

    def vary(self, deck: Deck, plays: Mapping[str, int], other: Deck, chance: Chance) -> Deck:
        new, lent, size = self.copies(deck), self.copies(other), sum(deck.values())
        way = chance.below(20)
        if way < 4 and self.concentrate(new, chance):
            return self.completed(new, size, chance)
        if way < 12:
            for _ in range(1 + chance.below(2)):
                self.exchange(new, plays, lent, chance)
        elif way < 15:
            self.exchange_payer(new, lent, chance)
        elif way < 17:
            new = Copies({card: count for card, count in new.items() if not card.gives})
        elif way < 19:
            both = [(card, n) for card, n in [*new.items(), *lent.items()] if not card.gives]
            room, new = sum(n for card, n in new.items() if not card.gives), Copies()
            chance.shuffle(both)
            for card, count in both:
                new[card] = max(new[card], min(count, room - new.total()))
        else:
            wanted = any_of((SMALLEST_DECK, SMALLEST_DECK, 60, LARGEST_DECK), chance)
            new, size = Copies({card: count * wanted // size for card, count in new.items()}), wanted
        return self.completed(new, size, chance)

    def concentrate(self, deck: Copies, chance: Chance) -> bool:
        """One of the plays takes another's place, as far as the limits allow. Returns whether any did."""
        plays = [card for card in deck if not card.gives]
        chance.shuffle(plays)
        count = min(deck[plays[0]], self.most[plays[1]] - deck[plays[1]]) if len(plays) > 1 else 0
        if count:
            deck[plays[0]] -= count
            deck[plays[1]] += count
        return count > 0

    def exchange(self, deck: Copies, plays: Mapping[str, int], lent: Copies, chance: Chance) -> None:
        """Some copies of a card that is seldom played make way for a proven card, a borrowed one or a new one."""
        held = list(+deck)

        def played(card: Card) -> float:
            return plays.get(card.name, 0) / deck[card]

        way, symbols = chance.below(10), symbols_of(deck)
        proven = [card for card in held if deck[card] < self.most[card]]
        borrowed = [card for card in lent if not wants(card) & ~symbols and deck[card] < self.most[card]]
        if way < 3 and proven:
            coming = best_of(proven, 2, played, chance)
        elif way < 5 and borrowed:
            coming = any_of(borrowed, chance)
        else:
            coming = self.suited(
                self.pack.cards if way == 9 else self.plays, deck, chance, 1 + chance.below(3)
            )
        going = best_of(held, 2, lambda card: -played(card) - (card is coming), chance)
        count = min(any_of(HANDFULS, chance), deck[going], self.most[coming] - deck[coming])
        deck[going] -= count
        deck[coming] += count

    def exchange_payer(self, deck: Copies, lent: Copies, chance: Chance) -> None:
        """One that could not be paid for may still be good, since it can start in play for nothing (P4)."""
        going = any_of([card for card in deck if card.gives] or list(deck), chance)
        alike = [card for card in [*self.payers, *lent] if card.gives & going.gives]
        count = min(deck[going], any_of((1, 2, 2, LARGEST_DECK), chance))
        deck[going] -= count
        deck[any_of(alike if alike and chance.below(4) else self.payers, chance)] += count

    def without(self, deck: Deck, card: str, chance: Chance) -> Deck:
        whole = self.copies(deck)
        going = self.pack.cards[self.pack.numbers[card]]
        new, symbols = whole.copy(), symbols_of(whole)
        del new[going]
        others = [each for each in self.pack.cards if each is not going]
        alike = [each for each in others if (each.gives & going.gives if going.gives else not each.gives)]
        choices = [[each for each in alike if not wants(each) & ~symbols], alike, others, [going]]
        for _ in range(whole[going]):
            spare = ([each for each in cards if new[each] < self.most[each]] for cards in choices)
            new[any_of(next(filter(None, spare)), chance)] += 1
        return self.completed(new, whole.total(), chance)

    def kind(self, deck: Deck) -> str:
        copies = self.copies(deck)
        types = Counter[int]()
        for card, count in copies.items():
            types[card.type] += count * (1 if card.gives else LARGEST_DECK)
        main = next(name for name, bit in TYPES.items() if bit == types.most_common(1)[0][0])
        symbols = sorted(symbol for symbol, _ in demand_of(copies).most_common(2))
        cost = listed(["any symbol" if each == ANY_SYMBOL else self.pack.symbols[each] for each in symbols])
        return f"{main.capitalize()} cards that cost {cost}"

    def progress(self, state: PivotState, seat: int) -> float:
        rivals = [each for each in state.players if each.seat != seat]
        emptied = min(1 - each.library.size() / len(each.deck) for each in rivals)
        return min(1.0, max(state.players[seat].points / max(1, state.players[seat].goal), emptied**2))
