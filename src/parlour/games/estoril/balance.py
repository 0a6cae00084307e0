"""Trials of Estoril's recruits."""

from parlour.core import Chance, Game
from parlour.core.balance import Balance, Lot
from parlour.games.estoril.engine import actions, knowledge, rounds, set_up
from parlour.games.estoril.engine.box import Box
from parlour.games.estoril.engine.state import EstorilState

POOL = "recruits"
DRAWS = 2


class EstorilBalance(Balance):
    method = (
        "In a trial, each player begins with two recruits drawn by lot, as extra copies, in place of two "
        "starting characters. Everyone has the same starting characters, boards and missions, "
        "so those are not measured here."
    )

    def __init__(self, game: Game, box: Box) -> None:
        self.game = game
        self.box = box
        self.numbers = {box.tiles[tile].name: tile for tile in box.recruits}
        self.pools = {POOL: list(self.numbers)} if self.numbers else {}

    def start(self, seed: int, lot: Lot) -> EstorilState:
        """Starts a trial in which every player gives up the same starting characters, which differ between trials."""
        state = EstorilState(self.game, Chance.seeded(seed), self.box, [], [], [], [])
        set_up.deal(state)
        given_up = self.box.starting.copy()
        state.chance.shuffle(given_up)
        for player in state.players:
            for tile in given_up[: DRAWS if self.numbers else 0]:
                recruit = self.numbers[lot(player.seat, POOL)]
                player.give_up(tile)
                knowledge.note_loss(player, tile)
                player.take(recruit)
                knowledge.note_gain(player, recruit, state.round)
        rounds.start_round(state)
        actions.play_on(state)
        return state
