"""Makes Python take compiled modules from the folder PARLOUR_ENGINE, and all others from the source.

Python imports this as it starts if its folder is on PYTHONPATH, so a server's workers get the same engine.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

ENGINE = Path(os.environ["PARLOUR_ENGINE"])


class EngineFinder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        file = ENGINE / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file) if file.is_file() else None


sys.meta_path.insert(0, EngineFinder())
