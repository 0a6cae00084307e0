"""Whether a turn of Pivot can surely be won, by trying every legal action. It shares nothing with the bots' planner."""

from collections import deque

from parlour.games.pivot.engine.agenda import Window
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.position import Phase

CHECKS = 8


def after(state, seat, action):
    """The state at the seat's next decision. The others pass, and make any choice by its last option."""
    state = state.clone()
    turn = state.turn
    state.perform(action)
    while not state.is_over() and state.turn == turn and state.to_act() != seat:
        state.perform(PASS if isinstance(state.top(), Window) else state.legal_actions()[-1])
    return state


def key_of(state):
    """The same for positions that differ only in the order in which cards came into play."""
    return len(state.lasting), *(
        (
            tuple(
                sorted(
                    (each.card.number, each.pivoted, each.counters, each.new_to, each.uses)
                    for each in player.things
                )
            ),
            tuple(player.hand.cards()),
            tuple(player.pool),
            player.library.size(),
            player.points,
        )
        for player in state.players
    )


def wins_anyhow(state, seat, line):
    """Whether a line wins however the cards lie that the seat has not seen."""
    for seed in range(CHECKS):
        twin = state.resample(seat, seed)
        for action in line:
            if twin.is_over() or twin.to_act() != seat or action not in twin.legal_actions():
                break
            twin = after(twin, seat, action)
        if seat not in twin.winners():
            return False
    return True


def sure_win(state, most_steps):
    """A line that wins this turn if nobody answers, or None. Also whether the search was complete.

    It goes breadth first, and takes lines with fewer pivots for symbols first, since they are many and seldom needed.
    """
    seat = state.to_act()
    waiting, seen, steps = [deque([(state, ())])], set(), 0
    for pivots, queue in enumerate(waiting):
        while queue:
            node, line = queue.popleft()
            for action in node.legal_actions():
                if (steps := steps + 1) > most_steps:
                    return None, False
                child = after(node, seat, action)
                if child.is_over():
                    if seat in child.winners() and wins_anyhow(state, seat, (*line, action)):
                        return (*line, action), True
                    continue
                if child.turn != state.turn:
                    continue
                if child.top() is None and child.phase is Phase.MAIN:
                    if (key := key_of(child)) in seen:
                        continue
                    seen.add(key)
                if child.gathering and len(waiting) == pivots + 1:
                    waiting.append(deque())
                waiting[pivots + child.gathering].append((child, (*line, action)))
    return None, True
