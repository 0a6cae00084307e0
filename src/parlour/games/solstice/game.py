"""Solstice as the rest of Parlour meets it."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import permutations
from typing import Any

from parlour.core import Advisor, BadInput, Chance, Game, Json, Option, Pack, Pile, Presenter, Summary
from parlour.games.solstice.balance import SolsticeBalance
from parlour.games.solstice.engine import hands, heuristics, numbering, playout, set_up, snapshot
from parlour.games.solstice.engine.box import CAPTAINS_CHOSEN, CREW_A_NATION, Nation
from parlour.games.solstice.engine.chart import Chart
from parlour.games.solstice.engine.crew import Crew, spread
from parlour.games.solstice.engine.hexes import SPACES
from parlour.games.solstice.engine.observer import SolsticeObserver
from parlour.games.solstice.engine.position import NO_TEAM
from parlour.games.solstice.engine.state import SolsticeState
from parlour.games.solstice.features import features
from parlour.games.solstice.pack_format import FORMAT
from parlour.games.solstice.presenter import SolsticePresenter
from parlour.games.solstice.unpacking import unpack
from parlour.packs import cells
from parlour.packs.names import Names

ADVISOR = Advisor(
    rate=heuristics.rate, play_out=playout.play_out, evaluate=playout.evaluate, breadth=6, trust=0.1
)
CHOSEN = "chosen"


class Nations(Option):
    """Also takes a nation for each seat, or for each team: as a list, or as names parted by commas."""

    @property
    def usage(self) -> str:
        return f"{CHOSEN}|NATION,NATION,..."

    def parse(self, value: object) -> Any:
        names = value.split(",") if isinstance(value, str) else value
        if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
            raise BadInput(f'The option nations cannot be "{value}". Name one for each seat: Dutch,French.')
        return CHOSEN if list(map(cells.key, names)) == [CHOSEN] else [name.strip() for name in names]


class Solstice(Game):
    id = "solstice"
    title = "Solstice"
    tagline = "Chart the heavens, harvest their spices, and plant your flag on the planets."
    sizes = (2, 3, 4)
    declared_options = (
        Option("teams", "Four players", {False: "Free For All", True: "Two against two"}, rule="S4"),
        Nations("nations", "Nations", {CHOSEN: "Chosen by the players"}, rule="S5"),
    )
    pack_format = FORMAT
    agreed_draw_actions = frozenset({numbering.PROPOSE, numbering.AGREE})

    def __init__(
        self,
        players: int | None = None,
        pack: Pack | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(players, pack, options)
        teams = self.options["teams"]
        if teams and self.players != 4:
            raise BadInput(f"Team mode is two against two, so it seats 4 players, not {self.players} (S3).")
        self.box = unpack(self.pack.tables, self.players, teams)
        self.action_count = numbering.action_count(self.box)
        if len(self.box.nations) < self.box.teams:
            raise BadInput(f"This pack has {len(self.box.nations)} nations, too few for {self.players} (S1).")
        for nation in self.box.nations:
            if teams and len(nation.captains) < 2 * CAPTAINS_CHOSEN:
                raise BadInput(f"Partners need four captains, and this pack's {nation.name} have fewer (S4).")
        if teams and 2 * self.box.hand_size > CREW_A_NATION:
            raise BadInput(
                f"Partners share {CREW_A_NATION} crew, too few for two hands of {self.box.hand_size} (S4)."
            )
        if self.options["nations"] != CHOSEN:
            self.box.fixed_nations = self.nations_named(self.options["nations"])
            self.options["nations"] = [nation.name for nation in self.box.fixed_nations]

    def nations_named(self, names: list[str]) -> list[Nation]:
        nations = {nation.name: nation for nation in self.box.nations}
        known, meant = Names(nations), []
        for name in names:
            if (found := known.find(name)) is None:
                raise BadInput(f'There is no nation "{name}". {known.advice(name)}')
            meant.append(found)
        if len(meant) != self.box.teams or len(set(meant)) < len(meant):
            side = "team" if self.options["teams"] else "seat"
            raise BadInput(f"Name {self.box.teams} different nations, one for each {side} (S1).")
        return [nations[name] for name in meant]

    def for_match(self, number: int) -> "Solstice":
        """Every seating of the nations comes in turn: of those that the option names, or else of all."""
        nations = self.box.fixed_nations or self.box.nations
        seatings = list(permutations([nation.name for nation in nations], self.box.teams))
        # Each seating is followed by its rotations, so that a short run is fair to the seats too.
        leading = [names for names in seatings if names[0] == min(names)]
        # Every choice of nations comes before any comes again in another order.
        leading.sort(key=lambda names: [sorted(names).index(name) for name in names])
        which, shift = divmod(number // self.players, self.box.teams)
        names = leading[which % len(leading)]
        return Solstice(self.players, self.pack, {**self.options, "nations": names[shift:] + names[:shift]})

    def new_state(self, chance: Chance) -> SolsticeState:
        empty = (Crew.nobody(), Chart.blank(), [0] * SPACES, Pile([]), Pile([]))
        return SolsticeState(self, chance, self.box, [], *empty)

    def read_snapshot(self, stored: Json) -> SolsticeState:
        state = self.new_state(Chance.restore(stored["chance"]))
        snapshot.load(state, stored)
        if self.pieces_on_table(state) != self.pieces_in_box(state):
            raise ValueError("its tiles and crew are not this pack's")
        return state

    def pieces_in_box(self, state: SolsticeState) -> Counter[str]:
        pieces = Counter(tile.name for tile in set_up.tiles_in_play(self.box))
        for card in self.box.cards:
            if state.team_of(card.nation) != NO_TEAM:
                pieces[card.title] += card.count
        return pieces

    def pieces_on_table(self, state: SolsticeState) -> Counter[str]:
        pieces = Counter(self.box.tiles[tile].name for tile in state.pile.cards() + state.drawn.cards())
        pieces.update(tile.name for tile in state.chart.tiles if tile is not None)
        for player in state.players:
            pieces.update(card.title for card in hands.hand(state, player.seat))
            if player.seat == player.team and player.nation is not None:
                pieces.update(card.title for card in spread(hands.reserve(state, player), player.nation))
        return pieces

    def features(self, view: Json, seat: int) -> dict[str, list[float]]:
        return features(self.box, view, seat)

    def observer(self) -> SolsticeObserver:
        return SolsticeObserver()

    def summary(self, state: SolsticeState) -> Summary:
        if not state.is_over():
            ending = "unfinished"
        elif not state.winners():
            ending = "agreed draw"
        else:
            ending = (
                "won on planets" if state.planets_held(state.victors) >= self.box.goal else "last one left"
            )
        sides = tuple(player.nation.name if player.nation else "Undecided" for player in state.players)
        return Summary(state.turns, ending, sides, starter=state.starter)

    def balance(self) -> SolsticeBalance:
        return SolsticeBalance(self, self.box)

    def advisor(self) -> Advisor:
        return ADVISOR

    @cached_property
    def words(self) -> SolsticePresenter:
        return SolsticePresenter(self, self.box)

    def presenter(self) -> Presenter:
        return self.words
