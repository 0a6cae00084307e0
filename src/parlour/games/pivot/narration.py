"""The log's line for each event."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.core.english import counted, listed
from parlour.games.pivot.engine.speech import counter_named
from parlour.games.pivot.words import aim_of, goods_in_words
from parlour.games.pivot.workbench.words import line_for

DESTINATIONS = {
    "removed": "is removed from play",
    "nowhere": "leaves play, and is gone",
    "hand": "returns to its owner's hand",
    "top": "goes on top of its owner's library",
    "bottom": "goes to the bottom of its owner's library",
    "library": "is shuffled into its owner's library",
}
ALTERATIONS = {
    "blank": "loses its abilities",
    "grant": "gains an ability",
    "borrow": "gains another card's abilities",
    "add traits": "gains a trait",
}
ORIGINS = {
    "removed": "the removed pile",
    "hand": "their hand",
    "library": "their library",
    "top": "the top of their library",
}
PLACES = {
    "hand": "into their hand",
    "play": "into play",
    "removed": "into the removed pile",
    "top": "on top of their library",
    "bottom": "on the bottom of their library",
    "library": "into their library",
}


def narrate(event: Json, names: Sequence[str]) -> str | None:
    who = "" if event["seat"] is None else names[event["seat"]]
    line = about_the_game(event, who) or about_a_play(event, who, names) or about_piles(event, who, names)
    return line or line_for(event, names)


def about_the_game(event: Json, who: str) -> str | None:
    match event:
        case {"kind": "opening", "cards": cards}:
            return f"{who} starts with {listed(cards)} in play."
        case {"kind": "keep"}:
            return f"{who} keeps their hand."
        case {"kind": "redraw"}:
            return f"{who} takes a new hand."
        case {"kind": "turn", "extra": True}:
            return f"It is {who}'s extra turn."
        case {"kind": "extra_turn"}:
            return f"{who} will take an extra turn."
        case {"kind": "must_skip", "step": step}:
            return f"{who} will skip their next {step}."
        case {"kind": "skip", "step": step}:
            return f"{who} skips their {step}."
        case {"kind": "score", "change": change}:
            return f"{who} {'gains' if change > 0 else 'loses'} {counted(abs(change), 'victory point')}."
        case {"kind": "lose"}:
            return f"{who} loses the game."
        case {"kind": "turn", "turn": turn}:
            return f"{who} goes first." if turn == 1 else f"It is {who}'s turn."
        case {"kind": "deck_out"}:
            return f"{who} must draw and cannot, and loses."
        case {"kind": "endless_chain", "cards": cards}:
            return f"The triggers of {listed(cards)} set each other off without end. The game is a draw."
        case {"kind": "win", "points": points}:
            return f"{who} wins, with {counted(points, 'victory point')}."
    return None


def about_a_play(event: Json, who: str, names: Sequence[str]) -> str | None:
    match event:
        case {"kind": "play", "card": card}:
            return f"{who} plays {card}{aim_of(event, names)}."
        case {"kind": "use", "card": card, "text": text}:
            return f"{who} uses {card}{aim_of(event, names)}. {text}"
        case {"kind": "trigger", "card": card}:
            return f"{who}'s {card} triggers{aim_of(event, names)}."
        case {"kind": "copy", "card": card, "text": text}:
            return f"{who} carries out a copy, with {card}{aim_of(event, names)}. {text}".strip()
        case {"kind": "later", "card": card, "text": text}:
            return f"{who}'s {card} leaves this for later: {text}"
        case {"kind": "name", "card": card, "named": named}:
            return f"{who} names {named}, for {card}."
        case {"kind": "alter", "card": card, "how": how}:
            return f"{who}'s {card} {ALTERATIONS[how]}."
        case {"kind": "earmark", "goods": goods}:
            return f"{who} gains {goods_in_words(goods)} that pays only for certain cards."
        case {"kind": "lose_goods", "goods": goods}:
            return f"{who} loses {goods_in_words(goods)}."
        case {"kind": "tap", "card": card, "goods": goods}:
            return f"{who} pivots {card} for {goods_in_words(goods)}."
        case {"kind": "gain" | "pay" as verb, "goods": goods}:
            return f"{who} {verb}s {goods_in_words(goods)}."
        case {"kind": "pivot" | "unpivot" as verb, "card": card}:
            return f"{who}'s {card} is {verb}ed."
        case {"kind": "counters", "card": card, "change": change}:
            counters = counted(abs(change), counter_named(event.get("counter", "")))
            return f"{who}'s {card} {'gains' if change > 0 else 'loses'} {counters}."
        case {"kind": "roll", "sides": 2, "result": result}:
            return f"{who} flips a coin: {'heads' if result else 'tails'}."
        case {"kind": "roll", "sides": sides, "result": result}:
            return f"{who} rolls {result}, on a die with {sides} sides."
        case {"kind": "create", "card": card}:
            return f"{who} creates {card}."
        case {"kind": "attach", "card": card, "to": host}:
            return f"{who}'s {card} is attached to {host['card']}."
        case {"kind": "instead", "card": card, "text": text}:
            return f"{who}'s {card} steps in. {text}"
        case {"kind": "option", "card": card, "option": option}:
            return f"{who} chooses, for {card}: {option}."
        case {"kind": "control", "card": card, "from": loser}:
            return f"{who} takes control of {card} from {names[loser]}."
        case {"kind": "cancel", "card": card}:
            return f"{who}'s {card} is cancelled."
        case {"kind": "leave", "card": card, "to": to}:
            return f"{who}'s {card} {DESTINATIONS[to]}."
    return None


def about_piles(event: Json, who: str, names: Sequence[str]) -> str | None:
    match event:
        case {"kind": "draw", "count": count}:
            return f"{who} draws {listed(event['cards']) if 'cards' in event else counted(count, 'card')}."
        case {"kind": "discard", "card": card}:
            return f"{who} discards {card}."
        case {"kind": "show", "cards": cards}:
            return f"{who} shows {listed(cards)} from their hand."
        case {"kind": "mill", "cards": cards}:
            return f"{who} loses {listed(cards)} from the top of their library."
        case {"kind": "shuffle"}:
            return f"{who} shuffles their library."
        case {"kind": "fetch", "from": origin, "to": to, "by": mover}:
            pile = f"{who}'s removed pile" if origin == "removed" else f"the top of {who}'s library"
            place = PLACES[to].replace("their", f"{who}'s")
            return f"{names[mover]} puts {event.get('card', 'a card')} from {pile} {place}."
        case {"kind": "fetch", "from": origin, "to": to}:
            return f"{who} puts {event.get('card', 'a card')} from {ORIGINS[origin]} {PLACES[to]}."
        case {"kind": "look", "at": holder, "zone": zone}:
            seen = f": {listed(event['cards'])}" if "cards" in event else ""
            if zone == "hand" and holder == event["seat"]:
                return f"{who} shows their hand{seen}."
            whose = "their" if holder == event["seat"] else f"{names[holder]}'s"
            pile = f"{whose} hand" if zone == "hand" else f"the top of {whose} library"
            return f"{who} looks at {pile}{seen}."
    return None
