"""The docs' examples work, and the docs leave no word of the format out."""

import re
import shlex
from pathlib import Path

import pytest

import tiltyard
from tiltyard.cli.app import VERBS
from tiltyard.engine.reasons import REASONS
from tiltyard.engine.vocabulary import EVENT_KINDS, TRIGGERS
from tiltyard.packs.format.json_schema import json_schema

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
TEXT = {name: path.read_text(encoding="utf-8") for name, path in PAGES.items()}
GENERATED = "arena-reference.md"  # it names every word by construction
EXAMPLE = re.compile(r"^```(yaml|csv|console|python|text)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def output_of(line, terminal):
    """It must exit 0, unless it ends in a comment such as `# exits 1`."""
    command, _, code = line.removeprefix("$ tiltyard ").partition(" # exits ")
    output = terminal(*shlex.split(command), code=int(code or 0))
    assert output
    return output


def is_quoted_from(output, quote):
    """Spacing aside, and with `...` for anything left out."""
    parts = (re.escape(" ".join(part.split())) for part in quote.split("..."))
    return re.search(".*".join(parts), " ".join(output.split()))


@pytest.mark.parametrize("page", [name for name, text in TEXT.items() if EXAMPLE.search(text)])
def test_the_examples_of_a_page_work_in_order(page, terminal):
    printed = ""
    for language, source in EXAMPLE.findall(TEXT[page]):
        named = re.match(r"# (\S+\.(?:yaml|py|csv))(?:, with (\S+))?", source)
        if language in ("python", "csv") and named:
            Path(named[1]).parent.mkdir(exist_ok=True)
            Path(named[1]).write_text(source, encoding="utf-8")
        elif language == "python":
            exec(source, {})
        elif language == "console":
            printed = "".join(output_of(line, terminal) for line in source.splitlines())
        elif language == "text":
            assert is_quoted_from(printed, source), printed
        else:
            path = Path(named[1] if named else "example.yaml")
            adds = source.startswith(f"# {path.as_posix()}, at the end")
            with path.open("a" if adds else "w", encoding="utf-8") as file:
                file.write(source)
            game = tiltyard.load(path, plugins=[named[2]] if named and named[2] else [])
            assert all(game.fight(scenario).run().over for scenario in game.scenarios)


def keys_of(schema):
    if isinstance(schema, dict):
        keys = schema.get("properties", {})  # not itself a schema, whatever its keys are called
        yield from (*keys, *schema.get("enum", ()))
        schema = [*keys.values(), *(part for part in schema.values() if part is not keys)]
    for child in schema:
        if isinstance(child, dict | list):
            yield from keys_of(child)


def test_every_word_is_mentioned():
    prose = EXAMPLE.sub("", "\n".join(TEXT[page] for page in TEXT if page != GENERATED))
    code = " ".join(re.findall(r"`([^`\n]+)`", prose))
    mentioned = {*re.findall(r"\w+", code), *re.findall(r'"(\W)"', code)}  # a sign is in quotes
    words = {*keys_of(json_schema()), *TRIGGERS, *EVENT_KINDS, *REASONS, *VERBS} - {None}
    assert words - mentioned == set()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"]\((?!https?:)([^)#]+)#?([^)]*)\)", TEXT[page]):
        target = PAGES[page].parent / file
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [h.strip("`").lower().replace(" ", "-") for h in headings]
