"""Who wins when somebody has resigned."""

import random

import pytest

import parlour
from parlour.core import Scene
from parlour.core.record import winners_without
from parlour.tables import absence
from parlour.tables.errors import NotAllowed
from tests.hosting import Sitting
from tests.pages import OpenPage


def test_when_one_of_two_resigns_the_other_wins(high_card):
    sitting = high_card()
    sitting.do(absence.resign, 0)
    assert (sitting.head.status, sitting.head.winners) == ("over", [1])
    assert sitting.table.record().winners() == [1]


def test_when_one_of_three_resigns_the_rest_play_on_without_them(three):
    quitter = three.head.to_act
    three.do(absence.resign, quitter)
    assert (three.head.status, three.head.bot_to_act) == ("playing", "medium")
    with pytest.raises(NotAllowed, match="resigned"):
        three.do(absence.come_back, quitter)


def test_the_others_are_told_of_a_resignation_until_one_of_them_moves(three):
    quitter = three.head.to_act
    three.do(absence.resign, quitter)
    while three.head.bot_to_act:
        three.move_at_random(random.Random(0))
    assert three.head.notice.startswith(f"{three.head.names[quitter]} resigned.")


def finished_games(game):
    for seed in range(30):
        state, bot = game.start(seed), parlour.bot("medium", seed)
        for _ in range(3000):
            if not state.is_over():
                state.apply(bot.choose(state))
        if len(state.winners()) == 1:
            yield state


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "players", "score"),
    [
        ("gustavor", 3, lambda view, seat: view["players"][seat]["treasures"]),
        ("estoril", 3, lambda view, seat: view["scores"][seat]["total"]),
        ("pivot", 3, lambda view, seat: view["players"][seat]["points"]),
        ("solstice", 3, lambda view, seat: len(view["players"][seat]["planets"])),
        ("hearts", 4, lambda view, seat: -view["players"][seat]["points"]),
    ],
)
def test_if_a_seat_that_resigned_finishes_on_top_the_best_of_the_rest_wins(host, game_id, players, score):
    def rest_in_order(state):
        view = state.view(None)
        return sorted(
            ((score(view, seat), seat) for seat in range(players) if seat not in state.winners()),
            reverse=True,
        )

    game = parlour.load(game_id, players=players)
    won = next(each for each in finished_games(game) if rest_in_order(each)[0][0] > rest_in_order(each)[1][0])
    sitting = Sitting(host, game)
    sitting.do(absence.resign, won.winners()[0])
    sitting.do(lambda table: table.copy_play([Scene([], won, False)], []))
    assert sitting.head.winners == sitting.table.record().winners() == [rest_in_order(won)[0][1]]
    assert "the best of the rest" in OpenPage("").catch_up(sitting.table)[-1]["html"]


def test_a_game_that_gives_no_standings_shares_the_win_among_the_rest(high_card):
    sitting = high_card()
    sitting.move("swap", "keep", "swap", "keep")
    [winner] = sitting.head.winners
    assert winners_without(sitting.table.state, [winner]) == [1 - winner]
    assert winners_without(sitting.table.state, [0, 1]) == []
