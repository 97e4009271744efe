"""Where a name is used, and the stat graph."""

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.exchange.connections import Connections, Definition, Use
from tiltyard.lab.stat_working import StatWorking
from tiltyard.packs.pack import Pack
from tiltyard.play.events import Line, Number
from tiltyard.play.fight import Fight
from tiltyard.studio.calls import call
from tiltyard.studio.opened import Studio

_MOST_USES = 2_000
_FIRST = ("stats", "units", "abilities", "statuses", "passives", "items", "parameters")


class Named(Struct):
    section: str
    name: str
    uses: int


class Mention(Struct):
    """`section` and `name` are of the entry at the other end."""

    section: str
    name: str
    path: str
    text: str
    file: str
    line: int


class Found(Struct):
    """`namesakes` are the other sections with this name. `more` uses are not listed."""

    section: str
    name: str
    file: str
    line: int
    namesakes: list[str]
    used_by: list[Mention]
    uses: list[Mention]
    more: int


class Graph(Struct):
    """One fighter's stats as a fight opens. Each link goes from a stat to one that reads it."""

    scenario: str
    fighter: str
    fighters: list[str]
    values: dict[str, Number]
    percentages: list[str]
    links: list[tuple[str, str]]
    working: Line | None


class _Index:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._kept: tuple[Pack, Connections] | None = None

    def current(self) -> Connections:
        pack = self._studio.pack
        if self._kept is None or self._kept[0] is not pack:
            self._kept = pack, Connections(pack)
        return self._kept[1]


@call
def names(studio: Studio) -> list[Named]:
    index = studio.part(_Index).current()
    ordered = sorted(index.places, key=lambda each: (*_FIRST, each.section).index(each.section))
    return [Named(*each, len(index.uses_of.get(each, ()))) for each in ordered]


@call
def find(studio: Studio, name: str, section: str | None = None) -> Found:
    index = studio.part(_Index).current()
    if not (namesakes := index.named(name)):
        fix = suggest(name, (each.name for each in index.places))
        raise InputError(f"the game defines no `{name}`; {fix}")
    wanted = next((each for each in namesakes if each.section == section), namesakes[0])
    place, used_by = index.places[wanted], index.uses_of.get(wanted, [])
    return Found(
        *wanted,
        place.file,
        place.line,
        [each.section for each in namesakes if each != wanted],
        [_mention(use.by, use) for use in used_by[:_MOST_USES]],
        [_mention(use.of, use) for use in index.uses_by.get(wanted, [])[:_MOST_USES]],
        max(len(used_by) - _MOST_USES, 0),
    )


def _mention(other: Definition, use: Use) -> Mention:
    return Mention(*other, use.path, use.text, use.place.file, use.place.line)


@call
def stat_graph(
    studio: Studio, scenario: str | None = None, fighter: str | None = None, stat: str | None = None
) -> Graph | None:
    """None for a game with no scenario yet."""
    pack = studio.pack
    if not pack.game.scenarios:
        return None
    known = pack.game.scenarios
    fight = Fight(pack, scenario if scenario in known else next(iter(known)), explain=True)
    fighters = [unit.name for unit in fight.units]
    fighter = fighter if fighter in fighters else fighters[0]
    working = StatWorking(fight, fight.world.units[fight.index_of(fighter)])
    values = working.values()
    percentages = [name for name, each in fight.stage.symbols.stats.items() if each.percent]
    opened = working.line(stat) if stat in values else None
    return Graph(fight.scenario, fighter, fighters, values, percentages, working.links(), opened)
