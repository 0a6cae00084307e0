import time

import pytest

import parlour
from parlour.core import Scene
from parlour.tables import absence, clocks, votes
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import Seat
from tests.hosting import PERSON, Sitting


@pytest.fixture
def three(host):
    return Sitting(host, parlour.load("gustavor", players=3), clock=30)


def let_the_clock_run_out(sitting, monkeypatch):
    later = sitting.head.deadline + 1
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: later)
        sitting.do(clocks.check_clock)


def test_against_bots_an_undo_is_free_even_past_a_draw(high_card):
    sitting = high_card(PERSON, "random")
    before = sitting.table.state.snapshot()
    sitting.move("swap", "swap")
    sitting.do(votes.ask_to_undo, 0)
    assert sitting.table.state.snapshot() == before


def test_an_undo_is_one_more_entry_and_its_prompt_is_new(high_card):
    sitting = high_card(PERSON, "random")
    prompts = [sitting.head.prompt_for(0)]
    sitting.move("keep", "keep")
    prompts.append(sitting.head.prompt_for(0))
    sitting.do(votes.ask_to_undo, 0)
    assert sitting.head.prompt_for(0) not in prompts
    assert sorted(sitting.host.tables.entries(sitting.id, 0, 9)) == [0, 1, 2, 3]


def test_a_record_leaves_out_what_was_undone(high_card):
    sitting = high_card(PERSON, "random")
    sitting.move("swap")
    sitting.do(votes.ask_to_undo, 0)
    sitting.move(*["keep"] * 4)
    assert [move.action for move in sitting.table.record().moves] == ["keep"] * 4


@pytest.mark.parametrize(("agrees", "to_act"), [(True, 0), (False, 1)])
def test_among_people_an_undo_needs_consent(high_card, agrees, to_act):
    sitting = high_card()
    sitting.move("keep")
    sitting.do(votes.ask_to_undo, 0)
    sitting.do(votes.vote, 0, True)
    assert sitting.head.to_act == 1
    sitting.do(votes.vote, 1, agrees)
    assert (sitting.head.to_act, sitting.head.vote) == (to_act, None)


@pytest.mark.parametrize("moves", [["swap"], ["keep", "swap"]])
def test_among_people_nothing_is_undone_past_anyones_draw(high_card, moves):
    sitting = high_card()
    sitting.move(*moves)
    with pytest.raises(NotAllowed, match="hidden has been shown"):
        sitting.do(votes.ask_to_undo, 0)


def test_among_people_with_secrets_nothing_is_undone_past_anothers_choice(high_card):
    sitting = high_card()
    sitting.move("keep", "keep")
    with pytest.raises(NotAllowed, match="what they hold"):
        sitting.do(votes.ask_to_undo, 0)


def test_a_move_ends_a_request_to_undo(high_card):
    sitting = high_card()
    sitting.move("keep")
    sitting.do(votes.ask_to_undo, 0)
    sitting.move("swap")
    with pytest.raises(NotNow):
        sitting.do(votes.vote, 1, True)


def test_an_absent_person_still_keeps_the_others_from_peeking(high_card):
    sitting = high_card()
    sitting.do(votes.ask_to_cover, 1, 1)
    sitting.move("swap")
    with pytest.raises(NotAllowed):
        sitting.do(votes.ask_to_undo, 0)


def test_having_a_bot_cover_for_somebody_is_no_way_round_their_consent(high_card):
    sitting = high_card()
    sitting.move("keep")
    sitting.do(votes.ask_to_cover, 0, 1)
    sitting.do(votes.ask_to_undo, 0)
    assert (sitting.head.to_act, sitting.head.vote.waiting_for) == (1, [1])


def test_on_a_shared_device_an_undo_takes_back_the_last_move_made_there(high_card):
    sitting = high_card(*(Seat(name=name, visitor="tablet") for name in ("Ann", "Bob")))
    sitting.move("keep", "keep", "keep")
    sitting.do(votes.ask_to_undo, 1)
    assert (sitting.head.tip, sitting.head.notice) == (2, "Ann's last move was undone.")


def test_a_refusal_is_told_until_somebody_moves(high_card):
    sitting = high_card()
    sitting.move("keep")
    sitting.do(votes.ask_to_undo, 0)
    sitting.do(votes.vote, 1, False)
    assert sitting.head.notice == "Bob refused."
    sitting.move("keep")
    assert sitting.head.notice == ""


def test_a_request_leaves_a_pending_answer_good(high_card):
    sitting = high_card()
    sitting.move("keep")
    prompt = sitting.head.prompt_for(1)
    sitting.do(votes.ask_to_undo, 0)
    sitting.do(votes.vote, 0, False)
    assert sitting.head.prompt_for(1) == prompt


def test_a_bot_covers_when_all_the_others_vote_for_it_until_the_owner_returns(three):
    absent = three.head.to_act
    asker, other = (seat for seat in range(3) if seat != absent)
    three.do(votes.ask_to_cover, asker, absent)
    assert three.head.bot_to_act is None
    three.do(votes.vote, other, True)
    assert (three.head.bot_to_act, three.head.prompt_for(absent)) == ("medium", None)
    three.do(absence.come_back, absent)
    assert three.head.bot_to_act is None
    assert three.head.prompt_for(absent)


def test_somebody_who_is_there_can_stop_a_vote_to_cover_for_them(three):
    three.do(votes.ask_to_cover, 0, 1)
    three.do(votes.vote, 1, False)
    assert three.head.vote is None
    assert not three.head.seats[1].covered


@pytest.mark.parametrize("rival", [PERSON, "random"])
def test_a_bot_covers_when_the_clock_runs_out_and_not_before(high_card, monkeypatch, rival):
    sitting = high_card(PERSON, rival, clock=30)
    sitting.do(clocks.check_clock)
    assert sitting.head.bot_to_act is None
    let_the_clock_run_out(sitting, monkeypatch)
    assert sitting.head.bot_to_act == "medium"
    sitting.move("keep")
    assert sitting.head.notice == "Time ran out, so a bot plays for Ann."


def test_a_game_that_everyone_has_left_pauses(high_card, monkeypatch):
    sitting = high_card(clock=30)
    let_the_clock_run_out(sitting, monkeypatch)
    sitting.move("keep")
    assert sitting.head.deadline is None
    sitting.do(absence.come_back, 0)
    assert sitting.head.deadline is not None


def test_without_a_clock_there_is_no_deadline(high_card):
    assert high_card().head.deadline is None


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


def test_a_seat_that_resigned_does_not_win_through_its_bot(three):
    three.do(absence.resign, 0)
    won = next(state for state in played_out(three.table.game) if state.winners() == [0])
    three.do(lambda table: table.copy_play([Scene([], won, False)], []))
    assert (three.head.status, three.head.winners) == ("over", [])


def played_out(game):
    for seed in range(100):
        state = game.start(seed)
        state.playout(seed)
        yield state
