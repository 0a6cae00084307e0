"""The table as lines of text."""

from collections.abc import Iterator, Sequence

from parlour.core import Json
from parlour.core.english import counted
from parlour.games.estoril.engine.grid import SLOTS_ACROSS
from parlour.games.estoril.words import PEEKS, aim_and_points, caption, effect_of, sum_of

CELL_WIDTH = 7
ROWS_OF_CORNERS = ((0, 1), (3, 2))
WHEREABOUTS = {
    "in hand": "in hand",
    "kept": "in hand or face down",
    "unsure": "perhaps discarded",
    "discarded": "discarded",
}


def cell(board: Json, corner: int) -> str:
    for space in board["spaces"]:
        if space["corner"] == corner:
            spy = space["character"]
            return str(space["numeral"]) + (
                f":P{spy['controller'] + 1}" if spy else "" if space["outer"] else "*"
            )
    return "reward"


def plan(boards: list[Json]) -> Iterator[str]:
    """The boards as they lie, for seeing which are adjacent."""
    for start in range(0, len(boards), SLOTS_ACROSS):
        row = boards[start : start + SLOTS_ACROSS]
        yield "+" + "+".join(f" #{board['number']} ".center(2 * CELL_WIDTH, "-") for board in row) + "+"
        for corners in ROWS_OF_CORNERS:
            halves = ("".join(cell(board, corner).center(CELL_WIDTH) for corner in corners) for board in row)
            yield "|" + "|".join(halves) + "|"
    yield "+" + "+".join(["-" * 2 * CELL_WIDTH] * SLOTS_ACROSS) + "+  * inner space"


def face(piece: Json) -> str:
    if piece["tile"] is None:
        return "face down"
    return caption(piece["tile"]) + ("" if piece["face_up"] else ", face down")


def character_line(spy: Json, names: Sequence[str]) -> str:
    notes = [face(spy), *(key for key in ("shielded", "seduced") if spy[key])]
    if spy["controller"] != spy["owner"]:
        notes.append(f"turned from {names[spy['owner']]}")
    if spy["terms"] and len(spy["terms"]) > 1:
        notes.append(f"now {sum_of(spy['terms'])}")
    return f"{names[spy['controller']]}: {', '.join(notes)}"


def space_line(space: Json) -> str:
    notes = ["face up" if space["face_up"] else "face down", "outer" if space["outer"] else "inner"]
    return ", ".join(notes + ([f"peek {PEEKS[space['peek']]}"] if space["peek"] else []))


def board_lines(board: Json, names: Sequence[str]) -> Iterator[str]:
    ranking = board["count"] and board["count"]["ranking"]
    result = "" if board["count"] is None else f" Won by {names[ranking[0]] if ranking else 'nobody'}."
    yield f"#{board['number']} {board['name']}. {effect_of(board)}".rstrip() + result
    yield from (f"  Reward: {face(reward)}" for reward in board["rewards"] if reward["tile"])
    for space in board["spaces"]:
        if space["character"]:
            yield f"  {space['numeral']}: {character_line(space['character'], names)}"


def player_lines(player: Json, name: str) -> Iterator[str]:
    counts = [f"{player['hand_size']} in hand", counted(player["markers"], "marker")]
    yield f"{name}: {', '.join(counts)}, {counted(len(player['discard_rounds']), 'discard')}"
    if player["hand"] is not None:
        yield from (f"  {caption(tile)}" for tile in player["hand"])
        return
    for where, words in WHEREABOUTS.items():
        if tiles := [each["name"] for each in player["dossier"] if each["whereabouts"] == where]:
            yield f"  {words}: {', '.join(tiles)}"


def draw(view: Json, seat: int | None, names: Sequence[str]) -> str:
    boards = {board["number"]: board for board in view["boards"]}
    known = [f"{name} is {place} from the top" for place, name in enumerate(view["pile"], 1) if name]
    lines = [
        f"Round {view['round']} of {view['rounds']}."
        + (f" The die shows {view['die']}." if view["die"] else ""),
        "Missions: " + "; ".join(map(aim_and_points, view["missions"])) + ".",
        "; ".join([f"Pile: {counted(len(view['pile']), 'tile')}", *known]) + ".",
    ]
    if view["phase"] != "discard":
        lines += plan(view["boards"])
        lines += [line for number in view["order"] for line in board_lines(boards[number], names)]
    for each in sorted(range(len(names)), key=lambda other: other == seat):
        lines += player_lines(view["players"][each], names[each])
    return "\n".join(lines)
