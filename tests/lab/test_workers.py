"""Who plays the fights, and what befalls them, changes no result."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from distributed import Client
from msgspec import structs

import tiltyard
from tiltyard.lab.running.work import Bundle, Setup, Trial, play_in_worker

FIGHTS = 12_000
DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Its file is gone by the time that it is played, so no worker can have read it."""
    file = tmp_path_factory.mktemp("pack") / "game.yaml"
    file.write_text("extend: starter\nunits: {cleric: {stats: {might: 11}}}")
    loaded = tiltyard.load(file)
    file.unlink()
    return loaded


@pytest.fixture(scope="module")
def alone(game):
    return figures(game.run("brawl", FIGHTS, jobs=1))


def figures(batch):
    return structs.replace(batch, fights_per_second=0, jobs=0, reused=0)


@contextmanager
def running(command, folder):
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def cluster(tmp_path):
    """The address of a real scheduler, and its two worker processes."""
    where = ["--scheduler-file", str(tmp_path / "scheduler.json"), *LOOPBACK]
    worker = [*DASK, "worker", *where, "--nthreads", "1", "--no-nanny"]
    with (
        running([*DASK, "scheduler", *where, "--port", "0"], tmp_path),
        running(worker, tmp_path) as one,
        running(worker, tmp_path) as other,
    ):
        with Client(scheduler_file=where[1], timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address, [one, other]


def midway(act):
    """A progress callback that acts once, when a third of the fights are done."""

    def progress(done, asked):
        if done >= asked / 3 and not progress.acted:
            progress.acted = done
            act()

    progress.acted = 0
    return progress


def test_two_jobs_give_what_one_does(game, alone):
    batch = game.run("brawl", FIGHTS, jobs=2)
    assert (figures(batch), batch.jobs) == (alone, 2)


def test_a_worker_asks_for_a_pack_only_until_it_has_it(game):
    bundle, trials = Bundle.of(game.with_changes({"name": "Unmet"}).pack), [Trial(Setup("duel"), 2)]
    assert play_in_worker(bundle.name, None, trials) is None
    first = play_in_worker(bundle.name, bundle.text, trials)
    assert play_in_worker(bundle.name, None, trials).chunks == first.chunks


def test_a_precision_stops_at_the_same_fight_for_any_jobs(game):
    one, two = (game.run("duel", precision="0.6%", jobs=jobs) for jobs in (1, 2))
    assert figures(one) == figures(two)


def test_a_local_worker_may_be_killed(game, alone):
    def kill_a_worker():
        children = psutil.Process().children()
        next(c for c in children if "LokyProcess" in " ".join(c.cmdline())).kill()

    progress = midway(kill_a_worker)
    assert figures(game.run("brawl", FIGHTS, jobs=2, progress=progress)) == alone
    assert 0 < progress.acted < FIGHTS


def test_dask_gives_the_same_even_when_a_worker_is_killed(game, alone, cluster):
    address, workers = cluster
    batch = game.run("brawl", FIGHTS, cluster=address)
    assert (figures(batch), batch.jobs) == (alone, 2)
    over = ["units.rogue.stats.armour=0..8"]
    with game.lab(cluster=address) as there:
        assert there.sweep("duel", over).points == game.lab(jobs=1).sweep("duel", over).points
    progress = midway(workers[0].kill)
    assert figures(game.run("brawl", FIGHTS, cluster=address, progress=progress)) == alone
    assert 0 < progress.acted < FIGHTS
    assert workers[0].wait() != 0


def test_an_interrupted_batch_goes_on_from_where_it_stopped(game, alone, tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        game.run("brawl", FIGHTS, jobs=1, store=tmp_path, progress=(stop := midway(interrupt)))
    batch = game.run("brawl", FIGHTS, jobs=2, store=tmp_path)
    assert (figures(batch), batch.reused) == (alone, stop.acted)


def test_a_killed_study_keeps_what_it_had_finished(tmp_path):
    over = ["units.rogue.stats.armour=0..8"]
    script = f"""if True:
        import os, tiltyard
        def progress(done, asked):
            if done > asked / 2:
                os.kill(os.getpid(), {int(signal.SIGKILL)})
        lab = tiltyard.load("starter").lab(jobs=1, store={str(tmp_path)!r}, progress=progress)
        lab.sweep("brawl", {over}, fights=1000)
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -signal.SIGKILL
    starter = tiltyard.load("starter")
    resumed = starter.lab(jobs=1, store=tmp_path).sweep("brawl", over, fights=1000)
    assert resumed.effort.reused > 4500 > resumed.effort.played > 0
    assert resumed.points == starter.lab(jobs=1).sweep("brawl", over, fights=1000).points


def test_an_edit_never_meets_stale_fights(tmp_path):
    file, store = tmp_path / "game.yaml", tmp_path / "store"

    def played(armour, **options):
        file.write_text(f"extend: starter\nunits: {{rogue: {{stats: {{armour: {armour}}}}}}}")
        batch = tiltyard.load(file).run("duel", 500, jobs=1, store=store, **options)
        assert batch.hash == tiltyard.load(file).run("duel", 500, jobs=1, **options).hash
        return batch.reused

    assert [played(5), played(0), played(5), played(5, seed=1)] == [0, 0, 500, 0]


def test_a_damaged_store_is_named_with_what_to_do(terminal):
    (Path(os.environ["TILTYARD_STORE"]) / "fights-1.sqlite").write_text("no database" * 100)
    assert "delete it, or use --no-store" in terminal("gate", "starter", code=2)
    assert "PASS" in terminal("gate", "starter", "--no-store")
