import json

import pytest

import parlour
from parlour.core import Chance
from parlour.core.record import Record
from parlour.lab.contenders import Contender
from parlour.lab.explore import Allowance, Exploration
from parlour.lab.explore_report import ExploreReport
from parlour.lab.runners import ProcessRunner, Runner
from parlour.lab.simulate import Match
from tests.cli.commands import run
from tests.games.pivot.positions import BASICS, card, pack_of
from tests.lab.flawed import flawed, write_flawed

ODD = {
    "Relic": card("product", "Limit 1 per deck.", points=9),
    "Trinket": card("product", cost="2", points=2),
}


def explored(game, games, runner):
    exploration = Exploration(Match.between(game, ["medium"], 5), Allowance(games))
    with runner:
        exploration.run(runner)
    return ExploreReport(exploration)


@pytest.mark.parametrize(
    ("cards", "copies"),
    [
        (None, 100),
        (None, 4),
        (None, 1),
        (BASICS, 4),
        (BASICS | ODD, 4),
        ({"Toy": BASICS["Toy"]}, 100),
        ({"Mine": BASICS["Mine"]}, 40),
    ],
)
def test_every_deck_that_the_search_can_make_is_legal(cards, copies):
    game = parlour.load("pivot", pack=cards and pack_of(cards), copies=copies)
    space, chance = game.balance().deck_space(), Chance.seeded(1)
    decks = [space.around([lead], chance) for lead in space.leads(chance)[:10]]
    for step in range(120):
        decks.append(space.vary(decks[-1], {}, decks[step], chance))
    decks += [space.without(deck, next(iter(deck)), chance) for deck in decks[::8]]
    assert [game.deck_rules().faults(deck) for deck in decks] == [[]] * len(decks)
    assert all(space.kind(deck) for deck in decks)


@pytest.mark.parametrize(("wins", "join"), [(4, True), (6, False)])
def test_the_starters_join_a_search_that_has_not_matched_them(wins, join):
    game = parlour.load("pivot", copies=4)
    exploration = Exploration(Match.between(game, ["medium"]), Allowance(1000))
    deck = exploration.space.around(["Hedge Maze"], Chance.seeded(1))
    exploration.elites["any", "", False] = Contender(deck, games=10, wins=wins)

    def starters_in_a_brood(played):
        exploration.allowance.played = played
        brood = [each.deck for each in exploration.brood(8, exploration.themes())]
        return sum(starter in brood for starter in game.deck_rules().starters.values())

    assert [starters_in_a_brood(200), starters_in_a_brood(300)] == [0, 4 * join]


@pytest.mark.slow
def test_the_command_finds_the_broken_card_and_writes_lists_and_replays(capsys, tmp_path):
    pack, out = write_flawed(tmp_path / "pack"), tmp_path / "new" / "found"
    arguments = ("--games", 700, "--jobs", 1, "--out", out, "--report", tmp_path / "r.html", "--json")
    ran = run(capsys, "explore", "pivot", "--pack", pack, *arguments)
    document = json.loads(ran.out)
    best, rates = document["decks"][0], [deck["win_rate"] for deck in document["decks"]]
    assert (ran.status, rates) == (0, sorted(rates, reverse=True))
    assert document["games"] <= 700 and len({json.dumps(deck["cards"]) for deck in document["decks"]}) > 2
    assert best["confirmed"] and 0.5 < best["interval"][0] <= best["win_rate"]
    assert any(deck["blame"][0]["card"] == "Giant" for deck in document["decks"][:3])
    assert [loop["cards"] for loop in document["loops"]] == [["Burner", "Smelter"]]
    checked = run(capsys, "deck", "check", out / "deck-1.txt", "--pack", pack, "--json")
    assert json.loads(checked.out)["cards"] == best["cards"]
    record = Record.read(out / "deck-1-earliest-win.json")
    assert record.names[record.winners()[0]].startswith("Challenger")
    assert (record.state.turn + 1) // 2 == best["earliest_win"]
    assert run(capsys, "replay", out / "loop-1.json").status == 0
    assert "Burner and Smelter make a loop." in (tmp_path / "r.html").read_text()


@pytest.mark.slow
def test_one_seed_gives_one_result_with_any_jobs(tmp_path):
    game = flawed(tmp_path).game()
    assert explored(game, 60, Runner()).to_json() == explored(game, 60, ProcessRunner(2)).to_json()


@pytest.mark.parametrize("played", [0, 10])
def test_a_stopped_search_keeps_its_best_and_says_that_it_is_not_confirmed(played, tmp_path):
    runner, ticks = Runner(), []
    runner.tick = lambda: (ticks.append(1), len(ticks) == played and runner.stop.set())
    if not played:
        runner.stop.set()
    report = explored(flawed(tmp_path).game(), 10_000, runner)
    document = report.to_json()
    assert (document["interrupted"], document["games"], bool(document["decks"])) == (True, played, played > 0)
    assert not any(deck["confirmed"] for deck in document["decks"])
    assert "Stopped early" in report.to_html()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["gustavor"], 1, "no decks to explore"),
        (["pivot", "--minutes", 1, "--games", 5], 2, "not both"),
        (["pivot", "--minutes", "nan"], 2, "above 0"),
        (["pivot", "--out", __file__], 1, "cannot be made"),
    ],
)
def test_what_cannot_be_explored_is_refused(capsys, arguments, status, message):
    ran = run(capsys, "explore", *arguments)
    assert (ran.status, ran.out, message in ran.err) == (status, "", True)
