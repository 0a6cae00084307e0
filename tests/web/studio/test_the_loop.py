"""The playtest loop, the private key and a co-designer, in browsers."""

import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.rigging import design, named, rewrite
from parlour.packs import export
from tests.web.studio.designs import look

pytestmark = pytest.mark.browser


def press(person, name, role="button"):
    person.page.get_by_role(role, name=name, exact=True).click()
    person.page.wait_for_load_state()


def quick_game():
    """A workbook whose games take twenty decisions or so, with a Kraken of 30 points."""
    deck = rewrite(
        design("gustavor"), "cards", lambda cell: cell("type") == "character", kind="Beast", count=2
    )
    rewrite(deck, "cards", lambda cell: cell("type") == "rock", count=30)
    rewrite(deck, "cards", lambda cell: cell("type") == "treasure", count=15)
    return export.as_workbook(deck.pack_format, rewrite(deck, "cards", named("Kraken"), points=30).raw)


def test_two_people_go_round_the_whole_loop(person, tmp_path):
    ann, bob = person(), person("phone")
    (tmp_path / "Deep Sea.xlsx").write_bytes(quick_game())
    ann.page.goto("/studio")
    ann.page.get_by_label("Choose files for Gustavor").set_input_files(tmp_path / "Deep Sea.xlsx")
    expect(ann.page.locator("[aria-current=step]")).to_contain_text("Have the bots look")
    look(ann, "loop-uploaded")
    press(ann, "Share")
    ann.page.get_by_role("button", name="Share by link").dblclick()
    link = ann.page.get_by_label("The pack's link").input_value()
    look(ann, "loop-share")

    bob.page.goto(link)
    expect(bob.page.get_by_text("Its designers will see the finished game")).to_be_visible()
    look(bob, "loop-invited")
    bob.page.get_by_label("Your name").fill("Bob")
    press(bob, "Play now")
    is_playing = bob.wait_for_turn()  # One deal in a hundred is won before he has a choice.
    bob.assert_fits()
    ann.page.goto(link)
    expect(ann.page.get_by_text("No finished games" if is_playing else "1 finished game")).to_be_visible()
    bob.play_to_the_end()
    expect(bob.page.locator("#table .version-mark").first).to_have_text("v1")
    bob.screenshot("loop-ending")
    press(bob, "Comment for the designer", "link")
    bob.page.get_by_label("About").select_option(label="Kraken")
    expect(bob.page.locator("#piece .points")).to_have_text("30")
    bob.page.get_by_label("Your comment").fill("Whoever draws it first wins.")
    look(bob, "loop-commenting")
    bob.page.get_by_role("button", name="Send").dblclick()
    expect(bob.page.locator(".comments li")).to_have_count(1)

    ann.page.reload()
    press(ann, "1 comment to read", "link")
    expect(ann.page.get_by_text("Whoever draws it first wins.")).to_be_visible()
    figures = ann.page.get_by_role("table", name="Turns a player")
    expect(figures).to_contain_text("too few for an interval")
    expect(figures).to_contain_text("Bots alone")
    look(ann, "loop-playtests")
    press(ann, "Their game", "link")
    ann.page.get_by_label("Step forward").click()
    expect(ann.page.locator("#stage")).to_have_attribute("data-step", "1")
    ann.screenshot("loop-replay")
    press(ann, "Back to the playtests", "link")
    press(ann, "Kraken", "link")
    press(ann, "Edit Kraken", "link")
    expect(ann.page.get_by_text("Whoever draws it first wins.")).to_be_visible()
    ann.page.get_by_label("Points").fill("4")
    ann.page.get_by_label("Count").fill("3")
    press(ann, "Save")
    ann.page.get_by_label("A note on version 2", exact=True).fill("Tamed the Kraken")
    press(ann, "Keep the note on version 2")
    expect(ann.page.locator(".loop")).to_contain_text("Tamed the Kraken")
    press(ann, "See the difference", "link")
    change = ann.page.locator(".changes > li")
    expect(change.locator(".points")).to_have_text(["30", "4"])
    expect(change.locator(".version-mark")).to_have_text(["v1", "v2"])
    look(ann, "loop-difference")
    ann.page.get_by_label("Paper for what changed").select_option("Letter")
    with ann.context.expect_page() as sheets:
        press(ann, "Print what changed")
    expect(sheets.value.get_by_role("heading", level=1)).to_have_text("1 Letter sheet")
    expect(sheets.value.locator(".cut-out .name")).to_have_text(["Kraken"] * 3)

    bob.page.reload()
    press(bob, "Play the newest version", "link")
    expect(bob.page.locator(".playtest-notice")).to_contain_text("version 2")

    press(ann, "Images")
    press(ann, "Draw the images")
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download the zip").click()
    assert any(
        "Kraken" in name and name.endswith(".png")
        for name in zipfile.ZipFile(download.value.path()).namelist()
    )


def test_a_key_brings_a_seat_to_a_phone_until_it_is_replaced_and_a_co_designer_comes_by_a_link(person):
    ann, phone = person(), person("phone")
    table = ann.open_table("gustavor", ["here", "easy"])
    ann.page.goto("/")
    press(ann, "Your private key", "link")
    ann.page.get_by_role("button", name="Make my key").dblclick()
    key = ann.page.get_by_role("textbox", name="Your private key").input_value()
    look(ann, "key")

    asked = []
    phone.page.on("request", lambda request: asked.append(f"{request.url} {request.headers}"))
    phone.context.request.post("/studio/gustavor/stand-in/copy")
    phone.page.goto(key)
    phone.page.get_by_label("Keep them apart").check()
    look(phone, "key-use")
    assert "#" not in phone.page.url
    phone.page.get_by_role("button", name="Use the key").dblclick()
    expect(phone.page.get_by_text("This browser now uses the key.")).to_be_visible()
    look(phone, "key-used")
    assert key.partition("#")[2] not in "".join(asked[1:]) + phone.page.url + phone.page.evaluate(
        "JSON.stringify(sessionStorage)"
    )
    phone.page.goto(table)
    expect(phone.page.locator("body.connected #table")).to_have_attribute("data-seat", "0")
    press(ann, "Replace the key")
    expect(phone.page.get_by_text("Watching", exact=True)).to_be_visible()

    phone.page.goto("/studio")
    phone.page.locator(".ticket").click()
    look(phone, "loop")
    press(phone, "Share")
    phone.page.get_by_label("A co-designer's name").fill("Ann")
    press(phone, "Invite")
    invitation = phone.page.get_by_label("The invitation for Ann").input_value()
    look(phone, "co-designer")
    ann.page.goto(invitation)
    press(ann, "Accept the invitation")
    expect(ann.page.get_by_text("You are a co-designer")).to_be_visible()
    assert invitation.partition("#")[2] not in ann.page.url
