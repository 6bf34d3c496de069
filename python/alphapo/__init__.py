"""AlphaPo, a lab for poker bots: exact odds, matches with honest intervals, best responses and a place to train.

>>> class Caller(Bot):
...     fixed = True
...     def act(self, view):
...         return {"call": 1.0}
>>> round(exploit(Caller(), game="kuhn").chips_per_hand, 4)
0.3333

docs/python.md is the manual.
"""

from ._bot import Bot, HandResult
from ._cards import CARD_NAMES, CLASS_NAMES, HOLES, Classifier, Range, cards, classify, evaluate, format_cards
from ._commands import (
    audit,
    compare,
    decide,
    equity,
    exploit,
    export,
    load_spot,
    icm,
    match,
    odds,
    play_hands,
    push_fold,
    quiz,
    ranges,
    rank,
    replay,
    review,
    solve,
    spot,
    sweep,
    tournament,
    tune,
)
from ._core import version as __version__
from ._dataset import Dataset, dataset
from ._environment import VectorEnv
from ._hand import Decision, Hand, read_hands
from ._result import Error, Result
from ._seating import Search
from ._view import NO_CARD, Batch, Game, Legal, View

__all__ = [
    "Batch",
    "Bot",
    "CARD_NAMES",
    "CLASS_NAMES",
    "Classifier",
    "Dataset",
    "Decision",
    "Error",
    "Game",
    "HOLES",
    "Hand",
    "HandResult",
    "Legal",
    "NO_CARD",
    "Range",
    "Result",
    "Search",
    "VectorEnv",
    "View",
    "__version__",
    "audit",
    "cards",
    "classify",
    "compare",
    "dataset",
    "decide",
    "equity",
    "evaluate",
    "exploit",
    "export",
    "format_cards",
    "load_spot",
    "icm",
    "match",
    "odds",
    "play_hands",
    "push_fold",
    "quiz",
    "ranges",
    "rank",
    "read_hands",
    "replay",
    "review",
    "solve",
    "spot",
    "sweep",
    "tournament",
    "tune",
]
