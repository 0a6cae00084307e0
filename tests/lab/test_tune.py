import pytest

from benchmarks.rigging import design
from parlour.core import BadInput
from parlour.core.balance import Cure
from parlour.lab import mend
from parlour.lab.goals import parse_goal
from parlour.lab.knobs import expand, parse_knobs
from parlour.lab.remedies import Prescriber
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.lab.tune import Budget, Tuner
from tests.lab.flawed import flawed


def tuner(start, vary, *goals):
    return Tuner(
        start, Match.between(start.game(), ["medium"]), parse_knobs(vary, start), [*map(parse_goal, goals)]
    )


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("-1..1", ("-1", "0", "1")),
        ("1 Craft, {1..2} Metal", ("1 Craft, 1 Metal", "1 Craft, 2 Metal")),
        ("a | b", ("a", "b")),
    ],
)
def test_values_are_a_range_a_range_within_text_or_a_list(text, values):
    assert expand(text)[0] == values


def test_knobs_change_a_copy():
    start = design("gustavor")
    points, count, option = parse_knobs(
        ["Cards/kraken/Points=1..3", "cards/#3/count=1..2", "draw_again"], start
    )
    game = start.changed({points: "2", count: "1", option: "true"}).game()
    cards = {card["name"]: card for card in game.pack.tables["cards"]}
    assert (cards["Kraken"]["points"], game.pack.tables["cards"][1]["count"], game.options["draw_again"]) == (
        2,
        1,
        True,
    )
    assert start.game().pack == start.pack_format.stand_in


@pytest.mark.parametrize(
    ("knob", "message"),
    [
        ("cards/Krakken/points=1..3", 'Did you mean "Kraken"'),
        ("cards/Kraken/pionts=1..3", 'Did you mean "points"'),
        ("cards/Kraken/points=1..300", "100 is out of range"),
        ("cards/Kraken/points=3..1", "runs upwards"),
        ("cards/#999/points=1..3", "holds no entry"),
        ("cards/Kraken/points", "Write TABLE/ROW/COLUMN"),
        ("draw_again=maybe", 'cannot be "maybe"'),
    ],
)
def test_a_knob_that_does_not_fit_is_refused(knob, message):
    with pytest.raises(BadInput, match=message):
        parse_knobs([knob], design("gustavor"))


@pytest.mark.parametrize(
    "goal", ["fun", "turns=9..3", "turns=0", "wins:Owls=0.5", "draws=0..500%", "piece:Krakken"]
)
def test_a_goal_that_makes_no_sense_is_refused(goal):
    with pytest.raises(BadInput, match="The goal"):
        parse_goal(goal, design("gustavor").game())


@pytest.mark.slow
def test_tuning_reaches_a_game_length_and_passes_over_versions_that_cannot_be_played():
    start = design("gustavor")
    tuned = tuner(start, ["cards/Treasure/count=0..4"], "turns=6..13").run(Runner(), Budget(8, 20, 100))
    assert (tuned.before[0].met, tuned.met) == (False, True)
    assert tuned.design.game().pack != start.game().pack


@pytest.mark.slow
def test_a_search_with_no_playable_version_says_why():
    with pytest.raises(BadInput, match="played with one"):
        tuner(design("gustavor"), ["cards/Prince Gustavor/count=2..3"], "seats").run(
            Runner(), Budget(2, 20, 20)
        )


@pytest.mark.slow
def test_a_change_that_the_goals_do_not_need_is_taken_back():
    start = design("gustavor")
    search = tuner(start, ["cards/Treasure/count=1|2", "cards/Kraken/points=1..4"], "turns=1..14")
    search.leaders = [search.version(dict.fromkeys(search.knobs, "1"))]
    search.trim(Runner(), 40)
    assert {knob.name for knob in search.best_changes()} == {"cards/Treasure/count"}


@pytest.mark.slow
def test_tuning_by_the_findings_changes_only_the_flawed_cards_and_no_more_than_it_must(tmp_path):
    start = flawed(tmp_path)
    tuned = mend.tune(start, Match.between(start.game(), ["medium"]), [], [], Runner(), Budget(9, 60, 300))
    changes = {knob.name: value for knob, value in tuned.changes.items()}
    assert set(changes) == {"cards/Giant/points", "cards/Burner/text", "cards/Folly/cost"}
    assert 0 < int(changes["cards/Giant/points"]) < 7
    assert changes["cards/Burner/text"].endswith("Use this only twice each turn.")
    assert changes["cards/Folly/cost"] == "1 Craft, 1 Energy"
    assert tuned.design.game().balance().loops().found == ()
    assert "cards / Giant / points" in tuned.to_html(Match.between(start.game(), ["medium"]), 300)


@pytest.mark.parametrize("game", ["gustavor", "estoril", "pivot", "solstice"])
def test_every_cell_that_a_game_offers_for_a_finding_can_be_found_and_changed(game):
    start = design(game)
    study = Study(Match.between(start.game(), ["medium"]), 1, 1)
    pieces = [name for pool in study.balance.pools.values() for name in pool]
    for cure in (Cure.WEAKER, Cure.STRONGER):
        prescriber = Prescriber(start, study)
        knobs = [prescriber.knob(name, cure) for name in pieces if study.balance.lever(name, cure)]
        assert len({(knob.table, knob.row) for knob in knobs}) == len(knobs) > 3
        assert (
            start.changed({knob: knob.values[1] for knob in knobs[:3]}).game().pack != study.match.game.pack
        )
