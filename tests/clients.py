"""Clients of a real server that are not browsers."""

import json
import time

from websockets.sync.client import connect

from tests.hosting import sensible_answer
from tests.pages import made_whole
from tests.patience import PATIENCE_SECONDS


def eventually(look):
    """The first true thing that `look` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.02)
    return found


class ApiTable:
    """A table that is played through the JSON routes."""

    def __init__(self, client, game, seats, options=None):
        opened = client.post("/api/tables", json={"game": game, "seats": seats, "options": options})
        self.take_up(client, *opened.raise_for_status().json().values())

    @classmethod
    def at(cls, client, id, tokens):
        """One that is already open."""
        table = cls.__new__(cls)
        table.take_up(client, id, tokens)
        return table

    def take_up(self, client, id, tokens):
        self.client, self.id, self.tokens = client, id, tokens
        self.path = f"/api/tables/{self.id}"
        self.people = [seat for seat, token in enumerate(self.tokens) if token]

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def look(self, seat=None):
        return self.client.get(self.path, headers=self.headers(seat)).raise_for_status().json()

    def act(self, seat, prompt, action, client=None):
        answer = {"prompt": prompt, "action": action}
        return (client or self.client).post(f"{self.path}/actions", json=answer, headers=self.headers(seat))

    def question(self):
        """Waits out the bots, and gives the seat that is asked with its prompt, or None at the end."""

        def ready():
            looks = ((seat, self.look(seat)) for seat in self.people or [None])
            return next(((seat, look) for seat, look in looks if look["prompt"] or look["over"]), None)

        seat, look = eventually(ready)
        return None if look["over"] else (seat, look["prompt"])

    def play(self, chance, most=5000):
        for _ in range(most):
            if (question := self.question()) is None:
                return
            seat, prompt = question
            self.act(seat, prompt["id"], chance.choice(prompt["actions"])).raise_for_status()


class Guest:
    """Somebody with a cookie, who sends what the pages would."""

    def __init__(self, server, headers=None, cookie=None):
        self.server, self.client = server, server.client()
        self.client.headers.update(headers)
        self.client.get("/", headers=cookie and {"Cookie": f"parlour={cookie}"})

    def open_table(self, game, seats, **fields):
        form = {"players": len(seats)} | {f"seat-{number}": kind for number, kind in enumerate(seats)}
        response = self.client.post(f"/new/{game}", data=form | fields)
        assert response.status_code == 303, response.text
        return response.headers["location"].partition("?")[0]

    def join(self, path, name):
        return self.client.post(f"{path}/join", data={"name": name})

    def do(self, path, seat, verb, **body):
        return self.client.post(f"{path}/seats/{seat}/{verb}", json=body)

    def move(self, path):
        """Makes one decision, for the seat that is asked."""
        seat, answer = sensible_answer(self.server.database, path.rpartition("/")[2])
        return self.do(path, seat, "answer", **answer)

    def listen(self, path, **headers):
        url = str(self.client.base_url.join(f"{path}/live")).replace("http", "ws", 1)
        cookie = {"Cookie": f"parlour={self.client.cookies['parlour']}"}
        return connect(url, additional_headers=cookie | headers, proxy=None, max_size=None)


def hear(socket, wanted):
    """The first message for which `wanted` is true."""
    while True:
        message = json.loads(socket.recv(PATIENCE_SECONDS))
        for frame in message.get("frames", []):
            made_whole(frame, vars(socket).setdefault("regions", {}))
        if wanted(message):
            return message
