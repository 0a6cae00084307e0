import re

import pytest

from parlour.tables import absence, votes
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import Seat
from parlour.tables.scheduler import check_deadlines
from tests.hosting import PERSON, at_time
from tests.pages import OpenPage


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


def test_somebody_who_is_present_is_asked_before_a_bot_takes_their_seat(high_card):
    sitting = high_card()
    sitting.do(votes.ask_to_cover, 1, 0, {"Ann", "Bob"})
    sitting.do(check_deadlines)
    assert (sitting.head.vote.waiting_for, sitting.head.seats[0].covered) == ([0], False)
    sitting.do(votes.vote, 0, True)
    assert sitting.head.seats[0].covered


def test_a_program_is_always_asked_and_its_move_is_its_answer(high_card):
    sitting = high_card(Seat(name="Ann", token="a hash"), PERSON)
    sitting.do(votes.ask_to_cover, 1, 0)
    sitting.move("keep")
    assert (sitting.head.vote, sitting.head.notice, sitting.head.seats[0].covered) == (
        None,
        "Ann is here.",
        False,
    )


def test_an_open_page_with_nobody_at_it_holds_the_table_up_for_a_minute_only(high_card):
    sitting = high_card()
    with at_time(1000.0):
        sitting.do(votes.ask_to_cover, 1, 0, {"Ann"})
    assert [sitting.host.tables.due(by, 9) for by in (1059, 1060)] == [[], [sitting.id]]
    with at_time(1060.0):
        sitting.do(check_deadlines)
    assert sitting.head.bot_to_act == "medium"


def test_a_request_for_a_bot_outlasts_other_peoples_moves(high_card):
    sitting = high_card()
    sitting.do(votes.ask_to_cover, 0, 1, {"Bob"})
    sitting.move("keep")
    assert sitting.head.vote.waiting_for == [1]


@pytest.mark.parametrize(
    ("end_it", "told"),
    [
        (
            lambda sitting: sitting.move("swap"),
            "The request to undo Ann's move has lapsed, as play has moved on.",
        ),
        (
            lambda sitting: sitting.do(votes.vote, 0, False),
            "The request to undo Ann's move was withdrawn by Ann.",
        ),
        (
            lambda sitting: sitting.do(votes.ask_to_cover, 1, 1),
            "Bob has stepped away. The request to undo Ann's move has lapsed.",
        ),
    ],
)
def test_no_request_ends_without_a_word(high_card, end_it, told):
    sitting = high_card()
    sitting.move("keep")
    sitting.do(votes.ask_to_undo, 0)
    end_it(sitting)
    assert (sitting.head.vote, sitting.head.notice) == (None, told)


@pytest.mark.parametrize(
    ("moves", "possible"), [([], False), (["keep"], True), (["swap"], False), (["keep", "keep"], False)]
)
def test_undo_is_offered_only_when_it_can_work(high_card, moves, possible):
    sitting = high_card()
    sitting.move(*moves)
    [frame] = OpenPage("Ann").catch_up(sitting.table)
    assert ("disabled" not in re.search('data-do="undo"[^>]*', frame["html"])[0]) == possible
