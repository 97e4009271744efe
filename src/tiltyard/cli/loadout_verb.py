"""`loadout`."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import structs
from typer import Argument, Option

from tiltyard.cli.options import GameName, Json, Overrides, PluginNames, load_pack
from tiltyard.cli.output import heading, print_json, say, table
from tiltyard.errors import InputError
from tiltyard.packs.format.equipment import Equipment
from tiltyard.packs.format.values import Name
from tiltyard.play.belongings import Need, Setting
from tiltyard.play.dressing import idle_picks, picking, wearing
from tiltyard.play.events import figure
from tiltyard.play.loadouts import Loadout

if TYPE_CHECKING:
    from tiltyard.play.loadout_views import LoadoutView, SetView, StatView

_FLAGS: dict[str, Setting] = {"true": True, "false": False}
_WHOLE = re.compile(r"-?[0-9]{1,15}")


def loadout(
    game: GameName,
    unit: Annotated[
        str | None, Argument(metavar="[UNIT]", help="Start from what it wears, else from nothing.")
    ] = None,
    code: Annotated[
        str | None, Option("--code", metavar="CODE", help="Wear this build code instead.")
    ] = None,
    wear: Annotated[
        list[str] | None,
        Option(
            metavar="[SLOT=]ITEM[,PROPERTY=N]",
            help="Put an item on, as in hand=sword,tier=3. SLOT=nothing empties a slot.",
        ),
    ] = None,
    pick: Annotated[
        list[str] | None, Option(metavar="ABILITY", help="Choose among what an item offers.")
    ] = None,
    stat: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="Give the wearer a stat.")
    ] = None,
    fit: Annotated[bool, Option("--fit", help="Leave out whatever cannot be worn.")] = False,
    own: Annotated[
        Path | None, Option(metavar="FILE", help="A list of your items: say what you lack.")
    ] = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Show what a build wears, what that comes to, its problems and its code."""
    build = Loadout.of(load_pack(game, None, None, overrides, plugins), unit, _stats(stat or []))
    if code is not None:
        build = build.with_code(code)
    for text in wear or []:
        build = _wearing(build, text)
    build = picking(build, pick or [])
    build = build.fitted() if fit else build
    view, needs = build.view(), None if own is None else build.needs(own)
    view.notes.extend(idle_picks(build, pick or []))
    if json:
        print_json({"ok": not view.problems, **structs.asdict(view), "needs": needs})
    else:
        _show(build, view, needs)
    if view.problems:
        raise typer.Exit(1)


def _stats(settings: list[str]) -> dict[str, int | str]:
    stats: dict[str, int | str] = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not value:
            raise InputError(f"--stat {setting}: write NAME=VALUE")
        stats[name] = int(value) if _WHOLE.fullmatch(value) else value
    return stats


def _wearing(build: Loadout, text: str) -> Loadout:
    what, *settings = text.split(",")
    slot, _, item = (part.strip() for part in what.rpartition("="))
    values: dict[str, Setting] = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        values[name] = int(value) if _WHOLE.fullmatch(value) else _FLAGS.get(value, value)
    try:
        return wearing(build, slot, item, values)
    except InputError as error:
        raise InputError(f"--wear {text}: {error}") from None


def _show(build: Loadout, view: "LoadoutView", needs: list[Need] | None) -> None:
    given = "".join(f", {name} {value}" for name, value in build.stats.items())
    say(f"{build.pack.title}: {view.unit}{given}", bold=True)
    for note in view.notes:
        say(note, colour="yellow")
    sections: dict[str, Sequence[Sequence[str]]] = {
        "Slots": _slot_rows(build.rules, view),
        "Sets": [(each.name, *_progress(build.rules, each)) for each in view.sets],
        "Keys": [
            (each.key, each.ability or "-", _instead(each.others, each.locked))
            for each in view.keys
        ],
        "Stats that it changes": [
            (each.name, _amount(each, each.value), f"from {_amount(each, each.bare)}")
            for each in view.stats
        ],
    }
    for title, rows in sections.items():
        if rows:
            heading(title)
            table([""] * 3, rows, text_columns=3)
    if needs is not None:
        _show_needs(build.rules, needs)
    if view.fighter:
        heading("In a scenario")
        say(_as_yaml(view.fighter))
    if view.code:
        heading("Code")
        say(f"  {view.code}")
    if view.problems:
        heading("Problems")
        for problem in view.problems:
            say(f"  {problem}", colour="red")


def _slot_rows(rules: Equipment, view: "LoadoutView") -> list[tuple[str, ...]]:
    """A socket shows only the properties in which it differs from its host."""
    hosts, rows = {each.slot: each.properties for each in view.slots}, list[tuple[str, ...]]()
    for each in view.slots:
        implied = {**hosts.get(each.host or "", {}), **rules.slots[Name(each.slot)].fixed}
        blocked = f"blocked by {each.blocked_by}" if each.blocked_by else ""
        notes = [each.lot and f"lot {each.lot}", _properties(rules, each.properties, implied)]
        notes += (k if v is True else f"{k} {v}" for k, v in each.settings.items())
        detail = blocked or ", ".join(filter(None, notes))
        rows.append(("  " * bool(each.host) + each.slot, each.item or "-", detail))
    return rows


def _properties(rules: Equipment, values: Mapping[str, int], implied: Mapping[str, int]) -> str:
    """Those that are worth a mention. One that is only ever 0 or 1 goes by its name."""
    told = []
    for name, value in values.items():
        if value != implied.get(name, 0):
            bounds = rules.properties[Name(name)]
            is_a_flag = bounds.max == 1 and not bounds.cosmetic
            told.append(f"{'' if value else 'not '}{name}" if is_a_flag else f"{name} {value}")
    return ", ".join(told)


def _progress(rules: Equipment, each: "SetView") -> tuple[str, str]:
    count = f"{min(each.worn, each.pieces)} of {each.pieces} {each.of}"
    if each.lit:
        return count, ", ".join(filter(None, ["lit", _properties(rules, each.properties, {})]))
    return (
        count,
        f"requires {each.requires}" if each.requires else f"{each.pieces - each.worn} to go",
    )


def _instead(others: list[str], locked: Mapping[str, str]) -> str:
    choices = [f"or {', '.join(others)}"] if others else []
    return "\n".join([*choices, *(f"{name} requires {what}" for name, what in locked.items())])


def _amount(stat: "StatView", value: float) -> str:
    return f"{figure(100 * value)}%" if stat.percent else figure(value)


def _show_needs(rules: Equipment, needs: list[Need]) -> None:
    rows = []
    for need in (need for need in needs if not need.owned):
        wanted = _properties(rules, need.properties, rules.slots[Name(need.slot)].fixed)
        nearest = _properties(rules, need.nearest or {}, need.properties)
        rows.append((need.slot, need.item, wanted, nearest and f"yours is {nearest}"))
    heading(f"You have {len(needs) - len(rows)} of its {len(needs)} items")
    if owned := [need.item for need in needs if need.owned]:
        table([""], [[", ".join(owned)]])
    if rows:
        heading("You lack")
        table([""] * 4, rows, text_columns=4)


def _as_yaml(fighter: dict[str, object]) -> str:
    import yaml

    text = yaml.safe_dump(fighter, default_flow_style=True, sort_keys=False, width=94)
    return "  - " + text.rstrip().replace("\n", "\n  ")
