"""The response that carries a stream's events."""

import asyncio
from asyncio import CancelledError
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from sse_starlette import EventSourceResponse
from starlette.types import Receive, Scope, Send

from cardhall.platform.tables.showing.streams import Stream, event

PING_EVERY = 10
_PING = event("ping", {})


class Events(EventSourceResponse):
    def __init__(self, open_stream: Callable[[], AbstractContextManager[Stream]]) -> None:
        # The hall ends its streams when the server stops. One cut short here is logged as an error.
        super().__init__(iter(()), ping=0, shutdown_grace_period=2)
        self._open_stream = open_stream

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "HEAD":
            return await super().__call__(scope, receive, send)
        with self._open_stream() as stream:
            self.body_iterator = stream
            self._ping_later(stream)
            try:
                await super().__call__(scope, receive, send)
            finally:
                self._pinging.cancel()

    def _ping_later(self, stream: Stream) -> None:
        """By a timer, which weighs far less than the task that sse-starlette would ping from."""
        self._pinging = asyncio.get_running_loop().call_later(PING_EVERY, self._ping_now, stream)

    def _ping_now(self, stream: Stream) -> None:
        stream.send(_PING)
        self._ping_later(stream)

    # These override sse-starlette's three tasks, and it works the same without, at more cost. The
    # first to end cancels the others, and AnyIO leaves a task that ends cancelled in a reference
    # cycle, which would hold the whole connection in memory.

    async def _stream_response(self, send: Send) -> None:
        """With no scope for a timeout round each event, which costs as much as sending it."""
        with suppress(CancelledError):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            async for encoded in self.body_iterator:
                await send({"type": "http.response.body", "body": encoded, "more_body": True})
                del encoded  # It may be a long snapshot, and the next may be long in coming.
            await send({"type": "http.response.body"})

    async def _listen_for_disconnect(self, receive: Receive) -> None:
        with suppress(CancelledError):
            await super()._listen_for_disconnect(receive)

    async def _listen_for_exit_signal_with_grace(self) -> None:
        with suppress(CancelledError):
            await super()._listen_for_exit_signal_with_grace()
