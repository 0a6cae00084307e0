"""Requests that need the other people's consent: an undo, or a bot for somebody who is away."""

import time
from collections.abc import Collection
from itertools import islice

from parlour.tables.absence import cover, step_away
from parlour.tables.entry import Author
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import Vote
from parlour.tables.table import Table
from parlour.tables.undo import FURTHEST_UNDO, before_last_move

ANSWER_SECONDS = 60


def whose_move_to_undo(table: Table, seat: int) -> int:
    """On a shared device it is whoever there moved last. Raises if that move cannot be undone."""
    if table.head.trial is None:
        table.require_playing(seat)
    entries, beside = islice(table.back_from(table.latest_for(seat)), FURTHEST_UNDO), table.head.beside(seat)
    movers = (entry.seat for entry in entries if entry.author is Author.PERSON)
    mover = next((each for each in movers if each is not None and each in beside), seat)
    before_last_move(table, mover)
    return mover


def can_ask_to_undo(table: Table, seat: int) -> bool:
    """Every frame asks, so among people it looks no further back than the first thing that bars an undo."""
    if table.head.among_people:
        beside = table.head.beside(seat)
        for entry in islice(table.back_from(table.latest_for(seat)), FURTHEST_UNDO):
            by_others = entry.seat not in beside and entry.author is not Author.ORDERS
            if entry.reveals or (by_others and table.game.has_secrets):
                return False
            if entry.seat in beside and entry.author is Author.PERSON:
                break
    try:
        whose_move_to_undo(table, seat)
    except (NotAllowed, NotNow):
        return False
    return table.head.vote is None


def ask_to_undo(table: Table, seat: int) -> None:
    # The absent are asked too, or else having a bot cover for them would be a way round their consent.
    mover = whose_move_to_undo(table, seat)
    others = [other for other in table.head.people if other != mover]
    open_vote(table, Vote(kind="undo", seat=mover, waiting_for=others), seat)


def ask_to_cover(table: Table, asker: int, absent: int, present: Collection[str] = ()) -> None:
    """Anyone may hand their own seat to a bot. For another's, all the other people must agree.

    Its own person is asked as well, if they are among the `present` visitors. So is a program, which has no
    page to show that it is there. They have `ANSWER_SECONDS` to refuse or to move.
    """
    table.require_real_game()
    table.require_playing(asker)
    head = table.head
    if absent not in head.people or head.seats[absent].covered:
        raise NotNow("No person is playing that seat.")
    if asker == absent:
        step_away(table, absent)
        return
    others = [other for other in head.people if other != absent and not head.seats[other].covered]
    request = Vote(kind="cover", seat=absent, waiting_for=others)
    if head.seats[absent].visitor in present or head.seats[absent].token:
        request.waiting_for.append(absent)
        request.deadline = time.time() + ANSWER_SECONDS
    open_vote(table, request, asker)


def open_vote(table: Table, request: Vote, asker: int) -> None:
    head = table.head
    if head.vote is not None:
        raise NotNow("Another request is waiting for its answer.")
    head.vote, head.notice = request, ""
    agree(table, request, head.beside(asker))


def is_overdue(table: Table) -> bool:
    request = table.head.vote
    return request is not None and request.deadline is not None and request.deadline <= time.time()


def check_deadline(table: Table) -> None:
    """Somebody who has not said in time that they are there is taken to agree to a bot."""
    if (request := table.head.vote) and is_overdue(table):
        agree(table, request, [request.seat])


def vote(table: Table, seat: int, agrees: bool) -> None:
    """One refusal ends a request. People who share a device answer together."""
    table.require_playing(seat)
    head = table.head
    if head.vote is None:
        raise NotNow("Nothing is waiting for an answer.")
    if agrees:
        agree(table, head.vote, head.beside(seat))
        return
    if head.vote.kind == "cover" and seat == head.vote.seat:
        head.vote, head.notice = None, f"{head.names[seat]} is here."
    elif seat in head.vote.waiting_for:
        head.vote, head.notice = None, f"{head.names[seat]} refused."
    else:
        head.drop_vote(f"was withdrawn by {head.names[seat]}")


def agree(table: Table, request: Vote, seats: Collection[int]) -> None:
    head = table.head
    request.waiting_for = [other for other in request.waiting_for if other not in seats]
    if request.seat in seats:
        request.deadline = None
    if request.waiting_for:
        return
    head.vote = None
    if request.kind == "undo":
        table.go_back_to(before_last_move(table, request.seat))
        head.notice = "" if head.workbench else f"{head.names[request.seat]}'s last move was undone."
    else:
        cover(table, request.seat, f"By the others' vote, a bot plays for {head.names[request.seat]}.")
