import pytest

import alphapo

TOY = dict(board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%", accuracy="0.01%")


def test_a_spot_is_solved_saved_and_browsed(tmp_path):
    solution = alphapo.spot("AA,QQ", alphapo.Range("KK"), out=tmp_path / "toy.safetensors", **TOY)
    assert solution.ev == pytest.approx([75, 25], abs=0.02)
    answer = alphapo.load_spot(tmp_path / "toy.safetensors", "bet:100")
    assert [action.action for action in answer.actions] == ["fold", "call"]
    assert answer.hands[0].strategy == pytest.approx([0.5, 0.5], abs=0.02)


@pytest.mark.parametrize("lock", ["bet:100 = call with KK", ["bet:100 = fold", "bet:100 = call"]])
def test_kings_that_always_call_give_the_first_player_the_whole_pot(lock):
    assert alphapo.spot("AA,QQ", "KK", lock=lock, **TOY).ev[0] == pytest.approx(100, abs=0.02)


def test_odds_take_a_range_and_dead_cards():
    assert alphapo.odds("AhKh", "Qh7h2c9s", dead="3h4h5hAs").outs == 11
    assert alphapo.odds("AhKh", "Qh7h2c9s", against=alphapo.Range("QsQd")).strength == pytest.approx(7 / 44)


def test_equity_is_given_hand_by_hand():
    hands = alphapo.equity("AA,QQ", "KK", board="2c3d7h8s9d", by_hand=True).hands
    assert [hand.equity for hand in hands] == [1] * 6 + [0] * 6


def test_search_makes_a_python_bot_harder_to_exploit():
    class Caller(alphapo.Bot):
        fixed = True

        def act(self, view):
            return {"call": 1.0}

    alone = alphapo.exploit(Caller(), game="leduc").chips_per_hand
    assert alphapo.exploit(alphapo.Search(Caller()), game="leduc").chips_per_hand < 0.7 * alone
