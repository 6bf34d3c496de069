"""A solved spot in memory, and its nodes as arrays."""

import os
import pathlib
import tempfile
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._bridge import CommandLine, Share, Sizes, as_range, keywords
from ._cards import HOLES, Cards, Range
from ._result import Error, Result, read_result, with_finished_work
from ._sealed import Sealed
from ._words import Path, as_list, word

_BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
_LETTERS_A_CARD = 2
_NUMBERED_ACTIONS = 8
_USUAL_DEPTH = 100  # in big blinds


def _board_size(street: str) -> int:
    if street not in _BOARD_SIZES:
        raise Error(f"a street is 'flop', 'turn' or 'river', not {street!r:.60}")
    return _BOARD_SIZES[street]


class Solution(Sealed):
    """A strategy for both players in a spot. Make one with `solve` or `load`.

    >>> solution = Solution.solve("AA,QQ", "KK", board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%")
    >>> solution.at("bet:100").actions
    ('fold', 'call')
    """

    board: str
    pot: float
    stack: float
    ev: tuple[float, float]
    """What each player can expect of the starting pot."""
    equity: tuple[float, float]
    exploitability: float
    """In the units of the pot: the mean of what the two best responses would gain."""
    iterations: int

    def __init__(self, solved: _core.Solution) -> None:
        self._solved = solved
        facts = solved.facts()
        self._has_decimals = facts.pop("has_decimals")
        vars(self).update(facts)

    @staticmethod
    def solve(
        first: Range | Cards | None = None,
        second: Range | Cards | None = None,
        *,
        board: Cards,
        pot: float | None = None,
        stack: float | None = None,
        preflop: str | None = None,
        seats: int | None = None,
        flop_bets: Sizes | None = None,
        turn_bets: Sizes | None = None,
        river_bets: Sizes | None = None,
        raises: Sizes | None = None,
        turn_leads: Sizes | None = None,
        river_leads: Sizes | None = None,
        cap: int | None = None,
        allin_below: Share | None = None,
        rake: Share | None = None,
        rake_cap: float | None = None,
        lock: str | Sequence[str] = (),
        accuracy: Share | None = None,
        iterations: int | None = None,
        threads: int | None = None,
    ) -> "Solution":
        """Takes what `spot` takes. After Ctrl-C, the exception's ``result`` is the solution so far."""
        given = keywords(locals(), "first", "second")
        return _solve(given, [as_range(one) for one in (first, second) if one is not None], None)

    def refine(
        self,
        *,
        accuracy: Share | None = None,
        lock: str | Sequence[str] = (),
        iterations: int | None = None,
        threads: int | None = None,
    ) -> "Solution":
        """Gives a new solution that goes on from this one, to a finer accuracy or with further locks."""
        return _solve(keywords(locals(), "self"), [], self._solved)

    @staticmethod
    def load(path: Path) -> "Solution":
        """Opens a file from `save`, or from ``alphapo spot --out``."""
        return Solution(_core.Solution.load(word(path)))

    def save(self, path: Path, *, keep: str = "river") -> None:
        """A street after the one to ``keep`` is left out, and is solved again when a line reaches it."""
        self._solved.save(word(path), _board_size(keep))

    def at(self, line: str | Sequence[str] = "") -> "Node":
        """Follows a line such as ``"check bet:100 call 7h"``."""
        return Node(self, " ".join(as_list(line)))

    def nodes(self, through: str | None = None) -> Iterator["Node"]:
        """Gives every decision of the first street, or ``through`` a later one, each before those that follow it."""
        cards = len(self.board) // _LETTERS_A_CARD if through is None else _board_size(through)
        waiting = [""]
        while waiting:
            node = self.at(waiting.pop())
            if node.kind == "decision":
                yield node
            deals_more = len(node.board) // _LETTERS_A_CARD < cards and min(node.stacks) > 0
            waiting += [f"{node.line} {word}" for word in reversed(node.actions or (node.cards if deals_more else ()))]

    def __reduce__(self) -> tuple[Any, ...]:
        with tempfile.TemporaryDirectory() as folder:
            file = pathlib.Path(folder, "solution")
            self.save(file)
            return Solution._from_bytes, (file.read_bytes(),)

    @staticmethod
    def _from_bytes(saved: bytes) -> "Solution":
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "solution").write_bytes(saved)
            return Solution.load(os.path.join(folder, "solution"))

    def __copy__(self) -> "Solution":
        return Solution(self._solved)

    def __deepcopy__(self, memo: object) -> "Solution":
        return Solution(self._solved)

    def _repr_html_(self) -> str:
        return self.at().describe()._repr_html_()

    def __repr__(self) -> str:
        return f"<Solution of {self.board}, within {self.exploitability / self.pot:.3%} of the pot>"


def _solve(options: dict[str, object], ranges: list[Range | str], earlier: _core.Solution | None) -> Solution:
    line = CommandLine("spot")
    kept: list[Any] = []
    try:
        _core.Solution.solve(line.words(options, ranges), line.ranges, earlier, kept.append)
    except KeyboardInterrupt as interruption:
        so_far: Any = Solution(kept[0]) if kept else None
        raise with_finished_work(interruption, so_far, None)
    return Solution(kept[0])


class Node(Sealed):
    """What a line leads to. The rows of its arrays follow `HOLES`, and their columns its `actions`."""

    solution: Solution
    line: str
    kind: str
    """``"decision"``, ``"deal"``, ``"fold"`` or ``"showdown"``."""
    board: str
    pot: float
    stacks: tuple[float, float]
    player: int | None
    """To act: 0 for the first, and 1 for the second."""
    actions: tuple[str, ...]
    """As words of a line, such as ``"bet:100"``."""
    cards: tuple[str, ...]
    """That may be dealt next."""
    strategy: NDArray[np.float64]
    """Each hand's chance of each action. A hand that is not in the player's range has none."""
    weights: NDArray[np.float64]
    """For each player: each hand's weight in the range, times its chance of playing this way."""

    def __init__(self, solution: Solution, line: str) -> None:
        fields = solution._solved.play(word(line))
        letters = fields["cards"]
        vars(self).update(fields)
        del vars(self)["words"]
        self.solution = solution
        self.line = " ".join(fields["words"])
        self.actions = tuple(fields["actions"])
        self.cards = tuple(letters[start:start + _LETTERS_A_CARD] for start in range(0, len(letters), _LETTERS_A_CARD))
        self.player = fields["player"] if self.actions else None

    def after(self, words: str) -> "Node":
        """Follows some more moves or cards."""
        return self.solution.at(f"{self.line} {words}")

    @cached_property
    def _values(self) -> NDArray[np.float64]:
        if not self.actions:
            raise Error(f"nobody is to act after {self.line!r}")
        return self.solution._solved.values(word(self.line))

    @property
    def shares(self) -> NDArray[np.float64]:
        """The chance that the player holds each hand here, allowing for the other's cards."""
        return np.nan_to_num(self._values[:, 0])

    @property
    def equities(self) -> NDArray[np.float64]:
        """Against the other's range here. Like the EVs, it is NaN for a hand that the player cannot hold."""
        return self._values[:, 1]

    @property
    def action_evs(self) -> NDArray[np.float64]:
        """What each action adds to the stack from here on, so that a fold is worth 0."""
        return self._values[:, 2:]

    @property
    def evs(self) -> NDArray[np.float64]:
        """Each hand's EV by its strategy."""
        means: NDArray[np.float64] = (self.strategy * self.action_evs).sum(axis=1)
        return means

    @property
    def frequencies(self) -> NDArray[np.float64]:
        """How often the whole range takes each action."""
        return self.shares @ self.strategy

    def describe(self) -> Result:
        """Gives what `spot` reports here, with the classes of hands and the charts."""
        return read_result(*self.solution._solved.findings(word(self.line)))

    def observe(self, observation: str = "summary", *, big_blind: float | None = None) -> NDArray[np.float32]:
        """Gives each hand's observation in heads-up no-limit, in any kind that `VectorEnv` has.

        The hand is one in which the button raised and was called, and any streets before the spot were checked. A spot
        with decimals is taken to be in big blinds, and any other to come from stacks of 100, unless you say otherwise.
        """
        return self._as_hand(observation, big_blind)[0]

    @cached_property
    def observations(self) -> NDArray[np.float32]:
        """`observe` with its defaults."""
        return self.observe()

    @cached_property
    def targets(self) -> NDArray[np.float64]:
        """The strategy over the eight numbered actions of `VectorEnv`. Each size counts as the nearest of those."""
        targets = np.zeros((len(HOLES), _NUMBERED_ACTIONS))
        for column, number in enumerate(self._as_hand("summary", None)[1]):
            targets[:, number] += self.strategy[:, column]
        return targets

    def _as_hand(self, observation: str, big_blind: float | None) -> tuple[NDArray[np.float32], list[int]]:
        solution = self.solution
        usual = 1.0 if solution._has_decimals else (solution.stack + solution.pot / 2) / _USUAL_DEPTH
        if big_blind is None:
            big_blind = min(usual, solution.pot / 2)
        return solution._solved.observations(word(self.line), big_blind, observation)

    def _repr_html_(self) -> str:
        return self.describe()._repr_html_()

    def __repr__(self) -> str:
        return f"<Node {self.line!r}: {', '.join(self.actions) or self.kind}>"
