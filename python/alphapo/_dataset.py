"""Hands as arrays to learn from."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._hand import Hand, read_hands
from ._result import Error
from ._words import Path


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Arrays with a row for each decision, in the order of play."""

    observations: NDArray[np.float32]
    """What the player could see, as `VectorEnv` gives it."""
    action_masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    """A raise counts as the action whose amount is nearest."""
    raises_to: NDArray[np.int64]
    """The exact total of a raise, and 0 for another move."""
    payoffs: NDArray[np.float64]
    """The chips that the player won in the whole hand."""
    big_blinds: NDArray[np.int64]
    hands: NDArray[np.int64]
    """The hand's place among those given. Split by it, since the decisions of one hand share a payoff."""
    seats: NDArray[np.int64]
    players: NDArray[np.int64]
    """Places in `player_names`."""
    cards_known: NDArray[np.bool_]
    """False where a hand history hides the player's cards, which the observation then lacks."""
    player_names: tuple[str, ...]
    observation_names: tuple[str, ...]
    action_names: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.actions)

    def __repr__(self) -> str:
        return f"<Dataset of {len(self):,} decisions, with {len(self.observation_names)} values in an observation>"


def _number_players(
    hands: list[Hand], hand_of_row: NDArray[np.int64], seats: NDArray[np.int64]
) -> tuple[NDArray[np.int64], tuple[str, ...]]:
    """Gives each row's player, and the names in the order of their first decisions."""
    numbers: dict[str, int] = {}
    players = np.empty_like(seats)
    starts = np.searchsorted(hand_of_row, np.arange(len(hands) + 1))
    for hand, start, end in zip(hands, starts, starts[1:]):
        names = hand.names
        players[start:end] = [numbers.setdefault(names[seat], len(numbers)) for seat in seats[start:end].tolist()]
    return players, tuple(numbers)


def dataset(hands: Iterable[Hand] | Path | Iterable[Path]) -> Dataset:
    """Gives the decisions of some finished hands as arrays. It takes hand histories too, as `read_hands` does.

    Where the tables differ in size, the observations are those of the largest, with zeros for the empty seats.
    """
    given: list[Any] = [hands] if isinstance(hands, (str, os.PathLike)) else list(hands)
    are_paths = bool(given) and all(isinstance(item, (str, os.PathLike)) for item in given)
    return _tabulate(read_hands(given) if are_paths else given)


def _tabulate(hands: list[Hand]) -> Dataset:
    if not hands or not all(isinstance(hand, Hand) for hand in hands):
        raise Error("a data set needs one or more hands, such as those from play_hands or read_hands")
    game = max(hands, key=lambda hand: len(hand.names)).game
    columns = _core.tabulate(game._rules, [hand._hand for hand in hands])
    players, player_names = _number_players(hands, columns["hands"], columns["seats"])
    return Dataset(
        observations=columns["observations"].reshape(-1, len(game.observation_names)),
        action_masks=columns["action_masks"].view(np.bool_).reshape(-1, len(game.action_names)),
        actions=columns["actions"],
        raises_to=columns["raises_to"],
        payoffs=columns["payoffs"],
        big_blinds=np.array([hand._hand.big_blind for hand in hands])[columns["hands"]],
        hands=columns["hands"],
        seats=columns["seats"],
        players=players,
        cards_known=columns["cards_known"].view(np.bool_),
        player_names=player_names,
        observation_names=game.observation_names,
        action_names=game.action_names,
    )
