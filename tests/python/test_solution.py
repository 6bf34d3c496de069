"""A solved spot as arrays. With a pot-sized bet, theory has the bluffs at half the value bets, and calls half."""

import numpy as np
import pytest

import alphapo


@pytest.fixture(scope="module")
def toy():
    return alphapo.Solution.solve(
        "AA,QQ", "KK", board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%/none", accuracy=0.0001
    )


def rows_of(hands):
    return alphapo.Range(hands).weights > 0


def test_the_strategy_is_that_of_the_theory(toy):
    root = toy.at()
    assert root.actions == ("check", "bet:100")
    assert root.strategy[rows_of("AA"), 1] == pytest.approx(1, abs=0.01)
    assert root.strategy[rows_of("QQ"), 1].mean() == pytest.approx(0.5, abs=0.01)
    assert toy.at("bet:100").frequencies == pytest.approx([0.5, 0.5], abs=0.01)
    assert toy.ev == pytest.approx((75, 25), abs=0.1)


def test_weights_follow_the_line_and_a_bluff_catcher_is_indifferent(toy):
    node = toy.at("bet:100")
    assert node.weights.shape == (2, 1326)
    assert node.weights.sum(axis=1) == pytest.approx([9, 6], abs=0.1)
    assert node.action_evs[rows_of("KK")] == pytest.approx(0, abs=0.5)


def test_every_decision_is_visited_once(toy):
    assert [node.line for node in toy.nodes()] == ["", "check", "bet:100"]


def test_later_streets_are_visited_when_asked_for():
    turn = alphapo.Solution.solve("AA", "KK", board="2c3d7h8s", pot=10, stack=100, turn_bets=[], river_bets=[])
    assert len(list(turn.nodes())) == 2
    assert len(list(turn.nodes("river"))) == 2 + 2 * 48


def test_observations_and_targets_belong_to_the_hands(toy):
    node = toy.at("bet:100")
    kings = np.flatnonzero(rows_of("KK"))
    for row in kings:
        assert sorted(np.flatnonzero(node.observations[row, :52])) == sorted(alphapo.HOLES[row])
    assert node.targets[kings, :2] == pytest.approx(node.strategy[kings])


def test_a_lock_changes_the_answer(toy):
    assert toy.refine(lock="bet:100 = fold").at().frequencies[1] == pytest.approx(1, abs=0.02)


def test_a_line_that_leads_nowhere_is_an_error(toy):
    with pytest.raises(alphapo.Error, match="bet:100"):
        toy.at("bet:30")
