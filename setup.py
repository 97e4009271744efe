"""Compile the engine with mypyc, or leave it interpreted where there is no C compiler.

With GCC the engine is compiled twice: once to see where the built-in games spend their time,
and again with that profile, which makes it about half again as fast.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

LIBRARY = "tiltyard_engine"
RECORD_PROFILE = ["-fprofile-generate"]
EVERY_CORE = ["-flto=auto"]  # the engine is one C file, which only the linker can share out
USE_PROFILE = [
    "-fprofile-use",
    "-fno-unroll-loops",
    "-fno-peel-loops",
    "-fno-tracer",
    "-fno-tree-slp-vectorize",  # it would pass every ratio through a vector register
    "--param=hot-bb-count-fraction=100000",  # many games share the profile, so few blocks stand out
]
# mypyc's error paths make small functions look too large for GCC's default limits.
INLINING = [
    "--param=max-inline-insns-auto=500",
    "--param=inline-unit-growth=400",
    "--param=large-function-insns=10000",
    "--param=large-function-growth=1000",
]
# An installer runs this file for each of these first, and none of them needs the engine as C.
DESCRIBING = {"egg_info", "dist_info", "sdist"}
TRAINING = """
import time

import numpy
import tiltyard
from tiltyard.lab.episodes.lanes import Lanes
from tiltyard.packs.files.sources import built_in_games

for game in map(tiltyard.load, built_in_games()):
    some = game.scenarios[:: 1 + len(game.scenarios) // 12]
    for scenario in some:
        game.fight(scenario).run()
        rate = game.run(scenario, 50, jobs=1).fights_per_second
        game.run(scenario, 1 + int(2 * rate / len(some)), jobs=1)  # 2s a game
    lanes, luck = Lanes(game.pack, some[0], 32, None, None), numpy.random.default_rng(0)
    lanes.reset(0)
    until = time.process_time() + 0.5
    while time.process_time() < until:  # or the code that agents run would be compiled for size
        lanes.step((luck.random(lanes.masks.shape) * lanes.masks).argmax(axis=-1))
"""


def compiles(flags: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
        build = Distribution({"ext_modules": [probe]}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.distribution.run_command("build_ext")
        except (BaseError, CCompilerError):
            return False
    return True


class ProfiledBuild(build_ext):
    def build_extensions(self) -> None:
        # Other compilers reject or warn of these flags, and so fail the probe.
        gcc_only = [*RECORD_PROFILE, *INLINING, "-fprofile-partial-training", "-Werror"]
        if sys.platform == "win32" or not compiles(gcc_only):
            super().build_extensions()
            return
        self.parallel = True  # each module has a small library that leads to the large one
        library = next(ext for ext in self.extensions if ext.name.startswith(LIBRARY))
        every_core = EVERY_CORE if compiles(EVERY_CORE) else []
        if os.environ.get("TILTYARD_QUICK_BUILD"):
            library.extra_link_args = every_core
            library.extra_compile_args = [*library.extra_compile_args, *every_core]
            super().build_extensions()
            return
        usual = library.extra_compile_args
        self.force = True
        for stale in Path(self.build_temp).rglob("*.gcda"):
            stale.unlink()
        # The first build is thrown away, so it may be cut up to compile on every core.
        recording = [*RECORD_PROFILE, *every_core]
        library.extra_compile_args = [*usual, *recording]
        library.extra_link_args = recording
        super().build_extensions()
        self.train()
        library.extra_compile_args = [*usual, *USE_PROFILE, *INLINING]
        library.extra_link_args = []
        self.build_extension(library)

    def train(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree("src/tiltyard", Path(folder, "tiltyard"))
            for extension in self.extensions:
                built = self.get_ext_fullpath(extension.name)
                shutil.copy(built, Path(folder, self.get_ext_filename(extension.name)))
            compiled = {**os.environ, "TILTYARD_INTERPRETED": "0"}
            subprocess.run([sys.executable, "-c", TRAINING], cwd=folder, env=compiled, check=True)


def extensions() -> list[Extension]:
    if DESCRIBING.intersection(sys.argv):
        return []
    if not compiles([]):
        print("tiltyard: no C compiler, so the engine will run interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    engine = Path("src/tiltyard/engine")
    sources = sorted(str(path) for path in engine.rglob("*.py") if path.name != "__init__.py")
    arguments = ["--follow-imports=silent", *sources]  # the layers above are no part of the build
    # One library, so that calls between modules are direct and can be inlined.
    modules = mypycify(
        arguments,
        opt_level="2",
        debug_level="0",
        group_name=LIBRARY,
        multi_file=sys.platform == "win32",  # MSVC needs much memory for one large file
    )
    for module in modules:
        # A compiler newer than mypyc has new warnings, which must not stop an install.
        module.extra_compile_args = [arg for arg in module.extra_compile_args if arg != "-Werror"]
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": ProfiledBuild})
