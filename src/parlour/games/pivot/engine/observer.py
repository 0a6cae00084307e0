"""The numbers of `features.py`, written straight from the position."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from parlour.core.pile import AUDIENCE_BITS
from parlour.core.state import NO_SEAT
from parlour.core.tensor import NONE, Scale, Tally, Writer, zeros
from parlour.games.pivot.engine import history, standing, view
from parlour.games.pivot.engine.agenda import Occasion, Play, PlayStage, Window
from parlour.games.pivot.engine.box import LARGEST_DECK, Box
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player, name_as_fraction
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import ANY_CARD, FIXES, GUARDS, LEAVES, PIVOTED, SCORES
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
TALLIES: Final = 7  # How many numbers each seat has in `players`.
# How many numbers each card's id has in `slots`, in `alterations`, and in `marks` before its counters.
SLOT: Final = 6
ALTERATION: Final = 4
MARKS: Final = 3

PHASES: Final = list(Phase)
OCCASIONS: Final = list(Occasion)
DECISION_NUMBERS: Final = {kind: number for number, kind in enumerate(DECISIONS)}
WINDOW: Final = DECISION_NUMBERS["window"]
TARGET: Final = DECISION_NUMBERS["target"]
# For each kind of decision, the phase that has its name, or else None.
PHASE_DECISIONS: Final = [{phase.value: phase for phase in PHASES}.get(kind) for kind in DECISIONS]
MOST_DECKS_KEPT: Final = 1024


def scaled(number: int, most: int = USUAL_MOST) -> float:
    return max(-1.0, min(1.0, number / most)) if number else 0.0


def fractions(whole: int) -> Scale:
    return Scale([part / whole for part in range(whole + 1)])


TENTHS: Final = fractions(USUAL_MOST)


@final
class PivotObserver:
    def __init__(self, box: Box) -> None:
        self.cards: i64 = len(box.cards)
        self.ids: i64 = box.players * box.ids
        self.card_numbers = fractions(len(box.cards))
        self.controllers = fractions(box.players)
        self.deeds = [deed for deed in history.DEEDS if box.pack.remembered & deed]
        self.mark_width: i64 = MARKS + len(box.pack.counter_kinds) if box.pack.marks_cards else 0
        # A deck never changes, so its block is kept, under its list's id and with the list that holds that id.
        self.decks: dict[int, tuple[list[int], Any]] = {}

    def write(self, state: Position, seat: int, tensor: Any, start: int) -> None:
        out = Writer(tensor, start, seat, state.box.players)
        out.one_hot(seat, out.players)  # seat
        out.which(state.phase, PHASES)  # phase
        out.seat(state.on_turn if state.turn else NO_SEAT)  # on_turn
        card = question(out, state)  # decision, occasion
        asked_about = out.block(self.cards)
        if card >= 0:
            out.put_scaled(asked_about + card, TENTHS, 1)
        Observation(self, state, out).write()

    def deck_block(self, deck: list[int]) -> Any:
        kept = self.decks.get(id(deck))
        if kept is not None:
            return kept[1]
        if len(self.decks) >= MOST_DECKS_KEPT:
            self.decks.clear()
        block, copies = zeros(self.cards), Tally(self.cards)
        for card in deck:
            block[card] = scaled(copies.add(card, 1))
        self.decks[id(deck)] = (deck, block)
        return block


def question(out: Writer, position: Position) -> int:
    """Gives the card that it concerns. The view works out all but the commonest decisions."""
    step = None if position.phase is Phase.OVER else position.top()
    if isinstance(step, Window):
        out.one_hot(WINDOW, len(DECISIONS))
        out.which(step.occasion, OCCASIONS)
        return step.card
    if step is None:
        out.which(position.phase, PHASE_DECISIONS)
        card = NONE
    elif (
        isinstance(step, Play)
        and step.stage is PlayStage.TARGETS
        and step.progress < len(step.script.targets)
    ):
        out.one_hot(TARGET, len(DECISIONS))
        card = step.source.card.number
    else:
        asked = view.decision_view(position)
        assert asked is not None
        out.one_hot(DECISION_NUMBERS.get(asked["kind"], NONE), len(DECISIONS))
        card = position.box.pack.prints[asked["card"]] if asked.get("card") else NONE
    out.block(len(OCCASIONS))
    return card


def rescored_types(position: Position) -> int:
    """The types of card that may not be worth their printed points."""
    types = 0 if position.recorded is None else ANY_CARD
    if position.ruling & (SCORES | FIXES):
        for rule in position.lasting:
            if rule.effect.bit & (SCORES | FIXES):
                if rule.thing is not None:
                    types |= rule.thing.card.type
                elif rule.effect.cards is not None:
                    types |= rule.effect.cards.filter.types
    return types


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Observation:
    """One seat's tensor from `players` on, while it is being written.

    It first notes where each block starts, so that it need look at each card only once. A seat is known by its
    `steps` clockwise from the viewer.
    """

    def __init__(self, observer: PivotObserver, position: Position, out: Writer) -> None:
        self.observer = observer
        self.position = position
        self.out = out
        players, cards = out.players, observer.cards
        self.tallies = out.block(players * TALLIES)
        self.pools = out.block(players * len(position.box.pack.symbols))
        self.in_play = out.block(players * cards)
        self.hands = out.block(players * cards)
        self.removed = out.block(players * cards)
        self.library_tops = out.block(players * cards)
        out.numbers(observer.deck_block(position.players[out.viewer].deck))  # deck
        self.opening = out.block(cards)
        self.under_way = out.block(cards)
        self.rules = out.block(cards)
        self.slots = out.block(observer.ids * SLOT)
        self.marks = out.block(observer.ids * observer.mark_width)
        self.this_turn = out.block(players * len(observer.deeds) * (1 + cards))
        self.extras = out.at
        self.rescored = rescored_types(position)
        self.counts = Tally(self.slots - self.in_play)  # By place, from `in_play` on.

    def write(self) -> None:
        position, out = self.position, self.out
        for steps in range(out.players):
            self.player(position.players[out.clockwise(steps)], steps)
        if position.phase is Phase.OPENING:
            for card in position.players[out.viewer].opening:
                self.count(self.opening + card)
        for step in position.agenda:
            if isinstance(step, Play) and step.stage is not PlayStage.CANCELLED:
                self.count(self.under_way + step.source.card.number)
        for rule in position.lasting:
            if not rule.is_printed():
                self.count(self.rules + rule.source.card.number)
        if position.history:
            self.deeds()
        out.move_to(self.extras)
        pack = position.box.pack
        if pack.marks_players:
            for steps in range(out.players):  # standings
                self.standing(position.players[out.clockwise(steps)])
        if pack.alters or pack.names_cards:
            self.alterations()

    def count(self, place: i64) -> None:
        """One more copy of a card."""
        self.out.put_scaled(place, TENTHS, self.counts.add(place - self.in_play, 1))

    def amount(self, place: i64, amount: int) -> None:
        if amount:
            if 0 < amount < USUAL_MOST:
                self.out.put_scaled(place, TENTHS, amount)
            else:
                self.out.put(place, scaled(amount))

    def player(self, player: Player, steps: i64) -> None:
        position, out = self.position, self.out
        own = steps * self.observer.cards  # Where their cards are, in a block that is by seat.
        points = awards_shown(position, player)
        for thing in player.things:
            card = thing.card
            worth = worth_shown(position, thing) if card.type & self.rescored else card.points
            points += worth
            self.count(self.in_play + own + card.number)
            self.slot(thing, steps, worth)
        self.player_tallies(player, steps, points)
        place = self.pools + steps * len(player.pool)
        for count in player.pool:
            self.amount(place, count)
            place += 1
        for held in player.hand.entries:
            entry: i64 = held
            if out.sees(entry):
                self.count(self.hands + own + (entry >> AUDIENCE_BITS))
        for number in player.removed:
            self.count(self.removed + own + number)
        library = player.library
        if library.size() and out.sees(library.audience_at(-1)):
            self.count(self.library_tops + own + library.top())

    def player_tallies(self, player: Player, steps: i64, points: int) -> None:
        quotas, out = self.position.box.quotas, self.out
        out.move_to(self.tallies + steps * TALLIES)
        out.number(scaled(points, quotas.points))
        out.number(scaled(player.hand.size(), quotas.hand + HAND_GROWTH))
        out.number(player.library.size() / LARGEST_DECK)
        out.number(scaled(player.redraws, 2))
        out.flag(not self.position.is_in(player.seat))
        out.number(scaled(player.characters_played, quotas.characters + 1))
        out.number(scaled(player.resources_played, quotas.resources + 1))

    def slot(self, thing: CardInPlay, steps: i64, worth: int) -> None:
        observer, out = self.observer, self.out
        number: i64 = thing.number
        start = self.slots + number * SLOT
        out.put_scaled(start, observer.card_numbers, thing.card.number + 1)
        if steps + 1 == out.players:
            out.mark(start + 1)
        else:
            out.put_scaled(start + 1, observer.controllers, steps + 1)
        if thing.pivoted:
            out.mark(start + 2)
        if thing.new_to and thing.is_waiting():
            out.mark(start + 3)
        self.amount(start + 4, thing.counters)
        self.amount(start + 5, worth)
        is_plain = not (thing.token or thing.counters or thing.host != AWAY or self.position.ruling & GUARDS)
        if observer.mark_width and not is_plain:
            out.move_to(self.marks + number * observer.mark_width)
            self.mark(thing)

    def mark(self, thing: CardInPlay) -> None:
        position, out = self.position, self.out
        has_host = thing.host != AWAY and position.thing(thing.host) is not None
        out.flag(thing.token)
        out.flag(self.is_protected(thing))
        out.number((thing.host + 1) / int(self.observer.ids) if has_host else 0.0)
        if thing.kinds:
            for kind in position.box.pack.counter_kinds:
                out.number(scaled(thing.kinds.get(kind, 0)))

    def is_protected(self, thing: CardInPlay) -> bool:
        for seat in range(self.position.box.players):
            if seat != thing.controller and standing.is_guarded(self.position, thing, LEAVES | PIVOTED, seat):
                return True
        return False

    def deeds(self) -> None:
        """The history has one entry for each event, seat and card."""
        out, deeds = self.out, self.observer.deeds
        totals = Tally(out.players * len(deeds))
        for key, times in self.position.history.items():
            event, card = history.event_in(key), history.card_in(key)
            for place, deed in enumerate(deeds):
                if deed == event:
                    row = out.steps_to(history.seat_in(key)) * len(deeds) + place
                    start = self.this_turn + row * (1 + self.observer.cards)
                    self.amount(start, totals.add(row, times))
                    if card >= 0:
                        self.amount(start + 1 + card, times)

    def standing(self, player: Player) -> None:
        position, out, usual = self.position, self.out, self.position.box.quotas.points
        out.number(scaled(awards_shown(position, player), usual))
        out.number(scaled(standing.goal_of(position, player) - usual, usual))
        out.flag(position.regular != NO_SEAT and position.turn != 0 and position.on_turn == player.seat)
        out.number(scaled(position.extra_turns.count(player.seat)))
        for skips in player.skips:
            out.number(scaled(skips))

    def alterations(self) -> None:
        out, prints = self.out, self.position.box.cards
        start = out.block(self.observer.ids * ALTERATION)
        for player in self.position.players:
            for thing in player.things:
                card = thing.card
                out.move_to(start + thing.number * ALTERATION)
                out.flag(card.blank)
                out.number(scaled(len(card.gained)))
                out.number(scaled((card.traits & ~prints[card.number].traits).bit_count()))
                out.number(name_as_fraction(self.position.box, thing.named))
