"""The table on every screen, and under a finger."""

import pytest
from playwright.sync_api import expect

import parlour
from tests.browsing import SCREENS
from tests.games.estoril.positions import STAND_IN, position
from tests.games.estoril.test_parts import with_board, with_mission
from tests.targets import check_every_decision

pytestmark = pytest.mark.browser

KINDS = ["pick", "place", "turn", "peek", "shift", "skill", "lure", "plot", "split", "discard"]
FULL_HAND = "PT1 DE4 UK3 US2 FR1 ES1 IT1 HU1 YU1 CH1 PT2 DE2 UK2"
# What is missing from the screen, among the things that a player needs at every decision.
UNSEEN = """() => {
  const seen = (element) => {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const needs = {
    "the goal": all(".agenda .round").some(seen),
    "the scores": all(".seat .score").filter(seen).length === all(".seat").length,
    "the missions": all(".missions li, .ledger tbody th > :is(svg, span)").filter(seen).length === 4,
    "the names": all(".hand .tile").length === all(".hand .name").length,
  };
  return Object.keys(needs).filter((need) => !needs[need]);
}"""


def hard_cases(players):
    """Two rewards amid four spaces, three skills with targets at once, the smallest rewards, and the largest hand."""
    rivals = ["UK2"] * (players - 1)
    placed = {"#1 I": "0 PT1SDXC", "#2 I": "1 UK1", "#8 IV": "1 DE3", "#10 II": "1 US1"}
    boards, rewards = "2 1 8 / 3 10 4", {"10": "FR1 IT5"}
    peeking = position(None, "8 10 2 / 3 1 4", rewards, hands=["PT1 DE4", *rivals], markers=1, turns={"8": 1})
    owners = [row | {"effect": "gala"} if row["number"] == 8 else row for row in STAND_IN["boards"]]
    tables = STAND_IN | {"boards": owners}
    amid = position(
        None, "8 0 2 / 3 1 4", {"8": "FR1 IT5"}, hands=["PT1 DE4", *rivals], markers=1, tables=tables
    )
    return {
        "amid": amid.play("pick PT1").state.clone(),
        "amid-rewards": amid.play("place #8 IV").state,
        "skills": position(placed, boards, rewards, "IT5", ["PT1 DE4 UK3 US2 FR1", *rivals]).state,
        "rewards": peeking.play("pick PT1", "place #8 IV").state,
        "hand": position(hands=[FULL_HAND, *rivals]).state,
    }


@pytest.mark.parametrize("players", [2, 4])
def test_every_target_can_be_picked_at_every_decision_on_every_screen(person, sit, players):
    aimed, unseen = set(), []

    def each_skill(player):
        unseen.extend(
            (player.page.inner_text(".question"), player.screen, need)
            for need in player.page.evaluate(UNSEEN)
        )
        for button in player.page.locator("[data-aim]").all():
            button.dispatch_event("click")
            aimed.add((player.screen, button.get_attribute("data-aim")))
            yield

    game = parlour.load("estoril", players=players, double_reward="split")
    check_every_decision(
        person("phone"), sit, game, KINDS, seeds=(1, 2, 3), extra=hard_cases(players), steps=each_skill
    )
    assert unseen == []
    assert aimed >= {(screen, verb) for screen in SCREENS for verb in ("seduce", "shield", "control")}


def test_by_touch_a_tile_is_read_before_a_second_tap_spends_it(person, sit):
    player = person("small-sideways")
    page, sent = player.page, player.answers
    placed = {"#0 I": "0 PT2AC", "#0 II": "1 UK1D"}
    sit(position(placed, pile="IT5S", hands=["DE4 UK3 US2 FR1 ES1N", ""]).state, player)
    for action, words in [
        ("assassinate #0 II", ["Shields a character", "Tap again to assassinate"]),
        ("conspire", ["Tap again to conspire."]),
        ("choose IT5S", ["Brings a character here", "Tap again to make it the reward."]),
        ("discard ES1N", ["for each matching flag", "Tap again to discard it."]),
    ]:
        player.wait_for_turn()
        page.wait_for_timeout(500)  # Any sooner, a tap is taken for the echo of the last.
        page.locator(f"[data-second-tap][data-act='{action}']").tap()
        for each in words:
            expect(page.locator("#loupe")).to_contain_text(each)
        assert sent == []
        player.screenshot(f"estoril-first-tap-{action.split()[0]}")
        player.press("[data-tapped]")
        assert [answer["actions"] for answer in sent] == [[action]]
        sent.clear()


def test_taps_that_outrun_a_slow_link_change_the_pick_once(person, sit):
    player = person("phone")
    page, held_up = player.page, []
    sit(position(hands=["PT1 DE4 UK3", "UK2"], markers=2).state, player)
    player.act("pick PT1")
    player.wait_for_turn()
    page.route("**/back", lambda route: held_up.append(route))
    for name in ("DE4", "DE4", "UK3"):
        page.locator(".hand .tile", has_text=name).tap()
    for route in held_up:
        route.continue_()
    expect(page.locator(".question")).to_have_text("Pick a space for UK3.")
    assert len(held_up) == 1


def test_a_scroll_through_a_long_hand_discards_nothing(person, sit):
    player = person("small-sideways")
    page, sent = player.page, player.answers
    hand = " ".join(f"{flag}{strength}" for flag in ("PT", "DE", "UK", "US") for strength in range(6))
    sit(position(hands=[hand, "UK2"]).state, player)
    box = page.locator(".hand .tile").nth(12).bounding_box()
    touch = player.context.new_cdp_session(page)
    for step in range(8):
        point = {"x": box["x"] + 20, "y": box["y"] + 20 - 12 * step}
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [point]},
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".hand")).not_to_have_js_property("scrollTop", 0)
    assert sent == []
    expect(page.locator("[data-tapped]")).to_have_count(0)


def test_what_cannot_be_used_says_why_and_small_print_opens_on_a_tap(person, sit):
    player = person("phone")
    page = player.page
    sit(position({"#1 I": "1 UK1"}, hands=["PT1AD DE4", "UK2"], markers=1).play("pick PT1AD").state, player)
    expect(page.locator(".briefing .key:visible b")).to_have_text(["Assassin.", "Diplomacy."])
    for at, reason, rule in [
        ("#2 reward", "That is a reward.", "E9"),
        ("#1 I", "That space is taken.", "E5"),
    ]:
        page.locator(f"[data-key='cell {at}']").tap()
        expect(page.locator("#notice")).to_contain_text(reason)
        expect(page.locator("#notice a")).to_have_text(f"Rule {rule}")
    page.locator(".plaque", has_text="Seafront").tap()
    expect(page.locator("#loupe")).to_contain_text("DE characters get +1.")
    page.locator(".missions li").first.tap()
    expect(page.locator("#loupe")).to_contain_text("6 points: Most Assassin symbols at the end.")
    expect(page.locator("#loupe")).to_contain_text("So far: you 1, rival 0.")


def test_an_owners_missions_and_boards_are_shown_with_their_parts(person, sit, tmp_path):
    with_mission(tmp_path, "fewest strength", points="9")
    tables = with_board(tmp_path, "flag +2, UK -1, face up, no Seduction", "DE, IT")
    missions = ["Silent Service", "Burnt Bridges", "Old Guard", "The Continent"]
    placed = {"#0 I": "1 UK1", "#0 II": "0 DE1"}
    player = person()
    sit(position(placed, hands=["PT1", "UK5"], markers=1, missions=missions, tables=tables).state, player)
    page = player.page
    expect(page.locator("[data-key='cell #0 I'] .strength")).to_have_text("0")
    expect(page.locator(".missions .leading .aim-of")).to_have_text("Silent Service9 points: Least strength")
    for screen in SCREENS:
        player.resize(screen)
        player.assert_fits()
        assert page.evaluate(UNSEEN) == []
        player.screenshot("estoril-parts")
    page.locator(".plaque", has_text="Railway").click()
    expect(page.locator("#loupe")).to_contain_text(
        "DE and IT characters get +2. UK characters get −1. Every tile lies face up. No Seduction works here."
    )
