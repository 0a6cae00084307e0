"""Seeds for what Parlour would deal from the system's randomness, so that a test meets the same games on every run.

Run as a script, this is the `parlour` command with such seeds. Its workers have them too, since they import it.
"""

import os
import random
import runpy
import secrets
from pathlib import Path

FOLDER = "PARLOUR_TEST_DEALS"
"""The variable that names a folder, which a test's processes share."""


def begin(request):
    """From now on, the seeds follow from `--deals` and the name of the request's test or module."""
    label = f"{request.config.getoption('deals')} {request.node.nodeid}"
    folder = Path(os.environ[FOLDER])
    for each in folder.glob("*.count"):
        os.truncate(each, 0)
    (folder / "next").write_text(label, encoding="utf-8")
    (folder / "next").replace(folder / "label")


def seeded_bits(stream):
    """Stands in for `secrets.randbits`. Each stream counts its own draws, so a bot's move shifts no deal."""
    folder = Path(os.environ[FOLDER])

    def randbits(bits):
        with (folder / f"{stream}.count").open("ab", buffering=0) as count:
            count.write(b".")
            draw = count.tell()
        label = (folder / "label").read_text(encoding="utf-8")
        return random.Random(f"{label} {stream} {draw}").getrandbits(bits)

    return randbits


if __name__ == "__mp_main__":
    secrets.randbits = seeded_bits("workers")
if __name__ == "__main__":
    secrets.randbits = seeded_bits("servers")
    runpy.run_module("parlour", run_name="__main__")
