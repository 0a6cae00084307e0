"""`parlour serve`, and what its pages in docs/ say of it."""

import re
import resource
import socket
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
import uvicorn

import parlour
from parlour.cli import main
from parlour.store import co_designers, comments, push, saved_items, versions
from parlour.tables import head, undo
from parlour.tables.limits import Limits
from parlour.tables.push import notifier
from parlour.web.http import server as serving
from parlour.web.lobby import setup_routes
from parlour.web.play import broadcast, seat_routes
from parlour.web.studio import playtest_figures
from tests.servers import Server

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def serve(tmp_path, monkeypatch, capsys):
    """Runs the command up to the point of serving, on loopback whatever it asks for."""
    asked, listen_on = [], serving.listen_on
    monkeypatch.setattr(
        serving, "listen_on", lambda host, port: asked.append(host) or listen_on("127.0.0.1", port)
    )
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, sockets: sockets[0].close())
    monkeypatch.setattr(uvicorn.Config, "configure_logging", lambda _: None)
    monkeypatch.setenv(serving.SETTINGS_VARIABLE, "")

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["serve", "--no-browser", "--port", "0", "--db", str(tmp_path / "db"), *arguments])
        return SimpleNamespace(status=ended.value.code, said="".join(capsys.readouterr()), hosts=asked)

    return run


def test_it_listens_on_loopback_unless_told_otherwise(serve):
    ran = serve()
    assert (ran.status, ran.hosts) == (0, ["127.0.0.1"])
    assert "Friends" not in ran.said


def test_with_a_host_it_prints_the_address_that_friends_can_use(serve, monkeypatch):
    addresses = [
        SimpleNamespace(ip=each) for each in ("127.0.0.1", "172.17.0.1", ("::1", 0, 0), "192.168.1.20")
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=addresses)])
    assert "Friends on your network can use http://192.168.1.20:" in serve("--host", "0.0.0.0").said


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--workers", "2"], 1, "need PostgreSQL"),
        (["--limit", "table=5"], 2, "tables"),
        (["--limit", "tables=many"], 2, "whole number"),
    ],
)
def test_what_cannot_be_served_is_refused_with_the_cause(serve, arguments, status, message):
    ran = serve(*arguments)
    assert ran.status == status
    assert message in ran.said


def test_every_ipv6_address_includes_the_ipv4_one_that_is_advertised(monkeypatch):
    asked, create = {}, socket.create_server
    monkeypatch.setattr(
        socket, "create_server", lambda _, **how: asked.update(how) or create(("127.0.0.1", 0))
    )
    serving.listen_on("::", 0).close()
    assert (asked["family"], asked["dualstack_ipv6"]) == (socket.AF_INET6, True)


def test_a_port_that_is_taken_is_named(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = serve("--port", str(port))
    assert ran.status == 1
    assert f"port {port}" in ran.said


def numbers_in_hosting(name):
    rows = re.findall(rf"^\| {name} \| ([\d,]+) \|", (DOCS / "hosting.md").read_text(encoding="utf-8"), re.M)
    return {name: int(number.replace(",", "")) for name, number in rows}


def test_the_hosting_page_lists_every_limit_with_its_default():
    assert numbers_in_hosting(r"`(\w+)`") == asdict(Limits())


def test_the_hosting_page_lists_the_fixed_limits():
    assert numbers_in_hosting(r"([A-Z][^|]+)") == {
        "Characters in a name": head.LONGEST_NAME,
        "Characters in a message": seat_routes.LONGEST_MESSAGE,
        "Messages shown": broadcast.MESSAGES_SHOWN,
        "Days on a clock": setup_routes.LONGEST_CLOCK // 86_400,
        "Decisions that one undo takes back": undo.FURTHEST_UNDO,
        "Packs and decks for one visitor": saved_items.MOST_FOR_ONE_OWNER,
        "Push subscriptions for one visitor, after which the oldest is dropped": push.MOST_FOR_A_VISITOR,
        "Tables with a push waiting, after which new ones are dropped": notifier.MOST_TABLES_WAITING,
    }


def test_the_playtesting_page_lists_its_limits():
    rows = re.findall(
        r"^\| [A-Z][^|]+ \| ([\d,]+) \|", (DOCS / "playtesting.md").read_text(encoding="utf-8"), re.M
    )
    assert [int(number.replace(",", "")) for number in rows] == [
        versions.MOST_VERSIONS,
        versions.LONGEST_NOTE,
        co_designers.MOST_FOR_A_PACK,
        comments.LONGEST_COMMENT,
        comments.MOST_FOR_A_GAME,
        comments.MOST_FOR_A_PACK,
        playtest_figures.MOST_GAMES,
        playtest_figures.MOST_BOT_GAMES,
    ]


def test_the_server_names_no_game():
    package = Path(parlour.__file__).parent
    files = [path for part in ("store", "tables", "web") for path in (package / part).rglob("*.*")]
    sources = [path for path in files if path.suffix in (".py", ".html", ".css", ".js")]
    named = re.compile("gustavor|estoril|pivot|solstice", re.IGNORECASE)
    assert sources
    assert [path.name for path in sources if named.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.slow
def test_threads_reserve_little_of_a_memory_cap(tmp_path):
    def with_large_stacks():
        # It is also the size of each thread's stack, unless the server sets its own.
        resource.setrlimit(resource.RLIMIT_STACK, (2**28, resource.getrlimit(resource.RLIMIT_STACK)[1]))

    with Server(tmp_path / "db", preexec_fn=with_large_stacks) as server, server.client() as client:
        assert client.post("/api/tables", json={"game": "gustavor", "seats": ["human"] * 2}).is_success
        assert psutil.Process(server.process.pid).memory_info().vms < 400 * 2**20
