"""The commands as functions.

Each takes any other option of its command as a keyword, with underscores for dashes: ``threads=2``, ``log="x.phhs"``,
``no_duplicate=True``. None leaves an option at the command's default.
"""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._cards import Cards, Range, format_cards
from ._hand import Hand
from ._result import Error, Result, read_result, with_finished_work
from ._seating import AnyBot, Seating
from ._words import Path, as_list, option_words, word

_BOT_OPTIONS = ("bot", "coach", "opponent", "against")
_CARD_OPTIONS = ("hole", "board", "dead")
_SIZE_OPTIONS = ("flop_bets", "turn_bets", "river_bets", "raises")


class _Ranges:
    """The ranges of one call. The engine gets the weights of a `Range` as they are, and a word that stands for them."""

    def __init__(self) -> None:
        self.weights: dict[str, NDArray[np.float64]] = {}

    def describe(self, value: object) -> object:
        """Gives the word for a `Range`. Any other value passes through."""
        if not isinstance(value, Range):
            return value
        name = f"<Range {len(self.weights) + 1}>"
        self.weights[name] = Range(value.weights).weights  # checked again, because the user may have changed them
        return name


def _run(
    command: str,
    options: dict[str, object],
    operands: Iterable[object] = (),
    bots: Iterable[AnyBot] = (),
    kept_hands: list[Hand] | None = None,
    after_bots: Iterable[object] = (),
) -> Result:
    seating = Seating()
    ranges = _Ranges()
    operands = [*map(ranges.describe, operands), *map(seating.describe, bots), *after_bots]
    flags = _core.flags_of(command)
    words = {name: _option(command, name, ranges.describe(value), seating, flags) for name, value in options.items()}
    if seating.has_python_bots and _core.nesting_depth() > 0:
        words.pop("threads", None)  # if a bot that asks about itself could start threads, it would never run out
    line = [*itertools.chain(*words.values()), b"--", *map(word, operands)]

    keeps_hands = kept_hands is not None
    outcome = _core.run_command(command, line, ranges.weights, seating.entries, seating.has_python_bots, keeps_hands)
    text, figures, failure, exception, hands = outcome

    if kept_hands is not None:
        kept_hands += map(Hand._of, hands)
    if exception is None and not failure:
        return read_result(text, figures)
    finished = read_result(text, figures) if figures else None
    raise with_finished_work(Error(failure) if exception is None else exception, finished, kept_hands)


def _option(command: str, name: str, value: Any, seating: Seating, flags: list[str]) -> list[bytes]:
    if value is None:
        return []
    if name == "lock":
        return [option_words({name: text})[0] for text in as_list(value) if text]
    if name in _BOT_OPTIONS and command != "odds":  # there "against" is a range
        return [option_words({name: seating.describe(bot)})[0] for bot in as_list(value)]
    if name in _CARD_OPTIONS:
        value = format_cards(value) or None
    if name in _SIZE_OPTIONS and not isinstance(value, str):
        value = as_list(value) or "none"
    return option_words({name: value}, flags)


def _as_range(hands: Range | Cards) -> Range | str:
    return hands if isinstance(hands, (str, Range)) else format_cards(hands)


def equity(*ranges: Range | Cards, board: Cards | None = None, dead: Cards | None = None, **options: object) -> Result:
    """Gives the share of the pot that each of two to nine hands or ranges wins at a showdown.

    With two ranges, ``by_hand=True`` adds ``hands``: the equity of each hand of the first.

    >>> round(equity("AhKh", "QsQd", board="Qh7h2c").players[0].equity, 4)
    0.2556
    """
    return _run("equity", dict(options, board=board, dead=dead), map(_as_range, ranges))


def odds(
    hole: Cards,
    board: Cards | None = None,
    *,
    opponents: int | None = None,
    against: Range | Cards | None = None,
    dead: Cards | None = None,
    **options: object,
) -> Result:
    """Gives one hand's strength against unknown hands or a range, its final classes and its outs."""
    hands = None if against is None else _as_range(against)
    return _run("odds", dict(options, hole=hole, board=board, opponents=opponents, against=hands, dead=dead))


def spot(
    first: Range | Cards | None = None,
    second: Range | Cards | None = None,
    *,
    board: Cards | None = None,
    pot: float | None = None,
    stack: float | None = None,
    lock: str | Sequence[str] = (),
    line: str | None = None,
    out: Path | None = None,
    **options: object,
) -> Result:
    """Solves a flop, turn or river for two ranges, of which the first is out of position.

    Sizes and shares are written as for the command: ``river_bets="33%,allin"``, ``accuracy="0.1%"``. Sizes may
    also be a list, in which a number is chips. ``actions`` and ``hands`` describe the decision that ``line`` leads to.
    ``preflop="BTN raise, BB call"`` stands for the ranges, the pot and the stack, and ``boards=25`` for the board.
    To look at several, save to ``out`` and use `load_spot`.

    >>> round(spot("AA,QQ", "KK", board="2c3d7h8s9d", pot=100, stack=100, river_bets="100%").ev[0])
    75
    """
    options = dict(options, board=board, pot=pot, stack=stack, lock=lock, line=line, out=out)
    return _run("spot", options, [_as_range(one) for one in (first, second) if one is not None])


def load_spot(path: Path, line: str | None = None, **options: object) -> Result:
    """Shows the decision that a line leads to in a solution that `spot` saved, without solving again."""
    return _run("spot", dict(options, load=path, line=line))


def rank(*hands: Cards, board: Cards | None = None) -> Result:
    """Names hands, and says which wins."""
    return _run("rank", {"board": board}, map(format_cards, hands))


def decide(
    bot: AnyBot,
    hole: Cards | None = None,
    board: Cards | None = None,
    *,
    game: Path = "limit",
    history: str | None = None,
    **options: object,
) -> Result:
    """Shows what a bot does in one situation, and why. With ``chart=True`` it shows every starting hand."""
    return _run("decide", dict(options, bot=bot, hole=hole, board=board, game=game, history=history))


def match(*bots: AnyBot, game: Path = "limit", hands: int = 100_000, seed: int = 1, **options: object) -> Result:
    """Plays a duplicate match between two to nine bots. ``mbb_per_hand`` and ``ci95`` are the first one's result."""
    return _run("match", dict(options, game=game, hands=hands, seed=seed), bots=bots)


def play_hands(*bots: AnyBot, game: Path = "limit", hands: int, seed: int = 1, **options: object) -> list[Hand]:
    """Plays the same match as `match`, and gives its hands. `dataset` turns them into arrays."""
    played: list[Hand] = []
    _run("match", dict(options, game=game, hands=hands, seed=seed), bots=bots, kept_hands=played)
    return played


def compare(
    first: AnyBot,
    second: AnyBot,
    against: AnyBot | Sequence[AnyBot],
    *,
    game: Path = "limit",
    hands: int = 100_000,
    seed: int = 1,
    **options: object,
) -> Result:
    """Plays two bots on the same deals against the same opponents. ``difference`` is the first's lead, in mbb."""
    return _run("compare", dict(options, against=against, game=game, hands=hands, seed=seed), bots=[first, second])


def tournament(
    *bots: AnyBot | Sequence[AnyBot], game: Path = "limit", hands: int = 100_000, seed: int = 1, **options: object
) -> Result:
    """Plays a match between every two bots, and ranks them. They may also come as a list."""
    entrants = [bot for given in bots for bot in as_list(given)]
    return _run("tournament", dict(options, game=game, hands=hands, seed=seed), bots=entrants)


def sweep(
    bot: AnyBot = "alphapo",
    opponent: AnyBot | None = None,
    *,
    risk: Iterable[float] | None = None,
    games: int = 200_000,
    seed: int = 1,
    **options: object,
) -> Result:
    """Plays a bot at each risk factor, on the same deals. A Python bot needs an attribute ``risk``, which is set."""
    return _run("sweep", dict(options, bot=bot, opponent=opponent, risk=risk, games=games, seed=seed))


def audit(
    bot: AnyBot, *, game: Path = "limit", at: float | Sequence[float] | None = None, **options: object
) -> Result:
    """Looks for a bot's leaks at each stack depth of ``at``: blunders, probes that beat it, and a local best response.

    >>> audit("fold", game="kuhn", hands=200).sound
    False
    """
    return _run("audit", dict(options, game=game, at=at), bots=[bot])


def exploit(bot: AnyBot, *, game: Path = "limit", **options: object) -> Result:
    """Measures what a best response wins from a bot with a fixed policy.

    All of limit hold'em takes long: ``flops=N`` estimates it, and ``local=True`` gives a lower bound in any game for
    two.
    """
    return _run("exploit", dict(options, game=game), bots=[bot])


def export(bot: AnyBot, out: Path, *, game: Path = "limit", **options: object) -> Result:
    """Writes a fixed policy as CSV: hold'em before the flop, and any other game whole."""
    return _run("export", dict(options, out=out, game=game), bots=[bot])


def quiz(bot: AnyBot, path: Path, **options: object) -> Result:
    """Scores a bot on a CSV file of decisions with known answers. ``misses`` lists those that it gets wrong."""
    return _run("quiz", options, bots=[bot], after_bots=[path])


def review(path: Path, *, player: str | None = None, coach: AnyBot | None = None, **options: object) -> Result:
    """Gives each player's win rate and habits in a hand history, and where a coach would have played otherwise."""
    return _run("review", dict(options, player=player, coach=coach), [path])


def replay(path: Path, **options: object) -> Result:
    """Recomputes every payoff of a hand history, and raises an `Error` if one differs from the file's."""
    return _run("replay", options, [path])


def tune(out: Path, opponent: AnyBot | Sequence[AnyBot] | None = None, **options: object) -> Result:
    """Fits the ``alphapo`` bot's parameters to some opponents, and writes them as a profile."""
    return _run("tune", dict(options, out=out, opponent=opponent))


def solve(out: Path, *, game: Path = "limit", **options: object) -> Result:
    """Finds a strategy by self-play, and writes it for the ``equilibrium`` bot and for ``ranges``."""
    return _run("solve", dict(options, out=out, game=game))


def push_fold(**options: object) -> Result:
    """Runs ``solve --push-fold``, which needs no file, and gives each decision's range.

    >>> round(push_fold(stack=10).ranges[0]["share"], 2)
    0.58
    """
    return _run("solve", dict(options, push_fold=True))


def ranges(line: str = "", **options: object) -> Result:
    """Gives the solved play after a line such as ``"BTN raise, BB"``, or each player's range once a flop is due."""
    return _run("ranges", options, [line])


def icm(*stacks: float | Sequence[float], prizes: Sequence[float]) -> Result:
    """Gives the prize that each stack can expect, by the independent chip model.

    >>> icm([75, 25], prizes=[100]).equities
    [75.0, 25.0]
    """
    return _run("icm", {"prizes": prizes}, [stack for some in stacks for stack in np.ravel(some).tolist()])
