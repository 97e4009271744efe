"""A player's own settings. They have a file to themselves, and no rule of the game reads them."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec

from tiltyard.errors import InputError, suggest
from tiltyard.games.guild.campaign.realm import LANGUAGE
from tiltyard.packs.files.sources import read_bounded
from tiltyard.play.folders import data_folder
from tiltyard.play.records import write_atomically

FORMAT = 1
HOLD_LESSON = "decision_hold"
USUAL_KEYS = {
    "look": "l",
    "proceed": "p",
    "confirm": "c",
    "watch": "w",
    "advance": "a",
    "retreat": "x",
    "roster": "r",
    "inventory": "i",
    "preview": "v",
    "diagnosis": "d",
    "log": "e",
    "help": "?",
    "quit": "q",
}

Key = Annotated[str, msgspec.Meta(pattern=r"^[^\s{]\Z")]


def make_room_for(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder `{path.parent}`: {error.strerror}") from None


class _Stamp(msgspec.Struct):
    format: int


class Profile(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """With `reduced_motion` nothing is played out in time. A `screen_reader` gets no tables."""

    format: int = FORMAT
    speed: Literal[1, 2, 4] = 2
    decision_hold: bool = True
    colour: bool = True
    reduced_motion: bool = False
    screen_reader: bool = False
    language: str = LANGUAGE
    keys: dict[str, Key] = msgspec.field(default_factory=USUAL_KEYS.copy)

    def __post_init__(self) -> None:
        actions: dict[str, str] = {}
        for action, key in self.keys.items():
            if action not in USUAL_KEYS:
                raise ValueError(
                    f"no key can be bound to `{action}`; {suggest(action, USUAL_KEYS)}"
                )
            if actions.setdefault(key, action) != action:
                raise ValueError(f"`{key}` cannot be both `{actions[key]}` and `{action}`")

    @property
    def settings(self) -> dict[str, object]:
        """By the names that `changed` takes."""
        plain = msgspec.structs.asdict(self)
        del plain["format"], plain["keys"]
        return plain | {f"keys.{action}": key for action, key in self.keys.items()}

    def changed(
        self, changes: Mapping[str, object], *, languages: Collection[str], lessons: Collection[str]
    ) -> Self:
        """All at once, so two keys can trade places. `lessons` are those that have been passed."""
        plain: dict[str, Any] = msgspec.to_builtins(self)
        names = Profile().settings
        for name, value in changes.items():
            if name not in names:
                raise InputError(f"unknown setting `{name}`; {suggest(name, names)}")
            group, _, action = name.partition(".")
            (plain[group] if action else plain)[action or name] = value
        try:
            profile = msgspec.convert(plain, type(self), strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"that setting cannot be used: {error}") from None
        if "language" in changes and profile.language not in languages:
            known = ", ".join(sorted(languages))
            raise InputError(f"unknown language `{profile.language}`; choose from {known}")
        if self.decision_hold and not profile.decision_hold and HOLD_LESSON not in lessons:
            raise InputError(f"Decision Hold stays on until the lesson `{HOLD_LESSON}` is passed")
        return profile

    @classmethod
    def read(cls, path: Path | None = None) -> Self:
        """With no file yet, it is the usual one."""
        path = path or _usual_file()
        if not os.path.lexists(path):
            return cls()
        text = read_bounded(path)
        try:
            if (found := msgspec.json.decode(text, type=_Stamp).format) != FORMAT:
                raise InputError(
                    f"the profile `{path}` has format {found}, and this reads {FORMAT}"
                )
            return msgspec.json.decode(text, type=cls)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(
                f"the profile `{path}` is damaged: {error}; mend or delete it"
            ) from None

    def write(self, path: Path | None = None) -> None:
        """It replaces only a profile that it can read."""
        path = path or _usual_file()
        self.read(path)
        make_room_for(path)
        text = msgspec.json.format(msgspec.json.encode(self)) + b"\n"
        write_atomically(path, text, overwrite=True)


def _usual_file() -> Path:
    return data_folder() / "profile.json"
