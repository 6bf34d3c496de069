"""The training environment."""

import importlib.util
import secrets
import sys
from collections.abc import Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._result import Error
from ._seating import AnyBot, Seating
from ._view import Game
from ._words import LARGEST_SEED, Path, as_list, option_words, whole_number, word

_HAS_GYMNASIUM = importlib.util.find_spec("gymnasium") is not None
_MOST_ENVS = 1_000_000

if _HAS_GYMNASIUM:
    import gymnasium

    _HAS_GYMNASIUM = hasattr(gymnasium.vector, "AutoresetMode")  # before 1.1 it had another interface

if TYPE_CHECKING or not _HAS_GYMNASIUM:
    _Base = object
else:
    _Base = gymnasium.vector.VectorEnv

Info = dict[str, NDArray[Any]]


class VectorEnv(_Base):
    """Many hands at once, in which you make one player's moves. It follows Gymnasium's vector interface.

    A hand is an episode, and its payoff in chips is the reward of its last step. The next step ignores that row's
    action, and deals a new hand. You move up a seat with each hand.

    The `opponent` is any bot, or a list of them from your left round the table. With None you play every seat.
    The options are ``model`` and ``timeout``, as on the command line.

    The info holds ``action_mask``, the ``seat`` that each observation belongs to, and every seat's ``payoffs``.
    """

    _tables: _core.Environment | None = None  # also if __init__ fails, after which Gymnasium still calls close

    def __init__(
        self,
        game: Path = "limit",
        opponent: AnyBot | Sequence[AnyBot] | None = "random",
        num_envs: int = 1,
        *,
        seats: int | None = None,
        stack: float | None = None,
        stacks: Sequence[float] | None = None,
        ante: float | None = None,
        **options: object,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, _MOST_ENVS)
        self._seating = seating = Seating()
        opponents = [] if opponent is None else as_list(opponent)
        if opponent is not None and not opponents:
            raise Error("the list of opponents is empty; for self-play, give opponent=None")
        words = option_words(dict(options, game=game, seats=seats, stack=stack, stacks=stacks, ante=ante))
        words += [b"--", *(word(seating.describe(bot)) for bot in opponents)]
        self._tables = _core.Environment.open(words, seating.entries, self.num_envs)
        self._seeds: np.random.Generator | None = None
        self.game = Game._of(self._tables.rules())
        self.closed = False
        self._describe_spaces(len(self.game.observation_names), len(self.game.action_names))

    def _describe_spaces(self, size: int, actions: int) -> None:
        self.single_observation_space: Any = SimpleNamespace(shape=(size,), dtype=np.dtype(np.float32))
        self.single_action_space: Any = SimpleNamespace(n=actions)
        self.metadata: dict[str, Any] = {"autoreset_mode": "NextStep"}
        if _HAS_GYMNASIUM:
            self.single_observation_space = gymnasium.spaces.Box(0, 1, (size,), np.float32)
            self.single_action_space = gymnasium.spaces.Discrete(actions)
            self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, self.num_envs)
            self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, self.num_envs)
            self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], Info]:
        """Deals new hands. Without a seed they follow from the last one given, or else cannot be repeated."""
        if options:
            raise Error("reset takes no options")
        if seed is not None:
            self._seeds = np.random.default_rng(whole_number("seed", seed, 0, LARGEST_SEED))
        elif self._seeds is None:
            seed = secrets.randbelow(LARGEST_SEED)
        else:
            seed = int(self._seeds.integers(LARGEST_SEED, dtype=np.uint64))
        self._seating.unseat_all()
        observations, masks, seats, _, payoffs, _ = self._open_tables().reset(seed)
        return observations, self._info(masks, seats, payoffs)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Plays an action in each hand. If the mask forbids one, it raises an `Error` and plays none."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise Error(f"a step needs {self.num_envs} whole numbers, not {chosen.dtype} of the shape {chosen.shape}")
        observations, masks, seats, rewards, payoffs, ended = self._open_tables().step(chosen.astype(np.int64))
        return observations, rewards, ended, np.zeros_like(ended), self._info(masks, seats, payoffs)

    def close(self, **options: object) -> None:
        """Ends the match for the bots of the first table, and lets go of them all."""
        tables, self._tables = self._tables, None
        self.closed = True
        # Gymnasium closes what was left open as late as the interpreter's end, when no bot can be called any more.
        if tables is not None and not sys.is_finalizing():
            tables.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a VectorEnv cannot be pickled or copied; make another, and reset it with the same seed")

    def _open_tables(self) -> _core.Environment:
        if self._tables is None:
            raise Error("this environment is closed")
        return self._tables

    def _info(self, masks: NDArray[np.bool_], seats: NDArray[np.int64], payoffs: NDArray[np.float64]) -> Info:
        info: Info = {"action_mask": masks, "seat": seats, "payoffs": payoffs}
        # Gymnasium says under "_key" which rows have a value for "key".
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}

    def __repr__(self) -> str:
        return f"<VectorEnv of {self.num_envs:,} hands of {self.game.name}>"
