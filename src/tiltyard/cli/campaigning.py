"""One sitting at a campaign: opening its save, obeying the options, and the prompt."""

import secrets
import sys
import time
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill
from typing import NamedTuple

import typer

from tiltyard.cli.app import BAD_INPUT
from tiltyard.cli.output import print_json, say
from tiltyard.cli.studying import show_page
from tiltyard.errors import InputError, TiltyardError, suggest
from tiltyard.games.guild.api import Campaign, Profile, Realm, RefusedError, Saves
from tiltyard.games.guild.campaign.saves import file_name_for
from tiltyard.games.guild.profile import make_room_for
from tiltyard.games.guild.terminal.console import Console
from tiltyard.games.guild.terminal.requests import Setting, Show
from tiltyard.games.guild.terminal.topics import WITHOUT_A_CAMPAIGN
from tiltyard.lab.pages.blocks import Block, Heading, Listing, Note, Page, Table
from tiltyard.packs.pack import Pack
from tiltyard.play.folders import data_folder

_SEED_BITS = 48
_QUIET_PLACES = ("guild", "prepare")
"""Many small commands are given there in a row, so the page is not shown again after each."""
_FOR_THE_NEXT_STEP = ("order", "retreat", "toggle_standing_order")


class Founding(NamedTuple):
    seed: int | None
    difficulty: str | None
    force: bool


class Sitting(NamedTuple):
    game: str
    save: Path | None
    slot: str
    founding: Founding | None
    language: str | None
    settings: dict[str, str]
    lines: list[str]
    topics: list[str]
    json: bool

    @property
    def needs_no_campaign(self) -> bool:
        asks = bool(self.topics or self.settings)
        return asks and not self.lines and WITHOUT_A_CAMPAIGN.issuperset(self.topics)


class _Screen:
    def __init__(self, *, silent: bool) -> None:
        self._silent = silent

    def page(self, page: Page, profile: Profile) -> None:
        if not self._silent:
            say()
            show_page(
                Page(page.title, [_wrapped(_accessible(each, profile)) for each in page.blocks])
            )

    def line(self, text: str) -> None:
        if not self._silent:
            say(text)

    def wait(self, seconds: float) -> None:
        if not self._silent and sys.stdout.isatty():
            time.sleep(seconds)


def _wrapped(block: Block) -> Block:
    if not (isinstance(block, Note) and sys.stdout.isatty()):
        return block
    width = get_terminal_size().columns
    lines = (fill(line, width, subsequent_indent="  ") for line in block.text.splitlines())
    return replace(block, text="\n".join(lines))


def _accessible(block: Block, profile: Profile) -> Block:
    if isinstance(block, Note | Heading) and not profile.colour:
        return replace(block, tone="plain")
    if isinstance(block, Table) and profile.screen_reader:
        rows = (zip(block.headers, row, strict=True) for row in block.rows)
        return Listing("\n".join("; ".join(f"{k}: {v}" for k, v in row if v) for row in rows))
    return block


def play(pack: Pack, sitting: Sitting) -> None:
    realm, profile = Realm(pack), Profile.read()
    language = sitting.language or sitting.settings.get("language") or profile.language
    with Saves(sitting.save or data_folder() / file_name_for(sitting.game)) as saves:
        screen = _Screen(silent=sitting.json)
        console = Console(_open(realm, saves, sitting, language), profile, saves, screen)
        # Every line is read before any is obeyed, so that a slip in the last changes nothing.
        given = [
            console.read(line) for line in (*sitting.lines, *map("show {}".format, sitting.topics))
        ]
        if sitting.founding is not None:
            if sitting.save is None:
                make_room_for(saves.path)
            saves.keep(console.campaign, sitting.slot, overwrite=sitting.founding.force)
        if sitting.settings:
            console.obey(Setting(changes=sitting.settings))
            given += [] if given else [Show(topic="profile")]
        caveats = console.campaign.caveats
        for caveat in caveats:
            screen.line(caveat)
        report = {"caveats": caveats, "receipts": console.receipts, "shown": console.shown}
        for position, each in enumerate(given):
            try:
                console.obey(each)
            except RefusedError as refusal:
                _refuse(refusal, f"{each.verb} ({position + 1} of {len(given)})", report, sitting)
        if sitting.json:
            view = None if sitting.needs_no_campaign else console.campaign.view()
            print_json({"ok": True, **report, "view": view})
        elif not console.shown.keys() - {"auto", "hold"}:
            console.obey(Show())
        if not (given or sitting.json) and _is_a_terminal():
            prompt(console)


def _is_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _refuse(refusal: RefusedError, which: str, report: dict[str, object], sitting: Sitting) -> None:
    """The commands before it have been obeyed, so a program is told of those too."""
    if sitting.json:
        print_json({"ok": False, "error": refusal.text, "reason": refusal.reason, **report})
    say(f"{which}: {refusal}", err=True)
    raise typer.Exit(BAD_INPUT)


def _open(realm: Realm, saves: Saves, sitting: Sitting, language: str) -> Campaign:
    if (founding := sitting.founding) is not None:
        seed = secrets.randbits(_SEED_BITS) if founding.seed is None else founding.seed
        return Campaign.found(realm, seed=seed, difficulty=founding.difficulty, language=language)
    slots = {slot.name: slot for slot in saves.slots}
    usable = sitting.slot in slots and slots[sitting.slot].state is not None
    if sitting.needs_no_campaign and not (usable and sitting.settings):
        return Campaign.found(realm, language=language)  # never kept: it only lends its words
    if sitting.slot not in slots:
        others = f", or {suggest(sitting.slot, slots)}" if slots else ""
        raise InputError(
            f"`{saves.path}` has no slot `{sitting.slot}`; found one with --new{others}"
        )
    return saves.open(realm, sitting.slot, language=language)


def prompt(console: Console) -> None:
    with suppress(ImportError):
        import_module("readline")  # gives `input` editing and history
    say(console.campaign.say("prompt"))
    while True:
        try:
            line = console.unbind(input("\n> "))
            if line.lower() in ("quit", "exit"):
                return
            if line:
                _answer(console, line)
        except EOFError:
            return
        except KeyboardInterrupt:
            say()
        except TiltyardError as error:
            text = error.text if isinstance(error, RefusedError) else str(error)
            say(text, colour="red" if console.profile.colour else None)


def _answer(console: Console, line: str) -> None:
    before, where = console.campaign.state.step, console.campaign.where
    console.obey(given := console.read(line))
    campaign = console.campaign
    moved = campaign.state.step != before
    small = where in _QUIET_PLACES and given.verb != "auto"
    if moved and where == campaign.where == "resolve" and given.verb in _FOR_THE_NEXT_STEP:
        say(campaign.say("ordered"))
    elif moved and not (small and campaign.where == where):
        console.obey(Show())
    elif isinstance(given, Setting) or (moved and not console.receipts[-1].notices):
        say(campaign.say("done"))
