"""The loadout window: what is worn, its templates and codes, and trying it in a fight."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.errors import InputError, suggest
from tiltyard.games.builds import belongings_of, loadout_of
from tiltyard.lab import tryouts
from tiltyard.lab.loadout_tryouts import MOST_OPPONENTS, Opposition, fights_for, tryout_of
from tiltyard.packs.format.values import Name
from tiltyard.play import loadout_changes as changes
from tiltyard.play.belongings import Need
from tiltyard.play.fight import Fight
from tiltyard.play.loadout_layout import examples_of, free_properties
from tiltyard.play.loadouts import Loadout
from tiltyard.studio import matches, shelf
from tiltyard.studio.calls import call
from tiltyard.studio.gear.cards import Card
from tiltyard.studio.gear.household import household_of
from tiltyard.studio.gear.wardrobe import TEMPLATES, Kept, wardrobe_of
from tiltyard.studio.gear.window import Shift, Window, shifts_between, window_of
from tiltyard.studio.opened import Studio

Word = Annotated[str, Meta(min_length=1, max_length=80)]
Whole = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Properties = Annotated[dict[Word, Whole], Meta(max_length=100)]


class Bounds(Struct):
    min: int
    max: int
    cosmetic: bool


class Catalogue(Struct, kw_only=True):
    """What there is to choose from. With `graded`, an opponent's strength can be set.

    `free` has the properties that matter in each slot.
    """

    properties: dict[str, Bounds]
    free: dict[str, list[str]]
    examples: dict[str, str]
    opponents: dict[str, str]
    scenarios: dict[str, str]
    graded: bool
    characters: list[str]
    most_templates: int = TEMPLATES
    most_opponents: int = MOST_OPPONENTS


class Verdict(Struct):
    """With `reasons`, nothing changed. `make_room` would get round them, if any is `in_the_way`."""

    reasons: list[str]
    in_the_way: list[str]


class Candidate(Struct):
    item: str
    gist: str
    tags: list[str]
    verdict: Verdict


class Preview(Struct):
    card: Card
    shifts: list[Shift]


class Pasted(Struct):
    needs: list[Need]
    picks: list[str]
    notes: list[str]
    verdict: Verdict


@call
def catalogue(studio: Studio) -> Catalogue:
    wardrobe = wardrobe_of(studio)
    game, layout, examples = wardrobe.pack.game, wardrobe.layout, examples_of(wardrobe.pack)
    about = {str(name): str(unit.about or "") for name, unit in game.units.items()}
    others = game.units if layout.opponents is None else layout.opponents
    scenarios = game.scenarios if layout.scenarios is None else layout.scenarios
    rules = wardrobe.current.rules
    return Catalogue(
        properties={str(k): Bounds(v.min, v.max, v.cosmetic) for k, v in rules.properties.items()},
        free={str(slot): free_properties(rules, layout, slot) for slot in rules.slots},
        examples={name: about[name] for name in examples},
        opponents={str(name): about[name] for name in (*others, *examples)},
        scenarios={str(name): str(game.scenarios[name].about or "") for name in scenarios},
        graded=bool(layout.grade),
        characters=household_of(studio).names(),
    )


@call
def window(studio: Studio) -> Window:
    return window_of(wardrobe_of(studio))


@call
def tooltip(studio: Studio, name: str, properties: Properties) -> Card:
    """For the present wearer. `name` may start with its section."""
    wardrobe = wardrobe_of(studio)
    return wardrobe.cards.of(name, properties, wardrobe.current)


@call
def candidates(studio: Studio, slot: Word, properties: Properties) -> list[Candidate]:
    wardrobe = wardrobe_of(studio)
    loadout, items = wardrobe.current, wardrobe.pack.game.items
    return [
        Candidate(
            item,
            wardrobe.cards.gist(item, properties),
            list(map(str, items[Name(item)].tags)),
            _verdict(changes.wearing(loadout, slot, item, properties)),
        )
        for item in changes.suiting(loadout, slot)
    ]


@call
def preview(studio: Studio, slot: Word, item: Word, properties: Properties) -> Preview:
    wardrobe = wardrobe_of(studio)
    loadout = wardrobe.current
    result = changes.wearing(loadout, slot, item, properties).result
    shifts = shifts_between(loadout, result, wardrobe.layout) if result else []
    return Preview(wardrobe.cards.of(f"items.{item}", properties, result), shifts)


def _verdict(attempt: changes.Attempt) -> Verdict:
    return Verdict(attempt.reasons, attempt.in_the_way)


def _settle(studio: Studio, attempt: changes.Attempt, make_room: bool) -> Verdict:
    if attempt.result is None or (attempt.reasons and not make_room):
        return _verdict(attempt)
    wardrobe_of(studio).put_on(attempt.result)
    return Verdict([], [])


@call
def wear(
    studio: Studio, slot: Word, item: Word, properties: Properties, make_room: bool = False
) -> Verdict:
    loadout = wardrobe_of(studio).current
    return _settle(studio, changes.wearing(loadout, slot, item, properties), make_room)


@call
def take_off(studio: Studio, slot: Word, make_room: bool = False) -> Verdict:
    return _settle(studio, changes.without(wardrobe_of(studio).current, slot), make_room)


@call
def pick(studio: Studio, ability: Word, make_room: bool = False) -> Verdict:
    wanted = wardrobe_of(studio).current.pick(ability)
    return _settle(studio, changes.attempt(wanted, pick=ability), make_room)


@call
def set_all(studio: Studio, name: Word, value: Whole, make_room: bool = False) -> Verdict:
    return _settle(studio, changes.with_all(wardrobe_of(studio).current, name, value), make_room)


@call
def set_wearer(studio: Studio, stats: Properties, make_room: bool = False) -> Verdict:
    wanted = wardrobe_of(studio).current.with_stats(**stats)
    attempt = changes.attempt(wanted)
    if attempt.result:
        attempt.result.view()  # a stat with which no fight can start is refused before it is kept
    return _settle(studio, attempt, make_room)


@call
def start_from(studio: Studio, unit: Word | None) -> None:
    """An example, or nothing at all."""
    wardrobe_of(studio).put_on(Loadout.of(studio.pack, unit, {}).fitted())


@call
def undo(studio: Studio) -> None:
    """Go back one change. Doing so again comes forward."""
    wardrobe = wardrobe_of(studio)
    if (previous := wardrobe.read().previous) is None:
        raise InputError("there is nothing to undo")
    wardrobe.put_on(previous.loadout(wardrobe.pack))


@call
def save_template(studio: Studio, name: Word, overwrite: bool = False) -> None:
    wardrobe = wardrobe_of(studio)
    contents = wardrobe.read()
    if not (name := name.strip()):
        raise InputError("a template needs a name")
    if name in contents.templates and not overwrite:
        raise InputError(f"there is a template called {name} already; replace it, or rename this")
    contents.templates[name] = Kept.of(wardrobe.current)
    if len(contents.templates) > TEMPLATES:
        raise InputError(f"there is room for {TEMPLATES} templates; delete or replace one")
    wardrobe.write(contents)


def _template(templates: dict[str, Kept], name: str) -> Kept:
    if name not in templates:
        raise InputError(f"there is no template `{name}`; {suggest(name, templates)}")
    return templates[name]


@call
def wear_template(studio: Studio, name: Word) -> list[str]:
    """Says what the rules no longer allow."""
    wardrobe = wardrobe_of(studio)
    loadout = _template(wardrobe.read().templates, name).loadout(wardrobe.pack)
    wardrobe.put_on(loadout)
    return list(loadout.notes)


@call
def drop_template(studio: Studio, name: Word) -> None:
    wardrobe = wardrobe_of(studio)
    contents = wardrobe.read()
    _template(contents.templates, name)
    del contents.templates[name]
    wardrobe.write(contents)


@call
def read_code(studio: Studio, code: str, character: Word | None = None) -> Pasted:
    """Held against all that a character owns, or else against what is worn here."""
    if character is None:
        wearer = wardrobe_of(studio).current
        owned = list(wearer.wears.values())
    else:
        owner = household_of(studio).load(character)
        wearer, owned = loadout_of(owner), belongings_of(owner)
    coded = wearer.with_code(code)
    verdict = _verdict(changes.attempt(coded))
    return Pasted(coded.needs(owned), list(coded.picks), list(coded.notes), verdict)


@call
def wear_code(studio: Studio, code: str, make_room: bool = False) -> Verdict:
    coded = replace(wardrobe_of(studio).current.with_code(code), notes=())
    return _settle(studio, changes.attempt(coded), make_room)


def _tryout(studio: Studio, against: Opposition) -> tryouts.Tryout:
    wardrobe = wardrobe_of(studio)
    return tryout_of(wardrobe.current, wardrobe.layout, against)


@call
def estimate(studio: Studio, against: Opposition) -> tryouts.Showing:
    tryout = _tryout(studio, against)
    return tryouts.showing(tryout, fights_for(tryout))


@call
def watch(studio: Studio, against: Opposition) -> str:
    """The first fight of the estimate, for the battle screen."""
    tryout = _tryout(studio, against)
    return shelf.keep(studio, Fight(tryout.pack, tryout.scenario, 0))


@call
def fight(studio: Studio, against: Opposition) -> str:
    """A match to play by hand."""
    tryout = _tryout(studio, against)
    return matches.start(studio, tryout.pack, tryout.scenario, player=tryout.fighter)
