"""Setting up: the cards that start in play (P3, P4), and the hands (P5, P6)."""

from typing import Final

from parlour.core.events import Event
from parlour.core.pile import Pile
from parlour.games.pivot.engine import hidden, zones
from parlour.games.pivot.engine.box import Box, Card
from parlour.games.pivot.engine.knowledge import invent_deck
from parlour.games.pivot.engine.numbering import DONE, KEEP, REDRAW, SUGGESTED
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.resolution import distinct
from parlour.games.pivot.engine.suggestion import can_open_with, suggested_opening
from parlour.games.pivot.engine.victory import draw

MOST_REDRAWS: Final = 2


def take_seats(position: Position) -> None:
    """A player who brought no deck is dealt a starter, or where none is legal, a deck made up for them."""
    starters = list(position.box.pack.starters)
    for player in position.players:
        if not player.deck and starters:
            player.deck_name = starters[position.chance.below(len(starters))]
            player.deck = position.box.pack.starters[player.deck_name]
        elif not player.deck:
            player.deck_name = "A random deck"
            player.deck = invent_deck(position.box.pack, position.chance)
        player.library = Pile.of(player.deck)


def opening_cards(box: Box, player: Player) -> list[Card]:
    cards = [box.cards[card] for card in distinct(player.deck)]
    return [card for card in cards if can_open_with(box.pack, player.deck, player.opening, card)]


def options(position: Position) -> list[int]:
    player = position.players[position.seat]
    if position.phase is Phase.HANDS:
        return [KEEP, REDRAW]
    cards = [position.box.choose + card.number for card in opening_cards(position.box, player)]
    return [SUGGESTED, *cards, DONE] if cards else [DONE]


def choose_opening(position: Position, action: int) -> None:
    player = position.players[position.seat]
    if action == SUGGESTED:
        player.opening = suggested_opening(position.box.pack, player.deck, player.opening)
    elif action != DONE:
        player.opening = sorted([*player.opening, action - position.box.choose])
        if opening_cards(position.box, player):
            return
    position.seat += 1
    if position.seat == len(position.players):
        show_openings(position)


def show_openings(position: Position) -> None:
    """Puts everyone's opening cards in play at once. They are free, and do not count as played (P4)."""
    position.phase = Phase.HANDS
    position.seat = 0
    for player in position.players:
        for card in player.opening:
            hidden.take_card(player.library, card)
            zones.put_in_place(position, player, position.box.cards[card])
        if position.watched():
            position.tell(Event("opening", player.seat, {"cards": position.names(player.opening)}))
        player.opening = []
    for player in position.players:
        deal_hand(position, player)


def deal_hand(position: Position, player: Player) -> None:
    player.library = Pile.of(player.library.cards() + player.hand.cards())
    player.hand = Pile([])
    player.library.shuffle(position.chance)
    draw(position, player, position.box.quotas.hand)


def settle_hand(position: Position, action: int) -> bool:
    """Returns whether every hand has now been kept."""
    player = position.players[position.seat]
    if position.watched():
        position.tell(Event("keep" if action == KEEP else "redraw", player.seat, {}))
    if action == REDRAW:
        player.redraws += 1
        deal_hand(position, player)
        if player.redraws < MOST_REDRAWS:
            return False
    position.seat += 1
    return position.seat == len(position.players)
