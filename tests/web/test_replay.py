"""The coach, and what can be done with a finished game."""

import json
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import parlour
from parlour.core import Advisor
from parlour.core.record import Record
from parlour.tables import coach, review
from tests.browsing import without
from tests.clients import Guest


def played(game_id, seed=1):
    record, chance = Record.begin(parlour.load(game_id), seed, ["Ann", "Bob"]), random.Random(seed)
    while not (state := record.state).is_over():
        record.play(
            parlour.bot("medium", seed).choose(state)
            if state.to_act()
            else chance.choice(state.legal_actions())
        )
    return record


def upload(player, path):
    player.page.goto("/")
    player.page.set_input_files("[name=record]", path)
    player.page.get_by_role("button", name="Replay it").click()
    player.page.wait_for_selector("#stage[data-step='0']")


@pytest.mark.browser
def test_a_hint_names_a_legal_move_and_its_chances(person):
    player = person().play_now("gustavor")
    player.wait_for_turn()
    player.page.get_by_role("button", name="Hint").click()
    expect(player.page.locator("#notice")).to_contain_text("Your chance of winning is then about")
    expect(player.page.locator(".hinted[data-legal]")).to_have_count(1)
    player.screenshot("hint")


@pytest.fixture
def mistakes(monkeypatch):
    """A seat's mistakes in a record, found by a search that is bounded by count alone."""
    monkeypatch.setattr(review, "MOST_SAMPLES", 8)
    monkeypatch.setattr(review, "SAMPLES_FOR_A_VERDICT", range(100, 100))
    monkeypatch.setattr(review, "MOVES_SECONDS", 1e6)
    at_once = SimpleNamespace(submit=lambda _address, _urgent, job, *arguments: job(*arguments))
    return lambda record, seat: coach.ask_for_worst_moves(at_once, record, seat)


@pytest.mark.slow
def test_a_review_finds_three_costly_moves_of_a_random_player(mistakes):
    worst = mistakes(played("estoril"), 0)
    assert len(worst) == 3
    assert all(slip["cost"] > max(0.02, slip["margin"]) and slip["better"] != slip["made"] for slip in worst)


@pytest.mark.slow
def test_a_review_blames_nobody_for_a_covering_bots_move(mistakes):
    record = played("estoril")
    blamed = [slip["move"] for slip in mistakes(record, 0)]
    for number in blamed:
        record.moves[number] = replace(record.moves[number], covered=True)
    assert blamed
    assert not {slip["move"] for slip in mistakes(record, 0)} & set(blamed)


@pytest.mark.slow
def test_a_review_names_no_mistake_where_every_move_is_as_good_as_another(mistakes, monkeypatch):
    record, luck = played("gustavor"), random.Random(0)
    by_luck_alone = Advisor(
        play_out=lambda *_: None, evaluate=lambda _: luck.choice([[0.0, 1.0], [1.0, 0.0]])
    )
    monkeypatch.setattr(type(record.game), "advisor", lambda _: by_luck_alone)
    assert [mistakes(record, seat) for seat in (0, 1, 0, 1)] == [[]] * 4


@pytest.mark.browser
def test_a_record_is_replayed_reviewed_downloaded_and_played_on(person, tmp_path):
    record = played("gustavor", seed=2)
    record.write(tmp_path / "game.json")
    player = person()
    page = player.page
    upload(player, tmp_path / "game.json")

    page.get_by_role("button", name="Step forward").click()
    page.wait_for_selector("#stage[data-step='1']")
    page.fill("#step", "8")
    page.wait_for_selector("#stage[data-step='8']")
    for view, name in enumerate(record.names):
        page.select_option("#view", str(view))
        expect(page.locator(".seats b").first).to_have_text(name)

    expect(page.locator(".slips li").first).to_be_visible()
    expect(page.locator(".chart polyline")).to_have_count(2)
    page.locator(".slips button").first.click()
    expect(page.locator("#stage")).to_have_attribute("data-view", "0")
    page.select_option("#view", "1")
    page.fill("#step", "9")
    page.wait_for_selector("#stage[data-step='9'][data-view='1']")
    page.reload()
    page.wait_for_selector("#stage[data-step='9'][data-view='1']")
    expect(page.locator(".seats b").first).to_have_text(record.names[1])
    expect(page.locator(".slips li").first).to_be_visible()
    player.assert_accessible()
    player.screenshot("replay")
    phone = person("phone")
    phone.page.goto(page.url.partition("?")[0] + "?step=first&view=nobody")
    phone.page.wait_for_selector("#stage[data-step='0'][data-view=all]")
    phone.assert_fits()
    phone.screenshot("replay")
    phone.page.get_by_role("button", name="Log and chat").tap()
    expect(phone.page.locator(".chart")).to_be_visible()
    phone.screenshot("review")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_text()) == record.to_json()

    page.get_by_role("button", name="Play on from here").click()
    assert player.wait_for_turn()
    expect(page.locator(".seats")).to_contain_text("medium bot")


def changed(record, **changes):
    return json.dumps(record | changes).encode()


@pytest.mark.slow
def test_a_damaged_record_is_refused_with_its_name_and_the_cause(server):
    whole, client = played("gustavor").to_json(), Guest(server).client
    move = whole["moves"][3]
    spoilt = [
        *whole["moves"][:3],
        {**move, "scenes": [{**move["scenes"][0], "snapshot": {"game": "gustavor"}}]},
    ]
    for content, cause in [
        (b"", "not a Parlour record"),
        (b"[" * 100_000, "not a Parlour record"),
        (json.dumps(whole).encode()[:-50], "not a Parlour record"),
        (changed(whole, format=3), "newer Parlour"),
        (changed(whole, game="chess"), 'no game "chess"'),
        (changed(whole, names=["Ann"]), "2 to 4 players"),
        (changed(whole, names=["Ann", "B" * 500]), "characters at most"),
        (changed(whole, resigned=[5]), "damaged"),
        (changed(whole, moves=spoilt), "snapshot does not fit"),
    ]:
        refused = client.post("/records", files={"record": ("mine.json", content)})
        assert refused.status_code == 422, cause
        assert refused.json()["detail"].startswith("mine.json: ")
        assert cause in refused.json()["detail"]


@pytest.mark.browser
def test_a_replays_controls_wait_for_their_script_so_that_no_click_is_lost(person, tmp_path):
    played("gustavor", seed=2).write(tmp_path / "game.json")
    player = person()
    page = player.page
    upload(player, tmp_path / "game.json")
    with without(page, "table/replay.js"):
        expect(page.locator("#reel > :disabled")).to_have_count(5)
    page.get_by_label("Step forward").click()
    expect(page.locator("#stage")).to_have_attribute("data-step", "1")
    expect(page.locator("#reel > :disabled")).to_have_count(0)
