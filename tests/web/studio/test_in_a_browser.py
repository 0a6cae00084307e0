import random
import re

import pytest
from playwright.sync_api import expect

from tests.packs.owners import owners_pivot
from tests.packs.saving import png
from tests.web.studio.designs import cards_csv, look, workbook

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_designer_uploads_a_workbook_mends_it_plays_with_it_and_reads_its_report(person, screen, tmp_path):
    designer = person(screen)
    page = designer.page
    (tmp_path / "Deep Sea.xlsx").write_bytes(
        workbook(name="Leviathan", type="charcter", points="lots", count=12)
    )
    page.goto("/")
    page.get_by_role("link", name="Studio", exact=True).click()
    look(designer, "studio-shelf")
    page.get_by_label("Choose files for Gustavor").set_input_files(tmp_path / "Deep Sea.xlsx")

    expect(page.get_by_role("heading", name="2 problems to mend")).to_be_visible()
    expect(page.get_by_role("button", name="Play now")).to_have_count(0)
    look(designer, "studio-problems")
    page.get_by_role("button", name="Use “character”").click()
    page.get_by_label("cards, row 14, column points").fill("5")
    page.get_by_role("button", name="Save and check again").click()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    look(designer, "studio-gallery")
    pack = page.url

    page.get_by_role("link", name="Edit Leviathan").click()
    page.wait_for_load_state()
    page.get_by_label("Points").fill("4O")
    expect(page.get_by_text('"4O" is not a whole number')).to_be_visible()
    look(designer, "studio-editing-error")
    page.get_by_label("Points").fill("40")
    expect(page.locator("#preview .points")).to_have_text("40")
    look(designer, "studio-editing")
    page.get_by_role("button", name="Save", exact=True).click()

    page.get_by_role("button", name="Play now").click()
    leviathan, chance = page.locator("#table .card", has_text="Leviathan"), random.Random(0)
    while designer.wait_for_turn() and not (designer.answered and leviathan.count()):
        designer.press_anything(chance)
    expect(leviathan.first.locator(".points")).to_have_text("40")

    page.goto(pack)
    page.get_by_role("button", name="Simulate").click()
    page.locator("#simulate").get_by_label("Games").fill("300")
    look(designer, "studio-simulate")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#findings li").first).to_contain_text(
        "Leviathan is stronger than the other characters"
    )
    expect(page.get_by_role("heading", level=1)).to_have_text("Gustavor: Deep Sea")
    look(designer, "studio-report")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the figures as CSV").click()
    assert "characters,Leviathan," in download.value.path().read_text()
    page.get_by_role("link", name="Back to the pack").click()
    expect(page.get_by_role("link", name="Leviathan is stronger")).to_be_visible()


def test_a_long_simulation_shows_its_progress_and_can_be_stopped(person):
    designer = person()
    page = designer.page
    page.goto("/studio/gustavor/stand-in")
    page.get_by_role("button", name="Simulate").click()
    page.locator("#simulate").get_by_label("Games").fill("20000")
    page.get_by_label("Played by").select_option("random")
    page.get_by_role("button", name="Start").click()
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    look(designer, "studio-progress")
    page.get_by_role("button", name="Stop and report").click()
    expect(page.get_by_text("Stopped early: 20,000 were planned.")).to_be_visible()


def test_a_photo_is_sent_once_while_its_row_is_edited_and_goes_on_that_row_alone(person, tmp_path):
    designer = person("phone")
    page = designer.page
    (tmp_path / "cards.csv").write_bytes(cards_csv().replace(b"Pinching Crab", b"Kraken"))
    (tmp_path / "IMG_1.jfif").write_bytes(png((900, 900)))
    page.goto("/studio")
    page.get_by_label("Choose files for Gustavor").set_input_files(tmp_path / "cards.csv")
    page.get_by_role("link", name="Edit Kraken").last.click()
    page.wait_for_load_state()
    expect(page.locator("#preview .points")).to_have_text("5")
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "IMG_1.jfif")
    expect(page.locator("#preview img")).to_be_visible()
    page.evaluate("""() => {
        const send = fetch;
        window.fetch = (url, how) => ((window.sent = how.body.get("picture").name), send(url, how));
    }""")
    page.get_by_label("Points").fill("6")
    expect(page.locator("#preview .points")).to_have_text("6")
    assert page.evaluate("sent") == "small.webp"
    look(designer, "studio-picture")
    page.get_by_role("button", name="Save", exact=True).click()
    krakens = page.locator(".card", has_text="Kraken")
    expect(krakens.locator(".points")).to_have_text(["−3", "6"])
    assert [card.locator("img").count() for card in krakens.all()] == [0, 1]


def test_an_owner_of_pivot_loses_nothing_to_another_tab(person, tmp_path):
    owner = person("phone")
    page = owner.page
    (tmp_path / "My box.xlsx").write_bytes(owners_pivot(mistakes=True).workbook())
    (tmp_path / "any.png").write_bytes(png())
    (tmp_path / "Diggers.dck").write_text("[Main]\n40 Digger 1|AB1\n[Sideboard]\n2 Digger 2|AB1")
    page.goto("/studio")
    page.get_by_label("Choose files for Pivot").set_input_files(tmp_path / "My box.xlsx")
    expect(page.get_by_role("heading", name="2 problems to mend")).to_be_visible()
    look(owner, "owner-problems")
    pack, other = page.url, page.context.new_page()

    def change_points_elsewhere(points):
        other.goto(f"{pack}/rows/cards/5")
        other.get_by_label("Points").fill(points)
        other.get_by_role("button", name="Save", exact=True).click()
        other.wait_for_url("**#row-5")

    page.get_by_role("button", name="Use “character”").click()
    page.get_by_label("row 5, column points").fill("2")
    change_points_elsewhere("3")
    page.get_by_role("button", name="Save and check again").click()
    expect(page.get_by_text("It is now “3”")).to_be_visible()
    look(owner, "owner-mend-clash")
    page.get_by_role("button", name="Replace with mine").click()

    page.get_by_role("link", name="Edit Digger 4").click()
    page.wait_for_load_state()
    expect(page.get_by_label("Points")).to_have_value("2")
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "any.png")
    page.get_by_label("Cost").fill("1 Wool")
    change_points_elsewhere("4")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_label("Use the picture that you chose")).to_be_checked()
    look(owner, "owner-row-clash")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved, but the pack cannot be played")).to_be_in_viewport()
    look(owner, "owner-broken")
    page.goto("/studio")
    expect(page.get_by_role("link", name="My box")).to_contain_text(
        re.compile(r"Changed .*20\d\d.*1 problem", re.DOTALL)
    )
    look(owner, "owner-shelf")

    page.goto(f"{pack}/list")
    page.get_by_label("Name", exact=True).fill("Diggers")
    page.get_by_label("Open a file").set_input_files(tmp_path / "Diggers.dck")
    expect(page.get_by_text("was left out: 2 Digger 2")).to_be_visible()
    look(owner, "owner-list")
    page.get_by_role("button", name="Save", exact=True).click()
    page.wait_for_url("**#pieces")
    page.get_by_label("row 5, column cost").fill("")
    page.get_by_role("button", name="Save and check again").click()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    expect(page.locator("#row-5 [src^='/pictures/'], #row-5 [href^='/pictures/']")).to_have_count(1)


def test_a_mend_outlives_an_upload_that_is_called_off_and_a_lost_picture_is_named(person, tmp_path):
    owner = person()
    page = owner.page
    (tmp_path / "mine.xlsx").write_bytes(workbook(points="lots"))
    (tmp_path / "Kraken.png").write_bytes(b"no picture")
    (tmp_path / "any.png").write_bytes(png())
    page.goto("/studio")
    page.get_by_label("Choose files for Gustavor").set_input_files(
        [tmp_path / "mine.xlsx", tmp_path / "Kraken.png"]
    )
    page.wait_for_url("**/studio/gustavor/*")
    page.get_by_label("row 14, column points").fill("7")
    page.evaluate("() => { window.confirm = () => false; }")
    page.get_by_label("Choose files for this pack").set_input_files(tmp_path / "any.png")
    page.get_by_role("button", name="Go on without the files").click()
    page.get_by_role("link", name="Edit Kraken").click()
    page.wait_for_load_state()
    expect(page.get_by_label("Points")).to_have_value("7")

    page.get_by_label("Choose a picture").set_input_files(tmp_path / "any.png")
    page.get_by_label("Points").fill("8")
    # Sent as from another site, the form is refused before any route sees it.
    foreign = {"origin": "http://elsewhere.invalid", "accept": "text/html"}
    page.route(
        "**/rows/cards/14",
        lambda route: route.fulfill(response=route.fetch(headers={**route.request.headers, **foreign})),
        times=1,
    )
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Go back").click()
    expect(page.get_by_text("any.png was not kept")).to_be_visible()
    expect(page.get_by_label("Points")).to_have_value("8")
