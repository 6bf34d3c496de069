"""Brings Python bots to the engine, which knows a bot only by a description such as ``py:bots.py:Caller``."""

import ast
import copy
import importlib.machinery
import importlib.util
import itertools
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._bot import Bot, HandResult
from ._result import Error
from ._view import Batch, View


@dataclass(frozen=True)
class Search:
    """Puts re-solving on top of a bot with a fixed policy: ``match(Search(MyBot()), "shark")``.

    It follows ``base`` until the turn, or with ``from_river`` until the river, and then solves the rest of the hand.
    """

    base: str | Bot | type[Bot]
    from_river: bool = False
    iterations: int | None = None


AnyBot = str | Bot | type[Bot] | Search

_NAMES_FILE_BOT = re.compile(r"(^|^--[\w-]+=|base\s*=)\s*py:", re.IGNORECASE)
_FILE_BOT = re.compile(r"(?P<file>.+?):(?P<name>\w+)(?:,(?P<settings>.*))?", re.DOTALL)


class Instance:
    """A bot as the engine calls it. A hook that the bot does not override is None, and costs nothing."""

    def __init__(self, bot: Bot) -> None:
        def if_overridden(name: str, hook: Callable[..., object]) -> Callable[..., object] | None:
            return None if getattr(getattr(bot, name), "__func__", None) is getattr(Bot, name) else hook

        self.name = type(bot).__name__
        self.fixed = bool(bot.fixed)
        self.reads_suit_names = bool(bot.reads_suit_names)
        self.act: Callable[[_core.View], object] = lambda view: bot.act(View(view))
        self.act_many = if_overridden("act_many", lambda *arrays: _chances_of(bot, Batch(*arrays)))
        self.explain = if_overridden("explain", lambda view: str(bot.explain(View(view))).encode(errors="replace"))
        self.begin_hand = if_overridden("begin_hand", lambda view: bot.begin_hand(View(view)))
        self.observe = if_overridden("observe", lambda view: bot.observe(View(view)))
        self.end_hand = if_overridden(
            "end_hand", lambda view, payoff, shown: bot.end_hand(HandResult(View(view), payoff, tuple(shown)))
        )
        self.end_match = if_overridden("end_match", bot.end_match)


@dataclass(frozen=True)
class Entry:
    """A name for the engine's registry. Both functions take the text after a description's colon."""

    name: str
    summary: str
    prepare: Callable[[bytes], Callable[[], Instance]]
    files: Callable[[bytes], list[bytes]] = lambda text: []


class _Supply:
    """Instances of one bot. A fixed one serves everywhere. Any other plays first itself, and then copies of it do."""

    def __init__(self, bot: Bot | type[Bot]) -> None:
        self._first = bot() if isinstance(bot, type) else bot
        self._first_is_seated = False
        self._first_is_the_users = isinstance(bot, Bot)
        self._another: Callable[[], Bot] = type(self._first)
        if isinstance(bot, Bot) and not bot.fixed:
            self._another = _copier_of(bot)

    def take(self, settings: str) -> Instance:
        if self._first.fixed:
            bot = copy.copy(self._first) if settings else self._first
        elif not self._first_is_seated and not settings:
            bot = self._first
            self._first_is_seated = True
        else:
            bot = self._another()
        _apply(settings, bot)
        return Instance(bot)

    def unseat(self) -> None:
        """Lets the user's own instance play first again."""
        if self._first_is_the_users:
            self._first_is_seated = False


class Seating:
    """The Python bots of one call."""

    def __init__(self) -> None:
        self.entries = [Entry("py", "py:FILE:CLASS is a subclass of alphapo.Bot", self._load, _file_named)]
        self.has_python_bots = False
        self._supplies: dict[object, _Supply] = {}
        self._modules: dict[Path, ModuleType] = {}

    def describe(self, bot: AnyBot) -> str:
        """Gives the description under which the engine will find this bot."""
        if isinstance(bot, str):
            self.has_python_bots |= names_file_bot(bot)
            return bot
        if isinstance(bot, Search):
            return self._describe_search(bot)
        kind = bot if isinstance(bot, type) else type(bot)
        if not issubclass(kind, Bot):
            raise Error(f"a bot is a description such as 'shark', or a subclass of alphapo.Bot, not {bot!r:.60}")
        self.has_python_bots = True
        supply = self._supply_of(bot)
        name = self._free_name(re.sub(r"\W", "_", kind.__name__))
        self.entries.append(Entry(name, "", lambda settings: lambda: supply.take(os.fsdecode(settings))))
        return name

    def unseat_all(self) -> None:
        for supply in self._supplies.values():
            supply.unseat()

    def _describe_search(self, bot: Search) -> str:
        base = self.describe(bot.base).replace(",", ";")
        street = ",from=river" if bot.from_river else ""
        iterations = "" if bot.iterations is None else f",iterations={bot.iterations}"
        return f"search:base={base}{street}{iterations}"

    def _supply_of(self, bot: Bot | type[Bot]) -> _Supply:
        if id(bot) not in self._supplies:
            self._supplies[id(bot)] = _Supply(bot)
        return self._supplies[id(bot)]

    def _free_name(self, wanted: str) -> str:
        taken = {name.lower() for name in _core.bot_names + [entry.name for entry in self.entries]}
        numbered = (f"{wanted}-{number}" for number in itertools.count(2))
        return next(name for name in itertools.chain([wanted], numbered) if name.lower() not in taken)

    def _load(self, text: bytes) -> Callable[[], Instance]:
        parts = _parse(text)
        path = Path(parts["file"]).resolve()
        if path not in self._modules:
            self._modules[path] = _import(Path(parts["file"]))
        found = {name: value for name, value in vars(self._modules[path]).items() if _is_bot_class(value)}
        if parts["name"] not in found:
            known = f"its bots are {', '.join(found)}" if found else "it has none"
            raise Error(f"{parts['file']} has no subclass of alphapo.Bot named {parts['name']}; {known}")
        supply = self._supply_of(found[parts["name"]])
        return lambda: supply.take(parts["settings"] or "")


def names_file_bot(word: str) -> bool:
    """Whether a description, or a word of a command line, has a ``py:`` bot in it."""
    return _NAMES_FILE_BOT.search(word) is not None


def _chances_of(bot: Bot, batch: Batch) -> NDArray[np.generic]:
    chances = np.asarray(bot.act_many(batch))
    if chances.dtype.kind not in "fiub":
        raise Error(f"{type(bot).__name__}.act_many must give numbers: a row of chances for each view")
    return chances


def _is_bot_class(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot) and value is not Bot


def _parse(text: bytes) -> re.Match[str]:
    parts = _FILE_BOT.fullmatch(os.fsdecode(text))
    if parts is None:
        raise Error("write a Python bot as py:FILE:CLASS, such as py:bots.py:Caller")
    return parts


def _file_named(text: bytes) -> list[bytes]:
    return [os.fsencode(_parse(text)["file"])]


def _import(path: Path) -> ModuleType:
    """Runs a file as Python would run a script, so that it can import its neighbours, but not as ``__main__``."""
    if not path.is_file():
        raise Error(f"cannot read {path}: there is no such file")
    loader = importlib.machinery.SourceFileLoader(f"alphapo_bots_{path.stem}", str(path))
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec is not None
    module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
    folder = str(path.resolve().parent)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    loader.exec_module(module)
    return module


def _copier_of(bot: Bot) -> Callable[[], Bot]:
    """Makes copies of a bot as it is now. One that cannot be copied is refused only if a copy is needed."""
    try:
        pristine = copy.deepcopy(bot)
    except (TypeError, RuntimeError, copy.Error) as error:
        cause = str(error)
    else:
        return lambda: copy.deepcopy(pristine)

    def refuse() -> Bot:
        raise Error(
            f"{type(bot).__name__} cannot be copied ({cause}), and a bot that is not fixed needs a copy for each side "
            "of a match. Pass its class instead, or set fixed = True."
        )

    return refuse


def _apply(settings: str, bot: Bot) -> None:
    """Sets attributes that the bot already has, from text such as ``risk=0.5,style=tight``."""
    for setting in filter(None, settings.split(",")):
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals or not hasattr(bot, name):
            raise Error(f"{type(bot).__name__} has no attribute to set with {setting!r}")
        try:
            value = text if isinstance(getattr(bot, name), str) else ast.literal_eval(text)
        except (ValueError, SyntaxError):
            raise Error(f"{type(bot).__name__}: {text!r} is not a value for {name}") from None
        setattr(bot, name, value)
