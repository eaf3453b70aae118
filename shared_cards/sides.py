"""Who plays with whom, and who is ahead."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Sides: TypeAlias = tuple[tuple[int, ...], ...]


def partnerships(seats: int) -> Sides:
    """Four seats play in pairs, with partners opposite. At any other table each is its own side."""
    return ((0, 2), (1, 3)) if seats == 4 else tuple((seat,) for seat in range(seats))


def side_of(seat: int, seats: int) -> int:
    """The seat's place in `partnerships`."""
    return seat % 2 if seats == 4 else seat


def by_seat(by_side: Iterable[T], seats: int) -> tuple[T, ...]:
    """Gives each seat its side's value, as a result and a score sheet want them."""
    values = tuple(by_side)
    return tuple(values[side_of(seat, seats)] for seat in range(seats))


def leaders(scores: Sequence[int], *, low_wins: bool = False) -> list[int]:
    """The seats with the best score."""
    best = min(scores) if low_wins else max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]
