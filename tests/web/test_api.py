import random

import pytest

import parlour
from parlour.core.record import Record
from tests.clients import ApiTable
from tests.servers import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def client(server):
    with server.client() as opened:
        yield opened


@pytest.fixture
def table(client):
    return ApiTable(client, "gustavor", ["human", "human"])


def test_a_game_against_a_bot_is_played_to_a_record_that_repeats_it(client):
    table = ApiTable(client, "gustavor", ["human", "medium"], {"draw_again": True})
    assert table.tokens[1] is None
    assert client.get(f"{table.path}/record").status_code == 409
    table.play(random.Random(0))
    end = table.look(0)
    record = Record.from_json(client.get(f"{table.path}/record").json())
    state = parlour.load("gustavor", draw_again=True).start(record.seed)
    for move in record.moves:
        state.apply(state.parse(move.action))
    assert end == {"view": state.view(0), "prompt": None, "over": True, "winners": state.winners()}


@pytest.mark.parametrize("game", parlour.games())
def test_every_game_is_played_against_bots(client, game):
    rivals = ["easy"] * (parlour.load(game).players - 1)
    table = ApiTable(client, game, ["human", *rivals])
    first = table.look()["view"]
    table.play(random.Random(0), most=12)
    assert table.look()["view"] != first


def test_bots_alone_finish_a_game(client):
    table = ApiTable(client, "gustavor", ["medium", "easy"])
    assert table.question() is None
    assert len(table.look()["winners"]) == 1


def test_an_answered_prompt_is_stale(table):
    seat, prompt = table.question()
    assert table.act(seat, prompt["id"], prompt["actions"][0]).json() == table.look(seat)
    assert table.act(seat, prompt["id"], prompt["actions"][0]).status_code == 409
    assert table.act(seat, prompt["id"], "nonsense").status_code == 409


@pytest.mark.parametrize("action", ["challenge 4", "nonsense", "", "\0", "é" * 5000])
def test_an_illegal_action_names_its_rule_and_changes_nothing(table, action):
    seat, prompt = table.question()
    before = table.look(seat)
    refused = table.act(seat, prompt["id"], action)
    assert refused.status_code == 422
    assert refused.json()["rule"] in parlour.load("gustavor").rulebook().rules
    assert table.look(seat) == before


def test_only_the_seat_that_is_asked_can_answer(client, table):
    seat, prompt = table.question()
    answer = prompt["id"], prompt["actions"][0]
    assert table.look()["prompt"] is None
    assert table.act(None, *answer).status_code == 401
    assert table.act(1 - seat, *answer).status_code == 409
    table.tokens = ApiTable(client, "gustavor", ["human", "human"]).tokens
    assert table.act(seat, *answer).status_code == 403


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "gustavo"}, "gustavor"),
        ({"seats": ["human"]}, "seats 2 to 4 players"),
        ({"seats": []}, "seats 2 to 4 players"),
        ({"seats": ["human", "os:system"]}, "no bot"),
        ({"seats": "human"}, "body.seats"),
        ({"options": {"kind_onse": "game"}}, "kind_once"),
        ({"options": {"draw_again": [1]}}, "draw_again"),
        ({"options": {"pack": "src/parlour/games/gustavor/pack"}}, "no such pack"),
        ({"seed": "7"}, "body.seed"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(client, change, message):
    refused = client.post("/api/tables", json={"game": "gustavor", "seats": ["human", "easy"]} | change)
    assert refused.status_code == 422
    assert message in refused.json()["detail"]


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[" * 50_000, b'{"game": "\\ud800", "seats": []}'])
def test_a_body_that_is_not_the_right_json_is_refused(client, body):
    refused = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert refused.status_code in (400, 422)
    assert refused.json()["detail"]


@pytest.mark.parametrize("id", ["nothing", "%00", "%F0%9F%8E%B2"])
def test_an_unknown_table_is_not_found(client, id):
    assert client.get(f"/api/tables/{id}").status_code == 404


def test_openapi_documents_the_public_routes_alone(client):
    assert set(client.get("/openapi.json").json()["paths"]) == {
        "/healthz",
        "/api/tables",
        "/api/tables/{id}",
        "/api/tables/{id}/actions",
        "/api/tables/{id}/record",
    }


@pytest.mark.slow
def test_programs_at_one_address_are_one_visitor_and_can_delete_their_tables(tmp_path):
    wanted = {"game": "gustavor", "seats": ["human", "human"]}
    with Server(tmp_path / "db", "--limit", "tables_a_visitor=1") as server, server.client() as client:
        opened = client.post("/api/tables", json=wanted)
        first, host_token = opened.json(), opened.headers["Parlour-Host-Token"]
        assert client.post("/api/tables", json=wanted).status_code == 429
        assert client.post("/api/tables", json=wanted, headers={"X-Forwarded-For": "192.0.2.1"}).is_success
        assert client.post("/play/gustavor").is_redirect
        for token, status in [
            (first["tokens"][0], 403),
            (host_token, 204),
            (host_token, 404),
        ]:
            reply = client.delete(f"/api/tables/{first['id']}", headers={"Authorization": f"Bearer {token}"})
            assert reply.status_code == status
        assert client.post("/api/tables", json=wanted).is_success
