"""Check that input past each limit is refused within 2 s and 1 GB, through the command line.

usage: uv run python benchmarks/limits.py [WORD]

Each limit is tried just past it and far past it. WORD picks the limits whose names have it. Times
are the processor's, with start-up. The cap is on address space, so this needs Linux. It exits 1
unless every input gets exit code 2 and a short message that names the limit.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from oversized import LIMITS, Limit

SECONDS = 2
BYTES = 1_000_000_000
GIVE_UP_SECONDS = 10
LONGEST_MESSAGE = 2_000


def confine() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (GIVE_UP_SECONDS, GIVE_UP_SECONDS))


def attempt(limit: Limit, size: int) -> tuple[float, str]:
    """The seconds that it took, and what was wrong with the refusal if anything was."""
    with TemporaryDirectory() as folder, TemporaryFile() as errors:
        process = subprocess.Popen(
            [sys.executable, "-m", "tiltyard", *limit.build(Path(folder), size)],
            cwd=folder,
            env={**os.environ, "PYTHONDONTWRITEBYTECODE": ""},
            stdin=subprocess.DEVNULL,
            stdout=errors,
            stderr=errors,
            preexec_fn=confine,
        )
        _, status, usage = os.wait4(process.pid, 0)
        errors.seek(0)
        message = errors.read().decode()
    seconds, code = usage.ru_utime + usage.ru_stime, os.waitstatus_to_exitcode(status)
    if code != 2 or limit.words not in message:
        return seconds, f"exit {code}, {message[-200:]!r}"
    if len(message) > LONGEST_MESSAGE:
        return seconds, f"a message of {len(message):,} characters"
    return seconds, "too slow" * (seconds > SECONDS)


def main(word: str) -> int:
    chosen = [limit for limit in LIMITS if word in limit.name]
    if not chosen:
        sys.exit(f"no limit has `{word}` in its name")
    times, misses = [], 0
    for limit in chosen:
        for size in (limit.most + 1, limit.far):
            seconds, fault = attempt(limit, size)
            verdict = f"MISSED: {fault}" if fault else "met"
            print(f"{limit.name:<34}{size:>12.9g}{seconds:>7.2f} s  {verdict}", flush=True)
            times.append(seconds)
            misses += bool(fault)
    print(f"\n{len(times) - misses} of {len(times)} met; the slowest took {max(times):.2f} s")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else ""))
