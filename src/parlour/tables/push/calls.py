"""What a table calls people back for, and the words for it.

All of it is read from what the table's page shows to anyone, so neither a push nor its timing tells a secret.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from parlour.tables.head import Head

Reason = Literal["end", "cover", "vote", "turn", "start"]
MOST_PRESSING_FIRST: tuple[Reason, ...] = ("end", "cover", "vote", "turn", "start")


class Call(NamedTuple):
    """It names a seat, and so reaches whichever device holds that seat when it is sent."""

    reason: Reason
    seat: int


def calls_at(head: Head) -> set[Call]:
    """The calls that stand. A turn is one call, however many questions it has."""
    if head.status == "lobby" or head.workbench:
        return set()
    if head.status == "over":
        return {Call("end", seat) for seat in head.people}
    calls = {Call("start", seat) for seat in head.people}
    calls |= {Call("turn", seat) for seat in head.people if head.prompt_for(seat)}
    if vote := head.vote:
        calls |= {Call("vote", seat) for seat in vote.waiting_for}
        if vote.kind == "cover":
            calls.add(Call("cover", vote.seat))
    return calls


def new_calls(before: Head | None, after: Head) -> set[Call]:
    """The calls that a change makes. `before` is None for a new table, which is news only to other devices."""
    if before is None:
        return calls_at(after) if len(after.visitors) > 1 else set()
    return calls_at(after) - calls_at(before)


def most_pressing(calls: Collection[Call]) -> Call:
    return min(calls, key=lambda call: (MOST_PRESSING_FIRST.index(call.reason), call.seat))


def title_of(call: Call, head: Head) -> str:
    match call.reason:
        case "end":
            return "The game is over"
        case "cover":
            return "Are you there? A bot may take your seat"
        case "vote":
            return "A request needs your answer"
        case "turn":
            return "Your turn" if len(head.beside(call.seat)) == 1 else f"{head.names[call.seat]}'s turn"
        case "start":
            return "The game has started"


def body_of(call: Call, head: Head, game_title: str) -> str:
    """Which table it is, for somebody who has several."""
    others = [seat for seat in range(len(head.seats)) if seat != call.seat]
    return f"{game_title} with {head.names_of(others)}" if others else game_title
