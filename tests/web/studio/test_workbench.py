"""Trying a card at a workbench, and keeping workbenches and real games apart."""

import html
import json
import re

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

import parlour
from parlour.core.record import Record
from parlour.store import Database, schema
from parlour.tables.host import Host
from tests.browsing import READY
from tests.cli.commands import run
from tests.packs.saving import png
from tests.servers import NO_RATE_LIMIT, Server
from tests.web.studio.designs import Designer, look, text_of

CARDS = """name,type,cost,talents,points,traits,text
Owl,clash,1 Metal,,,,Draw a card.
Tower,product,,,20,,
Pit <3,resource,,,,,Pivot: Gain 1 Metal.
Gibberish,product,,,,,Frobnicate the moon.
Typo,prodcut,,,,,
Dear,product,1 Gold,,,,
"""
BROKEN_PACK = {
    "cards.csv": CARDS,
    "settings.csv": "setting,value\ncopies,1\nhand size,lots\n",
    "decks/Mine.txt": "3 Nothing Like It\n",
}
OWL = "/rows/cards/2"
WRECK = {"cell-name": "Wreck", "cell-cost": "2 Glass", "cell-text": "Remove target character from play."}


@pytest.fixture(scope="module")
def cat(server):
    return Designer(server)


@pytest.fixture(scope="module")
def broken(cat):
    return cat.upload(BROKEN_PACK, "pivot")


class Bench:
    def __init__(self, designer, row, files=None, **fields):
        self.designer, self.page = designer, designer.post(f"{row}/try", files, **fields)
        assert self.page.status_code == 200, text_of(self.page)
        self.path = self.page.url.path

    def edit(self, verb, **fields):
        return self.designer.client.post(f"{self.path}/workbench", json={"verb": verb, **fields})

    def play(self, *actions):
        head = head_of(self.designer, self.path)
        prompt = head.prompt_for(head.to_act)
        self.designer.do(self.path, head.to_act, "answer", prompt=prompt, actions=actions).raise_for_status()

    def undo(self):
        return self.designer.do(self.path, 0, "undo")

    @property
    def players(self):
        return table_of(self.designer, self.path).state.full_view()["players"]

    @property
    def record(self):
        return self.designer.get(f"/api/tables/{self.path[3:]}/record").raise_for_status().json()


def table_of(designer, path):
    return Host(Database(designer.server.database)).get(path.split("/")[2])


def head_of(designer, path):
    return table_of(designer, path).head


def upload_record(designer, record):
    return designer.post("/records", {"record": ("record.json", json.dumps(record))})


def test_a_card_is_tried_as_typed_whatever_else_is_wrong_and_the_editor_comes_back_as_it_was(cat, broken):
    typed = WRECK | {"was": cat.was(broken + OWL)}
    bench = Bench(cat, broken + OWL, {"picture": ("owl.png", png())}, **typed)
    assert "Wreck" in bench.players[0]["hand"]
    assert bench.players[0]["pool"] == {"Glass": 2}
    assert "Left out until mended: 4 rows" in text_of(bench.page)
    bench.play("play Wreck", "pick 101")
    assert bench.players[1]["removed"] == ["Stand-in character"]
    assert "Wreck" not in cat.csv(broken)

    editor = cat.get(re.search(r'href="([^"]*/tried/[^"]*)"', bench.page.text)[1])
    assert ">Remove target character from play.</textarea>" in editor.text
    assert "It has not been saved." in text_of(editor)
    assert 'name="kept-picture"' in editor.text


def test_a_card_that_does_not_read_comes_back_with_the_reason(cat, broken):
    refused = cat.post(f"{broken}{OWL}/try", **{"cell-text": "Drwa 2"})
    assert refused.status_code == 422
    assert "Mend this before you try it" in text_of(refused)
    assert ">Drwa 2</textarea>" in refused.text
    assert re.findall(r'rows/cards/(\d+)/try"', cat.get(broken).text) == ["2", "3", "4"]
    assert [cat.post(f"{broken}/rows/cards/{row}/try").status_code for row in (5, 6, 99)] == [422, 422, 404]


def test_a_new_card_can_be_tried_and_only_cards_of_a_game_with_a_workbench_can(cat, broken):
    assert (
        "Wreck"
        in Bench(cat, f"{broken}/rows/cards/new", **WRECK, **{"cell-type": "clash"}).players[0]["hand"]
    )
    assert cat.post(f"{broken}/rows/symbols/2/try").status_code == 404
    assert cat.post("/studio/gustavor/stand-in/rows/cards/2/try").status_code == 404
    assert "Try this" not in cat.get("/studio/gustavor/stand-in").text


def test_others_try_only_what_they_can_see_and_as_it_is_saved(bob, broken):
    assert bob.post(f"{broken}{OWL}/try").status_code == 404
    bench = Bench(bob, "/studio/pivot/stand-in/rows/cards/2", **WRECK)
    assert head_of(bob, bench.path).trial.piece == parlour.load("pivot").pack.tables["cards"][0]["name"]
    assert "Back to the gallery" in text_of(bench.page)


def test_either_seat_is_played_without_a_cover_and_anything_is_undone_even_a_draw_or_a_win(cat, broken):
    bench = Bench(cat, broken + OWL)
    start = bench.players
    bench.play("play Owl")
    bench.edit("put", seat=1, place="hand", name="Tower").raise_for_status()
    bench.edit("turn", seat=1).raise_for_status()
    shown = cat.get(bench.path).text
    assert 'data-act="play Tower" data-legal' in shown
    assert "hand-over" not in shown
    bench.play("play Tower")
    assert head_of(cat, bench.path).winners == [1]
    assert bench.edit("supply").status_code == 409
    assert [bench.undo().status_code for _ in range(5)] == [200, 200, 200, 200, 409]
    assert bench.players == start
    assert head_of(cat, bench.path).winners == []


def test_a_turn_does_not_end_by_itself_when_there_is_nothing_to_play(cat, broken):
    bench = Bench(cat, broken + OWL)
    bench.edit("turn", seat=1).raise_for_status()
    for name in bench.players[1]["hand"]:
        bench.edit("take", name=name, handle="1 hand 0").raise_for_status()
    assert (bench.players[1]["hand"], head_of(cat, bench.path).to_act) == ([], 1)


def test_its_log_replay_and_record_say_what_it_is_and_what_was_placed(cat, broken, tmp_path, capsys):
    bench = Bench(cat, broken + OWL)
    assert "Workbench" in text_of(cat.get(f"{bench.path}/replay"))
    bench.edit("put", seat=1, place="bottom", name="Pit <3").raise_for_status()
    assert "Pit &lt;3" in cat.get(f"{bench.path}/workbench").json()["html"]
    log = [line["text"] for line in cat.get(f"{bench.path}/replay/1").json()["log"]]
    assert log[:2] == [
        "This is a workbench for Owl. It counts in no statistics.",
        "Placed into Designer's hand: Owl.",
    ]
    assert log[-1] == "Placed under Rival's library: Pit <3."
    assert "Pivot workbench" in text_of(cat.get("/")).partition("Your workbenches")[2]

    record = bench.record
    assert record.pop("workbench") is True
    (tmp_path / "record.json").write_text(json.dumps(record))
    assert Record.read(tmp_path / "record.json").workbench
    assert "workbench, not a game" in run(capsys, "replay", tmp_path / "record.json").out
    assert "cannot be played on" in run(capsys, "play", "pivot", "--resume", tmp_path / "record.json").err


def test_a_workbench_cannot_be_made_into_a_game(cat, bob, broken):
    bench = Bench(cat, broken + OWL)
    assert bob.join(bench.path, "Bob").status_code == 403
    assert bob.client.post(f"{bench.path}/workbench", json={"verb": "supply"}).status_code == 403
    assert bob.get(f"{bench.path}/workbench").status_code == 403
    assert 'id="bench"' not in bob.get(bench.path).text
    for verb in ("link", "cover/1", "resign", "hint"):
        assert cat.do(bench.path, 0, verb).status_code == 403, verb
    assert cat.post(f"{bench.path}/play-on", moves=0, seat=0, level="easy").status_code == 403
    bench.edit("put", place="play", name="Tower").raise_for_status()
    assert cat.post(f"{bench.path}/rematch").status_code == 403
    with Database(cat.server.database).reading() as connection:
        assert bench.path[3:] not in connection.scalars(sa.select(schema.playtests.c.table_id)).all()


def test_its_uploaded_record_is_only_a_labelled_replay(cat, bob, broken):
    replay = upload_record(bob, Bench(cat, broken + OWL).record).raise_for_status()
    path = replay.url.path.removesuffix("/replay")
    assert "Workbench" in text_of(replay)
    assert "Pivot workbench" in text_of(bob.get("/"))
    assert bob.client.post(f"{path}/workbench", json={"verb": "supply"}).status_code == 403
    assert bob.post(f"{path}/play-on", moves=0, seat=0, level="easy").status_code == 403


def is_ordinary(designer, path):
    head = head_of(designer, path)
    refused = designer.client.post(f"/t/{path.split('/')[2]}/workbench", json={"verb": "supply"})
    return (head.workbench, head.trial, refused.status_code) == (False, None, 403)


def test_no_option_or_field_makes_a_workbench(ann):
    forged = {"workbench": "true", "trial": "Owl", "players": 2, "seat-0": "here", "seat-1": "here"}
    assert ann.post("/new/pivot", **forged, **{"option-workbench": "true"}).status_code == 422
    for route in ("/new/pivot", "/play/pivot"):
        opened = ann.post(route, **forged)
        assert is_ordinary(ann, opened.raise_for_status().url.path)


@pytest.mark.parametrize("forged", [{"workbench": True}, {"trial": {}}, {"options": {"workbench": True}}])
def test_the_json_routes_make_no_workbench(ann, forged):
    wanted = {"game": "pivot", "seats": ["human", "human"]}
    assert ann.client.post("/api/tables", json=wanted | forged).status_code == 422


def test_no_request_rematch_or_record_makes_a_game_a_workbench(ann):
    path = ann.post("/new/pivot", players=2, **{"seat-0": "here", "seat-1": "here"}).url.path
    assert is_ordinary(ann, path)
    assert ann.get(f"/api/tables/{path[3:]}/record").status_code == 409
    assert ann.do(path, 0, "orders", orders={"workbench": "true"}).status_code == 422
    ann.do(path, 0, "resign").raise_for_status()
    assert ann.do(path, 1, "undo").status_code == 409
    assert is_ordinary(ann, ann.post(f"{path}/rematch", workbench="true").url.path)

    record = ann.get(f"/api/tables/{path[3:]}/record").json()
    assert "workbench" not in record
    assert "is of a game" in html.unescape(upload_record(ann, record | {"workbench": True}).text)
    assert "neither true nor false" in upload_record(ann, record | {"workbench": "yes"}).text
    assert is_ordinary(ann, upload_record(ann, record | {"trial": {"piece": "Owl"}}).url.path)


@pytest.mark.parametrize(
    "edit",
    [
        {"verb": "supply", "seat": 2},
        {"verb": "supply", "seat": -1},
        {"verb": "supply", "count": "many"},
        {"verb": "put", "place": "hand", "name": "Gibberish"},
        {"verb": "put", "place": "hand", "name": "\0\ud800"},
        {"verb": "explode"},
        {},
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(cat, broken, edit):
    bench = Bench(cat, broken + OWL)
    headers = {"Content-Type": "application/json"}
    assert (
        cat.client.post(f"{bench.path}/workbench", content=json.dumps(edit), headers=headers).status_code
        == 422
    )
    assert head_of(cat, bench.path).entries == 1


@pytest.mark.slow
def test_it_counts_towards_the_owners_tables_opens_once_and_survives_a_restart(tmp_path):
    with Server(tmp_path / "parlour.sqlite", *NO_RATE_LIMIT, "--limit", "tables_a_visitor=2") as server:
        ann = Designer(server)
        row = ann.upload({"cards.csv": CARDS}, "pivot") + OWL
        first, again, won = (Bench(ann, row, once=key) for key in "aab")
        assert first.path == again.path != won.path
        won.edit("put", place="play", name="Tower").raise_for_status()
        refused = ann.post(f"{row}/try", **WRECK)
        assert refused.status_code == 429
        assert "Remove target character" in refused.text
        server.kill()
        server.start()
        assert "Designer wins" in text_of(ann.get(won.path))
        won.undo().raise_for_status()
        won.play("play Owl")
        assert won.players[0]["removed"] == ["Owl"]


@pytest.mark.browser
def test_a_designer_tries_a_card_rearranges_the_table_and_goes_back_to_the_editor(person):
    designer = person("phone")
    page = designer.page
    page.goto("/studio")
    pack = page.request.post(
        "/studio/pivot",
        multipart={"files": {"name": "cards.csv", "mimeType": "text/csv", "buffer": CARDS.encode()}},
    ).url
    page.goto(pack + OWL)
    page.get_by_label("Text", exact=True).fill("Remove target character from play.")
    page.get_by_role("button", name="Try this card").dblclick()
    page.wait_for_selector(READY)
    designer.assert_fits()
    look(designer, "workbench")
    designer.act("play Owl")
    designer.act("pick 101")
    expect(page.locator("#log")).to_contain_text("Rival's Stand-in character is removed from play.")

    page.get_by_role("button", name="Log and tools").tap()
    page.get_by_label("Card", exact=True).fill("tower")
    page.get_by_role("button", name="Put", exact=True).dblclick()
    hand = page.get_by_role("region", name="All of Designer").get_by_role("group", name="Hand")
    expect(page.locator("#log p", has_text="Placed into Designer's hand: Tower.")).to_have_count(1)
    hand.get_by_text("Tower").last.click()
    tools = hand.locator("details[open]")
    tools.get_by_label("Seat").select_option("Rival")
    tools.get_by_label("Zone").select_option("In play")
    look(designer, "workbench-tools")
    tools.get_by_role("button", name="Move").click()
    page.get_by_role("button", name="Close the log").tap()
    expect(page.get_by_role("heading", name="Rival wins")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Undo and go on").click()
    page.wait_for_selector(f"{READY}[data-prompt]")

    page.get_by_role("button", name="Log and tools").tap()
    page.get_by_role("link", name="Back to the editor").click()
    expect(page.get_by_label("Text", exact=True)).to_have_value("Remove target character from play.")
    look(designer, "workbench-editor")
    assert page.request.get("/").text().count("Pivot workbench") == 1


def test_a_workbench_is_no_playtest_in_the_studio_or_in_a_report(cat, capsys, tmp_path):
    pack = cat.upload({"cards.csv": CARDS.partition("Gibberish")[0]}, "pivot")
    bench = Bench(cat, f"{pack}/rows/cards/3")
    bench.play("play Tower")
    assert head_of(cat, bench.path).status == "over"
    assert "Nobody has finished a game" in text_of(cat.get(f"{pack}/playtests"))
    (tmp_path / "bench.json").write_text(json.dumps(bench.record))
    ran = run(capsys, "report", "pivot", tmp_path / "bench.json")
    assert ran.status == 1 and "Left out, as of a workbench: 1." in " ".join(ran.err.split())
