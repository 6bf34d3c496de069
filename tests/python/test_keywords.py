"""Keywords that take several values."""

import numpy as np
import pytest

import alphapo

RIVER = dict(board="2c3d7h8s9d", pot=20, stack=1000, accuracy="20%")


def actions(**options):
    return [action.word for action in alphapo.spot("AA,QQ", "KK", **RIVER, **options).actions]


@pytest.mark.parametrize("kind", [list, tuple, np.array, iter])
def test_each_number_of_a_list_is_a_size(kind):
    assert actions(river_bets=kind([5, 100])) == ["check", "bet:5", "bet:100"]
    assert actions(river_bets=10, raises=kind([10, 100]), line="bet:10") == ["fold", "call", "raise:20", "raise:110"]


def test_a_list_of_sizes_may_be_mixed_or_empty():
    assert actions(river_bets=[5, "50%", "allin"]) == ["check", "bet:5", "bet:10", "bet:1000"]
    assert actions(river_bets=[]) == ["check"]


def test_a_list_is_not_read_as_one_number():
    with pytest.raises(alphapo.Error, match="^hands takes a whole number"):
        alphapo.match("call", "call", hands=[5, 100])


@pytest.mark.parametrize("kind", [list, np.array, iter])
def test_any_kind_of_list_gives_risks_bots_and_locks(kind):
    assert [row.risk for row in alphapo.sweep(risk=kind([1, 100]), games=2).rows] == [1, 100]
    assert len(alphapo.tournament(kind(["call", "fold", "raise"]), hands=2).ranking) == 3
    locks = kind(["bet:5 = fold", "bet:100 = call"])
    solved = alphapo.spot("AA,QQ", "KK", **RIVER, river_bets=[5, 100], lock=locks, line=["bet:5"])
    assert solved.actions[0].frequency == pytest.approx(1)


def test_a_number_is_a_share_of_the_pot():
    solved = alphapo.spot("AA,QQ", "KK", board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%", accuracy=0.001)
    assert solved.exploitability <= 0.1


@pytest.mark.parametrize("make", [alphapo.VectorEnv, alphapo.Hand, alphapo.Classifier, lambda: alphapo.Range("AA")])
def test_a_misspelt_attribute_cannot_be_set(make):
    with pytest.raises(AttributeError, match="wieghts"):
        make().wieghts = 1
