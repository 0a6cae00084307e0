"""Trials of Gustavor's characters."""

from collections import Counter

from parlour.core import Chance, Game, Pile
from parlour.core.balance import Balance, Lot, distinct_names
from parlour.games.gustavor.engine import set_up, turn
from parlour.games.gustavor.engine.box import NO_KIND, Box, Card, CardType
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
        cards = [box.cards[each] for each in numbers]
        alike = Counter((card.name, card.points) for card in cards)

        def description(card: Card) -> str:
            by_kind = alike[card.name, card.points] > 1 and card.kind != NO_KIND
            return f"{box.kinds[card.kind]}, {card.points} points" if by_kind else f"{card.points} points"

        names = distinct_names([(card.name, description(card)) for card in cards])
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
