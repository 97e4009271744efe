"""What the lab's worker does with a question."""

from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from tiltyard.errors import InputError
from tiltyard.games.guild.api import Realm
from tiltyard.games.guild.players import PROFILES
from tiltyard.games.guild.players.survey import survey
from tiltyard.games.guild.players.survey_page import survey_page
from tiltyard.lab.audits import run_checks
from tiltyard.lab.batch import Run, with_metrics
from tiltyard.lab.pages import batches, changes, searches, tables, verdicts
from tiltyard.lab.pages.blocks import Page
from tiltyard.lab.pages.players import players_page
from tiltyard.lab.reach import touched_scenarios
from tiltyard.lab.rewriting import Rewrite
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.samples import first_wins
from tiltyard.lab.studies.buckets import buckets
from tiltyard.lab.studies.compare import compare
from tiltyard.lab.studies.gate import gate
from tiltyard.lab.studies.hunt import hunt
from tiltyard.lab.studies.matrix import matrix
from tiltyard.lab.studies.optimise import optimise
from tiltyard.lab.studies.players import players
from tiltyard.lab.studies.sheet import sheet
from tiltyard.lab.studies.sweep import sweep
from tiltyard.lab.studies.tune import tune
from tiltyard.lab.studies.weights import weights
from tiltyard.packs.files.sources import locate, way_to
from tiltyard.packs.pack import Pack
from tiltyard.packs.revisions import load_version
from tiltyard.studio.studies import questions as ask
from tiltyard.studio.studies.labour import Line
from tiltyard.studio.versions import Version


class Progress(Struct, frozen=True):
    """A study may ask for more as it goes. `at` names the one in hand, if it has a name."""

    done: int = 0
    asked: int = 0
    of: Literal["fight", "gate", "campaign"] = "fight"
    at: str | None = None


class Answer(NamedTuple):
    """A comparison has its `old` version, and a tuning may have a `rewrite` to apply."""

    page: Page
    old: Version | None = None
    rewrite: Rewrite | None = None


class Setting(NamedTuple):
    """`against` is the old version for a comparison, or its name as the command line has it."""

    rules: Version
    against: Version | str
    store: Path
    replays: Path


def answer(line: Line, question: ask.Question, setting: Setting) -> None:
    pack = setting.rules.pack
    pack = pack.with_overrides(question.changes) if question.changes else pack
    with Bench(store=setting.store, progress=lambda *counts: line.tell(Progress(*counts))) as bench:
        match question:
            case ask.Compare():
                found = _comparison(bench, pack, question, setting.against)
            case ask.Tune():
                found = _tuning(bench, pack, question)
            case ask.Pacing():
                found = Answer(_pacing(line, pack, question))
            case _:
                found = Answer(_page(line, bench, pack, question, setting.replays))
    line.tell(found)


def _page(line: Line, bench: Bench, pack: Pack, question: ask.Question, replays: Path) -> Page:
    options = structs.asdict(question)  # named as the studies' own parameters are
    del options["changes"]
    match question:
        case ask.Run():
            return _batch(bench, pack, question)
        case ask.Sweep():
            return changes.sweep_page(sweep(bench, pack, **options))
        case ask.Weights():
            return changes.weights_page(weights(bench, pack, **options))
        case ask.Matrix():
            return searches.matrix_page(matrix(bench, pack, **options))
        case ask.Optimise():
            return searches.optimum_page(optimise(bench, pack, **options))
        case ask.Hunt():
            return searches.hunt_page(hunt(bench, pack, **options, replays=replays))
        case ask.Players():
            options["metrics"] = options.pop("metric") or ()
            return players_page(players(bench, pack, **options))
        case ask.Gate():
            options["turning_to"] = lambda at, done, of: line.tell(Progress(done, of, "gate", at))
            return verdicts.gates_page(gate(bench, pack, **options, replays=replays))
        case ask.Sheet():
            return tables.sheet_page(sheet(bench, pack, **options))
    return tables.buckets_page(buckets(pack, **options))


def _batch(bench: Bench, pack: Pack, question: ask.Run) -> Page:
    scenario, metric = question.scenario, question.metric
    pack, names = with_metrics(pack, scenario, [metric] if metric else [])
    run = Run(bench, pack, scenario, question.seed, 0, keeps_rows=True)
    batch = run.play(question.fights, question.precision, names)
    return batches.batch_page(batch, run.stage, first_wins(run))


def _pacing(line: Line, pack: Pack, question: ask.Pacing) -> Page:
    run_checks(pack)
    result = survey(
        Realm(pack),
        question.profiles or list(PROFILES),
        campaigns=question.campaigns,
        seed=question.seed,
        difficulty=question.difficulty,
        with_fights=True,
        progress=lambda done, asked: line.tell(Progress(done, asked, "campaign")),
    )
    return survey_page(result)


def _comparison(bench: Bench, new: Pack, question: ask.Compare, against: Version | str) -> Answer:
    old = load_version(against, (), new.plugins) if isinstance(against, str) else against.pack
    scenarios = [question.scenario] if question.scenario else []
    if question.touched and not scenarios:
        scenarios = [name for name in touched_scenarios(old, new) if _pairs(old, new, name)]
    metrics = [question.metric] if question.metric else []
    fights, seed = question.fights, question.seed
    result = compare(bench, old, new, scenarios, metrics=metrics, fights=fights, seed=seed)
    named = structs.replace(result, old=old.title, new=new.title)
    return Answer(changes.comparison_page(named), Version.of(old))


def _pairs(old: Pack, new: Pack, name: str) -> bool:
    sides = [list(pack.scenario(name).sides) for pack in (old, new) if name in pack.game.scenarios]
    return sides[:1] == sides[1:]


def _tuning(bench: Bench, pack: Pack, question: ask.Tune) -> Answer:
    result = tune(
        bench, pack, question.vary, question.names, fights=question.fights, seed=question.seed
    )
    try:
        rewrite = Rewrite.of_a_tuning(pack, result)
    except InputError as error:
        return Answer(verdicts.tuning_page(result, "", (), str(error)))
    diff = rewrite.diff(partial(way_to, start=locate(pack.origin).parent))
    page = verdicts.tuning_page(result, diff, (), "")
    return Answer(page, rewrite=rewrite if rewrite.files else None)
