"""Secrets follow the person, when a seat moves from one device to another."""

import json
import random

import pytest

import parlour
from parlour.tables import seating
from parlour.tables.head import Seat
from tests.hosting import NAMES, Sitting, new_host, positions
from tests.pages import OpenPage

WITH_SECRETS = [game for game in parlour.games() if parlour.load(game).has_secrets]
# Ann's and Bob's devices, before Ann moves her seat to the phone.
DEVICES = [("tablet", "tablet"), ("tablet", "phone"), ("tablet", "laptop")]


def seated(host, game, devices, state=None):
    seats = [Seat(name=NAMES[seat], visitor=device) for seat, device in enumerate(devices)]
    return Sitting(host, game, [*seats, *["easy"] * (game.players - 2)], state)


def move_to_phone(sitting):
    sitting.do(seating.move_seat, sitting.do(seating.new_link, 0), "phone")


def sent_after_the_move(sitting):
    """All that each device gets: on the pages that were open with either seat, and on those opened afterwards."""
    pages = [(device, holding) for device in ("tablet", "phone") for holding in (0, 1)]
    open_pages = [OpenPage(*page) for page in pages]
    for watcher in open_pages:
        watcher.catch_up(sitting.table)
    move_to_phone(sitting)
    reloaded = [OpenPage(*page, since) for page in pages for since in ("now", "last-move")]
    return [watcher.catch_up(sitting.table) for watcher in open_pages + reloaded]


@pytest.mark.slow
@pytest.mark.parametrize("devices", DEVICES)
@pytest.mark.parametrize("game_id", WITH_SECRETS)
def test_a_device_that_gains_or_loses_a_seat_is_sent_only_what_a_spectator_knows(tmp_path, game_id, devices):
    host, game = new_host(tmp_path), parlour.load(game_id)
    states = list(positions(game, 5, most=200))
    for seat in (0, 1):
        state = next(
            each for each in states[len(states) // 2 :] if each.to_act() == seat and not each.mid_move()
        )
        twins = [seated(host, game, devices, each) for each in (state, state.resample(None, 1))]
        assert twins[0].table.state.full_view() != twins[1].table.state.full_view()
        sent = [json.dumps(sent_after_the_move(each)).replace(each.id, "") for each in twins]
        assert sent[0] == sent[1]


@pytest.mark.parametrize("devices", DEVICES)
def test_both_devices_are_covered_told_and_given_a_spectators_log(tmp_path, devices):
    sitting, chance = seated(new_host(tmp_path), parlour.load("estoril"), devices), random.Random(0)
    for _ in range(12):
        sitting.move_at_random(chance)
    [public], [private] = (OpenPage(device, 0).catch_up(sitting.table) for device in ("", "tablet"))
    if private["log"] == public["log"]:
        [private] = OpenPage("tablet", 1).catch_up(sitting.table)
    assert [line["text"] for line in private["log"]] != [line["text"] for line in public["log"]]
    for [frame] in (sent := sent_after_the_move(sitting)):
        assert (frame["log"], frame["fresh_log"], frame["interrupts"]) == (public["log"], True, True)
        assert "hand-over" in frame["html"]
    assert "Ann&#39;s seat has moved to another device." in sent[0][0]["html"]
    assert "Ann&#39;s seat is now on this device." in sent[2][0]["html"]


def test_the_cover_stays_through_others_moves_until_somebody_lifts_it(tmp_path):
    sitting, chance = seated(new_host(tmp_path), parlour.load("estoril"), DEVICES[0]), random.Random(0)
    move_to_phone(sitting)
    sitting.do(seating.uncover, "phone")
    watcher = OpenPage("tablet", 1)
    for _ in range(6):
        sitting.move_at_random(chance)
        assert all("hand-over" in frame["html"] for frame in watcher.catch_up(sitting.table))
    sitting.do(seating.uncover, "tablet")
    [frame] = watcher.catch_up(sitting.table)
    assert (frame["fresh_log"], "hand-over" in frame["html"], watcher.shown.viewpoint.seat) == (
        True,
        False,
        1,
    )


def test_without_secrets_a_device_is_told_and_not_covered(tmp_path):
    sitting = seated(new_host(tmp_path), parlour.load("gustavor"), DEVICES[0])
    [frame] = sent_after_the_move(sitting)[0]
    assert frame["fresh_log"]
    assert 'data-news="Ann&#39;s seat has moved to another device."' in frame["html"]
    assert "hand-over" not in frame["html"]


def test_a_seat_that_keeps_moving_does_not_make_the_table_grow(tmp_path):
    sitting = seated(new_host(tmp_path), parlour.load("estoril"), DEVICES[0])
    for device in [*map(str, range(30)), *["phone", "tablet"] * 20]:
        sitting.do(seating.move_seat, sitting.do(seating.new_link, 0), device)
    assert len(json.dumps(sitting.head.device_news)) < 2000
    assert sitting.head.device_news["tablet"].endswith("now on this device.")
