import threading
import traceback

import numpy as np
import pytest

import alphapo

GAMES = [
    dict(game="limit"),
    dict(game="kuhn"),
    dict(game="leduc"),
    dict(game="continue-fold"),
    dict(game="no-limit"),
    dict(game="pot-limit", seats=6, stack=30),
    dict(game="limit", seats=9),
]


class Caller(alphapo.Bot):
    fixed = True

    def act(self, view):
        return {"call": 1.0}


class Uniform(alphapo.Bot):
    """Plays as the built-in bot of that name."""

    fixed = True

    def act(self, view):
        share = 1 / len(view.legal)
        mix = {action: share for action in view.legal if action != "raise"}
        if "raise" in view.legal:
            for size in (0.5, 1):
                move = ("raise", view.raise_to(size))
                mix[move] = mix.get(move, 0) + share / 2
        return mix


class UniformArrays(alphapo.Bot):
    fixed = True

    def __init__(self):
        self.sizes = []

    def act_many(self, batch):
        self.sizes.append(len(batch))
        return batch.action_masks / batch.action_masks.sum(axis=1, keepdims=True)


class Answering(alphapo.Bot):
    def __init__(self, answer):
        self.answer = answer

    def act(self, view):
        return self.answer


@pytest.mark.parametrize("table", GAMES)
def test_a_python_bot_gets_the_numbers_of_its_built_in_twin(table):
    own = alphapo.match(Uniform(), "random", hands=900, seed=3, **table)
    twin = alphapo.match("uniform", "random", hands=900, seed=3, **table)
    assert (own.mbb_per_hand, own.ci95) == (twin.mbb_per_hand, twin.ci95)


def test_threads_do_not_change_the_result():
    results = [alphapo.match(Uniform, Answering("call"), hands=3000, threads=count) for count in (1, 3)]
    assert results[0] == results[1]


@pytest.mark.parametrize("bot", [Uniform(), UniformArrays()])
def test_a_fixed_bot_has_the_published_exploitability(bot):
    assert alphapo.exploit(bot, game="kuhn").chips_per_hand == pytest.approx(11 / 24)
    assert alphapo.exploit(bot, game="leduc").chips_per_hand == pytest.approx(2.373611, abs=1e-5)


@pytest.mark.parametrize("game", ["leduc", "no-limit"])
def test_a_fixed_bot_gets_the_full_correction_of_aivat(game):
    own = alphapo.match(Uniform(), "call", game=game, hands=20, reduce="aivat")
    twin = alphapo.match("uniform", "call", game=game, hands=20, reduce="aivat")
    assert own.adjusted == pytest.approx(twin.adjusted)


def test_a_best_response_asks_about_whole_ranges():
    bot = UniformArrays()
    river = dict(history="rc/cc/cc", board="Ks8d5d2c2h")
    own = alphapo.exploit(bot, **river)
    assert 47 * 46 // 2 in bot.sizes
    assert own.mbb_per_hand == pytest.approx(alphapo.exploit("uniform", **river).mbb_per_hand)


@pytest.mark.parametrize("table", [dict(game="leduc", reduce="aivat"), dict(game="limit", seats=3)])
def test_a_match_asks_about_many_hands_at_once_and_gets_the_same_numbers(table):
    bot = UniformArrays()
    own = alphapo.match(bot, "random", hands=1500, **table)
    twin = alphapo.match("uniform", "random", hands=1500, **table)
    assert (own.mbb_per_hand, own.ci95, own.get("adjusted")) == (twin.mbb_per_hand, twin.ci95, twin.get("adjusted"))
    assert max(bot.sizes) >= 64


def test_a_batch_has_the_cards_of_the_view():
    class Reader(UniformArrays):
        def act_many(self, batch):
            self.cards = batch.holes.tolist(), batch.boards.tolist()
            return super().act_many(batch)

    bot = Reader()
    alphapo.decide(bot, "KdAh", "7c2d9s")
    assert bot.cards == ([[50, 45]], [[20, 1, 31, alphapo.NO_CARD, alphapo.NO_CARD]])


def test_only_a_fixed_bot_can_be_exploited():
    with pytest.raises(ValueError, match="fixed policy"):
        alphapo.exploit(Answering("call"), game="kuhn")


def test_a_bot_that_is_not_fixed_never_sees_both_sides_of_a_deal():
    class Recorder(alphapo.Bot):
        def __init__(self):
            self.results = []
            self.dismissed = False

        def act(self, view):
            return "call"

        def end_hand(self, result):
            self.results.append(result)

        def end_match(self):
            self.dismissed = True

    bot = Recorder()
    hands = alphapo.play_hands(bot, "raise", hands=40)
    first_side = hands[::2]
    seats = [hand.names.index("Recorder") for hand in first_side]
    assert [result.payoff for result in bot.results] == [hand.payoffs[seat] for hand, seat in zip(first_side, seats)]
    assert [result.shown for result in bot.results] == [hand.holes for hand in first_side]
    assert bot.dismissed


def test_a_bot_that_cannot_be_copied_plays_as_a_class():
    class Locked(alphapo.Bot):
        def __init__(self):
            self.lock = threading.Lock()

        def act(self, view):
            return "call"

    with pytest.raises(ValueError, match="Pass its class"):
        alphapo.match(Locked(), "call", hands=10)
    assert alphapo.match(Locked, "call", hands=10).mbb_per_hand == 0


def test_a_bot_that_holds_our_own_objects_can_be_copied():
    bot = Answering("call")
    bot.kept = [alphapo.Classifier(), alphapo.Game(), alphapo.Hand(), alphapo.Hand().view(), alphapo.Range("AA")]
    assert alphapo.match(bot, "call", hands=10).hands == 10


def test_a_kept_view_still_shows_its_own_moment():
    kept = []

    class Keeper(Caller):
        def act(self, view):
            kept.append((view, repr(view), view.pot, view.game.name))
            return "call"

    alphapo.exploit(Keeper(), game="leduc")
    alphapo.match(Keeper(), "random", game="no-limit", hands=50)
    alphapo.match("random", "random", hands=5000)  # reuses the memory
    assert len(kept) > 1000
    assert all((repr(view), view.pot, view.game.name) == tuple(seen) for view, *seen in kept)


@pytest.mark.parametrize(
    "call",
    [
        lambda bot: alphapo.match(bot, "call"),
        lambda bot: alphapo.match("call", bot, threads=2),
        lambda bot: alphapo.tournament(["call", "raise", bot], hands=10),
        lambda bot: alphapo.compare("call", "raise", bot),
        lambda bot: alphapo.sweep("neural", bot, risk=[1]),
        lambda bot: alphapo.exploit(bot, game="leduc"),
        lambda bot: alphapo.decide(bot, "AsKs"),
        lambda bot: alphapo.VectorEnv(opponent=bot, num_envs=4).reset(),
    ],
)
def test_an_exception_arrives_with_its_own_traceback(call):
    class Faulty(Caller):
        def act(self, view):
            return {}["missing"]

    with pytest.raises(KeyError, match="missing") as raised:
        call(Faulty())
    assert traceback.extract_tb(raised.tb)[-1].line == 'return {}["missing"]'


@pytest.mark.parametrize(
    "answer, cause",
    [
        (None, "None is not a move"),
        ("shove", "'shove' is not a move"),
        ("fold", "a fold is not legal"),
        ({"call": 0.5}, "must add up to 1"),
        ({"call": 2, "raise": -1}, "the chance of a raise is -1"),
        ({"call": float("nan")}, "nan"),
        ({"call": "all"}, "must be a number"),
        (("raise", 101), "a raise to 101 is not legal"),
        (("raise", 2**70), "is not legal"),
        (("raise", 250.5), "whole number of chips"),
        ([0, 1, 0], "8 actions, but there are 3 chances"),
        (np.ones((2, 2)), "not a list of chances"),
        (8, "there is no action 8"),
    ],
)
def test_a_wrong_answer_names_the_hand_the_bot_and_the_cause(answer, cause):
    with pytest.raises(alphapo.Error, match=f"(?s)hand \\d+: Answering: .*{cause}"):
        alphapo.match(Answering(answer), "call", game="no-limit", hands=10)


def test_a_failed_match_keeps_its_finished_hands():
    class Tiring(alphapo.Bot):
        hands = 0

        def begin_hand(self, view):
            self.hands += 1

        def act(self, view):
            return "call" if self.hands <= 5 else "sleep"

    with pytest.raises(alphapo.Error) as raised:
        alphapo.match(Tiring(), "call", hands=100)
    assert raised.value.result.hands == 10


def test_sweep_sets_the_risk_of_a_python_bot():
    class Timid(alphapo.Bot):
        fixed = True
        risk = 1.0

        def act(self, view):
            return "call" if self.risk > 0.5 else "fold"

    assert [row.folds for row in alphapo.sweep(Timid(), risk=[0.1, 0.9], games=100).rows] == [100, 0]


def test_bots_of_one_name_stay_apart():
    class Call(Caller):
        pass

    result = alphapo.tournament(Answering("call"), Answering({"call": 1}), Call(), "call", hands=10)
    assert result.bots == ["Answering", "Answering-2", "Call-2", "call"]


def test_a_python_bot_coaches(tmp_path):
    alphapo.match("call", "raise", hands=20, log=tmp_path / "hands.phhs")
    assert alphapo.review(tmp_path / "hands.phhs", player="call", coach=Caller()).agreement == 1


def test_decide_tells_a_draw_from_a_chance():
    assert alphapo.decide(Answering("call"), "AsKs").sampled
    assert alphapo.decide(Answering({"call": 1}), "AsKs").sampled
    assert not alphapo.decide(Answering({"call": 0.5, "raise": 0.5}), "AsKs").sampled
    assert not alphapo.decide(Caller(), "AsKs").sampled
