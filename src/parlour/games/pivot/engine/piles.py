"""Discarding and showing cards, with who learns what from each."""

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine import hidden
from parlour.games.pivot.engine.agenda import NAMES_TAKEN, SEATS_APART, Scope
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import BARES, DISCARDED, DISCARDS, WAITS, Cards, Filter, Zone
from parlour.games.pivot.engine.selectors import fits_card
from parlour.games.pivot.engine.standing import is_under
from parlour.games.pivot.engine.triggers import fire


def discard(position: Position, player: Player, card: int) -> None:
    """Moves a card from a hand to the removed pile. It does not leave play, and so is not "removed" (P27)."""
    hidden.take_card(player.hand, card)
    player.removed.append(card)
    if position.watched():
        position.tell(Event("discard", player.seat, {"card": position.box.cards[card].name}))
    happened(position, DISCARDS, player.seat, None, card)
    printed = position.box.cards[card]
    if (position.listening | printed.listens) & DISCARDED or position.ruling & WAITS:
        gone = CardInPlay(printed, player.seat, player.seat, AWAY)
        gone.removed = True
        fire(position, DISCARDED, player.seat, gone)


def discard_at_random(position: Position, player: Player, count: int) -> int:
    able = min(count, player.hand.size())
    for _ in range(able):
        discard(position, player, player.hand.card_at(position.chance.below(player.hand.size())))
        position.reveal()
    return able


def show_hand(position: Position, player: Player, holder: Player, audience: int) -> None:
    hidden.show_all(holder.hand, audience)
    if position.watched():
        facts = {"at": holder.seat, "zone": Zone.HAND.value}
        position.tell(
            Event("look", player.seat, facts, {"cards": position.names(holder.hand.cards())}, audience)
        )
        position.reveal()


def show_cards(position: Position, holder: Player, cards: list[int]) -> None:
    """Shows everybody some cards of a hand. Of several copies, it is the first ones that they then know."""
    for card in set(cards):
        first = hidden.place_of(holder.hand, card)
        for place in range(first, first + cards.count(card)):
            holder.hand.show(place, EVERYONE)
    if cards and position.watched():
        position.tell(Event("show", holder.seat, {"cards": position.names(sorted(cards))}, fleeting=True))
        position.reveal()


def show_top(position: Position, player: Player, holder: Player, count: int, audience: int) -> None:
    library = holder.library
    places = range(library.size() - 1, max(0, library.size() - count) - 1, -1)
    for place in places:
        library.show(place, audience)
    if position.watched():
        seen = {"cards": position.names([library.card_at(place) for place in places])}
        facts = {"at": holder.seat, "zone": Zone.TOP.value}
        position.tell(Event("look", player.seat, facts, seen, audience, fleeting=True))
        position.reveal()


def keep_revealed(position: Position) -> None:
    """Shows everybody what they have yet to see of the hands and top cards that are played revealed (P57)."""
    for player in position.clockwise(position.alive):
        hand, library = player.hand, player.library
        new = [hand.card_at(place) for place in range(hand.size()) if hand.audience_at(place) != EVERYONE]
        if new and is_under(position, player, BARES, Zone.HAND):
            hidden.show_all(hand, EVERYONE)
            if position.watched():
                position.tell(Event("show", player.seat, {"cards": position.names(new)}, fleeting=True))
                position.reveal()
        if library.size() and library.audience_at(-1) != EVERYONE:
            reveal_if_bare(position, player, 1)


def reveal_if_bare(position: Position, player: Player, count: int) -> None:
    if is_under(position, player, BARES, Zone.LIBRARY):
        show_top(position, player, player, count, EVERYONE)


def choices(position: Position, pile: list[int], filter: Filter, scope: Scope | None = None) -> list[int]:
    """The action that chooses each card of a pile that fits."""
    box = position.box
    return [box.choose + card for card in pile if fits_card(filter, box.cards[card], scope)]


def untaken(scope: Scope, cards: Cards, player: Player, pile: list[int]) -> list[int]:
    """For a choice "with different names", one of each print that a player has yet to take."""
    if not cards.filter.distinct:
        return pile
    clause = NAMES_TAKEN - cards.clause
    return [
        card
        for card in sorted(set(pile))
        if not scope.has_picked_number(clause, card * SEATS_APART + player.seat)
    ]


def note_taken(scope: Scope, cards: Cards, player: Player, card: int) -> None:
    """It is no secret, since the language has such cards revealed."""
    if cards.filter.distinct:
        scope.add_pick(NAMES_TAKEN - cards.clause, None, card * SEATS_APART + player.seat)


def places_seen(scope: Scope, holder: Player, player: Player) -> list[int]:
    """Where the cards are, from the top, that a play is looking at in a library, and that a player has seen."""
    library = holder.library
    placed, depth = scope.sight(holder.seat)
    top = library.size() - 1 - placed
    return [
        place for place in range(top, max(-1, top - depth), -1) if library.audience_at(place) & player.bit
    ]


def take_seen(scope: Scope, holder: Player, place: int) -> None:
    placed, depth = scope.sight(holder.seat)
    holder.library.take(place)
    scope.set_sight(holder.seat, placed, depth - 1)
