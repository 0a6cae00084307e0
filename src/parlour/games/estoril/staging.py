"""What the table's templates need besides the view: what picking a thing means, and what has just moved."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from markupsafe import Markup

from parlour.core import Json
from parlour.games.estoril.engine.box import FEWEST, HAND
from parlour.games.estoril.words import PEEKS, caption, space_at

Macro = Callable[..., str]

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


class TemplateContext(Protocol):
    """As much of a template's `t` as is used here."""

    view: Json
    extra: Json
    events: Sequence[Json]
    offered: list[str]

    def can(self, action: str) -> bool: ...
    def label(self, action: str) -> str: ...
    def handled(self, *actions: str) -> str: ...
    def place(self, name: str, markup: str) -> str: ...
    def region(self, name: str, macro: Macro, *arguments: object) -> str: ...


def skill_verbs(stage: TemplateContext) -> dict[str, str]:
    """The skills that can be aimed at a character just now, with their verbs. The table shows one at a time."""
    offered = {action.partition(" ")[0] for action in stage.offered}
    return {skill: verb for skill, verb in VERBS.items() if verb in offered}


def space_verbs(stage: TemplateContext) -> list[str]:
    """What picking a space means. A skill with no target still gives a verb, so that the game says why not."""
    view = stage.view
    if view["phase"] != "skill":
        return ["peek"] if view["phase"] == "peek" else ["place"]
    unused = space_at(view, view["active"])["character"]["unused"]
    idle = [verb for skill, verb in VERBS.items() if skill in unused]
    return list(skill_verbs(stage).values()) or idle[:1]


def meanings(stage: TemplateContext, board: Json) -> dict[str, list[str]]:
    """What picking each place on a board might mean just now. The game says why, if it is not allowed."""
    view, verbs = stage.view, space_verbs(stage)
    found = {space["at"]: [f"{verb} {space['at']}" for verb in verbs] for space in board["spaces"]}
    conspiring = view["phase"] == "skill" and board["number"] == view["open"]
    for reward, conspiracy in zip(board["rewards"], ("conspire", "conspire 2"), strict=False):
        peeks = [f"peek {reward['at']}"] if view["phase"] == "peek" else []
        found[reward["at"]] = [conspiracy] if conspiring else peeks
    return found


def aims(stage: TemplateContext, board: Json) -> dict[str, list[tuple[str, str | None]]]:
    """Each place's meanings, with a label for those that are legal."""
    found = {}
    for at, actions in meanings(stage, board).items():
        found[at] = [(action, stage.label(action) if stage.can(action) else None) for action in actions]
        stage.handled(*actions)
    return found


def is_discarding(view: Json, seat: int | None) -> bool:
    """Whether the boards have been cleared and this seat has yet to get down to six."""
    cleared = view["phase"] in ("clearing", "discard")
    return cleared and seat is not None and view["players"][seat]["hand_size"] > HAND


def moment(stage: TemplateContext, board: Json) -> Json:
    """All that changes the look of a board, besides what lies on it."""
    view, prefix = stage.view, f"#{board['number']} "
    here = [event for event in stage.events if "at" in event and event["at"].startswith(prefix)]
    settled = board["count"] is not None and view["open"] is not None
    return {
        "round": view["round"],
        "standing": "open" if board["number"] == view["open"] else "settled" if settled else "",
        "lit": [at for at in (view["active"], view["target"]) if at and at.startswith(prefix)],
        "flashes": {event["at"]: FLASHES[event["kind"]] for event in here if event["kind"] in FLASHES},
        "lures": {event["at"]: event["from"] for event in here if event["kind"] == "seduction"},
        "aims": aims(stage, board) if stage.offered else {},
    }


def as_printed(board: Json) -> Json:
    """A board without what lies on it."""
    return {key: value for key, value in board.items() if key not in ("spaces", "rewards", "count")}


def open_board(view: Json) -> Json | None:
    return next((board for board in view["boards"] if board["number"] == view["open"]), None)


class SiteMacros(NamedTuple):
    ground: Macro
    free_space: Macro
    occupant: Macro
    reward: Macro
    overlays: Macro


def site(stage: TemplateContext, macros: SiteMacros, board: Json, now: Json) -> str:
    """A board at a `moment`. Its ground, each thing on it and each overlay is a region of its own."""
    printed, lit, flashes, aimed = stage.extra["print"], now["lit"], now["flashes"], now["aims"]

    def overlay(at: str) -> str:
        flash, meant = flashes.get(at), aimed.get(at)
        is_bare = flash is None and meant is None
        return stage.place(f"over {at}", Markup() if is_bare else printed(macros.overlays, at, flash, meant))

    def content(space: Json) -> str:
        at, spy = space["at"], space["character"]
        if spy is None:
            return stage.place(f"on {at}", printed(macros.free_space, space))
        shown = spy | {"unused": None, "terms": None}  # These change often, and are not drawn here.
        return stage.region(
            f"on {at}", macros.occupant, at, space["numeral"], shown, at in lit, now["lures"].get(at)
        )

    spaces = [
        (space["at"], space["corner"], content(space), overlay(space["at"])) for space in board["spaces"]
    ]
    takers = board["count"]["takers"] if board["count"] else [None, None]
    rewards = [
        (at := reward["at"], at in lit, stage.region(f"on {at}", macros.reward, reward, taker), overlay(at))
        for reward, taker in zip(board["rewards"], takers, strict=False)
    ]
    ground = as_printed(board), now["round"], now["standing"], spaces, rewards
    return stage.region(f"ground {board['number']}", macros.ground, *ground)


def sites(stage: TemplateContext, *macros: Macro) -> Markup:
    named = SiteMacros(*macros)
    drawn = [
        stage.region(f"site {board['number']}", site, named, board, moment(stage, board))
        for board in stage.view["boards"]
    ]
    return Markup("".join(drawn))


def races(
    missions: Sequence[Json], standings: Sequence[Json], seat: int | None
) -> list[tuple[int, int, bool]]:
    """For each mission, the seat's count, the best of its rivals', and whether the seat leads alone.

    With no seat, they are the two best counts.
    """
    found = []
    for place, mission in enumerate(missions):
        best = min if mission["most"].startswith(FEWEST) else max
        others = [row["measures"][place] for row in standings]
        own = others.pop(others.index(best(others)) if seat is None else seat)
        rival = best(others)
        found.append((own, rival, best(own, rival) != rival))
    return found


def tally(view: Json, standings: Sequence[Json], seat: int) -> tuple[str, int, int, bool]:
    """A seat's score, its markers, its discards, and whether it goes first."""
    player, about = view["players"][seat], "≈" if any(row["guessed"] for row in standings) else ""
    return (
        f"{about}{standings[seat]['total']}",
        player["markers"],
        len(player["discard_rounds"]),
        seat == view["first"],
    )


def homecomings(events: Sequence[Json]) -> dict[tuple[int, str], str]:
    """Where each tile that has just gone to a hand was lying, by that hand's seat and the tile's name."""
    origins: dict[tuple[int, str], str] = {}
    for event in events:
        if event["kind"] in ("take", "gather"):
            origins |= {(each["to"], each["card"]): each["at"] for each in event.get("tiles", [])}
        elif event["kind"] == "assassin":
            origins[event["to"], event["card"]] = event["at"]
        elif event["kind"] == "double_agent":
            origins[event["seat"], event["by"]] = event["from"]
    return origins


def origins(homecomings: dict[tuple[int, str], str], seat: int) -> dict[str, str]:
    """One seat's homecomings, by the tile's name."""
    return {name: at for (owner, name), at in homecomings.items() if owner == seat}


def numbered(names: Iterable[str]) -> list[tuple[str, int]]:
    """Each name with which copy it is, from 0, so that copies get keys of their own."""
    seen: dict[str, int] = {}
    copies = []
    for name in names:
        seen[name] = seen.get(name, -1) + 1
        copies.append((name, seen[name]))
    return copies


def on_file(view: Json, homecomings: dict[tuple[int, str], str], seat: int) -> tuple[Json, dict[str, str]]:
    """A player, without the markers that the dossier does not show, and where their new tiles came from."""
    return view["players"][seat] | {"markers": None}, origins(homecomings, seat)


def file_on(player: Json) -> dict[str, list[tuple[str, int]]]:
    """A player's tiles by their whereabouts, the latest seen first, as far as the viewer knows them."""
    if player["discards"] is None:
        entries = [(each["name"], each["whereabouts"]) for each in reversed(player["dossier"])]
    else:
        entries = [(tile["name"], "in hand") for tile in player["hand"]]
        entries += [(name, "discarded") for name in player["discards"]]
    file = defaultdict(list)
    for copy, (_, where) in zip(numbered(name for name, _ in entries), entries, strict=True):
        file[where].append(copy)
    return dict(file)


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
