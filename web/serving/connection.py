"""Uvicorn's HTTP protocol, with the protections that it lacks.

It would keep an endless header, wait for ever for a slow request, let silent connections fill the
server, and lose the body of a request that offers an upgrade. It has no hooks for any of these, so
this module alone uses a library's internals, and `pyproject.toml` caps uvicorn at the tested
version.
"""

import asyncio
from typing import Any

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from cardhall.platform.tables.limits import site_full
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.showing.streams import MOST_BYTES_WAITING
from cardhall.web.api.bodies import LARGEST_BODY
from cardhall.web.errors import refusal_response
from cardhall.web.serving.connection_limits import ConnectionLimits

LARGEST_HEAD = 16 * 1024
MOST_HEADERS = 100
MOST_PIPELINED = 4
REQUEST_TIMEOUT = 20.0  # Real seconds, from a request's first byte to its last.
_USUAL_HEAD = 4096  # Bytes of memory that headers may take before they count against the limit.
_HEADER_COST = 160
_REQUEST_COST = 16 * 1024 + LARGEST_BODY


class Connection(HttpToolsProtocol):
    """Bounds the size and the time of each request, and reports to `ConnectionLimits`."""

    def __init__(self, limits: ConnectionLimits, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._limits = limits
        self._arriving = False
        self._head = 0  # Bytes of the arriving request that are not its body.
        self._surplus = 0  # What unusually long headers hold, until they are answered.
        self._deadline: asyncio.TimerHandle | None = None
        self._refused = False
        self._ahead: tuple[RequestResponseCycle, ...] = ()  # Unanswered, before the latest.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # So that `pause_writing` hears of every backlog.
        if not self.client:  # It hung up before it was accepted.
            transport.abort()
        elif self._limits.admit(transport, self.client[0]):
            self._go_idle()
        else:
            self._refuse(site_full())
            self._limits.forget(transport)
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Uvicorn tells only the latest request, so an earlier stream would stay open.
        for cycle in self._ahead:
            _disconnect(cycle)
        self._cancel_deadline()
        self._limits.forget(self.transport)

    def data_received(self, data: bytes) -> None:
        self._limits.mark_busy(self.transport)
        while data and not (self._refused or self.transport.is_closing()):
            room = LARGEST_HEAD - self._head
            piece, data = data[:room], data[room:]
            self._arriving = True
            self._head += len(piece)
            try:
                self.parser.feed_data(piece)
            except HttpParserError:
                self.send_400_response("Invalid HTTP request received.")
            except HttpParserUpgrade as upgrade:
                data = self._decline_upgrade() + piece[upgrade.args[0] :] + data
            if self._head >= LARGEST_HEAD:
                self._refuse(_head_too_large())
        if (self._arriving or self._refused) and not self._deadline:
            self._deadline = self.loop.call_later(REQUEST_TIMEOUT, self._time_out)
        self._report_memory()

    def on_message_begin(self) -> None:
        self._arriving = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade():
            return  # `_decline_upgrade` has it parsed again.
        if len(self.pipeline) >= MOST_PIPELINED:
            self._refuse(Refusal("too-fast", "Wait for an answer before asking again."))
        elif len(self.headers) > MOST_HEADERS:
            self._refuse(_head_too_large())
        elif not self._has_room():
            self._refuse(site_full())
        elif not self._refused:
            # Counted twice, since cookies and addresses are also kept in parsed form.
            size = 2 * self._head + _HEADER_COST * len(self.headers)
            self._surplus += max(0, size - _USUAL_HEAD)
            if self.cycle:
                earlier = (*self._ahead, self.cycle)
                self._ahead = tuple(cycle for cycle in earlier if not cycle.response_complete)
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._refused:
            self._head = max(0, self._head - len(body))
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not (self._refused or self.parser.should_upgrade()):
            self._arriving, self._head = False, 0
            self._cancel_deadline()
            super().on_message_complete()
            self._go_idle()

    def on_response_complete(self) -> None:
        if self.pipeline:
            super().on_response_complete()
        else:  # In place of uvicorn's keep-alive timer, `ConnectionLimits` drops idle connections.
            self.flow.resume_reading()
        self._go_idle()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._report_memory()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._report_memory()

    def _decline_upgrade(self) -> bytes:
        """The request's head without its `Upgrade`, for a new parser to read.

        Java's client and `curl --http2` offer HTTP/2 that way, and httptools then skips the body.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        headers = [b"%b:%b\r\n" % header for header in self.headers if header[0] != b"upgrade"]
        if len(headers) == len(self.headers):  # CONNECT is an upgrade with no header to take out.
            self._refuse(Refusal("bad-request", "This site is not a proxy."))
        self.parser, self._head = HttpRequestParser(self), 0
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
        return b"%b %b HTTP/%b\r\n%b\r\n" % (method, self.url, version, b"".join(headers))

    def _has_room(self) -> bool:
        has_room = len(self.tasks) < self._limits.most_requests
        return has_room or self._limits.make_room_for_request(self.transport)

    def _go_idle(self) -> None:
        """Between requests, free the last one. An idle connection is the first to be dropped."""
        if self._arriving or (self.cycle and not self.cycle.response_complete):
            return
        self.cycle = self.scope = self.headers = None  # type: ignore[assignment]
        self.url, self._surplus, self._ahead = b"", 0, ()
        self._report_memory()
        if not self.transport.is_closing():
            self._limits.mark_idle(self.transport)

    def _report_memory(self) -> None:
        size = self._surplus + _REQUEST_COST * len(self.pipeline)
        if self._arriving or self._refused:
            size += _REQUEST_COST + self._head + _HEADER_COST * len(self.headers or ())
        if self.flow.write_paused:
            size += self.transport.get_write_buffer_size()
            if self.cycle:  # It may be a stream, with events queuing behind it.
                size += 2 * MOST_BYTES_WAITING
        self._limits.set_memory_held(self.transport, size)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _time_out(self) -> None:
        if self.scope:  # A stray blank line is no request, and needs no answer.
            self._refuse(Refusal("bad-request", "Your connection was too slow. Try again."))
        self.transport.abort()

    def _refuse(self, refusal: Refusal) -> None:
        """Answer, then ignore the rest: closing on unread bytes would lose the answer."""
        if self._refused or self.transport.is_closing():
            return
        self._refused, cycle = True, self.cycle
        if self.pipeline or (cycle and cycle.response_started):
            self.transport.abort()  # Another answer is under way, or has been given.
            return
        if cycle:
            _disconnect(cycle)
        response = refusal_response(refusal)
        headers = b"".join(b"%b: %b\r\n" % header for header in response.raw_headers)
        head = STATUS_LINE[response.status_code] + headers + b"connection: close\r\n\r\n"
        self.transport.write(head + response.body)


def _disconnect(cycle: RequestResponseCycle) -> None:
    cycle.disconnected = True
    cycle.message_event.set()


def _head_too_large() -> Refusal:
    return Refusal(
        "too-large",
        "Your browser sent too much at once. Check the link, or clear this site's cookies. "
        f"The limit is {MOST_HEADERS} headers, and {LARGEST_HEAD} bytes with the address.",
    )
