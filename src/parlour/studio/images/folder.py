"""Writing an export into a folder. It replaces the same export from before, and nothing else."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from parlour.core import BadInput


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class ExportFolder:
    """A hidden file lists what the last export of this `kind` wrote. A file that was changed since is the user's."""

    def __init__(self, path: Path, kind: str, names: Sequence[str]) -> None:
        self.path, self.record = path, path / f".parlour-{kind}"
        self.earlier = self.unchanged_files()
        if path.exists() and not path.is_dir():
            raise BadInput(f"{path} is a file. Images are written into a folder.")
        for name in names:
            if os.path.lexists(path / name) and name not in self.earlier:
                raise BadInput(f"{path / name} is there already. Move it, or choose another folder.")

    def unchanged_files(self) -> set[str]:
        try:
            listed, inside = dict(json.loads(self.record.read_bytes())), self.path.resolve()
            return {
                name
                for name, digest in listed.items()
                if (file := self.path / name).is_file()
                and file.resolve().is_relative_to(inside)
                and digest_of(file.read_bytes()) == digest
            }
        except (OSError, ValueError, TypeError):
            return set()

    def write(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Nothing in the folder changes until all are drawn."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".parlour-", dir=self.path) as waiting:
                digests: dict[str, str] = {}
                for number, (name, content) in enumerate(files):
                    Path(waiting, str(number)).write_bytes(content)
                    digests[name] = digest_of(content)
                for name in self.earlier:
                    with suppress(FileNotFoundError):
                        (self.path / name).unlink()
                self.record.write_text(json.dumps(digests), encoding="utf-8")
                for number, name in enumerate(digests):
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.move(Path(waiting, str(number)), self.path / name)
        except OSError as error:
            raise BadInput(f"{self.path} cannot be written: {error.strerror}.") from None
