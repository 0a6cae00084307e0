"""The table as text."""

from collections import Counter
from collections.abc import Mapping, Sequence

from parlour.core import Json
from parlour.games.pivot.engine.cards import TYPES, WINNING_POINTS
from parlour.games.pivot.faces import conditions, goods_in_words
from parlour.games.pivot.narration import aim_of, listed


def text(view: Json, seat: int | None, names: Sequence[str], faces: Mapping[str, Json]) -> str:
    first = 0 if seat is None else seat + 1
    lines = []
    for each in [(first + step) % len(names) for step in range(len(names))]:
        lines += player_lines(view["players"][each], names[each], faces)
    lines += [f"In force, from {rule['card']}: {rule['text']}" for rule in view["rules"]]
    lines += [
        f"Under way: {names[play['seat']]}'s {play['card']}{aim_of(play, names)}" for play in view["plays"]
    ]
    return "\n".join(lines)


def player_lines(player: Json, name: str, faces: Mapping[str, Json]) -> list[str]:
    if player["out"]:
        return [f"{name} is out of the game."]
    lines = [
        f"{name}: {player['points']} of {WINNING_POINTS} points, {player['hand_size']} in hand, "
        f"{player['library_size']} in the library, {len(player['removed'])} removed"
    ]
    if player["pool"]:
        lines.append(f"  Unspent: {goods_in_words(player['pool'])}")
    for thing in sorted(player["in_play"], key=lambda thing: TYPES[faces[thing["card"]]["type"]]):
        lines.append(
            f"  {thing['id']:>3} {thing['card']}{marks(thing, faces)}: {faces[thing['card']]['caption']}"
        )
    if player.get("opening"):
        lines.append(f"  To start in play: {listed(player['opening'])}")
    lines += [f"  Library, {known['depth']} from the top: {known['card']}" for known in player["library"]]
    if player["hand"]:
        lines.append("  In hand:")
    for card, count in Counter[str](player["hand"]).items():
        lines.append(f"  {count:>2}x {card}: {faces[card]['caption']}")
    return lines


def marks(thing: Json, faces: Mapping[str, Json]) -> str:
    found = conditions(thing, faces[thing["card"]])
    return f" [{', '.join(found)}]" if found else ""
