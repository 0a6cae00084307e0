"""What people do at a table besides move: take back, step away, vote and resign."""

import time
from collections.abc import Mapping
from itertools import islice
from typing import Literal

from parlour.core.options import settle
from parlour.host.entry import Author, Entry
from parlour.host.head import Vote
from parlour.host.refusals import NotAllowed, NotNow
from parlour.host.table import Table

FURTHEST_UNDO = 500  # Decisions, by everyone.


def require_playing(table: Table, seat: int) -> None:
    if table.head.status != "playing":
        raise NotNow("The game is not being played just now.")
    if table.head.seats[seat].resigned:
        raise NotAllowed("You have resigned from this game.")


def last_part_chosen(table: Table, seat: int | None) -> Entry | None:
    """The latest part of an unfinished move that its maker chose, and so can back out of."""
    if table.head.prompt_for(seat) is None:
        return None
    for entry in table.back_from(table.head.tip):
        if not entry.is_draft:
            break
        if entry.author is Author.PERSON:
            return entry
    return None


def back_out(table: Table, seat: int, prompt: str) -> None:
    part = last_part_chosen(table, seat)
    if part is None or part.follows is None or prompt != table.head.prompt_for(seat):
        raise NotNow("There is no part of a move to take back.")
    table.go_back_to(part.follows)


def before_last_move(table: Table, seat: int) -> int:
    """Where play would go back to, to undo the last move that this person made."""
    undone: list[Entry] = []
    first_part = None
    for entry in islice(table.back_from(table.latest_for(seat)), FURTHEST_UNDO):
        if first_part is not None and not entry.is_draft:
            break
        undone.append(entry)
        if entry.seat == seat and entry.author is Author.PERSON:
            first_part = entry
    if first_part is None or first_part.follows is None:
        raise NotNow("You have no move to undo.")
    if table.head.among_people:
        require_nothing_learnt(table, seat, undone)
    return first_part.follows


def require_nothing_learnt(table: Table, seat: int, undone: list[Entry]) -> None:
    if any(entry.reveals for entry in undone):
        raise NotAllowed("Something hidden has been shown since that move, so it cannot be undone.")
    chosen_by_others = any(entry.seat != seat and entry.author is not Author.ORDERS for entry in undone)
    if chosen_by_others and table.game.has_secrets:
        raise NotAllowed(
            "Somebody else has moved since, which tells of what they hold. It is too late to undo."
        )


def ask_to_undo(table: Table, seat: int) -> None:
    """On a shared device, it is the last move that anyone there made."""
    require_playing(table, seat)
    entries, beside = islice(table.back_from(table.latest_for(seat)), FURTHEST_UNDO), table.head.beside(seat)
    movers = (entry.seat for entry in entries if entry.author is Author.PERSON)
    mover = next((each for each in movers if each is not None and each in beside), seat)
    before_last_move(table, mover)
    open_vote(table, "undo", mover, seat)


def ask_to_cover(table: Table, asker: int, absent: int) -> None:
    """Anyone may hand their own seat to a bot. For another's, all the other people must agree."""
    require_playing(table, asker)
    if absent not in table.head.people or table.head.seats[absent].covered:
        raise NotNow("No person is playing that seat.")
    if asker == absent:
        cover(table, absent)
    else:
        open_vote(table, "cover", absent, asker)


def open_vote(table: Table, kind: Literal["undo", "cover"], seat: int, asker: int) -> None:
    head = table.head
    if head.vote is not None:
        raise NotNow("Another request is waiting for its answer.")
    # An undo needs the absent too, or else having a bot cover for them would be a way round their consent.
    asked = [other for other in head.people if kind == "undo" or not head.seats[other].covered]
    head.vote = Vote(kind=kind, seat=seat, waiting_for=[other for other in asked if other != seat])
    head.notice = ""
    agree(table, head.vote, asker)


def vote(table: Table, seat: int, agrees: bool) -> None:
    """One refusal ends a request, and so does a word from the seat that it is about."""
    require_playing(table, seat)
    head = table.head
    if head.vote is None:
        raise NotNow("Nothing is waiting for an answer.")
    if agrees:
        agree(table, head.vote, seat)
        return
    if seat in head.vote.waiting_for:
        head.notice = f"{head.names[seat]} refused."
    elif head.vote.kind == "cover" and seat == head.vote.seat:
        head.notice = f"{head.names[seat]} is here."
    head.vote = None


def agree(table: Table, request: Vote, seat: int) -> None:
    """People who share a device answer together."""
    head = table.head
    request.waiting_for = [other for other in request.waiting_for if other not in head.beside(seat)]
    if request.waiting_for:
        return
    head.vote = None
    if request.kind == "undo":
        table.go_back_to(before_last_move(table, request.seat))
        head.notice = f"{head.names[request.seat]}'s last move was undone."
    else:
        cover(table, request.seat)
        head.notice = f"By the others' vote, a bot plays for {head.names[request.seat]}."


def cover(table: Table, seat: int) -> None:
    head = table.head
    head.seats[seat].covered = True
    head.vote = None
    if seat == head.to_act or all(head.seats[other].covered for other in head.people if other != head.to_act):
        head.deadline = None


def come_back(table: Table, seat: int) -> None:
    require_playing(table, seat)
    head = table.head
    if head.seats[seat].covered:
        head.seats[seat].covered = False
        head.notice = ""
        if head.deadline is None:
            table.wind_clock()
        table.follow_orders()


def check_clock(table: Table) -> None:
    head = table.head
    if head.deadline is not None and head.deadline <= time.time() and head.to_act is not None:
        cover(table, head.to_act)
        head.notice = f"Time ran out, so a bot plays for {head.names[head.to_act]}."


def set_orders(table: Table, seat: int, orders: Mapping[str, object]) -> None:
    require_playing(table, seat)
    chosen = settle(table.game.presenter().orders, orders)
    table.head.seats[seat].orders |= {name: chosen[name] for name in orders}
    table.follow_orders()


def resign(table: Table, seat: int) -> None:
    """A bot plays the seat on, without being able to win, for as long as the others have a game."""
    require_playing(table, seat)
    head = table.head
    cover(table, seat)
    head.seats[seat].resigned = True
    remaining = [number for number, other in enumerate(head.seats) if not other.resigned]
    if len(remaining) == 1 or not head.people:
        table.end(remaining, f"{head.seats[seat].name} resigned.")
