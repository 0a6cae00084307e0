"""The deal, and the course of a turn up to each decision."""

from parlour.core.events import Event
from parlour.core.pile import Pile
from parlour.games.gustavor.engine.cards import LINE_UP, CardType
from parlour.games.gustavor.engine.conflict import fight, forget_conflict
from parlour.games.gustavor.engine.piles import discard, draw
from parlour.games.gustavor.engine.position import Phase, Player, Position
from parlour.games.gustavor.engine.treasure import check_win, find_rock, meet_devol, reward_four_of_a_kind


def deal(table: Position) -> None:
    """Four characters each (G1), the rest shuffled in with the other cards (G2), and a first player (G3)."""
    box = table.box
    cards = box.characters.copy()
    table.chance.shuffle(cards)
    for seat in range(box.players):
        table.players.append(Player(seat, cards[-LINE_UP:], 0, 0))
        del cards[-LINE_UP:]
    cards = cards + box.conflicts + box.rocks_and_devols
    table.chance.shuffle(cards)
    table.pile = Pile.of(cards)
    table.on_turn = table.chance.below(box.players)
    table.turns = 1
    if table.watched():
        table.tell(Event("deal", table.on_turn, {}))
    for step in range(box.players):  # G20
        player = table.players[(table.on_turn + step) % box.players]
        reward_four_of_a_kind(table, player)
        if check_win(table, player):
            return


def play_on(table: Position) -> None:
    """Draws cards, turn after turn if need be, until somebody has a choice or has won."""
    while table.phase is Phase.DRAW:
        table.pause()
        if not table.conflict_on_top():
            draw_card(table)
        elif table.box.players == 2:  # G8: there is nobody else to name.
            challenge(table, 1 - table.on_turn)
        else:
            table.phase = Phase.CHALLENGE


def draw_card(table: Position) -> None:
    draw(table)
    player = table.player_on_turn()
    card = table.card(table.drawn)
    if card.is_character:
        table.phase = Phase.REPLACE
        if table.watched():
            table.tell(Event("draw", player.seat, {"card": card.name}))
        return
    if card.type is CardType.ROCK:
        find_rock(table, player)
    else:
        meet_devol(table, player)
    table.pause()
    check_win(table, player)
    put_away(table)


def challenge(table: Position, defender: int) -> None:
    if not fight(table, table.players[defender]):
        put_away(table)


def put_away(table: Position) -> None:
    """Discards a Conflict, Rock or Devol. It was the whole turn, unless the table draws again (G16)."""
    forget_conflict(table)
    discard(table, table.drawn)
    if table.phase is Phase.OVER:
        return
    if table.box.draw_again:
        table.phase = Phase.DRAW
    else:
        end_turn(table)


def end_turn(table: Position) -> None:
    table.on_turn = (table.on_turn + 1) % table.box.players
    table.turns += 1
    table.swaps = 0
    table.phase = Phase.DRAW
