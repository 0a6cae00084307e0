import random

import pytest
from playwright.sync_api import expect

from tests.games.gustavor.positions import position

pytestmark = pytest.mark.browser


def names_in_hand(player):
    return player.page.locator(".hand .card .name").all_text_contents()


def play_until(player, selector):
    """Plays on, into a rematch if need be, until the table shows this."""
    chance = random.Random(1)
    for _ in range(1000):
        if not player.wait_for_turn():
            player.answered = None
            with player.page.expect_navigation():
                player.page.get_by_role("button", name="Rematch").click()
        elif player.page.locator(selector).count():
            return
        else:
            quickly(player, chance)
    raise AssertionError(f"The table never showed {selector}.")


def quickly(player, chance):
    if player.page.locator("[data-keep-order]").count():
        player.press("[data-keep-order]")
    else:
        player.press_anything(chance)


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_newcomer_plays_a_whole_game_by_clicking(person, screen):
    player = person(screen).play_now("gustavor")
    player.wait_for_turn()
    expect(player.page.locator(".tip")).to_be_visible()
    player.assert_fits()
    player.assert_accessible()
    player.screenshot("gustavor-start")
    player.play_to_the_end(quickly)
    expect(player.page.locator(".ending")).to_contain_text("has the Prince and")
    player.assert_accessible()
    player.screenshot("gustavor-end")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_longest_sums_of_a_conflict_fit_at_any_table(person, sit, screen, players):
    player = person(screen)
    line_ups = ["Guard14 Guard14 Thief-2 Thief-2"] + ["Thief-2 Thief-2 Beast-13 Beast-13"] * (players - 1)
    sit(position(line_ups, "Conflictall"), player)
    if players > 2:
        player.assert_accessible()
        player.screenshot(f"gustavor-challenge-{players}")
        player.act("challenge 2")
    player.wait_for_turn()
    player.assert_fits()
    player.screenshot(f"gustavor-conflict-{players}")
    expect(player.page.locator(".reckoning .total")).to_have_text(["= 24", "= −30"])
    assert player.page.locator(".reckoning .term").count() == player.page.locator(".scoring").count() == 8
    sea = player.page.locator(".sea").bounding_box()
    for part in (".pile", ".drawn", ".victor .total"):
        box = player.page.locator(part).bounding_box()
        assert sea["x"] <= box["x"] and box["x"] + box["width"] <= sea["x"] + sea["width"], part
        assert box["y"] + box["height"] <= sea["y"] + sea["height"], part


def test_cards_are_dragged_into_the_line_up_and_into_order(person):
    player = person().play_now("gustavor")
    play_until(player, "[data-legal][data-act='replace 1']")
    page, drawn = player.page, player.page.locator(".drawn .name").text_content()
    page.locator(".drawn .card").drag_to(page.locator("[data-act='replace 2']"))
    page.wait_for_selector("[data-keep-order], [data-over]")
    before = names_in_hand(player)
    assert before[1] == drawn
    page.locator("[data-place='1']").drag_to(page.locator("[data-place='4']"))
    page.locator("[data-place='2']").drag_to(page.locator("[data-place='4']"))
    assert names_in_hand(player) == [before[1], before[3], before[2], before[0]]
    player.press("[data-keep-order]")
    expect(page.locator("#log")).to_contain_text(f"Player 1 swaps {before[0]} and {before[1]}.")
    expect(page.locator("#log")).to_contain_text(f"Player 1 swaps {before[0]} and {before[3]}.")


def test_picking_what_cannot_be_used_says_why_and_links_to_the_rule(person):
    player = person().play_now("gustavor")
    play_until(player, "[data-legal][data-act='replace 1']")
    player.press(".rivals .card", force=True)
    expect(player.page.locator("#notice")).to_contain_text("must replace one in your own Line-Up")
    player.page.goto(player.page.locator("#notice a").get_attribute("href"))
    expect(player.page.locator(".rule:target")).to_contain_text("Replacing")
    player.assert_accessible()
    player.screenshot("rules")


def test_a_whole_game_is_played_by_keyboard_alone(person):
    player = person().play_now("gustavor")
    page = player.page

    def by_keys(player, chance):
        wanted = "[data-keep-order]" if page.locator("[data-keep-order]").count() else "[data-legal]"
        for _ in range(40):
            if page.locator(f"{wanted}:focus").count():
                break
            page.keyboard.press("Shift+Tab")
        page.keyboard.press(chance.choice(["ArrowRight", "Shift"]) if wanted == "[data-legal]" else "Shift")
        player.answered = page.get_attribute("#table", "data-prompt")
        page.keyboard.press("Enter")

    player.play_to_the_end(by_keys)
    expect(page.locator("#verdict")).to_be_focused()
