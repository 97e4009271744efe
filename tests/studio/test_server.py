"""The studio answers only its own page, and follows the files of the game that it has open."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest
from playwright.sync_api import expect

JSON = {"Content-Type": "application/json"}


def test_other_origins_and_host_names_are_refused(serve):
    served = serve("starter")
    port = served.server.port

    def code(**headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return served.http.post("/api/shell/status", content="{}", headers=JSON | named).status_code

    assert code() == code(Host=f"localhost:{port}", Origin=f"http://localhost:{port}") == 200
    assert code(Host=f"rebound.example:{port}") == code(Host="127.0.0.1") == 403
    assert code(Origin="http://other.example") == code(Origin="null") == 403
    assert code(Origin=f"http://127.0.0.1:{port + 1}") == code(Sec_Fetch_Site="same-site") == 403
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Origin": "http://other.example"}
    assert served.http.get("/", headers=upgrade).status_code == 403
    assert served.http.post("/api/shell/status", data={"a": "form"}).status_code == 415
    assert "frame-ancestors 'none'" in served.http.get("/").headers["Content-Security-Policy"]


def test_only_what_is_offered_can_be_asked_for(serve, monkeypatch):
    served = serve("starter")
    for path in ("/api/shell/locate", "/api/os/system", "/api/shell/_offer"):
        assert served.http.post(path, content="{}", headers=JSON).status_code == 404
    assert served.http.get("/web/%2e%2e/errors.py").status_code == 404
    with pytest.raises(served.Refused, match="bad arguments"):
        served.call("shell/open_game", game=3)
    with pytest.raises(served.Refused, match="start the studio on it"):
        served.call("shell/open_game", game=str(Path.cwd()))
    monkeypatch.setattr("tiltyard.studio.server.LARGEST_REQUEST", 1)
    assert served.http.post("/api/shell/status", content="{}", headers=JSON).status_code == 413


def test_it_follows_edits_made_outside_and_keeps_the_last_sound_game(serve, terminal):
    terminal("new", "mine")
    served, file = serve("mine"), Path("mine/game.yaml")
    first, text = served.call("shell/status"), file.read_text()
    assert served.call("shell/status") == first
    file.write_text(text.replace("[strike]", "[strik]"))
    broken = served.call("shell/status")
    assert (broken["problems"], broken["loaded"]) == (1, True)
    file.write_text(text.replace("name: Starter", "name: Mine"))
    mended = served.call("shell/status")
    assert (mended["problems"], mended["title"], mended["revision"]) == (
        0,
        "Mine",
        first["revision"] + 2,
    )


def test_the_command_serves_on_loopback_until_ctrl_c(terminal):
    command = [sys.executable, "-m", "tiltyard", "studio", "starter", "--port", "0", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            assert "Tiltyard" in httpx.get(url, trust_env=False, timeout=60).text
            listening = [
                c for c in psutil.Process(process.pid).net_connections() if c.status == "LISTEN"
            ]
            assert [each.laddr.ip for each in listening] == ["127.0.0.1"]
            assert "cannot listen on port" in terminal(
                "studio", "--port", str(listening[0].laddr.port), code=2
            )
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 0


def test_with_no_game_it_offers_a_choice(serve, visit):
    page = visit(serve())
    expect(page.get_by_role("button", name="Open guild")).to_contain_text("Guild")
    page.keyboard.press("?")
    page.get_by_role("button", name="Light").press("Enter")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
