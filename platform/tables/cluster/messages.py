"""What one server tells the others about a table. Any message may be lost.

The tags are on the wire between releases during an upgrade, so they never change.
"""

from typing import Any, TypeAlias

from msgspec import Struct


class _Message(Struct, frozen=True, array_like=True):
    """Every message is about one table."""

    table: str


class LogGrew(_Message, frozen=True, tag="grew"):
    """The table's log now has this many entries."""

    length: int


class TableClosed(_Message, frozen=True, tag="gone"):
    """The table has been deleted."""


class PresenceReport(_Message, frozen=True, tag="heads"):
    """Who is looking through the sender. It lapses unless it is sent again."""

    looking: frozenset[int]
    watching: frozenset[str]


class TableLoaded(_Message, frozen=True, tag="arrived"):
    """The sender has just loaded the table, and would like to hear what it has missed."""


class PageVisibility(_Message, frozen=True, tag="shown"):
    """A page was hidden or shown. Its stream may be at any server."""

    person: int
    page: str
    hidden: bool


class VoiceSignal(_Message, frozen=True, tag="signalled"):
    """A voice signal for one person, or for every seat."""

    sender: int
    to: int | None
    data: dict[str, Any]
    id: str = ""  # A page that polls two servers is given it by both.


Message: TypeAlias = (
    LogGrew | TableClosed | PresenceReport | TableLoaded | PageVisibility | VoiceSignal
)
