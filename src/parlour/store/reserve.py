"""Room on the disk that is kept back, since SQLite must write in order to delete."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

RESERVE_BYTES = 4_000_000


class Reserve:
    """A file without a name, so that it is gone when the process is."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file: IO[bytes] | None = None

    def take(self) -> None:
        """Keeps back what it can, up to half of what is free."""
        with contextlib.suppress(OSError):
            self.file = self.file or tempfile.TemporaryFile(buffering=0, dir=self.folder)  # noqa: SIM115
            held = self.file.seek(0, os.SEEK_END)
            # Random bytes, as some file systems compress.
            self.file.write(os.urandom(min(RESERVE_BYTES - held, shutil.disk_usage(self.folder).free // 2)))

    def release(self) -> None:
        if self.file is not None:
            self.file.close()
            self.file = None

    @contextlib.contextmanager
    def lent(self) -> Iterator[None]:
        """Frees the room for a while, if the disk has no other."""
        if self.file is None or shutil.disk_usage(self.folder).free > RESERVE_BYTES:
            yield
            return
        self.release()
        try:
            yield
        finally:
            self.take()
