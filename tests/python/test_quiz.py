import pytest

import alphapo


class Caller(alphapo.Bot):
    fixed = True

    def act(self, view):
        return {"call": 1.0}


class Tiring(alphapo.Bot):
    def __init__(self):
        self.hands = 0

    def begin_hand(self, view):
        self.hands += 1

    def act(self, view):
        if self.hands > 2:
            raise RuntimeError("tired")
        return "call"


def test_a_python_bot_scores_as_its_built_in_twin(source):
    own, twin = (alphapo.quiz(bot, source / "examples/quiz.csv") for bot in (Caller, "call"))
    assert (own.rows, own.right, own.sampled) == (14, 5, False)
    assert [miss.line for miss in own.misses] == [miss.line for miss in twin.misses]


def test_a_bot_that_is_not_fixed_is_one_instance_unless_told_otherwise(source):
    with pytest.raises(RuntimeError, match="tired"):
        alphapo.quiz(Tiring, source / "examples/quiz.csv")
    result = alphapo.quiz(Tiring, source / "examples/quiz.csv", fresh=True)
    assert (result.rows, result.sampled) == (14, True)
