"""Guild's professions, enemies and encounters keep the contracts that its rules set for content."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from support import events, reasons

import tiltyard
from tiltyard.packs.format import effects as verbs
from tiltyard.packs.format.values import Duration

GUILD = tiltyard.load("guild")
GAME = GUILD.pack.game
ENCOUNTERS = GUILD.scenarios
BOSS_FIGHT = "drowned-court"

PROFESSIONS = [str(name) for name, unit in GAME.units.items() if "adventurer" in unit.tags]
ENEMIES = sorted(
    {str(one.unit) for fight in GAME.scenarios.values() for one in fight.sides["enemy"]}
)
KITS = [str(name) for profession in PROFESSIONS for name in GAME.units[profession].kit]

FUNCTIONS = ["hold/protect", "pressure/finish", "restore/enable", "control/reposition"]
IDENTITY = [
    "preferred_rank",
    "target_policy",
    "aether_loop",
    "damage_type",
    "counter_tag",
    "timing_profile",
]
SLOTS = ["trait", "basic", "technique", "passive", "signature"]


def seconds(duration):
    return Duration(duration).value if duration else 0


def entry(name):
    return GAME.abilities.get(name) or GAME.passives[name]


def shape(names):
    return [sum(slot in entry(name).tags for name in names) for slot in SLOTS]


def actions(unit):
    return [str(name) for name in [*(row.use for row in unit.priority), unit.fallback]]


def kit_abilities(tag):
    return {name: GAME.abilities[name] for name in KITS if tag in entry(name).tags}


def builds():
    """Every fielded adventurer's loadout and priority list."""
    for scenario in GAME.scenarios.values():
        for one in scenario.sides["company"]:
            unit = GAME.units[one.unit]
            if unit.kit:
                yield one.equip or unit.equip, one.priority or unit.priority


def procs():
    """Hooks that do something. One that only adjusts a hit is a standing modifier."""
    for name in KITS:
        if name in GAME.passives:
            yield from ((name, hook) for hook in GAME.passives[name].hooks if hook.effects)


@cache
def recorded(encounter, index):
    return GUILD.fight(encounter, index=index).run()


def sample():
    return [recorded(encounter, index) for encounter in ENCOUNTERS for index in range(12)]


@cache
def outcomes(encounter):
    fights = (GUILD.fight(encounter, index=index, record=False).run() for index in range(150))
    return [(fight.winner == "company", fight.time_s) for fight in fights]


def share(flags):
    flags = list(flags)
    return sum(flags) / len(flags)


def all_lines(lines):
    for line in lines:
        yield line
        yield from all_lines(line.lines)


@cache
def seen_working():
    """What had a consequence in the sample, other than a refusal or an action's own Aether."""
    seen = set()
    for fight in sample():
        log = {event.number: event for event in fight.events}
        for event in log.values():
            cause = log.get(event.cause)
            if cause is None or cause.kind not in ("complete", "pulse", "hook"):
                continue
            routine = cause.kind != "hook" and event.kind == "gain" and event.target == cause.source
            if event.kind not in ("refuse", "hook") and not routine:
                seen.add(cause.subject)
    # A hook that only adjusts a hit leaves no event, but shows in the hit's working.
    for encounter in ENCOUNTERS:
        for event in GUILD.fight(encounter, explain=True).run().events:
            fired = (line for line in all_lines(event.working) if line.verdict == "fires")
            seen.update(line.label.partition(" on ")[0] for line in fired)
    return seen


def test_the_roster_is_complete():
    assert len(PROFESSIONS) == 12
    assert len(set(KITS)) == 12 * 9
    assert 14 <= len(ENEMIES) <= 18
    assert len(ENCOUNTERS) == 6
    fielded = {one.unit for fight in GAME.scenarios.values() for one in fight.sides["company"]}
    assert fielded >= set(PROFESSIONS)


def test_each_function_is_the_primary_of_three_professions():
    primaries = Counter(text for name in PROFESSIONS for text in GAME.units[name].notes["primary"])
    assert primaries == dict.fromkeys(FUNCTIONS, 3)


def test_no_two_professions_share_an_identity():
    notes = [GAME.units[name].notes for name in PROFESSIONS]
    assert len({tuple(tuple(note[key]) for key in IDENTITY) for note in notes}) == 12


@pytest.mark.parametrize("name", PROFESSIONS)
def test_a_profession_has_a_full_kit_and_a_legal_loadout(name):
    unit = GAME.units[name]
    (secondary,) = unit.notes["secondary"]
    assert secondary in FUNCTIONS
    assert [secondary] != unit.notes["primary"]
    assert shape(unit.kit) == [1, 1, 3, 3, 1]
    assert shape(unit.equip) == [1, 1, 2, 2, 1]
    assert 1 <= len(unit.priority) <= 4
    assert "basic" in entry(unit.fallback).tags
    assert set(actions(unit)) == {name for name in unit.equip if name in GAME.abilities}
    assert unit.about
    assert all(entry(name).about for name in unit.kit)


@pytest.mark.parametrize("name", PROFESSIONS)
def test_job_bases_are_in_range_and_attributes_grow(name):
    stats = GAME.units[name].stats
    assert 180 <= int(stats["base_hp"]) <= 420
    assert 25 <= int(stats["base_tempo"]) <= 50
    assert 0 <= int(stats["base_initiative"]) <= 50
    assert 0 <= int(stats["base_threat"]) <= 100
    for attribute in ("might", "finesse", "insight", "vigor", "resolve"):
        assert "level" in stats[attribute]


def test_every_build_gives_its_signature_a_condition():
    for equip, priority in builds():
        (row,) = (row for row in priority if "signature" in entry(row.use).tags)
        assert row.when, equip


def test_every_action_keeps_the_timing_bounds():
    assert len(GAME.abilities) > 12 * 5
    for name, ability in GAME.abilities.items():
        assert Fraction("0.1") <= seconds(ability.windup) <= Fraction("1.5"), name
        for span in (ability.cast, ability.channel):
            assert span is None or Fraction("0.5") <= seconds(span) <= 4, name
        assert seconds(ability.recovery) <= 2, name
        assert seconds(ability.cooldown) <= 30, name


@pytest.mark.parametrize(
    ("slot", "count", "least", "most"),
    [("basic", 12, 8, 8), ("technique", 36, -40, 30), ("signature", 12, -100, -100)],
)
def test_aether_changes_are_in_range(slot, count, least, most):
    abilities = kit_abilities(slot)
    assert len(abilities) == count
    for name, ability in abilities.items():
        change = int(ability.gain.get("aether", 0)) - int(ability.cost.get("aether", 0))
        assert least <= change <= most, name


def test_every_proc_is_capped():
    assert len(list(procs())) >= 36
    for name, hook in procs():
        assert hook.once or seconds(hook.cooldown) >= Fraction("0.5"), name
        assert hook.per_action, name
        assert not hook.derived, name


def test_no_proc_gives_more_than_five_aether_a_second():
    rates = {
        name: int(effect.gain["aether"]) / seconds(hook.cooldown)
        for name, hook in procs()
        for effect in hook.effects
        if isinstance(effect, verbs.Gain) and "aether" in effect.gain
    }
    assert rates
    assert {name: rate for name, rate in rates.items() if rate > 5} == {}


@pytest.mark.parametrize("name", ENEMIES)
def test_an_enemy_declares_its_question_and_telegraphs_its_majors(name):
    unit = GAME.units[name]
    assert unit.about
    assert unit.failure
    assert len(set(unit.responses)) >= 2
    assert unit.notes["preferred_slots"]
    assert unit.notes["counter_tags"]
    assert "basic" in entry(unit.fallback).tags
    majors = [entry(action) for action in actions(unit) if "major" in entry(action).tags]
    assert majors
    for major in majors:
        assert major.about
        assert major.telegraph
        assert major.first_use
        assert seconds(major.windup) + seconds(major.cast) >= (3 if "boss" in unit.tags else 2)


def test_everything_in_every_kit_does_something_in_some_fight():
    assert set(KITS) - seen_working() == set()


def test_every_enemy_ability_does_something_in_some_fight():
    abilities = {action for name in ENEMIES for action in actions(GAME.units[name])}
    assert abilities == set(GAME.abilities) - set(KITS)
    assert abilities - seen_working() == set()


def test_the_sample_shows_the_mechanics_that_the_content_is_built_on():
    log = [event for fight in sample() for event in fight.events]
    kinds = {"barrier", "block", "intercept", "revive", "interrupt", "shift", "displace", "fizzle"}
    assert kinds | {"overheal", "dormant", "arrive", "retarget"} <= {event.kind for event in log}
    controls = {"stun", "sleep", "fear", "root", "silence", "broken", "invading"}
    assert controls <= {event.subject for event in log if event.kind == "apply"}
    assert any(event.kind == "heal" and "critical" in event.flags for event in log)
    assert any(event.reason == "IMMUNE" and event.target == "rot_piper" for event in log)
    assert any(event.reason == "ANCHORED" and event.target == "millstone_golem" for event in log)


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_an_encounter_is_a_contest_that_ends_in_time(encounter):
    assert GAME.scenarios[encounter].about
    assert GAME.scenarios[encounter].threats
    results = outcomes(encounter)
    assert 0.4 <= share(won for won, _ in results) <= 0.93
    assert share(35 <= time <= 120 for _, time in results) >= 0.9
    assert max(time for _, time in results) < 180


def test_first_contact_is_a_plain_six_against_six():
    sides = GAME.scenarios["first-contact"].sides
    assert [len(side) for side in sides.values()] == [6, 6]
    for one in sides["enemy"]:
        assert one.arrives is None
        assert not {"elite", "boss", "summon"} & set(GAME.units[one.unit].tags)
    results = outcomes("first-contact")
    assert 0.75 <= share(won for won, _ in results) <= 0.9
    assert share(35 <= time <= 120 for _, time in results) >= 0.99


def test_the_boss_changes_its_rules_twice():
    fight = next(
        fight for fight in sample() if fight.scenario == BOSS_FIGHT and fight.winner == "company"
    )
    (flood,) = events(fight, "apply", subject="high_water")
    (sinking,) = events(fight, "apply", subject="foundering")

    def uses(ability):
        return [event.step for event in events(fight, "use", subject=ability)]

    assert max(uses("sentence")) <= flood.step <= min(uses("undertow"))
    assert flood.step < sinking.step <= min(uses("spring_tide"))


def braced_against_undertow(index):
    fight = GUILD.fight(BOSS_FIGHT, index=index, record=False)
    answered = False
    while not fight.over:
        fight.step(10)
        casting = not fight.over and fight.unit("drowned_regent").casting == "undertow"
        if casting and not answered:
            fight.command(do="directive", name="brace", target="F2")
        answered = casting
    return fight.winner == "company"


def test_bracing_against_undertow_wins_more_boss_fights():
    unaided = share(won for won, _ in outcomes(BOSS_FIGHT)[:60])
    assert share(braced_against_undertow(index) for index in range(60)) >= unaided + 0.15


def test_the_standing_order_focuses_the_mother_as_she_hatches():
    fight = recorded("brood-cellar", 0)
    order = events(fight, "directive", subject="focus")[0]
    assert order.target == "brood_mother"
    assert order.step == events(fight, "use", subject="hatch")[0].step + 1


def test_the_cellar_can_be_won_with_mites_standing():
    won = [f for f in sample() if f.scenario == "brood-cellar" and f.winner == "company"]
    assert any(u.name.endswith("mite") and u.state == "standing" for f in won for u in f.units)


def test_the_ford_is_won_at_a_minute_or_lost_with_the_surveyor():
    assert {time for won, time in outcomes("hold-the-ford") if won} == {60}
    fights = [fight for fight in sample() if fight.scenario == "hold-the-ford"]
    lost = [fight for fight in fights if fight.winner == "enemy"]
    assert lost
    assert all(events(fight, "fall", target="surveyor") for fight in lost)


def test_the_ford_bars_an_early_retreat():
    fight = GUILD.fight("hold-the-ford")
    fight.command(do="retreat", at="24s")
    assert "TOO_EARLY" in reasons(fight.run("25s"))


def test_a_net_stops_a_retreat():
    def ending(step):
        fight = GUILD.fight("hold-the-ford")
        fight.command(do="retreat", step=step)
        return fight.run().ending

    nets = events(recorded("hold-the-ford", 0), "complete", subject="cast_net")
    landing = next(net.step for net in nets if net.time_s > 26)
    assert ending(landing - 10) != "RETREATED"
    assert ending(landing + 1) == "RETREATED"
