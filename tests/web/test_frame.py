"""The frame's layout and input, tried on the plain table of Hearts."""

import pytest
from playwright.sync_api import expect

import parlour
from tests.browsing import SCREENS
from tests.hosting import positions, sensible_answer
from tests.targets import check_every_decision, faults

pytestmark = pytest.mark.browser

CARD = ".hand [data-legal]"
RESTYLE = "(element, style) => Object.assign(element.style, style)"


def with_a_choice(sit, player):
    """Seats the player at Hearts with several cards to choose from."""
    state = next(each for each in positions(parlour.load("hearts"), 1) if len(each.legal_actions()) > 5)
    sit(state, player, first=state.to_act())
    return player.page


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_every_target_of_a_plain_table_can_be_picked_on_every_screen(person, sit):
    check_every_decision(person("phone"), sit, parlour.load("hearts"), ["lead", "follow"], seeds=[1])


def test_the_check_of_targets_finds_what_is_covered_clipped_tiny_or_hidden(person, sit):
    player = person("phone")
    page = with_a_choice(sit, player)
    card, hand, ask = page.locator(CARD).last, page.locator(".plain-hand"), page.locator(".ask")
    row = {"flexWrap": "nowrap", "justifyContent": "start"}
    x, y = middle_of(card)
    over_a_corner = {"position": "fixed", "left": f"{x + 4}px", "top": f"{y + 4}px"}

    def found(element, style):
        element.evaluate(RESTYLE, style)
        kinds = {fault.split()[0].strip(":") for fault in faults(player).values()}
        element.evaluate("(element) => (element.style.cssText = '')")
        return kinds

    assert found(card, {}) == set()
    assert found(card, {"minWidth": "0", "width": "30px"}) == {"tiny"}
    assert found(card, {"display": "none"}) == {"hidden"}
    assert found(card, {"marginLeft": "-30px"}) == {"covered"}
    assert found(ask, over_a_corner) == {"covered"}
    assert found(hand, row | {"overflow": "hidden"}) == {"clipped"}
    assert found(hand, row | {"overflow": "visible"}) == {"clipped"}
    assert found(hand, row | {"overflow": "auto"}) == set()


def test_the_check_of_targets_pans_a_map_and_takes_steps(person, sit):
    player = person("phone")
    hand = with_a_choice(sit, player).locator(".plain-hand")
    hand.evaluate(RESTYLE, {"flexWrap": "nowrap", "justifyContent": "start", "overflow": "hidden"})

    def wrapping(_):
        hand.evaluate(RESTYLE, {"flexWrap": "wrap"})
        yield
        hand.evaluate(RESTYLE, {"flexWrap": "nowrap"})

    assert faults(player, steps=wrapping) == {} != faults(player)
    hand.evaluate("""(hand) => {
        hand.onpointermove = (move) => move.buttons && hand.scrollBy(-move.movementX, 0);
        hand.onclick = (click) => click.preventDefault();
    }""")
    assert faults(player, pans=".plain-hand") == {}


def test_by_touch_the_first_tap_shows_a_piece_and_the_second_plays_it(person, sit):
    player = person("small-sideways")
    page = with_a_choice(sit, player)
    sent, cards, caption = player.answers, page.locator(CARD), page.locator("#loupe .second-tap")
    cards.first.tap()
    expect(caption).to_contain_text("Tap again to")
    assert list(faults(player)) == []
    player.screenshot("second-tap")
    player.assert_accessible()
    page.locator(".question").tap()
    expect(caption).to_be_hidden()
    cards.first.tap()
    cards.last.tap()
    action = cards.last.get_attribute("data-act")
    expect(page.locator("[data-tapped]")).to_have_attribute("data-act", action)
    assert sent == []
    with player.answering():
        cards.last.tap()
    assert [answer["actions"] for answer in sent] == [[action]]
    expect(caption).to_be_hidden()


def test_the_loupe_enlarges_a_tapped_piece_and_mentions_the_long_press_once(person, sit):
    player = person("small-sideways")
    page = with_a_choice(sit, player)
    page.evaluate("""async () => (await import("/static/table/api.js")).offerLoupe({
        pieceAt: (element) => element.closest(".tile"),
        enlarged(tile) {
            const tall = Object.assign(document.createElement("p"), { textContent: tile.textContent });
            tall.style.aspectRatio = 0.6;
            return [tall];
        },
    })""")
    sent, cards, loupe = player.answers, page.locator(CARD), page.locator("#loupe")
    cards.first.tap()
    expect(loupe).to_contain_text("Press and hold")
    cards.last.tap()
    expect(loupe.locator("p")).to_have_text(cards.last.text_content())
    expect(loupe).not_to_contain_text("Press and hold")
    expect(loupe).to_be_in_viewport(ratio=1)
    assert faults(player) == {}
    loupe.locator("p").tap()
    expect(loupe).to_be_hidden()
    cards.last.tap()
    assert sent == []
    with player.answering():
        loupe.get_by_role("button").tap()


def test_a_run_of_quick_taps_makes_one_move(person, sit):
    page = with_a_choice(sit, player := person("phone"))
    sent = player.answers
    # With the page's clock stopped, every tap is quick however slow the machine is.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    point, prompt = middle_of(page.locator(CARD).first), page.get_attribute("#table", "data-prompt")
    page.touchscreen.tap(*point)
    page.touchscreen.tap(*point)
    page.wait_for_selector(f"#stage:not([aria-busy]) > [data-prompt]:not([data-prompt='{prompt}'])")
    page.locator(CARD).first.evaluate(
        RESTYLE, {"position": "fixed", "zIndex": 3, "left": f"{point[0] - 20}px", "top": f"{point[1] - 20}px"}
    )
    page.touchscreen.tap(*point)
    page.touchscreen.tap(*point)
    assert page.locator("[data-tapped]").count() == 0
    assert len(sent) == 1


@pytest.mark.parametrize("way", ["mouse", "keyboard"])
def test_a_mouse_or_a_keyboard_plays_in_one_step_even_on_a_touch_screen(person, sit, way):
    page = with_a_choice(sit, player := person("tablet"))
    page.locator(".question").tap()
    card = page.locator(CARD).first
    with player.answering():
        card.click() if way == "mouse" else card.press("Enter")


def test_an_action_with_a_question_is_sent_only_on_a_yes(person, sit):
    page = with_a_choice(sit, player := person())
    sent, card = player.answers, page.locator(CARD).first
    card.evaluate("(card) => (card.dataset.confirm = 'Burn it?')")
    page.evaluate("() => { window.asked = []; window.confirm = (question) => asked.push(question) > 1; }")
    card.click()
    assert (page.evaluate("asked"), sent) == (["Burn it?"], [])
    with player.answering():
        card.press("Enter")


def test_a_script_hears_of_a_hint_and_can_reword_it(person, sit):
    page = with_a_choice(sit, person())
    page.evaluate("async () => (await import('/static/table/api.js')).onHint((hint) => `Try ${hint.action}`)")
    page.get_by_role("button", name="Hint").click()
    action = page.locator(".hinted").get_attribute("data-act")
    expect(page.locator("#notice")).to_contain_text(f"The coach suggests: Try {action}.")


@pytest.mark.parametrize("screen", ["phone", "small-sideways"])
def test_the_log_and_the_chat_open_at_their_newest_lines(person, sit, screen):
    ann, bob = person(screen), person()
    table_id = sit(parlour.load("hearts").start(1), ann, bob)
    for number in range(5):
        text = f"{'A long message. ' * 12} Number {number}"
        assert bob.page.request.post(f"/t/{table_id}/seats/1/say", data={"text": text}).ok
    page = ann.page
    expect(page.locator("#chat p")).to_have_count(5)
    page.evaluate("""async () => (await import("/static/table/screen.js")).writeLog(
        { log: Array.from({ length: 60 }, (_, number) => ({ text: `Line ${number}` })) })""")
    page.get_by_role("button", name="Log and chat").tap()
    for lines in ("#log p", "#chat p"):
        expect(page.locator(lines).last).to_be_in_viewport(ratio=0.9)
        expect(page.locator(lines).first).not_to_be_in_viewport()
    ann.screenshot("drawer")


def test_the_clock_is_in_view_on_every_screen_with_six_seats(person):
    player = person("phone")
    player.open_table("pivot", ["here"] + ["easy"] * 5, clock="600")
    player.wait_for_turn()
    clock = player.page.locator(".clock")
    expect(clock).to_contain_text(":")
    for screen in SCREENS:
        player.resize(screen)
        player.screenshot("clock")
        expect(clock).to_be_in_viewport(ratio=1)
        assert clock.evaluate(
            "(clock, [x, y]) => document.elementFromPoint(x, y) === clock", middle_of(clock)
        )
        player.assert_fits()


def test_an_answer_that_the_socket_loses_goes_by_post_and_the_page_connects_again(person, sit):
    page = with_a_choice(sit, player := person())
    prompt = page.get_attribute("#table", "data-prompt")
    player.hold_answers()
    with page.expect_websocket(), page.expect_response("**/answer") as posted:
        page.locator(CARD).first.click()
    assert posted.value.ok
    page.wait_for_selector(f"#stage:not([aria-busy]) > [data-live]:not([data-prompt='{prompt}'])")
    expect(page.locator("#notice")).to_be_empty()


def test_a_page_is_sent_passing_scenes_once_its_pace_is_not_instant(person, server):
    page = (player := person().play_now("gustavor")).page

    def is_sent_one():
        player.wait_for_turn()
        player.received.clear()
        player.answered = page.get_attribute("#table", "data-prompt")
        _, answer = sensible_answer(server.database, page.get_attribute("#stage", "data-table"))
        page.evaluate(
            "async (actions) => (await import('/static/table/api.js')).play(...actions)", answer["actions"]
        )
        player.wait_for_turn()
        return any('"passing":true' in text for text in player.received)

    assert not any(is_sent_one() for _ in range(3))
    page.select_option("#pace", "0.4")
    assert any(is_sent_one() for _ in range(5))
