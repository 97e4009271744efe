"""Every game keeps the libraries' contracts, and an episode is an ordinary fight."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import tiltyard
from tiltyard.agents.envs import AS_SCRIPTED, BatchEnv, GymEnv, ParallelEnv
from tiltyard.packs.files.sources import built_in_games

GAMES = built_in_games()
DUEL = {
    "stats": {"max_hp": 10},
    "abilities": {
        "jab": {"target": "enemy", "recovery": "100ms", "effects": [{"damage": 1}]},
        "smash": {"target": "enemy", "cooldown": "300ms", "effects": [{"damage": 4}]},
        "call": {"target": "self", "effects": [{"summon": "post"}]},
    },
    "summons": 1,
    "units": {"hero": {"priority": ["smash", "jab", "call"]}, "post": {}},
    "scenarios": {"drill": {"time_limit": "1s", "sides": {"us": ["hero"], "them": ["post"]}}},
}


def first_of(name):
    game = tiltyard.load(name)
    return game, game.scenarios[0]


def act(env, name):
    seen, rewards, terminated, truncated, _ = env.step(
        {"hero": env.action_names["hero"].index(name)}
    )
    return seen["hero"], rewards["hero"], terminated["hero"], truncated["hero"]


def open_to(env, seen):
    return [n for n, on in zip(env.action_names["hero"], seen["action_mask"], strict=True) if on]


def feature(env, seen, name, agent="hero"):
    return seen["observation"][env.feature_names[agent].index(name)]


@pytest.mark.parametrize("name", GAMES)
def test_the_libraries_own_checks_pass(name):
    game, scenario = first_of(name)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*(infinity|not having a spec|unconventional shape)")
        parallel_api_test(ParallelEnv(game, scenario), num_cycles=40)
        parallel_seed_test(lambda: ParallelEnv(game, scenario), num_cycles=10)
        check_env(GymEnv(game, scenario, render_mode="ansi"))


@pytest.mark.parametrize("name", GAMES)
def test_an_episode_as_scripted_is_the_plain_fight(name):
    game, scenario = first_of(name)
    env = GymEnv(game, scenario)
    env.reset(seed=3)
    while not any(env.step([AS_SCRIPTED] * len(env.agents))[2:4]):
        pass
    assert env._lanes.view(0).hash == game.fight(scenario, seed=3, record=False).run().hash


@pytest.mark.parametrize("name", GAMES)
def test_a_random_episode_of_both_sides_replays_exactly(name):
    game, scenario = first_of(name)
    env = ParallelEnv(game, scenario, agents=list(game.fight(scenario).sides))
    seen, _ = env.reset(seed=1)
    luck = np.random.default_rng(1)
    for _ in range(40):
        if env.agents:
            masks = {agent: seen[agent]["action_mask"] for agent in env.agents}
            seen, *_ = env.step({a: luck.choice(np.flatnonzero(m)) for a, m in masks.items()})
    fight = env.fight()
    assert fight.commands
    assert fight.hash == env._lanes.view(0).hash


@pytest.mark.parametrize(
    ("name", "scenario", "agent", "decisions"),
    [
        ("tabletop", "ambush", "sellsword", 3),
        ("builds", "duel", "bruiser", 1),
        ("guild", "first-contact", "company.commander", 1),
        ("skirmish", "3m", "blue.marine_1", 4),
    ],
)
def test_an_action_is_masked_just_when_its_commands_are_refused(name, scenario, agent, decisions):
    env = ParallelEnv(name, scenario, agents=agent)
    seen, _ = env.reset(seed=2)
    for _ in range(decisions - 1):
        seen, *_ = env.step({})
    while seen[agent]["action_mask"].all():
        seen, *_ = env.step({})
    assert env.agents
    lanes, fight, verdicts = env._lanes, env.fight(), []
    [menu] = lanes._menus
    for choice, action in enumerate(menu.actions[: menu.seat.offered]):
        trial = fight.clone()
        spot = action.option.spot(trial.world, trial.world.units[menu.seat.unit])
        for order in lanes._orders([choice, spot]):
            trial.command(order)
        verdicts.append(not any(e.details.get("command") for e in trial.step()))
    assert verdicts == seen[agent]["action_mask"].astype(bool).tolist()
    assert len(set(verdicts)) == 2


def test_masks_rewards_and_a_win(tmp_path):
    env = ParallelEnv(tiltyard.load(DUEL))
    env.reset(seed=0)
    seen, reward, *_ = act(env, "smash post")
    assert reward == pytest.approx(0.2)
    assert feature(env, seen, "post.hp") == pytest.approx(0.6)
    assert feature(env, seen, "own.cooldown.smash") == pytest.approx(0.02)
    assert "smash post" not in open_to(env, seen)
    assert act(env, "smash post")[1] == 0  # masked, so it holds, and its rows do not step in
    assert "smash post" in open_to(env, act(env, "jab post")[0])
    act(env, "smash")
    assert act(env, "scripted")[1:] == (pytest.approx(1.05), True, False)
    env.fight().save(tmp_path / "episode.json")
    assert tiltyard.replay(tmp_path / "episode.json").winner == "us"
    with pytest.raises(tiltyard.InputError, match="episode is over"):
        env.step({})


def test_a_draw_at_the_time_limit_truncates():
    env = ParallelEnv(tiltyard.load(DUEL))
    env.reset(seed=0)
    assert [act(env, "hold")[2:] for _ in range(10)] == [(False, False)] * 9 + [(False, True)]


def test_summons_and_late_arrivals_have_their_places():
    late = {
        "scenarios.drill.sides.us": ["hero", {"unit": "hero", "name": "aide", "arrives": "200ms"}]
    }
    env = ParallelEnv(tiltyard.load(DUEL, late))
    seen, infos = env.reset(seed=0)
    assert not infos["aide"]["due"] and not seen["aide"]["observation"].any()
    assert feature(env, seen["hero"], "us.summon_1.standing") == 0
    call, hold = (env.action_names["hero"].index(name) for name in ("call", "hold"))
    for action in (call, hold, hold):
        seen, _, _, _, infos = env.step({"hero": action, "aide": hold})
    assert infos["aide"]["due"] and feature(env, seen["hero"], "us.summon_1.standing") == 1
    assert feature(env, seen["aide"], "post.hp", "aide") == 1


def test_a_batch_plays_the_fights_of_single_environments_and_resets_a_step_later():
    batch, single = BatchEnv("skirmish", "3m", 2), GymEnv("skirmish", "3m")
    rows, _ = batch.reset(seed=5)
    single.reset(seed=5)
    assert np.array_equal(rows[1], single.reset()[0])
    scripted, over = np.full((2, 3), AS_SCRIPTED), False
    while not over:
        written, rewards, terminated, _, _ = batch.step(scripted, out=rows)
        seen, reward, over, _, _ = single.step(scripted[0])
        assert written is rows and np.array_equal(rows[1], seen)
        assert (rewards[1], terminated[1]) == (reward, over)
    single.reset()
    rows, rewards, terminated, _, _ = batch.step(scripted)
    assert np.array_equal(rows[1], single.reset()[0]) and (rewards[1], terminated[1]) == (0, False)
    assert batch.fight(1).index == 3


def test_it_is_registered_and_renders():
    env = gymnasium.make("Tiltyard-v0", game=tiltyard.load(DUEL), render_mode="ansi")
    env.reset(seed=0)
    assert env.render() == "drill at 0s\n  hero  10/10 HP\n  post  10/10 HP"


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda game: ParallelEnv(game, agents="hera"), "no side, commander or fighter is `hera`"),
        (lambda game: GymEnv(game, agents=["us", "them"]), "one side"),
        (lambda game: GymEnv(game).step(0), "call `reset` first"),
        (lambda game: (env := GymEnv(game), env.reset(), env.step(99)), "hero has no action 99"),
        (lambda game: (env := GymEnv(game), env.reset(), env.step(0.5)), "whole number"),
        (lambda game: BatchEnv(game, None, 10**9), "from 1 to"),
        (lambda game: game.with_changes({"agents.score": "1d6"}), "cannot draw luck"),
        (lambda game: game.with_changes({"agents.own": {"a": "source.hpp"}}), "unknown stat `hpp`"),
        (lambda game: game.with_changes({"agents.actions": ["use"]}), "must list `hold`"),
    ],
)
def test_misuse_is_named(misuse, message):
    with pytest.raises(tiltyard.InputError, match=message):
        misuse(tiltyard.load(DUEL))


def test_a_fault_in_a_feature_names_its_fight_and_ends_the_episode():
    env = GymEnv(tiltyard.load(DUEL, {"agents": {"own": {"odd": "1 / (1 - 10 * time)"}}}))
    env.reset(seed=7)
    with pytest.raises(tiltyard.FightError, match=r"division by zero .* drill with seed 7"):
        env.step(0)
    with pytest.raises(tiltyard.InputError, match="call `reset`"):
        env.step(0)


def test_a_careless_player_leaves_a_fighter_to_the_agent_that_takes_it():
    game = tiltyard.load(DUEL, {"players": {"us": "careless", "lapses": "100%"}})
    env = ParallelEnv(game, "drill")
    env.reset(seed=1)
    act(env, "hold")
    assert [e.kind for e in env.fight().events] == ["start"]
    assert env._lanes.view(0).hash == env.fight().hash
