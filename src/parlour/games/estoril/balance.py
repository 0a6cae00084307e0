"""Trials of Estoril's recruits."""

from parlour.core import Chance, Game
from parlour.core.balance import Balance, Cure, Lever, Lot
from parlour.core.watching import PASSED_OVER, Watcher
from parlour.games.estoril.engine import actions, knowledge, rounds, set_up
from parlour.games.estoril.engine.box import Box
from parlour.games.estoril.engine.numbering import tile_of
from parlour.games.estoril.engine.position import Phase
from parlour.games.estoril.engine.state import EstorilState

POOL = "recruits"
DRAWS = 2


class EstorilWatcher(Watcher):
    """Any character can be placed, so one that stays in the hand was passed over."""

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.placements = [0] * players

    def before(self, state: EstorilState, action: int) -> None:
        if state.phase is Phase.PICK:
            seat, tiles = state.actor, state.box.tiles
            self.placements[seat] += 1
            self.seats[seat].play(tiles[tile_of(action)].name, self.placements[seat])
            for tile in dict.fromkeys(state.players[seat].hand):
                self.seats[seat].keep(tiles[tile].name, [PASSED_OVER])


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

    def watcher(self, state: EstorilState) -> EstorilWatcher:
        return EstorilWatcher(self.game.players)

    def needs_playing(self, piece: str) -> bool:
        """A character scores from the hand."""
        return False

    def lever(self, piece: str, cure: Cure) -> Lever | None:
        row = next(row for row in self.game.pack.tables["characters"] if row["name"] == piece)
        column = "points" if cure is Cure.WEAKER and row["points"] > row["strength"] else "strength"
        return Lever.counting("characters", row, column, cure)
