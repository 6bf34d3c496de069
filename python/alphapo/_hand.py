"""One hand, to step through or to look back on."""

from collections.abc import Sequence
from typing import NamedTuple

from . import _core
from ._cards import Cards, format_cards
from ._result import Error
from ._view import Game, PublicState, View
from ._words import LARGEST_SEED, Path, as_list, option_words, whole_number, word

_LAST_DEAL = 2**62


class Decision(NamedTuple):
    """One move of a hand, with what its player could see."""

    view: View
    action: str
    to: int | None
    """The player's total for the hand after a raise."""


class Hand(PublicState):
    """A hand in which you make every seat's moves.

    It is the deal with this number in a match with this seed. Any `holes`, by seat, and any start of the `board` are
    used as given, and the rest is dealt at random. The `history` is played at once.
    """

    __slots__ = ("_hand",)

    def __init__(
        self,
        game: Game | Path = "limit",
        *,
        seats: int | None = None,
        stack: float | None = None,
        stacks: Sequence[float] | None = None,
        ante: float | None = None,
        seed: int = 1,
        number: int = 0,
        holes: Sequence[Cards] = (),
        board: Cards = "",
        history: str = "",
    ) -> None:
        if not isinstance(game, Game):
            game = Game(game, seats, stack, stacks=stacks, ante=ante)
        elif any(given is not None for given in (seats, stack, stacks, ante)):
            raise Error("a Game has its own seats and stacks, and its own ante")
        if isinstance(holes, str):
            raise Error(f"holes is a list with an entry for each seat, such as [{holes!r}]")
        self._hold(
            _core.deal(
                game._rules,
                whole_number("seed", seed, 0, LARGEST_SEED),
                whole_number("number", number, 0, _LAST_DEAL),
                [word(format_cards(hole)) for hole in holes],
                word(format_cards(board)),
                word(history),
            )
        )

    def _hold(self, hand: _core.Hand) -> None:
        self._hand = hand
        self._view = hand.view(0)

    @classmethod
    def _of(cls, held: _core.Hand) -> "Hand":
        hand = cls.__new__(cls)
        hand._hold(held)
        return hand

    def play(self, action: str | int, to: int | None = None) -> None:
        """Plays "fold", "call", "raise" or a numbered action. A raise goes `to` a total for the hand, or the least."""
        self._hand.play(action if to is None else (action, to))
        self._hold(self._hand)

    def view(self, seat: int | None = None) -> View:
        """Gives what a seat can see now. The default is the seat whose turn it is."""
        if seat is None and self.finished:
            raise Error("the hand is over, so name the seat whose view you want")
        seat = self._view.to_act if seat is None else whole_number("seat", seat, 0, len(self.committed) - 1)
        return View(self._hand.view(seat))

    def decisions(self) -> list[Decision]:
        """Gives every move so far."""
        return [Decision(View(view), action, to or None) for view, action, to in self._hand.decisions()]

    @property
    def number(self) -> int:
        """Its number in its match or file."""
        return self._hand.number

    @property
    def names(self) -> tuple[str, ...]:
        """Who sits in each seat."""
        return tuple(self._hand.names)

    @property
    def holes(self) -> tuple[str, ...]:
        """Each seat's cards. They are empty where a hand history does not give them."""
        return tuple(self._hand.view(seat).hole for seat in range(len(self.committed)))

    @property
    def payoffs(self) -> tuple[float, ...]:
        """The chips that each seat has won, before any rake. The hand must be over."""
        return tuple(self._hand.payoffs())

    @property
    def chip(self) -> float:
        """What one chip is in the units of its file, such as 0.01 where the stakes are in cents."""
        return self._hand.chip

    def phh(self) -> str:
        """Gives a finished hand in the PHH format."""
        return self._hand.phh()

    def copy(self) -> "Hand":
        """Gives a hand with the same cards and betting, which goes on by itself."""
        return Hand._of(self._hand.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Hand":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Hand {self.number}: holes={self.holes} board={self.board!r} history={self.history!r}>"

    def __str__(self) -> str:
        return self._hand.story().rstrip() if self.finished else repr(self)


def read_hands(
    path: Path | Sequence[Path],
    *,
    game: Path | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Sequence[float] | None = None,
    ante: float | None = None,
) -> list[Hand]:
    """Reads hand histories, folders and archives, as ``alphapo review`` does. A hand that is skipped gets a warning."""
    words = option_words({"game": game, "seats": seats, "stack": stack, "stacks": stacks, "ante": ante})
    return list(map(Hand._of, _core.read_hands([word(one) for one in as_list(path)], words)))
