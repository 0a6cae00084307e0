"""Hearts as Parlour meets it. This file is plain Python, so it can inherit from `Game`."""

from collections import Counter

from parlour.core import Advisor, Chance, Game, Json, Option, Presenter, Summary
from parlour_hearts.engine import heuristics, rules, snapshot
from parlour_hearts.engine.cards import ALL_POINTS, DECK_SIZE, NAMES, NO_CARDS, count, set_of
from parlour_hearts.engine.position import DIRECTIONS, NO_PASS, SEATS, Player
from parlour_hearts.engine.state import HeartsState
from parlour_hearts.features import features
from parlour_hearts.presenter import HeartsPresenter

ADVISOR = Advisor(
    rate=heuristics.rate,
    play_out=heuristics.play_out,
    evaluate=heuristics.evaluate,
    breadth=13,
    trust=0.1,
    exploration=0.7,
)


class Hearts(Game):
    id = "hearts"
    title = "Hearts"
    tagline = "Dodge the hearts and the queen of spades, or take them all."
    sizes = (SEATS,)
    declared_options = (
        Option("pass_cards", "Passing", {True: "Pass three cards first", False: "Play as dealt"}, rule="H2"),
    )
    action_count = DECK_SIZE
    decision_limit = 64  # Twelve cards passed, and all of them played.

    def new_state(self, chance: Chance) -> HeartsState:
        deck = list(range(DECK_SIZE))
        chance.shuffle(deck)
        return self.dealt(deck, chance.below(len(DIRECTIONS)) if self.options["pass_cards"] else NO_PASS)

    def dealt(self, deck: list[int], direction: int) -> HeartsState:
        """A deck in this order, dealt one card at a time from the first seat (H1)."""
        hands = [set_of(deck[seat::SEATS]) for seat in range(SEATS)]
        return HeartsState(
            self, [Player(hand, NO_CARDS, NO_CARDS, NO_CARDS, NO_CARDS) for hand in hands], direction
        )

    def read_snapshot(self, stored: Json) -> HeartsState:
        state = HeartsState(self, [], NO_PASS)
        snapshot.load(state, stored)
        return state

    def pieces_in_box(self, state: HeartsState) -> Counter[str]:
        return Counter(NAMES)

    def pieces_on_table(self, state: HeartsState) -> Counter[str]:
        return Counter(NAMES[card] for card in snapshot.cards_on_table(state))

    def features(self, view: Json, seat: int) -> dict[str, list[float]]:
        return features(view, seat)

    def summary(self, state: HeartsState) -> Summary:
        turns = count(state.played)
        if not state.is_over():
            return Summary(turns, "unfinished")
        return Summary(turns, "shot the moon" if ALL_POINTS in rules.scores(state) else "fewest points")

    def advisor(self) -> Advisor:
        return ADVISOR

    def presenter(self) -> Presenter:
        return HeartsPresenter(self)
