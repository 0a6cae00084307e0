"""Nobody loses a game by looking away."""

import random
import re

import pytest

import parlour
from parlour.core import SPECTATOR
from parlour.rendering.files import FOLDER
from parlour.tables import absence, clocks, seating, votes
from parlour.tables.entry import Author
from parlour.tables.scheduler import check_deadlines
from tests.hosting import FREE, PERSON, Sitting, at_time


def test_without_a_clock_there_is_no_deadline(high_card):
    assert high_card().head.deadline is None


def let_the_clock_run_out(sitting):
    with at_time(sitting.head.deadline + 1):
        sitting.do(check_deadlines)


def is_due(sitting):
    return sitting.id in sitting.host.tables.due(float("inf"), 9)


def test_a_bot_covers_when_the_clock_runs_out_and_not_before(high_card):
    sitting = high_card(clock=30)
    sitting.do(check_deadlines)
    assert sitting.head.bot_to_act is None
    let_the_clock_run_out(sitting)
    assert sitting.head.bot_to_act == "medium"
    sitting.move("keep")
    assert sitting.head.notice == "Time ran out, so a bot plays for Ann."


def test_no_clock_runs_for_the_last_of_several_people(high_card):
    sitting = high_card(clock=30)
    let_the_clock_run_out(sitting)
    sitting.move("keep")
    assert sitting.head.deadline is None
    sitting.do(absence.come_back, 0)
    assert sitting.head.deadline is not None


def test_against_bots_the_game_pauses_when_the_clock_runs_out(high_card):
    sitting = high_card(PERSON, "random", clock=30)
    let_the_clock_run_out(sitting)
    head = sitting.head
    assert (head.paused, head.bot_to_act, head.prompt_for(0), is_due(sitting)) == (True, None, None, False)
    assert head.notice == "Time ran out, so the game is paused."
    sitting.do(absence.come_back, 0)
    assert (sitting.head.tip, sitting.head.paused) == (0, False)
    assert sitting.head.prompt_for(0)
    assert sitting.head.deadline


@pytest.mark.parametrize(
    "leave", [lambda table: votes.ask_to_cover(table, 0, 0), lambda table: absence.resign(table, 0)]
)
def test_when_the_last_person_leaves_no_bot_moves_until_somebody_is_back(host, leave):
    game = parlour.load("gustavor", players=3)
    state = next(state for state in map(game.start, range(50)) if state.to_act() == 2)
    sitting = Sitting(host, game, [PERSON, PERSON, "easy"], state)
    sitting.do(votes.ask_to_cover, 1, 1)
    assert sitting.head.bot_to_act == "easy"
    sitting.do(leave)
    assert (sitting.head.status, sitting.head.bot_to_act, is_due(sitting)) == ("playing", None, False)
    sitting.do(absence.come_back, 1)
    assert (sitting.head.bot_to_act, is_due(sitting)) == ("easy", True)


def test_a_table_of_bots_alone_is_never_paused(high_card):
    assert high_card("random", "random").head.bot_to_act == "random"


def test_the_clock_allows_for_watching_every_move_since_ones_own_at_the_slowest_pace(host):
    """The bots move in no time, so the whole of their moves is still to be shown when the question is asked."""
    game, chance, longest = parlour.load("estoril", players=4), random.Random(0), 0
    with at_time(1000.0):
        sitting = Sitting(host, game, [PERSON, "easy", "easy", "easy"], clock=30)
        while (table := sitting.table).state.view(None)["round"] < 2:
            if table.head.person_to_act == 0 and not table.state.mid_move():
                seconds = 0
                for entry in table.back_from(table.head.tip):
                    shown = filter(None, (scene.shown_to(SPECTATOR) for scene in entry.scenes))
                    seconds += sum(map(game.presenter().pace, shown))
                    if entry.author is Author.PERSON:
                        break
                assert table.head.deadline == pytest.approx(1000 + 1.6 * seconds + 30)
                longest = max(longest, seconds)
            sitting.move_at_random(chance)
    assert longest > 10


def test_time_that_has_passed_in_watching_is_not_allowed_for_again(high_card):
    with at_time(1000.0):
        sitting = high_card(PERSON, "random", clock=30)
        sitting.move("swap")
    with at_time(2000.0):
        sitting.move("swap")
    assert sitting.head.deadline == pytest.approx(2000 + 1.6 * 0.9 + 30)


def test_the_slowest_pace_is_the_one_that_the_page_offers():
    page = (FOLDER / "templates/table/shell.html").read_text()
    assert max(map(float, re.findall(r'<option value="([\d.]+)"', page))) == clocks.SLOWEST_PACE


def test_a_rematch_has_no_clock_until_everybody_has_come(host, high_card):
    first = high_card(clock=30)
    first.do(absence.resign, 0)
    again = host.get(host.rematch(first.id, "Bob"))
    assert again.head.deadline is None
    assert host.arrive(again, "a spectator").head.deadline is None
    assert host.arrive(again, "Ann").head.deadline is not None


def test_a_lobby_that_fills_starts_no_clock_on_a_host_who_is_elsewhere(high_card):
    sitting = high_card(PERSON, FREE, clock=30)
    sitting.do(seating.sit_down, "Bob", "Bob")
    assert sitting.head.deadline is None
    sitting.move("keep")
    assert sitting.head.deadline is not None


def test_a_bot_in_the_seat_of_somebody_who_never_came_starts_the_clock(host):
    sitting = Sitting(host, parlour.load("gustavor", players=3), [PERSON, PERSON, FREE], clock=30)
    sitting.do(seating.sit_down, "Cy", "Cy")
    late, other = (1, 0) if sitting.head.to_act == 0 else (0, 1)
    host.arrive(sitting.table, sitting.head.names[other])
    sitting.do(votes.ask_to_cover, 2, late)
    assert sitting.head.deadline is None
    sitting.do(votes.vote, other, True)
    assert sitting.head.deadline is not None
