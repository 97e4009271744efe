"""An editor that follows the schema agrees with the loader."""

from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

import tiltyard
from tiltyard.packs.files.sources import BUILT_IN
from tiltyard.packs.format.json_schema import json_schema

VALIDATOR = Draft7Validator(json_schema())


@cache
def validator_for(game):
    return Draft7Validator(json_schema(tiltyard.load(game).pack.game.effects))


def test_the_schema_is_a_valid_one():
    assert Draft7Validator(Draft7Validator.META_SCHEMA).is_valid(json_schema())


@pytest.mark.parametrize(
    "path", sorted(BUILT_IN.rglob("*.yaml")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_every_built_in_file_is_valid(path):
    validator = validator_for(path.relative_to(BUILT_IN).parts[0])
    errors = validator.iter_errors(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    assert [error.json_path for error in errors] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("units: {}", "unit: {}"),
        ("abilities: {a: {cooldown: 1s}}", "abilities: {a: {cooldwn: 1s}}"),
        ("abilities: {a: {cooldown: 1S}}", "abilities: {a: {cooldown: 1}}"),
        ("abilities: {a: {cooldown: null}}", "abilities: {a: {cooldown: []}}"),
        ("abilities: {a: {effects: [{damage: 1}]}}", "abilities: {a: {effects: [{dmg: 1}]}}"),
        ("statuses: {s: {stacking: refresh}}", "statuses: {s: {stacking: refrsh}}"),
        ("templates: {t: {recovery: 1s}}", "templates: {t: {recovry: 1s}}"),
    ],
)
def test_a_mistake_is_rejected(right, wrong):
    assert VALIDATOR.is_valid(yaml.safe_load(right))
    assert not VALIDATOR.is_valid(yaml.safe_load(wrong))
