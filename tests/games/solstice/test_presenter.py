import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour.games.solstice import geometry, words
from parlour.games.solstice.engine.abilities.vocabulary import PURCHASES_ONLY, WORDS
from parlour.games.solstice.engine.hexes import COMPASS, LETTERS
from parlour.games.solstice.staging import Sky
from parlour.rendering.templates import render
from parlour.studio.printing import sheets
from parlour.web.play.frames import page_of
from tests.games.solstice.positions import Side, building, long_game, play, position
from tests.hosting import NAMES

MODES = [{"players": 2}, {"players": 3}, {"players": 4}, {"players": 4, "teams": True}]
MARKUP = '<i id="x">'


def offered(state):
    return [state.describe(action) for action in state.legal_actions()]


def drawn(page):
    """The actions that a page offers, other than by the frame's plain buttons."""
    found = {unescape(action) for action in re.findall(r'data-act="([^"]*)" data-legal tabindex', page)}
    for cell, rotations in re.findall(r'data-berth="(\w+)"\s+data-rotations="([^"]*)"', page):
        found.update(f"place {cell} {rotation}" for rotation in rotations.split())
    return found


def label(table, action):
    return table.game.presenter().label(table.view(0), action, NAMES[:2])


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_at_every_decision_each_action_is_a_thing_on_the_table_and_has_words(seed, mode):
    game = parlour.load("solstice", **mode)
    presenter, names = game.presenter(), NAMES[: game.players]
    for state in long_game(game, seed, 260):
        seat, actions = state.to_act(), offered(state)
        view, page = state.view(seat), page_of(state, seat)
        assert drawn(page) == set(actions) - {"quick start"}
        keys = re.findall(r'data-key="([^"]*)"', page)
        assert len(keys) == len(set(keys))
        assert presenter.prompt(view, seat, names).rule in game.rulebook().rules
        assert all(presenter.label(view, action, names) for action in actions[:: len(actions) // 6 + 1])
        for scene in state.step(state.legal_actions()[0]):
            for event in scene.shown_to(seat):
                assert presenter.narrate(event, names) or event["kind"] == "draw"


@pytest.mark.parametrize(
    ("captain", "actions", "targets"),
    [
        ("Gökhan", "", ["player 2"]),
        ("Roxelane", "player 2", ["spices 1 0", "spices 0 1"]),
        ("Aslan", "", ["ship D5a"]),
        ("Antão", "", ["token C4b"]),
        ("Antão", "token C4b", ["space C4d"]),
        ("Estevão", "", ["space D6b"]),
        ("Vasco", "", ["space D2a", "space D2c"]),
        ("Grace", "ship D4a", ["ship D5a"]),
    ],
)
def test_a_captains_targets_are_drawn(captain, actions, targets):
    ours = Side(captain, "Chief Mate", frigates="D4a", spices=(2, 2))
    table = position(ours, Side("Anna", "Gunner", frigates="D5a", spices=(1, 1), astrolabes="C4b"))
    play(table, f"play {table.players[0].flag().name} Chief Mate", *filter(None, [actions]))
    assert drawn(page_of(table, table.to_act())) == set(targets)


def test_a_saboteur_picks_from_the_victims_slots_and_lace_is_for_sale():
    table = position(Side("Anna", "Saboteur"), Side("Vasco", slots="Astrolabe, Cargo"))
    play(table, "play Dutch Saboteur", "player 2")
    assert drawn(page_of(table, 0)) == {"discard Astrolabe", "discard Cargo"}
    side = Side("Lijsbet", "Commodore, Commodore, Commodore", None, "E4b", (7, 7), "Lace, Lace, Lace")
    table = building(side)
    assert drawn(page_of(table, 0)) == set(offered(table)) >= {"lace planet", "enlist", "build galleon"}


def test_the_moves_shown_for_a_voyage_are_what_it_costs():
    table = position(Side(frigates="D4a"), Side(frigates="C3a D5b"))
    view = table.view(0)
    sky = Sky(table.game.presenter().prints, view)
    voyages = [each for ship in view["players"][0]["ships"] for each in sky.voyages(ship, offered(table))]
    assert {each.action for each in voyages} == {text for text in offered(table) if text.startswith("sail")}
    for voyage in voyages:
        [event] = table.clone().step(table.parse(voyage.action))[-1].shown_to(0)
        assert (voyage.moves, voyage.course) == (len(event["path"]) - 1, sky.course(event["path"]))


@st.composite
def layouts(draw):
    landmark = draw(st.sampled_from(["planet", "factory", "singularity"]))
    terrains = draw(st.permutations([landmark, *["plain"] * draw(st.integers(1, 4))]))
    letters = LETTERS[: len(terrains)]
    paths = draw(st.lists(st.sampled_from(list(map("-".join, combinations(letters, 2)))), unique=True))
    edges = draw(st.lists(st.sampled_from(COMPASS), min_size=1, unique=True))
    return tuple(terrains), tuple(paths), tuple(f"{draw(st.sampled_from(letters))} {edge}" for edge in edges)


@pytest.mark.slow
@given(layouts())
def test_any_tile_is_drawn_with_all_its_paths_and_room_for_a_ship_on_each_space(layout):
    terrains, paths, exits = layout
    plan = geometry.plan_of(*layout)
    assert len(plan.spots) == len(terrains)
    assert all(abs(one - other) >= geometry.LEAST_GAP for one, other in combinations(plan.spots, 2))
    assert plan.paths.count("M") == len(paths) + len(exits)


def test_every_ability_has_its_words_and_its_engraving():
    art, prints = render("solstice/art.svg"), parlour.load("solstice").presenter().prints
    assert set(words.CARD_TEXTS) == set(WORDS) - set(PURCHASES_ONLY)
    assert [word for word in WORDS if f'id="{prints.looks.glyph(word)}"' not in art] == []


def test_a_users_names_stay_text_and_their_nations_are_not_called_stand_ins():
    def renamed(row):
        return row | {key: MARKUP + row[key] for key in ("name", "nation") if key in row}

    pack = parlour.load("solstice").pack
    tables = {name: [renamed(row) for row in rows] for name, rows in pack.tables.items()}
    game = parlour.load("solstice", players=2, pack=replace(pack, tables=tables, stand_ins=()))
    pages = [page_of(state, state.to_act()) for state in long_game(game, 1, 40)]
    assert "stand-in" not in pages[0]
    for page in [*pages, sheets(game, single=True)]:
        assert MARKUP not in page and MARKUP in unescape(page)


def test_the_terminal_says_where_a_voyage_or_a_tile_leads():
    table = position(Side(frigates="D4a"), pile="Lane 0")
    assert label(table, "sail frigate1 E4a") == "Sail Frigate 1 to E4a, 1 from Vega"
    assert "D4a: Rose of the winds; Ann's Frigate 1" in table.game.presenter().text(
        table.view(0), 0, NAMES[:2]
    )
    play(table, "done", "done")
    assert label(table, "place D1 0") == "Place at D1, joining b to D2c; open to the W"


def test_an_idle_phase_is_ended_for_a_player_unless_that_would_tell_of_their_hand():
    def automatic(table, among_people):
        action = table.game.presenter().automatic(table, {}, among_people)
        return None if action is None else table.describe(action)

    stranded = position(Side("Gökhan", "Gunner", galleon=None))
    assert (automatic(stranded, False), automatic(stranded, True)) == ("done", None)
    assert automatic(building(Side("Gökhan", "Gunner")), True) == "done"
    assert automatic(building(Side(spices=(2, 0))), False) is None
