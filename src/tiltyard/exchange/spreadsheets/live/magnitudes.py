"""Tracing the magnitude of a status back to the formula that gave it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import floor

from msgspec import structs

from tiltyard.engine.units import Held
from tiltyard.exchange.spreadsheets.live import terms
from tiltyard.exchange.spreadsheets.live.lookup_cells import LookupCells
from tiltyard.exchange.spreadsheets.live.translation import Figure, Translator
from tiltyard.packs.format.effects import Apply, Effect, all_of
from tiltyard.packs.format.equipment import Gear
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.equipment import Piece, constants_of, patches_of
from tiltyard.packs.linking.patches import patched
from tiltyard.packs.linking.stage import Stage

_NO_AMOUNT = Expression("0")


def magnitude_of(cells: LookupCells, stage: Stage, held: Held) -> Figure:
    """Of the ways in which its giver can give it, the first that comes to what is held.

    If none does it is a plain number. That, or a wrong match, shows once the tables are nudged.
    """
    name, scale = Name(held.status.subject.name), held.status.magnitude_scale
    value, entry = Fraction(held.magnitude, scale), stage.symbols.game.statuses[name]
    if held.source < len(stage.fighters):
        for amount in filter(None, _Giver(cells, stage, held.source).amounts(name)):
            context = Context(name, numbers=entry.numbers)
            landing = Translator(cells, stage.symbols, context, {"amount": amount})
            made = landing.figure(entry.magnitude or "amount")
            if made and made.term.live and floor(made.value * scale) == held.magnitude:
                return Figure(terms.stored(made.term, scale), value)
    return Figure(terms.number(value), value)


class _Giver:
    def __init__(self, cells: LookupCells, stage: Stage, index: int) -> None:
        self._cells, self._symbols, self._game = cells, stage.symbols, stage.symbols.game
        self._fighter, self._plan = stage.fighters[index], stage.rules.blueprints[index]

    def amounts(self, status: Name) -> Iterator[Figure | None]:
        fighter = self._fighter
        for piece in (*fighter.outfit.pieces, *(Piece(n, "", {}) for n in fighter.passives)):
            entry = self._game.passives[piece.name]
            effects = [*entry.effects, *(each for hook in entry.hooks for each in hook.effects)]
            texts = _amounts(effects, status)
            if entry.aura and entry.aura.link == status:
                texts.append(entry.aura.amount)
            yield from (self._of(piece).figure(text) for text in texts)
        for name in dict.fromkeys(row.ability.subject.name for row in self._plan.rows):
            if name in self._game.abilities:
                yield from self._through(Name(name), status)

    def _of(self, piece: Piece) -> Translator:
        return Translator(self._cells, self._symbols, constants_of(self._game, piece))

    def _through(self, name: Name, status: Name) -> Iterator[Figure | None]:
        """Linking turns what an item adds into a constant. Here a name holds its place."""
        game, fighter = self._game, self._fighter
        suited = [each.patch for each in fighter.patches if each.suits(game, name)]
        if not _amounts(patched(game.abilities[name], suited).effects, status):
            return
        patches = [each.patch for each in fighter.learnt.patches if each.suits(game, name)]
        added: dict[str, Figure] = {}
        for piece in fighter.outfit.pieces:
            gear = game.passives[piece.name]
            assert isinstance(gear, Gear)
            for patch, linked in zip(gear.patches, patches_of(self._symbols, piece), strict=True):
                if not linked.suits(game, name):
                    continue
                adds = {}
                for number, text in patch.adds.items():
                    if figure := self._of(piece).figure(text):
                        adds[number] = Expression(f"added_by_patch_{len(added)}", text.place)
                        added[adds[number]] = figure
                patches.append(structs.replace(patch, adds=adds))
        ability = patched(game.abilities[name], patches)
        using = Translator(
            self._cells, self._symbols, Context(name, numbers=ability.numbers), added
        )
        yield from map(using.figure, _amounts(ability.effects, status))


def _amounts(effects: Iterable[Effect], status: Name) -> list[Expression]:
    applying = (effect for effect in all_of(effects) if isinstance(effect, Apply))
    return [effect.amount or _NO_AMOUNT for effect in applying if effect.apply == status]
