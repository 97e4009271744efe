"""Race Skirmish against SMAX on one core, and see how its cost grows with the size of a battle.

usage: uv run python benchmarks/race.py [ROUNDS]

JaxMARL gets an environment of its own under `build/`, made on first use. Each round times both in
turn, SMAX at each batch size, and the median round is reported: first whole battles, then agent
steps. This needs Linux. It exits 1 if a target is missed.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from targets import batch, rate, report

HERE = Path(__file__).parent
PEER = HERE.parent / "build" / "jaxmarl"
SCENARIOS = {
    "3m": (80_000, [16, 32, 64]),
    "5m_vs_6m": (40_000, [8, 16, 32]),
    "2s3z": (20_000, [8, 16, 32]),
    "27m_vs_30m": (1_500, [1, 2, 4]),
}
AGENT_BATCHES = {
    "3m": [16, 64],
    "5m_vs_6m": [8, 32],
    "2s3z": [16, 32],
    "27m_vs_30m": [1, 4],
}
CROWDS = {50: 2_000, 500: 200}


def peer_python() -> Path:
    python = PEER / "bin" / "python"
    subprocess.run(["uv", "venv", "--quiet", "--allow-existing", PEER], check=True)
    packages = ["jaxmarl==0.2.0", "jax==0.10.2"]
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", python, *packages], check=True)
    return python


def timed(python: Path, script: str, scenario: str, sizes: list[int]) -> list[dict[str, float]]:
    output = subprocess.check_output([python, HERE / script, scenario, *map(str, sizes)])
    return [json.loads(line) for line in output.splitlines() if line.startswith(b"{")]


def best_of_smax(python: Path, scenario: str, sizes: list[int]) -> dict[str, float]:
    results = timed(python, "smax_peer.py", scenario, sizes)
    return max(results, key=lambda result: result["fights_per_second"])


def agent_steps(python: Path, script: str, scenario: str) -> tuple[float, float]:
    """A second, of one environment and of the best batch."""
    results = timed(python, script, scenario, AGENT_BATCHES[scenario])
    alone, *batches = (result["steps_per_second"] for result in results)
    return alone, max(batches)


def agent_leads(python: Path, scenario: str, count: int) -> list[tuple[str, float, int]]:
    scripts = [(Path(sys.executable), "agent_steps.py"), (python, "smax_agent_peer.py")]
    rounds = [[agent_steps(*each, scenario) for each in scripts] for _ in range(count)]
    leads = []
    for place, (form, floor) in enumerate([("one environment", 5), ("best batch", 2)]):
        pairs = [(ours[place], theirs[place]) for ours, theirs in rounds]
        ours, theirs = map(median, zip(*pairs, strict=True))
        print(f"{'':<12}{ours:>8,.0f} agent steps a second; SMAX {theirs:>7,.0f}: {form}")
        leads.append((f"{scenario} agent steps, {form}", median(a / b for a, b in pairs), floor))
    return leads


def nanoseconds_a_unit_step(units: int, fights: int) -> float:
    """Marines of both sides, strewn over a field with 20 square metres for each.

    The first four seconds are played, while nearly all of them still stand and fight.
    """
    half = round((20 * units) ** 0.5 / 2, 1)
    place = f"position: [{half + 4}, {half + 4}], scatter: {half}"
    side = f"[{{unit: marine, count: {units // 2}, {place}}}]"
    changes = [
        f"plane.size=[{2 * half + 8}, {2 * half + 8}]",
        f"scenarios={{crowd: {{time_limit: 4s, sides: {{blue: {side}, red: {side}}}}}}}",
        "units.marine.stats.max_hp=200",
    ]
    command = [*batch("skirmish", "crowd", fights, 1), *(f"--set={text}" for text in changes)]
    result = json.loads(subprocess.check_output(command))
    return 1e9 / (result["fights_per_second"] * units * result["mean_duration_s"] * 16)


def main(count: int) -> int:
    python, floors = peer_python(), []
    for scenario, (fights, sizes) in SCENARIOS.items():
        rounds = [
            (rate(batch("skirmish", scenario, fights, 1)), best_of_smax(python, scenario, sizes))
            for _ in range(count)
        ]
        ours = median(ours for ours, _ in rounds)
        theirs = median(best["fights_per_second"] for _, best in rounds)
        sizes = sorted({best["batch"] for _, best in rounds})
        print(f"{scenario:<12}{ours:>8,.0f} a second; SMAX {theirs:>6,.0f}, in batches of {sizes}")
        lead = median(ours / best["fights_per_second"] for ours, best in rounds)
        floors.append((f"{scenario} / SMAX", lead, 5))
        floors += agent_leads(python, scenario, count)
    costs = [[nanoseconds_a_unit_step(*crowd) for crowd in CROWDS.items()] for _ in range(count)]
    for units, measured in zip(CROWDS, zip(*costs, strict=True), strict=True):
        print(f"{units} units: {median(measured):.0f} ns for each unit and step")
    growth = median(large / small for small, large in costs)
    return report(floors, [("cost of a unit's step, 500 / 50", growth, 2)])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 3))
