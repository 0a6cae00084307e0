"""Every word of a piece can be read, on paper and on the screen."""

import random

import pytest
from playwright.sync_api import expect

import parlour
from parlour.rendering.direction import ISOLATE
from parlour.studio import piece_renderer
from tests.cli.commands import run
from tests.web.studio.proofs import proofs, share_of
from tests.web.studio.wordy_packs import ARABIC, HEBREW, NAMES, PACKS, with_long_names, write_pack

pytestmark = pytest.mark.browser

GREEN = (0, 255, 0)
SKIN = (246, 231, 191)
# The words with a letter that is outside its piece, cut off or covered, in each piece that the selector finds.
HIDDEN_WORDS = """(selector) => [...document.querySelectorAll(selector)].flatMap((piece) => {
  piece.scrollIntoView({ block: "center" });
  for (const each of [piece, ...piece.querySelectorAll("*")]) each.style.pointerEvents = "auto";
  piece.parentElement.querySelector(":scope > p > a")?.remove();
  const [walker, range] = [document.createTreeWalker(piece, NodeFilter.SHOW_TEXT), new Range()];
  const [seen, hidden] = [new Set(), new Set()];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\p{M}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const ends = [...range.getClientRects()].flatMap(({ left, right, top, height }) =>
        [left + 1.5, right - 1.5].map((x) => document.elementFromPoint(x, top + height / 2)));
      (ends.length && ends.every((end) => end === text.parentElement) ? seen : hidden).add(word);
    }
  }
  return [...hidden].filter((word) => !seen.has(word));
})"""
PRINTED_COLUMNS = {
    "cards": ("name", "kind", "traits", "text"),
    "characters": ("name", "flag"),
    "captains": ("name", "galleon", "text"),
    "crew": ("name", "text"),
    "bonuses": ("name", "text"),
}


def printed(capsys, folder, game_id):
    """The game with its wordy pack, and each row with its piece. Those of the first long name have a picture."""
    pack = write_pack(folder / "pack", PACKS[game_id](), [(NAMES[0], GREEN)])
    path = folder / "sheets.pdf"
    assert not run(capsys, "pack", "print", game_id, path, "--pack", pack, "--single", "--no-backs").status
    game = parlour.load(game_id, pack=pack)
    rows = [row for table in game.pack_format.tables if table.size for row in game.pack.tables[table.name]]
    return list(zip(rows, proofs(game, path), strict=True))


def cells_of(row, table):
    cells = [row.get(column) or "" for column in PRINTED_COLUMNS.get(table, ("name",))]
    return [cell if isinstance(cell, str) else " ".join(cell) for cell in cells]


def check(pieces):
    lost = {row["name"]: words for row, proof in pieces if (words := proof.lost(*cells_of(row, proof.table)))}
    assert lost == {}
    by_name = {
        name: [proof for row, proof in pieces if row["name"] == name] for name in (HEBREW, ARABIC, NAMES[0])
    }
    assert all(by_name.values())
    for proof in by_name[HEBREW]:
        assert proof.across("!") < proof.across("ה") < proof.across("מ")
    for proof in by_name[ARABIC]:
        arabic = [letter for letter in proof.letters if "\u0600" <= letter.text <= "\u06ff"]
        bracket = next(letter for letter in proof.letters if letter.text in "()")
        on_its_line = [letter for letter in arabic if bracket.box[1] < letter.centre[1] < bracket.box[3]]
        assert all(bracket.centre[0] < letter.centre[0] for letter in on_its_line)
    for proof in by_name[NAMES[0]]:
        assert share_of(proof.picture, GREEN) > 0.05, proof.table


@pytest.mark.parametrize("game_id", PACKS)
def test_a_pdf_shows_every_word_and_picture_of_every_piece(capsys, tmp_path, game_id):
    pieces = printed(capsys, tmp_path, game_id)
    check(pieces)
    for row, proof in pieces:
        if game_id == "gustavor" and row["name"] == NAMES[1]:
            figures = [int(letter.text) for letter in proof.letters if letter.text.isdigit()]
            assert figures == (row["positions"] or [row["points"]])
        if proof.table == "captains" and row["name"] not in NAMES[:4]:
            upper_half = proof.picture.crop((0, 0, proof.picture.width, proof.picture.height * 0.35))
            assert share_of(upper_half, SKIN) > 0.01, f"{row['name']} has no portrait"


def test_plain_cards_show_every_word_too(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(piece_renderer, "has_file", lambda game, name: False)
    pieces = printed(capsys, tmp_path, "pivot")
    check(pieces)
    assert "plain-piece" in pieces[1][1].markup and not pieces[1][1].lost("12Metal 10Science")


@pytest.mark.parametrize("game_id", PACKS)
def test_the_gallery_shows_every_word_on_a_phone(person, tmp_path, game_id):
    owner, tables = person("phone"), PACKS[game_id]()
    page = owner.page
    page.goto("/studio")
    files = sorted(write_pack(tmp_path, tables).glob("*.csv"))
    page.get_by_label(f"Choose files for {parlour.load(game_id).title}").set_input_files(files)
    page.wait_for_selector(".gallery")
    pack = page.url.partition("?")[0].partition("#")[0]
    for table in tables:
        page.goto(f"{pack}?table={table}")
        page.evaluate("document.fonts.ready")
        expect(page.locator(".piece-frame", has_text=HEBREW)).not_to_have_count(0)
        assert page.evaluate(HIDDEN_WORDS, ".gallery .piece-frame") == [], table
        owner.screenshot(f"wordy-{game_id}-{table}")


@pytest.mark.parametrize(
    ("game_id", "moves", "piece"),
    [
        ("gustavor", 3, ".hand .card:not(.back)"),
        ("estoril", 2, ".hand .tile"),
        ("pivot", 20, ".held .card"),
        ("solstice", 7, ".desk .card.of-crew"),
    ],
)
def test_at_the_table_an_enlarged_piece_shows_every_word(person, sit, tmp_path, game_id, moves, piece):
    game = parlour.load(game_id, pack=write_pack(tmp_path, *with_long_names(game_id)))
    state, chance = game.start(1), random.Random(1)
    for _ in range(moves):
        state.apply(chance.choice(state.legal_actions()))
    player = person()
    page = player.page
    sit(state, player, first=state.to_act())
    page.locator(piece).first.hover()
    expect(page.locator("#loupe .name")).to_contain_text(f"{ISOLATE}{NAMES[-1]}")
    player.screenshot(f"wordy-table-{game_id}")
    assert page.evaluate(HIDDEN_WORDS, "#loupe > div") == []
    if game_id == "estoril":
        expect(page.locator(".mat .scenery").first).to_be_visible()
        expect(page.locator(".missions .scenery").first).to_be_visible()
    if game_id == "solstice":
        expect(page.locator(".laid .tile-picture").first).to_be_visible()
