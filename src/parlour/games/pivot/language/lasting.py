"""What the grammar's rules and durations mean. Each method is named for a rule of the grammar."""

from typing import Any, NamedTuple

from parlour.games.pivot.engine.amounts import GoalGap
from parlour.games.pivot.engine.effect import Amount, Effect
from parlour.games.pivot.engine.script import (
    ABILITY,
    ANY_SYMBOL,
    ANYONE,
    CHARACTER,
    CLAIMED,
    DESTROYED,
    LEAVES,
    MOST,
    PIVOTED,
    RESOURCE,
    RETURNED,
    YOU,
    Cards,
    Duration,
    Filter,
    Goods,
    How,
    Party,
    Who,
    Zone,
)
from parlour.games.pivot.engine.verbs.altering import AddTraits, Blank, Borrow
from parlour.games.pivot.engine.verbs.charges import Fee, Toll
from parlour.games.pivot.engine.verbs.pile_rules import Exposure, Seal, SearchBan
from parlour.games.pivot.engine.verbs.players import (
    Award,
    Curfew,
    Goal,
    HandLimit,
    Keep,
    OnPlayers,
    Stint,
    TurnDraw,
)
from parlour.games.pivot.engine.verbs.resting import Ration, Rest
from parlour.games.pivot.engine.verbs.rules import (
    Bar,
    Cap,
    Cost,
    Doubling,
    ExtraPlay,
    Firm,
    FixedWorth,
    Freeze,
    Guard,
    Haste,
    Immunity,
    Lock,
    Mute,
    Quick,
    Rare,
    Room,
    Shield,
    Stay,
    Uncounted,
    Worth,
)
from parlour.games.pivot.language.conditions import by_print_alone
from parlour.games.pivot.language.hindsight import Hindsight
from parlour.games.pivot.language.nodes import Unreadable, merged
from parlour.games.pivot.language.nouns import Described, out_of_play
from parlour.games.pivot.language.parts import all_of
from parlour.games.pivot.language.trees import Leaf
from parlour.games.pivot.language.verbs import lasting, on_cards


class Changes(NamedTuple):
    goods: list[Goods]
    floor: int


class Rules(Hindsight):
    def worth(
        self, cards: Cards, number: Leaf, sign: int | None, per: Amount | None, duration: Duration | None
    ) -> Effect:
        if sign is None and per is None:
            raise Unreadable('say "more" or "less". A card\'s own points go in the column points')
        return lasting(on_cards(Worth(cards), number.value * (sign or 1), per), duration)

    def fixed_worth(self, cards: Cards, number: Leaf, duration: Duration | None) -> Effect:
        return lasting(on_cards(FixedWorth(cards), number.value), duration)

    def cost(
        self,
        cards: Cards,
        payer: Who | None,
        changes: Changes,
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
        made.goods, made.floor = changes
        return lasting(made, duration)

    def next_cost(
        self,
        nouns: Described,
        early: Duration | None,
        changes: Changes,
        per: Amount | None,
        duration: Duration | None,
    ) -> Effect:
        if early and duration:
            raise Unreadable("say only once how long that lasts")
        made = self.cost_of_one(nouns, changes, per)
        made.once = True
        return lasting(made, early or duration)

    def nth_cost(
        self,
        place: Leaf,
        nouns: Described,
        changes: Changes,
        per: Amount | None,
        duration: Duration | None,
    ) -> Effect:
        made = self.cost_of_one(nouns, changes, per)
        made.nth = place.value + 1
        return lasting(made, duration)

    def cost_of_one(self, nouns: Described, changes: Changes, per: Amount | None) -> Cost:
        if nouns.filter.whose is None:
            raise Unreadable('say who plays it, as in "the next product you play"')
        made = on_cards(Cost(self.plays_of(nouns.filter.whose, nouns)), 1, per)
        made.goods, made.floor = changes
        return made

    def plays_of(self, who: Who, nouns: Described) -> Cards:
        out_of_play(nouns.filter)
        if nouns.target:
            raise Unreadable("a card in a hand cannot be a target")
        return self.some_of(None, who, nouns)

    def changes(self, *parts: Any) -> Changes:
        *changes, floor = parts
        return Changes(merged(changes), floor or 0)

    def floor(self, number: Leaf) -> int:
        return int(number.value)

    def no_cost(self) -> Changes:
        return Changes([Goods(ANY_SYMBOL, -MOST)], 0)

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

    def immunity(self, cards: Cards, against: Who, duration: Duration | None) -> Effect:
        if against.party is Party.PLAYER:
            return self.immunity_from(cards, Described(Filter()), duration)
        return lasting(on_cards(Immunity(cards, against)), duration)

    def immunity_from(self, cards: Cards, sources: Described, duration: Duration | None) -> Effect:
        whose, sources.filter.whose = sources.filter.whose, None
        by_print_alone(sources)
        return lasting(on_cards(Immunity(cards, whose or ANYONE, sources.filter)), duration)

    def guard(self, cards: Cards, against: Who | None, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, against or ANYONE)), duration)

    def guard_whole(self, cards: Cards, against: Who | None, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, against or ANYONE, DESTROYED)), duration)

    def guard_from(self, against: Who, cards: Cards, duration: Duration | None) -> Effect:
        return self.guard(cards, against, duration)

    def guard_upright(self, cards: Cards, against: Who, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, against, PIVOTED)), duration)

    def guard_against(
        self, cards: Cards, sources: Described, duration: Duration | None, event: int = LEAVES
    ) -> Effect:
        whose, sources.filter.whose = sources.filter.whose, None
        by_print_alone(sources)
        made = Guard(cards, whose or ANYONE, event)
        made.sources = sources.filter
        return lasting(on_cards(made), duration)

    def guard_whole_against(self, cards: Cards, sources: Described, duration: Duration | None) -> Effect:
        return self.guard_against(cards, sources, duration, DESTROYED)

    def guard_from_hand(self, cards: Cards, against: Who | None, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, against or ANYONE, RETURNED)), duration)

    def guard_control(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Guard(cards, ANYONE, CLAIMED)), duration)

    def ration(self, who: Who, number: Leaf, nouns: Described, duration: Duration | None) -> Effect:
        by_print_alone(nouns)
        return lasting(
            on_cards(Ration(self.plays_of(self.bound_by_rule(who), nouns)), number.value), duration
        )

    def rest(self, cards: Cards, duration: Duration | None) -> Effect:
        if cards.how is How.CHOSEN:
            raise Unreadable('say that of "this card", of a target, or of each card of a kind')
        return lasting(on_cards(Rest(cards)), duration)

    def fee(self, cards: Cards, changes: Changes, per: Amount | None, duration: Duration | None) -> Effect:
        made = on_cards(Fee(cards), 1, per)
        made.goods, made.floor = changes
        return lasting(made, duration)

    def toll(self, cards: Cards, payer: Who, number: Leaf, symbol: Leaf, duration: Duration | None) -> Effect:
        made, self.last_trade = Toll(cards, payer), None
        made.goods = [Goods(symbol.value, number.value)]
        return lasting(on_cards(made), duration)

    def freeze(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Freeze(cards)), duration)

    def freeze_in_step(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Freeze(cards, True)), duration)

    def lock(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Lock(cards)), duration)

    def doubling(self, cards: Cards, kind: str, duration: Duration | None) -> Effect:
        return lasting(on_cards(Doubling(cards, kind)), duration)

    def haste(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Haste(cards)), duration)

    def mute(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Mute(cards)), duration)

    def freeze_once(self, cards: Cards) -> Effect:
        return self.freeze(cards, Duration.NEXT_UNPIVOT)

    def bar(self, who: Who, nouns: Described, duration: Duration | None) -> Effect:
        return lasting(on_cards(Bar(self.plays_of(self.singled_out(who), nouns))), duration)

    def cap(self, who: Who, number: Leaf, nouns: Described, duration: Duration | None) -> Effect:
        return lasting(on_cards(Cap(self.plays_of(self.bound_by_rule(who), nouns)), number.value), duration)

    def room(self, who: Who, number: Leaf, nouns: Described, duration: Duration | None) -> Effect:
        return lasting(on_cards(Room(self.plays_of(self.bound_by_rule(who), nouns)), number.value), duration)

    def bound_by_rule(self, who: Who) -> Who:
        """What is said of "a player" in a rule is said of each."""
        return self.each_player() if who.party is Party.PLAYER else self.singled_out(who)

    # Rules for players.

    def for_players(self, rule: OnPlayers, who: Who, count: int, per: Amount | None) -> OnPlayers:
        rule.cards = self.new_cards(How.EACH)
        rule.cards.filter.whose = self.bound_by_rule(who)
        if per and rule.cards.filter.whose.each and any(each is who for each in all_of(Who, per)):
            raise Unreadable("what is counted must be the same for all of those players")
        return on_cards(rule, count, per)

    def award(
        self, who: Who, number: Leaf, sign: int, per: Amount | None, duration: Duration | None
    ) -> Effect:
        return lasting(self.for_players(Award(), who, number.value * sign, per), duration)

    def goal(
        self, who: Who, number: Leaf, sign: int, per: Amount | None, duration: Duration | None
    ) -> Effect:
        return lasting(self.for_players(Goal(), who, number.value * sign, per), duration)

    def fixed_goal(self, who: Who, number: Leaf, duration: Duration | None) -> Effect:
        rule = self.for_players(Goal(), who, 1, None)
        rule.amount = GoalGap(number.value)
        return lasting(rule, duration)

    def hand_limit(self, whose: Who, number: Leaf | None, duration: Duration | None) -> Effect:
        rule = self.for_players(HandLimit(), whose, number.value if number else MOST, None)
        rule.objects().zone = Zone.HAND
        return lasting(rule, duration)

    def no_hand_limit(self, who: Who, duration: Duration | None) -> Effect:
        return self.hand_limit(who, None, duration)

    def curfew(self, whose: Who) -> Effect:
        return lasting(self.for_players(Curfew(), whose, 1, None), Duration.END_OF_TURN)

    def stint(self, who: Who, number: Leaf, duration: Duration | None) -> Effect:
        return lasting(self.for_players(Stint(), who, number.value, None), duration)

    def search_ban(self, who: Who, duration: Duration | None) -> Effect:
        return lasting(self.for_players(SearchBan(), who, 1, None), duration)

    def seal(self, who: Who, pile: Zone, duration: Duration | None) -> Effect:
        if pile is Zone.HAND:
            raise Unreadable("the cards are in that hand already")
        return lasting(self.for_players(Seal(pile), who, 1, None), duration)

    def open_hand(self, who: Who, duration: Duration | None) -> Effect:
        return lasting(self.for_players(Exposure(Zone.HAND), who, 1, None), duration)

    def open_top(self, who: Who, duration: Duration | None) -> Effect:
        return lasting(self.for_players(Exposure(), who, 1, None), duration)

    def turn_draw(self, whose: Who, number: Leaf, sign: int, duration: Duration | None) -> Effect:
        return lasting(self.for_players(TurnDraw(), whose, number.value * sign, None), duration)

    def keep(self, who: Who, most: Leaf | None, symbol: Leaf, duration: Duration | None) -> Effect:
        if most and symbol.value == ANY_SYMBOL:
            raise Unreadable("say which symbol is kept")
        return lasting(
            self.for_players(Keep(symbol.value), who, most.value if most else MOST, None), duration
        )

    # Rules that alter cards. One in quotes is read with the sentences, by `CardReader.grant`.

    def blank(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Blank(cards)), duration)

    def borrow(self, cards: Cards, model: Cards, duration: Duration | None) -> Effect:
        if model.filter.types & ABILITY:
            raise Unreadable("say which card's abilities")
        made = Borrow(cards, model if model.how is How.HOST else self.as_target(model))
        self.last_cards = None
        return lasting(on_cards(made), duration)

    def add_traits(self, cards: Cards, *parts: Any) -> Effect:
        *traits, duration = parts
        added = sum({trait.value for trait in traits})
        if added >> len(self.vocabulary.traits):
            raise Unreadable("a card can gain only traits that a card in the pack has")
        return lasting(on_cards(AddTraits(cards, added)), duration)

    # Rules of a card for itself.

    def firm(self, cards: Cards) -> Effect:
        if cards.how is not How.THIS:
            raise Unreadable('only "this card" can be said not to be cancelled')
        return Firm(cards)

    def quick(self, cards: Cards) -> Effect:
        return Quick(only_this(cards))

    def uncounted(self, cards: Cards) -> Effect:
        return Uncounted(only_this(cards))

    def rare(self, number: Leaf) -> Effect:
        if not number.value:
            raise Unreadable("a limit is 1 or more")
        return on_cards(Rare(self.new_cards(How.THIS)), number.value)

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


def only_this(cards: Cards) -> Cards:
    if cards.how is not How.THIS:
        raise Unreadable('that can be said only of "this card"')
    return cards
