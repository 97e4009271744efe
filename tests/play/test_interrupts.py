import signal

import pytest

from tiltyard.play.interrupts import held_interrupts


def test_ctrl_c_waits_until_the_engine_is_between_steps():
    reached = []

    def play():
        with held_interrupts() as breathe:
            signal.raise_signal(signal.SIGINT)
            reached.append("the end of the step")
            breathe()
            reached.append("the next step")

    # A runner in the background may have inherited an ignored SIGINT.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            play()
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, inherited)
    assert reached == ["the end of the step"]
