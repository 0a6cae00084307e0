import json

import pytest
from playwright.sync_api import expect

from tests.games.estoril.positions import position

pytestmark = pytest.mark.browser


def cell(player, at):
    return player.page.locator(f"[data-key='cell {at}']")


def play(player, *actions):
    for action in actions:
        player.wait_for_turn()
        player.act(action)


def assert_all_in_sight(player):
    player.assert_fits()
    baize, sites = (player.page.locator(part).bounding_box() for part in (".baize", ".sites"))
    assert sites["y"] + sites["height"] <= baize["y"] + baize["height"]
    assert player.page.evaluate(
        "[...document.querySelectorAll('.reckoning')].every((it) => it.scrollHeight <= it.clientHeight + 1)"
    )


def test_a_newcomer_plays_a_whole_game_on_a_phone(person):
    player, players = person("phone"), 4
    player.open_table("estoril", ["here", *["medium"] * (players - 1)])
    player.wait_for_turn()
    expect(player.page.locator(".tip")).to_be_visible()
    assert_all_in_sight(player)
    player.assert_accessible()
    player.screenshot("estoril-start")
    player.play_to_the_end()
    expect(player.page.locator(".scores .player")).to_have_count(players)
    player.screenshot("estoril-end")
    player.page.get_by_role("button", name="See the table").click()
    expect(player.page.locator(".showdown .network")).to_have_count(players)
    player.assert_accessible()
    player.screenshot("estoril-hands")


def test_a_face_down_tile_is_in_nothing_sent_to_the_other_until_it_is_turned_up(person, server, sit):
    """What Ann owns is public, so the proof is that Bob gets the same bytes whichever tile she hides."""
    ann, bob = person(), person("phone", pace="0.4")  # At instant pace he is sent no passing scene.

    def sent_to_bob(hidden, reward, top):
        hands = ["PT1 DE4", "UK2 US3"]
        table_id = sit(position(hands=hands, rewards={"5": reward}, pile=top, markers=1).state, ann, bob)
        play(ann, f"pick {hidden}", "place #5 II", "peek #5 reward")
        bob.wait_for_turn()
        expect(cell(ann, "#5 II")).to_contain_text(hidden)
        expect(cell(ann, "#5 reward")).to_contain_text(reward)
        assert hidden not in cell(bob, "#5 II").inner_html()
        assert reward not in cell(bob, "#5 reward").inner_html()
        pushed = [frame for text in bob.received for frame in json.loads(text).get("frames", [])]
        fetched = [bob.context.request.get(f"{path}/{table_id}").text() for path in ("/t", "/api/tables")]
        return json.dumps([pushed, fetched]).replace(table_id, "")

    assert sent_to_bob("PT1", "CH0", "IT5") == sent_to_bob("DE4", "IT5", "CH0")
    bob.received.clear()
    play(bob, "pick UK2", "place #0 I", "pass")
    expect(bob.page.locator("#log")).to_contain_text("#5 is turned up: Ann’s DE4.")
    assert any(
        "#5 II: Ann’s character, DE4" in json.dumps(json.loads(text), ensure_ascii=False)
        for text in bob.received
    )


@pytest.mark.parametrize("screen", ["desktop", "phone", "small-sideways"])
def test_a_board_is_counted_as_sums_with_their_reasons_and_a_target_offers_each_skill(person, sit, screen):
    player = person(screen)
    placed = {"#8 I": "1 UK1N", "#8 II": "0 UK2ADC", "#8 III": "1 DE3", "#8 IV": "0 UK0Nw", "#9 II": "1 US1"}
    sit(position(placed, "8 9 10 / 1 3 4", rewards={"8": "FR1/2"}, pile="IT5/4").play("rally").state, player)
    player.wait_for_turn()
    sums = player.page.locator(".reckoning .sum")
    expect(sums.first).to_have_text("I UK1N 1 printed + 1 near #9 + 2 Nationalism = 4")
    expect(player.page.locator(".reckoning .total")).to_have_text(["7", "3"])
    targets = cell(player, "#8 III").locator("[data-legal]:visible")
    for skill, action in [("Diplomacy", "shield #8 III"), ("Assassin", "assassinate #8 III")]:
        player.press(player.page.get_by_role("button", name=skill, exact=True))
        expect(targets).to_have_attribute("data-act", action)
    assert_all_in_sight(player)
    player.assert_accessible()
    player.screenshot("estoril-count")
    play(player, "assassinate #8 III", "conspire")
    expect(player.page.locator(".choice .name")).to_have_text(["FR1/2", "IT5/4"])
    for mission in player.page.locator(".missions li").all():
        expect(mission).to_be_in_viewport(ratio=1)
    assert_all_in_sight(player)
    player.screenshot("estoril-plot")
    play(player, "choose IT5/4", "pass")
    expect(player.page.locator("#log")).to_contain_text("Ann wins #8, 5 to 4, and recruits IT5/4.")


def test_a_pick_can_be_changed_a_wrong_space_says_why_and_a_tile_can_be_dragged(person, sit):
    player = person()
    sit(position(hands=["PT1 DE4", "UK2"], markers=2).state, player)
    page, held = player.page, lambda name: player.page.locator(".hand .tile", has_text=name)
    play(player, "pick PT1")
    player.wait_for_turn()
    held("DE4").click()
    expect(page.locator(".question")).to_have_text("Pick a space for DE4.")
    player.press(cell(player, "#1 II"))
    expect(page.locator("#notice")).to_contain_text("That is an inner space")
    expect(page.locator("#notice a")).to_have_text("Rule E6")
    held("DE4").drag_to(cell(player, "#0 III"))
    expect(cell(player, "#0 III")).to_contain_text("DE4")
    before = cell(player, "#0 III").bounding_box()
    player.act("turn half")
    page.wait_for_selector("[data-key='cell #0 III'].corner-1")
    after = cell(player, "#0 III").bounding_box()
    assert after["x"] > before["x"] and after["y"] < before["y"]


def test_a_long_press_explains_a_tile_without_playing_it_and_the_dossier_opens(person, sit):
    player = person("phone")
    sit(position(hands=["PT1A DE4", "UK2S US3"], markers=2).state, player)
    page, box = player.page, player.page.locator(".hand .tile").first.bounding_box()
    touch = player.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]},
    )
    expect(page.locator("#loupe")).to_contain_text("Sends a character on this board back to hand.")
    player.screenshot("estoril-loupe")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.get_by_role("button", name="Dossier", exact=True).tap()
    expect(page.locator("#dossier:popover-open .name")).to_have_text(["US3", "UK2S"])
    expect(page.locator(".question")).to_have_text("Pick a character to place.")
    player.assert_accessible()
    player.screenshot("estoril-dossier")


def test_a_round_is_played_to_the_end_of_the_game_by_keyboard_alone(person, sit):
    player = person()
    hands = ["PT1C DE4A UK3S US2D FR1 ES1 IT1 HU1 YU1 CH1", "UK2 US3"]
    sit(position(hands=hands, pile="IT5/4", markers=3, round=4).state, player)
    page = player.page
    assert_all_in_sight(player)
    player.assert_accessible()

    def by_keys(player, chance):
        for _ in range(40):
            if page.locator("[data-legal]:focus").count():
                break
            page.keyboard.press("Tab")
        page.keyboard.press(chance.choice(["ArrowRight", "ArrowDown"]))
        player.answered = page.get_attribute("#table", "data-prompt")
        page.keyboard.press("Enter")

    player.play_to_the_end(by_keys)
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.locator(".scores .player")).to_have_count(2)
    page.get_by_role("button", name="See the table").press("Enter")
    expect(page.locator(".showdown .network")).to_have_count(2)
    player.assert_accessible()
