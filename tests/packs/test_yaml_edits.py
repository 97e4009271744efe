"""Any edit to a YAML text says what was wanted, and leaves the rest alone."""

import json
import random
from copy import deepcopy

import pytest
from table_support import leaves

from tiltyard.errors import Problems
from tiltyard.packs.files.sources import BUILT_IN
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.files.yaml_edits import rewritten
from tiltyard.packs.files.yaml_text import YamlReader

AWKWARD = """\
# café 😀
a: &shared {x: 1, y: [p, q]}   # first
b: *shared
c:
  <<: *shared
  z: 'it''s'
d:
- one    # kept
- k: v
  l: >-
    folded
    text
-   [1, 2]
e: |
  block
f: [k: v, {m: n}, "q", last,]
g:
h: {}
i: {
  p: 1,  # one
  q: [2, 3], r: 4,
  # five
  s: 5
}
"""
VALUES = [
    "7",
    "a: b",
    'it\'s, "so"',
    "null",
    "# no",
    "",
    "two\nlines",
    None,
    ["x"],
    {"k": ["v"]},
    [],
]


def read(text):
    problems = Problems()
    tree = YamlReader(problems).read(text, "text")
    problems.raise_any()
    return to_plain(tree)


def mutate(data, luck):
    *way, last = luck.choice(list(leaves(data)))
    way, last = (way[:-1], way[-1]) if len(way) > 1 and luck.random() < 0.3 else (way, last)
    for key in way:
        data = data[key]
    move, value = luck.choice(["set", "add", "remove", "move"]), deepcopy(luck.choice(VALUES))
    if move == "set":
        data[last] = value
    elif move == "remove":
        del data[last]
    elif move == "move" and isinstance(data, dict):
        data[last] = data.pop(last)
    elif move == "move":
        data.append(data.pop(last))
    elif isinstance(data, list):
        data.insert(luck.randint(0, len(data)), value)
    else:
        data[f"new {luck.randrange(99)}"] = value


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", ["", "starter/game.yaml", "builds/power.yaml"])
def test_random_edits_read_back(name, newline):
    text = ((BUILT_IN / name).read_text() if name else AWKWARD).replace("\n", newline)
    luck, data = random.Random(1), json.dumps(read(text))
    for _ in range(40 if name else 300):
        wanted = json.loads(data)
        for _ in range(luck.randint(1, 4)):
            mutate(wanted, luck)
        after = rewritten(text, wanted)
        assert read(after) == wanted, after
        assert after.count("\n") == after.count(newline)


def test_comments_stay_with_the_items_of_a_list():
    text = "rows:\n  # opener\n  - a  # first\n  - b  # second\n  - c  # third\nnext: 1  # end\n"
    after = rewritten(text, {"rows": ["new", "a", "c", "d"], "next": "1"})
    assert (
        after
        == "rows:\n  # opener\n  - new\n  - a  # first\n  - c  # third\n  - d\nnext: 1  # end\n"
    )


FLOW = "s: {\n  a: 1,  # A\n  b: 2,  # B\n  # last\n  c: 3  # C\n}\n"
BLOCK = "e:\n  - a: 1  # A\n    # next\n    b: 2  # B\n  - c  # C\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (FLOW, FLOW.replace("  b: 2,  # B\n", "")),
        (FLOW, FLOW.replace("  c: 3  # C\n", "")),
        (FLOW, FLOW.replace("3  # C\n", "3,  # C\n  d: 4,\n")),
        (BLOCK, BLOCK.replace("# A\n", "# A\n    new: 0\n")),
        (BLOCK, BLOCK.replace("a: 1  # A\n    ", "")),
        (BLOCK, "e:\n  - # next\n    b: 2  # B\n    a: 7  # A\n  - c  # C\n"),
        (BLOCK, "e:\n  - c  # C\n  - a: 1  # A\n    # next\n    b: 2  # B\n"),
        (BLOCK, "e:\n    # A\n    # next\n    # B\n    []  # C\n"),
        ("f: >-  # why\n  a # b\n", "f: # why\n   c\n"),
        ("a: &x  # why\n  k: 1\n", "a: &x  # why\n  2\n"),
    ],
)
def test_a_comment_goes_only_with_its_own_line(before, after):
    assert rewritten(before, read(after)) == after
