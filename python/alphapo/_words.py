"""Turns Python's values into the words of a command line, so that one parser checks the arguments of both."""

import numbers
import operator
import os
from collections.abc import Container, Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np

from ._result import Error

Path = str | os.PathLike[str]
LARGEST_SEED = 2**64 - 1


def word(value: object) -> bytes:
    if isinstance(value, numbers.Real):
        value = str(value)
    if not isinstance(value, (str, os.PathLike)):
        raise Error(f"expected text, a path or a number, not {value!r:.60}")
    encoded: bytes = os.fsencode(value)
    if b"\0" in encoded:
        raise Error(f"{value!r:.60} holds a null character")
    return encoded


def is_list(value: object) -> bool:
    """Whether a value stands for several, as a tuple, an array or a generator does."""
    is_single = isinstance(value, (str, bytes)) or hasattr(value, "act")  # a bot may be a container too
    return isinstance(value, Iterable) and not is_single


def as_list(value: Any) -> list[Any]:
    return list(value) if is_list(value) else [value]


def option_words(options: Mapping[str, object], flags: Container[str] = ()) -> list[bytes]:
    """None leaves an option out, and a list gives its items with a comma and a space between them.

    True or False sets one of the `flags`. For any other name it gives the option without a value, which is refused.
    """
    words = []
    for name, value in options.items():
        name = name.removesuffix("_").replace("_", "-")
        option = b"--" + word(name)
        if isinstance(value, (bool, np.bool_)):
            words += [option] if value or name not in flags else []
        elif is_list(value):
            items = b", ".join(map(word, as_list(value)))  # without the space, 5,100 is one number
            words.append(option + b"=" + items)
        elif value is not None:
            words.append(option + b"=" + word(value))
    return words


def whole_number(name: str, value: SupportsIndex, low: int, high: int) -> int:
    if not isinstance(value, numbers.Integral) or not low <= operator.index(value) <= high:
        raise Error(f"{name} takes a whole number from {low:,} to {high:,}, not {value!r:.60}")
    return operator.index(value)
