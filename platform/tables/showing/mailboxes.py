"""Voice signals for pages that poll, and so have no stream to hear them on."""

from collections import deque

from msgspec import Raw, Struct, json

from cardhall.platform.rules.serialising import Json
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.showing.presence import LASTS

MOST_BYTES = 64 * 1024  # For a table. Browsers try a link again if a signal is lost.
MOST_PAGES = 64


class _Signal(Struct, frozen=True):
    """A signal, for one person or for every seat."""

    number: int
    to: int | None
    encoded: bytes


class _Reader(Struct, frozen=True):
    """How far a page has read, and when."""

    through: int
    at: float


class Mailboxes:
    """One queue for the table, which each polling page reads from where it left off."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue: deque[_Signal] = deque()
        self._readers: dict[tuple[int, str], _Reader] = {}  # By person and page.
        self._last = 0

    def post(self, to: int | None, signal: Json) -> None:
        self._tidy()
        if any(to in (None, person) for person, _ in self._readers):
            self._last += 1
            self._queue.append(_Signal(self._last, to, json.encode(signal)))
            while sum(len(each.encoded) for each in self._queue) > MOST_BYTES:
                self._queue.popleft()

    def collect(self, person: int, page: str) -> list[Raw]:
        """What has come since the page last asked. The first time, that is nothing."""
        self._tidy()
        reader = self._readers.pop((person, page), None)
        if len(self._readers) < MOST_PAGES:
            self._readers[person, page] = _Reader(self._last, self._clock.monotonic())
        unread = [each for each in self._queue if reader and each.number > reader.through]
        return [Raw(each.encoded) for each in unread if each.to in (None, person)]

    def _tidy(self) -> None:
        lately = self._clock.monotonic() - LASTS
        self._readers = {page: each for page, each in self._readers.items() if each.at > lately}
        read_by_all = min((each.through for each in self._readers.values()), default=self._last)
        while self._queue and self._queue[0].number <= read_by_all:
            self._queue.popleft()
