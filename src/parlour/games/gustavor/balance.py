"""Trials of Gustavor's characters."""

from collections import Counter

from parlour.core import Chance, Game, Pile
from parlour.core.balance import Balance, Cure, Lever, Lot, distinct_names
from parlour.core.watching import Watcher
from parlour.games.gustavor.engine import set_up, turn
from parlour.games.gustavor.engine.box import NO_KIND, Box, Card, CardType
from parlour.games.gustavor.engine.position import Phase
from parlour.games.gustavor.engine.state import GustavorState

POOL = "characters"


class GustavorWatcher(Watcher):
    """A drawn character must be placed, so none is ever held back."""

    def __init__(self, state: GustavorState, names: dict[int, str]) -> None:
        super().__init__(len(state.players))
        self.trader: int | None = None
        for notes, player in zip(self.seats, state.players, strict=True):
            notes.dealt = tuple(names[card] for card in player.line_up if card in names)

    def before(self, state: GustavorState, action: int) -> None:
        self.trader = None
        if state.phase is Phase.TRADE:
            after = state.clone()
            after.apply(action)
            # A win in a later turn, which may follow without any decision, is not the trade's doing.
            if after.winner == state.loser().seat and after.pile.size() == state.pile.size():
                self.trader = state.victor

    def finish(self, state: GustavorState) -> None:
        if self.trader is not None:
            self.seats[self.trader].self_defeat = "gave a rival the win by a trade"


class GustavorBalance(Balance):
    short_game = 2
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

    def watcher(self, state: GustavorState) -> GustavorWatcher:
        return GustavorWatcher(state, {number: name for name, number in self.numbers.items()})

    def lever(self, piece: str, cure: Cure) -> Lever | None:
        card = self.box.cards[self.numbers[piece]]
        rows = [row for row in self.game.pack.rows_by_name[card.name] if row.get("points") == card.points]
        return Lever.counting("cards", rows[0], "points", cure) if len(rows) == 1 else None
