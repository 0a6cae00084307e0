"""Nothing that is sent to a viewer differs between states that they cannot tell apart."""

from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pytest

import parlour
from parlour.core import Scene
from parlour.testing import check_twins, page_of, random_states
from parlour.web.play.regions import Regions
from tests.hosting import NAMES, Sitting, new_host, positions
from tests.pages import OpenPage
from tests.sizes import TABLES

STATES_OF_A_GAME = 30


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_twins_are_shown_the_same_page(game, players):
    loaded = parlour.load(game, players=players)
    wild = list(islice(random_states(loaded, seed=3), 1500))
    sensible = list(positions(loaded, 3, most=loaded.decision_limit))
    some = [
        state for states in (wild, sensible) for state in states[:: max(1, len(states) // STATES_OF_A_GAME)]
    ]
    for step, state in enumerate([*some, wild[-1]]):
        for seat in {None, step % players, max(state.to_act(), 0)}:
            check_twins(state, seat, step, page_of)


def view_alone(scene, seat):
    """A passing scene is no whole state, and cannot be dealt afresh. So its twin has nothing but the seat's view."""
    views = {seat: scene.state.view(seat)}
    return Scene(scene.events, SimpleNamespace(game=scene.state.game, view=views.__getitem__), scene.reveals)


def twin_of(scene, seat, seed):
    return Scene(scene.events, scene.state.resample(seat, seed), scene.reveals)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", parlour.games())
def test_every_message_of_a_game_is_the_same_at_a_twin_table(tmp_path, game_id):
    """At each viewer's twin table, all that they do not know is dealt afresh after every decision.

    The true table's pages share their regions, as on a server, so what one was drawn must not reach another.
    """
    sitting, bot, regions = (
        Sitting(new_host(tmp_path), parlour.load(game_id)),
        parlour.bot("easy", 1),
        Regions(),
    )
    table = sitting.table
    visitors = {None: "", **dict(enumerate(NAMES[: table.game.players]))}
    pages = {
        seat: (OpenPage(visitor, regions=regions), OpenPage(visitor)) for seat, visitor in visitors.items()
    }
    twins = {seat: sitting.host.get(sitting.id) for seat in visitors}
    dealt, differed = 0, False
    while True:
        for seat, twin in twins.items():
            for entry in map(table.entry, range(dealt, table.head.entries)):
                *passing, last = entry.scenes
                scenes = [*(view_alone(scene, seat) for scene in passing), twin_of(last, seat, entry.number)]
                twin.new[entry.number] = replace(entry, scenes=scenes)
                differed = differed or scenes[-1].state.full_view() != entry.state.full_view()
            twin.head, twin.version = table.head, table.version
            page, twin_page = pages[seat]
            assert page.catch_up(table) == twin_page.catch_up(twin), (seat, dealt)
        if table.head.status == "over":
            break
        dealt, seat, state = table.head.entries, table.head.to_act, table.state
        table.answer(seat, table.head.prompt_for(seat), [state.describe(bot.choose(state))])
        table.version += 1
    assert differed
