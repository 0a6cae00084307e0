"""The cell of a card that `tune` turns to mend a finding about it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.core import Json
from parlour.core.balance import Cure, Lever
from parlour.games.pivot.engine.box import GENERIC, Card
from parlour.games.pivot.engine.script import ANY_SYMBOL, MOST, PRODUCT

MOST_DEARER = 5
LIMITS = ("twice", "once")


def written(cost: Counter[str]) -> str:
    return ", ".join(
        str(count) if symbol == GENERIC else f"{count} {symbol}" for symbol, count in cost.items() if count
    )


def cheaper(cost: Counter[str]) -> Iterator[str]:
    while cost.total():
        cost[cost.most_common(1)[0][0]] -= 1
        yield written(cost)


def dearer(cost: Counter[str], card: Card, symbols: Sequence[str]) -> Iterator[str]:
    """A free card comes to cost what it gives, or what its abilities cost."""
    goods = [each for ability in card.activated for each in ability.gives + ability.price]
    known = (
        list(cost) or [symbols[each.symbol] for each in goods if each.symbol != ANY_SYMBOL][:1] or [GENERIC]
    )
    for step in range(MOST_DEARER):
        cost[known[-1 - step % len(known)]] += 1
        yield written(cost)


def limited(text: str, card: Card) -> Iterator[str]:
    """The text with a limit on each ability that has none, where the author's own words can be found in it."""
    sentences = {
        each.text: "Use this" for each in card.activated if each.most_uses == MOST and not each.gives
    }
    sentences |= {each.text: "This triggers" for each in card.triggered if each.most_uses == MOST}
    for times in LIMITS:
        changed = text
        for sentence, start in sentences.items():
            if sentence and text.count(sentence) == 1:
                changed = changed.replace(
                    sentence, f"{sentence.rstrip('.')}. {start} only {times} each turn."
                )
        if changed != text:
            yield changed


def lever_for(row: Json, card: Card, symbols: Sequence[str], cure: Cure) -> Lever | None:
    """A free card that only pays is strong where a deck lacks its symbol, which is no fault of the card's."""
    cost = Counter[str](row["cost"])
    if cure is Cure.WEAKER and card.gives and card.only_pays and not (cost or card.points or card.has_text):
        return None
    if (cure is Cure.WEAKER and card.points > 0) or (cure is Cure.STRONGER and card.type == PRODUCT):
        return Lever.counting("cards", row, "points", cure)
    if cure is Cure.LIMITED and (texts := tuple(limited(row["text"], card))):
        return Lever("cards", row, "text", texts)
    costs = tuple(cheaper(cost) if cure in (Cure.EASIER, Cure.STRONGER) else dearer(cost, card, symbols))
    return Lever("cards", row, "cost", costs) if costs else None
