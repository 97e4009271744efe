"""One fight that shows a finding, kept as a replay."""

import re
from bisect import bisect_left
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct

from tiltyard.errors import FightError, InputError
from tiltyard.lab.faults import fight_of
from tiltyard.lab.running.work import Setup
from tiltyard.lab.specimens import Specimen
from tiltyard.packs.pack import Pack
from tiltyard.play.events import time_of

_LONGEST_TITLE = 50


class Witness(Struct, frozen=True):
    """Fight `index` of `seed`, with `changes` to the pack. `replay` is its file, if it has one."""

    scenario: str
    seed: str
    index: int
    changes: dict[str, object]
    replay: str | None

    @property
    def specimen(self) -> Specimen:
        return Specimen(self.scenario, self.seed, self.index, self.changes)


def witness(pack: Pack, setup: Setup, index: int, title: str, folder: Path | None) -> Witness:
    """A fight that fails is kept up to the step in which it does."""
    file = None
    if folder is not None:
        fight = fight_of(pack, setup, index, record=False)
        try:
            fight.run()
        except FightError:
            fight = fight_of(pack, setup, index, record=False).run(fight.now)
        # The name follows from the fight, so writing it again can replace nothing else.
        name = re.sub(r"[^\w-]+", "-", title)[:_LONGEST_TITLE]
        which = f"{setup.scenario} {setup.seed} {index} {fight.hash}"
        digest = blake2b(which.encode(), digest_size=4).hexdigest()
        file = folder / f"{name}-{fight.pack.fingerprint[:8]}-{digest}.json"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make `{folder}`: {error.strerror}") from None
        fight.save(file, overwrite=True)
    return Witness(
        setup.scenario, str(setup.seed), index, setup.changes, str(file) if file else None
    )


def first_moment(pack: Pack, setup: Setup, index: int) -> str:
    """When a fight's one metric, which is an `ever(...)`, comes true."""
    metrics = {f"scenarios.{setup.scenario}.metrics": {"seen": (setup.metrics or ())[0]}}
    measured = Setup(setup.scenario, {**setup.changes, **metrics}, setup.seed)
    fight = fight_of(pack, measured, index, record=False)
    opening, last = fight.clone(), fight.run().now

    def is_seen(step: int) -> bool:
        return bool(opening.clone().run(step + 1).metrics["seen"])

    step = bisect_left(range(last), True, key=is_seen)
    return fight.moment(time_of(fight.stage.rules, step))
