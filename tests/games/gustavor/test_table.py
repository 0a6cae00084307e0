import random

import pytest
from playwright.sync_api import expect

import parlour
from tests.browsing import SCREENS
from tests.games.gustavor.positions import play, position
from tests.targets import check_every_decision

pytestmark = pytest.mark.browser

KINDS = ["replace", "arrange", "challenge", "spoils", "trade"]
OURS, THEIRS = "Guard1 Thief2 Beast3 Sage4", "Guard0 Guard0 Thief0 Thief0"
ON_THE_SEA = ".goal, .rivals .card, .rivals .chest, .middle > :is(figure, .reckoning), .reckoning .total"


def names_in_hand(player):
    return player.page.locator(".hand .card .name").all_text_contents()


def quickly(player, chance):
    if player.page.locator("[data-keep-order]").count():
        player.press("[data-keep-order]")
    else:
        player.press_anything(chance)


def assert_nothing_overlaps(player):
    """All that lies on the sea is wholly on it, and clear of the rest."""
    boxes = player.page.locator(f":is({ON_THE_SEA}):visible").evaluate_all(
        """(parts) => parts.map((part) => ({
            name: part.className, ...part.getBoundingClientRect().toJSON(), inner: part.matches(".total") }))"""
    )
    sea = player.page.locator(".sea").bounding_box()
    for place, box in enumerate(boxes):
        where = box["name"], player.screen
        assert sea["x"] <= box["left"] and box["right"] <= sea["x"] + sea["width"], where
        assert sea["y"] <= box["top"] and box["bottom"] <= sea["y"] + sea["height"], where
        for other in () if box["inner"] else boxes[:place]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) <= 1, (*where, other["name"])


def test_a_newcomer_plays_a_whole_game_by_touch(person):
    player = person("phone").play_now("gustavor")
    player.wait_for_turn()
    expect(player.page.locator(".tip")).to_be_visible()
    player.assert_fits()
    player.assert_accessible()
    player.screenshot("gustavor-start")
    player.play_to_the_end(quickly)
    expect(player.page.locator(".ending")).to_contain_text("has the Prince and")
    player.assert_accessible()
    player.screenshot("gustavor-end")


def test_a_game_is_won_by_clicking(person, sit):
    player = person()
    sit(position([OURS, THEIRS], "Prince", chests=[4, 0]), player)
    expect(player.page.locator(".tip")).to_be_visible()
    player.assert_fits()
    player.assert_accessible()
    player.play_to_the_end(quickly)
    expect(player.page.locator(".ending")).to_contain_text("has the Prince and")
    player.assert_accessible()
    player.screenshot("gustavor-end")


@pytest.mark.parametrize("players", [2, 4])
def test_every_target_can_be_picked_on_every_screen(person, sit, players):
    def clear_of_each_other(player):
        assert_nothing_overlaps(player)
        return ()

    kinds = [kind for kind in KINDS if kind != "challenge" or players > 2]
    game = parlour.load("gustavor", players=players)
    check_every_decision(person("phone"), sit, game, kinds, steps=clear_of_each_other)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_longest_sums_of_a_conflict_fit_at_any_table(person, sit, players):
    player = person("phone")
    line_ups = ["Guard14 Guard14 Thief-2 Thief-2"] + ["Thief-2 Thief-2 Beast-13 Beast-13"] * (players - 1)
    sit(position(line_ups, "Conflictall", kinds=["Guard Thief"] * players), player)
    if players > 2:
        for screen in ("desktop", "small-sideways", "phone"):
            player.resize(screen)
            assert_nothing_overlaps(player)
            player.assert_accessible()
            player.screenshot(f"gustavor-challenge-{players}")
        player.act("challenge 2")
    player.wait_for_turn()
    expect(player.page.locator(".reckoning .total")).to_have_text(["= 24", "= −30"])
    assert player.page.locator(".reckoning .term").count() == player.page.locator(".scoring").count() == 8
    for screen in SCREENS:
        player.resize(screen)
        player.screenshot(f"gustavor-conflict-{players}")
        player.assert_fits()
        assert_nothing_overlaps(player)


def test_the_table_says_how_to_win_and_how_near_each_player_is(person, sit):
    player = person("small-sideways")
    page, royal = player.page, "Prince Guard0 Thief0 Thief0"
    for words, state in {
        "You have him.": position([royal, THEIRS], "Sage9"),
        "He is in the pile.": position([OURS, THEIRS], "Sage9"),
        "He is in the discards.": position([OURS, THEIRS], "Sage9", discards="Prince"),
        "He has been drawn.": position([OURS, THEIRS], "Prince"),
        "Sprocket has him.": position([OURS, royal], "Sage9", chests=[1, 2], treasures=5),
    }.items():
        sit(state, player)
        expect(page.locator(".whereabouts")).to_have_text(words)
    expect(page.locator(".goal")).to_contain_text("To win, hold 3 Treasures and the Prince.")
    expect(page.locator(".seat .count")).to_have_text(["1/3", "2/3"])
    expect(page.locator(".seat:has(.royal) .who b")).to_have_text("Sprocket")


def test_cards_are_dragged_into_the_line_up_and_into_order(person, sit):
    player = person()
    sit(position([OURS, THEIRS], "Sage9"), player)
    page = player.page
    page.locator(".drawn .card").drag_to(page.locator("[data-act='replace 2']"))
    page.wait_for_selector("[data-keep-order]")
    assert names_in_hand(player) == ["Guard1", "Sage9", "Beast3", "Sage4"]
    page.locator("[data-place='1']").drag_to(page.locator("[data-place='4']"))
    page.locator("[data-place='2']").drag_to(page.locator("[data-place='4']"))
    assert names_in_hand(player) == ["Sage9", "Sage4", "Beast3", "Guard1"]
    player.press("[data-keep-order]")
    expect(page.locator("#log")).to_contain_text("Ann swaps Guard1 and Sage9.")
    expect(page.locator("#log")).to_contain_text("Ann swaps Guard1 and Sage4.")


def test_a_card_is_read_before_a_tap_discards_it(person, sit):
    player = person("small-sideways")
    sit(position([OURS, THEIRS, THEIRS, THEIRS], "Sage9"), player)
    page, card = player.page, player.page.locator("[data-legal][data-act='replace 2']")
    card.tap()
    expect(page.locator("#loupe .name")).to_have_text("Thief2")
    expect(page.locator("#loupe")).to_contain_text("Tap again to discard it for Sage9.")
    player.screenshot("gustavor-second-tap")
    assert names_in_hand(player) == OURS.split()
    card.tap()
    expect(page.locator("#log")).to_contain_text("Ann draws Sage9, and discards Thief2.")


def test_a_double_click_on_a_slow_link_makes_one_move(person, sit):
    player = person()
    sit(position([OURS, THEIRS], "Sage9"), player)
    page = player.page
    player.wait_for_turn()
    player.hold_answers()
    page.locator("[data-legal][data-act='replace 2']").dblclick()
    page.locator("[data-legal][data-act='replace 3']").click()
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "true")
    assert player.release_answers() == 1
    page.wait_for_selector("[data-keep-order]")
    assert names_in_hand(player) == ["Guard1", "Sage9", "Beast3", "Sage4"]
    assert page.locator(".hand [aria-pressed=true]").count() == 0


def test_the_second_click_of_a_double_click_leaves_the_next_question_alone(person, sit):
    player = person()
    sit(position([OURS, THEIRS], "Sage9"), player)
    page = player.page
    page.locator("[data-legal][data-act='replace 2']").click()
    page.wait_for_selector("[data-keep-order]")
    page.evaluate("() => { const late = performance.now() + 2000; performance.now = () => late; }")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.locator(".hand [aria-pressed=true]").count() == 0
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".hand [aria-pressed=true] .name")).to_have_text("Sage9")


def test_a_reload_keeps_the_swaps_and_a_hint_starts_from_them(person, sit):
    player = person()
    sit(play(position([OURS, THEIRS], "Sage9"), "replace 4"), player)
    page, notice = player.page, player.page.locator("#notice")

    def advising(route):
        reply = route.fetch().json()
        assert reply["then"] or reply["action"] == "keep"
        route.fulfill(json=reply | {"action": "swap 1 4", "then": ["swap 2 3", "keep"]})

    def swap(*names):
        for name in names:
            page.locator(".hand .card", has_text=name).click()

    page.route("**/hint", advising)
    swap("Guard1", "Sage9", "Thief2", "Guard1")
    page.reload()
    expect(page.locator(".hand .name")).to_have_text(["Sage9", "Guard1", "Beast3", "Thief2"])
    page.get_by_role("button", name="Hint").click()
    expect(notice).to_contain_text("suggests: Swap Guard1 and Beast3, then Guard1 and Thief2.")
    expect(page.locator(".hinted .name")).to_have_text(["Guard1", "Beast3"])
    swap("Guard1", "Beast3")
    expect(page.locator(".hinted .name")).to_have_text(["Guard1", "Thief2"])
    swap("Guard1", "Thief2")
    page.get_by_role("button", name="Hint").click()
    expect(notice).to_contain_text("suggests: Keep this order.")
    player.press(".hinted[data-keep-order]")
    expect(page.locator("#log")).to_contain_text("Ann swaps Thief2 and Beast3.")
    assert names_in_hand(player) == ["Sage9", "Beast3", "Thief2", "Guard1"]


def test_picking_what_cannot_be_used_says_why_and_links_to_the_rule(person, sit):
    player = person()
    sit(position([OURS, THEIRS], "Sage9"), player)
    for thing, reason, rule in [
        (".pile", "is drawn for you", "G16"),
        (".hoard", "are earned", "G12"),
        (".hand .chest", "with the Prince", "G4"),
        (".rivals .chest", "beating its owner", "G10"),
        (".drawn", "Pick the card that it replaces", "G6"),
        (".rivals .card", "must replace one in your own Line-Up", "G6"),
    ]:
        player.press(thing, force=True)
        expect(player.page.locator("#notice")).to_contain_text(reason)
        expect(player.page.locator("#notice a")).to_have_text(f"Rule {rule}")
    player.page.goto(player.page.locator("#notice a").get_attribute("href"))
    expect(player.page.locator(".rule:target")).to_contain_text("Replacing")
    player.assert_accessible()
    player.screenshot("rules")


def test_every_kind_of_decision_is_made_by_keyboard_alone(person, sit):
    """Two people share the keyboard. Ann's turn and Bob's Conflict leave her to win with a trade for the Prince."""
    player = person()
    page, chance, met = player.page, random.Random(0), set()
    line_ups = [OURS, "Prince Guard0 Thief0 Thief0", THEIRS]
    sit(position(line_ups, "Sage9 Conflictall", chests=[4, 0, 0]), player, player)

    def by_keys(wanted):
        player.wait_for_turn()
        met.add(page.get_attribute("[data-tip]", "data-tip").removeprefix("gustavor/"))
        page.keyboard.press(chance.choice(["ArrowRight", "ArrowLeft"]))
        for _ in range(40):
            if page.locator(f"{wanted}:focus").count():
                break
            page.keyboard.press("Shift+Tab")
        expect(page.locator(f"{wanted}:focus")).to_have_css("outline-color", "rgb(255, 92, 176)")
        player.screenshot(f"gustavor-focus-{len(met)}")
        player.answered = page.get_attribute("#table", "data-prompt")
        page.keyboard.press("Enter")

    by_keys("[data-act='replace 2']")
    by_keys("[data-keep-order]")
    for action in ("challenge 1", "give 1", "take 1"):
        by_keys(f"[data-act='{action}']")
    expect(page.locator("#verdict")).to_be_focused()
    assert met == set(KINDS)
