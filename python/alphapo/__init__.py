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
from ._core import version as __version__
from ._dataset import Dataset, dataset
from ._environment import HAS_GYMNASIUM as _HAS_GYMNASIUM
from ._environment import VectorEnv, pettingzoo_env
from ._fitting import learn, push_fold, solve, tune
from ._hand import Decision, Hand, read_hands
from ._histories import convert, replay, review
from ._measures import audit, compare, exploit, export, match, play_hands, quiz, sweep, tournament
from ._paper import UciData, evaluate_classifier, read_uci, train
from ._questions import decide, equity, icm, load_spot, odds, rank, ranges, spot
from ._result import Error, Result
from ._seating import Search
from ._solution import Node, Solution
from ._view import NO_CARD, Batch, Game, Legal, View

if _HAS_GYMNASIUM:
    from ._gymnasium import register as _register

    _register()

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
    "Node",
    "Range",
    "Result",
    "Search",
    "Solution",
    "UciData",
    "VectorEnv",
    "View",
    "__version__",
    "audit",
    "cards",
    "classify",
    "compare",
    "convert",
    "dataset",
    "decide",
    "equity",
    "evaluate",
    "evaluate_classifier",
    "exploit",
    "export",
    "format_cards",
    "icm",
    "learn",
    "load_spot",
    "match",
    "odds",
    "pettingzoo_env",
    "play_hands",
    "push_fold",
    "quiz",
    "ranges",
    "rank",
    "read_hands",
    "read_uci",
    "replay",
    "review",
    "solve",
    "spot",
    "sweep",
    "tournament",
    "train",
    "tune",
]
