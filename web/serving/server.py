"""Running the site: its sockets, its store, and an orderly stop."""

import asyncio
import socket
from dataclasses import replace
from functools import partial

import uvicorn

from cardhall.platform.rules.catalogue import Catalogue
from cardhall.platform.store.closing import answer_close_requests
from cardhall.platform.store.errors import CannotOpen
from cardhall.platform.store.store import Store
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.hall import Hall
from cardhall.platform.tables.neighbours import Bus
from cardhall.web.addresses import is_everywhere, is_loopback
from cardhall.web.app import App
from cardhall.web.serving.connection import Connection
from cardhall.web.serving.crowd import Crowd
from cardhall.web.serving.forwarding import Forwarding
from cardhall.web.serving.listening import CannotServe, listen
from cardhall.web.settings import Settings
from cardhall.web.site import Site


class Server(uvicorn.Server):
    """Takes its port and opens its database when made, so that trouble shows before any banner."""

    def __init__(self, settings: Settings, catalogue: Catalogue, clock: Clock) -> None:
        listener = listen(settings.host, settings.port)
        try:
            self._store = Store.open(settings.database)
        except CannotOpen as error:
            listener.close()
            raise CannotServe("database", str(error)) from error
        self._listeners = [listener]
        bound, port = listener.getsockname()[:2]
        # A name can mislead: Debian gives the computer's own to 127.0.1.1, and 0 is 0.0.0.0.
        misleads = is_everywhere(bound) or (is_loopback(bound) and not is_loopback(settings.host))
        settings = replace(settings, host=bound if misleads else settings.host, port=port)
        bus = _bus(settings.database) if self._store.shared else None
        hall = Hall(catalogue, self._store, clock, settings.keep, settings.limits, bus)
        self.site = Site(settings, hall)
        self._crowd = Crowd(settings.limits, settings.trusted_proxy)
        config = uvicorn.Config(
            Forwarding(App(self.site), settings.trusted_proxy),
            http=partial(Connection, self._crowd),  # type: ignore[arg-type]
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # Paths hold seat links.
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,  # A stalled reader would otherwise block the exit.
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.hall.start()
        closing = answer_close_requests(self._store, self.site.settings.database)
        self._closing_tables = asyncio.create_task(closing)
        await super().startup(self._listeners)

    async def on_tick(self, counter: int) -> bool:
        self._crowd.drop_the_long_idle()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._closing_tables.cancel()
        # In time for the requests that are waiting on it to be refused properly.
        asyncio.get_running_loop().call_later(1, self._store.give_up)
        await self.site.hall.stop()
        asyncio.get_running_loop().call_later(1, self._hang_up_on_the_frozen)
        await super().shutdown(self._listeners)
        self._store.close()

    def _hang_up_on_the_frozen(self) -> None:
        """A page that has stopped reading would hold up the exit, and put errors in the log."""
        for connection in list(self.server_state.connections):
            if connection.transport.get_write_buffer_size():
                connection.transport.abort()


def _bus(database: str) -> Bus:
    from cardhall.platform.store import bus  # It needs PostgreSQL's driver, which is an extra.

    return bus.Bus(database)
