"""A table as the home page lists it for one visitor."""

from dataclasses import dataclass
from datetime import UTC, datetime

from parlour.tables.head import Head


@dataclass(frozen=True)
class Ticket:
    table_id: str
    head: Head
    updated_at: float
    visitor: str

    @property
    def last_played(self) -> datetime:
        return datetime.fromtimestamp(int(self.updated_at), UTC)

    @property
    def call(self) -> str:
        """Why the table needs this visitor, if it does."""
        head = self.head
        ours = [seat for seat in head.seats_of(self.visitor) if seat in head.people]
        covered = [seat for seat in ours if head.seats[seat].covered]
        if head.status != "playing" or head.workbench:
            return ""
        if covered and head.paused:
            return "Paused until you return"
        if covered:
            return "A bot has your seat" if len(ours) == 1 else f"A bot plays for {head.names_of(covered)}"
        if head.person_to_act in ours:
            return "Your move"
        return "A request waits for you" if head.vote and set(ours) & set(head.vote.waiting_for) else ""

    @property
    def is_urgent(self) -> bool:
        return bool(self.call)

    @property
    def status(self) -> str:
        head = self.head
        if head.workbench:
            return f"Trying {head.trial.piece}" if head.trial else "A workbench's record"
        if head.status == "over":
            return f"Won by {head.names_of(head.winners)}" if head.winners else "No winner"
        if head.to_act is None:
            return "Waiting for players"
        if (ours := head.seats_of(self.visitor)) and set(ours) <= set(head.resigned):
            return "You resigned"
        return self.call or ("Paused" if head.paused else f"Waiting for {head.names[head.to_act]}")
