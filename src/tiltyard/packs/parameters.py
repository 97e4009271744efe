"""Giving parameters to a study, which may span scenarios."""

from collections.abc import Mapping

from tiltyard.errors import InputError, suggest
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.pack import Pack


def given(pack: Pack, scenario: str | None, values: Mapping[str, object]) -> Pack:
    """With the parameters set for this scenario or, with none named, wherever they are."""
    if scenario is not None or len(pack.game.scenarios) < 2:
        return pack.with_parameters(scenario, values)
    holders = parameters_by_owner(pack)
    for name, value in values.items():
        owners = [owner for owner, names in holders.items() if name in names]
        if not owners:
            known = (each for names in holders.values() for each in names)
            raise InputError(f"unknown parameter `{name}`; {suggest(name, known)}")
        for owner in owners:
            pack = pack.with_parameters(owner, {name: value})
    return pack


def parameters_by_owner(pack: Pack) -> dict[Name | None, dict[Name, Expression]]:
    return {None: pack.game.parameters} | {k: v.parameters for k, v in pack.game.scenarios.items()}
