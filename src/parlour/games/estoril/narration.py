"""The log's line for each event. An event has a `card` only for those who know it."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.core.english import counted, listed
from parlour.games.estoril.words import sum_of

TURNS = {1: "a quarter turn right", 2: "half a turn", 3: "a quarter turn left"}


def narrate(event: Json, names: Sequence[str]) -> str | None:
    who = "" if event["seat"] is None else names[event["seat"]]
    return of_placing(event, who) or of_skills(event, who, names) or of_resolution(event, who, names)


def of_placing(event: Json, who: str) -> str | None:
    match event:
        case {"kind": "round", "round": number, "boards": boards}:
            labels = listed([f"#{board['board']}" for board in boards])
            return f"Round {number} is played on {labels}. {who} goes first."
        case {"kind": "place", "at": at, "face_up": face_up}:
            return (
                f"{who} places {event.get('card', 'a character')} {'' if face_up else 'face down '}on {at}."
            )
        case {"kind": "turn", "board": board, "quarters": quarters}:
            return f"{who} gives #{board} {TURNS[quarters]}."
        case {"kind": "peek", "at": at}:
            return f"{who} peeks at {at}" + (f", and sees {event['card']}." if "card" in event else ".")
        case {"kind": "die", "die": die}:
            return f"The die for #? shows {die}."
        case {"kind": "shift", "was": was, "die": die}:
            return f"{who} leaves the die on {die}." if was == die else f"{who} shifts the die to {die}."
        case {"kind": "discard"}:
            return f"{who} discards {event.get('card', 'a character')}."
    return None


def of_skills(event: Json, who: str, names: Sequence[str]) -> str | None:
    user = f"{who}’s {event.get('by')}"
    target = f"{names[event['owner']]}’s {event.get('card', 'character')}" if "owner" in event else ""
    match event:
        case {"kind": "assassin", "to": to, "owner": owner}:
            return f"{user} assassinates {target}." + (
                "" if to == owner else f" {names[to]} holds it for now."
            )
        case {"kind": "seduction", "from": origin}:
            return f"{user} seduces {target} away from {origin}."
        case {"kind": "diplomacy", "at": at}:
            return f"{user} shields {target} on {at}."
        case {"kind": "double_agent", "at": at}:
            return f"{user} slips away, and takes control of {target} on {at}."
        case {"kind": "show", "at": at, "card": card}:
            return f"{who} turns up {card} on {at}, for its flag to be counted."
        case {"kind": "nationalism", "flag": flag, "bonus": bonus}:
            return f"{user} gains {bonus} strength from {counted(bonus, f'other {flag} flag')}."
        case {"kind": "conspiracy", "reward": reward, "top": top}:
            return f"{user} conspires, and sees {reward} as the reward and {top} on the pile."
        case {"kind": "conspiracy", "at": at}:
            return f"{user} conspires over {at}."
        case {"kind": "plot", "card": card}:
            return (
                f"{who} makes {card} the reward, and puts {event.get('under', 'the other')} under the pile."
            )
        case {"kind": "pass", "card": card}:
            return f"{who}’s {card} holds back."
    return None


def of_resolution(event: Json, who: str, names: Sequence[str]) -> str | None:
    match event:
        case {"kind": "open", "board": board, "characters": characters}:
            shown = listed([f"{names[each['owner']]}’s {each['card']}" for each in characters])
            return f"#{board} is turned up: {shown or 'nobody is there'}."
        case {"kind": "reward", "at": at, "card": card}:
            return f"{at} is {card}."
        case {"kind": "dice", "card": card, "dice": [first, second]}:
            return f"{who} rolls {first} and {second}: {card} gains {abs(first - second)}."
        case {"kind": "removed", "card": card, "strength": strength}:
            return f"{who}’s {card} is the weakest, at {strength}, and leaves the game."
        case {"kind": "count", "sums": sums}:
            return (
                "; ".join(f"{names[each['seat']]}’s {each['card']} {sum_of(each['terms'])}" for each in sums)
                + "."
            )
        case {"kind": "award"}:
            return of_award(event, who, names)
        case {"kind": "take", "tiles": tiles}:
            return " ".join(f"{tile['card']} joins {names[tile['to']]}’s hand." for tile in tiles)
        case {"kind": "gather", "round": number}:
            rewards = "" if event.get("early") else ", with their rewards"
            return f"Round {number} ends. Everyone takes back their characters{rewards}."
        case {"kind": "hand", "cards": cards}:
            return f"{who} shows {listed(cards, 'an empty hand')}."
    return None


def of_award(event: Json, who: str, names: Sequence[str]) -> str:
    match event["totals"]:
        case [best, next_best]:
            margin = ", by the lower space" if best == next_best else ""
            line = f"{who} wins #{event['board']}, {best} to {next_best}{margin}"
        case [_]:
            line = f"{who} wins #{event['board']} unopposed"
        case _:
            line = f"Nobody wins #{event['board']}"
    won = [each["card"] for each in event["rewards"] if who and each["to"] == event["seat"]]
    line += f", and recruits {listed(won)}." if won else "."
    for reward in event["rewards"]:
        if reward["to"] is None:
            line += f" {reward['card']} will go under the pile."
        elif reward["to"] != event["seat"]:
            line += f" {names[reward['to']]} recruits {reward['card']}."
    return line
