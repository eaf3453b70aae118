"""The events waiting for one open page."""

import asyncio

from msgspec import Struct, json

from cardhall.platform.rules.serialising import Json

MOST_WAITING = 64
MOST_BYTES_WAITING = 64 * 1024  # Not counting the first event, which may be a long snapshot.


class Event(Struct, frozen=True):
    """Something to tell a page. Its data is encoded once, however many streams it goes to."""

    name: str
    data: bytes

    @staticmethod
    def of(name: str, data: Json) -> "Event":
        return Event(name, json.encode(data))


class Stream:
    """A bounded queue of events. Sending never waits: a reader that falls behind is dropped."""

    __slots__ = ("_backlog", "_ended", "_waiting", "_wake")

    def __init__(self) -> None:
        self._waiting: list[Event] = []
        self._backlog = 0  # Bytes queued, leaving out the first event.
        self._ended = False
        self._wake: asyncio.Future[None] | None = None

    def send(self, event: Event) -> None:
        if self._ended:
            return
        self._backlog += len(event.data) if self._waiting else 0
        self._waiting.append(event)
        if len(self._waiting) > MOST_WAITING or self._backlog > MOST_BYTES_WAITING:
            # It has stopped reading. If it comes back, a new stream starts with a snapshot.
            self._waiting.clear()
            self._ended = True
        self._wake_reader()

    def end(self, reason: str | None = None) -> None:
        """Without a reason, the page will simply reconnect."""
        if reason:
            self.send(Event.of("closed", {"reason": reason}))
        self._ended = True
        self._wake_reader()

    async def next_event(self) -> Event | None:
        """Waits for one. None once the stream has ended."""
        while not self._waiting:
            if self._ended:
                return None
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        event = self._waiting.pop(0)
        self._backlog -= len(self._waiting[0].data) if self._waiting else 0
        return event

    def _wake_reader(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
