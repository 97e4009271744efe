"""What Windows and macOS do differently, as far as Linux can act it out."""

import mimetypes
import ntpath
import os
import subprocess
import sys
from pathlib import Path

import pytest
from starlette.testclient import TestClient

import tiltyard
from tiltyard.games.guild.campaign.saves import file_name_for
from tiltyard.packs.files.sources import way_to
from tiltyard.studio.server import _app

WITHOUT_FORK = """
import os, sys
for name in ("fork", "forkpty", "register_at_fork"):
    vars(os).pop(name, None)
import loky.backend.context, tiltyard
if __name__ == "__main__":
    loky.backend.context.set_start_method(sys.argv[1])
    batch = tiltyard.load("starter").run("duel", 200, jobs=2)
    print(batch.jobs, batch.hash)
"""


@pytest.mark.parametrize("method", ["loky", "spawn"])
def test_workers_need_no_fork(method, tmp_path):
    (script := tmp_path / "script.py").write_text(WITHOUT_FORK)
    printed = subprocess.check_output([sys.executable, script, method], text=True)
    assert printed.split() == ["2", tiltyard.load("starter").run("duel", 200, jobs=1).hash]


def test_redirected_output_is_utf8_on_windows():
    script = """
import sys, types
from tiltyard.cli import app
app.sys = types.SimpleNamespace(**vars(sys) | {"platform": "win32"})
app.main(["check", "騎士"])
"""
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True)
    assert "`騎士` is neither" in done.stderr.decode()


def test_scripts_are_served_as_scripts_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    answer = TestClient(_app(None)).get("/web/kit/dom.js")
    assert answer.headers["content-type"].startswith("text/javascript")


def test_an_export_checked_out_with_crlf_is_up_to_date(terminal):
    export = ("export", "starter", "--out", "rules.json")
    terminal(*export)
    file = Path("rules.json")
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    terminal(*export, "--check")
    file.write_bytes(file.read_bytes().replace(b"knight", b"knave"))
    assert "knave" in terminal(*export, "--check", code=1)


def test_the_way_to_another_drive_is_absolute(monkeypatch, tmp_path):
    assert way_to(tmp_path / "a/game", tmp_path / "b") == "../a/game"
    monkeypatch.setattr(
        "tiltyard.packs.files.sources.relpath", lambda *_: ntpath.relpath("C:/", "D:/")
    )
    assert way_to(tmp_path / "a/game", tmp_path / "b") == (tmp_path / "a/game").as_posix()


def test_no_save_is_named_for_a_device():
    names = [file_name_for(game) for game in ("Aux", "com1.yaml", "conquest")]
    assert names == ["aux_.sqlite", "com1_.sqlite", "conquest.sqlite"]
