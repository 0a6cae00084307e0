"""What the grammar's triggers wait for. Each method is named for a rule of the grammar."""

from parlour.games.pivot.engine import script
from parlour.games.pivot.engine.script import ANYONE, YOU, Cards, How, Party, Trigger, Who
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.nouns import Nouns

ANYBODY = (Party.YOU, Party.OPPONENT, Party.PLAYER)


class Triggers(Nouns):
    def waiting_for(self, event: int, who: Who, cards: Cards | None) -> Trigger:
        whose = (cards and cards.filter.whose) or who
        if who.party not in ANYBODY or whose.party not in ANYBODY or (cards and cards.how is How.TARGET):
            raise Unreadable("what a trigger waits for cannot be a target")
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
            if whose is YOU:
                self.own_clauses.add(self.last_cards.clause)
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

    def on_pivoting(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.PIVOTED, ANYONE, cards)

    def on_unpivoting(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.UNPIVOTED, ANYONE, cards)

    def on_draw(self, who: Who) -> Trigger:
        return self.waiting_for(script.DRAWS, who, None)

    def on_discard(self, who: Who) -> Trigger:
        return self.waiting_for(script.DISCARDS, who, None)

    def on_marking(self, cards: Cards) -> Trigger:
        return self.waiting_for(script.MARKED, ANYONE, cards)

    def on_activation(self, who: Who) -> Trigger:
        return self.waiting_for(script.ACTIVATES, who, None)

    def on_turn_start(self, who: Who) -> Trigger:
        return self.waiting_for(script.TURN_STARTS, who, None)

    def on_turn_end(self, who: Who) -> Trigger:
        return self.waiting_for(script.TURN_ENDS, who, None)
