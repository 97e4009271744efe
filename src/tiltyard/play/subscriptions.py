"""Calling a program back with a fight's events."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Self

from tiltyard.engine.vocabulary import EVENT_KINDS
from tiltyard.errors import InputError, suggest
from tiltyard.play.events import Event


class Subscription:
    """It lasts until `cancel`, or the end of a `with`."""

    def __init__(
        self, audience: "Audience", callback: Callable[[Event], object], kinds: Iterable[str]
    ) -> None:
        self._audience = audience
        self.callback = callback
        self.kinds = frozenset(kinds or EVENT_KINDS)
        for kind in self.kinds.difference(EVENT_KINDS):
            raise InputError(f"unknown kind of event `{kind}`; {suggest(str(kind), EVENT_KINDS)}")

    def cancel(self) -> None:
        """It hears nothing more, even of the step that is being told. Twice does no harm."""
        self._audience.drop(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.cancel()


class Audience:
    """One fight's subscriptions, and the calls that are still owed to them."""

    def __init__(self) -> None:
        self.members: list[Subscription] = []
        self.owed: deque[tuple[Subscription, Event]] = deque()
        self.is_calling = False

    def add(self, callback: Callable[[Event], object], kinds: Iterable[str]) -> Subscription:
        if not callable(callback):
            raise InputError("`subscribe` takes a function, and then any kinds of event")
        self.members.append(Subscription(self, callback, kinds))
        return self.members[-1]

    def drop(self, member: Subscription) -> None:
        self.members = [other for other in self.members if other is not member]
        self.owed = deque(call for call in self.owed if call[0] is not member)

    def wants(self, kind: str) -> bool:
        return any(kind in member.kinds for member in self.members)

    def owe(self, event: Event) -> None:
        self.owed += [(member, event) for member in self.members if event.kind in member.kinds]

    def call(self) -> None:
        """If a callback raises, the calls after it are still owed."""
        self.is_calling = True
        try:
            while self.owed:
                member, event = self.owed.popleft()
                member.callback(event)
        finally:
            self.is_calling = False
