"""A live fight's film, handed out a piece at a time."""

from msgspec import Struct

from tiltyard.play.fight import Fight


class Footage(Struct):
    seen: int


class Reel:
    def __init__(self, fight: Fight) -> None:
        self._fight, self.scene = fight, None

    def since(self, seen: int | None) -> Footage:
        return Footage(self._fight.now)
