"""A studio on a free port, and tabs that may log no error and ask nothing of another host."""

import json
import threading

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from support import program

from tiltyard.studio.opened import Studio
from tiltyard.studio.server import Server

LAPTOP = {"width": 1366, "height": 768}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
PATIENCE_MS = 60_000  # CI shares its cores with other tests
expect.set_options(timeout=PATIENCE_MS)


class RefusedError(Exception):
    def __init__(self, answer):
        super().__init__(answer["error"])
        self.kind, self.problems = answer["kind"], answer["problems"]


class Served:
    Refused = RefusedError

    def __init__(self, game, folder):
        self.studio = Studio(game and str(game), folder)
        self.server = Server(self.studio, 0)
        self.url = self.server.url
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=120)
        self.thread = threading.Thread(target=self.server.run, daemon=True)
        self.thread.start()

    def call(self, path, /, **arguments):
        headers = {"Content-Type": "application/json"}
        response = self.http.post(f"/api/{path}", content=json.dumps(arguments), headers=headers)
        answer = response.raise_for_status().json()
        if "error" in answer:
            raise RefusedError(answer)
        return answer["result"]

    def stop(self):
        self.http.close()
        self.server.stop()
        self.thread.join()


@pytest.fixture
def serve(terminal, tmp_path_factory):
    """serve(game) starts a studio, in the `terminal` fixture's empty folder."""
    started = []

    def start(game=None, folder=None):
        started.append(Served(game, folder or tmp_path_factory.mktemp("studio")))
        return started[-1]

    yield start
    for served in started:
        served.stop()


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which other tests mind."""
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, serve):
    """visit(served, "battle?scenario=duel") opens a tab. So does visit(path_of_a_file)."""
    context = browser.new_context(viewport=LAPTOP, color_scheme="dark")
    context.set_default_timeout(PATIENCE_MS)
    faults, own = [], ["data:", "blob:"]
    context.on("console", lambda note: note.type == "error" and faults.append(note.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on(
        "request", lambda asked: asked.url.startswith(tuple(own)) or faults.append(asked.url)
    )

    def open_tab(where, screen=""):
        own.append(where.url if isinstance(where, Served) else where.resolve().as_uri())
        page = context.new_page()
        page.goto(f"{own[-1]}#/{screen}" if screen else own[-1])
        return page

    yield open_tab
    seen = list(faults)
    context.close()
    assert seen == []


class Clock:
    """It stands still, unless a test moves `now` or has each reading add a `tick`."""

    now, tick = 100.0, 0.0

    def __call__(self):
        self.now += self.tick
        return self.now


@pytest.fixture
def clock(monkeypatch):
    """The wall clock that fights played by hand keep pace with."""
    monkeypatch.setattr("tiltyard.studio.live.monotonic", made := Clock())
    monkeypatch.setattr("tiltyard.studio.sandbox.monotonic", made)
    return made
