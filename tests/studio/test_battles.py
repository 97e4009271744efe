"""The battle screen, and the same view as one file."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tiltyard.exchange import battle_page
from tiltyard.lab import showings
from tiltyard.lab.explanations import explain_event, explain_from
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight

# Each second the knight hits whoever has less HP for floor(1.5 * 20 * 100 / 125) = 24. So the imp
# has 36, 12 and 0 HP at 0s, 1s and 2s, and the ogre 76, 52, 28, 4 and 0 from 3s to 7s.
GAME = """
name: "Yard </script><img src=x onerror=alert(1)> <!--"
step: 100ms
time_limit: 20s
stats: {might: 20, armour: 25, max_hp: 100}
damage:
  dealt: floor(amount * 100 / (100 + target.armour))
statuses:
  dazed: {duration: 1s}
abilities:
  smite:
    recovery: 1s
    target: {side: enemy, lowest: target.hp}
    effects: [{damage: 1.5 * source.might}]
  glare: {cooldown: 60s, recovery: 60s, target: enemy, effects: [{apply: dazed}]}
passives:
  stout: {immune: [dazed]}
units:
  knight: {passives: [stout], priority: [smite]}
  ogre: {priority: [glare]}
  imp: {stats: {max_hp: 60}}
scenarios:
  bout:
    about: "</script><b>bold</b>"
    sides: {blue: [knight], red: [ogre, imp]}
  stalemate:
    time_limit: 2s
    sides: {blue: [knight], red: [ogre]}
"""


@pytest.fixture
def game(terminal):
    Path("game.yaml").write_text(GAME)
    return Path("game.yaml").resolve()


def figures(page):
    """The outermost lines of the working, as labels and results."""
    return page.locator(".working > li > * > .sum, .working > li > .sum")


def pick(page, kind, words):
    page.get_by_label("Kind of event").select_option(kind)
    page.get_by_role("option", name=words).first.click()
    return page.get_by_role("region", name="Why")


def explains_a_hit_a_choice_and_a_refusal(page):
    why = pick(page, "Hits", "hits imp for 24, leaving 12")
    expect(page.get_by_label("Time")).to_have_value("1")
    expect(figures(page)).to_have_text(
        ["amount301.5 * source.might", "dealt24floor(amount * 100 / (100 + target.armour))"]
    )
    expect(why.locator("li li .sum")).to_have_text(
        ["source.might20", "amount30", "target.armour25"]
    )
    why.get_by_role("button", name="Knight uses smite on imp").click()
    expect(why.locator("li li > * > .sum")).to_have_text(["ogre100", "imp36"])
    expect(why.locator(".marked")).to_have_text("imp36")
    pick(page, "Refusals", "dazed on knight fails")
    expect(why.locator(".notice")).to_have_text("The target is immune IMMUNE")
    expect(why.get_by_role("button")).to_have_text(["0.0sOgre uses glare on knight"])


def test_a_replay_is_opened_scrubbed_and_explained(game, terminal, serve, visit):
    terminal("fight", game, "bout", "--seed", 7, "--save", "saved.json")
    saved = json.loads(Path("saved.json").read_text())
    Path("forged.json").write_text(json.dumps({**saved, "winner": "red"}))
    page = visit(serve(game), "battle?scenario=stalemate")
    expect(page.get_by_role("heading", name="A draw at 2s")).to_be_visible()
    page.locator("[type=file]").set_input_files("forged.json")
    expect(page.get_by_role("alert")).to_contain_text("does not verify")
    page.locator("[type=file]").set_input_files("saved.json")
    expect(page.get_by_text("✓ Verified")).to_be_visible()
    expect(page.get_by_role("heading", name="Blue wins at 7s")).to_be_visible()

    page.get_by_label("Time").fill("4.5")
    page.get_by_label("Kind of event").select_option("Hits")
    expect(page.locator(".entry.now")).to_contain_text("hits ogre for 24, leaving 52")
    page.get_by_label("Find words").fill("imp 24")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    page.get_by_label("Find words").fill("(20 OVERKILL")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(1)
    page.get_by_label("Find words").fill("")
    page.get_by_role("button", name="Unit", exact=True).click()
    page.get_by_label("Unit shown").select_option("ogre")
    expect(page.get_by_text("52 of 100 HP")).to_be_visible()
    page.get_by_role("button", name="Glare").click()
    expect(page.get_by_role("heading", name="Ogre did not use glare")).to_contain_text("RECOVERING")

    explains_a_hit_a_choice_and_a_refusal(page)
    page.get_by_label("Kind of event").select_option("Hits")
    page.get_by_role("listbox").press("End")
    expect(page.get_by_role("heading", name="for 4 (20 overkill), leaving 0")).to_be_visible()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save replay").click()
    assert json.loads(saving.value.path().read_text()) == saved


def test_the_screen_follows_an_edit_and_its_picture_answers_clicks(game, serve, visit):
    changes = '{"units.imp.stats.max_hp":48}'
    page = visit(serve(game), f"battle?scenario=bout&changes={changes}")
    expect(page.get_by_role("heading", name="Blue wins at 6s")).to_be_visible()
    page.get_by_role("button", name="1 change").click()
    expect(page.get_by_role("heading", name="Blue wins at 7s")).to_be_visible()
    page.get_by_label("Time").fill("1")
    game.write_text(GAME.replace("might: 20", "might: 50"))  # 60 a hit
    expect(page.get_by_role("heading", name="Blue wins at 2s")).to_be_visible()
    expect(page.get_by_label("Time")).to_have_value("1")

    place = page.evaluate(PLACE_OF_A_HIT)
    page.locator("canvas").click(position=place)
    expect(page.get_by_role("heading", name="smite hits ogre for 60, leaving 40")).to_be_visible()
    page.get_by_role("button", name="Play it yourself").click()
    page.get_by_role("link", name="← Battle").click()
    expect(page.get_by_role("heading", name="Blue wins at 2s")).to_be_visible()
    page.get_by_label("Seed").fill("many")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("A seed is a whole number")


# A canvas has no elements to ask, so this catches the view as it next draws.
PLACE_OF_A_HIT = """async () => {
  const { BattleView } = await import("/web/battle/view.js");
  const { redraw } = BattleView.prototype;
  const view = await new Promise((resolve) => {
    BattleView.prototype.redraw = function () { redraw.call(this); resolve(this); };
    dispatchEvent(new Event("preferences"));
  });
  await new Promise(requestAnimationFrame);
  const { x, y } = view.targets.filter(({ pick }) => pick.kind === "hit")
    .sort((a, b) => b.pick.event - a.pick.event)[0];
  return { x, y };
}"""


def test_the_shared_file_is_the_same_view_and_keeps_text_as_text(
    game, terminal, visit, monkeypatch
):
    monkeypatch.setattr(battle_page, "MOST_EXPLAINED", 14)
    monkeypatch.setattr(battle_page, "_WHYS_A_BUNDLE", 4)
    file = Path("bout.html")
    file.write_text("mine")
    assert "already exists" in terminal("fight", game, "bout", "--html", file, code=2)
    assert "cannot both" in terminal(
        "fight", game, "bout", "--html", file, "--charts", file, code=2
    )
    assert file.read_text() == "mine"
    terminal("fight", game, "bout", "--html", file, "--force")
    page = visit(file)
    title = "Yard </script><img src=x onerror=alert(1)> <!--"
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{title}: bout")
    expect(page).to_have_title(f"{title}, bout")
    expect(page.get_by_text("</script><b>bold</b>")).to_be_visible()
    expect(page.locator(".gauges")).to_have_text("Knight160")
    explains_a_hit_a_choice_and_a_refusal(page)
    expect(pick(page, "Hits", "leaving 4")).to_contain_text("the working of the first 14 events")


@pytest.mark.parametrize("scenario", ["bout", "stalemate"])
def test_explaining_every_event_at_once_is_explaining_each(game, scenario):
    fight = Fight(Pack.load(game), scenario).run()
    each = [explain_event(fight, event) for event in range(fight.event_count)]
    assert list(explain_from(fight, 0)) == each
    assert [one.kind for one in each] == [event.kind for event in fight.events]


def test_a_replay_saved_midway_is_shown_that_far_by_its_own_rules(game, serve):
    text = Fight(Pack.load(game, ["stats.might=10"]), "bout").run("1.5s").replay().to_json()
    served = serve(game)
    which = {"kept": served.call("battles/open_replay", name="half.json", text=text)}
    opened = served.call("battles/show", which=which)
    showing = opened["showing"]
    assert (opened["replay"], opened["has_todays_rules"]) == ("half.json", False)
    assert (showing["outcome"], showing["film"]["footage"]["until"]) == ("Unfinished at 1.5s", 1.4)
    assert showing["journal"]["text"][-1] == "knight's smite hits imp for 12, leaving 36"
    assert showing["hash"] in served.call("battles/replay", which=which)
    assert served.call("battles/stat", which=which, unit="imp", name="might", step=3)["title"] == (
        "imp's might is 10"
    )
    assert served.call("battles/page", which=which).startswith("<!doctype html>")


def test_bad_questions_are_refused(game, serve, monkeypatch):
    served = serve(game)
    monkeypatch.setattr(showings, "MOST_EVENTS_SHOWN", 5)
    for name, given, cause in [
        ("show", {"which": {}}, "shows at most 5"),
        ("show", {"which": {"scenario": "boat"}}, "`bout`"),
        ("show", {"which": {"index": "-1"}}, "index is a whole number"),
        ("show", {"which": {"kept": "lost"}}, "this fight is gone"),
        ("show", {"which": {"changes": {"stats.might": "x"}}}, "--set stats.might"),
        ("why", {"which": {}, "event": 999}, "has events 0 to"),
        ("why", {"which": {"rules": "earlier"}, "event": 0}, "has been edited"),
        ("card", {"which": {}, "unit": "ogr", "step": 0}, "`ogre`"),
        ("open_replay", {"name": "a.json", "text": "{}"}, "`a.json` is not a replay"),
    ]:
        with pytest.raises(served.Refused, match=cause):
            served.call(f"battles/{name}", **given)
