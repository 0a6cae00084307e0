"""What the table's templates need besides the view: what picking a thing means, and what has just moved."""

from collections import Counter
from collections.abc import Sequence

from parlour.core import Json
from parlour.games.estoril.words import PEEKS, caption, pieces_by_place

VERBS = {"Assassin": "assassinate", "Seduction": "seduce", "Diplomacy": "shield", "Double Agent": "control"}
# The symbol that each kind of event flashes on the place where it happened.
FLASHES = {
    "peek": "eye",
    "assassin": "skill-assassin",
    "seduction": "skill-seduction",
    "conspiracy": "skill-conspiracy",
    "diplomacy": "skill-diplomacy",
    "nationalism": "skill-nationalism",
    "double_agent": "skill-double-agent",
    "removed": "skull",
}


def aims(view: Json) -> dict[str, list[str]]:
    """What picking each placed character might mean just now. The game says why, if it is not allowed."""
    pieces = pieces_by_place(view)
    verbs = ["peek"] if view["phase"] == "peek" else ["place"]
    if view["phase"] == "skill" and view["active"]:
        verbs = [verb for skill, verb in VERBS.items() if skill in pieces[view["active"]]["unused"]]
    return {at: [f"{verb} {at}" for verb in verbs] for at in pieces}


def flashes(events: Sequence[Json]) -> dict[str, str]:
    return {event["at"]: FLASHES[event["kind"]] for event in events if event["kind"] in FLASHES}


def homecomings(events: Sequence[Json]) -> dict[tuple[int, str], str]:
    """Where each tile that has just gone to a hand was lying, by that hand's seat and the tile's name."""
    origins: dict[tuple[int, str], str] = {}
    for event in events:
        if event["kind"] == "gather":
            origins |= {(each["to"], each["card"]): each["at"] for each in event.get("tiles", [])}
        elif event["kind"] == "assassin":
            origins[event["to"], event["card"]] = event["at"]
        elif event["kind"] == "double_agent":
            origins[event["seat"], event["by"]] = event["from"]
    return origins


def numbered(pieces: Sequence[Json]) -> list[tuple[Json, int]]:
    """Each piece with which copy of its name it is, from 0, so that copies get keys of their own."""
    seen: Counter[str] = Counter()
    copies = []
    for piece in pieces:
        copies.append((piece, seen[piece["name"]]))
        seen[piece["name"]] += 1
    return copies


def spoken_space(space: Json) -> str:
    traits = ["outer" if space["outer"] else "inner", "face up" if space["face_up"] else "face down"]
    peek = [f"with a peek {PEEKS[space['peek']]}"] if space["peek"] else []
    return f"{space['at']}: free, {', '.join(traits + peek)}"


def spoken_piece(at: str, piece: Json, names: Sequence[str]) -> str:
    """A placed character or a reward, for a screen reader."""
    parts = [caption(piece["tile"])] if piece["tile"] else []
    if "owner" in piece:
        parts.insert(0, f"{names[piece['owner']]}’s character")
        if piece["controller"] != piece["owner"]:
            parts.append(f"controlled by {names[piece['controller']]}")
        if piece["tile"] and piece["strength"] != piece["tile"]["strength"]:
            parts.append(f"strength now {piece['strength']}")
        parts += [mark for mark in ("shielded", "seduced") if piece[mark]]
    if not piece["face_up"]:
        parts.append("face down")
    parts += [f"seen by {names[seat]}" for seat in onlookers(piece)]
    return f"{at}: {', '.join(parts)}"


def onlookers(piece: Json) -> list[int]:
    """Those who are known to have looked at a face-down tile that is not their own."""
    return [seat for seat in piece["seen_by"] or [] if seat != piece.get("owner")]
