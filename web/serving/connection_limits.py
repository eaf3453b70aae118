"""All of one server's connections, and which of them give way when there are too many.

Nothing is rationed until it runs out, so a classroom or a proxy may use all that is free. Then the
address that has the most gives way, so that it cannot shut the others out.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from ipaddress import ip_network
from operator import attrgetter

from cardhall.platform.tables.limits import Limits
from cardhall.web.addresses import plain_address

MOST_HELD = 16 * 1024 * 1024  # Bytes, for half-sent requests and unread answers together.
SPARE = 1000  # Connections and requests, beyond those that the streams account for.
LONGEST_IDLE = 75.0  # Real seconds. People think, and a new connection costs them a round trip.
_OTHER_FILES = 64


class _Peer:
    """The connections from one address. Each collection has its oldest first."""

    __slots__ = ("address", "held", "holding", "idle", "is_proxy", "open")

    def __init__(self, address: Hashable, is_proxy: bool) -> None:
        self.address, self.is_proxy = address, is_proxy
        self.open: dict[asyncio.Transport, None] = {}
        self.idle: dict[asyncio.Transport, None] = {}
        self.holding: dict[asyncio.Transport, int] = {}
        self.held = 0


class ConnectionLimits:
    """Counts connections and the memory that they hold, and drops some when either runs out."""

    def __init__(self, limits: Limits, proxies: Sequence[str] = ()) -> None:
        # A page has its stream, and another connection for its moves.
        self.most_connections = 2 * limits.streams + SPARE
        self.most_requests = limits.streams + limits.tables + SPARE
        with suppress(ImportError):
            import resource

            if (files := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) > 0:
                self.most_connections = min(self.most_connections, files - _OTHER_FILES)
        self._proxies = [ip_network(proxy) for proxy in proxies]
        self._peers: dict[Hashable, _Peer] = {}
        self._peer_of: dict[asyncio.Transport, _Peer] = {}
        self._idle_since: OrderedDict[asyncio.Transport, float] = OrderedDict()
        self._held = 0

    def admit(self, transport: asyncio.Transport, host: str) -> bool:
        """Count a new connection from `host`. False if no other can give way to it."""
        ip = plain_address(host)
        address = ip if ip.version == 4 else ip.packed[:8]  # One home has a whole IPv6 /64.
        if address not in self._peers:
            self._peers[address] = _Peer(address, any(ip in proxy for proxy in self._proxies))
        peer = self._peer_of[transport] = self._peers[address]
        peer.open[transport] = None
        if len(self._peer_of) <= self.most_connections:
            return True
        largest = self._largest()
        if largest.idle:
            return self._drop_first(largest.idle)
        if self._is_greedy(largest):
            return largest is not peer and self._drop_first(self._busy(largest))
        slow = () if largest is peer else largest.holding
        return self._drop_first(slow or self._idle_since)

    def make_room_for_request(self, transport: asyncio.Transport) -> bool:
        """When too many are under way, end one of a greedy address's. False if there is none."""
        largest = self._largest()
        if transport in largest.open or not self._is_greedy(largest):
            return False
        return self._drop_first(self._busy(largest))

    def forget(self, transport: asyncio.Transport) -> None:
        self.mark_busy(transport)
        if peer := self._peer_of.pop(transport, None):
            freed = peer.holding.pop(transport, 0)
            peer.held -= freed
            self._held -= freed
            del peer.open[transport]
            if not peer.open:
                del self._peers[peer.address]

    def mark_idle(self, transport: asyncio.Transport) -> None:
        if peer := self._peer_of.get(transport):
            peer.idle[transport] = None
            self._idle_since.setdefault(transport, time.monotonic())

    def mark_busy(self, transport: asyncio.Transport) -> None:
        if self._idle_since.pop(transport, None) is not None:
            del self._peer_of[transport].idle[transport]

    def drop_long_idle(self) -> None:
        long_ago = time.monotonic() - LONGEST_IDLE
        while self._idle_since and next(iter(self._idle_since.values())) < long_ago:
            self._drop_first(self._idle_since)

    def drop_those_with_unsent_data(self) -> None:
        for transport in [each for each in self._peer_of if each.get_write_buffer_size()]:
            transport.abort()

    def set_memory_held(self, transport: asyncio.Transport, size: int) -> None:
        peer = self._peer_of.get(transport)
        if not peer or not (more := size - peer.holding.get(transport, 0)):
            return
        peer.held += more
        self._held += more
        if size:
            peer.holding[transport] = size
        else:
            del peer.holding[transport]
        while self._held > MOST_HELD:
            self._drop_first(max(self._peers.values(), key=attrgetter("held")).holding)

    def _largest(self) -> _Peer:
        return max(self._peers.values(), key=lambda peer: len(peer.open))

    def _is_greedy(self, peer: _Peer) -> bool:
        """It has more connections than everybody else together, and is not a proxy."""
        return 2 * len(peer.open) > len(self._peer_of) and not peer.is_proxy

    def _busy(self, peer: _Peer) -> Iterable[asyncio.Transport]:
        """Its requests, in the order to drop them: the slow ones, or else the newest."""
        return peer.holding or (each for each in reversed(peer.open) if each not in peer.idle)

    def _drop_first(self, transports: Iterable[asyncio.Transport]) -> bool:
        if (transport := next(iter(transports), None)) is None:
            return False
        self.forget(transport)
        transport.abort()
        return True
