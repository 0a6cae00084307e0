"""A pack's own hand, Bonus slots and Fortress supply, and its tiles with two yields."""

from itertools import combinations

import pytest

import parlour
from parlour.core import BadInput
from parlour.games.solstice import Solstice, geometry, words
from parlour.games.solstice.engine.box import DEFAULTS
from parlour.testing.twins import page_of
from tests.games.solstice.positions import (
    TILES,
    Side,
    building,
    choices,
    end_turn,
    hand,
    play,
    player,
    position,
    refused,
    spices,
    tile,
)


def settings(**figures):
    return {"settings": [{"setting": name, "value": value} for name, value in figures.items()]}


def loaded(folder, text, **how):
    (folder / "settings.csv").write_text(f"setting,value\n{text}")
    return parlour.load("solstice", pack=folder, **how)


def test_the_stand_in_lists_every_setting_at_its_default_but_for_those_tuned():
    rows = parlour.load("solstice").pack.tables["settings"]
    assert {row["setting"]: row["value"] for row in rows} == DEFAULTS | {
        "crew_vanilla": 2,
        "frigate_vanilla": 1,
        "frigates_a_game": 9,
        "galleon_pepper": 2,
        "galleon_vanilla": 2,
    }


@pytest.mark.parametrize("size", [1, 3, 8, 12])
def test_a_hand_starts_at_the_packs_size_and_other_settings_keep_their_defaults(tmp_path, size):
    game = loaded(tmp_path, f"Hand size,{size}")
    state = play(game.start(0), "quick start", "quick start")
    assert (len(hand(state, 0)), len(hand(state, 1)), game.pack.warnings) == (size, size, ())
    assert game.box.settings == DEFAULTS | {"hand_size": size}


def test_partners_cannot_hold_more_crew_than_their_nation_has(tmp_path):
    with pytest.raises(BadInput, match="too few for two hands of 7"):
        loaded(tmp_path, "hand_size,7", players=4, teams=True)


@pytest.mark.parametrize("slots", [1, 2, 5])
def test_an_anchorage_fills_as_many_slots_as_the_pack_has(slots):
    table = position(Side(galleon="C3c"), tables=settings(bonus_slots=slots))
    assert page_of(table, 0).count(">Bonus slot<") == slots
    assert len(player(end_turn(table, 12))["slots"]) == slots


def test_a_player_takes_no_more_tokens_than_they_have_slots(tmp_path):
    state = loaded(tmp_path, "bonus_slots,2", nations="Dutch,Ottoman").start(0)
    while state.phase.value != "tokens":
        state.apply(state.legal_actions()[-1])
    assert choices(state, "tokens") == {"0", "1", "2"}


@pytest.mark.rule("S18")
@pytest.mark.parametrize(
    ("limits", "built"),
    [({}, 2), ({"fortress_supply": 2}, 1), ({"fortress_supply": 1}, 0), ({"fortresses_a_player": 1}, 1)],
)
def test_fortresses_are_built_while_the_supply_lasts(limits, built):
    table = building(
        Side(spices=(7, 7), planets="E4b E3b"), Side(fortresses="D6b"), tables=settings(**limits)
    )
    for planet in ["D2b", "E4b"][:built]:
        play(table, "build fortress", f"space {planet}")
    if limits:
        assert refused(table, "build fortress") == "S18"
    else:
        assert "fortress" in choices(table, "build")


def with_two_yields(name, spaces, **figures):
    row = tile(name, spaces, **figures) | {"second_pepper": 0, "second_vanilla": 3}
    return {"tiles": [row if each["name"] == name else each for each in TILES]}


@pytest.mark.rule("S13")
@pytest.mark.parametrize(("frigates", "collected"), [("C3b", (3, 1)), ("C3c", (1, 4)), ("C3b C3c", (3, 4))])
def test_each_of_two_factories_has_its_own_yield(frigates, collected):
    tables = with_two_yields("Mill", "plain factory factory", harvest=(2, 0))
    assert spices(end_turn(position(Side(frigates=frigates), tables=tables), 2)) == collected


def test_a_factory_beside_a_planet_is_worked_by_whoever_stands_on_it():
    tables = with_two_yields("Vega", "plain planet factory", harvest=(2, 0), price=(2, 4))
    table = end_turn(position(Side(planets="E4b"), Side(frigates="E4c"), tables=tables), 2)
    assert (spices(table, 0), spices(table, 1)) == ((3, 1), (1, 4))
    vega = next(each for each in table.box.tiles if each.name == "Vega")
    assert words.tile_caption(vega) == (
        "Vega (planet, yields 2 Pepper, costs 2 Pepper and 4 Vanilla; factory, yields 3 Vanilla)"
    )
    assert ">+3<" in page_of(table, 0)


@pytest.mark.parametrize(
    ("spaces", "paths", "exits"),
    [
        ("plain planet factory", "a-b a-c", "a W"),
        ("plain factory factory", "a-b b-c", "a W, c E"),
        ("factory planet", "a-b", "a W, b E"),
        ("plain planet factory singularity plain", "a-d b-d b-c c-e a-e", "a W, a SW, c E, e SE"),
    ],
)
def test_the_coins_of_two_yields_are_on_the_tile_and_hide_no_other(spaces, paths, exits):
    plan = geometry.plan_of(tuple(spaces.split()), tuple(paths.split()), tuple(exits.split(", ")))
    coins = [
        plan.beside(space, f"{terrain} {spice}")
        for space, terrain in enumerate(spaces.split())
        if terrain in ("planet", "factory")
        for spice in ("pepper", "vanilla")
    ]
    assert max(map(abs, coins)) < geometry.TO_AN_EDGE - 7
    assert min(abs(one - other) for one, other in combinations(coins, 2)) > 24
    if "planet" in spaces:
        plaque = plan.beside(spaces.split().index("planet"), "plaque")
        assert min(abs(coin - plaque) for coin in coins) > 44


def test_a_second_yield_is_read_and_survives_being_stored(tmp_path):
    header, *rows = (Solstice.folder() / "pack/tiles.csv").read_text().splitlines()
    twin = 'Twin Mills,pile,"factory, plain, factory","a-b, b-c",b W,1,,,,,2'
    (tmp_path / "tiles.csv").write_text("\n".join([f"{header},Second Pepper,Second Vanilla", *rows, twin]))
    game = parlour.load("solstice", pack=tmp_path)
    assert [(each.pepper, each.vanilla) for each in game.box.tiles[-1].harvests] == [(1, 0), (0, 0), (0, 2)]
    Solstice.pack_format.recheck(game.pack)
