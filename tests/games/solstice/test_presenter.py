import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour.core import SPECTATOR
from parlour.games.solstice import geometry
from parlour.games.solstice.engine.abilities.vocabulary import ALL_WORDS
from parlour.games.solstice.engine.hexes import COMPASS, LETTERS
from parlour.games.solstice.staging import Sky
from parlour.rendering.templates import render
from parlour.studio.printing import sheets
from parlour.web.play.frames import log_lines, page_of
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


def test_every_ability_has_its_engraving():
    art, prints = render("solstice/art.svg"), parlour.load("solstice").presenter().prints
    engraved = set(ALL_WORDS) - {"if", "pay", "scuttle", "forfeit", "either"}
    assert [word for word in engraved if f'id="{prints.looks.glyph(word)}"' not in art] == []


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


def asked(table):
    return table.game.presenter().automatic(table, {}, False) is None


@pytest.mark.parametrize(
    ("ours", "theirs", "card", "lost"),
    [
        (Side("Gökhan", "Gunner", gardens="D2a"), Side(), "Gunner", "Skerry garden"),
        (Side("Gökhan", "Gunner", "C4a", "C4b"), Side(astrolabes="C4b"), "Gunner", "Frigate 1"),
        (Side("Antão", "Chief Mate", frigates="C4b", astrolabes="C4b"), Side(), "Chief Mate", "Frigate 1"),
        (Side("Gökhan", "Gunner"), Side(gardens="D2a"), "Gunner", None),
        (Side("Gökhan", "Gunner"), Side(frigates="D2a"), "Gunner", None),
        (Side("Antão", "Chief Mate", astrolabes="C4b"), Side(), "Chief Mate", None),
    ],
)
def test_a_lone_target_is_asked_about_only_if_it_costs_ones_own_side_a_piece(ours, theirs, card, lost):
    table = position(ours, theirs)
    [scene] = table.step(table.parse(f"play {table.players[0].flag().name} {card}"))
    assert len(offered(table)) == 1
    assert table.mid_move() and not scene.reveals  # So it can be backed out of.
    assert asked(table) == bool(lost)
    warnings = re.findall('data-confirm="This destroys your own side.s ([^.]*)', unescape(page_of(table, 0)))
    assert warnings == ([lost] if lost else [])


def test_a_phase_with_nothing_to_do_says_so_to_its_player_alone():
    def lines(table, viewer):
        scenes = table.clone().step(table.parse("done"))
        return [line["text"] for line in log_lines(scenes, viewer, NAMES) if " ends" in line["text"]]

    poor, stranded = building(Side()), position(Side(galleon=None))
    assert lines(poor, 0) == ["Construction ends, as there is nothing that Ann can buy."]
    assert lines(stranded, 0) == ["Tactics ends, as Ann has nothing to sail or play."]
    assert lines(poor, 1) == lines(poor, SPECTATOR) == lines(building(Side(spices=(2, 0))), 0) == []


@pytest.mark.parametrize(
    ("space", "called"),
    [
        ("E4b", "Vega"),
        ("E4a", "a space near Vega"),
        ("C3b", "the factory near Home"),
        ("D4a", "the Rose of the winds"),
    ],
)
def test_a_browser_names_a_place_by_what_the_map_shows(space, called):
    table = position(Side(frigates="D3a"))
    action = f"sail frigate1 {space}"
    assert (
        table.game.presenter()
        .board_label(table.view(0), action, NAMES)
        .startswith(f"Sail Frigate 1 to {called}")
    )
    [line] = log_lines(table.step(table.parse(action)), 0, NAMES)
    assert line["text"].startswith(f"Ann sails their Frigate 1 to {called}")
    assert line["place"] == space


@pytest.mark.slow
def test_no_line_or_label_in_a_browser_has_a_code():
    game, said = parlour.load("solstice", players=4), []
    for state in long_game(game, 3, 900):
        seat, actions = state.to_act(), state.legal_actions()
        view = state.view(seat)
        for action in actions[:: len(actions) // 3 + 1]:
            said.append(game.presenter().board_label(view, state.describe(action), NAMES[:4]))
            said += [line["text"] for line in log_lines(state.clone().step(action), seat, NAMES)]
    assert sum(" near " in text for text in said) > 100
    assert [text for text in said if re.search(r"\b[A-G][1-7][a-e]?\b", text)] == []


def test_the_desk_says_who_commands_before_and_after_a_sinking():
    def note(table):
        return " ".join(
            re.search(r'class="command".*?<small[^>]*>(.*?)</small>', page_of(table, 0), re.S)[1].split()
        )

    afloat = position(Side("Gökhan", second="Aslan"))
    second = afloat.players[0].captains[1].name
    assert note(afloat) == f"{second} commands the next Galleon, if this one is sunk and replaced."
    sunk = building(Side("Gökhan", galleon=None, spices=(3, 3), second="Aslan"))
    assert note(sunk) == f"The Galleon is sunk. Building a new one puts {second} in command."
    assert note(play(sunk, "build galleon", "space D2b")) == "This is the last Galleon."
