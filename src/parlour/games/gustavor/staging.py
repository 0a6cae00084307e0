"""What the table's templates need besides the view."""

from parlour.core import Json, Pack


def conflict_counts(pack: Pack) -> Json:
    """How many Conflicts there are, and how many of them score each position."""
    conflicts = [row for row in pack.tables["cards"] if row["type"] == "conflict"]
    return {
        "conflicts": sum(row["count"] for row in conflicts),
        "scored": [sum(row["count"] for row in conflicts if at in row["positions"]) for at in (1, 2, 3, 4)],
    }
