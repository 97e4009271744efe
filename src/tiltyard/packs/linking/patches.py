"""A fighter's own version of an ability, as its talents and items make it."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from tiltyard.packs.format.content import Ability
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.talents import Patch
from tiltyard.packs.format.values import Name, composed
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import EVERY_ABILITY


class Patching(NamedTuple):
    """Two with one `key` do the same. It is only for abilities with the tag `serves`, if any."""

    key: str
    patch: Patch
    serves: str = ""

    def suits(self, game: Game, ability: Name) -> bool:
        words = (EVERY_ABILITY, "", ability, *game.abilities[ability].tags)
        return self.patch.ability in words and self.serves in words


def check_patch(symbols: Symbols, patch: Patch) -> None:
    if symbols.knows_among(patch.ability, "ability or tag", symbols.ability_words, [EVERY_ABILITY]):
        for name in patch.adds:
            symbols.knows(name, symbols.ability_index.numbers[patch.ability], "number")


def patched(ability: Ability, patches: Iterable[Patch]) -> Ability:
    for patch in patches:
        added = {
            name: composed(f"({ability.numbers[name]}) + ({more})", more.place)
            for name, more in patch.adds.items()
            if name in ability.numbers
        }
        ability = structs.replace(
            ability,
            cooldown=patch.cooldown or ability.cooldown,
            range=patch.range or ability.range,
            inputs={**ability.inputs, **patch.inputs},
            effects=[*ability.effects, *patch.effects],
            tags=[*dict.fromkeys([*ability.tags, *patch.tags])],
            numbers=ability.numbers | added,
        )
    return ability
