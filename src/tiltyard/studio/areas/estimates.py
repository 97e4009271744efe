"""What the last edit did to the figures and the gates."""

from tiltyard.play.fight import Fight
from tiltyard.studio.calls import call, call_at_once
from tiltyard.studio.opened import Studio
from tiltyard.studio.shelf import keep
from tiltyard.studio.studies.estimator import Estimates, Estimator


@call_at_once
def latest(studio: Studio, seen: int | None = None) -> Estimates:
    """Asking is what keeps the work going."""
    return studio.part(Estimator).latest(seen)


@call
def pin(studio: Studio, scenario: str | None) -> None:
    studio.part(Estimator).pin(scenario and studio.pack.scenario_name(scenario))


@call
def earlier(studio: Studio, rules: str, scenario: str, index: int) -> dict[str, str]:
    """The battle view's address for a fight as it went under the `rules` before the edit."""
    return {"kept": keep(studio, Fight(studio.version(rules).pack, scenario, index=index))}
