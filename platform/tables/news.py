"""What one server tells the others about a table. The log has the last word."""

from typing import Any, TypeAlias

from msgspec import Struct


class _News(Struct, frozen=True, array_like=True, tag=str.lower):
    table: str


class Grew(_News, frozen=True):
    length: int


class Gone(_News, frozen=True):
    pass


class Heads(_News, frozen=True):
    """Who is looking through the sender. It lapses unless it is said again."""

    looking: frozenset[int]
    watching: frozenset[str]


class Arrived(_News, frozen=True):
    """The sender has just loaded the table, and would like to hear what it has missed."""


class Shown(_News, frozen=True):
    """A page was hidden or shown. Its stream may be at any server."""

    person: int
    page: str
    hidden: bool


class Signalled(_News, frozen=True):
    sender: int
    to: int | None
    data: dict[str, Any]
    id: str = ""  # A page that polls two servers is given it by both.


News: TypeAlias = Grew | Gone | Heads | Arrived | Shown | Signalled
