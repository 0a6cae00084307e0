import re
from collections import Counter

import pytest

import parlour
from parlour.core import BadInput
from parlour.studio import printing
from parlour.studio.printing import PAPERS, Layout
from tests.cli.commands import run
from tests.web.studio.designs import GAMES, Designer, text_of
from tests.web.studio.wordy_packs import ABILITIES, files_of, write_pack

PIXELS_A_MILLIMETRE = 96 / 25.4
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const [box, paper] = [each, each.closest(".paper")].map((element) => element.getBoundingClientRect());
  return [box.x - paper.x, box.y - paper.y, box.width, box.height];
})"""


def sizes_of(game):
    return {table.size for table in parlour.load(game).pack_format.tables if table.size}


def fronts(game, **how):
    laid_out = printing.leaves(game, PAPERS["a4"], **{"decks": (), "single": False} | how)
    return [front for leaf in laid_out for front in leaf.fronts]


@pytest.mark.parametrize("paper", PAPERS.values())
def test_nine_cards_fit_and_each_back_lies_behind_its_front(paper):
    layout = Layout(paper, (63, 88))
    assert (layout.columns, layout.rows) == (3, 3)
    for place in range(9):
        (x, y), (back_x, back_y) = layout.corner(place, False), layout.corner(place, True)
        assert (paper[0] - back_x - 63, back_y) == pytest.approx((x, y))


def test_a_piece_that_is_larger_than_the_paper_is_refused():
    with pytest.raises(BadInput, match="does not fit"):
        Layout(PAPERS["a4"], (200, 50))


def test_each_card_is_printed_as_often_as_the_game_has_it_and_a_conflict_has_its_own_back():
    game = parlour.load("gustavor")
    cards = game.pack.tables["cards"]
    assert list(Counter(fronts(game)).values()) == [card["count"] for card in cards]
    assert len(fronts(game, single=True)) == len(cards)
    for leaf in printing.leaves(game, PAPERS["a4"], (), False):
        assert ["card conflict" in each for each in leaf.fronts] == [
            "Conflict" in each for each in leaf.backs
        ]


def test_a_game_with_decks_prints_all_of_them_or_the_one_that_is_named():
    game = parlour.load("pivot")
    sizes = {name: sum(deck.values()) for name, deck in game.pack.decks.items()}
    spare = sum(
        all(card["name"] not in deck for deck in game.pack.decks.values())
        for card in game.pack.tables["cards"]
    )
    assert len(fronts(game)) == sum(sizes.values()) + spare
    name = next(iter(sizes))
    assert len(fronts(game, decks=[printing.deck_of(game, name.upper())])) == sizes[name]


def test_the_command_writes_a_page_that_needs_no_other_file_and_replaces_none_unasked(capsys, tmp_path):
    command = ("pack", "print", "gustavor", tmp_path / "sheets.html")
    assert "stand-ins" in run(capsys, *command).out
    page = (tmp_path / "sheets.html").read_text()
    assert set(re.findall(r"""(?:url\(|href=|src=)["']?(.)""", page)) == {"#", "d"}
    assert "our stand-ins, not the publisher" in page and "back of sheet 1" in page
    assert "--force" in run(capsys, *command).err
    assert "Choose from: a4, letter" in run(capsys, *command, "--force", "--paper", "a3").err
    run(capsys, *command, "--force", "--no-backs")
    assert "back of sheet" not in (tmp_path / "sheets.html").read_text()


def pack_with_a_tome():
    card = {"type": "product", "cost": "", "talents": "", "points": 2, "traits": ""}
    texts = {"Tome": "\n".join(ABILITIES[1:3] * 7), "Leaflet": "\n".join(ABILITIES[1:3])}
    return {"cards": [{"name": name, "text": text} | card for name, text in texts.items()]}


@pytest.mark.parametrize("game", [game for game in GAMES if sizes_of(game)])
def test_no_stand_in_has_type_that_is_too_small(game):
    assert printing.small_print(parlour.load(game)) == []


@pytest.mark.parametrize("name", ["sheets.html", pytest.param("sheets.pdf", marks=pytest.mark.browser)])
def test_the_command_names_each_piece_whose_type_is_too_small(capsys, tmp_path, name):
    pack = write_pack(tmp_path / "pack", pack_with_a_tome())
    ran = run(capsys, "pack", "print", "pivot", tmp_path / name, "--pack", pack)
    assert re.findall(r'Warning: cards, "(\w+)": its words fit only at [1-5]', ran.err) == ["Tome"]
    assert not ran.status and (tmp_path / name).exists()


def test_the_studios_sheets_name_it_too(server):
    designer = Designer(server)
    pack = designer.upload(files_of(pack_with_a_tome()), "pivot")
    words = text_of(designer.get(f"{pack}/print"))
    assert "1 piece would be hard to read" in words and 'cards, "Tome": its words fit only at' in words
    assert "hard to read" not in text_of(designer.get("/studio/pivot/stand-in/print?single=on"))


@pytest.mark.browser
@pytest.mark.parametrize("game", [game for game in GAMES if sizes_of(game)])
def test_pieces_are_drawn_at_true_size(person, game):
    page = person().page
    page.emulate_media(media="print")
    page.goto(f"/studio/{game}/stand-in/print?backs=on&single=on")
    sizes = sizes_of(game)
    drawn = [[length / PIXELS_A_MILLIMETRE for length in box] for box in page.evaluate(BOXES, ".cut-out > *")]
    assert drawn
    for x, y, *size in drawn:
        assert any(size == pytest.approx(wanted, abs=0.5) for wanted in sizes)
        assert x > 6 and y > 6 and x + size[0] < 204 and y + size[1] < 291


GIVES = """(width) => [...document.querySelectorAll(".gives")].map((pill) => {
  pill.closest(".card").style.width = `${width}px`;
  const [box, picture] = [pill, pill.previousElementSibling].map((each) => each.getBoundingClientRect());
  const right = Math.max(...[...pill.children].map((each) => each.getBoundingClientRect().right));
  return [(box.right - right) / width, picture.bottom - box.bottom];
})"""


@pytest.mark.browser
def test_the_pill_behind_what_a_pivot_card_gives_fits_its_symbols_and_the_picture(person, ann):
    talents, line = ["Art", "Craft", "Science", "Trade"], "Pivot: Draw two cards, then discard a card. "
    cards = ["name,type,cost,talents,points,traits,text", "Mine,resource,,,,,Pivot: Gain 1 Ore."] + [
        f'P{count} {lines},character,,"{", ".join(talents[:count])}",1,,"{line * lines}"'
        for count in range(1, 5)
        for lines in (0, 3, 12)
    ]
    symbols = ["name,type", "Ore,resource", *(f"{talent},talent" for talent in talents)]
    files = {"cards.csv": "\n".join(cards).encode(), "symbols.csv": "\n".join(symbols).encode()}
    pack = ann.upload(files, "pivot")
    ann.post(f"{pack}/share", shared=True)
    page = person().page
    page.goto(f"{pack}/print?single=on")
    for width in (300, 100, 60):
        pills = page.evaluate(GIVES, width)
        assert len(pills) == 13
        assert all(0 <= spare < 0.03 and room_below >= 0 for spare, room_below in pills), (width, pills)


@pytest.mark.browser
def test_a_pdf_has_a_page_of_the_papers_size_for_each_side(capsys, tmp_path):
    run(capsys, "pack", "print", "gustavor", tmp_path / "proof.pdf", "--single", "--paper", "Letter")
    pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", (tmp_path / "proof.pdf").read_bytes())
    assert [(round(float(width)), round(float(height))) for width, height in pages] == [(612, 792)] * 6
