import json
import re
from dataclasses import replace
from itertools import count

import pytest
from playwright.sync_api import expect

import parlour
from tests.browsing import READY
from tests.games.solstice.positions import Side, building, end_turn, play, position
from tests.games.solstice.test_parts import MARINE, with_phrases
from tests.targets import check_every_decision, faults_on_every_screen

pytestmark = pytest.mark.browser

FINGERTIP = 36  # Pixels.
OTTOMAN_SET_UP = [
    "nation Ottoman",
    "captain Roxelane Sultan",
    "captain Gökhan Rais",
    *(f"crew Ottoman {name}" for name in ("Astronomer", "Gunner", "Merchant", "Astronomer", "Janissary")),
]


@pytest.fixture
def sit(sit):
    """A position leaves spare tiles in the box, which the server has to be told by the pack."""

    def at(state, *people, **where):
        game = state.game
        rows = zip(game.pack.tables["tiles"], game.box.tiles, strict=True)
        tables = game.pack.tables | {"tiles": [row | {"role": tile.role.value} for row, tile in rows]}
        stored = type(game)(game.players, replace(game.pack, tables=tables), game.options)
        return sit(stored.restore(state.snapshot()), *people, **where)

    return at


def opening(**options):
    """A new game in which the first seat chooses first."""
    game = parlour.load("solstice", **options)
    return next(state for state in map(game.start, count()) if state.starter == 0)


def exploring():
    """Seat 0 has drawn two tiles."""
    table = end_turn(position(Side(hand="Gunner"), pile="Lane 2, Lane 3, Lane 0, Lane 1"))
    while table.to_act() == 1:
        table.apply(table.parse("done") if table.phase.value == "construction" else table.legal_actions()[0])
    return table


def do(player, *actions):
    for action in actions:
        player.wait_for_turn()
        player.act(action)


def ship(player, seat, name="galleon"):
    return player.page.locator(f"[data-key='ship {seat} {name}']")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def view_box(player):
    return [float(number) for number in player.page.get_attribute(".star-map", "viewBox").split()]


def answers_sent(player):
    """Those that it sends from now on."""
    player.answers.clear()
    return player.answers


def touch(player, *moments):
    """Each moment is a list of the points that fingers are on."""
    session = player.context.new_cdp_session(player.page)
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*moments, []], strict=True):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def like_a_newcomer(player, chance):
    """Conquers and places whenever it can, accepts a standstill, and otherwise clicks on what glows."""
    for wanted in (
        "[data-act='quick start']",
        ":is([data-act^=conquer], [data-act=agree])",
        "[data-placing=lay]",
        ":not(.helm, .truce)",
    ):
        found = player.page.locator(f"#table [data-legal]{wanted}")
        if choices := found.count():
            return player.press(found.nth(chance.randrange(choices)))
    raise AssertionError("Nothing glows.")


def test_a_newcomer_plays_a_four_player_game_to_its_end_by_clicking(person):
    player = person()
    player.open_table("solstice", ["here", "medium", "medium", "medium"])
    player.wait_for_turn()
    expect(player.page.locator(".tip")).to_be_visible()
    player.assert_fits()
    player.play_to_the_end(like_a_newcomer)
    expect(player.page.locator(".scores .player")).to_have_count(4)
    expect(player.page.locator("#log")).to_contain_text(re.compile("wins, with|ends with no winner"))
    player.assert_fits()
    player.assert_accessible()
    player.screenshot("solstice-end")


def test_the_set_up_is_chosen_step_by_step_and_marks_the_stand_ins(person, sit):
    player = person("phone")
    sit(opening(players=4, teams=True), player)
    page = player.page
    expect(page.locator(".nation:has(.stand-in) .heading b")).to_have_text(["English", "Spanish", "French"])
    player.assert_accessible()
    do(player, "nation Dutch")
    player.wait_for_turn()
    player.press("[data-do=back]")
    do(player, "nation Ottoman", "captain Roxelane Sultan", "captain Gökhan Rais")
    do(player, *(f"crew Ottoman {name}" for name in ("Astronomer", "Gunner", "Merchant", "Astronomer")))
    player.wait_for_turn()
    player.assert_fits()
    player.assert_accessible()
    do(player, "crew Ottoman Janissary", "tokens 2")
    player.wait_for_turn()
    expect(page.locator(".command .name")).to_have_text("Roxelane Sultan")
    expect(page.locator(".crew-cards .name")).to_have_text(["Gunner", "Merchant", "Janissary", "Astronomer"])
    expect(page.locator(".slots .name")).to_have_text(["Skerry garden"] * 2)
    expect(page.locator(".seat-2 .partner")).to_be_visible()


def test_on_a_phone_a_tile_is_laid_and_a_ship_sailed_by_touch_and_a_pan_makes_no_move(person, sit):
    player = person("phone")
    sit(exploring(), player)
    page = player.page
    do(player, "tile Lane 0")
    for _ in range(2):
        player.wait_for_turn()
        player.press(".berth")
        player.assert_fits()
        player.press(".knob.lay")
    player.wait_for_turn()
    expect(page.locator(".laid[data-key*=Lane]")).to_have_count(4)
    sky = page.locator(".star-map").bounding_box()
    for port in page.locator(".port[data-legal] .reach").all():
        box = port.bounding_box()
        assert box["width"] >= FINGERTIP
        assert box["x"] >= 0 and box["x"] + box["width"] <= 360
        assert box["y"] >= sky["y"] and box["y"] + box["height"] <= sky["y"] + sky["height"]
    player.assert_accessible()

    sent, port = answers_sent(player), page.locator("[data-act='sail galleon D3b'] .reach")
    (x, y), before = middle(port), view_box(player)
    touch(player, [(x, y)], [(x - 6, y)], [(x - 12, y)])
    panned = view_box(player)
    assert panned[0] > before[0] and panned[2] == before[2]
    x, y = middle(port)
    touch(player, [(x, y), (x - 60, y)], [(x + 10, y), (x - 70, y)], [(x + 20, y), (x - 80, y)])
    assert view_box(player)[2] < 0.7 * before[2]
    player.press(page.get_by_role("button", name="Show the whole map"))
    player.press("button.helm")
    assert sent == []
    player.press(port)
    expect(ship(player, 0)).to_have_attribute("data-at", "D3b")
    assert len(sent) == 1


def test_the_mouse_pans_and_zooms_without_moving_and_a_ship_glides_along_its_path(person, sit):
    player = person(pace="1.6")
    sit(position(Side(frigates="D4a")), player)
    page, sent = player.page, answers_sent(player)
    (x, y), before = middle(page.locator("[data-act='sail galleon D2a'] .reach")), view_box(player)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y, steps=3)
    page.mouse.up()
    assert view_box(player)[0] < before[0]
    page.mouse.wheel(0, 100)
    page.wait_for_function(
        "(wide) => document.querySelector('.star-map').viewBox.baseVal.width > wide + 1", arg=before[2]
    )
    assert sent == []

    ship(player, 0, "frigate1").click()
    port = page.locator("[data-act='sail frigate1 E4b']")
    expect(port).to_have_text("2")
    page.evaluate("() => { SVGGElement.prototype.animate = (steps) => (window.steps = steps) }")
    player.press(port)
    expect(ship(player, 0, "frigate1")).to_have_attribute("data-at", "E4b")
    assert page.evaluate("steps.length") == len(["D4a", "the edge", "E4a", "E4b"])


def test_a_tile_turns_in_its_preview_and_another_can_be_picked_instead(person, sit):
    player = person()
    sit(exploring(), player)
    page = player.page
    do(player, "tile Lane 0")
    page.locator("[data-instead='tile Lane 1']").click()
    expect(page.locator(".question")).to_contain_text("Lane 1")
    player.wait_for_turn()
    player.press("[data-closed=E2]")
    expect(page.locator("#notice")).to_have_text("No exit on the map leads to that cell. Rule S12")
    sent = answers_sent(player)
    player.press("[data-berth=D1]")
    turned = page.locator(".preview .turned")
    expect(turned).to_have_css("rotate", "0deg")
    player.press(page.get_by_role("button", name="Turn the tile right"))
    expect(turned).to_have_css("rotate", "180deg")
    assert sent == []
    player.assert_accessible()
    player.press(page.get_by_role("button", name="Place", exact=True))
    expect(page.locator("[data-key='tile D1 Lane 1']")).to_have_class("laid turn-3")


def test_what_cannot_be_used_says_why_with_its_rule(person, sit):
    player = person()
    sit(position(Side("Gökhan", "Gunner", "C4a", spices=(2, 0), frigates="E4b")), player)
    page = player.page

    def refused(selector, reason, rule):
        player.wait_for_turn()
        page.mouse.click(*middle(page.locator(selector).first))
        expect(page.locator("#notice")).to_contain_text(reason)
        expect(page.locator("#notice a")).to_have_text(f"Rule {rule}")

    refused("[data-cell=C4] [data-space=b]", "Singularity", "S14")
    refused("[data-cell=D6] [data-space=c]", "too far", "S16")
    refused("[data-act='play Ottoman Gunner']", "range", "K8")
    do(player, "done")
    refused("[data-act='build fortress']", "That costs", "S18")
    refused("[data-key='ship 0 frigate1'] .deck", "That costs 2 Pepper and 4 Vanilla", "S17")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_abilities_are_aimed_at_the_things_themselves(person, sit, screen):
    player = person(screen)
    ours = Side(
        "Ilkay", "Gunner, Gunner, Chief Mate, Janissary, Merchant", "D6a", "", (3, 3), "Squall, Cargo"
    )
    theirs = Side("Baltasar", "Engineer", frigates="D4a", fortresses="D6b", astrolabes="C4b")
    sit(position(ours, theirs), player)
    page = player.page
    do(player, "play Ottoman Gunner")
    expect(page.locator(".sights")).to_have_count(2)
    player.assert_fits()
    player.assert_accessible()
    player.screenshot("solstice-attack")
    do(player, "fortress D6b", "spend Squall", "ship D4a", "space E4a")
    expect(page.locator(".rampart")).to_have_count(0)
    expect(ship(player, 1, "frigate1")).to_have_attribute("data-at", "E4a")
    player.wait_for_turn()
    player.press(page.get_by_role("button", name="Call on Ilkay"))
    do(player, "cell C4", "play Ottoman Janissary")
    expect(page.locator("#notice")).to_contain_text("Ann takes the Engineer")
    expect(page.locator("[data-cell=C4], .placed")).to_have_count(0)
    do(player, "spend Cargo", "spices 1 1", "play Ottoman Gunner")
    do(player, "sail galleon D6b", "done")
    expect(page.locator(".question")).to_have_text("Construction: you can conquer Home 1.")
    player.screenshot("solstice-construction")
    do(player, "conquer D6b")
    expect(page.locator("#verdict")).to_have_text("You win!")


def test_the_set_up_a_turn_and_the_end_are_played_by_keyboard_alone(person, sit):
    player = person()
    page, keys = player.page, player.page.keyboard

    def by_keys(player, chance):
        """Tabs on past whatever would not move the game along."""
        focused = page.locator("[data-legal]:focus:not(.helm, .truce, [data-act=refuse])")
        for _ in range(60):
            if focused.count():
                break
            keys.press("Tab")
        if page.locator(".berth:focus").count():
            keys.press("Enter")
            keys.press("r")
        player.answered = page.get_attribute("#table", "data-prompt")
        keys.press("Enter")

    sit(opening(players=2), player)
    page.locator(".offer [data-legal]").first.focus()
    while player.wait_for_turn() and page.locator(".reckoning b", has_text="Round 2").count() == 0:
        by_keys(player, None)
    sit(building(Side(galleon="D6b", spices=(4, 4))), player)
    keys.press("ArrowRight")
    for _ in range(60):
        if not page.locator("[data-act^=conquer]:focus").count():
            keys.press("Tab")
    player.play_to_the_end(by_keys)
    expect(page.locator("#verdict")).to_be_focused()


def test_the_keyboard_steers_the_map_and_backs_out_of_a_preview(person, sit):
    player = person()
    sit(play(exploring(), "tile Lane 0"), player)
    page, keys = player.page, player.page.keyboard
    before = view_box(player)
    page.focus(".star-map")
    keys.press("+")
    keys.press("ArrowRight")
    left, _, wide, _ = view_box(player)
    assert wide < before[2] and left + wide / 2 > before[0] + before[2] / 2
    keys.press("0")
    assert view_box(player) == before
    for key in ("Tab", "Enter"):
        keys.press(key)
    expect(page.get_by_role("button", name="Place", exact=True)).to_be_focused()
    keys.press("Escape")
    expect(page.locator(".berth:focus")).to_have_count(1)
    expect(page.locator(".preview.settled")).to_have_count(0)


def test_a_crew_hand_is_in_nothing_sent_to_the_other_until_it_is_spied_on(person, sit):
    """The proof is that Bob gets the same bytes whichever cards Ann holds and recruits."""
    ann, bob = person(), person("phone")

    def sent_to_bob(held, recruit):
        table = building(Side("Anna", held, spices=(2, 0)), Side("Gökhan", "Chief Mate"))
        table_id = sit(table, ann, bob)
        do(ann, "recruit", f"crew Dutch {recruit}")
        bob.wait_for_turn()
        expect(ann.page.locator(".crew-cards .name")).to_have_text([held, recruit])
        pushed = [frame for text in bob.received for frame in json.loads(text).get("frames", [])]
        fetched = [bob.context.request.get(f"{path}/{table_id}").text() for path in ("/t", "/api/tables")]
        assert recruit not in json.dumps(pushed)
        return json.dumps([pushed, fetched]).replace(table_id, "")

    assert sent_to_bob("Merchant", "Saboteur") == sent_to_bob("Gunner", "Commodore")
    do(bob, "play Ottoman Chief Mate")
    expect(bob.page.locator("#notice")).to_have_text("Bob looks at Ann's crew: Gunner, Commodore.")
    bob.press(".seats .seat-0")
    expect(bob.page.locator("#rivals:popover-open .seat-0")).to_contain_text("1 Gunner, 1 Commodore")
    bob.assert_accessible()
    bob.screenshot("solstice-players")


def test_a_draw_is_proposed_refused_and_then_agreed(person, sit):
    ann, bob = person(), person()
    sit(position(Side(), Side()), ann, bob)
    do(ann, "propose draw")
    expect(bob.page.locator(".question")).to_have_text("End the game as a draw? Ann proposes it.")
    do(bob, "refuse")
    do(ann, "done")
    do(bob, "propose draw")
    do(ann, "agree")
    bob.page.wait_for_selector(f"{READY}[data-over]")
    expect(bob.page.locator("#verdict")).to_have_text("Nobody wins")


def hint(player, action, *then):
    """Has the coach suggest this."""
    reply = {"prompt": player.page.get_attribute("#table", "data-prompt"), "action": action, "then": then}
    player.page.route(
        "**/hint", lambda route: route.fulfill(json=reply | {"label": "This", "chance": 0.5}), times=1
    )
    player.page.get_by_role("button", name="Hint").click()
    expect(player.page.locator("#notice")).to_contain_text("This, as shown on the map.")


def test_a_hint_and_a_line_of_the_log_point_at_the_map(person, sit):
    player = person()
    page = player.page
    sit(exploring(), player)
    hint(player, "tile Lane 0", "place D1 3")
    expect(page.locator(".pointer[data-place=D1] .turned")).to_have_css("rotate", "180deg")
    expect(page.locator(".pointer > use")).to_be_in_viewport()
    player.screenshot("solstice-hint")
    do(player, "tile Lane 0")
    expect(page.locator(".preview.settled .turned")).to_have_css("rotate", "180deg")
    player.wait_for_turn()
    player.press(page.get_by_role("button", name="Place", exact=True))
    expect(page.locator("[data-key='tile D1 Lane 0']")).to_have_class("laid turn-3")

    sit(position(Side(frigates="D4a")), player)
    hint(player, "sail frigate1 E4b")
    port = page.locator("[data-act='sail frigate1 E4b'] .reach")
    assert middle(page.locator(".pointer circle")) == pytest.approx(middle(port), abs=1)
    player.press(port)
    page.get_by_role("button", name="Ann sails their Frigate 1 to Vega.").click()
    deck = ship(player, 0, "frigate1").locator(".deck")
    assert middle(page.locator(".pointer circle")) == pytest.approx(middle(deck), abs=1)


def test_by_touch_a_card_is_read_first_and_ones_own_garden_is_not_shot_unasked(person, sit):
    player = person("phone")
    sit(position(Side("Gökhan", "Gunner", gardens="D2a")), player)
    page, sent = player.page, answers_sent(player)
    page.locator("[data-act='play Ottoman Gunner']").tap()
    expect(page.locator("#loupe")).to_contain_text("Your Galleon destroys a ship")
    player.screenshot("solstice-first-tap")
    assert sent == []
    page.get_by_role("button", name="Tap again to play it.").tap()
    expect(page.locator("[data-act='token D2a']")).to_have_attribute(
        "data-confirm", re.compile("own side's Skerry")
    )
    player.press("[data-do=back]")
    expect(page.locator(".crew-cards .name")).to_have_text(["Gunner"])
    expect(page.locator(".placed")).to_have_count(1)


def abilities_in_use(players):
    """The kinds of decision that a game between bots may not meet."""

    def using(ours, *actions):
        rival = Side("Vasco", "Gunner", spices=(1, 1), slots="Astrolabe, Cargo, Squall")
        others = [Side(each, "Gunner", spices=(1, 1)) for each in ("Grace", "Inés")[: players - 2]]
        return play(position(ours, rival, *others), *actions)

    return {
        "player": using(Side("Gökhan", "Chief Mate"), "play Ottoman Chief Mate"),
        "slot": using(Side("Anna", "Saboteur"), "play Dutch Saboteur", "player 2"),
        "tile": using(Side("Ilkay", "Chief Mate"), "play Ottoman Chief Mate"),
        "spices": using(Side("Gökhan", "Merchant", spices=(3, 3)), "play Ottoman Merchant"),
        "captains": play(opening(players=players), *OTTOMAN_SET_UP[:1]),
        "crew": play(opening(players=players), *OTTOMAN_SET_UP[:4]),
        "tokens": play(opening(players=players), *OTTOMAN_SET_UP),
        "vote": using(Side("Gökhan"), "propose draw"),
    }


def each_helm(player):
    helms = player.page.locator("#table:has([data-voyages]) button.helm")
    for place in [*range(1, helms.count()), 0] if helms.count() > 1 else []:
        helms.nth(place).dispatch_event("click")
        yield
    if player.page.locator("[data-berth]").count():
        player.page.locator("[data-berth]").first.dispatch_event("click")
        yield
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize("players", [2, 4])
def test_every_target_can_be_picked_on_every_screen(person, sit, players):
    game = parlour.load("solstice", players=players)
    kinds = "nation captains crew tokens exploration placement tactics construction vote"
    kinds += " space player spices slot tile reserve"
    extra = abilities_in_use(players)
    check_every_decision(
        person("phone"), sit, game, kinds.split(), extra=extra, steps=each_helm, pans=".star-map"
    )


def test_a_card_of_several_parts_is_played_through_on_every_screen(person, sit):
    marine = (
        "Discard a crew card: either pull an enemy ship 2 spaces, or steal 2 spices from an opponent, "
        "or a Frigate of yours jumps to any space within 3. Shield your Galleon. "
        "You may pay 1 Pepper to draw and place 1 tile"
    )
    own = Side("Grace", "Marine, Gunner, Lookout", frigates="D4a", spices=(1, 1), slots="Cargo, Squall")
    grace = "Always: you have 6 Bonus slots. Whenever you lose a ship, gain 2 Vanilla. Chief Mate: push, then attack"
    table = with_phrases(own, Side(spices=(2, 1)), marine=marine, grace=grace, pile="Lane 0")
    player, faults = person("phone"), []
    sit(table, player)
    steps = {
        "hand": [MARINE],
        "option": ["crew English Lookout"],
        "may": ["option 2", "player 2", "spices 1 1"],
    }
    for name, actions in steps.items():
        for action in actions:
            if action != "player 2":  # A lone choice is made for the player.
                do(player, action)
        player.wait_for_turn()
        faults += faults_on_every_screen(player, f"solstice-parts-{name}", None, ".star-map")
    assert faults == []
    expect(player.page.locator(".ask")).to_contain_text("Pay 1 Pepper, for this: draw and place 1 more tile.")
    do(player, "done")
    expect(player.page.locator(".ask")).to_contain_text("Tactics")
    expect(ship(player, 0).locator(".shielded")).to_be_visible()
    expect(player.page.locator(".slots > *")).to_have_count(6)
