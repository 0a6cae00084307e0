import base64
import csv
import io
import re

import parlour
from benchmarks.rigging import design, named, rewrite
from parlour.core import Summary
from parlour.lab.report import Report
from parlour.lab.simulate import Match, Result
from parlour.lab.study import Study
from tests.lab.studies import report_on

GAME = parlour.load("gustavor")
HOSTILE = '=<script>alert("x")</script>'


def report_of(*outcomes):
    """Each outcome is how many games, their sides and their winners; None is for unfinished."""
    study = Study(Match.between(GAME, ["medium"]), sum(count for count, _, _ in outcomes))
    for count, sides, winners in outcomes:
        for _ in range(count):
            study.tally.add(
                Result(study.match.bots, winners is not None, winners or (), Summary(20, "won", sides))
            )
    return Report(study)


def headlines(report):
    return [finding.headline for finding in report.findings]


def test_a_strong_side_is_found_whichever_seat_it_has_and_mirror_games_are_left_out():
    report = report_of(
        (70, ("Owls", "Bats"), (0,)),
        (30, ("Owls", "Bats"), (1,)),
        (70, ("Bats", "Owls"), (1,)),
        (30, ("Bats", "Owls"), (0,)),
        (50, ("Owls", "Owls"), (0,)),
        (50, ("Owls", "Owls"), (1,)),
    )
    assert headlines(report) == ["Owls wins more than its share.", "Bats wins less than its share."]
    assert (
        report.findings[0].detail == "It won 70.0% of games (63.3% to 75.9%), where an even share is 50.0%."
    )
    assert "against Bats" in report.to_html()


def test_draws_and_unfinished_games_are_findings_of_their_own_and_make_no_seat_look_weak():
    report = report_of((100, (), (0,)), (100, (), (1,)), (100, (), ()), (30, (), None))
    assert headlines(report) == ["Some games do not finish.", "Draws are common."]


def test_a_lead_that_luck_could_give_is_no_finding():
    report = report_of((112, (), (0,)), (88, (), (1,)))
    assert headlines(report) == []
    assert "Nothing stands out" in report.to_html()


def test_a_study_stopped_before_its_first_game_still_reports():
    report = Report(Study(Match.between(GAME, ["medium"]), 100, 100))
    assert "Stopped early" in report.to_html()
    assert (report.to_json()["games"], report.to_json()["interrupted"]) == (0, True)


def test_trials_leave_the_games_as_they_were():
    assert report_on(GAME, 8, 5).tally.to_json() == report_on(GAME, 8, 0).tally.to_json()
    assert report_on(GAME, 8, 5).to_json()["trials"] == 5


def test_the_page_stands_alone_and_a_cards_name_stays_text_in_it_and_in_the_csv():
    game = rewrite(design("gustavor"), "cards", named("Kraken"), name=HOSTILE).game()
    page = report_on(game, 5, 60).to_html(HOSTILE)
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert all(link.startswith(("data:", "#")) for link in re.findall(r'(?:href|src)="(.*?)"', page))
    figures = base64.b64decode(re.search(r'text/csv;base64,(.*?)"', page)[1]).decode("utf-8-sig")
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(figures))}
    assert all(
        float(row["low"]) <= float(row["value"]) <= float(row["high"])
        for row in rows.values()
        if row["value"]
    )
    assert rows[f"'{HOSTILE}"]["section"] == "characters"


def test_a_lopsided_matchup_is_found_although_every_side_wins_its_share():
    pairs = [("Owls", "Bats"), ("Bats", "Moths"), ("Moths", "Owls")]
    report = report_of(*[(40, pair, (0,)) for pair in pairs], *[(40, pair[::-1], (1,)) for pair in pairs])
    assert headlines(report)[0] == "Bats wins more than its share against Moths."
    assert {finding.kind for finding in report.findings} == {"matchups"}
