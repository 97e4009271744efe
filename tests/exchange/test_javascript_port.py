"""The example port of the starter duel, run by Node."""

import json
import subprocess
from fractions import Fraction
from math import floor
from pathlib import Path

import pytest
from parity_support import DOCS, ROOT
from support import program

PORT = (ROOT / "examples" / "starter-js" / "duel.mjs").read_text(encoding="utf-8")
# Side, might, armour and crit; and each attack's share of might.
FIGHTERS = {"knight": ("blue", 14, 40, 1000), "rogue": ("red", 15, 5, 3000)}
SHARES = {"strike": "1", "stab": "0.8", "rend": "0.5", "bleed": "0.4"}


def trace(source, *arguments):
    Path("duel.mjs").write_text(source, encoding="utf-8")
    command = [program("node"), "duel.mjs", *map(str, arguments)]
    text = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    Path("trace.jsonl").write_text(text, encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def test_the_port_agrees_over_many_fights(terminal):
    lines = trace(PORT, 100, 2**70 + 1)
    verdict = terminal.json("verify", "starter", "trace.jsonl")
    assert (verdict["fights"], verdict["events"]) == (100, len(lines) - 101)
    assert {"amount", "draws", "details.hp"} <= set(verdict["kinds"]["damage"]["fields"])
    assert {line["source"] for line in lines if line.get("kind") == "end"} == {"blue", "red"}


def test_the_port_lets_both_fall_at_once(terminal):
    lines = trace(PORT.replace("150 + 10 * kind.might", "5"), 1)
    assert lines[-1]["reason"] == "DOUBLE_WIPE"
    terminal("verify", "starter", "trace.jsonl", "--set", "stats.max_hp=5")


def exact_hits(lines, seed):
    """Each hit's line, and its damage before any rounding."""
    drawn = dict.fromkeys(FIGHTERS, 0)
    for at, line in enumerate(lines, 1):
        if line.get("kind") == "damage":
            side, might, _, crit = FIGHTERS[name := line["source"]]
            drawn[name] += 1
            roll = DOCS.roll(
                DOCS.luck(seed, 0, f"{side}/{name}/1"), "damage.dealt", drawn[name], 10_000
            )
            raw = might * Fraction(SHARES[line["subject"]]) * Fraction(3 if roll < crit else 2, 2)
            yield at, raw * 100 / (100 + FIGHTERS[line["target"]][2])


@pytest.mark.parametrize("seed", [0, 1])
def test_with_other_rounding_it_fails_at_the_first_hit_that_rounds_up(seed, terminal):
    assert PORT.count("Math.floor") == 1
    lines = trace(PORT.replace("Math.floor", "Math.round"), 2, seed)
    at, exact = next(hit for hit in exact_hits(lines, seed) if hit[1] % 1 >= Fraction(1, 2))
    difference = terminal.json("verify", "starter", "trace.jsonl", code=1)["difference"]
    assert (difference["line"], difference["time_s"]) == (at, lines[at - 1]["step"] / 10)
    amount = {"field": "amount", "theirs": floor(exact) + 1, "ours": floor(exact)}
    assert difference["mismatches"][0] == amount
    assert difference["likely_cause"].startswith("rounding")
