"""Compiles the engine with mypyc where there is a C compiler. All else is in pyproject.toml.

PARLOUR_COMPILE=0 builds without compiling, and PARLOUR_COMPILE=gustavor,pivot compiles only those games.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE = Path("src/parlour")
SHARED = [
    "core/chance.py",
    "core/events.py",
    "core/features.py",
    "core/pile.py",
    "core/state.py",
    "bots/tree.py",
]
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


def extensions() -> list[Extension]:
    wanted = os.environ.get("PARLOUR_COMPILE", "*")
    if wanted == "0":
        return []
    if not can_compile(C_FLAGS):
        print("parlour: no working C compiler, so the engine is installed uncompiled.", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    modules = [SOURCE / name for name in SHARED]
    for game in wanted.split(","):
        modules += sorted(SOURCE.glob(f"games/{game}/engine/**/[!_]*.py"))
        modules += sorted(SOURCE.glob(f"games/{game}/features.py"))
    # The package's own dependencies are absent while it is built, and compiled code uses none of them.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify(
        [*flags, *map(str, modules)], opt_level="2", debug_level="0", group_name="parlour.engine"
    )
    for extension in built:
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS, *NO_WARNINGS]
    if C_FLAGS and can_compile(IN_PARALLEL):
        engine = next(extension for extension in built if extension.name.endswith("__mypyc"))
        engine.extra_compile_args += IN_PARALLEL
        engine.extra_link_args = [*IN_PARALLEL, "-O2", *C_FLAGS]
    return built


setup(ext_modules=extensions(), options={"build_ext": {"parallel": True}})
