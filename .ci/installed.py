"""Use an installed Tiltyard from an empty folder: `python installed.py compiled|interpreted`.

It needs nothing else from the checkout, and runs on every platform that wheels are built for.
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import tiltyard
from tiltyard.packs.files.sources import built_in_games

BRAWL_HASH = "72d02c38334a5a1b"
"""Of the 10,000 fights of `tiltyard run starter brawl`, on any machine."""
PROGRAM = str(Path(sysconfig.get_path("scripts"), "tiltyard"))
EXPORTS = {
    "markdown": "game.md",
    "html": "game.html",
    "csv": "tables",
    "xlsx": "game.xlsx",
    "json": "game.json",
    "rust": "rules.rs",
    "csharp": "Rules.cs",
    "gdscript": "rules.gd",
    "vectors": "vectors.jsonl",
}


def run(line: str, *, status: int = 0, **environment: str) -> str:
    command, env = [PROGRAM, *line.split()], os.environ | environment
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, f"tiltyard {line}\n{done.stdout}{done.stderr}"
    return done.stdout + done.stderr


def main_job(engine: str) -> None:
    assert Path(tiltyard.__file__).is_relative_to(sys.prefix), tiltyard.__file__
    assert Path(tiltyard.__file__).with_name("py.typed").is_file()
    report = run("run starter brawl --jobs 2")
    (verdict,) = (line for line in report.splitlines() if "Hash" in line)
    print(verdict)
    assert f"jobs, {engine}" in verdict and BRAWL_HASH in verdict
    assert ("no C compiler" in report) == (engine == "interpreted")


def games(engine: str) -> None:
    for name in built_in_games():
        run(f"check {name}")
        if engine == "compiled":
            game = tiltyard.load(name)
            scenario = game.scenarios[0]
            source = json.loads(run(f"run {name} {scenario} -n 2 --json", TILTYARD_INTERPRETED="1"))
            assert (source["compiled"], source["hash"]) == (False, game.run(scenario, 2).hash), name


def own_game() -> None:
    run("new mine")
    run("check mine")
    for form, name in EXPORTS.items():
        run(f"export mine --format {form} --out {name}" + " -n 1" * (form == "vectors"))
    run("import mine game.xlsx")
    run("fight mine duel --html fight.html --charts charts.html")
    run("run mine duel -n 40 --rows fights.parquet")
    run("sweep mine duel --over units.knight.stats.armour=0..20:10 -n 40 --html sweep.html")
    run("compare mine --set units.knight.stats.armour=30 -n 40")
    run("campaign guild --new")


def studio() -> None:
    if not find_spec("starlette"):
        assert "[studio]" in run("studio", status=2)
        return
    command = [PROGRAM, "studio", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            url, fetch = json.loads(server.stdout.readline())["url"], build_opener(ProxyHandler({}))
            kinds = {"": "html", "web/kit/dom.js": "javascript", "plotly.js": "javascript"}
            for path, kind in kinds.items():
                with fetch.open(url + path, timeout=60) as answer:
                    assert answer.headers.get_content_subtype() == kind and answer.read(), path
        finally:
            server.terminate()


def missing_extras() -> None:
    if not find_spec("mcp"):
        assert "[mcp]" in run("mcp", status=2)
    if not find_spec("distributed"):
        assert "[cluster]" in run("run starter brawl --cluster tcp://127.0.0.1:8786", status=2)


if __name__ == "__main__":
    (engine,) = sys.argv[1:]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        os.environ.update(TILTYARD_HOME=folder, TILTYARD_STORE=folder)
        main_job(engine)
        games(engine)
        own_game()
        studio()
        missing_extras()
    print(f"Tiltyard works, {engine}, on Python {sys.version.split()[0]}.")
