import gc

import pytest
from hypothesis import settings
from shared_games import share_built_in_games
from support import Terminal

# As the command line does: otherwise a pack is swept many times over as it is linked.
gc.set_threshold(500_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
share_built_in_games()

# The first forks 200 times, which is cheap only while the process is small. The second has long
# tests, and at the end of the run one would leave the other worker idle.
FIRST = ("test_kills.py", "test_docs.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in FIRST)


def pytest_runtest_logstart():
    """What outlives a test is mostly a kept game, which no later collection need look through."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def terminal(capsys, tmp_path, tmp_path_factory, monkeypatch):
    """The command line, run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILTYARD_STORE", str(tmp_path_factory.mktemp("store")))
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path_factory.mktemp("home")))
    return Terminal(capsys)
