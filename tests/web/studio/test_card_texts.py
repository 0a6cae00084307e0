"""Writing a Pivot card's text in the studio: the reference, and suggestions that can be taken."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.studio.designs import look, text_of

CARDS = """name,type,cost,talents,points,traits,text
Pit,resource,,,,,Tap for 1 Metal
Owl,product,1 Metal,,2,,<b>Tap</b>: Drwa 2
Broom,clash,1 Metal,,,,Trash a card.
"""


def test_the_site_serves_the_reference_with_links_that_work(ann):
    reference = ann.get("/reference/pivot/text")
    assert "Pivot, pay 2 Energy: Draw a card." in text_of(reference)
    assert "<b> and [i]" in text_of(reference)
    for link in set(re.findall(r'<a href="([^"]+)"', reference.text)):
        assert f'id="{link[1:]}"' in reference.text if link.startswith("#") else ann.get(link).is_success
    assert [ann.get(f"/reference/{path}").status_code for path in ("pivot/name", "chess/text")] == [404, 404]


def test_a_pack_with_a_card_that_does_not_read_can_be_seen_printed_and_played(ann):
    pack = ann.upload({"cards.csv": CARDS}, "pivot")
    shown = text_of(ann.get(pack))
    assert "2 problems to mend Until then" in shown
    assert "Play now" in shown
    assert "Drwa 2" in text_of(ann.get(f"{pack}/print").raise_for_status())
    assert "Drwa" in ann.post(f"{pack}/rows/cards/3/preview").json()["piece"]
    assert (
        "/t/" in ann.post("/play/pivot", pack=pack.rpartition("/")[2], name="Ann").raise_for_status().url.path
    )


@pytest.mark.browser
@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_designer_takes_suggestions_and_opens_the_reference(person, screen, tmp_path):
    designer = person(screen)
    page = designer.page
    (tmp_path / "cards.csv").write_text(CARDS)
    page.goto("/studio")
    page.get_by_label("Choose files for Pivot").set_input_files(tmp_path / "cards.csv")
    page.get_by_role("button", name="Use “Discard a card.”").click()
    look(designer, "studio-text-problems")
    page.get_by_role("button", name="Save and check again").click()
    expect(page.get_by_role("heading", name="1 problem to mend")).to_be_visible()

    page.get_by_role("link", name="Whole row").click()
    use = page.get_by_role("button", name="Use “<b>Tap</b>: Draw 2”")
    expect(use).to_be_visible()
    look(designer, "studio-text-suggestion")
    use.click()
    expect(use).to_have_count(0)
    expect(page.locator("#preview .effect")).to_have_text("Tap: Draw 2")
    expect(page.locator(".reading")).to_have_text("Understood as: Pivot: Draw 2 cards.")
    look(designer, "studio-text-reading")
    reference = page.get_by_role("link", name="What can be written").get_attribute("href")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Ready to play")).to_be_visible()

    page.goto(reference)
    expect(page.get_by_role("heading", level=1)).to_have_text("The card language")
    look(designer, "studio-reference")
