import pytest
from playwright.sync_api import expect

from tests.lab.flawed import write_flawed
from tests.web.studio.designs import look

pytestmark = pytest.mark.browser


def test_a_designer_breaks_a_set_and_opens_its_deck_and_its_games(person, browser, tmp_path):
    designer = person("phone")
    page = designer.page
    page.goto("/studio")
    page.get_by_label("A folder for Pivot").set_input_files(write_flawed(tmp_path / "Flawed"))
    page.get_by_role("button", name="Break my set").click()
    page.get_by_label("Games to search in").fill("200")
    look(designer, "lab-panel")
    page.get_by_role("button", name="Search", exact=True).dblclick()
    expect(page.locator("#findings")).to_contain_text("Burner and Smelter make a loop.")
    look(designer, "lab-explored")
    report = page.url

    size = sum(map(int, page.locator("#deck-1 .deck b").all_inner_texts()))
    page.locator("#deck-1").get_by_role("link", name="Open in the builder").click()
    expect(page.get_by_role("button", name=f"Deck {size} ✓")).to_be_visible()
    page.goto(report)
    page.locator("#findings").get_by_role("button", name="Watch the replay").dblclick()
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator("#stage")).to_have_attribute("data-step", "1")

    page.goto(report)
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download this page").click()
    saved.value.save_as(tmp_path / "saved.html")
    with browser.new_page() as offline:
        offline.goto((tmp_path / "saved.html").as_uri())
        offline.get_by_role("link", name="Deck 1's earliest win").click()
        expect(offline.locator(".game:target .log")).to_contain_text("wins")
        with offline.expect_download() as record:
            offline.get_by_role("link", name="Download its record").click()
        record.value.save_as(tmp_path / "game.json.gz")
    page.goto("/")
    page.locator("input[name=record]").set_input_files(tmp_path / "game.json.gz")
    page.locator("form[action='/records']").evaluate("form => form.requestSubmit()")
    expect(page.get_by_role("button", name="Step forward")).to_be_visible()
