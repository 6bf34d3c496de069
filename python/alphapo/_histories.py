"""The commands that read hand histories. Each takes a file, a folder or an archive, or a list of them."""

from collections.abc import Mapping, Sequence

from ._bridge import Numbers, keywords, run
from ._models import Model
from ._result import Result
from ._seating import AnyBot
from ._words import Path, as_list


def review(
    path: Path | Sequence[Path],
    *,
    player: str | None = None,
    everyone: bool = False,
    coach: AnyBot | None = None,
    cost: bool = False,
    leaks: int | None = None,
    game: Path | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    timeout: float | None = None,
    model: Model | None = None,
    seed: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
    append: bool = False,
    figures: Path | None = None,
    **options: object,
) -> Result:
    """Gives win rates and habits, and where a ``coach`` would have played otherwise, or what each move ``cost``."""
    return run("review", keywords(locals(), "path"), as_list(path))


def replay(
    path: Path | Sequence[Path],
    *,
    hand: int | None = None,
    place: int | None = None,
    game: Path | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    **options: object,
) -> Result:
    """Recomputes every payoff of a hand history, and raises an `Error` if one differs from the file's."""
    return run("replay", keywords(locals(), "path"), as_list(path))


def convert(
    path: Path | Sequence[Path],
    out: Path,
    *,
    anonymize: bool = False,
    rename: Mapping[str, str] | None = None,
    game: Path | None = None,
    seats: int | None = None,
    stack: float | None = None,
    stacks: Numbers | None = None,
    ante: float | None = None,
    **options: object,
) -> Result:
    """Writes hand histories as PHH, with other names for the players if you wish."""
    return run("convert", keywords(locals(), "path"), as_list(path))
