"""A person at a browser, for tests."""

import json
import math
import os
import random
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.clients import eventually
from tests.patience import PATIENCE_SECONDS

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2 if os.environ.get("PARLOUR_SHOTS") else 1,
}
TOUCH_SIZES = {
    "phone": (360, 640),
    "sideways": (844, 390),
    "small-sideways": (667, 331),
    "tablet": (768, 1024),
    "tablet-sideways": (1024, 768),
}
SCREENS = {"desktop": DESKTOP} | {
    name: PHONE | {"viewport": {"width": width, "height": height}}
    for name, (width, height) in TOUCH_SIZES.items()
}
# The headless shell is Chromium without its own toolbars, and opens a page in a fraction of the time.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
DISABLED = ["background-networking", "component-update", "sync", "quic", "gpu"]
READY = "body.connected:not(.playing) #stage:not([aria-busy]) > #table"
PATIENCE_MS = PATIENCE_SECONDS * 1000
DOUBLE_TAP_SECONDS, SAME_SPOT = 0.5, 40

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright, browsers=BROWSERS, more_flags=()):
    found = map(shutil.which, browsers)
    path = os.environ.get("PARLOUR_CHROMIUM") or next(filter(None, found), None)
    assert path, "Chromium is missing. `make test` installs it."
    flags = [f"--disable-{name}" for name in DISABLED]
    # With hinting, the headless shell sets text wider than the browser does.
    return playwright.chromium.launch(
        executable_path=path, args=[*flags, *more_flags, "--font-render-hinting=none"]
    )


@contextmanager
def without(page, script):
    """Loads the page again, and keeps one of its scripts back until the block ends."""
    held = []
    page.route(f"**/static/{script}", lambda route: held.append(route), times=1)
    page.reload(wait_until="commit")
    eventually(lambda: page.evaluate("document.readyState") == "interactive" and held)
    yield
    held[0].continue_()
    page.wait_for_load_state()


class Person:
    """A browser of their own. `problems` gathers script errors, and `received` all that the server pushed."""

    def __init__(self, browser, url, screen="desktop", pace="0", lag=0):
        self.url, self.screen, self.has_touch = url, screen, screen in TOUCH_SIZES
        # Without a graphics card, a glow that pulses keeps a core busy.
        motion = "reduce" if pace == "0" else "no-preference"
        self.context = browser.new_context(base_url=url, reduced_motion=motion, **SCREENS[screen])
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(f"try {{ localStorage['parlour/pace'] ??= '{pace}' }} catch {{}}")
        self.page = self.context.new_page()
        self.answers, self.replies = [], []
        """Each answer that the page has sent, by socket or by POST, and each reply that came by socket."""
        self.problems, self.received, self.answered = [], [], None
        self.tapped_at, self.tapped_spot = 0.0, None
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self.note_console)
        self.page.on("request", self.note_request)
        self.page.on("websocket", self.note_socket)
        self.page.on("dialog", lambda dialog: dialog.accept())
        if lag:
            tools = self.context.new_cdp_session(self.page)
            tools.send("Network.enable")
            link = {"offline": False, "latency": lag, "downloadThroughput": -1, "uploadThroughput": -1}
            tools.send("Network.emulateNetworkConditions", link)

    def note_console(self, message):
        # What has no address is the test tools' own styling.
        if "Content Security Policy" in message.text and message.location["url"]:
            self.problems.append(f"{message.location}: {message.text}")

    def note_socket(self, socket):
        def note_received(text):
            self.received.append(text)
            if '"reply":' in text and (reply := json.loads(text).get("reply")):
                self.replies.append(reply)

        socket.on("framereceived", note_received)
        socket.on("framesent", lambda text: text.startswith("{") and self.answers.append(json.loads(text)))

    @contextmanager
    def answering(self):
        """Waits, after the block, until the answer that it sends has had its reply."""
        before = len(self.answers)
        yield
        eventually(lambda: self.page.wait_for_selector("#stage:not([aria-busy])") and self.answers[before:])

    def hold_answers(self):
        """Keeps back what the page sends over its socket, as a slow link would."""
        self.page.evaluate("""() => {
            const { send } = WebSocket.prototype;
            const held = [];
            WebSocket.prototype.send = function (text) { held.push([this, text]); };
            window.release = () => {
                WebSocket.prototype.send = send;
                for (const [socket, text] of held) socket.send(text);
                return held.filter(([, text]) => text.startsWith("{")).length;
            };
        }""")

    def release_answers(self):
        """Sends what was kept back, and says how many answers that was."""
        return self.page.evaluate("release()")

    def note_request(self, request):
        if request.url.endswith("/answer"):
            self.answers.append(request.post_data_json)
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.problems.append(f"Loaded from another host: {request.url}")

    def resize(self, screen):
        """Gives the page another screen's size, and waits until it has been drawn. Touch stays as it was."""
        self.screen = screen
        self.page.set_viewport_size(SCREENS[screen]["viewport"])
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def play_now(self, game):
        self.page.goto("/")
        self.page.locator(f"[data-game={game}]").get_by_role("button", name="Play now").click()
        return self

    def open_table(self, game, seats, **fields):
        """Fills in the set-up form. A seat is "here", "friend" or a bot; `option_x` is the field `option-x`."""
        self.page.goto(f"/new/{game}")
        self.page.select_option("[name=players]", str(len(seats)))
        for name, value in ({f"seat_{number}": kind for number, kind in enumerate(seats)} | fields).items():
            field = self.page.locator(f"[name='{name.replace('_', '-', 1)}']")
            if value is True:
                field.check()
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(value)
        self.page.get_by_role("button", name="Open the table").click()
        self.page.wait_for_url("**/t/*")
        return self.page.url.partition("?")[0]

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Take a seat").click()
        return self

    def wait_for_turn(self):
        """Waits for a question that has not been answered, and returns False if the game ends instead."""
        fresh = f"[data-prompt]:not([data-prompt='{self.answered}'])"
        return (
            self.page.wait_for_selector(f"{READY}:is({fresh}, [data-over])").get_attribute("data-over")
            is None
        )

    def is_asked(self):
        return self.page.locator(f"{READY}[data-prompt]:not([data-prompt='{self.answered}'])").count() > 0

    def is_over(self):
        return self.page.locator("#table[data-over]").count() > 0

    def press(self, target, **how):
        """Clicks or taps a selector or locator. If that sends an answer, waits for the server's reply.

        A piece that the first tap only shows is tapped again.
        """
        locator = self.page.locator(target).first if isinstance(target, str) else target
        prompt = self.page.get_attribute("#table", "data-prompt")
        sent, answers, replies = [], len(self.answers), len(self.replies)

        def note(request):
            if request.url.endswith(("/answer", "/back")):
                sent.append(request)

        self.page.on("request", note)
        (locator.tap if self.has_touch else locator.click)(**how)
        if (
            self.has_touch
            and not (sent or self.answers[answers:])
            and self.page.locator("[data-tapped]").count()
        ):
            locator.tap(**how)
        self.page.wait_for_selector("#stage:not([aria-busy])")
        self.page.remove_listener("request", note)
        if (sent and sent[0].response().ok) or any(
            reply["status"] == 200 for reply in self.replies[replies:]
        ):
            self.answered = prompt

    def avoid_a_double_tap(self, locator):
        """The page drops a tap that comes at once where the last one was, which no player's next choice does."""
        box, last = locator.bounding_box(), self.tapped_spot
        self.tapped_spot = box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if last and self.tapped_spot and math.dist(last, self.tapped_spot) < SAME_SPOT:
            time.sleep(max(self.tapped_at + DOUBLE_TAP_SECONDS - time.monotonic(), 0))

    def act(self, action):
        target = f"#table [data-legal][data-act={json.dumps(action, ensure_ascii=False)}]"
        if self.has_touch:
            self.avoid_a_double_tap(self.page.locator(target).first)
        self.press(target)
        self.tapped_at = time.monotonic()

    def press_anything(self, chance):
        legal = self.page.locator("#table [data-legal]:visible")
        self.press(legal.nth(chance.randrange(legal.count())))

    def play_to_the_end(self, move=None, most=1500):
        """`move(person, chance)` makes one click. By default it is on any legal thing."""
        chance = random.Random(0)
        for _ in range(most):
            if not self.wait_for_turn():
                return
            (move or Person.press_anything)(self, chance)
        raise AssertionError(f"The game did not end in {most} clicks.")

    def assert_fits(self):
        """The page does not scroll, and the question and the hand are wholly on the screen."""
        self.page.wait_for_load_state()
        width, height = self.page.viewport_size.values()
        size = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert size[0] <= width and size[1] <= height
        for part in (".ask", ".hand", ".seats"):
            box = self.page.locator(f"#table > {part}").bounding_box()
            assert box["x"] + box["width"] <= width + 1 and box["y"] + box["height"] <= height + 1, part

    def assert_accessible(self):
        self.page.wait_for_load_state()
        self.page.evaluate("document.getAnimations().forEach((each) => { try { each.finish() } catch {} })")
        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], [node["html"][:160] for node in each["nodes"][:3]]) for each in serious] == []

    def screenshot(self, name):
        """Saves a picture if PARLOUR_SHOTS names a folder."""
        if folder := os.environ.get("PARLOUR_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}-{self.screen}.png", animations="disabled")
