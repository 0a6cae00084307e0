"""Files to upload, and a designer who uses the studio without a browser."""

import html
import io
import re
import zipfile

import parlour
from benchmarks.rigging import design, named, rewrite
from parlour.packs import export
from tests.clients import Guest


def workbook(**krakens_cells):
    """The stand-in deck of Gustavor, with some of the Kraken's cells changed."""
    changed = rewrite(design("gustavor"), "cards", named("Kraken"), **krakens_cells)
    return export.as_workbook(changed.pack_format, changed.raw)


def cards_csv():
    ours = design("gustavor")
    return export.as_files(ours.pack_format, ours.raw)["cards.csv"]


GAMES = [game for game in parlour.games() if parlour.load(game).pack_format]
KRAKEN = "/rows/cards/14"


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class Designer(Guest):
    """Redirects are followed."""

    def __init__(self, server):
        super().__init__(server)
        self.client.follow_redirects = True
        self.get = self.client.get

    def post(self, path, files=None, **fields):
        return self.client.post(path, data=fields, files=files)

    def send(self, path, files):
        return self.post(path, [("files", each) for each in files.items()])

    def upload(self, files, game="gustavor"):
        """Returns the new pack's address."""
        return self.send(f"/studio/{game}", files).raise_for_status().url.path

    def was(self, path):
        return re.search(r'name="was" value="(\w+)"', self.get(path).text)[1]

    def save(self, path, files=None, **fields):
        return self.post(path, files, **{"was": self.was(path)} | fields)

    def csv(self, pack, table="cards"):
        """The downloaded table, as text."""

        archive = zipfile.ZipFile(io.BytesIO(self.get(f"{pack}/download.zip").content))
        return archive.read(f"{table}.csv").decode("utf-8-sig")


def look(designer, name):
    """Nothing sticks out sideways, and axe finds nothing serious."""
    designer.page.wait_for_load_state()
    designer.screenshot(name)
    assert (
        designer.page.evaluate("document.documentElement.scrollWidth") <= designer.page.viewport_size["width"]
    )
    designer.assert_accessible()
