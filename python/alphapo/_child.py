"""Runs the programs that train. They are apart from this package because LibTorch is large, and slow to load."""

import importlib.util
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import IO

from ._bridge import CommandLine
from ._result import Error, Result, error_from_command, read_result, with_finished_work

_PROGRESS = re.compile(rb"\r([^\r\n]*?)\x1b\[K")
_FRAMES_TO_USER = 3


def program_folder() -> Path:
    """That of this package, or else that of the wheel alphapo-train."""
    own = Path(__file__).parent / "bin"
    second = None if own.exists() else importlib.util.find_spec("alphapo_train")
    return (Path(second.origin).parent / "bin" if second and second.origin else own).resolve()


class _Relay:
    """Shows a child's progress on our own stderr, which a notebook sees too, and keeps its messages."""

    def __init__(self, shows_progress: bool) -> None:
        self.messages = b""
        self.status = 0
        self._shows_progress = shows_progress
        self._width = 0

    def follow(self, stream: IO[bytes]) -> None:
        while piece := os.read(stream.fileno(), 1 << 16):
            lines = _PROGRESS.findall(piece)
            self.messages += _PROGRESS.sub(b"", piece)
            if lines:
                self.show(lines[-1].decode(errors="replace"))

    def show(self, line: str) -> None:
        if self._shows_progress and (line or self._width > 0):
            print("\r" + line.ljust(self._width), end="" if line else "\r", file=sys.stderr, flush=True)
            self._width = len(line)


def run_training(
    command: str, options: dict[str, object], progress: bool, finish: Callable[[Result], Result]
) -> Result:
    """Ctrl-C is passed on, and the `KeyboardInterrupt` then carries what the program kept."""
    program = shutil.which(f"alphapo-{command}", path=os.pathsep.join([str(program_folder()), *os.get_exec_path()]))
    if program is None:
        raise Error(f"{command} needs LibTorch: install the wheel alphapo-train, or build AlphaPo where LibTorch is")
    line = CommandLine(command)
    words = line.words(options)
    if line.seating.has_python_bots or line.models:
        raise Error(f"{command} runs in a program of its own, which cannot call Python; use a VectorEnv for that")

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "result.json"
        relay = _Relay(progress)
        interruption = _run([os.fsencode(program), command.encode(), *words], file, relay)
        forms = json.loads(file.read_text()) if file.exists() else None
    result = forms and finish(read_result(forms["text"], forms["html"], json.dumps(forms["figures"])))

    messages = re.split("(?m)^alphapo: ", relay.messages.decode(errors="replace"))
    notes = [note.strip() for note in messages if note.strip()]
    failure = notes.pop().partition("\nTry 'alphapo")[0] if relay.status != 0 and notes else f"{command} ended early"
    for note in notes:
        warnings.warn(note, stacklevel=_FRAMES_TO_USER)
    if interruption is not None or relay.status != 0 or not result:
        raise with_finished_work(interruption or error_from_command(failure), result, None)
    return result


def _run(words: list[bytes], result_file: Path, relay: _Relay) -> KeyboardInterrupt | None:
    environment = os.environ | {"ALPHAPO_RESULT_FILE": str(result_file)}
    interruption = None
    # In a session of its own it hears Ctrl-C from us alone. A second signal would end it at once.
    with subprocess.Popen(words, stderr=subprocess.PIPE, env=environment, start_new_session=True) as child:
        assert child.stderr is not None
        try:
            relay.follow(child.stderr)
        except KeyboardInterrupt as error:
            interruption = error
            child.send_signal(signal.SIGINT)
            relay.follow(child.stderr)
        except BaseException:
            child.kill()
            raise
    relay.show("")
    relay.status = child.returncode
    return interruption
