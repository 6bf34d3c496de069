"""The commands that make a profile, a strategy or a network."""

from collections.abc import Sequence

from ._bridge import Numbers, Share, Sizes, keywords, run
from ._child import run_training
from ._models import Model
from ._result import Result
from ._seating import AnyBot
from ._words import Path


def tune(
    out: Path,
    opponent: AnyBot | Sequence[AnyBot] | None = None,
    *,
    game: Path | None = None,
    generations: int | None = None,
    deals: int | None = None,
    test_deals: int | None = None,
    profile: Path | None = None,
    weights: Numbers | None = None,
    scale: float | None = None,
    thresholds: Numbers | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: object,
) -> Result:
    """Fits the ``alphapo`` bot's parameters to some opponents, and writes them as a profile."""
    return run("tune", keywords(locals()))


def solve(
    out: Path,
    *,
    game: Path = "limit",
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    buckets: int | None = None,
    rake: Share | None = None,
    rake_cap: float | None = None,
    prizes: Numbers | None = None,
    opens: Sizes | None = None,
    three_bets: Sizes | None = None,
    four_bets: Sizes | None = None,
    bets: Sizes | None = None,
    raises: Sizes | None = None,
    cap: int | None = None,
    limpers: str | Sequence[str] | None = None,
    callers: str | Sequence[str] | None = None,
    most_players: int | None = None,
    keep: str | None = None,
    memory: bool = False,
    iterations: int | None = None,
    minutes: float | None = None,
    resume: bool = False,
    checkpoint: Path | None = None,
    checkpoint_seconds: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Finds a strategy by self-play, and writes it for the ``equilibrium`` bot and for ``ranges``."""
    return run("solve", keywords(locals()))


def push_fold(
    *,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    prizes: Numbers | None = None,
    accuracy: float | None = None,
    out: Path | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Runs ``solve --push-fold``, which needs no file, and gives each decision's range.

    >>> round(push_fold(stack=10).ranges[0]["share"], 2)
    0.58
    """
    return run("solve", keywords(locals()) | {"push_fold": True})


def learn(
    out: Path,
    *,
    game: Path = "limit",
    seats: int | None = None,
    stack: float | tuple[float, float] | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    mixed: bool = False,
    from_: Path | None = None,
    against: str | Sequence[str] | None = None,
    caution: float | None = None,
    teacher: Path | None = None,
    critic: Path | None = None,
    hidden: int | None = None,
    batch: int | None = None,
    iterations: int | None = None,
    minutes: float | None = None,
    resume: bool = False,
    checkpoint: Path | None = None,
    checkpoint_seconds: float | None = None,
    timeout: float | None = None,
    model: Path | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    progress: bool = True,
    **options: object,
) -> Result:
    """Trains a network for the ``neural`` bot, by self-play or ``against`` given bots.

    Ctrl-C keeps the network and its checkpoint, from which ``resume=True`` goes on.
    """
    given = keywords(locals(), "progress")
    if isinstance(stack, tuple):
        given["stack"] = "-".join(map(str, stack))
    return run_training("learn", given, progress, finish=lambda result: result)
