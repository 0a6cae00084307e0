"""Answers, chat and presence over a table's WebSocket."""

import json
import socket as sockets
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import parlour
from parlour.store import Message, talk
from parlour.store.database import new_id
from parlour.tables import seating
from parlour.tables.head import hashed
from parlour.web.play import updates
from tests.clients import eventually, hear
from tests.hosting import NAMES, Sitting, sensible_answer
from tests.web.in_process import served


class Party:
    def __init__(self, folder, url, site):
        self.url, self.site, self.database = url, site, str(folder / "parlour.sqlite")
        self.cookies = [new_id(), new_id()]
        seats = [
            seating.person_seat(seat, NAMES[seat], hashed(each)) for seat, each in enumerate(self.cookies)
        ]
        self.sitting = Sitting(site.host, parlour.load("gustavor", players=2), seats)
        self.opened = ExitStack()

    def page(self, seat=None, query="", **settings):
        address = f"{self.url.replace('http', 'ws')}/t/{self.sitting.id}/live{query}"
        headers = {"Cookie": f"parlour={new_id() if seat is None else self.cookies[seat]}"}
        page = self.opened.enter_context(
            connect(address, additional_headers=headers, proxy=None, max_size=None, **settings)
        )
        page.first = hear(page, lambda news: "frames" in news)
        return page

    def answer(self):
        seat, answer = sensible_answer(self.database, self.sitting.id)
        return {"seat": seat, **answer}


@pytest.fixture
def party(tmp_path):
    with served(tmp_path) as (url, site):
        party = Party(tmp_path, url, site)
        with party.opened:
            yield party


def reply_to(page, answer):
    page.send(json.dumps(answer))
    return hear(page, lambda news: "reply" in news)


def test_an_answer_is_saved_and_its_reply_comes_with_its_frames(party):
    answer, version = party.answer(), party.sitting.table.version
    news = reply_to(page := party.page(answer["seat"]), answer)
    assert news["reply"] == {"prompt": answer["prompt"], "status": 200}
    assert not news["frames"][-1]["passing"]
    assert reply_to(page, answer)["reply"]["status"] == 409
    assert party.sitting.table.version == version + 1


def test_an_answer_is_refused_as_its_route_would_refuse_it(party):
    answer, version = party.answer(), party.sitting.table.version
    for stranger in (None, 1 - answer["seat"]):
        assert reply_to(party.page(stranger), answer)["reply"]["status"] == 403
    refusal = reply_to(party.page(answer["seat"]), answer | {"actions": ["treasure"]})["reply"]
    assert refusal["status"] == 422 and refusal["rule"].startswith("G")
    assert party.sitting.table.version == version


@pytest.mark.parametrize("text", ["{", "[]", b"bytes", '{"seat": 0, "prompt": "0-1", "actions": []}'])
def test_a_page_that_sends_nonsense_is_told_so(party, text):
    (page := party.page(0)).send(text)
    with pytest.raises(ConnectionClosed, match="cannot be read"):
        hear(page, lambda _: False)


def test_spectators_share_one_drawing_and_a_still_page_gets_no_passing_scene(party, monkeypatch):
    seats, still = [party.page(0), party.page(1)], party.page(query="?animated=false")
    watching, drawn, draw = [party.page() for _ in range(4)], [], updates.Update.draw
    monkeypatch.setattr(
        updates.Update, "draw", lambda update, *given: drawn.append(given[2].seat) or draw(update, *given)
    )
    passing = 0
    for move in range(10):
        drawn.clear()
        reply_to(seats[(answer := party.answer())["seat"]], answer)
        if party.sitting.head.tip == party.sitting.head.settled:
            first, *others = (hear(page, lambda news: "frames" in news)["frames"] for page in watching)
            [only] = hear(still, lambda news: "frames" in news)["frames"]
            assert only["html"] == first[-1]["html"] and all(frames == first for frames in others)
            # They came at different times, and are alike once they have all been sent a move.
            assert move == 0 or drawn.count(None) == len(first)
            passing += len(first) - 1
    assert passing > 0


def test_chat_sends_only_new_lines_and_a_newcomer_gets_them_all(party):
    page = party.page(1)
    for text in ("one", "two"):
        party.site.host.talk.say(party.sitting.id, Message(0, text))
        party.site.broadcasts.notify(party.sitting.id, talk.TOPIC)
        said = hear(page, lambda news: "talk" in news)["talk"]
        assert said["chat"] == [{"seat": 0, "name": "Ann", "text": text}] and "fresh_chat" not in said
    said = party.page().first["talk"]
    assert [line["text"] for line in said["chat"]] == ["one", "two"] and said["fresh_chat"]


def test_a_page_that_stops_reading_is_dropped_and_is_no_longer_present(party):
    line = sockets.socket()
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", int(party.url.rpartition(":")[2])))
    party.page(0, sock=line, max_queue=1, close_timeout=0)
    reader, broadcasts = party.page(1), party.site.broadcasts
    assert reader.first["talk"]["present"] == [0, 1]
    deaf = next(iter(broadcasts.open[party.sitting.id].connections))

    def check():
        broadcasts.soon(deaf.post, json.dumps({"filler": "x" * 1_000_000}))
        broadcasts.soon(broadcasts.drop_stalled)
        return hashed(party.cookies[0]) not in party.site.host.talk.present(party.sitting.id)

    eventually(check)
    assert hear(reader, lambda news: "talk" in news)["talk"]["present"] == [1]
