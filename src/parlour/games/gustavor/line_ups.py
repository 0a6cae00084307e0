"""A player's chest and Line-Up on the browser's table, and what picking each card does.

These change in nearly every scene, so each slot is a print that all tables share. Its owner's name, and the
title of the drawn card, are regions inside it.
"""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape

from parlour.core import Json

Macro = Callable[..., str]


def origins(t: Any) -> dict[tuple[int, int], str]:
    """For each card that has just changed places, by its owner and position, the key of where it was."""
    if trade := t.happened("trade"):
        pair = list(zip((trade["seat"], trade["loser"]), trade["positions"], strict=True))
    elif swap := t.happened("swap"):
        pair = [(swap["seat"], position) for position in swap["positions"]]
    else:
        return {}
    return {
        place: f"slot {seat} {position}" for place, (seat, position) in zip(pair, pair[::-1], strict=True)
    }


def action_at(t: Any, owner: int, position: int) -> str:
    """What picking a card would send. If that is not allowed just now, the table says why."""
    fight: Json | None = t.view["conflict"]
    if fight and owner == fight["loser"]:
        return f"take {position}"
    if owner != t.seat:
        return "none"
    return f"give {position}" if fight else f"replace {position}"


def offer(t: Any, owner: int, position: int, name: str, title: str, drawn: str) -> str:
    """The attributes by which a card is picked. `name`, `title` and `drawn` are markup already."""
    if not t.asked or t.view["phase"] == "challenge":
        return f'role="img" aria-label="{name}"'
    if owner == t.seat and t.can("keep"):
        return (
            f'role="button" aria-label="{name}" aria-pressed="false" tabindex="0" data-legal data-drag '
            f'data-place="{position}" data-title="{title}"'
        )
    action = action_at(t, owner, position)
    gestures = {
        "give": "data-drag",
        "replace": f'data-second-tap="discard it for {drawn}"',
        "take": 'data-second-tap="take it"',
    }
    return f"{t.act(action, name)} {gestures[action.split()[0]] if t.can(action) else ''}"


def crew(t: Any, owner: int, camp: Macro, chest: Macro, slot: Macro, card_name: Macro) -> str:
    view, prints = t.view, t.extra["prints"]
    player, fight, moved = view["players"][owner], view["conflict"], origins(t)
    scoring = view["drawn"]["positions"] if fight and owner in fight["sides"] else None
    offered = fight["offered"] if fight and fight["victor"] == owner else None
    usual = "pile" if t.happened("deal") else "drawn"
    owner_name, drawn = t.place(f"name {owner}", escape(t.names[owner])), ""
    if owner == t.seat and t.can("replace 1"):
        drawn = t.place("drawn title", escape(prints.title(view["drawn"])))
    slots = []
    for position, card in enumerate(player["line_up"], 1):
        number = prints.number(card)
        name = prints.print(card_name, number, position, owner_name)
        attributes = Markup(
            offer(t, owner, position, name, escape(prints.titles[number]) if t.asked else "", drawn)
        )
        standing = (
            "" if scoring is None else "scoring" if position in scoring else "" if t.asked else "resting"
        )
        scored = t.extra["scored"][position - 1] if owner == t.seats[0] else None
        shown = owner, position, standing, number, moved.get((owner, position), usual), position == offered
        slots.append(t.place(f"slot {owner} {position}", prints.print_card(slot, *shown, attributes, scored)))
    challenging = t.asked and view["phase"] == "challenge"
    challenge = ", ".join(str(card["points"]) for card in player["line_up"]) if challenging else ""
    treasures = t.region(f"chest {owner}", chest, owner, player["treasures"], view["treasures"]["needed"])
    drawn_crew: str = t.region(
        f"crew {owner}", camp, owner, challenge, player["kinds_used"], treasures, Markup("".join(slots))
    )
    return drawn_crew
