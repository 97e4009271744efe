"""The reference has a sound example of every word of the format."""

import ast
import inspect
import re
from typing import Literal

import pytest
import yaml

import tiltyard
from tiltyard.engine.vocabulary import EVENT_KINDS, TRIGGERS
from tiltyard.exchange.reference.examples import SAMPLERS, Word, examples
from tiltyard.exchange.reference.glossary import event_meanings, formula_topics
from tiltyard.exchange.reference.records import innermost, owner_of, written_records
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.studies.gate import gate
from tiltyard.packs.format.effects import Selector, Trigger
from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.values import SECONDS_IN
from tiltyard.packs.formulas import (
    bare_names,
    compiler,
    context,
    groups,
    lookups,
    luck,
    on_the_plane,
    relations,
    spaces,
    the_hit,
    totals,
    unit_fields,
    unit_methods,
    view,
)
from tiltyard.packs.formulas.syntax import OPERATOR_WORDS
from tiltyard.packs.linking import checking, gates
from tiltyard.packs.linking.selectors import BUILT_IN
from tiltyard.packs.linking.words import DISABLED

INCLUDED = {"triggers"}
PACKS = sorted({path.stem for path in SAMPLERS.glob("*.yaml")} - INCLUDED)
PLUGIN = """
from tiltyard.extend import audit, policy
@policy()
def bully(moment): pass
@audit()
def short_names(pack): return ((name, "too long" * (len(name) > 20)) for name in pack.game.units)
"""
PLACES = {
    "effect": lambda text: {"abilities.probe": {"effects": [{"damage": text}]}},
    "step": lambda text: {"damage.dealt": text},
    "pulse": lambda text: {"statuses.burn.effects": [{"damage": text}]},
    "hook": lambda text: {"passives.thorns.hooks.0.when": text},
    "stat": lambda text: {"stats.probe": {"default": text}},
    "part": lambda text: {"items.drill.stats.probe": text},
    "consumable": lambda text: {"items.coal.stats.probe": text},
    "metric": lambda text: {"scenarios.road.metrics": {"probe": text}},
    "gate": lambda text: {"gates.fair.expect": text},
}


@pytest.fixture(scope="module")
def samplers(tmp_path_factory):
    plugin = tmp_path_factory.mktemp("plugin") / "bully.py"
    plugin.write_text(PLUGIN)
    return {name: tiltyard.load(SAMPLERS / f"{name}.yaml", plugins=[plugin]) for name in PACKS}


def test_the_samplers_are_sound_and_play(samplers):
    for game in samplers.values():
        assert all(game.fight(scenario).run().over for scenario in game.scenarios)
        assert game.export("markdown").text


def test_the_samplers_gates_run_and_pass(samplers):
    packs = [game.pack for game in samplers.values() if game.pack.game.gates]
    with Bench(jobs=1) as bench:
        verdicts = {each.name: each.verdict for pack in packs for each in gate(bench, pack).gates}
    assert set(verdicts.values()) == {"pass"}, verdicts


def words_of_the_format():
    yield from (Word(Game, key) for key in FILE_KEYS)
    yield from (Word(Trigger, "trigger", name) for name in TRIGGERS)
    yield from (Word(Selector, "like", name) for name in BUILT_IN)
    for record in written_records():
        if record.shorthand:
            yield Word(record)
        for key, field in fields_of(record).items():
            owner, shape = owner_of(record, key), innermost(field.shape)
            choices = shape.parts if shape.kind is Literal else [""]
            yield from (Word(owner, key, choice) for choice in choices)


def test_every_key_choice_trigger_and_selector_has_an_example():
    missing = {
        f"{word.record.__name__}: {word.key or 'its shorthand'} {word.value}"
        for word in words_of_the_format()
        if word not in examples()
    }
    assert not missing, f"use these in a pack under {SAMPLERS}: {sorted(missing)}"


def test_each_example_is_a_short_line_of_yaml_that_shows_its_word():
    page = tiltyard.load("starter").export("markdown").text
    for word in words_of_the_format():
        line = examples()[word]
        assert len(line) <= 130 and "\n" not in line and f"`{line}`" in page
        assert set(yaml.safe_load(line)) <= {*fields_of(Game), *FILE_KEYS}
        assert re.search(rf"\b{word.value or word.key}\b", line)


def test_every_kind_of_event_has_a_meaning():
    assert set(event_meanings()) == set(EVENT_KINDS), "edit exchange/reference/events.yaml"


@pytest.mark.parametrize("title", formula_topics())
def test_the_formula_examples_compile(title, samplers):
    topic = formula_topics()[title]
    game, place = samplers[topic.sampler], PLACES[topic.place]
    for _, example in topic.words.values():
        game.with_changes(place(example))
    with pytest.raises(tiltyard.PackError, match="nonsense"):
        game.with_changes(place("nonsense"))


def names_spelt_out_in(module):
    """Those that are in no table: `name == "nth"`, or `case ast.Name("won")`."""
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        tests_a_name = isinstance(node, ast.Compare) and ast.unparse(node.left) == "name"
        if tests_a_name or isinstance(node, ast.MatchValue):
            yield from (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))


def names_in_the_tables_of(module):
    for name, table in vars(module).items():
        if name.isupper() and isinstance(table, dict | list | tuple | set):
            yield from (word for word in table if isinstance(word, str))


def names_in(text):
    return set(re.findall(r"[a-z_]+", text))


def test_every_word_of_the_formula_language_has_an_example():
    modules = (compiler, context, groups, lookups, luck, on_the_plane, totals)
    modules += (bare_names, relations, spaces, the_hit, unit_fields, unit_methods, view)
    words = {word for module in modules for word in names_in_the_tables_of(module)}
    words.update(word for module in modules for word in names_spelt_out_in(module))
    words.update(map(str.lower, {*OPERATOR_WORDS, *checking._TAKEN_IN_FORMULAS}))
    words.update(gates.MEASURES, gates.SUMMARIES, [DISABLED])
    words.update(unit + "s" * (unit in ("round", "turn")) for unit in SECONDS_IN)
    shown = {
        name
        for topic in formula_topics().values()
        for word, (_, example) in topic.words.items()
        for name in names_in(word) & names_in(example)
    }
    assert {"nth", "won", "sqrt", "lane_distance", "starved"} <= words
    assert not words - shown, "add these to exchange/reference/formula_words.yaml"
