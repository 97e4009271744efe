"""What is declared is what is needed. `.ci/installs` tries real installs, which take too long."""

import ast
import re
import runpy
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

import tiltyard

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "tiltyard"
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def names_of(requirements):
    return {re.match(r"[\w-]+", each)[0].lower().replace("_", "-") for each in requirements}


@pytest.fixture(scope="module")
def providers():
    known = packages_distributions()
    return lambda modules: names_of(
        name
        for module in {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
        if not module.startswith(("tiltyard", "_"))
        for name in known[module]
    )


def test_every_file_ships():
    patterns = DECLARED["tool"]["setuptools"]["package-data"]["tiltyard"]
    data = {file for pattern in patterns for file in PACKAGE.glob(pattern)}
    built = (".py", ".pyc", ".so", ".pyd")
    files = {file for file in PACKAGE.rglob("[!.]*") if file.is_file() and file.suffix not in built}
    assert PACKAGE / "games/starter/game.yaml" in files
    assert files - data == set()


def test_the_dependencies_are_just_what_is_imported(providers):
    source = "\n".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    lines = re.findall(
        r"^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?(?:  #|$))", source, re.M
    )
    imported = providers(map("".join, lines))
    core, extras = DECLARED["project"]["dependencies"], DECLARED["project"]["optional-dependencies"]
    assert names_of(core) - imported == set()
    assert imported - names_of(sum(extras.values(), core)) == set()


def test_the_fights_that_profile_a_build_need_only_what_a_build_has(providers):
    """CI builds without them, so it would not otherwise see them fail."""
    (training,) = (
        line.value.value
        for line in ast.parse((ROOT / "setup.py").read_text(encoding="utf-8")).body
        if isinstance(line, ast.Assign) and line.targets[0].id == "TRAINING"
    )
    brief = training.replace("built_in_games()", "['starter']").replace("2 * rate", "0")
    script = f"import sys; before = set(sys.modules)\n{brief}\nprint(*set(sys.modules) - before)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    imported = providers(name for name in loaded if "cython" not in name)
    assert "msgspec" in imported
    # mypy brings its extensions, and msgspec looks for the other but can do without it.
    assert imported - names_of(DECLARED["build-system"]["requires"]) <= {
        "mypy-extensions",
        "typing-extensions",
    }


@pytest.mark.skipif(not tiltyard.is_compiled(), reason="it would take a minute")
def test_wheels_are_held_to_the_hash_of_today():
    expected = runpy.run_path(str(ROOT / ".ci" / "installed.py"))["BRAWL_HASH"]
    assert tiltyard.load("starter").run("brawl", 10_000, jobs=1).hash == expected


def test_an_install_without_a_compiler_says_so(terminal, monkeypatch):
    monkeypatch.setattr("tiltyard.interpreted.is_compiled", lambda: False)
    monkeypatch.delenv("TILTYARD_INTERPRETED", raising=False)
    with pytest.warns(RuntimeWarning, match="no C compiler"):
        tiltyard.load("starter")
    assert "no C compiler" in terminal("check", "starter")
    monkeypatch.setenv("TILTYARD_INTERPRETED", "1")
    assert "no C compiler" not in terminal("check", "starter")
