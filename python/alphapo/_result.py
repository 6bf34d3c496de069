"""What a call gives back: a result, or an error."""

import html
import importlib
import json
import re
from collections.abc import Sequence
from typing import Any

_STYLE = """<style>
.alphapo figure { display: inline-block; width: min(100%, 570px); margin: 8px 12px 8px 0; vertical-align: top; }
.alphapo th, .alphapo td { padding: 2px 8px; text-align: right; }
.alphapo figcaption { font-weight: 600; }
.alphapo svg { width: 100%; height: auto; font-size: 12px; }
.alphapo svg text { fill: currentColor; }
.alphapo svg .grid { stroke: #8884; }
.alphapo svg .zero { stroke: #888; }
.alphapo svg .cell { font-size: 10.5px; }
.alphapo svg .strong { fill: #fff; }
</style>"""

# Text in quotes is the user's own, or a command to type, unless it is just one option.
_QUOTED_TEXT_OR_OPTION = re.compile(r"(?<!\w)'(?!--[a-z-]+')[^']*'|(?<![\w-])--(?P<name>[a-z][a-z-]*)")


class Result(dict[str, Any]):
    """The findings of a command. It prints as the command does, and has the keys of its JSON as attributes too.

    A key that is a word of Python, such as ``class``, is the attribute ``class_``.
    """

    _text = ""
    _html = ""

    def __getattr__(self, name: str) -> Any:
        key = name.removesuffix("_")
        if key not in self:
            raise AttributeError(f"this result has no {name!r}; it has {', '.join(self)}")
        return self[key]

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("_"):
            super().__setattr__(name, value)
        else:
            getattr(self, name)
            self[name.removesuffix("_")] = value

    def to_frame(self, key: str | None = None) -> Any:
        """Gives one of its tables as a pandas frame. Without a key, that is the first."""
        pandas = importlib.import_module("pandas")
        tables = [name for name, value in self.items() if isinstance(value, list) and value and _is_row(value[0])]
        if key is None and not tables:
            return pandas.json_normalize(self)
        table = getattr(self, key or tables[0])
        if isinstance(table, dict):
            return pandas.Series(table, name=key).to_frame()
        return pandas.json_normalize(table) if len(table) > 0 and _is_row(table[0]) else pandas.DataFrame(table)

    def _repr_html_(self) -> str:
        """What a notebook shows: the command's report, with its charts."""
        if not self._html:
            return f"<pre>{html.escape(repr(self))}</pre>"
        return f'{_STYLE}<div class="alphapo">{self._html}</div>'

    def __dir__(self) -> list[str]:
        return list(self)

    def __repr__(self) -> str:
        return self._text or super().__repr__()


class Error(ValueError):
    """Bad input, or work that failed. The message is the command line's, with keywords for its options."""

    __module__ = "alphapo"  # for tracebacks

    result: Result | None = None
    """What was finished before the failure, such as the hands of a match until a bot made an illegal move."""

    hands: list[Any] | None = None
    """From `play_hands`: the hands that were finished."""


def _is_row(value: object) -> bool:
    return isinstance(value, dict)


def error_from_command(message: str) -> Error:
    """Speaks of ``river_bets`` where the command line speaks of ``--river-bets``."""

    def keyword(match: re.Match[str]) -> str:
        name = match["name"]
        return match[0] if name is None else "from_" if name == "from" else name.replace("-", "_")

    return Error(_QUOTED_TEXT_OR_OPTION.sub(keyword, message).replace("unknown option", "unknown keyword"))


def with_finished_work(error: BaseException, result: Result | None, hands: Sequence[object] | None) -> BaseException:
    """Lets whatever ended a call carry what was finished before. A bot's exception keeps attributes of its own."""
    for name, value in (("result", result), ("hands", hands)):
        if getattr(error, name, None) is None:
            vars(error)[name] = value
    if result is not None and isinstance(error, KeyboardInterrupt) and hasattr(error, "add_note"):
        error.add_note("This exception's 'result' holds what was finished. At a prompt, see sys.last_value.result.")
    return error


def read_result(text: str, page: str, figures: str) -> Result:
    result: Result = json.loads(figures, object_hook=Result)
    result._text = text.strip("\n")
    result._html = page
    return result
