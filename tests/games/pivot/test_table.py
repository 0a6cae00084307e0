import json

import pytest
from playwright.sync_api import expect

import parlour
from tests.browsing import READY
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.web.decks.building import Builder

pytestmark = pytest.mark.browser

HOLD = "[data-bluff]"


def play(player, *actions):
    for action in actions:
        player.wait_for_turn()
        player.act(action)
    player.wait_for_turn()


def thing(player, name, mat=".mat"):
    return player.page.locator(f"{mat} .thing[aria-label^={json.dumps(name)}]")


def held(player, name):
    return player.page.locator(f".held [data-key={json.dumps(f'held {name}')}]")


def question(player):
    return player.page.locator(".question")


def assert_all_in_sight(player):
    """Every card in play lies within its zone, which may be a scroll away."""
    player.assert_fits()
    astray = player.page.locator(".cloth .thing").evaluate_all(
        """(things) => things.filter((thing) => {
            const [card, zone] = [thing, thing.closest(".zone")].map((each) => each.getBoundingClientRect());
            return card.top < zone.top - 1 || card.bottom > zone.bottom + 1 || card.right > zone.right + 1;
        }).length"""
    )
    assert astray == 0


def builds_up(player, chance):
    """Plays whatever it can but clash cards, and otherwise gives the first answer, which passes if it may."""
    choices = (".held [data-legal]:not(:has(.clash-card))", ".answers > [data-legal]", "[data-legal]:visible")
    player.press(next(choice for choice in choices if player.page.locator(choice).count()))


def test_a_deck_is_built_and_a_whole_game_played_with_it_with_an_answer_in_the_opposing_turn(person):
    builder = Builder(person()).open("pivot")
    builder.paste("8 Riveter\n9 Iron Mine\n1 Sand Pit\n8 Pocket Anvil\n8 Steam Hammer\n4 Iron Bridge")
    builder.add("Customs Officer", 2).save("Hammers")
    player = builder.play()
    page = player.page
    player.wait_for_turn()
    expect(page.locator(".opening h2")).to_have_text("Hammers your deck, 40 cards")
    player.assert_accessible()
    play(player, "choose Customs Officer", "choose Riveter", "choose Iron Mine", "choose Sand Pit")
    page.click(HOLD)
    page.wait_for_selector("option[value=always][selected]", state="attached")
    officer, answers = thing(player, "Customs Officer", ".near").first, []

    def move(player, chance):
        if answers or not (page.locator(".rival.on-turn").count() and officer.get_attribute("data-opens")):
            builds_up(player, chance)
            return
        officer.click()
        player.press(page.locator(".abilities:visible [data-legal]", has_text="Pivot target resource"))
        player.wait_for_turn()
        player.press(".rival [data-legal]")
        player.wait_for_turn()
        answers.append(page.locator("#log").inner_text())
        expect(page.locator(".rival.on-turn")).to_have_count(1)
        expect(officer).to_contain_class("pivoted")
        with page.expect_response("**/orders"):
            page.click(HOLD)
        player.answered = None

    player.play_to_the_end(move)
    assert "uses Customs Officer, targeting" in answers[0]
    expect(page.locator(".scores .player")).to_have_count(2)
    assert_all_in_sight(player)
    player.assert_accessible()
    player.screenshot("pivot-end")


def test_a_newcomer_sets_up_by_touch_and_is_told_of_answering(person, sit):
    player = person("phone")
    quick = pack_of(BASICS, {"Quick": {"Smith": 6, "Mine": 6, "Toy": 6, "Tower": 14, "Spark": 6, "Wreck": 2}})
    sit(parlour.load("pivot", 3, quick, timing="stack").start(seed=1), player)
    tip = player.page.locator(".tip")
    player.wait_for_turn()
    expect(tip).to_be_visible()
    player.assert_fits()
    player.screenshot("pivot-start")
    play(player, "choose Smith", "suggested")
    expect(tip).to_be_visible()
    expect(tip).to_contain_text("answer in others' turns")
    play(player, "keep")


def test_a_game_with_the_stack_is_finished_by_touch(person, sit):
    player = person("phone")
    hands = ["Smith, Mine, Toy, Spark", "Spark, Wreck", "Tower"]
    mats, libraries = ["Tower, Loom", "Smith, Mine", "Dam"], ["Tower, Tower,"]
    sit(position(mats, hands, libraries, players=3, options={"timing": "stack"}).state, player)
    player.play_to_the_end(builds_up)
    expect(player.page.locator(".scores th[scope=row]").last).to_have_text("Total")
    player.screenshot("pivot-end")
    player.page.get_by_role("button", name="See the table").tap()
    assert_all_in_sight(player)
    player.assert_accessible()


def test_paying_is_one_click_that_shows_what_it_pivots_and_can_be_overridden(person, sit):
    player = person()
    table = position(play=["Smith, Sage, Mine, Mine"], hands=["Toy, Toy, Loom, Fog"])
    sit(table.state, player)
    page = player.page
    player.press(held(player, "Loom"), force=True)
    expect(page.locator("#notice")).to_contain_text("Loom costs 3 Metal")
    expect(page.locator("#notice a")).to_have_text("Rule P11")
    held(player, "Toy").hover()
    expect(page.locator(".pays .name")).to_have_text(["Smith", "Mine"])
    expect(page.locator("#loupe .name")).to_have_text("Toy")

    thing(player, "Sage").click()
    player.press(page.get_by_role("button", name="Pivot: Gain 1 Craft."))
    expect(page.get_by_role("img", name="Unspent: 1 Craft")).to_be_visible()
    play(player, "play Toy")
    expect(page.locator(".pivoted .name")).to_have_text(["Sage", "Mine"])
    expect(page.locator(".pivoted .card").first).to_have_css("rotate", "90deg")
    held(player, "Toy").drag_to(page.locator(".near .products"))
    expect(page.locator(".pivoted .name")).to_have_text(["Smith", "Sage", "Mine", "Mine"])
    expect(page.get_by_role("img", name="2 victory points")).to_be_visible()


def test_the_stack_is_shown_and_a_card_on_it_is_picked_to_cancel(person, sit):
    player = person()
    veto = card("clash", "Choose one: Cancel target card; or draw a card.")
    table = position(["Toy", "Toy"], ["Tower, Veto, Fog", "Wreck"], options={"timing": "stack"}, Veto=veto)
    sit(table.step("play Tower", "play Wreck", "pick 1").state, player)
    page = player.page
    expect(page.locator(".play .name")).to_have_text(["Wreck", "Tower"])
    expect(page.locator(".near .aimed .name")).to_have_text("Toy")
    play(player, "play Veto", "option 1")
    assert_all_in_sight(player)
    player.assert_accessible()
    player.screenshot("pivot-stack")
    player.press(".play.seat-1")
    expect(page.locator(".near .thing .name")).to_have_text(["Toy", "Tower"])
    page.locator(".rival .removed-pile").click()
    expect(page.locator(".inspection:popover-open .name")).to_have_text(["Wreck"])
    player.assert_accessible()


def test_a_search_a_look_a_discard_and_a_counter_are_made_on_the_cards(person, sit):
    player = person("phone")
    plan = card(
        "clash",
        "Put two counters on target product. Look at target opponent's hand. "
        "Search your library for a product card and put it into your hand. Discard a card.",
    )
    table = position(["Toy, Loom"], ["Plan, Fog, Dam", "Smith, Tower"], ["Mine, Press, Tower"], Plan=plan)
    sit(table.state, player)
    page = player.page
    play(player, "play Plan")
    player.press(thing(player, "Loom"))
    expect(page.locator(".spread .name")).to_have_text(["Press", "Tower"])
    player.assert_accessible()
    play(player, "choose Press")
    expect(question(player)).to_have_text("Plan: choose a card to discard.")
    player.press(held(player, "Dam"))
    expect(page.locator(".held .name")).to_have_text(["Press", "Fog"])
    expect(page.locator(".rival .known .name")).to_have_text(["Smith", "Tower"])
    expect(thing(player, "Loom").locator(".counters")).to_have_text("2")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_six_crowded_playmats_fit_and_a_target_on_any_can_be_reached(person, sit, screen):
    player = person(screen)
    crowd = ", ".join(["Smith"] * 8 + ["Mine"] * 9 + ["Toy"] * 5 + ["Filler"] * 7)
    sit(position([crowd] * 6, [", ".join(BASICS)], players=6).state, player)
    play(player, "play Wreck")
    tab = player.page.locator("button[data-show='4']")
    expect(tab).to_have_text("12")
    player.press(tab)
    assert_all_in_sight(player)
    player.screenshot("pivot-six")
    player.press(thing(player, "Toy", ".shown").first)
    expect(player.page.locator(".score")).to_have_text(["5", "5", "5", "5", "4", "5"])


@pytest.mark.parametrize("screen", ["phone", "small-sideways"])
def test_the_first_tap_shows_a_whole_card_and_the_second_spends_it(person, sit, screen):
    player = person(screen)
    sit(position(["Press", "Toy, Loom"], ["Wreck, Loom, Fog"], ["Dam,"]).state, player)
    page, loupe = player.page, player.page.locator("#loupe")

    for piece, text, caption in [
        (held(player, "Wreck"), "Remove target product from play.", "play it.Press and hold"),
        (thing(player, "Toy"), "Gadget", "target it."),
        (thing(player, "Press"), "Draw a card.", "use it."),
    ]:
        prompt = page.get_attribute("#table", "data-prompt")
        page.wait_for_timeout(400)  # Or it could be the echo of the last tap.
        piece.tap()
        expect(loupe).to_contain_text(f"Tap again to {caption}")
        expect(loupe.get_by_text(text)).to_be_in_viewport(ratio=1)
        assert page.get_attribute(READY, "data-prompt") == prompt
        player.screenshot(f"pivot-tap-{caption.split()[0]}")
        piece.tap()
        player.answered = prompt
        player.wait_for_turn()
    expect(page.locator(".held .name")).to_have_text(["Dam", "Loom", "Fog"])
    expect(page.locator(".rival .thing .name")).to_have_text(["Loom"])


def test_whatever_cannot_be_used_says_why_with_its_rule_and_a_card_is_shown_too(person, sit):
    player, rival = person("phone"), person("sideways")
    sit(position(["Toy", "Press"], ["Loom, Fog", "Spark"]).state, player, rival)
    page = player.page
    for who, piece, words, rule in [
        (player, page.locator(".near .library-pile"), "stays face down", "P7"),
        (player, page.locator(".rival .hand-pile"), "hidden from the other players", "P5"),
        (player, page.locator(".race"), "20 victory points wins", "P21"),
        (player, thing(player, "Press"), "only the cards that you control", "P7"),
        (player, held(player, "Loom"), "Loom costs 3 Metal", "P11"),
        (rival, held(rival, "Spark"), "when you are asked to answer", "P18"),
    ]:
        who.page.keyboard.press("Shift")  # Puts the loupe away.
        who.page.locator("#notice").dispatch_event("click")
        piece.tap(force=True)
        expect(who.page.locator("#notice")).to_contain_text(words)
        expect(who.page.locator("#notice a")).to_have_text(f"Rule {rule}")
    for who, name in ((player, "Loom"), (rival, "Spark")):
        expect(who.page.locator("#loupe .name")).to_have_text(name)
        notice, loupe = (who.page.locator(part).bounding_box() for part in ("#notice", "#loupe"))
        assert loupe["y"] >= notice["y"] + notice["height"] or loupe["x"] + loupe["width"] <= notice["x"]
        who.screenshot("pivot-why")


def test_a_look_ends_on_the_hand_that_was_looked_at(person, sit):
    player = person("phone")
    peek = card("clash", "Look at target opponent's hand. Draw a card.")
    mats = ["", "Tower, Tower", ", ".join(["Toy"] * 10), "Tower"]
    sit(position(mats, ["Peek, Peek, Fog", "Filler", "Loom, Dam, Fog"], players=4, Peek=peek).state, player)
    page = player.page
    play(player, "play Peek", "player 2", "play Peek", "player 3")
    expect(page.locator(".shown .known .name")).to_have_text(["Dam", "Loom", "Fog"])
    expect(page.locator(".shown .known")).to_be_in_viewport(ratio=0.95)
    player.screenshot("pivot-look")
    page.tap(".shown .hand-pile")
    expect(page.locator(".inspection:popover-open .name")).to_have_text(["Dam", "Loom", "Fog"])
    player.assert_accessible()


def test_a_crowded_row_shows_that_it_scrolls_and_a_swipe_makes_no_move(person, sit):
    player = person("sideways")
    sit(position([", ".join(["Smith"] * 9 + ["Mine"] * 9)], ["Fog"]).state, player)
    page, strip = player.page, player.page.locator(".near .back-row")
    expect(strip).to_have_attribute("data-more", " after")
    box, touch = strip.bounding_box(), player.context.new_cdp_session(page)
    for kind, share in [("Start", 0.9), *(("Move", tenth / 10) for tenth in range(8, -1, -1)), ("End", None)]:
        points = [] if share is None else [{"x": box["x"] + share * box["width"], "y": box["y"] + 20}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(strip).to_have_attribute("data-more", "before ")
    expect(page.locator("[data-tapped], .pivoted")).to_have_count(0)
    player.press(thing(player, "Mine").last)
    expect(page.locator(".pivoted")).to_be_in_viewport(ratio=1)
    player.assert_accessible()


def test_a_hint_brings_forward_the_playmat_that_it_points_at(person, sit):
    player = person("phone")
    sit(position(["", "Press", "Tower, Tower"], ["Wreck"], players=3).step("play Wreck").state, player)
    page = player.page
    page.tap("button[data-show='1']")
    page.route("**/hint", lambda route: route.fulfill(json=route.fetch().json() | {"action": "pick 201"}))
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("[data-mat='2'] .hinted")).to_be_in_viewport()


def test_a_long_press_enlarges_a_card_without_playing_it(person, sit):
    player = person("phone")
    sit(position(hands=["Spark, Fog"]).state, player)
    page, box = player.page, held(player, "Spark").bounding_box()
    touch = player.context.new_cdp_session(page)
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(page.locator("#loupe .effect")).to_be_visible()
    player.screenshot("pivot-loupe")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#loupe")).to_be_hidden()
    play(player, "play Fog")
    expect(page.locator(".held .name")).to_have_text(["Spark"])


def test_a_game_is_read_and_won_by_keyboard_alone(person, sit):
    player = person()
    table = position(["Tower, Tower, Sage, Mine, Mine, Smith", "Loom, Press"], ["Toy, Toy, Wreck"])
    sit(table.state, player)
    page = player.page

    def reach(target, *keys):
        for _ in range(40):
            if target.evaluate("(element) => element === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(target).to_be_focused()
        for key in keys:
            page.keyboard.press(key)

    def pick(target):
        player.answered = page.get_attribute("#table", "data-prompt")
        reach(target, "Enter")
        return player.wait_for_turn()

    reach(thing(player, "Loom"), "ArrowRight")
    expect(page.locator("#loupe .name")).to_have_text("Press")
    reach(thing(player, "Sage"), "Enter", "Escape")
    expect(thing(player, "Sage")).to_be_focused()
    page.keyboard.press("Enter")
    pick(page.get_by_role("button", name="Pivot: Gain 1 Craft."))
    pick(held(player, "Wreck"))
    pick(thing(player, "Loom"))
    pick(held(player, "Toy"))
    assert not pick(held(player, "Toy"))
    expect(page.locator("#verdict")).to_have_text("You win!")
    expect(page.locator("#verdict")).to_be_focused()


def test_a_quiet_turn_needs_no_click_and_shows_nothing_of_the_hand_unless_one_holds(person, sit):
    """Ann's cards differ between the tables, and at one she has an answer. Bob gets the same bytes."""
    ann, bob = person(), person("phone")
    pack = pack_of(
        {"Canary": card("clash", "Draw a card."), "Cuckoo": card("product", cost="9 Metal")} | BASICS
    )

    def sent_to_bob(secret):
        table = position(hands=[f"{secret}, Dam", "Mine, Tower"], libraries=["Smith, Smith,"], pack=pack)
        table_id = sit(table.state, ann, bob)
        expect(held(ann, secret)).to_be_visible()
        ann.act("pass")
        play(bob, "play Mine", "play Tower")
        bob.act("pass")
        expect(question(ann)).to_contain_text("Your turn")
        expect(bob.page.locator(f"{READY} .rival .hand-pile")).to_have_attribute("aria-label", "Hand: 4")
        bob.page.wait_for_selector(".waiting")
        pushed = [frame for text in bob.received for frame in json.loads(text).get("frames", [])]
        fetched = [bob.context.request.get(f"{path}/{table_id}").text() for path in ("/t", "/api/tables")]
        sent = json.dumps([pushed, fetched]).replace(table_id, "")
        assert secret not in sent and "Tower" in sent
        return sent

    assert sent_to_bob("Canary") == sent_to_bob("Cuckoo")
    with bob.page.expect_response("**/orders"):
        bob.page.tap(HOLD)
    ann.act("play Dam")
    expect(question(bob)).to_have_text("Ann played Dam. Answer, or pass.")
    expect(bob.page.locator("#table [data-legal]:not(.thing)")).to_have_text(["Pass"])


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_tokens_attachments_and_the_top_cards_are_shown_in_a_race_to_fifty(person, sit, screen):
    player = person(screen)
    cards = {
        "Mint": card("clash", "Create two Gadget product tokens worth 1 victory point."),
        "Crown": card("clash", "Attach to target character. Put two charge counters on it."),
        "Dig": card("clash", "Look at the top three cards of your library. Put one into your hand."),
        "Toll": card("clash", "You choose one: draw a card; or gain 1 Metal."),
    }
    pack = pack_of({**cards, **BASICS}, **{"points to win": 50})
    table = position(["Smith, Tower", "Mine"], ["Mint, Crown, Dig, Toll"], ["Loom, Toy, Dam,"], pack=pack)
    sit(table.do("play Mint").do("play Crown", "pick Smith").step("play Dig").state, player)
    page = player.page
    player.wait_for_turn()
    expect(page.locator(".track .goal")).to_have_text("50")
    expect(thing(player, "Gadget Product Token (1 VP), new, token")).to_have_count(2)
    expect(thing(player, "Smith, 2 charge counters, Crown is attached")).to_have_count(1)
    expect(thing(player, "Crown, attached to Smith")).to_have_count(1)
    expect(page.locator(".spread .name")).to_have_text(["Dam", "Toy", "Loom"])
    player.screenshot("pivot-top-cards")
    play(player, "choose Loom", "play Toll")
    player.screenshot("pivot-tokens")
    player.press(page.get_by_role("button", name="Gain 1 Metal", exact=True))
    expect(page.get_by_role("img", name="Unspent: 1 Metal")).to_be_visible()
    expect(held(player, "Loom")).to_have_count(1)


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_card_is_used_from_the_hand_to_sort_a_rivals_library(person, sit, screen):
    player = person(screen)
    meddle = "Look at the top two cards of target opponent's library. Discard one of them."
    cards = {
        "Mole": card("product", f"Discard this card from your hand: {meddle}", cost="9 Energy"),
        "Forge": card("resource", "Pivot: Gain 2 Metal that pays only for Machines."),
    }
    sit(position(["Forge"], ["Mole, Loom"], ["Toy,", "Tower, Dam,"], **cards).do("use Forge").state, player)
    page = player.page
    player.wait_for_turn()
    expect(page.locator(".in-force li")).to_contain_text(["(2 left)"])
    player.screenshot("pivot-from-the-hand")
    player.press(page.get_by_role("button", name="Use Mole from your hand"))
    expect(page.locator(".spread .name")).to_have_text(["Dam", "Tower"])
    player.screenshot("pivot-their-top")
    play(player, "choose Tower")
    expect(page.locator(".rival .removed-pile .name")).to_have_text("Tower")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_altered_cards_what_is_to_come_and_a_changed_goal_are_shown(person, sit, screen):
    player = person(screen)
    cards = {
        "Guild": card(
            "product", 'Your characters have "Pivot: Draw a card". Opponents need 3 more points to win.'
        ),
        "Hush": card(
            "clash",
            "Take an extra turn. Target product has no abilities. Gain 2 Metal at the start of your next turn.",
        ),
        "Spy": card("clash", "Choose a card from target opponent's hand to be discarded.", cost="1"),
        "Urn": card("product", cost="2, 1 Metal"),
    }
    table = position(["Guild, Smith, Mine", "Press"], ["Hush, Spy, Urn", "Toy, Loom"], **cards)
    sit(table.do("play Hush", "pick Press").step("use Mine", "play Spy", "player 2").state, player)
    page = player.page
    player.wait_for_turn()
    expect(page.locator(".spread .name")).to_have_text(["Toy", "Loom"])
    player.screenshot("pivot-their-hand")
    play(player, "choose Loom")
    expect(thing(player, "Press, has no abilities")).to_have_count(1)
    expect(page.locator(".in-force li")).to_contain_text(
        ["has an extra turn to come", "needs 23", "To come: Gain 2 Metal"]
    )
    expect(page.get_by_role("img", name="0 of 23 victory points")).to_be_visible()
    thing(player, "Smith, has ").click()
    player.screenshot("pivot-altered")
    player.press(page.locator(".abilities:visible [data-legal]", has_text="Draw a card"))
    expect(held(player, "Filler")).to_have_count(1)


def test_a_type_is_named_and_a_rationed_card_unpivoted_on_a_phone(person, sit):
    player = person("phone")
    frost = card("clash", "Name a card type. Pivot each card of the chosen type.")
    cold = card("environment", "Players can't unpivot more than 1 resource as turns start.")
    table = position(["Mine, Dam, Cold", ""], ["Frost"], Frost=frost, Cold=cold)
    sit(table.state, player)
    play(player, "play Frost")
    player.assert_fits()
    player.screenshot("pivot-name-a-type")
    player.press(player.page.locator("#table [data-legal]", has_text="resource").first)
    while player.wait_for_turn() and "unpivot" not in question(player).inner_text():
        player.act("pass")
    player.screenshot("pivot-ration")
    player.press(thing(player, "Dam", ".near"))
    player.wait_for_turn()
    expect(player.page.locator(".near .thing.pivoted .name")).to_have_text(["Mine"])
