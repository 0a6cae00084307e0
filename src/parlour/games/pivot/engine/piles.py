"""Effects on hands, libraries and removed piles, with who learns what from each."""

from typing import Any

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine import hidden, zones
from parlour.games.pivot.engine.agenda import Play
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import Cards, Effect, How, Verb, Zone
from parlour.games.pivot.engine.selectors import fits_card, seats


def discard(position: Position, player: Player, card: int) -> None:
    """Moves a card from a hand to the removed pile. It triggers nothing (P27)."""
    hidden.take_card(player.hand, card)
    player.removed.append(card)
    if position.watched():
        position.tell(Event("discard", player.seat, {"card": position.box.cards[card].name}))


def discard_at_random(position: Position, player: Player, count: int) -> bool:
    able = min(count, player.hand.size())
    for _ in range(able):
        discard(position, player, player.hand.card_at(position.chance.below(player.hand.size())))
        position.reveal()
    return able > 0


def mill(position: Position, player: Player, count: int) -> bool:
    cards = [player.library.draw() for _ in range(min(count, player.library.size()))]
    player.removed += cards
    if cards and position.watched():
        position.tell(Event("mill", player.seat, {"cards": position.names(cards)}))
        position.reveal()
    return len(cards) > 0


def show_hand(position: Position, player: Player, holder: Player, audience: int) -> bool:
    hidden.show_all(holder.hand, audience)
    if position.watched():
        facts = {"at": holder.seat, "zone": Zone.HAND.value}
        position.tell(
            Event("look", player.seat, facts, {"cards": position.names(holder.hand.cards())}, audience)
        )
        position.reveal()
    return True


def look(position: Position, play: Play, effect: Effect, player: Player) -> bool:
    assert effect.whose is not None
    audience = EVERYONE if effect.shown else player.bit
    for holder in position.clockwise(seats(position, effect.whose, play)):
        if effect.verb is Verb.LOOK_AT_HAND:
            show_hand(position, player, holder, player.bit)
            continue
        library = holder.library
        places = range(library.size() - 1, max(0, library.size() - effect.count) - 1, -1)
        for place in places:
            library.show(place, audience)
        if position.watched():
            seen = {"cards": position.names([library.card_at(place) for place in places])}
            facts = {"at": holder.seat, "zone": Zone.TOP.value}
            position.tell(Event("look", player.seat, facts, seen, audience, fleeting=True))
            position.reveal()
    return True


def fetch_from_pile(position: Position, play: Play, effect: Effect, cards: Cards, player: Player) -> bool:
    """Takes all the cards that fit, or else those that were targeted in the removed pile and are still there."""
    if cards.how is How.EACH:
        pile = player.hand.cards() if cards.zone is Zone.HAND else player.removed
        wanted = [card for card in pile if fits_card(cards.filter, position.box.cards[card])]
    else:
        wanted = [pick.number for pick in play.picks if pick.clause == cards.clause and pick.thing is None]
    done = False
    for card in wanted:
        if cards.zone is Zone.HAND or card in player.removed:
            fetch(position, play, effect, cards, player, card)
            done = True
    return done


def fetch(position: Position, play: Play, effect: Effect, cards: Cards, player: Player, card: int) -> None:
    """Takes a card from one of a player's own piles. A library is shuffled whenever it is searched (P31)."""
    origin = cards.zone
    public = effect.shown or effect.to is Zone.PLAY or origin is Zone.REMOVED
    if position.watched():
        facts: dict[str, Any] = {"from": origin.value, "to": effect.to.value}
        name = {"card": position.box.cards[card].name}
        position.tell(Event("fetch", player.seat, facts, name, EVERYONE if public else player.bit))
    if origin is Zone.REMOVED:
        player.removed.remove(card)
    elif origin is Zone.HAND:
        if not public:
            hidden.lose_sight_of_hand(position, player)
        hidden.take_card(player.hand, card)
    else:
        hidden.take_card(player.library, card)
        player.library.shuffle(position.chance)
    if effect.to is Zone.PLAY:
        play.add_pick(cards.clause, zones.enter(position, player, position.box.cards[card]))
    else:
        zones.put_away(position, player, card, effect.to, EVERYONE if public else player.bit)
