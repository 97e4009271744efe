"""One recruit's figures, with its growth, equipment and Strain worked in."""

from tiltyard.games.guild.campaign.comparison import stats_of
from tiltyard.games.guild.campaign.views.lens import Lens, View
from tiltyard.play.events import Number

_DERIVED = (
    *("max_hp", "tempo", "physical_power", "arcane_power", "healing_power", "potency"),
    *("guard", "ward", "tenacity", "initiative"),
)


class Sheet(View, frozen=True, kw_only=True):
    attributes: dict[str, Number]
    derived: dict[str, Number]


def sheet(lens: Lens, recruit: str) -> Sheet:
    stats = stats_of(lens.desk, recruit)
    return Sheet(
        attributes={name: stats[name] for name in lens.realm.attributes if name in stats},
        derived={name: stats[name] for name in _DERIVED if name in stats},
    )
