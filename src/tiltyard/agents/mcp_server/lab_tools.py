"""`run`, `compare` and `gate`. Their pages are imported late, since NumPy is slow to load."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, structs

from tiltyard.agents.mcp_server.answers import Answer
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.tools import (
    Changes,
    Game,
    Parameters,
    Scenario,
    Seed,
    Text,
    Texts,
    about,
    reads,
)
from tiltyard.errors import InputError
from tiltyard.lab.batch import Run, with_metrics
from tiltyard.packs.pack import Pack
from tiltyard.packs.parameters import given
from tiltyard.packs.revisions import load_version, present_version

if TYPE_CHECKING:
    from tiltyard.lab.pages.blocks import Page

MOST_IN_A_RUN = 1_000_000
MOST_IN_A_STUDY = 100_000

Fights = Annotated[int, Meta(ge=2, le=MOST_IN_A_STUDY)]
Metrics = Annotated[Texts | None, about("Declared metrics, `duration`, or formulas: `blue.hp`.")]


@reads
def run(
    desk: Desk,
    game: Game,
    scenario: Scenario = None,
    fights: Annotated[int, Meta(ge=1, le=MOST_IN_A_RUN)] = 2_000,
    seed: Seed = 0,
    precision: Annotated[
        Text | None, about("Stop before `fights` once the interval is this tight, such as `1%`.")
    ] = None,
    metrics: Metrics = None,
    set: Changes = None,
    parameters: Parameters = None,
) -> Answer:
    """Play many fights of a scenario: win rates with 95% intervals, duration, metrics, and damage
    and healing by source. To judge an edit, `compare` is sharper than two runs."""
    from tiltyard.lab.pages.batches import batch_page

    loaded = desk.library.load(game, set, scenario, parameters)
    pack, names = with_metrics(loaded, scenario, metrics or [])
    running = Run(desk.bench(), pack, scenario, seed, 0)
    batch = running.play(fights, precision, names)
    return _answer(batch, batch_page(batch, running.stage))


@reads
def compare(
    desk: Desk,
    game: Annotated[Game, about("The old version: a game, or `PATH@REVISION` from git.")],
    new: Annotated[
        Text | None, about("The new version. Unless given, `game` as its files are now.")
    ] = None,
    set: Changes = None,
    scenarios: Annotated[Texts | None, about("All unless given, which may be slow.")] = None,
    metrics: Metrics = None,
    fights: Annotated[Fights, about("For each scenario and version.")] = 2_000,
    seed: Seed = 0,
    parameters: Parameters = None,
) -> Answer:
    """Play two versions of a game on the same luck, and say which figures moved and which edit
    moved them. `set` applies to the new version only, so `game` and `set` alone try an edit."""
    from tiltyard.lab.pages.changes import comparison_page
    from tiltyard.lab.studies import compare as study

    names, present = scenarios or [], present_version(game)
    if new is None and not set and present == game:
        raise InputError("there is nothing to compare; give `set`, `new` or a `PATH@REVISION`")
    scenario = names[0] if len(names) == 1 else None

    def version(name: str, changes: Changes) -> Pack:
        if present_version(name) == name:
            return desk.library.load(name, changes, scenario, parameters)
        pack = load_version(name, changes or {}, desk.library.plugins)
        return given(pack, scenario, parameters or {})

    before, after = version(game, None), version(new or present, set)
    result = study.compare(
        desk.bench(), before, after, names, metrics=metrics or [], fights=fights, seed=seed
    )
    return _answer(result, comparison_page(result))


@reads
def gate(
    desk: Desk,
    game: Game,
    gates: Annotated[Texts | None, about("Their names. All unless given.")] = None,
    fights: Annotated[Fights, about("The most for a gate that is in doubt.")] = 64_000,
    seed: Seed = 0,
    set: Changes = None,
    parameters: Parameters = None,
) -> Answer:
    """Test the principles under a game's `gates`: each passes, fails or is inconclusive. A failure
    names a fight that shows it, to give to `fight`. All of a large game's may take minutes."""
    from tiltyard.lab.pages.verdicts import gates_page
    from tiltyard.lab.studies import gate as study

    result = study.gate(
        desk.bench(),
        desk.library.load(game, set, None, parameters),
        gates or [],
        fights=fights,
        seed=seed,
        turning_to=lambda name, done, total: desk.report(done, None, f"the gate {name}"),
    )
    return _answer(result, gates_page(result))


def _answer(result: Struct, page: "Page") -> Answer:
    """Where the page would give a command line, it gives the arguments of `fight`."""
    from tiltyard.exchange.pages import to_markdown
    from tiltyard.lab.pages.blocks import Listing, Note

    told = replace(page, blocks=[])
    for block in page.blocks:
        if not isinstance(block, Note) or block.brief is None:
            told.add(block)
            continue
        told.add(Note(block.brief))
        for label, each in block.fights.items():
            which = {"scenario": each.scenario, "seed": each.seed, "index": each.index}
            arguments = json.dumps(which | ({"set": each.changes} if each.changes else {}))
            told.add(Listing(f"{label}: fight {arguments}"))
    return Answer(structs.asdict(result), to_markdown(told))
