"""A view as numbers, for learning agents. Seats are listed from the observer's own, clockwise."""

from collections.abc import Iterable

from parlour.core import Json, one_hot
from parlour.games.pivot.engine import history
from parlour.games.pivot.engine.agenda import Occasion
from parlour.games.pivot.engine.box import LARGEST_DECK, Box, Quotas
from parlour.games.pivot.engine.observer import (
    ALTERATION,
    DECISIONS,
    HAND_GROWTH,
    MARKS,
    SLOT,
    USUAL_MOST,
    scaled,
)
from parlour.games.pivot.engine.pieces import FIRST_TYPE, kinds_to_name, name_as_fraction
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.script import STEPS


def features(box: Box, view: Json, seat: int) -> dict[str, list[float]]:
    """Blocks of cards have a place for each card of the pack. `slots` has `SLOT` places for each card's id."""
    seats = [(seat + step) % box.players for step in range(box.players)]
    players = [view["players"][each] for each in seats]
    asked, numbers = view["decision"] or {}, box.pack.prints

    def cards(names: Iterable[str]) -> list[float]:
        counts = [0.0] * len(numbers)
        for name in names:
            counts[numbers[name]] = min(1.0, counts[numbers[name]] + 1 / USUAL_MOST)
        return counts

    slots = [0.0] * (box.players * box.ids * SLOT)
    for place, player in enumerate(players):
        for thing in player["in_play"]:
            at = (thing["id"] - 1) * SLOT
            slots[at : at + SLOT] = [
                (numbers[thing["card"]] + 1) / len(numbers),
                (place + 1) / box.players,
                float(thing["pivoted"]),
                float(thing["waiting"]),
                scaled(thing["counters"]),
                scaled(thing["worth"]),
            ]
    own = players[0]
    blocks = {
        "seat": one_hot(seat, range(box.players)),
        "phase": one_hot(view["phase"], [phase.value for phase in Phase]),
        "on_turn": one_hot(view["on_turn"], seats),
        "decision": one_hot(asked.get("kind"), DECISIONS),
        "occasion": one_hot(asked.get("occasion"), [occasion.value for occasion in Occasion]),
        "asked_about": cards(filter(None, [asked.get("card")])),
        "players": [number for player in players for number in tallies(player, box.quotas)],
        "pools": [scaled(each["pool"].get(name, 0)) for each in players for name in box.pack.symbols],
        "in_play": [n for each in players for n in cards(thing["card"] for thing in each["in_play"])],
        "hands": [n for each in players for n in cards(each["hand"])],
        "removed": [n for each in players for n in cards(each["removed"])],
        "library_tops": [n for each in players for n in cards(known_top(each))],
        "deck": cards(name for name, count in own["deck"].items() for _ in range(count)),
        "opening": cards(own.get("opening", ())),
        "under_way": cards(play["card"] for play in view["plays"]),
        "rules": cards(rule["card"] for rule in view["rules"]),
        "slots": slots,
    }
    if box.pack.marks_cards:
        blocks["marks"] = marks(box, players)
    if box.pack.remembered:
        blocks["this_turn"] = [number for each in seats for number in deeds(box, view, each)]
    if box.pack.marks_players:
        blocks["standings"] = [number for each in seats for number in standing(box, view, each)]
    if box.pack.alters or box.pack.names_cards:
        blocks["alterations"] = alterations(box, players)
    return blocks


def marks(box: Box, players: list[Json]) -> list[float]:
    """For each card's id: whether it is a token, is protected, its host's id, and each kind of counter."""
    width, ids = MARKS + len(box.pack.counter_kinds), box.players * box.ids
    found = [0.0] * (ids * width)
    for player in players:
        for thing in player["in_play"]:
            at = (thing["id"] - 1) * width
            host = thing["host"]["id"] / ids if thing["host"] else 0.0
            kinds = [scaled(thing["kinds"].get(kind, 0)) for kind in box.pack.counter_kinds]
            found[at : at + width] = [float(thing["token"]), float(thing["guarded"]), host, *kinds]
    return found


def standing(box: Box, view: Json, seat: int) -> list[float]:
    """A player's points that are on no card, their goal, their extra turns and what they must skip."""
    player, usual = view["players"][seat], box.quotas.points
    extra = [float(view["extra_turn"] and view["on_turn"] == seat), scaled(view["extra_turns"].count(seat))]
    skips = [scaled(player["skips"].get(step, 0)) for step in STEPS]
    return [scaled(player["awards"], usual), scaled(player["goal"] - usual, usual), *extra, *skips]


def alterations(box: Box, players: list[Json]) -> list[float]:
    """For each card's id: whether it is blank, how many abilities and traits it has gained, and what it named."""
    found = [0.0] * (box.players * box.ids * ALTERATION)
    for thing in (thing for player in players for thing in player["in_play"]):
        at, altered = (thing["id"] - 1) * ALTERATION, thing["altered"]
        if altered:
            found[at : at + 3] = (
                float(altered["blank"]),
                scaled(len(altered["gained"])),
                scaled(len(altered["traits"])),
            )
        if thing["named"]:
            named = box.pack.prints.get(thing["named"])
            if named is None:
                named = FIRST_TYPE - kinds_to_name(box).index(thing["named"])
            found[at + 3] = name_as_fraction(box, named)
    return found


def deeds(box: Box, view: Json, seat: int) -> list[float]:
    """For each kind of deed that the pack asks about: how many in all, and then with each card."""
    found: list[float] = []
    for event, deed in history.DEEDS.items():
        if box.pack.remembered & event:
            counts = [0] * (1 + len(box.pack.prints))
            for entry in view["this_turn"]:
                if entry["deed"] == deed and entry["seat"] == seat:
                    counts[0] += entry["times"]
                    if entry["card"] is not None:
                        counts[1 + box.pack.prints[entry["card"]]] += entry["times"]
            found += [scaled(count) for count in counts]
    return found


def tallies(player: Json, quotas: Quotas) -> list[float]:
    return [
        scaled(player["points"], quotas.points),
        scaled(player["hand_size"], quotas.hand + HAND_GROWTH),
        player["library_size"] / LARGEST_DECK,
        scaled(player["redraws"], 2),
        float(player["out"]),
        scaled(player["played"]["character"], quotas.characters + 1),
        scaled(player["played"]["resource"], quotas.resources + 1),
    ]


def known_top(player: Json) -> list[str]:
    return [known["card"] for known in player["library"] if known["depth"] == 1]
