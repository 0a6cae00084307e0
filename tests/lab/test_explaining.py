import base64
import random
import re

import pytest

import parlour
from parlour.core.record import Record
from parlour.games.pivot.watcher import PivotWatcher
from parlour.lab.intervals import z_allowing_for
from parlour.lab.pairs import Pairs
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.lab.flawed import flawed
from tests.lab.studies import report_on


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return report_on(flawed(tmp_path_factory.mktemp("pack")).game(), 100, 200)


@pytest.mark.slow
def test_a_report_names_each_flaw_and_no_sound_card(report):
    found = {(each.kind, each.subject) for each in report.findings}
    assert found >= {
        ("pieces", "Giant"),
        ("loops", "Burner and Smelter"),
        ("overpriced", "Folly"),
        ("dead", "Veto"),
        ("short", "short games"),
    }
    assert not {"Burner", "Smelter", "Nail", "Gate"} & {subject for _, subject in found}
    cards = {each["name"]: each for each in report.to_json()["cards"]}
    assert (cards["Veto"]["played"], cards["Veto"]["short_of"]) == (0, {"a target": 1.0})
    assert cards["Folly"]["short_of"]["Energy"] > 0.8
    assert cards["Giant"]["play_rate"] > 0.9


@pytest.mark.slow
def test_every_finding_links_to_games_whose_records_open_from_the_saved_page(report, tmp_path):
    page = report.to_html()
    assert all('href="#game-' in item for item in re.findall(r"<li><strong>.*?</li>", page, re.DOTALL))
    records = {}
    for title, file in re.findall(r'id="game-\d+">\s*<h2>(.*?)</h2>.*?gzip;base64,(.*?)"', page, re.DOTALL):
        (tmp_path / "game.json.gz").write_bytes(base64.b64decode(file))
        records[title] = Record.read(tmp_path / "game.json.gz")
    shown = {each.subject: records[each.games[0].title] for each in report.findings}
    giant, short, veto = shown["Giant"], shown["short games"], shown["Veto"]
    assert (giant.winners()[0], "play Giant") in {(move.seat, move.action) for move in giant.moves}
    assert short.state.is_over() and short.state.turn <= 6
    assert any("Veto" in veto.state.names(player.hand.cards()) for player in veto.state.players)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["estoril", "solstice", "gustavor"])
def test_the_other_games_have_figures_and_games_that_replay(game):
    report = report_on(parlour.load(game, players=4 if game == "estoril" else 2), 4, 2)
    assert bool(report.uses) == (game != "gustavor")
    assert game == "gustavor" or 0 < sum(use.played for use in report.uses) < sum(u.held for u in report.uses)
    evidence = report.study.evidence
    for is_trial in (False, True):
        seen = next(each for kept in evidence.best.values() for _, each in kept if each.is_trial == is_trial)
        assert tuple(report.study.example(seen).record().winners()) == seen.result.winners


def watched(table, *texts):
    state = table.state
    watcher = PivotWatcher(state)
    watcher.drawn_for = state.turn
    waiting = list(texts)
    while not state.is_over():
        is_free = state.top() is None and state.seat == 0 and waiting
        action = state.parse(waiting.pop(0)) if is_free else state.legal_actions()[0]
        watcher.before(state, action)
        state.apply(action)
    watcher.finish(state)
    return [(notes.self_defeat, notes.undone_by) for notes in watcher.seats]


def test_running_out_of_cards_is_a_self_defeat_only_by_ones_own_cards():
    greed = position(hands=["Greed"], Greed=card("clash", "Draw 45 cards."))
    assert watched(greed, "play Greed") == [("used up their own library", "Greed"), ("", "")]
    mill = card("clash", "Remove the top 45 cards of target opponent's library from play.")
    assert watched(position(hands=["Mill"], Mill=mill), "play Mill") == [("", "")] * 2
    assert watched(position(hands=["Spark"]), "play Spark") == [("", "")] * 2


def test_losing_by_ones_own_text_is_a_self_defeat():
    doom = position(hands=["Doom"], Doom=card("clash", "You lose the game."))
    assert watched(doom, "play Doom")[0] == ("lost by the text of their own card", "Doom")


def test_handing_a_rival_the_points_is_a_self_defeat():
    gift = card("environment", "Products are worth 1 more victory point.")
    state = position(play=["", "Tower, Tower"], hands=["Gift"], Gift=gift)
    assert watched(state, "play Gift")[0] == ("gave a rival the winning points", "Gift")


@pytest.mark.slow
def test_self_defeats_are_a_finding():
    burn = card(
        "product", "When you play this card, draw 12 cards.\nAt the start of your turn, draw 9 cards."
    )
    pack = pack_of({"Burn": burn, "Filler": BASICS["Filler"]}, {"Pyre": {"Burn": 20, "Filler": 20}})
    report = report_on(parlour.load("pivot", pack=pack), 20, 1, bots=["random"])
    (finding,) = [each for each in report.findings if each.kind == "self-defeats"]
    assert "used up their own library, most often with Burn" in finding.detail and finding.games


def found_pairs(seed, chance_of_winning):
    chance, pairs = random.Random(seed), Pairs(2)
    for _ in range(1200):
        hand = chance.sample("ABCDEFGH", 3)
        pairs.add("one deck", hand, chance.random() < chance_of_winning(set(hand)))
    measured = pairs.all()
    return [pair.names for pair in measured if pair.estimate(z_allowing_for(len(measured))).low > 0]


def test_a_pair_is_found_only_if_it_does_more_than_its_halves():
    assert found_pairs(1, lambda hand: 0.9 if {"A", "B"} <= hand else 0.4) == [("A", "B")]
    for seed in range(5):
        assert found_pairs(seed, lambda hand: 0.25 + 0.3 * len({"A", "B"} & hand)) == []
