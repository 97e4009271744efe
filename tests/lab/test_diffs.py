"""The diff of an edit reads as difflib's does, however many lines have changed."""

import difflib
import random

import pytest

from tiltyard.lab import diffs


def diff(old, new):
    return list(diffs.unified_diff("\n".join(old), "\n".join(new), "f"))


@pytest.mark.parametrize(
    ("old", "new"),
    [("abcdefg", "aXcdefY"), ("abc", "abc"), ("", "a"), ("ab", ""), ("abcde", "bcdea")],
)
def test_it_is_the_usual_form(old, new):
    assert diff(old, new) == list(difflib.unified_diff(old, new, "f", "f", n=1, lineterm=""))


def test_any_diff_turns_the_one_text_into_the_other():
    luck = random.Random(1)
    for _ in range(300):
        old, new = (luck.choices("abcdefghijkl", k=luck.randrange(12)) for _ in range(2))
        patched, at = list(old), 0
        for line in diff(old, new)[2:]:
            if line.startswith("@@"):
                start, _, size = line.split()[2].partition(",")
                at = int(start) - (size != "0")
                continue
            if line[0] != "+":
                assert patched.pop(at) == line[1:]
            if line[0] != "-":
                patched.insert(at, line[1:])
                at += 1
        assert patched == new


def test_each_search_spans_only_a_few_lines_of_a_long_file(monkeypatch):
    searched, search = [], diffs._common_runs
    monkeypatch.setattr(diffs, "_common_runs", lambda a, b: searched.append(a) or search(a, b))
    old = [line for n in range(1000) for line in (f"unit{n}:", "might: 1", "armour: 2")]
    new = [line.replace("might: 1", "might: 3") for line in old]
    assert diff(["moved", *old], [*new, "moved"]).count("+might: 3") == 1000
    assert max(map(len, searched)) == 3
