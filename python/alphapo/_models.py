"""Any function from cards to classes, in the place of the paper's network."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._cards import CLASS_NAMES, Classifier
from ._result import Error
from ._words import Path

ModelFunction = Callable[[NDArray[np.uint8]], ArrayLike]
Model = Path | Classifier | ModelFunction

_ROWS_A_CALL = 1 << 16


def name_of(model: Classifier | ModelFunction) -> str:
    return "the network" if isinstance(model, Classifier) else getattr(model, "__name__", type(model).__name__)


def chances_of(model: Classifier | ModelFunction, hands: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Gives ten chances for each row of five cards. A class that a function names counts as certain."""
    return np.concatenate([_ask(model, part) for part in _parts_of(hands)])


def verdicts_of(model: Classifier | ModelFunction, hands: NDArray[np.uint8]) -> NDArray[np.uint8]:
    parts = [_ask(model, part).argmax(axis=1).astype(np.uint8) for part in _parts_of(hands)]
    verdicts: NDArray[np.uint8] = np.concatenate(parts)
    return verdicts


def _parts_of(hands: NDArray[np.uint8]) -> list[NDArray[np.uint8]]:
    return np.array_split(hands, 1 + len(hands) // _ROWS_A_CALL)


def _ask(model: Classifier | ModelFunction, hands: NDArray[np.uint8]) -> NDArray[np.float32]:
    answers = model.probabilities(hands) if isinstance(model, Classifier) else np.asarray(model(hands.copy()))
    classes = len(CLASS_NAMES)
    is_numeric = answers.dtype.kind in "fiub"
    if is_numeric and answers.shape == (len(hands), classes) and np.isfinite(answers).all():
        return answers.astype(np.float32, copy=False)
    if is_numeric and answers.shape == (len(hands),) and np.isin(answers, np.arange(classes)).all():
        return np.eye(classes, dtype=np.float32)[answers.astype(np.intp)]
    raise Error(
        f"for cards of the shape {hands.shape}, {name_of(model)} must give a class from 0 to 9 for each row, or ten "
        f"finite chances; it gave {answers.dtype} of the shape {answers.shape}, starting {answers.ravel()[:3].tolist()}"
    )
