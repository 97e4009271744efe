"""A film says what the fight says, however it is shot, and shooting it changes nothing."""

from itertools import pairwise

import pytest
from plane_support import doing, dummies, start
from pytest import approx
from support import built_in, events, pack

from tiltyard.errors import InputError
from tiltyard.lab.film.frames import Actor, Area, Place, Status
from tiltyard.lab.film.reel import Reel, film_of

FIGHTS = [
    ("starter", "brawl", "none"),
    ("guild", "the-last-thread", "lanes"),
    ("arena", "group-fight", "plane"),
    ("builds", "party", "tiles"),
    ("autobattler", "skirmish", "line"),
    ("tabletop", "adventuring-day", "none"),
]


class Screen:
    """The last row of each sort for each fighter, by name."""

    def __init__(self):
        self.names, self.vitals, self.places, self.statuses, self.casts = [], {}, {}, {}, {}

    def show(self, frames):
        for frame in frames:
            self.names += [actor.name for actor in frame.actors]
            for sort in ("vitals", "places", "statuses", "casts"):
                getattr(self, sort).update(
                    {self.names[actor]: row for actor, row in getattr(frame, sort).items()}
                )

    def check(self, fight, space):
        units = fight.units
        present = {name for name, vitals in self.vitals.items() if vitals.state != "gone"}
        assert present == {unit.name for unit in units}
        for unit in units:
            vitals, cast = self.vitals[unit.name], self.casts.get(unit.name)
            assert (vitals.state, vitals.hp, vitals.max_hp, vitals.barrier) == (
                unit.state,
                unit.hp,
                unit.stats["max_hp"],
                unit.barrier,
            )
            held = {s.name: s.stacks for s in self.statuses.get(unit.name, ()) if s.stacks}
            assert held == unit.statuses
            assert (cast and cast.name) == unit.casting
            if unit.state == "standing":
                check_place(self.places[unit.name], unit, space)


def check_place(place, unit, space):
    if unit.position:
        assert (place.x, place.y) == approx(unit.position, abs=0.0051)
    elif space == "line":
        assert str(place.x + 1) == unit.slot
    elif space == "lanes":
        rank, lane = ["R", "F", "EF", "ER"].index(unit.slot[:-1]), int(unit.slot[-1]) - 1
        assert abs(rank - place.x) < place.width / 2
        assert abs(lane - place.y) < place.height / 2


def frames_of(fight):
    return film_of(fight).footage.frames


def cues_of(fight, kind):
    return [cue for frame in frames_of(fight) for cue in frame.cues if cue.kind == kind]


@pytest.mark.parametrize(("game", "scenario", "space"), FIGHTS)
def test_a_live_film_keeps_up_with_the_fight_and_is_the_whole_film(game, scenario, space):
    fight = built_in(game).fight(scenario)
    reel, screen, seen, live = Reel(fight), Screen(), None, []
    assert reel.scene.space == space
    while not fight.over:
        fight.step()
        footage = reel.since(seen)
        seen = footage.seen
        live += footage.frames
        screen.show(footage.frames)
        if footage.frames or fight.now % 10 == 0:
            screen.check(fight, space)
    whole, unfilmed = film_of(fight.again()).footage, fight.again().run()
    assert live == whole.frames
    assert (whole.over, whole.winner) == (True, unfilmed.winner)
    assert (fight.hash, fight.state_hash) == (unfilmed.hash, unfilmed.state_hash)
    hits = [cue for frame in live for cue in frame.cues if cue.kind == "hit"]
    assert [(cue.event, screen.names[cue.target], cue.amount) for cue in hits] == [
        (event.number, event.target, event.amount) for event in events(unfilmed, "damage")
    ]


def test_an_area_that_rolls_is_measured_without_using_up_luck_or_showing_in_the_journal():
    changes = (
        "abilities.act.area={side: enemy, within: 9 + 1d6}",
        "abilities.act.cast=300ms",
        "abilities.act.cooldown=1s",
        doing("[{damage: 1d20}]"),
    )
    filmed, plain = start(*changes, explain=True), start(*changes, explain=True).run()
    casts = [cast for frame in frames_of(filmed) for cast in frame.casts.values() if cast]
    assert len(casts) == 5
    assert all(10 <= cast.area.far <= 15 for cast in casts)
    assert filmed.events == plain.events
    assert filmed.state_hash == plain.state_hash


def test_a_telegraph_has_its_span_its_cone_and_those_it_covers():
    fight = start(
        "abilities.act.area={side: enemy, within: 2 * source.pace, arc: 90}",
        "abilities.act.windup=2s",
        "abilities.act.telegraph=true",
        dummies(near=(14, 10), far=(30, 10)),
    )
    opening, first, *rest = frames_of(fight)
    assert opening.actors == [Actor("hero", 0), Actor("near", 1), Actor("far", 1)]
    assert opening.places[0] == Place(10, 10, 1, 1, 0)
    cast, cone = first.casts[0], Area(on_user=True, near=0, far=8, arc=90)
    assert (cast.begins, cast.ends, cast.telegraph, cast.covers) == (0, 20, True, (1,))
    assert cast.area == cone
    assert fight.events[cast.event].kind == "use"
    assert [caption.text for caption in first.captions] == ["hero telegraphs act"]
    (landing,) = (frame for frame in rest if frame.at == 2)
    assert landing.casts == {0: None}
    assert [(cue.kind, cue.area) for cue in landing.cues] == [("burst", cone), ("hit", None)]


def test_a_missile_flies_at_its_speed():
    frames = frames_of(start("abilities.act.speed=20"))
    (missile,) = (missile for frame in frames for missile in frame.launches)
    assert (missile.source, missile.target, missile.flies) == (0, 1, True)
    flown = [frame.flights for frame in frames if frame.flights is not None]
    assert [[flight.x for flight in each] for each in flown] == [
        *([x] for x in (10, 12, 14, 16, 18)),
        [],
    ]


def test_a_passive_shows_only_for_its_aura():
    fight = start(
        "statuses.rallied={duration: forever}",
        "passives={flag: {aura: {link: rallied, area: {within: 3}}}, grit: {modify: {pace: 1}}}",
        "units.hero.passives=[flag, grit]",
    )
    screen = Screen()
    screen.show(frames_of(fight))
    assert screen.statuses["hero"] == (
        Status("flag", 0, "helpful", Area(True, 0, 3, 360)),
        Status("rallied", 1, "helpful", None),
    )


def test_what_a_hook_or_a_pulse_does_is_automatic():
    fight = start(
        doing("[{damage: 1}, {apply: burn}]"),
        "statuses.burn={duration: 1s, every: 1s, effects: [{damage: 3}]}",
        "units.dummy.hooks=[{trigger: on_start, effects: [{damage: 2, to: self}]}]",
    )
    assert [(cue.amount, cue.automatic) for cue in cues_of(fight, "hit")] == [
        (2, True),
        (1, False),
        (3, True),
    ]


def test_a_refusal_and_a_miss_name_their_events():
    changes = (
        doing("[{apply: rooted}, {report: miss}, {report: noted, quiet: true}]"),
        "tags=[miss, noted]",
        "passives={nimble: {immune: [rooted]}}",
        "units.dummy.passives=[nimble]",
    )
    fight = start(*changes)
    cues = [cue for frame in frames_of(fight) for cue in frame.cues if cue.kind != "use"]
    assert {(cue.kind, cue.note, fight.events[cue.event].kind) for cue in cues} == {
        ("refusal", "IMMUNE", "refuse"),
        ("word", "miss", "report"),
    }


def test_a_fake_is_filmed_as_what_it_poses_as():
    fight = pack("""
        time_limit: 2s
        stats: {max_hp: 10}
        abilities:
          smash: {telegraph: true, windup: 1s, effects: [{damage: 5}]}
          feint: {telegraph: true, windup: 1s, fake: {poses_as: smash, tell: A wink.}}
        units: {ogre: {priority: [feint]}, post: {}}
        scenarios: {bout: {deception: true, sides: {a: [ogre], b: [post]}}}
    """).fight()
    first = frames_of(fight)[1]
    assert (first.casts[0].name, first.captions[0].text) == ("smash", "ogre telegraphs smash")


def test_turns_each_get_a_beat_of_their_own():
    fight = built_in("tabletop").fight("ambush")
    frames = frames_of(fight)
    names = [actor.name for actor in frames[0].actors]
    turns = [names[frame.turn] for frame in frames if frame.turn is not None]
    assert turns == [event.source for event in events(fight, "turn")]
    beats = [(after.at - frame.at, frame) for frame, after in pairwise(frames)]
    assert all(length == approx(0.6) for length, frame in beats if frame.cues)
    assert all(length > 0 for length, _ in beats)


def test_a_reel_can_join_a_fight_late_and_a_stale_cursor_starts_afresh():
    fight = built_in("arena").fight("duel").run("5s").clone()
    reel, screen = Reel(fight), Screen()
    reel.play_out(80)
    footage = reel.since(10_000)
    assert (footage.first, footage.over, footage.until) == (0, False, 7.9)
    screen.show(footage.frames)
    screen.check(fight, "plane")
    assert reel.since(footage.seen).frames == []


def test_a_film_with_too_many_moves_is_refused(monkeypatch):
    monkeypatch.setattr("tiltyard.lab.film.reel.MOST_MOVES", 10)
    with pytest.raises(InputError, match=r"too long to show: .* more than 10 times by 0"):
        film_of(built_in("arena").fight("mirror"))
