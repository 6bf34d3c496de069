"""The paper's job: its data, the training of its network, and its two figures."""

import os
import pathlib
import tempfile
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._bridge import keywords
from ._cards import Classifier, cards, classify
from ._child import run_training
from ._models import Model, chances_of, name_of
from ._result import Error, Result, read_result
from ._words import Path, word

_UCI_SUITS = np.array([4, 3, 1, 2])  # of clubs, diamonds, hearts and spades


@dataclass(frozen=True, eq=False, repr=False)
class UciData:
    """Rows of the UCI Poker Hand data."""

    cards: NDArray[np.uint8]
    """Five for each row, numbered as in `CARD_NAMES`."""
    labels: NDArray[np.uint8]
    """Places in `CLASS_NAMES`."""

    def __len__(self) -> int:
        return len(self.labels)

    def __repr__(self) -> str:
        return f"<UciData of {len(self):,} hands>"

    def save(self, path: Path) -> None:
        """Writes UCI's own format: a suit and a rank for each card, with the ace as 1, and then the class."""
        numbers = cards(self.cards)
        pairs = np.stack([_UCI_SUITS[numbers % 4], (numbers // 4 + 1) % 13 + 1], axis=2).reshape(len(self), -1)
        np.savetxt(path, np.column_stack([pairs, self.labels]), fmt="%d", delimiter=",")


def read_uci(path: Path, *, relabel: bool = False) -> UciData:
    """Reads a UCI Poker Hand file. A label that the exact evaluator contradicts is an error, unless you ``relabel``."""
    return UciData(*_core.read_uci(word(path), relabel))


def train(
    data: Path | UciData | None = None,
    *,
    hidden: int | None = None,
    recipe: str | None = None,
    optimizer: str | None = None,
    weight_decay: float | None = None,
    rows: int | None = None,
    no_rebalance: bool = False,
    relabel: bool = False,
    iterations: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    out: Path | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    progress: bool = True,
    **options: object,
) -> Result:
    """Trains the 85-50-10 network on the rebalanced data, and measures it on a part that it has not seen.

    The result has the keys of ``alphapo train``, with ``confusion`` and the ``roc`` curves as arrays, and the network
    as ``classifier``. After Ctrl-C, the exception's ``result`` has the best network so far.
    """
    given = keywords(locals(), "progress")
    with tempfile.TemporaryDirectory() as folder:
        if isinstance(data, UciData):
            given["data"] = file = pathlib.Path(folder, "your data")
            data.save(file)
        given["out"] = network = out or pathlib.Path(folder, "classifier.safetensors")

        def finish(result: Result) -> Result:
            result["classifier"] = Classifier(network) if os.path.isfile(network) else None
            return _with_arrays(result)

        return run_training("train", given, progress, finish)


def evaluate_classifier(
    model: Model | None = None, data: Path | UciData | None = None, *, relabel: bool = False
) -> Result:
    """Gives a model's ``accuracy``, its ``confusion`` matrix and its ``roc`` curves, on some data or else on all hands.

    The model is a `Classifier`, its file, or a function from cards [n, 5] to classes [n] or chances [n, 10].
    """
    judged = model if isinstance(model, Classifier) or callable(model) else Classifier(model)
    if data is None:
        hands = _core.all_hands()
        rows, source = UciData(hands, classify(hands)), "all hands"
    elif isinstance(data, UciData):
        rows, source = data, f"{len(data):,} hands"
    else:
        rows, source = read_uci(data, relabel=relabel), os.path.basename(data)
    if len(rows) == 0 or not np.isin(rows.labels, range(10)).all():
        raise Error("the data needs some rows, each with a label from 0 to 9")
    chances = chances_of(judged, cards(rows.cards))
    title = word(f"{name_of(judged)} on {source}")
    return _with_arrays(read_result(*_core.evaluate_chances(rows.labels, chances, title)))


def _with_arrays(result: Result) -> Result:
    """A class that the data lacks has no curve, and NaN for its figures."""
    result["confusion"] = np.array(result["confusion"], np.int64)
    for key in ("precision", "recall", "f1", "auc"):
        result[key] = np.array(result[key], np.float64)
    result["roc"] = [
        Result({axis: np.array((curve or {}).get(axis, []), np.float64) for axis in ("fpr", "tpr")})
        for curve in result["roc"]
    ]
    return result
