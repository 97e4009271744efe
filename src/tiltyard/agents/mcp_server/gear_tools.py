"""`loadout` and `build_code`."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from tiltyard.agents.mcp_server.answers import Answer, filled
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.situations import briefing, news
from tiltyard.agents.mcp_server.tools import Changes, Match, Text, Texts, about, acts, reads
from tiltyard.errors import InputError
from tiltyard.play.belongings import Setting
from tiltyard.play.dressing import idle_picks, picking, wearing
from tiltyard.play.events import figure
from tiltyard.play.loadout_views import LoadoutView, view_loadout
from tiltyard.play.loadouts import Loadout

Worn = Text | Annotated[dict[Text, Text | int | bool], Meta(max_length=50)]
Outside = Annotated[Text | None, about("In place of a match: a game, to work on a build alone.")]
Unit = Annotated[Text | None, about("With `game`: the kind of unit whose gear to start from.")]
Stats = Annotated[
    dict[Text, int | Text] | None, about('With `game`: the wearer\'s stats, such as {"rank": 3}.')
]


@acts
def loadout(
    desk: Desk,
    code: Annotated[Text | None, about("A build code, in place of all items and picks.")] = None,
    wear: Annotated[
        Annotated[dict[Text, Worn], Meta(max_length=200)] | None,
        about('By slot: an item, {"item": NAME, "tier": 3} or "nothing".'),
    ] = None,
    pick: Annotated[Texts | None, about("Abilities, among those that the items offer.")] = None,
    fit: Annotated[bool, about("Leave out whatever cannot be worn.")] = False,
    id: Match = None,
    game: Outside = None,
    unit: Unit = None,
    stats: Stats = None,
    set: Changes = None,
) -> Answer:
    """Show or change what your fighter wears, and so what is on its keys. `code`, `wear`, `pick`
    and `fit` apply in that order; with none, it only shows. One that cannot be worn is refused
    with its problems. Before your first order the match starts again in it, and later you change
    on the spot, keeping your cooldowns and your share of HP."""
    before = build = _starting_from(desk, id, game, unit, stats, set)
    if code is not None:
        build = build.with_code(code)
    for slot, worn in (wear or {}).items():
        build = _putting_on(build, slot, worn)
    build = picking(build, pick or [])
    build = build.fitted() if fit else build
    view = build.view()
    view.notes.extend(idle_picks(build, pick or []))
    if game is not None:
        return Answer({**_shown(view), **filled({"fighter": view.fighter})})
    if build.problems:
        fix = "Nothing has changed. With `fit`, what cannot be worn is left out."
        raise InputError("\n".join([*build.problems, fix]))
    match = desk.match(id)
    if build == before:
        return Answer({"id": match.id, "loadout": _shown(view)})
    match.sitting.wear(build)
    match.follow()
    tooltips = briefing(match.sitting).get("tooltips")
    return Answer({"id": match.id, "loadout": _shown(view), "tooltips": tooltips, **news(match)})


@reads
def build_code(
    desk: Desk,
    code: Annotated[Text | None, about("One to open. Nothing is put on.")] = None,
    owned: Annotated[
        Annotated[list[Worn], Meta(max_length=2_000)] | None,
        about("Your items, each as for `wear`, to be told what you lack."),
    ] = None,
    id: Match = None,
    game: Outside = None,
    unit: Unit = None,
    stats: Stats = None,
) -> Answer:
    """Give the short code of your fighter's build, to share, or open someone's `code` and show
    what is in it and whether your fighter could wear it. `loadout` puts one on."""
    build = _starting_from(desk, id, game, unit, stats, None)
    if code is None and owned is None:
        return Answer({"code": build.code})
    build = build if code is None else build.with_code(code)
    needs = [] if owned is None else build.needs(owned)
    lacks = {need.slot: _item(need.item, need.properties) for need in needs if not need.owned}
    shown = _shown(view_loadout(build, stats=False))
    return Answer(shown if owned is None else {**shown, "you_lack": lacks})


def _starting_from(
    desk: Desk, id: Match, game: Outside, unit: Unit, stats: Stats, changes: Changes
) -> Loadout:
    if game is not None and id is None:
        return Loadout.of(desk.library.load(game, changes), unit, stats or {})
    if game or unit or stats or changes:
        raise InputError("give either the `id` of a match, or a `game` and what goes with it")
    return desk.match(id).sitting.loadout


def _putting_on(build: Loadout, slot: str, worn: Worn) -> Loadout:
    values: dict[str, Setting] = {"item": worn} if isinstance(worn, str) else dict(worn)
    if "item" not in values:
        raise InputError(f"wear `{slot}`: name the `item`")
    try:
        return wearing(build, slot, str(values.pop("item")), values)
    except InputError as error:
        raise InputError(f"wear `{slot}`: {error}") from None


def _item(name: str, values: Mapping[str, object]) -> str:
    return ", ".join([name, *(f"{key} {value}" for key, value in values.items() if value)])


def _shown(view: LoadoutView) -> dict[str, object]:
    worn = {s.slot: _item(s.lot or s.item, s.properties | s.settings) for s in view.slots if s.item}
    return {"ok": not view.problems} | filled(
        {
            "problems": view.problems,
            "notes": view.notes,
            "code": view.code,
            "wears": worn,
            "empty": [each.slot for each in view.slots if not (each.item or each.blocked_by)],
            "sets": {s.name: "lit" if s.lit else f"{s.worn} of {s.pieces}" for s in view.sets},
            "keys": {
                k.key: filled({"ability": k.ability, "or": k.others, "locked": k.locked})
                for k in view.keys
            },
            "stats": {
                s.name: f"{figure(100 * s.value)}%" if s.percent else s.value for s in view.stats
            },
        }
    )
