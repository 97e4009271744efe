"""The pursuers' sandbox. A `tab` is whatever name a page has made up for itself."""

from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.lab.film.frames import Footage
from tiltyard.lab.film.scene import Scene
from tiltyard.lab.hands.cards import Kit
from tiltyard.lab.hands.orders import Order
from tiltyard.packs.pack import Pack
from tiltyard.play.inspections import Inspection
from tiltyard.play.labels import Label
from tiltyard.studio.calls import call
from tiltyard.studio.live import News, Speed
from tiltyard.studio.opened import Studio
from tiltyard.studio.sandbox import Sandbox, Tuning, exercises

Tab = Annotated[str, Meta(min_length=1, max_length=64)]


class Exercise(Struct):
    name: str
    about: str
    notes: dict[str, list[str]]
    parameters: dict[str, str]


class Opening(Struct):
    """`run` is the number of the fight, and `kit` is None for a tab that only watches."""

    run: int
    exercises: list[Exercise]
    tuning: Tuning
    kit: Kit | None
    scene: Scene


class Shown(Struct):
    label: Label
    heading: str
    countdown_line: str
    stop_line: str


class Inspected(Struct):
    inspection: Inspection
    rows: list[tuple[str, str]]


class Update(Struct):
    """When `run` or `player` changes, the tab needs the opening again. `seats` says, by
    player, whether a tab has it."""

    run: int
    player: str | None
    seats: dict[str, bool]
    news: News
    footage: Footage
    labels: list[Shown]
    pursuers: list[str]
    inspected: Inspected | None


@call
def opening(studio: Studio, tab: Tab) -> Opening:
    box = studio.part(Sandbox)
    box.hear(tab)
    player = box.player_of(tab)
    listed = [_exercise(studio.pack, name) for name in exercises(studio.pack)]
    kit = box.live.kit(player) if player else None
    return Opening(box.run, listed, box.tuning, kit, box.live.reel.scene)


@call
def poll(
    studio: Studio,
    tab: Tab,
    seen: Annotated[int, Meta(ge=0)] | None = None,
    inspect: str | None = None,
    watching: bool = True,
) -> Update:
    """A name to `inspect` that is no pursuer is passed over, as it may be from before a reset."""
    box = studio.part(Sandbox)
    box.hear(tab)
    live, player = box.live, box.player_of(tab)
    if watching:
        live.catch_up()
    labels = live.fight.labels
    listed = (fighter.name for fighter in live.fight.stage.fighters if fighter.kind.engagement)
    pursuers = list(dict.fromkeys([*listed, *(label.name for label in labels)]))
    inspection = live.fight.inspect(inspect) if inspect and inspect in pursuers else None
    return Update(
        run=box.run,
        player=player,
        seats={name: box.seats.is_taken(seat) for seat, name in enumerate(box.players)},
        news=live.news(player),
        footage=live.reel.since(seen),
        labels=[Shown(each, each.heading, each.countdown_line, each.stop_line) for each in labels],
        pursuers=pursuers,
        inspected=Inspected(inspection, inspection.rows) if inspection else None,
    )


@call
def pace(studio: Studio, tab: Tab, speed: Speed | None = None, paused: bool | None = None) -> None:
    box = studio.part(Sandbox)
    box.hear(tab)
    box.live.set_pace(speed, paused)


@call
def order(studio: Studio, tab: Tab, order: Order) -> None:
    box = studio.part(Sandbox)
    box.hear(tab)
    box.live.order(box.player_of(tab), order)


@call
def reset(studio: Studio, tuning: Tuning) -> None:
    studio.refresh()
    studio.part(Sandbox).reset(studio.pack, tuning)


@call
def leave(studio: Studio, tab: Tab) -> None:
    studio.part(Sandbox).seats.leave(tab)


def _exercise(pack: Pack, name: str) -> Exercise:
    scenario = pack.scenario(name)
    notes = {str(heading): list(map(str, lines)) for heading, lines in scenario.notes.items()}
    parameters = {str(k): str(v) for k, v in (pack.game.parameters | scenario.parameters).items()}
    return Exercise(name, str(scenario.about or ""), notes, parameters)
