import re
from dataclasses import replace
from itertools import islice, takewhile

import pytest

import parlour
from parlour.core import REFEREE
from parlour.games.pivot import looks, terminal
from parlour.rendering.templates import render
from parlour.studio.piece_renderer import PieceRenderer
from parlour.testing import random_states
from parlour.web.play.frames import page_of
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.hosting import positions

NAMES = ["Ann", "Bob", "Cy"]
PICTURE = "data:image/png;base64,AAAA"


@pytest.mark.slow
@pytest.mark.parametrize("timing", ["immediate", "stack"])
def test_every_decision_has_words_and_every_legal_action_is_on_the_page_once(timing):
    game = parlour.load("pivot", 3, timing=timing)
    presenter, kinds = game.presenter(), set()
    for state in islice(random_states(game, seed=2), 500):
        if state.is_over():
            break
        seat = state.to_act()
        view, legal = state.view(seat), [state.describe(action) for action in state.legal_actions()]
        prompt = presenter.prompt(view, seat, NAMES)
        if prompt.kind in kinds and prompt.kind in ("main", "window") and state.turn % 7:
            continue
        kinds.add(prompt.kind)
        assert prompt.rule in game.rulebook().rules
        assert all(presenter.label(view, action, NAMES) for action in legal)
        assert max(map(len, presenter.text(view, seat, NAMES).splitlines())) <= terminal.WIDTH
        page = page_of(state, seat)
        lit = set(re.findall(r'data-act="([^"]+)" data-legal', page))
        assert lit == set(legal)
        keys = re.findall(r'data-key="([^"]+)"', page)
        assert len(keys) == len(set(keys))
    assert kinds >= {"opening", "hands", "main", "window", "target"}


def test_the_log_names_a_drawn_card_only_to_its_player():
    table = position(hands=["Spark"], libraries=["Tower,"])
    scenes = table.state.step(table.action("play Spark"))
    presenter = table.state.game.presenter()
    own, other, full = (
        [presenter.narrate(event, NAMES) for scene in scenes for event in scene.shown_to(viewer)]
        for viewer in (0, 1, REFEREE)
    )
    assert own == full == ["Ann plays Spark.", "Ann draws Tower."]
    assert other == ["Ann plays Spark.", "Ann draws 1 card."]


def test_the_score_is_taken_apart():
    boom = card("environment", "Products you control are worth 1 more victory point.", points=1)
    table = position(["Tower, Boom", "Toy"], ["Tower"], Boom=boom).do("play Tower")
    outcome = table.state.game.presenter().outcome(table.view, NAMES[:2])
    assert outcome.reason == "Ann controls cards worth 21 victory points."
    assert outcome.headings == ("Products", "Other cards", "Effects", "Total")
    assert outcome.rows == [(18, 1, 2, 21), (1, 0, 0, 1)]


def test_the_terminal_shows_marks_and_piles_but_no_rival_hand():
    table = position(["Mine", "Toy"], ["Fog", "Tower"], removed=["", "Spark, Spark"]).step("use Mine")
    text = " ".join(table.state.game.presenter().text(table.state.view(0), 0, NAMES[:2]).split())
    assert "101 Toy 1 VP. (Gadget) Removed: 2x Spark" in text
    assert "1 Mine [pivoted] Pivot: Gain 1 Metal. Unspent: 1 Metal In hand 1x Fog" in text
    assert "Tower" not in text


def test_every_drawing_that_a_card_can_get_exists():
    drawn = set(re.findall(r'id="([^"]+)"', render("pivot/art.svg")))
    art = looks.looks()
    people = " ".join(["head", *art["people"]["clothes"], *art["people"]["hair"], *art["worn"]]).split()
    emblems = [
        *art["emblems"],
        *art["tints"],
        *people,
        *(each for row in art["spares"].values() for each in row),
    ]
    wanted = {f"emblem-{name}" for name in emblems} | {f"glyph-{name}" for name in art["symbols"]}
    assert wanted | {f"scene-{name}" for row in art["scenes"].values() for name in row} <= drawn


def test_a_card_of_any_pack_is_illustrated_and_its_words_stay_text():
    row = {"name": "<b>Clockwork Owl", **card("product", "Pivot: Gain 2 Æther.", "3 Æther")}
    pack = pack_of(BASICS)
    tables = pack.tables | {"cards": [row], "symbols": [{"name": "Æther", "type": "resource"}]}
    front = PieceRenderer(parlour.load("pivot", 2, replace(pack, tables=tables))).front("cards", row)
    assert "#emblem-bird" in front and "&lt;b&gt;Clockwork Owl" in front
    assert re.findall(r'(\d)\s?(?:<b>)?<i class="pip resource-pip"[^>]*>(\w+)<', front) == [
        ("3", "Æ"),
        ("2", "Æ"),
    ]


def test_a_packs_own_picture_is_on_its_card_wherever_it_lies():
    pack = replace(pack_of(BASICS), pictures={"Toy": PICTURE})
    for zone in ("play", "hands", "removed"):
        assert PICTURE in page_of(position(pack=pack, **{zone: ["Toy, Fog"]}).state, 0)
    assert PICTURE not in page_of(position(["Toy"]).state, 0)


def test_a_changed_price_is_shown_in_place_of_the_printed_one():
    sale = card("environment", "Products you play cost 1 less Metal.")
    page = page_of(position(["Sale"], ["Loom"], Sale=sale).state, 0)
    assert "Loom, now 2 Metal. Machine product; costs 3 Metal" in page
    assert re.findall(r'class="cost repriced"[^>]*>\s*<span class="goods">(\d)', page) == ["2"]


@pytest.mark.parametrize(("environments", "shared_slots"), [("shared", 1), ("each", 0)])
def test_an_environment_is_drawn_once_in_the_shared_slot_or_else_on_its_playmat(environments, shared_slots):
    table = position(play=["Fog"], options={"environments": environments})
    page = page_of(table.state, 0)
    assert page.count('class="zone environment"') == shared_slots
    assert page.count(f'data-key="thing {table.thing("Fog")["id"]}"') == 1


def test_every_game_tells_of_answering_before_its_first_turn_whatever_the_cards():
    game = parlour.load("pivot", 3)
    presenter, told = game.presenter(), set()
    never = {"answers": "never", "stops": "none"}
    for state in takewhile(lambda state: state.turn == 0, positions(game, seed=1)):
        seat = state.to_act()
        prompt = presenter.prompt(state.view(seat), seat, NAMES)
        if "answer in others' turns" in prompt.tip and prompt.rule == "P18":
            assert all(presenter.automatic(state, never, among) is None for among in (False, True))
            told.add(seat)
    assert told == {0, 1, 2}


def test_the_table_says_how_to_win_from_the_first_question_on():
    for state in (parlour.load("pivot").start(seed=1), position().state):
        for seat in (0, None):
            assert "The first to control cards worth 20 victory points wins." in page_of(state, seat)


def test_after_a_look_the_rival_in_front_is_the_one_whose_hand_was_seen():
    peek = card("clash", "Look at target opponent's hand. Draw a card.")
    table = position(["", "Tower"], ["Peek", "Fog", "Dam, Mine"], players=3, Peek=peek)
    assert re.findall(r"seat-(\d) rival shown", page_of(table.state, 0)) == ["1"]
    assert re.findall(r"seat-(\d) rival shown", page_of(table.do("play Peek", "player 3").state, 0)) == ["2"]


def test_copies_whose_triggers_wait_are_told_apart_by_picking_the_card_itself():
    owl = card("product", "At the end of your turn, draw a card for each counter on this card.")
    table = position(["Owl, Toy, Owl"], Owl=owl)
    table.state.players[0].things[2].counters = 1
    lit = re.findall(
        r'aria-label="(Owl[^.]*)[^>]*data-act="([^"]+)" data-legal', page_of(table.step("pass").state, 0)
    )
    assert lit == [("Owl", "option 1"), ("Owl, 1 counter", "option 2")]


def test_an_ability_that_spends_its_own_card_is_a_button_even_if_it_is_the_only_one():
    scrap = card("product", "Remove this card from play: Gain 2 Metal.")
    page = page_of(position(["Scrap, Press"], Scrap=scrap).state, 0)
    assert re.findall(r'data-opens="(\d+)"', page) == ["1"]
