import pytest

from tests.clients import eventually
from tests.servers import NO_RATE_LIMIT, Server
from tests.web.studio.designs import Designer, text_of

pytestmark = pytest.mark.slow

ENDLESS = 10**8
LIMITS = (*NO_RATE_LIMIT, "--limit", f"simulated_games={ENDLESS}", "--limit", "simulations=1")


def simulate(designer, games, pack="/studio/gustavor/stand-in", **fields):
    return designer.post(f"{pack}/simulate", **{"games": games, "players": 2} | fields)


def progress(designer, report):
    return designer.get(f"{report}/progress").json()


def finished(designer, report):
    eventually(lambda: not progress(designer, report)["live"])
    return designer.get(report)


def test_a_report_is_its_owners_and_runs_no_script(ann, bob, pack):
    report = simulate(ann, 20, pack, players=3, **{"option-draw_again": "true"}).url.path
    page = finished(ann, report)
    assert "20 games of 3 players" in text_of(page) and "draw_again=true" in page.text
    assert "script-src" not in page.headers["content-security-policy"]
    assert "<nav>" not in ann.get(f"{report}/download").text
    assert {bob.get(report + path).status_code for path in ("", "/progress", "/download")} == {404}
    assert bob.post(f"{report}/delete").status_code == 404
    assert report in ann.get(pack).text
    assert report not in ann.post(f"{report}/delete").text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"games": 20_001}, "from 1 to 20000"),
        ({"games": 5, "players": 1}, "seats 2 to 4"),
        ({"games": 5, "bot": "some.module:Bot"}, "with these bots: medium"),
        ({"games": 5, "option-draw_again": "perhaps"}, "cannot be"),
    ],
)
def test_a_simulation_that_cannot_be_run_is_refused(ann, fields, message):
    refused = simulate(ann, **fields)
    assert (refused.status_code, message in text_of(refused)) == (422, True)


def test_any_server_follows_and_stops_a_simulation_and_they_share_one_limit(postgres):
    location = postgres.new_database()
    with (
        Server(location, *LIMITS) as first,
        Server(location, *LIMITS, "--limit", "simulation_seconds=1") as second,
    ):
        ann, elsewhere, bob = Designer(first), Designer(second), Designer(second)
        elsewhere.client.cookies = ann.client.cookies
        report = simulate(ann, ENDLESS).url.path
        eventually(lambda: progress(elsewhere, report)["played"])
        assert "You have a simulation running" in simulate(elsewhere, 5).text
        assert simulate(bob, 5).status_code == 429
        elsewhere.post(f"{report}/stop")
        assert "Stopped early" in finished(elsewhere, report).text

        out_of_time = simulate(bob, ENDLESS).url.path
        assert "Stopped early" in finished(bob, out_of_time).text

        cut_off = simulate(ann, ENDLESS).url.path
        first.stop()
        assert "Stopped early" in finished(elsewhere, cut_off).text
