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


def test_two_packs_are_compared(ann, bob, pack):
    fields = {"games": 10, "players": 2, "other": "stand-in", "change": "draw_again=true"}
    page = text_of(finished(ann, ann.post(f"{pack}/compare", **fields).url.path))
    assert "A is our stand-ins, and B is Deep Sea with draw_again=true" in page and "Mean turns" in page
    theirs = bob.post("/studio/gustavor/stand-in/compare", **fields | {"other": pack.split("/")[-1]})
    assert (theirs.status_code, "no such pack" in text_of(theirs)) == (422, True)


def test_a_tuned_pack_is_saved_beside_the_original(ann, pack):
    fields = {"games": 20, "players": 2, "vary": "cards/Treasure/count=1|2", "goals": "turns=1..9"}
    refused = ann.post(f"{pack}/tune", **fields | {"goals": "fun <b>"})
    assert refused.status_code == 422
    assert "fun &lt;b&gt;</textarea>" in refused.text and fields["vary"] in refused.text
    report = ann.post(f"{pack}/tune", **fields).url.path
    assert "Save as a new pack" in finished(ann, report).text
    tuned = ann.post(f"{report}/pack/1").url.path
    assert "Treasure,treasure,,,,7" in ann.csv(pack) and "Treasure,treasure,,,,7" not in ann.csv(tuned)
    assert "Tuned Deep Sea" in text_of(ann.get(tuned))


@pytest.mark.parametrize(
    ("path", "fields", "status", "message"),
    [
        ("gustavor/stand-in/explore", {}, 422, "no decks to explore"),
        ("pivot/stand-in/explore", {"games": 20_001}, 422, "from 1 to 20000"),
        ("gustavor/stand-in/compare", {}, 422, "Both sides are the same"),
        ("gustavor/stand-in/tune", {"games": 501}, 422, "from 1 to 500"),
        ("gustavor/stand-in/tune", {"vary": "x" * 200_000}, 413, "too large"),
    ],
)
def test_a_run_past_its_limits_is_refused(ann, path, fields, status, message):
    refused = ann.post(f"/studio/{path}", **{"games": 20, "players": 2} | fields)
    assert (refused.status_code, message in text_of(refused)) == (status, True)


def test_reports_count_towards_their_owners_share(tmp_path):
    with Server(tmp_path / "small.sqlite", *NO_RATE_LIMIT, "--limit", "stored_bytes=10000") as server:
        ann = Designer(server)
        report = simulate(ann, 1).url.path
        finished(ann, report)
        refused = ann.post("/studio/pivot/stand-in/explore", games=1, players=2)
        assert "One address may keep" in text_of(refused)
        ann.post(f"{report}/delete")
        assert simulate(ann, 1).url.path.startswith("/reports/")
