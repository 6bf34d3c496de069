"""How the package behaves as a guest in a Python process."""

import inspect
import signal
import threading
import time
import warnings

import numpy as np
import pytest

import alphapo

ENDLESS = 10**11
WRONG = [None, -1, 2**70, float("nan"), "", "\0", "\udcff", b"x", [], [None], {1: 2}, object(), np.zeros((0, 3)), int]


def test_results_carry_the_json_of_the_command_and_print_as_it_does(command, json_of):
    result = alphapo.match("uniform", "random", hands=200, seed=4)
    words = ("match", "uniform", "random", "--hands", 200, "--seed", 4)
    assert result == json_of(*words)
    assert result.standings[1].bot == "random"
    assert repr(result) == command(*words)[1].strip()
    assert alphapo.rank("AsKsQsJsTs").hands[0].class_ == "royal_flush"


def test_an_error_has_the_message_of_the_command(command):
    with pytest.raises(ValueError) as raised:
        alphapo.match("shrak", "call")
    assert command("match", "shrak", "call")[2] == f"alphapo: {raised.value}\n"


def test_false_turns_off_a_flag_but_does_not_hide_a_wrong_name():
    assert alphapo.match("call", "call", hands=1, no_duplicate=False).hands == 2
    with pytest.raises(ValueError, match="unknown keyword 'duplicate'"):
        alphapo.match("call", "call", duplicate=False)


def test_a_file_that_cannot_be_written_is_an_error_that_keeps_the_result():
    with pytest.raises(alphapo.Error, match="/dev/full") as raised:
        alphapo.match("call", "call", hands=10, report="/dev/full")
    assert raised.value.result.hands == 10


def test_other_threads_run_during_a_long_call():
    worker = threading.Thread(target=lambda: alphapo.match("shark", "shark", hands=3000, threads=1))
    ticks = 0
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        ticks += 1
    assert ticks > 10


@pytest.mark.parametrize(
    "call",
    [
        f"match('shark', 'call', hands={ENDLESS})",
        f"match(Caller(), 'shark', hands={ENDLESS})",
        f"tournament('call', 'raise', Caller(), hands={ENDLESS})",
        f"equity('random', 'random', 'random', samples={ENDLESS})",
        "exploit('equilibrium')",
        "match('run:sh -c \"sleep 100\"', 'call', timeout=100)",
    ],
)
def test_ctrl_c_ends_a_long_call(python, call):
    script = f"""
import os, signal, threading
from alphapo import *
signal.signal(signal.SIGINT, signal.default_int_handler)
class Caller(Bot):
    fixed = True
    def act(self, view): return "call"
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print(match("call", "call", hands=10).hands)
"""
    assert python("-c", script).communicate(timeout=60) == ("10\n", "")


@pytest.mark.parametrize("bot", ["Caller()", "'call'"])
def test_the_interpreter_may_end_during_a_call_on_a_daemon_thread(python, bot):
    script = f"""
import threading, time
from alphapo import *
class Caller(Bot):
    def act(self, view): return "call"
threading.Thread(target=lambda: match({bot}, "random", hands={ENDLESS}), daemon=True).start()
time.sleep(0.2)
"""
    process = python("-c", script)
    assert (process.communicate(timeout=60), process.returncode) == (("", ""), 0)


def test_ctrl_c_keeps_the_hands_of_a_command(python, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import alphapo\n"
        "class Loud(alphapo.Bot):\n"
        "    hands = 0\n"
        "    def act(self, view): return 'call'\n"
        "    def end_hand(self, result):\n"
        "        self.hands += 1\n"
        "        if self.hands == 10: print('playing', flush=True)\n"
    )
    process = python("-m", "alphapo", "match", "py:bot.py:Loud", "call", "--hands", ENDLESS)
    assert process.stderr.readline() == "playing\n"
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    assert "duplicate hands" in out and "interrupted" in err


@pytest.mark.parametrize(
    "call",
    [
        "decide(self, 'AsKs')",
        "match(self, 'call', hands=10_000, threads=2)",
        "exploit(self, game='kuhn')",
        "VectorEnv(opponent=self, num_envs=2).reset(seed=1)",
    ],
)
def test_a_bot_that_asks_about_itself_without_end_raises(python, call):
    script = f"""
from alphapo import *
class Narcissus(Bot):
    fixed = True
    def act(self, view): {call}
try:
    match(Narcissus(), "call", hands=10_000, threads=2)
except RecursionError:
    print(match("call", "call", hands=10).hands)
"""
    assert python("-c", script).communicate(timeout=60) == ("10\n", "")


def test_a_description_cannot_nest_bots_without_end():
    with pytest.raises(alphapo.Error, match="inside one another"):
        alphapo.match("search:base=" * 20_000 + "call", "call")


def test_a_bot_may_ask_about_itself_to_some_depth():
    class Thinker(alphapo.Bot):
        fixed = True

        def __init__(self, level):
            self.level = level

        def act(self, view):
            return alphapo.decide(Thinker(self.level - 1), view.hole).decision if self.level > 0 else "raise"

    assert alphapo.decide(Thinker(20), "AsKs").decision == "raise"


@pytest.mark.parametrize(
    "script",
    [
        "env = VectorEnv(); env.reset()",
        "class Caller(Bot):\n def act(self, view): return 'call'\nenv = VectorEnv(opponent=Caller); env.reset()",
        "try: VectorEnv(num_envs=0)\nexcept Error: pass",
    ],
)
def test_an_environment_that_is_left_open_ends_quietly(python, script):
    process = python("-c", "from alphapo import *\n" + script)
    assert (process.communicate(timeout=60), process.returncode) == (("", ""), 0)


def sound_calls():
    """Each function with arguments that it takes."""
    hand = alphapo.Hand("no-limit")
    env = alphapo.VectorEnv(num_envs=2)
    env.reset()
    small = dict(game="kuhn", hands=2, seed=1)
    return [
        (alphapo.cards, ["As"], {}),
        (alphapo.format_cards, ["As"], {}),
        (alphapo.evaluate, ["AsKsQsJsTs"], {}),
        (alphapo.classify, ["AsKsQsJsTs"], {}),
        (alphapo.Classifier, [None], {}),
        (alphapo.Classifier().predict, ["AsKsQsJsTs"], {}),
        (alphapo.Range, ["AA"], {}),
        (alphapo.Range("AA").without, ["As"], {}),
        (alphapo.equity, ["AsKs", "QdQc"], dict(board="2c3c4c5c", dead="9h", threads=1)),
        (alphapo.odds, ["AsKs", "2c3c4c5c9h"], dict(opponents=1)),
        (alphapo.Game, ["limit", 2, 10], {}),
        (alphapo.Hand, ["limit"], dict(seats=2, seed=1, number=0, holes=["AsKs"], board="2c", history="r")),
        (lambda *move: hand.copy().play(*move), ["raise", 300], {}),
        (hand.view, [0], {}),
        (hand.raise_to, [1], {}),
        (alphapo.dataset, [[alphapo.Hand(history="f")]], {}),
        (alphapo.match, ["call", "raise"], small),
        (alphapo.compare, ["call", "raise", "fold"], small),
        (alphapo.decide, ["call", "AsKs", ""], dict(history="r")),
        (alphapo.VectorEnv, ["kuhn", "call", 1], dict(seats=2)),
        (env.reset, [], dict(seed=1)),
        (env.step, [[1, 1]], {}),
    ]


def test_no_wrong_argument_crashes_the_interpreter():
    refused = 0
    for function, arguments, keywords in sound_calls():
        function(*arguments, **keywords)
        for wrong in WRONG:
            variants = [(arguments[:at] + [wrong] + arguments[at + 1:], keywords) for at in range(len(arguments))]
            variants += [(arguments, {**keywords, name: wrong}) for name in keywords]
            for changed, options in variants:
                try:
                    with warnings.catch_warnings():
                        warnings.simplefilter("ignore")
                        function(*changed, **options)
                except (ValueError, TypeError):
                    refused += 1
    assert refused > 500


def test_objects_that_were_never_set_up_raise():
    for kind in (alphapo.View, alphapo.Hand, alphapo.Game, alphapo.Classifier):
        with pytest.raises(AttributeError):
            repr(kind.__new__(kind))


def test_every_public_name_has_a_docstring():
    for name in alphapo.__all__:
        value = getattr(alphapo, name)
        if callable(value):
            members = [member for key, member in vars(value).items() if not key.startswith("_")]
            routines = [member for member in members if inspect.isfunction(member) or isinstance(member, property)]
            assert all(item.__doc__ for item in [value, *routines]), name
