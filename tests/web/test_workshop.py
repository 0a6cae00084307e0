import asyncio
import os
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from parlour.core import IllegalAction
from parlour.packs import PackError, Problem
from parlour.store.database import DiskFull
from parlour.store.room import NoRoom, sender
from parlour.tables.errors import NoSuchTable, TooMuch
from parlour.web.http.workshop import Workshop


@pytest.fixture(scope="module")
def workshop():
    with closing(Workshop(dict, most_jobs=4)) as made:
        yield made


async def as_address(address, workshop, *job, **how):
    sender.set(address)
    return await workshop.run(*job, **how)


def who(_):
    return sender.get(), os.getpid()


def fail(_, error):
    raise error


def wait_for(_, path):
    while not path.exists():
        time.sleep(0.01)


def die_once(_, mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "done"


@pytest.mark.parametrize(
    "error",
    [
        NoSuchTable(),
        NoRoom("Full."),
        DiskFull("Full."),
        IllegalAction("Not now.", "G1"),
        PackError([Problem("wrong.", "cards.csv", 3, "cost")]),
        OSError(28, "No space"),
    ],
    ids=lambda error: type(error).__name__,
)
def test_a_refusal_comes_back_as_it_was(workshop, error):
    with pytest.raises(type(error)) as raised:
        asyncio.run(workshop.run(fail, error))
    assert str(raised.value) == str(error)


def test_an_address_has_one_worker_and_half_of_the_places(workshop, tmp_path):
    async def crowd():
        held = [asyncio.create_task(as_address("a", workshop, wait_for, tmp_path / "go")) for _ in range(2)]
        await asyncio.sleep(0)
        try:
            with pytest.raises(TooMuch, match="busy with other packs"):
                await as_address("a", workshop, who)
            address, process = await asyncio.wait_for(as_address("b", workshop, who), 120)
            assert address == "b"
            held += [asyncio.create_task(as_address(x, workshop, wait_for, tmp_path / "go")) for x in "cd"]
            await asyncio.sleep(0)
            with pytest.raises(TooMuch):
                await as_address("e", workshop, who)
        finally:
            (tmp_path / "go").touch()
            await asyncio.gather(*held)
        assert await as_address("b", workshop, who) == ("b", process)
        assert (await as_address("a", workshop, who))[1] not in (process, os.getpid())

    asyncio.run(crowd())


def test_a_job_whose_worker_died_is_done_again_only_if_that_is_harmless(workshop, tmp_path):
    with pytest.raises(BrokenExecutor):
        asyncio.run(workshop.run(die_once, tmp_path / "a"))
    assert asyncio.run(workshop.run(die_once, tmp_path / "b", harmless_twice=True)) == "done"
