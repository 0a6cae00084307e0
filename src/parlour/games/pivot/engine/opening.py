"""Setting up: the cards that start in play (P3, P4), and the hands (P5, P6)."""

from typing import Final

from parlour.core.events import Event
from parlour.core.pile import Pile
from parlour.games.pivot.engine import hidden, zones
from parlour.games.pivot.engine.cards import DONE, HAND_SIZE, KEEP, REDRAW, SUGGESTED, Box, Card
from parlour.games.pivot.engine.guess import invent_deck
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.resolution import distinct
from parlour.games.pivot.engine.suggestion import can_open_with, suggested_opening
from parlour.games.pivot.engine.victory import draw

MOST_REDRAWS: Final = 2


def take_seats(table: Position) -> None:
    """A player who brought no deck is dealt a starter, or where the pack has none, a deck made up for them."""
    starters = list(table.box.pack.starters)
    for player in table.players:
        if not player.deck and starters:
            player.deck_name = starters[table.chance.below(len(starters))]
            player.deck = table.box.pack.starters[player.deck_name]
        elif not player.deck:
            player.deck_name = "A random deck"
            player.deck = invent_deck(table.box.pack, table.chance)
        player.library = Pile.of(player.deck)


def opening_cards(box: Box, player: Player) -> list[Card]:
    cards = [box.cards[card] for card in distinct(player.deck)]
    return [card for card in cards if can_open_with(box.pack, player.deck, player.opening, card)]


def options(table: Position) -> list[int]:
    player = table.players[table.seat]
    if table.phase is Phase.HANDS:
        return [KEEP, REDRAW]
    cards = [table.box.choose + card.number for card in opening_cards(table.box, player)]
    return [SUGGESTED, *cards, DONE] if cards else [DONE]


def choose_opening(table: Position, action: int) -> None:
    player = table.players[table.seat]
    if action == SUGGESTED:
        player.opening = suggested_opening(table.box.pack, player.deck, player.opening)
    elif action != DONE:
        player.opening = sorted([*player.opening, action - table.box.choose])
        if opening_cards(table.box, player):
            return
    table.seat += 1
    if table.seat == len(table.players):
        show_openings(table)


def show_openings(table: Position) -> None:
    """They are free, are shown together, and do not count as played (P4)."""
    table.phase = Phase.HANDS
    table.seat = 0
    for player in table.players:
        for card in player.opening:
            hidden.take_card(player.library, card)
            zones.put_in_place(table, player, table.box.cards[card])
        if table.watched():
            table.tell(Event("opening", player.seat, {"cards": table.names(player.opening)}))
        player.opening = []
    for player in table.players:
        deal_hand(table, player)


def deal_hand(table: Position, player: Player) -> None:
    player.library = Pile.of(player.library.cards() + player.hand.cards())
    player.hand = Pile([])
    player.library.shuffle(table.chance)
    draw(table, player, HAND_SIZE)


def settle_hand(table: Position, action: int) -> bool:
    """Returns whether every hand has now been kept."""
    player = table.players[table.seat]
    if table.watched():
        table.tell(Event("keep" if action == KEEP else "redraw", player.seat, {}))
    if action == REDRAW:
        player.redraws += 1
        deal_hand(table, player)
        if player.redraws < MOST_REDRAWS:
            return False
    table.seat += 1
    return table.seat == len(table.players)
