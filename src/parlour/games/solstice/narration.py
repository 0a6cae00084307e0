"""The log's line for each event."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.core.english import counted
from parlour.games.solstice.places import Codes
from parlour.games.solstice.words import effect_text, ship_title, spices


def narrate(event: Json, names: Sequence[str], places: Codes) -> str | None:
    who = "" if event["seat"] is None else names[event["seat"]]
    for tell in (course_of_the_game, building, ships_and_tokens, crew_and_spices):
        if line := tell(event, who, names, places):
            return line
    return None


def piece(event: Json, names: Sequence[str]) -> str:
    """The ship, token or Fortress that an event concerns, with its owner."""
    thing = ship_title(event["ship"]) if "ship" in event else event.get("token", "Fortress")
    return f"their {thing}" if event["owner"] == event["seat"] else f"{names[event['owner']]}'s {thing}"


def course_of_the_game(event: Json, who: str, names: Sequence[str], places: Codes) -> str | None:
    match event:
        case {"kind": "start"}:
            return f"The first tiles are laid. {who} goes first."
        case {"kind": "muster", "nation": nation, "captains": [first, second], "tokens": tokens}:
            taken = f", with {counted(tokens, 'token')}" if tokens else ""
            return f"{who} leads the {nation} fleet under {first} and then {second}{taken}."
        case {"kind": "turn", "round": number}:
            return f"Round {number}: {who}."
        case {"kind": "place", "tile": tile, "cell": cell, "planet": planet}:
            return f"{who} {'discovers the planet' if planet else 'charts'} {tile} {places.at(cell)}."
        case {"kind": "put_under", "count": count, "no_room": no_room}:
            reason = ", since no exit is open" if no_room else ""
            return f"{who} puts {counted(count, 'tile')} under the pile{reason}."
        case {"kind": "no_choice", "phase": "construction"}:
            return f"Construction ends, as there is nothing that {who} can buy."
        case {"kind": "no_choice"}:
            return f"Tactics ends, as {who} has nothing to sail or play."
        case {"kind": "propose"}:
            return f"{who} proposes a draw." if who else "The game is at a standstill, so a draw is proposed."
        case {"kind": "vote", "agrees": agrees}:
            return f"{who} agrees to a draw." if agrees else f"{who} refuses, and the game goes on."
        case {"kind": "drawn_game"}:
            return "The game ends with no winner."
        case {"kind": "eliminated"}:
            return f"{who} has no planet left, and is out."
        case {"kind": "win", "planets": planets}:
            return f"{who} wins, with {counted(planets, 'planet')}."
    return None


def building(event: Json, who: str, names: Sequence[str], places: Codes) -> str | None:
    match event:
        case {"kind": "launch", "captain": captain, "at": at}:
            return f"{who} launches a new Galleon {places.at(at)}, under {captain}."
        case {"kind": "launch", "at": at}:
            return f"{who} launches a Frigate {places.at(at)}."
        case {"kind": "fortify", "planet": planet}:
            return f"{who} builds a Fortress on {planet}."
        case {"kind": "recruit"}:
            return f"{who} recruits " + (f"the {event['card']}." if "card" in event else "a crew card.")
        case {"kind": "conquer", "planet": planet, "loser": loser}:
            return f"{who} conquers {planet}" + ("." if loser is None else f", from {names[loser]}.")
    return None


def ships_and_tokens(event: Json, who: str, names: Sequence[str], places: Codes) -> str | None:
    verbs = {"sail": "sails", "jump": "transports", "push": "pushes", "pull": "pulls"}
    match event:
        case {"kind": kind, "at": at} if kind in verbs:
            return f"{who} {verbs[kind]} {piece(event, names)} to {places.name(at)}."
        case {"kind": "attack", "at": at}:
            return f"{who} destroys {piece(event, names)} {places.at(at)}."
        case {"kind": "fall", "at": at}:
            return f"{piece(event, names)} falls into the Singularity {places.at(at)}."
        case {"kind": "token", "at": at}:
            return f"{who} puts {piece(event, names)} on {places.name(at)}."
        case {"kind": "speed_up", "moves": moves}:
            return f"{who} gives {piece(event, names)} {counted(moves, 'more move')}."
        case {"kind": "slow", "moves": moves}:
            return f"{who} slows {piece(event, names)} by {moves}."
        case {"kind": "shield"}:
            return f"{who} shields {piece(event, names)} until their next turn."
        case {"kind": "wall"}:
            return f"{who} shields their Fortresses until their next turn."
        case {"kind": "scuttle", "at": at}:
            return f"{who} scuttles {piece(event, names)} {places.at(at)}."
        case {"kind": "bribe", "vanilla": 0}:
            return f"{who} captures {piece(event, names)}."
        case {"kind": "bribe", "vanilla": vanilla}:
            return f"{who} pays {vanilla} Vanilla, and takes {piece(event, names)}."
        case {"kind": "unchart", "tile": tile, "cell": cell}:
            return f"{who} destroys {tile} {places.at(cell)}. It goes under the pile."
    return None


def crew_and_spices(event: Json, who: str, names: Sequence[str], places: Codes) -> str | None:
    goods = spices(event.get("pepper", 0), event.get("vanilla", 0))
    victim = names[event["victim"]] if "victim" in event else ""
    match event:
        case {"kind": "collect", "lost": lost}:
            return f"{who} collects {goods}" + (f", with no room for {lost} more." if lost else ".")
        case {"kind": "bonus", "bonus": bonus}:
            return f"{who} earns a Bonus: {bonus}."
        case {"kind": "play", "card": card}:
            return f"{who} plays the {card}."
        case {"kind": "spend", "bonus": bonus}:
            return f"{who} spends the Bonus {bonus}."
        case {"kind": "command", "captain": captain}:
            return f"{who} calls on {captain}."
        case {"kind": "spy"}:
            seen = f": {', '.join(event['cards'])}" if "cards" in event else ""
            return f"{who} looks at {victim}'s crew{seen}."
        case {"kind": "abduct"}:
            taken = f"the {event['card']}" if "card" in event else "a crew card"
            return f"{who} takes {taken} from {victim}."
        case {"kind": "sabotage", "bonus": bonus}:
            return f"{who} discards {victim}'s {bonus}."
        case {"kind": "tribute" | "levy_paid"}:
            return f"{victim} gives {who} {goods}."
        case {"kind": "levy", "at": at}:
            return f"{who} claims {goods} from {victim}'s planet {places.at(at)}."
        case {"kind": "plunder"}:
            return f"{who} takes {goods} from {victim}."
        case {"kind": "spoil"}:
            return f"{victim} loses {goods}."
        case {"kind": "dismiss", "dismissed": card}:
            return f"{victim} discards the {card}."
        case {"kind": "seize", "bonus": bonus}:
            return f"{who} takes {victim}'s {bonus}."
        case {"kind": "pay"}:
            return f"{who} pays {goods}."
        case {"kind": "trigger", "captain": captain}:
            return f"{captain} acts for {who}."
        case {"kind": "discount", "effect": effect}:
            return f'{who} has a discount: "{effect_text(effect)}".'
        case {"kind": "no_effect", "effect": effect}:
            return f'Nothing comes of "{effect_text(effect)}".'
        case {"kind": "trade"}:
            return f"{who} trades for {goods}."
        case {"kind": "supply"}:
            return f"{who} takes {goods}."
    return None


def secret(events: Sequence[Json], names: Sequence[str]) -> str:
    """The line for a look at a hand or a theft from one, if this viewer saw the cards."""
    seen = (event for event in events if "victim" in event and event.keys() & {"card", "cards"})
    return " ".join(narrate(event, names, Codes()) or "" for event in seen)
