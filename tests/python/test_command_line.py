import csv
import json
import signal
import urllib.error
import urllib.request

import pytest

BOTS = """
import ctypes, os, sys
import alphapo
from neighbour import ACTION

class Caller(alphapo.Bot):
    fixed = True
    action = ACTION

    def act(self, view):
        print("thinking")
        return self.action if self.action in view.legal else "call"

    def explain(self, view):
        return "it <always> calls"

class Faulty(alphapo.Bot):
    def act(self, view):
        return 1 / 0

class Noisy(alphapo.Bot):
    fixed = True

    def __init__(self):
        os.write(1, b"descriptor ")
        ctypes.CDLL(None).printf(b"stdio ")
        os.system("echo child")
        sys.__stdout__.write("original ")

    def act(self, view):
        return "call"

class Suited(alphapo.Bot):
    fixed = True

    def act(self, view):
        return "raise" if view.hole == "AsKs" and "raise" in view.legal else "call"
"""


@pytest.fixture(autouse=True)
def bots(tmp_path):
    (tmp_path / "my bots").mkdir()
    (tmp_path / "my bots" / "bots.py").write_text(BOTS)
    (tmp_path / "my bots" / "neighbour.py").write_text("ACTION = 'call'")


def bot(name):
    return f"py:my bots/bots.py:{name}"


def test_a_bot_from_a_file_plays_as_its_twin_and_takes_settings(json_of):
    for own, twin in (("Caller", "call"), ("Caller,action=raise", "raise")):
        results = [json_of("match", name, "random", "--hands", 100)["mbb_per_hand"] for name in (bot(own), twin)]
        assert results[0] == results[1]


@pytest.mark.parametrize(
    "name, cause",
    [
        ("py:missing.py:Caller", "cannot read missing.py"),
        ("py:my bots/bots.py", "py:FILE:CLASS"),
        (bot("Colder"), "its bots are Caller, Faulty, Noisy, Suited"),
        (bot("Caller,mood=1"), "no attribute to set with 'mood=1'"),
    ],
)
def test_a_wrong_description_gets_a_message_and_no_traceback(command, name, cause):
    status, out, err = command("match", name, "call")
    assert (status, out) == (1, "")
    assert cause in err and "Traceback" not in err


def test_a_bot_that_raises_shows_its_own_line(command):
    status, _, err = command("match", bot("Faulty"), "call")
    assert status == 1
    assert "return 1 / 0" in err and "hand 0: py:my bots/bots.py:Faulty: ZeroDivisionError" in err
    assert "_seating.py" not in err


@pytest.mark.parametrize("name", [bot("Noisy"), "search:base=" + bot("Noisy")])
def test_whatever_a_bot_writes_goes_to_stderr(command, name):
    status, out, err = command("match", name, "call", "--game", "leduc", "--hands", 2, "--json")
    assert (status, json.loads(out)["hands"]) == (0, 2)
    assert sorted(err.split()) == ["child", "descriptor", "original", "stdio"]


@pytest.mark.parametrize("stdout", ["-", "/dev/stdout"])
def test_an_output_still_reaches_stdout_beside_such_a_bot(command, stdout):
    assert command("export", bot("Noisy"), "--game", "kuhn", "--out", stdout)[1].startswith("seat,cards,")


def test_an_output_cannot_overwrite_the_bot(command, tmp_path):
    status, _, err = command("export", bot("Caller"), "--out", "my bots/bots.py")
    assert status == 2 and "same file" in err
    assert (tmp_path / "my bots" / "bots.py").read_text() == BOTS


def test_export_lists_suits_only_where_they_matter(json_of, tmp_path):
    json_of("export", bot("Suited"), "--out", "policy.csv")
    with open(tmp_path / "policy.csv") as file:
        raises = {row["cards"]: float(row["raise"]) for row in csv.DictReader(file) if row["betting"] == ""}
    assert len(raises) == 168 + 4
    assert (raises["AsKs"], raises["AhKh"], raises["AKo"]) == (1, 0, 0)


def test_the_web_table_seats_python_bots(python):
    server = python("-m", "alphapo", "serve", "--port", 0, "--json", "--bot", bot("Caller"), bot("Faulty"))
    url = json.loads(server.stdout.readline())["url"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(route, **body):
        try:
            return json.load(opener.open(f"{url}api/{route}", json.dumps(body).encode(), timeout=30))
        except urllib.error.HTTPError as refusal:
            return json.load(refusal)

    game = post("games", bot=bot("Caller"), open=True)
    game = post(f"games/{game['id']}/action", step=0, action="raise")
    assert game["hand"]["mind"][0]["explanation"]["rule"] == "it <always> calls"
    assert "is not one of the bots" in post("games", bot=bot("Suited"))["error"]

    game = post("games", bot=bot("Faulty"))
    for _ in range(2):
        assert "ZeroDivisionError" in post(f"games/{game['id']}/action", step=0, action="call")["error"]
    server.send_signal(signal.SIGINT)
    assert server.wait(timeout=30) == 0
