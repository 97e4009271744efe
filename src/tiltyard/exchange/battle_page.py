"""The battle view as one HTML file: the studio's own modules, with the fight packed inside."""

import gzip
import posixpath
import re
from base64 import b64encode
from html import escape
from itertools import islice
from pathlib import Path

import msgspec

from tiltyard.lab.diagnosis import diagnose
from tiltyard.lab.journals import whys_from
from tiltyard.lab.showings import showing_of
from tiltyard.play.fight import Fight

MOST_EXPLAINED = 25_000
"""The working of a busy game takes about a second for every 2,500 events."""
_WHYS_A_BUNDLE = 250
_WEB = Path(__file__).parents[1] / "web"
_ENTRY = "battle/shared.js"
_STYLES = ("kit/kit.css", "battle/theatre.css")
_IMPORT = re.compile(r'(?<=from ")\.{1,2}/[\w./-]+\.js(?=")')
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:"
)


def battle_page(played: Fight, side: str | None = None) -> str:
    """All of the pack's text but the title is in base64, so none of it can end a script."""
    showing = showing_of(played)
    whys = islice(whys_from(played, 0), MOST_EXPLAINED if played.event_count else 0)
    bundles = [_packed(some) for some in iter(lambda: list(islice(whys, _WHYS_A_BUNDLE)), [])]
    fight = {
        "showing": _packed(showing),
        "diagnosis": _packed(diagnose(played, side)),
        "bundles": bundles,
        "per_bundle": _WHYS_A_BUNDLE,
        "explained": MOST_EXPLAINED,
    }
    title = escape("".join(filter(str.isprintable, f"{showing.game}, {showing.scenario}")))
    styles = "".join(_source(name) for name in _STYLES)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n"
        f'<link rel="icon" href="{_address(_source("mark.svg"), "image/svg+xml")}">\n'
        f"<style>\n{styles}</style>\n"
        f'<script type="importmap">{_json({"imports": _modules()})}</script>\n'
        f'<script type="application/json" id="fight">{_json(fight)}</script>\n'
        f'<script type="module">import "{_ENTRY}";</script>\n'
        '</head><body class="shared"><noscript>This fight needs JavaScript.</noscript>'
        "</body></html>\n"
    )


def _modules() -> dict[str, str]:
    """A module at a `data:` address has no folder, so it must import others by their full names."""
    addresses: dict[str, str] = {}
    wanted = [_ENTRY]

    def in_full(relative: re.Match[str]) -> str:
        wanted.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[0])))
        return wanted[-1]

    while wanted:
        if (name := wanted.pop()) not in addresses:
            addresses[name] = _address(_IMPORT.sub(in_full, _source(name)), "text/javascript")
    return addresses


def _source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _address(text: str, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"


def _json(data: object) -> str:
    return msgspec.json.encode(data, enc_hook=str).decode()


def _packed(data: object) -> str:
    return b64encode(gzip.compress(_json(data).encode(), 6, mtime=0)).decode()
