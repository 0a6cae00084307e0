"""The table as lines of text."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.games.gustavor.words import caption, treasures


def text(view: Json, seat: int | None, names: Sequence[str]) -> str:
    lines = []
    for name, player in zip(names, view["players"], strict=True):
        lines.append(f"{name}: {player['treasures']} of the {view['treasures']['needed']} Treasures needed")
        lines += [f"  {place}. {caption(card)}" for place, card in enumerate(player["line_up"], 1)]
    back = ", a Conflict on top" if view["pile"]["conflict_on_top"] else ""
    lines.append(f"Pile: {view['pile']['size']} cards{back}. {treasures(view['treasures']['left'])} left.")
    if view["drawn"]:
        lines.append(f"Drawn: {caption(view['drawn'])}")
    return "\n".join(lines)
