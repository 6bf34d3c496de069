"""Trains sb3-contrib's MaskablePPO against `shark` in limit hold'em, and then looks for its leaks.

    pip install sb3-contrib
    python examples/maskable_ppo.py
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import alphapo

GAME = "limit"
STEPS = 500_000


class Trained(alphapo.Bot):
    """Plays by the chances of a trained policy."""

    fixed = True

    def __init__(self, model: MaskablePPO) -> None:
        self.policy = model.policy.requires_grad_(False)

    def act_many(self, batch: alphapo.Batch) -> NDArray[np.float32]:
        observations, _ = self.policy.obs_to_tensor(batch.observations)
        choice = self.policy.get_distribution(observations, action_masks=batch.action_masks)
        return np.asarray(choice.distribution.probs.cpu())


def make_table() -> gymnasium.Env:
    return gymnasium.make("alphapo/Poker-v0", game=GAME, opponent="shark", reward="big_blinds")


def main() -> None:
    tables = make_vec_env(make_table, n_envs=32, seed=1)
    model = MaskablePPO("MlpPolicy", tables, n_steps=128, batch_size=512, n_epochs=4, gamma=1, ent_coef=0.01, seed=1)
    bot = Trained(model.learn(STEPS))
    print(alphapo.match(bot, "shark", game=GAME, hands=40_000, reduce="luck", seed=2026))
    print(alphapo.audit(bot, game=GAME, hands=2000))


if __name__ == "__main__":
    main()
