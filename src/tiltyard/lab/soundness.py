"""What `check` looks at, beyond what loading a pack does."""

from tiltyard.lab.audits import run_checks
from tiltyard.lab.gate_checks import check_gates
from tiltyard.packs.linking.code_keys import check_keys
from tiltyard.packs.pack import Pack


def check_thoroughly(pack: Pack) -> None:
    """The pack is one that was loaded with its `openings`."""
    check_keys(pack.game)
    check_gates(pack)
    run_checks(pack)
