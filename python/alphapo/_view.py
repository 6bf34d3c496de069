"""Games, and what one player can see of a hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from collections.abc import Sequence
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._sealed import Sealed
from ._words import Path, option_words

NO_CARD = _core.no_card
"""Fills the places of a `Batch` for cards that have not been dealt."""


class Game(Sealed):
    """The rules of a game, by the name that ``--game`` takes. The stacks and the ante are in big blinds."""

    def __init__(
        self,
        name: Path = "limit",
        seats: int | None = None,
        stack: float | None = None,
        *,
        stacks: Sequence[float] | None = None,
        ante: float | None = None,
    ) -> None:
        options = {"game": name, "seats": seats, "stack": stack, "stacks": stacks, "ante": ante}
        self._rules = _core.rules(option_words(options))

    @classmethod
    def _of(cls, rules: _core.Rules) -> "Game":
        game = cls.__new__(cls)
        game._rules = rules
        return game

    @property
    def name(self) -> str:
        """Such as ``"no-limit"``."""
        return self._rules.name

    @property
    def seats(self) -> int:
        """How many play."""
        return self._rules.seats

    @property
    def big_blind(self) -> int:
        """The big blind in chips, or the ante in a game without blinds."""
        return self._rules.big_blind

    @property
    def deck(self) -> str:
        """All its cards, from the lowest."""
        return self._rules.deck

    @cached_property
    def observation_names(self) -> tuple[str, ...]:
        """What each place of an observation holds."""
        return tuple(self._rules.observation_names)

    @cached_property
    def action_names(self) -> tuple[str, ...]:
        """What each numbered action does."""
        return tuple(self._rules.action_names)

    def __deepcopy__(self, memo: object) -> "Game":
        return self

    def __repr__(self) -> str:
        return f"<Game {self.name} with {self.seats} seats>"


@dataclass(frozen=True)
class Legal:
    """What the seat to act may do. It also holds the legal actions by name, as in ``"raise" in view.legal``."""

    fold: bool
    """Folding is not offered when checking is free."""
    call: int
    """The chips that a call adds. A call is always legal."""
    min_raise_to: int | None
    """The least total for the hand after a raise, or None if no raise is allowed."""
    max_raise_to: int | None

    def __iter__(self) -> Iterator[str]:
        if self.fold:
            yield "fold"
        yield "call"
        if self.min_raise_to is not None:
            yield "raise"

    def __len__(self) -> int:
        return len(tuple(iter(self)))

    def __getitem__(self, place: int) -> str:
        return tuple(self)[place]


@dataclass(frozen=True, eq=False)
class Batch:
    """Many views as arrays, with a row for each."""

    observations: NDArray[np.float32]
    action_masks: NDArray[np.bool_]
    holes: NDArray[np.uint8]
    """The highest card first."""
    boards: NDArray[np.uint8]
    """Filled up with `NO_CARD`."""

    def __len__(self) -> int:
        return len(self.observations)


class PublicState:
    """What everyone at the table can see of a hand. Amounts are in chips, and seats count from 0."""

    __slots__ = ("_view",)

    def __init__(self, view: _core.View) -> None:
        self._view = view

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        return super().__reduce_ex__(2)  # the first that knows of slots; what it gives suits the older ones too

    @property
    def game(self) -> Game:
        """The rules."""
        return Game._of(self._view.rules())

    @property
    def board(self) -> str:
        """The board so far, such as ``"Qh7h2c"``."""
        return self._view.board

    @property
    def history(self) -> str:
        """The betting so far, such as ``"rc/cr"`` or ``"r250c/r600"``."""
        return self._view.history

    @property
    def street(self) -> int:
        """The round of betting, where 0 is the one before the flop."""
        return self._view.street

    @property
    def pot(self) -> int:
        """All that has been put in."""
        return self._view.pot

    @property
    def committed(self) -> tuple[int, ...]:
        """What each seat has put in."""
        return self._view.committed

    @property
    def stacks(self) -> tuple[int, ...]:
        """What each seat has left. Where nobody can run out, that is about 200 million."""
        return self._view.stacks

    @property
    def still_in(self) -> tuple[bool, ...]:
        """Whether each seat has not folded."""
        return self._view.still_in

    @property
    def finished(self) -> bool:
        """Whether the hand is over."""
        return self._view.finished

    @property
    def to_act(self) -> int | None:
        """The seat whose turn it is, or None when the hand is over."""
        return None if self._view.finished else self._view.to_act

    @property
    def legal(self) -> Legal:
        """What that seat may do."""
        return Legal(*self._view.legal)

    @property
    def to_call(self) -> int:
        """What a call would cost that seat."""
        return self._view.legal[1]

    def raise_to(self, share: float) -> int:
        """Gives the legal total that is nearest to raising by this share of the pot after a call."""
        return self._view.raise_to(share)


class View(PublicState):
    """What one player can see. It never holds the others' cards or cards to come, never changes, and may be kept."""

    __slots__ = ()

    @property
    def seat(self) -> int:
        """The player's seat. Heads-up, seat 0 is the big blind."""
        return self._view.seat

    @property
    def hole(self) -> str:
        """The player's cards, the highest first, such as ``"AhKh"``."""
        return self._view.hole

    @property
    def observation(self) -> NDArray[np.float32]:
        """The view as `VectorEnv` gives it."""
        return self._view.batch()[0].reshape(-1)

    @property
    def action_mask(self) -> NDArray[np.bool_]:
        """Which numbered actions the player may take now."""
        return self._view.batch()[1].reshape(-1)

    def __deepcopy__(self, memo: object) -> "View":
        return self

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: hole={self.hole!r} board={self.board!r} history={self.history!r}>"
