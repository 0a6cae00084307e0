"""The log's lines for what is done by hand."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.core.english import counted, listed
from parlour.games.pivot.words import goods_in_words

DESTINATIONS = {
    "hand": "into {}'s hand",
    "play": "into play for {}",
    "top": "on top of {}'s library",
    "bottom": "under {}'s library",
    "removed": "into {}'s removed pile",
}
ORIGINS = {"hand": "hand", "play": "cards in play", "library": "library", "removed": "removed pile"}


def line_for(event: Json, names: Sequence[str]) -> str | None:
    who = "" if event["seat"] is None else names[event["seat"]]
    match event:
        case {"kind": "workbench", "card": card}:
            return f"This is a workbench for {card}. It counts in no statistics."
        case {"kind": "workbench note", "text": text}:
            return str(text)
        case {"kind": "placed", "cards": cards, "to": to}:
            return f"Placed {DESTINATIONS[to].format(who)}: {listed(cards)}."
        case {"kind": "stocked", "count": count}:
            return f"{who}'s library gets {counted(count, 'card')}."
        case {"kind": "moved", "card": card, "from": origin, "holder": holder, "to": to}:
            where = f"{card} from {names[holder]}'s {ORIGINS[origin]}"
            return f"Moved {where} {DESTINATIONS[to].format(who)}." if to else f"Took away {where}."
        case {"kind": "adjusted", "card": card, "how": how}:
            return f"By hand, {who}'s {card} {how}."
        case {"kind": "supplied", "goods": goods, "taken": taken}:
            return f"{'Taken from' if taken else 'Given to'} {who}: {goods_in_words(goods)}."
        case {"kind": "given the turn"}:
            return f"{who} is given the turn."
    return None
