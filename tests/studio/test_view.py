"""The canvas by itself: each space, the controls, picking, and a live fight."""

from itertools import product

import msgspec
import pytest
from plane_support import doing, start
from support import built_in

from tiltyard.lab.film.reel import Reel, film_of

MOUNT = """async () => {
  const [{ BattleView }, { Transport }] = await Promise.all(
    ["view", "transport"].map((name) => import(`/web/battle/${name}.js`)));
  window.heard = [];
  const hear = (what) => heard.push(what);
  window.view = new BattleView({ onPick: hear, onPoint: hear });
  document.body.className = "stack";
  document.body.style.height = "100vh";
  document.body.replaceChildren(view.element, new Transport(view).element);
}"""
TARGETS = """(time) => {
  view.seek(time, { playing: true });
  return view.targets.map(({ pick, x, y, toX = x, toY = y }) =>
    ({ ...pick, x: (x + toX) / 2, y: (y + toY) / 2 }));
}"""


def sent(value):
    return msgspec.json.encode(value).decode()


@pytest.fixture
def page(serve, visit):
    page = visit(serve("starter"), "home")
    page.get_by_role("heading", level=1).wait_for()
    page.evaluate(MOUNT)
    return page


def load(page, fight):
    page.evaluate("(film) => view.load(JSON.parse(film))", sent(film_of(fight)))


def test_every_space_is_drawn_with_everyone_in_the_picture(page):
    for game, scenario in [
        ("starter", "brawl"),
        ("guild", "trial-wrecker"),
        ("autobattler", "skirmish"),
        ("builds", "party"),
        ("arena", "mirror"),
        ("tabletop", "ambush"),
    ]:
        load(page, fight := built_in(game).fight(scenario))
        drawn = page.evaluate("""async () => {
          const { prefer } = await import("/web/kit/preferences.js");
          for (const reducedMotion of [false, true]) {
            prefer({ reducedMotion });
            for (let at = 0; at <= 8; at++) view.seek(view.film.length * at / 8, { playing: true });
          }
          return view.moment.figures.filter(({ standing }) => standing);
        }""")
        standing = {unit.name: unit.hp for unit in fight.units if unit.state == "standing"}
        assert {figure["name"]: figure["hp"] for figure in drawn} == standing
        assert all(0 < figure["x"] < 1366 and 46 < figure["y"] < 720 for figure in drawn)


def test_a_film_is_stepped_and_picked_and_a_live_one_followed(page):
    hooks = ", ".join(
        f"h{n}: {{hooks: [{{trigger: on_cast_complete, effects: [{{damage: {n}}}]}}]}}"
        for n in range(2, 7)
    )
    changes = (
        doing("[{damage: 1}]"),
        f"passives={{{hooks}}}",
        "units.hero.passives=[h2, h3, h4, h5, h6]",
    )
    load(page, fight := start(*changes))

    # Of five automatic hits, three show in full and the others as their sum.
    targets = page.evaluate(TARGETS, 0.1)
    hits = {target["text"].split("\n")[-1]: target for target in targets if target["kind"] == "hit"}
    assert hits.keys() == {*(f"Hit of {n}" for n in (1, 2, 3, 4)), "11 from 2 automatic effects"}

    (aim,) = (target for target in targets if target["kind"] == "aim")
    for target in (hits["Hit of 3"], aim):
        page.mouse.click(target["x"], target["y"])
    page.mouse.click(*page.evaluate("view.placeOf([20, 10])"))
    page.mouse.click(*page.evaluate("view.placeOf([15, 7])"))
    hit, choice, unit, point = page.evaluate("heard")
    assert (fight.events[hit["event"]].kind, fight.events[hit["event"]].amount) == ("damage", 3)
    assert fight.events[choice["event"]].kind == "use"
    assert unit["unit"] == "dummy"
    assert point == pytest.approx([15, 7], abs=0.05)

    for key, time in [(".", 0.2), (".", 0.3), (",", 0.2), ("l", 5.2), ("j", 0.2)]:
        page.keyboard.press(key)
        assert page.evaluate("view.time") == pytest.approx(time)
    page.keyboard.press("4")
    page.get_by_role("button", name="Play").click()
    page.wait_for_function("() => view.time === view.film.length")
    assert page.evaluate("view.events") == fight.event_count

    reel = Reel(live := start(*changes))
    page.evaluate("(scene) => view.open(JSON.parse(scene), 'hero')", sent(reel.scene))
    for seen in (None, 1, 1):  # the last repeats some, as an answer that crossed another does
        live.step(3)
        page.evaluate("(footage) => view.show(JSON.parse(footage))", sent(reel.since(seen)))
    page.wait_for_function("() => view.time === 0.8")
    assert page.evaluate("[view.seen, view.moment.figures[1].hp]") == [len(reel.frames), 79]


WORDS = """(time) => {
  const [written, paint] = [[], CanvasRenderingContext2D.prototype];
  const { fillText } = paint;
  paint.fillText = function (text, x, y) {
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
    written.push({ text, left: x - left, right: x + right, y });
  };
  view.seek(time, { playing: true });
  paint.fillText = fillText;
  return written;
}"""


def test_words_say_whose_trouble_it_is_and_keep_apart(page):
    load(page, fight := built_in("arena").fight("group-fight"))
    lost = next(e for e in fight.events if e.kind == "fizzle" and e.reason == "DOWNED")
    texts = {word["text"] for word in page.evaluate(WORDS, lost.time_s + 0.2)}
    assert "✕ Target down" in texts
    assert {text for text in texts if "Recuperating" in text} == {"Everyone: Recuperating"}

    casts = {e.subject.replace("_", " ") for e in fight.events if e.kind == "use"}
    for time in range(3, 20):
        words = page.evaluate(WORDS, time + 0.3)
        numbers = [word for word in words if word["text"][0] == "\N{MINUS SIGN}"]
        labels = [word for word in words if word["text"].lstrip("! ").lower() in casts]
        for number, label in product(numbers, labels):
            beside = number["right"] < label["left"] or label["right"] < number["left"]
            assert beside or abs(number["y"] - label["y"]) > 11, (time, number, label)

    small = "async () => (await import('/web/battle/gauges.js')).brief(0.031)"
    assert page.evaluate(small) == "0.031"


def test_a_played_fight_is_framed_about_its_player(page):
    reel = Reel(built_in("arena").fight("pack-pull"))
    page.evaluate("(scene) => view.open(JSON.parse(scene), 'warrior')", sent(reel.scene))
    page.evaluate("(footage) => view.show(JSON.parse(footage))", sent(reel.since(None)))
    scale, figures = page.evaluate("[view.moment.layout.scale, view.moment.figures]")
    (player,) = (figure for figure in figures if figure["name"] == "warrior")
    assert scale * reel.scene.size[1] > 1.5 * 768
    assert 100 < player["x"] < 1266
    assert 100 < player["y"] < 668
