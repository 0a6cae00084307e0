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


def origins(happened: dict[str, Json]) -> dict[tuple[int, int], str]:
    """For each card that has just changed places, by its owner and position, the key of where it was."""
    if trade := happened.get("trade"):
        pair = list(zip((trade["seat"], trade["loser"]), trade["positions"], strict=True))
    elif swap := happened.get("swap"):
        pair = [(swap["seat"], position) for position in swap["positions"]]
    else:
        return {}
    return {
        place: f"slot {seat} {position}" for place, (seat, position) in zip(pair, pair[::-1], strict=True)
    }


def slots(view: Json, owner: int, happened: dict[str, Json]) -> list[tuple[int, str, Json, str, bool]]:
    """For each card of a Line-Up: its position, its part in a Conflict, itself, its origin, and if it is offered."""
    fight, moved = view["conflict"], origins(happened)
    scoring = view["drawn"]["positions"] if fight and owner in fight["sides"] else None
    offered = fight["offered"] if fight and fight["victor"] == owner else None
    usual = "pile" if "deal" in happened else "drawn"
    return [
        (
            position,
            "" if scoring is None else "scoring" if position in scoring else "resting",
            card,
            moved.get((owner, position), usual),
            position == offered,
        )
        for position, card in enumerate(view["players"][owner]["line_up"], 1)
    ]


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
        "crews": [(seat, player, slots(view, seat, happened), needed) for seat, player in enumerate(players)],
        "tallies": [(player["treasures"], needed, has) for player, has in zip(players, royal, strict=True)],
        "prince": prince,
        "discarded_from": f"slot {replaced['seat']} {replaced['position']}" if replaced else "drawn",
    }
