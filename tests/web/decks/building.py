"""Building a deck in Chromium, as its owner would.

builder = Builder(person()).open("pivot")
builder.paste("20 Riveter\\n20 Iron Mine")
builder.add("Pocket Anvil", 3)
builder.play()  # or `builder.save("My deck")`, whose id is a choice for `deck_0` in `Person.open_table`
"""

import json
from urllib.parse import urlencode


class Builder:
    """Works the builder's page for a `tests.browsing.Person`, on either screen."""

    def __init__(self, person):
        self.person, self.page = person, person.page

    def open(self, game, pack="", starter=""):
        self.page.goto(f"/decks/{game}?{urlencode({'pack': pack, 'starter': starter})}")
        return self.settle()

    def settle(self):
        """Waits until the page has all its answers."""
        self.page.wait_for_selector("#builder:not([aria-busy])")
        return self

    def press(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).click()
        return self.settle()

    def show(self, side):
        """A phone shows either the "cards" or the "deck"."""
        if self.person.screen == "phone":
            self.page.locator(f"[data-side={side}]").click()
        return self

    def search(self, words):
        """The names of the cards that are then shown."""
        self.show("cards").page.get_by_label("Search the cards").fill(words)
        return self.settle().shown()

    def shown(self):
        return self.page.locator("#cards > li").evaluate_all("all => all.map(each => each.dataset.card)")

    def add(self, name, copies=1):
        self.search(name)
        self.page.locator(f"#cards > [data-card={json.dumps(name, ensure_ascii=False)}] .take").click(
            click_count=copies
        )
        return self.settle()

    def paste(self, text, button="Replace the deck"):
        self.show("deck").press("Import")
        self.page.locator("#import textarea").fill(text)
        return self.press(button)

    def cards(self):
        """The deck, as its side of the page lists it."""
        lines = self.settle().page.locator("#makeup [data-card]")
        return dict(
            lines.evaluate_all("all => all.map(li => [li.dataset.card, +li.querySelector('input').value])")
        )

    def save(self, name):
        """Returns the deck's id."""
        self.page.get_by_label("The deck's name").fill(name)
        self.press("Save")
        return self.page.url.rpartition("/")[2]

    def play(self):
        """Starts a game with the deck against a bot, and returns the person."""
        self.page.get_by_role("button", name="Play", exact=True).click()
        self.page.wait_for_url("**/t/*")
        return self.person
