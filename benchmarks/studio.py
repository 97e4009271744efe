"""Measure the studio in Chromium, from the command that users call.

usage: uv run python benchmarks/studio.py [ROUNDS]

These targets are about what a person waits for, so they are times and not ratios: run it on an
idle machine. Chromium is running already, and draws without a GPU. The median round is reported,
but for stalls, where it is the worst. A missed target is exit 1.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from signal import SIGINT
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright
from targets import TILTYARD, report

LAPTOP = {"width": 1366, "height": 768}
PAINTED = ("starter", "guild", "builds")
EDITS = {
    "starter": "units: {knight: {stats: {might: %d}}}",
    "guild": "units: {toll_ogre: {stats: {might: %d}}}",
}
FIGHTERS, EVENTS = 200, 100_000
CROWD = """
step: 100ms
time_limit: 140s
stats: {max_hp: 4000, pace: 3}
plane: {size: [70, 40], speed: pace, decide_every: 500ms}
statuses:
  burning: {duration: 3s, every: 1s, effects: [{damage: 2}]}
abilities:
  shoot:
    {target: foe, range: 16, cast: 500ms, speed: 20, recovery: 1s,
     effects: [{damage: 9}, {apply: burning}]}
  butt: {target: foe, range: 1.5, recovery: 1s, effects: [{damage: 12}, {move: push, speed: 4}]}
units:
  archer: {engage: [nearest_enemy], movement: [{toward: foe, until: 14}], priority: [shoot]}
  boar: {engage: [nearest_enemy], movement: [{toward: foe, until: 1}], priority: [butt]}
scenarios:
  crowd:
    sides:
      west:
        - {unit: archer, count: 50, position: [14, 20], scatter: 12}
        - {unit: boar, count: 50, position: [22, 20], scatter: 12}
      east:
        - {unit: archer, count: 50, position: [56, 20], scatter: 12}
        - {unit: boar, count: 50, position: [48, 20], scatter: 12}
"""
# Does something in each of 150 frames, and returns the milliseconds between them. The places that
# it goes to are scattered over the whole fight by the golden ratio.
FRAMES = """async (doing) => {
  const [list, scrubber, words] = ["Events", "Time", "Find words"]
    .map((label) => document.querySelector(`[aria-label="${label}"]`));
  const enter = (input, value) => {
    input.value = value;
    input.dispatchEvent(new Event("input"));
  };
  const act = {
    playing: () => {},
    scrolling: (share) => (list.scrollTop = share * list.scrollHeight),
    scrubbing: (share) => enter(scrubber, share * scrubber.max),
    searching: (share) => enter(words, "east archer 7 hits".slice(0, share * 19)),
  }[doing];
  const times = [];
  for (let frame = 0; frame <= 150; frame++) {
    await new Promise(requestAnimationFrame);
    times.push(performance.now());
    act((frame * 0.618034) % 1);
  }
  return times.slice(1).map((time, at) => time - times[at]);
}"""


@contextmanager
def studio(browser: Browser, game: str, text: str = "") -> Iterator[tuple[Page, str, float]]:
    """A blank tab, the address, and when the command began. `text` is a pack to write first."""
    with TemporaryDirectory() as home, browser.new_context(viewport=LAPTOP) as context:
        if text:
            Path(home, game).mkdir()
            Path(home, game, "game.yaml").write_text(text)
        context.set_default_timeout(300_000)
        page = context.new_page()
        own = {"TILTYARD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [*TILTYARD, "studio", game, "--no-browser", "--port", "0", "--json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        began = time.perf_counter()
        with subprocess.Popen(command, cwd=home, env=os.environ | own, **pipes) as server:
            try:
                yield page, json.loads(server.stdout.readline())["url"], began
            finally:
                page.close()
                server.send_signal(SIGINT)


def until_shown(page: Page, selector: str) -> float:
    """Playwright's own waiting looks only every half second after a while."""
    page.evaluate(
        """async (selector) => {
          while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        }""",
        selector,
    )
    return time.perf_counter()


def seconds_to_paint(browser: Browser, game: str) -> float:
    """Until the workbench shows the game's text, which is well after the frame is painted."""
    with studio(browser, game) as (page, address, began):
        page.goto(address, wait_until="commit")
        return until_shown(page, ".workbench textarea") - began


def seconds_to_estimate(browser: Browser, game: str, rounds: int) -> float:
    """From pressing Save until figures for that edit stand beside the earlier ones."""
    text = f"extend: {game}\n{EDITS[game]}\n"
    with studio(browser, "./pack", text % 20) as (page, address, _):
        page.goto(address)
        until_shown(page, ".estimates .reading a")
        times = []
        for might in range(21, 21 + rounds):
            page.get_by_label("Text of game.yaml").fill(text % might)
            page.wait_for_timeout(1500)  # as a hand goes to the button
            began = time.perf_counter()
            page.locator("[data-key=save]").dispatch_event("click")
            news = f'.estimates:has(.edits [title$="→ {might}"]) .reading button.before'
            times.append(until_shown(page, news) - began)
        return median(times)


def seconds_to_copy(browser: Browser) -> float:
    """The same for the first save of Guild itself, which also copies it."""
    with studio(browser, "guild") as (page, address, _):
        page.goto(f"{address}#/workbench?section=units&name=toll_ogre")
        until_shown(page, ".estimates .reading a")
        editor = page.locator(".workbench textarea")
        editor.fill(re.sub(r"(?s)(\n  toll_ogre:.*?might: )\d+", r"\g<1>21", editor.input_value()))
        page.wait_for_timeout(1500)
        began = time.perf_counter()
        page.locator("[data-key=save]").dispatch_event("click")
        return until_shown(page, ".estimates .reading button.before") - began


def in_a_crowd(browser: Browser, rounds: int) -> dict[str, list[list[float]]]:
    """For each thing done, the gaps between frames in each round."""
    with studio(browser, "./pack", CROWD) as (page, address, began):
        page.goto(f"{address}#/battle")
        print(f"{'opening the crowd':<22}{until_shown(page, '.journal') - began:>6.2f} s")
        print(f"{'with its diagnosis':<22}{until_shown(page, '.gauges') - began:>6.2f} s")
        page.get_by_label("Kind of event").select_option("Every event")
        events = int(page.locator(".tally").inner_text().split()[0].replace(",", ""))
        assert events >= EVENTS, events
        assert page.locator(".unit option").count() == FIGHTERS

        def gaps(doing: str) -> list[float]:
            page.get_by_label("Time").fill("15")  # the lines have met, and no one has fallen
            if doing == "playing":
                page.get_by_role("button", name="Play", exact=True).click()
            between = page.evaluate(FRAMES, doing)
            has_moved = page.get_by_label("Time").input_value() != "15"
            assert has_moved == (doing in ("playing", "scrubbing")), doing
            return between

        doings = ("playing", "scrolling", "scrubbing", "searching")
        found = {doing: [gaps(doing) for _ in range(rounds)] for doing in doings}
        page.get_by_label("Find words").fill("hits")
        began = time.perf_counter()
        page.get_by_role("listbox").press("End")
        print(f"{'explaining a last hit':<22}{until_shown(page, '.working') - began:>6.2f} s")
        print(f"{'events':<20}{events:>8,}")
        return found


def main(count: int) -> int:
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        seconds_to_paint(browser, "starter")  # so that Python has its bytecode, as after an install
        paints = {g: median(seconds_to_paint(browser, g) for _ in range(count)) for g in PAINTED}
        estimates = {game: seconds_to_estimate(browser, game, count) for game in EDITS}
        estimates["guild, copied"] = median(seconds_to_copy(browser) for _ in range(count))
        gaps = in_a_crowd(browser, count)
    rate = median(1000 * len(each) / sum(each) for each in gaps.pop("playing"))
    ceilings = [
        *((f"seconds to first paint, {game}", took, 3) for game, took in paints.items()),
        *((f"seconds to first estimates, {game}", took, 1) for game, took in estimates.items()),
        *((f"ms of longest stall, {doing}", max(map(max, g)), 100) for doing, g in gaps.items()),
    ]
    return report([(f"frames a second, {FIGHTERS} units", rate, 30)], ceilings)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 3))
