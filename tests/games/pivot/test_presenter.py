import re
from dataclasses import replace
from itertools import islice

import pytest

import parlour
from parlour.core import REFEREE
from parlour.games.pivot import looks, terminal
from parlour.rendering.templates import render
from parlour.studio.piece_renderer import PieceRenderer
from parlour.testing import random_states
from parlour.web.play.frames import page_of
from tests.games.pivot.positions import BASICS, card, pack_of, position

NAMES = ["Ann", "Bob", "Cy"]
PICTURE = "data:image/png;base64,AAAA"


def automatic(table, among_people=False, **orders):
    presenter = table.state.game.presenter()
    usual = {order.name: order.default for order in presenter.orders}
    action = presenter.automatic(table.state, usual | orders, among_people)
    return None if action is None else table.state.describe(action)


def window_on(play, holding, **options):
    table = position(["Toy", "Loom"], ["Mine, Spark, Wreck, Tower", holding], options=options).step(*play)
    assert table.asked == (1, "window")
    return table


@pytest.mark.parametrize(
    ("play", "timing", "asked"),
    [
        (["play Mine"], "immediate", False),
        (["play Spark"], "immediate", False),
        (["play Wreck", "pick Toy"], "immediate", False),
        (["play Wreck", "pick Loom"], "immediate", True),
        (["play Tower"], "stack", False),
        (["play Spark"], "stack", True),
        (["pass"], "stack", False),
    ],
)
def test_by_default_only_a_threat_is_asked_about(play, timing, asked):
    assert automatic(window_on(play, "Spark", timing=timing)) == (None if asked else "pass")


def test_a_pending_card_that_would_win_is_a_threat():
    table = position(["Tower, Tower"], ["Tower", "Spark"], options={"timing": "stack"})
    assert automatic(table.step("play Tower")) is None


@pytest.mark.parametrize("answers", ["threats", "plays", "always", "never"])
@pytest.mark.parametrize("stops", ["none", "both"])
@pytest.mark.parametrize("play", [["play Mine"], ["play Wreck", "pick Loom"], ["pass"]])
def test_among_people_being_asked_does_not_tell_whether_one_holds_an_answer(answers, stops, play):
    able, unable = (
        automatic(window_on(play, holding), True, answers=answers, stops=stops)
        for holding in ("Spark", "Toy")
    )
    assert able == unable


def test_a_window_with_no_answer_is_passed_against_bots_unless_one_holds():
    table = window_on(["play Wreck", "pick Loom"], "Toy")
    assert automatic(table) == automatic(table, True, answers="able") == "pass"
    assert automatic(table, answers="always") is None


def test_a_lone_target_is_taken_unless_it_is_ones_own_card():
    assert automatic(position(["", "Toy"], ["Wreck"]).step("play Wreck")) == "pick 101"
    assert automatic(position(["Toy"], ["Wreck"]).step("play Wreck")) is None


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
    assert outcome.rows == [(21, 18, 1, 2), (1, 1, 0, 0)]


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
    assert re.findall(r'class="cost repriced">\s*<span class="goods">(\d)', page) == ["2"]


@pytest.mark.parametrize(("environments", "shared_slots"), [("shared", 1), ("each", 0)])
def test_an_environment_is_drawn_once_in_the_shared_slot_or_else_on_its_playmat(environments, shared_slots):
    table = position(play=["Fog"], options={"environments": environments})
    page = page_of(table.state, 0)
    assert page.count('class="zone environment"') == shared_slots
    assert page.count(f'data-key="thing {table.thing("Fog")["id"]}"') == 1
