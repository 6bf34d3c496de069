import numpy as np
import pytest

import alphapo

CALL = 1


def random_actions(info, rng):
    return (rng.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)


def play(env, steps, seed=1):
    rng = np.random.default_rng(0)
    _, info = env.reset(seed=seed)
    for _ in range(steps):
        outcome = env.step(random_actions(info, rng))
        info = outcome[-1]
        yield outcome


@pytest.mark.parametrize("opponent", ["random", None])
@pytest.mark.parametrize(
    "table",
    [
        dict(game="kuhn"),
        dict(game="leduc"),
        dict(game="continue-fold"),
        dict(game="limit", seats=3),
        dict(game="no-limit", seats=9),
        dict(game="no-limit", stack=1),
        dict(game="pot-limit"),
    ],
)
def test_every_game_keeps_the_interface(table, opponent):
    env = alphapo.VectorEnv(opponent=opponent, num_envs=16, **table)
    hands = 0
    for observations, rewards, ended, truncated, info in play(env, 200):
        assert observations.shape == (16, len(env.game.observation_names))
        assert 0 <= observations.min() and observations.max() <= 1
        assert not truncated.any() and not rewards[~ended].any()
        assert np.array_equal(rewards, info["payoffs"][np.arange(16), info["seat"]])
        assert not info["payoffs"].sum(axis=1).any()
        hands += ended.sum()
    assert hands > 16 * 4


def test_observations_are_those_of_the_same_hand_played_by_itself():
    env = alphapo.VectorEnv("no-limit", None, seats=3)
    rng = np.random.default_rng(0)
    observations, info = env.reset(seed=7)
    for number in range(30):
        hand = alphapo.Hand("no-limit", seats=3, seed=7, number=number)
        while not hand.finished:
            assert np.array_equal(observations[0], hand.view().observation)
            actions = random_actions(info, rng)
            hand.play(actions[0])
            observations, _, ended, _, info = env.step(actions)
        assert ended[0] and tuple(info["payoffs"][0]) == hand.payoffs
        observations, _, _, _, info = env.step([CALL])


def test_an_observation_holds_no_hidden_card():
    env = alphapo.VectorEnv("limit", "call")
    observations, info = env.reset(seed=3)
    shown = 0
    for number in range(20):
        deal = alphapo.Hand(seed=3, number=number, history="cc/cc/cc/cc")
        for _ in range(5):  # a decision on each street, and the showdown
            names = [env.game.observation_names[place] for place in np.flatnonzero(observations[0])]
            street = next(name for name in names if name.startswith("street."))
            board = deal.board[:{"preflop": 0, "flop": 6, "turn": 8, "river": 10}[street.partition(".")[2]]]
            cards = sorted(name[-2:] for name in names if name[-2:] in alphapo.CARD_NAMES)
            visible = alphapo.cards(deal.holes[info["seat"][0]] + board)
            assert cards == sorted(alphapo.CARD_NAMES[card] for card in visible)
            shown += len(cards)
            observations, _, _, _, info = env.step([CALL])
    assert shown == 20 * (2 + 5 + 6 + 7 + 7)


def test_a_hand_that_ends_before_the_first_turn_is_still_paid():
    env = alphapo.VectorEnv("limit", "fold", num_envs=2)
    env.reset(seed=1)
    _, rewards, ended, _, _ = env.step([CALL, 2])  # the big blind has had a walk, and the small blind raises
    assert ended.all() and rewards.tolist() == [5, 10]


def test_a_seed_repeats_the_play_even_against_a_bot_that_learns():
    env = alphapo.VectorEnv("limit", "bayes", num_envs=4)
    first, again, other = ([outcome[1].tolist() for outcome in play(env, 60, seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_a_python_opponent_is_asked_in_batches_and_plays_as_its_twin():
    sizes = []

    class Uniform(alphapo.Bot):
        fixed = True

        def act_many(self, batch):
            sizes.append(len(batch))
            return batch.action_masks / batch.action_masks.sum(axis=1, keepdims=True)

    own, twin = (alphapo.VectorEnv("leduc", bot, num_envs=64) for bot in (Uniform(), "uniform"))
    assert [outcome[1].tolist() for outcome in play(own, 30)] == [outcome[1].tolist() for outcome in play(twin, 30)]
    assert sizes[0] == 32 and len(sizes) <= 3 * 31


@pytest.mark.parametrize(
    "actions, cause",
    [([1, 0], "environment 1: action 0 .fold. is not offered"), ([1, 3], "no action 3"), ([1], "2 whole numbers")],
)
def test_a_wrong_action_changes_nothing(actions, cause):
    env, untouched = (alphapo.VectorEnv("kuhn", None, num_envs=2) for _ in range(2))
    env.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        env.step(actions)
    assert np.array_equal(env.step([1, 2])[0], untouched.step([1, 2])[0])


def test_the_users_own_opponent_sits_at_the_first_table_until_the_end():
    class Counter(alphapo.Bot):
        hands = 0
        dismissed = False

        def act(self, view):
            return "call"

        def begin_hand(self, view):
            self.hands += 1

        def end_match(self):
            self.dismissed = True

    bot = Counter()
    env = alphapo.VectorEnv(opponent=bot, num_envs=3)
    env.reset()
    env.reset()
    env.close()
    assert (bot.hands, bot.dismissed) == (2, True)


def test_it_cannot_step_before_a_reset_or_inside_a_step():
    class Meddler(alphapo.Bot):
        fixed = True

        def act(self, view):
            env.reset()

    env = alphapo.VectorEnv("kuhn", Meddler(), num_envs=2)
    with pytest.raises(ValueError, match="in the middle of another step"):
        env.reset()
    with pytest.raises(ValueError, match="needs a reset"):
        env.step([1, 1])


def test_gymnasium_takes_it_for_one_of_its_own():
    gymnasium = pytest.importorskip("gymnasium", minversion="1.1")
    wrappers = gymnasium.wrappers.vector
    bare = alphapo.VectorEnv("no-limit", num_envs=8)
    env = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(wrappers.NormalizeObservation(bare)))
    assert isinstance(bare, gymnasium.vector.VectorEnv)
    assert bare.reset(seed=1)[0] in bare.observation_space
    _, infos = env.reset(seed=1)
    episodes = 0
    for _ in range(50):
        actions = env.action_space.sample(tuple(info["action_mask"].astype(np.int8) for info in infos))
        _, rewards, ended, _, infos = env.step(actions)
        assert [info["episode"]["r"] for info in infos if "episode" in info] == rewards[ended].tolist()
        episodes += ended.sum()
    env.close()
    assert episodes > 8 and bare.closed
