"""People who step away or resign, and the bot that plays for them."""

from parlour.tables.table import Table


def cover(table: Table, seat: int) -> None:
    head = table.head
    head.seats[seat].covered = True
    head.vote = None
    if seat == head.to_act or all(head.seats[other].covered for other in head.people if other != head.to_act):
        head.deadline = None


def come_back(table: Table, seat: int) -> None:
    table.require_playing(seat)
    head = table.head
    if head.seats[seat].covered:
        head.seats[seat].covered = False
        head.notice = ""
        if head.deadline is None:
            table.start_clock()
        table.follow_orders()


def resign(table: Table, seat: int) -> None:
    """A bot plays the seat on, without being able to win, for as long as the others have a game."""
    table.require_playing(seat)
    head = table.head
    cover(table, seat)
    head.seats[seat].resigned = True
    remaining = [number for number, other in enumerate(head.seats) if not other.resigned]
    if len(remaining) == 1 or not head.people:
        table.end(remaining, f"{head.seats[seat].name} resigned.")
