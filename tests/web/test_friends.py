"""A game night, with each person in a browser of their own."""

import itertools
import random

import pytest
from playwright.sync_api import expect

import parlour
from parlour.core import registry
from tests.clients import eventually
from tests.servers import Server

pytestmark = pytest.mark.browser

MARKUP = "<b id=x>Bob</b>"


def sit_together(person, game="gustavor", screens=("desktop", "phone"), **fields):
    ann, bob = map(person, screens)
    bots = ["easy"] * (registry.game_type(game).sizes[0] - 2)
    link = ann.open_table(game, ["here", "friend", *bots], name_0="Ann", **fields)
    bob.join(link, "Bob")
    return ann, bob


def on_turn(*people):
    """The person who is asked, and then the others."""
    asked = eventually(lambda: next((each for each in people if each.is_asked()), None))
    return asked, *(each for each in people if each is not asked)


def from_menu(player, name):
    player.page.get_by_role("button", name="Menu").click()
    player.page.get_by_role("button", name=name).click()


def log_of(player):
    return player.page.locator("#log p").all_text_contents()


def finish_turn(player):
    """Of Gustavor."""
    while player.is_asked():
        player.press("[data-keep-order], #table [data-legal]:visible")
        if player.page.locator("[data-keep-order]").count():
            player.press("[data-keep-order]")
        player.page.wait_for_selector(f"#table:not([data-prompt='{player.answered}'])")


@pytest.mark.parametrize("game", parlour.games())
def test_two_people_take_turns_while_a_third_watches(person, game):
    ann, bob = sit_together(person, game)
    watcher = person()
    watcher.page.goto(bob.page.url)
    chance, turns = random.Random(0), []
    while sum(one is not other for one, other in itertools.pairwise(turns)) < 3:
        assert len(turns) < 300
        asked, waiting = on_turn(ann, bob)
        if not turns or turns[-1] is not asked:
            assert asked.page.title().startswith("Your turn")
            eventually(lambda waiting=waiting: not waiting.page.title().startswith("Your turn"))
        asked.press_anything(chance)
        turns.append(asked)
    expect(watcher.page.locator("#log")).to_contain_text("Bob")
    assert not any("data-prompt" in text or "data-legal" in text for text in watcher.received)
    for each, name in ((ann, "ann"), (bob, "bob"), (watcher, "watcher")):
        each.assert_fits()
        each.screenshot(f"friends-{game}-{name}")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_lobby_invites_by_link_and_fills_as_people_come(person, screen):
    ann, bob = person(screen), person(screen)
    for path in ("/", "/new/gustavor"):
        ann.page.goto(path)
        ann.assert_accessible()
        ann.screenshot(path.replace("/", "page-"))
    link = ann.open_table("gustavor", ["here", "friend", "friend"], name_0="Ann", clock="86400")
    expect(ann.page.locator(".qr svg")).to_be_visible()
    expect(ann.page.locator(".terms")).to_contain_text("1 day")
    assert ann.page.input_value("#link") == link
    bob.join(link, MARKUP)
    expect(ann.page.locator("#places")).to_contain_text(MARKUP)
    ann.assert_accessible()
    ann.screenshot("lobby")
    ann.page.get_by_role("button", name="Seat the bot").click()
    expect(bob.page.locator(".seats .seat")).to_have_count(3)
    asked, waiting = on_turn(ann, bob)
    assert ann.page.locator("#x").count() == 0
    asked.page.goto("/")
    waiting.page.goto("/")
    expect(asked.page.locator(".ticket")).to_contain_text("Your move")
    expect(waiting.page.locator(".ticket")).to_contain_text("Waiting for")
    asked.screenshot("home-with-table")


def test_chat_and_presence(person):
    ann, bob = sit_together(person)
    expect(ann.page.locator(".presence")).to_have_text("here")
    bob.page.get_by_role("button", name="Log and chat").click()
    bob.page.get_by_role("textbox", name="Message").fill(MARKUP)
    bob.page.keyboard.press("Enter")
    expect(ann.page.locator("#chat")).to_have_text(f"Bob {MARKUP}")
    bob.assert_accessible()
    bob.screenshot("chat")
    person().page.goto(ann.page.url)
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


def test_pass_and_play_covers_the_table_between_seats(person):
    both = person("phone")
    both.open_table("estoril", ["here", "here"], name_0="Ann", name_1="Bob")
    cover, holders, chance = both.page.locator(".hand-over"), [], random.Random(0)
    for _ in range(2):
        expect(cover).to_be_visible()
        assert both.page.get_attribute("#table", "data-seat") is None
        both.screenshot("hand-over")
        holders.append(cover.get_by_role("button").text_content())
        cover.get_by_role("button").tap()
        expect(cover).to_be_hidden()
        while eventually(lambda: "asked" if both.is_asked() else cover.count()) == "asked":
            both.press_anything(chance)
    assert sorted(holders) == ["I am Ann", "I am Bob"]


def test_pass_and_play_needs_no_cover_without_secrets(person):
    both = person()
    both.open_table("gustavor", ["here", "here"])
    seats, chance = set(), random.Random(0)
    while len(seats) < 2 and both.wait_for_turn():
        seats.add(both.page.get_attribute("#table", "data-seat"))
        both.press_anything(chance)
    assert seats == {"0", "1"}
    assert not any("hand-over" in text for text in both.received)


def test_an_undo_is_asked_for_refused_and_then_granted(person):
    ann, bob = sit_together(person, "estoril")
    mover, other = on_turn(ann, bob)
    before, chance = log_of(other), random.Random(0)
    while not other.is_asked():
        if mover.is_asked():
            mover.press_anything(chance)
    for answer in ("Refuse", "Agree"):
        mover.page.get_by_role("button", name="Undo").click()
        expect(other.page.locator(".request")).to_contain_text("asks to undo")
        assert not mover.is_asked()
        other.screenshot("undo-request")
        other.page.get_by_role("button", name=answer).click()
        expect(mover.page.locator(".request")).to_be_hidden()
    assert mover.wait_for_turn()
    eventually(lambda: log_of(other) == before)


def test_a_bot_covers_for_an_absent_player_who_then_takes_the_seat_back(person):
    absent, other = on_turn(*sit_together(person, screens=("desktop", "desktop"), clock="600"))
    expect(other.page.locator(".acting .clock")).to_contain_text(":")
    name = absent.page.locator(".acting b").text_content()
    from_menu(other, f"Have a bot cover for {name}")
    assert other.wait_for_turn()
    absent.screenshot("covered")
    absent.page.get_by_role("button", name="Take my seat back").click()
    expect(other.page.locator(".seats")).not_to_contain_text("a bot covers")
    finish_turn(other)
    assert on_turn(absent, other)[0] is absent


def test_a_notification_says_that_it_is_your_turn(person):
    mover, other = on_turn(*sit_together(person))
    other.page.evaluate("""() => {
        document.hasFocus = () => false;
        window.told = [];
        window.Notification = class { static permission = "granted"; constructor(title) { told.push(title) } };
    }""")
    finish_turn(mover)
    other.wait_for_turn()
    assert other.page.evaluate("told") == ["Your turn"]


def test_resigning_a_rematch_and_deleting(person):
    ann, bob = sit_together(person)
    on_turn(ann, bob)
    from_menu(bob, "Resign")
    expect(ann.page.locator(".ending")).to_contain_text("You win! Bob resigned.", use_inner_text=True)
    first = ann.page.url
    ann.page.get_by_role("button", name="Rematch").click()
    bob.page.get_by_role("button", name="Join the rematch").click()
    on_turn(ann, bob)
    assert ann.page.url == bob.page.url != first
    from_menu(ann, "Delete the table")
    expect(bob.page.locator("main")).to_contain_text("There is no such table")


def test_a_double_click_acts_once(person):
    player = person().play_now("gustavor")
    player.wait_for_turn()
    sent = []
    player.page.on("request", lambda request: request.url.endswith("/answer") and sent.append(request))
    player.answered = player.page.get_attribute("#table", "data-prompt")
    player.page.locator("#table [data-legal]").first.dblclick(delay=60)
    player.wait_for_turn()
    assert len(sent) == 1


def test_a_page_says_that_it_is_offline_and_carries_on_after_a_restart(person, tmp_path):
    with Server(tmp_path / "db") as server:
        player = person(url=server.url).play_now("gustavor")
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
        player.press_anything(random.Random(0))
        assert player.answered
