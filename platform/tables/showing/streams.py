"""The events waiting for one open page. Nobody ever waits for a slow reader."""

import asyncio

import msgspec

from cardhall.platform.rules.views import Json

MOST_WAITING = 64
MOST_BYTES_WAITING = 64 * 1024  # Behind the first event, which may be a long snapshot.


def event(name: str, data: Json) -> bytes:
    """Encoded once, however many streams it goes to."""
    return b"event: %b\ndata: %b\n\n" % (name.encode(), msgspec.json.encode(data))


class Stream:
    __slots__ = ("_arrived", "_behind", "_ended", "_loop", "_waiting")

    def __init__(self) -> None:
        self._waiting: list[bytes] = []
        self._loop = asyncio.get_running_loop()
        self._arrived: asyncio.Future[bytes] | None = None
        self._behind = 0
        self._ended = False

    def send(self, encoded: bytes) -> None:
        if self._ended or self._hand_over(encoded):
            return
        self._behind = self._behind + len(encoded) if self._waiting else 0
        if len(self._waiting) >= MOST_WAITING or self._behind > MOST_BYTES_WAITING:
            # It has stopped reading. If it comes back, a new stream starts with a snapshot.
            self._waiting.clear()
            self._ended = True
        else:
            self._waiting.append(encoded)

    def end(self, reason: str | None = None) -> None:
        """Without a reason, the page will simply reconnect."""
        if reason:
            self.send(event("closed", {"reason": reason}))
        self._ended = True
        self._hand_over(b"")

    def __aiter__(self) -> "Stream":
        return self

    def __anext__(self) -> asyncio.Future[bytes]:
        """All that is waiting, once there is any."""
        if self._ended and not self._waiting:
            raise StopAsyncIteration
        arrived = self._arrived = self._loop.create_future()
        if self._waiting:
            self._hand_over(b"".join(self._waiting))
            self._waiting.clear()
        return arrived

    def _hand_over(self, encoded: bytes) -> bool:
        """False unless the reader is waiting for it."""
        arrived, self._arrived = self._arrived, None
        if arrived is None or arrived.done():
            return False
        arrived.set_result(encoded)
        return True
