"""What the table's templates need besides the view."""

from collections.abc import Sequence

from parlour.core import Json, Pack


def conflict_counts(pack: Pack) -> Json:
    """How many Conflicts there are, and how many of them score each position."""
    conflicts = [row for row in pack.tables["cards"] if row["type"] == "conflict"]
    return {
        "conflicts": sum(row["count"] for row in conflicts),
        "scored": [sum(row["count"] for row in conflicts if at in row["positions"]) for at in (1, 2, 3, 4)],
    }


def has_prince(cards: Sequence[Json]) -> bool:
    return "prince" in [card["type"] for card in cards]


def staged(view: Json, events: Sequence[Json]) -> Json:
    """The arguments of the board's regions, which hold no more than each one shows."""
    happened, players = {event["kind"]: event for event in events}, view["players"]
    needed, replaced = view["treasures"]["needed"], happened.get("replace")
    royal = [has_prince(player["line_up"]) for player in players]
    prince: int | str
    if any(royal):
        prince = royal.index(True)
    elif view["drawn"] and has_prince([view["drawn"]]):
        prince = "drawn"
    else:
        prince = "discards" if has_prince(view["discards"]) else "pile"
    return {
        "tallies": [(player["treasures"], needed, has) for player, has in zip(players, royal, strict=True)],
        "prince": prince,
        "discarded_from": f"slot {replaced['seat']} {replaced['position']}" if replaced else "drawn",
    }
