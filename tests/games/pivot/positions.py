"""Small packs and positions, written out in a test."""

import pytest

import parlour
from parlour.core import Chance, IllegalAction, Pack, Pile
from parlour.core.events import REFEREE
from parlour.games.pivot import pack_format
from parlour.games.pivot.engine import hidden, zones
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.victory import count_points

SYMBOLS = [
    {"name": "Science", "type": "talent"},
    {"name": "Craft", "type": "talent"},
    {"name": "Metal", "type": "resource"},
    {"name": "Energy", "type": "resource"},
]
DECK_SIZE = 40


def card(type, text="", cost="", points=0, talents="", traits=""):
    return {
        "type": type,
        "cost": pack_format.cost(cost) if cost else {},
        "talents": talents.split(),
        "points": points,
        "traits": traits.split(),
        "text": text,
    }


BASICS = {
    "Smith": card("character", talents="Craft"),
    "Sage": card("character", talents="Science Craft"),
    "Mine": card("resource", "Pivot: Gain 1 Metal."),
    "Dam": card("resource", "Pivot: Gain 1 Energy."),
    "Toy": card("product", cost="1 Craft, 1 Metal", points=1, traits="Gadget"),
    "Loom": card("product", cost="3 Metal", points=3, traits="Machine"),
    "Press": card("product", "Pivot: Draw a card."),
    "Tower": card("product", points=9),
    "Spark": card("clash", "Draw a card."),
    "Wreck": card("clash", "Remove target product from play."),
    "Fog": card("environment"),
    "Filler": card("product", cost="99 Energy"),
}


def pack_of(cards, decks=None, **settings):
    rows = [{"name": name, **row} for name, row in cards.items()]
    chosen = [{"setting": name, "value": value} for name, value in settings.items()]
    return Pack({"cards": rows, "symbols": SYMBOLS, "settings": chosen}, decks or {})


def names_in(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def position(play=(), hands=(), libraries=(), removed=(), players=2, pack=None, options=None, **cards):
    """Seat 0's main phase in turn 3. Each zone is a text of names for each seat, and a library's top is first.

    Other keywords are cards beyond `BASICS`. A library that is not given is made up with the pack's last card.
    """
    pack = pack or pack_of({**cards, **{name: row for name, row in BASICS.items() if name not in cards}})
    game = parlour.load("pivot", players, pack, **(options or {}))
    state = game.new_state(Chance.seeded(1))
    for seat, player in enumerate(state.players):
        laid, held, library, gone = (
            [game.box.pack.numbers[name] for name in names_in(zone[seat])] if seat < len(zone) else []
            for zone in (play, hands, libraries, removed)
        )
        if seat >= len(libraries) or libraries[seat].endswith(","):
            library += [len(game.box.pack.cards) - 1] * (DECK_SIZE - len(laid + held + library + gone))
        player.deck = sorted(laid + held + library + gone) or [0]
        player.library, player.removed = Pile.of(library[::-1]), gone
        for number in held:
            hidden.add_to_hand(player, number, 0)
        for number in laid:
            zones.put_in_place(state, player, game.box.cards[number]).new_to = 0
    state.phase, state.turn = Phase.MAIN, 3
    count_points(state)
    return Table(state)


class Table:
    """A state, played by the cards' names. Every event is kept, as the referee sees it."""

    def __init__(self, state):
        self.state = state
        self.events = []

    @property
    def view(self):
        return self.state.full_view()

    @property
    def asked(self):
        return self.view["decision"]["seat"], self.view["decision"]["kind"]

    def things(self):
        return [thing for player in self.view["players"] for thing in player["in_play"]]

    def thing(self, name):
        return next(thing for thing in self.things() if thing["card"] == name)

    def action(self, text):
        """`pick Toy` and `use Mine.1` may name a card in place of its id: the first copy that is legal."""
        verb, _, rest = text.partition(" ")
        name, _, index = rest.partition(".")
        if verb not in ("pick", "use") or name.isdigit():
            return self.state.parse(text)
        suffix = f".{index or 1}" if verb == "use" else ""
        copies = [f"{verb} {thing['id']}{suffix}" for thing in self.things() if thing["card"] == name]
        return self.state.parse(next((text for text in copies if text in self.legal), copies[0]))

    @property
    def legal(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def step(self, *texts):
        for text in texts:
            for scene in self.state.step(self.action(text)):
                self.events += scene.shown_to(REFEREE)
        return self

    def do(self, *texts):
        """Takes some steps, and lets every window after them close."""
        self.step(*texts)
        while not self.state.is_over() and self.asked[1] == "window":
            self.step("pass")
        return self

    def next_turn(self, times=1):
        for _ in range(times):
            self.do("pass")
        return self

    def refusal(self, text):
        with pytest.raises(IllegalAction) as refused:
            self.state.apply(self.action(text))
        return refused.value.rule

    def of(self, seat):
        return self.view["players"][seat]

    def in_play(self, seat):
        return [thing["card"] for thing in self.of(seat)["in_play"]]

    def pivoted(self, seat):
        return [thing["card"] for thing in self.of(seat)["in_play"] if thing["pivoted"]]

    def hand(self, seat):
        return sorted(self.of(seat)["hand"])

    def library(self, seat):
        return [known["card"] for known in self.of(seat)["library"]]

    def told(self, kind):
        return [event for event in self.events if event["kind"] == kind]
