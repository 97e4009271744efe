"""The catalogue, and what the Markdown and HTML pages have in common."""

import os
import re
import subprocess
import sys
from base64 import b64encode
from collections import Counter
from functools import cache
from hashlib import sha256
from html import unescape
from html.parser import HTMLParser
from textwrap import dedent

import pytest
from markdown_it import MarkdownIt
from support import built_in, pack

import tiltyard
from tiltyard.exchange.reference import telling
from tiltyard.exchange.reference.contents import manual_of
from tiltyard.exchange.reference.page import markdown_page
from tiltyard.exchange.reference.web_page import web_page
from tiltyard.packs.files.sources import built_in_games

FORGE = """
    tags: [iron]
    stats: {max_hp: 100, might: 10, luck: 0}
    tiles:
      terrain:
        embers: {duration: 4s, every: 1s, effects: [damage: 3, apply: burn]}
    formations:
      wedge: {status: bold, within: 2, at_least: 3}
    equipment:
      slots: {hand: {}, ring_1: {}, ring_2: {}, belt: {fixes: {tier: 2}}}
      keys: [q]
      properties: {tier: {min: 1, max: 5}}
      sets:
        ironclad: {of: iron, pieces: 2, modify: {max_hp: 7 * tier}}
    items:
      axe: {slot: hand, tags: [iron], modify: {might: 4 + 3 * tier, luck: 1}, offers: {q: [chop]}}
      band:
        slot: [ring_1, ring_2]
        tags: [iron]
        about: Mends {share} of a wound.
        numbers: {share: 2.5% * tier}
      sash: {slot: belt, modify: {might: tier}}
    statuses:
      burn: {duration: 3s, every: 1s, effects: [damage: 1]}
      bold: {duration: forever, modify: {might: 2}}
    abilities:
      chop: {recovery: 1s, effects: [damage: 2 * source.might, apply: burn]}
      burn: {target: enemy, recovery: 1s, effects: [lay: embers]}
    hooks: [{trigger: on_start, effects: [apply: bold]}]
    units:
      smith: {wears: {hand: {item: axe, tier: 3}}, priority: [q, burn]}
"""


def cards_of(manual):
    groups = (group for section in manual.catalogue.sections for group in section.groups)
    return {card.anchor: card for group in groups for card in group.cards}


def lines_of(card):
    def words(spans):
        return "".join(span.text for span in spans)

    return [f"{words(line.label)} {words(line.words)}".strip() for line in card.lines]


def anchors(by_kind):
    return {span.anchor for spans in by_kind.values() for span in spans}


@cache
def forge():
    return manual_of(pack(FORGE).pack)


def written_entries(tree):
    """The kind and name of each, straight from the YAML."""
    places = {
        **{kind: [f"{kind}s"] for kind in ("unit", "item", "lot", "passive", "scenario")},
        **{kind: [f"{kind}s"] for kind in ("reaction", "formation")},
        "ability": ["abilities"],
        "status": ["statuses"],
        "set": ["equipment", "sets"],
        "terrain": ["tiles", "terrain"],
    }
    for kind, path in places.items():
        names = tree
        for key in path:
            names = names.get(key) or {}
        yield from ((kind, name) for name in names)
    for branch in tree.get("talents", {}).get("branches", {}).values():
        yield from (("talent", name) for name in branch["talents"])


def assert_sound_links(ids, links):
    counts = Counter(ids)
    assert links and {link: counts[link] for link in links if counts[link] != 1} == {}


@pytest.mark.parametrize("name", built_in_games())
def test_every_entry_has_one_card_and_every_link_leads_somewhere(name, monkeypatch):
    monkeypatch.setattr(telling, "MOST_RUNGS", 2)  # those between take most of the time
    loaded = built_in(name).pack
    manual = manual_of(loaded)
    cards = cards_of(manual)
    shown = [(card.caption.split(",")[0], card.name) for card in cards.values()]
    assert sorted(shown) == sorted(written_entries(loaded.tree))
    assert all(card.stats["max hp"] for card in cards.values() if card.caption == "unit")

    html = web_page(manual)
    ids = re.findall(r'<\w+[^<>]* id="([^"]*)"', html)
    assert len(ids) == len(set(ids)) and set(cards) <= set(ids)
    assert_sound_links(ids, re.findall(r'<a [^<>]*href="#([^"]*)"', html))
    assert len(html.encode()) < 2_000_000

    page = markdown_page(manual)
    ids = re.findall(r'<a id="([^"]*)">', page)
    assert sorted(ids) == sorted(cards)
    headings = re.findall(r"(?m)^#+ (.*)", page)
    ids += (re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings)
    assert_sound_links(ids, re.findall(r"\]\(#([^)]*)\)", page))


def test_the_figures_that_change_with_a_tier_stand_side_by_side():
    cards, tiers = cards_of(forge()), range(1, 6)
    assert cards["item.axe"].ladder.figures == {"Might": [f"+{4 + 3 * t}" for t in tiers]}
    assert cards["item.band"].ladder.figures == {"Share": [f"{2.5 * t:g}%" for t in tiers]}
    assert cards["set.ironclad"].ladder.figures == {"Max hp": [f"+{7 * t}" for t in tiers]}
    blows = [str(2 * (10 + 4 + 3 * t)) for t in tiers]
    assert cards["ability.chop"].ladder.figures == {"Damage": blows}
    assert f"| Damage | {' | '.join(blows)} |" in markdown_page(forge())
    assert "".join(f"<td>{blow}</td>" for blow in blows) in web_page(forge())


def test_a_slot_that_fixes_the_tier_leaves_nothing_to_compare():
    sash = cards_of(forge())["item.sash"]
    assert (sash.ladder, sash.caption, lines_of(sash)[0]) == (None, "item, tier 2", "+2 might")


def test_a_long_range_is_sampled_from_end_to_end():
    game = pack(FORGE, "equipment.properties.tier.max=91")
    ladder = cards_of(manual_of(game.pack))["item.axe"].ladder
    assert ladder.values == tuple(range(1, 92, 10))
    assert ladder.figures["Might"] == [f"+{4 + 3 * tier}" for tier in ladder.values]


def test_units_terrain_and_formations_are_told_of():
    cards = cards_of(forge())
    assert cards["unit.smith"].stats == {"max hp": "100", "might": str(10 + 4 + 3 * 3), "luck": "1"}
    embers = ["Does: damage 3, apply burn (3s)", "Pulses every: 1s", "Lasts: 4s"]
    assert lines_of(cards["terrain.embers"]) == embers
    wedge = ["Takes: 3 or more allies, each within 2 of another", "Gives: bold"]
    assert lines_of(cards["formation.wedge"]) == wedge


def test_used_by_tells_a_status_from_an_ability_of_the_same_name():
    users = {anchor: anchors(card.used_by) for anchor, card in cards_of(forge()).items()}
    assert {anchor: each for anchor, each in users.items() if each} == {
        "status.burn": {"ability.chop", "terrain.embers"},
        "ability.burn": {"unit.smith"},
        "ability.chop": {"item.axe"},
        "terrain.embers": {"ability.burn"},
        "status.bold": {"formation.wedge", "hooks"},
        "item.axe": {"unit.smith", "set.ironclad"},
        "item.band": {"set.ironclad"},
    }
    assert "apply [burn](#status.burn) (3s)" in markdown_page(forge())
    assert 'apply <a href="#status.burn">burn</a> (3s)' in web_page(forge())


def test_many_items_are_grouped_by_slot():
    rings = [f"items.ring{n}={{slot: [ring_1, ring_2]}}" for n in range(6)]
    blades = [f"items.blade{n}={{slot: hand}}" for n in range(5)]
    sections = manual_of(pack(FORGE, *rings, *blades).pack).catalogue.sections
    [items] = (section for section in sections if section.title == "Items")
    sizes = {group.title: len(group.cards) for group in items.groups}
    assert sizes == {"hand": 6, "ring": 7, "other": 1}


def test_an_entry_is_not_repeated_among_the_rules():
    page = markdown_page(forge()).split("## The format")[0]
    assert [page.count(rule) for rule in ("7 * tier", "within: 2", "duration: 4s")] == [1, 1, 1]


class Reading(HTMLParser):
    """A page's elements with their attributes, and the text that shows."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.text += data


NAMES = ["__proto__", "it's", "a b", "a-b", "A b", "Éa", "_x_ y_", "1"]
HOSTILE = [
    '</title></script><script>alert("x")</script><img src=x onerror=alert(1)>',
    "=1+1 | `a` **b** [c](#d) ![e](f) &amp; <br> {{ 7 * 7 }} \\",
    "# é\n\n- 漢 <!--",
]


def reading(words, format):
    said = {"about": words, "notes": {"lore": [words]}}
    rules = {
        "name": words,
        "about": words,
        "stats": {"max_hp": {"default": 1, "about": words}},
        "statuses": {name: {"duration": "1s", **said} for name in NAMES},
        "abilities": {
            "hex": {
                "target": "enemy",
                "recovery": "1s",
                "effects": [{"apply": name} for name in NAMES],
            }
        },
        "units": {name: {"priority": ["hex"], **said} for name in NAMES},
    }
    manual = manual_of(tiltyard.load(rules).pack)
    assert len(cards_of(manual)) == 2 * len(NAMES) + 1
    manual = manual._replace(format=manual.format._replace(sections=[]))
    if format == "html":
        return Reading(web_page(manual))
    return Reading(MarkdownIt().enable("table").render(markdown_page(manual)))


@pytest.mark.parametrize("format", ["markdown", "html"])
@pytest.mark.parametrize("words", HOSTILE)
def test_hostile_text_shows_just_where_plain_text_would(words, format):
    plain, hostile = reading("Harmless", format), reading(words, format)
    assert plain.text.count("Harmless") > 4 * len(NAMES)
    assert hostile.elements == plain.elements
    assert hostile.text == plain.text.replace("Harmless", " ".join(words.split()))
    assert all(title in hostile.text for title in ("Proto", "It's", "A-b", "Éa", "X  y"))


def test_the_page_may_run_its_own_script_and_style_and_fetch_nothing():
    html = web_page(forge())
    policy = unescape(re.search(r'"Content-Security-Policy" content="([^"]*)"', html)[1])
    assert policy.startswith("default-src 'none';") and "unsafe" not in policy
    for tag in ("script", "style"):
        [source] = re.findall(rf"(?s)<{tag}>(.*?)</{tag}>", html)
        digest = b64encode(sha256(source.encode()).digest()).decode()
        assert f"{tag}-src 'sha256-{digest}';" in policy
    assert set(re.findall(r' (?:href|src)="([^#][^"]*)"', html)) == {"data:,"}


def test_another_process_and_another_path_give_the_same_bytes(tmp_path):
    (tmp_path / "forge.yaml").write_text(dedent(FORGE))
    script = f"import tiltyard; g = tiltyard.load('../{tmp_path.name}/forge.yaml'); "
    script += "[g.export(each).write(each) for each in ('markdown', 'html')]"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "markdown").read_bytes() == markdown_page(forge()).encode()
    assert (tmp_path / "html").read_bytes() == web_page(forge()).encode()
