"""What a call gives back: a result, or an error."""

import json
from collections.abc import Sequence
from typing import Any


class Result(dict[str, Any]):
    """The findings of a command. It prints as the command does, and has the keys of its JSON as attributes too.

    A key that is a word of Python, such as ``class``, is the attribute ``class_``.
    """

    _text = ""

    def __getattr__(self, name: str) -> Any:
        key = name.removesuffix("_")
        if key not in self:
            raise AttributeError(f"this result has no {name!r}; it has {', '.join(self)}")
        return self[key]

    def __dir__(self) -> list[str]:
        return list(self)

    def __repr__(self) -> str:
        return self._text or super().__repr__()


class Error(ValueError):
    """Bad input, or work that failed. The message is the one that the command line would print."""

    __module__ = "alphapo"  # for tracebacks

    result: Result | None = None
    """What was finished before the failure, such as the hands of a match until a bot made an illegal move."""

    hands: list[Any] | None = None
    """From `play_hands`: the hands that were finished."""


def with_finished_work(error: BaseException, result: Result | None, hands: Sequence[object] | None) -> BaseException:
    """Lets whatever ended a call carry what was finished before. A bot's exception keeps attributes of its own."""
    for name, value in (("result", result), ("hands", hands)):
        if getattr(error, name, None) is None:
            vars(error)[name] = value
    if result is not None and isinstance(error, KeyboardInterrupt) and hasattr(error, "add_note"):
        error.add_note("This exception's 'result' holds what was finished. At a prompt, see sys.last_value.result.")
    return error


def read_result(text: str, figures: str) -> Result:
    result: Result = json.loads(figures, object_hook=Result)
    result._text = text.strip("\n")
    return result
