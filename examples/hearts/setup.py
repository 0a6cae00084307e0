"""Compiles engine/ with mypyc. A plug-in that is content to be plain Python needs no such file."""

import os
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

# Parlour is absent while this package is built, so compiled code meets its classes as ordinary objects.
FLAGS = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
# Small functions inline, floats round as in Python, and no time goes on warnings about generated code.
C_FLAGS = ["-fvisibility=hidden", "-ffp-contract=off", "-w", "-Wno-misleading-indentation"]
ENGINE = sorted(map(str, Path("src/parlour_hearts/engine").glob("[!_]*.py")))

extensions = mypycify([*FLAGS, *ENGINE], opt_level="2", debug_level="0", group_name="parlour_hearts.native")
for extension in extensions:
    extension.optional = True  # With no C compiler, the same source runs uncompiled.
    if os.name != "nt":
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
setup(ext_modules=extensions)
