"""A program written against the Python package of the second release, commit a1ac44b.

It may grow, but what is here must go on passing unchanged. tests/fixtures/v1/python.json was recorded from that
release, and is never recorded again. The other figures are worked out by hand, unless they are marked as recorded.
"""

import hashlib
import inspect
import json
import shutil
from pathlib import Path
from typing import Any, Callable, Iterator

import numpy as np
import pytest

import alphapo

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "v1"
RECORDED = json.loads((FIXTURES / "python.json").read_text())

# Networks that never change, as the built-in ones may.
HEADS_UP = "neural:network=heads-up-policy.safetensors"
RING = "neural:network=policy.safetensors"


@pytest.fixture(autouse=True)
def beside_the_fixtures(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Works in a scratch folder with copies of the files, so that no result holds a path."""
    for name in ["heads-up-policy.safetensors", "policy.safetensors", "spot.safetensors", "no-limit.log"]:
        shutil.copy(FIXTURES / name, tmp_path)
    monkeypatch.chdir(tmp_path)


class PotRaiser(alphapo.Bot):
    """Raises the pot with the chance `risk`, and otherwise calls."""

    fixed = True
    reads_suit_names = False
    risk = 0.5

    def act(self, view: alphapo.View) -> Any:
        if "raise" not in view.legal:
            return "call"
        return {("raise", view.raise_to(share=1)): self.risk, "call": 1 - self.risk}

    def explain(self, view: alphapo.View) -> str:
        return "by habit"


RUN: dict[str, Any] = dict(seed=3, threads=1)
PAGE: dict[str, Any] = dict(report="page.html", append=False, figures="figures")
BOTS: dict[str, Any] = dict(timeout=10, model="oracle")
SIX: dict[str, Any] = dict(game="no-limit", seats=6, stack=100)
SHORT: dict[str, Any] = dict(game="no-limit", stack=10)
PROFILE: dict[str, Any] = dict(profile="graded", weights=[0.001] * 10, scale=2, thresholds=[0.2] * 4)
TOY: dict[str, Any] = dict(board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%", accuracy="0.1%")
MATCH = "bots game hands duplicate mbb_per_hand ci95 ci95_without_duplicate players"

# Between them these calls give every keyword. Each result must keep its recorded keys, and those that are named after
# the call their values too. Left unnamed is whatever rests on sampled cards, on a solver's path or on wording.
CALLS: dict[str, tuple[Callable[[], alphapo.Result], str]] = {
    "equity": (
        lambda: alphapo.equity("AA,KQs", "JJ", board="2c7d9hJs", dead="3c", by_hand=True, exact=True, **PAGE, **RUN),
        "players hands exact",
    ),
    "equity sampled": (lambda: alphapo.equity("AhKh", "QQ", "JJ", samples=1000), "exact"),
    "odds": (
        lambda: alphapo.odds(
            hole="AhKh", board="Qh7h2c", opponents=1, against="QQ+", dead="3h", pot=30, to_call=10, exact=True, **RUN
        ),
        "strength win tie outs out_cards break_even call_ev",  # its classes ignored the cards of the range
    ),
    "odds sampled": (lambda: alphapo.odds("AhKh", opponents=3, samples=1000), "exact"),
    "spot": (
        lambda: alphapo.spot(
            first="AA,QQ", second="KK", flop_bets="50%", turn_bets="50%", raises="none", cap=1, rake="5%", rake_cap=3,
            lock="bet:100 = call", iterations=5000, line="bet:100", out="toy.safetensors", csv="toy.csv", threads=1,
            **TOY, **PAGE,
        ),
        "equity pot node",
    ),
    "spot memory": (lambda: alphapo.spot("AA,QQ", "KK", memory=True, **TOY), ""),
    "load_spot": (lambda: alphapo.load_spot(path="spot.safetensors", line=None, threads=1), "equity pot node"),
    "rank": (lambda: alphapo.rank("AsKd", "9c9h", board="2c3c9d"), "hands winners"),
    "decide": (
        lambda: alphapo.decide(
            bot=RING, hole="AhKh", board="Qh7h2c", history="ffr250cff/r600", **SIX, **BOTS, **RUN
        ),
        "actions raises legal street",
    ),
    "decide paper": (lambda: alphapo.decide("alphapo", "AhKh", "Qh7h2c", risk=0.5, model="oracle", **PROFILE), "score"),
    "decide chart": (lambda: alphapo.decide("call", chart=True, history="r"), ""),
    "decide search": (
        lambda: alphapo.decide(
            alphapo.Search(base="call", from_river=True, iterations=5), "AsKs", "QsJsTs7d2c", history="cc/cc/cc/r200",
            **SHORT,
        ),
        "street",
    ),
    "match heads-up": (
        lambda: alphapo.match(HEADS_UP, PotRaiser, game="no-limit", hands=200, sessions=2, **PAGE, **BOTS, **RUN),
        MATCH + " sessions",
    ),
    "match six": (
        lambda: alphapo.match(RING, "uniform", "random", hands=120, no_duplicate=True, log="six.phhs", **SIX, **RUN),
        MATCH,
    ),
    "match reduced": (
        lambda: alphapo.match("uniform", "fold", game="kuhn", hands=2000, reduce="aivat", until="significant"),
        "game",
    ),
    "compare": (
        lambda: alphapo.compare(first=RING, second="call", against="uniform", hands=60, **SIX, **PAGE, **BOTS, **RUN),
        "hands difference ci95",
    ),
    "compare reduced": (
        lambda: alphapo.compare("raise", "fold", ["call"], game="kuhn", hands=2000, reduce="luck", until=500),
        "",
    ),
    "tournament": (
        lambda: alphapo.tournament(HEADS_UP, "uniform", "call", hands=60, seats=2, **SHORT, **PAGE, **BOTS, **RUN),
        "bots hands mbb_per_hand ci95 mean_mbb_per_hand ranking",
    ),
    "sweep": (
        lambda: alphapo.sweep(
            bot=PotRaiser(), opponent="uniform", risk=[0.1, 0.9], games=100, both_seats=True, csv="sweep.csv",
            game="no-limit", **PAGE, **BOTS, **RUN,
        ),
        "rows best_risk",
    ),
    "sweep round robin": (
        lambda: alphapo.sweep(risk=[0.5, 1], games=20, round_robin=True, model="oracle", **PROFILE),
        "risks chips_per_game",
    ),
    "exploit": (
        lambda: alphapo.exploit(
            bot="uniform", game="leduc", flops=3, checkpoint="walk", checkpoint_seconds=5, model="oracle", **RUN
        ),
        "chips_per_hand mbb_per_hand chips_by_seat exact",
    ),
    "exploit from": (lambda: alphapo.exploit("call", game="leduc", history="cc", board="As"), "chips_per_hand"),
    "exploit local": (lambda: alphapo.exploit("call", local=True, hands=4, from_="river", reduce="luck", **SHORT), ""),
    "export": (
        lambda: alphapo.export(bot=PotRaiser, out="bot.csv", max_raises=1, seats=2, model="oracle", threads=1, **SHORT),
        "rows",
    ),
    "review": (
        lambda: alphapo.review(
            path="no-limit.log", player="uniform", coach=RING, leaks=3, seed=3, **SIX, **PAGE, **BOTS
        ),
        "hands",
    ),
    "replay": (lambda: alphapo.replay(path="no-limit.log", hand=2, **SIX), "hands totals mismatches"),
    "tune": (
        lambda: alphapo.tune(
            out="tuned.toml", opponent="call", generations=1, deals=2, test_deals=2, game="continue-fold",
            **PROFILE, **BOTS, **RUN,
        ),
        "before",
    ),
    "solve": (
        lambda: alphapo.solve(
            out="kuhn.safetensors", game="kuhn", iterations=100, checkpoint="run", checkpoint_seconds=5, **RUN
        ),
        "iterations",
    ),
}


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Gives each number or text in a result with its path, such as ``/players/0/equity``."""
    if isinstance(value, (dict, list)) and value:
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(part, f"{path}/{key}")
    else:
        yield path, value


def keys_of(result: alphapo.Result) -> set[str]:
    """Gives the path of each key, with a star for any place in a list."""
    keys = set()
    for path, _ in leaves(result):
        steps = ["*" if step.isdigit() else step for step in path.split("/")[1:]]
        keys.update("/".join(steps[:length]) for length in range(1, len(steps) + 1))
    return keys


@pytest.mark.parametrize("name", CALLS)
def test_a_call_keeps_its_keywords_keys_and_values(name: str) -> None:
    call, pinned = CALLS[name]
    result = call()
    recorded = RECORDED["calls"][name]
    assert set(recorded["keys"].split()) - keys_of(result) == set()

    found = dict(leaves(result))
    expected = dict(leaves({key: recorded["values"][key] for key in pinned.split()})) if pinned else {}
    for path, value in expected.items():
        # A network's sums in single precision round differently on other processors.
        assert found[path] == (pytest.approx(value, rel=1e-5, abs=1e-5) if isinstance(value, float) else value), path


def parameters_of(function: Callable[..., object]) -> list[inspect.Parameter]:
    """Gives a function's parameters without their annotations."""
    return [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize("name", RECORDED["parameters"])
def test_a_function_keeps_the_names_order_and_defaults_of_its_parameters(name: str) -> None:
    function: Any = alphapo
    for part in name.split("."):
        function = getattr(function, part)
    parameters = parameters_of(function)
    by_position = [str(each) for each in parameters if each.kind == each.POSITIONAL_OR_KEYWORD]
    recorded_by_position, recorded_others = (text.split() for text in RECORDED["parameters"][name].split("|"))
    assert len(by_position) >= len(recorded_by_position)
    for now, then in zip(by_position, recorded_by_position):
        assert then in (now, now.partition("=")[0])  # it may gain a default
    assert set(recorded_others) <= set(map(str, parameters)) | {each.name for each in parameters}


def test_every_name_is_still_exported() -> None:
    assert set(RECORDED["names"].split()) <= set(alphapo.__all__) & set(dir(alphapo))
    assert alphapo.__version__[0].isdigit()


def test_cards_are_numbers_that_are_ranked() -> None:
    hands = alphapo.cards(["AsKsQsJsTs", "2c2d7h9sKd"])
    assert hands.tolist() == [[51, 47, 43, 39, 35], [0, 1, 22, 31, 45]]
    assert alphapo.format_cards(hands[1]) == "2c2d7h9sKd"
    assert alphapo.CARD_NAMES[51] == "As"
    assert alphapo.evaluate(hands)[0] > alphapo.evaluate(hands)[1]
    assert alphapo.classify(hands).tolist() == [9, 1]

    classifier = alphapo.Classifier(FIXTURES / "classifier.safetensors")
    assert classifier.probabilities(hands).shape == (2, 10)
    assert alphapo.CLASS_NAMES[classifier.predict(hands)[1]] == "pair"


def test_a_range_has_a_weight_for_each_hole() -> None:
    hands = alphapo.Range("AA,KK:0.5")
    assert alphapo.HOLES.shape == (1326, 2)
    assert hands.weights.sum() == 9
    assert np.array_equal(hands.holes, alphapo.HOLES[hands.weights > 0])
    assert len(alphapo.Range(hands.weights).without("As")) == 9
    assert np.array_equal(alphapo.Range(str(hands)).weights, hands.weights)


def test_results_have_attributes_and_errors_keep_what_was_finished() -> None:
    class Cheat(alphapo.Bot):
        def act(self, view: alphapo.View) -> Any:
            return ("raise", 1)

    result = alphapo.rank("AsAd", board="2c3c9d")
    assert isinstance(result, alphapo.Result) and isinstance(result, dict)
    assert result.hands[0].class_ == result["hands"][0]["class"] == "pair"
    with pytest.raises(alphapo.Error) as failure:
        alphapo.match(Cheat, "call", game="no-limit", hands=2)
    assert isinstance(failure.value, ValueError)
    assert failure.value.result is None or failure.value.result.hands == 0


def test_a_hand_is_stepped_through() -> None:
    game = alphapo.Game("no-limit", 3, 50)
    assert (game.name, game.seats, game.big_blind, game.deck[:4]) == ("no-limit", 3, 100, "2c2d")
    hand = alphapo.Hand(game, seed=2, number=7, holes=["QsQh", "KsKh", "AsAh"], board="2c7d9hJs3c", history="r300f")
    assert (hand.game.seats, hand.number, hand.chip, len(hand.names)) == (3, 7, 1, 3)

    view = hand.view()
    assert isinstance(view, alphapo.View)
    assert (view.seat, view.to_act, view.hole, view.board, view.history, view.street) == (1, 1, "KsKh", "", "r300f", 0)
    assert (view.pot, view.to_call, view.committed, view.stacks) == (450, 200, (50, 100, 300), (4950, 4900, 4700))
    assert (view.still_in, view.finished, view.raise_to(1)) == ((False, True, True), False, 950)
    assert view.legal == hand.legal == alphapo.Legal(True, 200, 500, 5000)
    assert (list(view.legal), len(view.legal), view.legal[0]) == (["fold", "call", "raise"], 3, "fold")
    assert view.observation[game.observation_names.index("hole.Ks")] == 1
    assert view.action_mask.shape == (len(game.action_names),) == (8,)

    before = hand.copy()
    hand.play("raise", to=5000)
    hand.play(1)
    assert (hand.finished, before.finished) == (True, False)
    assert (hand.holes[2], hand.view(2).board, hand.payoffs) == ("AsAh", "2c7d9hJs3c", (-50, -5000, 5050))
    assert "p2 cbr 5000" in hand.phh()
    decision = hand.decisions()[2]
    assert isinstance(decision, alphapo.Decision)
    assert (decision.view.seat, decision.action, decision.to) == (1, "raise", 5000)


def test_a_bot_hears_every_hook() -> None:
    heard: list[Any] = []

    class Listener(alphapo.Bot):
        def act(self, view: alphapo.View) -> Any:
            return [0, 1, 0]

        def begin_hand(self, view: alphapo.View) -> None:
            heard.append("begin")

        def observe(self, view: alphapo.View) -> None:
            heard.append(view.history)

        def end_hand(self, result: alphapo.HandResult) -> None:
            heard.append((result.view.finished, abs(result.payoff), len(result.shown)))

        def end_match(self) -> None:
            heard.append("end")

    alphapo.match(Listener, "call", game="kuhn", hands=1, no_duplicate=True)
    assert heard == ["begin", "c", (True, 1, 2), "end"]
    assert alphapo.decide(PotRaiser, "AsAh", game="no-limit").explanation.rule == "by habit"


def test_a_bot_answers_in_batches() -> None:
    class Caller(alphapo.Bot):
        fixed = True

        def act_many(self, batch: alphapo.Batch) -> Any:
            assert len(batch) == len(batch.observations) == len(batch.action_masks) == len(batch.holes)
            assert np.isin(batch.boards, [alphapo.NO_CARD, *alphapo.cards("QhQsKhKsAhAs")]).all()
            return np.tile([0, 1, 0], (len(batch), 1))

    assert alphapo.exploit(Caller, game="leduc") == alphapo.exploit("call", game="leduc")


def test_a_spot_is_solved_to_the_accuracy_asked() -> None:
    # Aces always bet the pot, queens bluff half the time, and kings call half the time.
    assert alphapo.spot("AA,QQ", alphapo.Range("KK"), out="toy", **TOY).ev == pytest.approx([75, 25], abs=0.2)
    answers = alphapo.load_spot("toy", "bet:100").actions
    assert [answer.frequency for answer in answers] == pytest.approx([0.5, 0.5], abs=0.02)

    sizes: dict[str, Any] = dict(turn_bets="50%", river_bets="75%", raises="allin", cap=2, accuracy="0.2%")
    turn = alphapo.spot("AA,KQs,87s,55", "KK,QJs,T9s,A5s", board="Kh9h4c2d", pot=100, stack=300, **sizes)
    assert turn.ev[0] == pytest.approx(34.60, abs=0.45)  # recorded ten times as finely


def test_a_solve_resumes_for_some_minutes() -> None:
    options: dict[str, Any] = dict(game="kuhn", buckets=8, checkpoint="run")
    alphapo.solve("strategy", iterations=10, **options)
    assert alphapo.solve("strategy", minutes=0.001, resume=True, **options).iterations > 10


def test_a_review_repeats() -> None:
    player = alphapo.review("no-limit.log", player="uniform").players[0]
    assert {key: player[key] for key in RECORDED["review"]} == pytest.approx(RECORDED["review"], rel=1e-6)


def digest(hands: list[alphapo.Hand]) -> str:
    """Gives a checksum of every card, move and amount."""
    text = json.dumps([[hand.holes, hand.board, hand.history, list(map(round, hand.payoffs))] for hand in hands])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_seeded_hands_repeat() -> None:
    heads_up = alphapo.play_hands(HEADS_UP, "uniform", game="no-limit", hands=100, seed=4)
    six = alphapo.play_hands(RING, "uniform", "random", hands=120, seed=4, **SIX)
    dealt = alphapo.Hand("pot-limit", seats=9, stack=20, seed=4, number=11)
    assert [digest(heads_up), digest(six), "".join(dealt.holes)] == RECORDED["hands"]


def test_a_data_set_repeats() -> None:
    data = alphapo.dataset(alphapo.read_hands("no-limit.log", **SIX))
    assert isinstance(data, alphapo.Dataset)
    assert (len(data), len(data.player_names)) == (len(data.actions), 6)
    assert data.observations.shape == (len(data), len(data.observation_names))
    assert data.action_masks.shape == (len(data), len(data.action_names))
    assert hashlib.sha256(" ".join(data.observation_names).encode()).hexdigest()[:16] == RECORDED["layout"]

    # Weighing each value by its place tells if any have changed places.
    columns = [data.observations, data.action_masks, data.actions, data.raises_to, data.payoffs, data.big_blinds]
    columns += [data.hands, data.seats, data.players, data.cards_known]
    sums = [float(column.ravel() @ np.arange(column.size, dtype=float)) for column in columns]
    assert sums == pytest.approx(RECORDED["dataset"], rel=1e-6)


def test_an_environment_repeats() -> None:
    env = alphapo.VectorEnv("no-limit", [RING, "uniform"], 4, seats=3, stack=50, **BOTS)
    assert (env.num_envs, env.game.seats, env.single_action_space.n, env.closed) == (4, 3, 8, False)
    assert "autoreset_mode" in env.metadata
    observations, info = env.reset(seed=9, options=None)
    assert observations.shape == (4, *env.single_observation_space.shape)

    half_pot, call = 3, 1
    sums = np.zeros(4)
    for _ in range(50):
        actions = np.where(info["action_mask"][:, half_pot], half_pot, call)
        observations, rewards, terminated, truncated, info = env.step(actions)
        assert np.array_equal(rewards, info["payoffs"][range(4), info["seat"]])
        sums += [observations.sum(dtype=float), rewards.sum(), terminated.sum(), truncated.sum()]
    assert info["_action_mask"].all() and info["_seat"].all() and info["_payoffs"].all()
    env.close()
    assert env.closed
    assert sums.tolist() == pytest.approx(RECORDED["environment"], rel=1e-6)
