import pytest

import parlour
from tests.games.solstice.positions import (
    Side,
    building,
    choices,
    end_turn,
    hand,
    moves,
    play,
    player,
    position,
    refused,
    reserve,
    ships,
    spices,
    tokens,
)

RICH = (7, 7)


@pytest.mark.rule("S20", "S21")
def test_a_player_with_no_planet_loses_everything_and_is_passed_over():
    loser = Side("Gökhan", "Gunner", "D6c", "D5a", (3, 3), "Skerry garden, Cargo", gardens="D5b")
    table = play(building(Side(frigates="D6b", spices=RICH), loser, Side()), "conquer D6b")
    out = player(table, 1)
    assert (out["out"], out["ships"], out["slots"], spices(table, 1), tokens(table)) == (
        True,
        [],
        [],
        (0, 0),
        {},
    )
    assert (hand(table, 1), len(reserve(table, 1))) == ([], 12)
    assert end_turn(table).to_act() == 2


@pytest.mark.rule("S21", "K4")
def test_a_ship_on_an_astrolabe_falls_when_its_owner_is_eliminated():
    sides = (
        Side(frigates="D6b", spices=RICH),
        Side("Vasco", galleon="D6c", astrolabes="C4b"),
        Side(frigates="C4b"),
    )
    assert ships(play(building(*sides), "conquer D6b"), 2) == {"galleon": "F2b"}


@pytest.mark.rule("S21", "C7")
def test_a_theft_of_spice_lapses_when_its_victim_is_eliminated():
    table = position(Side("Estevão", "Chief", frigates="D6b", spices=(4, 4)), Side(galleon="D6c"), Side())
    play(table, "play Portuguese Chief Mate", "space D6b", "spices 1 0", "done", "conquer D6b")
    assert table.view(None)["levies"] == []
    assert spices(end_turn(table, 2)) == (2, 2)


@pytest.mark.rule("S21", "C5", "C7")
@pytest.mark.parametrize(
    ("captain", "targets"), [("Estevão", ["space F2b", "spices 1 0"]), ("Baltasar", ["ship F2b"])]
)
def test_a_theft_of_spice_or_a_slowing_lapses_when_its_maker_is_eliminated(captain, targets):
    table = position(Side(captain, "Chief", galleon="B2c"), Side(frigates="B2b", spices=RICH), Side())
    end_turn(play(table, "play Portuguese Chief Mate", *targets))
    play(table, "done", "conquer B2b", "done")
    assert (spices(table, 2), moves(table, 2), spices(table, 0)) == ((1, 1), [3], (0, 0))


@pytest.mark.rule("S21")
def test_the_last_player_left_wins():
    table = play(building(Side(frigates="D6b", spices=RICH), Side(galleon="D6c")), "conquer D6b")
    assert (table.winners(), table.game.summary(table).ending) == ([0], "last one left")


@pytest.mark.rule("S21")
def test_a_team_plays_on_with_one_partner_and_the_last_team_left_wins():
    def conquering(planets):
        raider = Side(frigates="B4b F2b", spices=(8, 8))
        table = building(
            raider, Side(galleon="B4c"), Side("Edmund"), Side("Rodrigo", galleon="F2c"), teams=True
        )
        return play(table, *(f"conquer {planet}" for planet in planets))

    assert end_turn(conquering(["B4b"]), 2).to_act() == 3
    assert conquering(["B4b", "F2b"]).winners() == [0, 2]


@pytest.mark.rule("S22")
def test_the_game_ends_with_no_winner_if_all_agree():
    table = play(position(Side(), Side(), Side()), "propose draw", "agree")
    assert (table.is_over(), table.to_act()) == (False, 2)
    play(table, "agree")
    assert (table.is_over(), table.winners()) == (True, [])


@pytest.mark.rule("S23")
def test_a_player_who_is_out_has_no_vote():
    table = building(Side(frigates="D6b", spices=RICH), Side(galleon="D6c"), Side())
    assert play(table, "conquer D6b", "propose draw").view(None)["voters"] == [2]


@pytest.mark.rule("S22", "S23")
def test_one_refusal_and_the_game_goes_on_with_no_second_proposal_that_turn():
    table = play(position(Side(), Side(), Side()), "propose draw", "agree", "refuse")
    assert (table.to_act(), refused(table, "propose draw")) == (0, "S23")
    assert "propose draw" in choices(end_turn(table))


@pytest.mark.rule("S23")
def test_a_draw_is_proposed_unasked_after_twenty_rounds_without_a_conquest():
    table = end_turn(position(Side()), 39)
    assert "agree" not in choices(table)
    assert (choices(end_turn(table)), table.view(None)["voters"]) == ({"agree", "refuse"}, [0, 1])


@pytest.mark.rule("S23")
@pytest.mark.parametrize(("frigates_built", "proposed"), [(3, False), (4, True)])
def test_a_draw_is_proposed_unasked_when_nobody_has_or_can_build_a_ship(frigates_built, proposed):
    table = position(Side(galleon=None), Side(galleon=None))
    for each in table.players:
        each.command, each.frigates_built = 1, frigates_built
    assert ("agree" in choices(end_turn(table, 2))) == proposed


@pytest.mark.rule("S23")
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_agree_to_a_draw_only_in_a_stalemate(level):
    def answers(table):
        return {table.describe(parlour.bot(level, seed, simulations=2).choose(table)) for seed in range(8)}

    assert answers(play(position(Side()), "propose draw")) == {"refuse"}
    assert "propose draw" not in answers(building(Side()))
    assert answers(end_turn(position(Side()), 40)) == {"agree"}


@pytest.mark.rule("S23")
@pytest.mark.parametrize("seed", range(8))
def test_random_play_neither_proposes_nor_accepts_a_draw(seed):
    bot = parlour.bot("random", seed)
    for table, only in ((building(Side()), "done"), (play(position(Side()), "propose draw"), "refuse")):
        assert len(table.legal_actions()) == 2
        assert table.describe(bot.choose(table)) == only
        expected = play(table.clone(), only).snapshot()
        assert (table.playout(seed, limit=1), table.snapshot()) == (1, expected)


def test_leaving_out_draws_never_leaves_a_seat_without_an_action():
    table = play(position(Side()), "propose draw")
    agree, refuse = table.parse("agree"), table.parse("refuse")
    assert table.game.without_agreed_draws([agree, refuse]) == [refuse]
    assert table.game.without_agreed_draws([agree]) == [agree]
