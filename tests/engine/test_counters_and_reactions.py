import pytest
from support import amounts, events, pack, problems, steps

# The hero hits once a second from time 0, so its nth hit is at step 10 * (n - 1).
DRILL = """
time_limit: 10s
tags: [lightning, cold, jump]
counters: [crit, block]
stats: {max_hp: 10000, crit_chance: {default: 0%, max: 40%}}
hit: {inputs: {synergy: 0}, flags: [critical]}
damage:
  critical: source.counts(crit, source.crit_chance)
  dealt: amount * (1 + hit.synergy)
statuses:
  soaked: {duration: 1min}
  burning: {duration: 1min}
  frozen: {duration: 1s}
abilities:
  hit: {recovery: 1s, effects: [{damage: 100}]}
units:
  hero: {priority: [hit]}
  dummy: {}
scenarios:
  bout: {sides: {a: [hero], b: [dummy]}}
"""
ELECTROCUTE = (
    "electrocute: {of: soaked, meets: lightning, consumes: [soaked], adjust: {synergy: 1}}"
)
FREEZE = "freeze: {of: soaked, meets: cold, consumes: [soaked], effects: [{apply: frozen}]}"


def play(*changes):
    return pack(DRILL, *changes).fight().run()


def numbers(fight, kind, **fields):
    return [step // 10 + 1 for step in steps(fight, kind, **fields)]


def starting(status):
    return f"units.dummy.hooks=[{{trigger: on_start, effects: [{{apply: {status}, to: self}}]}}]"


def hook(text):
    return f"units.hero.hooks=[{{trigger: after_damage, effects: [{{apply: frozen}}], {text}}}]"


@pytest.mark.parametrize(
    ("chance", "crits"), [("25%", [4, 8]), ("30%", [4, 7, 10]), ("55%", [3, 5, 8, 10]), ("0%", [])]
)
def test_a_counter_comes_up_in_its_turn_and_keeps_the_rest(chance, crits):
    fight = play(f"units.hero.stats={{crit_chance: {chance}}}")
    assert [e.step // 10 + 1 for e in events(fight, "damage") if "critical" in e.flags] == crits


def test_three_in_four_misses_the_first_and_the_fifth():
    fight = play('abilities.hit.effects.0.when="source.counts(block, 75%)"', "time_limit=8s")
    assert numbers(fight, "damage") == [2, 3, 4, 6, 7, 8]


def test_a_counter_belongs_to_the_unit_that_is_named():
    blocked = 'abilities.hit.effects.0.when="target.counts(block, 50%)"'
    fight = play(blocked, "scenarios.bout.sides.a=[hero, hero]", "time_limit=3s")
    assert [event.source for event in events(fight, "damage")] == ["hero_2"] * 3


def test_a_row_can_plan_for_the_hit_that_will_crit():
    changes = [
        "units.hero.stats={crit_chance: 25%}",
        "abilities.big={like: hit}",
        "units.hero.priority=[{use: big, when: source.counter(crit) >= 75%}, hit]",
    ]
    assert numbers(play(*changes), "use", subject="big") == [4, 8]


def test_a_counter_can_be_reset():
    zeroing = "timeline={lull: {at: 2500ms, effects: [{reset: crit}]}}"
    fight = play("units.hero.stats={crit_chance: 25%}", zeroing)
    assert [e.step // 10 + 1 for e in events(fight, "damage") if e.flags] == [7]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ('abilities.hit.when="source.counts(crit, 5%)"', "a counter cannot advance here"),
        ('abilities.hit.target={side: enemy, where: "source.counts(crit, 5%)"}', "cannot advance"),
        ('metrics={m: "a.counter(crt)"}', "did you mean `crit`"),
        ('damage.critical="source.counts(crit, 25)"', "write a percentage"),
        ("reactions={r: {meets: cold}}", "needs `of` or `when`"),
        ("reactions={r: {of: soked}}", "did you mean `soaked`"),
    ],
)
def test_a_mistake_is_named(change, message):
    assert message in "\n".join(problems(DRILL, change))


def test_a_hook_fires_on_every_nth_event():
    assert numbers(play(hook("every_nth: 3")), "hook") == [3, 6, 9]


def test_events_that_fail_its_condition_or_fall_in_its_cooldown_are_not_counted():
    assert numbers(play(hook("every_nth: 2, when: time >= 3s")), "hook") == [5, 7, 9]
    assert numbers(play(hook("every_nth: 2, cooldown: 2500ms")), "hook") == [2, 6, 10]


def test_a_reaction_changes_the_hit_that_meets_the_state_and_uses_the_state_up():
    changes = [f"reactions={{{ELECTROCUTE}}}", starting("soaked"), "abilities.hit.tags=[lightning]"]
    fight = play(*changes, "time_limit=2s")
    assert amounts(fight, "damage") == [200, 100]
    assert [(e.source, e.subject, e.target) for e in events(fight, "react")] == [
        ("hero", "electrocute", "dummy")
    ]
    assert amounts(play(*changes[:2], "time_limit=2s"), "damage") == [100, 100]


def test_the_next_hit_of_the_same_action_finds_the_state_gone():
    twice = (
        "abilities.hit={tags: [lightning], recovery: 1min, effects: [{damage: 100}, {damage: 100}]}"
    )
    fight = play(f"reactions={{{ELECTROCUTE}}}", starting("soaked"), twice, "resolve.commit=effect")
    assert amounts(fight, "damage") == [200, 100]


@pytest.mark.parametrize("order", [(ELECTROCUTE, FREEZE), (FREEZE, ELECTROCUTE)])
def test_reactions_all_see_the_state_before_the_hit_and_go_in_written_order(order):
    changes = [f"reactions={{{', '.join(order)}}}", "abilities.hit.tags=[lightning, cold]"]
    fight = play(*changes, starting("soaked"))
    assert [e.subject for e in events(fight, "react")] == [each.split(":")[0] for each in order]


def test_a_state_that_the_hit_brings_affects_only_later_hits():
    soaking = (
        "abilities.hit={tags: [lightning], recovery: 1s, effects: [{apply: soaked}, {damage: 100}]}"
    )
    fight = play(f"reactions={{{ELECTROCUTE}}}", soaking, "time_limit=2s")
    assert amounts(fight, "damage") == [100, 200]


def test_a_reaction_can_be_between_two_statuses():
    steam = "reactions={steam: {of: burning, meets: soaked, consumes: [burning, soaked]}}"
    fight = play(
        steam,
        starting("burning"),
        "abilities.hit={target: enemy, cooldown: 1min, effects: [{apply: soaked}]}",
    )
    assert numbers(fight, "react") == [1]
    assert [e.subject for e in events(fight, "remove")] == ["burning", "soaked"]


def test_a_hit_from_a_hook_sets_a_reaction_off():
    bolt = "units.hero.hooks=[{trigger: after_damage, effects: [{damage: 10, tags: [lightning]}]}]"
    fight = play(f"reactions={{{ELECTROCUTE}}}", starting("soaked"), bolt, "time_limit=1s")
    assert amounts(fight, "damage") == [100, 20]


def test_the_hit_is_still_explained_in_full(terminal, tmp_path):
    (tmp_path / "game.yaml").write_text(f"{DRILL}reactions: {{{ELECTROCUTE}}}")
    changes = ["--set", starting("soaked"), "--set", "abilities.hit.tags=[lightning]"]
    [first, *_] = events(play(f"reactions={{{ELECTROCUTE}}}", *changes[1::2]), "damage")
    told = terminal("explain", "game.yaml", "bout", "--event", first.number, *changes)
    assert "electrocute on hero" in told
    assert "dealt" in told


@pytest.mark.parametrize(("mutual", "count"), [("true", 1), ("false", 0)])
def test_a_mutual_reaction_also_happens_the_other_way_round(mutual, count):
    steam = f"{{of: burning, meets: soaked, mutual: {mutual}, consumes: [burning, soaked]}}"
    fight = play(
        f"reactions={{steam: {steam}}}",
        starting("soaked"),
        "abilities.hit={target: enemy, cooldown: 1min, effects: [{apply: burning}]}",
    )
    assert len(events(fight, "react")) == count
    assert len(fight.unit("dummy").statuses) == 2 - 2 * count


STEAM = "reactions.steam={of: burning, meets: soaked, mutual: true, effects: [damage: 7]}"


@pytest.mark.parametrize("order", [("burning", "soaked"), ("soaked", "burning")])
@pytest.mark.parametrize("commit", ["batch", "action", "effect"])
def test_two_statuses_that_land_together_set_a_mutual_reaction_off_once_each_time(order, commit):
    both = ", ".join(f"apply: {status}" for status in order)
    hit = f"abilities.hit={{target: enemy, recovery: 1s, effects: [{both}]}}"
    fight = play(STEAM, hit, "time_limit=2s", f"resolve.commit={commit}")
    assert amounts(fight, "damage") == [7, 7]


def test_a_mutual_reaction_happens_once_to_each_unit_whoever_brings_its_statuses():
    fight = play(
        STEAM,
        "abilities.hit={target: all_enemies, cooldown: 1min, effects: [apply: burning]}",
        "abilities.douse={target: all_enemies, cooldown: 1min, effects: [apply: soaked]}",
        "scenarios.bout.sides={a: [hero, {unit: hero, priority: [douse]}], b: [dummy, dummy]}",
    )
    assert sorted(e.target for e in events(fight, "react")) == ["dummy_1", "dummy_2"]


def test_a_mutual_reaction_can_happen_again_in_a_later_batch_of_the_step():
    at_the_start = (
        "[{trigger: on_start, effects: [{do: [apply: burning, apply: soaked], to: self}]}]"
    )
    hit = "abilities.hit={target: enemy, cooldown: 1min, effects: [apply: soaked]}"
    fight = play(STEAM, hit, f"units.dummy.hooks={at_the_start}")
    assert [e.step for e in events(fight, "react")] == [0, 0]


def test_two_statuses_of_one_action_are_consumed_once_where_each_effect_is_committed():
    fight = play(
        "reactions={r: {of: burning, meets: soaked, mutual: true, consumes: [burning, soaked]}}",
        "resolve.commit=effect",
        "abilities.hit={target: enemy, cooldown: 1min, effects: [apply: burning, apply: soaked]}",
    )
    assert len(events(fight, "react")) == 1


@pytest.mark.parametrize(
    ("reaction", "message"),
    [
        ("{of: soaked, meets: cold, mutual: true}", "between two statuses can be `mutual`"),
        ("{of: soaked, meets: burning, adjust: {synergy: 1}}", "has no hit to `adjust`"),
        ("{of: soaked, consumes: [soked]}", "did you mean `soaked`"),
        ("{of: soaked, meets: colt}", "did you mean `cold`"),
    ],
)
def test_a_miswritten_reaction_is_named(reaction, message):
    assert message in "\n".join(problems(DRILL, f"reactions={{r: {reaction}}}"))
