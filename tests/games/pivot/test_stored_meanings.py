"""What was stored keeps its meaning: a pack its abilities, and a scene its points."""

import copy
import json
import lzma
from dataclasses import replace
from pathlib import Path

import pytest

import parlour
from parlour.core import BadInput, Pack
from parlour.games.pivot.card_set import read_pack
from parlour.games.pivot.language import read_text, stored
from parlour.games.pivot.language.canonical import reading_of
from parlour.games.pivot.language.essence import essence
from parlour.games.pivot.language.passages import abilities_in
from parlour.games.pivot.pack_format import FORMAT
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.games.pivot.random_cards import VOCABULARY

FIXTURES = Path(__file__).parents[2] / "fixtures"
KEPT = json.loads(lzma.decompress((FIXTURES / "meanings" / "pivot-1.json.xz").read_bytes()))


def through_json(pack):
    return Pack.from_json(json.loads(json.dumps(pack.to_json())))


def own_pack(folder, text):
    (folder / "cards.csv").write_text(
        f'name,type,text\nOwl,clash,"{text}"\nRock,resource,Pivot: Gain 1 Metal.\n'
    )
    return through_json(FORMAT.read(folder))


def with_text(pack, text):
    """As if an earlier release had understood this text to mean what is stored."""
    pack = copy.deepcopy(through_json(pack))
    pack.tables["cards"][0]["text"] = pack.meanings["cards"]["Owl"]["text"] = text
    return pack


def test_the_texts_of_the_first_release_read_as_they_did_and_their_stored_form_opens():
    """The fixture holds random texts that release 9da9641 read, with what they meant there."""
    for each in KEPT:
        passages = stored.restore(each["abilities"], VOCABULARY)
        assert stored.store(passages, VOCABULARY) == each["abilities"]
        today = read_text(each["text"], VOCABULARY)
        assert essence(today.abilities) == essence(abilities_in(passages)), each["text"]
        assert reading_of(today.passages, VOCABULARY) == reading_of(passages, VOCABULARY)


@pytest.mark.parametrize("text", ["Draw a card.", "Words that no longer read."])
def test_a_stored_pack_plays_by_what_was_understood_and_passes_its_recheck(tmp_path, text):
    pack = with_text(own_pack(tmp_path, "Draw 3."), text)
    FORMAT.recheck(pack)
    table = position(hands=["Owl"], pack=pack).do("play Owl")
    assert table.of(0)["hand_size"] == 3


def test_a_text_that_a_program_changes_is_read_again(tmp_path):
    pack = own_pack(tmp_path, "Draw 3.")
    rows = [{**pack.tables["cards"][0], "text": "Draw 2."}, *pack.tables["cards"][1:]]
    changed = replace(pack, tables={**pack.tables, "cards": rows})
    assert FORMAT.language.readings(changed)["Owl"] == ["Draw 2 cards."]


def test_a_pack_that_was_just_read_plays_as_its_stored_copy_does(tmp_path):
    text = "When you draw a card, you may gain 1 Metal or Energy."
    rows = "".join(f'{name},resource,"{text}"\n' for name in ("Owl", "Rock"))
    (tmp_path / "cards.csv").write_text(f"name,type,text\n{rows}")
    pack = FORMAT.read(tmp_path)
    fresh, restored = (read_pack(each).cards for each in (pack, through_json(pack)))
    assert [essence(each.abilities) for each in fresh] == [essence(each.abilities) for each in restored]
    owl, rock = (each.triggered[0] for each in fresh)
    assert set(owl.effects()).isdisjoint(rock.effects())


def test_a_pack_that_was_just_read_takes_a_programs_new_order_of_symbols(tmp_path):
    (tmp_path / "cards.csv").write_text("name,type,text\nRock,resource,Pivot: Gain 1 Metal.\n")
    pack = FORMAT.read(tmp_path)
    cards = read_pack(replace(pack, tables={**pack.tables, "symbols": pack.tables["symbols"][::-1]}))
    [goods] = cards.cards[0].sources[0].gives
    assert cards.symbols[goods.symbol] == "Metal"


def test_a_pack_of_the_first_format_keeps_its_digest_and_its_words():
    kept = json.loads(lzma.decompress((FIXTURES / "release_packs" / "pivot-games.json.xz").read_bytes()))
    pack = Pack.from_json(kept["stored pack"])
    assert pack.to_json() == kept["stored pack"]
    old = replace(pack_of({"Owl": card("clash", "Pivot target First product."), **BASICS}), meanings={})
    assert FORMAT.language.readings(old)["Owl"] == ["Pivot target Unlisted product."]


def test_a_pack_of_format_2_with_every_example_of_the_reference_opens_as_it_was():
    kept = json.loads(lzma.decompress((FIXTURES / "meanings" / "pivot-pack-2.json.xz").read_bytes()))
    pack = Pack.from_json(kept["pack"])
    assert pack.to_json() == kept["pack"]
    assert FORMAT.language.readings(pack) == kept["readings"]
    assert parlour.load("pivot", pack=pack).start(1).playout(seed=1, limit=50) == 50


def first_effect(pack):
    return pack.meanings["cards"]["Owl"]["abilities"][0]["nodes"][0]


@pytest.mark.parametrize(
    "forged",
    [
        {"is": "run this"},
        {"is": "cancel"},
        {"is": "if", "span": -1},
        {"colour": "red"},
        {"text": ["x"]},
        {"amount": {"is": "number", "count": 10**9}},
        {"amount": {"is": "times", "each": {"is": "lots", "size": 0}}},
        {"cards": None},
        {"who": {"is": "who", "id": 9, "party": "controller", "cards": {"same": 9}}},
        {"text": "x" * 300_000},
    ],
)
def test_abilities_that_no_text_can_say_are_refused(tmp_path, forged):
    pack = own_pack(tmp_path, "Put a counter on target product.")
    first_effect(pack).update(forged)
    with pytest.raises(BadInput, match="abilities of Owl"):
        FORMAT.recheck(pack)


def test_abilities_from_a_newer_release_are_refused(tmp_path):
    pack = own_pack(tmp_path, "Draw 3.")
    pack.meanings["version"] += 1
    for attempt in (lambda: FORMAT.recheck(pack), lambda: parlour.load("pivot", pack=pack)):
        with pytest.raises(BadInput, match="newer Parlour"):
            attempt()


def test_a_stored_scene_shows_the_points_that_it_had_until_play_goes_on():
    table = position(play=["Tower, Toy"], hands=["Mine"])
    snapshot = table.state.snapshot()
    snapshot["players"][0]["worths"] = [9, 4]  # As if the scoring had changed since.
    state = table.state.game.restore(snapshot)
    assert [state.view(0)["players"][0]["points"], state.clone().view(1)["players"][0]["points"]] == [13, 13]
    assert state.snapshot() == snapshot
    state.apply(state.parse("play Mine"))
    assert state.view(0)["players"][0]["points"] == 10
