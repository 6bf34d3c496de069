import copy
import gc
import pickle

import numpy as np
import pytest

import alphapo

PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)
COMPILED = [kind for kind in vars(alphapo._core).values() if isinstance(kind, type)]


def pickler(protocol):
    return lambda value: pickle.loads(pickle.dumps(value, protocol))


@pytest.fixture(params=[*map(pickler, PROTOCOLS), copy.copy, copy.deepcopy], ids=[*PROTOCOLS, "copy", "deepcopy"])
def again(request):
    return request.param


@pytest.mark.parametrize("table", [("kuhn",), ("leduc",), ("continue-fold",), ("limit", 3), ("pot-limit", 9, 7)])
def test_a_game_is_the_same_game_again(again, table):
    game = alphapo.Game(*table)
    hands = [alphapo.Hand(rules) for rules in (game, again(game))]
    for hand in hands:
        while not hand.finished:
            hand.play(hand.legal[-1])
    assert hands[0].game.name == hands[1].game.name
    assert str(hands[0]) == str(hands[1])


def test_a_hand_goes_on_by_itself_with_the_same_cards(again):
    hand = alphapo.Hand("no-limit", holes=["AsAd", "KhKc"], board="2c7d9hTs3s", number=7, history="r300")
    other = again(hand)
    del hand
    gc.collect()
    while not other.finished:
        other.play("call")
    assert (other.number, other.board, other.payoffs) == (7, "2c7d9hTs3s", (300, -300))


def test_played_hands_keep_their_names_and_results(again):
    hands = alphapo.play_hands("random", "uniform", "call", game="no-limit", hands=6)
    assert [again(hand).phh() for hand in hands] == [hand.phh() for hand in hands]
    assert np.array_equal(again(alphapo.dataset(hands)).observations, alphapo.dataset(hands).observations)


def test_a_view_shows_the_same(again):
    view = alphapo.Hand("no-limit", seats=3, history="r250cc/r500").view()
    assert repr(again(view)) == repr(view)
    assert again(view).legal == again(view.legal) == view.legal
    assert np.array_equal(again(view).observation, view.observation)
    assert again(alphapo.HandResult(view, 5, ("", ""))).view.history == "r250cc/r500"


def test_a_pickled_view_holds_no_other_cards():
    view = alphapo.Hand(holes=["KhKc", "AsAd"], board="2c7d9h").view()
    assert [cards in pickle.dumps(view) for cards in (b"AsAd", b"KhKc", b"2c7d9h")] == [True, False, False]


def test_ranges_networks_results_and_errors_come_back(again):
    assert len(again(alphapo.Range("22"))) == 6
    network = alphapo.Classifier()
    assert np.array_equal(again(network).probabilities("AsKsQsJs2c"), network.probabilities("AsKsQsJs2c"))
    result = alphapo.rank("AsKsQsJsTs")
    assert (again(result), repr(again(result))) == (result, repr(result))
    error = alphapo.Error("cause")
    error.result = result
    assert (str(again(error)), again(error).result) == ("cause", result)
    assert again(alphapo.Search("call", from_river=True)) == alphapo.Search("call", from_river=True)


def test_a_copy_of_an_environment_goes_on_from_the_same_hands(again):
    env = alphapo.VectorEnv("no-limit", "shark", 8, stack=(10, 200))
    env.reset(seed=3)
    calls = np.ones(8, int)
    for _ in range(5):
        env.step(calls)
    twin = again(env)
    for _ in range(20):
        ours, theirs = env.step(calls), twin.step(calls)
        assert np.array_equal(ours[0], theirs[0])
        assert np.array_equal(ours[1], theirs[1])


def test_a_solution_keeps_its_strategy(again):
    solution = alphapo.Solution.solve("AA,QQ", "KK", board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%")
    assert again(solution).at("bet:100").frequencies == pytest.approx(solution.at("bet:100").frequencies, abs=1e-3)


@pytest.mark.parametrize("kind", COMPILED)
def test_a_compiled_object_cannot_be_made_empty(kind):
    with pytest.raises(TypeError, match="cannot create"):
        kind.__new__(kind)


def test_a_pickle_from_a_later_version_or_with_impossible_rules_is_refused():
    restore, (kind, version, state) = alphapo.Game()._rules.__reduce__()
    with pytest.raises(alphapo.Error, match="later version"):
        restore(kind, version + 1, state)
    with pytest.raises(alphapo.Error):
        restore(kind, version, dict(state, blinds=[1] * 11))


def test_a_recorded_fold_where_checking_was_free_comes_back(again, tmp_path):
    log = tmp_path / "hand.phh"
    log.write_text(
        "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [5, 10]\nmin_bet = 10\nstarting_stacks = [500, 500]\n"
        "actions = ['d dh p1 8s3d', 'd dh p2 QcJc', 'p2 cbr 30', 'p1 cc', 'd db AhTd6c', 'p1 f']\n"
    )
    with pytest.warns(UserWarning):
        (hand,) = alphapo.read_hands(log)
    restored = again(hand)
    assert restored.history == "r30c/f"
    assert list(restored.payoffs) == [-30, 30]
