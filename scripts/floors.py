"""Prints each of Parlour's requirements, those of its extras too, pinned to the oldest version that it allows."""

import re
import sys
import tomllib
from itertools import chain
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in chain(project["dependencies"], *project["optional-dependencies"].values()):
    pinned, floors = re.subn(">=", "==", requirement, count=1)
    if not floors:
        sys.exit(f"{requirement} needs a floor in pyproject.toml.")
    print(pinned)
