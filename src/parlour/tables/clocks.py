"""What happens when the time for a move runs out."""

import time

from parlour.tables.absence import cover
from parlour.tables.table import Table


def check_clock(table: Table) -> None:
    head = table.head
    if head.deadline is not None and head.deadline <= time.time() and head.to_act is not None:
        cover(table, head.to_act)
        head.notice = f"Time ran out, so a bot plays for {head.names[head.to_act]}."
