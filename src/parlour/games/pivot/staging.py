"""Where the cards of a view lie on the browser's table, and what picking each one does."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.core import Json
from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.box import TYPES
from parlour.games.pivot.words import SPREAD, abilities_of, conditions, goal_of, goods_in_words

ZONES = {
    "character": "characters",
    "resource": "resources",
    "product": "products",
    "clash": "products",
    "environment": "environment",
}
PLAYS = ("play", "use", "trigger", "copy")
SECOND_TAPS = {
    "opening": "start with it",
    "main": "use it",
    "window": "use it",
    "target": "target it",
    "cost": "pay with it",
    "order": "resolve it next",
}
SIGNS = {
    "waiting": "waiting",
    "shielded": "shielded",
    "guarded": "shielded",
    "frozen": "frozen",
    "token": "token",
    "host": "attached",
    "named": "named",
}
MOST_ROWS = 4
LONGEST_TRACK = 25
TRACK_STEPS = (1, 2, 5, 10, 50)


class Pick(NamedTuple):
    """What picking a card in play does. One whose `abilities` are offered as buttons has no `action` of its own."""

    action: str = ""
    abilities: Sequence[str] = ()
    second_tap: str = ""
    pays: str | None = None


NO_PICK = Pick()


class StagedCard(NamedTuple):
    """A card in play. Its words are worked out only if it has to be drawn again."""

    thing: Json
    face: Json
    seat: int
    rules: Sequence[str]
    aimed: bool
    origin: str
    """The key of where it came from, if it has just stirred."""
    pick: Pick

    @property
    def notes(self) -> str:
        borrowed = ["borrowed"] * (self.thing["owner"] != self.seat)
        return ", ".join([*conditions(self.thing, self.face), *borrowed, *self.rules])

    @property
    def buttons(self) -> list[Json]:
        """Each ability that it can activate. One that it has gained is drawn as plain words."""
        printed = {ability["text"]: ability for ability in self.face["abilities"]}
        texts = abilities_of(self.thing, self.face)
        return [printed.get(text) or {"text": text, "line": (("words", text),)} for text in texts]

    @property
    def classes(self) -> str:
        states = {"pivoted": self.thing["pivoted"], "aimed": self.aimed, "stirred": self.origin}
        return " ".join(state for state, holds in states.items() if holds)

    @property
    def marks(self) -> tuple[object, ...]:
        thing = self.thing
        signs = tuple(dict.fromkeys(sign for mark, sign in SIGNS.items() if thing[mark]))
        if thing["altered"]:
            signs += ("blank" if thing["altered"]["blank"] else "gifted",)
        return (
            thing["worth"],
            thing["counters"],
            signs,
            None if thing["owner"] == self.seat else thing["owner"],
        )


def in_order(faces: Mapping[str, Json], cards: Sequence[str] | Mapping[str, int]) -> list[tuple[str, int]]:
    """Each card with its number of copies, by type and then by cost."""

    def place(copies: tuple[str, int]) -> tuple[int, int, str]:
        face = faces[copies[0]]
        return TYPES[face["type"]], sum(face["cost"].values()), copies[0]

    return sorted(Counter(cards).items(), key=place)


def name_of(
    faces: Mapping[str, Json], card: str, copies: int, note: str, price: dict[str, int] | None
) -> str:
    """A card as a screen reader names it."""
    now = "" if price is None else f"now {goods_in_words(price) or 'free'}"
    words = filter(None, [card, copies > 1 and f"{copies} copies", note, now])
    return f"{', '.join(map(str, words))}. {faces[card]['caption']}"


def pairs(price: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple(price.items())


@lru_cache
def rows_for(count: int) -> str:
    """How many cards lie side by side in one row, two and so on, for the stylesheet to find the best fit."""
    across = (f"across{rows}={max(1, -(-count // rows))}" for rows in range(1, MOST_ROWS + 1))
    return " ".join([f"count={count}", *across])


class Staging:
    def __init__(self, view: Json, events: Sequence[Json], faces: Mapping[str, Json]) -> None:
        self.view, self.events, self.faces = view, events, faces
        self.asked = view["decision"] or {"kind": None}
        self.to_choose_among: list[StagedCard] = []  # Filled by `zones`.
        self.plays = self.plays_in_sight()
        being_played = (
            self.asked["kind"] in ("mode", "target") and self.plays[0]["kind"] == Kind.ON_PLAY.value
        )
        self.lifted = (
            self.plays[0]["card"] if being_played and self.plays[0]["stage"] != "resolving" else None
        )
        aims = [target for play in self.plays for target in play["targets"] + play.get("given", [])]
        self.aimed = {target.get("id") for target in aims}
        self.stirred = {event.get("id") for event in events if event["kind"] != "tap"}

    def plays_in_sight(self) -> list[Json]:
        """The plays to show: those under way, the latest first, or else the one that has just taken effect."""
        if self.view["plays"]:
            return list(reversed(self.view["plays"]))
        for event in reversed(self.events):
            if event["kind"] in PLAYS:
                return [event | {"stage": "done"}]
        if self.asked["kind"] == "window" and self.asked["card"]:
            seat, card = self.asked["opener"], self.asked["card"]
            return [{"seat": seat, "card": card, "stage": "done", "mode": "", "targets": [], "text": ""}]
        return []

    def heading(self) -> str:
        """The heading over the plays in sight."""
        if not self.plays:
            return "clash"
        if self.plays[0]["stage"] == "done":
            return "just played"
        if self.view["timing"] == "stack":
            return "stack, top first" if len(self.plays) > 1 else "stack"
        return "under way"

    def left_to_open_with(self, own: Json, type: str) -> list[tuple[str, int]]:
        """The cards to choose an opening from. One with no copy left keeps its place, so that none move."""
        cards = {card: own["deck"][card] for card in self.of_type(own["deck"], type)}
        return [(card, copies - own["opening"].count(card)) for card, copies in in_order(self.faces, cards)]

    def of_type(self, cards: Iterable[str], type: str) -> list[str]:
        return [card for card in cards if self.faces[card]["type"] == type]

    def scale(self) -> tuple[int, ...]:
        """The points on the spaces of the victory track. A long race has a space for every few."""
        goal = goal_of(self.view)
        step = next(step for step in TRACK_STEPS if goal <= step * LONGEST_TRACK)
        return (*range(0, goal, step), goal)

    def spaces(self) -> list[int]:
        """The last space of the victory track that each seat has reached."""
        scale = self.scale()
        return [max(0, bisect_right(scale, player["points"]) - 1) for player in self.view["players"]]

    def zones(self, viewer: int | None, offered: Sequence[str]) -> list[dict[str, list[StagedCard]]]:
        """Each seat's cards in play. A clash card that stays lies among the products, as does an own environment."""
        places = ZONES | ({"environment": "products"} if self.view["environments"] == "each" else {})
        rules: dict[int, list[str]] = {}
        for rule in self.view["rules"]:
            if rule["on"]:
                rules.setdefault(rule["on"]["id"], []).append(rule["text"])
        for thing in (
            thing for player in self.view["players"] for thing in player["in_play"] if thing["host"]
        ):
            rules.setdefault(thing["host"]["id"], []).append(f"{thing['card']} is attached")
        mats, legal = [], frozenset(offered)
        for seat, player in enumerate(self.view["players"]):
            zones: dict[str, list[StagedCard]] = {zone: [] for zone in ZONES.values()}
            for thing in player["in_play"]:
                id, face = thing["id"], self.faces[thing["card"]]
                origin = self.origin(thing["card"], seat, viewer) if id in self.stirred else ""
                pick = self.pick(thing, face, legal) if legal else NO_PICK
                laid = StagedCard(thing, face, seat, rules.get(id, ()), id in self.aimed, origin, pick)
                zones[places[face["type"]]].append(laid)
                if pick.abilities:
                    self.to_choose_among.append(laid)
            mats.append(zones)
        return mats

    @staticmethod
    def environments(zones: list[dict[str, list[StagedCard]]]) -> list[list[StagedCard]]:
        return [mat["environment"] for mat in zones]

    def pick(self, thing: Json, face: Json, legal: frozenset[str]) -> Pick:
        id = thing["id"]
        if len(face["abilities"]) > 1 or face["spends_cards"] or thing["altered"]:
            abilities = [f"use {id}.{place + 1}" for place in range(len(abilities_of(thing, face)))]
            if not legal.isdisjoint(abilities):
                return Pick("", abilities)
        action = self.action_of(id)
        return Pick(action, (), self.second_tap() if action in legal else "", self.pays(action))

    def action_of(self, id: int) -> str:
        """What picking a card in play sends. A card with two triggers waiting leaves them to the buttons."""
        if self.asked["kind"] in ("main", "window"):
            return f"use {id}.1"
        sources = self.asked.get("sources", [])
        return f"option {sources.index(id) + 1}" if sources.count(id) == 1 else f"pick {id}"

    def second_tap(self, verb: str = "") -> str:
        """The words after "Tap again to". A card that is not in play gives the `verb` of its action."""
        if verb == "play":
            return "play it"
        if self.asked.get("verb") == "discard":
            return "discard it"
        return SECOND_TAPS.get(self.asked["kind"], "choose it")

    def origin(self, card: str, seat: int, viewer: int | None) -> str:
        """The key of where a card that has just arrived came from."""
        if any(event["kind"] == "play" for event in self.events):
            return f"held {card}" if seat == viewer else f"hand {seat}"
        return f"play 0 {card}"

    def last_removed_from(self, seat: int) -> str:
        card = self.view["players"][seat]["removed"][-1]
        for event in reversed(self.events):
            if event["kind"] == "leave" and event["card"] == card:
                return f"thing {event['id']}"
            if event["kind"] in ("discard", "mill"):
                return f"{'hand' if event['kind'] == 'discard' else 'library'} {seat}"
        return f"play 0 {card}"

    def offers(self, verb: str, offered: Sequence[str]) -> bool:
        return any(action.startswith(f"{verb} ") for action in offered)

    def is_picking(self, offered: Sequence[str]) -> bool:
        """Whether a card in play is wanted, so that the others are dimmed."""
        return self.offers("pick", offered) or (bool(offered) and self.asked["kind"] == "order")

    def pays(self, action: str) -> str | None:
        """The ids of the cards that would be pivoted to pay for an action, if it is one that is paid for."""
        paying = self.view["payments"].get(action)
        return None if paying is None else " ".join(map(str, paying))

    def payments(self, actions: Iterable[str]) -> list[str | None]:
        return [self.pays(action) for action in actions]

    def choices(
        self, verb: str, cards: Iterable[tuple[str, int]], offered: Sequence[str]
    ) -> list[tuple[str, int, Pick]]:
        """Each card that is not in play, with its copies and what picking it does."""
        tap = self.second_tap(verb)
        return [
            (card, copies, Pick(action, (), tap if action in offered else "", self.pays(action)))
            for card, copies in cards
            for action in [f"{verb} {card}"]
        ]

    def hand(self, seat: int, offered: Sequence[str]) -> list[tuple[str, int, Pick]]:
        cards = in_order(self.faces, self.view["players"][seat]["hand"])
        if not offered:
            return [(card, copies, NO_PICK) for card, copies in cards]
        return self.choices("choose" if self.asked.get("zone") == "hand" else "play", cards, offered)

    def targets_of(self, seat: int, offered: Sequence[str]) -> int:
        if self.asked["kind"] not in ("target", "choose"):
            return 0
        return sum(f"pick {thing['id']}" in offered for thing in self.view["players"][seat]["in_play"])

    def rival_to_show(self, rivals: Sequence[int], offered: Sequence[str]) -> int:
        """The rival with a card to pick or aimed at, or else looked at, on turn, with a known hand, or ahead."""
        looked_at = {event["at"] for event in self.events if event["kind"] == "look"}

        def interest(seat: int) -> tuple[int, ...]:
            player = self.view["players"][seat]
            return (
                self.targets_of(seat, offered) > 0,
                any(thing["id"] in self.aimed for thing in player["in_play"]),
                seat in looked_at,
                seat == self.view["on_turn"],
                0 < player["hand_size"] == len(player["hand"]),
                player["points"],
            )

        return max(rivals, key=interest) if len(rivals) > 1 else rivals[0]

    def spread_name(self) -> str:
        return SPREAD[self.asked["zone"]]

    def spread_out(self, viewer: int, offered: Sequence[str]) -> list[tuple[str, int]]:
        """The cards of a library or a removed pile that the viewer is choosing among."""
        if self.asked.get("zone") not in SPREAD:
            return []
        names = [action.removeprefix("choose ") for action in offered if action.startswith("choose ")]
        removed = self.view["players"][viewer]["removed"] if self.asked["zone"] == "removed" else []
        return in_order(self.faces, {name: max(1, removed.count(name)) for name in names})
