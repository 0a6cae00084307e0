"""Real servers for tests, on loopback."""

import os
import re
import subprocess
import sys

import httpx

from tests import deals
from tests.patience import PATIENCE_SECONDS

NO_RATE_LIMIT = ("--limit", "requests_a_second=100000")


class Server:
    """`parlour serve` in a process of its own. It keeps its port from one start to the next."""

    def __init__(self, database, *arguments, python=sys.executable, **popen):
        self.database, self.arguments, self.popen = str(database), arguments, popen
        self.python, self.port = python, 0
        self.start()

    def start(self):
        is_test = deals.FOLDER in self.popen.get("env", os.environ)  # A benchmark's server is not seeded.
        program = ["-P", deals.__file__] if is_test else ["-m", "parlour"]
        command = [self.python, *program, "serve", "--no-browser", "--db", self.database]
        command += ["--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self.popen)
        self.url, port = re.search(r"(http://\S+:(\d+))", self.process.stdout.readline()).groups()
        self.port = int(port)
        httpx.get(f"{self.url}/healthz", timeout=PATIENCE_SECONDS, trust_env=False).raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()

    def client(self):
        return httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
