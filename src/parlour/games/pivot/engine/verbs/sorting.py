"""Choosing among the top cards of a library, after looking at them or revealing them (P36).

The play knows which they are: see `Scope.sight`.
"""

from typing import Any, ClassVar, final

from parlour.core.events import EVERYONE, Event
from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine import hidden, piles, zones
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.effect import USUAL_MOST
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import MOST, Cards, Filter, How, Party, Who, Zone
from parlour.games.pivot.engine.selectors import fits_card, seats
from parlour.games.pivot.engine.speech import PLACES, Speaker, how_many, one
from parlour.games.pivot.engine.values import CARD, GLIMPSE, THING, USUAL_CARD, side_of
from parlour.games.pivot.engine.verbs.base import Deed
from parlour.games.pivot.engine.verbs.libraries import may_go, place_in_words


@final
class RevealUntil(Deed):
    """Reveals cards from the top until as many fit as its amount."""

    NAME: ClassVar[str] = "reveal until"

    def __init__(self, sought: Filter | None = None) -> None:
        super().__init__()
        self.sought = sought or Filter()

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        depth, wanted = 0, self.amount.printed()
        for card in reversed(player.library.cards()):
            depth += 1
            if fits_card(self.sought, position.box.cards[card], play):
                play.note_card(self, player.seat, position.box.cards[card], False)
                wanted -= 1
                if not wanted:
                    break
        piles.show_top(position, player, player, depth, EVERYONE)
        play.set_sight(player.seat, 0, depth)
        return depth

    def words(self, say: Speaker) -> str:
        count, own = self.amount.printed(), self.who.party is Party.YOU
        kind = say.nouns(self.sought, count != 1, Zone.LIBRARY)
        until = "your library until you" if own else "their library until they"
        return f"reveal cards from {until} reveal {one(kind) if count == 1 else f'{count} {kind}'}"


@final
class Sort(Deed):
    """Sends some of those cards `to` a place. Everybody sees which only if they were `shown`, or go face up."""

    NAME: ClassVar[str] = "sort"

    def __init__(self, cards: Cards | None = None, to: Zone = Zone.HAND, shown: bool = False) -> None:
        super().__init__(cards)
        self.to = to
        self.shown = shown
        self.reveals = False  # Whether those that are chosen are shown, although the others were not.
        self.mixed = False  # Whether they go to the bottom in a random order.
        self.whose: Who | None = None  # The library, if it is not that of the player who acts.

    def holder(self, position: Position, scope: Scope, player: Player) -> Player | None:
        if self.whose is None:
            return player
        holders = position.clockwise(seats(position, self.whose, scope))
        return holders[0] if holders else None

    def fitting(self, position: Position, scope: Scope, player: Player) -> list[int]:
        """Their prints, from the top."""
        holder = self.holder(position, scope, player)
        if holder is None:
            return []
        cards = [holder.library.card_at(place) for place in piles.places_seen(scope, holder, player)]
        return [
            card
            for card in cards
            if fits_card(self.objects().filter, position.box.cards[card], scope)
            and may_go(position, holder, card, Zone.LIBRARY, self.to)
        ]

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        done, holder = 0, self.holder(position, play, player)
        for card in self.fitting(position, play, player):
            done += int(self.send(position, play, player, card))
        if self.mixed and done > 1 and holder is not None:
            hidden.mix_bottom(position, holder, done)
        return done

    def send(self, position: Position, play: Play, player: Player, card: int) -> bool:
        holder = self.holder(position, play, player)
        assert holder is not None
        library, places = holder.library, piles.places_seen(play, holder, player)
        holding = [place for place in places if library.card_at(place) == card]
        if not holding or not may_go(position, holder, card, Zone.LIBRARY, self.to):
            return False
        audience = EVERYONE if self.is_public() else player.bit | (holder.bit if self.to is Zone.HAND else 0)
        if not self.shown:
            hidden.lose_sight_of(position, holder, places, player)
        if position.watched():
            facts: dict[str, Any] = {"from": Zone.TOP.value, "to": self.to.value}
            if holder is not player:
                facts["by"] = player.seat
            position.tell(
                Event("fetch", holder.seat, facts, {"card": position.box.cards[card].name}, audience)
            )
            position.reveal()
        piles.take_seen(play, holder, holding[0])
        if self.to is Zone.TOP:
            placed, depth = play.sight(holder.seat)
            library.entries.insert(max(0, library.size() - placed), card << AUDIENCE_BITS | audience)
            play.set_sight(holder.seat, placed + 1, depth)
        elif self.to is Zone.PLAY:
            play.add_pick(self.objects().clause, zones.enter(position, holder, position.box.cards[card]))
        else:
            zones.put_away(position, holder, card, self.to, audience)
        return True

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        cards = piles.untaken(play, self.objects(), player, self.fitting(position, play, player))
        return [position.box.choose + card for card in cards]

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        if self.shown:
            return not self.candidates(position, play, player)
        holder = self.holder(position, play, player)
        return holder is None or not piles.places_seen(play, holder, player)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        piles.note_taken(play, self.objects(), player, action - position.box.choose)
        return int(self.send(position, play, player, action - position.box.choose))

    def origin(self) -> str | None:
        return Zone.TOP.value if self.whose is None else "their top"

    def destination(self) -> str:
        return self.to.value

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        cards = self.objects()
        wanted = 1 if cards.how is How.EACH or cards.count == MOST else self.wanted(position, play)
        return cards.up_to or len(self.candidates(position, play, player)) >= wanted

    def is_public(self) -> bool:
        return self.shown or self.reveals or self.to is Zone.PLAY or self.to is Zone.REMOVED

    def is_kept(self) -> bool:
        return self.to is Zone.HAND or self.to is Zone.PLAY

    def usual_value(self) -> float:
        if not self.is_kept():
            return GLIMPSE
        each = THING if self.to is Zone.PLAY else CARD
        return each * min(self.objects().count, USUAL_MOST) * side_of(self.whose or self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        holder = self.holder(judge.position, scope, player)
        if holder is None:
            return 0.0
        if self.is_kept():
            each = THING if self.to is Zone.PLAY else CARD
            return judge.off_the_library(holder, min(self.objects().count, USUAL_MOST), each)
        cards = self.fitting(judge.position, scope, player) if player is judge.me else []
        if not cards or self.to is Zone.TOP or self.asks_a_player():
            return GLIMPSE * judge.stake(player.seat)
        gains = [USUAL_CARD - judge.held_value(judge.position.box.cards[card]) for card in cards]
        return sum(gains, 0.0) * judge.stake(holder.seat)

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        card = judge.chosen(action)
        if self.to is Zone.PLAY:
            return judge.print_value(card)
        wanted = self.to is Zone.HAND or self.to is Zone.TOP
        value = judge.held_value(card) if wanted else USUAL_CARD - judge.held_value(card)
        return value if self.holder(judge.position, play, judge.me) is judge.me else -value

    def is_welcome(self) -> bool:
        return True

    def words(self, say: Speaker) -> str:
        cards = self.objects()
        kind = say.nouns(cards.filter, cards.how is How.CHOSEN and cards.count != 1, Zone.LIBRARY)
        whole = cards.how is How.EACH or (cards.count == MOST and not cards.up_to)
        number = "each" if whole else "any number" if cards.count == MOST else how_many(cards)
        if kind != "card" and kind != "cards":
            which = f"{number}{' of' * (number == 'any number')} {kind} from among them"
        else:
            which = ("the rest" if say.has_sorted else "all of them") if whole else f"{number} of them"
        say.has_sorted = True
        if self.to is Zone.PLAY:
            say.named.append(cards)
        if self.to is Zone.REMOVED:
            return f"discard {which}"
        order = " in any order" if whole and cards.how is How.CHOSEN else ""
        order += " in a random order" * self.mixed
        whose = self.whose
        place = (
            place_in_words(say, self, self.to) if whose is None else PLACES[self.to].format(say.whose(whose))
        )
        return f"{'reveal and ' * self.reveals}put {which} {place}{order}"
