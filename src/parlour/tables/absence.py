"""People who step away, run out of time or resign, and the bot that plays for them."""

import time

from parlour.tables import clocks
from parlour.tables.table import Table


def cover(table: Table, seat: int, notice: str = "") -> None:
    """A bot plays the seat. If that leaves nobody at the table, the game pauses instead."""
    head = table.head
    head.seats[seat].covered = True
    head.notice = notice
    head.drop_vote("has lapsed")
    alone = all(head.seats[other].covered for other in head.people if other != head.to_act)
    if seat == head.to_act or alone or head.deadline is None:
        clocks.start(head)


def step_away(table: Table, seat: int) -> None:
    cover(table, seat, f"{table.head.names[seat]} has stepped away.")


def come_back(table: Table, seat: int) -> None:
    table.require_playing(seat)
    head = table.head
    if head.seats[seat].covered:
        returning = head.seats[seat]
        returning.covered, returning.awaited, returning.watching_until = False, False, 0.0
        head.notice = ""
        if head.deadline is None:
            clocks.start(head)
        table.follow_orders()


def check_clock(table: Table) -> None:
    head = table.head
    if head.deadline is not None and head.deadline <= time.time() and head.to_act is not None:
        others_play = any(not head.seats[seat].covered for seat in head.people if seat != head.to_act)
        result = f"a bot plays for {head.names[head.to_act]}" if others_play else "the game is paused"
        cover(table, head.to_act, f"Time ran out, so {result}.")


def resign(table: Table, seat: int) -> None:
    """A bot plays the seat on, without being able to win, for as long as the others have a game."""
    table.require_real_game()
    table.require_playing(seat)
    head = table.head
    head.seats[seat].resigned = True
    cover(table, seat, f"{head.names[seat]} resigned. A bot plays that seat on, and cannot win.")
    remaining = [number for number, other in enumerate(head.seats) if not other.resigned]
    if len(remaining) == 1 or not head.people:
        table.end(remaining, f"{head.seats[seat].name} resigned.")
