"""The speeds of the Python package, on one thread. Run it with the package on the path."""

import time
from collections.abc import Callable

import numpy as np

import alphapo

RUNS = 5
ENVS = 1024


class Caller(alphapo.Bot):
    fixed = True

    def act(self, view: alphapo.View) -> dict[str, float]:
        return {"call": 1.0}


class BatchCaller(alphapo.Bot):
    fixed = True

    def act_many(self, batch: alphapo.Batch) -> list[list[int]]:
        return [[0, 1, 0]] * len(batch)


def show(name: str, work: Callable[[], int]) -> None:
    """Prints the best rate of some runs. The work says how much it did."""
    rates = []
    for _ in range(RUNS):
        start = time.process_time()
        count = work()
        rates.append(count / (time.process_time() - start))
    print(f"{name:56}{max(rates):>16,.0f} a second")


def step(count_resets: bool) -> int:
    env = alphapo.VectorEnv("limit", "random", ENVS)
    env.reset(seed=1)
    calls = np.ones(ENVS, np.int64)
    steps = 0
    for _ in range(500):
        ended = env.step(calls)[2]
        steps += ENVS if count_resets else ENVS - int(ended.sum())
    return steps


def main() -> None:
    hands = np.argsort(np.random.default_rng(1).random((1 << 20, 52)), axis=1)[:, :7].astype(np.uint8)
    show("evaluate, seven-card hands", lambda: len(alphapo.evaluate(hands)))
    show("VectorEnv, limit against random, steps", lambda: step(count_resets=True))
    show("  without the steps that only deal", lambda: step(count_resets=False))
    show("a Python bot against random, hands", lambda: int(alphapo.match(Caller(), "random").hands))
    show("  with act_many", lambda: int(alphapo.match(BatchCaller(), "random").hands))
    show("a Python bot against itself, hands", lambda: int(alphapo.match(Caller(), Caller()).hands))
    show("call against random, hands", lambda: int(alphapo.match("call", "random", hands=10**6, threads=1).hands))


if __name__ == "__main__":
    main()
