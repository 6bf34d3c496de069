import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import alphapo

SOURCE = Path(__file__).resolve().parents[2]


@pytest.fixture
def source():
    return SOURCE


@pytest.fixture
def python(tmp_path):
    """Starts Python in a scratch folder, with the package under test."""
    environment = dict(os.environ, PYTHONPATH=str(Path(alphapo.__file__).parents[1]))
    started = []

    def start(*words):
        pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        started.append(subprocess.Popen([sys.executable, *map(str, words)], cwd=tmp_path, env=environment, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def command(python):
    """Runs the command line, and gives its exit status, stdout and stderr."""

    def run(*words):
        process = python("-m", "alphapo", *words)
        out, err = process.communicate(timeout=120)
        return process.returncode, out, err

    return run


@pytest.fixture
def json_of(command):
    def run(*words):
        status, out, err = command(*words, "--json")
        assert status == 0, err
        return json.loads(out)

    return run
