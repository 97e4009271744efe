"""Vectors hold the right answers, and verify against their own game."""

import json
from fractions import Fraction
from functools import cache
from math import floor
from pathlib import Path

import pytest
from parity_support import DOCS
from support import built_in, pack

import tiltyard
from tiltyard.packs.files.sources import built_in_games

SLOW_TO_LINK = {
    "builds": ["breach"],
    "guild": ["dress-rehearsal"],
    "ship": ["brownout"],
    "arena": ["duel"],
}


@cache
def vectors(name):
    text = built_in(name).export("vectors", scenarios=SLOW_TO_LINK.get(name), fights=1).text
    return [json.loads(line) for line in text.splitlines()]


def of_type(name, sort):
    found = [line for line in vectors(name) if line.get("type") == sort]
    assert found
    return found


@pytest.mark.parametrize("name", built_in_games())
def test_a_game_agrees_with_its_vectors(name):
    header, *lines = vectors(name)
    verdict = built_in(name).verify(vectors(name))
    assert verdict.ok, verdict.difference
    assert header["rules"] == built_in(name).pack.fingerprint
    assert verdict.fights + verdict.events + sum(verdict.cases.values()) == len(lines)
    assert not verdict.skipped
    assert not any(each.not_compared for each in verdict.kinds.values())


@pytest.mark.parametrize("name", built_in_games())
def test_a_pipeline_s_result_is_all_that_its_event_came_to(name):
    fights = {}
    for line in vectors(name):
        if line.get("type") == "fight":
            log = fights[line["scenario"]] = []
        elif "kind" in line:
            log.append(line)
    keys = {case["name"] for case in of_type(name, "key")}
    for case in of_type(name, "pipeline"):
        log = fights[case["scenario"]]
        event = log[case["event"]]
        parts = [event["details"].get(key, 0) for key in ("absorbed", "overkill", "intercepted")]
        parts += [
            e["amount"] for e in log if (e["kind"], e.get("cause")) == ("overheal", case["event"])
        ]
        assert float(Fraction(case["result"])) == pytest.approx(event.get("amount", 0) + sum(parts))
        assert all(draw in event["draws"] and draw["stream"] in keys for draw in case["draws"])


def test_the_generator_s_cases_are_what_the_docs_compute():
    for case in of_type("starter", "key"):
        assert int(case["key"], 16) == DOCS.key(case["name"])
    for case in of_type("starter", "mix"):
        assert int(case["output"], 16) == DOCS.mix(int(case["input"], 16))
    for case in of_type("starter", "luck"):
        assert int(case["luck"], 16) == DOCS.luck(
            int(case["seed"]), case["index"], case["identity"]
        )
    rolls = of_type("starter", "roll")
    for case in rolls:
        inputs = int(case["luck"], 16), case["stream"], case["number"], case["sides"]
        assert case["roll"] == DOCS.roll(*inputs)
    assert {2**20, 2**20 + 1} <= {case["sides"] for case in rolls}


def test_a_case_has_all_that_its_function_needs():
    for case in of_type("starter", "stat"):
        assert int(case["value"]) == 150 + 10 * int(case["steps"][0]["reads"]["might"])
    hits = [case for case in of_type("starter", "pipeline") if case["pipeline"] == "damage"]
    crits = set()
    for case in hits:
        first, last = case["steps"]
        mitigated = Fraction(case["amount"]) * 100 / (100 + int(first["reads"]["target.armour"]))
        crits.add(
            crit := case["draws"][0]["roll"] < Fraction(last["reads"]["source.crit"]) * 10_000
        )
        assert Fraction(first["value"]) == mitigated
        assert int(case["result"]) == floor(mitigated * Fraction(3 if crit else 2, 2))
    assert crits == {True, False}


@pytest.mark.parametrize(
    ("sort", "path", "wrong", "field"),
    [
        ("key", ["key"], "0x1", "key"),
        ("mix", ["output"], "ff", "output"),
        ("luck", ["luck"], "0x1", "luck"),
        ("roll", ["roll"], 7, "roll"),
        ("stat", ["value"], "1", "value"),
        ("pipeline", ["result"], 99.5, "result"),
        ("pipeline", ["steps", 0, "value"], "1/3", "steps[mitigated].value"),
        ("fight", ["fighters", 1, "hp"], 5, "fighters[rogue].hp"),
    ],
)
def test_a_wrong_answer_is_named_at_its_line(sort, path, wrong, field):
    lines = json.loads(json.dumps(vectors("starter")))
    if sort == "pipeline":
        at = next(n for n, line in enumerate(lines) if line.get("type") == sort)
    else:
        at = max(n for n, line in enumerate(lines) if line.get("type") == sort)
    part = lines[at]
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = wrong
    difference = built_in("starter").verify(lines).difference
    assert (difference.sort, difference.line) == ("case", at + 1)
    assert [each.field for each in difference.mismatches] == [field]
    assert (difference.explanation is not None) == (sort in ("stat", "pipeline"))


def test_an_answer_as_a_float_may_be_noisy_and_one_as_text_may_not():
    case = next(c for c in of_type("starter", "pipeline") if "/" in c["steps"][0]["value"])
    exact = Fraction(case["steps"][0]["value"])
    for value, ok in ((float(exact) + 1e-6, True), (f"{float(exact):.6f}", False)):
        answer = case | {"steps": [{"value": value}, {}]}
        assert built_in("starter").verify([answer], fights=0, cases=1).ok == ok


def test_defaults_keep_to_a_size_and_say_what_they_leave_out(terminal):
    told = terminal("export", "pursuit", "--out", "v.jsonl")
    with Path("v.jsonl").open() as file:
        header, *lines = map(json.loads, file)
    kept = {line["scenario"] for line in lines if line.get("type") == "fight"}
    assert len(kept) == 8
    assert header["left_out"][0] in told
    assert (
        set(header["left_out"][0].split(": ")[1].split(", "))
        == {*built_in("pursuit").scenarios} - kept
    )


def test_options_and_their_limits():
    game = built_in("starter")
    text = game.export("vectors", scenarios=["duel"], fights=2, seed=2**100).text
    fights = [line for line in map(json.loads, text.splitlines()) if line.get("type") == "fight"]
    assert [(f["seed"], f["index"]) for f in fights] == [(str(2**100), 0), (str(2**100), 1)]
    for options, cause in (
        ({"fights": 10**6}, "ask for fewer"),
        ({"scenarios": ["dual"]}, "`duel`"),
    ):
        with pytest.raises(tiltyard.InputError, match=cause):
            game.export("vectors", **options)


def test_any_name_stays_text_and_no_path_gets_in():
    name = '=1 "<b>\n\u2028é'
    game = pack("extend: starter", f"name={json.dumps(name)}")
    text = game.export("vectors", scenarios=["duel"], fights=1).text
    assert json.loads(text.splitlines()[0])["game"] == name
    assert "game.yaml" not in text
    assert game.verify(text.splitlines()).ok
