"""Discarding and showing cards, with who learns what from each."""

from parlour.core.events import Event
from parlour.games.pivot.engine import hidden
from parlour.games.pivot.engine.agenda import Scope
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import DISCARDS, Filter, Zone
from parlour.games.pivot.engine.selectors import fits_card


def discard(position: Position, player: Player, card: int) -> None:
    """Moves a card from a hand to the removed pile. It does not leave play, and so is not "removed" (P27)."""
    hidden.take_card(player.hand, card)
    player.removed.append(card)
    if position.watched():
        position.tell(Event("discard", player.seat, {"card": position.box.cards[card].name}))
    happened(position, DISCARDS, player.seat, None, card)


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


def choices(position: Position, pile: list[int], filter: Filter) -> list[int]:
    """The action that chooses each card of a pile that fits."""
    box = position.box
    return [box.choose + card for card in pile if fits_card(filter, box.cards[card])]


def places_seen(scope: Scope, player: Player) -> list[int]:
    """Where the cards are, from the top, that a play is looking at in its player's library."""
    library = player.library
    top = library.size() - 1 - scope.placed
    return [
        place
        for place in range(top, max(-1, top - scope.depth), -1)
        if library.audience_at(place) & player.bit
    ]
