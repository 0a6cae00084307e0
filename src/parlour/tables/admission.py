"""Whether there is room for one more table, on the server and for whoever asks."""

from collections.abc import Collection
from dataclasses import dataclass

from parlour.store import Tables
from parlour.tables.errors import TooMuch
from parlour.tables.head import Head, hashed
from parlour.tables.limits import Limits

QUICK_BOTS = ("random", "easy", "medium")


@dataclass(frozen=True)
class BotMove:
    """A move that has been asked of a worker. Only those that are alike in the last two hold each other up."""

    address: str
    quick: bool
    attended: bool


def programs_at(address: str) -> str:
    """Programs keep no cookie, so all those at one address count as this one visitor."""
    return hashed(f"programs at {address}")


def require_room(head: Head, limits: Limits, tables: Tables, thinking: Collection[BotMove]) -> None:
    if head.host and tables.count_open(head.host) >= limits.tables_a_visitor:
        raise TooMuch(
            f"You have {limits.tables_a_visitor} tables open, which is the limit. Delete one first."
        )
    if tables.count_open() >= limits.tables:
        raise TooMuch(f"This server has {limits.tables:,} tables open, which is its limit.")
    if head.address and tables.count_open(address=head.address) >= (share := limits.share_of(limits.tables)):
        raise TooMuch(f"{share:,} tables from your address are open, which is its share. Delete one first.")
    for quick in {seat.bot in QUICK_BOTS for seat in head.seats if seat.bot}:
        alike = [each.address for each in thinking if (each.quick, each.attended) == (quick, head.attended)]
        # Addresses take turns at the workers, so one with nothing waiting is let in to a full queue.
        if len(alike) >= limits.bot_moves_waiting * (1 if head.address in alike else 2):
            raise TooMuch("The bots have all the games that they can keep up with. Try again in a moment.")
