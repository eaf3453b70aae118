"""The response that carries a stream's events."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager

from sse_starlette import EventSourceResponse, ServerSentEvent

from cardhall.platform.tables.showing.streams import Stream

PING_EVERY = 10  # Seconds. A page that misses two pings opens a new stream.
_LONG_EVENT = 1000  # Bytes.
_PING = ServerSentEvent("{}", event="ping", sep="\n")  # A page cannot hear a comment line.


def stream_response(opening: AbstractContextManager[Stream]) -> EventSourceResponse:
    """The stream opens with the response, so a request that is never answered holds none."""
    return EventSourceResponse(
        _events(opening),
        ping=PING_EVERY,
        ping_message_factory=lambda: _PING,
        shutdown_grace_period=2,  # The registry ends every stream when the server stops.
    )


async def _events(
    opening: AbstractContextManager[Stream],
) -> AsyncIterator[ServerSentEvent | bytes]:
    with opening as stream:
        while event := await stream.next_event():
            yield ServerSentEvent(event.data.decode(), event=event.name, sep="\n")
            if len(event.data) > _LONG_EVENT:
                # The response holds on to what it sent last, which may be a 100 KB snapshot.
                # Sending nothing makes it let go.
                del event
                yield b""
