"""Notifications and sounds in a browser. It never really subscribes: pushes reach it over the DevTools protocol."""

import json
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

import parlour
from parlour.store import Database, Talk
from parlour.store.push import PushSubscriptions
from tests.browsing import BROWSERS, READY, launch
from tests.clients import eventually
from tests.hosting import sensible_answer
from tests.servers import NO_RATE_LIMIT, Server

pytestmark = pytest.mark.browser

SUBSCRIBING = """(json) => {
    const held = () => localStorage.key64 && {
        options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.key64)).buffer },
        toJSON: () => json,
        unsubscribe: async () => delete localStorage.key64,
    };
    PushManager.prototype.getSubscription = async () => held() ?? null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        if (!json) throw new DOMException("Registration failed", "AbortError");
        localStorage.key64 = JSON.stringify([...applicationServerKey]);
        return held();
    };
}"""
LISTENING = """
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { pitches.push(this.frequency.value); start.call(this, when) };
"""
TURN, CHAT, END = [587, 880], [1175], [784, 659, 587, 392]


@pytest.fixture(scope="module")
def server(tmp_path_factory, push_service):
    database = tmp_path_factory.mktemp("alerts") / "parlour.sqlite"
    with Server(database, *NO_RATE_LIMIT, "--push-service", push_service.url) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """The whole of Chromium, since the headless shell has no notifications. It can reach no host but ours."""
    with sync_playwright() as playwright:
        whole = [name for name in BROWSERS if "shell" not in name]
        loopback = "--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield launch(playwright, whole, [loopback, "--no-proxy-server"])


@pytest.fixture
def player(person):
    """Somebody whose browser subscribes as `device`, or fails to if there is none."""

    def arrive(device=None, screen="desktop", **how):
        each = person(screen, **how)
        each.context.add_init_script(f"({SUBSCRIBING})({json.dumps(device and device.subscription)})")
        each.context.add_init_script(LISTENING)
        return each

    return arrive


@pytest.fixture
def database(server):
    with closing(Database(server.database)) as opened:
        yield opened


def opening():
    """Seat 0 moves first."""
    game = parlour.load("gustavor")
    return next(state for state in map(game.start, range(100)) if state.to_act() == 0)


def switch(player, name="Notify me of my turn"):
    if player.page.locator("#menu:not(:popover-open)").count():
        player.page.get_by_role("button", name="Menu").click()
    return player.page.get_by_role("switch", name=name)


def turn_on(player):
    expect(switch(player)).not_to_be_checked()
    player.context.grant_permissions(["notifications"])
    switch(player).click()
    player.page.wait_for_selector("[data-notify][aria-checked=true][aria-busy=false]")


def set_focus(player, has_focus):
    player.page.evaluate(
        "(has) => { document.hasFocus = () => has; dispatchEvent(new Event(has ? 'focus' : 'blur')) }",
        has_focus,
    )


def finish_turn(player, server, table_id):
    seat = sensible_answer(server.database, table_id)[0]
    while (answer := sensible_answer(server.database, table_id))[0] == seat:
        assert player.context.request.post(f"/t/{table_id}/seats/{seat}/answer", data=answer[1]).ok
        player.page.wait_for_selector(f"{READY}:not([data-prompt='{answer[1]['prompt']}'])")


def notifications(player):
    """The title of each, and whether it makes itself heard in place of another."""
    return player.page.evaluate("""async () => {
        const shown = await (await navigator.serviceWorker.ready).getNotifications();
        return shown.map((each) => [each.title, each.renotify]);
    }""")


@contextmanager
def notification_appearing(player):
    """Waits for the worker to show one. Listing them meanwhile can make Chromium lose it."""
    worker = player.context.service_workers[-1]
    worker.evaluate("""() => {
        const show = ServiceWorkerRegistration.prototype.showNotification;
        self.outcome = null;
        registration.showNotification = (...given) =>
            show.apply(registration, given).then(() => "shown", String).then((said) => (outcome = said));
    }""")
    yield
    assert eventually(lambda: worker.evaluate("outcome")) == "shown"


def deliver(player, message):
    tools, registrations = player.context.new_cdp_session(player.page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: player.page.wait_for_timeout(20) or registrations)
    push = {
        "origin": player.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }
    with notification_appearing(player):
        tools.send("ServiceWorker.deliverPushMessage", push)


def tap_notification(player):
    """What the worker does about it. Only a real tap may open or focus a window, so those are noted instead."""
    return player.context.service_workers[-1].evaluate("""async () => {
        const [notification] = await registration.getNotifications();
        const event = new NotificationEvent("notificationclick", { notification });
        let did;
        clients.openWindow = async (path) => { did = `open ${path}` };
        WindowClient.prototype.focus = async function () { did = `focus ${new URL(this.url).pathname}` };
        await new Promise((done) => { event.waitUntil = done; dispatchEvent(event) });
        return did;
    }""")


def test_a_turn_is_pushed_to_a_closed_table_and_a_tap_opens_it(player, sit, server, push_service):
    device = push_service.new_device()
    ann, bob = player(), player(device, "phone")
    table_id = sit(opening(), ann, bob)
    turn_on(bob)
    expect(bob.page.locator("#notify-note")).to_be_empty()
    bob.screenshot("notifications-on")
    bob.assert_accessible()
    bob.page.goto("/")
    finish_turn(ann, server, table_id)
    eventually(lambda: "Your turn" in device.titles)
    deliver(bob, device.pushes[-1].message)
    assert notifications(bob) == [["Your turn", True]]
    assert tap_notification(bob) == f"open /t/{table_id}"
    eventually(lambda: not notifications(bob))

    bob.page.goto(f"/t/{table_id}")
    bob.wait_for_turn()
    set_focus(bob, False)
    deliver(bob, device.pushes[-1].message)
    assert tap_notification(bob) == f"focus /t/{table_id}"


def test_the_switch_is_remembered_and_turns_the_subscription_off(player, sit, push_service, database):
    ann, stored = player(push_service.new_device()), PushSubscriptions(database)
    table_id = sit(opening(), ann)
    turn_on(ann)
    [subscription] = stored.at_table(table_id)
    stored.remove(subscription.visitor, subscription.endpoint)
    ann.page.reload()
    expect(switch(ann)).to_be_checked()
    assert eventually(lambda: stored.at_table(table_id)) == [subscription]
    switch(ann).click()
    expect(switch(ann)).not_to_be_checked()
    ann.page.reload()
    ann.page.wait_for_selector(READY)
    expect(switch(ann)).not_to_be_checked()
    assert stored.at_table(table_id) == []


def test_the_server_knows_whether_a_page_is_looked_at_even_after_a_reconnection(player, sit, database):
    ann, talk = player(), Talk(database)
    table_id = sit(opening(), ann)
    assert talk.looking(table_id)
    set_focus(ann, False)
    eventually(lambda: not talk.looking(table_id))
    with ann.page.expect_websocket() as connecting:
        ann.page.evaluate("dispatchEvent(new Event('online'))")
    connecting.value.wait_for_event("framereceived")
    eventually(lambda: talk.present(table_id) and not talk.looking(table_id))
    set_focus(ann, True)
    eventually(lambda: talk.looking(table_id))


def test_with_no_push_service_the_open_page_notifies_from_the_first_turn_on(player, sit, server):
    ann, bob = player(), player()
    table_id = sit(opening(), ann, bob)
    turn_on(bob)
    expect(bob.page.locator("#notify-note")).to_contain_text("Only while the table's page is open.")
    bob.screenshot("notifications-while-open")
    for _ in range(2):
        set_focus(bob, False)
        with notification_appearing(bob):
            finish_turn(ann, server, table_id)
        assert notifications(bob) == [["Your turn", True]]
        set_focus(bob, True)
        eventually(lambda: not notifications(bob))
        finish_turn(bob, server, table_id)


def test_the_lobby_has_the_switch_and_its_start_is_pushed(player, push_service):
    device = push_service.new_device()
    ann, bob = player(device, "phone"), player()
    link = ann.open_table("gustavor", ["here", "friend"])
    turn_on(ann)
    ann.screenshot("notifications-lobby")
    ann.page.goto("/")
    bob.join(link, "Bob")
    assert eventually(lambda: device.pushes)[0].message["body"] == "Gustavor with Bob"


@pytest.mark.parametrize(
    ("host", "script", "words"),
    [
        ("plain.test", "", "this site is on plain HTTP"),
        ("127.0.0.1", "delete window.Notification; navigator.standalone = false", "Add to Home Screen"),
        ("127.0.0.1", "delete window.Notification", "This browser has no notifications"),
        (
            "127.0.0.1",
            "Object.defineProperty(Notification, 'permission', { value: 'denied' })",
            "are blocked",
        ),
        ("127.0.0.1", "Notification.requestPermission = async () => 'default'", "choose Allow"),
    ],
    ids=["http", "ios", "none", "denied", "dismissed"],
)
def test_where_notifications_cannot_work_the_switch_stays_off_and_says_why(
    person, server, host, script, words
):
    ann = person("phone", url=server.url.replace("127.0.0.1", host))
    ann.context.add_init_script(script)
    ann.play_now("gustavor").wait_for_turn()
    switch(ann).click()
    expect(ann.page.locator("#notify-note")).to_contain_text(words)
    expect(switch(ann)).not_to_be_checked()
    ann.screenshot(f"notifications-{words.split()[-1]}")


def test_a_turn_a_message_and_the_end_each_chime_once_unless_sounds_are_off(player, sit, server):
    ann, bob = player(), player()
    table_id = sit(opening(), ann, bob)
    expect(switch(bob, "Sounds")).to_be_checked()
    switch(ann, "Sounds").click()
    ann.page.reload()
    expect(switch(ann, "Sounds")).not_to_be_checked()
    for seat, each in enumerate((ann, bob)):
        each.wait_for_turn()
        finish_turn(each, server, table_id)
        each.context.request.post(f"/t/{table_id}/seats/{seat}/say", data={"text": f"From {seat}"})
        expect(bob.page.locator("#chat")).to_contain_text(f"From {seat}")
    ann.context.request.post(f"/t/{table_id}/seats/0/resign")
    for each in (ann, bob):
        each.page.wait_for_selector("#table[data-over]")
    assert bob.page.evaluate("pitches") in (TURN + CHAT + END, CHAT + TURN + END)
    assert ann.page.evaluate("pitches") == []


def test_a_turn_that_comes_straight_back_from_a_bot_chimes(player, sit):
    ann = player()
    sit(opening(), ann)
    while not ann.page.evaluate("pitches.length"):
        assert ann.wait_for_turn()
        ann.press("#table [data-legal]")
    assert ann.page.evaluate("pitches") == TURN


def test_the_installed_app_opens_a_pasted_link_to_this_site_alone(player, sit):
    ann, bob = player(), player(screen="phone")
    sit(opening(), ann)
    bob.page.goto("/")
    field = bob.page.get_by_label("A table's link")
    expect(field).to_be_hidden()
    # Chromium cannot pretend to be an installed app.
    bob.page.evaluate("document.getElementById('open-link').style.display = 'flex'")
    bob.screenshot("installed-home")
    field.fill("https://elsewhere.example/t/x")
    assert "Paste a link to 127.0.0.1" in field.evaluate("(field) => field.validationMessage")
    field.fill(ann.page.url)
    field.press("Enter")
    bob.page.wait_for_url(ann.page.url)
