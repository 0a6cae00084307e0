"""Requests that need the other people's consent: an undo, or a bot for somebody who is away."""

from itertools import islice
from typing import Literal

from parlour.tables.absence import cover
from parlour.tables.entry import Author
from parlour.tables.errors import NotNow
from parlour.tables.head import Vote
from parlour.tables.table import Table
from parlour.tables.undo import FURTHEST_UNDO, before_last_move


def ask_to_undo(table: Table, seat: int) -> None:
    """On a shared device, it is the last move that anyone there made."""
    table.require_playing(seat)
    entries, beside = islice(table.back_from(table.latest_for(seat)), FURTHEST_UNDO), table.head.beside(seat)
    movers = (entry.seat for entry in entries if entry.author is Author.PERSON)
    mover = next((each for each in movers if each is not None and each in beside), seat)
    before_last_move(table, mover)
    open_vote(table, "undo", mover, seat)


def ask_to_cover(table: Table, asker: int, absent: int) -> None:
    """Anyone may hand their own seat to a bot. For another's, all the other people must agree."""
    table.require_playing(asker)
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
    table.require_playing(seat)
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
