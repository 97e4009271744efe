import pytest
from guild_support import act, after, duel, game, hit, put, unit

from tiltyard import PackError


def stats(**given):
    return duel(hero={"max_hp": None, **given}).unit("hero").stats


def test_attributes_and_equipment_give_the_derived_stats():
    found = stats(
        level=7, might=33, finesse=47, insight=21, vigor=29, resolve=18,
        weapon_power=40, focus_power=12, base_hp=300, armor_guard=15, armor_ward=10,
    )  # fmt: skip
    expected = {
        "physical_power": 134.2,
        "arcane_power": 64.8,
        "healing_power": 62.7,
        "max_hp": 674,
        "guard": 76,
        "ward": 48.25,
        "potency": 44.5,
        "tenacity": 32.5,
    }
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(("cap", "tempo"), [({}, 75), ({"attribute_cap": 400}, 77.27)])
def test_an_attribute_counts_only_up_to_the_campaigns_cap(cap, tempo):
    found = stats(finesse=300, base_tempo=50, base_initiative=50, **cap)
    assert (found["tempo"], found["initiative"]) == (tempo, 95)


@pytest.mark.parametrize(
    ("stat", "change", "bound"),
    [
        ("tempo", 500, 100),
        ("tempo", -500, 20),
        ("initiative", -500, 0),
        ("might", -5, 0),
        ("crit_multiplier", 5, 2.25),
        ("crit_multiplier", -5, 1),
    ],
)
def test_a_modifier_cannot_take_a_stat_out_of_bounds(stat, change, bound):
    fight = duel(hero={"passives": ["gear"]}, passives={"gear": {"modify": {stat: change}}})
    assert fight.unit("hero").stats[stat] == bound


def test_derived_stats_follow_an_attribute_while_a_status_changes_it():
    fight = duel(
        act(0, "hero", "hero", put("mighty")),
        hero={"might": 10},
        statuses={"mighty": {"duration": "1s", "modify": {"might": 20}}},
    )
    assert after(fight, 9, "hero").stats["physical_power"] == 60
    assert after(fight, 10, "hero").stats["physical_power"] == 20


@pytest.mark.parametrize(("wound", "change", "hp"), [(299, 100, 126), (399, -300, 1)])
def test_a_change_of_max_hp_keeps_the_share_rounded_down_but_never_fells(wound, change, hp):
    fight = duel(
        act(0, "foe", "hero", hit(wound)),
        act(1, "hero", "hero", put("resized")),
        statuses={"resized": {"duration": "5s", "modify": {"max_hp": change}}},
    )
    assert after(fight, 1, "hero").hp == hp


LOADOUT = ["nature", "jab", "feint", "lunge", "calm", "grit", "finale"]


def equipping(equip, rows=1):
    skills = {"jab": "basic", "finale": "signature"}
    skills |= dict.fromkeys(["feint", "lunge", "sweep"], "technique")
    gifts = {"nature": "trait", "calm": "passive", "grit": "passive"}
    hero = unit(
        "hero", kit=[*skills, *gifts], equip=equip, priority=["feint"] * rows, fallback="jab"
    )
    return game(
        [hero],
        [unit("foe")],
        abilities={name: {"tags": [tag], "effects": [hit(1)]} for name, tag in skills.items()},
        passives={name: {"tags": [tag]} for name, tag in gifts.items()},
    )


def test_a_loadout_has_room_for_two_techniques():
    with pytest.raises(PackError, match="technique"):
        equipping([*LOADOUT, "sweep"])


def test_a_priority_list_has_room_for_four_rows():
    assert equipping(LOADOUT, rows=4).scenarios == ["trial"]
    with pytest.raises(PackError, match="priority rows"):
        equipping(LOADOUT, rows=5)
