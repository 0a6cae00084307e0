"""What the grammar's rules and durations mean. Each method is named for a rule of the grammar."""

from parlour.games.pivot.engine.effect import Amount, Effect
from parlour.games.pivot.engine.script import (
    ANYONE,
    CHARACTER,
    PIVOTED,
    RESOURCE,
    YOU,
    Cards,
    Duration,
    Goods,
    How,
    Who,
)
from parlour.games.pivot.engine.verbs.rules import Bar, Cost, ExtraPlay, Freeze, Guard, Shield, Stay, Worth
from parlour.games.pivot.language.aftermath import Aftermath
from parlour.games.pivot.language.conditions import by_print_alone
from parlour.games.pivot.language.nodes import Unreadable, merged
from parlour.games.pivot.language.nouns import Described, Leaf, out_of_play
from parlour.games.pivot.language.verbs import lasting, on_cards


class Rules(Aftermath):
    def worth(
        self, cards: Cards, number: Leaf, sign: int | None, per: Amount | None, duration: Duration | None
    ) -> Effect:
        if sign is None and per is None:
            raise Unreadable('say "more" or "less". A card\'s own points go in the column points')
        return lasting(on_cards(Worth(cards), number.value * (sign or 1), per), duration)

    def cost(
        self,
        cards: Cards,
        payer: Who | None,
        changes: list[Goods],
        later_payer: Who | None,
        per: Amount | None,
        duration: Duration | None,
    ) -> Effect:
        if cards.how not in (How.THIS, How.EACH):
            raise Unreadable('only "this card" or a whole kind of card can cost more or less')
        out_of_play(cards.filter)
        for who in filter(None, (payer, later_payer)):
            if cards.filter.whose or (cards.how is How.THIS and who is not YOU):
                raise Unreadable("say only once who plays the cards")
            cards.filter.whose = who
        made = on_cards(Cost(cards), 1, per)
        made.goods = changes
        return lasting(made, duration)

    def changes(self, *changes: Goods) -> list[Goods]:
        return merged(list(changes))

    def change(self, number: Leaf, sign: int, symbol: Leaf) -> Goods:
        return Goods(symbol.value, number.value * sign)

    def change_reversed(self, number: Leaf, symbol: Leaf, sign: int) -> Goods:
        return self.change(number, sign, symbol)

    def shield(self, cards: Cards, against: Who | None, duration: Duration | None) -> Effect:
        return lasting(on_cards(Shield(cards, against or ANYONE)), duration)

    def shield_from(self, cards: Cards, sources: Described, duration: Duration | None) -> Effect:
        whose, sources.filter.whose = sources.filter.whose, None
        by_print_alone(sources)
        return lasting(on_cards(Shield(cards, whose or ANYONE, sources.filter)), duration)

    def guard(self, cards: Cards, against: Who | None, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, against or ANYONE)), duration)

    def guard_from(self, against: Who, cards: Cards, duration: Duration | None) -> Effect:
        return self.guard(cards, against, duration)

    def guard_upright(self, cards: Cards, against: Who, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, against, PIVOTED)), duration)

    def freeze(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Freeze(cards)), duration)

    def bar(self, who: Who, nouns: Described, duration: Duration | None) -> Effect:
        out_of_play(nouns.filter)
        if nouns.target:
            raise Unreadable("a card in a hand cannot be a target")
        cards = self.some_of(None, self.singled_out(who), nouns)
        return lasting(on_cards(Bar(cards)), duration)

    def bar_all(self, nouns: Described, duration: Duration | None) -> Effect:
        return self.bar(nouns.filter.whose or ANYONE, nouns, duration)

    def extra_play(self, number: Leaf, nouns: Described, duration: Duration | None) -> Effect:
        out_of_play(nouns.filter)
        if nouns.target or nouns.filter.types & ~(CHARACTER | RESOURCE):
            raise Unreadable("only characters and resources are limited to one a turn")
        return lasting(on_cards(ExtraPlay(self.some_of(None, YOU, nouns)), number.value), duration)

    def stay(self, cards: Cards, duration: Duration | None) -> Effect:
        if cards.how is not How.THIS:
            raise Unreadable('only "this card" can be said to stay in play')
        return lasting(Stay(cards), duration)

    def more(self) -> int:
        return 1

    def less(self) -> int:
        return -1

    def end_of_turn(self) -> Duration:
        return Duration.END_OF_TURN

    def next_turn(self) -> Duration:
        return Duration.NEXT_TURN

    def end_of_next_turn(self) -> Duration:
        return Duration.END_OF_NEXT_TURN

    def while_in_play(self) -> Duration:
        return Duration.WHILE_IN_PLAY

    def always(self) -> Duration:
        return Duration.ALWAYS
