"""What the grammar's triggers wait for. Each method is named for a rule of the grammar."""

from parlour.games.pivot.engine import script
from parlour.games.pivot.engine.script import ANYONE, YOU, Cards, How, Party, Trigger, Who
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.nouns import Nouns, is_any_card, out_of_play
from parlour.games.pivot.language.trees import Leaf

ANYBODY = (Party.YOU, Party.OPPONENT, Party.PLAYER, Party.LEFT, Party.RIGHT)


class Triggers(Nouns):
    def waiting_for(self, event: int, who: Who, cards: Cards | None) -> Trigger:
        whose = (cards and cards.filter.whose) or who
        if who.party not in ANYBODY or whose.party not in ANYBODY or (cards and cards.how is How.TARGET):
            raise Unreadable("what a trigger waits for cannot be a target")
        if cards and cards.how in (How.RECALLED, How.CAUSE):
            raise Unreadable(
                'a trigger cannot wait for a card that was named before. Describe it, as in "a product"'
            )
        if cards and (cards.count != 1 or cards.up_to or cards.filter.types & script.ABILITY):
            raise Unreadable('a trigger waits for one card at a time, as in "a product"')
        self.last_player = self.causer = Who(Party.CAUSER)
        self.last_group, self.awaited = None, event
        if cards is None or cards.how is How.THIS:
            self.this()
        elif cards.how is How.HOST:
            self.last_cards = self.cause = self.new_cards(How.CAUSE)
        else:
            cards.how = How.CHOSEN
            self.last_cards = self.cause = self.new_cards(How.CAUSE)
            if (cards.filter.whose if event & (script.REMOVES | script.PIVOTS) else whose) is YOU:
                self.own_clauses.add(self.last_cards.clause)
        assert self.last_cards is not None
        self.awaited_types, self.awaited_clause = cards.filter.types if cards else 0, self.last_cards.clause
        # Whoever plays a card is its "you".
        own = event == script.PLAYED and cards and cards.how is How.THIS and who.party is Party.PLAYER
        return Trigger(event, YOU if own else who, cards)

    def on_play(self, who: Who, cards: Cards) -> Trigger:
        return self.waiting_for(script.PLAYED, who, cards)

    def on_own_play(self) -> Trigger:
        return self.on_play(YOU, self.this())

    def on_being_played(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.PLAYED, ANYONE, cards)

    def on_entering(self, cards: Cards, whose: Who | None) -> Trigger:
        return self.waiting_for(script.ENTERS, whose or ANYONE, cards)

    def on_leaving(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.LEAVES, ANYONE, cards)

    def on_destruction(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.DESTROYED, ANYONE, cards)

    def on_pivoting(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.PIVOTED, ANYONE, cards)

    def on_unpivoting(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.UNPIVOTED, ANYONE, cards)

    def on_draw(self, who: Who) -> Trigger:
        return self.waiting_for(script.DRAWS, who, None)

    def on_discard(self, who: Who) -> Trigger:
        return self.waiting_for(script.DISCARDS, who, None)

    def on_discarding(self, who: Who, cards: Cards) -> Trigger:
        out_of_play(cards.filter)
        if cards.filter.whose or cards.how is How.HOST:
            raise Unreadable("a card in play is not discarded")
        if cards.how is How.CHOSEN and cards.count == 1 and not cards.up_to and is_any_card(cards.filter):
            return self.on_discard(who)
        return self.waiting_for(script.DISCARDED, who, cards)

    def on_removing(self, who: Who, cards: Cards) -> Trigger:
        if cards.filter.whose is who:
            return self.on_sacrifice(who, cards)
        return self.waiting_for(script.REMOVES, who, cards)

    def on_sacrifice(self, who: Who, cards: Cards) -> Trigger:
        return self.waiting_for(script.SACRIFICES, who, their_own(who, cards))

    def on_pivoting_by(self, who: Who, cards: Cards, symbol: Leaf | None) -> Trigger:
        if symbol is not None:
            return for_symbol(self.waiting_for(script.YIELDS, who, their_own(who, cards)), symbol)
        if cards.how is How.THIS or (cards.filter.whose is who and who is not YOU):
            raise Unreadable('write "becomes pivoted", or "Pivot:" with a colon for a cost')
        return self.waiting_for(script.PIVOTS, who, cards)

    def on_gain(self, who: Who, symbol: Leaf) -> Trigger:
        return for_symbol(self.waiting_for(script.GAINS, who, None), symbol)

    def on_marking(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.MARKED, ANYONE, cards)

    def on_unmarking(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.UNMARKED, ANYONE, cards)

    def on_targeting(self, cards: Cards, who: Who | None) -> Trigger:
        trigger = self.waiting_for(script.TARGETED, who or ANYONE, cards)
        if cards.filter.whose is not YOU:
            self.own_clauses.discard(self.awaited_clause)
        return trigger

    def on_search(self, who: Who) -> Trigger:
        return self.waiting_for(script.SEARCHES, who, None)

    def on_scoring(self, who: Who) -> Trigger:
        return self.waiting_for(script.SCORED, who, None)

    def on_activation(self, who: Who) -> Trigger:
        return self.waiting_for(script.ACTIVATES, who, None)

    def on_turn_start(self, who: Who) -> Trigger:
        return self.waiting_for(script.TURN_STARTS, who, None)

    def on_turn_end(self, who: Who) -> Trigger:
        return self.waiting_for(script.TURN_ENDS, who, None)


def their_own(who: Who, cards: Cards) -> Cards:
    """For what a player can do only to their own cards, which then goes unsaid."""
    if cards.filter.whose not in (None, who):
        raise Unreadable("a player does that only to their own cards")
    cards.filter.whose = None
    return cards


def for_symbol(trigger: Trigger, symbol: Leaf) -> Trigger:
    if symbol.value == script.ANY_SYMBOL:
        raise Unreadable("say which symbol")
    trigger.symbol = symbol.value
    return trigger
