r"""Solstice positions on a small map of plain roads. In a Duel it is:

      C3c anchorage              C4e - C4d Singularity
          C3b factory        C4c - C4b Singularity
               C3a        C4a
                    \    /
    D2c-D2b-D2a-D3b-D3a-D4a-D5a-D5b-D6a-D6b-D6c       Seat 0's planet is D2b, seat 1's is D6b,
                    /    \                            and D4a is the Rose.
               E3a        E4a
          E3b Rigel          E4b Vega

Three players have the planets B2b, D6b and F2b, and four have B2b, B4b, F4b and F2b.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import count

import pytest

import parlour
from parlour.core import NOBODY, Chance, Pile
from parlour.games.solstice.engine import exploration, hands, numbering, sailing, sky
from parlour.games.solstice.engine.hexes import CELL_NAMES, space_named
from parlour.games.solstice.engine.pieces import Token
from parlour.games.solstice.engine.position import Phase
from parlour.games.solstice.engine.tiles import Role
from tests.fixtures.release_packs.tables import release_game


def tile(name, spaces, exits="a W", role="pile", harvest=(0, 0), price=(0, 0)):
    """Its spaces lie in a line."""
    spaces = spaces.split()
    paths = ["a-b", "b-c", "c-d", "d-e"][: len(spaces) - 1]
    figures = dict(zip(("pepper", "vanilla", "price_pepper", "price_vanilla"), harvest + price, strict=True))
    return {
        "name": name,
        "role": role,
        "spaces": spaces,
        "paths": paths,
        "exits": exits.split(", "),
    } | figures


TILES = [
    tile("Rose", "rose", "a E, a SE, a SW, a W, a NW, a NE", "centre"),
    *(tile(f"Road {n}", "plain plain", "a W, b E", "approach") for n in range(4)),
    *(tile(f"Home {n}", "plain planet plain", "a W, c E", "home", (1, 1), (4, 4)) for n in range(4)),
    tile("Mill", "plain factory anchorage", "a W, c E", harvest=(2, 0)),
    tile("Gulf", "plain singularity plain singularity plain"),
    tile("Vega", "plain planet", harvest=(2, 0), price=(2, 4)),
    tile("Rigel", "plain planet", harvest=(0, 2), price=(4, 2)),
    *(tile(f"Lane {n}", "plain plain", "a W, b E") for n in range(4)),
    *(tile(f"Dead End {n}", "plain plain") for n in range(4)),
]
AROUND_THE_ROSE = {"Mill": ("C3", 4), "Gulf": ("C4", 5), "Vega": ("E4", 1), "Rigel": ("E3", 2)}
BYSTANDERS = ["Grace", "Inés", "Margot", "Hilletje"]


@dataclass
class Side:
    """A captain goes by the start of their name. `galleon` is None once sunk, and "" at home."""

    captain: str = ""
    hand: str = ""
    galleon: str | None = ""
    frigates: str = ""
    spices: tuple[int, int] = (0, 0)
    slots: str = ""
    planets: str = ""
    fortresses: str = ""
    gardens: str = ""
    astrolabes: str = ""
    second: str = ""


@cache
def pack():
    """With the cards and prices of release 9da9641, so that tuning the stand-ins changes no test of a rule."""
    stand_in, fixed = parlour.load("solstice").pack, release_game("solstice").pack
    return replace(stand_in, tables={**fixed.tables, "tiles": TILES})


def names_in(text):
    return text.split(", ") if text else []


def captain_called(own, start):
    return next(row for row in own.tables["captains"] if row["name"].startswith(start))


def position(*sides, pile="", teams=False, tables=None):
    """Seat 0's first Tactics, with nothing collected. `pile` is listed from the top, and `tables` replace ours."""
    sides = [*sides, Side()] if len(sides) == 1 else sides
    own = replace(pack(), tables=pack().tables | (tables or {}))
    rows = [captain_called(own, side.captain or BYSTANDERS[seat]) for seat, side in enumerate(sides)]
    nations = [row["nation"] for row in rows[: 2 if teams else None]]
    game = parlour.load("solstice", players=len(sides), pack=own, nations=nations, teams=teams)
    table = next(state for state in map(game.start, count()) if state.starter == 0)
    tiles = {each.name: each for each in game.box.tiles}
    for name, (cell, rotation) in AROUND_THE_ROSE.items():
        if table.chart.tiles[CELL_NAMES.index(cell)] is None:
            exploration.lay(table, tiles[name], CELL_NAMES.index(cell), rotation)
    table.pile = Pile.of([tiles[name].number for name in reversed(names_in(pile))], NOBODY)
    for each in game.box.tiles:
        if each not in table.chart.tiles and each.name not in names_in(pile):
            each.role = Role.APPROACH  # A spare one stays in the box, so no piece counts as lost.
    for player, side, row in zip(table.players, sides, rows, strict=True):
        equip(table, player, side, row["name"])
    table.on_turn, table.round, table.turns, table.phase = 0, 1, 1, Phase.TACTICS
    for ship in table.players[0].ships:
        ship.moves = sailing.full_moves(table, ship)
    return table


def equip(table, player, side, captain):
    nation, bonuses = player.flag(), {bonus.name: bonus for bonus in table.box.bonuses}
    first = next(each for each in nation.captains if each.name == captain)
    second = next(each for each in nation.captains if each is not first and each.name.startswith(side.second))
    player.captains = [first, second]
    player.pepper, player.vanilla = side.spices
    player.slots = [bonuses[name] for name in names_in(side.slots)]
    player.planets.extend(map(space_named, side.planets.split()))
    table.on_turn = player.seat
    for name in names_in(side.hand):
        card = next(card for card in nation.crew if card.name.startswith(name))
        assert numbering.CREW + card.number in hands.recruits(table), (
            f"the pack has too few of the {card.title}"
        )
        hands.take_from_reserve(table, card)
    if side.galleon is None:
        sky.remove_ship(table, player.ships[0])
    elif side.galleon:
        sky.move_ship(table, player.ships[0], space_named(side.galleon))
    for space in side.frigates.split():
        sky.add_frigate(table, player, space_named(space))
    for space in side.fortresses.split():
        sky.set_fortress(table, space_named(space), True)
    for word, spaces in (("garden", side.gardens), ("astrolabe", side.astrolabes)):
        for space in spaces.split():
            sky.add_token(table, Token(word, player.seat, space_named(space)))


def long_game(game, seed, decisions):
    """Each state of a random game in which nobody proposes or accepts a draw."""
    state, chance = game.start(seed), Chance.seeded(seed)
    for _ in range(decisions):
        if not state.is_over():
            yield state.clone()
            state.apply(chance.pick(game.without_agreed_draws(state.legal_actions())))


def play(table, *texts):
    for text in texts:
        table.apply(table.parse(text))
    return table


def building(*sides, **how):
    """Seat 0's first Construction."""
    return play(position(*sides, **how), "done")


def end_turn(table, turns=1):
    """With an empty pile, this stops in the next player's Tactics."""
    for _ in range(turns):
        play(table, *["done"] * (2 if table.phase is Phase.TACTICS else 1))
    return table


def choices(table, verb=""):
    """What follows the verb, in each legal action that begins with it."""
    texts = map(table.describe, table.legal_actions())
    return {text.removeprefix(verb).strip() for text in texts if text.startswith(verb)}


def refused(table, text):
    """The rule that forbids an action."""
    with pytest.raises(parlour.IllegalAction) as refusal:
        play(table, text)
    return refusal.value.rule


def player(table, seat=0):
    return table.full_view()["players"][seat]


def ships(table, seat=0):
    return {ship["name"]: ship["at"] for ship in player(table, seat)["ships"]}


def moves(table, seat=0):
    return [ship["moves"] for ship in player(table, seat)["ships"]]


def spices(table, seat=0):
    return player(table, seat)["pepper"], player(table, seat)["vanilla"]


def hand(table, seat=0, seen_by=None):
    view = table.full_view() if seen_by is None else table.view(seen_by)
    return [card["name"] for card in view["players"][seat]["hand"]]


def reserve(table, seat=0):
    return [card["name"] for card in player(table, seat)["reserve"]]


def tokens(table):
    return {token["at"]: token["token"] for token in table.view(None)["tokens"]}


def laid(table):
    return {each["cell"]: each["name"] for each in table.view(None)["tiles"]}
