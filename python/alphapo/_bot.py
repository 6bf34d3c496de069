"""The class that users' bots derive from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._view import Batch, View

Move = str | tuple[str, int] | int
Answer = Move | dict[Any, float] | Sequence[float] | NDArray[Any]


@dataclass(frozen=True)
class HandResult:
    """How a hand ended, for one player."""

    view: View
    payoff: int
    """The chips that the player won."""
    shown: tuple[str, ...]
    """Each seat's cards if it went to a showdown, and otherwise an empty text."""


class Bot:
    """A poker player of your own. Override `act`, or `act_many`, or both."""

    fixed = False
    """Set it if the answer depends on the view alone. The bot can then be exploited, and AIVAT corrects its choices.

    Any other bot counts as one that learns, and gets a copy for each side of a duplicate match.
    """

    reads_suit_names = False
    """Set it if renaming the suits can change the answer. `exploit` tests for that too, but may miss a rare case."""

    def act(self, view: View) -> Answer:
        """Gives the chance of each move, such as ``{"call": 0.7, "raise": 0.3}``, and AlphaPo draws one.

        A move is "fold", "call", "raise", ``("raise", total)`` or the number of an action. A move alone is certain,
        and a list has a chance for each numbered action.
        """
        chances: NDArray[Any] = np.asarray(self.act_many(Batch(*view._view.batch())))
        return chances.reshape(-1)

    def act_many(self, batch: Batch) -> ArrayLike:
        """Answers for many views at once, with a row of chances for each, and a column for each numbered action."""
        raise NotImplementedError(f"{type(self).__name__} needs a method act or act_many")

    def explain(self, view: View) -> str:
        """Gives the reason for its answer in words, for `decide` and the web table."""
        return ""

    def begin_hand(self, view: View) -> None:
        """Is called when the cards have been dealt."""

    def observe(self, view: View) -> None:
        """Is called after each move, by any player, that does not end the hand."""

    def end_hand(self, result: HandResult) -> None:
        """Is called when a hand is over."""

    def end_match(self) -> None:
        """Is called after a match, on the first side's instance. It is the time to save what has been learned."""
