"""Compile the engine with mypyc, or leave it interpreted where there is no C compiler."""

import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError


def can_compile() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError):
            return False
    return True


def extensions() -> list[Extension]:
    if not can_compile():
        print("tiltyard: no C compiler, so the engine will run interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    engine = Path("src/tiltyard/engine")
    sources = sorted(str(path) for path in engine.rglob("*.py") if path.name != "__init__.py")
    # One library, so that calls between modules are direct and can be inlined.
    arguments = ["--follow-imports=silent", *sources]  # the layers above are no part of the build
    return mypycify(arguments, opt_level="2", debug_level="0", group_name="tiltyard_engine")


setup(ext_modules=extensions())
