"""The numbers of `features.py`, written straight from the position."""

from typing import Any, Final, final

from parlour.core.state import NO_SEAT
from parlour.core.tensor import NONE, Tally, Writer, zeros
from parlour.games.pivot.engine import history, standing, view
from parlour.games.pivot.engine.agenda import Occasion, Play, PlayStage, Window
from parlour.games.pivot.engine.box import LARGEST_DECK
from parlour.games.pivot.engine.pieces import AWAY, NO_NAME, CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import LEAVES, PIVOTED
from parlour.games.pivot.engine.selectors import awards_shown, worth_shown

DECISIONS: Final = [
    "opening",
    "hands",
    "main",
    "window",
    "order",
    "mode",
    "target",
    "cost",
    "consent",
    "choose",
]
USUAL_MOST: Final = 10  # Copies, counters and symbols are told apart up to this many.
HAND_GROWTH: Final = 13  # Hands are told apart up to so many cards more than they start with.
# How many numbers each card's id has in `slots`, in `alterations`, and in `marks` before its counters.
SLOT: Final = 6
ALTERATION: Final = 4
MARKS: Final = 3

PHASES: Final = list(Phase)
OCCASIONS: Final = list(Occasion)
DECISION_NUMBERS: Final = {kind: number for number, kind in enumerate(DECISIONS)}
WINDOW: Final = DECISION_NUMBERS["window"]
# For each kind of decision, the phase that has its name, or else None.
PHASE_DECISIONS: Final = [{phase.value: phase for phase in PHASES}.get(kind) for kind in DECISIONS]
MOST_DECKS_KEPT: Final = 1024


def scaled(number: int, most: int = USUAL_MOST) -> float:
    return max(-1.0, min(1.0, number / most)) if number else 0.0


@final
class PivotObserver:
    def __init__(self) -> None:
        # A deck never changes, so its block is kept, under its list's id and with the list that holds that id.
        self.decks: dict[int, tuple[list[int], Any]] = {}

    def write(self, state: Position, seat: int, tensor: Any, start: int) -> None:
        out = Writer(tensor, start, seat, state.box.players)
        Observation(state, out).write(self.deck_block(state, state.players[seat].deck))

    def deck_block(self, position: Position, deck: list[int]) -> Any:
        kept = self.decks.get(id(deck))
        if kept is not None:
            return kept[1]
        if len(self.decks) >= MOST_DECKS_KEPT:
            self.decks.clear()
        block = zeros(len(position.box.cards))
        Observation(position, Writer(block, 0, 0, position.box.players)).cards(deck)
        self.decks[id(deck)] = (deck, block)
        return block


@final
class Observation:
    """One seat's tensor, while it is being written. `players` run clockwise from that seat."""

    def __init__(self, position: Position, out: Writer) -> None:
        box = position.box
        self.position = position
        self.box = box
        self.out = out
        self.players = [position.players[out.clockwise(steps)] for steps in range(box.players)]
        self.worths = [[worth_shown(position, thing) for thing in player.things] for player in self.players]
        self.ids = box.players * box.ids
        self.counts = Tally(len(box.cards))

    def write(self, deck_block: Any) -> None:
        position, pack, out, players = self.position, self.box.pack, self.out, self.players
        out.one_hot(out.viewer, self.box.players)  # seat
        out.which(position.phase, PHASES)  # phase
        out.seat(position.on_turn if position.turn else NO_SEAT)  # on_turn
        self.question()  # decision, occasion, asked_about
        for place, player in enumerate(players):  # players
            self.tallies(player, self.worths[place])
        for player in players:  # pools
            for count in player.pool:
                out.number(scaled(count))
        for player in players:  # in_play
            self.cards([thing.card.number for thing in player.things])
        for player in players:  # hands
            self.cards(player.hand.known_to(out.viewer))
        for player in players:  # removed
            self.cards(player.removed)
        for player in players:  # library_tops
            library = player.library
            self.card(library.top() if library.size() and out.sees(library.audience_at(-1)) else NONE)
        out.numbers(deck_block)  # deck
        self.cards(players[0].opening if position.phase is Phase.OPENING else [])  # opening
        self.under_way()
        self.cards([rule.source.card.number for rule in position.lasting if not rule.is_printed()])  # rules
        self.slots()
        if pack.marks_cards:
            self.marks()
        if pack.remembered:
            self.this_turn()
        if pack.marks_players:
            for player in players:  # standings
                self.standing(player)
        if pack.alters or pack.names_cards:
            self.alterations()

    def cards(self, cards: list[int]) -> None:
        start = self.out.block(len(self.box.cards))
        self.counts.add(cards)
        for card in cards:
            if copies := self.counts.take(card):
                self.out.put(start + card, scaled(copies))

    def card(self, card: int) -> None:
        start = self.out.block(len(self.box.cards))
        if card >= 0:
            self.out.put(start + card, scaled(1))

    def question(self) -> None:
        """Nearly every decision is a phase's own or a window. The view works out the others."""
        position, out = self.position, self.out
        step = None if position.phase is Phase.OVER else position.top()
        if step is None:
            out.which(position.phase, PHASE_DECISIONS)
            out.block(len(OCCASIONS))
            self.card(NONE)
        elif isinstance(step, Window):
            out.one_hot(WINDOW, len(DECISIONS))
            out.which(step.occasion, OCCASIONS)
            self.card(step.card)
        else:
            asked = view.decision_view(position)
            assert asked is not None
            out.one_hot(DECISION_NUMBERS.get(asked["kind"], NONE), len(DECISIONS))
            out.block(len(OCCASIONS))
            self.card(self.box.pack.prints[asked["card"]] if asked.get("card") else NONE)

    def tallies(self, player: Player, worths: list[int]) -> None:
        position, quotas, out = self.position, self.box.quotas, self.out
        points = awards_shown(position, player)
        for worth in worths:
            points += worth
        out.number(scaled(points, quotas.points))
        out.number(scaled(player.hand.size(), quotas.hand + HAND_GROWTH))
        out.number(player.library.size() / LARGEST_DECK)
        out.number(scaled(player.redraws, 2))
        out.flag(not position.is_in(player.seat))
        out.number(scaled(player.characters_played, quotas.characters + 1))
        out.number(scaled(player.resources_played, quotas.resources + 1))

    def under_way(self) -> None:
        self.cards(
            [
                step.source.card.number
                for step in self.position.agenda
                if isinstance(step, Play) and step.stage is not PlayStage.CANCELLED
            ]
        )

    def slots(self) -> None:
        out = self.out
        start = out.block(self.ids * SLOT)
        for place, player in enumerate(self.players):
            controller = (place + 1) / self.box.players
            worths = self.worths[place]
            for number, thing in enumerate(player.things):
                out.move_to(start + thing.number * SLOT)
                out.number((thing.card.number + 1) / len(self.box.cards))
                out.number(controller)
                out.flag(thing.pivoted)
                out.flag(thing.new_to != 0 and thing.is_waiting())
                out.number(scaled(thing.counters))
                out.number(scaled(worths[number]))
        out.move_to(start + self.ids * SLOT)

    def marks(self) -> None:
        out, kinds = self.out, self.box.pack.counter_kinds
        width = MARKS + len(kinds)
        start = out.block(self.ids * width)
        for player in self.players:
            for thing in player.things:
                has_host = thing.host != AWAY and self.position.thing(thing.host) is not None
                out.move_to(start + thing.number * width)
                out.flag(thing.token)
                out.flag(self.is_protected(thing))
                out.number((thing.host + 1) / self.ids if has_host else 0.0)
                if thing.kinds:
                    for kind in kinds:
                        out.number(scaled(thing.kinds.get(kind, 0)))
        out.move_to(start + self.ids * width)

    def is_protected(self, thing: CardInPlay) -> bool:
        for seat in range(self.box.players):
            if seat != thing.controller and standing.is_guarded(self.position, thing, LEAVES | PIVOTED, seat):
                return True
        return False

    def this_turn(self) -> None:
        """The history has one entry for each event, seat and card."""
        out, entries = self.out, history.entries(self.position)
        for player in self.players:
            for deed in history.DEEDS:
                if not self.box.pack.remembered & deed:
                    continue
                in_all = out.block(1)
                by_card = out.block(len(self.box.cards))
                total = 0
                for event, seat, card, times in entries:
                    if event == deed and seat == player.seat:
                        total += times
                        if card >= 0:
                            out.put(by_card + card, scaled(times))
                out.put(in_all, scaled(total))

    def standing(self, player: Player) -> None:
        position, out, usual = self.position, self.out, self.box.quotas.points
        out.number(scaled(awards_shown(position, player), usual))
        out.number(scaled(standing.goal_of(position, player) - usual, usual))
        out.flag(position.regular != NO_SEAT and position.turn != 0 and position.on_turn == player.seat)
        out.number(scaled(position.extra_turns.count(player.seat)))
        for skips in player.skips:
            out.number(scaled(skips))

    def alterations(self) -> None:
        out, prints = self.out, self.box.cards
        start = out.block(self.ids * ALTERATION)
        for player in self.players:
            for thing in player.things:
                card = thing.card
                out.move_to(start + thing.number * ALTERATION)
                out.flag(card.blank)
                out.number(scaled(len(card.gained)))
                out.number(scaled((card.traits & ~prints[card.number].traits).bit_count()))
                out.number(0.0 if thing.named == NO_NAME else (thing.named + 1) / len(prints))
        out.move_to(start + self.ids * ALTERATION)
