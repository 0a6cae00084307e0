"""In every game, pieces and words that differ only by a sign or a mark stay apart."""

import pytest

import parlour
from parlour.core import BadInput
from parlour.games.pivot.language.lexicon import lexicon_of
from parlour.games.pivot.language.words import Vocabulary, split
from parlour.lab.knobs import Design, parse_knobs
from parlour.packs.format import format_of
from parlour.packs.pictures import read_picture
from parlour.packs.raw_pack import RawPack
from parlour.studio.piece_renderer import PieceRenderer
from tests.packs.saving import png

GAMES = [game for game in parlour.games() if parlour.load(game).pack_format]
DRAWN = [(game, table) for game in GAMES for table in parlour.load(game).pack_format.tables if table.size]
PAIRS = [("カラス", "ガラス"), ("कल", "काल"), ("ปา", "ป่า"), ("Côte", "Côté")]


def changed(game_id, table, *rows):
    """The stand-in with some cells of a table's first rows changed."""
    game = parlour.load(game_id)
    design = Design(type(game), game.players, RawPack(), {})
    page = format_of(type(game)).own_page(design.raw, table)
    for number, cells in zip(page.numbers(), rows, strict=False):
        for column, text in cells.items():
            page.write(number, column, text)
    return design


@pytest.mark.parametrize(("game", "table"), DRAWN, ids=lambda each: getattr(each, "name", each))
def test_rows_whose_names_differ_by_a_sign_are_drawn_and_tuned_apart(game, table):
    ours = parlour.load(game)
    renderer, rows = PieceRenderer(ours), enumerate(ours.pack.tables[table.name])
    named = [at for at, row in rows if row["name"] in renderer.front(table.name, row)][:2]
    names = dict(zip(named, ("Moth", "Moth+"), strict=True))
    design = changed(
        game, table.name, *({"name": names[at]} if at in names else {} for at in range(named[1] + 1))
    )
    loaded = design.game()
    plain, signed = (
        PieceRenderer(loaded).front(table.name, loaded.pack.tables[table.name][at]) for at in named
    )
    assert ("Moth" in plain, "Moth+" in plain, "Moth+" in signed) == (True, False, True)
    knobs = parse_knobs([f"{table.name}/{name}/name=A|B" for name in ("moth", "moth+")], design)
    assert [knob.current for knob in knobs] == ["Moth", "Moth+"]
    with pytest.raises(BadInput, match=r'there is no row "Moth\+\+"'):
        parse_knobs([f"{table.name}/Moth++/name=A|B"], design)


@pytest.mark.parametrize("words", PAIRS)
@pytest.mark.parametrize(
    ("game", "table", "column"), [("gustavor", "cards", "kind"), ("estoril", "characters", "flag")]
)
def test_kinds_and_flags_keep_their_marks(game, table, column, words):
    pack = changed(game, table, *({column: word} for word in words)).game().pack
    assert tuple(row[column] for row in pack.tables[table][:2]) == words
    assert any("spell them alike" in warning for warning in pack.warnings) == (words[0] == "Côte")


@pytest.mark.parametrize("words", PAIRS)
def test_nations_keep_their_marks(words):
    design = changed("solstice", "captains")
    nations = dict(zip((nation.name for nation in design.game().box.nations), words, strict=False))
    for table in ("captains", "crew"):
        page = design.pack_format.own_page(design.raw, table)
        for number in page.numbers():
            page.write(
                number, "nation", nations.get(page.cell(number, "nation"), page.cell(number, "nation"))
            )
    design.options["nations"] = list(words[::-1])
    assert design.game().options["nations"] == list(words[::-1])


@pytest.mark.parametrize("words", PAIRS)
def test_a_text_means_the_symbol_or_trait_that_it_spells(words):
    lexicon = lexicon_of(Vocabulary((), words, words))
    meant = [[(each.terminal, each.value) for each in lexicon.matches(split(word), 0)] for word in words]
    assert meant == [[("SYMBOL", 0), ("TRAIT", 1)], [("SYMBOL", 1), ("TRAIT", 2)]]


@pytest.mark.parametrize("words", PAIRS)
def test_a_cost_and_a_trait_keep_their_marks(words):
    design = changed("pivot", "cards", *({"cost": f"1 {word}", "traits": word} for word in words))
    symbols = design.pack_format.own_page(design.raw, "symbols")
    for number, word in enumerate(words, len(symbols.grid) + 1):
        symbols.write(number, "name", word)
        symbols.write(number, "type", "resource")
    cards = design.game().pack.tables["cards"][:2]
    assert [(card["cost"], card["traits"]) for card in cards] == [({word: 1}, [word]) for word in words]


@pytest.mark.parametrize(("game", "table"), DRAWN, ids=lambda each: getattr(each, "name", each))
def test_every_row_is_drawn_with_the_picture_that_it_names(game, table):
    """Its name is also that of rows in other tables, or of other nations, wherever the stand-in has such."""
    rows = parlour.load(game).pack.tables[table.name]
    design = changed(game, table.name, *({"Image": f"{at % 3}.png"} for at in range(len(rows))))
    urls = [read_picture("any.png", png(colour=colour)) for colour in ("red", "green", "blue")]
    design.raw.pictures = {str(at): url for at, url in enumerate(urls)}
    loaded = design.game()
    renderer = PieceRenderer(loaded)
    for at, row in enumerate(loaded.pack.tables[table.name]):
        drawn = renderer.front(table.name, row)
        assert [url for url in urls if url in drawn] == [urls[at % 3]], row["name"]


def test_a_card_named_after_a_symbol_has_its_own_picture():
    design = changed("pivot", "cards", {"name": "Metal", "picture": "ore.png"})
    design.raw.pictures = {"ore": read_picture("ore.png", png())}
    game = design.game()
    assert design.raw.pictures["ore"] in PieceRenderer(game).front("cards", game.pack.tables["cards"][0])
