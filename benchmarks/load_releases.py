"""The servers that the load benchmark compares: this one, and release 9da9641 from an environment of its own."""

import os
import pickle
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.load_tables import Script
from tests.servers import NO_RATE_LIMIT, Server

GAMES = ["gustavor", "estoril", "pivot", "solstice"]
ONE_ADDRESS = (*NO_RATE_LIMIT, "--limit", "connections=100000")
ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Release:
    """`route` is how its pages send a move."""

    name: str = "this one"
    python: str = sys.executable
    route: str = "socket"

    @classmethod
    def old(cls, python: str) -> "Release":
        return cls("9da9641", python, "post")

    def environment(self) -> dict[str, str]:
        ours = self.route == "socket"
        return {name: value for name, value in os.environ.items() if ours or name != "PYTHONPATH"}

    def run(self, code: str, *arguments: str) -> bytes:
        command = [self.python, "-c", code, *arguments]
        return subprocess.run(
            command, cwd=ROOT, env=self.environment(), stdout=subprocess.PIPE, check=True
        ).stdout

    def is_compiled(self) -> bool:
        return self.run("import parlour; print(parlour.COMPILED)").strip() == b"True"

    def scripts(self, location: str, tables: int, in_parts: bool = False) -> dict[str, list[Script]]:
        """So many tables of each game, stored by that release's own code."""
        code = "from benchmarks.load_tables import main; main()"
        return pickle.loads(self.run(code, location, str(tables), "parts" if in_parts else "whole", *GAMES))

    def serve(self, location: str) -> Server:
        return Server(location, *ONE_ADDRESS, python=self.python, env=self.environment())


def cpu_seconds(server: Server) -> float:
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
