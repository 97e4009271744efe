"""Edits that can be undone and redone."""

from typing import Literal

from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.studio.workbench.folder import Kept

MOST_STEPS = 50
MOST_CHARACTERS = 20_000_000

Way = Literal["undo", "redo"]
NamedTexts = dict[str, tuple[str, str]]
"""Each file by its name, with its text before and after."""


class Step(Struct):
    label: str
    texts: NamedTexts

    @property
    def size(self) -> int:
        return sum(len(before) + len(after) for before, after in self.texts.values())


class History(Kept):
    """The first `done` of its steps are in force."""

    steps: list[Step] = []
    done: int = 0

    def add(self, step: Step) -> None:
        steps = [*self.steps[: self.done], step][-MOST_STEPS:]
        while len(steps) > 1 and sum(each.size for each in steps) > MOST_CHARACTERS:
            del steps[0]
        self.steps, self.done = steps, len(steps)

    def label(self, way: Way) -> str | None:
        at = self.done - (way == "undo")
        return self.steps[at].label if 0 <= at < len(self.steps) else None

    def texts(self, way: Way) -> NamedTexts:
        """What a move would change. Once that is done, say so with `move`."""
        if self.label(way) is None:
            raise InputError(f"there is nothing to {way}")
        if way == "redo":
            return self.steps[self.done].texts
        return {name: (new, old) for name, (old, new) in self.steps[self.done - 1].texts.items()}

    def move(self, way: Way) -> None:
        self.done += 1 if way == "redo" else -1
