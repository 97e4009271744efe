"""What tests share: tiny inline packs, and ways to ask about a fight."""

import json
import os
import shutil
import tempfile
from contextlib import chdir
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

import tiltyard
from tiltyard.cli.app import main
from tiltyard.packs.variants import Variants


@cache
def built_in(name):
    """Loaded once for all the tests that ask."""
    return tiltyard.load(name)


def pack(text, *changes):
    """A game from inline YAML. Its errors name the file `game.yaml`."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("game.yaml").write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return tiltyard.load("game.yaml", changes)


def problems(text, *changes):
    """The messages with which an inline pack is refused."""
    with pytest.raises(tiltyard.PackError) as refusal:
        pack(text, *changes)
    return [str(problem) for problem in refusal.value.problems]


def restaged(game, changes):
    """With changes to its scenarios. Each is checked when it is played, and the rest not again."""
    assert all(path.startswith("scenarios.") for path in changes)
    return tiltyard.Game(Variants(game.pack).as_pack(changes))


def events(fight, kind, **fields):
    """A fight's events of one kind whose fields have the values given."""
    return [
        event
        for event in fight.events
        if event.kind == kind and all(getattr(event, key) == fields[key] for key in fields)
    ]


def steps(fight, kind, **fields):
    return [event.step for event in events(fight, kind, **fields)]


def amounts(fight, kind, **fields):
    return [event.amount for event in events(fight, kind, **fields)]


def reasons(fight, **fields):
    return [event.reason for event in events(fight, "refuse", **fields)]


class Terminal:
    """Runs the command line in this process. Tests get one from the `terminal` fixture."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments, code=0):
        """Everything printed, once the exit code is known to be `code`."""
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        self.out, self.err = self._capsys.readouterr()
        assert (stop.value.code or 0) == code, self.out + self.err
        return self.out + self.err

    def json(self, *arguments, code=0):
        self(*arguments, "--json", code=code)
        return json.loads(self.out)


def program(name):
    """The path of a tool that a test needs. Without it the test is skipped, but not in CI."""
    path = shutil.which(name)
    if path is None and not os.environ.get("CI_TOOLS_EXPECTED"):
        pytest.skip(f"{name} is not installed")
    assert path, f"{name} is not installed"
    return path
