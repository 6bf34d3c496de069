"""Runs a command for a function: its keywords become the words of a command line, and its JSON becomes a `Result`."""

import itertools
import numbers
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._cards import Cards, Classifier, Range, format_cards
from ._hand import Hand
from ._models import name_of, verdicts_of
from ._result import Result, error_from_command, read_result, with_finished_work
from ._seating import AnyBot, Seating
from ._words import as_list, option_words, word

Share = float | str
"""Such as 0.05, or ``"5%"``."""
Numbers = str | float | Iterable[float]
Sizes = str | float | Iterable[str | float]
"""Such as ``"33%,allin"``, or a list in which a number is chips."""

_BOT_OPTIONS = ("bot", "coach", "opponent", "against")
_CARD_OPTIONS = ("hole", "board", "dead")
_SIZE_OPTIONS = ("flop_bets", "turn_bets", "river_bets", "raises", "turn_leads", "river_leads")
_REPEATED_OPTIONS = ("lock", "rename")
_SHARE_OPTIONS = {"spot": ("accuracy", "rake", "allin_below"), "solve": ("rake",)}


def keywords(variables: Mapping[str, Any], *operands: str) -> dict[str, object]:
    """From a function's ``locals()``: its keywords, and those in its ``options``, without the operands."""
    named = {name: value for name, value in variables.items() if name not in (*operands, "options")}
    return named | dict(variables.get("options", {}))


def as_range(hands: Range | Cards) -> Range | str:
    return hands if isinstance(hands, (str, Range)) else format_cards(hands)


class CommandLine:
    """The words of one call. Ranges, models and bots go to the engine as they are, under words that stand for them."""

    def __init__(self, command: str) -> None:
        self.command = command
        self.seating = Seating()
        self.ranges: dict[str, NDArray[np.float64]] = {}
        self.models: dict[str, NDArray[np.uint8]] = {}
        self._flags = [name for name, is_flag in _core.options_of(command).items() if is_flag]

    def words(self, options: Mapping[str, object], operands: Iterable[object] = ()) -> list[bytes]:
        last = [word(self._word_for_range(operand)) for operand in operands]
        first = {name: self._option(name, value) for name, value in options.items() if value is not None}
        if self.seating.has_python_bots and _core.nesting_depth() > 0:
            first.pop("threads", None)  # if a bot that asks about itself could start threads, it would never run out
        return [*itertools.chain(*first.values()), b"--", *last]

    def _word_for_range(self, value: object) -> object:
        """Any other value passes through."""
        if not isinstance(value, Range):
            return value
        name = f"<Range {len(self.ranges) + 1}>"
        self.ranges[name] = Range(value.weights).weights  # checked again, because the user may have changed them
        return name

    def _option(self, name: str, value: Any) -> list[bytes]:
        if name in _REPEATED_OPTIONS:
            texts = [f"{old}={new}" for old, new in value.items()] if isinstance(value, Mapping) else as_list(value)
            return [option_words({name: text})[0] for text in texts if text]
        if name in _BOT_OPTIONS and self.command != "odds":  # there "against" is a range
            return [option_words({name: self.seating.describe(bot)})[0] for bot in as_list(value)]
        if name == "model" and (isinstance(value, Classifier) or callable(value)):
            self.models[f"<{name_of(value)}>"] = verdicts_of(value, _core.all_hands())
            value = f"<{name_of(value)}>"
        elif name in _CARD_OPTIONS:
            value = format_cards(value) or None
        elif name in _SIZE_OPTIONS and not isinstance(value, str):
            value = as_list(value) or "none"
        elif name in _SHARE_OPTIONS.get(self.command, ()) and isinstance(value, numbers.Real):
            value = f"{100 * float(value):.12g}%"
        return option_words({name: self._word_for_range(value)}, self._flags)


def run(
    command: str,
    options: dict[str, object],
    operands: Iterable[object] = (),
    bots: Iterable[AnyBot] = (),
    kept_hands: list[Hand] | None = None,
    after_bots: Iterable[object] = (),
) -> Result:
    line = CommandLine(command)
    seating = line.seating
    words = line.words(options, [*operands, *map(seating.describe, bots), *after_bots])
    findings, failure, exception, hands = _core.run_command(
        command, words, line.ranges, line.models, seating.entries, seating.has_python_bots, kept_hands is not None
    )

    if kept_hands is not None:
        kept_hands += map(Hand._of, hands)
    finished = read_result(*findings) if any(findings) else None
    if exception is None and not failure and finished is not None:
        return finished
    raise with_finished_work(error_from_command(failure) if exception is None else exception, finished, kept_hands)
