"""One table as a Gymnasium environment. This module needs Gymnasium."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._environment import Info, VectorEnv
from ._result import Error
from ._seating import AnyBot
from ._words import Path

if TYPE_CHECKING:
    _Base = Any
else:
    _Base = gymnasium.Env


def _first_row(info: Info) -> dict[str, Any]:
    return {key: rows[0] for key, rows in info.items() if not key.startswith("_")}


class PokerEnv(_Base):  # type: ignore[misc]
    """What ``gymnasium.make("alphapo/Poker-v0")`` gives. It has the keywords of `VectorEnv`. A hand is an episode.

    Here an action that the mask forbids counts as the nearest that it allows, so trainers that know no masks work too.
    """

    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(
        self,
        game: Path = "limit",
        opponent: AnyBot | Sequence[AnyBot] | None = "random",
        *,
        illegal_actions: str = "nearest",
        render_mode: None = None,
        **options: Any,
    ) -> None:
        if render_mode is not None:
            raise Error("this environment draws nothing, so its render_mode is None")
        self._table = VectorEnv(game, opponent, 1, illegal_actions=illegal_actions, **options)
        self.game = self._table.game
        self.observation_names = self._table.observation_names
        self.observation_space = self._table.single_observation_space
        self.action_space = self._table.single_action_space

    @property
    def pool(self) -> Sequence[AnyBot] | None:
        """As for `VectorEnv`."""
        return self._table.pool

    @pool.setter
    def pool(self, bots: Sequence[AnyBot]) -> None:
        self._table.pool = bots

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Deals the next hand, in the next seat. A seed starts again, with fresh bots."""
        super().reset(seed=seed)
        observations, info = self._table.reset(seed=[seed])
        return observations[0], _first_row(info)

    def step(self, action: int) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        observations, rewards, ended, _, info = self._table.step(np.reshape(action, 1))
        return observations[0], float(rewards[0]), bool(ended[0]), False, _first_row(info)

    def action_masks(self) -> NDArray[np.bool_]:
        """Gives the actions that are allowed now, as sb3-contrib's MaskablePPO asks for them."""
        mask: NDArray[np.bool_] = self._table.action_masks()[0]
        return mask

    def close(self) -> None:
        self._table.close()


def register() -> None:
    name = "alphapo/Poker-v0"
    if name not in gymnasium.registry:
        gymnasium.register(name, entry_point=f"{__name__}:PokerEnv", vector_entry_point="alphapo:VectorEnv")
