"""What `everywhere.py` times. A verb is a statement, or what prepares for it and the statement.

Braces are filled in from a `Subject`, and `everywhere.py` supplies `cli`, `studio` and `tool`.
"""

FEW = "-n 4 -j 1"
MIGHT = "units.{kind}.stats.{stat}"
SAVE = "fight {game} {scenario} --save fight.json"
FORMATS = ("markdown", "html", "csv", "xlsx", "json", "rust", "csharp", "gdscript")
COMMANDS = {
    "new": "new copy --from {game}",
    "list": "list {game}",
    "check": "check {game}",
    "schema": "schema {game}",
    "preview": "preview {game} {scenario}",
    "fight": "fight {game} {scenario}",
    "fight-all": "fight {game} {scenario} --all",
    "fight-json": "fight {game} {scenario} --json",
    "fight-html": "fight {game} {scenario} --html fight.html",
    "fight-save": SAVE,
    "replay": (SAVE, "replay fight.json"),
    "explain-stat": "explain {game} {scenario} --stat {fighter}.{stat}",
    "explain-event": "explain {game} {scenario} --event {last_hit}",
    "explain-why-not": "explain {game} {scenario} --why-not '{fighter}.{ability}' --at {late}",
    "explain-choice": "explain {game} {scenario} --choice {fighter} --at {late}",
    "tooltip": "tooltip {game} '{ability}'",
    "run": f"run {{game}} {{scenario}} {FEW}",
    "run-j2": "run {game} {scenario} -n 40 -j 2",
    "buckets": "buckets {game} {scenario} -n 1",
    "compare": f"compare {{game}} --scenario {{scenario}} --set {MIGHT}={{more}} {FEW}",
    "sweep": f"sweep {{game}} {{scenario}} --over {MIGHT}={{value}},{{more}} {FEW}",
    "weights": f"weights {{game}} {{scenario}} --of {{fighter}} {FEW}",
    "matrix": f"matrix {{game}} --units {{kind}},{{rival}} {FEW}",
    "optimise": f"optimise {{game}} {{scenario}} --builds 4 {FEW}",
    "hunt": f"hunt {{game}} {{scenario}} --builds 4 {FEW}",
    "gate": f"gate {{game}} --gate {{gate}} {FEW}",
    "tune": f"tune {{game}} --gate {{gate}} --vary {MIGHT}={{value}}..{{more}} {FEW}",
    **{f"export-{each}": f"export {{game}} --format {each} --out out" for each in FORMATS},
    "export-vectors": "export {game} --scenario {scenario} -n 1 --out trace.jsonl",
    "verify": (
        "export {game} --scenario {scenario} -n 1 --out trace.jsonl",
        "verify {game} trace.jsonl",
    ),
    "import": ("export {game} --out book.xlsx", "import {game} book.xlsx --dry-run"),
    "loadout": "loadout {game} {kind}",
}
ONLY_IN = {
    "guild": {
        "campaign": "campaign guild --save tour.db --new --do embark",
        "retry": (SAVE, "retry fight.json {fighter} 'at: R1'"),
        "pacing": "pacing guild --profile efficient -n 1 -j 1",
    },
    "builds": {"sheet": f"sheet builds power {FEW}"},
    "ship": {"provenance": "provenance ship clear_sapphire"},
}

LOAD = "game = tiltyard.load('{game}')"
BEGIN = f"{LOAD}; fight = game.fight('{{scenario}}')"
MIDWAY = f"{BEGIN}; fight.run({{halfway}})"
OFTEN = "for _ in range(20): "
LAB = "game.lab(jobs=1)"
PYTHON = {
    "load": LOAD,
    "with_changes": (LOAD, f"game.with_changes(['{MIGHT}={{more}}'])"),
    "fight": (LOAD, "game.fight('{scenario}')"),
    "fight-again": (BEGIN, OFTEN + "game.fight('{scenario}')"),
    "play": (BEGIN, "fight.run()"),
    "step": (BEGIN, "while not fight.over: fight.step()"),
    "events": (f"{BEGIN}; fight.run()", "fight.events"),
    "units": (MIDWAY, OFTEN + "fight.units"),
    "unit": (MIDWAY, OFTEN + "fight.unit('{fighter}')"),
    "metrics": (MIDWAY, OFTEN + "fight.metrics"),
    "command": (
        BEGIN,
        "for step in range({halfway}): "
        "fight.command(do='use', unit='{fighter}', name='{ability}', step=step)",
    ),
    "clone": (MIDWAY, OFTEN + "fight.clone()"),
    "state_hash": (MIDWAY, OFTEN + "fight.state_hash"),
    "snapshot": (MIDWAY, OFTEN + "fight.snapshot().to_json()"),
    "restore": (f"{MIDWAY}; kept = fight.snapshot()", OFTEN + "game.restore(kept)"),
    "save": (MIDWAY, "fight.save('fight.json')"),
    "run": (LOAD, "game.run('{scenario}', 4, jobs=1)"),
    "rows": (LOAD, f"{LAB}.rows('{{scenario}}', 4)"),
    "sweep": (LOAD, f"{LAB}.sweep('{{scenario}}', '{MIGHT}={{value}},{{more}}', fights=4)"),
    "tooltip": (LOAD, OFTEN + "game.tooltip('{ability}')"),
    "loadout": (LOAD, OFTEN + "game.loadout('{kind}').stats"),
    "refit": (LOAD, "game.refit('{kind}')"),
    "equip": (f"{LOAD}; refit = game.refit('{{kind}}')", OFTEN + "refit.equip('{slot}', '{item}')"),
}

OPEN = "studio('shell/status')"
WHICH = "which=dict(scenario='{scenario}')"
SHOW = f"studio('battles/show', {WHICH})"
OF_A_UNIT = f"{WHICH}, unit='{{fighter}}', step={{halfway}}"
READ = "text = studio('files/read', name='game.yaml')"
EDIT = (
    f"{OPEN}; {READ}; studio('files/edit', opening=1, name='game.yaml', "
    "text=text['text'] + '# more', seen=text['digest'])"
)
STUDIO = {
    "open": OPEN,
    "status": (OPEN, OFTEN + OPEN),
    "listing": (OPEN, "studio('files/listing')"),
    "read": (OPEN, READ),
    "check": (EDIT, "studio('files/check')"),
    "save": (EDIT, "studio('files/save')"),
    "find": (OPEN, "studio('files/find', words='{kind}')"),
    "names": (OPEN, "studio('insight/names')"),
    "insight": (OPEN, "studio('insight/find', name='{ability}')"),
    "stat_graph": (OPEN, "studio('insight/stat_graph', scenario='{scenario}')"),
    "table": (OPEN, "studio('tables/read', section='units')"),
    "stock": (OPEN, "studio('lab/stock')"),
    "offer": (OPEN, "studio('lab/offer', scenario='{scenario}')"),
    "show": (OPEN, SHOW),
    "diagnosis": (SHOW, f"studio('battles/diagnosis', {WHICH})"),
    "why": (SHOW, f"studio('battles/why', {WHICH}, event={{last_hit}})"),
    "card": (SHOW, f"studio('battles/card', {OF_A_UNIT})"),
    "stat": (SHOW, f"studio('battles/stat', {OF_A_UNIT}, name='{{stat}}')"),
    "why_not": (SHOW, f"studio('battles/why_not', {OF_A_UNIT}, name='{{ability}}')"),
    "match": (
        OPEN,
        "studio('matches/opening', match=studio('matches/begin', scenario='{scenario}'))",
    ),
}

LIST = "tool('list', game='{game}')"
ON = "game='{game}', scenario='{scenario}'"
FIGHT = f"tool('fight', {ON})"
MATCH = f"tool('start_match', {ON})"
KEEP = "tool('save_replay', file='fight.json')"
MCP = {
    "list": LIST,
    "check": "tool('check', game='{game}')",
    "fight": (LIST, FIGHT),
    "journal": (FIGHT, "tool('journal')"),
    "explain-event": (FIGHT, "tool('explain', event={last_hit})"),
    "explain-stat": (FIGHT, "tool('explain', stat='{fighter}.{stat}')"),
    "save_replay": (FIGHT, KEEP),
    "replay": (f"{FIGHT}; {KEEP}", "tool('replay', file='fight.json')"),
    "run": (LIST, f"tool('run', {ON}, fights=4)"),
    "compare": (
        LIST,
        "tool('compare', game='{game}', scenarios=['{scenario}'], fights=4, "
        f"set=dict([('{MIGHT}', {{more}})]))",
    ),
    "gate": (LIST, "tool('gate', game='{game}', gates=['{gate}'], fights=4)"),
    "loadout": (LIST, "tool('loadout', game='{game}', unit='{kind}')"),
    "match": (LIST, MATCH),
    "state": (MATCH, OFTEN + "tool('state')"),
    "wait": (MATCH, "tool('wait', time='{late}', autopilot=True)"),
}


def _as_statements(commands: dict) -> dict:
    return {
        verb: tuple(f'cli("{line}")' for line in ((each,) if isinstance(each, str) else each))
        for verb, each in commands.items()
    }


def faces(game: str) -> dict[str, dict]:
    return {
        "cli": _as_statements(COMMANDS | ONLY_IN.get(game, {})),
        "python": PYTHON,
        "studio": STUDIO,
        "mcp": MCP,
    }
