"""How one fight came out, and all that names it."""

from tiltyard.play.fight import Fight


def result_of(fight: Fight) -> dict[str, object]:
    return {
        "game": fight.pack.title,
        "scenario": fight.scenario,
        "rules": fight.pack.fingerprint,
        "seed": str(fight.seed),
        "index": fight.index,
        "winner": fight.winner,
        "ending": fight.ending,
        "duration_s": fight.time_s,
        "hash": fight.hash,
        "events": fight.event_count,
        "commands": fight.commands,
        **({"orders": fight.orders} if fight.stage.rules.players else {}),
    }
