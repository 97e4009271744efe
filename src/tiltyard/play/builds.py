"""One fighter's talents as it levels up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tiltyard.errors import InputError, suggest
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking import talents
from tiltyard.packs.pack import Pack


@dataclass(frozen=True)
class Build:
    """A value: each change gives a new one, and none takes a talent away."""

    pack: Pack
    unit: str
    stats: Mapping[str, int]
    talents: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        game = self.pack.game
        for names, known, kind in (
            ([self.unit], game.units, "unit"),
            (self.stats, game.stats, "stat"),
        ):
            for name in names:
                if name not in known:
                    raise InputError(f"unknown {kind} `{name}`; {suggest(name, known)}")
        if self.points < 0:
            raise InputError(f"those stats earn fewer points than the {len(self.talents)} spent")

    @property
    def earned(self) -> int:
        symbols = self.pack.symbols()
        given = {Name(name): Expression(str(value)) for name, value in self.stats.items()}
        points = talents.points_of(symbols, self.pack.game.units[Name(self.unit)].stats | given)
        symbols.problems.raise_any()
        return points

    @property
    def points(self) -> int:
        """Those that are banked."""
        return self.earned - len(self.talents)

    @property
    def available(self) -> list[str]:
        """The talents that it can learn now."""
        choices = talents.open_to(self.pack.game, self.pack.game.units[Name(self.unit)])
        return [str(name) for name in choices if self.why_not(name) is None]

    @property
    def fighter(self) -> dict[str, object]:
        """Its entry for a scenario's side."""
        return {"unit": self.unit, "stats": dict(self.stats), "talents": list(self.talents)}

    def learn(self, *names: str) -> "Build":
        build = self
        for name in names:
            if cause := build.why_not(name):
                raise InputError(cause)
            build = replace(build, talents=(*build.talents, name))
        return build

    def with_stats(self, **stats: int) -> "Build":
        return replace(self, stats={**self.stats, **stats})

    def why_not(self, name: str) -> str | None:
        """What stops it from learning this talent now."""
        game = self.pack.game
        return talents.why_not(game, game.units[Name(self.unit)], self.earned, self.talents, name)
