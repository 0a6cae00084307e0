"""The log's line for each event."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.games.gustavor.words import signed, treasures


def titled(event: Json, titles: Sequence[str]) -> Json:
    """The event with its cards' titles in place of their names, if it says which rows they are."""
    called = [titles[row] for row in event.get("rows", ())]
    if not called:
        return event
    if "cards" in event:
        return event | {"cards": called}
    facts = [fact for fact in ("card", "discarded", "gave", "took") if fact in event]
    return event | dict(zip(facts, called, strict=True))


def narrate(event: Json, names: Sequence[str]) -> str | None:
    who = "" if event["seat"] is None else names[event["seat"]]
    match event:
        case {"kind": "deal"}:
            return f"The cards are dealt. {who} goes first."
        case {"kind": "replace", "card": card, "discarded": discarded}:
            return f"{who} draws {card}, and discards {discarded}."
        case {"kind": "swap", "cards": [first, second]}:
            return f"{who} swaps {first} and {second}."
        case {"kind": "four_of_a_kind", "of": kind}:
            return f"{who} has four of a kind, {kind}, and earns a Treasure."
        case {"kind": "rock", "card": card, "earned": earned}:
            return f"{who} draws {card}, " + (
                "and earns a Treasure." if earned else "but no Treasure is left."
            )
        case {"kind": "devol", "card": card, "lost": lost}:
            return f"{who} draws {card}, " + (
                f"and loses {treasures(lost)}." if lost else "but has nothing to lose."
            )
        case {"kind": "conflict", "card": card, "defender": defender, "totals": [ours, theirs]}:
            result = "A tie." if event["victor"] is None else f"{names[event['victor']]} wins."
            return f"{card}: {who} scores {signed(ours)} to {names[defender]}'s {signed(theirs)}. {result}"
        case {"kind": "take_treasure", "loser": loser}:
            return f"{who} takes a Treasure from {names[loser]}."
        case {"kind": "trade", "loser": loser, "gave": gave, "took": took}:
            return f"{who} takes {took} from {names[loser]}, and gives {gave}."
        case {"kind": "reshuffle"}:
            return "The discards are shuffled into a new pile."
        case {"kind": "win", "treasures": count}:
            return f"{who} wins, with the Prince and {treasures(count)}."
    return None
