"""Every row of the catalogue changes a fight, in the way that its tooltip says."""

import re
from functools import cache
from itertools import product

import pytest
from catalogue_claims import Evidence, claims_of
from catalogue_rig import ERRORS, Rig, Row, Staging, rows_of

import tiltyard
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.packs.format.values import Duration, Number

PACK = tiltyard.load("builds").pack
GAME = PACK.game
ROWS = rows_of(GAME)

BUTTS = [Staging(name, "swordsman") for name in ("butts", "crowded_butts", "far_butts")]
FIGHTS = [
    Staging(scenario, kit)
    for scenario, kits in [
        ("brawl", "swordsman"),
        ("rabble", "swordsman"),
        ("duel", "duellist marksman"),
        ("crowd", "marksman"),
        ("brawl", "duellist pyromancer stormcaller priest marksman"),
        ("rabble", "duellist pyromancer druid breaker"),
        ("crowd", "swordsman cryomancer warlock novice breaker reaver cutpurse"),
        ("abreast", "spearman marksman priest"),
        ("wedge", "marksman"),
        ("mobbed", "duellist"),
        ("brawl", "scholar seer"),
    ]
    for kit in kits.split()
]


def stagings(game, row):
    if row.section == "abilities":
        return [*BUTTS, *FIGHTS, Staging("butts", "scholar")]
    slots = game.items[row.name].slot if row.section == "items" else []
    keyed = [slot for slot in slots if game.equipment.slots[slot].serves]
    return [each._replace(slot=slot) for each in FIGHTS for slot in keyed or [""]]


def unproven(rig, row):
    """The claims of a row's tooltip that no staged fight bears out."""
    claims = dict(claims_of(rig.claimed(row)))
    for error, staging in product(ERRORS, stagings(rig.game, row)):
        if claims and (trial := rig.trial(row, staging)):
            seen = Evidence(rig, row, staging, trial, error)
            claims = {said: holds for said, holds in claims.items() if not holds(seen)}
    return list(claims)


@pytest.fixture(scope="module")
def rig():
    return Rig()


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_a_row_does_what_its_tooltip_says(rig, row):
    assert unproven(rig, row) == []


# Each has one fault, with the claim that must give it away.
PLANTED = {
    "items.bare_band": ({"like": "a_ring", "about": "Wards off evil."}, "it changes a fight"),
    "items.paper_band": (
        {"like": "a_ring", "modify": {"paper_procs": "50%"}},
        "it changes a fight",
    ),
    "items.idle_band": (
        {"like": "a_ring", "hooks": [{"trigger": "on_hit", "effects": [{"apply": "last_used_q"}]}]},
        "it changes a fight",
    ),
    "items.deaf_band": (
        {"like": "frostbite_ring", "hooks": [{"trigger": "on_rescue", "effects": [{"heal": 9}]}]},
        "it fires on it revives a unit",
    ),
    "items.boastful_band": (
        {"like": "frostbite_ring", "about": "Chills for {lasts}.", "numbers": {"lasts": "9s"}},
        "its lasts feeds the fight",
    ),
    "items.capped_band": (
        {"like": "a_ring", "modify": {"crit_chance": "90%"}},
        "it changes crit_chance",
    ),
    "abilities.weak_chop": (
        {"like": "chop_down", "effects": [{"damage": "0.9 * coef * source.power"}]},
        "its coef is as quoted",
    ),
    "abilities.brief_pin": (
        {"like": "pin", "effects": [{"strike": [{"apply": "rooted", "amount": "held / 2"}]}]},
        "its held is as quoted",
    ),
    "abilities.short_shove": (
        {"like": "shove", "effects": [{"strike": [{"knock": "tiles - 1"}]}]},
        "its tiles is as quoted",
    ),
}


@pytest.fixture(scope="module")
def planted_rig():
    entries = {path: entry for path, (entry, _) in PLANTED.items()}
    arts = [path.removeprefix("abilities.") for path in entries if path.startswith("abilities.")]
    sword = {"like": "longsword", "offers": {"q": arts}}
    rows = [Row(*path.split(".")) for path in PLANTED]
    return Rig({**entries, "items.false_sword": sword}, rows)


@pytest.mark.parametrize("path", PLANTED)
def test_a_row_that_is_decoration_or_lies_is_found_out(planted_rig, path):
    assert PLANTED[path][1] in unproven(planted_rig, Row(*path.split(".")))


TOOLTIPS = Tooltips(PACK)
RATES = re.compile(
    r"speed|chance|recovery|factor|regeneration|tenacity|ignores|free_actions|weight"
)


@cache
def tooltip(row, tier):
    return TOOLTIPS.of(str(row), {"tier": tier})


def how_fast_and_how_often(tip):
    effects = [*tip.effects, *(effect for hook in tip.hooks for effect in hook.effects)]
    changes = [*tip.changes, *(change for grant in tip.grants for change in grant.changes)]
    timing = ("swift", "cooling", "wait", "ap", "wind", "held", "lasts", "tiles")
    return (
        (tip.times, tip.cost, tip.range),
        [(hook.event, hook.every_nth, hook.cooldown, hook.per_action) for hook in tip.hooks],
        [(each.verb, each.time, each.verb == "move" and each.amount) for each in effects],
        [change for change in changes if RATES.search(change.stat)],
        [patch.adds.get(number) for patch in tip.patches for number in timing],
        # A control's amount is its length.
        [each for each in effects if each.verb == "apply" and is_a_control(each.subject)],
        "escape" in tip.tags and tip.about,
    )


def is_a_control(status):
    return "control" in GAME.statuses[status].tags


WORN = [row for row in ROWS if row.section != "passives"]


def test_the_tier_never_changes_a_rate_a_time_or_an_escape():
    def scales(row):
        return how_fast_and_how_often(tooltip(row, 1)) != how_fast_and_how_often(tooltip(row, 5))

    assert [str(row) for row in WORN if scales(row)] == []


def test_no_tooltip_shows_a_player_a_formula():
    formula = re.compile(r"\w\.[a-z]|magnitude|[{}*]")
    assert [str(row) for row in WORN if formula.search(tooltip(row, 1).text)] == []


@pytest.mark.parametrize(("key", "least", "most"), [("q", 1.6, 2.3), ("w", 0, 1.3), ("e", 3, 4)])
def test_an_ability_keeps_to_its_keys_budget_of_plain_blows(key, least, most):
    def worth(ability):
        coef, times, dot = (Number(ability.numbers[n]).value for n in ("coef", "times", "dot"))
        return float(coef * times + dot * Duration(ability.numbers["lasts"]).value)

    arts = {name: worth(each) for name, each in GAME.abilities.items() if key in each.tags}
    assert len(arts) >= 36
    assert {name: blows for name, blows in arts.items() if not least <= blows <= most} == {}


def tagged(tag):
    return [item for item in GAME.items.values() if tag in item.tags]


def pool(item, key):
    return tuple(offer.use for offer in item.offers[key])


@pytest.mark.parametrize(
    ("tag", "count"),
    {
        "school_passive": 16,
        "clothing": 38,
        "jewel": 21 + 10,
        "keystone": 10,
        "affix": 42,
        "designed": 24,
        "rune": 16,
        "held_item": 10,
        "belt": 6,
        "potion": 9,
        "flask": 2,
        "food": 5,
        "cloak": 10,
        "surcoat": 6,
        "armour_piece": 6 * 6,
    }.items(),
)
def test_the_catalogue_has_so_many_items(tag, count):
    assert len(tagged(tag)) == count


def test_there_are_twenty_slots_six_formations_and_seven_elite_modifiers():
    slots = [name for name, slot in GAME.equipment.slots.items() if slot.host is None]
    assert len([name for name in slots if not name.startswith("passive")]) == 20
    assert len(GAME.formations) == 6
    assert len([row for row in ROWS if row.section == "passives"]) == 7


def test_eighteen_families_have_pools_of_three_an_escape_and_an_e_for_each_item():
    families = [each.of for each in GAME.equipment.sets.values() if "mastery" in each.tags]
    assert len(set(families)) == len(families) == 18
    for family in families:
        ((q, w),) = {(pool(item, "q"), pool(item, "w")) for item in tagged(family)}
        assert (len(set(q)), len(set(w))) == (3, 3)
        assert any("escape" in GAME.abilities[name].tags for name in q + w), family
    weapons = [item for family in families for item in tagged(family)]
    assert len(weapons) == len(tagged("weapon"))
    assert len({e for item in weapons for (e,) in [pool(item, "e")]}) == len(weapons)


def test_six_classes_fill_six_slots_with_two_bonuses_and_the_same_pools():
    bonuses = [each for each in GAME.equipment.sets.values() if "set_bonus" in each.tags]
    classes = {each.of for each in bonuses}
    assert len(classes) == 6
    for name in classes:
        assert sorted(each.pieces for each in bonuses if each.of == name) == [3, 6]
        pieces = {item.slot[0]: item for item in tagged(name)}
        assert pieces.keys() == {"head", "body", "feet", "hands", "arms", "legs"}
        pools = [pool(pieces["head"], "d"), pool(pieces["body"], "r"), pool(pieces["feet"], "f")]
        assert [len(set(each)) for each in pools] == [10, 10, 12]
