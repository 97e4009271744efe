"""Two processes play one fight in lockstep. They send each other only commands and hashes.

usage: python examples/embedding/lockstep.py [--steps N] [--cheat-at STEP]

With --cheat-at, one of them spawns a wolf at that step and does not say so. It exits 1 on a desync.
"""

import argparse
import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol

import tiltyard
from tiltyard import Command, Fight, Move, Spawn, Use

SIDES = ("folk", "wild")


class Wire(Protocol):
    """One end of a pipe. A socket would serve as well."""

    def send_bytes(self, message: bytes, /) -> None: ...
    def recv_bytes(self) -> bytes: ...


class Outcome(NamedTuple):
    step: int
    state_hash: str
    in_sync: bool


def decide(side: str, fight: Fight, whim: Random) -> list[Command]:
    """It stands for a player, whose choices the other process cannot work out."""
    if whim.random() > 0.05:
        return []
    point = (whim.uniform(0, 32), whim.uniform(0, 20))
    if side == "wild":
        return [Spawn("wolf", side, point)]
    return [Move("ranger", point), Use("ranger", "q")] if fight.unit("ranger").hp else []


def trade(wire: Wire, message: str) -> str:
    wire.send_bytes(message.encode())
    return wire.recv_bytes().decode()


def play(side: str, wire: Wire, steps: int, cheat_at: int | None) -> Outcome:
    game = tiltyard.load(Path(__file__).with_name("game.yaml"))
    fight, whim = game.fight("glade", seed=7, record=False), Random(side)
    for step in range(steps):
        mine = [command.to_json() for command in decide(side, fight, whim)]
        theirs = json.loads(trade(wire, json.dumps(mine)))
        # Both give a step's commands in the same order.
        for command in mine + theirs if side == SIDES[0] else theirs + mine:
            fight.command(command)
        if step == cheat_at:
            fight.spawn("wolf", side=side)
        fight.step()
        if trade(wire, fight.state_hash) != fight.state_hash:
            return Outcome(step, fight.state_hash, in_sync=False)
    return Outcome(steps, fight.state_hash, in_sync=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Play a fight in two processes, in lockstep.")
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--cheat-at", type=int, metavar="STEP")
    options = parser.parse_args()
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    # Closing this end ends the other process too, should this one fail.
    with ProcessPoolExecutor(1, mp_context=context) as pool, near:
        other = pool.submit(play, SIDES[1], far, options.steps, options.cheat_at)
        other.add_done_callback(lambda _: far.close())
        outcomes = [play(SIDES[0], near, options.steps, None), other.result()]
    for side, (step, state_hash, in_sync) in zip(SIDES, outcomes, strict=True):
        verdict = f"in sync after {step} steps" if in_sync else f"desync in step {step}"
        print(f"{side}: {verdict}, state {state_hash}")
    return 0 if all(outcome.in_sync for outcome in outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
