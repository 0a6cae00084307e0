import random
from contextlib import contextmanager

import pytest

import parlour
from parlour.core import BadInput, IllegalAction
from parlour.core.record import Record
from parlour.store import schema
from parlour.store.room import sender
from parlour.tables import absence, seating, votes
from parlour.tables.admission import BotMove
from parlour.tables.entry import Author
from parlour.tables.errors import NoSuchTable, NotAllowed, NotNow, TooMuch
from parlour.tables.head import Seat
from parlour.tables.limits import Limits
from parlour.tables.table import Table
from parlour.tables.tidying import expire
from tests.high_card import HighCard
from tests.hosting import FREE, PERSON, Sitting


def finished(sitting):
    sitting.move("swap", "keep", "swap", "keep")
    return sitting


def test_the_game_starts_when_the_last_seat_is_taken(high_card):
    sitting = high_card(PERSON, FREE)
    assert sitting.head.status == "lobby"
    with pytest.raises(NotNow, match="already"):
        sitting.do(seating.sit_down, "Ann", "Ann again")
    sitting.do(seating.sit_down, "bob", "  ann\n")
    assert (sitting.head.status, sitting.head.names) == ("playing", ["Ann", "ann (2)"])
    with pytest.raises(NotNow, match="you can watch"):
        sitting.do(seating.sit_down, "cy", "Cy")


def test_a_seat_in_the_lobby_is_freed_by_its_holder_or_the_host(host):
    sitting = Sitting(host, parlour.load("gustavor", players=4), [PERSON, PERSON, PERSON, FREE])
    with pytest.raises(NotAllowed):
        sitting.do(seating.stand_up, 2, "Bob")
    sitting.do(seating.stand_up, 1, "Bob")
    sitting.do(seating.stand_up, 2, "Ann")
    assert seating.free_seats(sitting.head) == [1, 2, 3]
    assert host.tables.of_visitor("Bob", 9) == []


def test_no_seat_is_freed_once_the_game_has_started(high_card):
    with pytest.raises(NotNow, match="resign"):
        high_card().do(seating.stand_up, 1, "Ann")


def test_a_long_name_is_refused_with_its_limit(high_card):
    with pytest.raises(BadInput, match="24 characters at most, and this has 25"):
        high_card(PERSON, FREE).do(seating.sit_down, "bob", "B" * 25)


def test_a_private_link_moves_a_seat_once(high_card):
    sitting = high_card()
    replaced, link = sitting.do(seating.new_link, 0), sitting.do(seating.new_link, 0)
    assert link not in sitting.head.model_dump_json()
    sitting.do(seating.move_seat, link, "phone")
    head = sitting.head
    assert (head.seats_of("phone"), head.seats_of("Ann"), head.host) == ([0], [], "phone")
    assert [table.id for table in sitting.host.tables.of_visitor("phone", 9)] == [sitting.id]
    for used in (link, replaced, ""):
        with pytest.raises(BadInput, match="used or replaced"):
            sitting.do(seating.move_seat, used, "thief")


def test_a_refused_answer_changes_nothing(high_card):
    sitting = high_card()
    before = sitting.head
    with pytest.raises(IllegalAction):
        sitting.move("fold")
    with pytest.raises(NotNow, match="not your move"):
        sitting.do(Table.answer, 1, before.prompt_for(0), ["keep"])
    with pytest.raises(NotNow, match="over before"):
        sitting.do(Table.answer, 0, before.prompt_for(0), ["keep", "keep"])
    assert sitting.head == before


def test_a_change_that_loses_a_race_is_judged_again(high_card):
    sitting = high_card()
    prompt, rivals = sitting.head.prompt_for(0), ["keep"]

    def slow_answer(table):
        table.answer(0, prompt, ["swap"])
        if rivals:
            sitting.move(rivals.pop())

    with pytest.raises(NotNow):
        sitting.do(slow_answer)
    assert sitting.table.entry(1).action == "keep"


def test_every_table_has_a_long_seed_of_its_own(host):
    seeds = {int(host.open_table(HighCard(), [Seat(), Seat()]).head.seed) for _ in range(3)}
    assert len(seeds) == 3
    assert min(seeds).bit_length() >= 128


def test_there_is_no_record_before_the_end(high_card):
    with pytest.raises(NotNow, match="every secret"):
        high_card().table.record()


def test_everyone_who_asks_for_a_rematch_gets_the_same_one(host, high_card):
    sitting = high_card(PERSON, "easy", hints=True, clock=30)
    with pytest.raises(NotNow):
        host.rematch(sitting.id)
    again = host.get(host.rematch(finished(sitting).id))
    assert host.rematch(sitting.id) == again.id
    assert (again.head.names, again.head.hints, again.head.clock) == (sitting.head.names, True, 30)
    assert again.head.seed != sitting.head.seed


def test_play_goes_on_from_any_point_of_a_record_against_bots(host, high_card):
    record = finished(high_card()).table.record()
    table = host.play_on(record, 1, 1, "hard", "cy")
    assert table.state.snapshot() == record.moves[0].scenes[-1].state.snapshot()
    assert [seat.bot for seat in table.head.seats] == ["hard", None]
    assert table.head.prompt_for(1)
    with pytest.raises(NotNow, match="over at that point"):
        host.play_on(record, 4, 1, "hard", "cy")
    with pytest.raises(BadInput):
        host.play_on(record, 5, 1, "hard", "cy")


def test_an_opened_record_is_the_same_record(host, high_card):
    record = finished(high_card()).table.record()
    assert host.open_record(record, "cy").record().to_json() == record.to_json()


def test_bots_that_never_finish_are_stopped_without_a_winner(high_card, monkeypatch):
    sitting = high_card("random", "random")
    monkeypatch.setattr(type(sitting.table.game), "decision_limit", 2)
    sitting.move("keep", "keep")
    assert (sitting.head.status, sitting.head.winners) == ("over", [])
    assert "could not finish" in sitting.head.cut_short


def test_a_deleted_table_is_gone(host, high_card):
    sitting = high_card()
    host.tables.delete(sitting.id)
    with pytest.raises(NoSuchTable):
        sitting.move("keep")


@pytest.mark.parametrize(
    ("limit", "message"), [("tables", "This server has 1"), ("tables_a_visitor", "You have 1")]
)
def test_open_tables_are_limited_and_finished_ones_do_not_count(host, high_card, limit, message):
    host.limits = Limits(**{limit: 1})
    first = high_card()
    with pytest.raises(TooMuch, match=message):
        high_card()
    finished(first)
    assert high_card().head.status == "playing"


@contextmanager
def sent_from(address):
    before = sender.set(address)
    yield
    sender.reset(before)


def test_one_address_cannot_take_all_the_tables(host, high_card):
    host.limits = Limits(tables=60)
    with sent_from("greedy"):
        for _ in range(6):
            high_card()
        with pytest.raises(TooMuch, match="6 tables from your address"):
            high_card()
    with sent_from("newcomer"):
        assert high_card().head.address == "newcomer"


def test_busy_bots_refuse_only_those_who_keep_them_busy(host, high_card):
    host.limits = Limits(bot_moves_waiting=2)
    host.thinking |= {("some table", tip): BotMove("greedy", quick=False, attended=True) for tip in range(2)}
    with sent_from("greedy"):
        with pytest.raises(TooMuch, match="bots"):
            high_card(PERSON, "hard")
        assert high_card().head.status == high_card(PERSON, "medium").head.status == "playing"
    with sent_from("newcomer"):
        assert high_card(PERSON, "hard").head.status == "playing"
        host.limits = Limits(bot_moves_waiting=1)
        with pytest.raises(TooMuch, match="bots"):
            high_card(PERSON, "hard")


def test_tables_expire_sooner_if_nobody_ever_moved_at_them(host, high_card):
    unplayed, played, over, recent = (high_card() for _ in range(4))
    played.move_at_random(random.Random(0))
    finished(over)
    with host.database.writing() as connection:
        connection.execute(schema.tables.update().where(schema.tables.c.id != recent.id).values(updated_at=0))
    assert expire(host, None) == [unplayed.id]
    assert expire(host, 30) == [played.id]


def test_a_request_cannot_name_a_bot_by_its_module(host):
    with pytest.raises(BadInput, match="no bot"):
        Sitting(host, parlour.load("gustavor"), [PERSON, "parlour.bots.levels:Hard"])


@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["Ann", "ann", "ANN\u200b"], ["Ann", "ann (2)", "ANN\u200b (3)"]),
        (["Zo\u00eb", "Zoe\u0308", "Zoe"], ["Zo\u00eb", "Zoe\u0308 (2)", "Zoe"]),
        (["Ann (3)", "Ann", "Ann"], ["Ann (3)", "Ann", "Ann (3) (3)"]),
        ([None, "Cog", "Player 3", ""], ["Cog (1)", "Cog", "Player 3", "Player 4"]),
    ],
)
def test_no_two_seats_have_one_name(host, given, names):
    seats = [
        host.bot_seat(number, "easy") if name is None else seating.person_seat(number, name, "tablet")
        for number, name in enumerate(given)
    ]
    assert host.open_table(parlour.load("gustavor", players=len(seats)), seats).head.names == names


def test_a_record_says_which_moves_a_bot_made_for_a_person_wherever_it_is_opened(host, high_card):
    sitting = high_card()
    sitting.do(votes.ask_to_cover, 0, 0)
    sitting.move("swap", "keep")
    sitting.do(absence.come_back, 0)
    sitting.move("swap", "keep")
    downloaded = Record.from_json(sitting.table.record().to_json())
    for record in (sitting.table.record(), host.open_record(downloaded, "cy").record()):
        assert [move.covered for move in record.moves] == [True, False, False, False]


def test_a_covering_bot_is_known_in_a_table_that_stored_it_as_any_bot(high_card):
    sitting = high_card(PERSON, "easy")
    sitting.move("swap", "keep")
    sitting.do(lambda table: table.play(table.state.parse("swap"), Author.BOT))
    sitting.move("keep")
    assert [move.covered for move in sitting.table.record().moves] == [False, False, True, False]
