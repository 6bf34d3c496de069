import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import alphapo


def named(observation, game):
    return {name: value for name, value in zip(game.observation_names, observation.tolist()) if value != 0}


def test_a_hand_is_played_by_the_rules():
    hand = alphapo.Hand("no-limit", seats=3, holes=["AsAd", "KhKc", "7c2d"], board="3c8d9hJs4s")
    assert (hand.to_act, hand.pot, hand.legal) == (2, 150, alphapo.Legal(True, 100, 200, 10_000))
    hand.play("raise", 300)
    hand.play("call")
    hand.play("fold")
    assert (hand.board, hand.still_in, hand.view().hole) == ("3c8d9h", (True, False, True), "AsAd")
    while not hand.finished:
        hand.play("check")
    assert hand.payoffs == (400, -100, -300)
    assert [(action, to) for _, action, to in hand.decisions()[:2]] == [("raise", 300), ("call", None)]


def test_an_illegal_move_changes_nothing():
    hand = alphapo.Hand("no-limit", history="r300")
    with pytest.raises(ValueError, match="500"):
        hand.play("raise", 400)
    with pytest.raises(ValueError, match="not over"):
        hand.payoffs
    assert hand.history == "r300"


def test_a_copy_goes_on_by_itself():
    hand = alphapo.Hand()
    other = copy.deepcopy(hand)
    other.play("fold")
    assert (hand.history, other.history) == ("", "f")


def test_a_hand_is_the_deal_of_a_match():
    played = alphapo.play_hands("call", "call", hands=8, seed=5, no_duplicate=True)[7]
    again = alphapo.Hand(seed=5, number=7, history=played.history)
    assert (again.holes, again.board, again.payoffs) == (played.holes, played.board, played.payoffs)


@pytest.mark.parametrize(
    "cards, cause",
    [
        (dict(holes=["AsAd", "AsKd"]), "As"),
        (dict(holes=["As"]), "2 hole card"),
        (dict(game="leduc", holes=["2c"]), "2c is not in"),
        (dict(game="kuhn", board="As"), "0 board card"),
    ],
)
def test_cards_that_do_not_fit_are_refused(cards, cause):
    with pytest.raises(ValueError, match=cause):
        alphapo.Hand(**cards)


def test_an_observation_is_as_the_manual_says():
    hand = alphapo.Hand("leduc", holes=["Ks", "Ah"], board="Qh", history="rc/cr")
    most = 1 + 4 * 2 + 4 * 4
    assert named(hand.view().observation, hand.game) == pytest.approx(
        {
            "hole.Ks": 1,
            "flop.Qh": 1,
            "seat.0": 1,
            "street.flop": 1,
            "pot": 10 / (2 * most),
            "to_call": 4 / most,
            "seat0.in": 1,
            "seat0.committed": 3 / most,
            "seat0.stack": 1 - 3 / most,
            "seat1.in": 1,
            "seat1.committed": 7 / most,
            "seat1.stack": 1 - 7 / most,
            "preflop.seat0.raises": 0.25,
            "preflop.seat0.chips": 2 / most,
            "preflop.seat1.calls": 0.25,
            "preflop.seat1.chips": 2 / most,
            "flop.seat0.calls": 0.25,
            "flop.seat1.raises": 0.25,
            "flop.seat1.chips": 4 / most,
        }
    )
    assert [len(alphapo.Game(name).observation_names) for name in ("leduc", "limit")] == [36, 246]


def test_an_observation_tells_every_decision_of_limit_apart():
    def decisions(hand):
        if hand.finished:
            return
        yield hand.view().observation.tobytes()
        for action in hand.legal:
            later = hand.copy()
            later.play(action)
            yield from decisions(later)

    assert len(set(decisions(alphapo.Hand("limit")))) == 6378  # Johanson, "Measuring the size of large poker games"


@pytest.mark.parametrize("log", ["hands.phhs", "hands.log"])
@pytest.mark.parametrize(
    "table", [dict(game="no-limit", seats=3), dict(game="pot-limit"), dict(game="limit"), dict(seats=4, stack=8)]
)
def test_a_match_and_its_log_give_the_same_arrays(tmp_path, table, log):
    played = alphapo.dataset(alphapo.play_hands("uniform", "call", hands=300, log=tmp_path / log, **table))
    read = alphapo.dataset(tmp_path / log)
    for column in ("observations", "actions", "raises_to", "payoffs", "hands", "seats", "players"):
        assert np.array_equal(getattr(played, column), getattr(read, column)), column
    assert played.action_masks[np.arange(len(played)), played.actions].all()
    assert set(played.actions[played.players == played.player_names.index("call")]) == {1}


def test_a_raise_counts_as_the_nearest_action():
    data = alphapo.dataset([alphapo.Hand("no-limit", history="r290r10000f")])
    assert [data.action_names[action] for action in data.actions] == ["raise 100%", "all-in", "fold"]
    assert data.raises_to.tolist() == [290, 10_000, 0]
    assert data.payoffs.tolist() == [-290, 290, -290]


def test_tables_of_two_sizes_share_arrays_but_two_games_do_not():
    small, large = alphapo.Hand(history="f"), alphapo.Hand(seats=3, history="ff")
    assert alphapo.dataset([small, large]).observation_names == large.game.observation_names
    with pytest.raises(ValueError, match="arrays of its own"):
        alphapo.dataset([small, alphapo.Hand("kuhn", history="cc")])


def test_hidden_cards_are_marked(tmp_path):
    text = alphapo.Hand(holes=["AsAd", "KhKc"], history="rf").phh().replace("AsAd", "????")
    (tmp_path / "hand.phh").write_text(text)
    data = alphapo.dataset(tmp_path / "hand.phh")
    assert data.cards_known.tolist() == [True, False]
    assert data.observations[:, :52].sum(axis=1).tolist() == [2, 0]


RUN_TWICE_AT_ANOTHER_HOUSE = """
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 12]
actions = ['p3 cbr 10', 'p1 f', 'p2 cbr 12', 'p3 cc', 'p2 sm AsAd', 'p3 sm KhKc',
           'd db 2c7d9h', 'd db Ts', 'd db 3s', 'd db Ks4d8c', 'd db Jh', 'd db 5d']
winnings = [0, 13, 12]
"""


def test_a_recorded_hand_keeps_its_house_and_its_boards(tmp_path):
    path = tmp_path / "hands.phhs"
    path.write_text(f"[1]\nvariant = 'NT'\n[2]{RUN_TWICE_AT_ANOTHER_HOUSE}")
    with pytest.warns(Warning, match="min_bet is missing"):
        (hand,) = alphapo.read_hands(path)
    path.write_text(pickle.loads(pickle.dumps(hand)).phh())
    (again,) = alphapo.read_hands(path)
    assert hand.payoffs == again.payoffs == (-1, 1, 0)
    assert "Ks4d8cJh5d" in str(again)
    assert alphapo.dataset(path).raises_to.tolist() == [10, 0, 12, 0]


def test_a_data_set_takes_little_more_memory_than_its_observations(tmp_path):
    path = tmp_path / "hands.phhs"
    alphapo.match("uniform", "call", hands=5000, log=path)
    script = """
import pathlib, re, sys, alphapo
def peak():
    return 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
before = peak()
data = alphapo.dataset(sys.argv[1])
print((peak() - before) / data.observations.nbytes)
"""
    assert float(subprocess.check_output([sys.executable, "-c", script, path])) < 1.6


def test_stacks_and_antes_are_in_big_blinds() -> None:
    hand = alphapo.Hand("no-limit", stacks=[12, 40, 7.5], ante=0.1)
    assert list(hand.stacks) == [1200 - 10 - 50, 4000 - 10 - 100, 750 - 10]
    assert alphapo.Game("limit", stacks=(5, 100, 3, 4)).seats == 4
    assert alphapo.VectorEnv("no-limit", stacks=[12, 40, 7.5], ante=0.1).game.seats == 3
    assert alphapo.decide("call", "AhKh", game="no-limit", stack=7.5).legal.max_raise_to == 750
