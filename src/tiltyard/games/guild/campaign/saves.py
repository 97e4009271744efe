"""Campaigns in named slots of one SQLite file. Each command is one transaction."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Self

import msgspec

from tiltyard.errors import InputError, MismatchError, suggest
from tiltyard.games.guild.campaign.fitting import fit
from tiltyard.games.guild.campaign.realm import LANGUAGE, Realm
from tiltyard.games.guild.campaign.session import Campaign
from tiltyard.games.guild.campaign.state import FORMAT, State
from tiltyard.packs.files.sources import ROOT_FILE
from tiltyard.play.folders import portable

APPLICATION_ID = int.from_bytes(b"Tilt")
LONGEST_NAME = 60
_TABLE = "CREATE TABLE slots (name TEXT PRIMARY KEY, checksum TEXT NOT NULL, state BLOB NOT NULL)"


class SaveError(InputError):
    """A file or a slot that cannot be used. It has been left as it was."""


class Slot(msgspec.Struct, frozen=True):
    """One that is damaged or too new has a `problem`, and no `state`."""

    name: str
    state: State | None
    problem: str | None


class _Stamp(msgspec.Struct):
    format: int


class Saves:
    """Opening writes nothing. The file is made when its first campaign is."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._connection: sqlite3.Connection | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            database = self._connection or self._connect()
            with database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield database
        # SQLite's complaint about a damaged schema quotes it, and so may not decode.
        except (sqlite3.Error, OSError, UnicodeError) as error:
            raise SaveError(f"cannot use `{self.path}`, which is left as it is: {error}") from None

    def _connect(self) -> sqlite3.Connection:
        address = self.path.absolute().as_uri()
        if self.path.exists() and self.path.stat().st_size:
            # Merely opening a database can write its journal into it, so first look without one.
            # A save that was cut off in a commit may be unreadable until that has been done.
            glance = sqlite3.connect(f"{address}?immutable=1", uri=True)
            with closing(glance), suppress(sqlite3.DatabaseError):
                self._check_stamps(glance)
        database = sqlite3.connect(address, isolation_level=None, uri=True)
        try:
            self._vet(database)
        except BaseException:
            database.close()
            raise
        self._connection = database
        return database

    def _vet(self, database: sqlite3.Connection) -> None:
        if _is_blank(database):
            return
        self._check_stamps(database)
        # `quick_check` would not hold the index of names against the table.
        if (verdict := _pragma(database, "integrity_check(1)")) != "ok":
            raise SaveError(f"`{self.path}` is damaged, and is left as it is: {verdict}")

    def _check_stamps(self, database: sqlite3.Connection) -> None:
        if _pragma(database, "application_id") != APPLICATION_ID:
            raise SaveError(f"`{self.path}` is no Tiltyard save, and is left as it is")
        _check_format(_pragma(database, "user_version"), f"`{self.path}`")

    def _rows(self) -> dict[str, tuple[str, bytes]]:
        if not os.path.lexists(self.path):
            return {}
        with self._transaction() as database:
            query = "SELECT name, checksum, CAST(state AS BLOB) FROM slots ORDER BY name"
            rows = () if _is_blank(database) else database.execute(query)
            return {name: (checksum, state) for name, checksum, state in rows}

    @property
    def slots(self) -> list[Slot]:
        slots = []
        for name, row in self._rows().items():
            try:
                slots.append(Slot(name, self._decode(name, *row), None))
            except SaveError as error:
                slots.append(Slot(name, None, str(error)))
        return slots

    def _decode(self, name: str, checksum: str, text: bytes) -> State:
        what = f"the slot `{name}` of `{self.path}`"
        if checksum != _checksum(text):
            raise SaveError(f"{what} is damaged, and is left as it is")
        try:
            _check_format(msgspec.json.decode(text, type=_Stamp).format, what)
            return msgspec.json.decode(text, type=State)
        except msgspec.DecodeError as error:
            raise SaveError(f"{what} is damaged, and is left as it is: {error}") from None

    def open(self, realm: Realm, name: str, *, language: str = LANGUAGE) -> Campaign:
        """Just where it was left, even in the middle of a battle."""
        rows = self._rows()
        if name not in rows:
            fix = suggest(name, rows) if rows else "start a new campaign"
            raise SaveError(f"`{self.path}` has no slot `{name}`; {fix}")
        checksum, text = rows[name]
        state, commit = self._decode(name, checksum, text), self._committer(name, checksum)
        campaign = Campaign(realm, state, commit=commit, language=language)
        try:
            campaign.caveats = [campaign.say(key) for key in fit(campaign.desk)]
        except MismatchError as error:
            raise MismatchError(f"the slot `{name}` is left as it is, since {error}") from None
        return campaign

    def keep(self, campaign: Campaign, name: str, *, overwrite: bool = False) -> Campaign:
        """Put a campaign in a slot, which then takes each of its commands."""
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise SaveError(f"a slot's name is from 1 to {LONGEST_NAME} printable characters")
        text = campaign.state.to_json()
        with self._transaction(writing=True) as database:
            if _is_blank(database):
                database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                database.execute(f"PRAGMA user_version = {FORMAT}")
                database.execute(_TABLE)
            taken = database.execute("SELECT 1 FROM slots WHERE name = ?", [name]).fetchone()
            if taken and not overwrite:
                fix = "choose another slot, or overwrite it with --force"
                raise SaveError(f"`{self.path}` already has a slot `{name}`; {fix}")
            database.execute("REPLACE INTO slots VALUES (?, ?, ?)", [name, _checksum(text), text])
        campaign.commit = self._committer(name, _checksum(text))
        return campaign

    def delete(self, name: str) -> None:
        if name not in (rows := self._rows()):
            raise SaveError(f"`{self.path}` has no slot `{name}`; {suggest(name, rows)}")
        with self._transaction(writing=True) as database:
            database.execute("DELETE FROM slots WHERE name = ?", [name])

    def _committer(self, name: str, checksum: str) -> Callable[[State], None]:
        """It writes only over what it last saw, so two programs cannot undo each other's work."""

        def commit(state: State) -> None:
            nonlocal checksum
            text = state.to_json()
            with self._transaction(writing=True) as database:
                changed = database.execute(
                    "UPDATE slots SET checksum = ?, state = ? WHERE name = ? AND checksum = ?",
                    [fresh := _checksum(text), text, name, checksum],
                )
            if changed.rowcount != 1:
                raise SaveError(f"the slot `{name}` has changed since it was opened; open it again")
            checksum = fresh

        return commit


def file_name_for(game: str) -> str:
    """Named for the game's folder or file, since a copy has the same title as its model."""
    path = Path(game).resolve()
    stem = path.parent.name if path.name == ROOT_FILE else path.name.removesuffix(".yaml")
    return portable(re.sub(r"\W+", "-", stem.lower())[:60]) + ".sqlite"


def _checksum(text: bytes) -> str:
    return blake2b(text, digest_size=16).hexdigest()


def _pragma(database: sqlite3.Connection, name: str) -> object:
    return database.execute(f"PRAGMA {name}").fetchone()[0]


def _is_blank(database: sqlite3.Connection) -> bool:
    return _pragma(database, "schema_version") == 0 == _pragma(database, "application_id")


def _check_format(version: object, what: str) -> None:
    if version != FORMAT:
        newer = isinstance(version, int) and version > FORMAT
        fix = "; update Tiltyard" if newer else ""
        raise SaveError(
            f"{what} has format {version}, and this reads {FORMAT}{fix}. It is left as it is"
        )
