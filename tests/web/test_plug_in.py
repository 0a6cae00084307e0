import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import Server

pytestmark = pytest.mark.browser


def test_a_board_written_for_the_first_release_is_played_unchanged(person, tmp_path):
    installed = tmp_path / "drawn-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: drawn\nVersion: 1\n")
    (installed / "entry_points.txt").write_text(
        "[parlour.games]\ndrawn = tests.fixtures.plug_in:DrawnHighCard\n"
    )
    path = os.pathsep.join(
        filter(None, [str(tmp_path), str(Path(__file__).parents[2]), os.getenv("PYTHONPATH")])
    )
    with Server(tmp_path / "plug-in.sqlite", env=os.environ | {"PYTHONPATH": path}) as server:
        player = person(url=server.url)
        player.open_table("drawn", ["here", "random"])
        page = player.page
        player.wait_for_turn()
        first = page.locator(".mine .face").inner_text()
        expect(page.locator(".rival .face")).to_have_text("?")
        expect(page.locator("[data-act=keep]")).to_have_count(0)
        player.press("[data-act=swap]")
        player.wait_for_turn()
        expect(page.locator(".mine .face")).not_to_have_text(first)
        player.press("[data-keep-it]")
        expect(page.locator(".ending")).to_be_visible()
        assert page.locator(".rival .face").inner_text().isdigit()
        assert int(page.locator("body").get_attribute("data-frames")) > 2
        player.context.close()
