"""One table as a PettingZoo environment. This module needs PettingZoo."""

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
import pettingzoo
from numpy.typing import NDArray

from ._environment import Info, VectorEnv
from ._words import Path

if TYPE_CHECKING:
    _Base = Any
else:
    _Base = pettingzoo.AECEnv


class PokerAECEnv(_Base):  # type: ignore[misc]
    """A hand is an episode, and ``player_0`` sits in seat 0. An observation holds the row and the ``action_mask``."""

    metadata = {"name": "alphapo_poker_v0", "render_modes": [], "is_parallelizable": False}

    def __init__(self, game: Path, **options: Any) -> None:
        super().__init__()
        self._table = table = VectorEnv(game, None, 1, **options)
        self.game = table.game
        self.render_mode = None
        self.possible_agents = [f"player_{seat}" for seat in range(table.game.seats)]
        actions = len(table.game.action_names)
        self.action_spaces = {agent: gymnasium.spaces.Discrete(actions) for agent in self.possible_agents}
        mask_space = gymnasium.spaces.Box(0, 1, (actions,), np.int8)
        self.observation_spaces = {
            agent: gymnasium.spaces.Dict({"observation": table.single_observation_space, "action_mask": mask_space})
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn(self._table.reset(seed=[seed])[1])

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        is_to_act = agent == self.agent_selection and not self.terminations.get(agent, True)
        return {
            "observation": self._table._open_tables().observe(0, self.possible_agents.index(agent)),
            "action_mask": (self._table.action_masks()[0] & is_to_act).astype(np.int8),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        _, _, ended, _, info = self._table.step(np.reshape(np.asarray(action), 1))
        self._pass_turn(info)
        if ended[0]:
            self.rewards = dict(zip(self.agents, (info["payoffs"][0] / self._table._reward_unit).tolist()))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def _pass_turn(self, info: Info) -> None:
        self.agent_selection = self.possible_agents[info["seat"][0]]

    def render(self) -> None:
        """Draws nothing."""

    def close(self) -> None:
        self._table.close()
