"""Who is sent what. The tests do the senders' work themselves, so that nothing hangs on time."""

import random
import time

import pytest

import parlour
from parlour.core import BadInput
from parlour.store.push import PushSubscription
from parlour.tables import absence, seating, votes
from parlour.tables.push import notifier as notifier_module
from parlour.tables.push import sending
from parlour.tables.push.notifier import Notifier
from tests.hosting import FREE, PERSON, Sitting


@pytest.fixture
def notifier(host, push_service):
    return Notifier(host, [push_service.url])


@pytest.fixture
def subscribe(notifier, push_service):
    def new_device(visitor):
        device = push_service.new_device()
        keys = device.subscription["keys"]
        notifier.subscribe(PushSubscription(device.endpoint, visitor, **keys, site="games"))
        return device

    return new_device


@pytest.fixture
def send(notifier):
    def all_that_waits():
        while not notifier.due.empty():
            notifier.send_for(notifier.due.get()[1])

    return all_that_waits


@pytest.fixture
def table(high_card, send):
    """It is Ann's turn against Bob, and nothing waits to be sent."""
    sitting = high_card()
    send()
    return sitting


def test_a_push_says_whose_turn_it_is_and_where_and_is_signed(table, subscribe, send, notifier, push_service):
    ann, bob = subscribe("Ann"), subscribe("Bob")
    table.move("keep")
    send()
    [push] = bob.pushes
    assert push.message == {"title": "Your turn", "body": "High Card with Ann", "table": table.id}
    assert ann.pushes == []
    key, claims = push.signature
    assert key == notifier.public_key()
    assert (claims["aud"], claims["sub"]) == (push_service.url, "https://games")
    assert time.time() < claims["exp"] < time.time() + 86_400
    assert push.headers["TTL"] == str(7 * 86_400)
    assert table.id not in str(push.headers)


@pytest.mark.parametrize("game", ["gustavor", "estoril", "pivot", "solstice"])
def test_a_turn_is_pushed_once_however_many_questions_it_has(host, subscribe, send, game):
    devices, chance = [subscribe("Ann"), subscribe("Bob")], random.Random(0)
    table = Sitting(host, parlour.load(game))
    asked = [table.head.to_act]
    send()
    for _ in range(30):
        table.move_at_random(chance)
        asked.append(table.head.to_act)
        send()
    turns = [seat for place, seat in enumerate(asked) if place == 0 or seat != asked[place - 1]]
    assert 2 < len(turns) < len(asked)
    assert [device.titles.count("Your turn") for device in devices] == [turns.count(0), turns.count(1)]


def test_quick_changes_become_one_push_of_what_still_stands(table, subscribe, send):
    ann, bob = subscribe("Ann"), subscribe("Bob")
    table.move("keep", "keep", "keep")
    send()
    assert (ann.titles, bob.titles) == ([], ["Your turn"])


def test_a_turn_that_comes_straight_back_from_a_bot_is_pushed_but_not_opening_the_table(
    high_card, subscribe, send
):
    ann, table = subscribe("Ann"), high_card(PERSON, "easy")
    send()
    assert ann.titles == []
    table.move("keep", "keep")
    send()
    assert ann.titles == ["Your turn"]


def test_nobody_is_told_of_a_table_that_they_are_looking_at(table, high_card, subscribe, send, host):
    bob = subscribe("Bob")
    visit = host.talk.arrive(table.id, "Bob")
    table.move("keep")
    send()
    assert bob.titles == []
    host.talk.set_looking(visit, False)
    host.talk.arrive(Sitting(host, table.table.game, [FREE, PERSON]).id, "Bob")
    table.move("keep", "keep")
    send()
    assert bob.titles == ["Your turn"]


def test_the_start_and_the_end_are_told_to_all_who_play(high_card, subscribe, send):
    ann, bob = subscribe("Ann"), subscribe("Bob")
    table = high_card(FREE, PERSON)
    send()
    assert bob.titles == []
    table.do(seating.sit_down, "Ann", "Ann")
    send()
    table.move("keep", "keep", "keep", "keep")
    send()
    assert ann.titles == ["Your turn", "The game is over"]
    assert bob.titles == ["The game has started", "The game is over"]


def test_whoever_resigned_is_not_told_of_the_end(table, subscribe, send):
    ann, bob = subscribe("Ann"), subscribe("Bob")
    table.do(absence.resign, 1)
    send()
    assert (ann.titles, bob.titles) == (["The game is over"], [])


def test_a_vote_calls_those_it_waits_for_and_the_one_whose_seat_is_at_stake(host, subscribe, send):
    table = Sitting(host, parlour.load("gustavor", players=3))
    send()
    devices = [subscribe(name) for name in ("Ann", "Bob", "Cy")]
    table.do(votes.ask_to_cover, 0, 2)
    send()
    assert [device.titles for device in devices] == [
        [],
        ["A request needs your answer"],
        ["Are you there? A bot may take your seat"],
    ]


def test_a_seat_that_has_moved_calls_its_new_device_alone(table, subscribe, send):
    old, new = subscribe("Bob"), subscribe("Bob's phone")
    table.move("keep")
    table.do(seating.move_seat, table.do(seating.new_link, 1), "Bob's phone")
    send()
    assert (old.titles, new.titles) == ([], ["Your turn"])


def test_a_shared_device_is_told_whose_turn_it_is(table, subscribe, send):
    shared = subscribe("Ann")
    table.do(seating.move_seat, table.do(seating.new_link, 1), "Ann")
    table.move("keep")
    send()
    assert shared.titles == ["Bob's turn"]


@pytest.mark.parametrize(
    ("status", "kept"), [(201, True), (404, False), (410, False), (429, True), (500, True)]
)
def test_only_a_subscription_that_has_ended_is_deleted(table, subscribe, send, notifier, status, kept):
    subscribe("Bob").status = status
    table.move("keep")
    send()
    assert bool(notifier.subscriptions.at_table(table.id)) == kept


@pytest.mark.parametrize("status", [302, 307, 308])
def test_a_redirect_is_not_followed(table, subscribe, send, push_service, caplog, status):
    bob, posts = subscribe("Bob"), push_service.posts
    bob.status, bob.headers = status, {"Location": bob.endpoint}
    table.move("keep")
    send()
    assert push_service.posts == posts + 1
    assert "TooManyRedirects" in caplog.text


def test_a_service_that_does_not_answer_is_given_up_on(table, subscribe, send, monkeypatch, caplog):
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 0.5)
    silent, other = subscribe("Bob"), subscribe("Bob")
    silent.answering.clear()
    table.move("keep")
    send()
    silent.answering.set()
    assert other.titles == ["Your turn"]
    assert "ReadTimeout" in caplog.text and "/device/" not in caplog.text


def test_a_service_that_the_host_has_taken_off_the_list_gets_nothing(table, subscribe, send, notifier):
    bob = subscribe("Bob")
    notifier.services = []
    table.move("keep")
    send()
    assert bob.titles == []
    with pytest.raises(BadInput, match="does not send to your browser's push service"):
        subscribe("Bob")


def test_the_queue_is_bounded_and_moves_go_on_when_it_is_full(high_card, notifier, monkeypatch, caplog):
    monkeypatch.setattr(notifier_module, "MOST_TABLES_WAITING", 2)
    for table in [high_card() for _ in range(3)]:
        table.move("keep")
        assert table.head.to_act == 1
    assert len(notifier.waiting) == notifier.due.qsize() == 2
    assert "one was dropped" in caplog.text
