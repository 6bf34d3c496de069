"""The commands that measure a bot."""

from collections.abc import Iterable, Sequence

from ._bridge import Numbers, keywords, run
from ._cards import Cards
from ._hand import Hand
from ._models import Model
from ._result import Result
from ._seating import AnyBot
from ._words import Path, as_list


def match(
    *bots: AnyBot,
    game: Path = "limit",
    hands: int = 100_000,
    seed: int = 1,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    sessions: int | None = None,
    no_duplicate: bool = False,
    reduce: str | None = None,
    until: float | str | None = None,
    log: Path | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Plays a duplicate match between two to nine bots. ``mbb_per_hand`` and ``ci95`` are the first one's result."""
    return run("match", keywords(locals(), "bots"), bots=bots)


def play_hands(
    *bots: AnyBot,
    game: Path = "limit",
    hands: int,
    seed: int = 1,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    sessions: int | None = None,
    no_duplicate: bool = False,
    log: Path | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    threads: int | None = None,
    **options: object,
) -> list[Hand]:
    """Plays the same match as `match`, and gives its hands. `dataset` turns them into arrays."""
    given = keywords(locals(), "bots")
    played: list[Hand] = []
    run("match", given, bots=bots, kept_hands=played)
    return played


def compare(
    first: AnyBot,
    second: AnyBot,
    against: AnyBot | Sequence[AnyBot],
    *,
    game: Path = "limit",
    hands: int = 100_000,
    seed: int = 1,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    reduce: str | None = None,
    until: float | str | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Plays two bots on the same deals against the same opponents. ``difference`` is the first's lead, in mbb."""
    return run("compare", keywords(locals(), "first", "second"), bots=[first, second])


def tournament(
    *bots: AnyBot | Sequence[AnyBot],
    game: Path = "limit",
    hands: int = 100_000,
    seed: int = 1,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Plays a match between every two bots, and ranks them. They may also come as a list."""
    given = keywords(locals(), "bots")
    return run("tournament", given, bots=[bot for some in bots for bot in as_list(some)])


def sweep(
    bot: AnyBot = "alphapo",
    opponent: AnyBot | None = None,
    *,
    risk: Iterable[float] | None = None,
    games: int = 200_000,
    seed: int = 1,
    both_seats: bool = False,
    round_robin: bool = False,
    game: Path | None = None,
    profile: Path | None = None,
    weights: Numbers | None = None,
    scale: float | None = None,
    thresholds: Numbers | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    threads: int | None = None,
    csv: Path | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Plays a bot at each risk factor, on the same deals. A Python bot needs an attribute ``risk``, which is set.

    ``model`` gives the paper's bot its verdicts: a `Classifier`, its file, or any function from cards [n, 5] to
    classes [n] or chances [n, 10].
    """
    return run("sweep", keywords(locals()))


def audit(
    bot: AnyBot,
    *,
    game: Path = "limit",
    at: Numbers | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    situations: int | None = None,
    hands: int | None = None,
    response_hands: int | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Looks for a bot's leaks at each stack depth of ``at``: blunders, probes that beat it, and a local best response.

    >>> audit("fold", game="kuhn", hands=200).sound
    False
    """
    return run("audit", keywords(locals(), "bot"), bots=[bot])


def exploit(
    bot: AnyBot,
    *,
    game: Path = "limit",
    flops: int | None = None,
    checkpoint: Path | None = None,
    checkpoint_seconds: float | None = None,
    history: str | None = None,
    board: Cards | None = None,
    local: bool = False,
    hands: int | None = None,
    from_: str | None = None,
    log: Path | None = None,
    reduce: str | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    model: Model | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Measures what a best response wins from a bot with a fixed policy.

    All of limit hold'em takes long: ``flops=N`` estimates it, and ``local=True`` gives a lower bound in any game for
    two.
    """
    return run("exploit", keywords(locals(), "bot"), bots=[bot])


def export(
    bot: AnyBot,
    out: Path,
    *,
    game: Path = "limit",
    max_raises: int | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    model: Model | None = None,
    threads: int | None = None,
    **options: object,
) -> Result:
    """Writes a fixed policy as CSV: hold'em before the flop, and any other game whole."""
    return run("export", keywords(locals(), "bot"), bots=[bot])


def quiz(
    bot: AnyBot,
    path: Path,
    *,
    misses: int | None = None,
    fresh: bool = False,
    timeout: float | None = None,
    model: Model | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Scores a bot on a CSV file of decisions with known answers. ``misses`` lists those that it gets wrong."""
    return run("quiz", keywords(locals(), "bot", "path"), bots=[bot], after_bots=[path])
