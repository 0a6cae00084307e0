"""The course of a turn up to each decision."""

from parlour.core.events import Event
from parlour.games.gustavor.engine.box import CardType
from parlour.games.gustavor.engine.conflict import fight, forget_conflict
from parlour.games.gustavor.engine.piles import discard, draw
from parlour.games.gustavor.engine.position import Phase, Position
from parlour.games.gustavor.engine.treasure import check_win, find_rock, meet_devol


def play_on(position: Position) -> None:
    """Draws cards, turn after turn if need be, until somebody has a choice or has won."""
    while position.phase is Phase.DRAW:
        position.pause()
        if not position.conflict_on_top():
            draw_card(position)
        elif position.box.players == 2:  # G8: there is nobody else to name.
            challenge(position, 1 - position.on_turn)
        else:
            position.phase = Phase.CHALLENGE


def draw_card(position: Position) -> None:
    draw(position)
    player = position.player_on_turn()
    card = position.card(position.drawn)
    if card.is_character:
        position.phase = Phase.REPLACE
        if position.watched():
            position.tell(
                Event("draw", player.seat, position.box.with_rows({"card": card.name}, [position.drawn]))
            )
        return
    if card.type is CardType.ROCK:
        find_rock(position, player)
    else:
        meet_devol(position, player)
    position.pause()
    check_win(position, player)
    put_away(position)


def challenge(position: Position, defender: int) -> None:
    if not fight(position, position.players[defender]):
        put_away(position)


def put_away(position: Position) -> None:
    """Discards a Conflict, Rock or Devol. It was the whole turn, unless the table draws again (G16)."""
    forget_conflict(position)
    discard(position, position.drawn)
    if position.phase is Phase.OVER:
        return
    if position.box.draw_again:
        position.phase = Phase.DRAW
    else:
        end_turn(position)


def end_turn(position: Position) -> None:
    position.on_turn = (position.on_turn + 1) % position.box.players
    position.turns += 1
    position.swaps = 0
    position.phase = Phase.DRAW
