"""Playing a game while keeping its actions, and what the game's watcher saw in it."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from parlour.core import State
from parlour.core.balance import Balance
from parlour.core.watching import Notes
from parlour.lab.simulate import Match, Result


@dataclass(frozen=True)
class Seen:
    """A game or a trial. `seats` is empty if the game has no watcher."""

    number: int
    is_trial: bool
    result: Result
    actions: Sequence[int]
    seats: Sequence[Notes]


def witness(
    match: Match,
    balance: Balance | None,
    state: State,
    number: int,
    is_trial: bool = False,
    also: Callable[[State, int], None] | None = None,
) -> Seen:
    actions, watcher = array("I"), balance.watcher(state) if balance else None

    def watch(state: State, action: int) -> None:
        actions.append(action)
        if watcher is not None:
            watcher.before(state, action)
        if also is not None:
            also(state, action)

    result = match.play_on(state, number, watch)
    if watcher is not None:
        watcher.finish(state)
    return Seen(number, is_trial, result, actions, watcher.seats if watcher else ())
