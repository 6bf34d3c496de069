import itertools
import json
import warnings

import numpy as np
import pytest

import alphapo

FIVE_CARD_COUNTS = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]


def random_hands(count, width):
    return np.argsort(np.random.default_rng(1).random((count, 52)), axis=1)[:, :width].astype(np.uint8)


def test_a_card_is_four_times_its_rank_plus_its_suit():
    hands = alphapo.cards(["2c2d2h2s3c", "as ks 10s A♥ 2c"])
    assert hands.dtype == np.uint8
    assert hands.tolist() == [[0, 1, 2, 3, 4], [51, 47, 35, 50, 0]]
    assert alphapo.format_cards(hands[1]) == "AsKsTsAh2c"


def test_all_five_card_hands_have_the_known_counts():
    cards = itertools.chain.from_iterable(itertools.combinations(range(52), 5))
    hands = np.fromiter(cards, np.uint8).reshape(-1, 5)
    assert len(np.unique(alphapo.evaluate(hands))) == 7462
    assert np.bincount(alphapo.classify(hands)).tolist() == FIVE_CARD_COUNTS
    assert np.bincount(alphapo.Classifier().predict(hands)).tolist() == FIVE_CARD_COUNTS


@pytest.mark.parametrize("width", [6, 7])
def test_more_cards_are_worth_their_best_five(width):
    hands = random_hands(3000, width)
    fives = hands[:, list(itertools.combinations(range(width), 5))]
    assert np.array_equal(alphapo.evaluate(hands), alphapo.evaluate(fives).max(axis=1))


def test_the_layout_and_type_of_an_array_do_not_matter():
    hands = random_hands(100, 7)
    values = alphapo.evaluate(hands)
    for same in (np.asfortranarray(hands), hands[:, ::-1], hands.astype(">i8"), hands.tolist()):
        assert np.array_equal(alphapo.evaluate(same), values)
    assert alphapo.evaluate(hands[:0]).shape == (0,)
    assert alphapo.evaluate("Ac2d3h4s5c") < alphapo.evaluate(["2d", "3h", "4s", "5c", "6c"])


def test_values_may_be_subtracted():
    values = alphapo.evaluate(["7c5d4h3s2c", "AsKsQsJsTs"])
    assert np.sign(values - values[::-1]).tolist() == [-1, 1]


@pytest.mark.parametrize(
    "hands, cause",
    [
        ([[0, 1, 2, 3, 3]], "hand 0: 2s appears twice"),
        (np.array([[0, 1, 2, 3, 52]], np.uint8), "52 is not a card"),
        ([[0, 1, 2, 3, 260]], "260 is not a card"),
        ([[0, 1, 2, 3, -1]], "-1 is not a card"),
        ([[0, 1, 2, 3, 4.5]], "whole numbers"),
        ([[0, 1, 2, 3]], "from 5 to 7 cards, not 4"),
        (["AsKsQsJsTs", "AsKs"], "hand 1 has 2 cards"),
    ],
)
def test_a_bad_hand_is_named(hands, cause):
    with pytest.raises(ValueError, match=cause):
        alphapo.evaluate(hands)


def test_a_fault_far_down_an_array_names_its_row():
    hands = random_hands(70_000, 7)
    hands[69_001, 6] = hands[69_001, 0]
    with pytest.raises(ValueError, match="hand 69001:"):
        alphapo.evaluate(hands)


def test_a_range_survives_its_own_text():
    weights = np.random.default_rng(1).random(1326) ** 20
    assert alphapo.Range(str(alphapo.Range(weights))).weights.tolist() == weights.tolist()
    assert len(alphapo.Range("QQ+,AKs")) == 3 * 6 + 4
    assert len(alphapo.Range("AA").without("As")) == 3


def test_a_range_has_its_own_weight_for_each_hand():
    assert len(alphapo.Range("22")) == 6
    assert sorted(set(alphapo.Range("22,33:0.5").weights)) == [0, 0.5, 1]


@pytest.mark.parametrize("scale", [1, 1e-13, 1e-300])
def test_only_the_proportions_of_a_ranges_weights_count(scale):
    # The kings beat the queens, which are three quarters of the range, and lose to the aces.
    hands = alphapo.Range(alphapo.Range("AA:0.25,QQ:0.75").weights * scale)
    river = "2c3d7h8s9d"
    assert alphapo.equity("KK", hands, board=river).players[0].equity == pytest.approx(0.75)
    assert alphapo.equity("KK", hands, board=river, by_hand=True).hands[0].equity == pytest.approx(0.75)
    assert alphapo.equity("KK", hands, board=river, samples=10_000).players[0].equity == pytest.approx(0.75, abs=0.02)
    assert alphapo.odds("KsKh", river, against=hands).strength == pytest.approx(0.75)
    assert alphapo.spot("KK", hands, board=river, pot=100, stack=100, river_bets=[]).ev[0] == pytest.approx(75)


def test_tiny_weights_decide_when_the_large_ones_are_blocked():
    board = "2c3d7h8s"
    tiny = alphapo.Range("random").weights * 1e-20
    hands = alphapo.Range(np.maximum(tiny, alphapo.Range("AsKs,AsQs:0.3").weights))
    with_the_ace = alphapo.Range((alphapo.HOLES == alphapo.cards("As")).any(axis=1))
    for own in ("AsAh", with_the_ace):
        results = [alphapo.equity(own, other, board=board, by_hand=True) for other in (hands, "random")]
        assert results[0].players[0].equity == pytest.approx(results[1].players[0].equity)
        assert [hand.equity for hand in results[0].hands] == pytest.approx([hand.equity for hand in results[1].hands])


def test_weights_that_were_changed_are_checked_again():
    hands = alphapo.Range("AA")
    hands.weights[0] = np.nan
    with pytest.raises(alphapo.Error, match="weights from 0 to 1"):
        alphapo.odds("KsKh", against=hands)


def test_a_note_on_a_range_is_a_warning():
    with pytest.warns(UserWarning, match="54s"):
        alphapo.Range("54s+")


def test_equity_counts_the_outs():
    # Nine hearts are left, but 2h and 9h pair the board and fill the set of queens.
    result = alphapo.equity(alphapo.cards("AhKh"), alphapo.Range("QsQd"), board="Qh7h2c9s")
    assert result.players[0].equity == pytest.approx(7 / 44)
    assert "Exact" in str(result)


def save_network(path, metadata):
    """Writes one hidden unit whose sum is always 3, and which feeds only the output for a pair."""
    tensors = {"hidden.weight": np.zeros((1, 85)), "hidden.bias": np.full(1, 3),
               "output.weight": np.eye(10)[:, [1]], "output.bias": np.zeros(10)}
    header, data = {"__metadata__": metadata}, b""
    for name, values in tensors.items():
        start, data = len(data), data + values.astype("<f4").tobytes()
        header[name] = {"dtype": "F32", "shape": values.shape, "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return path


def test_a_network_runs_with_the_activation_that_its_file_names(tmp_path):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        network = alphapo.Classifier(save_network(tmp_path / "net", {"activation": "ReLU"}))
    assert network.activation == "relu"
    assert network.probabilities("AsKsQsJsTs")[1] == pytest.approx(np.exp(3) / (np.exp(3) + 9), rel=1e-5)


def test_a_network_that_names_no_activation_gets_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="assumed to be sigmoids") as caught:
        network = alphapo.Classifier(save_network(tmp_path / "net", {}))
    assert network.activation == "sigmoid"
    assert caught[0].filename == __file__
