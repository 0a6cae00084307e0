"""What is done to a library, and taking cards from a pile."""

from typing import Any, ClassVar, final

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine import hidden, piles, zones
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.effect import ONE, USUAL_MOST, Amount, Effect
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import CLASH, SEARCHES, UNSEARCHED, YOU, Cards, How, Who, Zone
from parlour.games.pivot.engine.selectors import fits_card, known, removed_pile, seats
from parlour.games.pivot.engine.speech import PILES, PLACES, Speaker, counted
from parlour.games.pivot.engine.standing import crowding, is_sealed, is_under
from parlour.games.pivot.engine.triggers import fire
from parlour.games.pivot.engine.values import CARD, GLIMPSE, THING, side_of
from parlour.games.pivot.engine.verbs.base import Deed, OnPiles
from parlour.games.pivot.engine.verbs.hands import Look, note_cards


def top_in_words(count: int, whose: str) -> str:
    return f"the top {'card' if count == 1 else counted(count, 'card')} of {whose} library"


@final
class Mill(OnPiles):
    NAME: ClassVar[str] = "remove from the top"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        count = min(self.amount.value(position, play, None), player.library.size())
        cards = [player.library.draw() for _ in range(count)]
        player.removed += cards
        note_cards(position, play, self, player, cards, True)
        if cards and position.watched():
            position.tell(Event("mill", player.seat, {"cards": position.names(cards)}))
            position.reveal()
        return len(cards)

    def usual_value(self) -> float:
        return -GLIMPSE * self.amount.usual() * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return judge.off_the_library(player, self.amount.value(judge.position, scope, None), -GLIMPSE)

    def words(self, say: Speaker) -> str:
        top = top_in_words(self.amount.printed(), say.whose(self.who))
        return f"remove {top} from play{say.per(self.amount)}"


@final
class Shuffle(OnPiles):
    NAME: ClassVar[str] = "shuffle"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        hidden.shuffle_library(position, player)
        if position.watched():
            position.tell(Event("shuffle", player.seat, {}))
        return 1

    def words(self, say: Speaker) -> str:
        return f"shuffle {say.whose(self.who)} library"


@final
class LookAtTop(Look):
    NAME: ClassVar[str] = "look at top"

    def __init__(self, whose: Who = YOU, amount: Amount = ONE, shown: bool = False) -> None:
        super().__init__(whose, amount)
        self.shown = shown

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        count = self.amount.value(position, play, None)
        for holder in position.clockwise(seats(position, self.whose, play)):
            play.set_sight(holder.seat, 0, min(count, holder.library.size()))
            if self.shown and self.result >= 0:
                note_cards(position, play, self, holder, holder.library.cards()[::-1][:count], False)
            piles.show_top(position, player, holder, count, EVERYONE if self.shown else player.bit)
        return 1

    def words(self, say: Speaker) -> str:
        top = top_in_words(self.amount.printed(), say.whose(self.whose)) + say.per(self.amount)
        return f"reveal {top}" if self.shown else f"look at {top}"


@final
class Fetch(Deed):
    """A player takes cards from a pile of their own. A library is shuffled whenever it is searched (P31)."""

    NAME: ClassVar[str] = "fetch"

    def __init__(self, cards: Cards | None = None, to: Zone = Zone.HAND, shown: bool = False) -> None:
        super().__init__(cards)
        self.to = to
        self.shown = shown

    def pile(self, position: Position, scope: Scope, player: Player) -> list[int]:
        zone = self.objects().zone
        if zone is Zone.REMOVED:
            return removed_pile(position, player, self.objects().filter, scope)
        return (player.hand if zone is Zone.HAND else player.library).cards()

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        """Takes all the cards that fit, or else those that were targeted and are still there."""
        cards = self.objects()
        if cards.how is How.EACH:
            wanted = [
                card
                for card in self.pile(position, play, player)
                if fits_card(cards.filter, position.box.cards[card], play)
            ]
        else:
            wanted = [
                pick.number for pick in play.picks if pick.clause == cards.clause and pick.thing is None
            ]
        done = 0
        for card in wanted:
            if (cards.zone is Zone.HAND or card in player.removed) and may_go(
                position, player, card, cards.zone, self.to
            ):
                self.fetch(position, play, player, card)
                done += 1
        return done

    def fetch(self, position: Position, play: Play, player: Player, card: int) -> None:
        cards = self.objects()
        origin = cards.zone
        public = self.is_public()
        audience = EVERYONE if public else player.bit
        if position.watched():
            facts: dict[str, Any] = {"from": origin.value, "to": self.to.value}
            event = Event("fetch", player.seat, facts, {"card": position.box.cards[card].name}, audience)
            hidden.tell_of_taking(position, player, event)
        if origin is Zone.REMOVED:
            player.removed.remove(card)
        elif origin is Zone.HAND:
            if not public:
                hidden.lose_sight_of_hand(position, player)
            hidden.take_card(player.hand, card)
        else:
            hidden.take_card(player.library, card)
            player.library.shuffle(position.chance)
        if self.to is Zone.PLAY:
            play.add_pick(cards.clause, zones.enter(position, player, position.box.cards[card]))
        else:
            zones.put_away(position, player, card, self.to, audience)
            if public:
                play.note_card(self, player.seat, position.box.cards[card], False)

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        if self.is_banned(position, player):
            return 0
        if self.objects().zone is Zone.LIBRARY:
            hidden.shuffle_library(position, player)
            fire(position, SEARCHES, player.seat, None)
        return self.wanted(position, play)

    def is_public(self) -> bool:
        face_up = self.to is Zone.PLAY or self.to is Zone.REMOVED or self.objects().zone is Zone.REMOVED
        return self.shown or face_up

    def is_banned(self, position: Position, player: Player) -> bool:
        return is_under(position, player, UNSEARCHED, self.objects().zone)

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        cards = self.objects()
        able = [
            card
            for card in self.pile(position, play, player)
            if may_go(position, player, card, cards.zone, self.to)
        ]
        return piles.choices(position, piles.untaken(play, cards, player, able), cards.filter, play)

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        if self.objects().zone is Zone.REMOVED:
            return not self.candidates(position, play, player)
        return not self.pile(position, play, player)

    def may_stop_choosing(self) -> bool:
        """Nobody can check that a library holds nothing to find."""
        return self.objects().up_to or self.objects().zone is Zone.LIBRARY

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        piles.note_taken(play, self.objects(), player, action - position.box.choose)
        self.fetch(position, play, player, action - position.box.choose)
        return 1

    def destination(self) -> str:
        return self.to.value

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        if self.is_banned(position, player):
            return False
        if not self.asks_a_player() or self.may_stop_choosing():
            return True
        return len(self.candidates(position, play, player)) >= self.wanted(position, play)

    def usual_value(self) -> float:
        each = THING if self.to is Zone.PLAY else GLIMPSE if self.to is Zone.REMOVED else CARD
        return each * min(self.objects().count, USUAL_MOST) * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        cards = self.objects()
        if self.is_banned(judge.position, player) or is_sealed(judge.position, player, cards.zone, self.to):
            return 0.0
        best, found = 0.0, 0
        for number in self.pile(judge.position, scope, player):
            card = judge.position.box.cards[number]
            if fits_card(cards.filter, card):
                best = max(best, self.card_value(judge, card))
                found += 1
        share = 0.5 if cards.zone is Zone.HAND else 0.9
        return best * min(found, self.wanted(judge.position, scope)) * share * judge.stake(player.seat)

    def card_value(self, judge: Appraiser, card: Card) -> float:
        if self.to is Zone.REMOVED:
            return GLIMPSE
        return judge.print_value(card) if self.to is Zone.PLAY else judge.held_value(card)

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return self.card_value(judge, judge.chosen(action))

    def is_welcome(self) -> bool:
        return True

    def words(self, say: Speaker) -> str:
        cards = self.objects()
        if cards.zone is Zone.LIBRARY:
            found = f"search {say.own(self)} library for {say.cards(cards)}{', reveal it' * self.shown}"
            return f"{found} and put it {place_in_words(say, self, self.to)}"
        taken = f"{say.cards(cards)} from {say.own(self)} {PILES[cards.zone]}"
        return (
            f"{'shuffle' if self.to is Zone.LIBRARY else 'put'} {taken} {place_in_words(say, self, self.to)}"
        )


@final
class Return(Deed):
    """Cards that have just gone to their owners' removed piles come out again, if they are still there (P50)."""

    NAME: ClassVar[str] = "return"

    def __init__(self, cards: Cards | None = None, to: Zone = Zone.PLAY) -> None:
        super().__init__(cards)
        self.to = to

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return sum([int(self.bring(position, play, thing)) for thing in known(self.objects(), play)])

    def bring(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        owner, card = position.players[thing.owner], position.box.cards[thing.card.number]
        there = thing.removed and card.number in owner.removed and position.is_in(owner.seat)
        fits = may_go(position, owner, card.number, Zone.REMOVED, self.to) and not (
            self.to is Zone.PLAY and card.type == CLASH
        )
        if not (there and fits):
            return False
        if position.watched():
            facts: dict[str, Any] = {"from": Zone.REMOVED.value, "to": self.to.value}
            position.tell(Event("fetch", owner.seat, facts, {"card": card.name}, EVERYONE))
        owner.removed.remove(card.number)
        if self.to is not Zone.PLAY:
            zones.put_away(position, owner, card.number, self.to)
        elif self.result >= 0:
            play.add_pick(self.result, zones.enter(position, owner, card))
        else:
            zones.enter(position, owner, card)
        return True

    def usual_value(self) -> float:
        return THING if self.to is Zone.PLAY else CARD

    def value(self, judge: Appraiser, scope: Scope) -> float:
        things = known(self.objects(), scope)
        if not things:
            return self.usual_value()
        if self.to is not Zone.PLAY:
            return sum([CARD * judge.stake(thing.owner) for thing in things], 0.0)
        values = [
            (judge.print_value(thing.card) + thing.card.impact) * judge.stake(thing.owner) for thing in things
        ]
        return sum(values, 0.0)

    def words(self, say: Speaker) -> str:
        cards, say.last_player = say.cards(self.objects()), None
        place = "to its owner's side" if self.to is Zone.PLAY else PLACES[self.to].format("its owner's")
        return f"{'shuffle' if self.to is Zone.LIBRARY else 'return'} {cards} {place}"


def may_go(position: Position, player: Player, card: int, pile: Zone, to: Zone) -> bool:
    """Whether a card can go from a pile to a place of this player's."""
    if to is Zone.PLAY:
        return crowding(position, player, position.box.cards[card]) is None
    return not is_sealed(position, player, pile, to)


def place_in_words(say: Speaker, effect: Effect, to: Zone) -> str:
    if to is Zone.REMOVED:
        return f"into {say.own(effect)} removed pile"
    return "into play" if to is Zone.PLAY else PLACES[to].format(say.own(effect))
