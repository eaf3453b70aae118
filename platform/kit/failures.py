"""How a check says what went wrong, and how to see it again."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardhall.platform.rules.house import Setting
from cardhall.shared_cards import Cards

_PLATFORM = Path(__file__).parents[1]
_MOST_PRINTED = 3000


class Fault(Exception):
    """One sentence for the author. `blaming` adds the game that it happened in."""


@dataclass
class Log:
    """All that it takes to play one game again."""

    seats: int
    options: dict[str, Any]
    seed: str
    moves: list[tuple[int, str]] = field(default_factory=list)
    pack: Cards | None = None


def setting_of(log: Log, options: dict[str, Any]) -> Setting:
    """As `Match` deals, so that a failure's seed works there."""
    return Setting(log.seats, log.seats - 1, log.seed, options, log.pack)


@contextmanager
def blaming(log: Log) -> Iterator[None]:
    """Turn a fault, or any exception from the game, into an `AssertionError` with the log."""
    try:
        yield
    except Fault as fault:
        raise AssertionError(_report(str(fault), log)) from fault.__cause__
    except Exception as error:
        raise AssertionError(_report(f"The game raised {described(error)}.", log)) from error


def described(error: Exception) -> str:
    """The exception, and the last line of the game's own code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PLATFORM)]
    theirs = [frame for frame in theirs if Path(frame.filename).name != "contextlib.py"]
    where = [f" in `{frame.name}` ({frame.filename}:{frame.lineno})" for frame in theirs[-1:]]
    return f"{type(error).__name__}: {str(error).rstrip('.')}{''.join(where)}"


def who(reader: int | None) -> str:
    return "a spectator" if reader is None else f"seat {reader}"


def _report(sentence: str, log: Log) -> str:
    moves = [f"{seat}:{move}" for seat, move in log.moves]
    if len(moves) > _MOST_PRINTED:
        moves[30:-30] = [f"… {len(moves) - 60:,} more …"]
    pack = f"  pack: {' '.join(log.pack)}\n" if log.pack else ""
    return (
        f"{sentence}\n  seed: {log.seed!r}\n  seats: {log.seats}\n  options: {log.options!r}\n"
        f"{pack}  moves (seat:id): {' '.join(moves) or 'none'}"
    )
