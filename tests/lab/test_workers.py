import json
import multiprocessing
import os
import signal
import socket

import pytest

from benchmarks.rigging import design, named, rewrite
from parlour.core import BadInput, ParlourError
from parlour.lab import workers
from parlour.lab.workers import Cluster, Processes, Workers
from tests.lab.studies import report_on

GAMES = 80


@pytest.fixture(scope="module")
def game():
    """Its pack is in no file, so it has to travel with the work."""
    return rewrite(design("gustavor"), "cards", named("Kraken"), points=9).game()


def document(game, crew):
    with crew:
        return json.dumps(report_on(game, GAMES, GAMES, seed=3, workers=crew).to_json())


@pytest.fixture(scope="module")
def expected(game):
    return document(game, Workers())


def after(results, act, crew):
    ticks = []
    crew.tick = lambda: (ticks.append(1), len(ticks) == results and act())
    return crew


def die(number):
    os._exit(1)


def test_stopping_keeps_the_first_games(game):
    crew = Workers()
    stopped = report_on(game, 50, 0, workers=after(7, crew.stop.set, crew))
    assert stopped.study.cut_short
    assert stopped.tally.to_json() == report_on(game, 7, 0).tally.to_json()


@pytest.mark.slow
def test_two_jobs_give_the_same_json_even_if_one_is_killed(game, expected):
    assert document(game, Processes(2)) == expected
    others = set(multiprocessing.active_children())
    crew = after(10, lambda: (set(multiprocessing.active_children()) - others).pop().kill(), Processes(2))
    assert document(game, crew) == expected
    assert crew.restarts == 1
    assert set(multiprocessing.active_children()) == others


@pytest.mark.slow
def test_workers_that_keep_dying_end_the_run(monkeypatch):
    monkeypatch.setattr(workers, "MOST_RESTARTS", 1)
    with Processes(1) as crew, pytest.raises(ParlourError, match="keep dying"):
        list(crew.run(die, 1))


@pytest.mark.slow
def test_a_cluster_gives_the_same_json_even_if_a_worker_is_killed(game, expected):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        assert document(game, Cluster(cluster.scheduler_address)) == expected
        victim, killed = next(iter(cluster.workers.values())).pid, []
        crew = after(
            10, lambda: killed.append(os.kill(victim, signal.SIGKILL)), Cluster(cluster.scheduler_address)
        )
        assert document(game, crew) == expected
        assert killed


@pytest.mark.slow
def test_an_address_with_no_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="No Dask scheduler answers"):
            Cluster(f"tcp://127.0.0.1:{ours.getsockname()[1]}")
