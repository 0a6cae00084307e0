"""The numbers of the rules that a pack can set."""

import pytest

import parlour
from parlour.core import BadInput, IllegalAction
from parlour.games.pivot.staging import Staging
from tests.games.pivot.positions import BASICS, pack_of, position

NAMES = ["Ann", "Bo"]


def loaded(folder, rows):
    (folder / "settings.csv").write_text(f"setting,value\n{rows}\n")
    return parlour.load("pivot", pack=folder)


def table_with(settings, **zones):
    return position(pack=pack_of(BASICS, **settings), **zones)


@pytest.mark.parametrize(("goal", "wins"), [(9, True), (10, False)])
def test_the_pack_says_how_many_points_win(goal, wins):
    table = table_with({"points to win": goal}, hands=["Tower"]).do("play Tower")
    assert table.state.is_over() == wins


def test_twenty_points_do_not_win_a_longer_race_and_everything_names_the_goal():
    table = table_with({"points to win": 54}, play=["Tower, Tower"], hands=["Tower"]).do("play Tower")
    game, view = table.state.game, table.state.view(0)
    assert "First to 54 points" in game.presenter().prompt(view, 0, NAMES).tip
    assert f"{'#' * 15}{'.' * 15} 27 of 54 points" in game.presenter().text(view, 0, NAMES)
    assert game.features(view, 0)["players"][0] == 0.5
    staging = Staging(view, [], game.presenter().faces)
    assert [staging.scale()[space] for space in staging.spaces()] == [25, 0]
    assert staging.scale()[-2:] == (50, 54)
    assert "36 victory points, and 54 win" in game.deck_rules().advice({"Tower": 4, "Mine": 36})[0]


def test_the_pack_says_how_many_cards_are_dealt_and_drawn(tmp_path):
    game = loaded(tmp_path, "Starting hand,4\nDraws per turn,3")
    state = game.start(1)
    for action in ("suggested", "suggested", "redraw", "keep", "keep"):
        state.apply(state.parse(action))
    while state.view(None)["turn"] < 2 or state.view(None)["phase"] != "main":
        state.apply(state.parse("pass"))
    assert sorted(player["hand_size"] for player in state.view(None)["players"]) == [4, 7]
    assert game.deck_rules().hand_size == 4
    trial = game.balance().start(1, lambda seat, pool: game.balance().pools[pool][0])
    assert [player.hand.size() for player in trial.players] == [4, 4]


def test_the_pack_says_how_many_characters_and_resources_a_turn():
    settings = {"cards a turn": 2, "characters a turn": 1}
    table = table_with(settings, hands=["Mine, Mine, Mine, Smith, Smith"])
    table.do("play Mine").do("play Mine").do("play Smith")
    assert table.refusal("play Smith") == "P8"
    with pytest.raises(IllegalAction, match="already played your 2 resources"):
        table.state.apply(table.action("play Mine"))


def test_a_bot_takes_the_win_that_a_short_race_offers():
    table = table_with({"points to win": 3}, play=["Mine, Mine, Mine"], hands=["Loom, Dam, Smith"])
    assert table.state.describe(parlour.bot("medium", 1).choose(table.state)) == "play Loom"


@pytest.mark.parametrize("row", ["points to win,0", "hand size,31", "draws a turn,two and a half"])
def test_a_number_out_of_range_is_refused_with_its_place(tmp_path, row):
    with pytest.raises(BadInput, match="row 2, column value"):
        loaded(tmp_path, row)
