"""The training environment."""

import copy
import importlib.util
import math
import numbers
import secrets
import sys
from collections.abc import Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._result import Error
from ._sealed import Sealed
from ._seating import AnyBot, Seating
from ._view import Game
from ._words import LARGEST_SEED, Path, as_list, is_list, option_words, whole_number, word

HAS_GYMNASIUM = importlib.util.find_spec("gymnasium") is not None
_MOST_ENVS = 1_000_000

if HAS_GYMNASIUM:
    import gymnasium

    HAS_GYMNASIUM = hasattr(gymnasium.vector, "AutoresetMode")  # before 1.1 it had another interface

if TYPE_CHECKING or not HAS_GYMNASIUM:
    _Base = object
else:
    _Base = gymnasium.vector.VectorEnv

Info = dict[str, NDArray[Any]]


def _one_of(name: str, value: str, *choices: str) -> str:
    if value not in choices:
        raise Error(f"{name} is {' or '.join(map(repr, choices))}, not {value!r:.60}")
    return value


def _span_of(stack: object) -> tuple[float, float] | None:
    if not is_list(stack):
        return None
    ends = as_list(stack)
    is_pair = len(ends) == 2 and all(isinstance(end, numbers.Real) for end in ends)
    if not is_pair or not 1 <= ends[0] <= ends[1] < math.inf:
        raise Error(f"stack is a number, or the shortest and the deepest from 1 up, as in (10, 200), not {stack!r:.60}")
    return ends[0], ends[1]


class VectorEnv(Sealed, _Base):
    """Many hands at once, in which you make one player's moves. It follows Gymnasium's vector interface.

    A hand is an episode, and its payoff is the reward of its last step. The next step ignores that row's action, and
    deals a new hand. You move up a seat with each hand.

    The `opponent` is any bot, or a list of them from your left round the table. With None you play every seat. With a
    `pool`, each hand draws the other seats from that instead. A `stack` such as ``(10, 200)`` gives each hand a depth
    between the two. The `observation` is ``"summary"``, ``"betting"`` or ``"features"``, and the `reward` is in
    ``"chips"`` or ``"big_blinds"``. With ``illegal_actions="nearest"``, an action that the mask forbids is no error.

    The info holds ``action_mask``, the ``seat`` that each observation belongs to, and every seat's ``payoffs``.
    """

    num_envs: int
    game: Game
    observation_names: tuple[str, ...]
    closed: bool
    metadata: dict[str, Any]
    single_observation_space: Any
    single_action_space: Any
    observation_space: Any
    action_space: Any
    _tables: _core.Environment | None = None  # also if __init__ fails, after which Gymnasium still calls close

    def __init__(
        self,
        game: Path = "limit",
        opponent: AnyBot | Sequence[AnyBot] | None = "random",
        num_envs: int = 1,
        *,
        seats: int | None = None,
        stack: float | tuple[float, float] | None = None,
        stacks: Sequence[float] | None = None,
        ante: float | None = None,
        pool: Sequence[AnyBot] | None = None,
        observation: str = "summary",
        reward: str = "chips",
        illegal_actions: str = "error",
        model: Path | None = None,
        timeout: float | None = None,
        **options: object,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, _MOST_ENVS)
        if pool is not None and not (opponent is None or opponent == "random"):
            raise Error("give an opponent or a pool, and not both")
        self._opponents = [] if opponent is None or pool is not None else as_list(opponent)
        if opponent is not None and pool is None and not self._opponents:
            raise Error("the list of opponents is empty; for self-play, give opponent=None")
        self._span = _span_of(stack)
        depth = stack if self._span is None else self._span[1]
        table = dict(game=game, seats=seats, stack=depth, stacks=stacks, ante=ante, model=model, timeout=timeout)
        self._words = [*option_words(options | table), b"--"]
        self._observation = observation
        self._takes_any_action = _one_of("illegal_actions", illegal_actions, "error", "nearest") == "nearest"
        self._pool = None if pool is None else as_list(pool)
        self._seeds: np.random.Generator | None = None
        self._masks: NDArray[np.bool_] | None = None

        tables = self._open()
        self.game = Game._of(tables.rules())
        self._reward_unit = 1 if _one_of("reward", reward, "chips", "big_blinds") == "chips" else self.game.big_blind
        self.observation_names = tuple(tables.observation_names())
        self.closed = False
        self._describe_spaces(len(self.observation_names), tables.largest_value(), len(self.game.action_names))

    def _open(self) -> _core.Environment:
        self._seating = seating = Seating()
        words = self._words + [word(seating.describe(bot)) for bot in self._opponents]
        self._tables = _core.Environment.open(
            words, seating.entries, self.num_envs, self._observation, self._span, self._takes_any_action
        )
        if self._pool is not None:
            self.pool = self._pool
        return self._tables

    def _describe_spaces(self, size: int, largest: float, actions: int) -> None:
        self.single_observation_space = SimpleNamespace(shape=(size,), dtype=np.dtype(np.float32))
        self.single_action_space = SimpleNamespace(n=actions)
        self.metadata = {"autoreset_mode": "NextStep"}
        if HAS_GYMNASIUM:
            self.single_observation_space = gymnasium.spaces.Box(0, largest, (size,), np.float32)
            self.single_action_space = gymnasium.spaces.Discrete(actions)
            self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, self.num_envs)
            self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, self.num_envs)
            self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    @property
    def pool(self) -> Sequence[AnyBot] | None:
        """The bots from which each hand draws its opponents. Assign a new list, and it holds from the next hands on."""
        return None if self._pool is None else tuple(self._pool)

    @pool.setter
    def pool(self, bots: Sequence[AnyBot]) -> None:
        seating = Seating()
        given = as_list(bots)
        self._open_tables().set_pool(self._words + [word(seating.describe(bot)) for bot in given], seating.entries)
        self._seating = seating
        self._pool = given

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], Info]:
        """Deals new hands. Without a seed they follow from the last one given, or else cannot be repeated.

        A list has a seed for each table. ``options={"reset_mask": mask}`` deals anew only where the mask is true.
        """
        if set(options or ()) - {"reset_mask"}:
            raise Error("reset takes no options but reset_mask")
        if options or is_list(seed):
            outputs = self._reset_tables(seed, options["reset_mask"] if options else np.ones(self.num_envs, np.bool_))
        else:
            start = self._next_seed() if seed is None else self._start_seeds(seed)
            self._seating.unseat_all()
            outputs = self._open_tables().reset(start)
        observations, masks, seats, _, payoffs, _ = outputs
        return observations, self._info(masks, seats, payoffs)

    def _start_seeds(self, seed: Any) -> int:
        checked = whole_number("seed", seed, 0, LARGEST_SEED)
        self._seeds = np.random.default_rng(checked)
        return checked

    def _next_seed(self) -> int:
        if self._seeds is None:
            return secrets.randbelow(LARGEST_SEED)
        return int(self._seeds.integers(LARGEST_SEED, dtype=np.uint64))

    def _reset_tables(self, seed: Any, mask: ArrayLike) -> "_core._Step":
        chosen = np.asarray(mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise Error(f"reset_mask needs {self.num_envs} booleans, not {chosen.dtype} of the shape {chosen.shape}")
        if is_list(seed):
            seeds = [None if one is None else self._start_seeds(one) for one in as_list(seed)]
        elif seed is not None:
            first = self._start_seeds(seed)
            seeds = [(first + table) % LARGEST_SEED for table in range(self.num_envs)]
        else:
            seeds = [None] * self.num_envs
        if len(seeds) != self.num_envs:
            raise Error(f"a list of seeds needs one for each of the {self.num_envs} tables, not {len(seeds)}")
        if self._masks is None:
            seeds = [self._next_seed() if one is None else one for one in seeds]
        if seeds[0] is not None and chosen[0]:
            self._seating.unseat_all()
        return self._open_tables().reset_tables(chosen, seeds)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Plays an action in each hand. If the mask forbids one, it raises an `Error` and plays none."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise Error(f"a step needs {self.num_envs} whole numbers, not {chosen.dtype} of the shape {chosen.shape}")
        observations, masks, seats, rewards, payoffs, ended = self._open_tables().step(chosen.astype(np.int64))
        rewards /= self._reward_unit
        return observations, rewards, ended, np.zeros_like(ended), self._info(masks, seats, payoffs)

    def action_masks(self) -> NDArray[np.bool_]:
        """Gives the actions that each table allows now."""
        if self._masks is None:
            raise Error("the environment needs a reset before it has masks")
        return self._masks

    def close(self, **options: object) -> None:
        """Ends the match for the bots of the first table, and lets go of them all."""
        tables, self._tables = self._tables, None
        self.closed = True
        # Gymnasium closes what was left open as late as the interpreter's end, when no bot can be called any more.
        if tables is not None and not sys.is_finalizing():
            tables.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy goes on from the same hands. A built-in bot that learns starts afresh in it."""
        state = {name: value for name, value in vars(self).items() if name != "_seating"}
        return state | {"_tables": None if self._tables is None else self._tables.state()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _tables=None, _seeds=copy.deepcopy(state["_seeds"]))
        if state["_tables"] is not None:
            self._open()
        if state["_tables"]:
            self._open_tables().go_to(state["_tables"])

    def _open_tables(self) -> _core.Environment:
        if self._tables is None:
            raise Error("this environment is closed")
        return self._tables

    def _info(self, masks: NDArray[np.bool_], seats: NDArray[np.int64], payoffs: NDArray[np.float64]) -> Info:
        self._masks = masks
        info: Info = {"action_mask": masks, "seat": seats, "payoffs": payoffs}
        # Gymnasium says under "_key" which rows have a value for "key".
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}

    def __repr__(self) -> str:
        return f"<VectorEnv of {self.num_envs:,} hands of {self.game.name}>"


def pettingzoo_env(
    game: Path = "limit",
    *,
    seats: int | None = None,
    stack: float | tuple[float, float] | None = None,
    stacks: Sequence[float] | None = None,
    ante: float | None = None,
    observation: str = "summary",
    reward: str = "chips",
    illegal_actions: str = "error",
) -> Any:
    """Gives a PettingZoo environment, in which you play every seat. Its keywords are those of `VectorEnv`."""
    options = dict(locals())
    if importlib.util.find_spec("pettingzoo") is None:
        raise Error("this needs PettingZoo: pip install pettingzoo")
    return importlib.import_module("alphapo._pettingzoo").PokerAECEnv(**options)
