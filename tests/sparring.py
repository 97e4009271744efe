"""One unit acting on a dummy that never acts, for tests of a single rule."""

import tiltyard


def spar(abilities, script=(), *, hero=None, dummy=None, dummies=1, **sections):
    """A fight in steps of 100 ms. `script` has `(step, ability)` pairs for the hero to obey."""
    commands = [{"do": "use", "step": step, "unit": "hero", "name": name} for step, name in script]
    return tiltyard.load(
        {
            "time_limit": "20s",
            **sections,
            "stats": {"max_hp": 1000, **sections.get("stats", {})},
            "abilities": abilities,
            "units": {"hero": {"abilities": list(abilities), **(hero or {})}, "dummy": dummy or {}},
            "scenarios": {
                "spar": {"sides": {"a": ["hero"], "b": ["dummy"] * dummies}, "commands": commands}
            },
        }
    ).fight()


def on_enemy(*effects, **fields):
    return {"target": "enemy", "effects": list(effects), **fields}


def on_self(*effects, **fields):
    return {"target": "self", "effects": list(effects), **fields}
