"""Which moves a person may take back, and where play then goes back to. `votes` asks the others."""

from itertools import islice

from parlour.tables.entry import Author, Entry
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.table import Table

FURTHEST_UNDO = 500  # Decisions, by everyone.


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
