"""Two servers, one of them with two workers, on one PostgreSQL."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clients import ApiTable, Guest, hear
from tests.servers import NO_RATE_LIMIT, Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def servers(postgres):
    location = postgres.new_database()
    with ThreadPoolExecutor() as threads:  # They start together, so they race to build the schema.
        starting = [threads.submit(Server, location, *NO_RATE_LIMIT, "--workers", count) for count in "12"]
    with starting[0].result() as first, starting[1].result() as second:
        yield first, second


def last_frame(socket):
    return hear(socket, lambda news: "frames" in news and not news["frames"][-1]["passing"])["frames"][-1]


def test_players_on_different_servers_see_each_others_moves_and_words(servers):
    ann, bob = people = [Guest(server) for server in servers]
    path = ann.open_table("gustavor", ["here", "friend"], **{"name-0": "Ann"})
    bob.join(path, "Bob")
    with ann.listen(path) as first, bob.listen(path) as second:
        sockets, movers = [first, second], set()
        pages = [last_frame(socket)["html"] for socket in sockets]
        while len(movers) < 2:
            seat = int("data-prompt" in pages[1])
            prompt = re.search(r'data-prompt="(.*?)"', pages[seat])[1]
            action = (
                "keep"
                if "data-keep-order" in pages[seat]
                else re.search(r'data-act="([^"]*)" data-legal', pages[seat])[1]
            )
            people[seat].do(path, seat, "answer", prompt=prompt, actions=[action]).raise_for_status()
            pages[seat] = last_frame(sockets[seat])["html"]
            if "data-prompt" not in pages[seat]:
                while "data-prompt" not in pages[1 - seat]:
                    pages[1 - seat] = last_frame(sockets[1 - seat])["html"]
                movers.add(seat)
        ann.do(path, 0, "say", text="Good luck")
        talk = hear(second, lambda news: news.get("talk", {}).get("chat"))["talk"]
    assert talk == {
        "present": [0, 1],
        "spectators": 0,
        "chat": [{"seat": 0, "name": "Ann", "text": "Good luck"}],
    }


def test_of_two_racing_answers_exactly_one_counts(servers):
    clients = [server.client() for server in servers]
    table = ApiTable(clients[0], "gustavor", ["human", "human"])
    with ThreadPoolExecutor(2) as threads:
        for _ in range(25):
            if (question := table.question()) is None:
                break
            seat, prompt = question
            racing = [
                threads.submit(table.act, seat, prompt["id"], prompt["actions"][end], clients[end])
                for end in (0, -1)
            ]
            won, lost = sorted((each.result() for each in racing), key=lambda reply: reply.status_code)
            assert (won.status_code, lost.status_code) == (200, 409)
            assert table.look(seat) == won.json()


def test_a_form_that_is_sent_to_both_servers_at_once_opens_one_table(servers):
    guests = [Guest(server, cookie="one-person".ljust(22, "-")) for server in servers] * 2
    with ThreadPoolExecutor(4) as threads:
        for key in range(5):
            racing = [
                threads.submit(each.client.post, "/play/gustavor", data={"once": key}) for each in guests
            ]
            assert len({each.result().headers["location"] for each in racing}) == 1
    assert len(set(re.findall(r'href="/t/([\w-]+)', guests[0].client.get("/").text))) == 5


def test_a_page_catches_up_after_the_database_has_been_away(postgres, servers):
    ann, bob = (Guest(server) for server in servers)
    path = ann.open_table("gustavor", ["here", "friend"])
    bob.join(path, "Bob")
    with ann.listen(path) as socket:
        hear(socket, lambda news: "talk" in news)
        postgres.stop()
        postgres.start()
        bob.do(path, 1, "resign").raise_for_status()
        assert "Bob resigned" in last_frame(socket)["html"]
