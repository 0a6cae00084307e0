"""The plans that the bots choose among in their own turns."""

from collections.abc import Callable
from typing import Any, Final, final

from parlour.core.chance import Chance
from parlour.games.pivot.engine import actions, moves
from parlour.games.pivot.engine.answers import answers, is_in_danger
from parlour.games.pivot.engine.appraisal import library_to_keep
from parlour.games.pivot.engine.fingerprints import fingerprint, rivals_of
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.openings import opening_actions
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.turn_search import Node, TurnSearch, resampled

DIGS: Final = 3  # The resamples in which drawing on must win, before a library is spent on it.
MOST_PLANS: Final = 5
FURTHEST_BEHIND: Final = (
    2.0  # In victory points: a line that ends so much worse than the best is not compared.
)
ALIKE: Final = 0.02  # Lines whose ends are worth so nearly the same are taken for one.
WORTH_A_THOUGHT: Final = (
    0.25  # How far below the best an action outside a plan can be rated, and still be compared.
)


@final
class TurnPlan:
    """A line of one seat's actions from `start`. One that `digs` goes on whatever it draws."""

    def __init__(self, start: PivotState, line: list[int], rating: float, digs: bool) -> None:
        self.start = start
        self.line = line
        self.action = line[0]
        self.rating = rating
        self.digs = digs

    def follow(self, state: Any) -> None:
        seat, line = self.start.seat, self.line
        if len(line) == 1 or self.start.phase is Phase.OPENING:
            actions.perform(state, self.action)
        elif line[-1] != PASS:
            moves.follow(state, seat, line)
        elif moves.follow(state, seat, line[:-1]) == len(line) - 1 and moves.is_at_choice(state, seat):
            # With new cards in hand, there may be more to do.
            has_drawn = state.players[seat].library.size() != self.library_size()
            if not has_drawn and PASS in actions.allowed(state):
                actions.perform(state, PASS)

    def library_size(self) -> int:
        return self.start.players[self.start.seat].library.size()

    def carried_on(self, position: PivotState) -> "TurnPlan | None":
        """The rest of it, if its first action has led to this position and taught nothing new."""
        seat = self.start.seat
        if len(self.line) == 1 or position.seat != seat or position.turn != self.start.turn:
            return None
        expected, legal = self.start.clone(), actions.allowed(position)
        moves.step(expected, seat, self.action)
        is_as_far = len(expected.agenda) == len(position.agenda) and expected.plays == position.plays
        if not is_as_far or self.line[1] not in legal:
            return None
        if self.digs:
            holds = rivals_of(expected, seat) == rivals_of(position, seat)
        else:
            holds = (
                position.players[seat].library.size() == self.library_size()
                and fingerprint(expected, seat) == fingerprint(position, seat)
                and actions.allowed(expected) == legal
            )
        return TurnPlan(position, self.line[1:], 0.0, self.digs) if holds else None

    def __reduce__(self) -> tuple[Any, ...]:
        return TurnPlan, (self.start, self.line, self.rating, self.digs)


def plan(position: PivotState, seed: int, last: object, more: Callable[[], bool] | None) -> list[TurnPlan]:
    """The advisor's planner. Where only one action is worth a thought, it is the one plan."""
    if position.phase is Phase.OPENING:
        return [TurnPlan(position, opening_line(position, last), 0.0, False)]
    if not moves.is_planned(position, position.seat):
        return likely_answers(position)
    if isinstance(last, TurnPlan):
        rest = last.carried_on(position)
        if rest is not None:
            return [rest]
    search = TurnSearch(position, seed, False)
    obvious = search.obvious_action() if more is None and not should_dig(search, []) else None
    if obvious is not None:
        return [TurnPlan(position, [obvious], 0.0, False)]
    search.run(more)
    plans = plans_found(search, seed, more is not None)
    search.close()
    return plans


def plans_found(search: TurnSearch, seed: int, wants_others: bool) -> list[TurnPlan]:
    position = search.root.position
    line = search.best_line()
    if search.win is None and should_dig(search, line):
        draws = draws_that_win(position, seed)
        if draws:
            return [TurnPlan(position, draws, 0.0, True)]
    if not line:
        return []
    best = TurnPlan(position, line, 0.0, False)
    return [best, *other_plans(search)] if wants_others and search.win is None else [best]


def opening_line(position: PivotState, last: object) -> list[int]:
    """The opening cards that are yet to be chosen. They are worked out once, if the bot keeps its plan."""
    if isinstance(last, TurnPlan) and len(last.line) > 1 and last.start.phase is Phase.OPENING:
        before, now = last.start.players[last.start.seat], position.players[position.seat]
        if (
            before.deck == now.deck
            and sorted([*before.opening, last.action - position.box.choose]) == now.opening
        ):
            return last.line[1:]
    return opening_actions(position)


def likely_answers(position: PivotState) -> list[TurnPlan]:
    """The best action at a decision that is not planned, and those that come close to it."""
    ranked = answers(position)
    least = ranked[0].value - (WORTH_A_THOUGHT * (3 if is_in_danger(position) else 1) if position.turn else 0)
    close = [ranked[0], *[each for each in ranked[1:MOST_PLANS] if each.value > least]]
    return [TurnPlan(position, [each.action], each.value, False) for each in close]


def other_plans(search: TurnSearch) -> list[TurnPlan]:
    """The lines to the next best places at which the turn could end, and in danger, to the safest."""
    chosen = search.root
    while chosen.best is not None:
        chosen = chosen.best.node
    ends: list[Node] = []
    safest = chosen
    for node in search.known.values():
        lead = rivals_lead(node, search.seat) - rivals_lead(safest, search.seat)
        if lead < 0 or (lead == 0 and shortfall(search, node) < shortfall(search, safest) - ALIKE):
            safest = node
        if shortfall(search, node) < FURTHEST_BEHIND:
            place = len(ends)
            while place > 0 and shortfall(search, ends[place - 1]) > shortfall(search, node):
                place -= 1
            ends.insert(place, node)
    kept = [chosen]
    for node in [safest, *ends] if is_in_danger(search.root.position) else ends:
        if len(kept) < MOST_PLANS and all(abs(node.value - other.value) > ALIKE for other in kept):
            kept.append(node)
    start = search.root.position
    return [
        TurnPlan(start, [*node.line_from(None), PASS], -shortfall(search, node), False) for node in kept[1:]
    ]


def rivals_lead(node: Node, seat: int) -> int:
    return max([each.points - each.goal for each in node.position.players if each.seat != seat])


def shortfall(search: TurnSearch, node: Node) -> float:
    return max(0.0, search.root.best_value - node.value - node.credit)


def should_dig(search: TurnSearch, line: list[int]) -> bool:
    """Whether a draw is on offer that the best line forgoes, with a library so short that this may be why."""
    position = search.root.position
    size = position.players[search.seat].library.size()
    if not 0 < size <= library_to_keep(position) + 2:
        return False
    draws = [move.actions[-1] for move in search.first_moves if move.does & moves.DRAWS]
    return len(draws) > 0 and not (line and line[0] in draws)


def draws_that_win(position: PivotState, seed: int) -> list[int]:
    """How the winning lines of several resamples all begin. Empty unless each has one, in its own order of cards."""
    chance = Chance.seeded(seed)
    shared: list[int] = []
    for dig in range(DIGS):
        search = TurnSearch(resampled(position, chance), seed, True)
        search.run(None)
        search.close()
        if search.win is None:
            return []
        line = search.best_line()
        length = 0 if dig else len(line)
        while length < min(len(line), len(shared)) and line[length] == shared[length]:
            length += 1
        shared = line[:length]
    return shared
