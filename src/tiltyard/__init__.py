"""A deterministic combat engine and balance lab. Start with `tiltyard.load`."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from tiltyard.interpreted import SWITCH, is_compiled, prefer_source

if os.environ.get(SWITCH) == "1":
    prefer_source()

# The engine must not be imported before the switch has been read.
from tiltyard.api import Game, load, replay
from tiltyard.errors import (
    FightError,
    InputError,
    MismatchError,
    PackError,
    Place,
    Problem,
    TiltyardError,
)
from tiltyard.lab.batch import Batch
from tiltyard.play.belongings import Need, Wear
from tiltyard.play.builds import Build
from tiltyard.play.commands import (
    Attack,
    Command,
    Directive,
    Hold,
    Leave,
    Manual,
    Move,
    NextStage,
    Operate,
    Point,
    Resume,
    Retreat,
    SetLoadout,
    Spawn,
    StandingOrder,
    Use,
)
from tiltyard.play.events import Draw, Event, Line, Number
from tiltyard.play.fight import Checkpoint, Fight
from tiltyard.play.inspections import Inspection
from tiltyard.play.labels import Label
from tiltyard.play.loadouts import Loadout
from tiltyard.play.records import Replay, Snapshot
from tiltyard.play.subscriptions import Subscription
from tiltyard.play.views import PartView, SideView, StatusView, UnitView

# These are slow to load, so each waits until it is asked for.
_HOMES = {
    "Verdict": "exchange.parity.verdicts",
    "Drift": "exchange.products",
    "Export": "exchange.products",
    "Import": "exchange.spreadsheets.importing",
    "Buckets": "lab.studies.buckets",
    "Comparison": "lab.studies.compare",
    "Gates": "lab.studies.gate",
    "Hunt": "lab.studies.hunt",
    "Matrix": "lab.studies.matrix",
    "Optimum": "lab.studies.optimise",
    "PlayerStudy": "lab.studies.players",
    "Sheet": "lab.studies.sheet",
    "Sweep": "lab.studies.sweep",
    "Tuning": "lab.studies.tune",
    "Weights": "lab.studies.weights",
    "Tooltip": "lab.tooltips.values",
    "Lab": "laboratory",
    "Provenance": "play.lineage",
    "LiveStats": "play.live_stats",
    "LoadoutView": "play.loadout_views",
    "Refit": "play.refits",
}

if TYPE_CHECKING:
    from tiltyard.exchange.parity.verdicts import Verdict
    from tiltyard.exchange.products import Drift, Export
    from tiltyard.exchange.spreadsheets.importing import Import
    from tiltyard.lab.studies.buckets import Buckets
    from tiltyard.lab.studies.compare import Comparison
    from tiltyard.lab.studies.gate import Gates
    from tiltyard.lab.studies.hunt import Hunt
    from tiltyard.lab.studies.matrix import Matrix
    from tiltyard.lab.studies.optimise import Optimum
    from tiltyard.lab.studies.players import PlayerStudy
    from tiltyard.lab.studies.sheet import Sheet
    from tiltyard.lab.studies.sweep import Sweep
    from tiltyard.lab.studies.tune import Tuning
    from tiltyard.lab.studies.weights import Weights
    from tiltyard.lab.tooltips.values import Tooltip
    from tiltyard.laboratory import Lab
    from tiltyard.play.lineage import Provenance
    from tiltyard.play.live_stats import LiveStats
    from tiltyard.play.loadout_views import LoadoutView
    from tiltyard.play.refits import Refit
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tiltyard' has no attribute {name!r}")
        return getattr(import_module(f"tiltyard.{_HOMES[name]}"), name)


__all__ = [
    "Attack",
    "Batch",
    "Buckets",
    "Build",
    "Checkpoint",
    "Command",
    "Comparison",
    "Directive",
    "Draw",
    "Drift",
    "Event",
    "Export",
    "Fight",
    "FightError",
    "Game",
    "Gates",
    "Hold",
    "Hunt",
    "Import",
    "InputError",
    "Inspection",
    "Lab",
    "Label",
    "Leave",
    "Line",
    "LiveStats",
    "Loadout",
    "LoadoutView",
    "Manual",
    "Matrix",
    "MismatchError",
    "Move",
    "Need",
    "NextStage",
    "Number",
    "Operate",
    "Optimum",
    "PackError",
    "PartView",
    "Place",
    "PlayerStudy",
    "Point",
    "Problem",
    "Provenance",
    "Refit",
    "Replay",
    "Resume",
    "Retreat",
    "SetLoadout",
    "Sheet",
    "SideView",
    "Snapshot",
    "Spawn",
    "StandingOrder",
    "StatusView",
    "Subscription",
    "Sweep",
    "TiltyardError",
    "Tooltip",
    "Tuning",
    "UnitView",
    "Use",
    "Verdict",
    "Wear",
    "Weights",
    "is_compiled",
    "load",
    "replay",
]
