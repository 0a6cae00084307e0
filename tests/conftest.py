import secrets

import pytest
from hypothesis import settings

from parlour.core import Scene
from parlour.store import Database
from parlour.tables import seating
from parlour.tables.head import hashed
from parlour.tables.host import Host
from tests import deals
from tests.postgres import Postgres
from tests.servers import NO_RATE_LIMIT, Server

pytest.register_assert_rewrite("tests.browsing", "tests.clients", "tests.targets")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="How often to kill a server on each database.")
    parser.addoption("--deals", default="0", help="Another value gives every test other deals.")
    parser.addoption("--lag", type=int, default=0, help="Milliseconds that each request of a browser takes.")


@pytest.fixture(scope="session", autouse=True)
def seeded_deals(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(deals.FOLDER, str(tmp_path_factory.mktemp("deals")))
        patch.setattr(secrets, "randbits", deals.seeded_bits("tests"))
        yield


@pytest.fixture(scope="module", autouse=True)
def deals_of_the_module(request, seeded_deals):
    deals.begin(request)


@pytest.fixture(autouse=True)
def deals_of_the_test(request, deals_of_the_module):
    deals.begin(request)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "parlour.sqlite", *NO_RATE_LIMIT) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def location(request, tmp_path):
    """Where an empty database of each kind is."""
    if request.param == "sqlite":
        return str(tmp_path / "parlour.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session, since Playwright keeps an event loop running in this thread."""
    from playwright.sync_api import sync_playwright

    from tests.browsing import launch

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser, server, pytestconfig):
    """Makes people, each with a browser of their own. Any script error in one fails the test."""
    from tests.browsing import Person

    people = []

    def arrive(screen="desktop", url=server.url, **how):
        people.append(Person(browser, url, screen, lag=pytestconfig.getoption("lag"), **how))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [problem for each in people for problem in each.problems] == []


@pytest.fixture
def sit(server):
    """Puts people at a new table that stands at a state, and gives its id. Bots take the seats that are left.

    The people sit in order from the seat `first`.
    """
    from tests.browsing import READY
    from tests.hosting import NAMES

    host = Host(Database(server.database))

    def at(state, *people, first=0):
        for each in people:
            each.context.request.get(f"/rules/{state.game.id}")  # For a cookie.
        visitors = [hashed(each.context.cookies()[0]["value"]) for each in people]
        seats = [host.bot_seat(seat, "medium") for seat in range(state.game.players)]
        for seat, visitor in enumerate(visitors, first):
            seats[seat] = seating.person_seat(seat, NAMES[seat], visitor)
        blank = host.blank(state.game, seats, visitors[0])
        blank.copy_play([Scene([], state, False)], [])
        table_id = host.create(blank).id
        for each in people:
            each.answered = None
            each.received.clear()
            each.page.goto(f"/t/{table_id}")
            each.page.wait_for_selector(READY)
        return table_id

    return at


@pytest.fixture(scope="module")
def push_service():
    """Servers that start after it reach it directly, whatever proxy this machine has."""
    from tests.push_service import PushService

    with PushService() as service, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        yield service
