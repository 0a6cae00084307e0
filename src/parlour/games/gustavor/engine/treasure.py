"""Earning and losing Treasure, and winning with it."""

from parlour.core.events import Event
from parlour.games.gustavor.engine.box import NO_KIND, Box
from parlour.games.gustavor.engine.pieces import Player
from parlour.games.gustavor.engine.position import Phase, Position


def has_prince(box: Box, line_up: list[int]) -> bool:
    prince = box.prince
    return line_up[0] == prince or line_up[1] == prince or line_up[2] == prince or line_up[3] == prince


def check_win(position: Position, player: Player) -> bool:
    """Ends the game if the player has the Prince and most of the Treasure (G4), whoever's turn it is (G5)."""
    if player.treasures < position.box.majority or not has_prince(position.box, player.line_up):
        return False
    position.winner = player.seat
    position.phase = Phase.OVER
    if position.watched():
        position.tell(Event("win", player.seat, {"treasures": player.treasures}))
    return True


def four_of_a_kind(box: Box, line_up: list[int]) -> int:
    """The kind that all four cards are of, or NO_KIND. The Prince is of whatever kind the pack gives (G19)."""
    kind = box.cards[line_up[0]].kind
    for card in line_up:
        if box.cards[card].kind != kind:
            return NO_KIND
    return kind


def kinds_closed_to(position: Position, player: Player) -> int:
    """The kinds that can no longer earn this player a Treasure, as bits (G13)."""
    if not position.box.kind_once_per_game:
        return player.kinds_used
    closed = 0
    for anyone in position.players:
        closed |= anyone.kinds_used
    return closed


def reward_four_of_a_kind(position: Position, player: Player) -> None:
    """A Treasure, once for each kind (G12). With none left to earn, the kind is not used up (G13)."""
    kind = four_of_a_kind(position.box, player.line_up)
    if kind == NO_KIND or position.treasures == 0 or kinds_closed_to(position, player) >> kind & 1:
        return
    player.kinds_used |= 1 << kind
    position.treasures -= 1
    player.treasures += 1
    if position.watched():
        position.tell(Event("four_of_a_kind", player.seat, {"of": position.box.kinds[kind]}))


def find_rock(position: Position, player: Player) -> None:
    """A Rock of Iris earns a Treasure, if any is left (G14)."""
    earned = position.treasures > 0
    if earned:
        position.treasures -= 1
        player.treasures += 1
    if position.watched():
        position.tell(
            Event("rock", player.seat, {"card": position.card(position.drawn).name, "earned": earned})
        )


def meet_devol(position: Position, player: Player) -> None:
    """Demeanis Devol sends all of the player's Treasures back to their pile (G15)."""
    lost = player.treasures
    position.treasures += lost
    player.treasures = 0
    if position.watched():
        position.tell(Event("devol", player.seat, {"card": position.card(position.drawn).name, "lost": lost}))
