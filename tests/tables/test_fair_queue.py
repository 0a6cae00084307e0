import os
import time
from concurrent.futures import BrokenExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

from parlour.tables.fair_queue import FairQueue

pytestmark = pytest.mark.slow


def die_once(mark):
    if not Path(mark).exists():
        Path(mark).touch()
        os._exit(1)
    return "done"


def test_people_come_first_and_addresses_take_turns():
    jobs = [("greedy", False)] * 3 + [("other", False), ("greedy", True), ("greedy", True), ("other", True)]
    with closing(FairQueue(1)) as queue:
        with queue.changed:  # So that all are waiting before any starts.
            futures = [queue.submit(*job, time.monotonic_ns) for job in jobs]
            assert (queue.ahead_of(True), queue.ahead_of(False)) == (3, 7)
        order = sorted(range(len(jobs)), key=lambda number: futures[number].result())
    assert order == [4, 6, 5, 0, 3, 1, 2]


def test_a_job_whose_worker_dies_is_tried_once_more(tmp_path):
    with closing(FairQueue(1)) as queue:
        assert queue.submit("", True, die_once, tmp_path / "died").result() == "done"
        with pytest.raises(BrokenExecutor):
            queue.submit("", True, os._exit, 1).result()
        assert queue.submit("", True, abs, -1).result() == 1


def test_closing_fails_what_is_unfinished():
    queue = FairQueue(1)
    futures = [queue.submit("", True, time.sleep, 600) for _ in range(3)]
    queue.close()
    assert not wait(futures, 60).not_done
    assert all(isinstance(future.exception(), BrokenExecutor) for future in futures)
