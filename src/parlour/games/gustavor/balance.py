"""Trials of Gustavor's characters."""

from parlour.core import Chance, Game, Pile
from parlour.core.balance import Balance, Lot, distinct_names
from parlour.games.gustavor.engine import set_up, turn
from parlour.games.gustavor.engine.box import Box, CardType
from parlour.games.gustavor.engine.state import GustavorState

POOL = "characters"


class GustavorBalance(Balance):
    method = (
        "In a trial, every character dealt to a Line-Up, other than the Prince, is exchanged for one drawn by lot. "
        "The Prince has no like to be compared with, and nobody holds a Conflict, Rock or Devol, "
        "so those are not measured here."
    )

    def __init__(self, game: Game, box: Box) -> None:
        self.game = game
        self.box = box
        numbers = [number for number in dict.fromkeys(box.characters) if number != box.prince]
        names = distinct_names(
            [(box.cards[each].name, f"{box.cards[each].points} points") for each in numbers]
        )
        self.numbers = dict(zip(names, numbers, strict=True))
        self.pools = {POOL: names}

    def start(self, seed: int, lot: Lot) -> GustavorState:
        state = GustavorState(self.game, Chance.seeded(seed), self.box, [], Pile([]), [])
        set_up.deal(state)
        for player in state.players:
            player.line_up = [
                card if state.card(card).type is CardType.PRINCE else self.numbers[lot(player.seat, POOL)]
                for card in player.line_up
            ]
        turn.play_on(state)
        return state
