import pytest
from playwright.sync_api import expect

import parlour
from tests.web.decks.building import Builder
from tests.web.decks.packs import many_cards
from tests.web.studio.designs import look

pytestmark = pytest.mark.browser

RULES = parlour.load("pivot").deck_rules()
STARTER, CARDS = next(iter(RULES.starters.items()))
FIRST, SECOND, THIRD = (card.name for card in RULES.catalogue[:3])


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_player_builds_a_deck_saves_it_and_plays_with_it(person, screen):
    player = person(screen)
    page, builder = player.page, Builder(player)
    page.goto("/")
    page.get_by_role("link", name="Decks for Pivot").click()
    page.get_by_role("link", name="An empty deck").click()
    builder.settle()
    look(player, "decks-empty")

    builder.add(FIRST, 3).show("deck")
    expect(page.get_by_text("The deck has 3 cards, where 40 to 100 are needed (P1).")).to_be_visible()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    builder.paste(f"20x {SECOND}\n20x {THIRD}q", "Add to it")
    expect(page.locator("#import-problems")).to_contain_text(
        f'Line 2: there is no card "{THIRD}q". Did you mean'
    )
    look(player, "decks-import")
    page.locator("#import textarea").fill(f"20x {SECOND}\n20x {THIRD}")
    assert builder.press("Add to it").cards() == {FIRST: 3, SECOND: 20, THIRD: 20}
    page.get_by_label(f"Copies of {SECOND}").fill("18")
    builder.press(f"One fewer {FIRST}", "#makeup")
    assert builder.cards() == {FIRST: 2, SECOND: 18, THIRD: 20}
    expect(page.locator(".headcount")).to_have_text("40 cards Legal")

    assert builder.press("Import").press(STARTER, "#import").cards() == CARDS
    look(player, "decks-starter")
    builder.press("Hand")
    expect(page.locator("#hand [data-face]:visible")).to_have_count(7)
    look(player, "decks-hand")
    builder.press("Draw a card")
    expect(page.locator("#hand [data-face]:visible")).to_have_count(8)
    assert builder.press("Close", "#hand").press("Undo").cards() == {FIRST: 2, SECOND: 18, THIRD: 20}

    builder.save("Three & <b>few</b>")
    with page.expect_download() as download:
        builder.press("Export").press("Download")
    assert f"18x {SECOND}" in download.value.path().read_text()
    page.goto("/decks")
    look(player, "decks-shelf")
    page.get_by_role("link", name="Three & <b>few</b>").first.click()
    table = builder.settle().play().page.url.partition("?")[0]
    assert player.wait_for_turn()
    assert "Three &amp; &lt;b&gt;few" not in person().page.goto(table).text()


def test_a_deck_is_built_by_keyboard_and_outlives_a_reload(person):
    builder = Builder(person()).open("pivot")
    page = builder.page
    for key in ("/", "Enter", "Enter", "+", "ArrowRight", "7", "-", "ArrowRight", "Enter", "Delete", "z"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name=THIRD)).to_be_visible()
    look(builder.person, "decks-closer")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name=f"Add {THIRD}")).to_be_focused()
    assert builder.cards() == {FIRST: 2, SECOND: 6}
    page.reload()
    assert builder.cards() == {FIRST: 2, SECOND: 6}
    expect(page.locator("#saved")).to_have_text("Not saved")


def test_a_shared_deck_is_copied_by_a_friend_and_deleted_by_its_owner(person):
    ann, bob = Builder(person()).open("pivot", starter=STARTER), Builder(person())
    link = ann.press("Share").press("Share by link").page.get_by_label("The deck's link").input_value()
    bob.page.goto(link)
    assert bob.add(FIRST).press("Save a copy").page.url != link
    ann.press("Close", "#share").press("More").page.get_by_role("button", name="Delete the deck").click()
    ann.page.wait_for_url("**/decks")
    bob.page.reload()
    assert bob.cards() == CARDS | {FIRST: CARDS.get(FIRST, 0) + 1}
    assert bob.page.goto(link).status == 404


def test_a_pack_of_two_thousand_cards_comes_a_page_at_a_time(person, tmp_path):
    designer = person()
    page, builder = designer.page, Builder(designer)
    (tmp_path / "Huge.csv").write_bytes(many_cards(2000))
    page.goto("/studio")
    page.get_by_label("Choose files for Pivot").set_input_files(tmp_path / "Huge.csv")
    page.get_by_role("link", name="Build a deck").click()
    expect(page.locator("#found")).to_have_text("2,000 cards")
    assert len(builder.settle().shown()) == 30
    page.locator("#cards > li").last.scroll_into_view_if_needed()
    expect(page.locator("#cards > li")).to_have_count(60)
    assert builder.search("widget 199")[:2] == ["Widget 199", "Widget 1199"]
    builder.add("Widget 1999", 2).search("")
    page.get_by_text("In the deck", exact=True).click()
    assert builder.settle().shown() == ["Widget 1999"]

    page.get_by_label("Cards from").select_option("")
    expect(page.get_by_role("heading", name="Not in this pack")).to_be_visible()
    assert builder.cards() == {"Widget 1999": 2}


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_file_is_opened_with_its_warnings_and_a_failed_check_leaves_nothing_stale(person, screen, tmp_path):
    player = person(screen)
    builder, page = Builder(player).open("pivot"), player.page
    (tmp_path / "mine.txt").write_bytes(
        "# Café\n20 Riveter\n20 Iron Mine\nSideboard\n2 Riveter".encode("cp1252")
    )
    builder.show("deck").press("Import")
    page.get_by_label("Open a file").set_input_files(tmp_path / "mine.txt")
    expect(page.locator("#import-problems")).to_contain_text('If "Café" is not what you wrote')
    look(player, "builder-opened")
    builder.press("Replace the deck")
    expect(page.locator("#import-notes")).to_contain_text("was left out: 2 Riveter")
    look(player, "builder-warned")

    page.route("**/bench/check", lambda route: route.abort())
    page.locator("#makeup [data-card=Riveter] [data-step='-1']").click()
    expect(page.locator(".headcount")).to_have_text("39 cards Not checked")
    expect(page.locator("#list")).to_have_value("20x Iron Mine\n19x Riveter\n")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    look(player, "builder-unchecked")
    page.unroute("**/bench/check")
    assert builder.press("Check it again").cards() == {"Riveter": 19, "Iron Mine": 20}
