"""Estoril 1942 as the rest of Parlour meets it."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from parlour.core import Advisor, BadInput, Chance, Game, Json, Option, Pack, Presenter, Summary
from parlour.core.advisor import OneAction
from parlour.games.estoril.balance import EstorilBalance
from parlour.games.estoril.engine import heuristics, inference, numbering, playout, scoring, snapshot
from parlour.games.estoril.engine.box import Box
from parlour.games.estoril.engine.grid import SLOTS
from parlour.games.estoril.engine.observer import EstorilObserver
from parlour.games.estoril.engine.state import EstorilState
from parlour.games.estoril.features import features
from parlour.games.estoril.pack_format import FORMAT
from parlour.games.estoril.presenter import EstorilPresenter


def plain_choice(state: EstorilState, seed: int, last: object, more: object) -> list[OneAction]:
    """Spares `hard` a search where it could add only noise to the ratings."""
    if more is None or not heuristics.is_plain(state):
        return []
    rated = map(OneAction, state.legal_actions(), heuristics.rate(state))
    return [max(rated, key=lambda plan: plan.rating)]


ADVISOR = Advisor(
    rate=heuristics.rate,
    play_out=playout.play_out,
    evaluate=playout.evaluate,
    breadth=8,
    trust=0.2,
    plan=plain_choice,
    infer=inference.infer,
)


class Estoril(Game):
    id = "estoril"
    title = "Estoril 1942"
    tagline = "Plant your spies face down, read the room, and recruit the best hand on the Riviera."
    sizes = (2, 3, 4)
    declared_options = (
        Option("boards", "Boards", {"all": "All twelve", "base": "Only #1 to #8"}, rule="E4"),
        Option(
            "rewards",
            "A board's winner takes its reward",
            {"early": "At once", "late": "When the round ends"},
            rule="E10",
            formerly="late",
        ),
        Option(
            "flags",
            "Nationalism counts",
            {"face_up": "Face-up flags", "all": "Face-down characters too"},
            rule="E30",
        ),
        Option(
            "double_reward",
            "The two rewards of #10",
            {"winner": "The winner takes both", "split": "The runner-up gets one"},
            rule="L10",
        ),
    )
    pack_format = FORMAT
    rules_version = 2

    def __init__(
        self,
        players: int | None = None,
        pack: Pack | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(players, pack, options)
        self.box = Box(self.pack.tables, self.players, self.options)
        self.action_count = numbering.with_tile(0, len(self.box.tiles))
        if len(self.box.boards_in_play) < SLOTS:
            raise BadInput(
                f"This pack has {len(self.box.boards_in_play)} boards numbered from 1 to 8, "
                f"and the option boards=base needs {SLOTS} (E4)."
            )

    def new_state(self, chance: Chance) -> EstorilState:
        return EstorilState(self, chance, self.box, [], [], [], [])

    def read_snapshot(self, stored: Json) -> EstorilState:
        state = self.new_state(Chance.restore(stored["chance"]))
        snapshot.load(state, stored)
        return state

    def pieces_in_box(self, state: EstorilState) -> Counter[str]:
        return Counter(self.box.tiles[tile].name for tile in snapshot.tiles_in_box(self.box))

    def pieces_on_table(self, state: EstorilState) -> Counter[str]:
        return Counter(self.box.tiles[tile].name for tile in snapshot.tiles_in_play(state))

    def features(self, view: Json, seat: int) -> dict[str, list[float]]:
        return features(self.box, view, seat)

    def observer(self) -> EstorilObserver:
        return EstorilObserver()

    def summary(self, state: EstorilState) -> Summary:
        placed = state.round * self.box.markers * self.players - sum(each.markers for each in state.players)
        return Summary(placed, ending(state), starter=(state.first - state.round + 1) % self.players)

    def advisor(self) -> Advisor:
        return ADVISOR

    def balance(self) -> EstorilBalance:
        return EstorilBalance(self, self.box)

    @cached_property
    def words(self) -> EstorilPresenter:
        return EstorilPresenter(self, self.box)

    def presenter(self) -> Presenter:
        return self.words


def ending(state: EstorilState) -> str:
    if not state.is_over():
        return "unfinished"
    if len(state.winners()) > 1:
        return "shared"
    totals = [score.total for score in scoring.scores(state)]
    return "won on points" if totals.count(max(totals)) == 1 else "won on missions"
