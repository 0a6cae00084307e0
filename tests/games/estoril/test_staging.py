"""The table's pages, as far as they can be checked without a browser."""

import html
import re
from collections import Counter

import pytest

import parlour
from parlour.core import Pack
from parlour.games.estoril import looks, staging
from parlour.rendering.templates import render
from parlour.studio.piece_renderer import PieceRenderer
from parlour.testing import random_states
from parlour.web.play.frames import page_of
from tests.games.estoril.positions import STAND_IN, position

HOSTILE = '<b id="x">&\'"'


def symbols_used(markup):
    return set(re.findall(r'<use href="#([^"]+)"', markup))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "seed"), [(2, 1), (4, 2)])
def test_each_legal_action_has_a_target_and_no_key_is_used_twice(players, seed):
    game = parlour.load("estoril", players=players, double_reward="split")
    art = set(re.findall(r'id="([^"]+)"', render("estoril/art.svg")))
    for state in random_states(game, seed):
        page = page_of(state, max(state.to_act(), 0))
        targets = {html.unescape(text) for text in re.findall(r'data-act="([^"]*)" data-legal', page)}
        assert targets == {state.describe(action) for action in state.legal_actions()}
        assert Counter(re.findall(r'data-key="([^"]*)"', page)).most_common(1)[0][1] == 1
        assert symbols_used(page) <= art


def test_every_portrait_flag_and_emblem_is_in_the_art():
    renderer = PieceRenderer(parlour.load("estoril"))
    drawn = "".join(renderer.front(table, row) for table, rows in STAND_IN.items() for row in rows)
    outfits = [*looks.MEN.values(), *looks.WOMEN.values()]
    layers = {f"wear-{layer}" for outfit in outfits for layer in outfit.split()}
    assert layers <= symbols_used(drawn) <= set(re.findall(r'id="([^"]+)"', render("estoril/art.svg")))


def test_a_packs_own_words_stay_text_on_the_table():
    tables = {
        table: [{**row, "name": row["name"] + HOSTILE} for row in rows] for table, rows in STAND_IN.items()
    }
    tables["characters"] = [{**row, "flag": HOSTILE} for row in tables["characters"]]
    for state in list(random_states(parlour.load("estoril", pack=Pack(tables)), seed=1))[::9]:
        page = page_of(state, max(state.to_act(), 0))
        assert "<b id=" not in page
        assert "&lt;b id=" in page
        assert "&amp;lt;" not in page


def test_a_packs_picture_takes_the_place_of_a_portrait():
    game = parlour.load("estoril", pack=Pack(STAND_IN, pictures={"Doorman": "data:image/png;base64,AAAA"}))
    assert 'src="data:image/png;base64,AAAA"' in page_of(game.start(1), 0)


def test_a_peeked_tile_is_readable_to_the_peeker_alone_and_others_see_who_looked():
    table = position({"#5 III": "1 DE5"}, hands=["PT1", "UK1"], markers=1, turns={"5": 1})
    table.play("pick PT1", "place #5 II", "peek #5 III")
    label = 'aria-label="#5 III: Player 2’s character, {}face down, seen by Player 1"'
    assert label.format("DE5 (DE, strength 5, 0 points), ") in page_of(table.state, 0)
    assert label.format("") in page_of(table.state, None)


def test_tiles_are_seen_to_go_home_from_where_they_lay():
    table = position({"#0 I": "0 PT2A", "#0 II": "1 UK1"}, rewards={"0": "IT5"}).play("assassinate #0 II")
    origins = staging.homecomings(table.events())
    assert origins == {(1, "UK1"): "#0 II", (0, "PT2A"): "#0 I", (0, "IT5"): "#0 reward"}
