"""Servers that are killed, disks that fill and databases that go away."""

import random
import resource
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pytest

import parlour
from parlour.store import Database
from parlour.tables.entry import Author
from parlour.tables.host import Host
from tests.clients import ApiTable, Guest, eventually, hear
from tests.servers import NO_RATE_LIMIT, Server

pytestmark = pytest.mark.slow


class Player:
    """Plays a game against bots, then another, and notes what is acknowledged.

    An answer that got no reply is sent again until it gets one, as a careful client would.
    """

    def __init__(self, server, game, bot):
        self.client, self.game = server.client(), game
        self.seats = ["human"] + [bot] * (parlour.load(game).players - 1)
        self.chance = random.Random(0)
        self.acknowledged = {}
        self.table = self.unsure = None
        self.moves = 0

    def step(self):
        if self.table is None:
            self.table = ApiTable(self.client, self.game, self.seats)
        resent = self.unsure is not None
        if not resent:
            if (question := self.table.question()) is None:
                self.table = None
                return
            self.unsure = question[1]["id"], self.chance.choice(question[1]["actions"])
        status = self.table.act(0, *self.unsure).status_code
        assert status == 200 or (resent and status == 409)  # Then the first sending had counted.
        self.acknowledged.setdefault(self.table.id, []).append(self.unsure[1])
        self.unsure = None
        self.moves += 1

    def play(self, stop):
        while not stop.is_set() or self.unsure:
            try:
                self.step()
            except httpx.TransportError:
                time.sleep(0.1)
            time.sleep(0.005)


def saved_answers(host, table_id):
    """The person's answers, after a check that the saved moves make one legal game."""
    table = host.get(table_id)
    state = table.game.start(int(table.head.seed))
    entries = [table.entry(number) for number in range(1, table.head.entries)]
    for entry in entries:
        state.apply(state.parse(entry.action))
    assert state.snapshot() == table.state.snapshot()
    return [entry.action for entry in entries if entry.author is Author.PERSON]


def test_killing_the_server_loses_and_doubles_nothing_and_every_table_goes_on(location, pytestconfig):
    stop, chance, caught_thinking = threading.Event(), random.Random(0), 0
    with (
        Server(location, *NO_RATE_LIMIT) as server,
        closing(Database(location)) as database,
        ThreadPoolExecutor(16) as threads,
    ):
        players = [Player(server, game, "easy") for game in parlour.games()]
        playing = [threads.submit(player.play, stop) for player in players]

        def wait_for_everyone_to_move():
            before = [player.moves for player in players]
            eventually(
                lambda: (
                    all(player.moves > count for player, count in zip(players, before, strict=True))
                    or any(each.done() and each.result() for each in playing)
                )
            )

        try:
            for _ in range(pytestconfig.getoption("kills")):
                wait_for_everyone_to_move()
                time.sleep(chance.random() / 5)
                workers = psutil.Process(server.process.pid).children()
                server.kill()
                caught_thinking += len(Host(database).tables.due(float("inf"), 100))
                server.start()
                eventually(lambda workers=workers: not any(map(is_alive, workers)))
            wait_for_everyone_to_move()
        finally:
            stop.set()
        for each, player in zip(playing, players, strict=True):
            each.result()
            player.table and player.table.question()
        server.stop()
        for player in players:
            for table_id, answers in player.acknowledged.items():
                assert saved_answers(Host(database), table_id) == answers
    assert caught_thinking > 0
    print(
        f"{sum(player.moves for player in players)} answers; {caught_thinking} tables caught waiting for a bot"
    )


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_refused_then_taken(table, fail, recover):
    seat, prompt = table.question()
    answer, before = (seat, prompt["id"], prompt["actions"][0]), table.look(seat)
    fail()
    try:
        refused = table.act(*answer)
    finally:
        recover()
    assert refused.status_code == 503
    assert "cannot use its database" in refused.json()["detail"]
    assert table.look(seat) == before
    assert table.act(*answer).status_code == 200
    table.play(random.Random(0), most=5)


def test_a_full_disk_gives_an_error_and_then_recovers(tmp_path):
    with Server(tmp_path / "db") as server:
        table = ApiTable(server.client(), "gustavor", ["human", "easy"])

        def allow_files_of(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        assert_refused_then_taken(
            table, lambda: allow_files_of(1), lambda: allow_files_of(resource.RLIM_INFINITY)
        )
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_database_that_goes_away_gives_an_error_and_then_recovers(postgres):
    with Server(postgres.new_database()) as server:
        client = server.client()

        def go_away():
            postgres.stop()
            assert client.get("/healthz").status_code == 503

        assert_refused_then_taken(ApiTable(client, "gustavor", ["human", "easy"]), go_away, postgres.start)
        eventually(lambda: client.get("/healthz").status_code == 200)  # Once it is listening again.


def test_bots_play_on_after_their_worker_is_killed(tmp_path):
    with Server(tmp_path / "db") as server:
        client = server.client()
        ApiTable(client, "gustavor", ["easy", "easy"]).question()  # So a worker has been started.
        table = ApiTable(client, "estoril", ["human", "easy"])
        before = table.look(table.question()[0])["view"]
        workers = [
            each
            for each in psutil.Process(server.process.pid).children()
            if "spawn_main" in str(each.cmdline())
        ]
        assert workers
        for worker in workers:
            worker.kill()
        table.play(random.Random(0), most=12)
        assert table.look()["view"] != before


def test_a_clock_runs_out_across_a_restart(tmp_path):
    with Server(tmp_path / "db") as server:
        ann = Guest(server)
        path = ann.open_table("gustavor", ["here", "easy"], clock=1)
        server.kill()
        server.start()
        with ann.listen(path) as socket:
            assert hear(socket, lambda news: "paused until you take your seat back" in str(news))


def test_tables_that_were_played_at_expire_only_when_the_host_says_so(tmp_path):
    with Server(tmp_path / "db") as server:
        old, unplayed, recent = (ApiTable(server.client(), "gustavor", ["human", "human"]) for _ in range(3))
        old.play(random.Random(0), most=1)
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        database.execute("UPDATE tables SET updated_at = 0 WHERE id IN (?, ?)", [old.id, unplayed.id])
    with Server(tmp_path / "db") as server:
        eventually(lambda: server.client().get(unplayed.path).status_code == 404)
        assert server.client().get(old.path).status_code == 200
    with Server(tmp_path / "db", "--expire-days", "30") as server, server.client() as client:
        eventually(lambda: client.get(old.path).status_code == 404)
        assert client.get(recent.path).status_code == 200
