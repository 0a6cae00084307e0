"""Twelve abilities of the kind that a box prints, entered in the pack `twelve`, and played by bots."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import parlour
from parlour.games.solstice import Solstice
from parlour.games.solstice.engine import numbering
from parlour.testing import check_game
from parlour.testing.twins import page_of
from tests.games.solstice.positions import (
    Side,
    choices,
    end_turn,
    hand,
    laid,
    moves,
    play,
    player,
    position,
    refused,
    reserve,
    ships,
    spices,
)
from tests.games.test_contract import Player, decisions

FOLDER = Path(__file__).parent / "twelve"
MATE = "play Venetian Chief Mate"
TWELVE = [
    *["Privateer", "Commodore of the Line", "Governor", "Architect", "Storm Caller"],
    *["Bombardier", "Quartermaster", "Mutineer", "Cartographer", "Dead Calm", "Aegis", "Relief Convoy"],
]


@cache
def pack():
    return Solstice.read_pack(FOLDER)


def duel(first, second=None, **how):
    """The second side is the other nation's, under a captain who changes nothing here."""
    is_venetian = first.captain in ("Privateer", "Storm", "Commodore", "Doge")
    second = second or Side()
    second.captain = second.captain or ("Helmsman" if is_venetian else "Doge")
    tables = {name: pack().tables[name] for name in ("captains", "crew", "bonuses")}
    return position(first, second, tables=tables, **how)


def test_the_pack_reads_without_a_warning_and_survives_being_stored():
    assert pack().warnings == ()
    Solstice.pack_format.recheck(pack())


@pytest.mark.rule("S27")
@pytest.mark.parametrize(("theirs", "taken"), [(5, 2), (1, 1)])
def test_the_privateer_steals_two_pepper_or_what_there_is(theirs, taken):
    table = play(duel(Side("Privateer", "Chief"), Side(spices=(theirs, 3))), MATE, "player 2")
    assert (spices(table, 0), spices(table, 1)) == ((taken, 0), (theirs - taken, 3))
    assert refused(duel(Side("Privateer", "Chief"), Side(spices=(0, 3))), MATE) == "S27"


def test_the_commodores_frigates_move_five_and_fire_for_a_gunner():
    table = duel(Side("Commodore", "Gunner, Chief", frigates="D6a D3a"))
    assert (moves(table), refused(table, MATE)) == ([3, 5, 5], "S25")
    assert choices(play(table, "play Venetian Gunner")) == {"ship D6a"}
    assert ships(play(table, "ship D6a", "ship D6b"), 1) == {}
    assert refused(duel(Side("Doge", "Gunner", frigates="D6a")), "play Venetian Gunner") == "K8"


def test_the_governor_collects_one_more_vanilla():
    table = end_turn(duel(Side("Governor")), 2)
    assert (spices(table), player(table)["income"]) == ((1, 2), {"pepper": 1, "vanilla": 2})


def test_the_architect_builds_for_less_and_the_table_says_so():
    table = play(duel(Side("Architect", spices=(1, 3))), "done")
    assert "Fortress, for 1 Pepper and 2 Vanilla" in page_of(table, 0)
    assert spices(play(table, "build fortress", "space D2b")) == (0, 1)
    assert spices(play(table, "build frigate", "space D2a")) == (0, 0)


def test_the_storm_caller_pushes_a_near_frigate_up_to_two_spaces():
    table = play(duel(Side("Storm", "Chief", galleon="D3b"), Side(galleon="D2a", frigates="D5a D6a")), MATE)
    assert choices(table) == {"ship D5a"}
    reachable = {"D4a", "D5b", "D3a", "C3a", "C4a", "E3a", "E4a"}
    assert choices(play(table, "ship D5a"), "space") == reachable
    assert ships(play(table, "space E4a"), 1)["frigate1"] == "E4a"


def test_the_bombardier_pays_to_shoot_a_fortress_three_away_and_nothing_else():
    def besieging(galleon, vanilla):
        own = Side("Doge", "Bombardier", galleon=galleon, spices=(0, vanilla))
        return duel(own, Side(galleon="D6a", fortresses="D6b"))

    table = play(besieging("D5a", 1), "play Venetian Bombardier")
    assert (choices(table), spices(table)) == ({"fortress D6b"}, (0, 0))
    assert play(table, "fortress D6b").view(None)["fortresses"] == []
    assert refused(besieging("D5a", 0), "play Venetian Bombardier") == "S27"
    assert refused(besieging("D4a", 1), "play Venetian Bombardier") == "K8"


@pytest.mark.rule("S27")
@pytest.mark.parametrize(("galleon", "speeds"), [("", [4, 4]), (None, [4])])
def test_the_quartermaster_gives_both_spices_and_speeds_the_galleon_if_there_is_one(galleon, speeds):
    table = play(
        duel(Side("Helmsman", "Quarter", galleon=galleon, frigates="D4a")), "play Danish Quartermaster"
    )
    assert (spices(table), moves(table)) == ((1, 1), speeds)


def test_the_mutineers_victim_loses_a_card_and_picks_the_spice():
    table = duel(Side("Doge", "Mutineer"), Side(hand="Gunner", spices=(1, 1)))
    play(table, "play Venetian Mutineer", "player 2")
    assert (table.to_act(), hand(table, 1), choices(table, "spices")) == (1, [], {"1 0", "0 1"})
    play(table, "spices 0 1")
    assert (table.to_act(), spices(table, 0), spices(table, 1)) == (0, (0, 0), (1, 0))
    assert reserve(table, 1).count("Gunner") == 3


def test_the_cartographer_places_a_tile_in_tactics_and_then_draws_a_bonus():
    table = play(duel(Side("Helmsman", "Carto"), pile="Lane 0, Lane 1"), "sail galleon D2a")
    play(table, "play Danish Cartographer")
    assert player(table)["slots"] == []
    table.apply(table.legal_actions()[0])
    assert "Lane 0" in laid(table).values() and len(player(table)["slots"]) == 1
    assert (table.phase.value, moves(table), spices(table)) == ("tactics", [2], (0, 0))


def test_a_dead_calm_slows_every_enemy_ship_for_one_turn():
    table = play(duel(Side("Doge", slots="Dead Calm"), Side(frigates="D5a D4a")), "spend Dead Calm")
    assert moves(end_turn(table), 1) == [2, 3, 3]
    assert moves(end_turn(table, 2), 1) == [3, 4, 4]


def test_an_aegis_shields_the_galleon_until_its_owners_next_turn():
    table = duel(Side("Doge", slots="Aegis", galleon="D6a", frigates="D6c"), Side(hand="Gunner"))
    end_turn(play(table, "spend Aegis"))
    assert "It cannot be attacked." in page_of(table, 1)
    assert choices(play(table.clone(), "play Danish Gunner")) == {"ship D6c"}
    assert choices(play(end_turn(table, 2), "play Danish Gunner")) == {"ship D6a", "ship D6c"}


def test_a_relief_convoy_comes_only_to_one_who_is_behind():
    assert refused(duel(Side("Doge", slots="Relief Convoy")), "spend Relief Convoy") == "S27"
    table = duel(Side("Doge", slots="Relief Convoy"), Side(planets="E4b"))
    play(table, "spend Relief Convoy", "crew Venetian Gunner")
    assert (hand(table), spices(table)) == (["Gunner"], (0, 2))


def test_the_owners_wording_is_shown_in_place_of_ours():
    table = duel(Side("Privateer", "Mutineer, Bombardier"), Side(hand="Gunner"))
    presenter, names = table.game.presenter(), ["Ann", "Bo"]
    for shown in (page_of(table, 0), presenter.text(table.view(0), 0, names)):
        assert "What is theirs is ours" in shown and "Take 2 Pepper" not in shown
    assert "lower deck" in presenter.label(table.view(0), "play Venetian Mutineer", names)
    assert "Pay 1 Vanilla: your Galleon attacks an enemy Fortress at range 3." in page_of(table, 0)


def used_in(state, action):
    """The pieces that a decision uses. A captain who is always on counts when that changes what happens."""
    if state.round == 0:
        return []
    used, own = state.game.balance().used_by(state, action), state.player_on_turn()
    name, text = own.captain().name, state.describe(action)
    is_frigate_firing = state.pending is not None and state.pending.word == "raid" and state.subject >= 0
    counts = {
        "Architect": action in (numbering.BUILD_FRIGATE, numbering.BUILD_FORTRESS),
        "Governor": text == "done" and state.phase.value == "tactics",
        "Commodore of the Line": is_frigate_firing and state.ship_on(state.subject).number > 0,
    }
    played = [used.removeprefix(f"{own.flag().name} ")] if used else []
    return played + [name] * counts.get(name, False)


def after_quick_starts(bot):
    """A bot's own set-up would leave out the pieces that it thinks least of."""
    return lambda state: bot.choose(state) if state.round else state.parse("quick start")


def uses(games):
    game, counts = parlour.load("solstice", pack=pack()), Counter()
    for seed in range(games):
        for state, action in decisions(game, seed, after_quick_starts(parlour.bot("medium", seed))):
            counts.update(used_in(state, action) if action is not None else ["won"] * bool(state.winners()))
    return counts


@pytest.mark.slow
def test_bots_use_each_of_the_twelve_in_whole_games():
    counts = uses(24)
    assert [name for name in TWELVE if not counts[name]] == []
    assert counts["won"] >= 21


@pytest.mark.slow
def test_a_game_on_the_pack_keeps_the_contract():
    game = parlour.load("solstice", pack=pack())
    check_game(game, seeds=[1], limit=200, choose=Player(1, wildness=0.2).choose)


def test_the_labs_trials_hand_out_the_twelve():
    balance = parlour.load("solstice", pack=pack()).balance()
    pieces = [
        piece.removeprefix("Danish ").removeprefix("Venetian ")
        for pool in balance.pools.values()
        for piece in pool
    ]
    assert set(TWELVE) <= set(pieces)
    assert [name for name in TWELVE if balance.is_passive(name)] == TWELVE[1:4]
