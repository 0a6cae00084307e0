from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import parlour
from parlour.store.push import MOST_FOR_A_VISITOR, PushSubscription, PushSubscriptions
from parlour.tables.host import Host
from tests.hosting import Sitting


@pytest.fixture
def subscriptions(database):
    return PushSubscriptions(database)


@pytest.fixture
def table(database):
    """Where Ann and Bob sit."""
    return Sitting(Host(database), parlour.load("gustavor"))


def subscription(endpoint, visitor):
    return PushSubscription(endpoint, visitor, "public key", "secret", "parlour.example")


def test_servers_that_race_to_make_the_key_all_get_one_and_it_is_never_made_again(subscriptions):
    both_found_none = Barrier(2, timeout=60)

    def key_or(mine):
        return subscriptions.server_key(lambda: (both_found_none.wait(), mine)[1])

    with ThreadPoolExecutor(2) as threads:
        [key] = set(threads.map(key_or, [b"first", b"second"]))
    assert subscriptions.server_key(lambda: pytest.fail("It was made again.")) == key


def test_an_endpoint_belongs_to_whoever_brought_it_last_and_only_they_remove_it(subscriptions, table):
    for visitor in ("Ann", "Bob"):
        subscriptions.add(subscription("shared", visitor))
    subscriptions.add(subscription("elsewhere", "Cy"))
    subscriptions.remove("Ann", "shared")
    assert subscriptions.at_table(table.id) == [subscription("shared", "Bob")]
    subscriptions.remove("Bob", "shared")
    assert subscriptions.at_table(table.id) == []


def test_a_visitors_oldest_subscriptions_make_way(subscriptions, table):
    subscriptions.add(subscription("Bob's", "Bob"))
    endpoints = [str(number) for number in range(MOST_FOR_A_VISITOR + 2)]
    for endpoint in endpoints:
        subscriptions.add(subscription(endpoint, "Ann"))
    assert {each.endpoint for each in subscriptions.at_table(table.id)} == {"Bob's", *endpoints[2:]}


def test_a_visitor_is_looking_while_any_of_their_pages_is_in_front(table):
    talk = table.host.talk
    first, second = (talk.arrive(table.id, "Ann") for _ in range(2))
    talk.set_looking(first, False)
    assert talk.looking(table.id) == {"Ann"}
    talk.set_looking(second, False)
    assert (talk.looking(table.id), talk.present(table.id)) == (set(), {"Ann"})
