import json
import math
from dataclasses import replace

import pytest

import parlour
from parlour.core import Summary
from parlour.core.record import Record
from parlour.lab.simulate import Result
from parlour.studio.figures import Figures
from parlour.studio.outcomes import PERSON, BotGames, Outcome, Setting, outcome_of
from tests.cli.commands import run

TWO = Setting(2, "{}")


def game(players, winner, turns=20, starter=0, sides=(), resigned=False, used=((), ())):
    summary = Summary(turns, "won", sides, starter)
    return Outcome(TWO, Result(players, not resigned, (winner,), summary), used, resigned)


def figure(games, section, name, group):
    found = Figures(TWO, games).to_json()["figures"]
    return next(
        (each.get(group) for each in found if (each["section"], each["name"]) == (section, name)), None
    )


def test_beating_bots_says_nothing_of_seats_among_people_and_a_bots_seat_is_not_counted():
    games = [game((PERSON, "easy"), 0, sides=("Red", "Blue"), used=(("Axe",), ("Bow",)))] * 3
    games += [game((PERSON, PERSON), 0, starter=1), game(("medium", "medium"), 0)]
    assert [
        figure(games, "seats", "Going first", group)["value"]
        for group in ("people", "people_against_bots", "bots")
    ] == [0, 1, 1]
    assert figure(games, "seats", "Going second", "people_against_bots") is None
    assert figure(games, "people", "People against easy bots", "people_against_bots")["count"] == 3
    assert [figure(games, "sides", side, "people_against_bots") is None for side in ("Red", "Blue")] == [
        False,
        True,
    ]
    assert [figure(games, "pieces", card, "people_against_bots") is None for card in ("Axe", "Bow")] == [
        False,
        True,
    ]


def test_resigning_is_a_loss_and_no_measure_of_length():
    games = [
        game((PERSON, PERSON), 0, 30),
        game((PERSON, PERSON), 0, 50),
        game((PERSON, PERSON), 1, 2, resigned=True),
    ]
    assert figure(games, "seats", "Going first", "people")["count"] == 3
    assert figure(games, "length", "The median game", "people") == {"value": 20, "interval": None, "count": 2}
    assert figure(games, "endings", "resigned", "people")["value"] == pytest.approx(1 / 3, abs=1e-6)


@pytest.mark.parametrize("count", [1, 2, 3, 5, 6, 9, 12, 20])
def test_an_interval_holds_the_truth_95_times_in_100_however_few_the_games(count):
    """The chance is worked out from every way in which so many games can fall. A game is long if seat 1 wins it."""

    def held(section, name, truth, rate):
        chance = 0
        for wins in range(count + 1):
            games = [
                game((PERSON, PERSON), int(each >= wins), 60 if each < wins else 20) for each in range(count)
            ]
            low, high = figure(games, section, name, "people")["interval"] or (truth, truth)
            chance += (
                (low <= truth <= high) * math.comb(count, wins) * rate**wins * (1 - rate) ** (count - wins)
            )
        return chance

    assert min(held("seats", "Going first", rate, rate) for rate in (0.05, 0.2, 0.5, 0.6, 0.85)) >= 0.95
    assert held("length", "The median game", 20, 0.5) >= 0.95


def played(game_id, seed, bots, most=100_000):
    loaded = parlour.load(game_id)
    record, bot = Record.begin(loaded, seed, ["<Ann>", "Cog"]), parlour.bot("medium", seed)
    while not (state := record.state).is_over() and len(record.moves) < most:
        record.play(bot.choose(state))
    record.bots = bots
    return record


def test_a_seat_is_a_bots_if_one_made_most_of_its_moves_and_a_record_knows_the_cards_that_were_played():
    record = played("pivot", 1, [None, None], most=80)
    outcome = outcome_of(record)
    assert outcome.people == [0, 1] and all(outcome.used)
    assert all(
        any(card in move.action for move in record.moves if move.seat == 0) for card in outcome.used[0]
    )
    assert Outcome.from_json(json.loads(json.dumps(outcome.to_json()))) == outcome
    record.moves = [replace(move, covered=move.seat == 1) for move in record.moves]
    assert (outcome_of(record).people, outcome_of(record).void) == ([0], False)
    assert outcome_of(replace(record, resigned=[1])).void


@pytest.mark.parametrize("game_id", ["gustavor", "estoril", "pivot", "solstice"])
def test_the_bots_play_the_labs_own_games(game_id):
    loaded = parlour.load(game_id)
    match = Setting.of(loaded).match(loaded)
    outcome = BotGames(match)(1)
    assert outcome.result == match.play(1)
    assert Figures(outcome.setting, [outcome]).sections


@pytest.mark.slow
def test_the_command_reports_on_finished_records_once_each_and_by_version(capsys, tmp_path):
    records = {
        "people": played("gustavor", 1, [None, None]),
        "older": played("gustavor", 2, None),
        "unfinished": played("gustavor", 3, [None, None], most=5),
    }
    for name, record in {**records, "people again": records["people"]}.items():
        record.write(tmp_path / f"{name}.json")
    later = records["people"].to_json()
    later["pack"] = json.loads(json.dumps(later["pack"]).replace("Kraken", "Squid")) | {"version": 2}
    (tmp_path / "v2.json").write_text(json.dumps(later).replace("Kraken", "Squid"), encoding="utf-8")

    command = "report", "gustavor", tmp_path, "--games", 8, "--jobs", 1
    found = json.loads(run(capsys, *command, "--json", "--report", tmp_path / "out.html").out)
    assert (found["games"], sorted(each["reason"] for each in found["left_out"])) == (
        3,
        ["repeated", "unfinished"],
    )
    assert [(pack["title"], pack["tables"][0]["games"]) for pack in found["packs"]] == [
        ("Our stand-ins", {"people": 1, "people_against_bots": 1, "bots": 8}),
        ("Version 2", {"people": 1, "people_against_bots": 0, "bots": 8}),
    ]
    assert found["packs"][1]["games"][0]["winners"] == records["people"].winners()
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "&lt;Ann&gt;" in page and "<Ann>" not in page and "too few games" in page
    assert "names were gone by: 1" in run(capsys, *command).out

    (tmp_path / "bad.txt").write_text(json.dumps(later | {"bots": [None]}), encoding="utf-8")
    for game_id, name, reason in [
        ("pivot", "people.json", "a record of gustavor"),
        ("gustavor", "unfinished.json", "no finished game"),
        ("gustavor", "bad.txt", "damaged"),
        ("gustavor", "missing.json", "cannot be read"),
    ]:
        refused = run(capsys, "report", game_id, tmp_path / name, "--json")
        assert refused[:2] == (1, "") and reason in refused.err
