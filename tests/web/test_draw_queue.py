import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from parlour.web.play.draw_queue import CROWD, DrawQueue


def run(coroutine):
    with ThreadPoolExecutor(1) as thread:  # A test's browser may have an event loop running in this one.
        return thread.submit(asyncio.run, coroutine).result()


@pytest.mark.parametrize(
    ("drawn", "saved", "behind"),
    [
        (["one table"] * 3 * CROWD, [], False),
        (range(CROWD), [], True),
        (range(CROWD - 1), ["one more"], True),
    ],
)
def test_the_server_is_behind_while_many_tables_wait_and_never_for_one(drawn, saved, behind):
    draw_queue, go_on = DrawQueue(saved), threading.Event()

    async def look():
        jobs = [asyncio.create_task(draw_queue.in_a_thread(str(table), go_on.wait)) for table in drawn]
        await asyncio.sleep(0)
        meanwhile = draw_queue.is_behind()
        go_on.set()
        await asyncio.gather(*jobs)
        return meanwhile, draw_queue.is_behind()

    assert run(look()) == (behind, False)
    draw_queue.close()


@pytest.mark.parametrize(
    ("saved", "order"),
    [
        ([], ["URGENT", "URGENT TOO", "later", "last"]),
        (range(CROWD), ["later", "last", "URGENT", "URGENT TOO"]),
    ],
)
def test_urgent_jobs_overtake_unless_behind_and_a_page_that_leaves_holds_up_nobody(saved, order):
    draw_queue, done = DrawQueue(saved), []

    async def queue():
        names = ["running", "later", "gone", "URGENT", "last", "URGENT TOO"]
        jobs = [
            asyncio.create_task(draw_queue.in_turn(name, partial(done.append, name), name.isupper()))
            for name in names
        ]
        await asyncio.sleep(0)
        jobs[2].cancel()
        await asyncio.wait(jobs)

    run(queue())
    assert done == ["running", *order]
    assert not draw_queue.waiting
