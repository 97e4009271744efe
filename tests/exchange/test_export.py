"""`export`, and the page that it writes."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from support import pack

import tiltyard

ARENA = Path(__file__).parents[2] / "docs" / "arena-reference.md"


def test_the_committed_page_has_not_drifted():
    fresh = ARENA.read_text(encoding="utf-8") == tiltyard.load("arena").export("markdown").text
    assert fresh, "run `uv run tiltyard export arena --out docs/arena-reference.md --force`"


def test_the_numbers_are_live(terminal):
    page = terminal("export", "arena", "--set", "parameters.base_hp=200")
    assert "| `base_hp` | `200` |" in page and "max hp 260" in page  # the Warrior has 130%


def test_empty_sections_are_left_out():
    page = pack("{stats: {max_hp: 1}, units: {}, hooks: [], pools: null}").export("markdown").text
    headings = [line for line in page.split("## The format")[0].splitlines() if line[:3] == "###"]
    assert headings == ["### Settings", "### Stats"]


def test_a_unit_that_needs_a_scenario_says_so():
    game = pack("{stats: {size: 0, max_hp: 10 / size}, units: {blob: {}}}")
    assert "unless a scenario gives other values" in game.export("markdown").text


@pytest.mark.parametrize(
    "words", ["a | b \\| `c` <b>d</b> *e* _f_ [g](h)", "# a\nb", "1. a", "- a"]
)
def test_text_stays_text(words):
    rules = {"about": words, "stats": {"max_hp": {"default": 1, "about": words}}}
    page = tiltyard.load(rules).export("markdown").text.split("## The format")[0]
    html = MarkdownIt().enable("table").render(page)
    shown = words.replace("\n", " ").replace("<", "&lt;").replace(">", "&gt;")
    assert f"<p>{shown}</p>" in html and f"<td>{shown}</td>" in html


def test_a_file_that_differs_is_replaced_only_by_force(terminal):
    export = ("export", "starter", "--format", "markdown", "--out", "page.md")
    terminal(*export)
    terminal(*export)
    assert Path("page.md").read_text(encoding="utf-8") == terminal("export", "starter")
    Path("page.md").write_text("mine")
    assert "--force" in terminal(*export, code=2) and Path("page.md").read_text() == "mine"
    terminal(*export, "--force")
    assert terminal.json(*export, "--check")["ok"]


def test_check_says_where_the_file_first_differs(terminal):
    check = ("export", "starter", "--out", "page.md", "--check")
    assert "does not exist" in terminal(*check, code=1)
    Path("page.md").write_bytes(b"# \xff")
    assert "page.md:1:3:" in terminal(*check, code=1)
    Path("page.md").write_text(terminal("export", "starter").splitlines()[0] + "\n")
    difference = terminal.json(*check, code=1)["drift"][0]
    assert (difference["line"], difference["found"]) == (2, None)


def test_bad_options_are_refused(terminal):
    assert "did you mean `markdown`" in terminal("export", "starter", "--format", "markdwn", code=2)
    assert "--out" in terminal("export", "starter", "--check", code=2)
