"""All of one server's connections, and which of them give way when there are too many."""

import asyncio
import time
from collections import OrderedDict
from contextlib import suppress

from cardhall.platform.tables.limits import Limits

MOST_HELD = 16 * 1024 * 1024  # Bytes, for half-sent requests and unread answers together.
SPARE = 1000  # Connections and requests, beyond those that the streams account for.
LONGEST_IDLE = 75.0  # Real seconds. People think, and a new connection costs them a round trip.
_OTHER_FILES = 64


class Crowd:
    def __init__(self, limits: Limits) -> None:
        # A page has its stream, and another connection for its moves.
        self.most_connections = 2 * limits.streams + SPARE
        self.most_requests = limits.streams + limits.tables + SPARE
        with suppress(ImportError):
            import resource

            if (files := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) > 0:
                self.most_connections = min(self.most_connections, files - _OTHER_FILES)
        # Both have the oldest first.
        self._idle: OrderedDict[asyncio.Transport, float] = OrderedDict()
        self._holding: OrderedDict[asyncio.Transport, int] = OrderedDict()
        self._held = 0

    def rests(self, transport: asyncio.Transport) -> None:
        self._idle.setdefault(transport, time.monotonic())

    def works(self, transport: asyncio.Transport) -> None:
        self._idle.pop(transport, None)

    def drop_idlest(self) -> bool:
        """False if every connection is in use."""
        if not self._idle:
            return False
        self._idle.popitem(last=False)[0].abort()
        return True

    def drop_the_long_idle(self) -> None:
        long_ago = time.monotonic() - LONGEST_IDLE
        while self._idle and next(iter(self._idle.values())) < long_ago:
            self.drop_idlest()

    def holds(self, transport: asyncio.Transport, size: int) -> None:
        """Note the memory that a connection is tying up. Those that have done so longest go."""
        self._held += size - self._holding.get(transport, 0)
        if size:
            self._holding[transport] = size
        else:
            self._holding.pop(transport, None)
        while self._held > MOST_HELD:
            slowest, freed = self._holding.popitem(last=False)
            self._held -= freed
            slowest.abort()
