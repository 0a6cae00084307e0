"""Rules that take a card's abilities away, or give it abilities or traits (P38)."""

from typing import Any, ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine.ability import Ability, Kind
from parlour.games.pivot.engine.agenda import Lasting, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.pieces import CardInPlay, facts_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ALTERS, Cards, Duration, How
from parlour.games.pivot.engine.selectors import referred, worth
from parlour.games.pivot.engine.speech import DURATIONS, Speaker, named_in, with_article
from parlour.games.pivot.engine.values import CARD, GLIMPSE, SYMBOL
from parlour.games.pivot.engine.variants import (
    GIFTS,
    MADE_BLANKS,
    PRINTED_BLANKS,
    TRAITS,
    variant,
    with_abilities,
)
from parlour.games.pivot.engine.verbs.base import Rule


class Alteration(Rule):
    def bears_on(self) -> int:
        return ALTERS

    def on_starting(self, position: Position, thing: CardInPlay) -> None:
        if position.watched():
            position.tell(Event("alter", thing.controller, {**facts_of(thing), "how": self.NAME}))

    def value_of_change(self, judge: Appraiser, thing: CardInPlay, card: Card) -> float:
        """What it is worth that a card becomes a variant."""
        turns = min(0.5, judge.turns_left) if self.is_brief() else judge.turns_left
        return (card.promise - thing.card.promise) * turns * judge.stake(thing.controller)


@final
class Blank(Alteration):
    NAME: ClassVar[str] = "blank"

    def layer(self, rule: Lasting) -> int:
        return PRINTED_BLANKS if rule.is_printed() else MADE_BLANKS

    def altered(self, position: Position, rule: Lasting, card: Card) -> Card:
        return variant(position.box, card.number, True, card.traits, [])

    def is_hostile(self) -> bool:
        return True

    def benefit(self) -> float:
        return -SYMBOL

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        position, card = judge.position, thing.card
        blank = variant(position.box, card.number, True, card.traits, [])
        points = worth(position, thing)
        thing.card = blank
        gained = worth(position, thing) - points
        thing.card = card
        scored = gained * judge.stake(thing.controller) * (0.05 if self.is_brief() else 1.0)
        return scored + self.value_of_change(judge, thing, blank)

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} has no abilities{DURATIONS[self.duration]}"


@final
class Grant(Alteration):
    """Cards have the abilities of a text in quotes. The language keeps that as `quoted`, and makes `lent` of it."""

    NAME: ClassVar[str] = "grant"

    def __init__(self, cards: Cards | None = None) -> None:
        super().__init__(cards)
        self.quoted: list[Any] = []
        self.lent: list[Ability] = []

    def lends(self) -> list[Ability]:
        return self.lent

    def layer(self, rule: Lasting) -> int:
        return GIFTS

    def altered(self, position: Position, rule: Lasting, card: Card) -> Card:
        return with_abilities(position.box, card, self.lent)

    def benefit(self) -> float:
        values = [sum([e.usual_value() for e in each.scripts[0].effects], 0.0) for each in self.lent]
        return (values[0] if self.lent[0].kind is Kind.ACTIVATED else sum(values, 0.0)) / 2

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return self.value_of_change(judge, thing, with_abilities(judge.position.box, thing.card, self.lent))

    def words(self, say: Speaker) -> str:
        return (
            f"{say.cards(self.objects(), True)} has “{say.quotation(self.quoted)}”{DURATIONS[self.duration]}"
        )


@final
class Borrow(Alteration):
    """Cards have the abilities that are printed on a `model`, even once that has left play."""

    NAME: ClassVar[str] = "borrow"

    def __init__(self, cards: Cards | None = None, model: Cards | None = None) -> None:
        super().__init__(cards)
        self.model = model or Cards()

    def layer(self, rule: Lasting) -> int:
        return GIFTS

    def given(self, position: Position, scope: Scope, card: Card) -> Card:
        for model in referred(position, self.model, scope, None):
            card = with_abilities(position.box, card, position.box.cards[model.card.number].written())
        return card

    def altered(self, position: Position, rule: Lasting, card: Card) -> Card:
        return self.given(position, rule, card)

    def benefit(self) -> float:
        return SYMBOL if self.is_brief() or self.duration is Duration.WHILE_IN_PLAY else CARD

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        if self.model.how is How.TARGET and not scope.picked(self.model.clause):
            return self.benefit() * judge.stake(thing.controller)
        return self.value_of_change(judge, thing, self.given(judge.position, scope, thing.card))

    def words(self, say: Speaker) -> str:
        cards = say.cards(self.objects(), True)
        return f"{cards} has all abilities of {say.cards(self.model)}{DURATIONS[self.duration]}"


@final
class AddTraits(Alteration):
    NAME: ClassVar[str] = "add traits"

    def __init__(self, cards: Cards | None = None, traits: int = 0) -> None:
        super().__init__(cards)
        self.traits = traits

    def layer(self, rule: Lasting) -> int:
        return TRAITS

    def altered(self, position: Position, rule: Lasting, card: Card) -> Card:
        return variant(position.box, card.number, card.blank, card.traits | self.traits, card.gained)

    def own_traits(self) -> int:
        return self.traits if self.objects().how is How.THIS and not self.conditions else 0

    def benefit(self) -> float:
        return GLIMPSE

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return GLIMPSE * judge.stake(thing.controller) if self.traits & ~thing.card.traits else 0.0

    def words(self, say: Speaker) -> str:
        traits = with_article(" ".join(named_in(self.traits, say.traits)))
        return f"{say.cards(self.objects(), True)} counts as {traits}{DURATIONS[self.duration]}"
