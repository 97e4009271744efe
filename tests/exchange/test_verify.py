"""Traces as real engines write them pass, and each planted change is named at its line."""

import io
import json
import struct
from copy import deepcopy
from functools import cache
from itertools import chain, count, groupby, repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parity_support import DOCS

import tiltyard

STARTER = tiltyard.load("starter")


@cache
def _log(game, scenario, index):
    return json.dumps([e.to_json() for e in game.fight(scenario, index=index).run().events])


def log(*keys, game=STARTER, scenario="duel", index=0):
    """With no header, event n is on line n + 1."""
    events = json.loads(_log(game, scenario, index))
    return [{k: v for k, v in e.items() if k in keys} for e in events] if keys else events


def nth(events, kind, n=0):
    return [at for at, event in enumerate(events) if event["kind"] == kind][n]


def verify(lines, **terms):
    return STARTER.verify(lines, "duel", **terms)


def found(lines, **terms):
    difference = verify(lines, **terms).difference
    return difference.sort, difference.line, [each.field for each in difference.mismatches]


def text_of(lines, ending="\n"):
    return "".join(json.dumps(line) + ending for line in lines)


def single(value):
    return struct.unpack("f", struct.pack("f", value))[0]


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        (lambda e: {"amount": e["amount"] + 1}, "amount", "rounding"),
        (lambda e: {"amount": e["amount"] + 0.0004}, "amount", "float noise"),
        (lambda e: {"amount": e["amount"] * 100}, "amount", "another unit"),
        (lambda e: {"amount": 10**400}, "amount", ""),
        (lambda e: {"source": "knigt"}, "source", "did you mean `knight`"),
        (lambda e: {"target": e["source"]}, "target", ""),
        (lambda e: {"subject": e["subject"].title()}, "subject", "letter case"),
        (lambda e: {"subject": None}, "subject", "left out"),
        (lambda e: {"reason": "IMMUNE"}, "reason", ""),
        (lambda e: {"flags": ["critical"]}, "flags", ""),
        (lambda e: {"kind": "heal"}, "kind", ""),
        (lambda e: {"time_s": 77}, "time_s", ""),
        (lambda e: {"details": e["details"] | {"hp": 1}}, "details.hp", "HP parted earlier"),
        (lambda e: {"details": e["details"] | {"overkil": 1}}, "details.overkil", "`overkill`"),
        (lambda e: {"draws": []}, "draws", "another number of draws"),
        (lambda e: {"draws": [e["draws"][0] | {"stream": "crit"}]}, "draws", "another stream"),
        (lambda e: {"draws": [e["draws"][0] | {"needed": 5}]}, "draws", "another chance"),
        (lambda e: {"draws": [e["draws"][0]["roll"] + 1]}, "draws", "from 0"),
    ],
)
def test_a_changed_field(change, field, cause):
    events = log()
    at = nth(events, "damage", 3)
    events[at] |= change(events[at])
    difference = verify(events).difference
    assert (difference.sort, difference.line, difference.event) == ("changed", at + 1, at)
    assert field in [each.field for each in difference.mismatches]
    assert cause in (difference.likely_cause or "")
    assert [line.label for line in difference.explanation.lines] == ["amount", "mitigated", "dealt"]


def test_a_draw_that_is_out_of_step_is_recognised_by_its_roll():
    events = log()
    at = nth(events, "damage")
    events[at]["draws"] = [DOCS.roll(DOCS.luck(0, 0, "blue/knight/1"), "damage.dealt", 2, 10_000)]
    assert "yours is number 2 of `damage.dealt`" in verify(events).difference.likely_cause


def test_an_amount_that_counts_overkill():
    events = log()
    at = next(at for at, e in enumerate(events) if e.get("details", {}).get("overkill"))
    events[at]["amount"] += events[at]["details"]["overkill"]
    assert "overkill" in verify(events).difference.likely_cause


@settings(max_examples=20)
@given(st.data())
def test_any_event_that_is_dropped_repeated_or_moved_is_named(data):
    events = log("step", "kind", "source", "target", "subject", "amount")
    at = data.draw(st.integers(1, len(events) - 2))
    assert found(events[:at] + events[at + 1 :]) == ("missing", at + 1, [])
    assert found(events[: at + 1] + events[at:]) == ("extra", at + 2, [])
    assert found(events[:at]) == ("missing", at, [])
    events[at]["step"] += data.draw(st.sampled_from([-1, 1]))
    assert found(events) == ("time", at + 1, ["step"])


def test_order_within_a_step_counts_only_if_asked():
    events = log(scenario="brawl")
    turned = [e for _, step in groupby(events, lambda e: e["step"]) for e in reversed([*step])]
    assert STARTER.verify(turned, "brawl").ok
    assert STARTER.verify(events, "brawl", order="exact").ok
    difference = STARTER.verify(turned, "brawl", order="exact").difference
    assert (difference.sort, difference.line) == ("order", 1)


def test_order_between_steps_always_counts():
    events = log()
    assert found([*events[1:], events[0]]) == ("order", len(events), [])


def test_an_action_that_only_their_engine_takes_is_told_why_not():
    events = log("step", "kind", "source", "target", "subject")
    at = nth(events, "pulse")
    events.insert(at, events[nth(events, "use")] | {"step": 5})
    difference = verify(events).difference
    assert (difference.sort, difference.line) == ("extra", at + 1)
    assert difference.explanation.reason == "RECOVERING"


@pytest.mark.parametrize("time", [{"time_s": 0.1}, {"time_ms": 100}, {"step": 1.0}])
def test_any_clock_and_32_bit_floats(time):
    ((key, length),) = time.items()
    events = [
        {
            key: single(e["step"] * single(length)),
            "kind": e["kind"],
            "amount": single(e.get("amount", 0)),
        }
        for e in log()
    ]
    assert verify(events).ok
    events[20][key] += length * 0.4
    assert found(events) == ("time", 21, [key])


def test_fractions_of_hp_are_told_apart_from_noise():
    game = tiltyard.load("rotation")
    events = log("step", "kind", "amount", game=game, scenario=None)
    noisy = [e | {"amount": single(e.get("amount", 0))} for e in events]
    assert any(
        e["amount"] != plain.get("amount", 0) for e, plain in zip(noisy, events, strict=True)
    )
    assert game.verify(noisy).ok
    assert not game.verify(noisy, tolerance=0).ok
    noisy[at := nth(noisy, "damage")]["amount"] += 0.01
    assert game.verify(noisy).difference.line == at + 1
    assert "floors the last step to 0.01 HP" in game.verify(noisy).difference.likely_cause
    assert game.verify(noisy, tolerance=0.02).ok


def test_a_game_of_turns_may_log_rounds():
    game = tiltyard.load("jrpg")
    events = log("time_s", "kind", "source", "amount", game=game, scenario=None)
    assert game.verify(events).ok
    events[at := nth(events, "damage", 4)]["amount"] += 1
    difference = game.verify(events).difference
    assert (difference.line, difference.time_s) == (at + 1, events[at]["time_s"])


def test_a_kind_is_left_out_only_by_saying_so():
    events = [e for e in log("step", "kind", "amount") if e["kind"] in ("damage", "end")]
    assert "--kinds damage,end" in verify(events).difference.likely_cause
    verdict = verify(events, kinds=["damage", "end"])
    assert (verdict.ok, verdict.events) == (True, len(events))
    assert verdict.skipped["use"] == sum(e["kind"] == "use" for e in log())
    assert verdict.kinds["damage"].fields == {"amount"}
    assert {"source", "draws", "details.hp"} <= verdict.kinds["damage"].not_compared
    assert found(events, kinds=["damage", "end"], fields=["amount", "source"])[2] == ["source"]
    assert verify(events, kinds=["damage"], fields={"damage": ["amount"]}).ok


def test_many_fights_must_all_be_there():
    header = {"type": "header", "fights": 3}
    fights = [[{"type": "fight"}, *log(index=index)] for index in range(3)]
    whole = [header, *chain(*fights)]
    assert verify(whole).fights == 3
    assert verify(whole + whole).fights == 6
    assert found(whole[: -len(fights[2])])[0] == "count"
    assert found(whole[: 1 - len(fights[2])])[0] == "missing"
    with pytest.raises(tiltyard.InputError, match="must say how many"):
        verify(whole[1:])
    whole[-1]["reason"] = "LULL"
    assert (verify(whole).difference.line, verify(whole).difference.index) == (len(whole), 2)


def test_commands_come_from_the_trace_or_the_command_line(terminal):
    order = {"do": "leave", "unit": "rogue", "at": "3s"}
    fight = STARTER.fight("duel", seed=5)
    fight.command(order)
    events = [event.to_json() for event in fight.run().events]
    assert verify([{"type": "fight", "seed": 5, "commands": [order]}, *events]).ok
    Path("t.jsonl").write_text(text_of(events))
    terminal("verify", "starter", "duel", "t.jsonl", "--seed", 5, "--command", json.dumps(order))
    terminal("verify", "starter", "duel", "t.jsonl", "--seed", 5, code=1)


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n \n"), ("utf-8", "\r")],
)
def test_files_as_tools_write_them(encoding, ending):
    events = log()
    file = io.BytesIO(text_of(events, ending).encode(encoding))
    assert verify(file).ok
    assert not file.closed
    events[9]["amount"] = 50
    line = 9 * max(ending.count("\n"), 1) + 1
    assert found(io.BytesIO(text_of(events, ending).encode(encoding)))[1] == line


def test_an_engine_s_own_keys_and_kinds_can_be_ignored():
    events = [{"kind": "footstep"}, {"type": "ping"}, *(e | {"frame": 1} for e in log())]
    assert verify([{"type": "header", "ignore": ["frame", "footstep", "ping"]}, *events]).ok


def test_an_endless_trace_is_given_up_on():
    events, read = log("step", "kind"), count()
    endless = (event for event, _ in zip(chain(events, repeat(events[-1])), read, strict=False))
    assert found(endless) == ("extra", len(events) + 1, [])
    assert next(read) < 20_000


START = '{"step": 0, "kind": "start"}\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "t.jsonl: the trace is empty"),
        ("\ufeff\n\n", "the trace is empty"),
        ('{"type": "header"}', ":1: the trace has a header, and nothing under it"),
        ('{"type": "header", "format": 2, "new": 1}', "format `2`"),
        ('{"type": "header", "kind": []}', "did you mean `kinds`"),
        ('{"type": "header", "kinds": []}', "`kinds` is empty"),
        ('{"type": "header", "kinds": ["dmage"]}', "did you mean `damage`"),
        ('{"type": "header", "fields": ["ammount"]}', "did you mean `amount`"),
        ('{"type": "header", "fights": 0}', "how many `cases`"),
        ('{"type": "header", "kinds": ["heal"]}\n' + START, "nothing was compared"),
        ('{"type": "fight", "scenario": "brawl"}', "`brawl`, but `duel` was asked for"),
        ('{"type": "fight", "seed": "-1"}', ":1: Expected"),
        ('{"type": "fight", "commands": [{"do": "dance"}]}', "t.jsonl:1: "),
        ('{"type": "damage"}', "an event has a `kind`"),
        ('{"seed": 1}', '"type": "header"'),
        (
            START + '{"step": 0, "kind": "use", "sorce": "x"}',
            ":2: unknown key `sorce`; did you mean",
        ),
        (START + '{"step": 0, "kind": "hit"}', ":2: unknown kind of event `hit`"),
        (START + '{"kind": "use", "time_s": 0}', ":2: this event has no `step`"),
        (START + '{"step": 0, "kind": "use", "amount": []}', "at `amount`"),
        (START + '{"step": 0, "kind": "use", "amount": NaN}', "is not JSON"),
        (START + '{"step": 0, "kind": "da', ":2: `{"),
        (START + '{"kind": "\udcff"}', ":2: this line is not UTF-8"),
        ("[1, 2]", "is not an object"),
        ("[" * 100_000, "is not JSON"),
        ('{"type": "mix", "input": 1, "output": "0"}', "at `input`"),
        ('{"type": "stat", "step": 0, "unit": "knight", "stat": "mite", "value": 1}', "`might`"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_bad_input_is_refused_with_its_place(text, message, terminal):
    Path("t.jsonl").write_bytes(text.encode(errors="surrogateescape"))
    assert message in terminal("verify", "starter", "duel", "t.jsonl", code=2)


def test_a_file_that_is_absent_or_all_one_line(terminal):
    assert "cannot read `none.jsonl`" in terminal("verify", "starter", "none.jsonl", code=2)
    with pytest.raises(tiltyard.InputError, match="at most 16,000,000 characters"):
        verify(io.BytesIO(b" " * 16_000_001))


_ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "1", "knight", "nan"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["roll", "hp"]), inner)
    ),
    max_leaves=3,
)


@settings(max_examples=20)
@given(st.data())
def test_no_value_causes_a_crash(data):
    lines = deepcopy(_short_vectors())
    sort = data.draw(st.sampled_from(sorted({line.get("type") or line["kind"] for line in lines})))
    line = next(line for line in lines if sort in (line.get("type"), line.get("kind")))
    line[data.draw(st.sampled_from(sorted(line)))] = data.draw(_ANYTHING)
    try:
        verdict = verify(text_of(lines).splitlines())
    except tiltyard.InputError as error:
        assert str(error).startswith("trace:")
    else:
        assert json.dumps(verdict.to_json())


@cache
def _short_vectors():
    text = STARTER.export("vectors", scenarios=["duel"], fights=1).text
    return [json.loads(line) for line in text.splitlines()]


def test_the_verb_reads_stdin_and_reports_in_words_or_json(terminal, monkeypatch):
    def pipe(events):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text_of(events).encode())))

    events = log("step", "kind", "source", "amount")
    pipe(events)
    told = terminal("verify", "starter", "duel", "-", "--kinds", "damage, end")
    assert "not compared" in told
    assert "Kinds not compared: apply" in told
    pipe(events)
    answer = terminal.json(
        "verify", "starter", "duel", "-", "--set", "units.knight.stats.might=21", code=1
    )
    assert answer["difference"]["line"] == nth(events, "damage") + 1
    assert answer["difference"]["mismatches"] == [{"field": "amount", "theirs": 13, "ours": 20}]
    events[3]["source"] = "[red]\x1b[2J"
    pipe(events)
    told = terminal("verify", "starter", "duel", "-", code=1)
    assert "[red]" in told
    assert "\x1b" not in told
    assert "(exactly 40/3)" in told
