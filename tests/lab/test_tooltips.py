"""Tooltips of a small pack, against arithmetic done by hand."""

import pytest
from support import pack, problems

import tiltyard
from tiltyard.lab.preview import preview
from tiltyard.lab.tooltips.book import Tooltips

SMITHY = """
    tags: [fire, worn]
    stats:
      max_hp: 100
      might: 10
      haste: 0%
      rating: {default: 0, tooltip: false}
    pools: {mana: {max: 50}}
    triggers:
      on_burn: {trigger: after_damage, when: hit.has(fire), about: a fiery hit}
    equipment:
      properties: {grade: {min: 1, max: 3}}
      keys: [main]
      slots: {hand: {}, finger: {}}
      sets:
        pair: {of: worn, pieces: 2, modify: {max_hp: {scale: 100% + 5% * grade}}}
    items:
      wand:
        slot: hand
        tags: [worn]
        numbers: {need: 8}
        requires: might >= need
        modify: {might: 5 * grade}
        offers: {main: bolt}
      signet: {slot: finger, tags: [worn]}
      band:
        slot: finger
        about: Heals {share} of a hit, and bolts go {extra} further.
        numbers: {share: 10% * grade, extra: grade >= 3}
        modify: {haste: 25%, rating: 7}
        patches: [{ability: bolt, adds: {far: extra}}]
        hooks:
          - trigger: on_burn
            every_nth: 3
            cooldown: 2s
            effects: [{heal: share * amount, to: self}]
          - {trigger: on_healed, when: amount > 4, effects: [{apply: bold, amount: grade}]}
    plane: {}
    statuses:
      bold: {duration: 3s, modify: {might: 2 * magnitude}}
    abilities:
      bold: {about: A shout., target: self, effects: [{apply: bold, amount: 1}]}
      bolt:
        about: Burns for {blow} after {wait}.
        tags: [fire]
        numbers: {blow: 2 * source.might, wait: 1.5s / (1 + source.haste), far: 6}
        cast: wait
        range: far
        cooldown: 4s
        cost: {mana: source.might / 5}
        effects: [damage: blow]
    units:
      mage:
        stats: {might: 20}
        wears: {hand: wand, finger: {item: band, grade: 3}}
        priority: [main]
    scenarios:
      duel: {sides: {one: [mage], two: [mage]}}
"""


@pytest.fixture(scope="module")
def game():
    return pack(SMITHY)


def test_an_item_gives_its_numbers_hooks_and_what_the_next_grade_adds(game):
    assert game.tooltip("band", grade=2).text.splitlines() == [
        "Band (item, grade 2)",
        "When: a fiery hit, every 3rd time, at most once in 2s",
        "When: a heal lands on it, if amount > 4",
        "Heals 20% of a hit, and bolts go 0 further.",
        "+25% haste",
        "Bold (3s): +4 might",
        "Slot: finger",
        "At grade 3:",
        "  Heals 30% of a hit, and bolts go 1 further.",
        "  Bold (3s): +6 might",
        "  Changes abilities (bolt): +1 far",
    ]
    assert game.tooltip("band", grade=3).next is None


def test_an_item_gives_its_requirement_and_offers(game):
    tip = game.tooltip("wand")
    assert tip.requires == ["might >= 8"]
    assert [(o.key, o.about) for o in tip.offers] == [("main", "Burns for 30 after 1.5s.")]


def test_a_set_gives_its_pieces_and_factor(game):
    lines = game.tooltip("pair", grade=3).text.splitlines()
    assert lines[1:] == ["x115% max hp", "Requires: worn x2"]


def figures_of(tip):
    return (
        tip.numbers["blow"].value,
        tip.cost["mana"].value,
        tip.times["cast"].value,
        tip.range.value,
    )


def test_an_ability_is_worked_out_for_its_wearer(game):
    assert figures_of(game.tooltip("bolt")) == (2 * 15, 3, 1.5, 6)
    assert figures_of(game.tooltip("bolt", grade=3)) == (2 * 25, 5, 1.5, 6)
    assert figures_of(game.tooltip("bolt", "mage")) == (2 * 25, 5, 1.2, 7)
    plain = game.loadout("mage").take_off("finger").wear("hand", "wand", grade=2)
    assert figures_of(game.tooltip("bolt", plain)) == (2 * 30, 6, 1.5, 6)


def test_what_only_a_fight_can_tell_has_no_value(game):
    (heal,) = game.tooltip("band").hooks[0].effects
    assert (heal.amount.value, heal.amount.text) == (None, "10% * amount")


def test_a_section_tells_apart_two_entries_of_one_name(game):
    assert game.tooltip("bold").kind == "ability"
    assert game.tooltip("statuses.bold").times["duration"].value == 3


def test_previews_and_the_reference_fill_blanks(game):
    (foe,) = preview(game.fight()).foes
    assert "band: Heals 30% of a hit, and bolts go 1 further." in foe.rules
    assert foe.actions[0].about == "Burns for 50 after 1.2s."
    page = game.export("markdown").text
    assert "Heals 10% of a hit" in page and "Burns for 30 after 1.5s." in page


def test_check_reports_a_blank_that_names_no_number():
    (found,) = problems(SMITHY.replace("Burns for {blow}", "Burns for {blwo}"))
    assert found.startswith("game.yaml:43:22: `{blwo}` is none of the `numbers` of `bolt`")
    assert "`blow`" in found


@pytest.mark.parametrize("name", ["starter", "guild", "arena", "tabletop", "jrpg"])
def test_every_entry_of_a_game_has_a_tooltip(name):
    loaded = tiltyard.load(name).pack
    tooltips = Tooltips(loaded)
    for section in ("abilities", "statuses", "passives"):
        for entry_name, entry in getattr(loaded.game, section).items():
            assert tooltips.of(f"{section}.{entry_name}").about == (entry.about or "")


def test_the_verb_prints_json(terminal):
    tip = terminal.json("tooltip", "starter", "rend")
    assert (tip["kind"], tip["times"]["cooldown"]) == ("ability", {"value": 6, "text": "6s"})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bnad"], "did you mean `band`"),
        (["band", "--with", "grade=4"], "`grade` is a whole number from 1 to 3, not 4"),
        (["band", "--with", "grad=1"], "unknown property `grad`"),
        (["band", "--with", "grade=high"], "write PROPERTY=N"),
        (["band", "--for", "mag"], "unknown unit `mag`"),
        (["statuses.bold", "--with", "grade=2"], "comes with no item"),
    ],
)
def test_the_verb_refuses_bad_input(terminal, tmp_path, arguments, message):
    (tmp_path / "smithy.yaml").write_text(SMITHY, encoding="utf-8")
    assert message in terminal("tooltip", "smithy.yaml", *arguments, code=2)


def test_a_reaction_says_what_must_meet_and_what_it_consumes():
    game = pack(
        """
        tags: [spark]
        stats: {max_hp: 10}
        hit: {inputs: {bonus: 0%}}
        statuses: {soaked: {duration: 1s}}
        reactions: {shock: {of: soaked, meets: spark, consumes: [soaked], adjust: {bonus: 50%}}}
        """
    )
    assert game.tooltip("shock").text.splitlines() == [
        "Shock (reaction)",
        "When: soaked meets spark: +50% bonus, remove soaked",
    ]
