"""The shape of the rules: what there is to fill in, and how much of it."""

from tiltyard.games.guild.campaign.views.lens import Lens, View
from tiltyard.play.events import Number, number


class Almanac(View, frozen=True, kw_only=True):
    """`loadout` counts skills by kind. `formulas` spell out each condition and alarm.

    `titles` has the names that the player's language translates.
    """

    slots: list[str]
    item_slots: list[str]
    attributes: list[str]
    loadout: dict[str, int]
    rows: int | None
    reserves: int
    most_charges: int
    meter: int
    level_experience: int
    adept: int
    master: int
    step_s: Number
    formulas: dict[str, str]
    titles: dict[str, str]


def almanac(lens: Lens) -> Almanac:
    realm, rules, directives = lens.realm, lens.rules, lens.realm.game.directives
    assert directives is not None
    return Almanac(
        slots=realm.slots,
        item_slots=realm.item_slots,
        attributes=realm.attributes,
        loadout={str(kind): count for kind, count in realm.loadout.slots.items()},
        rows=realm.loadout.rows,
        reserves=rules.reserves,
        most_charges=directives.charges.hold,
        meter=directives.meter,
        level_experience=rules.growth.experience,
        adept=rules.growth.adept,
        master=rules.growth.master,
        step_s=number(realm.step),
        formulas={str(name): str(f) for name, f in (rules.conditions | rules.alarms).items()},
        titles=lens.words.titles,
    )
