"""What is left of a call after Ctrl-C."""

import os
import signal
import threading

import pytest

import alphapo

ENDLESS = 10**11


class Caller(alphapo.Bot):
    fixed = True

    def act(self, view):
        return "call"


class Impatient(Caller):
    """Presses Ctrl-C once it has been dealt some hands."""

    def __init__(self, hands):
        self.left = hands

    def begin_hand(self, view):
        self.left -= 1
        if self.left == -1:
            os.kill(os.getpid(), signal.SIGINT)


@pytest.fixture(autouse=True)
def usual_handler():
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, earlier)


def interrupted(function, *arguments, after=None, **options):
    timer = threading.Timer(after or 60, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt) as raised:
            function(*arguments, **options)
    finally:
        timer.cancel()
    return raised.value


def test_a_match_keeps_its_finished_hands_and_their_log(tmp_path):
    error = interrupted(alphapo.match, Impatient(10), "random", hands=ENDLESS, log=tmp_path / "hands.phhs")
    whole = alphapo.match("call", "random", hands=10)
    assert (error.result.hands, error.result.mbb_per_hand) == (10, whole.mbb_per_hand)
    assert len(alphapo.read_hands(tmp_path / "hands.phhs")) == 10


def test_play_hands_keeps_the_hands_themselves():
    error = interrupted(alphapo.play_hands, Impatient(10), "random", hands=ENDLESS)
    whole = alphapo.play_hands("call", "random", hands=10)
    assert [hand.history for hand in error.hands] == [hand.history for hand in whole]


def test_a_comparison_keeps_its_finished_hands():
    assert interrupted(alphapo.compare, Impatient(10), "fold", "random", hands=ENDLESS).result.hands > 0


def test_a_match_of_built_in_bots_keeps_its_finished_hands():
    alphapo.match("call", "random", hands=2)  # the first call fills tables
    assert interrupted(alphapo.match, "call", "random", hands=ENDLESS, after=1).result.hands > 0


def test_a_spot_keeps_what_was_solved():
    spot = dict(board="Kh9h4h", pot=100, stack=100, accuracy="0.001%", iterations=10**8)
    error = interrupted(alphapo.spot, "AA,AKs,87s,55", "KK,QJs,T9s", **spot, after=1)
    assert error.result.stopped and sum(error.result.ev) == pytest.approx(100, abs=0.1)


def test_ctrl_c_is_heard_while_a_python_bot_waits_for_a_silent_program():
    error = interrupted(alphapo.match, Caller(), 'run:sh -c "sleep 1000"', timeout=1000, after=0.3)
    assert error.result is None


def test_a_handler_of_the_users_may_let_the_match_go_on():
    heard = []
    signal.signal(signal.SIGINT, lambda number, frame: heard.append(number))
    assert alphapo.match(Impatient(10), "random", hands=100).hands == 100
    assert heard == [signal.SIGINT]


def test_a_bots_own_exception_keeps_the_finished_hands_too():
    class Tiring(Impatient):
        def begin_hand(self, view):
            self.left -= 1
            if self.left < 0:
                raise KeyError("tired")

    with pytest.raises(KeyError) as raised:
        alphapo.match(Tiring(10), "random")
    assert raised.value.result.hands == 10
