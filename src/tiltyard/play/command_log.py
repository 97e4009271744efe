"""The commands that a fight has been given, and giving it more."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import to_builtins

from tiltyard.engine import commands as engine
from tiltyard.engine.systems.entrances import Spawn
from tiltyard.engine.world import World
from tiltyard.errors import InputError, Problems
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.format import scenarios
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.linking.stage import Stage
from tiltyard.play.commands import AnyCommand, Command


class CommandLog(NamedTuple):
    """A chain that never changes, so a clone shares it and a rollback lets go of its end.

    `ids` are those used on any branch of the chain, which spares most commands a search of it.
    """

    ids: set[str]
    latest: dict[str, Any] | None = None
    before: "CommandLog | None" = None

    def newest_first(self) -> Iterator[dict[str, Any]]:
        link = self
        while link.latest is not None and link.before is not None:
            yield link.latest
            link = link.before

    def give(
        self, stage: Stage, world: World, commands: Iterable[AnyCommand]
    ) -> tuple["CommandLog", str | None]:
        """All of them, or none if one is wrong. Returns the log, and the last spawn's name."""
        log, pending, spawned = self, world.pending_commands(), None
        for command in commands:
            given = command.to_json() if isinstance(command, Command) else dict(command)
            entry, step = _read(stage, world, given)
            start, end = (find(pending, step, key=_step) for find in (bisect_left, bisect_right))
            repeats = log._has_used(stage, entry.id)
            linked = stage.commands.link_one(entry, repeats=repeats, earlier=pending[start:end])
            pending.insert(end, linked)
            spawned = linked.name if isinstance(linked, Spawn) else spawned
            kept = {key: getattr(entry, key) for key in given if key not in ("at", "step")}
            plain = {key: to_builtins(value, enc_hook=str) for key, value in kept.items()}
            log = CommandLog(log.ids, {"step": step, **plain}, log)
            if entry.id is not None:
                log.ids.add(entry.id)
        world.set_pending_commands(pending)
        return log, spawned

    def _has_used(self, stage: Stage, id: str | None) -> bool:
        if id is None:
            return False
        scripted = any(entry.id == id for entry in stage.scenario.commands)
        return scripted or (id in self.ids and any(c.get("id") == id for c in self.newest_first()))


def _step(command: engine.Command) -> int:
    return command.stamp.step


def _read(stage: Stage, world: World, given: dict[str, Any]) -> tuple[scenarios.Command, int]:
    problems = Problems()
    entry = read_record(scenarios.Command, from_plain(given, "command"), problems)
    problems.raise_any()
    if entry.at is None and entry.step is None:
        entry.step = world.now
    step = stage.commands.step_of(entry)
    if step < world.now:
        raise InputError(f"step {step} has been played; the next is {world.now}")
    return entry, step
