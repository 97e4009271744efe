"""Making one world after another, without a pile of them for the garbage collector."""

from tiltyard.engine.opening import create_world
from tiltyard.engine.rules import Rules
from tiltyard.engine.world import World


class Opener:
    """A world that this returns is good until the next is asked for."""

    def __init__(self) -> None:
        self._last: World | None = None

    def open(self, rules: Rules) -> World:
        world, last = create_world(rules), self._last
        # A world's scopes point back at it, and nothing else keeps it from being freed at once.
        for scope in (last.scope, last.own, last.probe) if last else ():
            scope.world = world
        self._last = world
        return world
