"""A game night, with each person in a browser of their own."""

import random
import re
from contextlib import closing
from itertools import cycle

import pytest
from playwright.sync_api import expect

import parlour
from parlour.core import registry
from parlour.store import Database
from parlour.tables.head import Seat, hashed
from parlour.tables.host import Host
from tests.browsing import READY
from tests.clients import eventually
from tests.hosting import NAMES, Sitting, sensible_answer
from tests.servers import Server

pytestmark = pytest.mark.browser

MARKUP = "<b id=x>Bob</b>"


@pytest.fixture
def sit_together(person, server):
    """Seats Ann and Bob with no lobby, at a deal that is always the same."""

    def sit(game="gustavor", screens=("desktop", "phone"), **terms):
        people, seats = [person(screen) for screen in screens], []
        for each, name in zip(cycle(people), NAMES[:2]):
            cookie = NAMES[people.index(each)].ljust(22, "-")
            each.context.add_cookies([{"name": "parlour", "value": cookie, "url": server.url}])
            seats.append(Seat(name=name, visitor=hashed(cookie)))
        with closing(Database(server.database)) as database:
            table = Sitting(Host(database), parlour.load(game), seats, **terms)
        for each in people:
            each.page.goto(f"/t/{table.id}")
        return people

    return sit


def finish_turn(player, server):
    """By requests that the page would send, since each game has its own way to pick."""
    table_id = player.page.get_attribute("#stage", "data-table")
    seat = int(player.page.get_attribute("#table", "data-seat"))
    answered = [player.answered]
    while (answer := sensible_answer(server.database, table_id))[0] == seat:
        answered.append(answer[1]["prompt"])
        assert player.context.request.post(f"/t/{table_id}/seats/{seat}/answer", data=answer[1]).ok
    # After bots' moves the same seat may be asked again at once.
    player.page.wait_for_selector("#table" + "".join(f":not([data-prompt='{each}'])" for each in answered))


def answer_by_picking(player, chance):
    before = player.answered
    for _ in range(20):
        player.press_anything(chance)
        if player.answered != before:
            return
    raise AssertionError("Nothing that was picked made a move.")


def on_turn(*people):
    """The person who is asked, and then the others."""
    asked = eventually(lambda: next((each for each in people if each.is_asked()), None))
    return asked, *(each for each in people if each is not asked)


def from_menu(player, name):
    player.page.get_by_role("button", name="Menu").click()
    player.page.get_by_role("button", name=name).click()


def log_of(player):
    return player.page.locator("#log p").all_text_contents()


def place_without_a_peek(mover):
    for part in (
        ".hand [data-legal]",
        ".cell:has(.space[aria-label$='face down']) [data-legal]",
    ):
        mover.wait_for_turn()
        mover.press(part)


def swipe_from(player, thing):
    """A finger that lands on a thing and scrolls."""
    box, touch = thing.bounding_box(), player.context.new_cdp_session(player.page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, drop in (("touchStart", 0), ("touchMove", 25), ("touchMove", 60), ("touchEnd", None)):
        points = [] if drop is None else [{"x": x, "y": y - drop}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("game", parlour.games())
def test_two_people_take_turns_while_a_third_watches(person, server, game):
    ann, bob, watcher = person(), person("phone"), person("phone")
    bots = ["easy"] * (registry.game_type(game).sizes[0] - 2)
    link = ann.open_table(game, ["here", "friend", *bots], name_0="Ann")
    bob.join(link, "Bob")
    chance, moved = random.Random(0), set()
    while len(moved) < 2:
        asked, waiting = on_turn(ann, bob)
        if not moved:
            watcher.page.goto(link)
        assert asked.page.title().startswith("Your turn")
        expect(waiting.page).not_to_have_title(re.compile("Your turn"))
        if asked is bob:
            before = sensible_answer(server.database, link.rpartition("/")[2])
            undragged = bob.page.locator("#table [data-legal]:not([data-drag]):visible")
            swipe_from(bob, undragged.first if undragged.count() else bob.page.locator(".board"))
            bob.page.wait_for_selector(READY)
            assert sensible_answer(server.database, link.rpartition("/")[2]) == before
        answer_by_picking(asked, chance)
        finish_turn(asked, server)
        moved.add(asked)
    expect(watcher.page.locator("#log")).to_contain_text("Bob")
    expect(watcher.page.locator(".bar").get_by_text("Watching", exact=True)).to_be_visible()
    assert not any("data-prompt" in text or "data-legal" in text for text in watcher.received)
    for each, name in ((ann, "ann"), (bob, "bob"), (watcher, "watcher")):
        each.assert_fits()
        each.screenshot(f"friends-{game}-{name}")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_the_pages_round_the_tables_fit_and_are_accessible(person, screen):
    visitor = person(screen)
    for name, path in {"home": "/", "setup": "/new/pivot", "rules": "/rules/gustavor"}.items():
        visitor.page.goto(path)
        assert (
            visitor.page.evaluate("document.documentElement.scrollWidth")
            == visitor.page.viewport_size["width"]
        )
        visitor.assert_accessible()
        visitor.screenshot(name)


def test_a_lobby_invites_by_link_and_fills_as_people_come(person):
    ann, bob = person("phone"), person()
    link = ann.open_table("gustavor", ["here", "friend", "friend"], name_0="Ann", clock="86400")
    expect(ann.page.locator(".qr svg")).to_be_visible()
    expect(ann.page.locator(".terms")).to_contain_text("1 day")
    assert ann.page.input_value("#link") == link
    bob.join(link, MARKUP)
    expect(ann.page.locator("#places")).to_contain_text(MARKUP)
    ann.assert_accessible()
    ann.screenshot("lobby")
    bob.page.get_by_role("button", name="Free the seat").click()
    expect(ann.page.locator("#places .free")).to_have_count(2)
    bob.screenshot("lobby")
    bob.join(link, MARKUP)
    expect(ann.page.locator("#places .free")).to_have_count(1)
    ann.page.get_by_role("button", name=f"Free the seat of {MARKUP}").click()
    expect(bob.page.locator("#freed")).to_contain_text("Your seat has been freed")
    bob.screenshot("lobby-freed")
    bob.page.get_by_role("button", name="Take a seat").click()
    expect(ann.page.locator("#places .free")).to_have_count(1)
    ann.page.get_by_role("button", name="Seat the bot").click()
    expect(bob.page.locator(".seats .seat")).to_have_count(3)
    asked, waiting = on_turn(ann, bob)
    assert ann.page.locator("#x").count() == 0
    asked.page.goto("/")
    waiting.page.goto("/")
    expect(asked.page.locator(".ticket")).to_contain_text("Your move")
    expect(waiting.page.locator(".ticket")).to_contain_text("Waiting for")
    expect(asked.page.locator(".ticket")).to_contain_text(re.compile(r"Turn \d+ ·\s+\w+ \d+, \d+:\d\d"))
    asked.screenshot("home-with-table")


def test_chat_and_presence(person, sit_together):
    ann, bob = sit_together()
    expect(ann.page.locator(".presence")).to_have_text("here")
    bob.page.get_by_role("button", name="Log and chat").click()
    bob.page.get_by_role("textbox", name="Message").fill(MARKUP)
    bob.page.keyboard.press("Enter")
    expect(ann.page.locator("#chat")).to_have_text(f"Bob {MARKUP}")
    bob.assert_accessible()
    bob.screenshot("chat")
    from_menu(ann, "Invite someone to watch")
    person().page.goto(ann.page.input_value("dialog #link"))
    expect(ann.page.locator("#spectators")).to_have_text("1 watching")
    bob.page.goto("/")
    expect(ann.page.locator(".presence")).to_have_text("away")


def test_a_private_link_moves_a_seat_to_another_device(person):
    laptop, phone = person().play_now("gustavor"), person("phone")
    laptop.wait_for_turn()
    from_menu(laptop, "Move to another device")
    phone.page.goto(laptop.page.input_value("dialog #link"))
    laptop.screenshot("seat-link")
    phone.page.get_by_role("button", name="Move my seat here").click()
    assert phone.wait_for_turn()
    expect(laptop.page.locator(".bar")).to_contain_text("Watching")
    assert not laptop.is_asked()


def test_pass_and_play_covers_the_table_between_seats(sit_together, server):
    [both] = sit_together("estoril", ["phone"])
    cover, holders = both.page.locator(".hand-over"), []
    for _ in range(2):
        expect(cover).to_be_visible()
        assert both.page.get_attribute("#table", "data-seat") is None
        both.screenshot("hand-over")
        holders.append(cover.get_by_role("button").text_content())
        cover.get_by_role("button").tap()
        assert both.wait_for_turn()
        finish_turn(both, server)
    assert sorted(holders) == ["I am Ann", "I am Bob"]


def test_a_shared_device_is_covered_when_a_seat_leaves_it(sit_together, person):
    [shared], phone = sit_together("estoril", ["desktop"]), person("phone")
    button = shared.page.locator("[data-hold]")
    leaver = button.text_content().removeprefix("I am ")
    [stayer] = {"Ann", "Bob"} - {leaver}
    button.click()
    shared.wait_for_turn()
    from_menu(shared, "Move to another device")
    expect(shared.page.locator("dialog h2")).to_contain_text(f"{leaver}'s seat")
    phone.page.goto(shared.page.input_value("dialog #link"))
    expect(phone.page.locator("h1")).to_contain_text(f"as {leaver}")
    phone.screenshot("take-seat")
    phone.page.get_by_role("button", name="Move my seat here").tap()
    for _ in range(2):
        expect(shared.page.locator(".hand-over")).to_contain_text(
            f"{leaver}'s seat has moved to another device."
        )
        assert shared.page.get_attribute("#table", "data-seat") is None
        expect(shared.page.locator("#dialog")).to_be_hidden()
        shared.page.reload()
    for each, name in ((shared, stayer), (phone, leaver)):
        each.screenshot("seat-moved")
        each.page.get_by_role("button", name=f"I am {name}").dblclick()
        expect(each.page.locator(".hand-over")).to_have_count(0)
        expect(each.page.locator(".seats b").first).to_have_text(name)
    assert phone.wait_for_turn()


def test_an_undo_request_is_answered_from_over_the_cover(person, server):
    """Cy, on a device of her own, asks Ann and Bob, whose shared device is covered."""
    shared, cy = person("phone"), person()
    visitors = [NAMES[number].ljust(22, "-") for number in (0, 0, 2)]
    for each, cookie in ((shared, visitors[0]), (cy, visitors[2])):
        each.context.add_cookies([{"name": "parlour", "value": cookie, "url": server.url}])
    seats = [Seat(name=name, visitor=hashed(cookie)) for name, cookie in zip(NAMES, visitors, strict=False)]
    game = parlour.load("estoril", players=3)
    state = next(each for each in map(game.start, range(50)) if each.to_act() == 2)
    with closing(Database(server.database)) as database:
        table = Sitting(Host(database), game, seats, state)
    for each in (shared, cy):
        each.page.goto(f"/t/{table.id}")
    place_without_a_peek(cy)
    cy.page.get_by_role("button", name="Undo").click()
    expect(shared.page.locator(".hand-over")).to_be_visible()
    expect(shared.page.locator(".request")).to_contain_text("Cy asks to undo")
    shared.screenshot("request-over-cover")
    shared.page.get_by_role("button", name="Agree").tap()
    expect(cy.page.locator("#notice")).to_contain_text("was undone")


def test_against_bots_a_clock_that_runs_out_pauses_the_game(person, server):
    player, cookie = person("phone"), "Paused".ljust(22, "-")
    player.context.add_cookies([{"name": "parlour", "value": cookie, "url": server.url}])
    game, seats = parlour.load("gustavor"), [Seat(name="Ann", visitor=hashed(cookie)), "medium"]
    state = next(each for each in map(game.start, range(50)) if each.to_act() == 0)
    with closing(Database(server.database)) as database:
        player.page.goto(f"/t/{Sitting(Host(database), game, seats, state, clock=2).id}")
    expect(player.page.locator(".question")).to_contain_text("paused until you take your seat back")
    player.screenshot("paused")
    player.page.goto("/")
    expect(player.page.locator(".ticket")).to_contain_text("Paused until you return")
    player.screenshot("home-paused")
    player.page.locator(".ticket").tap()
    player.page.wait_for_selector(READY)
    with player.page.expect_response("**/return") as reply:
        player.page.get_by_role("button", name="Take my seat back").tap()
    assert reply.value.ok


def test_pass_and_play_needs_no_cover_without_secrets(sit_together, server):
    [both] = sit_together(screens=["desktop"])
    seats = set()
    while len(seats) < 2 and both.wait_for_turn():
        seats.add(both.page.get_attribute("#table", "data-seat"))
        finish_turn(both, server)
    assert seats == {"0", "1"}
    assert not any("hand-over" in text for text in both.received)


def test_an_undo_is_asked_for_refused_and_then_granted(sit_together):
    mover, other = on_turn(*sit_together("estoril"))
    before = log_of(mover)
    place_without_a_peek(mover)
    other.wait_for_turn()
    for answer, told in (("Refuse", "refused"), ("Agree", "was undone")):
        mover.page.get_by_role("button", name="Undo").click()
        expect(other.page.locator(".request")).to_contain_text("asks to undo")
        expect(mover.page.locator(".request")).to_contain_text("Waiting for")
        assert not mover.is_asked()
        for each in (mover, other):
            each.screenshot("undo-request")
        other.page.get_by_role("button", name=answer).click()
        expect(mover.page.locator("#notice")).to_contain_text(told)
    assert mover.wait_for_turn()
    assert log_of(mover) == before


def test_a_bot_covers_for_an_absent_player_who_then_takes_the_seat_back(sit_together, server):
    absent, other = on_turn(*sit_together(clock=600))
    expect(other.page.locator(".ask .clock")).to_contain_text(":")
    other.screenshot("clock")
    name = absent.page.locator(".acting b").text_content()
    from_menu(other, f"Have a bot cover for {name}")
    expect(absent.page.locator(".request .clock")).to_contain_text(":")
    absent.screenshot("are-you-there")
    absent.page.get_by_role("button", name="I am here").click()
    expect(other.page.locator("#notice")).to_contain_text(f"{name} is here.")
    table = absent.page.url
    absent.page.goto("/")
    expect(other.page.locator(".presence")).to_have_text("away")
    from_menu(other, f"Have a bot cover for {name}")
    assert other.wait_for_turn()
    absent.page.reload()
    expect(absent.page.locator(f".ticket[href$='{table[-22:]}']")).to_contain_text("A bot has your seat")
    absent.page.goto(table)
    absent.screenshot("covered")
    absent.page.get_by_role("button", name="Take my seat back").click()
    expect(other.page.locator(".seats")).not_to_contain_text("a bot covers")
    finish_turn(other, server)
    assert on_turn(absent, other)[0] is absent


def test_resigning_a_rematch_and_deleting(sit_together, person):
    ann, bob = sit_together(clock=600)
    on_turn(ann, bob)
    (watcher := person()).page.goto(ann.page.url)
    from_menu(bob, "Resign")
    expect(ann.page.locator(".ending")).to_contain_text("You win! Bob resigned.", use_inner_text=True)
    ann.screenshot("resigned")
    first = ann.page.url
    ann.page.get_by_role("button", name="Rematch").click()
    watcher.page.get_by_role("link", name="Watch the rematch").click()
    ann.page.wait_for_selector(f"{READY}:not([data-over])")
    assert ann.page.locator(".clock").count() == 0
    bob.page.get_by_role("button", name="Join the rematch").click()
    on_turn(ann, bob)
    expect(ann.page.locator(".clock")).to_be_visible()
    bob.page.wait_for_selector(READY)
    assert ann.page.url == bob.page.url == watcher.page.url != first
    from_menu(ann, "Delete the table")
    expect(bob.page.locator("main")).to_contain_text("There is no such table")


def test_an_arrow_and_enter_make_a_move_on_a_page_that_has_just_opened(sit_together):
    [player] = sit_together(screens=["desktop"])
    player.wait_for_turn()
    player.answered = player.page.get_attribute("#table", "data-prompt")
    for key in ("ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    assert player.wait_for_turn()
    assert player.page.evaluate("'legal' in document.activeElement.dataset")


def test_a_double_click_acts_once(sit_together):
    [player] = sit_together(screens=["desktop"])
    player.wait_for_turn()
    player.answered = player.page.get_attribute("#table", "data-prompt")
    player.page.locator("#table [data-legal]").first.dblclick(delay=60)
    player.wait_for_turn()
    assert len(player.answers) == 1


def test_a_page_says_that_it_is_offline_and_carries_on_after_a_restart(person, tmp_path):
    with Server(tmp_path / "db") as server:
        player = person("phone", url=server.url).play_now("gustavor")
        player.wait_for_turn()
        board = player.page.locator(".hand").inner_text()
        server.kill()
        expect(player.page.locator("#offline")).to_contain_text("Offline")
        player.screenshot("offline")
        server.start()
        player.wait_for_turn()
        expect(player.page.locator("#offline")).to_be_empty()
        player.page.reload()
        player.wait_for_turn()
        assert player.page.locator(".hand").inner_text() == board
        answer_by_picking(player, random.Random(0))
