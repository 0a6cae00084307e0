"""The table of a game that brings no templates. Hearts is such a game."""

import random
import re

import pytest
from playwright.sync_api import expect

import parlour
from parlour.rendering.plain_table import sorted_view, with_actions
from parlour.web.play.frames import page_of
from tests.high_card import HighCardState, position


def test_every_entry_of_a_view_has_a_place():
    parts = sorted_view({"hand": ["A", 2], "players": [{}, {}], "pile": [None], "turn": 3}, players=2)
    assert (parts.hand, parts.players) == (["A", "2"], [{}, {}])
    assert (parts.zones, parts.facts) == ([("pile", [None])], [("turn", 3)])


def test_a_hand_or_players_of_another_shape_are_laid_out_like_anything_else():
    parts = sorted_view({"hand": [{"name": "A"}], "players": 2}, players=2)
    assert (parts.hand, parts.players) == (None, None)
    assert (parts.zones, parts.facts) == ([("hand", [{"name": "A"}])], [("players", 2)])


@pytest.mark.parametrize(
    ("offered", "actions"),
    [
        (["play Ace", "pass"], ["play Ace", "play Red Ace"]),
        (["play Red Ace"], ["play Ace", "play Red Ace"]),
        (["play Ace", "burn Ace", "burn Red Ace"], [None, "burn Red Ace"]),
        (["pass"], [None, None]),
    ],
)
def test_a_card_sends_an_action_only_where_there_is_no_doubt_which(offered, actions):
    assert [action for _, action in with_actions(["Ace", "Red Ace"], offered, str)] == actions


def test_every_value_of_a_nested_view_is_shown_as_text(monkeypatch):
    view = {
        "hand": ["<i>v1</i>"],
        "players": [{"gold": "v2"}, {"items": ["v3", None]}],
        "grid": [["v4"], [{"seat": 1, "keys": "v5"}, {"seat": "v6", "deep": {"er": ["v7"]}}]],
        "note": "v8",
    }
    monkeypatch.setattr(HighCardState, "seen_by", lambda state, viewer: view)
    page = page_of(position(1, 2, top=3), 0)
    assert set(re.findall(r"(?<=[\s>;])v\d(?=[\s<&])", page)) == {f"v{number}" for number in range(1, 9)}
    assert "<i>" not in page
    assert re.findall(r'data-act="(\w+)"', page) == ["keep", "swap"]


@pytest.mark.browser
@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_hearts_is_on_the_shelf_and_is_played_by_picking_cards(person, screen):
    player, chance = person(screen).play_now("hearts"), random.Random(0)
    page, refused = player.page, player.page.locator(".hand [aria-disabled]")
    while not (player.wait_for_turn() and refused.count()):
        if player.is_over():  # A rare deal never holds a card back.
            player.play_now("hearts").answered = None
        else:
            player.press_anything(chance)
    page.wait_for_timeout(500)  # Sooner, a tap where the last one fell is taken for a double tap.
    player.press(refused.first, force=True)
    expect(page.locator("#notice")).to_contain_text(re.compile("follow suit|two of clubs|Hearts .*cannot be"))
    assert page.locator(".ask [data-act]").count() == 0
    player.assert_fits()
    player.assert_accessible()
    player.screenshot("hearts-refusal")
    player.play_to_the_end()
    expect(page.locator(".ending")).to_contain_text(re.compile("fewest points|shot the moon"))
    player.screenshot("hearts-end")


@pytest.mark.browser
@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_the_board_keeps_its_size_as_the_skip_button_comes_and_goes(person, sit, screen):
    player = person(screen)
    sit(parlour.load("hearts").start(0), player)
    page = player.page
    page.evaluate("document.querySelector('.ask .words').replaceChildren('Wait.')")
    before = page.locator(".board").bounding_box()
    page.evaluate("document.body.classList.add('playing')")
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    assert page.locator(".board").bounding_box() == before
