"""Gustavor as the rest of Parlour meets it."""

from collections import Counter
from collections.abc import Mapping

from parlour.core import Advisor, BadInput, Chance, Game, Json, Option, Pack, Pile, Presenter, Summary
from parlour.games.gustavor.balance import GustavorBalance
from parlour.games.gustavor.engine import heuristics, numbering, playout, snapshot
from parlour.games.gustavor.engine.box import LINE_UP, Box, CardType
from parlour.games.gustavor.engine.observer import GustavorObserver
from parlour.games.gustavor.engine.state import GustavorState
from parlour.games.gustavor.features import features
from parlour.games.gustavor.pack_format import FORMAT
from parlour.games.gustavor.presenter import GustavorPresenter

ADVISOR = Advisor(rate=heuristics.rate, play_out=playout.play_out)
TREASURE = "Treasure"


class Gustavor(Game):
    id = "gustavor"
    title = "Gustavor"
    tagline = "Crew a ship, win the duels, and bring the Prince home rich."
    sizes = (2, 3, 4)
    declared_options = (
        Option(
            "kind_once",
            "Four of a kind pays",
            {"player": "Once for each player", "game": "Once in the whole game"},
            rule="G13",
        ),
        Option(
            "draw_again",
            "After a Conflict, Rock or Devol",
            {False: "The turn ends", True: "Draw again"},
            rule="G16",
        ),
    )
    pack_format = FORMAT
    has_secrets = False
    action_count = len(numbering.TEXTS)

    def __init__(
        self,
        players: int | None = None,
        pack: Pack | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(players, pack, options)
        self.box = Box(self.pack.tables["cards"], self.players, self.options)
        if len(self.box.characters) <= LINE_UP * self.players:
            raise BadInput(
                f"This pack has {len(self.box.characters)} characters, and {self.players} players "
                f"need at least {LINE_UP * self.players + 1} (G1)."
            )
        self.words = GustavorPresenter(self)

    def new_state(self, chance: Chance) -> GustavorState:
        return GustavorState(self, chance, self.box, [], Pile([]), [])

    def read_snapshot(self, stored: Json) -> GustavorState:
        state = self.new_state(Chance.restore(stored["chance"]))
        snapshot.load(state, stored)
        return state

    def pieces_in_box(self, state: GustavorState) -> Counter[str]:
        pieces: Counter[str] = Counter()
        for card in self.box.cards:
            pieces[TREASURE if card.type is CardType.TREASURE else card.name] += card.count
        return pieces

    def pieces_on_table(self, state: GustavorState) -> Counter[str]:
        pieces = Counter(state.card(card).name for card in snapshot.cards_in_play(state))
        pieces[TREASURE] += state.treasures + sum(player.treasures for player in state.players)
        return pieces

    def features(self, view: Json, seat: int) -> dict[str, list[float]]:
        return features(self.box, view, seat)

    def observer(self) -> GustavorObserver:
        return GustavorObserver(self.box)

    def summary(self, state: GustavorState) -> Summary:
        starter = (state.on_turn - state.turns + 1) % self.players
        ending = "won on their own turn" if state.winner == state.on_turn else "won on another's turn"
        return Summary(state.turns, ending if state.is_over() else "unfinished", starter=starter)

    def balance(self) -> GustavorBalance:
        return GustavorBalance(self, self.box)

    def advisor(self) -> Advisor:
        return ADVISOR

    def presenter(self) -> Presenter:
        return self.words
