"""The environments that other people's trainers take, and the pools, stacks and observations of them all."""

import numpy as np
import pytest

import alphapo

CALL = 1


@pytest.mark.parametrize("game", ["limit", "no-limit", "leduc"])
@pytest.mark.parametrize("observation", ["summary", "betting", "features"])
def test_gymnasium_accepts_the_single_environment(game, observation):
    gymnasium = pytest.importorskip("gymnasium")
    checker = pytest.importorskip("gymnasium.utils.env_checker")
    env = gymnasium.make("alphapo/Poker-v0", game=game, observation=observation)
    checker.check_env(env.unwrapped)
    env.reset(seed=1)
    assert env.unwrapped.action_masks()[CALL]


@pytest.mark.filterwarnings("ignore::UserWarning")  # it advises against the dictionaries that its own card games use
@pytest.mark.parametrize("seats", [2, 3])
def test_pettingzoo_accepts_its_environment(seats):
    checks = pytest.importorskip("pettingzoo.test")
    checks.api_test(alphapo.pettingzoo_env("no-limit", seats=seats), num_cycles=200)
    checks.seed_test(lambda: alphapo.pettingzoo_env("no-limit", seats=seats))
    assert alphapo.pettingzoo_env("no-limit", seats=seats).max_num_agents == seats


def test_a_trainer_without_masks_checks_where_it_cannot_fold():
    env = alphapo.VectorEnv("limit", None, illegal_actions="nearest")
    env.reset(seed=1)
    env.step([CALL])
    observations, _, ended, _, _ = env.step([0])
    assert not ended[0]
    assert observations[0, env.observation_names.index("street.flop")] == 1


def test_a_list_seeds_each_table_and_a_mask_resets_some():
    env = alphapo.VectorEnv("limit", "call", 3)
    before, _ = env.reset(seed=[5, 5, 6])
    assert np.array_equal(before[0], before[1])
    assert not np.array_equal(before[0], before[2])
    after, _ = env.reset(options={"reset_mask": np.array([True, False, False])})
    assert not np.array_equal(after[0], before[0])
    assert np.array_equal(after[1:], before[1:])


def test_a_new_pool_plays_the_next_hands():
    def rewards(steps):
        played = [env.step(np.full(16, CALL)) for _ in range(steps)]
        return {abs(reward) for _, paid, ended, _, _ in played for reward in paid[ended]}

    env = alphapo.VectorEnv("limit", num_envs=16, pool=["call"], reward="big_blinds")
    env.reset(seed=1)
    assert rewards(30) <= {0, 1}
    env.pool = ["raise"]
    rewards(10)
    assert min(rewards(40) - {0}) >= 6  # a bet on each street after the flop comes to five big blinds


def test_stacks_vary_within_their_span():
    env = alphapo.VectorEnv("no-limit", None, 500, stack=(10, 200))
    observations, _ = env.reset(seed=1)
    depths = 1 / observations[:, env.observation_names.index("seat0.committed")]  # the big blind's share of a stack
    assert 9.99 <= depths.min() < 20
    assert 150 < depths.max() <= 200.01


def test_the_betting_observation_adds_each_raise_to_the_summary():
    def row(observation, raises):
        env = alphapo.VectorEnv("no-limit", None, observation=observation, stack=10_000)
        env.reset(seed=1)
        return [env.step([action])[0][0] for action in raises][-1]

    added = row("betting", [4, 6])[len(row("summary", [4, 6])):]
    assert added.any()
    assert not np.array_equal(added, row("betting", [5, 6])[-len(added):])
