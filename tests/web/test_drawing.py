import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.web.drawing import CROWD, Drawing


@pytest.mark.parametrize(
    ("drawn", "saved", "behind"),
    [
        (["one table"] * 3 * CROWD, [], False),
        (range(CROWD), [], True),
        (range(CROWD - 1), ["one more"], True),
    ],
)
def test_the_server_is_behind_while_many_tables_wait_and_never_for_one(drawn, saved, behind):
    drawing, go_on = Drawing(saved), threading.Event()

    async def look():
        jobs = [asyncio.create_task(drawing.run(str(table), go_on.wait)) for table in drawn]
        await asyncio.sleep(0)
        meanwhile = drawing.is_behind()
        go_on.set()
        await asyncio.gather(*jobs)
        return meanwhile, drawing.is_behind()

    with ThreadPoolExecutor(1) as thread:  # A test's browser may have an event loop running in this one.
        assert thread.submit(asyncio.run, look()).result() == (behind, False)
    drawing.close()
