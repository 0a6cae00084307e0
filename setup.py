"""Compiles the engine with mypyc where there is a C compiler. All else is in pyproject.toml.

PARLOUR_COMPILE=0 builds without compiling, and PARLOUR_COMPILE=gustavor,pivot compiles only those games.
PARLOUR_ENGINE names a folder of modules that are compiled already, as scripts/engine.py keeps them.
"""

import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE = Path("src/parlour")
# Each build runs this file several times. An editable install would put compiled modules in src/, to go stale.
NEEDS_NO_ENGINE = {"egg_info", "dist_info", "sdist", "editable_wheel"}
# Only hidden functions can be inlined in a shared library. A fused multiply-add would round as Python does not.
C_FLAGS = [] if os.name == "nt" else ["-fvisibility=hidden", "-ffp-contract=off"]
# Warnings about generated code help nobody, and GCC spends minutes checking the indentation of so long a file.
NO_WARNINGS = [] if os.name == "nt" else ["-w", "-Wno-misleading-indentation"]
# The engine is one large C file. With this, GCC shares the work on it among all cores.
IN_PARALLEL = ["-flto=auto"]


def can_compile(flags: list[str]) -> bool:
    """Whether an empty extension builds, which takes a C compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        extension = Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
        probe = Distribution({"ext_modules": [extension]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (CCompilerError, ExecError, PlatformError, OSError):
            return False
    return True


def engine_modules(games: list[str]) -> list[Path]:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    patterns = project["tool"]["parlour"]["compiled"]
    needed = [f"games/{game}/engine" for game in games] + [each.format(game="*") for each in patterns]
    if missing := [pattern for pattern in needed if not any(SOURCE.glob(pattern))]:
        sys.exit(f"parlour: no file to compile matches {missing[0]}.")
    return sorted(
        {file for each in patterns for game in games for file in SOURCE.glob(each.format(game=game))}
    )


def extensions_to_compile(games: list[str]) -> list[Extension]:
    if not can_compile(C_FLAGS):
        print("parlour: no working C compiler, so the engine is installed uncompiled.", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    # The package's own dependencies are absent while it is built, and compiled code uses none of them.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify(
        [*flags, *map(str, engine_modules(games))],
        opt_level="2",
        debug_level="0",
        group_name="parlour.engine",
    )
    for extension in built:
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS, *NO_WARNINGS]
    if C_FLAGS and can_compile(IN_PARALLEL):
        engine = next(extension for extension in built if extension.name.endswith("__mypyc"))
        engine.extra_compile_args += IN_PARALLEL
        engine.extra_link_args = [*IN_PARALLEL, "-O2", *C_FLAGS]
    return built


def extensions_to_copy(folder: Path) -> list[Extension]:
    return [
        Extension(file.relative_to(folder).as_posix().partition(".")[0].replace("/", "."), sources=[])
        for file in sorted(folder.rglob("*.so"))
    ]


class CopyEngine(build_ext):
    def run(self) -> None:
        shutil.copytree(os.environ["PARLOUR_ENGINE"], self.build_lib, dirs_exist_ok=True)


def engine_arguments() -> dict[str, object]:
    games = os.environ.get("PARLOUR_COMPILE", "*")
    if games == "0" or NEEDS_NO_ENGINE.intersection(sys.argv):
        return {}
    if folder := os.environ.get("PARLOUR_ENGINE"):
        return {"ext_modules": extensions_to_copy(Path(folder)), "cmdclass": {"build_ext": CopyEngine}}
    return {"ext_modules": extensions_to_compile(games.split(","))}


# The metadata is written outside src/, where a server that runs from source would read it half written.
Path("build").mkdir(exist_ok=True)
setup(**engine_arguments(), options={"build_ext": {"parallel": True}, "egg_info": {"egg_base": "build"}})
