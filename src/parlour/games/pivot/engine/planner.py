"""The plans that the bots choose among in their own turns."""

from collections.abc import Callable
from typing import Any, Final, final

from parlour.core.chance import Chance
from parlour.games.pivot.engine import actions, moves
from parlour.games.pivot.engine.appraisal import library_to_keep
from parlour.games.pivot.engine.fingerprints import fingerprint, rivals_of
from parlour.games.pivot.engine.heuristics import best_action
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.turn_search import Node, TurnSearch, resampled

DIGS: Final = 3  # The resamples in which drawing on must win, before a library is spent on it.
MOST_PLANS = 5
FURTHEST_BEHIND = 2.0  # In victory points: a line that ends so much worse than the best is not compared.
LONGEST_RECONSIDERED = 8  # In actions. A longer line, once chosen, is carried out.


@final
class TurnPlan:
    """A line of one seat's actions from `start`. One that `digs` goes on whatever it draws."""

    def __init__(self, start: PivotState, line: list[int], rating: float, digs: bool, is_firm: bool) -> None:
        self.start = start
        self.line = line
        self.action = line[0]
        self.rating = rating
        self.digs = digs
        self.is_firm = is_firm

    def follow(self, state: Any) -> None:
        line = self.line
        ends_turn = line[-1] == PASS
        taken = moves.follow(state, self.start.seat, line[:-1] if ends_turn else line)
        # With new cards in hand, there may be more to do.
        kept_library = state.players[self.start.seat].library.size() == self.library_size()
        if ends_turn and taken == len(line) - 1 and (kept_library or not taken) and not state.is_over():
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
        if self.line[1] not in legal or (len(expected.agenda), expected.plays) != (
            len(position.agenda),
            position.plays,
        ):
            return None
        if self.digs:
            holds = rivals_of(expected, seat) == rivals_of(position, seat)
        else:
            holds = (
                position.players[seat].library.size() == self.library_size()
                and fingerprint(expected, seat) == fingerprint(position, seat)
                and actions.allowed(expected) == legal
            )
        return TurnPlan(position, self.line[1:], 0.0, self.digs, self.is_firm) if holds else None

    def __reduce__(self) -> tuple[Any, ...]:
        return TurnPlan, (self.start, self.line, self.rating, self.digs, self.is_firm)


def plan(position: PivotState, seed: int, last: object, more: Callable[[], bool] | None) -> list[TurnPlan]:
    if not moves.is_planned(position, position.seat):
        return [TurnPlan(position, [best_action(position)], 0.0, False, False)] if more is None else []
    if isinstance(last, TurnPlan) and (more is None or last.is_firm):
        rest = last.carried_on(position)
        if rest is not None:
            return [rest]
    search = TurnSearch(position, seed, False)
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
            return [TurnPlan(position, draws, 0.0, True, True)]
    if not line:
        return []
    is_firm = search.win is not None or len(line) > LONGEST_RECONSIDERED
    best = TurnPlan(position, line, 0.0, False, is_firm)
    return [best, *other_plans(search)] if wants_others and search.win is None else [best]


def other_plans(search: TurnSearch) -> list[TurnPlan]:
    """The lines to the next best places at which the turn could end."""
    chosen = search.root
    while chosen.best is not None:
        chosen = chosen.best.node
    ends: list[Node] = []
    for node in search.known.values():
        if node is not chosen and shortfall(search, node) < FURTHEST_BEHIND:
            place = len(ends)
            while place > 0 and shortfall(search, ends[place - 1]) > shortfall(search, node):
                place -= 1
            ends.insert(place, node)
            del ends[MOST_PLANS - 1 :]
    plans: list[TurnPlan] = []
    for node in ends:
        line = [*node.line_from(None), PASS]
        is_firm = len(line) > LONGEST_RECONSIDERED
        plans.append(TurnPlan(search.root.position, line, -shortfall(search, node), False, is_firm))
    return plans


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
