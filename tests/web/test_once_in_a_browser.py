"""Double clicks, slow replies and lost ones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import READY
from tests.clients import Guest
from tests.web.decks.building import Builder
from tests.web.studio.designs import look

pytestmark = pytest.mark.browser


def lose_the_next_reply(page, url):
    """The server gets the request."""
    page.route(url, lambda route: (route.fetch(max_redirects=0), route.abort()), times=1)


def hold_the_next_request(page, url):
    """Gives a function that waits for it, and gives its route."""
    held = []
    page.route(url, lambda route: held.append(route), times=1)

    def wait():
        while not held:
            page.wait_for_timeout(10)
        return held[0]

    return wait


def count_of(player, path, link):
    return len(set(re.findall(rf'href="{link}/[\w-]{{22}}', player.context.request.get(path).text())))


def second_click(page):
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_play_now_opens_one_table_when_sent_again_and_another_after_going_back(person):
    player = person()
    page = player.page
    lose_the_next_reply(page, "**/play/gustavor")
    player.play_now("gustavor")
    page.wait_for_url("chrome-error://**")
    page.reload()
    page.wait_for_selector(READY)
    assert count_of(player, "/", "/t") == 1

    page.go_back()
    # As when the browser has kept the page, which it does not do while it is being driven.
    key = "new FormData(document.querySelector('[data-game=gustavor] form')).get('once')"
    restore = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
    assert page.evaluate(key) != page.evaluate(f"{restore}, {key}")
    page.locator("[data-game=gustavor]").get_by_role("button", name="Play now").click()
    page.wait_for_selector(READY)
    assert count_of(player, "/", "/t") == 2


def test_chat_keeps_what_is_typed_and_says_each_line_once(person, server):
    ann = person()
    page, box = ann.page, ann.page.get_by_label("Message", exact=True)
    Guest(server).join(ann.open_table("gustavor", ["here", "friend"]), "Bob")
    page.wait_for_selector(READY)

    def say(text):
        box.fill(text)
        box.press("Enter")
        box.press("Enter")

    held = hold_the_next_request(page, "**/say")
    say("One")
    box.fill("Two")
    held().fetch()
    held().abort()
    expect(page.locator("#outbox")).to_have_text("OneSend again")
    expect(box).to_have_value("Two")
    page.get_by_role("button", name="Send again").click()
    expect(page.locator("#outbox")).to_be_empty()

    held = hold_the_next_request(page, "**/say")
    say("Two")
    held().fetch()
    held().abort()
    expect(box).to_have_value("Two")
    for text in ("Two", "Two", "End"):
        say(text)
    expect(page.locator("#chat p")).to_have_text(
        [f"Player 1 {text}" for text in ("One", "Two", "Two", "End")]
    )


def test_a_second_tap_misses_the_button_that_the_socket_has_drawn_in_place_of_the_first(person):
    host = person("phone")
    page = host.page
    host.open_table("gustavor", ["here", "friend", "friend"])
    # A reply with no content leaves the page as it is, as one does that is still on its way.
    page.route("**/add-bot", lambda route: (route.fetch(max_redirects=0), route.fulfill(status=204)))
    box = page.get_by_role("button", name="Seat the bot in seat 2").bounding_box()
    spot = box["x"] + box["width"] - 20, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(page.locator("#places")).to_contain_text("Sprocket")
    assert page.evaluate("(spot) => document.elementFromPoint(...spot).closest('[action$=free-seat]')", spot)
    page.evaluate("addEventListener('submit', () => (window.submitted = true))")
    page.wait_for_timeout(500)  # Too long for a double tap.
    page.touchscreen.tap(*spot)
    assert page.evaluate("window.submitted") is None


def test_deleting_a_table_ends_at_home_though_the_socket_tells_of_it_first(person):
    host = person()
    page = host.page
    with page.expect_websocket() as opened:
        host.open_table("gustavor", ["here", "friend"])
    held = hold_the_next_request(page, "**/delete")
    page.get_by_role("button", name="Delete the table").click(no_wait_after=True)
    reply = held().fetch(max_redirects=0)
    if not opened.value.is_closed():
        opened.value.wait_for_event("close")
    page.wait_for_timeout(300)  # Time for a reload to start, if there were to be one.
    held().fulfill(response=reply)
    expect(page).to_have_url(f"{host.url}/")


def test_the_builder_saves_one_deck_and_adds_a_list_once(person):
    player = person()
    page, builder = player.page, Builder(player).open("pivot")
    card = builder.shown()[0]
    builder.press("Import")
    page.locator("#import textarea").fill(f"3 {card}")
    held = hold_the_next_request(page, "**/read")
    for _ in range(2):
        page.get_by_role("button", name="Add to it").click()
    held().continue_()
    assert builder.cards() == {card: 3}
    second_click(page)  # The panel has gone, and a card is under the pointer.
    assert builder.cards() == {card: 3}

    lose_the_next_reply(page, "**/decks/pivot")
    builder.save("First")
    builder.save("Second")
    assert count_of(player, "/decks", "/decks/pivot") == 1

    builder.press("More")
    held = hold_the_next_request(page, "**/decks/pivot")
    for _ in range(2):
        page.get_by_role("button", name="Save as a copy").click()
    page.get_by_label("The deck's name").fill("Typed meanwhile")
    held().continue_()
    builder.settle()
    expect(page.get_by_label("The deck's name")).to_have_value("Typed meanwhile")
    assert count_of(player, "/decks", "/decks/pivot") == 2


def test_a_second_click_misses_the_next_page_and_an_error_leads_back_to_the_form_as_it_was(person):
    designer = person()
    page, request = designer.page, designer.context.request
    pack = request.post("/studio/gustavor/stand-in/copy").url
    page.goto(f"{pack}/rows/cards/new")
    page.get_by_label("Name", exact=True).fill("Squid")
    page.get_by_role("button", name="Save and add another").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    page.wait_for_load_state()
    page.evaluate("addEventListener('click', () => (window.clicked = true))")
    second_click(page)
    assert page.evaluate("window.clicked") is None

    page.get_by_label("Name", exact=True).fill("Octopus")
    page.route("**/rows/cards/new", lambda route: route.continue_(post_data="damaged"), times=1)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("heading")).to_have_text("That did not work")
    look(designer, "refused")
    page.get_by_role("link", name="Go back").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Octopus")
