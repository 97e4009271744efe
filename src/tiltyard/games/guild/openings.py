"""What a player could do next, found by trying it, for a front end that offers only that."""

from msgspec import Struct

from tiltyard.games.guild.campaign.realm import COMPANY
from tiltyard.games.guild.campaign.refusals import known
from tiltyard.games.guild.campaign.session import Campaign

Given = dict[str, object]


class Aim(Struct, frozen=True):
    """A unit on the board, and why a directive cannot be given to it, if it cannot."""

    unit: str
    side: str
    slot: str | None
    refusal: str | None


class Aims(Struct, frozen=True):
    """With `paired`, the directive takes a target and then a partner."""

    paired: bool
    aims: list[Aim]


def aims_of(campaign: Campaign, directive: str, target: str | None = None) -> Aims:
    """Its targets or, once it has a `target`, its partners."""
    directives = campaign.realm.game.directives
    assert directives is not None
    order = directives.orders[known(directive, directives.orders)]
    paired = order.partner is not None
    units = [unit for unit in campaign.fight.units if unit.state != "waiting"]
    if order.area and "ally" in (order.target.like, order.target.side):
        # An enemy would do to name a lane by, but it would not be the one to gain.
        units = [unit for unit in units if unit.side == COMPANY]

    def refusal(target: str, partner: str | None = None) -> str | None:
        refused = campaign.why_not(do="order", directive=directive, target=target, partner=partner)
        return refused.text if refused else None

    def verdict(name: str) -> str | None:
        if target is not None:
            return refusal(target, name)
        if not paired:
            return refusal(name)
        return None if any(refusal(name, u.name) is None for u in units) else refusal(name, name)

    return Aims(paired, [Aim(str(u.name), str(u.side), u.slot, verdict(u.name)) for u in units])


def second_try(campaign: Campaign) -> Given | None:
    """At the result of a battle that was not won: what leads back to it once that is claimed."""
    lost = campaign.state.encounter
    if lost is None or lost.phase != "reward" or lost.result == "victory":
        return None
    command: Given = {"do": "enter", "node": lost.node}
    if lost.node is None:
        command = {"do": "trial", "recruit": lost.candidate, "branch": lost.branch}
    afterwards = Campaign(campaign.realm, campaign.trying(do="claim").state)
    return None if afterwards.why_not(command) else command
