"""Cards and ranges as NumPy arrays, and what can be said of a hand by itself."""

import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._result import Error
from ._sealed import Sealed
from ._words import Path, word

Cards = str | Iterable[str] | ArrayLike

CARD_NAMES = tuple(_core.card_names[start:start + 2] for start in range(0, len(_core.card_names), 2))
"""The name of each card, from 2c to As. A card's number is 4 * rank + suit."""

CLASS_NAMES = tuple(_core.class_names)
"""The ten classes of hand, from high card to royal flush."""

HOLES: NDArray[np.uint8] = np.array(_core.holes, dtype=np.uint8)
"""The 1,326 pairs of hole cards, in the order of a range's weights."""
HOLES.flags.writeable = False


def cards(hands: Cards) -> NDArray[np.uint8]:
    """Gives the numbers of the cards in a text such as ``"AsKd"``, or a row of them for each text of a list.

    An array of whole numbers passes through, so every function that takes cards takes both kinds.
    """
    if isinstance(hands, str):
        return _core.parse_hands([word(hands)]).reshape(-1)
    given: Any = list(hands) if isinstance(hands, Iterable) and not hasattr(hands, "__array__") else hands
    array = np.asarray(given)
    if array.dtype.kind in "UO" and all(isinstance(text, str) for text in array.flat):
        rows = _core.parse_hands([word(text) for text in array.flat])
        return rows.reshape(*array.shape, rows.shape[1])
    if array.dtype == np.uint8 or array.size == 0:
        return array.astype(np.uint8, copy=False)
    if array.dtype.kind not in "iu":
        raise Error(f"cards are text or whole numbers, not {array.dtype}")
    _check_numbers(array)
    return array.astype(np.uint8)


def format_cards(hand: Cards) -> str:
    """Gives one hand as text: the reverse of `cards`."""
    numbers = cards(hand).reshape(-1)
    _check_numbers(numbers)
    return "".join(CARD_NAMES[card] for card in numbers)


def evaluate(hands: Cards) -> NDArray[np.int32]:
    """Gives the value of each row of five to seven cards. The higher value wins, and equal ones split the pot."""
    rows, shape = _rows(hands)
    return _shaped(_core.evaluate(rows), shape)


def classify(hands: Cards) -> NDArray[np.uint8]:
    """Gives the exact class of each row of five to seven cards, as a place in `CLASS_NAMES`."""
    rows, shape = _rows(hands)
    return _shaped(_core.classify(rows), shape)


class Classifier(Sealed):
    """The paper's network, which names five-card hands: the built-in one, or a file from ``alphapo train``.

    A file of your own should name the activation of its hidden units. One that does not gets a warning.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._network = _core.Classifier.builtin() if path is None else _core.Classifier.load(word(path))
        for note in self._network.notes:
            warnings.warn(note, stacklevel=2)

    @property
    def activation(self) -> str:
        """What the hidden units compute, such as ``"sigmoid"`` or ``"relu"``."""
        return self._network.activation

    def probabilities(self, hands: Cards) -> NDArray[np.float32]:
        """Gives the network's ten outputs for each row of five cards."""
        rows, shape = _rows(hands)
        return self._network.probabilities(rows).reshape(*shape, len(CLASS_NAMES))

    def predict(self, hands: Cards) -> NDArray[np.uint8]:
        """Gives the network's verdict on each row of five cards, as a place in `CLASS_NAMES`."""
        verdicts: NDArray[np.uint8] = self.probabilities(hands).argmax(axis=-1).astype(np.uint8)
        return verdicts

    def save(self, path: Path) -> None:
        """Writes the file that the commands take as ``--model``."""
        self._network.save(word(path))

    def __deepcopy__(self, memo: object) -> "Classifier":
        return self

    def __repr__(self) -> str:
        return f"<Classifier with {self._network.width} hidden units>"


class Range(Sealed):
    """A weight from 0 to 1 for each of `HOLES`, from a text such as ``"QQ+,AKs:0.5"`` or from 1,326 numbers."""

    weights: NDArray[np.float64]

    def __init__(self, hands: str | ArrayLike) -> None:
        weights = _core.range_weights(word(hands)) if isinstance(hands, str) else np.array(hands, dtype=np.float64)
        if weights.shape != (len(HOLES),) or not np.all((weights >= 0) & (weights <= 1)):
            raise Error(f"a range is a text, or {len(HOLES):,} weights from 0 to 1")
        self.weights = weights

    @property
    def holes(self) -> NDArray[np.uint8]:
        """The hands that have some weight, a row for each."""
        return HOLES[self.weights > 0]

    def without(self, dead: Cards) -> "Range":
        """Gives the same range without the hands that hold one of these cards."""
        return Range(np.where(np.isin(HOLES, cards(dead)).any(axis=1), 0, self.weights))

    def __len__(self) -> int:
        return len(self.holes)

    def __str__(self) -> str:
        pieces = zip(map(format_cards, self.holes), self.weights[self.weights > 0].tolist())
        return ",".join(hand if weight == 1 else f"{hand}:{weight!r}" for hand, weight in pieces)

    def __repr__(self) -> str:
        return f"<Range of {len(self):,} hands>"


def _check_numbers(numbers: NDArray[Any]) -> None:
    wrong = numbers[(numbers < 0) | (numbers >= len(CARD_NAMES))]
    if wrong.size > 0:
        raise Error(f"{wrong[0]} is not a card; they go from 0 to {len(CARD_NAMES) - 1}")


def _rows(hands: Cards) -> tuple[NDArray[np.uint8], tuple[int, ...]]:
    """The hands as a table, and the shape that they came in."""
    array = np.atleast_1d(cards(hands))
    if array.ndim == 2 and array.shape[1] == 1:  # one hand, as a list of its cards
        array = array[:, 0]
    *shape, width = array.shape
    return array.reshape(-1 if width > 0 else 0, width), tuple(shape)


def _shaped(values: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """A single hand gets a single number."""
    shaped: NDArray[Any] = values.reshape(shape)[()]
    return shaped
