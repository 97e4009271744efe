"""A build as its player sees it: each branch as a tree, and the fighter that it comes to."""

import re
from collections.abc import Iterator
from dataclasses import replace

from msgspec import Struct, structs

from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.values import Tooltip
from tiltyard.lab.tooltips.wording import lines_for_a_player
from tiltyard.packs.format.equipment import Gear
from tiltyard.packs.format.talents import Branch, Talent
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.constants import constant_for
from tiltyard.packs.linking.roster import roster_of
from tiltyard.packs.linking.symbols import MAX_HP
from tiltyard.packs.pack import Pack
from tiltyard.play.builds import Build
from tiltyard.play.events import Number


class Dial(Struct, frozen=True):
    """A stat that earns points, such as a level. `usual` is what a scenario gives this class."""

    stat: str
    usual: int
    least: int | None
    most: int | None


class Class(Struct, frozen=True):
    unit: str
    about: str
    branches: int
    dials: list[Dial]


class Entry(Struct, frozen=True):
    """An ability, passive or talent. `lines` are its tooltip, of which `about` is one."""

    name: str
    kind: str
    about: str
    lines: list[str]


class Node(Struct, frozen=True):
    """One that is neither `learnt` nor open has a `refusal`."""

    talent: Entry
    learnt: bool
    refusal: str | None


class Tier(Struct, frozen=True):
    """The talents that need the same number of others."""

    needs: int
    nodes: list[Node]


class Tree(Struct, frozen=True):
    branch: str
    about: str
    spent: int
    tiers: list[Tier]


class Stat(Struct, frozen=True):
    """`untalented` is what it would be with no talents."""

    name: str
    about: str
    value: Number
    untalented: Number
    percent: bool


class Sheet(Struct, frozen=True):
    earned: int
    points: int
    trees: list[Tree]
    stats: list[Stat]
    abilities: list[Entry]
    passives: list[Entry]


def classes(pack: Pack) -> list[Class]:
    """The kinds of unit that have branches."""
    return [
        Class(str(name), str(unit.about or ""), len(unit.branches), [*_dials(pack, name)])
        for name, unit in pack.game.units.items()
        if unit.branches
    ]


def _dials(pack: Pack, unit: Name) -> Iterator[Dial]:
    game, symbols = pack.game, pack.symbols()
    stats = game.units[unit].stats
    for scenario in game.scenarios.values():
        staged = pack.symbols()
        staged.use_parameters(scenario.parameters)
        if found := [each for each in roster_of(staged, scenario) if each.kind_name == unit]:
            symbols, stats = staged, found[0].stats
            break

    def whole(text: Expression | None) -> int | None:
        value = constant_for(symbols, text, stats, {}) if text else None
        return None if value is None else int(value)

    read = _words(game.talents.points if game.talents else "")
    for name, stat in game.stats.items():
        if name in read:
            usual = whole(Expression(name, name.place)) or 0
            yield Dial(str(name), usual, whole(stat.min), whole(stat.max))


def sheet(build: Build) -> Sheet:
    game, tips = build.pack.game, Tooltips(build.pack)
    branches = game.talents.branches if game.talents else {}
    wearer = tips.wearer(build)
    fighter, stats = wearer.fighter, wearer.stats()
    bare, shares = tips.wearer(replace(build, talents=())).stats(), _shares(build.pack)
    used = dict.fromkeys([*(row.use for row in fighter.priority), *fighter.learnt.granted])
    return Sheet(
        earned=build.earned,
        points=build.points,
        trees=[_tree(build, tips, name, branches[name]) for name in fighter.kind.branches],
        stats=[
            Stat(str(k), str(stat.about or ""), stats[k], bare[k], k in shares)
            for k, stat in game.stats.items()
            if k in stats and k in bare
        ],
        abilities=[
            _entry(name, "ability", tips.of(f"abilities.{name}", wearer=wearer))
            for name in used
            if name in game.abilities
        ],
        passives=[
            _entry(name, "passive", tips.of(f"passives.{name}", wearer=wearer))
            for name in fighter.passives
        ],
    )


def _shares(pack: Pack) -> set[str]:
    """The stats to show as percentages. `4% * max_hp` is written with one, but is an amount."""
    scaled, written = pack.symbols().stats, pack.game.stats
    return {k for k, s in written.items() if scaled[k].percent and MAX_HP not in _words(s.default)}


def _words(formula: str) -> list[str]:
    return re.findall(r"\w+", formula)


def _tree(build: Build, tips: Tooltips, title: str, branch: Branch) -> Tree:
    tiers: dict[int, list[Node]] = {}
    for name, talent in branch.talents.items():
        learnt = name in build.talents
        refusal = None if learnt else build.why_not(name)
        node = Node(_talent(build, tips, name, talent), learnt, refusal)
        tiers.setdefault(int(talent.needs), []).append(node)
    spent = sum(name in build.talents for name in branch.talents)
    listed = [Tier(needs, tiers[needs]) for needs in sorted(tiers)]
    return Tree(str(title), str(branch.about or ""), spent, listed)


def _talent(build: Build, tips: Tooltips, name: str, talent: Talent) -> Entry:
    if talent.grant:
        kind, tip = "ability", tips.of(f"abilities.{talent.grant}", wearer=build)
    elif talent.patch:
        stand_in = Gear(about=talent.about, patches=[talent.patch])
        kind, tip = "improvement", tips.of_stand_in(name, stand_in)
    else:
        kind = "stats" if talent.modify else "passive"
        tip = tips.of(f"passives.{talent.passive}", wearer=build)
    if talent.about and not tip.about:
        tip = structs.replace(tip, about=str(talent.about))
    return _entry(name, kind, tip)


def _entry(name: str, kind: str, tip: Tooltip) -> Entry:
    return Entry(str(name), kind, tip.about, lines_for_a_player(tip))
