import json
import multiprocessing
import os
import signal
import socket

import pytest

from benchmarks.rigging import design, named, rewrite
from parlour.core import BadInput, ParlourError
from parlour.lab import runners
from parlour.lab.runners import ClusterRunner, ProcessRunner, Runner
from tests.lab.studies import report_on

GAMES = 80


@pytest.fixture(scope="module")
def game():
    """Its pack is in no file, so it has to travel with the work."""
    return rewrite(design("gustavor"), "cards", named("Kraken"), points=9).game()


def document(game, runner):
    with runner:
        return json.dumps(report_on(game, GAMES, GAMES, seed=3, runner=runner).to_json())


@pytest.fixture(scope="module")
def expected(game):
    return document(game, Runner())


def after(results, act, runner):
    ticks = []
    runner.tick = lambda: (ticks.append(1), len(ticks) == results and act())
    return runner


def die(number):
    os._exit(1)


def test_stopping_keeps_the_first_games(game):
    runner = Runner()
    stopped = report_on(game, 50, 0, runner=after(7, runner.stop.set, runner))
    assert stopped.study.cut_short
    assert stopped.tally.to_json() == report_on(game, 7, 0).tally.to_json()


@pytest.mark.slow
def test_two_jobs_give_the_same_json_even_if_one_is_killed(game, expected):
    assert document(game, ProcessRunner(2)) == expected
    others = set(multiprocessing.active_children())
    runner = after(
        10, lambda: (set(multiprocessing.active_children()) - others).pop().kill(), ProcessRunner(2)
    )
    assert document(game, runner) == expected
    assert runner.restarts == 1
    assert set(multiprocessing.active_children()) == others


@pytest.mark.slow
def test_workers_that_keep_dying_end_the_run(monkeypatch):
    monkeypatch.setattr(runners, "MOST_RESTARTS", 1)
    with ProcessRunner(1) as runner, pytest.raises(ParlourError, match="keep dying"):
        list(runner.run(die, 1))


@pytest.mark.slow
def test_a_cluster_gives_the_same_json_even_if_a_worker_is_killed(game, expected):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        assert document(game, ClusterRunner(cluster.scheduler_address)) == expected
        victim, killed = next(iter(cluster.workers.values())).pid, []
        runner = after(
            10,
            lambda: killed.append(os.kill(victim, signal.SIGKILL)),
            ClusterRunner(cluster.scheduler_address),
        )
        assert document(game, runner) == expected
        assert killed


@pytest.mark.slow
def test_a_cluster_refuses_another_version_and_says_when_its_last_worker_dies(game, monkeypatch):
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster:
        with ClusterRunner(cluster.scheduler_address) as runner, monkeypatch.context() as patch:
            patch.setattr(runners, "SOURCES", (".lark",))
            runners.code_digest.cache_clear()
            with pytest.raises(BadInput, match=r"another version of Parlour, or none: tcp://127\.0\.0\.1"):
                ClusterRunner(cluster.scheduler_address)
            with pytest.raises(ParlourError, match="another version of Parlour joined"):
                list(runner.run(abs, 1))
        runners.code_digest.cache_clear()

        monkeypatch.setattr(runners, "GRACE_SECONDS", 0.1)
        warnings = []
        with after(5, lambda: cluster.scale(0), ClusterRunner(cluster.scheduler_address)) as runner:
            runner.warn = warnings.append
            report = report_on(game, 10**6, 0, runner=runner)
    assert "last worker has died" in warnings[0]
    assert runner.failed and report.study.cut_short and report.tally.games >= 5


@pytest.mark.slow
def test_an_address_with_no_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(runners, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="No Dask scheduler answers"):
            ClusterRunner(f"tcp://127.0.0.1:{ours.getsockname()[1]}")
