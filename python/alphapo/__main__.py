"""The whole command line, which here also takes bots written as py:FILE:CLASS."""

import contextlib
import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from . import _core
from ._child import program_folder
from ._result import Error
from ._seating import Seating, names_file_bot

_PACKAGE = Path(__file__).parent


def _show_traceback(error: BaseException, trace: TracebackType | None) -> None:
    """Shows the part that is in the user's code. Our own refusal of a description has none, and needs none."""
    while trace is not None and Path(trace.tb_frame.f_code.co_filename).parent == _PACKAGE:
        trace = trace.tb_next
    if trace is not None or not isinstance(error, Error):
        traceback.print_exception(type(error), error, trace)


def main() -> int:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # the commands answer Ctrl-C themselves
    words = sys.argv[1:]
    has_python_bots = any(map(names_file_bot, words))
    programs = os.fsencode(program_folder())
    with contextlib.redirect_stdout(sys.stderr):  # a bot's prints then come in order with our messages
        return _core.run_program(
            list(map(os.fsencode, words)), Seating().entries, has_python_bots, programs, _show_traceback
        )


if __name__ == "__main__":
    sys.exit(main())
