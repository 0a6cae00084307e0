"""What makes a deck legal (P1, P2), and the catalogue that one is built from."""

from collections.abc import Mapping
from functools import cached_property

from parlour.core import BadInput, Json, Pack
from parlour.core.decks import Deck, DeckChoice, DeckRules, Listing
from parlour.core.errors import suggestion
from parlour.games.pivot.card_set import printed_cards, settings_of
from parlour.games.pivot.engine.box import LARGEST_DECK, SMALLEST_DECK, Card, CardSet
from parlour.games.pivot.lint import cancels_only, raises_points, symbols_gained

MOST_NAMED = 4


def faults_of(deck: Deck, names: Mapping[str, object], most_copies: int, limiter: str = "pack") -> list[str]:
    unknown = [name for name in deck if name not in names][:MOST_NAMED]
    faults = [f'There is no card "{name}". {suggestion(name, names)}'.strip() for name in unknown]
    size = sum(deck.values())
    if not SMALLEST_DECK <= size <= LARGEST_DECK:
        cards = "card" if size == 1 else "cards"
        faults.append(
            f"The deck has {size} {cards}, where {SMALLEST_DECK} to {LARGEST_DECK} are needed (P1)."
        )
    return faults + [
        f"The deck has {count} copies of {name}, and this {limiter} allows {most_copies} (P2)."
        for name, count in deck.items()
        if count > most_copies < LARGEST_DECK
    ]


def limits_of(cards: list[Card]) -> dict[str, int]:
    """The most copies of each card whose own text limits them."""
    return {card.name: card.most_copies for card in cards if card.most_copies < LARGEST_DECK}


def over_limits(deck: Deck, limits: Mapping[str, int]) -> list[str]:
    return [
        f"The deck has {count} copies of {name}, whose text allows {limits[name]} (P2)."
        for name, count in deck.items()
        if count > limits.get(name, count)
    ]


def first_few(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


class PivotDeckRules(DeckRules):
    sizes = range(SMALLEST_DECK, LARGEST_DECK + 1)

    def __init__(self, pack: Pack, cards: CardSet, limited_by_table: bool) -> None:
        self.pack = pack
        self.cards = cards
        self.hand_size = cards.quotas.hand
        self.limits = limits_of(cards.cards) if cards.has_rarities else {}
        self.limiter = "table" if limited_by_table else "pack"
        self.starters = {name: pack.decks[name] for name in cards.starters}

    def settle(self, choice: DeckChoice) -> DeckChoice:
        """Also says why a starter cannot be played: a card that does not read, or the table's limit on copies."""
        if isinstance(choice, str):
            for name, deck in self.pack.decks.items():
                if name not in self.starters and name.casefold() == choice.casefold():
                    raise BadInput(f"{name}: {self.faults(deck)[0]}")
        return super().settle(choice)

    @cached_property
    def catalogue(self) -> list[Listing]:  # type: ignore[override]
        return [self.listing(row, self.printed[row["name"]]) for row in self.pack.tables["cards"]]

    @cached_property
    def printed(self) -> dict[str, Card]:
        return printed_cards(self.pack)

    def listing(self, row: Json, card: Card) -> Listing:
        symbols = [
            name for bit, name in enumerate(self.cards.symbols) if (card.needs | card.gives) >> bit & 1
        ]
        cost = None if card.makes_goods and not card.cost else card.total_cost
        return Listing(row["name"], row["type"], cost, (*symbols, *row["traits"]), row["text"])

    def faults(self, deck: Deck) -> list[str]:
        if deck.keys() <= self.cards.numbers.keys():
            return faults_of(deck, self.cards.numbers, self.cards.most_copies, self.limiter) + over_limits(
                deck, self.limits
            )
        blocked = [name for name in deck if name in self.printed and name not in self.cards.numbers]
        faults = [f"{name} cannot be played until its text reads." for name in blocked]
        return faults + faults_of(deck, self.printed, self.cards.most_copies, self.limiter)

    def advice(self, deck: Deck) -> list[str]:
        cards = [self.cards.cards[self.cards.numbers[name]] for name in deck if name in self.cards.numbers]
        given = symbols_gained(cards)
        advice = []
        for symbol, name in enumerate(self.cards.symbols):
            if not given >> symbol & 1 and (
                stuck := [card.name for card in cards if card.needs >> symbol & 1]
            ):
                advice.append(f"Nothing in the deck gives {name}, which is needed for {first_few(stuck)}.")
        goal = self.cards.quotas.points
        points = sum(max(card.points, 0) * deck[card.name] for card in cards)
        if sum(deck.values()) >= SMALLEST_DECK and points < goal and not any(map(raises_points, cards)):
            advice.append(f"The whole deck is worth {points} victory points, and {goal} win (P21).")
        idle = [card.name for card in cards if cancels_only(card)]
        if idle and settings_of(self.pack.tables.get("settings", ()))["timing"] != "stack":
            advice.append(f"{first_few(idle)} can be played only at a table with the timing stack (P20).")
        return advice
