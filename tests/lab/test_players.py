"""Careless, scripted and searching players: what they do, and that the lab treats them as rules."""

import pytest
from support import built_in, events, pack, problems

import tiltyard

# The list jabs for 1, and loses to a brute that needs 5s. Three smashes win in 2s.
GAME = """
    stats: {max_hp: 30}
    time_limit: 20s
    abilities:
      jab: {recovery: 1s, effects: [{damage: 1}]}
      smash: {recovery: 1s, effects: [{damage: 10}]}
      maul: {recovery: 1s, effects: [{damage: 5}]}
    units:
      hero: {priority: [jab], abilities: [smash]}
      brute: {priority: [maul]}
    scenarios:
      duel: {sides: {blue: [hero], red: [brute]}}
"""
IN_TURNS = (
    GAME.replace("recovery: 1s, ", "").replace("20s", "20 rounds") + "    turns: {order: d20}\n"
)
# One toss settles it, and one of the two calls always wins.
COIN = """
    stats: {max_hp: 1}
    time_limit: 1s
    pipelines:
      toss: {coin: d2, dealt: 1 if coin == amount else 0}
    abilities:
      heads: {recovery: 5s, effects: [{damage: 1, via: toss}]}
      tails: {recovery: 5s, effects: [{damage: 2, via: toss}]}
    units:
      caller: {priority: [heads], abilities: [tails]}
      post: {}
    scenarios:
      toss: {sides: {blue: [caller], red: [post]}}
"""


@pytest.fixture(scope="module")
def game():
    return pack(GAME)


@pytest.mark.parametrize("text", [GAME, IN_TURNS], ids=["in time", "in turns"])
def test_a_searcher_finds_the_ability_that_the_list_leaves_out(text):
    game = pack(text)
    assert game.fight().run().winner == "red"
    fight = game.with_players(blue="searching").fight().run()
    assert fight.winner == "blue" and events(fight, "use", subject="smash")


def test_a_searcher_cannot_see_the_luck_to_come():
    game = pack(COIN)
    for index in range(20):
        called = game.fight(index=index)
        called.command(do="use", unit="caller", name="tails")
        assert {called.run().winner, game.fight(index=index).run().winner} == {"blue", None}
    # With one future it trusts what it sees, and had that the real luck it would always win.
    for rollouts in (1, 8):
        searching = game.with_changes({"players": {"blue": "searching", "rollouts": rollouts}})
        assert any(searching.fight(index=index).run().orders for index in range(100))
        rate = searching.run(fights=4000, jobs=1).win_rate["blue"]
        assert rate == pytest.approx(0.5, abs=0.03)


def test_a_searcher_works_to_its_goal_and_sees_no_further_than_its_horizon(game):
    gentle = game.with_changes({"players": {"blue": "searching", "goal": "-allies.dealt"}})
    assert gentle.fight().run().orders == []
    slow = game.with_changes({"abilities.smash.cast": "1s", "players.blue": "searching"})
    assert slow.fight().run().orders
    assert slow.with_changes({"players.horizon": "500ms"}).fight().run().orders == []


@pytest.mark.parametrize("lapses", [0, 30, 100])
def test_a_careless_player_lapses_as_often_as_it_is_said_to(game, lapses):
    players = {"blue": "careless", "lapses": f"{lapses}%"}
    endless = game.with_changes({"players": players, "stats.max_hp": 1000})
    uses = {s.source: s.uses for s in endless.run(fights=100, jobs=1).sources if s.side == "blue"}
    assert uses.get("smash", 0) / sum(uses.values()) == pytest.approx(lapses / 100, abs=0.04)


@pytest.mark.parametrize(
    ("name", "scenario", "kind"),
    [
        ("starter", "brawl", "searching"),
        ("starter", "brawl", "careless"),
        ("tabletop", None, "careless"),
        ("builds", "duel", "careless"),
        ("guild", "first-contact", "careless"),
    ],
)
def test_their_orders_are_commands_that_anyone_could_give(name, scenario, kind):
    game = built_in(name)
    scenario = scenario or game.scenarios[0]
    played, by_hand = game.with_players(kind).fight(scenario).run(), game.fight(scenario)
    for order in played.orders:
        by_hand.command(order)
    assert by_hand.run().hash == played.hash != game.fight(scenario).run().hash


@pytest.mark.parametrize("name", ["jrpg", "autobattler"])
def test_a_searcher_beats_the_script_of_a_template(name):
    game = built_in(name)
    wins = game.lab(jobs=1).players(game.scenarios[0], metrics="win_rate").figures[0]
    assert wins.changes["searching"].estimate.low > 0


def test_their_fights_resume_replay_and_explain(tmp_path):
    game = built_in("starter").with_players("careless", red="searching")
    fight = game.fight("duel", seed=3).run("2s")
    fight.command(at="6s", do="use", unit="rogue", name="stab")
    twin, resumed = fight.clone(), game.restore(fight.snapshot())
    fight.run().save(tmp_path / "fight.json")
    others = twin, resumed, fight.again(explain=True)
    assert {each.run().hash for each in others} == {fight.hash}
    assert tiltyard.replay(tmp_path / "fight.json").orders == fight.orders != []


def test_an_order_is_explained_and_rolled_back(game):
    fight = game.with_players("searching").fight(explain=True).run("1s")
    assert events(fight, "use", subject="smash")[0].working[0].label == "command: smash"
    moment = fight.checkpoint()
    end = fight.run().hash
    fight.rollback(moment)
    assert len(fight.orders) == 1 and fight.run().hash == end and len(fight.orders) == 3


def test_a_fight_of_a_batch_is_that_fight_alone_on_any_workers(tmp_path):
    game = built_in("starter").with_players("careless", blue="searching")
    alone = sum(int(game.fight("duel", index=i).run().hash, 16) for i in range(6)) % 2**64
    assert int(game.run("duel", 6, jobs=2, store=tmp_path).hash, 16) == alone
    assert game.run("duel", 6, store=tmp_path).reused == 6
    assert game.with_players("careless").run("duel", 6, store=tmp_path).reused == 0


def test_a_fault_in_an_imagined_fight_does_not_stop_the_real_one(game):
    broken = {"abilities.smash.effects.0.damage": "1 / (source.max_hp - 30)"}
    fight = game.with_changes(broken).with_players("searching").fight().run()
    assert fight.hash == game.fight().run().hash


def test_the_option_goes_over_what_the_scenario_says(game):
    own = game.with_changes({"scenarios.duel.players": {"blue": "careless", "red": "searching"}})

    def players(game):
        return list(game.run(fights=1).players.values())

    assert players(own) == ["careless", "searching"]
    assert players(own.with_players("scripted")) == ["scripted", "scripted"]
    assert players(own.with_players(red="careless")) == ["careless", "careless"]


def test_the_study_sets_them_side_by_side_and_names_the_difference(game):
    study = game.lab(jobs=1).players(fights=50)
    wins = study.figures[0]
    assert (wins.estimates["scripted"].value, wins.estimates["searching"].value) == (0, 1)
    assert 0 < wins.estimates["careless"].value < 1 and wins.changes["searching"].moved
    [habit] = study.habits
    assert (habit.unit, habit.order, habit.instead_of) == ("hero", "smash", "jab")
    assert (habit.times_a_fight, habit.uses["scripted"], habit.uses["searching"]) == (3, 0, 3)
    assert wins.fights["searching"].fight(game.pack).run().winner == "blue"


def test_a_gate_must_hold_for_each_of_its_players(game):
    gate = {"scenario": "duel", "at_the_end": "won(red)", "fights": 10}
    gate["players"] = ["scripted", "red=searching", "searching"]
    [judged] = game.with_changes({"gates.g": gate}).lab(jobs=1).gate().gates
    verdicts = {each.at["players"]: each.verdict for each in judged.findings}
    assert verdicts == {"scripted": "pass", "red=searching": "inconclusive", "searching": "fail"}
    assert judged.witness.specimen.fight(game.pack).run().winner == "blue"


def test_players_with_nothing_to_decide_pass_no_gate(game, terminal, tmp_path):
    gate = {"scenario": "duel", "at_the_end": "time < 30s", "fights": 2}
    gate["players"] = ["red=careless", "red=searching", "blue=searching"]
    # The list is at its best, so blue's searcher weighs the jab and orders nothing.
    changes = {"gates.g": gate, "units.hero": {"priority": ["smash"], "abilities": ["jab"]}}
    [judged] = game.with_changes(changes).lab(jobs=1).gate().gates
    assert [each.verdict for each in judged.findings] == ["inconclusive", "inconclusive", "pass"]
    file = tmp_path / "game.yaml"
    file.write_text(GAME.replace("\n    ", "\n"))
    told = [terminal("run", file, "-n", 2, "--players", f"{s}=careless") for s in ("red", "blue")]
    assert ["nothing to decide" in text for text in told] == [True, False]


def test_the_verbs_take_players(terminal, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(GAME.replace("\n    ", "\n"))
    searching = ("--players", "blue=searching")
    assert terminal.json("run", file, *searching)["win_rate"]["blue"] == 1
    assert terminal.json("fight", file, *searching)["orders"][0]["name"] == "smash"
    assert "smash in place of jab" in terminal("players", file, "-n", 10, "--no-store")
    matrix = ("matrix", file, "-n", 2, "--no-store")
    assert "hero" in terminal(*matrix, "--players", "searching")
    assert "name a scenario" in terminal(*matrix, *searching, code=2)
    assert "did you mean `blue`" in terminal("run", file, "--players", "bleu=careless", code=2)
    assert "did you mean `careless`" in terminal("run", file, "--players", "carless", code=2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("players.bleu=careless", "unknown side `bleu`"),
        ("scenarios.duel.players.bleu=careless", "unknown side `bleu`"),
        ("players.lapses=30", "`lapses` is a share"),
        ("players.horizon=0s", "shows nothing"),
        ("players.goal=glory", "`glory`"),
        ("gates.g={scenario: duel, always: time < 9s, players: [smart]}", "player `smart`"),
    ],
)
def test_mistakes_are_named(change, cause):
    [problem] = problems(GAME, change)
    assert cause in problem
