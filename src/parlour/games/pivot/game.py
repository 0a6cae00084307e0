"""Pivot as the rest of Parlour meets it."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import permutations

from parlour.core import Advisor, BadInput, Chance, Game, Json, Option, Pack, Pile, Summary
from parlour.core.decks import DECKS, DeckChoice
from parlour.core.options import NumberOption
from parlour.core.state import NO_SEAT
from parlour.games.pivot.balance import PivotBalance
from parlour.games.pivot.card_set import card_set_of, settings_of
from parlour.games.pivot.deck_rules import PivotDeckRules
from parlour.games.pivot.engine import heuristics, planner, playout, snapshot
from parlour.games.pivot.engine.box import LARGEST_DECK, SMALLEST_DECK, Box, DeckOut
from parlour.games.pivot.engine.observer import PivotObserver
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.features import features
from parlour.games.pivot.pack_format import FORMAT
from parlour.games.pivot.presenter import PivotPresenter
from parlour.games.pivot.workbench.bench import PivotWorkbench

ADVISOR = Advisor(
    rate=heuristics.rate,
    play_out=playout.play_out,
    evaluate=playout.evaluate,
    breadth=6,
    trust=0.5,
    plan=planner.plan,
)
TIMING = Option(
    "timing",
    "A play takes effect",
    {
        "pack": "As the pack says",
        "immediate": "At once, before any answer",
        "stack": "After its answers, so it can be cancelled",
    },
    rule="P20",
)
RESOURCE_WINDOW = Option(
    "resource_window",
    "Pivoting a character or resource to pay",
    {False: "Cannot be answered", True: "Opens a window, like any ability"},
    rule="P19",
)
DECK_OUT = Option(
    "deck_out",
    "When one of three or more runs out of cards",
    {"all_win": "All the others win", "ends": "The most points win", "eliminates": "The others play on"},
    rule="P24",
)
SIZES = (2, 3, 4, 5, 6)
FIRST = NumberOption(
    "first",
    "Who goes first",
    {"random": "Drawn by lot", **{seat: f"Seat {seat + 1}" for seat in range(SIZES[-1])}},
    rule="P6",
    numbers=range(SIZES[-1]),
)
ENVIRONMENTS = Option(
    "environments",
    "Environments in play",
    {"pack": "As the pack says", "shared": "One for the whole table", "each": "One for each player"},
    rule="P16",
)
COPIES = NumberOption(
    "copies",
    "Copies of a card in a deck",
    {
        "pack": "As the pack says",
        **{most: f"At most {most}" for most in (1, 2, 3, 4)},
        LARGEST_DECK: "No limit",
    },
    rule="P2",
    numbers=range(1, LARGEST_DECK + 1),
)
MOST_STARTERS_ROTATED = 8


class Pivot(Game):
    id = "pivot"
    title = "Pivot"
    tagline = "Bring your own deck, and be first to build twenty points of wonders."
    sizes = SIZES
    declared_options = (TIMING, RESOURCE_WINDOW, DECK_OUT, FIRST, ENVIRONMENTS, COPIES, DECKS)
    pack_format = FORMAT
    workbench_type = PivotWorkbench
    rules_version = 3
    snapshot_version = 4
    decision_limit = 30_000

    def __init__(
        self,
        players: int | None = None,
        pack: Pack | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(players, pack, options)
        chosen = self.options
        for name in ("timing", "environments"):
            if chosen[name] == "pack":
                chosen[name] = settings_of(self.pack.tables.get("settings", ()))[name]
        first = NO_SEAT if chosen["first"] == "random" else chosen["first"]
        if first >= self.players:
            raise BadInput(
                f"Seat {first + 1} cannot go first at a table of {self.players}. "
                "The option first counts seats from 0 (P6)."
            )
        cards = card_set_of(self.pack)
        if chosen["copies"] != "pack":
            cards = cards.limited_to(chosen["copies"])
            if len(cards.cards) * cards.most_copies < SMALLEST_DECK:
                raise BadInput(
                    f"With copies={cards.most_copies}, this pack has too few cards "
                    f"for a deck of {SMALLEST_DECK} (P1, P2)."
                )
        self.rules = PivotDeckRules(self.pack, cards, chosen["copies"] != "pack")
        self.decks = self.settle_decks(chosen["decks"] or [])
        public = Pivot(self.players, self.pack, {**chosen, "decks": None}) if any(self.decks) else self
        self.box = Box(
            cards,
            self.players,
            first,
            chosen["environments"] == "each",
            chosen["timing"] == "stack",
            chosen["resource_window"],
            DeckOut(chosen["deck_out"]),
            public,
        )
        self.action_count = self.box.action_count
        self.matches: dict[int, Pivot] = {}

    def settle_decks(self, choices: list[DeckChoice]) -> list[DeckChoice]:
        if len(choices) > self.players:
            raise BadInput(f"There are {len(choices)} decks for {self.players} players.")
        decks: list[DeckChoice] = []
        for choice in [*choices, *[None] * (self.players - len(choices))]:
            try:
                decks.append(self.rules.settle(choice))
            except BadInput as fault:
                raise BadInput(f"{choice['name']}: {fault}" if isinstance(choice, dict) else fault) from None
        return decks

    def seat_player(self, seat: int, choice: DeckChoice) -> Player:
        cards = self.box.pack
        player = Player(seat, [], Pile([]), Pile([]), Pile([]), [0] * len(cards.symbols))
        if isinstance(choice, str):
            player.deck_name, player.deck = choice, cards.starters[choice]
        elif choice is not None:
            player.deck_name, player.deck = choice["name"], cards.deck(choice["cards"])
        return player

    def new_state(self, chance: Chance) -> PivotState:
        players = [self.seat_player(seat, choice) for seat, choice in enumerate(self.decks)]
        return PivotState(self, chance, self.box, players)

    def read_snapshot(self, stored: Json) -> PivotState:
        state = PivotState(self, Chance.restore(stored["chance"]), self.box, [])
        snapshot.load(state, stored)
        return state

    def pieces_in_box(self, state: PivotState) -> Counter[str]:
        return Counter(name for player in state.players for name in state.names(player.deck))

    def pieces_on_table(self, state: PivotState) -> Counter[str]:
        return Counter(name for each in state.players for name in state.names(snapshot.cards_of(state, each)))

    def features(self, view: Json, seat: int) -> dict[str, list[float]]:
        return features(self.box, view, seat)

    def observer(self) -> PivotObserver:
        return PivotObserver(self.box)

    def summary(self, state: PivotState) -> Summary:
        sides = tuple(player.deck_name for player in state.players)
        return Summary(state.turn, state.ending.value, sides, state.starter)

    @cached_property
    def line_ups(self) -> list[list[DeckChoice]]:
        """The decks that were named in every seat in turn, with every order of starters in the seats left."""
        named = [deck for deck in self.decks if deck is not None]
        starters: list[DeckChoice] = [name for name in self.rules.starters if name not in named]
        left = self.players - len(named)
        if len(starters) > MOST_STARTERS_ROTATED and left > 2:
            orders = [tuple((starters * 2)[at : at + left]) for at in range(len(starters))]
        else:
            orders = list(permutations(starters, min(left, len(starters))))
        tables = [[*named, *order, *[None] * (left - len(order))] for order in orders]
        shifts = range(self.players if named or left > len(starters) else 1)
        return [decks[shift:] + decks[:shift] for decks in tables for shift in shifts]

    def for_match(self, number: int) -> "Pivot":
        place = number // self.players % len(self.line_ups)
        if place not in self.matches:
            self.matches[place] = Pivot(
                self.players, self.pack, {**self.options, "decks": self.line_ups[place]}
            )
        return self.matches[place]

    def deck_rules(self) -> PivotDeckRules:
        return self.rules

    @cached_property
    def trials(self) -> PivotBalance:
        return PivotBalance(self.box)

    def balance(self) -> PivotBalance:
        return self.trials

    def advisor(self) -> Advisor:
        return ADVISOR

    @cached_property
    def words(self) -> PivotPresenter:
        return PivotPresenter(self)

    def presenter(self) -> PivotPresenter:
        return self.words
