"""Compiles the engine once for each state of its sources, and uses it to serve the source or build the wheel.

    engine.py serve [FLAGS]   serves src/, with the compiled engine if it is there, or else starts `compile`
    engine.py compile         compiles at low priority, with the compiler's output in a log
    engine.py wheel           builds the sdist and the wheel in dist/, and compiles first if need be

An engine is a folder of build/engine, named by the digest of its sources. It appears whole and never changes,
so neither an interrupted compile nor a later one can harm a running server.
"""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src"
ENGINES = ROOT / "build/engine"
LOG = ENGINES / "compile.log"
GAMES = os.environ.get("PARLOUR_COMPILE", "*")
CONSTANT = re.compile(rb"^ *(\w+): Final\b.*", re.MULTILINE)


def digest(package: Path) -> str:
    """Of all that the compiled code depends on: its modules, the constants that they inline, and the tools."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = project["tool"]["parlour"]["compiled"]
    compiled = {
        file.relative_to(package).as_posix(): file.read_bytes()
        for game in GAMES.split(",")
        for pattern in patterns
        for file in package.glob(pattern.format(game=game))
    }
    # mypyc copies the value of a `Final` into the code that uses it, even from a module that is not compiled.
    names = set(re.findall(rb"\w+", b" ".join(compiled.values())))
    constants = [
        line[0]
        for file in package.rglob("*.py")
        for line in CONSTANT.finditer(file.read_bytes())
        if line[1] in names
    ]
    tools = [EXTENSION_SUFFIXES[0], project["build-system"], (ROOT / "setup.py").read_bytes()]
    return hashlib.sha256(repr([sorted(compiled.items()), sorted(constants), tools]).encode()).hexdigest()[
        :16
    ]


def current_engine() -> Path | None:
    folder = ENGINES / digest(SOURCE / "parlour")
    return folder if folder.is_dir() else None


@contextmanager
def one_build_at_a_time() -> Iterator[None]:
    ENGINES.mkdir(parents=True, exist_ok=True)
    with (ENGINES / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def build_wheel(folder: Path, log: IO[str] | None = None, **variables: str) -> Path:
    """Empties the folder, and builds there an sdist and a wheel from that sdist."""
    # setuptools stages an sdist in parlour-VERSION, and would pack what an interrupted build left in it.
    for stale in [folder, *(staged.parent for staged in ROOT.glob("parlour-[0-9]*/src"))]:
        shutil.rmtree(stale, ignore_errors=True)
    command = [sys.executable, "-m", "uv", "build", "--python", sys.executable, "--out-dir", str(folder)]
    command += ["--build-constraints", "constraints.txt", *([] if log else ["--quiet"])]
    subprocess.run(command, cwd=ROOT, env=os.environ | variables, stdout=log, stderr=log, check=True)
    return next(folder.glob("*.whl"))


def compile_engine(log: IO[str] | None = None) -> Path | None:
    """Gives the new engine, or None where there is no C compiler."""
    work = ENGINES / "unfinished"
    with zipfile.ZipFile(build_wheel(work, log)) as wheel:
        wheel.extractall(work / "wheel")
        modules = [name for name in wheel.namelist() if name.endswith(EXTENSION_SUFFIXES[0])]
        wheel.extractall(work / "engine", modules)
    # It is named for the sources in the wheel, since those in src/ may have been edited meanwhile.
    engine = ENGINES / digest(work / "wheel/parlour")
    if modules and not engine.is_dir():
        (work / "engine").rename(engine)
    shutil.rmtree(work)
    return engine if modules else None


def compile_in_background() -> None:
    os.nice(19)
    with one_build_at_a_time():
        try:
            engine = current_engine()
            if not engine:
                with LOG.open("w") as log:
                    engine = compile_engine(log)
        except subprocess.CalledProcessError:
            sys.exit(f"The engine did not compile, and the server goes on without that. See {LOG}.")
    if not engine:
        sys.exit("There is no working C compiler, so the engine stays uncompiled. Everything else works.")
    print("The engine is compiled. The next `make play` uses it, unless its sources have changed.")


def wheel() -> None:
    with one_build_at_a_time():
        while not (engine := current_engine()) and GAMES != "0":  # It may be edited while it compiles.
            print("Compiling the engine, which takes a few minutes.", flush=True)
            if not compile_engine():
                break
        variables = {"PARLOUR_ENGINE": str(engine)} if engine else {"PARLOUR_COMPILE": "0"}
        build_wheel(ROOT / "dist", **variables)


def serve(*flags: str) -> None:
    path, variables = [SOURCE], {}
    if engine := current_engine():
        print("Serving from source, with the compiled engine.", flush=True)
        path.append(ROOT / "scripts/overlay")
        variables["PARLOUR_ENGINE"] = str(engine)
    elif GAMES != "0":
        print(
            "Serving from source. The engine compiles in the background at low priority, for the next start.\n"
            "That takes a few minutes, and Ctrl-C stops it with the server.",
            flush=True,
        )
        subprocess.Popen([sys.executable, __file__, "compile"], stdin=subprocess.DEVNULL)
    variables["PYTHONPATH"] = os.pathsep.join(map(str, path))
    os.execve(sys.executable, [sys.executable, "-m", "parlour", "serve", *flags], os.environ | variables)


if __name__ == "__main__":
    try:
        {"serve": serve, "compile": compile_in_background, "wheel": wheel}[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
