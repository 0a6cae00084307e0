"""Pages whose scripts come late, as on a slow link."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

import parlour.web
from tests.browsing import READY, without
from tests.web.studio.designs import KRAKEN, workbook

pytestmark = pytest.mark.browser


def assert_cannot_be_pressed(button):
    expect(button).to_be_enabled()
    with pytest.raises(TimedOut):
        button.click(timeout=1000)


def test_nothing_is_deleted_before_the_page_can_ask(person):
    designer = person()
    page, questions = designer.page, []
    page.on("dialog", lambda dialog: questions.append(dialog.message))
    page.goto(designer.context.request.post("/studio/gustavor/stand-in/copy").url + KRAKEN)
    delete = page.get_by_role("button", name="Delete")
    with without(page, "typed.js"):
        assert_cannot_be_pressed(delete)
    delete.click()
    assert questions == ["Delete this from the pack?"]


def test_a_suggestion_is_not_offered_before_it_can_be_used(person, tmp_path):
    page = person().page
    (tmp_path / "mine.xlsx").write_bytes(workbook(type="charcter"))
    page.goto("/studio")
    page.get_by_label("Choose files for Gustavor").set_input_files(tmp_path / "mine.xlsx")
    page.wait_for_url("**/studio/gustavor/*")
    use = page.get_by_role("button", name="Use “character”")
    with without(page, "studio/studio.js"):
        assert_cannot_be_pressed(use)
    use.click()
    expect(page.get_by_label("row 14, column type")).to_have_value("character")


def test_every_page_but_a_table_waits_for_all_its_scripts():
    templates = Path(parlour.web.__file__).parent / "templates"
    folders_that_do_not_wait = {
        path.parent.name
        for path in templates.rglob("*.html")
        for script in re.findall(r"<script[^>]*>", path.read_text(encoding="utf-8"))
        if 'blocking="render"' not in script
    }
    assert folders_that_do_not_wait == {"table"}


def test_a_table_shows_before_its_script_and_keeps_a_message_that_is_sent_too_soon(person):
    ann = person()
    person().join(ann.open_table("gustavor", ["here", "friend"]), "Bob")
    ann.page.wait_for_selector(READY)
    message, send = ann.page.get_by_role("textbox", name="Message"), ann.page.get_by_label("Send")
    with without(ann.page, "table/live.js"):
        message.fill("Hello")
        send.click()
        expect(message).to_have_value("Hello")
    send.click()
    expect(ann.page.locator("#chat")).to_contain_text("Hello")
