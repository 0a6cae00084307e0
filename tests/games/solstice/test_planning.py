"""The bots see a whole turn, their own or a rival's, and choose a set-up, all by what the parts do."""

from dataclasses import replace

import pytest

import parlour
from benchmarks.solstice_dash import round_of_the_dash
from parlour.games.solstice.engine import exploration, turn
from parlour.games.solstice.engine.advice.finishing import winning_line
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.hexes import CELL_NAMES
from tests.fixtures.release_packs.tables import release_game
from tests.games.solstice.positions import Side, hand, pack, player, position
from tests.games.solstice.test_heuristics import turn_of

RICH = (4, 4)
DASH = "Chief, Chief, Chief, Pilot, Gunner"
ELSEWHERE = Side(galleon="C4a")


def with_crew(name, action):
    crew = pack().tables["crew"]
    return {"crew": [row | {"action": action, "amount": 1} if row["name"] == name else row for row in crew]}


WINS = {
    "all the wind and a shot": (Side("Margot", DASH, spices=RICH), Side()),
    "a push, a trade and a Bonus": (
        Side("Edmund", "Marine, Merchant", "D4a", spices=(6, 2), slots="Fair Wind"),
        Side(),
    ),
    "the Galleon shoots and a Frigate lands": (
        Side("Mayken", "Gunner, Officer", "D4a", "D6c", RICH),
        Side(galleon="C4a", fortresses="D6b"),
    ),
    "an own ship makes way": (Side(galleon="D5b", frigates="D6a", spices=RICH), ELSEWHERE),
    "a crossing": (Side("Vasco", "Boatswain", "D5a", spices=RICH), Side(galleon="D5b")),
    "a new Frigate and its wind": (Side("Gaspard", "Chief, Topman, Topman", "C3a", spices=RICH), ELSEWHERE),
    "three Lace": (
        Side("Anna", "Commodore, Commodore, Commodore", "D5a", slots="Lace, Lace, Lace"),
        ELSEWHERE,
    ),
    "any tribute will do": (
        Side("Roxelane", "Chief", "D5a", spices=(4, 3)),
        Side(galleon="C4a", spices=(0, 1)),
    ),
    "two planets at once": (Side(galleon="D4a", frigates="D3a", spices=(6, 6), planets="D2c D2a"), Side()),
}


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("sides", WINS.values(), ids=WINS)
def test_a_bot_takes_a_win_of_several_steps(sides, level):
    table = position(*sides)
    assert winning_line(table, 120)
    bot = parlour.bot(level, seed=1, simulations=12)
    while table.on_turn == 0 and not table.is_over():
        table.apply(bot.choose(table))
    assert table.winners() == [0]


def test_a_win_is_found_with_a_card_of_an_owners_own():
    tables = with_crew("Lookout", "pay 1 Pepper: your Galleon moves 5 more, then gain 2 Vanilla")
    table = position(Side(hand="Lookout", spices=(5, 2)), ELSEWHERE, tables=tables)
    turn_of(table)
    assert table.winners() == [0]


def test_a_win_that_the_rival_can_spoil_by_the_spice_that_they_give_is_no_win():
    table = position(Side("Roxelane", "Chief", "D5a", spices=(4, 3)), Side(galleon="C4a", spices=(1, 1)))
    assert winning_line(table, 120) == []


def test_a_tile_is_laid_as_a_shortcut_to_a_win():
    table = position(Side(galleon="D4a", spices=RICH), Side(galleon="D6c"), pile="Lane 0")
    table.chart = table.chart.without_tile(CELL_NAMES.index("D5"))
    table.players[0].slots.append(table.box.bonuses[0])
    turn.begin_turn(table)
    assert len(exploration.placements(table)) > 2
    turn_of(table)
    assert table.winners() == [0]


def peril(rival, **own):
    table = position(Side(**own), rival)
    return Outlook(table).peril_at(table.players[0].planets[0])


def test_peril_goes_by_what_the_rival_could_hold_and_not_by_what_they_do():
    harmless = "Merchant, Topman, Topman, Gunner, Gunner"
    assert peril(Side("Margot", DASH, spices=RICH)) == peril(Side("Margot", harmless, spices=RICH)) > 0
    assert peril(Side("Margot", "Chief, Gunner", spices=RICH)) == 0
    assert peril(Side("Margot", DASH)) == 0
    assert peril(Side("Anna", "Gunner, Officer, Officer, Officer", spices=RICH)) == 0


def test_each_obstacle_lessens_the_peril():
    rival = Side("Margot", DASH, spices=RICH)
    assert peril(rival, galleon="C3a") > peril(rival) > peril(rival, fortresses="D2b")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_guards_against_a_dash_from_across_the_map(level):
    table = position(Side(galleon="D3b", spices=(2, 2)), Side("Margot", DASH, spices=RICH))
    turn_of(table, level)
    assert (table.on_turn, winning_line(table, 1000)) == (1, [])


def test_the_scripted_dash_beats_a_seat_that_only_passes_and_not_medium():
    class Passer(parlour.Bot):
        def decide(self, situation):
            return situation.legal_actions[0] if 0 not in situation.legal_actions else 0

    game = release_game("solstice", nations="French,English")
    assert round_of_the_dash(game, 0, Passer(), advances=False) == 3
    for seed in range(6):
        assert round_of_the_dash(game, seed, parlour.bot("medium", seed), advances=False) is None


def set_up(nation, seed, captain=None, tables=None):
    own = release_game("solstice").pack
    own = replace(own, tables=own.tables | (tables or {}))
    table = parlour.load("solstice", pack=own, nations=[nation, "Spanish"]).start(seed)
    bot = parlour.bot("medium", seed)
    while table.round == 0:
        is_given = captain and table.on_turn == 0 and not table.players[0].captains
        table.apply(table.parse(f"captain {captain}") if is_given else bot.choose(table))
    return table


@pytest.mark.parametrize("seed", range(3))
def test_a_strong_ability_is_chosen_with_chief_mates_and_a_weak_one_gets_none(seed):
    table = set_up("Ottoman", seed)
    assert table.players[0].captain().name == "Aslan Hayreddin Pasha"
    assert hand(table).count("Chief Mate") >= 2 and "Gunner" in hand(table)
    assert "Chief Mate" not in hand(set_up("Ottoman", seed, "Gökhan Rais"))


@pytest.mark.parametrize("seed", range(3))
def test_a_captain_who_moves_astrolabes_brings_one_and_another_does_not(seed):
    table = set_up("Portuguese", seed, "Antão Zacuto")
    assert {"Engineer", "Chief Mate"} <= set(hand(table)) and "Astrolabe" in player(table)["slots"]
    assert "Astrolabe" not in player(set_up("Portuguese", seed, "Vasco Vaz Teixeira"))["slots"]


@pytest.mark.parametrize("ability", ["Always: your Galleon moves 3 more", "destroy an enemy ship anywhere"])
def test_an_owners_captain_and_crew_are_chosen_by_their_parts(ability):
    captains = [
        row | {"ability": ability} if row["name"] == "Judith Marlowe" else row
        for row in pack().tables["captains"]
    ]
    table = set_up("English", 0, tables={"captains": captains} | with_crew("Merchant", "gain 7 Pepper"))
    assert table.players[0].captain().name == "Judith Marlowe" and "Merchant" in hand(table)


def test_set_ups_vary_with_the_seed():
    assert len({set_up("English", seed).players[0].captain().name for seed in range(8)}) > 1
