"""Linking tiles: terrain, maps, and the effects that lay and break terrain."""

from collections.abc import Callable, Iterator
from statistics import mode

from tiltyard.engine.effects import Aim, Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.scope import AIM, SOURCE, TARGET
from tiltyard.engine.space import ground
from tiltyard.engine.space.geometry import METRE
from tiltyard.engine.space.terrain_effects import ANYWHERE, TRAIL, Lay, Wreck
from tiltyard.engine.space.tiles import Tiles
from tiltyard.engine.spans import Span
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format import effects
from tiltyard.packs.format import tiles as written
from tiltyard.packs.format.values import Duration, Expression, Name
from tiltyard.packs.linking.symbols import Symbols

OPEN = "."
_COVERS = {None: ground.NO_COVER, "low": ground.LOW_COVER, "full": ground.FULL_COVER}
_CENTRES = {"aim": AIM, "source": SOURCE, "target": TARGET, "trail": TRAIL}


def link_kinds(symbols: Symbols, tiles: Tiles, entry: written.Tiles) -> None:
    """Each without its effects, which may name any of them."""
    named = sorted(entry.terrain.items())
    tiles.set_kinds([_kind(symbols, i, *each) for i, each in enumerate(named)])
    taken = {OPEN}
    for symbol in filter(None, (kind.symbol for _, kind in named)):
        if len(symbol) != 1 or symbol in taken or symbol.isspace():
            cause = f"a `symbol` is one character that no other terrain has, and not `{OPEN}`"
            symbols.problems.add(symbol.place, cause)
        taken.add(symbol)
    if entry.screen and symbols.knows(entry.screen, symbols.stats, "stat"):
        tiles.screen, tiles.screen_scale = symbols.stats[entry.screen][:2]


def _kind(symbols: Symbols, index: int, name: Name, entry: written.Terrain) -> ground.Terrain:
    def steps(duration: Duration | None) -> int:
        return NEVER if duration is None else max(symbols.steps(duration), 1)

    report = symbols.problems.add
    hp = int(entry.hp.value * symbols.health_scale) if entry.hp else ground.UNBREAKABLE
    if entry.hp and not 0 < hp <= limits.MAGNITUDE:
        report(entry.hp.place, f"`{entry.hp}` is too little or too much `hp`")
        hp = 1
    if bool(entry.every) != bool(entry.effects or entry.decay):
        report(entry.place, f"`{name}` needs `every` with `effects` or `decay`, or none of them")
    if entry.decay and not (entry.hp and 0 < entry.decay.value <= 1):
        report(entry.decay.place, "`decay` is a share of `hp`, above 0% and up to 100%")
    return ground.Terrain(
        subject=symbols.subject(name, entry.tags),
        index=index,
        blocks=entry.blocks,
        cover=_COVERS[entry.cover],
        hp=hp,
        decay=max(min(int(hp * entry.decay.value), hp), 1) if entry.decay else 0,
        steps=steps(entry.duration),
        every=steps(entry.every),
    )


def link_map(symbols: Symbols, tiles: Tiles, entry: written.Tiles, drawn: Text) -> list[int]:
    """Lay a map out, and return its size in metres. Its first line is the highest row."""
    lines = ["".join(line.split()) for line in drawn.splitlines() if line.strip()]
    if fix := _fix_for_the_shape(lines, folded=drawn.folded):
        cause = f"a `map` is lines of one length, with up to {limits.TILES} tiles each way"
        symbols.problems.add(drawn.place, cause, fix)
        return [limits.TILES * METRE] * 2  # so that no fighter is blamed for being off it
    kinds = {entry.terrain[Name(kind.subject.name)].symbol: kind for kind in tiles.kinds}
    for symbol in sorted({*"".join(lines)} - {OPEN, *kinds}):
        fix = f"the map may use {' '.join([OPEN, *filter(None, kinds)])}"
        symbols.problems.add(drawn.place, f"no terrain has the symbol `{symbol}`", fix)
    tiles.set_map(
        [
            ground.Patch(kinds[Text(symbol)], x, y, 0)
            for y, line in enumerate(reversed(lines))
            for x, symbol in enumerate(line)
            if symbol in kinds
        ]
    )
    return [len(lines[0]) * METRE, len(lines) * METRE]


def _fix_for_the_shape(lines: list[str], *, folded: bool) -> str | None:
    if folded and len(lines) == 1:
        return "YAML has joined its lines into one, so write it after `|`"
    widths = [len(line) for line in lines]
    if not lines or max(len(lines), *widths) > limits.TILES:
        return "write it after `|`, with `.` for open ground"
    usual = mode(widths)
    for row, width in enumerate(widths, 1):
        if width != usual:
            return (
                f"its line {row} has {width} tiles, and line {widths.index(usual) + 1} has {usual}"
            )
    return None


def link_on_the_ground(
    symbols: Symbols,
    effect: effects.Lay | effects.Wreck,
    aim: Aim,
    formula: Callable[[Expression, str], Formula],
    duration: Span | None,
) -> Iterator[Effect]:
    tiles = symbols.tiles
    if tiles is None:
        symbols.problems.add(effect.place, "terrain needs tiles", "add `tiles: {}` to the pack")
        return
    at, radius = _CENTRES[effect.at], formula(effect.radius, "radius")
    if isinstance(effect, effects.Wreck):
        yield Wreck(aim, at, radius, formula(effect.wreck, "amount"), symbols.health_scale)
        return
    kinds = {kind.subject.name: kind for kind in tiles.kinds}
    on = symbols.words([effect.on] if effect.on else [], symbols.terrain_words, "terrain or tag")
    if symbols.knows(effect.lay, kinds, "terrain"):
        yield Lay(
            aim,
            at,
            radius,
            formula(effect.amount, "amount"),
            tiles=tiles,
            kind=kinds[effect.lay],
            duration=duration,
            on=on[0] if on else ANYWHERE,
        )
