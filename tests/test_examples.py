"""The programs under examples/embedding run as their readers would run them."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples" / "embedding"


@pytest.fixture
def glade(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    program = runpy.run_path(str(EXAMPLES / "glade.py"))
    yield program
    program["pygame"].quit()


def test_the_glade_can_be_played(glade):
    pygame, game = glade["pygame"], glade["Glade"]()
    for _ in range(200):
        game.update({pygame.K_SPACE})
    assert game.kills >= 1
    game.press(pygame.K_TAB)
    for _ in range(20):
        game.update({pygame.K_RIGHT})
    # The maul takes the ranger's pace from 6 to 4.5, for 0.4 s.
    assert game.fight.unit("ranger").position == pytest.approx((17.8, 10), abs=0.2)
    game.press(pygame.K_BACKSPACE)
    assert (game.fight.now, game.loadout) == (150, "original")
    assert game.fight.unit("ranger").position == (16, 10)


def test_the_glade_draws_its_ranger_and_quits(glade, monkeypatch):
    pygame = glade["pygame"]
    frames = iter([[], [pygame.event.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
    glade["main"]()
    assert pygame.display.get_surface().get_at((400, 250)) == pygame.Color(glade["COLOURS"]["folk"])


@pytest.mark.parametrize(
    ("options", "verdict", "code", "states"),
    [([], "in sync after 200 steps", 0, 1), (["--cheat-at", "137"], "desync in step 137", 1, 2)],
)
def test_lockstep_stays_in_sync_or_names_the_step(options, verdict, code, states):
    command = [sys.executable, EXAMPLES / "lockstep.py", "--steps", "200", *options]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    hashes = re.findall(rf"^\w+: {verdict}, state (\w+)$", done.stdout, re.MULTILINE)
    assert (done.returncode, len(hashes), len(set(hashes))) == (code, 2, states), done.stderr
