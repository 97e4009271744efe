"""Time every verb, on every game, through every face, and see how it grows with its input.

usage: uv run python benchmarks/everywhere.py [--on GAME_OR_SHAPE] [--face FACE] [--verb VERB]
                                              [--profile]

Each option takes a list with commas, and all of it is run unless given. On a built-in game, a cell
is the seconds that a small call takes, with start-up for the command line. On a shape from
`generated.py`, it is the seconds at scale 1 and at scale 10, without start-up. Times are the
processor's, and each is taken in a forked process, so this needs Linux or macOS. A missed target
is exit 1.
"""

import argparse
import cProfile
import gc
import json
import multiprocessing
import os
import pkgutil
import pstats
import resource
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, nullcontext, redirect_stderr, redirect_stdout, suppress
from functools import cache
from importlib import import_module
from io import StringIO
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from generated import SHAPES
from verbs import faces

import tiltyard
from tiltyard.packs.files.sources import built_in_games

CAP_SECONDS = 30
SMALL_SECONDS = 3
GROWTH = 1.5
"""How much faster than its input a cost may grow. A battle's size is its count of events."""
NOISE_SECONDS = 0.1
"""No growth is held against a call that still takes less than this."""
LONG_VERBS = {"pacing"}
USUAL = {"guild": "first-contact", "arena": "group-fight", "starter": "brawl"}


class RefusedError(Exception):
    """The verb does not apply to this game."""


def forked(function: Callable, *arguments: object) -> object:
    """In an empty folder and its own process, so that no cache is warm. Past the cap, infinity."""

    def work() -> None:
        gc.freeze()  # or a collection would pay to copy the parent's pages
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
        os.environ |= {"TILTYARD_HOME": folder, "TILTYARD_STORE": folder}
        with chdir(folder):
            try:
                sender.send(function(*arguments))
            except (RefusedError, tiltyard.InputError) as error:
                sender.send(str(error).strip().splitlines()[0])

    receiver, sender = multiprocessing.Pipe(duplex=False)
    with TemporaryDirectory() as folder:
        process = multiprocessing.get_context("fork").Process(target=work)
        process.start()
        process.join()
    if process.exitcode > 0:
        sys.exit("a verb crashed")
    return receiver.recv() if receiver.poll() else inf


def subject_of(game: str) -> dict[str, str]:
    """The names and numbers that verbs ask for, found by playing one fight."""
    loaded = tiltyard.load(game)
    rules, scenario = loaded.pack.game, USUAL.get(game, loaded.scenarios[0])
    fight = loaded.fight(scenario).run()
    deeds = {e.source: e for e in fight.events if e.subject in rules.abilities}
    first = next(each for each in fight.stage.fighters if each.name in deeds)
    deed, last = deeds[first.name], fight.stage.fighters[-1]
    stats = fight.unit(first.name).stats
    plain = (name for name, value in first.kind.stats.items() if value.isdecimal())
    stat = next(plain, "max_hp")
    slot, worn = next(iter(first.kind.wears.items()), ("", None))
    subject = {
        "game": game,
        "scenario": scenario,
        "fighter": first.name,
        "kind": first.kind_name,
        "rival": last.kind_name,
        "slot": slot,
        "item": worn and worn.item,
        "stat": stat,
        "value": int(stats[stat]),
        "more": int(stats[stat]) + 2,
        "ability": deed.subject,
        "last_hit": max((e.number for e in fight.events if e.kind == "damage"), default=0),
        "events": fight.event_count,
        "halfway": fight.now // 2,
        "late": f"{int(deed.time_s * 0.9)}{'rounds' if fight.in_rounds else 's'}",
        "gate": next((name for name, gate in rules.gates.items() if gate.scenario), ""),
    }
    return {key: str(value) for key, value in subject.items()}


def as_a_program(line: str) -> None:
    command = [sys.executable, "-m", "tiltyard", *shlex.split(line)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode == 2:
        raise RefusedError(done.stderr)
    if "Traceback" in done.stderr:
        sys.exit(done.stderr)


def in_this_process(line: str) -> None:
    from tiltyard.cli.app import main

    with redirect_stdout(StringIO()), redirect_stderr(StringIO()) as errors:
        try:
            main(shlex.split(line))
        except SystemExit as ending:
            if ending.code == 2:
                raise RefusedError(errors.getvalue()) from None


def studio_of(game: str) -> Callable:
    """Its calls as the server answers them, from JSON to JSON."""
    from tiltyard.packs.collector import collect_seldom
    from tiltyard.studio.calls import answer
    from tiltyard.studio.opened import Studio

    collect_seldom()
    opened = Studio(game, Path.cwd())

    def studio(path: str, **arguments: object) -> object:
        text = answer(opened, *path.split("/"), json.dumps(arguments).encode())
        if text.startswith(b'{"error"'):
            raise RefusedError(json.loads(text)["error"])
        return json.loads(text)["result"]

    return studio


def mcp_tools() -> Callable:
    """As the server runs them, up to the answer that it would send."""
    from tiltyard.agents.mcp_server.desk import Desk
    from tiltyard.agents.mcp_server.server import TOOLS
    from tiltyard.packs.collector import collect_seldom
    from tiltyard.packs.plugins.loading import Plugins

    collect_seldom()
    desk = Desk(Plugins(), jobs=1)
    return lambda name, **arguments: TOOLS[name].call(desk, arguments).bounded()


def processor_seconds() -> float:
    uses = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(use.ru_utime + use.ru_stime for use in uses)


def timed(face: str, verb: str | tuple, subject: dict, cli: Callable, profile: bool) -> float:
    *before, statement = (
        each.format(**subject) for each in ((verb,) if isinstance(verb, str) else verb)
    )
    names = {"tiltyard": tiltyard, "cli": cli}
    if face == "studio":
        names["studio"] = studio_of(subject["game"])
    if face == "mcp":
        names["tool"] = mcp_tools()
    exec("\n".join(before), names)
    with cProfile.Profile() if profile else nullcontext() as profiler:
        began = processor_seconds()
        exec(statement, names)
        seconds = processor_seconds() - began
    if profile:
        pstats.Stats(profiler).sort_stats("cumulative").print_stats("tiltyard/", 40)
    return seconds


@cache
def import_everything() -> None:
    for module in pkgutil.walk_packages(tiltyard.__path__, "tiltyard."):
        with suppress(ImportError):
            import_module(module.name)


def cells(game: str, asked: argparse.Namespace) -> Iterator[tuple[str, str, str | tuple]]:
    for face, verbs in faces(game).items():
        for name, verb in verbs.items():
            if face in (asked.face or [face]) and name in (asked.verb or [name]):
                yield face, name, verb


def tell(cell: tuple[str, str, str], figures: str, *, met: bool = True) -> bool:
    print("{:<12}{:<8}{:<17}".format(*cell), figures, "" if met else "MISSED", flush=True)
    return met


def small_calls(game: str, asked: argparse.Namespace) -> Iterator[bool]:
    subject = forked(subject_of, game)
    cli = in_this_process if asked.profile else as_a_program
    for face, name, verb in cells(game, asked):
        took = forked(timed, face, verb, subject, cli, asked.profile)
        if isinstance(took, str):
            tell((game, face, name), f"      - {took[:70]}")
        else:
            most = CAP_SECONDS if name in LONG_VERBS else SMALL_SECONDS
            yield tell((game, face, name), f"{took:7.3f}", met=took < most)


def growth(shape: str, asked: argparse.Namespace) -> Iterator[bool]:
    import_everything()
    with TemporaryDirectory() as folder:
        subjects = []
        for scale in (1, 10):
            file = Path(folder, str(scale), "game.yaml")
            file.parent.mkdir()
            unshared = json.loads(json.dumps(SHAPES[shape](scale)))  # or YAML would use aliases
            file.write_text(yaml.dump(unshared, Dumper=yaml.CSafeDumper, sort_keys=False))
            subjects.append(forked(subject_of, str(file.parent)))
        size = max(10, int(subjects[1]["events"]) / int(subjects[0]["events"]))
        print(f"{shape} grows {size:.0f} times", flush=True)
        for face, name, verb in cells(shape, asked):
            usual, large = (
                forked(timed, face, verb, each, in_this_process, profile)
                for each, profile in zip(subjects, (False, asked.profile), strict=True)
            )
            if refusals := [each for each in (usual, large) if isinstance(each, str)]:
                yield tell((shape, face, name), f"      - {refusals[0][:70]}", met=False)
            else:
                met = large < max(GROWTH * size * usual, NOISE_SECONDS)
                figures = f"{usual:7.3f} {large:7.3f} {large / usual:6.1f} times"
                yield tell((shape, face, name), figures, met=met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for option in ("--on", "--face", "--verb"):
        parser.add_argument(option, type=lambda text: text.split(","))
    parser.add_argument("--profile", action="store_true", help="of each call, at its largest")
    asked = parser.parse_args()
    os.environ["PYTHONDONTWRITEBYTECODE"] = ""  # an install has its bytecode
    # Games come first, since they count imports and shapes do not.
    names = sorted(asked.on or [*built_in_games(), *SHAPES], key=lambda name: name in SHAPES)
    met = [ok for name in names for ok in (growth if name in SHAPES else small_calls)(name, asked)]
    print(f"\n{met.count(False)} of {len(met)} cells missed a target")
    return 0 if met and all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
