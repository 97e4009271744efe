"""Playing a replay file again, and saying so if it does not come out the same."""

from tiltyard.errors import InputError, MismatchError
from tiltyard.packs.library import Library
from tiltyard.packs.pack import Overrides, Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.fight import Fight
from tiltyard.play.records import Replay


def play_replay(
    replay: Replay,
    overrides: Overrides = (),
    plugins: Plugins | None = None,
    *,
    library: Library | None = None,
) -> Fight:
    """The fight, played to where it was saved. Overrides that change the rules are a mismatch.

    A `library` keeps its rules for the next replay that has the same.
    """
    if replay.plugins and not (plugins and plugins.digests):
        names = ", ".join(replay.plugins)
        raise InputError(
            f"the replay was made with {names}; if you trust that code, name it with --plugin"
        )
    code = plugins if replay.plugins else None
    read = library.from_data if library else Pack.from_data
    pack = read(replay.pack, replay.game, code, base=replay.base)
    if overrides:
        pack = pack.with_overrides(overrides)
    if pack.fingerprint != replay.rules:
        raise MismatchError(
            f"the replay was made under rules {replay.rules}, and these are {pack.fingerprint}; "
            "to play its seed and commands under a change, use `retry`"
        )
    fight = Fight.begun_as(pack, replay)
    fight.run(None if replay.over else replay.step)
    saved = (replay.hash, replay.winner, replay.step, replay.events)
    played = (fight.hash, fight.winner, fight.now, fight.event_count)
    if played != saved:
        raise MismatchError(
            f"the replay does not verify: it says {_tell(*saved)}, but plays {_tell(*played)}"
        )
    return fight


def _tell(digest: str, winner: str | None, step: int, events: int) -> str:
    return f"hash {digest} (winner {winner or 'none'}, step {step}, {events} events)"
