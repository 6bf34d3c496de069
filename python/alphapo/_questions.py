"""The commands that answer a question about cards, ranges or one decision."""

from collections.abc import Sequence

import numpy as np

from ._bridge import Numbers, Share, Sizes, as_range, keywords, run
from ._cards import Cards, Range, format_cards
from ._models import Model
from ._result import Result
from ._seating import AnyBot
from ._words import Path


def equity(
    *ranges: Range | Cards,
    board: Cards | None = None,
    dead: Cards | None = None,
    by_hand: bool = False,
    exact: bool = False,
    samples: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Gives the share of the pot that each of two to nine hands or ranges wins at a showdown.

    With two ranges, ``by_hand=True`` adds ``hands``: the equity of each hand of the first.

    >>> round(equity("AhKh", "QsQd", board="Qh7h2c").players[0].equity, 4)
    0.2556
    """
    return run("equity", keywords(locals(), "ranges"), map(as_range, ranges))


def odds(
    hole: Cards,
    board: Cards | None = None,
    *,
    opponents: int | None = None,
    against: Range | Cards | None = None,
    dead: Cards | None = None,
    pot: float | None = None,
    to_call: float | None = None,
    exact: bool = False,
    samples: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: object,
) -> Result:
    """Gives one hand's strength against unknown hands or a range, its final classes and its outs."""
    against = None if against is None else as_range(against)
    return run("odds", keywords(locals()))


def spot(
    first: Range | Cards | None = None,
    second: Range | Cards | None = None,
    *,
    board: Cards | None = None,
    pot: float | None = None,
    stack: float | None = None,
    preflop: str | None = None,
    seats: int | None = None,
    strategy: Path | None = None,
    flop_bets: Sizes | None = None,
    turn_bets: Sizes | None = None,
    river_bets: Sizes | None = None,
    raises: Sizes | None = None,
    turn_leads: Sizes | None = None,
    river_leads: Sizes | None = None,
    cap: int | None = None,
    allin_below: Share | None = None,
    rake: Share | None = None,
    rake_cap: float | None = None,
    lock: str | Sequence[str] = (),
    accuracy: Share | None = None,
    iterations: int | None = None,
    memory: bool = False,
    line: str | None = None,
    boards: int | Path | None = None,
    checkpoint: Path | None = None,
    from_: Path | None = None,
    place: int | None = None,
    street: str | None = None,
    coach: AnyBot | None = None,
    load: Path | None = None,
    out: Path | None = None,
    keep: str | None = None,
    csv: Path | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Solves a flop, turn or river for two ranges, of which the first is out of position.

    Sizes are written as for the command, ``river_bets="33%,allin"``, or as a list in which a number is chips.
    ``preflop="BTN raise, BB call"`` stands for the ranges, the pot and the stack, and ``boards=25`` for the board.
    ``actions`` and ``hands`` describe the decision that ``line`` leads to. To look at many, use `Solution`.

    >>> round(spot("AA,QQ", "KK", board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%").ev[0])
    75
    """
    given = keywords(locals(), "first", "second")
    return run("spot", given, [as_range(one) for one in (first, second) if one is not None])


def load_spot(
    path: Path,
    line: str | None = None,
    *,
    accuracy: Share | None = None,
    lock: str | Sequence[str] = (),
    iterations: int | None = None,
    out: Path | None = None,
    keep: str | None = None,
    csv: Path | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Shows the decision that a line leads to in a solution that `spot` saved.

    With a finer ``accuracy`` or a further ``lock`` it goes on solving from there.
    """
    return run("spot", keywords(locals(), "path") | {"load": path})


def rank(*hands: Cards, board: Cards | None = None) -> Result:
    """Names hands, and says which wins."""
    return run("rank", {"board": board}, map(format_cards, hands))


def decide(
    bot: AnyBot,
    hole: Cards | None = None,
    board: Cards | None = None,
    *,
    game: Path = "limit",
    history: str | None = None,
    chart: bool = False,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    risk: float | None = None,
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
    """Shows what a bot does in one situation, and why. With ``chart=True`` it shows every starting hand."""
    return run("decide", keywords(locals()))


def ranges(
    line: str = "",
    *,
    strategy: Path | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Gives the solved play after a line such as ``"BTN raise, BB"``, or each player's range once a flop is due."""
    return run("ranges", keywords(locals(), "line"), [line])


def icm(*stacks: float | Sequence[float], prizes: Sequence[float]) -> Result:
    """Gives the prize that each stack can expect, by the independent chip model.

    >>> icm([75, 25], prizes=[100]).equities
    [75.0, 25.0]
    """
    return run("icm", {"prizes": prizes}, [stack for some in stacks for stack in np.ravel(some).tolist()])
