"""`start_match`, `state`, `ability`, `move`, `wait` and `command`."""

from typing import Annotated, Any

from msgspec import Meta

from tiltyard.agents.mcp_server.answers import Answer
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.situations import briefing, news, situation
from tiltyard.agents.mcp_server.tools import (
    Changes,
    Game,
    Index,
    Match,
    Parameters,
    Scenario,
    Seed,
    Text,
    about,
    acts,
    reads,
)
from tiltyard.errors import InputError
from tiltyard.lab.hands.sitting import Sitting

Point = Annotated[list[Annotated[float, Meta(ge=-1e6, le=1e6)]], Meta(min_length=2, max_length=2)]
Time = Annotated[Text | None, about("Such as `1.5s` or, in turns, `2 rounds`.")]


@acts
def start_match(
    desk: Desk,
    game: Game,
    scenario: Scenario = None,
    player: Annotated[
        Text | None, about("The fighter to play. The first of the player's side unless given.")
    ] = None,
    seed: Seed = 0,
    index: Index = 0,
    set: Changes = None,
    parameters: Parameters = None,
) -> Answer:
    """Take over one fighter of a scenario, while the rest follow their own priorities. It gives
    what each of your keys does, the ground and the state. Your fighter does nothing but
    auto-attack unless told, and time passes only in `ability`, `move`, `wait` and `command`."""
    pack = desk.library.load(game, set, scenario, parameters)
    match = desk.keep_match(Sitting(pack, pack.scenario_name(scenario), player, seed, index))
    return Answer({"id": match.id, **briefing(match.sitting), **news(match)})


@reads
def state(
    desk: Desk,
    id: Match = None,
    unit: Annotated[Text | None, about("Also give all of this fighter's stats and parts.")] = None,
    tooltips: Annotated[bool, about("Also say again what each key does.")] = False,
) -> Answer:
    """A match as it stands: which keys are usable and why the others are not, your pools, and the
    HP, place, states, casts and counters' pips of you and the nearest fighters."""
    match = desk.match(id)
    extras = briefing(match.sitting) if tooltips else {}
    extras |= {} if unit is None else {"unit": match.fight.unit(unit)}
    return Answer({"id": match.id, **situation(match.sitting), **extras})


@acts
def ability(
    desk: Desk,
    key: Annotated[Text, about("A key, such as `q`, or the ability's name.")],
    target: Annotated[
        Text | None, about("A fighter. Unless given, your target. An enemy stays your target.")
    ] = None,
    point: Annotated[Point | None, about("[x, y], for an area or an escape.")] = None,
    id: Match = None,
) -> Answer:
    """Use an ability, and play on until you are free to act again. It gives the new journal lines
    and the state. If the rules forbid it, `refused` says why, and nothing is spent."""
    match = desk.match(id)
    match.sitting.use(key, target, (point[0], point[1]) if point else None)
    return Answer(news(match))


@acts
def move(
    desk: Desk,
    to: Annotated[Point | None, about("Walk to this [x, y].")] = None,
    toward: Annotated[Text | None, about("Chase this fighter, and auto-attack an enemy.")] = None,
    time: Time = None,
    id: Match = None,
) -> Answer:
    """Walk on tiles or a plane, and play on until you arrive or for at most `time` (10s). The walk
    or chase goes on through later calls. With neither `to` nor `toward`, stop."""
    match = desk.match(id)
    if to is not None and toward is not None:
        raise InputError("give `to` or `toward`, and not both")
    if to is not None:
        match.sitting.walk_to((to[0], to[1]), time)
    elif toward is not None:
        match.sitting.close_on(toward, time)
    else:
        match.sitting.hold()
    return Answer(news(match))


@acts
def wait(
    desk: Desk,
    time: Time = None,
    until: Annotated[
        Text | None, about("A key: stop once it is usable, or after `time` (10s). Or `end`.")
    ] = None,
    autopilot: Annotated[bool, about("Meanwhile, your fighter follows its own list.")] = False,
    id: Match = None,
) -> Answer:
    """Let time pass: a second or, in turns, the rest of your turn, unless told otherwise."""
    match = desk.match(id)
    match.sitting.wait(time, until, autopilot=autopilot)
    return Answer(news(match))


@acts
def command(
    desk: Desk,
    command: Annotated[
        dict[str, Any],
        about(
            'One of {"do": "directive", "name": ..., "target": ...}, {"do": "retreat"}, '
            '{"do": "standing_order", "enabled": false} and '
            '{"do": "operate", "name": SLOT, "power": ..., "throttle": ..., "override": ...}.'
        ),
    ],
    id: Match = None,
) -> Answer:
    """Give your side an order, or change your parts' settings, in a game that has those. It plays
    one step or, in turns, waits for your next action."""
    match = desk.match(id)
    match.sitting.command(command)
    return Answer(news(match))
