from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parlour
from parlour.core import BadInput
from parlour.games.solstice import Solstice
from parlour.games.solstice.engine.abilities.vocabulary import WORDS
from parlour.games.solstice.engine.box import SETTINGS
from parlour.games.solstice.phrases.reading import BONUS, CAPTAIN, CREW, is_readable, lone_word_in
from parlour.packs import PackError

STAND_IN = Solstice.folder() / "pack"


def stand_in(table):
    return (STAND_IN / f"{table}.csv").read_text(encoding="utf-8")


def read(folder, table, *changes):
    text = stand_in(table)
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / f"{table}.csv").write_text(text, encoding="utf-8")
    return Solstice.read_pack(folder)


def rows_after(table, kept):
    return "\n".join(stand_in(table).splitlines()[kept + 1 :])


def test_paths_exits_and_nations_are_read_as_people_write_them(tmp_path):
    read(tmp_path, "tiles", ('"a-b, b-c","a W, c E', '"B–A; bc","A: w, c-e'))
    pack = read(tmp_path, "crew", ("Gunner,Dutch", "Gunner,dutch"))
    assert pack.tables == parlour.load("solstice").pack.tables


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("tiles", "a-b, b-c", "a-a", "row 3, column paths: .*not a path"),
        ("tiles", "a-b, b-c", "a-b, b-e", "row 3, column paths: there is no space e"),
        ("tiles", "a-b, b-c", "a-b, b-a", "row 3, column paths: a-b is there twice"),
        ("tiles", "a W, c E", "a N, c E", "row 3, column exits: .*not an exit"),
        ("tiles", "a W, c E", "a W, c W", "row 3, column exits: W is there twice"),
        ("tiles", "a W, c E, ", "a W, ", "row 3, column exits: .*needs exits to the E"),
        ("tiles", "plain, plain, plain", "plain", "row 3, column spaces: a tile has 2 to 5"),
        ("tiles", "plain, plain, plain", "plain, plane, plain", 'row 3, column spaces: .*"plane"'),
        ("tiles", "plain, plain, plain", "plain, rose, plain", "row 3, column spaces: .*no other tile"),
        ("tiles", "plain, planet", "plain, plain", "row 7, column spaces: .*each home has a planet"),
        (
            "tiles",
            "plain, planet",
            "factory, planet",
            "row 7, column spaces: .*of the planet, goes in second_",
        ),
        ("tiles", "plain, planet", "planet, planet", "row 7, column spaces: .*a tile can hold one"),
        (
            "tiles",
            "plain, planet, plain",
            "factory, planet, factory",
            "row 7, column spaces: .*two yields at most",
        ),
        ("tiles", "1,1,4,4", "1,1,0,0", "row 7, column price_pepper: a planet needs a price"),
        ("tiles", "1,1,4,4", "1,1,4,8", "row 7, column price_vanilla: nobody can hold more than 7"),
        ("tiles", "Dorado,home", "Dorado,pile", "Four tiles must have the role home, and 3 do"),
        ("tiles", "winds,centre", "winds,pile", "One tile must have the role centre"),
        ("captains", "spy", "spyy", 'row 2, column ability: .*Did you mean "spy"'),
        ("captains", "spy", "command", "row 2, column ability"),
        ("captains", "bribe,2", "bribe,8", "row 4, column amount"),
        ("captains", "Rais,Ottoman", "Rais,Venetian", "row 2, column nation: .*a player needs two"),
        ("crew", "Gunner,Ottoman", "Gunner,Otoman", 'row 2, column nation: .*Did you mean "Ottoman"'),
        ("crew", "attack,,4,2", "attack,,3,2", "Ottoman has 11 crew cards"),
        ("crew", "trade,2,1,0", "trade,2,1,2", "row 3, column quick: there are only 1"),
        ("crew", "abduct,,1,0", "abduct,,1,1", "a hand starts with 5"),
        ("crew", "Ottoman,abduct", "Ottoman,lace", "more than one kind of token"),
        ("crew", "Ottoman,abduct", "Ottoman,survey", "row 6, column action"),
        ("bonuses", "Cargo", "lace", "row 4, column name: this is the name of a Solstice token"),
        ("bonuses", "supply", "favour", "row 4, column effect"),
        ("bonuses", rows_after("bonuses", 0), "", "an anchorage must have something to give"),
        (
            "settings",
            "galleon_move,3",
            "galleon_move,0",
            "row 7, column value: galleon_move runs from 1 to 9",
        ),
        (
            "settings",
            "duel_planets,5",
            "duel_planets,9",
            "row 2, column value: the tiles have only 8 planets",
        ),
        ("settings", "crew_pepper,2", "crew_pepper,8", "row 12, column value: nobody can hold more than 7"),
        ("settings", "bonus_slots,3", "bonus_slots,0", "row 22, column value: bonus_slots runs from 1 to 6"),
        ("settings", rows_after("settings", 0), "spice_maximum,2", "row 2, .*default of galleon_pepper"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_cause(tmp_path, table, old, new, message):
    with pytest.raises(PackError, match=message):
        read(tmp_path, table, (old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1,1,4,4", ",,4,4", "yields nothing"),
        ('b SE",,,,', 'b SE",1,,,', "so this is ignored"),
        ("plain, plain, plain", "plain, plain, plain, plain", "no path or exit reaches space d"),
    ],
)
def test_a_harmless_oddity_is_a_warning(tmp_path, old, new, message):
    (warning,) = read(tmp_path, "tiles", (old, new)).warnings
    assert message in warning


def test_a_small_pack_seats_only_the_modes_that_it_has_nations_and_captains_for(tmp_path):
    lines = [stand_in(table).splitlines() for table in ("captains", "crew")]
    (tmp_path / "captains.csv").write_text("\n".join(lines[0][:7]), encoding="utf-8")
    (tmp_path / "crew.csv").write_text("\n".join(lines[1][:15]), encoding="utf-8")
    assert len(parlour.load("solstice", pack=tmp_path).box.nations) == 2
    with pytest.raises(BadInput, match="2 nations, too few for 3"):
        parlour.load("solstice", players=3, pack=tmp_path)
    with pytest.raises(BadInput, match="Partners need four captains"):
        parlour.load("solstice", players=4, teams=True, pack=tmp_path)


def words_for(holder):
    return st.sampled_from([word for word in WORDS if lone_word_in(word) and is_readable(word, holder)])


@st.composite
def odd_tables(draw):
    """The first two nations with any abilities and amounts, any one Bonus, and any settings."""
    tables, amounts = parlour.load("solstice").pack.tables, st.integers(1, 7)
    figures = {name: draw(st.integers(low, min(high, 7))) for name, (_, low, high) in SETTINGS.items()}
    captains = [
        row | {"ability": draw(words_for(CAPTAIN)), "amount": draw(amounts), "second": draw(amounts)}
        for row in tables["captains"][:8]
    ]
    crew = [row | {"action": draw(words_for(CREW)), "amount": draw(amounts)} for row in tables["crew"][:14]]
    bonus = tables["bonuses"][0] | {"effect": draw(words_for(BONUS)), "amount": draw(amounts)}
    figures["hand_size"] = min(figures["hand_size"], 6)
    rows = [{"setting": name, "value": value} for name, value in figures.items()]
    return tables | {"captains": captains, "crew": crew, "bonuses": [bonus], "settings": rows}


@pytest.mark.slow
@settings(max_examples=20)
@given(odd_tables(), st.booleans(), st.integers(0, 99))
def test_any_abilities_and_settings_give_a_game_that_bots_play_on_without_sticking(tables, teams, seed):
    pack = replace(parlour.load("solstice").pack, tables=tables)
    game = parlour.load("solstice", players=4 if teams else 2, teams=teams, pack=pack)
    state, bot = game.start(seed), parlour.bot("easy", seed)
    for _ in range(1500):
        if not state.is_over() and state.round < 8:
            state.apply(bot.choose(state))
    assert state.is_over() or state.round == 8
    state.playout(seed, 1000)
    assert game.pieces_on_table(state) == game.pieces_in_box(state)


@pytest.mark.rule("S23")
def test_where_no_frigate_is_allowed_losing_both_galleons_is_a_stalemate(tmp_path):
    game = parlour.load(
        "solstice", pack=read(tmp_path, "settings", ("frigates_afloat,2", "frigates_afloat,0"))
    )
    state = game.start(0)
    for player in state.players:
        player.ships.clear()
    assert state.view(None)["stalemate"]
