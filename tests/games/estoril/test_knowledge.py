"""A seat's view and resamples hold all that it knows, and nothing more (E17)."""

from collections import Counter

import pytest

import parlour
from parlour.core import SPECTATOR, Pack
from parlour.testing import check_game
from tests.games.estoril.observer import Observer
from tests.games.estoril.positions import STAND_IN, character, position

SIX = "PT1 PT2 PT3 PT4 PT5 PT6"
WAIT = {"#5 I": "0 HU0D"}


def alike_pack():
    """Many copies, a short pile and many conspirators: where a tile is hardest to follow."""
    starting = [character(name, 2, "starting") for name in ("PT1C", "UK1XN", "DE0AS")]
    recruits = [character(name, 6) for name in ("US2CC", "FR1X", "ES1AS", "PT3N")] + [character("IT5", 1)]
    return Pack({**STAND_IN, "characters": starting + recruits})


def pieces_by_place(view):
    spaces = {space["at"]: space["character"] for board in view["boards"] for space in board["spaces"]}
    rewards = {reward["at"]: reward for board in view["boards"] for reward in board["rewards"]}
    return {at: piece for at, piece in (spaces | rewards).items() if piece}


def name_of(piece):
    return piece["tile"] and piece["tile"]["name"]


def discards_of(state, seat):
    names = [row["name"] for row in state.game.pack.tables["characters"]]
    return tuple(sorted((when, names[tile]) for tile, when in state.snapshot()["players"][seat]["discards"]))


def check_view(observer, view):
    """The view shows just the tiles that the observer has followed."""
    noted = {at: name for at, (_, name) in observer.spaces.items()} | observer.rewards
    assert {at: name_of(piece) for at, piece in pieces_by_place(view).items()} == noted
    assert view["pile"] == observer.pile
    assert Counter(view["unseen"]) == observer.unseen_recruits()


def check_world(observer, world):
    """A true state or a resample is one that could have given the observer's events."""
    view = world.full_view()
    pieces = pieces_by_place(view)
    noted = {at: name for at, (_, name) in observer.spaces.items()} | observer.rewards
    assert all(name in (None, name_of(pieces[at])) for at, name in noted.items())
    assert all(known in (None, name) for known, name in zip(observer.pile, view["pile"], strict=True))
    assert Counter(view["pile"] + [name_of(pieces[at]) for at in observer.rewards]) == +observer.recruits
    lent = [each for player in view["players"] for each in player["borrowed"]]
    for seat, player in enumerate(view["players"]):
        placed = {at: name_of(pieces[at]) for at, (owner, _) in observer.spaces.items() if owner == seat}
        held = [tile["name"] for tile in player["hand"]] + [
            each["name"] for each in lent if each["owner"] == seat
        ]
        assert Counter(held + list(placed.values())) == observer.replay(seat, discards_of(world, seat))
        # A tile that came back to hand this round is not also one of the unknown tiles on the table.
        if unknown := Counter(name for at, name in placed.items() if noted[at] is None):
            now = observer.rounds[seat][-1]
            assert unknown + now["shown"] - now["lost"] <= Counter(held + list(placed.values()))


def watch(game, seed, seat):
    """Each state of a random game, with an observer who has had the seat's events so far."""
    observer = Observer(game.pack.tables["characters"], game.players)
    scenes, bot = game.opening(seed), parlour.bot("random", seed)
    while True:
        for scene in scenes:
            for event in scene.shown_to(SPECTATOR if seat is None else seat):
                observer.note(event)
        state = scenes[-1].state
        yield state, observer
        if state.is_over():
            return
        scenes = state.clone().step(bot.choose(state))


def check_against_observer(game, seed, seat):
    for step, (state, observer) in enumerate(watch(game, seed, seat)):
        check_view(observer, state.view(seat))
        check_world(observer, state)
        check_world(observer, state.resample(seat, step))


GAMES = {
    "stand-in": {},
    "copies": {"pack": alike_pack()},
    "copies and options": {"pack": alike_pack(), "flags": "all", "double_reward": "split"},
    "late rewards": {"rewards": "late"},
}


@pytest.mark.rule("E17")
@pytest.mark.parametrize("setup", GAMES)
def test_views_and_resamples_agree_with_an_observer_of_one_seats_events(setup):
    check_against_observer(parlour.load("estoril", players=3, **GAMES[setup]), seed=0, seat=1)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("setup", GAMES)
def test_they_agree_for_every_seat_and_a_spectator(setup, players):
    game = parlour.load("estoril", players=players, **GAMES[setup])
    for seed, seat in enumerate([None, *range(players)]):
        check_against_observer(game, seed, seat)


@pytest.mark.slow
def test_the_contract_holds_with_copies_and_every_option():
    check_game(parlour.load("estoril", players=3, boards="all", **GAMES["copies and options"]), seeds=[2])


@pytest.mark.slow
@pytest.mark.parametrize("setup", ["stand-in", "copies"])
def test_resamples_reach_every_history_of_discards_that_fits_and_no_other(setup):
    compared = 0
    for step, (state, observer) in enumerate(watch(parlour.load("estoril", players=4, **GAMES[setup]), 5, 0)):
        rival = 1 + step % 3
        if step % 4 == 0 and 1 < len(possible := set(observer.keeps(rival))) <= 12:
            assert {
                discards_of(state.resample(0, seed), rival) for seed in range(25 * len(possible))
            } == possible
            compared += 1
    assert compared >= 10


@pytest.mark.parametrize(("players", "seed"), [(3, 1), (4, 2)])
def test_a_dossier_is_sure_of_a_tile_exactly_when_every_history_agrees(players, seed):
    seen = set()
    for step, (state, observer) in enumerate(watch(parlour.load("estoril", players=players), seed, 0)):
        if step % 6 == 0:
            kept = list(observer.keeps(1).values())
            for entry in state.view(0)["players"][1]["dossier"]:
                verdicts = {entry["name"] in held for held in kept}
                expected = {"unsure": {True, False}, "discarded": {False}}.get(entry["whereabouts"], {True})
                assert verdicts == expected
                seen.add(entry["whereabouts"])
    assert seen >= {"in hand", "kept", "unsure"}


def samples(table, seat):
    return [table.state.resample(seat, seed).full_view() for seed in range(40)]


def test_a_discard_is_any_tile_until_one_is_seen_again():
    table = position({"#1 I": "1 UK1"}, rewards={"1": ""}, hands=["", SIX]).play("discard PT6")
    assert set(table.dossier(1, 0).values()) == {"unsure"}
    assert len({view["players"][1]["discards"][0] for view in samples(table, 0)}) == 7
    while table.view()["round"] == 2:
        table.play(
            table.choices()[0] if table.view()["phase"] in ("pick", "place", "discard", "shift") else "pass"
        )
    assert table.dossier(1, 0)["PT6"] == "discarded"
    assert all("PT6" in view["players"][1]["discards"] for view in samples(table, 0))


def test_a_tile_that_was_sent_back_to_hand_is_never_one_of_the_face_down_ones():
    placed = {"#0 I": "0 PT1AD", "#0 II": "1 UK5", "#2 I": "1 DE1"}
    table = position(placed, hands=["", "DE2 DE3"]).play("assassinate #0 II")
    assert table.dossier(1, 0) == {"UK5": "in hand", "DE1": "kept", "DE2": "kept", "DE3": "kept"}
    assert {name_of(pieces_by_place(view)["#2 I"]) for view in samples(table, 0)} == {"DE1", "DE2", "DE3"}


def test_a_picked_tile_is_its_players_secret():
    table = position(hands=["PT1 PT2 PT3", "UK1"], markers=1).play("pick PT2")
    assert (table.view(0)["picked"], table.view(1)["picked"]) == ("PT2", None)
    assert {view["picked"] for view in samples(table, 1)} == {"PT1", "PT2", "PT3"}


def conspiracy_after_a_peek(chosen, pile="IT5 ES2"):
    """Seat 0 peeks at a reward, seat 1 conspires over it, and seat 2 knows neither tile."""
    table = position({"#5 I": "1 PT1CD"}, rewards={"5": "US1"}, pile=pile, hands=["UK1", "", ""], markers=1)
    return table.play("pick UK1", "place #5 II", "peek #5 reward", "conspire", f"choose {chosen}")


@pytest.mark.rule("E34")
def test_whoever_knew_the_reward_follows_it_under_the_pile():
    swapped, kept = conspiracy_after_a_peek("IT5"), conspiracy_after_a_peek("US1")
    assert [swapped.view(seat)["pile"][-1] for seat in range(3)] == ["US1", "US1", None]
    assert [kept.view(seat)["pile"][-1] for seat in range(3)] == [None, "IT5", None]


@pytest.mark.rule("E34")
def test_a_tile_cannot_be_followed_past_its_double():
    assert conspiracy_after_a_peek("US1", pile="US1 ES2").view(0)["pile"] == [None, None]


@pytest.mark.rule("E34")
def test_a_resample_does_not_show_whether_another_seat_could_follow():
    state = conspiracy_after_a_peek("IT5").state
    assert state.view(0)["pile"][-1] == "US1"
    assert {state.resample(2, seed).view(0)["pile"][-1] for seed in range(10)} == {None}
