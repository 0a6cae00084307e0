"""Runs tsc on the scripts, and fails on any error outside the files that biome.json exempts.

tsc checks every file that a checked file imports, whatever its settings exclude. So its report is filtered.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

# A page and a service worker have different globals, so each has its own settings.
PROJECTS = ["tsconfig.json", "tsconfig.worker.json"]


def exempt_files() -> set[str]:
    patterns = json.loads(Path("biome.json").read_text())["files"]["includes"]
    return {pattern.removeprefix("!") for pattern in patterns if pattern.startswith("!")}


def errors_in(project: str) -> list[str]:
    """Each error starts with its file and place, and may go on in indented lines."""
    command = ["node_modules/.bin/tsc", "--pretty", "false", "--project", project]
    tsc = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    errors = re.findall(r"^\S.*(?:\n .*)*", tsc.stdout, re.MULTILINE)
    if tsc.returncode and not errors:
        sys.exit(f"tsc failed on {project} with status {tsc.returncode}.")
    return errors


def main() -> None:
    exempt = exempt_files()
    errors = [error for project in PROJECTS for error in errors_in(project)]
    errors = [error for error in errors if error.partition("(")[0] not in exempt]
    if errors:
        sys.exit("\n".join(errors))
    print("tsc found no errors.")


if __name__ == "__main__":
    main()
